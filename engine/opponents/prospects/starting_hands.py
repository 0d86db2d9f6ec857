"""Two-card starting hands. Before the flop suits are alike, so each kind pools its samples."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards import Cards, rank_of, suit_of
from engine.odds.arrays import Floats, Integers
from engine.opponents.prospects.boards import Game, holdings, outlook
from engine.opponents.prospects.matchup import Showdowns, best_first

_WILD = 0
_POOLED = 4
"""How many holdings of a kind are played out. A suited kind has no more."""


class Kind(NamedTuple):
    """The starting hands that differ only in which suits they have. A wild has the rank 0."""

    low: int
    high: int
    suited: bool

    @classmethod
    def of(cls, cards: Cards, wilds: Cards) -> "Kind":
        low, high = sorted(_WILD if card in wilds else rank_of(card) for card in cards)
        suited = low != _WILD and suit_of(cards[0]) == suit_of(cards[1])
        return cls(low, high, suited)

    @property
    def playability(self) -> float:
        """How much more than its equity the hand tends to collect.

        Hands that flop sets and draws win large pots, and lose small ones.
        """
        if self.low in (self.high, _WILD):
            return 0.1
        return 0.1 * self.suited + max(0, 0.06 - 0.015 * (self.high - self.low - 1))


class Chart(NamedTuple):
    """A game's starting hands, rated. Every holding of a kind has the same merit."""

    kinds: dict[Kind, int]
    kind_of: Integers
    """By holding."""
    merits: Floats
    order: Integers

    def standing(self, kind: Kind) -> float:
        """The share of starting hands that are better, counting half of those that are as good."""
        own = self.merits[self.kind_of == self.kinds[kind]][0]
        return float(np.mean(self.merits > own) + np.mean(self.merits == own) / 2)


@cache
def chart(game: Game) -> Chart:
    """Rate a game's starting hands."""
    each = [Kind.of(cards, game.wilds) for cards in holdings(game).tolist()]
    kinds = {kind: number for number, kind in enumerate(sorted(set(each)))}
    kind_of = np.array([kinds[kind] for kind in each])
    # Merit is measured against random hands. Against those that get played, a kicker counts too.
    extra = [0.3 * kind.playability + 0.003 * kind.low for kind in kinds]
    mean_merits = _by_kind(kind_of, outlook(game, ()).merits) / np.bincount(kind_of)
    merits = (mean_merits + extra)[kind_of]
    return Chart(kinds, kind_of, merits, best_first(merits))


@lru_cache(maxsize=1024)
def showdowns(game: Game, kind: Kind, bands: int = 1) -> Showdowns:
    """How a kind fares against each holding. Each future is the average of a band of boards.

    The boards are put into `bands` of equal size, by how well they suit the hand.
    """
    kinds, kind_of, *_ = chart(game)
    start = outlook(game, ())
    (strengths,) = start.strengths
    possible = start.possible
    cards = holdings(game)
    won = np.zeros((bands, len(cards)))
    played = np.zeros_like(won)
    for own in (kind_of == kinds[kind]).nonzero()[0][:_POOLED]:
        rows = possible[:, own]
        mine = strengths[rows, own, None]
        theirs = strengths[rows]
        counted = possible[rows]
        halves = np.add(mine > theirs, mine >= theirs, dtype=np.uint8) * counted
        free = ~np.isin(cards, cards[own]).any(axis=1)
        worst_first = halves.sum(axis=1, dtype=np.uint16).argsort(kind="stable")
        for band, boards in enumerate(np.array_split(worst_first, bands)):
            won[band] += free * halves[boards].sum(axis=0, dtype=np.uint16) / 2
            played[band] += free * counted[boards].sum(axis=0, dtype=np.uint16)
    per_band = np.maximum(_by_kind(kind_of, played.mean(axis=0)), 1)

    def pooled(counts: Floats) -> Floats:
        shares = [_by_kind(kind_of, band) / per_band for band in counts]
        return np.array(shares, np.float32).take(kind_of, axis=1)

    return Showdowns(pooled(won)[None], pooled(played))


def _by_kind(kind_of: Integers, values: Floats) -> Floats:
    """The sum of the holdings' values for each kind."""
    return np.bincount(kind_of, values).astype(float)
