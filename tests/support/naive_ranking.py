"""High hands ranked the slow and obvious way, sharing no code with the engine."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

ORDER = (
    "high card",
    "one pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
    "five of a kind",
)
SHORT_ORDER = (*ORDER[:5], "full house", "flush", *ORDER[7:])
_SHAPES = {
    (1, 1, 1, 1, 1): "high card",
    (2, 1, 1, 1): "one pair",
    (2, 2, 1): "two pair",
    (3, 1, 1): "three of a kind",
    (3, 2): "full house",
    (4, 1): "four of a kind",
    (5,): "five of a kind",
}


def naive_value(cards, *, short_deck=False):
    """Five cards as (place in the order of hands, ranks that break ties). Greater is better."""
    ranks = tuple(sorted(card // 4 + 2 for card in cards))
    return _value(ranks, len({card % 4 for card in cards}) == 1, short_deck)


@cache
def best_substitution(naturals, *, short_deck=False):
    """Try every way to fill the hand up to five cards, with duplicates allowed.

    Suits matter only to a flush, so the added cards all take the suit of a natural one.
    """
    suit = naturals[0] % 4 if naturals else 0
    choices = range(suit + (16 if short_deck else 0), 52, 4)
    return max(
        naive_value(naturals + added, short_deck=short_deck)
        for added in combinations_with_replacement(choices, 5 - len(naturals))
    )


@cache
def _value(ranks, one_suit, short_deck):
    counts = Counter(ranks)
    tie_break = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    name = _SHAPES[tuple(counts[rank] for rank in tie_break)]
    if name == "high card":
        wheel = ranks == ((6, 7, 8, 9, 14) if short_deck else (2, 3, 4, 5, 14))
        if wheel or ranks[4] - ranks[0] == 4:
            name = "straight flush" if one_suit else "straight"
            tie_break = [ranks[3] if wheel else ranks[4]]
        elif one_suit:
            name = "flush"
    return (SHORT_ORDER if short_deck else ORDER).index(name), tuple(tie_break)
