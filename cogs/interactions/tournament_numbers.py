"""The `number` option of a command about a tournament, with a picker so that nobody has to type it.

Annotate the option with `OpenNumber` or `PastNumber`. Its value is for `Tournaments.numbered` or
`PastTournaments.find`, which tell a number that was picked from one that was typed.
"""

from functools import partial
from typing import TYPE_CHECKING

import discord
from discord.app_commands import Choice, Transform, Transformer
from discord.ext import commands

from cardroom.cardroom import Cardroom
from cardroom.present.tournament.phrases import title_label, unnamed
from cardroom.services.past_tournaments import Asker
from cardroom.titles import Title, as_picked
from cogs.api.permissions import member_can_look_back, member_can_see
from cogs.interactions.router import InteractionRouter
from cogs.messages.limits import LONGEST_OPTION, MOST_SUGGESTIONS, within


def asker_of(interaction: discord.Interaction) -> Asker:
    """The member behind an interaction, as one who looks up past tournaments."""
    can_see = partial(member_can_look_back, interaction)
    return Asker(interaction.guild_id or 0, interaction.channel_id or 0, can_see)


class _NumberOption(Transformer):
    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.integer

    async def transform(self, interaction: discord.Interaction, value: int, /) -> int:
        return value


class _OpenOption(_NumberOption):
    """Offers the tournaments that are on, those of this channel first."""

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        found = _cardroom(interaction).tournaments.search(
            interaction.guild_id or 0,
            interaction.channel_id or 0,
            partial(member_can_see, interaction),
            str(value),
            unnamed(),
        )
        return [_choice(each.game_id, each.title) for each in found[:MOST_SUGGESTIONS]]


class _PastOption(_NumberOption):
    """Offers the tournaments that have been played, the newest first."""

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        past_tournaments = _cardroom(interaction).past_tournaments
        found = await past_tournaments.search(
            asker_of(interaction), str(value), unnamed(), MOST_SUGGESTIONS
        )
        return [_choice(past.game_id, past.title) for past in found]


def _choice(game_id: int, title: Title) -> Choice[int | float | str]:
    return Choice(name=within(title_label(title), LONGEST_OPTION), value=as_picked(game_id))


def _cardroom(interaction: discord.Interaction) -> Cardroom:
    """discord.py gives a transformer no cog, so the card room is reached through the bot."""
    bot = interaction.client
    assert isinstance(bot, commands.bot.BotBase)
    router = bot.get_cog(InteractionRouter.__cog_name__)
    assert isinstance(router, InteractionRouter)
    return router.cardroom


# mypy cannot read discord.py's annotations as types, so it is given the values that they yield.
if TYPE_CHECKING:
    OpenNumber = int
    PastNumber = int
else:
    OpenNumber = Transform[int, _OpenOption]
    PastNumber = Transform[int, _PastOption]
