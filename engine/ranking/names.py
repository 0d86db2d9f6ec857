"""Ranks and hands in words: "Full house, kings full of fours".

Each is English that is marked for the catalogues. A hand's English name is also what is stored and
exported, so it must not change.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product

from engine.cards import ACE, RANKS
from engine.phrases import Phrase, phrase, translatable
from engine.ranking.rules import Category

BADUGI_SIZE = 4

_SINGULARS = (
    # Translators: "two" to "ace" are cards' ranks, never numbers. Give each the forms that
    # your sentences need, such as its cases, or itself with an article.
    translatable("two"),
    translatable("three"),
    translatable("four"),
    translatable("five"),
    translatable("six"),
    translatable("seven"),
    translatable("eight"),
    translatable("nine"),
    translatable("ten"),
    translatable("jack"),
    translatable("queen"),
    translatable("king"),
    translatable("ace"),
)
_PLURALS = (
    # Translators: "twos" to "aces" are several cards of one rank, as in "a pair of twos".
    translatable("twos"),
    translatable("threes"),
    translatable("fours"),
    translatable("fives"),
    translatable("sixes"),
    translatable("sevens"),
    translatable("eights"),
    translatable("nines"),
    translatable("tens"),
    translatable("jacks"),
    translatable("queens"),
    translatable("kings"),
    translatable("aces"),
)
RANK_NAMES = dict(zip(RANKS, _SINGULARS, strict=True))
RANK_PLURALS = dict(zip(RANKS, _PLURALS, strict=True))


def hand_title(category: Category, ranks: Sequence[int], *, lowball: bool) -> Phrase:
    """Name a hand from its category, and its ranks in the order that they count."""
    top = _one(ranks[0])
    tops = _several(ranks[0])
    match category:
        case Category.HIGH_CARD if lowball and len(ranks) == 1:
            # Translators: a low hand, by its highest card: "Seven low". It is given a capital.
            return phrase("{rank} low", rank=top)
        case Category.HIGH_CARD if lowball:
            # Translators: a low hand, by its two highest cards: "Seven-five low".
            return phrase("{rank}-{second} low", rank=top, second=_one(ranks[1]))
        case Category.HIGH_CARD:
            # Translators: this and the next are hands' titles. {rank} is "king", {ranks} "kings".
            return phrase("High card, {rank}", rank=top)
        case Category.PAIR:
            return phrase("Pair of {ranks}", ranks=tops)
        case Category.TWO_PAIR:
            return phrase("Two pair, {ranks} and {others}", ranks=tops, others=_several(ranks[2]))
        case Category.TRIPS:
            return phrase("Three of a kind, {ranks}", ranks=tops)
        case Category.STRAIGHT:
            # Translators: {rank} is its highest card: "Straight, nine high".
            return phrase("Straight, {rank} high", rank=top)
        case Category.FLUSH:
            return phrase("Flush, {rank} high", rank=top)
        case Category.FULL_HOUSE:
            pair = _several(ranks[3])
            # Translators: three of {ranks} and two of {pair}: "kings full of fours".
            return phrase("Full house, {ranks} full of {pair}", ranks=tops, pair=pair)
        case Category.QUADS:
            return phrase("Four of a kind, {ranks}", ranks=tops)
        case Category.STRAIGHT_FLUSH if ranks[0] == ACE:
            return phrase("Royal flush")
        case Category.STRAIGHT_FLUSH:
            return phrase("Straight flush, {rank} high", rank=top)
        case Category.FIVE_OF_A_KIND:
            return phrase("Five of a kind, {ranks}", ranks=tops)


def badugi_title(size: int, highest: int) -> Phrase:
    """Name a badugi hand from how many cards play, and the highest of their ranks."""
    rank = _one(highest)
    match size:
        case 1:
            # Translators: in Badugi, a hand in which only so many cards count. {rank} is "king".
            return phrase("One-card hand, {rank} high", rank=rank)
        case 2:
            return phrase("Two-card hand, {rank} high", rank=rank)
        case 3:
            return phrase("Three-card hand, {rank} high", rank=rank)
        case _:
            return phrase("Badugi, {rank} high", rank=rank)


def stored_name(title: Phrase) -> str:
    """A hand's name as a `MadeHand` has it."""
    return str(title).capitalize()


def title_behind(name: str) -> Phrase | None:
    """Undo `stored_name`. Some records keep nothing of a hand but its name."""
    return _titles_by_name().get(name)


@cache
def _titles_by_name() -> dict[str, Phrase]:
    titles = [badugi_title(size + 1, rank) for size, rank in product(range(BADUGI_SIZE), RANKS)]
    titles += [hand_title(Category.HIGH_CARD, [rank], lowball=True) for rank in RANKS]
    for top, other in product(RANKS, repeat=2):
        ranks = [top, other, other, other]  # No name has more than two ranks.
        titles.append(hand_title(Category.HIGH_CARD, ranks, lowball=True))
        titles += [hand_title(category, ranks, lowball=False) for category in Category]
    return {stored_name(title): title for title in titles}


def _one(rank: int) -> Phrase:
    return phrase(RANK_NAMES[rank])


def _several(rank: int) -> Phrase:
    return phrase(RANK_PLURALS[rank])
