"""Every kind of hand, or part of one, that a draw game has, and what one more card makes of it.

A kind is the ranks, and whether they are all of one suit. In badugi it is the ranks of the cards
that play. There are some thousands in place of millions of hands, so all can be valued at once.
"""

from functools import cache
from typing import NamedTuple, Protocol

import numpy as np

from engine.cards import ACE, SUITS, Card, Cards, card_of, rank_of, suit_of
from engine.odds.arrays import Floats, Integers
from engine.ranking import NO_HAND
from engine.ranking.rules import LOW_ACE
from engine.ranking.tables import RANK_KEYS, WILD_KEY, strength_table
from engine.variants import Rules

_WILD = 0
_LAST_TWO_CARDS = 8
"""These bits of a high hand would seem to part equal trips, which only wilds make possible."""
_KEYS = RANK_KEYS | {_WILD: WILD_KEY}

Kind = tuple[tuple[int, ...], bool]
"""The ranks from the lowest, and whether a flush is still possible."""


class _Family(Protocol):
    """What a ranking makes of some cards."""

    def kind_of(self, cards: Cards) -> Kind | None:
        """None for cards that there is no reason to keep together."""

    def with_one_more(self, kind: Kind) -> list[tuple[Kind, int]]:
        """What the kind may become, each with the number of cards that do it."""

    def of_ranks(self, ranks: tuple[int, ...], suited: bool) -> Kind:
        """The kind of some of a hand's ranks, where the whole hand is `suited` or not."""

    def strength(self, kind: Kind) -> int:
        """What a hand of this kind is worth at a showdown."""


class _FiveCards:
    """Games of five-card hands, high or low."""

    def __init__(self, rules: Rules) -> None:
        self._wilds = rules.wilds
        self._ranking = rules.variant.rankings[0]
        self._ranks = sorted({rank_of(card) for card in rules.deck if card not in self._wilds})

    def kind_of(self, cards: Cards) -> Kind:
        naturals = [card for card in cards if card not in self._wilds]
        ranks = [_WILD] * (len(cards) - len(naturals)) + sorted(map(rank_of, naturals))
        return tuple(ranks), len(set(map(suit_of, naturals))) <= 1

    def with_one_more(self, kind: Kind) -> list[tuple[Kind, int]]:
        ranks, suited = kind
        wilds = ranks.count(_WILD)
        outcomes = [(((_WILD, *ranks), suited), len(self._wilds) - wilds)]
        for rank in self._ranks:
            left = len(SUITS) - ranks.count(rank)
            in_suit = left if wilds == len(ranks) else int(suited and rank not in ranks)
            more = tuple(sorted((*ranks, rank)))
            outcomes += [((more, True), in_suit), ((more, False), left - in_suit)]
        return outcomes

    def of_ranks(self, ranks: tuple[int, ...], suited: bool) -> Kind:
        return ranks, suited or len(ranks) - ranks.count(_WILD) <= 1

    def strength(self, kind: Kind) -> int:
        ranks, suited = kind
        if len(ranks) < 5:
            return NO_HAND
        key = sum(_KEYS[rank] for rank in ranks)
        strength = strength_table(self._ranking, suited=suited)[key]
        if _WILD in ranks:  # Wilds may do better than to fill a flush.
            return max(strength, strength_table(self._ranking, suited=False)[key])
        return strength


class _Badugi:
    """Badugi, where a card that repeats a rank or a suit does not play."""

    def __init__(self, rules: Rules) -> None:
        self._judge = rules.judges[0]

    def kind_of(self, cards: Cards) -> Kind | None:
        ranks = {_height(card) for card in cards}
        if len(ranks) == len(set(map(suit_of, cards))) == len(cards):
            return tuple(sorted(ranks)), False
        return None

    def with_one_more(self, kind: Kind) -> list[tuple[Kind, int]]:
        ranks, _ = kind
        outcomes = [(kind, (len(SUITS) - 1) * len(ranks))]
        for new in sorted(set(range(LOW_ACE, ACE)).difference(ranks)):
            outcomes.append(((tuple(sorted((*ranks, new))), False), len(SUITS) - len(ranks)))
            for held in ranks:  # Of two cards in a suit, the lower plays.
                swapped = sorted(min(new, held) if rank == held else rank for rank in ranks)
                outcomes.append(((tuple(swapped), False), 1))
        return outcomes

    def of_ranks(self, ranks: tuple[int, ...], suited: bool) -> Kind:
        return ranks, False

    def strength(self, kind: Kind) -> int:
        ranks = [ACE if rank == LOW_ACE else rank for rank in kind[0]]
        return self._judge.strength(tuple(map(card_of, ranks, SUITS)))


