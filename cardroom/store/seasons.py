"""Tournament results, and the seasons that their points add up in."""

import json
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from cardroom.store.database import Connection, Row
from cardroom.store.standings import PAGE_SIZE, RANKED
from engine.table.news import Result

_PAST_SEASONS = 5
_STANDINGS = f"""
    SELECT player_id, sum(points) AS total, count(*), sum(place = 1) AS wins
    FROM results WHERE server_id = :server AND season = :season AND points AND {RANKED}
    GROUP BY player_id ORDER BY total DESC, wins DESC, player_id"""


class Line(NamedTuple):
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
    """The season's number. Only those that have ended have a row."""
    return int(await db.value("SELECT count(*) + 1 FROM seasons WHERE server_id = ?", (server,)))


async def add_results(
    db: Connection, server: int, game: int, results: Sequence[Result], now: float
) -> None:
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
    """None if nobody has any points yet, in which case the season goes on."""
    number = await present(db, server)
    totals = await _totals(db, server, number)
    best = [_line(totals, row) for row in totals if _standing(row) == _standing(totals[0])]
    if not best:
        return None
    season = PastSeason(number, [line.player for line in best], best[0].points)
    await db.run(
        """INSERT INTO seasons (server_id, number, champions, points, ended_at)
        VALUES (?, ?, ?, ?, ?)""",
        (server, number, json.dumps(season.champions), season.points, int(now)),
    )
    return season


async def table(db: Connection, server: int, number: int, player: int, page: int) -> SeasonTable:
    """`page` counts from 1, and past the end gives the last page."""
    totals = await _totals(db, server, number)
    pages = max(1, -(-len(totals) // PAGE_SIZE))
    page = min(max(page, 1), pages)
    rows = await db.rows(
        """SELECT number, champions, points, ended_at FROM seasons
        WHERE server_id = ? AND number <= ? ORDER BY number DESC LIMIT ?""",
        (server, number, _PAST_SEASONS),
    )
    return SeasonTable(
        number,
        next((row[3] for row in rows if row[0] == number), None),
        page,
        pages,
        [_line(totals, row) for row in totals[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]],
        next((_line(totals, row) for row in totals if row[0] == player), None),
        [PastSeason(row[0], json.loads(row[1]), row[2]) for row in rows],
    )


async def record(db: Connection, server: int, player: int) -> Record:
    (row,) = await db.rows(
        """SELECT count(*), sum(place = 1), sum(prize > 0), sum(knockouts),
            sum(prize + bounties - cost)
        FROM results WHERE server_id = ? AND player_id = ?""",
        (server, player),
    )
    return Record(*(total or 0 for total in row))


async def _totals(db: Connection, server: int, number: int) -> list[Row]:
    """The best first. Ranking them all in SQL would take as long again, and few are shown."""
    return await db.rows(_STANDINGS, {"server": server, "season": number})


def _line(totals: list[Row], row: Row) -> Line:
    return Line(bisect_left(totals, _standing(row), key=_standing) + 1, *row)


def _standing(row: Row) -> tuple[int, int]:
    _, points, _, wins = row
    return -points, -wins
