"""The strength of one hand over many deals at once, from the ranking's own tables.

A deal's cards are kept as five multisets of ranks, called lanes. Each suit has one, which holds the
ranks of that suit and the wilds, and so finds its flushes. The last holds every card, and finds the
hands in which suits do not matter. A hand's strength is the best that any lane makes.
"""

from collections.abc import Callable
from functools import cache, reduce
from itertools import combinations

import numpy as np

from engine.cards import JOKERS, RANKS, SUITS, Cards, rank_of, suit_of
from engine.odds.arrays import Integers
from engine.odds.multisets import LARGEST, NOTHING, WILD, multisets
from engine.odds.query import Query, ways_to_keep
from engine.ranking import NO_HAND, Ranking
from engine.ranking.tables import strength_table

ANY_SUIT = len(SUITS)
LANES = range(ANY_SUIT + 1)
HAND = 5


Scorer = Callable[[int, Integers], Integers]
"""From a lane and the other cards in it, as multisets, to a hand's strength with each."""


def scorers(query: Query) -> list[list[Scorer]]:
    """A scorer for the known cards of each hand: by ranking, then by hand."""
    variant = query.rules.variant
    wilds = query.rules.wilds
    used = variant.hole_cards_used
    if used is not None:
        return [
            [_using_exactly(used, ranking, wilds, held) for held in query.known]
            for ranking in variant.rankings
        ]
    kept = [ways_to_keep(variant, held) for held in query.known]
    return [[_using_any(ranking, wilds, ways) for ways in kept] for ranking in variant.rankings]


def lanes_that_count(ranking: Ranking) -> range:
    """The lanes to score. Where aces are low flushes do not count, so the suits' are left out."""
    return LANES[ANY_SUIT:] if ranking.ace_low else LANES


def add_cards(numbers: Integers, cards: Integers, wilds: Cards) -> Integers:
    """The multisets after adding some cards to each deal.

    `numbers` has a row for each lane and `cards` one for each card, with a column a deal.
    """
    plus = multisets().plus
    offsets = np.array(card_symbols(wilds)) * plus.shape[1]
    for row in cards:
        numbers = plus.take(offsets.take(row, axis=1) + numbers)
    return numbers


def _using_any(ranking: Ranking, wilds: Cards, holdings: list[Cards]) -> Scorer:
    """A scorer for a hand in which any five cards may play, which takes the best of `holdings`."""
    plus = multisets().plus
    symbols = card_symbols(wilds)
    tables = _tables(ranking)

    def score(lane: int, others: Integers) -> Integers:
        strengths = []
        for held in holdings:
            numbers = others
            for card in held:
                symbol = symbols[lane][card]
                if symbol != NOTHING:
                    numbers = plus[symbol].take(numbers)
            strengths.append(tables[lane].take(numbers))
        return reduce(np.maximum, strengths)

    return score


def _using_exactly(used: int, ranking: Ranking, wilds: Cards, held: Cards) -> Scorer:
    """A scorer for a hand of which exactly `used` cards must play, as in Omaha.

    It scores each part of a board that could play, and gives a whole board the best of its parts.
    """
    sets = multisets()
    score = _using_any(ranking, wilds, list(combinations(held, used)))
    part = HAND - used
    tables = {
        lane: sets.spread(score(lane, sets.numbers(part)), part, HAND)
        for lane in lanes_that_count(ranking)
    }
    return lambda lane, others: tables[lane][others]


@cache
def card_symbols(wilds: Cards) -> list[list[int]]:
    """The symbol that a card adds to a lane: by lane, then by card."""

    def symbol(lane: int, card: int) -> int:
        if card in wilds:
            return WILD
        if lane in (ANY_SUIT, suit_of(card)):
            return rank_of(card) - RANKS[0]
        return NOTHING

    return [[symbol(lane, card) for card in range(JOKERS[-1] + 1)] for lane in LANES]


@cache
def _tables(ranking: Ranking) -> dict[int, Integers]:
    """For each lane, the strength of every multiset."""
    return {lane: _table(ranking, lane != ANY_SUIT) for lane in lanes_that_count(ranking)}


def five_card_strengths(ranking: Ranking, *, suited: bool) -> Integers:
    """The strength of each multiset of five, taken as all of one suit if `suited`."""
    sets = multisets()
    strength = strength_table(ranking, suited=suited)
    keys = sets.keys[HAND]
    possible = sets.unpaired(HAND) if suited else slice(None)
    fives = np.full(len(keys), NO_HAND)
    fives[possible] = [strength[key] for key in keys[possible].tolist()]
    return fives


@cache
def _table(ranking: Ranking, suited: bool) -> Integers:
    return multisets().spread(five_card_strengths(ranking, suited=suited), HAND, LARGEST)
