"""The first step in reading levels: from text to cells, which are figures and what they are for.

    Level 2: 50/100 (10), 20 min   ->   number, blinds, ante, minutes
    2  50  100  10  20             ->   five bare figures, for `rows` to make sense of

The hard part is the comma, which both groups thousands and parts levels: `750/1,500,1,000/2,000`.
"""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.amounts import parse_chips
from engine.errors import ImpossibleGame, Refusal
from engine.phrases import phrase
from engine.tournament.typed.text import HOURS, MINUTES, UnreadableLevels, excerpt

Kind = Literal["figure", "number", "blinds", "ante", "big-blind ante", "minutes", "break"]

LEVEL_LABEL = r"(?:\b(?:level|lvl|lv|round|l)\.?\s*\#?|\#)\s*"
BIG_BLIND_ANTE = r"(?:bba(?![a-z])|(?:bb|big[ -]?blind)[ -]?antes?)"

_AMOUNT = r"[0-9]{1,13}(?:[.,][0-9]{1,13}){0,8}(?![0-9])(?:[ ]?k(?![a-z])|m(?![a-z]))?"
_RUN = re.compile(rf"{_AMOUNT}(?:,{_AMOUNT})?")
_JOIN = r"(?:[ ]?/[ ]?|-)"
_ALONE = rf"(?![0-9]|[.,][0-9]|[ ]?[km]?{_JOIN}[0-9])"
"""The figure before this is whole, and is not the first of a level's blinds."""
_TOKENS = {
    "number": rf"{LEVEL_LABEL}(?P<labelled>[0-9]{{1,3}}){_ALONE}",
    "clock": rf"(?P<clock_time>[0-9]{{1,3}}(?::[0-9]{{2}}){{1,2}}){_ALONE}",
    "listed": r"(?P<item>[0-9]{1,2})(?:[:)]|\.(?![0-9]))(?=\s*\w)",
    "minutes": rf"(?P<count>[0-9]{{1,4}})[ -]?(?:{MINUTES}|(?P<hours>{HOURS}))\b{_ALONE}",
    "blinds": rf"{_AMOUNT}(?:{_JOIN}{_AMOUNT})+",
    "bracketed": rf"\((?P<inside>{_AMOUNT})\)|\+[ ]?(?P<added>{_AMOUNT}){_ALONE}",
    "filler": r"no[ ]antes?|(?:colou?r|chip)[ -]?up(?:[ ](?:the[ ])?[0-9]+s)?|add[ -]?on",
    "ante": rf"(?:(?P<big_blinds>{BIG_BLIND_ANTE})|antes?)"
    rf"(?:[ :=]*(?:of[ ])?(?P<ante_of>{_AMOUNT}){_ALONE}(?![ -]?min))?",
    "break": r"break\b",
    "figure": _AMOUNT,
    "stop": r"[,;\n]",
    "idle": r"(?:levels?|blinds?|small|big|sb|bb|duration|time|dinner|and|then|with|for|each|an?)\b"
    r"|etc\b|[x×@](?=[ ]?[0-9])|[\s|:=.()\[\]$&+*•/>→`-]",
}
"""In the order that they are tried."""
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()))
_FEWEST_RUNNING_TIMES = 3
_GROUPING_POINT = re.compile(r"(?<=[0-9])\.(?=[0-9]{3}(?![0-9]|[ ]?k\b|m\b))")
_BETWEEN_JOINS = re.compile(
    rf"(?P<before>{_AMOUNT})(?P<join>{_JOIN}|[ ]?antes?[ ]?)"
    rf"(?P<run>(?=[0-9.km]*,[0-9]){_RUN.pattern})(?={_JOIN}[0-9])"
)


class Cell(NamedTuple):
    """One thing that a list of levels says."""

    kind: Kind
    values: tuple[int, ...]
    """Blinds have two, or three with an ante. A break has none, nor has an ante with no size."""
    at: int
    """Where it starts in the text."""
    after_stop: bool
    """A comma, a semicolon or a new line comes just before it."""


def with_commas_settled(text: str) -> str:
    """Make every comma that parts two figures a space or a stop, so that the rest group digits."""
    text = _GROUPING_POINT.sub(",", text)  # Chips are whole, so `1.000` is a thousand.
    if not re.search(rf"[0-9km]{_JOIN}[0-9]", text):
        is_csv = any(map(_is_several, _RUN.findall(text)))
        return text.replace(",", " ") if is_csv else text
    at = 0
    while match := _BETWEEN_JOINS.search(text, at):
        at = match.start("run")
        text = text[:at] + _parted(match["run"], _chips(match["before"]) or 0) + text[match.end() :]
    return _RUN.sub(lambda run: _parted(run[0], 0) if _is_several(run[0]) else run[0], text)


