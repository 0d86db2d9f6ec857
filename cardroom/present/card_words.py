"""Ranks, suits and cards in the reader's language, as noun phrases that a sentence can inflect."""

from collections.abc import Iterable

from cardroom.language import tr
from engine.cards import ACE, JOKERS, RANKS, Card, rank_of, rank_text, suit_of
from engine.phrases import translatable
from engine.ranking.names import RANK_NAMES, RANK_PLURALS

_SUITS = (
    # Translators: the four suits, as in "ace of clubs" and "3 of the clubs".
    translatable("clubs"),
    translatable("diamonds"),
    translatable("hearts"),
    translatable("spades"),
)
_ONE_OF_A_SUIT = (
    # Translators: any one card of the suit, as in "Needs a club".
    translatable("a club"),
    translatable("a diamond"),
    translatable("a heart"),
    translatable("a spade"),
)
_ONE_OF_A_RANK = (
    # Translators: "a two" to "an ace" are any one card of the rank, as in "Needs a two".
    translatable("a two"),
    translatable("a three"),
    translatable("a four"),
    translatable("a five"),
    translatable("a six"),
    translatable("a seven"),
    translatable("an eight"),
    translatable("a nine"),
    translatable("a ten"),
    translatable("a jack"),
    translatable("a queen"),
    translatable("a king"),
    translatable("an ace"),
)


def rank_name(rank: int) -> str:
    """A rank: "king"."""
    return tr(RANK_NAMES[rank])


def rank_plural(rank: int) -> str:
    """Several cards of a rank: "kings"."""
    return tr(RANK_PLURALS[rank])


def a_rank(rank: int) -> str:
    """Any card of a rank: "a jack", "an eight"."""
    return tr(_ONE_OF_A_RANK[RANKS.index(rank)])


def suit_name(suit: int) -> str:
    """A suit: "clubs"."""
    return tr(_SUITS[suit])


def a_suit(suit: int) -> str:
    """Any card of a suit: "a club"."""
    return tr(_ONE_OF_A_SUIT[suit])


def card_name(card: Card) -> str:
    """A card, without an article: "ace of spades"."""
    if card in JOKERS:
        return tr("joker")
    # Translators: a card: "ace of spades". Sentences put "the" before it, so it may need a form
    # that has the article, made from the same form of {rank}.
    return tr("{rank} of {suit}", rank=rank_name(rank_of(card)), suit=suit_name(suit_of(card)))


def any_rank_of(ranks: tuple[int, ...]) -> list[str]:
    """Items for `alternatives`. Two ranks are spelled out, and more are "a 5", "6" and "J"."""
    if len(ranks) <= 2:
        return [a_rank(rank) for rank in ranks]
    first, *rest = map(rank_text, ranks)
    if ranks[0] in (8, ACE):
        # Translators: starts a list of ranks: "an 8, 9 or J". {symbol} is 8 or A.
        return [tr("an {symbol}", symbol=first), *rest]
    # Translators: starts a list of ranks: "a 5, 6 or J". The article may be left out.
    return [tr("a {symbol}", symbol=first), *rest]


def dashed(ranks: Iterable[int]) -> str:
    """Ranks as players write a low: "7-5-3-2"."""
    return "-".join(map(rank_text, ranks))
