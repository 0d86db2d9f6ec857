"""Finding the hands in the text of a PHH file.

The text is cut into sections at its table headers, and each is parsed as TOML by itself. So only
one hand is in memory at a time, and broken TOML costs only the hand that it is in.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from engine.phh.errors import BadHistory, quoted

Table = dict[str, Any]

SINGLE_HAND = "1"
"""The key of a hand that has no table name, as in a .phh file."""

_LONGEST_SECTION = 100_000
"""In characters. A real hand has one or two thousand."""

_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^\\]|\\.)*?"{3,5}'
    r"|'''.*?'{3,5}"
    # These two stop at the end of the line even if they are not closed.
    r'|"(?:[^"\\\n]|\\[^\n])*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
    # A stray escape is passed over, or each of many could start a search to the end of the text.
    r"|\\[^\n]",
    re.DOTALL,
)

_HEADER = re.compile(
    r"""^[ \t]*+\[[ \t]*+(?P<key>[\w -]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\][ \t\r]*+(?:#[^\n]*+)?$"""
    r"(?!\s*+[],])",  # That would make it an item in a list of lists.
    re.MULTILINE,
)
_HEADER_OR_TEXT = re.compile(
    f"{_HEADER.pattern}|{_STRING_OR_COMMENT.pattern}", re.MULTILINE | re.DOTALL
)
_LOOKAHEAD = _LONGEST_SECTION + 1_000
"""Room for a section and the header after it."""


_NOT_PHH = (
    "there are no PHH hands in it. Railbird reads only the PHH format (.phh, .phhs), "
    "so convert another room's history or log first"
)
_PHH_FIELD = re.compile(
    r"""(?:^|[{,.])[ \t]*+["']?(?:variant|actions|starting_stacks)["']?[ \t]*+=""", re.MULTILINE
)
# The memory that tomllib takes for a key grows with the square of its parts.
_MOST_KEY_PARTS = 8
_DEEP_KEY = re.compile(rf"(?:\.[\w \t-]++){{{_MOST_KEY_PARTS}}}")
_PLACE = re.compile(r"\(at line (?P<line>\d+), column (?P<column>\d+)\)$")
_LONGEST_DETAIL = 200


class _Section(NamedTuple):
    """The text from one table header up to the next."""

    key: str | None
    """The name in its header. None for what comes before the first one."""
    text: str
    """Cut short, if it is far past `_LONGEST_SECTION`."""
    lines_before: int


def _sections(blocks: Iterable[str]) -> Iterator[_Section]:
    """Cut a file at its headers. `blocks` is its text, in pieces that may end anywhere."""
    window = _Window(blocks)
    while window.text:
        header = _HEADER.match(window.text)
        if header:
            key = header["key"].strip("\"' ")
            end = _next_header(window.text, header.end())
        else:
            key = None
            end = _next_header(window.text, 0)
        yield _Section(key, window.text[:end], window.lines_before)
        if end is None:
            _skip_to_a_header(window)
        else:
            window.advance(end)


class _Window:
    """The next part of a file: at least `_LOOKAHEAD` characters, until the text runs out."""

    def __init__(self, blocks: Iterable[str]) -> None:
        self.text = ""
        self.lines_before = 0
        self._blocks = iter(blocks)
        self._fill()

    def advance(self, characters: int) -> None:
        self.lines_before += self.text.count("\n", 0, characters)
        self.text = self.text[characters:]
        self._fill()

    def _fill(self) -> None:
        while len(self.text) < _LOOKAHEAD:
            block = next(self._blocks, None)
            if block is None:
                return
            self.text += block


def _next_header(text: str, start: int) -> int | None:
    """Where the next header begins, passing over any that is inside a string or a comment."""
    for match in _HEADER_OR_TEXT.finditer(text, start):
        if match["key"]:
            return match.start()
    return None


def _skip_to_a_header(window: _Window) -> None:
    """Pass over a section that fills the window."""
    while window.text:
        # The last line may be half of a header, so it is kept for the next search.
        last_line = window.text.rfind("\n")
        window.advance(last_line if last_line > 0 else len(window.text))
        if header := _HEADER.search(window.text, 1):
            window.advance(header.start())
            return


def read_tables(blocks: Iterable[str]) -> Iterator[tuple[str, Table | BadHistory]]:
    """Each hand's key, with its fields or with the reason that they cannot be read.

    Raises `BadHistory` if the text holds no hands at all.
    """
    text = _refuse_unless_phh(iter(blocks))
    tables = _tables(_sections(text))
    first = next(tables, None)
    if first is None:
        raise BadHistory(_NOT_PHH)
    yield first
    yield from tables


def _refuse_unless_phh(blocks: Iterator[str]) -> Iterator[str]:
    """The same text, unless it opens with none of the fields that every hand has."""
    opening = ""
    for block in blocks:
        opening += block
        if len(opening) > _LONGEST_SECTION:
            break
    if not _PHH_FIELD.search(opening):
        raise BadHistory(_NOT_PHH)
    return chain([opening], blocks)


def _tables(parts: Iterable[_Section]) -> Iterator[tuple[str, Table | BadHistory]]:
    single = False
    for section in parts:
        try:
            document = _parse(section)
        except BadHistory as refusal:
            yield section.key or SINGLE_HAND, refusal
            continue
        if section.key is None and _is_hand(document):
            single = True
            yield SINGLE_HAND, document
        for key, value in document.items():
            # Beside a single hand's fields, a table may be just another field.
            if isinstance(value, dict) and (not single or _is_hand(value)):
                yield key, value


def _parse(section: _Section) -> Table:
    if len(section.text) > _LONGEST_SECTION:
        raise BadHistory(f"it is longer than {_LONGEST_SECTION:,} characters, which no hand is")
    if _DEEP_KEY.search(_STRING_OR_COMMENT.sub("_", section.text)):
        raise BadHistory(f"a key has more than {_MOST_KEY_PARTS} parts with dots between them")
    try:
        return tomllib.loads(section.text)
    except tomllib.TOMLDecodeError as error:
        raise BadHistory(f"not valid TOML: {_detail(error, section)}") from None
    except (ValueError, RecursionError):
        raise BadHistory("a value is too long, or nested too deeply") from None


def _detail(error: tomllib.TOMLDecodeError, section: _Section) -> str:
    """What is wrong, and where in the file. Quoting the line shows any invisible character."""
    detail = str(error)[-_LONGEST_DETAIL:]  # It may quote a key of any length.
    place = _PLACE.search(detail)
    if place is None:
        return detail
    number = int(place["line"])
    line = section.text.split("\n")[number - 1]
    where = f"at line {section.lines_before + number}, column {place['column']}"
    return f"{detail[: place.start()]}({where}): {quoted(line)}"


def _is_hand(table: Table) -> bool:
    return "variant" in table or "actions" in table
