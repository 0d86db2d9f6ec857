"""Exact odds before the flop: every five-card board, counted by kind instead of one at a time.

Two Hold'em hands can meet 1,712,304 boards. But without a flush, the winner depends only on the
board's ranks, and those fall in only 6,188 ways, here called kinds. The count has four steps:

1. Score each kind once, ignoring suits, and weight it by the number of boards that have it.
2. Find the flushes. One needs three or more of a suit on the board, which only one suit can have,
   so no board is met twice. For each suit, score every set of three, four or five of its ranks.
3. Pair each such set with every kind of the board's other cards. Where the flush beats the best
   hand of step 1, move those boards from that kind's weight to the flush's winner.
4. A wild on the board can serve two suits, which breaks step 2. So boards with a wild are left out
   of the steps above, and dealt out in full.

Suits do not matter to the low half of a split pot, so its winners are always those of step 1.
"""

from collections.abc import Iterator
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from engine.cards import JOKERS, RANKS, SUITS, Cards
from engine.odds.arrays import Floats, Integers
from engine.odds.deals import Deals, judge_deals, subsets
from engine.odds.multisets import WILD, multisets
from engine.odds.outcomes import Tally, contest, outcomes_of
from engine.odds.query import Query
from engine.odds.scoring import ANY_SUIT, Scorer, scorers
from engine.ranking import NO_HAND

BOARD = 5
_FLUSH_SIZES = (3, 4, 5)


class _RankCombinations:
    """Every multiset of ranks of one size, and how many ways a deck can deal each."""

    def __init__(self, size: int) -> None:
        symbols = multisets().natural(size)
        self.symbols = symbols
        self.numbers = multisets().numbers(size)[: symbols.shape[1]]
        # For each card, how many of its rank come before it.
        repeats = np.zeros(symbols.shape, np.intp)
        for row in range(1, size):
            repeats[row] = (symbols[:row] == symbols[row]).sum(0)
        self._picks = repeats * WILD + symbols
        """Where in a table by cards taken, then by rank, to find each card's choices."""
        self._orders = (repeats + 1.0).prod(0)

    def ways(self, cards_by_rank: Floats) -> Floats:
        """How many sets of cards have each multiset, for each row of `cards_by_rank`.

        That is the ways to draw its cards in turn, divided by the orders of those of one rank.
        """
        left = np.concatenate([cards_by_rank - taken for taken in range(BOARD)], axis=-1)
        ways: Floats = left.take(self._picks, axis=-1).prod(-2) / self._orders
        return ways


class _SuitedBoards:
    """The boards that have `size` cards in one suit, with a row for each set of ranks in it."""

    def __init__(self, size: int) -> None:
        sets = multisets()
        suited = _RankCombinations(size)
        unpaired = sets.unpaired(size)[: len(suited.numbers)]
        self.numbers = suited.numbers[unpaired]
        self.masks = (np.intp(1) << suited.symbols[:, unpaired]).sum(0)
        """By row, a bit for each of its ranks."""
        self.rest = _RankCombinations(BOARD - size)
        """The ranks that the cards of other suits may have."""
        whole = self.numbers[:, None]
        for symbols in self.rest.symbols:
            whole = sets.plus[symbols, whole]
        self.kinds = whole - sets.numbers(BOARD)[0]
        """By row, then by the ranks of the rest, the place of the whole board among its kinds."""


class _Flushes(NamedTuple):
    """The rows of `suited` that can fall in some suit, and give somebody a flush."""

    suited: _SuitedBoards
    suits: Integers
    rows: Integers
    best: Integers
    """The strength of the best flush."""
    winners: Integers


def count_boards(query: Query, tally: Tally, weight: float = 1) -> None:
    """Add every board to `tally`, each with this weight. The hands must all be known."""
    unseen = query.unseen
    wilds = tuple([card for card in query.rules.wilds if card in unseen])
    naturals = tuple([card for card in unseen if card not in wilds])
    _count_natural_boards(query, naturals, tally, weight)
    if wilds:
        deals = _wild_boards(len(query.hands), naturals, wilds)
        tally.add(judge_deals(query, deals), weight * deals.weights)


