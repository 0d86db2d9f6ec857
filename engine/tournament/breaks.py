"""Where a structure's breaks fall, and how much of a tournament's length they take.

The first of these that the terms have decides: no breaks, an interval, or breaks among the
organiser's levels. Otherwise a long tournament breaks about every hour, and a short one only to
sell its add-on.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.tournament.structure import Structure
from engine.tournament.terms import Terms

_LONGEST_WITHOUT_BREAKS = 90
_MINUTES_BETWEEN_BREAKS = 55
_ADD_ON_AFTER = 1 / 3
"""Of the planned levels, where there is no late registration for it to follow."""


def minutes_of_play(terms: Terms, length: int, level_minutes: int) -> int:
    """What is left of a length after its breaks, with levels of about so many minutes."""
    breaks = terms.breaks
    interval = breaks.every_levels * level_minutes if breaks.every_levels else breaks.every_minutes
    if interval:
        stretches, rest = divmod(length, interval + breaks.minutes)
        return stretches * interval + min(rest, interval)
    count = 1 if terms.add_on else 0
    if length > _LONGEST_WITHOUT_BREAKS:
        count = (length - 30) // 60
    return max(length - count * breaks.minutes, length // 2)


def with_breaks(structure: Structure, terms: Terms, length: float) -> Structure:
    """Put the breaks into a structure that should last for `length` minutes."""
    if not terms.breaks.minutes:
        return structure
    chosen = _chosen_breaks(structure, terms)
    if chosen or terms.breaks.every_levels or terms.breaks.every_minutes:
        return replace(structure, set_breaks=chosen)
    structure = replace(structure, break_minutes=terms.breaks.minutes)
    if length > _LONGEST_WITHOUT_BREAKS:
        level_minutes = structure.planned_minutes / structure.planned_levels
        between = max(1, round(_MINUTES_BETWEEN_BREAKS / level_minutes))
        structure = replace(structure, levels_between_breaks=between)
    # One that was set for the add-on stays where it is, however many enter late.
    has_a_break = structure.set_breaks or structure.breaks(int(structure.planned_levels))
    if terms.add_on and not has_a_break:
        for_the_add_on = (_add_on_level(structure, terms), terms.breaks.minutes)
        return replace(structure, set_breaks=(for_the_add_on,))
    return structure


def _chosen_breaks(structure: Structure, terms: Terms) -> tuple[tuple[int, int], ...]:
    """Those that the organiser placed, as `Structure.set_breaks` has them."""
    breaks = terms.breaks
    if breaks.every_levels:
        levels = range(breaks.every_levels, structure.last_level + 1, breaks.every_levels)
        return tuple((level, breaks.minutes) for level in levels)
    if breaks.every_minutes:
        return tuple((level, breaks.minutes) for level in _every(breaks.every_minutes, structure))
    return tuple(
        (following, level.break_minutes or breaks.minutes)
        for following, level in enumerate(terms.levels, start=1)
        if level.break_follows
    )


def _every(interval: int, structure: Structure) -> Iterator[int]:
    """The levels that start nearest to so many minutes of play after the last break."""
    played = 0
    for level in range(1, structure.last_level + 1):
        played += structure.minutes_of(level - 1)
        if played + structure.minutes_of(level) / 2 > interval:
            yield level
            played = 0


def _add_on_level(structure: Structure, terms: Terms) -> int:
    """The level before which to break for the add-on: the first in which nobody can still enter."""
    if terms.late_minutes:
        level = structure.level_at(60 * terms.late_minutes - 1) + 1
    else:
        level = round(structure.planned_levels * _ADD_ON_AFTER)
    return max(1, min(level, structure.last_level))
