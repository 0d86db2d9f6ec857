"""The options that set a table's terms, which `/poker open` and `/poker edit` share.

A handler under `with_table_options` takes them as `**options`, and gives those to `changes_from`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from discord import app_commands
from discord.app_commands import Range

from cogs.interactions.options import (
    CLOCK_DESCRIPTION,
    GAME_CHOICES,
    ROTATION_DESCRIPTION,
    WILD_DESCRIPTION,
    WILD_OR_NONE_OPTIONS,
    Chips,
    TurnClock,
    game_or_rotation,
    spell_out_options,
)
from engine.table.config import MOST_HANDS_BETWEEN_BOMB_POTS
from engine.table.revision import Changes
from engine.variants import Limit

CallbackT = TypeVar("CallbackT", bound=Callable[..., Any])


class _Option(NamedTuple):
    kind: object
    """Its annotation."""
    description: str
    default: str = ""
    """What a new table has without it."""


# They are named as the fields of `Changes` are, but for `rotation`.
_OPTIONS = {
    "game": _Option(str, "The game, or a mix of games", "Hold'em"),
    "limit": _Option(Limit, "The betting limit", "the game's usual one"),
    "small_blind": _Option(Chips, "The small blind", "half the big blind"),
    "big_blind": _Option(Chips, "The big blind, which is the small bet at fixed limit"),
    "seats": _Option(int, "How many can sit", "as many as the game allows"),
    "min_buy_in": _Option(Chips, "The smallest buy-in", "20 big blinds"),
    "max_buy_in": _Option(Chips, "The largest buy-in", "200 big blinds"),
    "turn_seconds": _Option(TurnClock, CLOCK_DESCRIPTION, "45"),
    "wild": _Option(str, WILD_DESCRIPTION),
    "rotation": _Option(Range[str, 1, 500], ROTATION_DESCRIPTION),
    "ante": _Option(int, "Chips that everyone puts in before each hand"),
    "big_blind_ante": _Option(bool, "The big blind pays one ante for the table"),
    "straddle": _Option(bool, "The player after the big blind posts two big blinds"),
    "bomb_pot_every": _Option(
        Range[int, 0, MOST_HANDS_BETWEEN_BOMB_POTS],
        "Every so many hands, everyone antes and play starts on the flop. 0 is never",
    ),
    "run_twice": _Option(bool, "All-in players may agree to deal the rest of the board twice"),
    "raise_cap": _Option(Range[int, 1, 20], "Raises allowed in a round at fixed limit", "3"),
}
_SHOWN_AS = {"min_buy_in": "min_buyin", "max_buy_in": "max_buyin", "turn_seconds": "clock"}


def with_table_options(*, for_new_table: bool) -> Callable[[CallbackT], CallbackT]:
    """Give a command these options, ahead of any of its own."""

    def decorate(callback: CallbackT) -> CallbackT:
        spell_out_options(callback, {name: option.kind for name, option in _OPTIONS.items()})
        descriptions = {
            name: _described(option) if for_new_table else option.description
            for name, option in _OPTIONS.items()
        }
        app_commands.describe(**descriptions)(callback)
        app_commands.rename(**_SHOWN_AS)(callback)
        app_commands.choices(game=GAME_CHOICES, wild=WILD_OR_NONE_OPTIONS)(callback)
        return callback

    return decorate


def changes_from(options: dict[str, Any]) -> Changes:
    """What a handler's `**options` ask for."""
    named = dict(options)
    if rotation := named.pop("rotation"):
        named["game"] = game_or_rotation(named["game"], rotation)
    return Changes(**named)


def _described(option: _Option) -> str:
    if not option.default:
        return option.description
    return f"{option.description} (default: {option.default})"  # English
