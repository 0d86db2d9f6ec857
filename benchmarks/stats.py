"""The time of `/leaderboard`, `/stats` and its graph, in a server of 10,000 players.

Each is timed from the floor to the finished words, with a million hands and with a tenth of them,
turn about. Times are the process's CPU time, the database's thread included, at the median.
Filling the databases takes some minutes, so `--folder` keeps them for the next run.
"""

import argparse
import asyncio
import shutil
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import get_args
from unittest.mock import Mock

from benchmarks.big_server import NOW, SERVER, fill
from cardroom.calculator import Calculator
from cardroom.clock import Clock
from cardroom.floor.appraiser import Appraiser
from cardroom.floor.cardroom import Cardroom
from cardroom.floor.room import Audience, Room
from cardroom.floor.statistician import Statistician
from cardroom.people import People
from cardroom.present.chips import leaderboard_lines
from cardroom.present.picture.graph import graph_picture
from cardroom.present.statistics import career_lines
from cardroom.store.database import Database
from cardroom.store.standings import Measure, Period
from cogs.markdown import Markdown

HANDS = (100_000, 1_000_000)
KEENEST = 1
"""The player with the most hands."""
REPEATS = 15
TARGET_MS, TARGET_GRAPH_MS, TARGET_GROWTH = 50, 1000, 2
PAGES = {"first": 1, "last": sys.maxsize}

FIRST_GRAPH = """
import time
began = time.process_time()
from cardroom.present.picture.graph import Point, graph_picture
graph_picture([Point(n, n * n % 997, n * n % 991) for n in range(257)])
print(time.process_time() - began)
"""


class Server:
    """What the commands do, short of talking to Discord."""

    def __init__(self, database: Database) -> None:
        clock = Clock(lambda: NOW)
        self._room = Cardroom(Room(database, Mock(Audience), clock))
        appraiser = Appraiser(database, clock, Calculator())
        self._statistician = Statistician(database, self._room.lobby, appraiser)

    async def leaderboard(self, measure: Measure, period: Period, page: int) -> None:
        person = await self._room.members.identify(SERVER, KEENEST, "Player 1", "player1")
        board, people = await self._room.bank.leaderboard(SERVER, person.id, measure, period, page)
        assert board.entries
        leaderboard_lines(board, Markdown(people))

    async def stats(self, *, graph: bool) -> None:
        person = await self._room.members.identify(SERVER, KEENEST, "Player 1", "player1")
        career = await self._statistician.career(SERVER, KEENEST)
        assert career
        career_lines(career, Markdown(People({person.id: person})))
        if graph:
            graph_picture(career.points)


async def report(
    name: str, command: Callable[[Server], Awaitable[None]], servers: list[Server]
) -> tuple[float, float]:
    """Print a row. Returns its last two figures."""
    samples: list[list[float]] = [[] for _ in servers]
    for _, (times, server) in product(range(REPEATS), list(zip(samples, servers, strict=True))):
        began = time.process_time()
        await command(server)
        times.append(1000 * (time.process_time() - began))
    few, many = map(median, samples)
    print(f"{name:<50} {few:>9.1f} {many:>9.1f} {many / few:>6.2f}")
    return many, many / few


async def open_servers(folder: Path, seed: int, stack: AsyncExitStack) -> list[Server]:
    servers, smaller = [], None
    for hands in HANDS:
        path = folder / f"{hands}-{seed}.db"
        if smaller and not path.exists():
            shutil.copy(smaller, path)
        await fill(path, hands, seed=seed)
        smaller, database = path, await Database.open(path)
        stack.push_async_callback(database.close)
        servers.append(Server(database))
    return servers


async def measure(folder: Path, seed: int) -> bool:
    async with AsyncExitStack() as stack:
        servers = await open_servers(folder, seed, stack)
        print(f"{'Milliseconds, by hands stored':<50} {HANDS[0]:>9,} {HANDS[1]:>9,} {'ratio':>6}")
        rows = [await report("/stats", partial(Server.stats, graph=False), servers)]
        for by, period, page in product(get_args(Measure), get_args(Period), PAGES):
            command = partial(Server.leaderboard, measure=by, period=period, page=PAGES[page])
            rows.append(await report(f"/leaderboard {by}, {period}, {page}", command, servers))
        graph, _ = await report("/stats with its graph", partial(Server.stats, graph=True), servers)
    first = 1000 * float(await asyncio.to_thread(_run, FIRST_GRAPH))
    slowest, growth = map(max, zip(*rows, strict=True))

    met = slowest < TARGET_MS and growth <= TARGET_GROWTH and max(graph, first) < TARGET_GRAPH_MS
    print(
        f"The slowest takes {slowest:.1f} ms, and ten times the hands cost at most {growth:.2f} "
        f"times as much. The graph takes {graph:.0f} ms, or {first:.0f} ms in a fresh process "
        f"(targets {TARGET_MS} ms, {TARGET_GROWTH} times and {TARGET_GRAPH_MS:,} ms): "
        f"{'met' if met else 'missed'}"
    )
    return met


def _run(program: str) -> str:
    return subprocess.check_output([sys.executable, "-c", program], text=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--folder", type=Path, help="where to keep the filled databases")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        return 0 if asyncio.run(measure(arguments.folder or Path(scratch), arguments.seed)) else 1


if __name__ == "__main__":
    sys.exit(main())
