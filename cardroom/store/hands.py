"""Finished hands, kept to explain what happened. They are never replayed to recover.

People know a hand by its serial, which counts through its server. A hand that was stored before
there were serials has its own in `earlier_hands`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cardroom.store.database import Connection, Parameters

NEWEST = 2**63 - 1
"""Every hand is before this id."""

_HAND = """hands.id, table_id,
    coalesce(hands.serial, (SELECT serial FROM earlier_hands WHERE hand_id = hands.id)),
    hands.serial IS NULL, record, hands.ended_at"""
_ID_OF_SERIAL = """SELECT id FROM hands WHERE server_id = :server AND serial = :serial
    UNION ALL SELECT hand_id FROM earlier_hands WHERE server_id = :server AND serial = :serial"""
_UNSHOWN = "(SELECT hand_id FROM unshown_hands)"
"""An all-in is stored before its result is shown, and until then cannot be looked up."""
_AT_TABLE = "server_id = ? AND table_id = ?"
_OF_PLAYER = f"""hand_players.server_id = ? AND player_id = ? AND hand_id < ?
    AND hand_id NOT IN {_UNSHOWN}"""


class StoredHand(NamedTuple):
    id: int
    """Rises in the order that hands end."""
    table_id: int
    serial: int
    renumbered: bool
    """It was played before there were serials, and was then known by its number at its table."""
    record: bytes
    ended_at: int


async def add(
    db: Connection,
    server: int,
    table: int,
    number: int,
    record: bytes,
    serial: int,
    players: Iterable[int],
    now: float,
) -> int:
    """Store a finished hand and who was dealt into it. Returns its id."""
    hand: int = await db.value(
        """INSERT INTO hands (server_id, table_id, number, ended_at, record, serial)
        VALUES (?, ?, ?, ?, ?, ?) RETURNING id""",
        (server, table, number, int(now), record, serial),
    )
    await db.run_many(
        "INSERT INTO hand_players (server_id, player_id, hand_id) VALUES (?, ?, ?)",
        [(server, player, hand) for player in players],
    )
    return hand


async def amend(db: Connection, server: int, table: int, number: int, record: bytes) -> None:
    """Replace a hand's record, as when a player shows their cards afterwards."""
    await db.run(
        "UPDATE hands SET record = ? WHERE server_id = ? AND table_id = ? AND number = ?",
        (record, server, table, number),
    )


async def find(db: Connection, server: int, serial: int) -> StoredHand | None:
    """A hand by its serial, unless its result is still unshown."""
    return await _first(db, f"id IN ({_ID_OF_SERIAL})", {"server": server, "serial": serial})


async def find_at_table(db: Connection, server: int, table: int, number: int) -> StoredHand | None:
    """The same, by its number at its table."""
    return await _first(db, f"{_AT_TABLE} AND number = ?", (server, table, number))


async def latest_at_table(
    db: Connection, server: int, table: int, through: int
) -> StoredHand | None:
    """The last hand on record at a table, among those with numbers up to `through`."""
    condition = f"{_AT_TABLE} AND number <= ? ORDER BY number DESC"
    return await _first(db, condition, (server, table, through))


async def is_missing(db: Connection, server: int, serial: int) -> bool:
    """Whether a hand was dealt with this serial, and none is stored with it."""
    sql = f"""SELECT 1 FROM servers
        WHERE id = :server AND :serial BETWEEN 1 AND last_serial AND NOT EXISTS ({_ID_OF_SERIAL})"""
    return await db.row(sql, {"server": server, "serial": serial}) is not None


async def last_serials(db: Connection) -> dict[int, int]:
    """The highest serial that has been dealt in each server."""
    return {row[0]: row[1] for row in await db.rows("SELECT id, last_serial FROM servers")}


async def of_player(
    db: Connection, server: int, player: int, before: int, count: int
) -> list[StoredHand]:
    """Up to `count` of a player's hands with ids below `before`, the newest first."""
    rows = await db.rows(
        f"""SELECT {_HAND} FROM hand_players JOIN hands ON hands.id = hand_id
        WHERE {_OF_PLAYER} ORDER BY hand_id DESC LIMIT ?""",
        (server, player, before, count),
    )
    return [StoredHand(*row) for row in rows]


async def count_of_player(db: Connection, server: int, player: int, before: int) -> int:
    """How many of a player's hands have ids below `before`."""
    sql = f"SELECT count(*) FROM hand_players WHERE {_OF_PLAYER}"
    return int(await db.value(sql, (server, player, before)))


async def channel_of(db: Connection, table: int) -> int | None:
    """The id of the channel that a table was played in."""
    channel: int | None = await db.value("SELECT channel_id FROM tables WHERE id = ?", (table,))
    return channel


async def _first(db: Connection, condition: str, parameters: Parameters) -> StoredHand | None:
    sql = f"SELECT {_HAND} FROM hands WHERE id NOT IN {_UNSHOWN} AND {condition} LIMIT 1"
    row = await db.row(sql, parameters)
    return StoredHand(*row) if row else None
