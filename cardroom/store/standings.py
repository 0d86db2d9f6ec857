"""Results by week, month and all time, and the leaderboards read from them."""

import json
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from math import ceil, copysign
from typing import Literal, NamedTuple, get_args

from cardroom.store.database import Connection, Row
from engine.stats.counts import Counts
from engine.table.news import Settled

Period = Literal["all time", "month", "week"]
Measure = Literal["winnings", "chips", "big blinds per 100", "biggest pot", "tournament wins"]

PAGE_SIZE = 10
LEAST_HANDS = 100
"""In the period, to be ranked by big blinds per 100."""

_UNRANKED = "SELECT id FROM players WHERE server_id = :server AND ranked = 0"
# Few players are unranked, so leaving them out is far quicker than a join.
RANKED = f"player_id NOT IN ({_UNRANKED})"
_IN_PERIOD = "winnings WHERE server_id = :server AND period = :period"
# Win rates and tournament wins are read from indexes, which repeat these expressions exactly.
_SCORES: dict[Measure, str] = {
    "winnings": f"SELECT player_id, net AS score FROM {_IN_PERIOD}",
    "big blinds per 100": f"""SELECT player_id,
        CAST(round(1000 * big_blinds / hands) AS INTEGER) AS score
        FROM {_IN_PERIOD} AND hands >= {LEAST_HANDS}""",
    "biggest pot": f"SELECT player_id, biggest_pot AS score FROM {_IN_PERIOD} AND biggest_pot",
    "tournament wins": f"""SELECT player_id, tournament_wins AS score
        FROM {_IN_PERIOD} AND tournament_wins""",
}
_UNSHOWN = "unshown_chips WHERE server_id = :server"
# Chips as they stood before any all-in whose result is unshown.
_SHOWN_CHIPS = f"chips - (SELECT coalesce(sum(net), 0) FROM {_UNSHOWN} AND player_id = id)"


class Entry(NamedTuple):
    rank: int
    """Equal scores share a rank."""
    player: int
    score: int
    """Big blinds per 100 are in tenths, so that two scores that read the same are the same."""


class Finish(NamedTuple):
    """What one tournament adds to one player's results."""

    player: int
    net: int
    wins: int
    ended_at: int


class Leaderboard(NamedTuple):
    """One page of a leaderboard, and the entry of the player who asked, on any page."""

    measure: Measure
    period: Period
    page: int
    pages: int
    entries: list[Entry]
    own: Entry | None


def page_within(page: int, count: int, size: int = PAGE_SIZE) -> tuple[int, int]:
    """The nearest page that exists, counting from 1, and how many pages `count` lines fill."""
    pages = max(1, ceil(count / size))
    return min(max(page, 1), pages), pages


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


async def leaderboard(
    db: Connection,
    server: int,
    player: int,
    measure: Measure,
    period: Period,
    page: int,
    now: float,
) -> Leaderboard:
    """One page of a leaderboard, as `player` sees it.

    `page` counts from 1, and past the end gives the last page.
    """
    scores = _ranked_scores(measure, period)
    given = {"server": server, "period": period_key(period, now), "player": player}

    async def count_of(condition: str, **values: int) -> int:
        return int(await db.value(_ranked_count(measure, period, condition), given | values))

    async def rows_in(order: str, count: int, skipped: int) -> list[Row]:
        return await db.rows(f"{scores} ORDER BY {order} LIMIT {count} OFFSET {skipped}", given)

    own_score = await db.value(f"SELECT score FROM ({scores}) WHERE player_id = :player", given)
    if own_score is None:
        own = None
        ranked = await count_of("TRUE")
    else:  # One pass over an index gives both the player's rank and the length of the board.
        ahead = await count_of("score > :score", score=own_score)
        own = Entry(ahead + 1, player, own_score)
        ranked = ahead + await count_of("score <= :score", score=own_score)

    page, pages = page_within(page, ranked)
    above = (page - 1) * PAGE_SIZE
    below = max(0, ranked - page * PAGE_SIZE)
    # SQLite sorts only as far as it must, so a page is reached from the nearer end.
    if above <= below:
        rows = await rows_in("score DESC, player_id", PAGE_SIZE, above)
    else:
        rows = await rows_in("score, player_id DESC", ranked - above - below, below)
        rows.reverse()

    entries: list[Entry] = []
    for place, (ranked_player, score) in enumerate(rows, start=above + 1):
        if entries and score == entries[-1].score:
            rank = entries[-1].rank
        elif above and not entries:  # It may tie with the end of the page before.
            tied_before = "score = :score AND player_id < :first"
            rank = place - await count_of(tied_before, score=score, first=ranked_player)
        else:
            rank = place
        entries.append(Entry(rank, ranked_player, score))
    return Leaderboard(measure, period, page, pages, entries, own)


def _ranked_scores(measure: Measure, period: Period) -> str:
    """A query for the `player_id` and `score` of everyone on a leaderboard."""
    if measure != "chips":
        return f"{_SCORES[measure]} AND {RANKED}"
    listed = "ranked = 1"
    if period != "all time":
        listed += f" AND EXISTS (SELECT 1 FROM {_IN_PERIOD} AND player_id = id)"
    # In two parts, so that nearly everyone is still read in order from the index.
    return f"""SELECT id AS player_id, chips AS score FROM players
        WHERE server_id = :server AND {listed} AND id NOT IN (SELECT player_id FROM {_UNSHOWN})
        UNION ALL SELECT id, {_SHOWN_CHIPS} FROM players
        WHERE {listed} AND id IN (SELECT player_id FROM {_UNSHOWN})"""


def _ranked_count(measure: Measure, period: Period, condition: str) -> str:
    """A query for how many of those on a leaderboard meet the condition."""
    if measure == "chips":
        return f"SELECT count(*) FROM ({_ranked_scores(measure, period)}) WHERE {condition}"
    # Taking away the few who are unranked is far quicker than testing every row.
    scores = _SCORES[measure]
    everyone = f"SELECT count(*) FROM ({scores}) WHERE {condition}"
    unranked = f"""SELECT count(*) FILTER (WHERE {condition}) FROM ({scores})
        WHERE player_id IN ({_UNRANKED})"""
    return f"SELECT ({everyone}) - ({unranked})"