def _height(card: Card) -> int:
    return LOW_ACE if rank_of(card) == ACE else rank_of(card)


class Kinds(NamedTuple):
    """A game's kinds, numbered from those of no cards up to those of a whole hand."""

    family: _Family
    numbers: dict[Kind, int]
    sizes: Integers
    ends: list[int]
    """For each size, how many kinds have no more cards than that."""
    unseen: Integers
    """For each kind that is not a whole hand, the number of other cards in the deck."""
    plus_one: Integers
    """For those kinds, the kind that each such card makes. The rest of a row is -1."""
    less_one: list[Integers]
    """By size, kind and choice: the kind itself, then what it is without each of its cards."""
    strengths: Integers
    """Every strength that a kind has, from the least."""
    levels: Integers
    """For each kind, where its strength is in `strengths`."""
    kicker_bits: int
    """The low bits of a strength that a draw is not chosen by."""

    @property
    def hand_size(self) -> int:
        return len(self.ends) - 1

    def number_of(self, cards: Cards) -> int | None:
        """The number of these cards' kind, unless there is no reason to keep them together."""
        kind = self.family.kind_of(cards)
        return None if kind is None else self.numbers[kind]

    def shares_beaten(self, finals: Integers, weights: Floats) -> Floats:
        """For each kind, the share of some weighted strengths that it beats. A tie counts half."""
        rounded = self.strengths >> self.kicker_bits
        tied = np.bincount(rounded.searchsorted(finals >> self.kicker_bits), weights, len(rounded))
        beaten = (tied.cumsum() - tied / 2) / weights.sum()
        shares: Floats = beaten[rounded.searchsorted(rounded)][self.levels]
        return shares

    def drawn_to(self, kept: Integers, rng: np.random.Generator) -> Integers:
        """The hands that these kinds make, with random cards."""
        hands = kept.copy()
        for size in range(self.hand_size):
            drawing = np.flatnonzero(self.sizes[kept] <= size)
            before = hands[drawing]
            hands[drawing] = self.plus_one[before, rng.integers(self.unseen[before])]
        return hands


@cache
def kinds_of(rules: Rules) -> Kinds:
    """List a game's kinds, by adding cards to those found so far."""
    family = _Badugi(rules) if rules.variant.rankings[0].badugi else _FiveCards(rules)
    numbers = {family.of_ranks((), True): 0}
    ends = [1]
    plus_one: list[list[int]] = []
    for _ in range(rules.variant.streets[0].down):
        for kind in [*numbers][len(plus_one) :]:
            row: list[int] = []
            for outcome, ways in family.with_one_more(kind):
                if ways:
                    row += [numbers.setdefault(outcome, len(numbers))] * ways
            plus_one.append(row + [-1] * (len(rules.deck) - len(row)))
        ends.append(len(numbers))

    less_one: list[list[list[int]]] = [[] for _ in ends]
    for (ranks, suited), number in numbers.items():
        fewer = [ranks[:place] + ranks[place + 1 :] for place in range(len(ranks))]
        smaller = [numbers[family.of_ranks(rest, suited)] for rest in fewer]
        less_one[len(ranks)].append([number, *smaller])
    sizes = np.array([len(ranks) for ranks, _ in numbers])
    strengths, levels = np.unique([family.strength(kind) for kind in numbers], return_inverse=True)
    return Kinds(
        family,
        numbers,
        sizes,
        ends,
        unseen=len(rules.deck) - sizes[: len(plus_one)],
        plus_one=np.array(plus_one),
        less_one=[np.array(rows) for rows in less_one],
        strengths=strengths,
        levels=levels,
        kicker_bits=_LAST_TWO_CARDS if rules.variant.high_only and not rules.wilds else 0,
    )
