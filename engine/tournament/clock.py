"""The level clock, and what stops it.

It is not read from the time of day. It adds up the time for which some table had a decision
before its players, and a table's `since` moves up whenever they could not see it. So neither
downtime nor an outage raises the blinds.
"""

from msgspec.structs import replace

from engine.table.state import Table
from engine.tournament.state import Tournament
from engine.tournament.structure import BREAK_SECONDS

PAUSE_SECONDS = 15 * 60


def count(tournament: Tournament, table: Table, now: float) -> Tournament:
    """The players of this table have had its present decision before them until now."""
    if table.deadline is None or table.stage == "waiting" or not is_running(tournament):
        return tournament
    seconds = min(now, table.deadline) - max(table.since, tournament.counted_to)
    tournament = replace(tournament, played=tournament.played + max(0, seconds), counted_to=now)
    breaks = tournament.structure.breaks_before(tournament.level)
    if breaks > tournament.breaks_taken:
        return replace(tournament, breaks_taken=breaks, break_until=now + BREAK_SECONDS)
    return tournament


def is_running(tournament: Tournament) -> bool:
    stopped = tournament.paused_until or tournament.break_until
    return tournament.phase == "running" and not stopped


def pause(tournament: Tournament, now: float) -> Tournament:
    return replace(tournament, paused_until=now + PAUSE_SECONDS)


def resume(tournament: Tournament, now: float) -> Tournament:
    return replace(tournament, paused_until=None, counted_to=now)


def on_deadline(tournament: Tournament, now: float) -> Tournament:
    if tournament.paused_until is not None and now >= tournament.paused_until:
        tournament = resume(tournament, now)
    if tournament.break_until is not None and now >= tournament.break_until:
        tournament = replace(tournament, break_until=None, counted_to=now)
    return tournament


def time_at(tournament: Tournament, seconds_played: float) -> float | None:
    """When the clock will show this, if nothing stops it. None while it is stopped."""
    if not is_running(tournament):
        return None
    running_since = min((table.since for table in tournament.open_tables), default=0)
    return max(tournament.counted_to, running_since) + seconds_played - tournament.played
