"""How both players play one round of betting, as the solver has found it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.odds.arrays import Floats, Integers
from engine.solver.holdings import HOLDINGS, index_of
from engine.solver.sequences import Layout
from engine.solver.situation import Line, Move
from engine.solver.tree import Choice, Node


class Play(NamedTuple):
    """Both players' strategies for a round. A `line` is any in its tree, from the round's start.

    It holds nothing of the rounds to come, so it is small enough to keep.
    """

    tree: Node
    layout: Layout
    strategies: Sequence[Floats]
    """By player, row and group, the chance of each move."""
    indexes: Integers
    """For each holding that the board leaves possible, where it is in `HOLDINGS`."""
    members: Integers
    """For each of those holdings, its group."""
    ranges: Floats
    """By player and holding, as the round began."""

    def strategy(self, line: Line) -> dict[Move, Floats]:
        """For the player to act after `line`, how often each of `HOLDINGS` makes each move."""
        choice, rows = self.turn_after(line)
        chances = np.zeros((len(rows), len(HOLDINGS)))
        chances[:, self.indexes] = self.strategies[choice.player][rows].take(self.members, axis=1)
        return dict(zip(choice.moves, chances, strict=True))

    def frequencies(self, cards: Cards, line: Line) -> dict[Move, float]:
        """How often the player to act after `line` makes each move with these cards."""
        index = self.indexes[self.column(cards)]
        return {move: float(chances[index]) for move, chances in self.strategy(line).items()}

    def range_after(self, player: int, line: Line) -> Floats:
        """How much of each of `HOLDINGS` the player still has after `line`."""
        weights = np.zeros(len(HOLDINGS))
        weights[self.indexes] = self.ranges[player]
        for made in range(player, len(line), 2):
            weights *= self.strategy(line[:made])[line[made]]
        return weights

    def turn_after(self, line: Line) -> tuple[Choice, range]:
        """The turn that follows a line, and the rows of its moves."""
        node: Node | None = self.tree
        for move in line:
            node = node.moves.get(move) if isinstance(node, Choice) else None
        if not isinstance(node, Choice):
            raise ValueError(f"No turn follows {line} in this tree.")
        return node, self.layout[node.player].rows[0, line]

    def column(self, cards: Cards) -> int:
        """Where two cards are among the holdings that the board leaves possible."""
        unseen = set(HOLDINGS[self.indexes].ravel().tolist())
        if len(cards) != 2 or len(unseen.intersection(cards)) != 2:
            raise ValueError("A holding is two cards that are not on the board.")
        return int(self.indexes.searchsorted(index_of(cards)))
