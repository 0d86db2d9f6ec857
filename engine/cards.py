"""Cards as small integers, and their written forms."""

import re
from collections.abc import Iterable

from engine.errors import UnreadableCard

Card = int
"""`4 * (rank - 2) + suit`, so cards sort by rank, then clubs, diamonds, hearts, spades."""
Cards = tuple[Card, ...]

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = tuple(range(2, ACE + 1))
SUITS = range(4)
RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"

JOKERS: Cards = (52, 53)
UNKNOWN: Card = 54
"""A card that a hand history does not name. It never appears at a live table."""

CARD_CODES = (*(rank + suit for rank in RANK_LETTERS for suit in SUIT_LETTERS), "Xx", "Xy", "??")
"""Each card as files write it, by its number."""

_TYPED_SUITS = SUIT_LETTERS + SUIT_SYMBOLS + "♧♢♡♤"
_TYPED_CARD = re.compile(
    rf"(10|[2-9tjqka])([{_TYPED_SUITS}])|(xx|joker|🃏)", re.IGNORECASE | re.ASCII
)
# Phone keyboards put a variation selector after each suit symbol.
_SEPARATORS = re.compile(r"[\s,;\ufe0e\ufe0f]+")


def card_of(rank: int, suit: int) -> Card:
    return 4 * (rank - 2) + suit


def rank_of(card: Card) -> int:
    """2 to 14. A joker counts as 15, above every other card."""
    return (card >> 2) + 2


def suit_of(card: Card) -> int:
    """0 to 3, for clubs, diamonds, hearts and spades."""
    return card & 3


def rank_text(rank: int) -> str:
    return "10" if rank == 10 else RANK_LETTERS[rank - 2]


def card_text(card: Card) -> str:
    """A card as players read it: `A♥`, `10♠`."""
    if card >= JOKERS[0]:
        return "??" if card == UNKNOWN else "Joker"
    return rank_text(rank_of(card)) + SUIT_SYMBOLS[suit_of(card)]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def parse_cards(text: str) -> Cards:
    """Read cards as people type them: `Ah`, `th`, `10H`, `A♥`, and `Xx` for a joker."""
    cards: list[Card] = []
    for word in _SEPARATORS.split(text):
        start = 0
        while start < len(word):
            match = _TYPED_CARD.match(word, start)
            if match is None:
                raise UnreadableCard(word[start:])
            rank, suit, joker = match.groups()
            if joker:
                cards.append(JOKERS[1] if JOKERS[0] in cards else JOKERS[0])
            else:
                rank_index = RANK_LETTERS.index(rank.upper().replace("10", "T"))
                suit_index = _TYPED_SUITS.index(suit.lower()) % 4
                cards.append(card_of(RANKS[rank_index], suit_index))
            start = match.end()
    return tuple(cards)
