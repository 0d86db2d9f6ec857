"""Each server's settings, whether the bot is in it, and its erasure."""

from typing import Any

import msgspec

from cardroom.language import FOLLOW_DISCORD
from cardroom.store import pair_totals, statistics, strikes, tournaments, unshown_results
from cardroom.store.database import Connection
from engine.value import Value

# Children come before the tables that they refer to.
_TABLES = (
    "transfers",
    "accounts",
    "winnings",
    "win_rate_bands",
    "results",
    *pair_totals.TABLES,
    *strikes.TABLES,
    "final_standings",
    "seasons",
    *tournaments.TABLES,
    *statistics.TABLES,
    *unshown_results.TABLES,
    "hand_players",
    "earlier_hands",
    "hands",
    "practice_threads",
    "tables",
    "games",
    "admin_actions",
    "erased",
    "players",
)


class ServerSettings(Value):
    """What a server's admins can configure."""

    starting_chips: int = 10_000
    daily_chips: int = 1_000
    small_blind: int = 10
    big_blind: int = 20
    pictures: bool = True
    time_zone: str = "UTC"
    channels: tuple[int, ...] = ()
    """Where tables may open. Empty allows every channel."""
    language: str = FOLLOW_DISCORD
    """The code of the one for public messages."""


async def register(db: Connection, server: int) -> None:
    """Give the server its row, unless it has one."""
    await db.run("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))


async def settings(db: Connection, server: int) -> ServerSettings:
    """A server's settings, which are the defaults if it has no row."""
    stored = await db.value("SELECT settings FROM servers WHERE id = ?", (server,))
    return msgspec.json.decode(stored or "{}", type=ServerSettings)


async def change_settings(db: Connection, server: int, **changes: Any) -> ServerSettings:
    changed = msgspec.structs.replace(await settings(db, server), **changes)
    stored = msgspec.json.encode(changed).decode()
    await db.run("UPDATE servers SET settings = ? WHERE id = ?", (stored, server))
    return changed


async def languages(db: Connection) -> list[tuple[int, str, str]]:
    """Each server's id, the language in its settings, and its last known Discord locale."""
    rows = await db.rows("SELECT id, json_extract(settings, '$.language'), locale FROM servers")
    return [(server, language or FOLLOW_DISCORD, locale) for server, language, locale in rows]


async def set_locale(db: Connection, server: int, locale: str) -> None:
    await db.run("UPDATE servers SET locale = ? WHERE id = ?", (locale, server))


async def presence(db: Connection) -> dict[int, bool]:
    """Whether the bot is thought to be in each server that has data."""
    rows = await db.rows("SELECT id, left_at FROM servers")
    return {server: left_at is None for server, left_at in rows}


async def set_left(db: Connection, server: int, left_at: float | None) -> None:
    """Note when the bot left a server, or with None that it is back."""
    await db.run("UPDATE servers SET left_at = ? WHERE id = ?", (left_at, server))


async def first_departure(db: Connection) -> float | None:
    """The earliest time at which the bot left a server whose data is still kept."""
    moment: float | None = await db.value("SELECT min(left_at) FROM servers")
    return moment


async def left_before(db: Connection, moment: float) -> list[int]:
    """The servers that the bot left at or before `moment`."""
    rows = await db.rows("SELECT id FROM servers WHERE left_at <= ?", (moment,))
    return [server for (server,) in rows]


async def erase(db: Connection, server: int) -> None:
    """Delete all that is stored about a server, at once. `ServerErasure` does it in steps."""
    for table in _TABLES:
        await db.run(f"DELETE FROM {table} WHERE server_id = ?", (server,))
    await db.run("DELETE FROM servers WHERE id = ?", (server,))
