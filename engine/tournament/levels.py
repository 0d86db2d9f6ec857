"""One level's stakes, and the check that an organiser's own levels can be played."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from engine.errors import ImpossibleGame
from engine.phrases import Field, Phrase, phrase, plural_phrase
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
            plural_phrase(
                "Give up to {count} level. After the last, the blinds keep rising.",
                "Give up to {count} levels. After the last, the blinds keep rising.",
                MOST_LEVELS,
            )
        )
    for number, level in enumerate(levels, start=1):
        if fault := fault_in(level):
            # Translators: {small}/{big} are blinds. {fault} is a whole sentence about the level.
            advice = phrase(
                "Level {number} is {small}/{big}. {fault}",
                number=number,
                small=level.small_blind,
                big=level.big_blind,
                fault=fault,
            )
            raise ImpossibleGame(advice)
    for number, (before, level) in enumerate(pairwise(levels), start=2):
        if level.small_blind < before.small_blind or level.big_blind < before.big_blind:
            raise ImpossibleGame(
                phrase(
                    "The blinds fall at level {number}, from {old_small}/{old_big} to "
                    "{small}/{big}. Each level must be at least as high as the one before.",
                    number=number,
                    old_small=before.small_blind,
                    old_big=before.big_blind,
                    small=level.small_blind,
                    big=level.big_blind,
                )
            )


def fault_in(level: Level) -> Phrase | None:
    """What is wrong with a level on its own, as a sentence, if anything is."""
    if level.small_blind < 1 or level.big_blind > LARGEST_BLIND:
        return phrase("A blind is from 1 to {most}.", most=LARGEST_BLIND)
    if level.big_blind < level.small_blind:
        # Translators: "Its" is a tournament level's, here and in the like.
        return phrase("Its big blind is below its small blind, which comes first.")
    if level.big_blind > _MOST_SMALL_BLINDS_IN_A_BIG * level.small_blind:
        return phrase(
            "Its big blind is over {multiple} times its small blind. "
            "Check its zeros and commas, and give each figure its own k.",
            multiple=_MOST_SMALL_BLINDS_IN_A_BIG,
        )
    if not 0 <= level.ante <= level.big_blind:
        return phrase(
            "Its ante of {ante} is above its big blind. The ante comes last.", ante=level.ante
        )
    if level.minutes is not None and level.minutes not in LEVEL_MINUTES:
        # Translators: "It" is a level. {least} is a bare number, and {most} is like "120 minutes".
        return phrase(
            "It would last {minutes}, and a level lasts from {least} to {most}.",
            minutes=in_minutes(level.minutes),
            **bounds(LEVEL_MINUTES),
        )
    if level.break_minutes is not None and level.break_minutes not in BREAK_MINUTES:
        return phrase(
            "The break after it would last {minutes}, and a break lasts from {least} to {most}.",
            minutes=in_minutes(level.break_minutes),
            **bounds(BREAK_MINUTES),
        )
    return None


def in_minutes(count: int) -> Phrase:
    """A length of time, as a field of a refusal."""
    return plural_phrase("{count} minute", "{count} minutes", count)


def bounds(minutes: range) -> dict[str, Field]:
    """The fields of a refusal that says "from {least} to {most}", as in "from 1 to 60 minutes"."""
    return {"least": minutes[0], "most": in_minutes(minutes[-1])}
