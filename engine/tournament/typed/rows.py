"""The second step in reading levels: cutting their cells into rows, each a level or a break.

Nothing marks the end of a pasted row, an ante may be blank, and the 15 minutes of level 14 look
like the next level's number. So each cut is tried, widest first, until the rest can be read too.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.tournament.levels import MOST_LEVELS, Level, fault_in
from engine.tournament.typed.cells import Cell
from engine.tournament.typed.text import UnclearFigure, UnreadableLevels, excerpt

Column = Literal["small", "big", "ante", "minutes"]
BLINDS: tuple[Column, ...] = ("small", "big")

_LABELLED: dict[str, tuple[Column, ...]] = {
    "blinds": (*BLINDS, "ante"),
    "ante": ("ante",),
    "minutes": ("minutes",),
}
_WIDEST_ROW = 6


class _Break(NamedTuple):
    minutes: int | None


class _Place(NamedTuple):
    """Where a row starts, and what has been read before it."""

    cell: int = 0
    levels: int = 0
    number: int = 0
    """The latest row's. A break may have one of its own."""
    after_a_level: bool = False


def read_rows(text: str, cells: list[Cell], columns: tuple[Column, ...]) -> tuple[Level, ...]:
    """The levels that the cells of this text make. `columns` says what bare figures are."""
    # Levels that cannot be played are the last resort, so that `set_terms` can name their fault.
    for playable_only in (True, False):
        search = _Search(cells, columns, playable_only=playable_only)
        if (rows := search.rows_from(_Place())) is not None:
            return _with_breaks_attached(rows)
    furthest = max(search.dead_ends)
    cell = cells[furthest.cell]
    if cell.kind == "figure" and columns == BLINDS:
        raise UnclearFigure(excerpt(text, cell.at), furthest.levels)
    raise UnreadableLevels(excerpt(text, cell.at))


class _Search:
    """One attempt to cut all the cells into rows."""

    def __init__(
        self, cells: list[Cell], columns: tuple[Column, ...], *, playable_only: bool
    ) -> None:
        self._cells = cells
        self._columns = columns
        self._playable_only = playable_only
        self._numbered = bool(cells) and _is_number(cells[0], 1)
        self.dead_ends: set[_Place] = set()

    def rows_from(self, place: _Place) -> list[Level | _Break] | None:
        """The rows from here on, if there is a way to read them. One level too many is enough."""
        if place.cell == len(self._cells) or place.levels > MOST_LEVELS:
            return []
        if place in self.dead_ends:
            return None
        for row, following in self._first_rows(place):
            if (rest := self.rows_from(following)) is not None:
                return [row, *rest]
        self.dead_ends.add(place)
        return None

    def _first_rows(self, place: _Place) -> Iterator[tuple[Level | _Break, _Place]]:
        """Each row that could start here, with the place after it."""
        first = self._cells[place.cell]
        has_number = self._numbered and _is_number(first, place.number + 1)
        number = first.values[0] if has_number else place.number
        start = place.cell + has_number
        for end in range(min(start + _WIDEST_ROW, len(self._cells)), start, -1):
            cells = self._cells[start:end]
            if place.after_a_level and (pause := _as_break(cells)):
                yield pause, _Place(end, place.levels, number)
            elif has_number == self._numbered and (level := self._as_level(cells)):
                yield level, _Place(end, place.levels + 1, number, after_a_level=True)

    def _as_level(self, cells: Sequence[Cell]) -> Level | None:
        values = _labelled_values(cells)
        if values is None:
            return None
        figures = [cell for cell in cells if cell.kind == "figure"]
        columns = [column for column in self._columns if column not in values]
        if self._numbered or "small" in values:  # Either shows where the next row starts.
            columns = _without_blanks(columns, len(figures))
        elif any(figure.after_stop for figure in figures[1:]):
            return None
        if len(figures) != len(columns):
            return None
        values.update(zip(columns, (figure.values[0] for figure in figures), strict=True))
        if any(cell.kind == "big-blind ante" for cell in cells):
            values.setdefault("ante", values["big"])
        ante = values.get("ante", 0)
        level = Level(values["small"], values["big"], ante, minutes=values.get("minutes"))
        return None if self._playable_only and fault_in(level) else level


def _is_number(cell: Cell, expected: int) -> bool:
    return cell.kind == "number" or (cell.kind == "figure" and cell.values == (expected,))


def _labelled_values(cells: Sequence[Cell]) -> dict[Column, int] | None:
    """What the cells other than bare figures say, or None if no one level could have them all."""
    values: dict[Column, int] = {}
    for cell in cells:
        if cell.kind in ("figure", "big-blind ante"):
            continue
        columns = _LABELLED.get(cell.kind, ())
        said = dict(zip(columns, cell.values, strict=False))
        if not said or len(said) < len(cell.values) or said.keys() & values.keys():
            return None
        values |= said
    return values


def _without_blanks(columns: list[Column], figures: int) -> list[Column]:
    """The columns that a row with so few figures has. Its ante is the likelier to be blank."""
    for blank in ("ante", "minutes"):
        if len(columns) > figures:
            columns = [column for column in columns if column != blank]
    return columns


def _as_break(cells: Sequence[Cell]) -> _Break | None:
    """Read `break`, `break 10`, `break 2: 10 min`, or a spreadsheet's `break 0 0 10`."""
    word, *rest = cells
    if word.kind != "break":
        return None
    if rest and rest[-1].kind == "minutes":
        *before, minutes = rest
        is_one_row = all(cell.kind in ("figure", "number") for cell in before)
        return _Break(minutes.values[0]) if is_one_row else None
    if any(cell.kind != "figure" for cell in rest):
        return None
    figures = [cell.values[0] for cell in rest if cell.values[0]]
    return _Break(max(figures, default=None)) if len(figures) <= 1 else None


def _with_breaks_attached(rows: list[Level | _Break]) -> tuple[Level, ...]:
    levels: list[Level] = []
    for row in rows:
        if isinstance(row, Level):
            levels.append(row)
        else:
            levels[-1] = replace(levels[-1], break_follows=True, break_minutes=row.minutes)
    return tuple(levels)
