"""`step` takes a tournament and a command, and returns the next tournament and its news."""

from msgspec.structs import replace

from engine.table.commands import Abandon, Command, Managed, Pause, RestartClock, Resume, Tick
from engine.table.errors import NotPaused
from engine.table.news import News
from engine.tournament import balancing, clock, endings, entries, tables
from engine.tournament.commands import (
    DESK,
    Announced,
    AnswerDeal,
    Cancel,
    DeskCommand,
    Disqualify,
    Register,
    Start,
    Withdraw,
)
from engine.tournament.errors import NotStarted, NotTheOrganiser, TournamentOver
from engine.tournament.knockouts import after_hand, watch_the_bubble
from engine.tournament.state import Tournament


def step(
    tournament: Tournament, table: int, command: Command | DeskCommand, now: float, seed: bytes
) -> tuple[Tournament, tuple[News, ...]]:
    """`table` is a table's number, or `DESK`. `seed` is fresh entropy, for any draw or deal."""
    after = _obey(tournament, table, command, now)
    if after.phase != "over":
        after = _act_on_results(tournament, after, now)
    if after.phase == "running":
        seated = balancing.balance(after, now, seed)
        # A hand can be over as soon as it is dealt, if the blinds put everyone all-in.
        after = _act_on_results(seated, tables.deal(seated, now, seed), now)
    return replace(after, news=()), after.news


def deadline(tournament: Tournament) -> float | None:
    """When the desk is next to be sent a `Tick`. Each table has a deadline of its own."""
    if tournament.phase == "over":
        return None
    times = (
        tournament.starts_at if tournament.phase == "registering" else None,
        tournament.remind_at,
        tournament.expires_at,
        tournament.paused_until,
        tournament.break_until,
        tournament.last_call_until,
        tournament.cancel_votes_until,
        tournament.offer.until if tournament.offer else None,
    )
    return min((time for time in times if time is not None), default=None)


def _act_on_results(before: Tournament, tournament: Tournament, now: float) -> Tournament:
    """Those that have come on show since `before`."""
    known = {t.number: t.hands_dealt for t in before.tables if t.stage == "result"}
    for table in tournament.tables:
        if table.stage == "result" and known.get(table.number) != table.hands_dealt:
            tournament = after_hand(tournament, table)
    return endings.conclude(watch_the_bubble(tournament), now)


def _obey(
    tournament: Tournament, table: int, command: Command | DeskCommand, now: float
) -> Tournament:
    if isinstance(command, DeskCommand | Pause | Resume):
        return _at_the_desk(tournament, command, now)
    if table != DESK:
        return tables.obey(tournament, table, command, now)
    match command, tournament.phase:
        case Tick(), "registering":
            return entries.on_deadline(tournament, now)
        case Tick(), "running":
            return endings.on_deadline(clock.on_deadline(tournament, now), now)
        case RestartClock(), "registering":
            return entries.after_downtime(tournament, now)
        case RestartClock(), "running":
            return endings.after_downtime(tournament, now)
        case Abandon(), "registering" | "running":
            return tables.abandon_all(tournament, now)
    return tournament


def _at_the_desk(
    tournament: Tournament, command: DeskCommand | Pause | Resume, now: float
) -> Tournament:
    if isinstance(command, Announced):
        made = max(0, command.through - tournament.announced)
        left = tournament.announcements[made:]
        return replace(tournament, announcements=left, announced=tournament.announced + made)
    if tournament.phase == "over":
        raise TournamentOver
    if isinstance(command, Managed | Start) and not command.admin and command.by != tournament.host:
        raise NotTheOrganiser
    match command:
        case Register(player):
            return entries.register(tournament, player)
        case Withdraw(player):
            return entries.withdraw(tournament, player, now)
        case Disqualify(player):
            return entries.disqualify(tournament, player, now)
        case Start():
            return entries.start(tournament, now)
        case Cancel():
            return endings.cancel(tournament, command, now)
        case _ if tournament.phase == "registering":
            raise NotStarted
        case AnswerDeal():
            return endings.answer_deal(tournament, command)
        case Pause():
            return clock.pause(tournament, command, now)
        case _ if tournament.paused_until is None:
            raise NotPaused
        case _:
            return clock.resume(tournament, now)
