"""What a setting for language can be, and what each is called."""

from cardroom.language import FOLLOW_DISCORD, LANGUAGES, tr_as

LANGUAGE_CODES = (FOLLOW_DISCORD, *LANGUAGES)


def language_name(code: str) -> str:
    """A language is named in itself, so that its speakers can find it from any other."""
    if language := LANGUAGES.get(code):
        return language.name
    # Translators: a choice of language, which follows the one that is set in Discord.
    return tr_as("menu", "Discord's language")
