"""Which of a game's deadlines count, so that nobody is timed out of what they could not answer.

A deadline counts only if all of these hold:

- Its decision has been shown, and in good time.
- The time of day has not jumped since it was set, as it does when the machine sleeps.
- The front end has proof that a tap would have arrived, where the deadline waits on a person.
- It is acted on promptly. Otherwise the machine, or that proof, was held up.

When one fails, the table is owed a fresh clock, and the `Timekeeper` sends it a `RestartClock`.
A decision that was slow to be committed is the exception: its deadline is only put back by as long.
A fresh clock would be another commit, just as slow, and a backlog would then feed itself.

A slow table is owed only the time that it lost, which is measured here. `engine.table.gaps` says
whether that is worth a commit, so that a brief reconnection costs it nothing.

Tables are known by their numbers here, and a tournament's own deadline by `WHOLE_TOURNAMENT`.
"""

from collections import defaultdict
from collections.abc import Iterable

from cardroom.runtime.clock import Clock
from engine.table import gaps
from engine.table.commands import RestartClock
from engine.table.state import Table

LATE_SECONDS = 3
"""A decision shown later than this gets a fresh clock."""
_OVERDUE_SECONDS = 10
"""So does a deadline that could not be acted on for this long."""
_SLOW_COMMIT_SECONDS = 1
"""A decision that waited longer than this for its commit has its deadline put back."""
_JUMP_SECONDS = 2
"""A smaller change in the time of day is taken for drift."""


class _TimeLost:
    """For how long one table's players could not play, since its clock was last restarted."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._seconds: float | None = 0
        self._hidden_at: float | None = None
        """On the steady clock."""

    @property
    def seconds(self) -> float | None:
        """None if it is not known."""
        if self._seconds is None or self._hidden_at is None:
            return self._seconds
        return self._seconds + self._clock.steady() - self._hidden_at

    def add(self, seconds: float) -> None:
        if self._seconds is not None:
            self._seconds += seconds

    def lose_count(self) -> None:
        self._seconds = None

    def start_again(self) -> None:
        self._seconds = 0
        if self._hidden_at is not None:
            self._hidden_at = self._clock.steady()

    def hidden(self) -> None:
        if self._hidden_at is None:
            self._hidden_at = self._clock.steady()

    def shown(self) -> None:
        self._seconds = self.seconds
        self._hidden_at = None


class Deadlines:
    """What one game's runner knows about each of its tables' present deadlines."""

    def __init__(self, clock: Clock) -> None:
        self.tables_owed_a_clock: set[int] = set()
        """The tables whose clocks are to start again before anything else happens."""
        self._clock = clock
        self._offset = clock.offset()
        self._timer_rang_for = 0.0
        self._seen: dict[int, int] = {}
        """The decision that each table is showing."""
        self._awaiting_proof: dict[int, float] = {}
        self._proved: dict[int, float] = {}
        """For each table, the deadline whose proof has been asked for, and that has come."""
        self._restarted_at: dict[int, float] = {}
        self._commit_waits: dict[int, float] = {}
        """How long each table's present decision waited to be committed, where that was long."""
        self._time_lost: defaultdict[int, _TimeLost] = defaultdict(lambda: _TimeLost(clock))

    def now(self) -> float:
        """The time of day, which is never before a deadline whose timer has rung."""
        return max(self._clock.now(), self._timer_rang_for)

    def timer_rang(self, due: float) -> None:
        self._timer_rang_for = due  # The event loop's clock may run a hair ahead of ours.

    def notice_a_jump(self, numbers: Iterable[int]) -> None:
        """Owe these tables a clock, if the time of day has jumped since the last call."""
        before = self._offset
        self._offset = self._clock.offset()
        jump = self._offset - before
        if abs(jump) > _JUMP_SECONDS:
            self._timer_rang_for = 0
            for number in numbers:
                self.tables_owed_a_clock.add(number)
                self._time_lost[number].add(jump)

    def resumed(self, numbers: Iterable[int]) -> None:
        """Owe these tables a clock, since the bot has been down for nobody knows how long."""
        for number in numbers:
            self.tables_owed_a_clock.add(number)
            self._time_lost[number].lose_count()

    def committed(self, table: Table) -> None:
        """A decision that a step has just begun, or given more time, is on disk."""
        waited = self._clock.now() - table.since
        if waited <= _SLOW_COMMIT_SECONDS:
            waited = 0
        if self.is_seen(table):  # A time bank adds to the deadline as it had been put back.
            waited += self._commit_waits.get(table.number, 0)
        self._commit_waits[table.number] = waited

    def put_back(self, table: Table, due: float | None) -> float | None:
        """When a deadline of this table's counts."""
        return None if due is None else due + self._commit_waits.get(table.number, 0)

    def is_seen(self, table: Table) -> bool:
        return self._seen.get(table.number) == table.decision

    def shown(self, table: Table) -> None:
        """The players can see the table's present decision."""
        self._seen[table.number] = table.decision
        self._time_lost[table.number].shown()
        if table.deadline is not None and table.stage != "closed" and self._has_lost_time(table):
            self.tables_owed_a_clock.add(table.number)

    def _has_lost_time(self, table: Table) -> bool:
        now = self._clock.now()
        if gaps.is_in_slow_wait(table):
            owed = gaps.seconds_owed(table, self._time_lost[table.number].seconds, now)
            return table.clock_stopped_at is not None or owed != 0
        ready_at = table.since + self._commit_waits.get(table.number, 0)
        return now - ready_at > LATE_SECONDS

    def hidden(self, number: int) -> None:
        """The players cannot reach the table, until it is shown again."""
        self._seen.pop(number, None)
        self._time_lost[number].hidden()
        self._awaiting_proof.pop(number, None)

    def is_overdue(self, number: int, due: float) -> bool:
        """Whether a deadline went by too long ago to count."""
        # One that a fresh clock has just left in the past is simply due.
        due_since = max(due, self._restarted_at.get(number, 0))
        return self.now() - due_since > _OVERDUE_SECONDS

    def await_proof(self, number: int, due: float) -> None:
        self._awaiting_proof[number] = due

    def is_awaiting_proof(self, number: int, due: float) -> bool:
        return self._awaiting_proof.get(number) == due

    def prove(self, number: int, due: float) -> None:
        if self.is_awaiting_proof(number, due):
            self._proved[number] = self._awaiting_proof.pop(number)

    def is_proved(self, number: int, due: float) -> bool:
        return self._proved.get(number) == due

    def restart_for(self, table: Table | None) -> RestartClock:
        """The command that gives a table, or with None a tournament, the clock that it is owed."""
        if table is None:
            return RestartClock()
        return RestartClock(self._time_lost[table.number].seconds, in_sight=self.is_seen(table))

    def restarted(self, number: int, table: Table | None) -> None:
        """The table has been given the clock that it was owed, and is now as `table` has it."""
        self.tables_owed_a_clock.discard(number)
        if table and table.clock_stopped_at is not None and self.is_seen(table):
            self.tables_owed_a_clock.add(number)  # It was shown while its stop was being committed.
        self._time_lost[number].start_again()
        self._restarted_at[number] = self.now()
        self._awaiting_proof.pop(number, None)
