"""From what somebody typed to a question that can be answered."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from engine.cards import JOKERS, Card, Cards, parse_cards
from engine.errors import ImpossibleGame, UnreadableCard
from engine.odds import errors
from engine.odds.query import Query, Range, board_sizes, hand_sizes, runs_short
from engine.odds.ranges import is_range, parse_range
from engine.table.config import parse_games
from engine.variants import GAMES, Rules, Variant, check_wild, parse_wild
from engine.variants.records import MOST_SEATS

LONGEST_HAND = 1_000
"""In characters, which is room to list all 169 kinds of starting hand."""

_VERSUS = re.compile(r"\b(?:versus|vs|v)\b\.?|[|/]", re.IGNORECASE)


def parse_query(
    hands: Sequence[str], board: str = "", game: str = "holdem", wild: str | None = None
) -> Query:
    rules = _parse_rules(game, wild)
    most = MOST_SEATS if rules.variant.has_blinds else rules.variant.seats
    if not 2 <= len(hands) <= most:
        raise errors.WrongHandCount(len(hands), most)
    if max(map(len, hands)) > LONGEST_HAND:
        raise errors.HandTooLong(LONGEST_HAND)

    unseen = list(rules.deck)
    known = {n: _take(text, unseen, rules) for n, text in enumerate(hands) if not is_range(text)}
    shared = _take(board, unseen, rules)
    read = [known[n] if n in known else _range(text, unseen, rules) for n, text in enumerate(hands)]
    _check_hands(rules.variant, list(known.values()))
    query = Query(rules, tuple(read), shared, shares_last_card=runs_short(rules, len(hands)))
    _check_board(query)
    return query


def is_one_card(text: str) -> bool:
    return _size(text) == 1


def says_versus(text: str) -> bool:
    return bool(_VERSUS.search(text))


def split_hands(text: str, game: str = "holdem") -> list[str]:
    """The hands in one line, parted by `vs`, or else in whichever way suits the game best."""
    if says_versus(text):
        return [hand.strip() for hand in _VERSUS.split(text) if hand.strip()]
    variant = _parse_game(game)
    line = re.sub(" ?[,;] ?", ",", " ".join(text.split()))
    by_comma, by_space = [hand for hand in line.split(",") if hand], line.split()
    readings = [by_space, by_comma] if is_range(line) else [by_comma, by_space]
    if variant.has_blinds:  # Stud hands have no one size to count off.
        readings.append(_counted_off(line.replace(",", " ").split(), variant.streets[0].down))

    def misfits(hands: list[str]) -> tuple[bool, int]:
        sizes = hand_sizes(variant)
        return len(hands) < 2, sum(not is_range(h) and _size(h) not in sizes for h in hands)

    return min(readings, key=misfits)


def _counted_off(words: list[str], size: int) -> list[str]:
    """Cards that were typed one at a time are gathered into hands."""
    hands = []
    for single, group in groupby(words, key=is_one_card):
        run, step = list(group), size if single else 1
        hands += [" ".join(run[start : start + step]) for start in range(0, len(run), step)]
    return hands


def _size(text: str) -> int | None:
    try:
        return len(parse_cards(text))
    except UnreadableCard:
        return None


@lru_cache(maxsize=32)
def _parse_game(text: str) -> Variant:
    try:
        games = parse_games(text)
    except ImpossibleGame:
        games = ()
    if len(games) != 1:
        raise errors.UnknownGame(text)
    return GAMES[games[0].key]


def _parse_rules(game: str, wild: str | None) -> Rules:
    variant = _parse_game(game)
    wild = parse_wild(wild) if wild else None
    check_wild(variant, wild)
    return Rules(variant.key, variant.limit, small_bet=0, big_bet=0, wild=wild)


def _take(text: str, unseen: list[Card], rules: Rules) -> Cards:
    """Read cards, and remove them from `unseen`."""
    cards = []
    for typed in parse_cards(text):
        if typed not in rules.deck:
            raise errors.CardNotInDeck(typed, rules.game)
        # The jokers look alike, so a typed one means whichever is left.
        card = next((c for c in (JOKERS if typed in JOKERS else (typed,)) if c in unseen), None)
        if card is None:
            raise errors.RepeatedCard(typed)
        unseen.remove(card)
        cards.append(card)
    return tuple(cards)


def _range(text: str, unseen: list[Card], rules: Rules) -> Range:
    text = " ".join(text.split())
    if hand_sizes(rules.variant) != (2,):
        raise errors.RangeNotOffered(text, rules.game)
    combos = parse_range(text, tuple(unseen))
    if not combos:
        raise errors.EmptyRange(text)
    return Range(text, combos)


def _check_hands(variant: Variant, hands: list[Cards]) -> None:
    sizes = hand_sizes(variant)
    for hand in hands:
        if len(hand) not in sizes:
            raise errors.WrongHandSize(hand, variant.key, sizes)
        if not variant.has_blinds and len(hand) != len(hands[0]):
            raise errors.UnevenHands(hands[0], hand)


def _check_board(query: Query) -> None:
    last_street_is_next = query.shares_last_card and not query.own_to_come
    sizes = (0, 1) if last_street_is_next else board_sizes(query.rules.variant)
    if len(query.board) not in sizes:
        raise errors.WrongBoardSize(query.board, query.rules.game, sizes)
