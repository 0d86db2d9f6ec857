"""The form that every game's prospects take: a table of showdowns, future by holding."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.odds.arrays import Flags, Floats, Integers
from engine.ranking import NO_HAND

_SCOOPS = 0.4
"""How often no low is out among the hands that play, beside how often against a random one."""


class Showdowns(NamedTuple):
    """Whether the viewer beats one opponent, for each holding and each future.

    A pot has one claim, or three where it is split: high, low, and high where nobody has a low.
    """

    won: Floats
    """By claim, future and holding: 1, or a half for a tie."""
    possible: Floats
    """By future and holding: 0 where the two need the same card."""

    @classmethod
    def between(
        cls, own: Sequence[Integers], other: Sequence[Integers], possible: Flags
    ) -> "Showdowns":
        """Compare the viewer's strengths with an opponent's.

        Both are by share of the pot, then by future. The opponent's are by holding too.
        """
        mine = [strengths[:, None] for strengths in own]
        # In half points: 2 for a win, and 1 for a tie.
        halves = [np.add(a > b, a >= b, dtype=np.uint8) for a, b in zip(mine, other, strict=True)]
        if len(halves) == 2:
            high, low = halves
            has_low = mine[1] > NO_HAND
            halves = [high, low * has_low, high * ~has_low * (other[1] == NO_HAND)]
        won = np.multiply(np.stack(halves) * possible, 0.5, dtype=np.float32)
        return cls(won, possible.astype(np.float32))

    def against(self, weights: Floats) -> Floats:
        """By claim and future, the chance to beat a range."""
        weights = weights.astype(np.float32)
        # Unlike a matrix product, einsum never wakes a pool of threads.
        won: Floats = np.einsum("cfh,h->cf", self.won, weights)
        total: Floats = np.einsum("fh,h->f", self.possible, weights)
        return won / (total + 1e-20)


class Matchup(NamedTuple):
    """All that the cards say about the viewer against one opponent."""

    showdowns: Showdowns
    weights: Floats
    """Of each holding, before any betting."""
    orders: Mapping[int, Integers]
    """By street, the holdings from the best to the worst as they looked then."""


class Prospects(NamedTuple):
    """All that the cards say about the viewer's hand."""

    matchups: Mapping[int, Matchup]
    """By the opponent's position."""
    standing: float = 0
    """In the first round, the share of starting hands that are better."""
    playability: float = 0
    """In the first round, how much more than its equity the hand tends to collect."""


def pot_shares(claims: Floats) -> Floats:
    """From the chance of each claim to a share of the pot."""
    shares: Floats = claims[0] if len(claims) == 1 else claims.sum(axis=0) / 2
    return shares


def later_bets(shares: Floats, edge: float) -> Floats:
    """What the betting still to come adds to a hand's share of the pot, with plenty of chips.

    The best hands win further bets, and middling ones pay them off or are bluffed out. The `edge`
    of position runs from -1 to 1.
    """
    added: Floats = 0.6 * shares**6 - (0.5 - 0.15 * edge) * shares * (1 - shares)
    return added


def merits(strengths: Sequence[Integers], possible: Flags) -> Floats:
    """How good each holding looks: the share of the others that it beats, squared and averaged.

    Squaring favours draws, which end up very good or very bad, over middling hands.
    """
    futures, count = possible.shape
    rows = np.arange(futures)[:, None]
    places = np.arange(count, dtype=np.float32)
    live = possible.sum(axis=1, keepdims=True, dtype=np.float32)
    beaten = []
    for half in strengths:
        made = half * possible
        ranks = np.empty(possible.shape, np.float32)
        ranks[rows, made.argsort(axis=1, kind="stable")] = places
        # Impossible holdings sort below the rest, and beating those does not count.
        beaten.append((ranks - (count - live)) * (made > NO_HAND) / live)
    shares = _both_halves(beaten, strengths[-1], strengths[-1], possible)
    merit: Floats = np.square(shares).sum(axis=0) / np.maximum(possible.sum(axis=0), 1)
    return merit


def merit_among(own: Sequence[Integers], others: Sequence[Integers], possible: Flags) -> float:
    """What `merits` would give to one more holding."""
    beaten = [
        np.mean(mine[:, None] > theirs, axis=1, keepdims=True, where=possible)
        for mine, theirs in zip(own, others, strict=True)
    ]
    return float(np.square(_both_halves(beaten, own[-1][:, None], others[-1], possible)).mean())


def _both_halves(
    beaten: Sequence[Floats], own_lows: Integers, others_lows: Integers, possible: Flags
) -> Floats:
    """The shares of holdings beaten for each part of the pot, added up.

    Where neither hand has a low, the high hand takes that half too.
    """
    if len(beaten) == 1:
        return beaten[0]
    high, low = beaten
    unopposed = np.mean(others_lows == NO_HAND, axis=1, keepdims=True, where=possible)
    shares: Floats = high + np.where(own_lows == NO_HAND, high * unopposed * _SCOOPS, low)
    return shares


def best_first(merit: Floats | Integers) -> Integers:
    """The indexes of the holdings, from the most merit to the least."""
    return merit.argsort(kind="stable")[::-1]


def dealt(
    cards: Sequence[int], size: int, count: int, rng: np.random.Generator, after: Cards = ()
) -> Integers:
    """`count` packets of `size`, each following `after`.

    They come from whole shuffled decks, so that every card turns up about equally often.
    """
    known = np.array([after], np.int64)
    if not size:
        return known
    per_deck = len(cards) // size
    deck_count = ceil(count / per_deck)
    decks = rng.permuted(np.tile(cards, (deck_count, 1)), axis=1)
    packets = decks[:, : per_deck * size].reshape(-1, size)[:count]
    return np.hstack([known.repeat(count, axis=0), packets])
