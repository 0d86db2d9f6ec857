"""Every five-card board, counted by kind instead of one at a time.

Without a flush, the winner depends only on the board's ranks, and those fall in 6,188 ways. Each
is scored once, and weighted by the boards that have it. A flush needs three of a suit on the
board, which only one suit can have, so the boards that a flush wins are then moved to their true
winner a suit at a time. A wild on the board can serve two suits, so those boards are dealt out.
"""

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


class _FlushBoards(NamedTuple):
    """Boards with a given number of cards in one suit: a row for each set of ranks in that suit."""

    numbers: Integers
    masks: Integers
    rest: _Kinds
    kinds: Integers
    """By row, then by the ranks of the rest, the place of the whole board among its kinds."""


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
    gone = ((1 - in_deck) << np.arange(len(RANKS))).sum(1)
    boards = _boards()
    high, *low = scorers(query)
    best, winners = contest([score(ANY_SUIT, boards.numbers) for score in high])
    lows = [[score(ANY_SUIT, boards.numbers) for score in hands] for hands in low]
    low_winners = outcomes_of(lows, first_ranking=1) if low else None

    weights = boards.ways(by_rank)
    for suited in _flush_boards():
        suits, rows, flush, flush_winners = _flushes(suited, gone, high)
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


def _flushes(
    suited: _FlushBoards, gone: Integers, hands: list[Scorer]
) -> tuple[Integers, Integers, Integers, Integers]:
    """The suits and rows that can fall and make a flush, with its strength and who holds it."""
    suits, rows = (gone[:, None] & suited.masks == 0).nonzero()
    numbers = [suited.numbers.take(rows[suits == suit]) for suit in SUITS]
    best, winners = contest(
        [np.concatenate([score(suit, numbers[suit]) for suit in SUITS]) for score in hands]
    )
    made = best > NO_HAND
    return suits[made], rows[made], best[made], winners[made]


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
def _flush_boards() -> list[_FlushBoards]:
    sets, by_size = multisets(), []
    for size in _FLUSH_SIZES:
        suited, rest = _Kinds(size), _Kinds(BOARD - size)
        unpaired = sets.unpaired(size)[: len(suited.numbers)]
        numbers = suited.numbers[unpaired]
        masks = (np.intp(1) << suited.symbols[:, unpaired]).sum(0)
        whole = numbers[:, None]
        for symbols in rest.symbols:
            whole = sets.plus[symbols, whole]
        by_size.append(_FlushBoards(numbers, masks, rest, whole - _boards().numbers[0]))
    return by_size
