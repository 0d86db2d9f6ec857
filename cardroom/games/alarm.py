"""What a game is next to do by itself, and the timer that wakes its runner for that."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from cardroom.games.context import RETRY_SECONDS
from cardroom.games.deadlines import Deadlines
from cardroom.games.game import Game
from cardroom.runtime.clock import Clock, Timer
from engine.table.state import Table
from engine.tournament.commands import WHOLE_TOURNAMENT

_LONGEST_TIMER_SECONDS = 15 * 60
"""A timer does not follow the time of day, so a tournament looks at the clock now and then.

A table need not, since a jump of the time of day is taken out of its waits.
"""


class Due(NamedTuple):
    """The next thing that a game does by itself."""

    at: float
    table: int | None
    """With None, it is the end of the game."""


class Alarm:
    """Calls `wake` when something in one game falls due, or is to be tried again."""

    def __init__(self, clock: Clock, deadlines: Deadlines, wake: Callable[[], None]) -> None:
        self._clock = clock
        self._deadlines = deadlines
        self._wake = wake
        self._timer = Timer(clock)
        self._retry_at = 0.0
        """On the steady clock, when to try again at a move that could not be saved."""

    def earliest(self, game: Game, tables: Iterable[Table]) -> Due | None:
        """The first thing that is due at one of these tables, or in the game as a whole."""
        deadlines = self._deadlines
        if deadlines.tables_owed_a_clock:
            return Due(0, min(deadlines.tables_owed_a_clock))
        times = {table.number: deadlines.put_back(table, game.due(table)) for table in tables}
        times[WHOLE_TOURNAMENT] = game.deadline
        counting = (
            Due(at, number)
            for number, at in times.items()
            if at is not None and not deadlines.is_awaiting_proof(number, at)
        )
        return min(counting, default=None)

    def set_if_early(self, due: Due) -> bool:
        """Set the timer and return True, if it is not yet time."""
        if self._retry_at:
            self._timer.set(self._retry_at - self._clock.steady(), self._retry)
            return True
        now = self._deadlines.now()
        if due.at <= now:
            return False
        ring_at = due.at
        if due.table == WHOLE_TOURNAMENT:
            ring_at = min(ring_at, now + _LONGEST_TIMER_SECONDS)
        self._timer.set(ring_at - now, partial(self._ring, ring_at))
        return True

    def cancel(self) -> None:
        self._timer.cancel()

    def back_off(self) -> None:
        """A move could not be saved, so nothing is due until it is time to try again."""
        self._retry_at = self._clock.steady() + RETRY_SECONDS

    def stop_backing_off(self) -> None:
        self._retry_at = 0

    def _ring(self, due: float) -> None:
        self._deadlines.timer_rang(due)
        self._wake()

    def _retry(self) -> None:
        self.stop_backing_off()
        self._wake()
