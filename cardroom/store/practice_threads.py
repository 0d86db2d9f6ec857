"""The threads that have been started for practice, and who last had each."""

from typing import NamedTuple

from cardroom.store.database import Connection


class PracticeThread(NamedTuple):
    id: int
    channel_id: int
    number: int
    """The one in its name."""
    player: int


async def under(db: Connection, server: int, channel: int) -> list[PracticeThread]:
    """Those of one channel, in the order of their names."""
    rows = await db.rows(
        """SELECT thread_id, channel_id, number, player_id FROM practice_threads
        WHERE server_id = ? AND channel_id = ? ORDER BY number""",
        (server, channel),
    )
    return [PracticeThread(*row) for row in rows]


async def save(db: Connection, server: int, thread: PracticeThread) -> None:
    await db.run(
        """INSERT OR REPLACE INTO practice_threads
            (server_id, thread_id, channel_id, number, player_id)
        VALUES (?, ?, ?, ?, ?)""",
        (server, *thread),
    )


async def delete(db: Connection, server: int, thread_id: int) -> None:
    sql = "DELETE FROM practice_threads WHERE server_id = ? AND thread_id = ?"
    await db.run(sql, (server, thread_id))
