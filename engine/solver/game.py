"""A situation and two ranges, made ready to solve, and what a strategy in it is exactly worth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.odds.arrays import Floats
from engine.solver import groups, tree
from engine.solver.cfr import Trainer
from engine.solver.groups import Groups
from engine.solver.holdings import Holdings
from engine.solver.sequences import Endings, Layout, Sequences, lay_out
from engine.solver.situation import WHOLE_BOARD, Situation


class Street(NamedTuple):
    """A round of betting, and the groups that play it."""

    layout: Layout
    groups: Groups


class Game:
    """The betting trees and the hands of one situation."""

    def __init__(self, situation: Situation, ranges: Sequence[Floats]) -> None:
        if len(situation.board) not in (WHOLE_BOARD - 1, WHOLE_BOARD):
            raise ValueError("A turn or a river has a board of four or five cards.")
        situation.check()
        self.situation = situation
        self.holdings = Holdings(situation.board)
        self.ranges = self.holdings.shares(ranges)
        """By player and holding."""
        self.tree = tree.first_round(situation)
        self._showdowns = self.holdings.showdowns()
        showdown = None if situation.is_turn else self._showdowns[0]
        now = groups.on_the_board(self.holdings, self.ranges, showdown)
        self.streets = [Street(lay_out([self.tree]), now)]
        if situation.is_turn:
            later = groups.on_each_river(self.holdings, self.ranges, self._showdowns, now)
            rivers = tree.rounds_after(situation, [self.tree], situation.river_menu)
            self.streets.append(Street(lay_out(rivers), later))

    def trainer(self) -> Trainer:
        """A trainer for this game, before its first iteration."""
        layouts = [street.layout for street in self.streets]
        hands = [street.groups.hands for street in self.streets]
        return Trainer(layouts, hands, self.situation.timidity)

    def reach(self, player: int, strategy: Floats) -> Floats:
        """By row and holding, how much of a range makes each move in the first round."""
        layout, grouped = self.streets[0]
        by_holding = strategy.take(grouped.members[0], axis=1)
        return layout[player].reach(by_holding, self.ranges[player])

    def best_response(self, player: int, others_strategies: Sequence[Floats]) -> Floats:
        """By row and holding, what each move of the first round wins with the best play after it.

        It is exact: every holding chooses for itself, on every river. Each value is weighted by how
        much of the other range the holding meets there.
        """
        sequences = self.streets[0].layout[player]
        reach = self.reach(1 - player, others_strategies[0]).T
        calling = reach.take(sequences.calls.other, axis=1)
        if self.situation.is_turn:
            called = self._rivers(player, calling, others_strategies[1])
        else:
            called = self._showdowns[0].won(calling).T * sequences.calls.stakes
        folded = self.holdings.met(reach.take(sequences.folds.other, axis=1)).T
        return _played_best(sequences, called, folded * sequences.folds.stakes)

    def _rivers(self, player: int, calling: Floats, others_strategy: Floats) -> Floats:
        """By ending of the turn and holding, what the best play wins over all the rivers."""
        layout, grouped = self.streets[1]
        own = layout[player]
        chances = layout[1 - player].reach(others_strategy, np.ones(1, np.float32))

        def parts(endings: Endings) -> tuple[Floats, Floats]:
            """For each ending: by holding the reach on the turn, and by group that on the river."""
            staked = chances[endings.other] * endings.stakes
            return calling.take(endings.trees, axis=1), staked.T.copy()

        to_calls, calls = parts(own.calls)
        to_folds, folds = parts(own.folds)
        total = np.zeros((own.starts, len(self.holdings)), np.float32)
        for showdown, members in zip(self._showdowns, grouped.members, strict=True):
            impossible = np.flatnonzero(showdown.possible == 0)
            called = calls.take(members, axis=0)
            called *= to_calls
            called[impossible] = 0
            folded = folds.take(members, axis=0)
            folded *= to_folds
            folded[impossible] = 0
            values = _played_best(own, showdown.won(called).T, self.holdings.met(folded).T)
            total += values[: own.starts] * showdown.possible
        return total * groups.river_chance(self._showdowns)


def _played_best(sequences: Sequences, called: Floats, folded: Floats) -> Floats:
    """The value of each row with the best play after it, from what each ending pays."""
    values = np.zeros((sequences.size, called.shape[1]), np.float32)
    values[sequences.calls.own] = called
    values[sequences.folds.own] += folded
    sequences.play_best(values)
    return values
