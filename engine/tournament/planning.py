"""Making a tournament's `Structure` from its terms and the size of its field.

Blinds that are worked out grow by a steady factor, from a small part of a stack at the start to
where `duration` expects the end. A small field that is to last long starts deeper.

The organiser's own levels are kept as they are, and more are added after the last. With those, the
length follows from the blinds, and only the minutes of a level can be fitted to one.
"""

from bisect import bisect_left
from math import ceil, log

from msgspec.structs import replace

from engine.tournament.breaks import minutes_of_play, with_breaks
from engine.tournament.duration import LEAST_RISE, closing_small_blind, levels_to_the_end
from engine.tournament.levels import LEVEL_MINUTES, Level
from engine.tournament.structure import Structure
from engine.tournament.terms import Terms

_SMALL_BLINDS = (
    *(1, 2, 3, 4, 5),
    *(n * 10**power for power in range(10) for n in (10, 15, 20, 25, 30, 40, 50, 60, 75)),
)
"""The round figures that a small blind may be."""
_LEVELS = 12
_ROUND_MINUTES = (*range(2, 11), 12, 15, 20, 25, 30)
_OVERTIME_GROWTH = 1.5


def length(terms: Terms, entries: int) -> int:
    """The minutes that the tournament should last, breaks included.

    It is less than was asked for where there are too few chips for the levels. For the organiser's
    own levels it is an estimate, to the nearest five.
    """
    entries = max(entries, 2)
    if terms.levels:
        return 5 * max(1, round(plan(terms, entries).planned_length / 5))
    minutes = terms.minutes_for(entries)
    while True:
        of_play = _of_play(terms, minutes)
        most_levels = _closing_index(terms, entries, of_play) + 1
        if most_levels >= _fewest_levels(terms, of_play):
            return minutes
        minutes -= 5


def plan(terms: Terms, entries: int) -> Structure:
    """The structure for a field of this size, before the start."""
    entries = max(entries, 2)
    if terms.levels:
        return _plan_own_levels(terms, entries)
    return replan(_opening(terms, entries), terms, entries, level=0)


def replan(structure: Structure, terms: Terms, entries: int, level: int) -> Structure:
    """Keep the levels up to this one, and fit the rest to the field as it now is."""
    if terms.levels:
        # The field may have lost no-shows, and a level that has been reached must stay.
        later_blinds = max(structure.small_blinds, _blinds_after(terms, entries), key=len)
        return _with_end_expected(replace(structure, small_blinds=later_blinds), terms, entries)
    whole = length(terms, entries)
    structure = replace(structure, planned_levels=_of_play(terms, whole) / structure.level_minutes)
    structure = replace(structure, small_blinds=_fitted_blinds(structure, terms, entries, level))
    return with_breaks(structure, terms, whole)


# Blinds that are worked out.


def _opening(terms: Terms, entries: int) -> Structure:
    """Choose the first blinds, and the length of a level."""
    minutes = _of_play(terms, length(terms, entries))
    closing = closing_small_blind(terms, entries, minutes)
    usual = _rounded(min(terms.stack / terms.preset.opening_big_blinds / 2, closing / LEAST_RISE))
    fewest = _fewest_levels(terms, minutes)
    # These two are places in `_SMALL_BLINDS`. The start moves down until enough levels fit.
    last = _closing_index(terms, entries, minutes)
    first = max(0, min(_SMALL_BLINDS.index(usual), last - fewest))
    room_for = max(1, last - first)
    levels = min(room_for, max(_LEVELS, fewest))
    exact = round(minutes / levels)
    nearest = min(_ROUND_MINUTES, key=lambda round_length: abs(round_length - exact))
    return Structure((_SMALL_BLINDS[first],), terms.level_minutes or nearest, planned_levels=0)


def _fitted_blinds(structure: Structure, terms: Terms, entries: int, level: int) -> tuple[int, ...]:
    """The small blinds up to this level, and after it those that lead to the planned end."""
    blinds = list(structure.small_blinds[: level + 1])
    planned = structure.planned_levels
    closing = closing_small_blind(terms, entries, structure.planned_minutes)
    # A level's blinds stand for the whole of it, so the curve is met at each level's middle.
    rises_left = max(1, planned - 0.5 - level)
    growth = (closing / blinds[-1]) ** (1 / rises_left)
    exact = float(blinds[-1])
    while 2 * blinds[-1] < _most_chips(terms, entries):
        exact *= growth if len(blinds) < planned else max(growth, _OVERTIME_GROWTH)
        blinds.append(max(_rounded(exact), _next_above(blinds[-1])))
    return tuple(blinds)


def _of_play(terms: Terms, minutes: int) -> int:
    level_minutes = terms.level_minutes or max(_ROUND_MINUTES[0], minutes // _LEVELS)
    return minutes_of_play(terms, minutes, level_minutes)


def _fewest_levels(terms: Terms, minutes: int) -> int:
    """How many levels it takes to fill the time, with each at its longest."""
    return ceil(minutes / (terms.level_minutes or _ROUND_MINUTES[-1]))


def _closing_index(terms: Terms, entries: int, minutes: int) -> int:
    """The place in `_SMALL_BLINDS` of the small blind at the planned end."""
    return _SMALL_BLINDS.index(_rounded(closing_small_blind(terms, entries, minutes)))


# The organiser's own levels.


def _plan_own_levels(terms: Terms, entries: int) -> Structure:
    later_blinds = _blinds_after(terms, entries)

    def timed(minutes: int | None) -> Structure:
        levels = _timed(terms, minutes)
        assert levels[-1].minutes is not None
        structure = Structure(later_blinds, levels[-1].minutes, 0, own_levels=levels)
        return _with_end_expected(structure, terms, entries)

    asked = terms.minutes
    if asked is None:
        return timed(terms.level_minutes)

    def overrun(minutes: int) -> float:
        return timed(minutes).planned_length - asked

    enough = bisect_left(LEVEL_MINUTES, 0.0, key=overrun)
    either_side = LEVEL_MINUTES[max(0, enough - 1) : enough + 1]
    return timed(min(either_side, key=lambda minutes: abs(overrun(minutes))))


def _timed(terms: Terms, minutes: int | None) -> tuple[Level, ...]:
    """The organiser's levels, each lasting these minutes, or else its own, or else the speed's."""
    usual = terms.preset.level_minutes
    return tuple(replace(each, minutes=minutes or each.minutes or usual) for each in terms.levels)


def _blinds_after(terms: Terms, entries: int) -> tuple[int, ...]:
    """The small blinds that follow the organiser's last level."""
    last = terms.levels[-1]
    blinds = []
    small = last.small_blind
    big = last.big_blind
    while big < _most_chips(terms, entries):
        least = _next_above(max(small - 1, big // 2))
        small = max(least, _rounded(_OVERTIME_GROWTH * big / 2))
        big = 2 * small
        blinds.append(small)
    return tuple(blinds)


def _with_end_expected(structure: Structure, terms: Terms, entries: int) -> Structure:
    structure = replace(structure, planned_levels=levels_to_the_end(structure, terms, entries))
    return with_breaks(structure, terms, structure.planned_minutes)


# What both share.


def _most_chips(terms: Terms, entries: int) -> int:
    added = terms.add_on.chips if terms.add_on else 0
    return entries * (terms.stack + added)


def _rounded(small_blind: float) -> int:
    """The nearest round figure, by ratio."""
    return min(_SMALL_BLINDS, key=lambda figure: abs(log(figure / small_blind)))


def _next_above(small_blind: int) -> int:
    return next(figure for figure in _SMALL_BLINDS if figure > small_blind)
