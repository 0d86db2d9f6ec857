"""A hand's number, as messages write it and as people type it.

That is its serial, like "#412", which counts all the hands of its server. Release 0.1.0 wrote a
table's id and that table's own count, like "17-5", and its messages are still there to be read.
"""

import re
from typing import NamedTuple

from cardroom.errors import UnreadableHandNumber
from engine.views import TableView

_TYPED = re.compile(
    r"""(?: [^#0-9]* \#  # Whatever word a message has before it, in any language.
      | \W* (?:hand\W*)? (?:(?:number|no|nº)\W*)?
    )
    (?: (?P<serial> [0-9]{1,15} | [0-9]{1,3} (?:[,.][0-9]{3}){1,4} )
      | (?P<table> [0-9]{1,15} ) [\W_]+ (?P<number> [0-9]{1,15} )
    ) \W*""",
    re.IGNORECASE | re.VERBOSE,
)


class TableHand(NamedTuple):
    """A hand, by its table's id and its number at that table."""

    table: int
    number: int


def write_label(hand: int | TableHand) -> str:
    """The label of a hand, given its serial or its place at a table."""
    if isinstance(hand, TableHand):
        return f"{hand.table}-{hand.number}"
    return f"#{hand}"


def read_label(typed: str) -> int | TableHand:
    """Undo `write_label`, allowing for how people type. It raises `UnreadableHandNumber`."""
    match = _TYPED.fullmatch(typed)
    if match is None:
        raise UnreadableHandNumber
    if match["serial"]:
        return int(re.sub("[,.]", "", match["serial"]))
    return TableHand(int(match["table"]), int(match["number"]))


def label_on_show(table: int, view: TableView) -> str:
    """The label of the hand that a view of this table shows.

    A result that has been on show since before an upgrade keeps the label that it had.
    """
    return write_label(view.hand_serial or TableHand(table, view.hand_number))
