"""Answering a query: exactly where that is quick, and from a sample otherwise."""

from collections import defaultdict
from collections.abc import Sequence
from math import comb

import numpy as np
from msgspec.structs import replace

from engine.cards import SUITS, Cards, rank_of, suit_of
from engine.odds.arrays import Floats, Integers
from engine.odds.census import BOARD, count_boards
from engine.odds.deals import every_deal, judge_deals, sample_deals
from engine.odds.errors import RangesCollide
from engine.odds.outcomes import Tally, effective_size, margin_of, outcomes_of
from engine.odds.query import RANDOM, Query, ways_to_keep
from engine.odds.random_hands import sample_outcomes
from engine.odds.results import Odds
from engine.value import Value

_MOST_MATCHUPS = 10_000
_WILD_CENSUS_COST = 30
"""With wilds, a census takes as long as this many without."""
_SMALLEST_SAMPLE = 100
"""A sample that is worth fewer deals than this comes of ranges that hardly ever fit together."""


class Effort(Value):
    """Limits on work. They are counts, so that an answer never depends on the machine's speed."""

    listed_hands: int = 2_400_000
    """Hands scored, over all the deals, where every deal is listed."""
    census_hands: int = 1_000
    """Hands scored, over all the matchups of ranges, where each has its boards counted."""
    samples: int = 100_000
    single_hands: int = 40_000
    """Hands scored, over all the deals, where each is judged by itself."""


FULL_EFFORT = Effort()


def equity(query: Query, seed: int = 0, effort: Effort = FULL_EFFORT) -> Odds:
    """Each hand's chances. `seed` picks the sample, if one is needed.

    Raises `RangesCollide` for ranges that cannot be dealt together.
    """
    if RANDOM in query.hands:
        return _against_random_hands(query, effort, seed)
    if query.is_showdown:
        return _showdown(query)
    count_exactly = _by_census if query.shared_to_come == BOARD else _by_listing
    exact = count_exactly(query, effort)
    if exact is not None:
        return exact
    return _by_sampling(query, effort, seed)


def outcome_as_it_stands(query: Query) -> Integers:
    """Who would win if no more cards came, as an array of one outcome."""
    hands = [_kept(query, held) for held in query.known]
    strengths = []
    for judge in query.rules.judges:
        strengths.append([np.array([judge.strength(hand, query.board)]) for hand in hands])
    return outcomes_of(strengths)


def _kept(query: Query, held: Cards) -> Cards:
    """The cards that a hand would do best to keep, if it has yet to discard."""
    strength = query.rules.judges[0].strength
    return max(ways_to_keep(query.rules.variant, held), key=lambda way: strength(way, query.board))


def _showdown(query: Query) -> Odds:
    tally = Tally(query)
    tally.add(outcome_as_it_stands(query), np.ones(1))
    made = []
    for held in query.known:
        kept = _kept(query, held)
        made.append(tuple(judge.best_hand(kept, query.board) for judge in query.rules.judges))
    return Odds(tally.chances(), deals=1, made=tuple(made))


def _by_listing(query: Query, effort: Effort) -> Odds | None:
    """The exact odds from every deal, or None if there are too many."""
    deals = every_deal(query, effort.listed_hands // len(query.hands))
    if deals is None:
        return None
    if not len(deals.weights):
        raise RangesCollide
    tally = Tally(query)
    tally.add(judge_deals(query, deals), deals.weights)
    return Odds(tally.chances(), len(deals.weights))


def _by_census(query: Query, effort: Effort) -> Odds | None:
    """The exact odds with no board yet, or None if the ranges make too many matchups."""
    matchups = _matchups(query) if query.ranges else {query: [1.0]}
    if matchups is None:
        return None
    hands_scored = len(matchups) * len(query.hands)
    if query.rules.wilds:
        hands_scored *= _WILD_CENSUS_COST
    if query.ranges and hands_scored > effort.census_hands:  # Known hands are always counted.
        return None
    if not matchups:
        raise RangesCollide
    tally = Tally(query)
    deals = 0
    for matchup, weights in matchups.items():
        count_boards(matchup, tally, sum(weights))
        deals += len(weights) * comb(len(matchup.unseen), BOARD)
    return Odds(tally.chances(), deals)


def _matchups(query: Query) -> dict[Query, list[float]] | None:
    """The weight of each way to give the ranges their hands.

    Ways that differ only in naming the suits are listed under one matchup.
    """
    deals = every_deal(query, _MOST_MATCHUPS, board=False)
    if deals is None:
        return None
    first: dict[object, Query] = {}
    matchups: dict[Query, list[float]] = defaultdict(list)
    known = query.known
    wilds = query.rules.wilds
    by_hand = [own.T.tolist() for own in deals.own]
    for weight, *dealt in zip(deals.weights.tolist(), *by_hand, strict=True):
        hands = tuple([(*held, *cards) for held, cards in zip(known, dealt, strict=True)])
        pattern = _suit_pattern([*hands, query.dead], wilds)
        matchup = first.setdefault(pattern, replace(query, hands=hands))
        matchups[matchup].append(weight)
    return matchups


def _suit_pattern(groups: Sequence[Cards], wilds: Cards) -> object:
    """A key that is equal for groups of cards that differ only in naming the suits."""
    suits: list[set[tuple[int, int]]] = [set() for _ in SUITS]
    for place, cards in enumerate(groups):
        for card in cards:
            if card not in wilds:
                suits[suit_of(card)].add((place, rank_of(card)))
    return tuple(sorted([tuple(sorted(suit)) for suit in suits]))


def _by_sampling(query: Query, effort: Effort, seed: int) -> Odds:
    deals = sample_deals(query, effort.samples, seed)
    if effective_size(deals.weights) < _SMALLEST_SAMPLE:
        raise RangesCollide
    return _sampled_odds(query, judge_deals(query, deals), deals.weights)


def _against_random_hands(query: Query, effort: Effort, seed: int) -> Odds:
    outcomes = sample_outcomes(query, effort.single_hands // len(query.hands), seed)
    return _sampled_odds(query, outcomes, np.ones(len(outcomes)))


def _sampled_odds(query: Query, outcomes: Integers, weights: Floats) -> Odds:
    tally = Tally(query)
    tally.add(outcomes, weights)
    return Odds(tally.chances(), len(outcomes), margin_of(outcomes, weights, query))
