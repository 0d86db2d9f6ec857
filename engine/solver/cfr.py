"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), on whole arrays.

The players take turns to improve. Each finds what every move would win against the other's present
strategy, adds to each move's regret how much better it is than their own mixture, and then plays in
proportion to the positive regrets. The average of those strategies approaches an equilibrium.

It knows nothing of cards: a hand is a column, and `Payoffs` say how two hands fare.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.odds.arrays import Floats
from engine.solver.sequences import Endings, Layout, Sequences

# The paper's discounts are 1.5, 0.5 and 2. These converge sooner in the first hundred iterations.
_GAIN_POWER = 1.5
_LOSS_KEPT = 0.2
_AVERAGE_POWER = 3

_ABANDONED = 1e-3
"""Below this share of a hand's play, an average is mostly made of the first, blind iterations."""
_TRACE = np.float32(1e-9)
"""The least weight of a move, so that a turn with no positive regret is played evenly."""


class Payoffs(NamedTuple):
    """How one player's hands fare against the other's: by board, other hand and own hand."""

    met: Floats
    """The chance that the two can be dealt together."""
    won: Floats | None
    """The chance to win a showdown, less that to lose it. It adds to any street that follows."""


class Hands(NamedTuple):
    """Both players' hands on one street. A player's columns are the hands on each board in turn."""

    payoffs: tuple[Payoffs, Payoffs]
    arrivals: Sequence[Floats]
    """By player, board and hand of the street before, the chance of each hand that may follow.

    On the first street it is one board with one row, the player's range.
    """

    @classmethod
    def of(cls, met: Floats, won: Floats | None, arrivals: Sequence[Floats]) -> "Hands":
        """From player 0's payoffs, which are here by board, own hand and other hand."""
        first = Payoffs(met.mT.copy(), None if won is None else won.mT.copy())
        second = Payoffs(met, None if won is None else -won)
        return cls((first, second), arrivals)


class Trainer:
    """Improves both players' strategies, over some streets in a row."""

    def __init__(
        self,
        layouts: Sequence[Layout],
        hands: Sequence[Hands],
        timidity: tuple[float, float] = (0, 0),
    ) -> None:
        """`layouts` and `hands` are by street. `timidity` is a `Situation`'s, for the first."""
        self._players: list[list[_Learner]] = [[], []]
        for street, (layout, (payoffs, arrivals)) in enumerate(zip(layouts, hands, strict=True)):
            for player, learners in enumerate(self._players):
                timid = 0 if street else timidity[player]
                learners.append(_Learner(layout[player], payoffs[player], arrivals[player], timid))
        self._iterations = 0
        for learners in self._players:
            _follow(learners)

    def run(self, iterations: int) -> None:
        for _ in range(iterations):
            self._iterations += 1
            for own, other in (self._players, reversed(self._players)):
                later = None
                for learner, rival in zip(reversed(own), reversed(other), strict=True):
                    later = learner.learn(rival.reach, later, self._iterations)
                _follow(own)
                for learner in own:
                    learner.remember(self._iterations)

    def strategies(self, player: int) -> list[Floats]:
        """For each street, the chance of each move with each hand, on average so far."""
        return [learner.average() for learner in self._players[player]]


def _follow(learners: Sequence["_Learner"]) -> None:
    """Carry a player's range through every street, as their regrets say to play it."""
    arriving: Floats = np.ones((1, 1), np.float32)
    for learner in learners:
        arriving = learner.follow(arriving)


class _Learner:
    """What one player has learned about one street."""

    def __init__(
        self, sequences: Sequences, payoffs: Payoffs, arrivals: Floats, timidity: float
    ) -> None:
        self._sequences = sequences
        self._payoffs = payoffs
        self._arrivals = arrivals
        self._timidity = timidity
        self._origins = self._arrivals.mT.copy()
        boards, _, hands = self._arrivals.shape
        shape = (self._sequences.size, boards * hands)
        self._regrets = np.zeros(shape, np.float32)
        self._reach_sum = np.zeros(shape, np.float32)
        self._strategy: Floats = np.empty(shape, np.float32)
        self.reach: Floats = np.empty(shape, np.float32)

    def follow(self, arriving: Floats) -> Floats:
        """Play the ranges that arrive from the street before, and return those that go on."""
        self._strategy = self._sequences.strategy(np.maximum(self._regrets, _TRACE))
        self.reach = self._sequences.reach(self._strategy, _by_board(arriving, self._arrivals))
        return self.reach.take(self._sequences.calls.own, axis=0)

    def learn(self, others_reach: Floats, later: Floats | None, iteration: int) -> Floats:
        """Update the regrets, and return the value of each tree to the street before.

        `later` is what the street after returned.
        """
        sequences = self._sequences
        met, won = self._payoffs
        values = np.zeros_like(self._regrets)
        if won is not None:
            values[sequences.calls.own] = _paid(sequences.calls, others_reach, won)
        if later is not None:
            values[sequences.calls.own] += later
        values[sequences.folds.own] += _paid(sequences.folds, others_reach, met)
        for block in reversed(sequences.blocks):
            by_move = block.of(values)
            mixed = np.einsum("mth,mth->th", by_move, block.of(self._strategy))
            by_move -= mixed  # What is left in the block's rows is regret.
            block.pass_back(mixed, values)

        regrets = self._regrets
        regrets += values
        if self._timidity:
            regrets += self._imagined_regrets(others_reach)
        gain_kept = 1 - 1 / (iteration**_GAIN_POWER + 1)
        # The larger product is a gain at its own discount, or a loss at the other.
        np.maximum(regrets * gain_kept, regrets * _LOSS_KEPT, out=regrets)
        return _by_board(values[: sequences.starts], self._origins)

    def _imagined_regrets(self, others_reach: Floats) -> Floats:
        """What timidity adds to each regret. It sways only the turns at which a call is due."""
        sequences = self._sequences
        folds = sequences.folds._replace(stakes=self._timidity * sequences.refused)
        imagined = np.zeros_like(self._regrets)
        imagined[folds.own] = _paid(folds, others_reach, self._payoffs.met)
        for block in sequences.blocks:
            by_move = block.of(imagined)
            by_move -= (by_move * block.of(self._strategy)).sum(axis=0)
        return imagined

    def remember(self, iteration: int) -> None:
        """Add the present strategy to the average, in which later ones count for more."""
        self._reach_sum += self.reach * float(iteration**_AVERAGE_POWER)

    def average(self) -> Floats:
        """The average strategy, or the latest at a turn that a hand has long stopped reaching."""
        at_start = self._reach_sum[: self._sequences.starts].min(axis=0)
        latest = self._strategy * (_ABANDONED * at_start + np.finfo(np.float32).tiny)
        return self._sequences.strategy(self._reach_sum + latest)


def _paid(endings: Endings, others_reach: Floats, payoff: Floats) -> Floats:
    """By ending and hand, what it pays against the hands with which the other player gets there."""
    staked = others_reach.take(endings.other, axis=0)
    staked *= endings.stakes
    return _by_board(staked, payoff)


def _by_board(rows: Floats, matrices: Floats) -> Floats:
    """Multiply each board's columns by that board's matrix."""
    boards, before, after = matrices.shape
    product = np.empty((len(rows), boards, after), np.float32)
    by_board = rows.reshape(len(rows), boards, before).swapaxes(0, 1)
    np.matmul(by_board, matrices, out=product.swapaxes(0, 1))
    return product.reshape(len(rows), boards * after)
