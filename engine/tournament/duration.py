"""When a tournament can be expected to end.

It ends at about the time when all its chips come to a few dozen big blinds. The slower the blinds
rise, the more hands there are at each level, and the more big blinds are left at the end. The
figures are fitted to what `benchmarks.tournament_length` measures.
"""

from math import log
from statistics import fmean

from engine.tournament.levels import Level
from engine.tournament.structure import Structure
from engine.tournament.terms import Terms
from engine.variants import Limit

LEAST_RISE = 8
"""Of the blinds, from the first level to the end."""
_BRISKNESS: dict[Limit, float] = {"no-limit": 1, "pot-limit": 1, "fixed-limit": 0.6}
"""How readily chips change hands, for blinds of a given size."""
_ADD_ONS_AN_ENTRY = 0.5
"""A guess: some players are out by the first break, and some do without."""
_PLAYERS_AT_THE_END = 4
"""Who pay the antes while a tournament is being decided."""


def closing_small_blind(terms: Terms, entries: int, minutes: float) -> float:
    """The small blind at which a field can be expected to end, after so many minutes of play.

    How fast the blinds rise depends on that in turn, so this closes in on both.
    """
    big_blinds_left = 20.0
    for _ in range(5):
        rise = entries * terms.preset.opening_big_blinds / big_blinds_left
        big_blinds_left = _big_blinds_left(terms, entries, minutes, rise)
    return _likely_chips(terms, entries) / big_blinds_left / 2


def levels_to_the_end(structure: Structure, terms: Terms, entries: int) -> float:
    """How many of these levels a field can be expected to play."""
    chips = _likely_chips(terms, entries)
    opening = _weight(structure.level(0), entries)
    to_go_before = None
    for number in range(structure.last_level + 1):
        middle = number + 0.5  # A level's blinds stand for the whole of it.
        weight = _weight(structure.level(number), entries)
        minutes = structure.minutes_before(middle)
        closing = chips / _big_blinds_left(terms, entries, minutes, weight / opening)
        to_go = log(closing / weight)
        if to_go <= 0:
            return middle if to_go_before is None else middle + to_go / (to_go_before - to_go)
        to_go_before = to_go
    return structure.last_level


def _big_blinds_left(terms: Terms, entries: int, minutes: float, rise: float) -> float:
    """How many all the chips come to at the end, if the blinds rise so many times over by then."""
    briskness = fmean(_BRISKNESS[game.limit] for game in terms.table.games)
    slowness = minutes / log(max(LEAST_RISE, rise))
    return float(briskness * (2 + 10 / entries**0.85) * slowness**0.8)


def _likely_chips(terms: Terms, entries: int) -> float:
    added = terms.add_on.chips * _ADD_ONS_AN_ENTRY if terms.add_on else 0
    return entries * (terms.stack + added)


def _weight(level: Level, entries: int) -> float:
    """The big blind at which an orbit would cost as much, with half as the small and no ante."""
    antes = 1 if level.big_blind_ante else min(entries, _PLAYERS_AT_THE_END)
    return (level.small_blind + level.big_blind + antes * level.ante) / 1.5
