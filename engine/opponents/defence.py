"""The hands that the hard player does not fold to a huge reraise in the first round.

A stranger who makes one usually has a monster, so by value nearly every hand folds. But then it
would pay to make it with any two cards. Just enough hands go on to stop that.
"""

from collections.abc import Mapping, Sequence

from engine.opponents.reads import Read
from engine.opponents.rounds import Turn
from engine.opponents.spots import RAISE, Spot, usual_mix

_HUGE_ODDS = 0.42
"""A smaller reraise is called often enough by value."""
_SHARE_ALL_IN = 0.32
"""Of the pot, for an average hand against those that go on."""
_SHARE_WITH_BETS_TO_COME = 0.25
_TIGHT = 0.5
"""Someone who reraises less than this share as often as is usual is believed."""


def must_defend(
    spot: Spot, standing: float, turns: Sequence[Turn], reads: Mapping[int, Read]
) -> bool:
    """Whether a starting hand, which `standing` of all are better than, is too good to fold."""
    reraised = spot.first_round and spot.stance == "aggressive" and spot.opponents == 1
    if not reraised or spot.closeness or spot.odds < _HUGE_ODDS:
        return False
    reraise = next(turn for turn in reversed(turns) if turn.choice == RAISE)
    habit = reads.get(reraise.position, Read()).mix(reraise.spot)
    if habit.raise_ < _TIGHT * usual_mix(reraise.spot).raise_:
        return False
    stolen = spot.pot - spot.risked
    share = _SHARE_WITH_BETS_TO_COME if spot.can_raise else _SHARE_ALL_IN
    lost_when_called = spot.risked - share * (spot.pot + spot.to_call)
    return standing / spot.width < stolen / (stolen + lost_when_called)
