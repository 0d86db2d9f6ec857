"""Dealing a street, and who opens its betting in stud."""

from msgspec.structs import replace

from engine.cards import ACE, Cards, rank_of, suit_of
from engine.events import Dealt
from engine.hand.state import Hand
from engine.ranking import judge_for
from engine.shuffle import BOARD
from engine.value import with_item


def deal_street(hand: Hand, index: int, run: int = 0) -> Hand:
    street = hand.rules.variant.streets[index]
    source, down, up = hand.source, hand.down, hand.up
    each, shared, burn = street.down + street.up, street.board, index > 0
    if each and burn and source.is_short_of(each * len(hand.live)):
        each, shared = 0, each

    new_up: tuple[Cards, ...] = ()
    if each:
        packets, source = source.deal(hand.live, each, burn=burn)
        face_down = 0 if hand.turned_up else street.down
        downs = list(down)
        ups: list[Cards] = [()] * len(up)
        for position, packet in zip(hand.live, packets, strict=True):
            downs[position] += packet[:face_down]
            ups[position] = packet[face_down:]
        down = tuple(downs)
        if face_down < each:
            new_up = tuple(ups)
            up = tuple([old + new for old, new in zip(up, new_up, strict=True)])

    board: Cards = ()
    boards = hand.boards
    if shared:
        (board,), source = source.deal((BOARD,), shared, burn=burn)
        boards = with_item(boards, run, boards[run] + board)

    log = (*hand.log, Dealt(index, board, new_up, run))
    return replace(hand, street=index, source=source, down=down, up=up, boards=boards, log=log)


def stud_opener(hand: Hand) -> int:
    """The worst upcard brings in. On later streets the best hand showing opens."""
    ranking = hand.rules.variant.rankings[0]
    if hand.street:
        judge = judge_for(ranking, hand.rules.wilds)
        return max(hand.live, key=lambda position: judge.strength(hand.up[position]))

    def height(position: int) -> tuple[int, int]:
        card = hand.up[position][0]
        return 0 if ranking.ace_low and rank_of(card) == ACE else rank_of(card), suit_of(card)

    return max(hand.live, key=height) if ranking.lowball else min(hand.live, key=height)
