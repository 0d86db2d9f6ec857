"""A table's waits and deadlines in words."""

import math

from cardroom.present.markup import Markup, counted
from engine.table.config import TableConfig

USUAL_CLOCKS = (20, 30, 45, 60, 120, 300, 3_600, 43_200, 86_400)
"""The seconds a turn that a list of clocks offers."""
UNIT_SECONDS = {"day": 24 * 60 * 60, "hour": 60 * 60, "minute": 60, "second": 1}


def length_text(seconds: int) -> str:
    """A length of time exactly, such as "45 seconds" or "1 hour 30 minutes"."""
    parts = []
    for unit, size in UNIT_SECONDS.items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(counted(count, unit))
    return " ".join(parts)


def clock_text(config: TableConfig) -> str:
    """The time that a table gives for each turn."""
    if config.slow:
        return f"{length_text(config.turn_seconds)} a turn"
    return f"{config.turn_seconds} seconds a turn"


def time_left_text(seconds: float) -> str:
    """A wait in a few letters, such as "45 s", since a phone's timestamps do not tick."""
    if seconds >= UNIT_SECONDS["hour"]:
        return f"{int(seconds // UNIT_SECONDS['hour'])} h"
    if seconds > 180:
        return f"{int(seconds // 60)} min"
    return f"{max(0, math.ceil(seconds))} s"


def deadline_text(config: TableConfig, at: float, markup: Markup) -> str:
    """When one of a table's waits ends, to follow "until". A slow table's may be days away."""
    return markup.date(at) if config.slow else markup.time(at)
