"""Reading how long breaks last and how often they come."""

import re

from engine.tournament.terms import USUAL_BREAK_MINUTES, Breaks
from engine.tournament.typed.text import HOURS, MINUTES, UnreadableBreaks, tidied
from engine.writing import ENGLISH_WRITING, Writing

_BREAKS = re.compile(
    rf"""(?:(?P<minutes>[0-9]{{1,4}})[ -]?(?:{MINUTES})?)?[ ]?(?:breaks?)?,?[ ]?
    (?P<every>(?:after[ ])?(?:every|each)[ ]?(?P<count>[0-9]{{1,4}})?[ ]?
        (?:{MINUTES}|(?P<hours>{HOURS})|(?P<levels>levels?))?
    )?""",
    re.VERBOSE,
)
_NO_BREAKS = ("none", "no", "no breaks", "never", "off")


def parse_breaks(text: str, writing: Writing = ENGLISH_WRITING) -> Breaks:
    """Read `10`, `10 every 60`, `5 min every hour`, `every 4 levels`, `none` or `usual`."""
    words = " ".join(tidied(text, writing).split()).replace("hourly", "every hour")
    if words in _NO_BREAKS:
        return Breaks(minutes=0)
    if words == "usual":
        return Breaks()
    match = _BREAKS.fullmatch(words)
    if match is None or not (match["minutes"] or match["every"]):
        raise UnreadableBreaks
    minutes = int(match["minutes"] or USUAL_BREAK_MINUTES)
    if not match["every"]:
        return Breaks(minutes)
    if not (match["count"] or match["hours"] or match["levels"]):
        raise UnreadableBreaks
    count = int(match["count"] or 1)
    if match["levels"]:
        return Breaks(minutes, every_levels=count)
    return Breaks(minutes, every_minutes=60 * count if match["hours"] else count)
