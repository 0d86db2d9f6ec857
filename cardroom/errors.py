"""Why the card room refuses a request, beyond the rules of the table."""

from cardroom.titles import Title
from engine.errors import Refusal


class UnusableDatabase(Exception):
    """The message is a sentence for whoever runs the bot."""


class StorageFailed(Refusal):
    """The database could not be written or read, so the request was not carried out."""


class TooPoor(Refusal):
    wallet: int
    needed: int


class DailyClaimed(Refusal):
    next_at: float


class DailyIsOff(Refusal):
    pass


class NoTable(Refusal):
    pass


class TableAlreadyOpen(Refusal):
    pass


class TooManyTables(Refusal):
    most: int


class ChannelNotAllowed(Refusal):
    allowed: tuple[int, ...]


class Banned(Refusal):
    pass


class StillPlaying(Refusal):
    channels: tuple[int, ...]


class GameStopped(Refusal):
    pass


class ShuttingDown(Refusal):
    pass


class TooManyCommands(Refusal):
    most: int
    until: float


class OutdatedControl(Refusal):
    """It was made before the database was restored, or for another database."""


class NotInServer(Refusal):
    pass


class NotAdmin(Refusal):
    pass


class MissingPermissions(Refusal):
    names: tuple[str, ...]


class NotInThread(Refusal):
    """The bot is not a member of this private thread, and could not join it."""

    bot_name: str


class OutdatedOffer(Refusal):
    """A button that buys chips or agrees to play was shown before the table was last changed."""


class TermsAreFixed(Refusal):
    """A tournament's table was to be changed as a cash table is."""


class NotPractice(Refusal):
    pass


class OthersInHand(Refusal):
    """A hand was to be skipped, although another person is still in it."""


class NothingToSkip(Refusal):
    """The player is still in the hand, or is not about to be dealt another."""


class NoThreadsHere(Refusal):
    """Practice cannot have this channel, which is not of a kind that can have threads."""


class ThreadsNotAllowed(Refusal):
    """Practice cannot have this channel, and the bot lacks these permissions for a thread."""

    names: tuple[str, ...]


class NoThreadToSpare(Refusal):
    """Practice cannot have this channel, and no thread can be started in it for now."""


class AllInUnderWay(Refusal):
    pass


class UnreadableHandNumber(Refusal):
    pass


class NoSuchHand(Refusal):
    """Or the asker may not see it. To say which would tell them of a game in another channel."""

    label: str


class HandNotRecorded(Refusal):
    """It was dealt, and then voided or lost."""

    label: str


class NoHandYet(Refusal):
    """Every hand that the table has dealt was voided."""


class NothingToReview(Refusal):
    """The player has no finished hand, real or practice."""


class NotYourHand(Refusal):
    """The asker may watch it again, but was not dealt in, and so has nothing in it to review."""

    label: str


class PracticeHandGone(Refusal):
    most_kept: int


class HandAndEvening(Refusal):
    """A review was asked for both of one hand and of the costliest decisions in many."""


class Busy(Refusal):
    pass


class StillReviewing(Refusal):
    """The player asked for a review while another of theirs was being worked out."""


class WorkerFailed(Busy):
    """The process that does the work could not be started, or died."""


class NoTournament(Refusal):
    number: int | None
    elsewhere: tuple[int, ...] = ()
    """The channels that have one."""


class TournamentGone(Refusal):
    """The one that a button or a picker meant is over, or is hidden from the asker."""


class NoPastTournament(Refusal):
    number: int | None
    """None if it was picked, and not typed."""


class SeatedElsewhere(Refusal):
    channel: int


class WhichTournament(Refusal):
    titles: tuple[Title, ...]
    number_given: bool


class TooManyTournaments(Refusal):
    most: int


class ChannelNeeded(Refusal):
    """A tournament that cannot have threads must have its channel to itself."""


class ChannelReserved(Refusal):
    tournament: Title


class ChannelNeededLater(Refusal):
    """A slow table could not make way in time for a tournament without threads."""

    tournament: Title


class NoStartForSeries(Refusal):
    pass


class OrganiserBanned(Refusal):
    """A series does not go on without its organiser."""


class CannotAffordPrice(Refusal):
    """A wallet does not cover an entry or an add-on, of which there is no smaller amount."""

    wallet: int
    price: int


class CannotAffordRise(Refusal):
    """An entrant's wallet does not cover a rise in the buy-in."""

    wallet: int
    owed: int


class NothingToChange(Refusal):
    pass


class EditOvertaken(Refusal):
    """The edit can no longer be kept to one week, since it is not the latest."""


class NoSuchSeason(Refusal):
    present: int


class SeasonIsEmpty(Refusal):
    pass


class HostingTooMany(Refusal):
    most: int


class HostingTooManySlow(Refusal):
    most: int


class OrganisingTooMany(Refusal):
    most: int


class RepostedTooOften(Refusal):
    pass


class CheckedTooOften(Refusal):
    wait_seconds: int


class NotAPerson(Refusal):
    pass


class UnknownPlayer(Refusal):
    """The server has no record of them, or they have erased it."""


class NothingToStrike(Refusal):
    """There are no results, or an earlier strike of the same player or tournament has them all."""


class NotStruck(Refusal):
    pass


class RivalInTournament(Refusal):
    """A ban blinds a player off, so an admin who stands to gain from that cannot give one."""
