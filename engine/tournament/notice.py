"""The time that entrants get to withdraw after an edit, and what they owe if the price rose.

An edit takes nothing from a wallet. An entrant pays a higher price by saying that they stay in,
and one who has not by the start is refunded. Silence is taken as agreement to any other change,
once the notice has run out: someone who then does not turn up is refunded as a no-show.
"""

from msgspec.structs import replace

from engine.table.news import BoughtIn
from engine.tournament.announcements import Changed, Reminder
from engine.tournament.errors import (
    AlreadyStarted,
    EntrantsHaveNotice,
    NotEntered,
    PriceUnpaid,
    TermsChanged,
)
from engine.tournament.state import Tournament

NOTICE_SECONDS = 5 * 60
_LATE_SECONDS = 30
"""Entrants who are told of an edit later than this get their notice afresh."""


def give(tournament: Tournament, now: float) -> Tournament:
    """Begin the notice, if anyone has yet to answer, and put off a start that falls within it."""
    if not tournament.unanswered:
        return replace(tournament, notice_until=None)
    until = now + NOTICE_SECONDS
    if tournament.starts_at is not None and tournament.starts_at < until:
        tournament = replace(tournament, starts_at=until)
    return replace(tournament, notice_until=until)


def renew(tournament: Tournament, now: float) -> Tournament:
    """Give the notice again, since the entrants could not use it. They hear of any new start."""
    renewed = give(tournament, now)
    if renewed.starts_at == tournament.starts_at:
        return renewed
    return replace(renewed, remind_at=None).announcing(Reminder())


def on_told(tournament: Tournament, changed: Changed, now: float) -> Tournament:
    """The entrants have just been told of an edit. Their notice cannot have run before that."""
    is_late = changed.notice_from is not None and now - changed.notice_from > _LATE_SECONDS
    return renew(tournament, now) if is_late and tournament.phase == "registering" else tournament


def stay_in(tournament: Tournament, player: int, edition: int) -> Tournament:
    """Take an entrant's agreement to the terms as they stand, and whatever they owe."""
    entrant = tournament.entrant(player)
    if entrant is None:
        raise NotEntered
    if tournament.phase != "registering":
        raise AlreadyStarted
    check_edition(tournament, edition)
    if entrant.owes:
        tournament = tournament.reporting(BoughtIn(player, entrant.owes))
    return answered(tournament.with_entrant(player, owes=0), player)


def answered(tournament: Tournament, player: int) -> Tournament:
    """Wait no longer for this player."""
    unanswered = tuple(other for other in tournament.unanswered if other != player)
    return replace(tournament, unanswered=unanswered)


def check_edition(tournament: Tournament, edition: int | None) -> None:
    """Refuse an agreement to terms that have since changed."""
    if edition not in (None, tournament.edition):
        raise TermsChanged


def check_paid(tournament: Tournament, player: int) -> None:
    """Refuse an entrant a start that they would be left out of."""
    entrant = tournament.entrant(player)
    if entrant and entrant.owes:
        raise PriceUnpaid(entrant.owes)


def check_over(tournament: Tournament, now: float) -> None:
    """Refuse a start while any entrant may yet want to withdraw."""
    until = tournament.notice_until or now
    untold = (item for item in tournament.announcements if isinstance(item, Changed))
    if any(changed.notice_from is not None for changed in untold):
        until = now + NOTICE_SECONDS
    if tournament.unanswered and now < until:
        raise EntrantsHaveNotice(tournament.unanswered, until)
