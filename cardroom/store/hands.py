"""Finished hands, kept to explain what happened. They are never replayed to recover."""

from cardroom.store.database import Connection


async def add(
    db: Connection, server: int, table: int, number: int, record: bytes, now: float
) -> None:
    await db.run(
        "INSERT INTO hands (server_id, table_id, number, ended_at, record) VALUES (?, ?, ?, ?, ?)",
        (server, table, number, int(now), record),
    )
