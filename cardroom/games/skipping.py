"""Skipping the rest of a practice hand, for a player who is out of it and alone with computers.

A skip is the table's own moves without their pauses. Each is an ordinary step, so the hand is
paid, learned from and kept for review like any other. The runner repeats the command for as long
as it applies, and only then has the table shown. Nothing of the skip itself is stored, so a
restart part of the way through leaves a table that goes on at its usual pace.
"""

from cardroom.errors import NothingToSkip, OthersAtTable
from engine.table.errors import NotSeated, StaleDecision
from engine.table.state import is_computer
from engine.value import Value
from engine.views import TableView


class SkipHand(Value):
    """Have a practice table make its next move at once, on the way to the next hand."""

    player: int
    hand_number: int
    """The hand that the player saw, so that a late or a double tap cannot skip another."""

    def applies_to(self, view: TableView) -> bool:
        """Whether there is a move to hurry, and nobody to be hurried by it."""
        is_current = view.hand_number == self.hand_number
        return is_current and _is_alone(view, self.player) and _is_only_waiting(view, self.player)

    def check(self, view: TableView) -> None:
        """Refuse it, unless it applies."""
        if view.seat_of(self.player) is None:
            raise NotSeated
        if not _is_alone(view, self.player):
            raise OthersAtTable
        if view.hand_number != self.hand_number:
            raise StaleDecision
        if not _is_only_waiting(view, self.player):
            raise NothingToSkip


def _is_alone(view: TableView, player: int) -> bool:
    seated = {seat.player for seat in view.seats + view.newcomers if seat.status != "gone"}
    return all(is_computer(other) for other in seated - {player})


def _is_only_waiting(view: TableView, player: int) -> bool:
    """Whether the player has nothing to do or to win before the next hand, and will be in that."""
    seat = view.seat_of(player)
    if seat is None or seat.status != "ready" or view.paused_until or view.closing:
        return False
    if view.stage == "choosing":
        return view.actor != player
    if view.stage == "result":
        return True
    if view.hand is None:
        return False
    return seat.position is None or view.hand.players[seat.position].folded
