"""Gives Discord the slash commands' descriptions and choices in each language.

The names of commands and options are left alone, so that the docs hold everywhere.
"""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from cardroom.language import ENGLISH, language_for

DESCRIPTION = "description"
CHOICE = "choice"
_CONTEXTS = {
    Location.command_description: DESCRIPTION,
    Location.group_description: DESCRIPTION,
    Location.parameter_description: DESCRIPTION,
    Location.choice_name: CHOICE,
}


class Translator(app_commands.Translator):
    """Gives None wherever the English will do, which leaves it out of what is registered."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        use = _CONTEXTS.get(context.location)
        language = language_for(locale.value) if use else None
        if use is None or language is None or language is ENGLISH:
            return None
        translation = language.translations.pgettext(use, string.message)
        return None if translation == string.message else translation
