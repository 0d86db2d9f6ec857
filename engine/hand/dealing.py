"""Dealing a street, and who opens its betting in stud."""

from operator import add

from msgspec.structs import replace

from engine.cards import ACE, RANKS, Cards, rank_of
from engine.events import Dealt
from engine.hand.state import Hand
from engine.shuffle import BOARD
from engine.value import with_item

_ACE_DROP = 4 * len(RANKS)
"""Taken from an ace's number, it puts the ace below every deuce."""


def deal_street(hand: Hand, index: int, run: int = 0) -> Hand:
    """Deal the cards of street `index`, to the players or to the board of this `run`."""
    streets = hand.rules.variant.streets
    street = streets[index]
    if street.board:
        return _deal_to_board(hand, index, street.board, run)
    each = street.down + street.up
    if not each:  # A draw has no cards but its replacements.
        return replace(hand, street=index, log=(*hand.log, Dealt(index)))
    if street is streets[-1] and hand.source.is_short_of(each * len(hand.live)):
        # In stud, a deck that cannot serve everyone a last card turns one up for all to share.
        return _deal_to_board(hand, index, each, run)
    return _deal_to_players(hand, index, each, 0 if hand.turned_up else street.down)


def _deal_to_board(hand: Hand, index: int, count: int, run: int) -> Hand:
    cards, source = hand.source.deal(BOARD, count, burn=index > 0)
    boards = with_item(hand.boards, run, hand.boards[run] + cards)
    log = (*hand.log, Dealt(index, cards, (), run))
    return replace(hand, street=index, source=source, boards=boards, log=log)


def _deal_to_players(hand: Hand, index: int, each: int, face_down: int) -> Hand:
    packets, source = hand.source.deal_round(hand.live, each, burn=index > 0)
    down = hand.down
    up = hand.up
    new_up: tuple[Cards, ...] = ()
    if face_down:
        down = _given(down, hand.live, packets, slice(face_down))
    if face_down < each:
        new_up = _given(((),) * len(up), hand.live, packets, slice(face_down, each))
        up = tuple(map(add, up, new_up))
    log = (*hand.log, Dealt(index, (), new_up))
    return replace(hand, street=index, source=source, down=down, up=up, log=log)


def stud_opener(hand: Hand) -> int:
    """The position that acts first on this street of stud.

    The worst upcard brings in. On later streets the best hand showing opens.
    """
    showing = [hand.up[position] for position in hand.live]
    ranking = hand.rules.variant.rankings[0]
    if hand.street:
        claims = list(map(hand.rules.judges[0].strength, showing))
    else:
        claims = []
        for cards in showing:
            height = cards[0]  # A card's number orders it by rank, then by suit.
            if ranking.ace_low and rank_of(height) == ACE:
                height -= _ACE_DROP
            claims.append(height if ranking.lowball else -height)
    return hand.live[claims.index(max(claims))]


def _given(
    held: tuple[Cards, ...], positions: tuple[int, ...], packets: list[Cards], part: slice
) -> tuple[Cards, ...]:
    """Everyone's cards, after each of `positions` is given that part of their packet."""
    after = [*held]
    for index, position in enumerate(positions):
        after[position] += packets[index][part]
    return tuple(after)
