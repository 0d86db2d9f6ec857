"""Reading an organiser's levels: their headings, and what is said once but holds for them all.

`cells` picks out the figures, and `rows` cuts those into levels and breaks.
"""

import re
from itertools import pairwise

from msgspec.structs import replace

from engine.tournament.levels import Level
from engine.tournament.typed.cells import (
    BIG_BLIND_ANTE,
    LEVEL_LABEL,
    Cell,
    read_cells,
    with_commas_settled,
)
from engine.tournament.typed.rows import BLINDS, Column, read_rows
from engine.tournament.typed.text import UnreadableLevels, excerpt, tidied
from engine.tournament.typed.thousands import check_millions_are_clear, with_amounts_closed_up
from engine.writing import ENGLISH_WRITING, Writing

_HEADING = re.compile(rf"[^0-9]*?(?=(?:{LEVEL_LABEL})?[0-9]|\Z)")
_BOTH_BLINDS = re.compile(r"\b(?:small(?:\W?blinds?)?|sb)\W*(?:big(?:\W?blinds?)?|bb)\b")
_CURRENCY = re.compile(r"(?:[$£€]|\bt)(?=[0-9])")
"""As in `$25/$50`, or `T25/T50` for tournament chips."""
_HEADED: dict[str, tuple[Column, ...]] = {
    r"\bblinds\b": BLINDS,
    r"\b(?:antes?|bba)\b": ("ante",),
    r"\b(?:minutes|mins?|duration|length|time)\b": ("minutes",),
}


def parse_levels(text: str, writing: Writing = ENGLISH_WRITING) -> tuple[Level, ...]:
    """Read `25/50, 50/100, break, 100/200/25`, or a table pasted from a timer or a spreadsheet."""
    check_millions_are_clear(text, writing)
    text = with_amounts_closed_up(_CURRENCY.sub("", tidied(text, writing)), writing)
    # Early, so that the headings `Big blind` and `Ante` are not taken for a big-blind ante.
    text = _BOTH_BLINDS.sub("blinds", text)
    heading = _HEADING.match(text)
    assert heading is not None
    body = with_commas_settled(text[heading.end() :])
    cells = _with_antes_named(read_cells(body))
    cells = _with_breaks_first(_without_break_numbers(cells))
    levels = read_rows(body, cells, _columns(heading[0]))
    if not levels:
        raise UnreadableLevels(excerpt(text, 0))
    levels = _with_minutes_carried(levels)
    return _with_antes_settled(levels, said=re.search(BIG_BLIND_ANTE, text) is not None)


def _columns(heading: str) -> tuple[Column, ...]:
    """What the bare figures of a row are, in order. Unless the headings say more, the blinds."""
    places = {}
    for pattern, columns in _HEADED.items():
        for word in re.finditer(pattern, heading):  # The last, since a title may have it too.
            places[columns] = word.start()
    if BLINDS not in places:
        return BLINDS
    return tuple(column for each in sorted(places, key=places.__getitem__) for column in each)


def _with_antes_named(cells: list[Cell]) -> list[Cell]:
    """Join the word to its figure in `25 ante`. A last `, bba` is about every level, not one."""
    named: list[Cell] = []
    for cell in cells:
        has_no_size = cell.kind in ("ante", "big-blind ante") and not cell.values
        if has_no_size and named and named[-1].kind in ("figure", "ante"):
            named[-1] = named[-1]._replace(kind="ante")
        elif not (cell.kind == "big-blind ante" and cell.after_stop and cell is cells[-1]):
            named.append(cell)
    return named


def _without_break_numbers(cells: list[Cell]) -> list[Cell]:
    """Drop the figures of `break 1` and `break 2`, which count the breaks and are not minutes."""
    after_breaks = [cell for before, cell in pairwise(cells) if before.kind == "break"]
    counts = [("figure", (number,)) for number in range(1, len(after_breaks) + 1)]
    if len(counts) < 2 or counts != [(cell.kind, cell.values) for cell in after_breaks]:
        return cells
    return [cell for cell in cells if cell not in after_breaks]


def _with_breaks_first(cells: list[Cell]) -> list[Cell]:
    """Turn `10 min break` round, unless those are the minutes of the level before it."""
    kinds = [None, *(cell.kind for cell in cells), None, None]
    times = [index for index, cell in enumerate(cells) if cell.kind == "minutes"]
    levels_are_timed = any("break" not in kinds[index : index + 3] for index in times)
    turned = cells.copy()
    for index in times:
        before, _, after, beyond = kinds[index : index + 4]
        if after != "break" or beyond == "minutes" or cells[index + 1].after_stop:
            continue
        if cells[index].after_stop or before == "minutes" or not levels_are_timed:
            turned[index : index + 2] = [cells[index + 1], cells[index]]
    return turned


def _with_minutes_carried(levels: tuple[Level, ...]) -> tuple[Level, ...]:
    """A level with no minutes has those of the one before, or else of the first that has any."""
    minutes = next((level.minutes for level in levels if level.minutes is not None), None)
    timed = []
    for level in levels:
        if level.minutes is not None:
            minutes = level.minutes
        timed.append(replace(level, minutes=minutes))
    return tuple(timed)


def _with_antes_settled(levels: tuple[Level, ...], *, said: bool) -> tuple[Level, ...]:
    """Have the big blind pay every ante, if that was `said` or any ante is a whole big blind."""
    if said and not any(level.ante for level in levels):
        levels = tuple(replace(level, ante=level.big_blind) for level in levels)
    if said or any(level.ante == level.big_blind for level in levels):
        return tuple(replace(level, big_blind_ante=level.ante > 0) for level in levels)
    return levels
