"""Why a table refuses a command."""

from engine.errors import Refusal


class NotSeated(Refusal):
    pass


class AlreadySeated(Refusal):
    pass


class TableFull(Refusal):
    seats: int
    waiting: int
    place: int | None = None
    """The asker's place on the waiting list, from 1."""


class SeatIsFree(Refusal):
    """Someone asked for the waiting list, when they could sit down."""


class TableClosing(Refusal):
    pass


class NotInvited(Refusal):
    host: int


class NotTheHost(Refusal):
    host: int


class CannotHost(Refusal):
    """The table was to be handed to someone who has no seat at it, or is leaving."""


class BuyInOutOfRange(Refusal):
    least: int
    most: int


class MustBringBack(Refusal):
    """The player left lately, and cannot take part of that stack out of the game."""

    least: int
    until: float


class HasAStack(Refusal):
    """A buy-in was named by someone who is seated already."""

    stack: int


class AlreadyLeaving(Refusal):
    pass


class TopUpTooLarge(Refusal):
    room: int
    max_buy_in: int


class NoChips(Refusal):
    pass


class NoHandInPlay(Refusal):
    pass


class NotInHand(Refusal):
    pass


class NotYourTurn(Refusal):
    actor: int


class StaleDecision(Refusal):
    """The command was made for a moment that has passed, as by a late or a double tap."""


class NothingToPlan(Refusal):
    """The player is all-in, or the hand is not in a betting round."""


class TimeBankEmpty(Refusal):
    hands_to_wait: int


class NothingToShow(Refusal):
    pass


class PausedTooLong(Refusal):
    """Pauses have kept the table open for as long as they may, until more hands are played."""


class NotPaused(Refusal):
    pass


class DealtIn(Refusal):
    """An admin cannot void or cut short a hand that they have a stake in."""
