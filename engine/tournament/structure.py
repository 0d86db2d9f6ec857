"""Blind levels, worked out from how long the tournament should last and how many play.

A tournament ends at about the time when all its chips come to a few dozen big blinds. So the
blinds grow by a steady factor, from a hundredth of a stack at the start to that share at the end.
A small field that is to last long starts deeper.
"""

from math import log
from statistics import fmean

from msgspec.structs import replace

from engine.tournament.terms import Terms
from engine.value import Value
from engine.variants import Limit

BREAK_SECONDS = 5 * 60

_SMALL_BLINDS = (
    *(1, 2, 3, 4, 5),
    *(n * 10**power for power in range(10) for n in (10, 15, 20, 25, 30, 40, 50, 60, 75)),
)
_OPENING_BIG_BLINDS = 100
_LEAST_RISE = 8
"""From the first level to the end."""
_LEVELS = 12
_LEVEL_MINUTES = range(2, 31)
_LONGEST_WITHOUT_BREAKS = 90
_MINUTES_BETWEEN_BREAKS = 55
_OVERTIME_GROWTH = 1.5
_BRISKNESS: dict[Limit, float] = {"no-limit": 1, "pot-limit": 1, "fixed-limit": 0.6}
"""How readily chips change hands, for blinds of a given size."""


class Structure(Value):
    small_blinds: tuple[int, ...]
    """By level. The big blind is double. They go on until one big blind is every chip in play."""
    level_minutes: int
    planned_levels: float
    """How many should have been played at the end."""
    levels_between_breaks: int | None = None

    def level_at(self, seconds_played: float) -> int:
        """Counting from 0."""
        return min(int(seconds_played // (60 * self.level_minutes)), len(self.small_blinds) - 1)

    def breaks_before(self, level: int) -> int:
        """There are none in the last planned level or after it, when the end is near."""
        if self.levels_between_breaks is None:
            return 0
        return min(level, int(self.planned_levels) - 1) // self.levels_between_breaks


def plan(terms: Terms, entries: int) -> Structure:
    entries = max(entries, 2)
    minutes = terms.minutes_for(entries)
    has_breaks = minutes > _LONGEST_WITHOUT_BREAKS
    if has_breaks:
        minutes -= (minutes - 30) // 60 * BREAK_SECONDS // 60
    closing = _closing_small_blind(terms, entries, minutes)
    first = _rounded(min(terms.stack / _OPENING_BIG_BLINDS / 2, closing / _LEAST_RISE))
    last = _rounded(closing)
    rises = max(1, _SMALL_BLINDS.index(last) - _SMALL_BLINDS.index(first))
    levels = min(rises, max(_LEVELS, minutes // _LEVEL_MINUTES[-1]))
    level_minutes = max(_LEVEL_MINUTES[0], round(minutes / levels))
    between_breaks = max(1, round(_MINUTES_BETWEEN_BREAKS / level_minutes)) if has_breaks else None
    opening = Structure((first,), level_minutes, minutes / level_minutes, between_breaks)
    return replan(opening, terms, entries, level=0)


def replan(structure: Structure, terms: Terms, entries: int, level: int) -> Structure:
    """Keep the levels up to this one, and fit the rest to the chips that are now in play."""
    blinds, planned = list(structure.small_blinds[: level + 1]), structure.planned_levels
    closing = _closing_small_blind(terms, entries, planned * structure.level_minutes)
    # A level's blinds stand for the whole of it, so the curve is met at each level's middle.
    growth = (closing / blinds[-1]) ** (1 / max(1, planned - 0.5 - level))
    exact = float(blinds[-1])
    while 2 * blinds[-1] < entries * terms.stack:
        exact *= growth if len(blinds) < planned else max(growth, _OVERTIME_GROWTH)
        next_up = _SMALL_BLINDS[_SMALL_BLINDS.index(blinds[-1]) + 1]
        blinds.append(max(_rounded(exact), next_up))
    return replace(structure, small_blinds=tuple(blinds))


def _closing_small_blind(terms: Terms, entries: int, minutes: float) -> float:
    """The figures are fitted to what `benchmarks.tournament_length` measures.

    The slower the blinds rise, the more hands there are at each level, and the more big blinds
    are left at the end. How fast they rise depends on that in turn, so this closes in on both.
    """
    briskness = fmean(_BRISKNESS[game.limit] for game in terms.table.games)
    big_blinds_left = 20.0
    for _ in range(5):
        rise = max(_LEAST_RISE, entries * _OPENING_BIG_BLINDS / big_blinds_left)
        big_blinds_left = briskness * (2 + 10 / entries**0.85) * (minutes / log(rise)) ** 0.8
    return entries * terms.stack / big_blinds_left / 2


def _rounded(small_blind: float) -> int:
    return min(_SMALL_BLINDS, key=lambda rung: abs(log(rung / small_blind)))
