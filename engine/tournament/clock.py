"""The level clock, and what stops it.

It is not read from the time of day. It adds up the time for which some table had a decision
before its players, and a table's `since` moves up whenever they could not see it. So neither
downtime nor an outage raises the blinds. A pause or a break stops it by stopping the deal: a hand
that is being played always counts, unless a new table is being kept waiting to open.
"""

import math

from msgspec.structs import replace

from engine.table.commands import Pause
from engine.table.config import PAUSE_SECONDS
from engine.table.gaps import no_later_than
from engine.table.state import Table
from engine.table.turns import actor
from engine.tournament.errors import PausesUsedUp
from engine.tournament.state import Tournament

PAUSE_ALLOWANCE_SECONDS = 2 * PAUSE_SECONDS
"""For the whole tournament, so that nobody can hold the buy-ins hostage."""


def count_play(tournament: Tournament, table: Table, now: float) -> Tournament:
    """Add to the level clock the time that this table has spent on its present decision.

    Time that another table has already counted is not counted again. A break starts if one has come
    due.
    """
    if table.deadline is None or table.stage == "waiting":
        return tournament
    end = min(now, table.deadline - _seconds_to_come_back(table), _first_opening(tournament))
    seconds = end - max(table.since, tournament.counted_to)
    tournament = replace(tournament, played=tournament.played + max(0, seconds), counted_to=now)
    return _break_if_due(tournament, now)


def _break_if_due(tournament: Tournament, now: float) -> Tournament:
    """Start a break that has come due. One with an add-on is left for `add_ons` to start."""
    breaks = list(tournament.structure.breaks(tournament.level).values())
    if len(breaks) <= tournament.breaks_taken:
        return tournament
    tournament = replace(tournament, breaks_taken=len(breaks), break_minutes=breaks[-1])
    if tournament.terms.add_on and tournament.add_on_stage in ("ahead", "due"):
        return replace(tournament, add_on_stage="due")
    return replace(tournament, break_until=now + 60 * tournament.break_minutes)


def _first_opening(tournament: Tournament) -> float:
    """When the first of the new tables is due to deal. One that is late has yet to be shown."""
    new = (table for table in tournament.open_tables if not table.hands_dealt)
    return min((table.deadline for table in new if table.deadline is not None), default=math.inf)


def _seconds_to_come_back(table: Table) -> float:
    """What a long gap has added to the clock of the player to act."""
    to_act = table.find(actor(table))
    if to_act is None or to_act.awaited_until is None:
        return 0
    return max(0, to_act.awaited_until - table.since)


def pause(tournament: Tournament, command: Pause, now: float) -> Tournament:
    """Hold back new hands for a while. Unless a referee calls it, it comes out of the allowance."""
    if tournament.paused_until is not None:
        return tournament
    if tournament.is_referee(command.by, admin=command.admin):
        return replace(tournament, paused_until=now + PAUSE_SECONDS)
    seconds = min(PAUSE_SECONDS, PAUSE_ALLOWANCE_SECONDS - tournament.allowance_used)
    if seconds < 1:
        raise PausesUsedUp
    return replace(tournament, paused_until=now + seconds, on_allowance_since=now)


def resume(tournament: Tournament, now: float) -> Tournament:
    """End the pause, and charge the allowance for the time that it lasted, if it was on that."""
    used = tournament.allowance_used
    since = tournament.on_allowance_since
    if since is not None and tournament.paused_until is not None:
        used += min(now, tournament.paused_until) - since
    return replace(tournament, paused_until=None, on_allowance_since=None, allowance_used=used)


def on_deadline(tournament: Tournament, now: float) -> Tournament:
    """End a pause or a break whose time is up."""
    if tournament.paused_until is not None and now >= tournament.paused_until:
        tournament = resume(tournament, now)
    if tournament.break_until is not None and now >= tournament.break_until:
        tournament = replace(tournament, break_until=None)
        if tournament.add_on_stage == "open":
            tournament = replace(tournament, add_on_stage="closed")
    return tournament


def after_downtime(tournament: Tournament, now: float) -> Tournament:
    """End what has run out. If the time of day has gone back, nothing lasts the longer for it.

    A break with an add-on starts afresh, since nobody could buy one meanwhile.
    """
    whole_break = now + 60 * tournament.break_minutes
    if tournament.add_on_stage == "open":
        tournament = replace(tournament, break_until=whole_break)
    tournament = on_deadline(tournament, now)
    return replace(
        tournament,
        counted_to=min(tournament.counted_to, now),
        paused_until=no_later_than(tournament.paused_until, now + PAUSE_SECONDS),
        on_allowance_since=no_later_than(tournament.on_allowance_since, now),
        break_until=no_later_than(tournament.break_until, whole_break),
    )


def time_at(tournament: Tournament, seconds_played: float) -> float | None:
    """When the clock will show this, if nothing stops it. None while it is stopped."""
    on_a_break = tournament.break_until or tournament.add_on_stage == "due"
    if tournament.phase != "running" or tournament.paused_until or on_a_break:
        return None
    running_since = min((table.since for table in tournament.open_tables), default=0)
    return max(tournament.counted_to, running_since) + seconds_played - tournament.played
