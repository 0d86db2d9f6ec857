"""A database with many hands in one server, for whatever must stay quick as they pile up.

A few thousand hands are played through the engine, and then stored again and again for different
players, by the functions that store a live hand. Some players play far more than others, and
player 1 plays the most. Every 200 hands, a tournament's results are added too. The ledger is left
out, and so are the all-ins that wait to be valued.
"""

import random
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardroom.store import files, hands, players, seasons, servers, standings, statistics
from cardroom.store.database import Connection, Parameters
from engine.history.archive import ArchivedHand, archive
from engine.history.packing import pack
from engine.stats.summary import Summary, summarise
from engine.table.news import Result, Settled
from tests.support.scenes import Scene

SERVER = 1
NOW = 1_800_200_000
"""A Sunday. Every hand ends in the days before it, so that each period's leaderboard is full."""

_SEATS = 6
_DIFFERENT_HANDS = 2_000
_HANDS_A_TABLE = _HANDS_A_TOURNAMENT = 200
_HALF_SECONDS_BEFORE_NOW = 1_100_000


class _Played(NamedTuple):
    archived: ArchivedHand
    summary: Summary


class _Direct:
    """Stands in for aiosqlite, without the trips to its thread, which cost more than the SQL."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def execute_fetchall(self, sql: str, parameters: Parameters) -> list[Any]:
        return self._connection.execute(sql, parameters).fetchall()

    async def executemany(self, sql: str, rows: Iterable[Parameters]) -> None:
        self._connection.executemany(sql, rows)


async def fill(path: Path, hand_count: int, player_count: int = 10_000, seed: int = 0) -> None:
    """Add hands until there are so many. A player's Discord id is the same as their own."""
    files.prepare(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA cache_size = -500000")
        db = Connection(_Direct(connection))
        await servers.register(db, SERVER)
        stored = await db.value("SELECT count(*) FROM hands")
        rng = random.Random(f"{seed} {stored}")
        for player in range(await db.value("SELECT count(*) FROM players") + 1, player_count + 1):
            await players.add(db, SERVER, player, f"Player {player}", f"player{player}")
            await players.update(db, player, chips=rng.randrange(100_000))
        played = [_play(rng) for _ in range(min(hand_count - stored, _DIFFERENT_HANDS))]
        keenness = list(accumulate(rank**-0.5 for rank in range(1, player_count + 1)))
        for index in range(stored, hand_count):
            await _store_hand(db, index, rng.choice(played), _seat(keenness, rng))
            if not index % _HANDS_A_TOURNAMENT:
                await _store_tournament(db, index, _seat(keenness, rng))


def _play(rng: random.Random) -> _Played:
    scene = Scene(rng.getrandbits(32), seats=_SEATS)
    summary = summarise(scene.result().hand)
    return _Played(archive(scene.table), summary._replace(all_in=None))


def _seat(keenness: list[float], rng: random.Random) -> tuple[int, ...]:
    everyone = range(1, len(keenness) + 1)
    while len(set(seated := rng.choices(everyone, cum_weights=keenness, k=_SEATS))) < _SEATS:
        pass
    return tuple(seated)


def _moment(index: int) -> int:
    return NOW - max(0, _HALF_SECONDS_BEFORE_NOW - index) // 2


async def _store_tournament(db: Connection, index: int, by_place: tuple[int, ...]) -> None:
    results = tuple(
        Result(player, place, 100, 100 * _SEATS * (place == 1), 0, 0, points=_SEATS - place)
        for place, player in enumerate(by_place, start=1)
    )
    await standings.add_tournament(db, SERVER, Settled(results, played_out=True), _moment(index))
    await seasons.add_results(db, SERVER, index + 1, results, _moment(index))


async def _store_hand(db: Connection, index: int, played: _Played, seated: tuple[int, ...]) -> None:
    table, number = (part + 1 for part in divmod(index, _HANDS_A_TABLE))
    now = _moment(index)
    hand = replace(played.archived.hand, number=number, began_at=now, players=seated)
    record = pack(replace(played.archived, hand=hand))
    await hands.add(db, SERVER, table, number, record, seated, now)
    await standings.add_hand(db, SERVER, seated, played.summary.counts, now)
    await statistics.add_hand(db, SERVER, seated, played.summary)
