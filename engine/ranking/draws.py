"""What an unfinished hand could become with the cards still to come.

A draw is four cards that one more would make into a straight or a flush. It counts only if that
beats what the player has, if such a card can still come, and if the board alone would not do as
well. Straights are looked up by the key of four cards, as `engine.ranking.tables` counts them.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engine.cards import ACE, SUITS, Card, Cards, card_of, rank_of, suit_of
from engine.ranking.judge import Judge, judge_for
from engine.ranking.rules import LOW_ACE, NO_HAND, Category, Ranking, unpack
from engine.ranking.tables import RANK_KEYS, WILD_KEY, strength_table

HAND_SIZE = 5


class HandSoFar(NamedTuple):
    """One player's cards with one board, under one ranking."""

    ranking: Ranking
    wilds: Cards
    hole_cards_used: int | None
    held: Cards
    board: Cards
    to_come: int = 0
    """How many more cards the player may get, the board's included."""
    seen: frozenset[Card] = frozenset()
    """Every card that the player can see, and which therefore cannot come."""

    @property
    def judge(self) -> Judge:
        return judge_for(self.ranking, self.wilds, self.hole_cards_used)

    @property
    def strength(self) -> int:
        return self.judge.strength(self.held, self.board)

    @property
    def board_strength(self) -> int:
        """What the board gives every player, whatever they hold."""
        playable = HAND_SIZE - (self.hole_cards_used or 0)
        judge = judge_for(self.ranking, self.wilds)
        return max(map(judge.strength, combinations(self.board, min(playable, len(self.board)))))

    def can_come(self, cards: Iterable[Card]) -> bool:
        """Whether any of these cards that is not wild is still unseen."""
        return any(card not in self.seen and card not in self.wilds for card in cards)

    def rank_can_come(self, rank: int) -> bool:
        return self.can_come(card_of(rank, suit) for suit in SUITS)


class Draws(NamedTuple):
    """The single cards that would complete a hand. Any wild card would too."""

    suits: tuple[int, ...] = ()
    """Those that make a flush."""
    ranks: tuple[int, ...] = ()
    """Those that make a straight, from the lowest up."""

    @property
    def size(self) -> tuple[int, int]:
        """Orders draws, with any flush draw above every straight draw."""
        return len(self.suits), len(self.ranks)


class LowDraw(NamedTuple):
    """A qualifying low that is within reach."""

    ranks: tuple[int, ...]
    """Those that would make it at once, from the lowest up. None do if it takes several cards."""


def high_draws(hand: HandSoFar, made: Category) -> Draws:
    """The flushes and straights that are one card away, and better than the hand `made`."""
    if not hand.to_come:
        return Draws()
    better = _better_than(made, hand.ranking)
    suits = _flush_suits(hand) if Category.FLUSH in better else ()
    ranks = _straight_ranks(hand) if Category.STRAIGHT in better else ()
    return Draws(suits, ranks)


def low_draw(hand: HandSoFar) -> LowDraw | None:
    """The way to a qualifying low for a hand that has none, or None if it is out of reach."""
    lows = low_ranks(hand.ranking, hand.ranking.ranks)
    own = [rank for rank in lows if rank in map(rank_of, hand.held)]
    shared = set(map(rank_of, hand.board)).intersection(lows)
    starts = [shared.union(used) for used in combinations(own, hand.hole_cards_used or len(own))]
    live = [rank for rank in lows if hand.rank_can_come(rank)]
    starts = [start for start in starts if len(start.union(live)) >= HAND_SIZE]
    lacking = HAND_SIZE - max(map(len, starts), default=0)
    if not starts or lacking > hand.to_come:
        return None
    fours = [start for start in starts if len(start) == HAND_SIZE - 1]
    return LowDraw(tuple(rank for rank in live if any(rank not in four for four in fours)))


def low_ranks(ranking: Ranking, ranks: Iterable[int], highest: int = ACE) -> list[int]:
    """The different ranks that are low enough for the ranking and for `highest`, lowest first."""
    limit = ranking.qualifier or highest
    by_height = {LOW_ACE if ranking.ace_low and rank == ACE else rank: rank for rank in ranks}
    return [by_height[height] for height in sorted(by_height) if height <= limit]


