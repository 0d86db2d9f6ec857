"""Tournament results, and the seasons that their points add up in."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from cardroom.store.database import Connection
from cardroom.store.leaderboards import RANKED
from cardroom.store.paging import PAGE_SIZE, page_within
from engine.table.news import Result

_PAST_SEASONS = 5
STRIKES_OF_RESULT = """struck_results
    WHERE (server_id, player_id, game_id) = (:server, result.player_id, result.game_id)"""
"""A row for each strike that covers the row which the outer query calls `result`."""
NOT_STRUCK = f"NOT EXISTS (SELECT 1 FROM {STRIKES_OF_RESULT})"
_STANDINGS = f"""
    SELECT player_id, sum(points) AS total, count(*), sum(place = 1) AS wins FROM results AS result
    WHERE server_id = :server AND season = :season AND points AND {RANKED} AND {NOT_STRUCK}
    GROUP BY player_id ORDER BY total DESC, wins DESC, player_id"""
# An erased player is off the leaderboards too, but keeps their line, which no longer has a name.
_FINAL_STANDINGS = """
    SELECT rank, player_id, points, played, wins
    FROM final_standings JOIN players ON players.id = player_id
    WHERE final_standings.server_id = ? AND season = ? AND (ranked OR discord_id IS NULL)
    ORDER BY rank, player_id"""


class Line(NamedTuple):
    """One player's line in a season's standings."""

    rank: int
    """By points, then wins. Equals share a rank."""
    player: int
    points: int
    played: int
    wins: int


class PastSeason(NamedTuple):
    number: int
    champions: list[int]
    points: int


class SeasonTable(NamedTuple):
    """One page of a season's standings, with the asker's own line and recent champions."""

    number: int
    ended_at: int | None
    page: int
    pages: int
    lines: list[Line]
    own: Line | None
    past: list[PastSeason]
    """The latest first."""


class Record(NamedTuple):
    """A player's tournaments, over every season."""

    played: int
    wins: int
    cashes: int
    knockouts: int
    net: int


async def present(db: Connection, server: int) -> int:
    """The number of the season in progress. Only those that have ended have a row."""
    return int(await db.value("SELECT count(*) + 1 FROM seasons WHERE server_id = ?", (server,)))


async def add_results(
    db: Connection, server: int, game: int, results: Sequence[Result], now: float
) -> None:
    """Record a tournament's finishes in the season in progress."""
    shared = (server, game, await present(db, server), len(results), int(now))
    await db.run_many(
        """INSERT INTO results (server_id, game_id, season, field, ended_at,
            player_id, place, cost, prize, bounties, knockouts, points)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [
            (*shared, r.player, r.place, r.cost, r.prize, r.bounties, r.knockouts, r.points)
            for r in results
        ],
    )


async def end(db: Connection, server: int, now: float) -> PastSeason | None:
    """End the season, fixing its standings and its champions.

    Returns None if nobody has any points yet, in which case the season goes on.
    """
    number = await present(db, server)
    lines = await _present_lines(db, server, number)
    if not lines:
        return None
    champions = [line.player for line in lines if line.rank == 1]
    season = PastSeason(number, champions, lines[0].points)
    await db.run_many(
        """INSERT INTO final_standings (server_id, season, rank, player_id, points, played, wins)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        [(server, number, *line) for line in lines],
    )
    await db.run(
        """INSERT INTO seasons (server_id, number, champions, points, ended_at)
        VALUES (?, ?, ?, ?, ?)""",
        (server, number, json.dumps(season.champions), season.points, int(now)),
    )
    return season


async def table(db: Connection, server: int, number: int, player: int, page: int) -> SeasonTable:
    """One page of season `number`, as `player` sees it.

    `page` counts from 1, and past the end gives the last page.
    """
    if number < await present(db, server):
        lines = [Line(*row) for row in await db.rows(_FINAL_STANDINGS, (server, number))]
    else:
        lines = await _present_lines(db, server, number)
    page, pages = page_within(page, len(lines))
    rows = await db.rows(
        """SELECT number, champions, points, ended_at FROM seasons
        WHERE server_id = ? AND number <= ? ORDER BY number DESC LIMIT ?""",
        (server, number, _PAST_SEASONS),
    )
    past = []
    ended_at = None
    for past_number, champions, points, past_ended_at in rows:
        past.append(PastSeason(past_number, json.loads(champions), points))
        if past_number == number:
            ended_at = past_ended_at
    on_page = lines[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    own = next((line for line in lines if line.player == player), None)
    return SeasonTable(number, ended_at, page, pages, on_page, own, past)


async def record(db: Connection, server: int, player: int) -> Record:
    """Add up a player's tournaments, over every season."""
    (row,) = await db.rows(
        """SELECT count(*), sum(place = 1), sum(prize > 0), sum(knockouts),
            sum(prize + bounties - cost)
        FROM results WHERE server_id = ? AND player_id = ?""",
        (server, player),
    )
    return Record(*(total or 0 for total in row))


async def _present_lines(db: Connection, server: int, number: int) -> list[Line]:
    """The standings of the season in progress, best first.

    Ranking them in SQL would take as long again.
    """
    totals = await db.rows(_STANDINGS, {"server": server, "season": number})
    ranks: dict[tuple[int, int], int] = {}
    lines = []
    for place, (player, points, played, wins) in enumerate(totals, start=1):
        rank = ranks.setdefault((points, wins), place)
        lines.append(Line(rank, player, points, played, wins))
    return lines
