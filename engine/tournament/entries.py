"""Registration: entering, withdrawing and entering again, and the wait for the start."""

from msgspec.structs import replace

from engine.table import turns
from engine.table.news import BoughtIn, CashedOut
from engine.table.state import Seat
from engine.tournament import structure
from engine.tournament.announcements import Reminder
from engine.tournament.commands import DESK
from engine.tournament.errors import (
    AlreadyEntered,
    AlreadyStarted,
    Disqualified,
    FieldIsFull,
    NoReEntry,
    NotEntered,
    NotStillIn,
    RegistrationClosed,
    TooFewEntrants,
)
from engine.tournament.state import Entrant, Tournament, Unseated
from engine.tournament.terms import Terms

REMINDER_SECONDS = 10 * 60
DELAY_SECONDS = 5 * 60
"""The notice that entrants get of a start that was missed."""
STALE_SECONDS = 60 * 60
"""A start that was missed by more is left to the organiser, since the players will have gone."""
EXPIRY_SECONDS = 24 * 60 * 60
"""How long a tournament waits for its organiser to start it."""


def open_registration(terms: Terms, host: int, now: float, starts_at: float | None) -> Tournament:
    tournament = Tournament(terms, host, structure.plan(terms, 0), starts_at=starts_at)
    if starts_at is None:
        return replace(tournament, expires_at=now + EXPIRY_SECONDS)
    notice = min(REMINDER_SECONDS, (starts_at - now) / 4)
    return replace(tournament, remind_at=starts_at - notice)


def register(tournament: Tournament, player: int) -> Tournament:
    terms, entrant = tournament.terms, tournament.entrant(player)
    if entrant and entrant.out is None:
        raise AlreadyEntered
    if player in tournament.disqualified:
        raise Disqualified
    if not tournament.taking_entries:
        raise RegistrationClosed
    if entrant:
        if not tournament.may_re_enter(entrant):
            raise NoReEntry(terms.re_entries)
        tournament = tournament.with_entrant(player, entries=entrant.entries + 1, out=None)
    elif len(tournament.entrants) < terms.most_players:
        tournament = replace(tournament, entrants=(*tournament.entrants, Entrant(player)))
    else:
        raise FieldIsFull(terms.most_players)
    tournament = tournament.reporting(BoughtIn(player, terms.buy_in))
    if tournament.phase == "registering":
        return _planned(tournament)
    levels = structure.replan(tournament.structure, terms, tournament.entries, tournament.level)
    unseated = (*tournament.unseated, _arriving(player, terms))
    return replace(tournament, structure=levels, unseated=unseated, last_call_until=None)


def withdraw(tournament: Tournament, player: int, now: float) -> Tournament:
    entrant = tournament.entrant(player)
    if entrant is None:
        raise NotEntered
    if tournament.phase == "registering":
        others = tuple(other for other in tournament.entrants if other is not entrant)
        refund = CashedOut(player, tournament.terms.buy_in, "left")
        return _planned(replace(tournament, entrants=others)).reporting(refund)
    if entrant.out:
        raise NotStillIn
    for table in tournament.tables:
        if table.find(player):
            return tournament.with_table(turns.mark_absent(table, player, now))
    unseated = (
        replace(one, seat=replace(one.seat, absent=True)) if one.seat.player == player else one
        for one in tournament.unseated
    )
    return replace(tournament, unseated=tuple(unseated))


def disqualify(tournament: Tournament, player: int, now: float) -> Tournament:
    if tournament.phase == "registering":
        return withdraw(tournament, player, now)
    if tournament.entrant(player) is None:
        raise NotEntered
    return replace(tournament, disqualified=tuple({*tournament.disqualified, player}))


def start(tournament: Tournament, now: float) -> Tournament:
    if tournament.phase != "registering":
        raise AlreadyStarted
    if len(tournament.entrants) < 2:
        raise TooFewEntrants(len(tournament.entrants))
    return replace(
        tournament,
        phase="running",
        starts_at=now,
        counted_to=now,
        remind_at=None,
        expires_at=None,
        unseated=tuple(_arriving(player, tournament.terms) for player in tournament.still_in),
    )


def on_deadline(tournament: Tournament, now: float) -> Tournament:
    """The reminder, the start, or the end of the wait for one."""
    if tournament.expires_at is not None and now >= tournament.expires_at:
        return replace(
            tournament, ending="too few" if len(tournament.entrants) < 2 else "cancelled"
        )
    if tournament.starts_at is not None and now >= tournament.starts_at:
        enough = len(tournament.entrants) >= 2
        return start(tournament, now) if enough else replace(tournament, ending="too few")
    if tournament.remind_at is not None and now >= tournament.remind_at:
        return replace(tournament, remind_at=None).announcing(Reminder())
    return tournament


def after_downtime(tournament: Tournament, now: float) -> Tournament:
    """Nobody is dealt in, or turned away, at a start that they were not told of."""
    if tournament.starts_at is None or now < tournament.starts_at:
        return tournament
    if now - tournament.starts_at > STALE_SECONDS:
        tournament = replace(tournament, starts_at=None, expires_at=now + EXPIRY_SECONDS)
    else:
        tournament = replace(tournament, starts_at=now + DELAY_SECONDS)
    return replace(tournament, remind_at=None).announcing(Reminder(delayed=True))


def _planned(tournament: Tournament) -> Tournament:
    return replace(tournament, structure=structure.plan(tournament.terms, tournament.entries))


def _arriving(player: int, terms: Terms) -> Unseated:
    # Until they first act, one time-out is enough to show that they have not turned up.
    return Unseated(Seat(player, terms.stack, timeouts=turns.TIMEOUTS_TO_SIT_OUT - 1), DESK)
