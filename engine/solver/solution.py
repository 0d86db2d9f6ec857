"""Solving a situation, and reading the answer."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.odds.arrays import Floats
from engine.solver.cfr import Trainer
from engine.solver.game import Game
from engine.solver.play import Play
from engine.solver.situation import Line, Move, Situation

RIVER_ITERATIONS = 60
TURN_ITERATIONS = 70


class Option(NamedTuple):
    """One move, for one holding."""

    move: Move
    frequency: float
    value: float
    """The chips that it wins beyond folding, with the best play afterwards."""


class Advice(NamedTuple):
    """What one holding does at one turn, and how far to trust that."""

    options: tuple[Option, ...]
    margin: float
    """The exploitability, in chips. A smaller gap between two values means nothing."""
    reached: float
    """The share of the opponent's range that plays this line.

    The margin is an average over all lines, so values are rougher than it says in a rare one.
    """


def solve(
    situation: Situation, ranges: Sequence[Floats], iterations: int | None = None
) -> "Solution":
    """Approach an equilibrium between two ranges, as they stood when the round began.

    Each range is a weight for each of `HOLDINGS`, and player 0's is first.
    """
    if iterations is None:
        iterations = TURN_ITERATIONS if situation.is_turn else RIVER_ITERATIONS
    if iterations < 1:
        raise ValueError("Solving takes at least one iteration.")
    game = Game(situation, ranges)
    trainer = game.trainer()
    trainer.run(iterations)
    return Solution(game, trainer)


class Solution:
    """Both players' strategies for a round. A `line` is any in its tree, from the round's start.

    Frequencies and ranges are ready at once. The first value or margin costs two best responses.
    """

    def __init__(self, game: Game, trainer: Trainer) -> None:
        self._game = game
        self._strategies = [trainer.strategies(player) for player in (0, 1)]
        layout, grouped = game.streets[0]
        first_round = [by_street[0] for by_street in self._strategies]
        indexes = game.holdings.indexes
        members = grouped.members[0]
        self.play = Play(game.tree, layout, first_round, indexes, members, game.ranges)
        """The frequencies and ranges alone, which take little memory."""

    def frequencies(self, cards: Cards, line: Line) -> dict[Move, float]:
        """How often the player to act after `line` makes each move with these cards."""
        return self.play.frequencies(cards, line)

    def advice(self, cards: Cards, line: Line) -> Advice:
        """The frequency and the value of each move, for the player to act after `line`."""
        choice, rows = self.play.turn_after(line)
        column = self.play.column(cards)
        others = self.range_after(1 - choice.player, line)[self.play.indexes]
        apart = ~np.isin(self._game.holdings.cards, cards).any(axis=1)
        met = float(others[apart].sum()) + float(np.finfo(np.float32).tiny)
        values = self._best_responses[choice.player][rows, column] / met + choice.staked
        frequencies = self.frequencies(cards, line)
        options = map(Option, frequencies, frequencies.values(), values.tolist())
        return Advice(tuple(options), self.exploitability, float(others.sum()))

    def range_after(self, player: int, line: Line) -> Floats:
        """How much of each of `HOLDINGS` the player still has after `line`."""
        return self.play.range_after(player, line)

    @property
    def exploitability(self) -> float:
        """The chips that a best response gains beyond an equilibrium, averaged over both seats."""
        return max(0, (self.best_gain(0) + self.best_gain(1)) / 2)

    def best_gain(self, player: int) -> float:
        """The chips beyond half the pot that the best play wins from the other's strategy."""
        ranges = self._game.ranges
        deals = ranges[0] @ self._game.holdings.met(ranges[1, :, None])[:, 0]
        return float(self._best_responses[player][0] @ ranges[player] / deals)

    @cached_property
    def _best_responses(self) -> list[Floats]:
        return [self._game.best_response(player, self._strategies[1 - player]) for player in (0, 1)]
