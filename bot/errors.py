"""What stops the program from starting. Each message is a sentence for whoever runs the bot."""


class BadSetting(Exception):
    """A setting cannot be used. The message names it, and never repeats the token."""


class BrokenInstall(Exception):
    """A file that is installed with the program is missing or damaged."""


class DiscordUnavailable(Exception):
    """Discord cannot be reached, or has answered with an error."""
