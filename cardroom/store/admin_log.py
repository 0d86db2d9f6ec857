"""The record of what each server's admins have done, which is only ever added to."""

from collections.abc import Sequence
from itertools import islice
from typing import Literal, NamedTuple

import msgspec

from cardroom.store.database import Connection, Row
from engine.value import Value

PAGE_SIZE = 8
NEWEST = 2**63 - 1
"""Every entry is older than this id."""

Direction = Literal["older", "newer"]


class Change(Value):
    """One thing that an admin changed, with its old and new values in words."""

    what: str
    before: str
    after: str
    marked_up: bool = False
    """The values are the bot's own markup, as a channel is. Otherwise they are shown as text."""


class AdminAction(NamedTuple):
    """An entry in the record."""

    admin: int
    subject: int | None
    """The player to whom it was done."""
    action: str
    """What was done, to follow the admin's name. It holds no name, and nothing that a user wrote.

    `{tournament}` stands for that field, and `{player}` for the subject, who otherwise comes last.
    """
    at: int
    changes: Sequence[Change] = ()
    tournament: str = ""
    """Its name, as plain text."""


class Search(NamedTuple):
    """Which entries are wanted: those by one admin, and about one player. 0 is anyone."""

    admin: int = 0
    player: int = 0


class LogPage(NamedTuple):
    """A run of the entries that a search finds."""

    search: Search
    direction: Direction
    entries: dict[int, AdminAction]
    """By id, in the order that `direction` reaches them."""
    more_ahead: bool
    more_behind: bool

    def first(self, count: int) -> "LogPage":
        """The page cut short, for where all of it would not fit."""
        kept = dict(islice(self.entries.items(), count))
        return self._replace(entries=kept, more_ahead=self.more_ahead or count < len(self.entries))


async def record(db: Connection, server: int, entry: AdminAction) -> int:
    """Add to the record. Returns the entry's id, which is higher than the server's others."""
    changes = msgspec.json.encode(entry.changes).decode()
    entry_id: int = await db.value(
        """INSERT INTO admin_actions
            (server_id, admin_id, subject_id, action, at, changes, tournament)
        VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        (server, entry.admin, entry.subject, entry.action, entry.at, changes, entry.tournament),
    )
    return entry_id


async def page(
    db: Connection, server: int, search: Search, direction: Direction, than: int
) -> LogPage:
    """The entries that come next in `direction`, after the one with the id `than`."""
    found = await _entries(db, server, search, direction, than)
    more_behind = than != NEWEST
    return LogPage(search, direction, found, False, more_behind).first(PAGE_SIZE)


async def _entries(
    db: Connection, server: int, search: Search, direction: Direction, than: int
) -> dict[int, AdminAction]:
    """One more than a page holds, to tell whether another follows."""
    conditions = ["server_id = :server", "id < :than" if direction == "older" else "id > :than"]
    if search.admin:
        conditions.append("admin_id = :admin")
    if search.player:
        conditions.append("subject_id = :player")
    order = "DESC" if direction == "older" else "ASC"
    rows = await db.rows(
        f"""SELECT id, admin_id, subject_id, action, at, changes, tournament FROM admin_actions
        WHERE {" AND ".join(conditions)} ORDER BY id {order} LIMIT {PAGE_SIZE + 1}""",
        {"server": server, "than": than, **search._asdict()},
    )
    return {row[0]: _entry(row[1:]) for row in rows}


def _entry(row: Row) -> AdminAction:
    admin, subject, action, at, stored_changes, tournament = row
    changes = msgspec.json.decode(stored_changes, type=list[Change])
    return AdminAction(admin, subject, action, at, changes, tournament)
