"""Play at a tournament's tables: what differs from a cash game, and when each may deal.

A table is ready for a hand when it is waiting and has no deadline. Only `deal` starts one. While a
`Hold` applies, no table deals. The exception is hand for hand, on the bubble: then all deal
together once all are ready, so that slow play at one table cannot outlast a player at another.

A table is lost when it can no longer be shown. Its hand is finished by time-outs, and another table
is opened in its place.
"""

from msgspec.structs import replace

from engine.table import dealer, gaps, turns
from engine.table.commands import (
    Abandon,
    Act,
    CallWild,
    ChooseGame,
    Command,
    PlanAhead,
    PlayCommand,
    RestartClock,
    SitIn,
    SitOut,
    Tick,
)
from engine.table.errors import StaleDecision
from engine.table.state import Table
from engine.tournament import absence, add_ons, balancing, clock
from engine.tournament.errors import CashTablesOnly, Disqualified, NoBlindToWaitFor
from engine.tournament.knockouts import after_hand
from engine.tournament.state import Tournament, seed_for
from engine.views import Hold

_SPARE_TABLES = 2
"""With more lost in a row than every table and these, new ones are not going to help."""


def carry_out(tournament: Tournament, number: int, command: Command, now: float) -> Tournament:
    """Carry out a command at the table with this number, or refuse it."""
    table = tournament.table(number)
    if table is None or table.stage == "closed":
        return _at_closed_table(tournament, number, command)
    match command:
        case Tick(decision):
            if decision != table.decision:
                raise StaleDecision
            played = _on_deadline(table, now)
        case RestartClock():
            return _restart_clock(tournament, table, now)
        case Abandon(None):
            return _replace_lost(tournament, table, now)
        case SitOut(player):  # They are still dealt in, or sitting out would dodge the blinds.
            played = turns.mark_absent(table, player, now)
        case SitIn(player) | PlanAhead(player) if player in tournament.disqualified:
            raise Disqualified
        case SitIn(wait_for_blind=True):
            raise NoBlindToWaitFor
        case ChooseGame() | CallWild():
            raise StaleDecision
        case _ if isinstance(command, PlayCommand):
            played = turns.play(table, command, now)
        case _:
            raise CashTablesOnly
    if played.since != table.since:
        tournament = clock.count_play(tournament, table, now)
    tournament = _note_attendance(tournament, command)
    return tournament.with_table(played)


def _note_attendance(tournament: Tournament, command: Command) -> Tournament:
    """Record what a command shows about who is there."""
    if isinstance(command, Act):
        tournament = replace(tournament, tables_lost=0, hold_announced=False)
    if isinstance(command, SitIn) and command.player in tournament.no_shows:
        tournament = tournament.with_entrant(command.player, missed_first_turn=True)
    if isinstance(command, Act | PlanAhead):
        entrant = tournament.entrant(command.player)
        if entrant and not entrant.took_part:
            tournament = tournament.with_entrant(command.player, took_part=True)
    return tournament


def deal(tournament: Tournament, now: float, seed: bytes) -> Tournament:
    """Start a hand at every table that is ready for one, unless they are all being held."""
    ready = [t for t in tournament.tables if t.stage == "waiting" and t.deadline is None]
    all_ready = len(ready) == len(tournament.open_tables)
    if all_ready:
        tournament = replace(tournament, hand_for_hand=False)
    if all_ready and _hold(tournament) == "add-on due":
        tournament = add_ons.offer(tournament, now)
    previous_hold = tournament.hold
    hold = _hold(tournament)
    tournament = replace(tournament, hold=hold)
    together = hold == "hand for hand" and all_ready
    if together:
        tournament = replace(tournament, hand_for_hand=True, round=tournament.round + 1)
    for table in ready:
        free = hold is None and not _would_run_ahead(tournament, table)
        if (free or together) and not balancing.is_short(tournament, table):
            tournament = tournament.with_table(_next_hand(tournament, table, now, seed))
        elif hold != previous_hold:  # It now waits for something else, which is to be shown.
            tournament = tournament.with_table(table.entering("waiting", now))
    return tournament


def abandon_all(tournament: Tournament, now: float) -> Tournament:
    """End a tournament that can no longer be shown, finishing every hand by time-outs."""
    for table in tournament.open_tables:
        tournament = tournament.with_table(_timed_out(table, now))
    return replace(tournament.due_to_end("lost"), repeats=False)


