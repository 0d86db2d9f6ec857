"""Picking a table up again after a gap in which its players could not play.

The gap is the time since `Table.since`, and none of it counts: every wait starts again from where
it stood then. That also undoes a jump of the time of day, in either direction.

A long gap has sent people away. So each player is then awaited: until a set time, their clock does
not start. That ends for a player as soon as they act, so a table that is all there loses no time.
"""

from msgspec.structs import replace

from engine.table.state import Seat, Table, is_computer
from engine.table.turns import actor, clock_seconds

LONG_GAP_SECONDS = 2 * 60
"""A gap is long if it has run this far past what the players were waiting for."""
RETURN_SECONDS = 5 * 60
"""The time that players have to come back after a long gap."""
HOURS_LONG_GAP_SECONDS = 60 * 60
SLOW_RETURN_SECONDS = 30 * 60
"""The same after a gap of hours, when they will have turned to other things."""


def restart_clock(table: Table, now: float) -> Table:
    """Take the gap out of every wait, and after a long one give the players time to come back.

    The decision is kept, so that the buttons already posted still work.
    """
    if table.deadline is None:
        return replace(table, since=min(table.since, now))
    until = time_to_return(table.deadline, now)
    table = _without_the_gap(table, now)
    return table if until is None else await_players(table, until)


def time_to_return(due: float, now: float) -> float | None:
    """When players must be back, if a gap has run far past the `due` time. Otherwise None."""
    overdue = now - due
    if overdue < LONG_GAP_SECONDS:
        return None
    if overdue < HOURS_LONG_GAP_SECONDS:
        return now + RETURN_SECONDS
    return now + SLOW_RETURN_SECONDS


def await_players(table: Table, until: float) -> Table:
    """Start nobody's clock before `until`, unless they were away already."""
    for _, seat in table.occupied():
        if not (seat.absent or is_computer(seat.player)):
            table = table.with_seat(seat.player, awaited_until=until)
    to_act = table.find(actor(table))
    if to_act is None or to_act.awaited_until is None:
        return table
    deadline = until + clock_seconds(table)
    if table.deadline is not None:
        deadline = max(table.deadline, deadline)
    return replace(table, deadline=deadline)


def no_later_than(time: float | None, latest: float) -> float | None:
    return None if time is None else min(time, latest)


def _without_the_gap(table: Table, now: float) -> Table:
    gap = now - table.since

    def moved(time: float | None, *, most_ahead: float) -> float | None:
        # A wait that began during the gap must not come out longer than a whole one.
        return None if time is None else min(time + gap, now + most_ahead)

    def moved_seat(seat: Seat) -> Seat:
        return replace(
            seat,
            sitting_out_since=moved(seat.sitting_out_since, most_ahead=0),
            awaited_until=moved(seat.awaited_until, most_ahead=SLOW_RETURN_SECONDS),
        )

    waiting = (
        replace(waiter, offered_until=moved(waiter.offered_until, most_ahead=table.waits.offer))
        for waiter in table.waiting
    )
    # The hour after leaving runs through a gap, but a clock that goes back must not add to it.
    tallies = (replace(tally, left_at=no_later_than(tally.left_at, now)) for tally in table.tallies)
    deadline = None if table.deadline is None else now + (table.deadline - table.since)
    return replace(
        table,
        since=now,
        deadline=deadline,
        seats=tuple(moved_seat(seat) if seat else None for seat in table.seats),
        paused_until=moved(table.paused_until, most_ahead=table.waits.pause),
        waiting=tuple(waiting),
        tallies=tuple(tallies),
    )