def _count_natural_boards(query: Query, cards: Cards, tally: Tally, weight: float) -> None:
    """Steps 1 to 3, for the boards that `cards` can make."""
    # By suit, then by rank: 1 where that card is in the deck.
    in_deck = np.bincount(cards, minlength=JOKERS[0]).reshape(len(RANKS), len(SUITS)).T
    by_rank = in_deck.sum(0, dtype=float)

    # Step 1.
    boards = _board_ranks()
    high, *low = scorers(query)
    best, winners = contest([score(ANY_SUIT, boards.numbers) for score in high])
    lows = [[score(ANY_SUIT, boards.numbers) for score in hands] for hands in low]
    low_winners = outcomes_of(lows, first_ranking=1) if low else None
    weights = boards.ways(by_rank)

    # Steps 2 and 3. `won` counts boards by their flush, then by the ranks of their other cards.
    for suited, suits, rows, flush, flush_winners in _flushes(in_deck, high):
        kinds = suited.kinds.take(rows, axis=0)
        won = suited.rest.ways(by_rank - in_deck).take(suits, axis=0)
        won *= flush[:, None] > best.take(kinds)  # A better hand, such as quads, keeps its boards.
        weights -= np.bincount(kinds.ravel(), won.ravel(), len(weights))
        if low_winners is None:
            tally.add(flush_winners, weight * won.sum(1))
        else:
            outcomes = flush_winners[:, None] | low_winners.take(kinds)
            tally.add(outcomes.ravel(), weight * won.ravel())

    if low_winners is not None:
        winners = winners | low_winners
    tally.add(winners, weight * weights)


def _flushes(in_deck: Integers, hands: list[Scorer]) -> Iterator[_Flushes]:
    """The flushes that the deck allows, for each number of suited cards on the board.

    All sizes are scored together, since at this scale NumPy's cost is mostly by the call.
    """
    sizes = _suited_boards()
    # By suit, a bit for each rank that is not in the deck.
    gone = ((1 - in_deck) << np.arange(len(RANKS))).sum(1)
    masks = np.concatenate([suited.masks for suited in sizes])
    numbers = np.concatenate([suited.numbers for suited in sizes])
    possible = [((masks & gone[suit]) == 0).nonzero()[0] for suit in SUITS]
    by_suit = [numbers.take(rows) for rows in possible]
    best, winners = contest(
        [np.concatenate([score(suit, by_suit[suit]) for suit in SUITS]) for score in hands]
    )
    suits = np.repeat(SUITS, [len(rows) for rows in possible])
    rows = np.concatenate(possible)

    # `rows` run on through all the sizes, so each size takes its own and moves the rest down.
    for suited in sizes:
        (made,) = ((best > NO_HAND) & (rows >= 0) & (rows < len(suited.masks))).nonzero()
        yield _Flushes(suited, suits[made], rows[made], best[made], winners[made])
        rows = rows - len(suited.masks)


def _wild_boards(hands: int, naturals: Cards, wilds: Cards) -> Deals:
    """Every board that has a wild. Wilds are alike, so one board stands for each choice of them."""
    boards = []
    weights = []
    for count in range(1, len(wilds) + 1):
        rest = subsets(naturals, BOARD - count)
        boards.append(np.vstack([np.full((count, rest.shape[1]), wilds[0], np.uint8), rest]))
        weights.append(np.full(rest.shape[1], float(comb(len(wilds), count))))
    shared = np.hstack(boards)
    return Deals([shared[:0]] * hands, shared, np.concatenate(weights))


@cache
def _board_ranks() -> _RankCombinations:
    return _RankCombinations(BOARD)


@cache
def _suited_boards() -> list[_SuitedBoards]:
    return [_SuitedBoards(size) for size in _FLUSH_SIZES]
