"""What the players are to be told. Each stays in the state until then, to outlast a crash."""

from engine.tournament.advert import Change
from engine.value import Value


class Reminder(Value, tag="reminder"):
    """The start is near, or has been put off."""

    delayed: bool = False
    """The start was missed, because the card room was not running or could not be reached."""


class StartAsked(Value, tag="start-asked"):
    """The organiser would like to begin before the advertised time."""

    player: int


class Changed(Value, tag="changed"):
    """It has been edited."""

    by: int
    change: Change
    edition: int
    notice_from: float | None
    """When the edit was made, if it is one that the entrants get notice of."""
    refunded: bool
    """Entrants have been given back part of what they paid."""
    follows_up: bool = False
    """It only adds to an edit that the same entrants have just been called to."""


class Removed(Value, tag="removed"):
    """An entrant has been kicked out."""

    by: int
    player: int
    refund: int


class LeftOut(Value, tag="left-out"):
    """They had not paid a higher price by the start, and have been refunded."""

    players: tuple[int, ...]


class Held(Value, tag="held"):
    """Everyone is away, so no hand is dealt."""


class NoShows(Value, tag="no-shows"):
    """They never played, and have been taken out and refunded."""

    players: tuple[int, ...]


class Move(Value, array_like=True):
    """One player's way to a new seat."""

    player: int
    origin: int
    """A table's number, or `WHOLE_TOURNAMENT` for a new entry."""
    table: int


class Seated(Value, tag="seated"):
    """Players have been given seats, or moved to other tables."""

    moves: tuple[Move, ...]


class KnockedOut(Value, tag="knocked-out"):
    table: int
    player: int
    by: tuple[int, ...]
    place: int | None
    """None while later entries, or hands at other tables, may still change it."""


class BubbleBurst(Value, tag="bubble-burst"):
    """Everyone who is left will be paid."""

    out: tuple[int, ...]
    """Those who went out hand for hand, whose places were not known until now."""


class AddOnOffered(Value, tag="add-on-offered"):
    """The first break has begun, and the add-on is on sale."""


class DealOffered(Value, tag="deal-offered"):
    pass


class DealOff(Value, tag="deal-off"):
    declined_by: int | None
    """None if it lapsed."""


class CancelAsked(Value, tag="cancel-asked"):
    """A player has opened a vote to cancel."""

    player: int


class Ended(Value, tag="ended"):
    pass


Announcement = (
    Reminder
    | StartAsked
    | Changed
    | Removed
    | LeftOut
    | Seated
    | KnockedOut
    | BubbleBurst
    | Held
    | NoShows
    | AddOnOffered
    | DealOffered
    | DealOff
    | CancelAsked
    | Ended
)
