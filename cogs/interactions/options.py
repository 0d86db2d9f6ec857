"""Slash command options that several commands share."""

import re
from collections.abc import Callable, Iterator, Mapping
from inspect import Parameter, Signature, signature
from typing import TYPE_CHECKING

import discord
from discord import ChannelType
from discord.app_commands import AppCommandChannel, Choice, Range, Transform, Transformer

from cardroom.present.deadlines import UNIT_SECONDS, USUAL_CLOCKS, length_text
from cardroom.present.games import GAME_LABELS
from cardroom.present.language_names import LANGUAGE_CODES, language_name
from cardroom.start_words import time_words_in_english
from engine.errors import ImpossibleGame
from engine.phrases import phrase
from engine.table.config import MOST_CHIPS, NO_WILD, TURN_SECONDS
from engine.variants import GAMES, WILD_CHOICES, wild_name

CLOCK_DESCRIPTION = "Seconds for each turn. Up to a day, for friends in other time zones"
ROTATION_DESCRIPTION = "Your own mix, an orbit each, like: holdem, omaha, fixed-limit badugi"
WILD_DESCRIPTION = "A rank that is wild, or two jokers"
_TYPED_CLOCK = re.compile(r"\s*([0-9]{1,6})\s*([^\W\d]*)\.?\s*")


class _PlaceOption(Transformer):
    """Takes a channel or thread as Discord sent it, since an archived thread is not cached."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        # Not media channels, which Discord's spec leaves out of this list.
        channels = ("text", "news", "voice", "stage_voice", "forum")
        threads = ("public_thread", "private_thread", "news_thread")
        return [ChannelType[kind] for kind in channels + threads]

    async def transform(self, interaction: discord.Interaction, value: object, /) -> object:
        return value


class _ClockOption(Transformer):
    """Takes any number of seconds, and suggests some. Fixed choices would refuse the rest."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.integer

    async def transform(self, interaction: discord.Interaction, value: int, /) -> int:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        clocks = _clocks_meant_by(str(value)) or USUAL_CLOCKS
        return [Choice(name=length_text(seconds), value=seconds) for seconds in clocks]


def _clocks_meant_by(typed: str) -> list[int]:
    """What "90" or "2 h" may mean, in seconds, shortest first."""
    match = _TYPED_CLOCK.fullmatch(time_words_in_english(typed.lower()))
    if match is None:
        return []
    count, unit = match.groups()
    readings = sorted(int(count) * size for size in _units_starting_with(unit[:1]))
    return [seconds for seconds in readings if seconds in TURN_SECONDS]


def _units_starting_with(initial: str) -> Iterator[int]:
    """The units of time, in seconds, whose name starts so in English or in the suggestions."""
    for name, size in UNIT_SECONDS.items():
        words = [name, *length_text(size).lower().split()]
        if any(word.startswith(initial) for word in words):
            yield size


# mypy cannot read discord.py's annotations as types, so it is given the values that they yield.
if TYPE_CHECKING:
    Chips = int
    TurnClock = int
    Place = AppCommandChannel
else:
    Chips = Range[int, 0, MOST_CHIPS]
    TurnClock = Transform[int, _ClockOption]
    Place = Transform[AppCommandChannel, _PlaceOption]

SINGLE_GAME_CHOICES = [Choice(name=game.name, value=key) for key, game in GAMES.items()]
GAME_CHOICES = [Choice(name=name, value=key) for key, name in GAME_LABELS.items()]
LANGUAGE_CHOICES = [Choice(name=language_name(code), value=code) for code in LANGUAGE_CODES]
WILD_OPTIONS = [Choice(name=wild_name(wild).capitalize(), value=wild) for wild in WILD_CHOICES]
WILD_OR_NONE_OPTIONS = [Choice(name="None", value=NO_WILD), *WILD_OPTIONS]  # English


def spell_out_options(callback: Callable[..., object], kinds: Mapping[str, object]) -> None:
    """Give a command these options, by name and annotation, in place of its `**` parameter.

    discord.py reads a command's options from its callback's signature. Each is None if it is left
    out, and they come ahead of the callback's own.
    """
    shared = [
        Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=kind)
        for name, kind in kinds.items()
    ]
    cog, context, *own, _ = signature(callback).parameters.values()
    vars(callback)["__signature__"] = Signature([cog, context, *shared, *own])


def game_or_rotation(game: str | None, rotation: str | None) -> str:
    """What a command that has both options is to play."""
    if game and rotation:
        raise ImpossibleGame(phrase("Choose a game or type a rotation, not both."))
    return rotation or game or "holdem"
