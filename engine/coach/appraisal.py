"""What each way of pricing a decision finds, before it is graded."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from engine.actions import Fold, RaiseTo
from engine.coach.judgements import Basis, Play

_COMMON = 0.1
"""A rarer move than this is as likely to be an error of the method as part of a strategy."""
_MOST_SHOWN = 3
_PASSED_UP_RAISE = 1.8
"""How many times the usual doubt there is about what a raise that was not made would have won."""
_SURE_HAND = 0.4
"""The share of the usual doubt that is left when a hand beats everything, or nothing."""


class Appraisal(NamedTuple):
    """A move beside a strong player's. Amounts are in chips."""

    strong: Mapping[Play, float]
    """How often a strong player makes each move, from the commonest."""
    cost: float
    margin: float
    basis: Basis
    equity: float | None


def common_plays(frequencies: Mapping[Play, float], made: Play) -> dict[Play, float]:
    """The few moves that make up most of a strategy, from the commonest, scaled to add up to 1.

    The frequencies may be on any scale. The player's own move is kept if it is common at all.
    """
    least = min(_COMMON * sum(frequencies.values()), max(frequencies.values()))
    ranked = sorted(frequencies, key=frequencies.__getitem__, reverse=True)
    common = [play for play in ranked if frequencies[play] >= least]
    if made in common[_MOST_SHOWN:]:
        common[_MOST_SHOWN - 1] = made
    shown = common[:_MOST_SHOWN]
    total = sum(frequencies[play] for play in shown)
    return {play: frequencies[play] / total for play in shown}


def shortfall(strong: Mapping[Play, float], values: Mapping[Play, float], made: Play) -> float:
    """How much less a move is worth than a strong player's. One of theirs costs nothing."""
    if made in strong:
        return 0
    expected = sum(frequency * values[play] for play, frequency in strong.items())
    return max(0, expected - values[made])


def chips_in_doubt(
    strong: Mapping[Play, float], pots: Mapping[Play, float], made: Play, equity: float
) -> float:
    """The chips that a margin is a share of. `pots` has the pot that each move leads to.

    A wrong idea of an opponent's range costs in proportion to the larger of two moves' pots.
    """
    return sum(
        frequency * _roughness(play, made, equity) * max(pots[play], pots[made])
        for play, frequency in strong.items()
    )


def _roughness(play: Play, made: Play, equity: float) -> float:
    """How unsure the gap between a strong player's move and the one made is, where 1 is usual."""
    if isinstance(play, RaiseTo):
        # A player who stays in can still win later what a raise would have won at once.
        return 1 if isinstance(made, Fold) else _PASSED_UP_RAISE
    if isinstance(made, RaiseTo):
        return 1
    # Calling or folding turns on equity alone, which a range moves most when it is near a half.
    return max(_SURE_HAND, uncertainty(equity))


def uncertainty(equity: float) -> float:
    """1 for an even chance, and 0 for a hand that is sure to win or to lose."""
    return 2 * sqrt(max(0, equity * (1 - equity)))
