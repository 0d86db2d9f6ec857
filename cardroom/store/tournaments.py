"""Each tournament's title, and its places once it is over. `past_tournaments` reads those back.

Tournaments of one name are a series, and are numbered from 1 as they are put on. One that is called
off or renamed gives its number up to the next, unless a later one has been played by then.
"""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import astuple

from cardroom.store.database import Connection
from cardroom.store.games import RESUMABLE
from cardroom.titles import Title, series_of
from engine.table.news import Result
from engine.tournament.views import Ending

TABLES = ("tournaments", "tournament_series", "finishes")


class Listing(NamedTuple):
    """What is stored of a tournament beside its snapshot, and has to follow that."""

    name: str
    ending: Ending | None
    """None until it is over. Any that ends with no places is `cancelled`."""


async def save(db: Connection, server: int, game: int, channel: int, listing: Listing) -> Title:
    """Store a tournament's listing, and return its title. Only a new name changes its number."""
    series = series_of(listing.name)
    sql = "SELECT number FROM tournaments WHERE game_id = ? AND series = ?"
    number = await db.value(sql, (game, series)) or await _next_number(db, server, series)
    await db.run(
        """INSERT INTO tournaments (game_id, server_id, channel_id, series, number, name, ending)
        VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game_id) DO UPDATE SET
            series = excluded.series,
            number = excluded.number,
            name = excluded.name,
            ending = excluded.ending""",
        (game, server, channel, series, number, *listing),
    )
    return Title(listing.name, number)


async def title(db: Connection, server: int, game: int) -> Title | None:
    """The title of one of a server's tournaments, if it is on or was played."""
    sql = "SELECT name, number FROM tournaments WHERE game_id = ? AND server_id = ?"
    row = await db.row(sql, (game, server))
    return Title(*row) if row else None


async def titles(db: Connection, server: int) -> Mapping[int, Title]:
    """By game, those of a server's tournaments that are on or were played."""
    sql = "SELECT game_id, name, number FROM tournaments WHERE server_id = ?"
    return {game: Title(name, number) for game, name, number in await db.rows(sql, (server,))}


async def resumable_titles(db: Connection) -> Mapping[int, Title]:
    """By game, those of the tournaments that are to be resumed."""
    rows = await db.rows(
        f"""SELECT game_id, name, number FROM tournaments
        WHERE game_id IN (SELECT id FROM games WHERE {RESUMABLE})"""
    )
    return {game: Title(name, number) for game, name, number in rows}


async def add_places(
    db: Connection, server: int, game: int, results: Sequence[Result], now: float
) -> None:
    """Make a tournament a past one, whose places can be looked up. `results` is best first."""
    await db.run(
        "UPDATE tournaments SET ended_at = ?, players = ? WHERE game_id = ?",
        (int(now), len(results), game),
    )
    await db.run(
        """INSERT INTO tournament_series
        SELECT server_id, series, number FROM tournaments WHERE game_id = ?
        ON CONFLICT DO UPDATE SET last_number = max(last_number, excluded.last_number)""",
        (game,),
    )
    await db.run_many(
        """INSERT INTO finishes
            (server_id, game_id, line, player_id, place, cost, prize, bounties, knockouts, points)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [(server, game, line, *astuple(result)) for line, result in enumerate(results, start=1)],
    )


async def forget_unless_played(db: Connection, game: int) -> None:
    """Drop the title of a game that has ended, if it has no places to look up."""
    await db.run("DELETE FROM tournaments WHERE game_id = ? AND ended_at IS NULL", (game,))


async def erase_player(db: Connection, server: int, player: int) -> None:
    """Leave a player's places as nobody's, so that everyone else's still add up."""
    sql = "UPDATE finishes SET player_id = 0 WHERE server_id = ? AND player_id = ?"
    await db.run(sql, (server, player))


async def _next_number(db: Connection, server: int, series: str) -> int:
    """The lowest after the last that was played, which no other tournament has."""
    sql = "SELECT last_number FROM tournament_series WHERE server_id = ? AND series = ?"
    last = await db.value(sql, (server, series)) or 0
    rows = await db.rows(
        """SELECT number FROM tournaments
        WHERE server_id = ? AND series = ? AND number > ? AND ending IS NOT 'cancelled'""",
        (server, series, last),
    )
    taken = {number for (number,) in rows}
    return next(number for number in count(last + 1) if number not in taken)
