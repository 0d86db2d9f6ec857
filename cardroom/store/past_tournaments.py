"""Looking up the tournaments that have been played, the newest first.

Each search takes `channels`, those that the asker can see, and finds nothing outside them. A
tournament that ended on an all-in is not among them until its table has shown the result.
"""

import json
from collections.abc import Collection
from typing import NamedTuple

from cardroom.store.database import Connection, Row
from cardroom.store.paging import PAGE_SIZE, page_within
from cardroom.titles import Title, folded, picked_game
from engine.table.news import Result
from engine.tournament.views import Ending

_PLAYED = "tournaments WHERE server_id = :server AND ended_at IS NOT NULL"
_VISIBLE = f"{_PLAYED} AND channel_id IN (SELECT value FROM json_each(:channels))"
_NEWEST_FIRST = "ORDER BY ended_at DESC, game_id DESC"


class PastTournament(NamedTuple):
    game_id: int
    title: Title
    channel_id: int
    ending: Ending
    ended_at: int
    players: int
    winner: int
    """0 if they have been erased."""
    struck: bool
    """An admin has taken its results off the leaderboards and the season."""


class Page(NamedTuple):
    """One page of a server's past tournaments."""

    page: int
    pages: int
    tournaments: list[PastTournament]


async def channels_used(db: Connection, server: int) -> list[int]:
    """Those in which a tournament has been played."""
    rows = await db.rows(f"SELECT DISTINCT channel_id FROM {_PLAYED}", {"server": server})
    return [channel for (channel,) in rows]


async def page(db: Connection, server: int, channels: Collection[int], asked: int) -> Page:
    """`asked` counts from 1, and past the end gives the last page."""
    given = _within(server, channels)
    number, pages = page_within(asked, await db.value(f"SELECT count(*) FROM {_VISIBLE}", given))
    return Page(number, pages, await _select(db, given, skipped=(number - 1) * PAGE_SIZE))


async def find(
    db: Connection, server: int, channels: Collection[int], number: int
) -> list[PastTournament]:
    """The one that was picked, or the latest of those that have the number that was typed."""
    given = _within(server, channels)
    if game := picked_game(number):
        return await _select(db, given | {"game": game}, "game_id = :game")
    return await _select(db, given | {"number": number}, "number = :number")


async def search(
    db: Connection, server: int, channels: Collection[int], typed: str, unnamed: str, most: int
) -> list[PastTournament]:
    """The latest whose titles fit what has been typed so far, as `Title.fits` has it."""
    given = _within(server, channels) | {"typed": f" {folded(typed)}", "unnamed": folded(unnamed)}
    shown = "CASE name WHEN '' THEN :unnamed ELSE series END"
    return await _select(db, given, f"instr(' ' || {shown} || ' ' || number, :typed)", most=most)


async def places(db: Connection, server: int, game: int) -> list[Result]:
    """A past tournament's results, best first. A player who has been erased is 0."""
    rows = await db.rows(
        """SELECT player_id, place, cost, prize, bounties, knockouts, points FROM finishes
        WHERE server_id = ? AND game_id = ? ORDER BY line""",
        (server, game),
    )
    return [Result(*row) for row in rows]


def _within(server: int, channels: Collection[int]) -> dict[str, object]:
    return {"server": server, "channels": json.dumps(list(channels))}


async def _select(
    db: Connection,
    given: dict[str, object],
    condition: str = "TRUE",
    *,
    most: int = PAGE_SIZE,
    skipped: int = 0,
) -> list[PastTournament]:
    # The inner query steps over skipped rows in the index alone.
    rows = await db.rows(
        f"""SELECT game_id, name, number, channel_id, ending, ended_at, players, coalesce((
            SELECT player_id FROM finishes
            WHERE server_id = :server AND game_id = tournaments.game_id AND line = 1 AND place = 1
        ), 0), game_id IN (SELECT game_id FROM strikes WHERE server_id = :server AND game_id)
        FROM tournaments WHERE game_id IN (
            SELECT game_id FROM {_VISIBLE} AND {condition}
            {_NEWEST_FIRST} LIMIT {most} OFFSET {skipped}
        ) {_NEWEST_FIRST}""",
        given,
    )
    return list(map(_past_tournament, rows))


def _past_tournament(row: Row) -> PastTournament:
    game, name, number, channel, ending, ended_at, players, winner, struck = row
    title = Title(name, number)
    return PastTournament(game, title, channel, ending, ended_at, players, winner, bool(struck))
