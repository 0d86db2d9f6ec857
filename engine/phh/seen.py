"""A hand from a file as one of its players saw it, which is what a review starts from."""

from msgspec.structs import replace

from engine.cards import UNKNOWN
from engine.events import Dealt
from engine.history.archive import archive_untabled
from engine.history.choices import choices_of
from engine.history.past import SeenHand
from engine.phh.errors import BadHistory
from engine.phh.notation import label
from engine.phh.read import Record
from engine.phh.replay.cards import script_of
from engine.phh.replay.play import hand_of
from engine.phh.replay.stakes import forced_bets_of
from engine.views import HandView

_UNKNOWN_DEPTH = 1_000
"""In big blinds, the stack of a player whose record does not give one."""


def seen_from(record: Record, position: int) -> SeenHand:
    """The hand as the player at `position` saw it. A file's `p1` is at position 0.

    Raises `BadHistory` if it is illegal, or does not name every card that the player saw.
    """
    players = len(record.stacks)
    if not 0 <= position < players:
        raise BadHistory(f"there is no p{position + 1} among {players} players")
    stacks = tuple(
        stack if record.knows_stack(each) else _UNKNOWN_DEPTH * record.small_bet
        for each, stack in enumerate(record.stacks)
    )
    hand = hand_of(replace(record, stacks=stacks))
    script = script_of(record, hand.rules)
    archived = archive_untabled(hand, forced_bets_of(record), script, number=1)
    if UNKNOWN in archived.down[position]:
        raise BadHistory(f"it does not name all of {label(position)}'s cards")
    seen = archived.seen_by(archived.hand.players[position])
    if any(_hides_an_open_card(choice.view) for choice in choices_of(seen)):
        raise BadHistory("it does not name every card that was dealt face up")
    return seen


def _hides_an_open_card(view: HandView) -> bool:
    deals = (event for event in view.log if isinstance(event, Dealt))
    return any(UNKNOWN in cards for deal in deals for cards in (deal.board, *deal.up))
