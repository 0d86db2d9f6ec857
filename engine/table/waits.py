"""How long a table waits for each thing, which follows from its clock.

At a live table everyone is watching, so each wait is seconds or minutes. A slow table's players
look in now and then, from different time zones, so none of its waits may fit inside a night's
sleep. The clock can change between hands, so ask again each time.
"""

from typing import NamedTuple

from engine.table.config import PAUSE_SECONDS, TableConfig

_MINUTE = 60
_HOUR = 60 * _MINUTE
_LONGEST_LIVE_CHOICE = 20
_LEAST_BETWEEN_VISITS = 12 * _HOUR
_PAUSES_IN_A_ROW = 4


class Waits(NamedTuple):
    """One table's waits, in seconds."""

    choice: int
    """The clock for a choice that risks no chips: the next game, or running it twice."""
    time_bank: int
    offer: int
    """A free seat is held so long for the first on the waiting list."""
    absence: int
    """A player who is sitting out or busted keeps their seat so long."""
    rejoin: int
    """For so long after leaving, a player must bring back what they took away."""
    idle: int
    """A table closes after so long without a hand."""
    pause: int
    stall_earned: int
    """The time for pauses that each hand earns back."""

    @property
    def most_stalled(self) -> int:
        """Pauses stop here, so that nobody can keep a channel without playing in it."""
        return _PAUSES_IN_A_ROW * self.pause


def waits_for(config: TableConfig) -> Waits:
    """The waits of a table with these settings."""
    turn = config.turn_seconds
    return _slow_waits(turn) if config.slow else _live_waits(turn)


def _live_waits(turn: int) -> Waits:
    return Waits(
        choice=min(turn, _LONGEST_LIVE_CHOICE),
        time_bank=30,
        offer=2 * _MINUTE,
        absence=10 * _MINUTE,
        rejoin=_HOUR,
        idle=15 * _MINUTE,
        pause=PAUSE_SECONDS,
        stall_earned=2 * _MINUTE,
    )


def _slow_waits(turn: int) -> Waits:
    between_visits = max(turn, _LEAST_BETWEEN_VISITS)
    return Waits(
        choice=turn,
        time_bank=_rounded_down(turn // 2),
        offer=between_visits,
        absence=4 * between_visits,
        rejoin=4 * between_visits,
        idle=6 * between_visits,
        pause=6 * between_visits,
        stall_earned=between_visits,
    )


def _rounded_down(seconds: int) -> int:
    """Whole hours, or below an hour whole minutes, so that it fits on a button."""
    unit = _HOUR if seconds >= _HOUR else _MINUTE
    return seconds - seconds % unit