def await_idle_players(tournament: Tournament, until: float) -> Tournament:
    """After a long gap, give the players at tables with no deadline time to come back.

    A table that waits for others has no deadline of its own, by which to notice a long gap.
    """
    for table in tournament.open_tables:
        if table.deadline is None:
            tournament = tournament.with_table(gaps.await_players(table, until))
    return tournament


def _restart_clock(tournament: Tournament, table: Table, now: float) -> Tournament:
    until = None if table.deadline is None else gaps.time_to_return(table.deadline, now)
    if until is not None:
        tournament = await_idle_players(tournament, until)
    return tournament.with_table(gaps.restart_clock(table, RestartClock(), now))


def _hold(tournament: Tournament) -> Hold | None:
    """The first reason that applies for holding back new hands, if any does."""
    several = len(tournament.open_tables) > 1
    reasons: dict[Hold, object] = {
        "ending": tournament.ending,
        "pause": tournament.paused_until,
        "add-on": tournament.add_on_stage == "open",
        "break": tournament.break_until,
        "deal": tournament.offer,
        "last call": tournament.last_call_until,
        "away": tournament.held_until,
        "add-on due": tournament.add_on_stage == "due",
        "redraw": balancing.needs_redraw(tournament),
        "hand for hand": several and (tournament.hand_for_hand or _on_the_bubble(tournament)),
    }
    return next((hold for hold, applies in reasons.items() if applies), None)


def _would_run_ahead(tournament: Tournament, table: Table) -> bool:
    """Whether to hold back a table where everyone is away, and hands take no time.

    Such a table keeps pace with the others.
    """
    if tournament.checkpoint is None or _has_someone_there(table):
        return False
    others = filter(_has_someone_there, tournament.open_tables)
    return any(not balancing.is_short(tournament, other) for other in others)


def _has_someone_there(table: Table) -> bool:
    return any(not seat.absent for _, seat in table.occupied())


def _on_the_bubble(tournament: Tournament) -> bool:
    """Whether the next player out is the last to go unpaid."""
    return not tournament.taking_entries and len(tournament.still_in) == len(tournament.prizes) + 1


def _next_hand(tournament: Tournament, table: Table, now: float, seed: bytes) -> Table:
    for player in filter(table.find, tournament.disqualified):
        table = table.with_seat(player, absent=True)
    table = replace(table, config=balancing.at_present_blinds(tournament))
    return dealer.next_hand(table, now, seed_for(f"table {table.number}", seed))


def _on_deadline(table: Table, now: float) -> Table:
    if table.stage == "playing":
        return turns.expire_turn(table, now)
    if table.stage == "run-out":
        return turns.reveal(table, now)
    return table.entering("waiting", now)


def _at_closed_table(tournament: Tournament, number: int, command: Command) -> Tournament:
    """A closed table's deadline means that its players have seen it close, so it is dropped."""
    if isinstance(command, Tick):
        others = tuple(table for table in tournament.tables if table.number != number)
        return replace(tournament, tables=others)
    if isinstance(command, RestartClock | Abandon):
        return tournament
    raise StaleDecision


def _replace_lost(tournament: Tournament, table: Table, now: float) -> Tournament:
    """Replace a table that can no longer be shown, or give up if too many have been lost.

    Its hand is finished by the time-out rules, and balancing finds its players new seats.
    """
    tournament = replace(tournament, tables_lost=tournament.tables_lost + 1)
    if tournament.tables_lost > len(tournament.open_tables) + _SPARE_TABLES:
        return abandon_all(tournament, now)
    if table.live_deal:
        table = _timed_out(table, now)
        assert table.deal is not None
        tournament = absence.keep_checkpoint(tournament, [table.deal])
        tournament = after_hand(tournament, table)
    remaining = tournament.table(table.number)  # Without anyone whom that hand knocked out.
    assert remaining is not None
    return balancing.relocate(tournament, remaining, now)


def _timed_out(table: Table, now: float) -> Table:
    """Finish the hand by time-outs. They are no fault of the players, so none is made absent."""
    finished = turns.finish_by_time_outs(table, now)
    for _, seat in table.occupied():
        finished = finished.with_seat(seat.player, timeouts=seat.timeouts, absent=seat.absent)
    return finished
