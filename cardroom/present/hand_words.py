"""Hands in the reader's language: as titles, and as noun phrases that a sentence can inflect."""

from typing import NamedTuple

from cardroom.language import capitalised, listed, tr, tr_as, tr_phrase
from cardroom.present.card_words import a_rank, a_suit, rank_name, rank_plural, suit_name
from engine.cards import ACE, JOKERS, Card, rank_of, suit_of
from engine.ranking import Category, MadeHand, Ranking
from engine.ranking.margins import Shape
from engine.ranking.names import hand_title, title_behind


def hand_name(stored: str) -> str:
    """A hand's title, given the name that a `MadeHand` or a record has: "Pair of kings"."""
    title = title_behind(stored)
    return capitalised(tr_phrase(title)) if title else stored


def shape_name(shape: Shape, *, lowball: bool = False) -> str:
    """A hand's title, given its shape."""
    return capitalised(tr_phrase(hand_title(shape.category, shape.ranks, lowball=lowball)))


def category_name(category: Category) -> str:
    """The title of a kind of hand: "Full house"."""
    return tr(category.value)


def hand_phrase(ranking: Ranking, shape: Shape) -> str:
    """A hand in a few words, to follow "with": "a pair of queens", "a flush", "a seven low"."""
    top = shape.ranks[0]
    match shape.category:
        case _ if ranking.badugi:
            return _badugi_phrase(shape)
        case Category.HIGH_CARD if ranking.lowball and (ranking.ace_low or top != ACE):
            return a_low(top)
        case Category.HIGH_CARD:
            # Translators: a hand with no pair, by its best card: "wins with king high".
            return tr("{rank} high", rank=rank_name(top))
        case Category.PAIR:
            # Translators: this and the next hands are fields, as in "Ann wins 40 with {hand}".
            return tr("a pair of {ranks}", ranks=rank_plural(top))
        case Category.TWO_PAIR:
            return tr("two pair")
        case Category.TRIPS:
            # Translators: three of a kind: "three kings".
            return tr("three {ranks}", ranks=rank_plural(top))
        case Category.STRAIGHT:
            return tr("a straight")
        case Category.FLUSH:
            return tr("a flush")
        case Category.FULL_HOUSE:
            return tr("a full house")
        case Category.QUADS:
            # Translators: four of a kind: "four kings".
            return tr("four {ranks}", ranks=rank_plural(top))
        case Category.STRAIGHT_FLUSH:
            return tr("a royal flush") if top == ACE else tr("a straight flush")
        case Category.FIVE_OF_A_KIND:
            # Translators: five of a kind: "five kings".
            return tr("five {ranks}", ranks=rank_plural(top))


def a_low(highest: int) -> str:
    """A low hand, by its highest card: "a seven low"."""
    # Translators: a low hand, by its highest card. {rank} has its article: "a seven low".
    return tr_as("within a sentence", "{rank} low", rank=a_rank(highest))


def _badugi_phrase(shape: Shape) -> str:
    match len(shape.ranks):
        case 1:
            # Translators: in Badugi, a hand in which only so many cards count.
            return tr("a one-card hand")
        case 2:
            return tr("a two-card hand")
        case 3:
            return tr("a three-card hand")
        case _:
            # Translators: {rank} is the highest card, with its article: "a seven-high badugi".
            return tr("{rank}-high badugi", rank=a_rank(shape.ranks[0]))


def number_word(count: int) -> str:
    """A number of cards or of players, from 1 to 9, in letters."""
    words = (
        # Translators: "one" to "nine" count cards or players. A figure will do as well.
        tr_as("number", "one"),
        tr_as("number", "two"),
        tr_as("number", "three"),
        tr_as("number", "four"),
        tr_as("number", "five"),
        tr_as("number", "six"),
        tr_as("number", "seven"),
        tr_as("number", "eight"),
        tr_as("number", "nine"),
    )
    return words[count - 1]


class WildsPart(NamedTuple):
    """What the wild cards in a hand stand for."""

    lone_wild: str
    """Such as "the joker" or "the wild two", or nothing if there are several."""
    meaning: str
    """Such as "a king", "kings" or "a heart"."""

    @property
    def statement(self) -> str:
        """Without a full stop: "The joker counts as a king"."""
        if self.lone_wild:
            # Translators: {wild} is "the joker" or "the wild two". {card} is "a king" or "a heart".
            return tr("{wild:cap} counts as {card}", wild=self.lone_wild, card=self.meaning)
        # Translators: {cards} is "kings", "hearts" or "a king and a nine".
        return tr("The wilds count as {cards}", cards=self.meaning)


def wilds_part(hand: MadeHand, category: Category) -> WildsPart | None:
    """The part that wilds play in a hand, or None if none stands for another card."""
    stand_ins = {wild: card for wild, card in hand.stand_ins if wild != card}
    if not stand_ins:
        return None
    wild, card = next(iter(stand_ins.items()))
    is_flush = category is Category.FLUSH
    if len(stand_ins) == 1:
        meaning = a_suit(suit_of(card)) if is_flush else a_rank(rank_of(card))
        return WildsPart(_the_wild(wild), meaning)
    ranks = list(dict.fromkeys(map(rank_of, stand_ins.values())))
    if is_flush:
        meaning = suit_name(suit_of(card))
    elif len(ranks) == 1:
        meaning = rank_plural(ranks[0])
    else:
        meaning = listed([a_rank(rank) for rank in ranks])
    return WildsPart("", meaning)


def _the_wild(wild: Card) -> str:
    if wild in JOKERS:
        return tr("the joker")
    # Translators: a card that is wild, as in "The wild two counts as a king".
    return tr("the wild {rank}", rank=rank_name(rank_of(wild)))
