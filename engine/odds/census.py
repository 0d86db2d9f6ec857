"""Every five-card board, counted by kind instead of one at a time.

Without a flush, the winner depends only on the board's ranks, and those fall in 6,188 ways. Each
is scored once, and weighted by the boards that have it. A flush needs three of a suit on the
board, which only one suit can have, so the boards that a flush wins are then moved to their true
winner a suit at a time. A wild on the board can serve two suits, so those boards are dealt out.
"""

from collections.abc import Iterator
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from engine.cards import JOKERS, RANKS, Cards
from engine.odds.deals import Deals, judge_deals, subsets
from engine.odds.multisets import WILD, Integers, Weights, multisets
from engine.odds.outcomes import Tally, contest, outcomes_of
from engine.odds.query import Query
from engine.odds.scoring import ANY_SUIT, SUITS, Scorer, scorers
from engine.ranking import NO_HAND

BOARD = 5
_FLUSH_SIZES = (3, 4, 5)


class _Kinds:
    """The multisets of ranks of one size."""

    def __init__(self, size: int) -> None:
        self.symbols = symbols = multisets().natural(size)
        self.numbers = multisets().numbers(size)[: symbols.shape[1]]
        repeats = np.zeros(symbols.shape, np.intp)
        for row in range(1, size):
            repeats[row] = (symbols[:row] == symbols[row]).sum(0)
        self._picks = repeats * WILD + symbols
        self._orders = (repeats + 1.0).prod(0)

    def ways(self, cards_by_rank: Weights) -> Weights:
        """How many sets of cards have each multiset, for each row of `cards_by_rank`."""
        left = np.concatenate([cards_by_rank - taken for taken in range(BOARD)], axis=-1)
        ways: Weights = left.take(self._picks, axis=-1).prod(-2) / self._orders
        return ways


class _Suited:
    """The boards that have `size` cards in one suit, with a row for each set of ranks in it."""

    def __init__(self, size: int) -> None:
        sets, suited = multisets(), _Kinds(size)
        unpaired = sets.unpaired(size)[: len(suited.numbers)]
        self.numbers = suited.numbers[unpaired]
        self.masks = (np.intp(1) << suited.symbols[:, unpaired]).sum(0)
        self.rest = _Kinds(BOARD - size)
        whole = self.numbers[:, None]
        for symbols in self.rest.symbols:
            whole = sets.plus[symbols, whole]
        self.kinds = whole - sets.numbers(BOARD)[0]
        """By row, then by the ranks of the rest, the place of the whole board among its kinds."""


class _Flushes(NamedTuple):
    """The rows of `suited` that can fall in some suit, and give somebody a flush."""

    suited: _Suited
    suits: Integers
    rows: Integers
    best: Integers
    winners: Integers


def count_boards(query: Query, tally: Tally, weight: float = 1) -> None:
    """Add every board to `tally`, for known hands before any is dealt."""
    unseen = query.unseen
    wilds = tuple([card for card in query.rules.wilds if card in unseen])
    naturals = tuple([card for card in unseen if card not in wilds])
    _count_natural_boards(query, naturals, tally, weight)
    if wilds:
        deals = _wild_boards(len(query.hands), naturals, wilds)
        tally.add(judge_deals(query, deals), weight * deals.weights)


def _count_natural_boards(query: Query, cards: Cards, tally: Tally, weight: float) -> None:
    in_deck = np.bincount(cards, minlength=JOKERS[0]).reshape(len(RANKS), len(SUITS)).T
    by_rank = in_deck.sum(0, dtype=float)
    boards = _boards()
    high, *low = scorers(query)
    best, winners = contest([score(ANY_SUIT, boards.numbers) for score in high])
    lows = [[score(ANY_SUIT, boards.numbers) for score in hands] for hands in low]
    low_winners = outcomes_of(lows, first_ranking=1) if low else None

    weights = boards.ways(by_rank)
    for suited, suits, rows, flush, flush_winners in _flushes(in_deck, high):
        kinds = suited.kinds.take(rows, axis=0)
        won = suited.rest.ways(by_rank - in_deck).take(suits, axis=0)
        won *= flush[:, None] > best.take(kinds)
        weights -= np.bincount(kinds.ravel(), won.ravel(), len(weights))
        if low_winners is None:
            tally.add(flush_winners, weight * won.sum(1))
        else:
            outcomes = flush_winners[:, None] | low_winners.take(kinds)
            tally.add(outcomes.ravel(), weight * won.ravel())
    tally.add(winners if low_winners is None else winners | low_winners, weight * weights)


def _flushes(in_deck: Integers, hands: list[Scorer]) -> Iterator[_Flushes]:
    """All sizes are scored together, since at this scale NumPy's cost is mostly by the call."""
    sizes = _suited()
    gone = ((1 - in_deck) << np.arange(len(RANKS))).sum(1)
    masks = np.concatenate([suited.masks for suited in sizes])
    numbers = np.concatenate([suited.numbers for suited in sizes])
    possible = [(masks & gone[suit] == 0).nonzero()[0] for suit in SUITS]
    by_suit = [numbers.take(rows) for rows in possible]
    best, winners = contest(
        [np.concatenate([score(suit, by_suit[suit]) for suit in SUITS]) for score in hands]
    )
    suits, rows = np.repeat(SUITS, [len(rows) for rows in possible]), np.concatenate(possible)
    for suited in sizes:
        (made,) = ((best > NO_HAND) & (rows >= 0) & (rows < len(suited.masks))).nonzero()
        yield _Flushes(suited, suits[made], rows[made], best[made], winners[made])
        rows = rows - len(suited.masks)


def _wild_boards(hands: int, naturals: Cards, wilds: Cards) -> Deals:
    """The wilds are alike, so one board stands for every choice of them."""
    boards, weights = [], []
    for count in range(1, len(wilds) + 1):
        rest = subsets(naturals, BOARD - count)
        boards.append(np.vstack([np.full((count, rest.shape[1]), wilds[0], np.uint8), rest]))
        weights.append(np.full(rest.shape[1], float(comb(len(wilds), count))))
    shared = np.hstack(boards)
    return Deals([shared[:0]] * hands, shared, np.concatenate(weights))


@cache
def _boards() -> _Kinds:
    return _Kinds(BOARD)


@cache
def _suited() -> list[_Suited]:
    return [_Suited(size) for size in _FLUSH_SIZES]
