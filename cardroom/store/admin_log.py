"""The record of what each server's admins have done, which is only ever added to."""

from itertools import islice
from typing import Literal, NamedTuple

import msgspec

from cardroom.store.database import Connection, Row
from cardroom.store.deeds import Deed

PAGE_SIZE = 8
NEWEST = 2**63 - 1
"""Every entry is older than this id."""

Direction = Literal["older", "newer"]


class AdminAction(NamedTuple):
    """An entry in the record."""

    admin: int
    subject: int | None
    """The player to whom it was done."""
    deed: Deed | str
    """Release 0.1.0 stored English words, which go between the admin's name and the subject's."""
    at: int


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
    deed = msgspec.json.encode(entry.deed).decode()
    entry_id: int = await db.value(
        """INSERT INTO admin_actions (server_id, admin_id, subject_id, action, deed, at)
        VALUES (?, ?, ?, '', ?, ?) RETURNING id""",
        (server, entry.admin, entry.subject, deed, entry.at),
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
        f"""SELECT id, admin_id, subject_id, action, deed, at FROM admin_actions
        WHERE {" AND ".join(conditions)} ORDER BY id {order} LIMIT {PAGE_SIZE + 1}""",
        {"server": server, "than": than, **search._asdict()},
    )
    return {row[0]: _entry(row[1:]) for row in rows}


def _entry(row: Row) -> AdminAction:
    admin, subject, words, stored_deed, at = row
    deed = msgspec.json.decode(stored_deed, type=Deed) if stored_deed else words
    return AdminAction(admin, subject, deed, at)
