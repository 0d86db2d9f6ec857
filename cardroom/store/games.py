"""Each game's latest snapshot, and the channels that its tables are played in."""

from collections import defaultdict
from typing import NamedTuple

from cardroom.store.database import Connection
from engine.errors import BrokenInvariant

RESUMABLE = "snapshot IS NOT NULL AND fault IS NULL"


class StoredTable(NamedTuple):
    """Where a table, or a tournament as a whole, is shown."""

    id: int
    number: int
    channel_id: int
    saved_state: bytes | None = None
    """The front end's own note of what it has posted. Its column is `display`."""


class StoredGame(NamedTuple):
    """A game that is to be resumed."""

    id: int
    server_id: int
    steps: int
    snapshot: bytes
    tables: list[StoredTable]


async def last_ids(db: Connection) -> tuple[int, int]:
    """The highest ids ever given to a game and to a table."""
    last = {row[0]: row[1] for row in await db.rows("SELECT name, seq FROM sqlite_sequence")}
    return last.get("games", 0), last.get("tables", 0)


async def save(
    db: Connection, server: int, game: int, steps: int, snapshot: bytes, serial: int = 0
) -> None:
    """Store a game's snapshot after so many steps. It must follow the one that is stored.

    `serial` is that of a hand which the step has dealt. No game's first step deals one.
    """
    saved = await db.row(
        """INSERT INTO games (id, server_id, steps, snapshot) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET steps = excluded.steps, snapshot = excluded.snapshot,
                last_serial = max(last_serial, ?)
            WHERE steps = excluded.steps - 1 AND fault IS NULL
        RETURNING 1""",
        (game, server, steps, snapshot, serial),
    )
    if saved is None:
        raise BrokenInvariant("the stored game is not the one being played")


async def add_table(db: Connection, server: int, game: int, table: StoredTable) -> None:
    await db.run(
        """INSERT INTO tables (server_id, game_id, id, number, channel_id, display)
        VALUES (?, ?, ?, ?, ?, ?)""",
        (server, game, *table),
    )


async def save_state(db: Connection, table: int, state: bytes | None) -> None:
    await db.run("UPDATE tables SET display = ? WHERE id = ?", (state, table))


async def retire(db: Connection, game: int) -> None:
    """Drop the snapshot of a game that has ended. Its rows stay, for its hands to refer to."""
    await db.run("UPDATE games SET snapshot = NULL WHERE id = ?", (game,))
    await db.run("UPDATE tables SET display = NULL WHERE game_id = ?", (game,))


async def record_fault(db: Connection, game: int, fault: str) -> None:
    """Mark a game as never to be resumed. Its snapshot is kept, to find the fault by."""
    await db.run("UPDATE games SET fault = ? WHERE id = ?", (fault, game))


async def has_hands_to_void(db: Connection) -> bool:
    """Whether these games come from a backup, and have not been resumed since."""
    return bool(await db.value("SELECT hands_to_void FROM identity"))


async def record_hands_voided(db: Connection) -> None:
    await db.run("UPDATE identity SET hands_to_void = 0")


async def resumable(db: Connection) -> list[StoredGame]:
    tables = defaultdict(list)
    for game, *table in await db.rows(
        f"""SELECT game_id, id, number, channel_id, display FROM tables
        WHERE game_id IN (SELECT id FROM games WHERE {RESUMABLE})"""
    ):
        tables[game].append(StoredTable(*table))
    rows = await db.rows(
        f"SELECT id, server_id, steps, snapshot FROM games WHERE {RESUMABLE} ORDER BY id"
    )
    return [StoredGame(id_, server, steps, data, tables[id_]) for id_, server, steps, data in rows]
