"""Registration: entering, withdrawing and entering again, and the wait for the start.

A tournament starts at its advertised time, or without one at its organiser's word. Each entry and
refund plans the blind levels again, for the field as it then is. Nobody is given a seat here: a
player joins `Tournament.unseated`, and `balancing` seats them.
"""

from msgspec.structs import replace

from engine.table import turns
from engine.table.news import BoughtIn, CashedOut
from engine.table.state import Seat
from engine.tournament import notice, planning
from engine.tournament.announcements import LeftOut, Reminder, StartAsked
from engine.tournament.commands import WHOLE_TOURNAMENT, Start
from engine.tournament.errors import (
    AlreadyEntered,
    AlreadyStarted,
    Disqualified,
    FieldIsFull,
    KeptOut,
    NoEarlyStartAsked,
    NoReEntry,
    NotEntered,
    NotStillIn,
    NotTheOrganiser,
    RegistrationClosed,
    TooEarlyForTheLeague,
    TooFewEntrants,
    TooFewHavePaid,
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
START_VOTE_SECONDS = 10 * 60
LEAGUE_EARLY_SECONDS = 60 * 60
"""How early a member may start a league tournament. Or a year of a series could be played today."""


def open_registration(terms: Terms, host: int, now: float, starts_at: float | None) -> Tournament:
    """A new tournament with no entrants. With no `starts_at`, its organiser starts it."""
    return scheduled(Tournament(terms, host, planning.plan(terms, 0)), starts_at, now)


def scheduled(tournament: Tournament, starts_at: float | None, now: float) -> Tournament:
    """Set the start and its reminder, or with None how long to wait for the organiser."""
    if starts_at is None:
        return replace(tournament, starts_at=None, remind_at=None, expires_at=now + EXPIRY_SECONDS)
    remind_at = starts_at - min(REMINDER_SECONDS, (starts_at - now) / 4)
    return replace(tournament, starts_at=starts_at, remind_at=remind_at, expires_at=None)


def register(tournament: Tournament, player: int, edition: int | None) -> Tournament:
    """Enter a player, or enter them again, and report the buy-in. Or refuse."""
    terms = tournament.terms
    entrant = tournament.entrant(player)
    if entrant and entrant.out is None:
        raise AlreadyEntered
    if player in tournament.disqualified:
        raise Disqualified
    if player in tournament.removed:
        raise KeptOut
    if not tournament.taking_entries:
        raise RegistrationClosed
    notice.check_edition(tournament, edition)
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
        return with_levels_planned(tournament)
    levels = planning.replan(tournament.structure, terms, tournament.entries, tournament.level)
    unseated = (*tournament.unseated, _arriving(player, terms))
    return replace(
        tournament, structure=levels, unseated=unseated, last_call_until=None, checkpoint=None
    )


def withdraw(tournament: Tournament, player: int, now: float) -> Tournament:
    """Refund a player before the start. After it, mark them absent, to be blinded off."""
    entrant = tournament.entrant(player)
    if entrant is None:
        raise NotEntered
    if tournament.phase == "registering":
        tournament = with_levels_planned(_refunded(tournament, entrant))
        # They may have been the only one who had not agreed to start early.
        return _start_if_agreed(tournament, now)
    if entrant.out:
        raise NotStillIn
    for table in tournament.tables:
        if table.find(player):
            return tournament.with_table(turns.mark_absent(table, player, now))
    unseated = []
    for waiting in tournament.unseated:
        if waiting.seat.player == player:
            waiting = replace(waiting, seat=replace(waiting.seat, absent=True))
        unseated.append(waiting)
    return replace(tournament, unseated=tuple(unseated))


def disqualify(tournament: Tournament, player: int, now: float) -> Tournament:
    """Refund a player before the start. After it, have them blinded off with no way back.

    If they are the organiser, there is no next week.
    """
    if player == tournament.host:
        tournament = replace(tournament, repeats=False)
    if tournament.entrant(player) is None:
        return tournament
    if tournament.phase == "registering":
        return withdraw(tournament, player, now)
    return replace(tournament, disqualified=tuple({*tournament.disqualified, player}))


def ask_to_start(tournament: Tournament, command: Start, now: float) -> Tournament:
    """Start now, or ask the entrants if that would be before the advertised time.

    An advertised start holds, unless the organiser asks and every entrant agrees.
    """
    if tournament.phase != "registering":
        raise AlreadyStarted
    in_charge = tournament.is_in_charge(command.by, admin=command.admin)
    entered = tournament.entrant(command.by) is not None
    if not (in_charge or (entered and _is_voting(tournament, now))):
        raise NotTheOrganiser
    if len(tournament.entrants) < 2:
        raise TooFewEntrants(len(tournament.entrants))
    if tournament.starts_at is None:
        return _start_unasked(tournament, command.by, now)
    if not _is_voting(tournament, now):
        is_far_off = tournament.starts_at - now > LEAGUE_EARLY_SECONDS
        if is_far_off and tournament.terms.league and not command.admin:
            raise TooEarlyForTheLeague
        tournament = replace(tournament, start_votes=(), start_votes_until=now + START_VOTE_SECONDS)
        tournament = tournament.announcing(StartAsked(command.by))
    return agree_to_start(tournament, command.by, now) if entered else tournament


def agree_to_start(tournament: Tournament, player: int, now: float) -> Tournament:
    """Count an entrant's agreement to an early start, and start if it was the last needed."""
    if tournament.phase != "registering":
        raise AlreadyStarted
    if tournament.entrant(player) is None:
        raise NotEntered
    if not _is_voting(tournament, now):
        raise NoEarlyStartAsked
    notice.check_paid(tournament, player)
    tournament = replace(tournament, start_votes=tuple({*tournament.start_votes, player}))
    return _start_if_agreed(notice.answered(tournament, player), now)


def _start_unasked(tournament: Tournament, by: int, now: float) -> Tournament:
    """Start one that has no advertised time, unless an edit has left that unfair to anyone."""
    notice.check_paid(tournament, by)
    tournament = notice.answered(tournament, by)
    notice.check_over(tournament, now)
    if len(tournament.paid_up) < 2:
        raise TooFewHavePaid
    return start(tournament, now)


def _is_voting(tournament: Tournament, now: float) -> bool:
    """Whether a vote to start early is open. It lapses, since those who agreed may have gone."""
    until = tournament.start_votes_until
    return until is not None and now < until


def _start_if_agreed(tournament: Tournament, now: float) -> Tournament:
    entered = len(tournament.entrants)
    all_agree = len(tournament.start_votes) == entered
    if entered >= 2 and all_agree and _is_voting(tournament, now):
        return start(tournament, now)
    return tournament


def start(tournament: Tournament, now: float) -> Tournament:
    """Begin play, with every entrant who has paid given a stack and waiting for a seat."""
    tournament = _without_the_unpaid(tournament)
    for player in tournament.unanswered:
        tournament = tournament.with_entrant(player, unconfirmed=True)
    return replace(
        tournament,
        unanswered=(),
        notice_until=None,
        start_votes=(),
        start_votes_until=None,
        phase="running",
        starts_at=now,
        counted_to=now,
        remind_at=None,
        expires_at=None,
        unseated=tuple(_arriving(player, tournament.terms) for player in tournament.still_in),
    )


def on_deadline(tournament: Tournament, now: float) -> Tournament:
    """Act on what is due before play: the reminder, the start, or the end of the wait for one."""
    enough = len(tournament.paid_up) >= 2
    if tournament.notice_until is not None and now >= tournament.notice_until:
        tournament = replace(tournament, notice_until=None)
    if tournament.expires_at is not None and now >= tournament.expires_at:
        return replace(tournament, ending="cancelled" if enough else "too few")
    if tournament.starts_at is not None and now >= tournament.starts_at:
        return start(tournament, now) if enough else replace(tournament, ending="too few")
    if tournament.remind_at is not None and now >= tournament.remind_at:
        return replace(tournament, remind_at=None).announcing(Reminder())
    return tournament


def after_downtime(tournament: Tournament, now: float) -> Tournament:
    """Put off a start or an expiry that was missed, and give again any notice of an edit.

    Nobody is dealt in, or turned away, at a start that they were not told of.
    """
    caught_up = _put_off_if_missed(tournament, now)
    return caught_up if tournament.notice_until is None else notice.renew(caught_up, now)


def _put_off_if_missed(tournament: Tournament, now: float) -> Tournament:
    if tournament.expires_at is not None:
        time_left = min(max(tournament.expires_at - now, DELAY_SECONDS), EXPIRY_SECONDS)
        return replace(tournament, expires_at=now + time_left)
    if tournament.starts_at is None or now < tournament.starts_at:
        return on_deadline(tournament, now)
    if now - tournament.starts_at > STALE_SECONDS:
        tournament = replace(tournament, starts_at=None, expires_at=now + EXPIRY_SECONDS)
    else:
        tournament = replace(tournament, starts_at=now + DELAY_SECONDS)
    return replace(tournament, remind_at=None).announcing(Reminder(delayed=True))


def _without_the_unpaid(tournament: Tournament) -> Tournament:
    unpaid = [entrant for entrant in tournament.entrants if entrant.owes]
    if not unpaid:
        return tournament
    for entrant in unpaid:
        tournament = _refunded(tournament, entrant)
    left_out = LeftOut(tuple(entrant.player for entrant in unpaid))
    return with_levels_planned(tournament).announcing(left_out)


def _refunded(tournament: Tournament, entrant: Entrant) -> Tournament:
    """Take an entrant out before the start, and give back what they paid."""
    player = entrant.player
    others = tuple(other for other in tournament.entrants if other.player != player)
    votes = tuple(voter for voter in tournament.start_votes if voter != player)
    tournament = tournament.reporting(CashedOut(player, tournament.cost_of(entrant), "left"))
    return notice.answered(replace(tournament, entrants=others, start_votes=votes), player)


def with_levels_planned(tournament: Tournament) -> Tournament:
    """Plan every level afresh, for the terms and the field as they stand."""
    return replace(tournament, structure=planning.plan(tournament.terms, tournament.entries))


def _arriving(player: int, terms: Terms) -> Unseated:
    # Until they first act, one time-out is enough to show that they have not turned up.
    seat = Seat(player, terms.stack, timeouts=turns.TIMEOUTS_TO_SIT_OUT - 1)
    return Unseated(seat, WHOLE_TOURNAMENT)
