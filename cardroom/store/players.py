"""Who each player is, what they prefer, and their standing in the server.

A player is one person in one server, and the other tables know them only by the player's id.
Erasing them blanks their row and deletes their results. A keyed hash of their Discord id is kept
with their standing, so that they can be recognised if they come back.
"""

import hmac
import json
from collections.abc import Iterable
from typing import NamedTuple

from cardroom.errors import Banned
from cardroom.language import FOLLOW_DISCORD
from cardroom.people import People, Person
from cardroom.store import statistics, strikes, tournaments
from cardroom.store.database import Connection, Row

_PERSON = "id, name, username, discord_id, ping, dms, dm_channel_id, locale"


class Standing(NamedTuple):
    """Whether a player is banned, and whether they appear on the leaderboards."""

    banned: bool = False
    ranked: bool = True


async def find(db: Connection, server: int, discord_id: int) -> Person | None:
    """The player that a Discord user is in this server, if they are one."""
    row = await db.row(
        f"SELECT {_PERSON} FROM players WHERE server_id = ? AND discord_id = ?",
        (server, discord_id),
    )
    return _person(row) if row else None


async def everywhere(db: Connection, discord_id: int) -> dict[int, Person]:
    """The player that a Discord user is in each server, by server id."""
    sql = f"SELECT server_id, {_PERSON} FROM players WHERE discord_id = ?"
    return {row[0]: _person(row[1:]) for row in await db.rows(sql, (discord_id,))}


async def load(db: Connection, ids: Iterable[int]) -> People:
    """The people with these ids, leaving out any who have been erased."""
    rows = await db.rows(
        f"""SELECT {_PERSON} FROM players
        WHERE id IN (SELECT value FROM json_each(?)) AND discord_id IS NOT NULL""",
        (json.dumps(list(ids)),),
    )
    return People({row[0]: _person(row) for row in rows})


async def load_within(db: Connection, server: int, ids: Iterable[int]) -> People:
    """`load`, for ids that came from a control, and so might be those of another server."""
    rows = await db.rows(
        """SELECT players.id FROM json_each(?) CROSS JOIN players
        WHERE players.id = value AND server_id = ?""",
        (json.dumps(list(ids)), server),
    )
    return await load(db, (player for (player,) in rows))


async def chosen_languages(db: Connection) -> list[tuple[int, int, str]]:
    """The server, the Discord id and the language of each player who has chosen one."""
    rows = await db.rows(
        "SELECT server_id, discord_id, language FROM players WHERE language != 'auto'"
    )
    return [(server, discord_id, language) for server, discord_id, language in rows]


async def add(
    db: Connection, server: int, discord_id: int, name: str, username: str, locale: str = ""
) -> Person:
    (row,) = await db.rows(
        f"""INSERT INTO players (server_id, discord_id, name, username, locale)
        VALUES (?, ?, ?, ?, ?) RETURNING {_PERSON}""",
        (server, discord_id, name, username, locale),
    )
    return _person(row)


async def update(db: Connection, player: int, **columns: object) -> Person | None:
    """Set columns of a player's row, and return the result, or None if they have been erased.

    The names of `columns` come from code, never from users.
    """
    assignments = ", ".join(f"{column} = :{column}" for column in columns)
    row = await db.row(
        f"""UPDATE players SET {assignments} WHERE id = :id AND discord_id IS NOT NULL
        RETURNING {_PERSON}""",
        {**columns, "id": player},
    )
    return _person(row) if row else None


async def standing(db: Connection, player: int) -> Standing:
    """Whether a player is banned or ranked.

    An erased player counts as banned, in case a request of theirs is still on its way.
    """
    ((banned, ranked),) = await db.rows(
        "SELECT banned OR discord_id IS NULL, ranked FROM players WHERE id = ?", (player,)
    )
    return Standing(bool(banned), bool(ranked))


async def check_not_banned(db: Connection, player: int) -> None:
    """A banned player may finish their hand, but gets no chips and runs no game."""
    if (await standing(db, player)).banned:
        raise Banned


async def banned_among(db: Connection, ids: Iterable[int]) -> list[int]:
    rows = await db.rows(
        "SELECT id FROM players WHERE id IN (SELECT value FROM json_each(?)) AND banned",
        (json.dumps(list(ids)),),
    )
    return [player for (player,) in rows]


async def take_daily(db: Connection, player: int, day: str) -> bool:
    """Mark the daily chips of `day` as taken, and return whether they were still to be had.

    They are not if a later day's were taken, and the clock has since been set back.
    """
    taken = await db.row(
        """UPDATE players SET last_daily = ?1 WHERE id = ?2 AND coalesce(last_daily, '') < ?1
        RETURNING 1""",
        (day, player),
    )
    return taken is not None


async def erase(db: Connection, server: int, player: int, discord_id: int) -> None:
    """Cut the player's id loose from who they are, and keep only a keyed hash of that."""
    await db.run(
        """INSERT OR REPLACE INTO erased (server_id, digest, banned, ranked)
        SELECT server_id, ?, banned, ranked FROM players WHERE id = ? AND discord_id IS NOT NULL""",
        (await _digest(db, server, discord_id), player),
    )
    for table in ("winnings", "results", *statistics.TABLES, *strikes.TABLES):
        await db.run(f"DELETE FROM {table} WHERE server_id = ? AND player_id = ?", (server, player))
    await tournaments.erase_player(db, server, player)
    blank = dict.fromkeys(("name", "username", "locale"), "")
    unknown = dict.fromkeys(("discord_id", "dm_channel_id", "last_daily"))
    settings = {"ping": "never", "dms": "off", "language": FOLLOW_DISCORD}
    await update(db, player, **blank, **unknown, **settings, ranked=False)


async def is_erased(db: Connection, server: int, discord_id: int) -> bool:
    sql = "SELECT 1 FROM erased WHERE server_id = ? AND digest = ?"
    return await db.row(sql, (server, await _digest(db, server, discord_id))) is not None


async def recall_erased(db: Connection, server: int, discord_id: int) -> Standing | None:
    """Return and forget the standing that this person had when they were erased, if they were."""
    row = await db.row(
        "DELETE FROM erased WHERE server_id = ? AND digest = ? RETURNING banned, ranked",
        (server, await _digest(db, server, discord_id)),
    )
    return Standing(bool(row[0]), bool(row[1])) if row else None


async def _digest(db: Connection, server: int, discord_id: int) -> bytes:
    """The keyed hash by which an erased person is recognised in one server."""
    secret = await db.value("SELECT secret FROM servers WHERE id = ?", (server,))
    return hmac.digest(secret, str(discord_id).encode(), "sha256")


def _person(row: Row) -> Person:
    player, name, username, discord_id, ping, dms, dm_channel_id, locale = row
    return Person(
        player, name, username, discord_id, False, ping, dms, dm_channel_id, locale=locale
    )
