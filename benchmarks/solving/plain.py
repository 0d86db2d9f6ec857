"""CFR+ as it is usually vectorised: a recursion over the tree, with a vector of holdings a node.

It has alternating updates, linear averaging and 32-bit floats. Its showdowns take linear time, and
it plays all the rivers of a turn in one array. It shares only the trees and the hand strengths with
the solver, so it is also a check on the solver's answers.
"""

import numpy as np

from benchmarks.solving.situations import Problem
from engine.odds import grid
from engine.odds.arrays import Floats, Integers
from engine.solver import tree
from engine.solver.holdings import HOLDINGS
from engine.solver.tree import Choice, Node
from engine.variants import GAMES


class _Ladder:
    """Some lists of holdings, each in order of strength on every board."""

    def __init__(self, strengths: Integers, lists: Integers, lists_of: Integers) -> None:
        """`lists` is by list and place. `lists_of` has a row for each list that a holding is in."""
        boards, holdings = strengths.shape
        board = np.arange(boards)[:, None, None]
        listed = np.take_along_axis(lists[None], strengths[:, lists].argsort(axis=2), axis=2)
        self.listed = listed + board * holdings
        # One search serves all the lists, once each has a span of numbers to itself.
        span = int(strengths.max()) + 1
        numbers = board * len(lists) + np.arange(len(lists))[:, None]
        keys = (strengths.take(self.listed) + numbers * span).ravel()
        own = board[:, 0] * len(lists) + lists_of[:, None]
        self.weaker = keys.searchsorted(own * span + strengths, "left") + own
        self.not_stronger = keys.searchsorted(own * span + strengths, "right") + own
        self.all = (own + 1) * lists.shape[1] + own

    def won(self, reach: Floats) -> Floats:
        boards, lists, length = self.listed.shape
        totals = np.zeros((boards, lists, length + 1), np.float32)
        reach.take(self.listed).cumsum(axis=2, out=totals[:, :, 1:])
        won = totals.take(self.weaker) + totals.take(self.not_stronger) - totals.take(self.all)
        return won.sum(axis=0)


class PlainSolver:
    """Vectors are by board and holding. On the turn there is one board."""

    def __init__(self, problem: Problem) -> None:
        situation, ranges = problem
        live = ~np.isin(HOLDINGS, situation.board).any(axis=1)
        cards = HOLDINGS[live]
        unseen = np.unique(cards)
        self._ranges = [(each[live] / each[live].sum()).astype("f4")[None] for each in ranges]
        self._has = (cards[None] == unseen[:, None, None]).any(axis=2).astype(np.float32)
        self._root = tree.first_round(situation)
        self._rivers: dict[int, Node] = {}
        boards = [situation.board]
        if situation.is_turn:
            boards = [(*situation.board, card) for card in unseen]
            calls = map(id, tree.called_endings(self._root))
            rivers = tree.rounds_after(situation, [self._root], situation.river_menu)
            self._rivers = dict(zip(calls, rivers, strict=True))
        self._free = 1 - self._has
        (strengths,) = grid.strengths(GAMES["holdem"], (), np.array(boards), cards)
        everything = np.arange(len(cards))[None]
        self._overall = _Ladder(strengths, everything, np.zeros_like(everything))
        by_card = self._has.nonzero()[1].reshape(len(unseen), -1)
        self._by_card = _Ladder(strengths, by_card, unseen.searchsorted(cards.T))
        self._regrets: dict[int, Floats] = {}
        self._sums: dict[int, Floats] = {}
        self._iteration = 0

    def run(self, iterations: int) -> None:
        for _ in range(iterations):
            self._iteration += 1
            for player in (0, 1):
                self._values(self._root, player, self._ranges[1 - player], best=False)

    def best_responses(self) -> list[float]:
        """For each player, the chips that the best play gains against the other's average."""
        deals = np.sum(self._ranges[0] * self._met(self._ranges[1]))
        gains = []
        for player in (0, 1):
            values = self._values(self._root, player, self._ranges[1 - player], best=True)
            gains.append(float(np.sum(values * self._ranges[player]) / deals))
        return gains

    def _values(self, node: Node, player: int, reach: Floats, *, best: bool) -> Floats:
        """What each of the player's holdings wins from here. Unless `best`, it learns as well."""
        if isinstance(node, Choice):
            return self._choose(node, player, reach, best=best)
        if node.folder is not None:
            return self._met(reach) * (-node.pot / 2 if node.folder == player else node.pot / 2)
        if id(node) in self._rivers:
            values = self._values(self._rivers[id(node)], player, reach * self._free, best=best)
            return (values * self._free).sum(axis=0, keepdims=True) / (len(self._free) - 4)
        return (self._overall.won(reach) - self._by_card.won(reach)) * (node.pot / 2)

    def _choose(self, node: Choice, player: int, reach: Floats, *, best: bool) -> Floats:
        children = node.moves.values()
        if id(node) not in self._regrets:
            self._regrets[id(node)] = np.zeros((len(children), *reach.shape), np.float32)
            self._sums[id(node)] = np.zeros_like(self._regrets[id(node)])
        regrets = self._regrets[id(node)]
        sums = self._sums[id(node)]
        strategy = (sums if best else regrets) + np.float32(1e-12)
        strategy /= strategy.sum(axis=0)
        if node.player != player:
            reaches = strategy * reach
            if not best:
                sums += self._iteration * reaches
            pairs = zip(children, reaches, strict=True)
            return sum(self._values(child, player, each, best=best) for child, each in pairs)
        values = np.array([self._values(child, player, reach, best=best) for child in children])
        if best:
            return values.max(axis=0)
        mixed = (strategy * values).sum(axis=0)
        regrets += values - mixed
        np.maximum(regrets, 0, out=regrets)
        return mixed

    def _met(self, reach: Floats) -> Floats:
        return reach.sum(axis=1, keepdims=True) + reach - reach @ self._has.T @ self._has
