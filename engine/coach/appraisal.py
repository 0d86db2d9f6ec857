"""What each way of pricing a decision finds, before it is graded."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.coach.judgements import Basis, Play

_COMMON = 0.1
"""A rarer move than this is as likely to be an error of the method as part of a strategy."""
_MOST_SHOWN = 3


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


def average(strong: Mapping[Play, float], amounts: Mapping[Play, float]) -> float:
    """An amount that depends on the move, over all that a strong player does."""
    return sum(frequency * amounts[play] for play, frequency in strong.items())


def shortfall(strong: Mapping[Play, float], values: Mapping[Play, float], made: Play) -> float:
    """How much less a move is worth than a strong player's. One of theirs costs nothing."""
    if made in strong:
        return 0
    return max(0, average(strong, values) - values[made])
