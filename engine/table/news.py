"""What a step at a table did, for the ledger, the records and the players."""

from typing import Literal

from engine.value import Value

Departure = Literal["left", "kicked", "absent", "closed"]


class BoughtIn(Value, tag="bought-in"):
    """Chips came into the game: a buy-in, a top-up or a tournament entry."""

    player: int
    amount: int


class CashedOut(Value, tag="cashed-out"):
    """Chips left the game: a stack, a top-up that did not fit, or a refunded entry."""

    player: int
    amount: int
    why: Departure | None
    """None where the player stays, and part of a top-up or of an entry went back."""


class HandEnded(Value, tag="hand-ended"):
    """A hand was played to its end and paid, though its run-out may have yet to be shown."""

    table: int
    """The finished hand is still on this table."""


class ShownAfterwards(Value, tag="shown-afterwards"):
    """A player showed their cards by choice, which adds to the finished hand on this table."""

    table: int


class HandVoided(Value, tag="hand-voided"):
    """A hand was taken back, and every stack is as it was before it."""

    hand_number: int
    restored: bool = False
    """It was in play in a backup that has been restored. Otherwise an admin voided it."""


class SatOutForTimeouts(Value, tag="sat-out"):
    player: int


class SatOutUnasked(Value, tag="sat-out-unasked"):
    """A player has not agreed to higher stakes, and so sits out."""

    player: int


class NewHost(Value, tag="new-host"):
    player: int


class TopUpReturned(Value, tag="top-up-returned"):
    """A top-up went back, since the player busted and it was below the least buy-in."""

    player: int
    amount: int


class SeatOffered(Value, tag="seat-offered"):
    """A free seat is being held for someone on the waiting list."""

    player: int
    until: float


class Result(Value, array_like=True):
    """How one player's tournament went."""

    player: int
    place: int
    cost: int
    prize: int
    bounties: int
    knockouts: int
    points: int

    @property
    def net(self) -> int:
        """What they won, less what their entries cost."""
        return self.prize + self.bounties - self.cost


class Settled(Value, tag="settled"):
    """A tournament is over."""

    results: tuple[Result, ...]
    played_out: bool
    """It was won, or ended in a deal, and so goes in the records."""
    league: bool = True
    """Its win goes on the leaderboard."""


News = (
    BoughtIn
    | CashedOut
    | HandEnded
    | HandVoided
    | NewHost
    | SatOutForTimeouts
    | SatOutUnasked
    | SeatOffered
    | Settled
    | ShownAfterwards
    | TopUpReturned
)
