"""The five-card ranking, written once, with the ways that games vary it as data.

`score` packs a hand into an integer: the category on top, then four bits for each rank in the order
that they count. Comparing two integers then compares the hands. Lowball subtracts that from a
constant, so that greater is still better. `unpack` reverses it.
"""

from collections.abc import Sequence
from enum import Enum

from engine.cards import ACE, RANKS
from engine.phrases import translatable
from engine.value import Value

NO_HAND = 0
"""The strength of a hand that does not qualify. Greater strengths win, in lowball too."""

LOW_ACE = 1
_RANK_BITS = 20
_VALUE_SPAN = 1 << 24


class Category(Enum):
    """The kinds of hand, from the lowest up, each with its name."""

    HIGH_CARD = translatable("High card")
    PAIR = translatable("One pair")
    TWO_PAIR = translatable("Two pair")
    TRIPS = translatable("Three of a kind")
    STRAIGHT = translatable("Straight")
    FLUSH = translatable("Flush")
    FULL_HOUSE = translatable("Full house")
    QUADS = translatable("Four of a kind")
    STRAIGHT_FLUSH = translatable("Straight flush")
    FIVE_OF_A_KIND = translatable("Five of a kind")


_CATEGORIES = tuple(Category)  # Going through an enum is slow.
_BY_REPEATS = {
    (): Category.HIGH_CARD,
    (2,): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3,): Category.TRIPS,
    (3, 2): Category.FULL_HOUSE,
    (4,): Category.QUADS,
    (5,): Category.FIVE_OF_A_KIND,
}


class Ranking(Value):
    """How one game orders hands. The defaults are ordinary high poker."""

    lowball: bool = False
    """The worst hand wins."""
    ace_low: bool = False
    """The ace is always low, and straights and flushes do not count."""
    wheel: bool = True
    """The ace also plays below the deck's lowest rank, to make a straight."""
    qualifier: int | None = None
    """A hand needs five different ranks, none above this one."""
    flush_beats_full_house: bool = False
    ranks: tuple[int, ...] = RANKS
    """Those in the deck."""
    badugi: bool = False
    """Four-card badugi hands, which have a ranking of their own."""

    @property
    def categories(self) -> list[Category]:
        """The categories in this ranking's order, from the lowest up."""
        order = [*_CATEGORIES]
        if self.flush_beats_full_house:
            flush = order.index(Category.FLUSH)
            order[flush : flush + 2] = Category.FULL_HOUSE, Category.FLUSH
        return order


HIGH = Ranking()
SHORT_DECK = Ranking(flush_beats_full_house=True, ranks=RANKS[4:])
DEUCE_TO_SEVEN = Ranking(lowball=True, wheel=False)
ACE_TO_FIVE = Ranking(lowball=True, ace_low=True)
EIGHT_OR_BETTER = Ranking(lowball=True, ace_low=True, qualifier=8)
BADUGI = Ranking(lowball=True, ace_low=True, badugi=True)


def score(ranking: Ranking, ranks: Sequence[int], *, suited: bool) -> int:
    """The strength of five cards, or of fewer, as with stud's upcards."""
    if ranking.ace_low:
        ranks = [LOW_ACE if rank == ACE else rank for rank in ranks]
    groups = sorted(((ranks.count(rank), rank) for rank in set(ranks)), reverse=True)
    ordered = [rank for count, rank in groups for _ in range(count)]
    category = _BY_REPEATS[tuple(count for count, _ in groups if count > 1)]

    if ranking.qualifier and (len(groups) < 5 or ordered[0] > ranking.qualifier):
        return NO_HAND
    if len(groups) == 5 and not ranking.ace_low:
        straight = ordered[0] - ordered[4] == 4
        # The wheel is the ace with the deck's four lowest ranks.
        if ranking.wheel and ordered == [ACE, *ranking.ranks[3::-1]]:
            straight = True
            ordered = [*ordered[1:], LOW_ACE]
        if straight:
            category = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT
        elif suited:
            category = Category.FLUSH

    value = ranking.categories.index(category) << _RANK_BITS
    for place, rank in enumerate(ordered, start=1):
        value |= rank << (_RANK_BITS - 4 * place)
    # In lowball a missing card must not pass for a low one, so more cards always beat fewer.
    return len(ranks) * _VALUE_SPAN - value if ranking.lowball else value


def unpack(ranking: Ranking, strength: int) -> tuple[Category, list[int]]:
    """The category behind a strength, and its ranks in the order that they count."""
    value = -strength % _VALUE_SPAN if ranking.lowball else strength
    places = [(value >> shift) & 15 for shift in range(_RANK_BITS - 4, -1, -4)]
    ranks = [ACE if rank == LOW_ACE else rank for rank in places if rank]
    return ranking.categories[value >> _RANK_BITS], ranks
