"""Cards and hands as parts of a sentence, for a player's holding and for a result."""

from collections.abc import Iterable
from typing import NamedTuple

from cardroom.language import listed
from engine.cards import ACE, JOKERS, rank_of, rank_text, suit_of
from engine.ranking import Category, MadeHand, Ranking
from engine.ranking.margins import Shape
from engine.ranking.names import RANK_NAMES, SUIT_NAMES, plural

NUMBER_WORDS = ("no", "one", *(RANK_NAMES[number] for number in range(2, 10)))
BADUGI_SIZE = 4


def a_rank(rank: int) -> str:
    """Any card of a rank: "a jack", "an eight"."""
    return f"{_article(rank)} {RANK_NAMES[rank]}"


def a_suit(suit: int) -> str:
    """Any card of a suit: "a club"."""
    return f"a {SUIT_NAMES[suit].removesuffix('s')}"


def any_rank_of(ranks: tuple[int, ...]) -> list[str]:
    """Alternatives for `listed`. Two ranks are spelled out, and more are "a 5", "6" and "J"."""
    if len(ranks) <= 2:
        return [a_rank(rank) for rank in ranks]
    first, *rest = map(rank_text, ranks)
    return [f"{_article(ranks[0])} {first}", *rest]


def counted_cards(count: int, kind: str = "") -> str:
    """A number of cards in words: "one card", "two low cards"."""
    words = [NUMBER_WORDS[count], *kind.split(), "card" if count == 1 else "cards"]
    return " ".join(words)


def dashed(ranks: Iterable[int]) -> str:
    """Ranks as players write a low: "7-5-3-2"."""
    return "-".join(map(rank_text, ranks))


def first_to_fit(width: int, *wordings: str) -> str:
    """The first wording that has at most `width` characters, or else the last."""
    return next((wording for wording in wordings if len(wording) <= width), wordings[-1])


def hand_phrase(ranking: Ranking, shape: Shape) -> str:
    """A hand in a few words, to follow "with": "a pair of queens", "a flush", "a seven low"."""
    top = shape.ranks[0]
    match shape.category:
        case _ if ranking.badugi and len(shape.ranks) == BADUGI_SIZE:
            return f"{a_rank(top)}-high badugi"
        case _ if ranking.badugi:
            return f"a {NUMBER_WORDS[len(shape.ranks)]}-card hand"
        case Category.HIGH_CARD if ranking.lowball and (ranking.ace_low or top != ACE):
            return f"{a_rank(top)} low"
        case Category.HIGH_CARD:
            return f"{RANK_NAMES[top]} high"
        case Category.PAIR:
            return f"a pair of {plural(top)}"
        case Category.TWO_PAIR:
            return "two pair"
        case Category.TRIPS | Category.QUADS | Category.FIVE_OF_A_KIND:
            return f"{NUMBER_WORDS[len(shape.core)]} {plural(top)}"
        case Category.STRAIGHT_FLUSH if top == ACE:
            return "a royal flush"
        case _:
            return f"a {shape.category.value.lower()}"


class WildsPart(NamedTuple):
    """What the wild cards in a hand stand for."""

    wilds: str
    """Such as "joker", "wild two" or "wilds"."""
    verb: str
    meaning: str
    """Such as "a king", "kings" or "a heart"."""

    @property
    def clause(self) -> str:
        """To follow "the": "joker counts as a king"."""
        return f"{self.wilds} {self.verb} as {self.meaning}"


def wilds_part(hand: MadeHand, category: Category) -> WildsPart | None:
    """The part that wilds play in a hand, or None if none stands for another card."""
    stand_ins = {wild: card for wild, card in hand.stand_ins if wild != card}
    if not stand_ins:
        return None
    wild, card = next(iter(stand_ins.items()))
    is_flush = category is Category.FLUSH
    if len(stand_ins) == 1:
        name = "joker" if wild in JOKERS else f"wild {RANK_NAMES[rank_of(wild)]}"
        meaning = a_suit(suit_of(card)) if is_flush else a_rank(rank_of(card))
        return WildsPart(name, "counts", meaning)
    ranks = list(dict.fromkeys(map(rank_of, stand_ins.values())))
    if is_flush:
        meaning = SUIT_NAMES[suit_of(card)]
    elif len(ranks) == 1:
        meaning = plural(ranks[0])
    else:
        meaning = listed([a_rank(rank) for rank in ranks])
    return WildsPart("wilds", "count", meaning)


def _article(rank: int) -> str:
    return "an" if rank in (8, ACE) else "a"
