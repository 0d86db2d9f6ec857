"""Results by week, month and all time: the running totals that `leaderboards` reads."""

import json
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from math import copysign
from typing import Literal, NamedTuple, get_args

from cardroom.store.database import Connection
from engine.stats.counts import Counts
from engine.table.news import Settled

Period = Literal["all time", "month", "week"]


class Finish(NamedTuple):
    """What one tournament adds to one player's results."""

    player: int
    net: int
    wins: int
    ended_at: int


def period_key(period: Period, now: float) -> str:
    """The name under which the period that holds `now` is stored, such as `2027-W01`."""
    pattern = {"all time": "all", "month": "%Y-%m", "week": "%G-W%V"}[period]
    return datetime.fromtimestamp(now, UTC).strftime(pattern)


def win_rate(counts: Counts) -> int:
    """Tenths of a big blind per 100 hands. A half rounds away from zero, as on the leaderboard."""
    tenths = 1000 * counts.big_blinds / counts.hands
    return int(tenths + copysign(0.5, tenths))


async def add_hand(
    db: Connection, server: int, players: Sequence[int], counts: Sequence[Counts], now: float
) -> None:
    """Add a cash hand to each player's week, month and all-time results."""
    keys = [period_key(period, now) for period in get_args(Period)]
    await db.run_many(
        """INSERT INTO winnings (server_id, period, player_id, hands, net, big_blinds, biggest_pot)
        VALUES (?, ?, ?, 1, ?, ?, ?) ON CONFLICT DO UPDATE SET
            hands = hands + 1,
            net = net + excluded.net,
            big_blinds = big_blinds + excluded.big_blinds,
            biggest_pot = max(biggest_pot, excluded.biggest_pot)""",
        [
            (server, key, player, counted.net, counted.big_blinds, counted.biggest_pot)
            for key in keys
            for player, counted in zip(players, counts, strict=True)
        ],
    )


async def add_tournament(
    db: Connection, server: int, game: int, settled: Settled, now: float
) -> None:
    """Add a tournament to each entrant's week, month and all-time results."""
    win_counts = settled.played_out and settled.league
    finishes = [
        Finish(result.player, result.net, int(win_counts and result.place == 1), int(now))
        for result in settled.results
    ]
    await db.run_many(
        """INSERT INTO tournament_winnings (server_id, game_id, player_id, net, wins, ended_at)
        VALUES (?, ?, ?, ?, ?, ?)""",
        [(server, game, *finish) for finish in finishes],
    )
    await add_finishes(db, server, finishes)


async def add_finishes(db: Connection, server: int, finishes: Iterable[Finish]) -> None:
    """Add each to its player's results, for all time and for the week and month that it was in."""
    await db.run_many(
        """INSERT INTO winnings
            (server_id, period, player_id, hands, big_blinds, biggest_pot, net, tournament_wins)
        VALUES (?, ?, ?, 0, 0, 0, ?, ?) ON CONFLICT DO UPDATE SET
            net = net + excluded.net,
            tournament_wins = tournament_wins + excluded.tournament_wins""",
        [
            (server, period_key(period, ended_at), player, net, wins)
            for player, net, wins, ended_at in finishes
            for period in get_args(Period)
        ],
    )


async def drop_if_empty(db: Connection, server: int, finishes: Iterable[Finish]) -> set[int]:
    """Unlist these players from those periods in which they have no hand, win or winnings.

    Returns whom that unlisted.
    """
    keys = {
        (period_key(period, finish.ended_at), finish.player)
        for finish in finishes
        for period in get_args(Period)
    }
    rows = await db.rows(
        """DELETE FROM winnings WHERE server_id = ? AND (period, player_id) IN (
            SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?)
        ) AND NOT (hands OR net OR tournament_wins) RETURNING player_id""",
        (server, json.dumps(list(keys))),
    )
    return {player for (player,) in rows}


async def winnings(db: Connection, server: int, player: int) -> int:
    """A player's net winnings over all time."""
    sql = "SELECT net FROM winnings WHERE server_id = ? AND period = 'all' AND player_id = ?"
    return await db.value(sql, (server, player)) or 0
