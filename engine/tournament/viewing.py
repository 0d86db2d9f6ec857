"""From a tournament's state to its views, by listing what anyone may see."""

from msgspec.structs import replace

from engine.table.state import Table
from engine.tournament import clock
from engine.tournament.endings import would_count
from engine.tournament.knockouts import places
from engine.tournament.state import Tournament
from engine.tournament.views import Standing, TournamentView
from engine.viewing import table_view
from engine.views import TableView, TournamentNote


def tournament_view(tournament: Tournament) -> TournamentView:
    """The tournament as anyone may see it. A hand whose outcome is unseen counts as it began."""
    level = tournament.level
    structure = tournament.structure
    rises = level < structure.last_level
    level_ends = clock.time_at(tournament, 60 * structure.minutes_before(level + 1))
    entries_close = clock.time_at(tournament, 60 * tournament.terms.late_minutes)
    seconds: float = 0
    if tournament.ended_at:
        seconds = tournament.ended_at - (tournament.starts_at or 0)
    return TournamentView(
        terms=tournament.terms,
        host=tournament.host,
        phase=tournament.phase,
        starts_at=tournament.starts_at,
        expires_at=tournament.expires_at,
        entries=tournament.entries,
        standings=_standings(tournament),
        prizes=tournament.prizes,
        structure=structure,
        level=level,
        level_ends_at=level_ends if rises else None,
        entries_close_at=entries_close if tournament.taking_entries else None,
        taking_entries=tournament.taking_entries,
        tables=tuple(table.number for table in tournament.open_tables),
        hold=tournament.hold,
        hold_until=_hold_until(tournament),
        paused_until=tournament.paused_until,
        offer=tournament.offer,
        deal_would_count=would_count(tournament, "deal"),
        cancel_votes=tournament.cancel_votes,
        ending=tournament.ending,
        results=tournament.results,
        biggest_pot=tournament.biggest_pot,
        hands=tournament.hands,
        seconds=seconds,
        start_votes=tournament.start_votes,
        start_votes_until=tournament.start_votes_until,
        no_shows=tuple(tournament.no_shows),
        cancel_votes_until=tournament.cancel_votes_until,
        add_on_stage=tournament.add_on_stage,
        add_on_until=tournament.add_on_until,
        added_on=tuple(entrant.player for entrant in tournament.entrants if entrant.added_on),
        paid_in=tournament.paid_in,
        remind_at=tournament.remind_at,
    )


def tournament_table_view(tournament: Tournament, table: Table, viewer: int | None) -> TableView:
    """One of the tables as `viewer` sees it, with a note of how the tournament stands."""
    alone = all(other.number == table.number for other in tournament.open_tables)
    level = _level_of(table, tournament)
    add_on = tournament.terms.add_on
    note = TournamentNote(
        level=level + 1,
        players_left=len(tournament.still_in),
        alone=alone,
        final=alone and tournament.tables_opened > 1 and not tournament.taking_entries,
        over=tournament.phase == "over",
        hold=tournament.hold,
        hold_until=_hold_until(tournament),
        minutes_to_next_level=_minutes_left_in(level, tournament),
        add_on_price=add_on.price if add_on and tournament.add_on_stage == "open" else None,
    )
    view = table_view(table, viewer)
    seats = []
    for seat in view.seats:
        # Nobody walks away from a tournament. A seat is empty after a hand because its stack is.
        if seat.status == "gone":
            seat = replace(seat, status="ready" if seat.stack else "busted")
        seats.append(seat)
    return replace(view, seats=tuple(seats), tournament=note)


def _level_of(table: Table, tournament: Tournament) -> int:
    """The level whose stakes a table has, which is behind the clock's until its next hand."""
    config = table.config
    so_far = range(tournament.level, -1, -1)
    return next(level for level in so_far if tournament.structure.level(level).at(config) == config)


def _minutes_left_in(level: int, tournament: Tournament) -> int | None:
    """The minutes of play until a level ends. The last never does."""
    structure = tournament.structure
    if level == structure.last_level:
        return None
    return max(0, int(structure.minutes_before(level + 1) - tournament.played // 60))


def _hold_until(tournament: Tournament) -> float | None:
    """When the present hold runs out, if it is one that has a time."""
    match tournament.hold:
        case "pause":
            return tournament.paused_until
        case "break" | "add-on":
            return tournament.break_until
        case "deal":
            return tournament.offer.until if tournament.offer else None
        case "last call":
            return tournament.last_call_until
        case "away":
            return tournament.held_until
        case _:
            return None


def _standings(tournament: Tournament) -> tuple[Standing, ...]:
    stacks = tournament.stacks()
    entrants = {entrant.player: entrant for entrant in tournament.entrants}
    seats = [(seat, table.number) for table in tournament.tables for seat in table.seats if seat]
    tables = {seat.player: number for seat, number in seats}
    unanswered = set(tournament.unanswered)
    away = {seat.player for seat, _ in seats if seat.absent}
    return tuple(
        Standing(
            player,
            stacks.get(player, 0),
            place,
            tables.get(player),
            away=player in away,
            may_re_enter=tournament.may_re_enter(entrants[player]),
            yet_to_answer=player in unanswered,
            owes=entrants[player].owes,
        )
        for player, place in places(tournament).items()
    )
