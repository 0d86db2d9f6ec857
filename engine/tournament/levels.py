"""One level's stakes, and the check that an organiser's own levels can be played."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from engine.errors import ImpossibleGame
from engine.table.config import TableConfig
from engine.value import Value

MOST_LEVELS = 60
LEVEL_MINUTES = range(1, 121)
BREAK_MINUTES = range(1, 61)
LARGEST_BLIND = 10**9
_MOST_SMALL_BLINDS_IN_A_BIG = 10
"""A wider gap is a slip, such as `50/1000` or `1/2k`."""


class Level(Value, array_like=True):
    """The forced bets of one level. A game without blinds works its own out from them."""

    small_blind: int
    big_blind: int
    ante: int = 0
    big_blind_ante: bool = False
    """The big blind pays the one ante, for the whole table."""
    minutes: int | None = None
    """None where the organiser did not say. In a `Structure`, every level has them."""
    break_follows: bool = False
    break_minutes: int | None = None
    """None leaves the length of that break to the terms."""

    def at(self, table: TableConfig) -> TableConfig:
        """A table's settings, with this level's forced bets."""
        return replace(
            table,
            small_blind=self.small_blind,
            big_blind=self.big_blind,
            ante=self.ante,
            big_blind_ante=self.big_blind_ante,
        )


def check_levels(levels: Sequence[Level]) -> None:
    """Refuse levels that cannot be played, naming the first that is at fault."""
    if len(levels) > MOST_LEVELS:
        raise ImpossibleGame(
            f"Give up to {MOST_LEVELS} levels. After the last, the blinds keep rising."
        )
    for number, level in enumerate(levels, start=1):
        if fault := fault_in(level):
            raise ImpossibleGame(f"Level {number} is {_blinds(level)}. {fault}")
    for number, (before, level) in enumerate(pairwise(levels), start=2):
        if level.small_blind < before.small_blind or level.big_blind < before.big_blind:
            raise ImpossibleGame(
                f"The blinds fall at level {number}, from {_blinds(before)} to {_blinds(level)}. "
                "Each level must be at least as high as the one before."
            )


def fault_in(level: Level) -> str | None:
    """What is wrong with a level on its own, as a sentence, if anything is."""
    if level.small_blind < 1 or level.big_blind > LARGEST_BLIND:
        return f"A blind is from 1 to {LARGEST_BLIND:,}."
    if level.big_blind < level.small_blind:
        return "Its big blind is below its small blind, which comes first."
    if level.big_blind > _MOST_SMALL_BLINDS_IN_A_BIG * level.small_blind:
        return (
            f"Its big blind is over {_MOST_SMALL_BLINDS_IN_A_BIG} times its small blind. "
            "Check its zeros and commas, and give each figure its own k."
        )
    if not 0 <= level.ante <= level.big_blind:
        return f"Its ante of {level.ante:,} is above its big blind. The ante comes last."
    if level.minutes is not None and level.minutes not in LEVEL_MINUTES:
        return (
            f"It would last {level.minutes:,} minutes, and a level lasts {from_to(LEVEL_MINUTES)}."
        )
    if level.break_minutes is not None and level.break_minutes not in BREAK_MINUTES:
        return (
            f"The break after it would last {level.break_minutes:,} minutes, "
            f"and a break lasts {from_to(BREAK_MINUTES)}."
        )
    return None


def from_to(minutes: range) -> str:
    """A range of minutes, for a refusal."""
    return f"from {minutes[0]} to {minutes[-1]} minutes"


def _blinds(level: Level) -> str:
    return f"{level.small_blind:,}/{level.big_blind:,}"
