"""Finding the hands in the text of a PHH file."""

import re
import tomllib
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from engine.history.errors import BadHistory

Table = dict[str, Any]

SINGLE_HAND = "1"
"""The key of a hand that has no table name, as in a .phh file."""

_HEADER = re.compile(r"""^[ \t]*\[[ \t]*["']?([\w-]+)["']?[ \t]*\][ \t\r]*(?:#.*)?$""", re.M)
_LINE_NUMBER = re.compile(r"(?<=\(at line )\d+")


def read_tables(text: str) -> list[tuple[str, Table | BadHistory]]:
    """Each hand's key, with its fields or with the reason that they cannot be read."""
    tables: list[tuple[str, Table | BadHistory]]
    try:
        tables = list(_hands_in(_parse(text)))
    except BadHistory:
        if not _HEADER.search(text):
            raise
        tables = list(_hand_by_hand(text))
    if not tables:
        raise BadHistory("there are no PHH hands in it")
    return tables


def _hand_by_hand(text: str) -> Iterator[tuple[str, Table | BadHistory]]:
    """Cut the text at its table headers, so that broken TOML costs only the hand that it is in."""
    keys = {0: SINGLE_HAND} | {header.start(): header[1] for header in _HEADER.finditer(text)}
    lines_before = 0
    for start, end in pairwise([*keys, len(text)]):
        try:
            yield from _hands_in(_parse(text[start:end], lines_before))
        except BadHistory as refusal:
            yield keys[start], refusal
        lines_before += text.count("\n", start, end)


def _parse(text: str, lines_before: int = 0) -> Table:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        detail = _LINE_NUMBER.sub(lambda line: str(int(line[0]) + lines_before), str(error))
        raise BadHistory(f"not valid TOML: {detail}") from None
    except (ValueError, RecursionError):
        raise BadHistory("a value is too long, or nested too deeply") from None


def _hands_in(document: Table) -> Iterator[tuple[str, Table]]:
    single = _is_hand(document)
    if single:
        yield SINGLE_HAND, document
    for key, value in document.items():
        # Beside a single hand's fields, a table may be just another field.
        if isinstance(value, dict) and (not single or _is_hand(value)):
            yield key, value


def _is_hand(table: Table) -> bool:
    return "variant" in table or "actions" in table
