"""Picking a table up again after a gap in which its players could not play.

At a live table the gap is the time since `Table.since`, and none of it counts: every wait starts
again from where it stood then. That also undoes a jump of the time of day, in either direction.

A long gap has sent people away. So each player is then awaited: until a set time, their clock does
not start. That ends for a player as soon as they act, so a table that is all there loses no time.

At a slow table a fresh clock would hand out hours at each restart or reconnection. So its waits are
put back by only the time that was lost, which is known in one of two ways:

- The table's clock was stopped. It is so from the start of each turn until the turn has been shown,
  and while the bot is shut down.
- The caller measured the gap, as it can for an outage that it lives through.

A crash leaves no record of when it came, since a waiting table writes nothing. The deadline then
stands, unless it is near or past. No gap of any kind leaves a player without time to answer.
"""

from msgspec.structs import replace

from engine.table.commands import RestartClock
from engine.table.consent import yet_to_agree
from engine.table.state import Seat, Table, is_computer
from engine.table.turns import actor, clock_seconds

LONG_GAP_SECONDS = 2 * 60
"""A gap is long if it has run this far past what the players were waiting for."""
RETURN_SECONDS = 5 * 60
"""The time that players have to come back after a long gap."""
HOURS_LONG_GAP_SECONDS = 60 * 60
SLOW_RETURN_SECONDS = 30 * 60
"""The same after a gap of hours, when they will have turned to other things."""
NEGLIGIBLE_SECONDS = 60
"""A slow table's deadline is not moved by less, since each move costs its channel a message."""


def restart_clock(table: Table, command: RestartClock, now: float) -> Table:
    """Take the gap out of every wait, and after a long one give the players time to come back.

    The decision is kept, so that the buttons already posted still work.
    """
    if table.deadline is None:
        return replace(table, since=min(table.since, now))
    if is_in_slow_wait(table):
        moved = _put_back(table, seconds_owed(table, command.lost, now), now)
        return replace(moved, clock_stopped_at=None if command.in_sight else now)
    until = None if table.config.slow else time_to_return(table.deadline, now)
    deadline = now + (table.deadline - table.since)
    table = _put_back(table, now - table.since, now)
    table = replace(table, since=now, deadline=deadline, clock_stopped_at=None)
    return table if until is None else await_players(table, until)


def is_in_slow_wait(table: Table) -> bool:
    """Whether a slow table is waiting for people. Its results pass as quickly as any."""
    if not table.config.slow:
        return False
    if table.stage == "changing":
        return bool(yet_to_agree(table))
    return table.stage in ("waiting", "choosing", "playing")


def seconds_owed(table: Table, lost: float | None, now: float) -> float:
    """How far to put back a slow table's waits, after a gap of `lost` seconds or of unknown length.

    It is negative if the time of day has gone back.
    """
    assert table.deadline is not None
    if table.clock_stopped_at is not None:
        lost = now - table.clock_stopped_at
    gone_back = min(0, now - table.since)
    known_loss = gone_back if lost is None else lost
    left = table.deadline + known_loss - now
    least = _least_left(table, left, measured=lost is not None)
    # The least is never more than the whole wait, which may be a short one for a seat.
    least = min(least, table.deadline - table.since)
    owed = known_loss + max(0, least - left)
    is_negligible = abs(owed) < NEGLIGIBLE_SECONDS
    return 0 if is_negligible else owed


def _least_left(table: Table, left: float, *, measured: bool) -> float:
    """The time that a gap must leave on a slow table's clock, which would otherwise have `left`."""
    turn = table.config.turn_seconds
    to_return = RETURN_SECONDS + NEGLIGIBLE_SECONDS
    if left <= -LONG_GAP_SECONDS:  # It ran out while nobody could play.
        return max(to_return, turn / 2)
    return to_return if measured else max(to_return, turn / 4)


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


def _put_back(table: Table, gap: float, now: float) -> Table:
    """Move every wait later by `gap` seconds."""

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
    # The wait after leaving runs through a gap, but a clock that goes back must not add to it.
    tallies = (replace(tally, left_at=no_later_than(tally.left_at, now)) for tally in table.tallies)
    return replace(
        table,
        since=min(table.since + gap, now),
        deadline=None if table.deadline is None else table.deadline + gap,
        seats=tuple(moved_seat(seat) if seat else None for seat in table.seats),
        paused_until=moved(table.paused_until, most_ahead=table.waits.pause),
        waiting=tuple(waiting),
        tallies=tuple(tallies),
    )
