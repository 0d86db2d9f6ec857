"""The strength of every holding in every future, at once."""

from functools import cache
from itertools import combinations

import numpy as np

from engine.cards import Cards
from engine.odds.arrays import Flags, Integers
from engine.odds.multisets import LARGEST, NOTHING, multisets
from engine.odds.scoring import ANY_SUIT, HAND, card_symbols, five_card_strengths, lanes_that_count
from engine.ranking import Ranking
from engine.variants import Variant


def strengths(
    variant: Variant, wilds: Cards, futures: Integers, holdings: Integers
) -> list[Integers]:
    """The strengths, by share of the pot, future and holding.

    They are renumbered, so they compare only with each other.
    """
    used = variant.hole_cards_used
    if used:
        held = _choices(holdings, used)
        shared = _choices(futures, HAND - used)
    else:
        held = _choices(holdings, min(holdings.shape[1], LARGEST - futures.shape[1]))
        shared = _choices(futures, futures.shape[1])
    return [_best(ranking, wilds, shared, held) for ranking in variant.rankings]


def apart(futures: Integers, holdings: Integers) -> Flags:
    """By future and holding, whether they have no card in common."""
    flags: Flags = (_masks(futures)[:, None] & _masks(holdings)) == 0
    return flags


def _masks(cards: Integers) -> Integers:
    """A bit for each card along the last axis."""
    bits: Integers = (np.int64(1) << cards).sum(axis=-1)
    return bits


def _choices(cards: Integers, size: int) -> Integers:
    """Every way to choose `size` cards from each row: by card, way of choosing and row."""
    ways = np.array(list(combinations(range(cards.shape[1]), size)), np.intp)
    return cards.T[ways.T]


def _best(ranking: Ranking, wilds: Cards, shared: Integers, held: Integers) -> Integers:
    """The best that each holding makes in each future, over all the ways of choosing cards.

    It looks at each suit alone for its flushes, and at the ranks alone for the rest.
    """
    plus = multisets().plus
    any_suit, one_suit = _tables(ranking)
    best = np.zeros((shared.shape[2], held.shape[2]), np.uint16)
    for lane in lanes_that_count(ranking):
        symbols = np.array(card_symbols(wilds)[lane])
        shared_symbols = symbols[shared]
        held_symbols = symbols[held]
        # Only the futures with enough cards in this lane can make a hand in it.
        in_lane = (shared_symbols != NOTHING).sum(axis=0).max(axis=0)
        rows = (in_lane + len(held_symbols) >= HAND).nonzero()[0]
        if not len(rows):
            continue
        # Most holdings are alike when seen this way, so each kind is scored once.
        _, first, kinds = np.unique(_numbers(held_symbols), return_index=True, return_inverse=True)
        numbers = _numbers(shared_symbols[:, :, rows])[:, :, None]
        for column in held_symbols.reshape(len(held_symbols), -1)[:, first]:
            numbers = plus.take(column * plus.shape[1] + numbers)
        table = any_suit if lane == ANY_SUIT else one_suit
        by_kind = table.take(numbers).max(axis=0)
        made = by_kind.take(kinds.reshape(held.shape[1:]), axis=1).max(axis=1)
        best[rows] = np.maximum(best[rows], made)
    return best


def _numbers(symbols: Integers) -> Integers:
    """The number of the multiset that the symbols along the first axis make."""
    numbers: Integers = np.zeros(symbols.shape[1:], np.intp)
    for layer in symbols:
        numbers = multisets().plus[layer, numbers]
    return numbers


@cache
def _tables(ranking: Ranking) -> tuple[Integers, Integers]:
    """Unsuited and suited strengths by multiset, renumbered into 16 bits so that they sort fast."""
    sets = multisets()
    kinds = (False, not ranking.ace_low)  # Where flushes do not count, the second is never read.
    fives = np.array([five_card_strengths(ranking, suited=suited) for suited in kinds])
    places = np.unique(fives).searchsorted(fives)
    any_suit, one_suit = (sets.spread(row, HAND, LARGEST).astype(np.uint16) for row in places)
    return any_suit, one_suit
