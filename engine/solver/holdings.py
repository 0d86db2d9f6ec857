"""The 1,326 two-card holdings, and what each wins against a whole range, in linear time.

A holding cannot meet one that shares a card with it. So a sum over the holdings that it can meet is
the sum over all, less the sums over those that have each of its two cards. For a showdown the
holdings are sorted by strength, and each of those sums is read from a running total.

Arrays here have a row for each holding, and a column for each of many ranges.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise

import numpy as np

from engine.cards import Cards
from engine.odds import grid
from engine.odds.arrays import Flags, Floats, Integers
from engine.solver.situation import DECK, SOLVED_GAME, WHOLE_BOARD

_STRAY = 1e-8
"""The share of a range that any holding has at least, so that every holding learns how to play."""
HOLDINGS: Integers = np.array(list(combinations(DECK, 2)))
"""A range is a weight for each of these, in this order."""


def index_of(cards: Cards) -> int:
    """Where two cards are in `HOLDINGS`."""
    low, high = sorted(cards)
    return low * (2 * len(DECK) - low - 1) // 2 + high - low - 1


def random_boards(count: int, rng: np.random.Generator) -> Integers:
    """Whole boards, a row each."""
    decks = rng.permuted(np.tile(DECK, (count, 1)), axis=1)
    return decks[:, :WHOLE_BOARD]


def boards_won(strengths: Integers, possible: Flags) -> Integers:
    """By holding and other holding, the boards on which the first wins. Arguments are by board."""
    # A holding that needs a card of the board neither beats another nor is beaten.
    as_winner = np.where(possible, strengths, 0)
    as_loser = np.where(possible, strengths, strengths.max())
    narrowest = np.min_scalar_type(len(strengths))  # It adds the fastest.
    wins: Integers = (as_winner[:, :, None] > as_loser[:, None]).sum(axis=0, dtype=narrowest)
    return wins


class Holdings:
    """The holdings that a board leaves possible."""

    def __init__(self, board: Cards) -> None:
        self.board = board
        self.indexes: Integers = np.flatnonzero(~np.isin(HOLDINGS, board).any(axis=1))
        """Where each is in `HOLDINGS`."""
        self.cards: Integers = HOLDINGS[self.indexes]
        self.unseen = [card for card in DECK if card not in board]
        self.lists: Integers = np.searchsorted(self.unseen, self.cards).T.copy()
        """For a holding's lower card and its higher, where that card is in `unseen`."""
        self._has_card = np.zeros((len(self.unseen), len(self)), np.float32)
        self._has_card[self.lists, np.arange(len(self))] = 1
        self.lacks_card: Floats = 1 - self._has_card
        """By card of `unseen` and holding, 1 where the holding leaves that card to be dealt."""

    def __len__(self) -> int:
        return len(self.cards)

    def shares(self, ranges: Sequence[Floats]) -> Floats:
        """By player and holding, ranges over `HOLDINGS` as shares that sum to 1."""
        return np.array([self._normalised(weights) for weights in ranges])

    def met(self, ranges: Floats) -> Floats:
        """For each holding, the weight of the holdings that share no card with it."""
        by_card = self._has_card @ ranges
        # Every holding has two cards, and so is counted twice.
        whole = by_card.sum(axis=0) / 2
        by_card -= whole / 2
        # The holding itself is taken out with each of its cards, so it is put back once.
        met: Floats = ranges - by_card.take(self.lists[0], axis=0)
        met -= by_card.take(self.lists[1], axis=0)
        return met

    def showdowns(self) -> list["Showdown"]:
        """The showdown on a whole board, or else one for each river."""
        if len(self.board) == WHOLE_BOARD:
            boards = np.array([self.board])
            possible = np.ones((1, len(self)), np.float32)
        else:
            boards = np.array([(*self.board, river) for river in self.unseen])
            possible = self.lacks_card
        (strengths,) = grid.strengths(SOLVED_GAME, (), boards, self.cards)
        return [Showdown(self, *each) for each in zip(strengths, possible, strict=True)]

    def _normalised(self, weights: Floats) -> Floats:
        if weights.shape != (len(HOLDINGS),) or not np.isfinite(weights).all() or weights.min() < 0:
            raise ValueError(f"A range is {len(HOLDINGS):,} weights, none of them negative.")
        possible = weights[self.indexes]
        if not possible.any():
            raise ValueError("A range needs a holding that the board leaves possible.")
        shares: Floats = np.maximum(possible / possible.sum(), _STRAY, dtype=np.float32)
        return shares


class Showdown:
    """The holdings in order of strength, on one whole board."""

    def __init__(self, holdings: Holdings, strengths: Integers, possible: Floats) -> None:
        self.possible = possible
        """0 for a holding that has the river card, and otherwise 1."""
        self._order = strengths.argsort(kind="stable")
        in_order = strengths[self._order]
        is_stronger = np.append(True, in_order[1:] != in_order[:-1])
        self._level_starts = np.flatnonzero(is_stronger)
        self.levels: Integers = np.empty(len(holdings), np.intp)
        """For each holding, how many different strengths are below its own."""
        self.levels[self._order] = is_stronger.cumsum() - 1

        # Each card has a list of the holdings that contain it, from the weakest.
        cards = len(holdings.unseen)
        entries = holdings.lists.T[self._order].astype(np.uint8).ravel().argsort(kind="stable")
        self._listed = self._order[entries // 2].reshape(cards, -1).T.copy()
        self._lists = holdings.lists
        levels = len(self._level_starts)
        keys = holdings.lists * levels + self.levels
        tied = np.bincount(keys.ravel(), minlength=cards * levels)
        not_stronger = tied.reshape(cards, levels).cumsum(axis=1).take(keys)
        weaker = not_stronger - tied.take(keys)
        self._bounds = np.vstack([weaker * cards + self._lists, not_stronger * cards + self._lists])
        """Where a holding's ties begin and end in each of its cards' running totals."""

    def won(self, ranges: Floats) -> Floats:
        """For each holding, the weight of those that it beats, less that of those that beat it.

        That is the weight that is weaker, plus the weight that is no stronger, less the whole.
        """
        tied = np.add.reduceat(ranges.take(self._order, axis=0), self._level_starts)
        not_stronger = tied.cumsum(axis=0)
        won: Floats = (2 * not_stronger - tied - not_stronger[-1]).take(self.levels, axis=0)

        length, cards = self._listed.shape
        running = np.zeros((length + 1, cards, ranges.shape[1]), ranges.dtype)
        ranges.take(self._listed, axis=0, out=running[1:], mode="clip")
        # Adding whole layers is ten times as fast as `cumsum`, which goes one number at a time.
        for before, layer in pairwise(running):
            layer += before
        running -= running[-1] / 2
        totals = running.reshape(-1, ranges.shape[1])
        for bound in self._bounds:
            won -= totals.take(bound, axis=0)
        return won
