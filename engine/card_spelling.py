"""Cards as a reader's language names them, respelled in English for `parse_cards`.

A letter can mean two things: `c` is clubs in English, and hearts in Spanish. It is settled by which
card is possible, or else by the notation that the other cards are in. Failing both, it is refused
with its readings.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from engine.cards import CARD_CODES, RANK_LETTERS, SUIT_LETTERS, Card, card_text
from engine.errors import AmbiguousCard
from engine.writing import LETTER, CardNames, Spellings, folded

_SYMBOLS = {"c": "♣♧", "d": "♦♢", "h": "♥♡", "s": "♠♤"}
_NUMERALS = {rank: [rank] for rank in "23456789"} | {"T": ["10"]}
_VARIATION = "[\ufe0e\ufe0f]?"


class _Meanings(NamedTuple):
    """The English letters that a typed rank or suit stands for, in each notation."""

    own: tuple[str, ...]
    english: tuple[str, ...]

    @property
    def either(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.own + self.english))


class TypedCard(NamedTuple):
    """One card in a text."""

    text: str
    start: int
    end: int
    rank: _Meanings
    suit: _Meanings


class CardSpelling:
    """Finds and respells cards in one language. Get it from `card_spelling`."""

    def __init__(self, names: CardNames) -> None:
        english = {letter: [letter] for letter in RANK_LETTERS + SUIT_LETTERS}
        in_both = (_NUMERALS, _SYMBOLS, names.words)
        own_notation = (names.letters, *in_both)
        english_notation = (english, names.look_alikes, *in_both)
        self._ranks = _meanings(RANK_LETTERS, own_notation, english_notation)
        self._suits = _meanings(SUIT_LETTERS, own_notation, english_notation)

        rank = _any_of(self._ranks)
        rank_letter = _any_of(self._ranks.keys() - _spelled(RANK_LETTERS, names.words))
        suit_word = _any_of(_spelled(SUIT_LETTERS, names.words))
        symbol = _any_of("".join(_SYMBOLS.values()))
        link = rf"(?:\s{_any_of(map(folded, names.links))}\s|[\s-]?)"
        # A rank's word takes no suit's letter, since `AsTh` would start with the ace of tréboles.
        self._forms = [
            re.compile(form)
            for form in (
                rf"(?P<rank>{rank}){link}(?P<suit>{suit_word})(?!{LETTER})",
                rf"(?P<rank>{rank})\s?(?P<suit>{symbol}){_VARIATION}",
                rf"(?P<suit>{suit_word})[\s-]?(?P<rank>{rank})(?!\w)",
                rf"(?P<rank>{rank_letter})(?P<suit>{_any_of(self._suits)})",
            )
        ]

    def words_of_cards(self, text: str) -> list[list[TypedCard]]:
        """Each stretch of the text that is one card, or several with nothing between them."""
        plain = folded(text)
        words: list[list[TypedCard]] = []
        read_to = 0
        for word in re.finditer(r"\w+", plain):
            if word.start() >= read_to and (cards := self._cards_from(text, plain, word.start())):
                words.append(cards)
                read_to = cards[-1].end
        return words

    def ranks_meant_by(self, letter: str) -> tuple[str, ...]:
        """The English letters that this one can stand for as a rank."""
        meanings = self._ranks.get(folded(letter))
        return meanings.either if meanings else ()

    def respelled(
        self,
        text: str,
        cards: Sequence[TypedCard],
        *,
        beside: Sequence[TypedCard] = (),
        held: Collection[Card] | None = None,
    ) -> str:
        """The text with these cards of it in English. Those `beside` it were typed with it."""
        parts = [part for card in (*cards, *beside) for part in (card.rank, card.suit)]
        is_own = all(part.own for part in parts)
        is_english = all(part.english for part in parts)
        codes = []
        for card in cards:
            readings = _codes(card.rank.either, card.suit.either)
            if held is not None:
                # If they hold neither, the refusal is to be that they do not hold it.
                readings = [each for each in readings if _card(each) in held] or readings[:1]
            in_own = _codes(card.rank.own, card.suit.own) if is_own else []
            in_english = _codes(card.rank.english, card.suit.english) if is_english else []
            readings = [each for each in readings if each in in_own + in_english] or readings
            if len(readings) > 1:
                offered = {card_text(_card(each)): self._plainly(each) for each in readings}
                raise AmbiguousCard(card.text, offered)
            codes.append(readings[0])
        for card, code in reversed(list(zip(cards, codes, strict=True))):
            text = text[: card.start] + code + text[card.end :]
        return text

    def _cards_from(self, text: str, plain: str, at: int) -> list[TypedCard]:
        """The cards from here to the end of a word, or none if there is more to the word."""
        cards = []
        while match := next(filter(None, (form.match(plain, at) for form in self._forms)), None):
            rank, suit = self._ranks[match["rank"]], self._suits[match["suit"]]
            cards.append(TypedCard(text[at : match.end()], at, match.end(), rank, suit))
            at = match.end()
        return [] if plain[at : at + 1].isalnum() else cards

    def _plainly(self, code: str) -> str:
        """A way to type this card that means no other."""
        rank, suit = code[0], code[1]
        suits = [typed for typed, meanings in self._suits.items() if meanings.either == (suit,)]
        letters = (typed for typed in suits if typed.isalpha() and typed.isascii())
        return rank.replace("T", "10") + min(letters, key=len)


@cache
def card_spelling(names: CardNames) -> CardSpelling:
    return CardSpelling(names)


def cards_in_english(
    text: str, names: CardNames | None, held: Collection[Card] | None = None
) -> str:
    """Respell every card in the text. If the cards must be among those `held`, that helps."""
    if names is None:
        return text
    spelling = card_spelling(names)
    cards = [card for word in spelling.words_of_cards(text) for card in word]
    return spelling.respelled(text, cards, held=held)


def _meanings(
    letters: str, own: Sequence[Spellings], english: Sequence[Spellings]
) -> dict[str, _Meanings]:
    """What each spelling of these ranks or suits means."""

    def meant(typed: str, notation: Sequence[Spellings]) -> tuple[str, ...]:
        return tuple(letter for letter in letters if typed in _spelled(letter, *notation))

    return {
        typed: _Meanings(meant(typed, own), meant(typed, english))
        for typed in sorted(_spelled(letters, *own, *english))
    }


def _spelled(letters: str, *notation: Spellings) -> set[str]:
    """Every spelling of these ranks or suits."""
    return {
        folded(typed) for each in notation for letter in letters for typed in each.get(letter, ())
    }


def _any_of(spellings: Iterable[str]) -> str:
    longest_first = sorted(spellings, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first))})"


def _codes(ranks: Sequence[str], suits: Sequence[str]) -> list[str]:
    return [rank + suit for rank in ranks for suit in suits]


def _card(code: str) -> Card:
    return CARD_CODES.index(code)
