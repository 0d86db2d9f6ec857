"""A tournament's schedule: the stakes and minutes of each level, and the breaks between them."""

from math import ceil

from engine.tournament.levels import Level
from engine.tournament.terms import USUAL_BREAK_MINUTES
from engine.value import Value

_CLOSING_MINUTES = 30
"""Past the planned end, for which no hourly break is called."""


class Structure(Value):
    """The organiser's own levels, if there are any, and then those that were worked out.

    Levels count from 0. They go on until one big blind is every chip in play.
    """

    small_blinds: tuple[int, ...]
    """Of the levels that were worked out. The big blind is double."""
    level_minutes: int
    """Of the levels that were worked out."""
    planned_levels: float
    """How many should have been played at the end."""
    levels_between_breaks: int | None = None
    """For the hourly breaks, if it has those."""
    own_levels: tuple[Level, ...] = ()
    break_minutes: int = USUAL_BREAK_MINUTES
    """Of an hourly break."""
    set_breaks: tuple[tuple[int, int], ...] = ()
    """The other breaks: the level that each comes before, and its minutes."""

    @property
    def last_level(self) -> int:
        """The one that never ends."""
        return len(self.own_levels) + len(self.small_blinds) - 1

    @property
    def planned_minutes(self) -> float:
        """The minutes of play that are planned, without the breaks."""
        return self.minutes_before(self.planned_levels)

    @property
    def planned_length(self) -> float:
        """The minutes that are planned, with the breaks."""
        return self.planned_minutes + sum(self.breaks(int(self.planned_levels)).values())

    def level(self, number: int) -> Level:
        """A level's stakes and minutes. Past the organiser's last, its ante keeps in proportion."""
        own = self.own_levels
        if number < len(own):
            return own[number]
        small = self.small_blinds[number - len(own)]
        big = 2 * small
        if not own:
            return Level(small, big, minutes=self.level_minutes)
        ante = _to_two_figures(big * own[-1].ante // own[-1].big_blind)
        return Level(small, big, ante, own[-1].big_blind_ante, self.level_minutes)

    def minutes_of(self, level: int) -> int:
        """How long a level lasts."""
        own = self.own_levels[level].minutes if level < len(self.own_levels) else None
        return own or self.level_minutes

    def minutes_before(self, level: float) -> float:
        """The minutes of play until a level starts, or until part of the way through one."""
        whole = int(level)
        return sum(map(self.minutes_of, range(whole))) + (level - whole) * self.minutes_of(whole)

    def level_at(self, seconds_played: float) -> int:
        """The level after this much play."""
        seconds = seconds_played
        for number in range(len(self.own_levels)):
            seconds -= 60 * self.minutes_of(number)
            if seconds < 0:
                return number
        worked_out = int(seconds // (60 * self.level_minutes))
        return min(len(self.own_levels) + worked_out, self.last_level)

    def breaks(self, level: int) -> dict[int, int]:
        """The minutes of each break that is due by a level's start, by the level that it precedes.

        They are in order.
        """
        minutes = dict.fromkeys(self._hourly_breaks(level), self.break_minutes)
        minutes.update(self.set_breaks)
        return {due: minutes[due] for due in sorted(minutes) if due <= level}

    def _hourly_breaks(self, level: int) -> list[int]:
        """There is one about every hour of play, except around the planned end."""
        every = self.levels_between_breaks
        if every is None:
            return []
        overrun = ceil(self.planned_levels + _CLOSING_MINUTES / self.level_minutes)
        near_the_end = range(int(self.planned_levels), overrun)
        return [due for due in range(every, level + 1, every) if due not in near_the_end]


def _to_two_figures(chips: int) -> int:
    return round(chips, 2 - len(str(chips)))
