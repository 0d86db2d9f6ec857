"""The languages of an interaction: its user's, and its channel's."""

import discord

from cardroom.language import ENGLISH, Language
from cardroom.services.languages import Languages


def private_language(languages: Languages, interaction: discord.Interaction) -> Language:
    """That of whatever only the user will see."""
    own = languages.of_user(interaction.guild_id, interaction.user.id, interaction.locale.value)
    return own or public_language(languages, interaction)


def public_language(languages: Languages, interaction: discord.Interaction) -> Language:
    """That of whatever the whole channel will see."""
    if interaction.guild_id is None:
        return ENGLISH
    locale = interaction.guild_locale
    return languages.of_server(interaction.guild_id, locale.value if locale else None)
