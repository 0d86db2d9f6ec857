"""Odds against random hands, in games whose hands are too many to list as a range.

The arrays in `scoring` are built for cards that are known, so these deals are judged one by one.
"""

from itertools import islice

import numpy as np

from engine.cards import Cards
from engine.odds.arrays import Integers
from engine.odds.outcomes import outcomes_of
from engine.odds.query import Query, hand_sizes, ways_to_keep


def sample_outcomes(query: Query, count: int, seed: int) -> Integers:
    """The outcome of each of `count` deals."""
    unseen = np.tile(np.array(query.unseen, np.uint8), (count, 1))
    decks = np.random.default_rng(seed).permuted(unseen, axis=1)
    size = _full_size(query)
    own = query.own_to_come
    to_deal = [(held, own if held else size) for held in query.known]
    shared = query.shared_to_come
    strengths = []
    for shuffled in decks:
        deck = iter(shuffled.tolist())
        board = (*query.board, *islice(deck, shared))
        hands = [(*held, *islice(deck, due)) for held, due in to_deal]
        strengths.append([_strengths(query, hand, board) for hand in hands])
    by_ranking_then_hand = np.array(strengths).T
    return outcomes_of(list(by_ranking_then_hand))


def _full_size(query: Query) -> int:
    """How many cards a random hand is dealt: as many as the others end with."""
    longest = max(query.known, key=len)
    if longest:
        return len(longest) + query.own_to_come
    return hand_sizes(query.rules.variant)[-1] - query.shares_last_card


def _strengths(query: Query, hand: Cards, board: Cards) -> list[int]:
    ways = ways_to_keep(query.rules.variant, hand)
    return [max([judge.strength(way, board) for way in ways]) for judge in query.rules.judges]
