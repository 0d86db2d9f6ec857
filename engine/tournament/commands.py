"""What can be asked of a tournament as a whole. Its tables take the usual table commands."""

from engine.table.commands import Managed
from engine.tournament.advert import Advert
from engine.value import Value

WHOLE_TOURNAMENT = 0
"""Stands for a table's number, where a command is for the whole tournament."""


class Register(Value):
    """Enter, or enter again."""

    player: int
    edition: int | None = None
    """That of the terms which a button was made for."""


class StayIn(Value):
    """Agree to an edit, and pay any rise in the price."""

    player: int
    edition: int


class BuyAddOn(Value):
    """Buy the add-on, during the first break."""

    player: int


class Withdraw(Value):
    """Leave the tournament: with a refund before the start, and after it to be blinded off."""

    player: int


class Disqualify(Value):
    """Put a player out: as `Withdraw`, but in play it is from the next hand, and for good.

    It also ends a series that they organise.
    """

    player: int


class Edit(Managed):
    """Change the terms or the time before the start, or whether it repeats."""

    before: Advert
    """What the change was worked out from."""
    wanted: Advert


class Remove(Managed):
    """Refund an entrant before the start, and keep them out."""

    player: int


class LetBack(Managed):
    """Undo the bar that `Remove` put on a player."""

    player: int


class Start(Value):
    """Start the tournament.

    Before an advertised time, it asks the entrants first. From an entrant, it is then a vote.
    """

    by: int
    admin: bool


class AgreeToStart(Value):
    """Agree to an early start. Unlike the organiser's `Start`, it never asks anew."""

    player: int


class Cancel(Value):
    """Call the tournament off. From a player who is still in after the start, it is a vote."""

    by: int
    admin: bool
    keep_weekly: bool = True
    """False ends the series, whatever comes of the vote. It takes the organiser or an admin."""


class AnswerDeal(Value):
    """Agree to share out the prizes that are left, or decline.

    The first to agree makes the offer.
    """

    player: int
    agrees: bool
    offer: int | None = None
    """The offer that a button was made for."""


class Announced(Value):
    """The announcements up to this number have been made."""

    through: int


TournamentCommand = (
    Register
    | StayIn
    | BuyAddOn
    | Withdraw
    | Disqualify
    | Edit
    | Remove
    | LetBack
    | Start
    | AgreeToStart
    | Cancel
    | AnswerDeal
    | Announced
)
