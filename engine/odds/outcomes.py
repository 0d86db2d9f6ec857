"""Who wins each deal, and what that adds up to.

An outcome is a number with one bit for each hand that wins under the first ranking, and above
those, one for each that wins under the second.
"""

from collections.abc import Sequence

import numpy as np

from engine.odds.arrays import Floats, Integers
from engine.odds.query import Query
from engine.odds.results import Chances
from engine.ranking import NO_HAND

_Z_95 = 1.96
# With no exception in n trials, the chance of one is below 3/n at 95%.
_RULE_OF_THREE = 3


def contest(strengths: Sequence[Integers]) -> tuple[Integers, Integers]:
    """From strengths by hand, the best in each deal and a bit for each hand that has it."""
    stacked = np.array(strengths)
    best = stacked.max(0)
    bits = 1 << np.arange(len(stacked), dtype=np.uint16)[:, None]
    return best, ((stacked == best) * bits).sum(0, dtype=np.uint16)


def outcomes_of(strengths: Sequence[Sequence[Integers]], first_ranking: int = 0) -> Integers:
    """The outcome of each deal, from strengths by ranking, then by hand.

    A share that nobody qualifies for has no winner. `first_ranking` says which of the game's
    rankings `strengths` begins with.
    """
    outcomes = np.zeros(len(strengths[0][0]), np.intp)
    for place, hands in enumerate(strengths, start=first_ranking):
        best, winners = contest(hands)
        qualified = winners * (best > NO_HAND)
        outcomes |= qualified.astype(np.intp) << (place * len(hands))
    return outcomes


def shares_of(outcomes: Integers, query: Query) -> Floats:
    """Each hand's share of the pot, by hand, then by outcome."""
    rankings = len(query.rules.variant.rankings)
    hands = len(query.hands)
    bits = np.arange(rankings * hands).reshape(rankings, hands, 1)
    won = (outcomes >> bits) & 1
    winners = won.sum(1, keepdims=True)
    parts_of_the_pot = (winners > 0).sum(0)
    shares: Floats = (won / np.maximum(winners, 1)).sum(0) / parts_of_the_pot
    return shares


class Tally:
    """Totals the weight of each outcome, and turns the totals into each hand's chances."""

    def __init__(self, query: Query) -> None:
        self._query = query
        bits = len(query.rules.variant.rankings) * len(query.hands)
        self._weights = np.zeros(1 << bits)

    def add(self, outcomes: Integers, weights: Floats) -> None:
        self._weights += np.bincount(outcomes, weights, len(self._weights))

    def chances(self) -> tuple[Chances, ...]:
        """Each hand's chances, over all that has been added."""
        outcomes = self._weights.nonzero()[0]
        shares = shares_of(outcomes, self._query)
        wins = shares == 1
        ties = (shares > 0) & (shares < 1)
        figures = np.array([wins, ties, shares])
        means = (figures * self._weights[outcomes]).sum(2) / self._weights[outcomes].sum()
        return tuple(Chances(*hand) for hand in means.T.tolist())


def effective_size(weights: Floats) -> float:
    """How many equally likely deals a weighted sample is worth."""
    if not len(weights):
        return 0
    return float(weights.sum() ** 2 / np.square(weights).sum())


def margin_of(outcomes: Integers, weights: Floats, query: Query) -> float:
    """Half the width of the widest 95% interval around the equities that a sample gives."""
    totals = np.bincount(outcomes, weights)
    squares = np.bincount(outcomes, np.square(weights))
    seen = totals.nonzero()[0]
    shares = shares_of(seen, query)
    total = totals.sum()
    equities = (shares * totals[seen]).sum(1, keepdims=True) / total
    errors = np.sqrt((np.square(shares - equities) * squares[seen]).sum(1)) / total
    return max(_Z_95 * float(errors.max()), _RULE_OF_THREE / effective_size(weights))
