"""Winnings by week, month and all time, and the leaderboards read from them."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Literal, NamedTuple, get_args

from cardroom.store.database import Connection

Period = Literal["all time", "month", "week"]
Measure = Literal["winnings", "chips"]

PAGE_SIZE = 10

_IN_PERIOD = """winnings JOIN players ON players.id = player_id
    WHERE winnings.server_id = :server AND period = :period AND ranked"""
_SCORES: dict[Measure, str] = {
    "winnings": f"SELECT player_id, net AS score FROM {_IN_PERIOD}",
    "chips": f"SELECT player_id, chips AS score FROM {_IN_PERIOD}",
}
_ALL_CHIPS = (
    "SELECT id AS player_id, chips AS score FROM players WHERE server_id = :server AND ranked = 1"
)


class Entry(NamedTuple):
    rank: int
    """Equal scores share a rank."""
    player: int
    score: int


class Leaderboard(NamedTuple):
    measure: Measure
    period: Period
    page: int
    pages: int
    entries: list[Entry]
    own: Entry | None


def period_key(period: Period, now: float) -> str:
    pattern = {"all time": "all", "month": "%Y-%m", "week": "%G-W%V"}[period]
    return datetime.fromtimestamp(now, UTC).strftime(pattern)


async def add_hand(db: Connection, server: int, nets: Mapping[int, int], now: float) -> None:
    keys = [period_key(period, now) for period in get_args(Period)]
    await db.run_many(
        """INSERT INTO winnings (server_id, period, player_id, net, hands) VALUES (?, ?, ?, ?, 1)
        ON CONFLICT DO UPDATE SET net = net + excluded.net, hands = hands + 1""",
        [(server, key, player, net) for key in keys for player, net in nets.items()],
    )


async def winnings(db: Connection, server: int, player: int) -> int:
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
    """`page` counts from 1, and past the end gives the last page."""
    scores = _ALL_CHIPS if (measure, period) == ("chips", "all time") else _SCORES[measure]
    given = {"server": server, "period": period_key(period, now), "player": player}

    async def rank_of(score: int) -> int:
        sql = f"SELECT count(*) + 1 FROM ({scores}) WHERE score > :score"
        return int(await db.value(sql, {**given, "score": score}))

    pages = max(1, -(-await db.value(f"SELECT count(*) FROM ({scores})", given) // PAGE_SIZE))
    page = min(max(page, 1), pages)
    skipped = (page - 1) * PAGE_SIZE
    rows = await db.rows(
        f"{scores} ORDER BY score DESC, player_id LIMIT {PAGE_SIZE} OFFSET :skipped",
        {**given, "skipped": skipped},
    )
    entries: list[Entry] = []
    for place, (ranked_player, score) in enumerate(rows, start=skipped + 1):
        if not entries:
            place = await rank_of(score) if skipped else 1
        elif score == entries[-1].score:
            place = entries[-1].rank
        entries.append(Entry(place, ranked_player, score))
    own_score = await db.value(f"SELECT score FROM ({scores}) WHERE player_id = :player", given)
    own = None if own_score is None else Entry(await rank_of(own_score), player, own_score)
    return Leaderboard(measure, period, page, pages, entries, own)
