"""Skipping the rest of a practice hand, once only computers are left in it.

A skip is the table's own moves without their pauses. Each is an ordinary step, so the hand is
paid, learned from and kept for review like any other. The runner repeats the command for as long
as it applies, and only then has the table shown. Nothing of the skip itself is stored, so a
restart part of the way through leaves a table that goes on at its usual pace.
"""

from cardroom.errors import NothingToSkip, OthersInHand
from engine.table.errors import NotSeated, StaleDecision
from engine.table.state import is_computer
from engine.value import Value
from engine.views import SeatView, TableView


class SkipHand(Value):
    """Have a practice table make its next move at once, on the way to the next hand."""

    player: int
    hand_number: int
    """The hand that the player saw, so that a late or a double tap cannot skip another."""

    def applies_to(self, view: TableView) -> bool:
        """Whether there is a move to hurry, and nobody to be hurried by it."""
        if view.hand_number != self.hand_number or _has_others_in_hand(view, self.player):
            return False
        return _is_only_waiting(view, self.player)

    def check(self, view: TableView) -> None:
        """Refuse it, unless it applies."""
        if view.seat_of(self.player) is None:
            raise NotSeated
        if view.hand_number != self.hand_number:
            raise StaleDecision
        if not _is_only_waiting(view, self.player):
            raise NothingToSkip
        if _has_others_in_hand(view, self.player):
            raise OthersInHand


def _has_others_in_hand(view: TableView, player: int) -> bool:
    """Whether another person has this hand to play, or its result to read."""
    others = (seat for seat in view.seats if seat.player != player and seat.status != "gone")
    return any(not is_computer(seat.player) and _holds_cards(view, seat) for seat in others)


def _holds_cards(view: TableView, seat: SeatView) -> bool:
    if view.hand is None or seat.position is None:
        return False
    return not view.hand.players[seat.position].folded


def _is_only_waiting(view: TableView, player: int) -> bool:
    """Whether the player has nothing to do or to win before the next hand, and will be in that."""
    seat = view.seat_of(player)
    if seat is None or seat.status != "ready" or view.paused_until or view.closing:
        return False
    if view.stage == "choosing":
        return is_computer(view.actor)
    if view.stage == "result":
        return True
    return view.hand is not None and not _holds_cards(view, seat)
