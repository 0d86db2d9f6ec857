"""Hold'em ranges as people write them: `TT+,AQs+,KQo`, `A5s-A2s`, `random`."""

import re
from collections.abc import Iterable
from itertools import combinations, product

from engine.cards import ACE, RANK_LETTERS, Cards, card_of, parse_cards
from engine.errors import UnreadableCard
from engine.odds.errors import UnreadableRange

_ANY_HAND = ("random", "any")
_KIND = "([2-9tjqka])([2-9tjqka])([so]?)"
_TERM = re.compile(rf"{_KIND}(?:(\+)|[-–]{_KIND})?")


def is_range(text: str) -> bool:
    return any(map(_is_shorthand, _terms(text)))


def parse_range(text: str, deck: Cards) -> tuple[Cards, ...]:
    """Every pair of cards from `deck` that the text allows, each once."""
    allowed: set[Cards] = set()
    for term in dict.fromkeys(_terms(text)):
        allowed.update(combinations(deck, 2) if term.lower() in _ANY_HAND else _combos(term))
    return tuple([combo for combo in combinations(deck, 2) if combo in allowed])


def _terms(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _match(term: str) -> re.Match[str] | None:
    return _TERM.fullmatch(term.lower().replace("10", "t"))


def _is_shorthand(term: str) -> bool:
    return term.lower() in _ANY_HAND or bool(_match(term))


def _combos(term: str) -> list[Cards]:
    match = _match(term)
    if match is None:
        return [_named_cards(term)]
    return [
        (card_of(low, one), card_of(high, other))
        for high, low in _rank_pairs(term, match)
        for one, other in product(range(4), repeat=2)
        if match[3] in ("", "s" if one == other else "o")
    ]


def _rank_pairs(term: str, match: re.Match[str]) -> Iterable[tuple[int, int]]:
    high, low = _ranks(match[1], match[2])
    if high == low and match[3]:
        raise UnreadableRange(term)
    if match[4]:
        end = (ACE, ACE) if high == low else (high, high - 1)
    else:
        end = _ranks(match[5], match[6]) if match[5] else (high, low)
    (high, low), (top, top_low) = sorted([(high, low), end])
    if match[5] and match[7] != match[3]:
        raise UnreadableRange(term)
    if top - high == top_low - low:
        return zip(range(high, top + 1), range(low, top_low + 1), strict=True)
    if top == high != top_low:
        return product([high], range(low, top_low + 1))
    raise UnreadableRange(term)


def _ranks(one: str, other: str) -> tuple[int, int]:
    ranks = [RANK_LETTERS.index(letter.upper()) + 2 for letter in (one, other)]
    return max(ranks), min(ranks)


def _named_cards(term: str) -> Cards:
    try:
        cards = parse_cards(term)
    except UnreadableCard:
        raise UnreadableRange(term) from None
    if len(cards) != 2 or cards[0] == cards[1]:
        raise UnreadableRange(term)
    return tuple(sorted(cards))
