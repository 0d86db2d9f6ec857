"""What stops the program from starting. Each message is a sentence for whoever runs the bot."""


class BadSetting(Exception):
    """The message names the setting, and never repeats the token."""


class DiscordUnavailable(Exception):
    pass
