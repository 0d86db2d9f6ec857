"""A hand from a file as one of its players saw it, which is what a review starts from."""

from msgspec.structs import replace

from engine.cards import UNKNOWN, Cards
from engine.events import Dealt
from engine.hand import Hand
from engine.history.past import PastHand, SeenHand
from engine.phh.errors import BadHistory
from engine.phh.notation import label
from engine.phh.read import Record
from engine.phh.replay.cards import script_of
from engine.phh.replay.play import hand_of
from engine.phh.replay.stakes import forced_bets_of

_UNKNOWN_DEPTH = 1_000
"""In big blinds, the stack of a player whose record does not give one."""


def seen_from(record: Record, position: int, number: int = 1) -> SeenHand:
    """The hand as the player at `position` saw it. A file's `p1` is at position 0.

    Raises `BadHistory` if it is illegal, or does not name every card that the player saw.
    """
    positions = tuple(range(len(record.stacks)))
    if position not in positions:
        raise BadHistory(f"there is no p{position + 1} among {len(positions)} players")
    stacks = tuple(
        stack if record.knows_stack(each) else _UNKNOWN_DEPTH * record.small_bet
        for each, stack in enumerate(record.stacks)
    )
    hand = hand_of(replace(record, stacks=stacks))
    piles = [_cards_of(record, hand, each) for each in positions]
    if UNKNOWN in piles[position][0]:
        raise BadHistory(f"it does not name all of {label(position)}'s cards")
    if _hides_an_open_card(hand):
        raise BadHistory("it does not name every card that was dealt face up")

    def masked(cards: Cards, owner: int) -> Cards:
        return cards if owner == position else (UNKNOWN,) * len(cards)

    forced = forced_bets_of(record)
    small_blinds = (blind.amount for blind in forced.blinds if blind.bet == "small blind")
    past = PastHand(
        number=number,
        began_at=0,
        tournament=0,
        rules=hand.rules,
        small_blind=next(small_blinds, 0),
        forced=forced,
        table_size=len(positions),
        players=tuple(each + 1 for each in positions),
        seats=positions,
        stacks=stacks,
        log=hand.log,
        seal="",
        skipped=(),
    )
    down = tuple(masked(dealt, owner) for owner, (dealt, _) in enumerate(piles))
    thrown = tuple(masked(gone, owner) for owner, (_, gone) in enumerate(piles))
    return SeenHand(past, position, down, thrown)


def _cards_of(record: Record, hand: Hand, position: int) -> tuple[Cards, Cards]:
    """Every card that a player was dealt face down, and every one that they threw, in order."""
    exchanges = [exchange for exchange in hand.exchanges if exchange.position == position]
    if not exchanges:
        return hand.down[position], ()  # These include any that were named only when shown.
    thrown = tuple(card for exchange in exchanges for card in exchange.thrown)
    dealt = script_of(record, hand.rules).players[position]
    unnamed = len(hand.down[position]) + len(thrown) - len(dealt)
    return dealt + (UNKNOWN,) * unnamed, thrown


def _hides_an_open_card(hand: Hand) -> bool:
    deals = (event for event in hand.log if isinstance(event, Dealt))
    return any(UNKNOWN in cards for deal in deals for cards in (deal.board, *deal.up))