def best_low_from(hand: HandSoFar, kept: list[int]) -> int:
    """The top rank of the best low that these three or four different ranks can grow into."""
    lacking = HAND_SIZE - len(kept)
    ranks = low_ranks(hand.ranking, hand.ranking.ranks)
    missing = [rank for rank in ranks if rank not in kept and hand.rank_can_come(rank)]
    # The lowest are best, but up to two of them may make a straight.
    additions = combinations(missing[: lacking + 2], lacking)
    table = strength_table(hand.ranking, suited=False)
    best = max(table[_key_of_ranks([*kept, *added])] for added in additions)
    return unpack(hand.ranking, best)[1][0]


def barred_hand(hand: HandSoFar, made: Category) -> Category | None:
    """A flush or straight that is there to see, but takes the wrong number of hole cards."""
    if hand.hole_cards_used is None:
        return None
    better = _better_than(made, hand.ranking)
    naturals = [card for card in hand.held + hand.board if card not in hand.wilds]
    suits = list(map(suit_of, naturals))
    if Category.FLUSH in better and max(map(suits.count, SUITS)) >= HAND_SIZE:
        return Category.FLUSH
    ranks = set(map(rank_of, naturals))
    if Category.STRAIGHT in better and any(map(ranks.issuperset, _straights(hand.ranking))):
        return Category.STRAIGHT
    return None


def _better_than(made: Category, ranking: Ranking) -> list[Category]:
    order = ranking.categories
    return order[order.index(made) + 1 :]


def _flush_suits(hand: HandSoFar) -> tuple[int, ...]:
    suits = []
    for suit in SUITS:
        own = sum(card in hand.wilds or suit_of(card) == suit for card in hand.held)
        shared = sum(card in hand.wilds or suit_of(card) == suit for card in hand.board)
        used = hand.hole_cards_used or own
        is_draw = 0 < used <= own and used + shared == HAND_SIZE - 1
        if is_draw and hand.can_come(card_of(rank, suit) for rank in hand.ranking.ranks):
            suits.append(suit)
    return tuple(suits)


def _straight_ranks(hand: HandSoFar) -> tuple[int, ...]:
    own = _keys(hand.held, hand.wilds)
    shared = _keys(hand.board, hand.wilds)
    if used := hand.hole_cards_used:
        from_board = _sums(shared, HAND_SIZE - 1 - used)
        fours = {one + other for one in _sums(own, used) for other in from_board}
        everyones = {}
    else:
        fours = _sums(own + shared, HAND_SIZE - 1)
        everyones = _best_straights(hand.ranking, _sums(shared, HAND_SIZE - 1))
    return tuple(
        rank
        for rank, strength in sorted(_best_straights(hand.ranking, fours).items())
        if strength > everyones.get(rank, NO_HAND) and hand.rank_can_come(rank)
    )


def _best_straights(ranking: Ranking, fours: set[int]) -> dict[int, int]:
    """For each rank that makes a straight with any of these four cards, the best one's strength."""
    completions = _completions(ranking)
    return dict(sorted(pair for four in fours for pair in completions.get(four, ())))


@cache
def _completions(ranking: Ranking) -> dict[int, list[tuple[int, int]]]:
    """By the key of four cards, each rank that makes them a straight, with its strength."""
    table = strength_table(ranking, suited=False)
    completions: dict[int, list[tuple[int, int]]] = {}
    for straight in _straights(ranking):
        strength = table[_key_of_ranks(straight)]
        for size in range(1, HAND_SIZE):
            for naturals in combinations(straight, size):
                four = _key_of_ranks(naturals) + WILD_KEY * (HAND_SIZE - 1 - size)
                found = completions.setdefault(four, [])
                found += [(rank, strength) for rank in straight if rank not in naturals]
    return completions


@cache
def _straights(ranking: Ranking) -> list[tuple[int, ...]]:
    """The ranks of every straight."""
    ranks = (ACE, *ranking.ranks) if ranking.wheel else ranking.ranks
    return [ranks[start : start + HAND_SIZE] for start in range(len(ranks) - HAND_SIZE + 1)]


def _keys(cards: Cards, wilds: Cards) -> list[int]:
    return [WILD_KEY if card in wilds else RANK_KEYS[rank_of(card)] for card in cards]


def _key_of_ranks(ranks: Iterable[int]) -> int:
    return sum(RANK_KEYS[rank] for rank in ranks)


def _sums(keys: list[int], count: int) -> set[int]:
    """The key of every way to pick so many of these cards."""
    return set(map(sum, combinations(keys, count)))
