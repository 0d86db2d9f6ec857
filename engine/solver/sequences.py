"""A street's betting trees as rows of an array, so that NumPy can walk many turns at once.

Each player has a row for the start of each tree, and one for each move that they can make in it.
A row stands for the whole sequence of their own moves that leads there. Its columns are hands.
Turns that come equally late and offer as many moves form a block, and are walked together.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine.odds.arrays import Floats, Integers
from engine.solver.situation import Line
from engine.solver.tree import Choice, Ending, Node

Place = tuple[int, Line]
"""A tree's number, and the moves from its start."""


class Block(NamedTuple):
    """Some turns of one player. Its rows hold the first move of each, then the next move."""

    rows: slice
    moves: int
    parents: Integers
    """For each turn, the row of the player's move before it."""
    distinct_parents: Integers
    children: Floats
    """By distinct parent and turn, 1 where the turn follows that parent."""

    def of(self, array: Floats) -> Floats:
        """A view of the block's rows: by move, turn and hand."""
        return array[self.rows].reshape(self.moves, len(self.parents), -1)

    def pass_back(self, by_turn: Floats, values: Floats) -> None:
        """Add the value of each turn to that of the move before it."""
        values[self.distinct_parents] += self.children @ by_turn


class Endings(NamedTuple):
    """Some endings of a street, as one player sees them. No row leads to two of them."""

    trees: Integers
    own: Integers
    other: Integers
    """For each ending, the row of each player's last move."""
    stakes: Floats
    """A column of what the player stands to win, which is negative where they fold."""


class Sequences(NamedTuple):
    """One player's rows on one street."""

    starts: int
    """The first rows are the starts of this many trees."""
    size: int
    blocks: list[Block]
    """No block comes before those of its parents."""
    rows: dict[Place, range]
    """For each of the player's turns, the rows of its moves."""
    folds: Endings
    calls: Endings
    """The endings in which nobody folds, in the trees' order."""
    refused: Floats
    """A column of what the player declined to call in each of `folds`, or 0 if the other folded."""

    def strategy(self, weights: Floats) -> Floats:
        """The chance of each move, in proportion to its weight among the moves of its turn."""
        strategy = weights.copy()
        for block in self.blocks:
            moves = block.of(strategy)
            moves /= moves.sum(axis=0)
        return strategy

    def reach(self, strategy: Floats, at_start: Floats) -> Floats:
        """How much of each hand makes each sequence of moves."""
        reach = np.empty_like(strategy)
        reach[: self.starts] = at_start
        for block in self.blocks:
            np.multiply(block.of(strategy), reach.take(block.parents, axis=0), out=block.of(reach))
        return reach

    def play_best(self, values: Floats) -> None:
        """Add to what each move wins at once all that the best play wins after it."""
        for block in reversed(self.blocks):
            block.pass_back(block.of(values).max(axis=0), values)


Layout = tuple[Sequences, Sequences]
"""A street's rows, by player."""


def lay_out(trees: Sequence[Node]) -> Layout:
    """Each player's rows for these trees."""
    nodes: dict[Place, Node] = {}
    for number, tree in enumerate(trees):
        nodes.update(_walk(tree, (number, ())))
    first = _Numbering(0, len(trees), nodes)
    second = _Numbering(1, len(trees), nodes)
    return first.sequences(second), second.sequences(first)


def _walk(node: Node, place: Place) -> Iterator[tuple[Place, Node]]:
    yield place, node
    if isinstance(node, Choice):
        tree, line = place
        for move, child in node.moves.items():
            yield from _walk(child, (tree, (*line, move)))


def _column(chips: Mapping[Place, float]) -> Floats:
    return np.array([*chips.values()], np.float32).reshape(-1, 1)


class _Numbering:
    """Gives a row to each of one player's moves."""

    def __init__(self, player: int, starts: int, nodes: dict[Place, Node]) -> None:
        self._player = player
        self._starts = starts
        self._nodes = nodes
        self._count = starts
        self._rows: dict[Place, range] = {}
        self._row_leading_to: dict[Place, int] = {(tree, ()): tree for tree in range(starts)}
        alike: dict[tuple[int, int], dict[Place, Choice]] = defaultdict(dict)
        for (tree, line), node in nodes.items():
            if isinstance(node, Choice) and node.player == player:
                alike[len(line), len(node.moves)][tree, line] = node
        self._blocks = [self._add_block(alike[kind]) for kind in sorted(alike)]

    def sequences(self, other: "_Numbering") -> Sequences:
        folds = {}
        calls = {}
        refused = {}
        for place, node in self._nodes.items():
            if isinstance(node, Ending) and node.folder is None:
                calls[place] = node.pot / 2
            elif isinstance(node, Ending):
                folds[place] = -node.pot / 2 if node.folder == self._player else node.pot / 2
                refused[place] = node.refused if node.folder == self._player else 0

        def endings(stakes: dict[Place, float]) -> Endings:
            trees = np.array([tree for tree, _ in stakes], np.intp)
            return Endings(trees, self.last_rows(stakes), other.last_rows(stakes), _column(stakes))

        return Sequences(
            self._starts,
            self._count,
            self._blocks,
            self._rows,
            endings(folds),
            endings(calls),
            _column(refused),
        )

    def last_rows(self, places: Iterable[Place]) -> Integers:
        """For each place, the row of the player's last move before it."""
        rows = []
        for tree, line in places:
            others_move_was_last = len(line) % 2 == self._player
            rows.append(self._row_leading_to[tree, line[:-1] if others_move_was_last else line])
        return np.array(rows, np.intp)

    def _add_block(self, turns: dict[Place, Choice]) -> Block:
        (moves,) = {len(turn.moves) for turn in turns.values()}
        start = self._count
        self._count += moves * len(turns)
        for offset, ((tree, line), turn) in enumerate(turns.items()):
            rows = range(start + offset, self._count, len(turns))
            self._rows[tree, line] = rows
            for move, row in zip(turn.moves, rows, strict=True):
                self._row_leading_to[tree, (*line, move)] = row
        parents = self.last_rows(turns)
        distinct = np.unique(parents)
        children = (distinct[:, None] == parents).astype(np.float32)
        return Block(slice(start, self._count), moves, parents, distinct, children)
