"""A database with many hands in one server, for whatever must stay quick as they pile up.

A few thousand hands are played through the engine, and then stored again and again for different
players, by the functions that store a live hand. Some players play far more than others, and
player 1 plays the most. Every 200 hands, a tournament's results are added too, and so is a finished
game with its lines in the ledger. Every ten, there is an entry in the admins' record. The all-ins
that wait to be valued are left out.
"""

import random
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from itertools import accumulate
from math import ceil
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.features.big_ledger import Books
from cardroom.store import (
    admin_log,
    database_file,
    games,
    hands,
    pair_totals,
    players,
    servers,
    standings,
    statistics,
    tournaments,
    unshown_results,
)
from cardroom.store.admin_log import AdminAction
from cardroom.store.database import Connection
from cardroom.store.deeds import Deed
from cardroom.store.games import StoredTable
from cardroom.store.tournaments import Listing
from engine.history.archive import ArchivedHand, archive
from engine.history.packing import pack
from engine.stats.summary import Summary, summarise
from engine.table.news import Result, Settled
from tests.support.seeded_tables import Scene

SERVER = 1
PLAYERS = 10_000
KEENEST, TO_ERASE = 1, 2
"""The two players with the most hands."""
NOW = 1_800_200_000
"""A Sunday. Every hand ends in the days before it, so that each period's leaderboard is full."""

_SEATS = 6
_DIFFERENT_HANDS = 2_000
_HANDS_A_TABLE = _HANDS_A_TOURNAMENT = 200
_HANDS_AN_ADMIN_ACTION = 10
_FIRST_TOURNAMENT = 10**9
_HALF_SECONDS_BEFORE_NOW = 1_100_000


class _Played(NamedTuple):
    archived: ArchivedHand
    summary: Summary


async def filled(folder: Path, sizes: Sequence[int], seed: int) -> dict[int, Path]:
    """A database for each number of hands, in rising order. Those already there are kept."""
    paths: dict[int, Path] = {}
    for size in sizes:
        path = folder / f"{size}-{seed}.db"
        if not path.exists():
            draft = path.with_suffix(".partial")
            if paths:
                shutil.copy(paths[max(paths)], draft)
            await _fill(draft, size, seed)
            draft.replace(path)
        paths[size] = path
    return paths


def bytes_per_hand(path: Path) -> tuple[float, float, float]:
    """The record alone, with its row and indexes, and its share of the whole file."""
    with database_file.connect(path) as connection:
        ((count, record),) = connection.execute("SELECT count(*), avg(length(record)) FROM hands")
        ((on_disk,),) = connection.execute(
            """SELECT sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name)
            WHERE tbl_name IN ('hands', 'hand_players')"""
        )
    return record, on_disk / count, path.stat().st_size / count


class _Unthreaded(Connection):
    """Runs the store's SQL on the spot. A thread's trip for each would make the filling slow."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._raw = connection

    async def rows(self, sql, parameters=()):
        return self._raw.execute(sql, parameters).fetchall()

    async def run(self, sql, parameters=()):
        self._raw.execute(sql, parameters).fetchall()

    async def run_many(self, sql, rows):
        self._raw.executemany(sql, rows)


async def _fill(path: Path, hand_count: int, seed: int) -> None:
    """Add hands until there are so many. A player's Discord id is the same as their own."""
    database_file.prepare(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA cache_size = -500000")
        db = _Unthreaded(connection)
        await servers.register(db, SERVER)
        stored = await db.value("SELECT count(*) FROM hands")
        rng = random.Random(f"{seed} {stored}")
        for player in range(await db.value("SELECT count(*) FROM players") + 1, PLAYERS + 1):
            await players.add(db, SERVER, player, f"Player {player}", f"player{player}")
        played = [_play(rng) for _ in range(min(hand_count, _DIFFERENT_HANDS))]
        keenness = list(accumulate(rank**-0.5 for rank in range(1, PLAYERS + 1)))
        for index in range(stored, hand_count):
            await _store_hand(db, index, rng.choice(played), _seat(keenness, rng))
            if not index % _HANDS_A_TOURNAMENT:
                await _store_tournament(db, index, _seat(keenness, rng))
            if not index % _HANDS_AN_ADMIN_ACTION:
                admin, subject, *_ = _seat(keenness, rng)
                entry = AdminAction(admin, subject, Deed("ban"), _moment(index))
                await admin_log.record(db, SERVER, entry)

        await db.run("UPDATE servers SET last_serial = ?", (hand_count,))

        books = Books(connection, SERVER)
        for player in range(1, PLAYERS + 1):
            books.welcome(player, _moment(0))
        nets = [[counts.net for counts in hand.summary.counts] for hand in played]
        last_game, _ = await games.last_ids(db)
        for game in range(last_game + 1, ceil(hand_count / _HANDS_A_TABLE) + 1):
            await games.save(db, SERVER, game, 1, b"")
            await games.add_table(db, SERVER, game, StoredTable(game, 1, channel_id=1))
            await games.retire(db, game)
            results = rng.choices(nets, k=_HANDS_A_TABLE)
            books.play(game, _seat(keenness, rng), results, _moment(game * _HANDS_A_TABLE))
        books.close()
        for stretch in await pair_totals.backlog(db, SERVER):
            await pair_totals.add(db, stretch, await pair_totals.flows(db, stretch))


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
    game = _FIRST_TOURNAMENT + index  # No game that the benchmark plays can have the same id.
    settled = Settled(results, played_out=True)
    await tournaments.save(db, SERVER, game, 1, Listing("Daily Cup", "won"))
    await unshown_results.count_tournament(db, SERVER, game, settled, _moment(index))


async def _store_hand(db: Connection, index: int, played: _Played, seated: tuple[int, ...]) -> None:
    table, number = (part + 1 for part in divmod(index, _HANDS_A_TABLE))
    now = _moment(index)
    hand = replace(played.archived.hand, number=number, began_at=now, players=seated)
    record = pack(replace(played.archived, hand=hand))
    await hands.add(db, SERVER, table, number, record, index + 1, seated, now)
    await standings.add_hand(db, SERVER, seated, played.summary.counts, now)
    await statistics.add_hand(db, SERVER, seated, played.summary)
