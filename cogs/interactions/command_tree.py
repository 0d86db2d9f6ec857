"""Gives each slash command its language, and answers those that cannot be handed to a cog."""

import logging

import discord
from discord import app_commands

from cardroom.language import speak_in_this_task, tr
from cardroom.services.languages import Languages
from cogs.api.errors import best_effort
from cogs.interactions.audience import private_language
from cogs.interactions.translator import Translator
from engine.phrases import translatable

log = logging.getLogger(__name__)

_MISMATCHES = (
    app_commands.CommandNotFound,
    app_commands.CommandSignatureMismatch,
    app_commands.TransformerError,
)
_OUT_OF_DATE = translatable(
    "That command is out of date, so nothing was done. Restart Discord to get my present "
    "commands, and type it afresh. `/help` lists them."
)
OUR_FAULT = translatable(
    "Something went wrong on my side, and it has been logged. Your chips are safe."
)


class CommandTree(app_commands.CommandTree[discord.Client]):
    """Gives a failed command an answer. A user's app may hold an older copy of the commands."""

    _languages: Languages

    async def localise(self, languages: Languages) -> None:
        """Have the commands registered in every language, and each answered in its user's."""
        self._languages = languages
        await self.set_translator(Translator())

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """It runs first in the command's task, so it also serves suggestions and `on_error`."""
        speak_in_this_task(private_language(self._languages, interaction))
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if isinstance(error, _MISMATCHES):
            log.info("A command was out of date: %s", type(error).__name__)
            answer = tr(_OUT_OF_DATE)
        else:
            log.error("An interaction failed", exc_info=error)
            answer = tr(OUR_FAULT)
        # A `Reply` leaves `interaction.response` untouched, so that cannot say if one has answered.
        if interaction.type is discord.InteractionType.application_command:
            with best_effort("answer a command that could not be run"):
                await interaction.response.send_message(answer, ephemeral=True)
