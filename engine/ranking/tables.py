"""Lookup tables derived from the five-card ranking, for up to seven cards and any wilds.

A key counts the cards of each rank in three bits, and the wild cards in three more, so the
key of a hand is the sum of the keys of its cards.
"""

from functools import cache

from engine.cards import RANKS
from engine.ranking.rules import Ranking, score

RANK_KEYS = {rank: 1 << (3 * place) for place, rank in enumerate(RANKS)}
WILD_KEY = 1 << (3 * len(RANKS))
KEY_BITS = 3 * (len(RANKS) + 1)

_RANK_FIELDS = [(unit, 7 * unit) for unit in RANK_KEYS.values()]
"""Each rank's key, with the bits that count it."""
_LOW_BITS = sum(RANK_KEYS.values()) + WILD_KEY


class StrengthTable(dict[int, int]):
    """Strengths by key. Each is worked out when first asked for, so start-up pays nothing."""

    def __init__(self, ranking: Ranking, *, suited: bool) -> None:
        self._ranking = ranking
        self._suited = suited

    def __missing__(self, key: int) -> int:
        strength = self._best_without_one(key) if _count(key) > 5 else self._of_five(key)
        self[key] = strength
        return strength

    def _best_without_one(self, key: int) -> int:
        """The strength of more than five cards."""
        # A wild can stand for any card, so one is dropped only when nothing else is left.
        fewer = [self[key - unit] for unit, bits in _RANK_FIELDS if key & bits]
        return max(fewer) if fewer else self[key - WILD_KEY]

    def _of_five(self, key: int) -> int:
        """The strength of at most five cards."""
        ranks = [rank for rank, unit in RANK_KEYS.items() for _ in range(key // unit & 7)]
        if key < WILD_KEY:
            return score(self._ranking, ranks, suited=self._suited)
        # A wild may repeat a card that is out, but a flush cannot hold a rank twice.
        stand_ins = set(self._ranking.ranks)
        if self._suited:
            stand_ins.difference_update(ranks)
        return max(self[key - WILD_KEY + RANK_KEYS[rank]] for rank in stand_ins)


def _count(key: int) -> int:
    """How many cards a key holds. Each bit of a count is worth one, two or four of them."""
    ones = key & _LOW_BITS
    twos = key >> 1 & _LOW_BITS
    fours = key >> 2 & _LOW_BITS
    return ones.bit_count() + 2 * twos.bit_count() + 4 * fours.bit_count()


@cache
def strength_table(ranking: Ranking, *, suited: bool) -> StrengthTable:
    """The shared table of a ranking: for cards of one suit if `suited`, else ignoring suits."""
    return StrengthTable(ranking, suited=suited)
