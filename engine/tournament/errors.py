"""Why a tournament refuses a command."""

from engine.errors import Refusal


class AlreadyEntered(Refusal):
    pass


class NotEntered(Refusal):
    pass


class NotStillIn(Refusal):
    pass


class FieldIsFull(Refusal):
    most: int


class RegistrationClosed(Refusal):
    pass


class NoReEntry(Refusal):
    allowed: int


class NoAddOn(Refusal):
    pass


class AddOnNotYet(Refusal):
    pass


class AddOnClosed(Refusal):
    pass


class AlreadyAddedOn(Refusal):
    pass


class Disqualified(Refusal):
    pass


class KeptOut(Refusal):
    """They were kicked out, and have not been let back."""


class TermsChanged(Refusal):
    """The button was made before an edit."""


class PriceUnpaid(Refusal):
    owed: int


class NotTheOrganiser(Refusal):
    pass


class LeagueIsForAdmins(Refusal):
    """Only an admin can make a tournament count for the league."""


class LeagueKickIsForAdmins(Refusal):
    pass


class TooEarlyForTheLeague(Refusal):
    """Only an admin can start a league tournament long before its time."""


class TooLateToEdit(Refusal):
    pass


class ChangedMeanwhile(Refusal):
    """Something else changed the tournament while an edit was being worked out."""


class LimitBelowField(Refusal):
    entered: int
    most: int


class TooLateToRemove(Refusal):
    pass


class NoSuchEntrant(Refusal):
    pass


class NotRemoved(Refusal):
    pass


class EntrantsHaveNotice(Refusal):
    """These players have yet to answer an edit, and have until then to withdraw."""

    players: tuple[int, ...]
    until: float


class TooFewHavePaid(Refusal):
    pass


class TooFewEntrants(Refusal):
    entered: int


class NoEarlyStartAsked(Refusal):
    pass


class NotStarted(Refusal):
    pass


class AlreadyStarted(Refusal):
    pass


class TournamentOver(Refusal):
    pass


class CannotCancel(Refusal):
    """In play, cancelling takes an admin who did not enter, or every remaining player."""


class AlreadyDecided(Refusal):
    """One player is left, so there is nothing to cancel."""


class PausesUsedUp(Refusal):
    pass


class TooSoonToDeal(Refusal):
    """A deal on the prizes must wait for the last table, and for entries to close."""


class NoDealDuringAddOn(Refusal):
    """The stacks and the prizes could change after a player had agreed."""


class NothingToShare(Refusal):
    """There are no prizes to make a deal on."""


class NoDealOffered(Refusal):
    pass


class OfferedThisLevel(Refusal):
    """A player may offer a deal only once in each level."""


class CashTablesOnly(Refusal):
    pass


class NoBlindToWaitFor(Refusal):
    pass
