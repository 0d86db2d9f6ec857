"""From what somebody typed to a question that can be answered."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from engine.cards import JOKERS, Card, Cards, parse_cards
from engine.errors import ImpossibleGame, UnreadableCard
from engine.odds import errors
from engine.odds.hand_order import ORDERED_GAME
from engine.odds.query import RANDOM, Query, Range, board_sizes, hand_sizes, runs_short
from engine.odds.ranges import is_range, parse_range, parts_of, tidy, without_weight
from engine.odds.shorthand import is_any_hand, is_percentage
from engine.phrases import phrase
from engine.table.config import parse_games
from engine.variants import GAMES, Rules, Variant, check_wild, parse_wild
from engine.variants.records import MOST_SEATS

LONGEST_HAND = 1_000
"""In characters, which is room to list all 169 kinds of starting hand."""

# The slash in `[/50]` closes a weight.
_VERSUS = re.compile(r"\b(?:versus|vs|v)\b\.?|\||(?<!\[)/", re.IGNORECASE)
_SPAN_OR_WEIGHT = re.compile(r"[-+%:@\[]")
_LOOSE_END = re.compile(r"^[-+%:@,;}]|[-:@,;{]$|^(top|two)$", re.IGNORECASE)


def parse_query(
    hands: Sequence[str], board: str = "", game: str = "holdem", wild: str | None = None
) -> Query:
    """Read a question, or raise the `Refusal` that says what is wrong with it.

    One hand alone is played against a random one.
    """
    rules = _parse_rules(game, wild)
    most = MOST_SEATS if rules.variant.has_blinds else rules.variant.seats
    if not 1 <= len(hands) <= most:
        raise errors.WrongHandCount(len(hands), most)
    if max(map(len, hands)) > LONGEST_HAND:
        raise errors.HandTooLong(LONGEST_HAND)
    if len(hands) == 1:
        hands = [*hands, "random"]

    unseen = list(rules.deck)
    known = {}
    for place, text in enumerate(map(tidy, hands)):
        if _is_meant_as_cards(text, rules.variant):
            known[place] = _take_cards(text, unseen, rules)
    shared = _take_cards(board, unseen, rules)

    # Ranges are read last, since they are made of the cards that are left.
    read: list[Cards | Range] = []
    for place, text in enumerate(hands):
        if place in known:
            read.append(known[place])
        else:
            read.append(_range(text, unseen, rules))

    _check_hands(rules.variant, list(known.values()))
    query = Query(rules, tuple(read), shared, shares_last_card=runs_short(rules, len(hands)))
    if query.shares_last_card and known and query.own_to_come < 0:
        raise ImpossibleGame(
            phrase("With so many hands the last card is shared. Type six of each at most.")
        )
    _check_board(query)
    return query


def hands_in_arguments(arguments: Sequence[str], game: str = "holdem") -> list[str]:
    """The hands on a command line: one an argument, unless the shell has plainly cut one up."""
    line = " ".join(arguments)
    cut_up = any(_is_one_card(each) or _LOOSE_END.search(each) for each in arguments)
    if len(arguments) == 1 or cut_up or _VERSUS.search(line):
        return split_hands(line, game)
    return list(arguments)


def split_hands(text: str, game: str = "holdem") -> list[str]:
    """The hands in one line, parted by `vs`, or else in whichever way suits the game best."""
    if _VERSUS.search(text):
        return [hand.strip() for hand in _VERSUS.split(text) if hand.strip()]
    variant = _parse_game(game)
    line = tidy(text)
    by_comma = [hand for hand in line.split(",") if hand]
    by_space = line.split()
    sizes = hand_sizes(variant)
    card_by_card = all(map(_is_one_card, by_space)) or all(map(_is_one_card, by_comma))
    if _is_one_range(line) or (card_by_card and _card_count(line) in sizes):
        return [line]

    # The reading with the fewest misfits wins, and of equals the first.
    readings = [by_space, by_comma] if is_range(line) else [by_comma, by_space]
    if variant.has_blinds:  # Stud hands have no one size to count off.
        readings.append(_counted_off(line.replace(",", " ").split(), variant.streets[0].down))

    def misfits(hands: list[str]) -> tuple[bool, int]:
        """Whether the reading has too few hands, then how many are of a wrong size."""
        wrong = sum(not is_range(hand) and _card_count(hand) not in sizes for hand in hands)
        return len(hands) < 2, wrong

    return min(readings, key=misfits)


def _is_one_range(line: str) -> bool:
    """`TT+,AQs+` is one range, where `AA,KK`, `AhKh,TT+` and `TT+,random` are two hands."""
    if " " in line or not is_range(line):
        return False
    parts = parts_of(line)
    if _card_count(parts[0]) or any(map(is_any_hand, parts)):
        return False
    return len(parts) > MOST_SEATS or bool(_SPAN_OR_WEIGHT.search(line))


def _is_meant_as_cards(text: str, variant: Variant) -> bool:
    if _card_count(text) is None:
        return not is_range(text)
    return not _lists_hands(text, variant)


def _lists_hands(text: str, variant: Variant) -> bool:
    """Whether it is a range that names every hand's cards, as `AhKh,AdKd` does."""
    hands = text.strip(",").split(",")
    return len(hands) > 1 and _has_ranges(variant) and all(_card_count(hand) == 2 for hand in hands)


def _has_ranges(variant: Variant) -> bool:
    return hand_sizes(variant) == (2,)


def _counted_off(words: list[str], size: int) -> list[str]:
    """Gather cards that were typed one at a time into hands of `size`."""
    hands = []
    for single, group in groupby(words, key=_is_one_card):
        run = list(group)
        step = size if single else 1
        hands += [" ".join(run[start : start + step]) for start in range(0, len(run), step)]
    return hands


def _is_one_card(text: str) -> bool:
    return _card_count(text) == 1


def _card_count(text: str) -> int | None:
    """How many cards the text names, or None if it is not cards."""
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


def _take_cards(text: str, unseen: list[Card], rules: Rules) -> Cards:
    """Read cards, and remove them from `unseen`."""
    cards = []
    for typed in parse_cards(text):
        if typed not in rules.deck:
            raise errors.CardNotInDeck(typed, rules.game)
        # The jokers look alike, so a typed one means whichever is left.
        meanings = JOKERS if typed in JOKERS else (typed,)
        left = [card for card in meanings if card in unseen]
        if not left:
            raise errors.RepeatedCard(typed)
        unseen.remove(left[0])
        cards.append(left[0])
    return tuple(cards)


def _range(text: str, unseen: list[Card], rules: Rules) -> Range | Cards:
    """Read a hand that is not given as cards: a range of the unseen ones, or `RANDOM`."""
    text = " ".join(text.split())
    parts = parts_of(text)
    if not _has_ranges(rules.variant):
        if len(parts) == 1 and is_any_hand(parts[0]):
            return RANDOM
        raise errors.RangeNotOffered(text, rules.game)
    if rules.game != ORDERED_GAME or rules.wilds:
        for part in map(without_weight, parts):
            if is_percentage(part):
                raise errors.PercentageNotOffered(part)
    weights = parse_range(text, tuple(unseen))
    if not weights:
        raise errors.EmptyRange(text)
    return Range(text, tuple(weights), tuple(weights.values()))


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
