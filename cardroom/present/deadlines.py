"""A table's waits and deadlines in words."""

import math

from cardroom.language import tr, tr_as
from cardroom.language.inflection import joined
from cardroom.present import quantities
from cardroom.present.markup import Markup
from engine.table.config import TableConfig

USUAL_CLOCKS = (20, 30, 45, 60, 120, 300, 3_600, 43_200, 86_400)
"""The seconds a turn that a list of clocks offers."""
UNIT_SECONDS = {"day": 24 * 60 * 60, "hour": 60 * 60, "minute": 60, "second": 1}
_COUNTED = {
    "day": quantities.days,
    "hour": quantities.hours,
    "minute": quantities.minutes,
    "second": quantities.seconds,
}


def length_text(seconds: int) -> str:
    """A length of time exactly, such as "45 seconds" or "1 hour 30 minutes"."""
    parts = []
    for unit, size in UNIT_SECONDS.items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(_COUNTED[unit](count))
    return joined(parts, " ".join)


def clock_text(config: TableConfig) -> str:
    """The time that a table gives for each turn."""
    seconds = config.turn_seconds
    return turn_length_text(length_text(seconds) if config.slow else quantities.seconds(seconds))


def turn_length_text(length: str) -> str:
    # Translators: the time allowed for each move: "45 seconds a turn".
    return tr("{length} a turn", length=length)


def time_left_text(seconds: float) -> str:
    """A wait in a few letters, such as "45 s", since a phone's timestamps do not tick."""
    if seconds >= UNIT_SECONDS["hour"]:
        return tr_as("time left", "{hours} h", hours=int(seconds // UNIT_SECONDS["hour"]))
    if seconds > 180:
        return tr_as("time left", "{minutes} min", minutes=int(seconds // 60))
    return tr_as("time left", "{seconds} s", seconds=max(0, math.ceil(seconds)))


def deadline_text(config: TableConfig, at: float, markup: Markup) -> str:
    """When one of a table's waits ends, to follow "until". A slow table's may be days away."""
    return markup.date(at) if config.slow else markup.time(at)