def read_cells(text: str) -> list[Cell]:
    """The cells of a text whose commas have been settled."""
    _check_times_are_lengths(text)
    cells: list[Cell] = []
    after_stop = False
    at = 0
    while at < len(text):
        token = _TOKEN.match(text, at)
        if token is None:
            raise UnreadableLevels(excerpt(text, at))
        if said := _meaning(token):
            cells.append(Cell(*said, at, after_stop))
            after_stop = False
        elif token["stop"]:
            after_stop = True
        at = token.end()
    return cells


def _check_times_are_lengths(text: str) -> None:
    """Refuse a column like `0:20 0:40 1:00` or `7:00 8:00 9:00`, which says when each level is."""
    typed = [token["clock_time"] for token in _TOKEN.finditer(text) if token["clock"]]
    times = [[int(part) for part in time.split(":")] for time in typed]
    only_rise = all(earlier < later for earlier, later in pairwise(times))
    if only_rise and len(times) >= _FEWEST_RUNNING_TIMES:
        raise ImpossibleGame(
            # Translators: The fields are like 7:00. "20 min" is typed, so it stays in English.
            phrase(
                "The levels have {first}, {second} and so on, which look like starting times. "
                "Leave those out, or write each level's length like 20 min.",
                first=typed[0],
                second=typed[1],
            )
        )


def _is_several(run: str) -> bool:
    """Whether a run of figures has a comma that cannot be part of one amount."""
    return "," in run and _chips(run) is None


def _parted(run: str, amount_before: int) -> str:
    """Part the end of one level from the start of the next, if a run of figures holds both.

    In `50/100,100/200` it does, and in `750/1,500/200` it does not. The reading that is taken is
    the one that begins with the amount nearest to twice the one before.
    """
    cuts = [(run[: comma.start()], run[comma.end() :]) for comma in re.finditer(",", run)]
    readings = {f"{first}, {rest}": _chips(first) for first, rest in cuts if _chips(rest)}
    readings[run] = _chips(run)
    misses = {
        reading: abs(first - 2 * amount_before)
        for reading, first in readings.items()
        if first is not None
    }
    return min(misses, key=misses.__getitem__, default=run)


def _meaning(token: re.Match[str]) -> tuple[Kind, tuple[int, ...]] | None:
    """A token's kind of cell and its values, if it makes a cell."""
    if number := token["labelled"] or token["item"]:
        return "number", (int(number),)
    if token["clock"]:
        return "minutes", (_minutes_on_a_clock(token["clock_time"]),)
    if token["minutes"]:
        return "minutes", (int(token["count"]) * (60 if token["hours"] else 1),)
    if token["blinds"]:
        return "blinds", _amounts(token, re.split(_JOIN, token["blinds"]))
    if ante := token["ante_of"] or token["inside"] or token["added"]:
        return "ante", _amounts(token, [ante])
    if token["ante"]:
        return "big-blind ante" if token["big_blinds"] else "ante", ()
    if token["figure"]:
        return "figure", _amounts(token, [token["figure"]])
    return ("break", ()) if token["break"] else None


def _amounts(token: re.Match[str], figures: list[str]) -> tuple[int, ...]:
    amounts = []
    for figure in figures:
        if re.fullmatch("0[0-9]{2}", figure):
            raise ImpossibleGame(
                # Translators: {figure} is like 000. Give no example that has a space in it.
                phrase(
                    "The levels have a {figure} on its own. A space parts two figures there, "
                    "so write a thousand as 1000, 1,000 or 1k.",
                    figure=figure,
                )
            )
        chips = _chips(figure)
        if chips is None:
            raise UnreadableLevels(excerpt(token.string, token.start()))
        amounts.append(chips)
    return tuple(amounts)


def _chips(figure: str) -> int | None:
    """What a figure comes to, if it has one reading."""
    if not re.match("0[0-9]", figure):
        with suppress(Refusal):
            return parse_chips(figure)
    return None


def _minutes_on_a_clock(time: str) -> int:
    """Read a length as a timer shows it: `20:00`, `0:20` or `00:20:00`."""
    match [int(part) for part in time.split(":")]:
        case [hours, minutes, 0]:
            return 60 * hours + minutes
        case [0, minutes] | [minutes, 0]:
            return minutes
        case _:
            raise ImpossibleGame(
                phrase(
                    "The levels have {time}, which is not a whole number of minutes. "
                    "Leave out any column of starting times.",
                    time=time,
                )
            )
