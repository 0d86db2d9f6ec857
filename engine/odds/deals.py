"""The ways that the unknown cards can fall: all of them, or a sample. And who wins each."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.cards import Cards
from engine.odds.arrays import Floats, Integers
from engine.odds.multisets import choose
from engine.odds.outcomes import outcomes_of
from engine.odds.query import Query, Range
from engine.odds.scoring import LANES, add_cards, lanes_that_count, scorers

_BATCH = 8_192
"""Deals that are scored at a time, so that the arrays stay in the processor's cache."""
_CANDIDATES = 32
"""How many of a range's combos a sampled deal chooses among."""


class Deals(NamedTuple):
    """Many deals at once, each with a weight for how likely it is.

    Arrays have a column for each deal, and a row for each card that the query leaves open.
    """

    own: Sequence[Integers]
    """By hand."""
    shared: Integers
    weights: Floats


def judge_deals(query: Query, deals: Deals) -> Integers:
    """Who wins each deal, as an outcome."""
    wilds = query.rules.wilds
    rankings = query.rules.variant.rankings
    by_ranking = list(zip(map(lanes_that_count, rankings), scorers(query), strict=True))
    empty = np.zeros((len(LANES), 1), np.intp)
    board = add_cards(empty, np.array(query.board, np.intp)[:, None], wilds)
    outcomes = []
    for start in range(0, len(deals.weights), _BATCH):
        batch = slice(start, start + _BATCH)
        boards = np.broadcast_to(board, (len(LANES), len(deals.weights[batch])))
        boards = add_cards(boards, deals.shared[:, batch], wilds)
        others = [add_cards(boards, own[:, batch], wilds) for own in deals.own]
        strengths = []
        for lanes, hands in by_ranking:
            by_hand = []
            for score, numbers in zip(hands, others, strict=True):
                by_lane = [score(lane, numbers[lane]) for lane in lanes]
                by_hand.append(np.max(by_lane, axis=0))
            strengths.append(by_hand)
        outcomes.append(outcomes_of(strengths))
    return np.concatenate(outcomes)


def subsets(cards: Cards, size: int) -> Integers:
    """Every choice of `size` of the cards, a column each."""
    return np.array(cards, np.uint8)[choose(len(cards), size)]


def every_deal(query: Query, most: int, *, board: bool = True) -> Deals | None:
    """List every way to deal the unknown cards, or with `board` false only the hands'.

    None where that would mean looking at more than `most`.
    """
    unseen = query.unseen
    shared = query.shared_to_come if board else 0
    sizes = [query.own_to_come] * len(query.hands) + [shared]
    used = np.zeros(1, np.int64)  # By deal, a bit for each card that it has given out.
    weights = np.ones(1)
    dealt: list[Integers] = []
    for hand, size in zip((*query.hands, query.board), sizes, strict=True):
        if isinstance(hand, Range):
            count = len(hand.combos)
        elif size:
            count = comb(len(unseen), size)
        else:
            dealt.append(np.zeros((0, len(used)), np.uint8))
            continue
        if max(len(used), 1) * count > most:
            return None
        choices = _combos(hand) if isinstance(hand, Range) else subsets(unseen, size)
        masks = _masks(choices)
        # Each deal so far goes on with each choice that shares no card with it.
        earlier, chosen = ((used[:, None] & masks) == 0).nonzero()
        dealt = [cards.take(earlier, axis=1) for cards in dealt] + [choices.take(chosen, axis=1)]
        used = used[earlier] | masks[chosen]
        weights = weights[earlier]
        if isinstance(hand, Range):
            weights *= np.take(hand.weights, chosen)
    return Deals(dealt[:-1], dealt[-1], weights)


def sample_deals(query: Query, count: int, seed: int) -> Deals:
    """Up to `count` random deals, weighted so that each counts as much as it is likely."""
    rng = np.random.default_rng(seed)
    used = np.zeros(count, np.int64)
    weights = np.ones(count)
    from_range = {}
    # The narrowest go first, before the others have taken their cards.
    for place, hand in sorted(query.ranges.items(), key=lambda item: len(item[1].combos)):
        from_range[place], range_weights = _sample_range(hand, used, rng)
        used |= _masks(from_range[place])
        weights *= range_weights
    legal = weights > 0

    unseen = query.unseen
    each = query.own_to_come
    hands = len(query.hands)
    decks = rng.permuted(np.tile(np.array(unseen, np.uint8), (legal.sum(), 1)), axis=1)
    if from_range:  # The cards that the ranges took come out of each deck.
        is_free = ((used[legal, None] >> decks) & 1) == 0
        left = decks[is_free]
        decks = left.reshape(len(decks), len(unseen) - 2 * len(from_range))
    cards = decks[:, : hands * each + query.shared_to_come].T
    own = []
    for place in range(hands):
        if place in from_range:
            own.append(from_range[place][:, legal])
        else:
            own.append(cards[place * each : (place + 1) * each])
    return Deals(own, cards[hands * each :], weights[legal])


def _sample_range(hand: Range, used: Integers, rng: np.random.Generator) -> tuple[Integers, Floats]:
    """For each deal, one of a few random combos that fits, and the deal's weight.

    That is the combo's own weight, times how many of the few fitted. Throwing away every deal with
    a clash would be as fair, but for nine tight ranges it keeps about one in a million.
    """
    size = len(hand.combos)
    order = rng.permutation(size)
    combos = _combos(hand)[:, order]
    masks = _masks(combos)
    # A deal's candidates are neighbours in the shuffled range, from a random start.
    windows = sliding_window_view(np.tile(masks, 2), min(size, _CANDIDATES))
    starts = rng.integers(size, size=len(used))
    fitting = np.zeros(len(used), np.uint8)
    running = []
    for candidates in windows.T:
        fitting = fitting + ((candidates.take(starts) & used) == 0)
        running.append(fitting)
    # Choose evenly among those that fit, and count how far along the candidates it lies.
    wanted = (rng.random(len(used)) * fitting).astype(np.uint8)
    skipped = (np.array(running) <= wanted).sum(0, dtype=np.uint8)
    chosen = (starts + skipped) % size
    return combos.take(chosen, axis=1), fitting * np.take(hand.weights, order[chosen])


def _combos(hand: Range) -> Integers:
    return np.array(hand.combos, np.uint8).T


def _masks(cards: Integers) -> Integers:
    """For each column, a bit for each of its cards."""
    masks: Integers = (np.int64(1) << cards).sum(0)
    return masks
