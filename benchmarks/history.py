"""The time of `/history` in a server of 10,000 players, an export's effect on the event loop, and
the bytes that a hand takes.

`/history` is timed from the floor to the finished message, picture included, with a million hands
and with a tenth of them. It shares its databases, and its way of timing, with `benchmarks.stats`.
"""

import argparse
import asyncio
import sys
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args
from unittest.mock import Mock

from benchmarks.big_server import SERVER, fill
from benchmarks.stats import HANDS, KEENEST, TARGET_GROWTH, TARGET_MS, report
from cardroom.floor.cardroom import Cardroom
from cardroom.floor.exports import Format
from cardroom.floor.library import Reader
from cardroom.floor.room import Audience, Room
from cardroom.present.picture import table_picture
from cardroom.store.database import Database
from cogs.replays import list_post, step_post
from engine.history.frames import frame, stops

READER = Reader(SERVER, KEENEST, channel=1)
UPLOAD_BYTES = 10 * 2**20
TICK_SECONDS = 0.001


class Server:
    """What the commands do, short of talking to Discord."""

    def __init__(self, database: Database) -> None:
        self._db = database.reader
        self._room = Cardroom(Room(database, Mock(Audience)))
        self._hand = ""

    async def recent(self) -> None:
        await self._room.members.identify(SERVER, KEENEST, "Player 1", "player1")
        page = await self._room.library.recent(READER)
        list_post(page, newest=True)
        self._hand = page.hands[-1].label

    async def step(self) -> None:
        await self._room.members.identify(SERVER, KEENEST, "Player 1", "player1")
        recalled, people = await self._room.library.hand(READER, self._hand)
        counts = stops(recalled.seen.hand)
        view = frame(recalled.seen, counts[-1])
        step_post(recalled, len(counts) - 1, view, people, table_picture(view, people))

    async def proof(self) -> None:
        await self._room.library.proof(READER, self._hand)

    async def report_export(self, file_format: Format) -> None:
        exporting = asyncio.create_task(
            self._room.library.export(READER, file_format, UPLOAD_BYTES)
        )
        began, longest = time.perf_counter(), 0.0
        while not exporting.done():
            asleep = time.thread_time()
            await asyncio.sleep(TICK_SECONDS)
            longest = max(longest, time.thread_time() - asleep)
        export = exporting.result()
        print(
            f"/export {file_format}: {export.hands:,} hands, {len(export.data) / 1e6:.1f} MB, in "
            f"{time.perf_counter() - began:.1f} s; the event loop was busy for at most "
            f"{1000 * longest:.1f} ms at a time"
        )

    async def bytes_per_hand(self) -> tuple[float, float]:
        """The record alone, and with its row and indexes."""
        count, record = await self._db.row("SELECT count(*), avg(length(record)) FROM hands")
        on_disk = await self._db.value(
            """SELECT sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name)
            WHERE tbl_name IN ('hands', 'hand_players')"""
        )
        return record, on_disk / count

    async def close(self) -> None:
        await self._room.stop()


async def measure(folder: Path, seed: int) -> bool:
    async with AsyncExitStack() as stack:
        servers = []
        for hands in HANDS:
            await fill(path := folder / f"{hands}-{seed}.db", hands, seed=seed)
            database = await Database.open(path)
            stack.push_async_callback(database.close)
            servers.append(Server(database))
        timed, largest = partial(report, servers=servers), servers[-1]
        stack.push_async_callback(largest.close)
        print(f"{'Milliseconds, by hands stored':<50} {HANDS[0]:>9,} {HANDS[1]:>9,} {'ratio':>6}")
        rows = [
            await timed("/history", Server.recent),
            await timed("/history of one hand, with its picture", Server.step),
            await timed("A proof", Server.proof),
        ]
        for file_format in get_args(Format):
            await largest.report_export(file_format)
        record, on_disk = await largest.bytes_per_hand()
    slowest, growth = map(max, zip(*rows, strict=True))

    met = slowest < TARGET_MS and growth <= TARGET_GROWTH
    print(
        f"A six-handed record is {record:.0f} bytes, or {on_disk:.0f} with its indexes. The "
        f"slowest takes {slowest:.1f} ms, and ten times the hands cost at most {growth:.2f} times "
        f"as much (targets {TARGET_MS} ms and {TARGET_GROWTH} times): {'met' if met else 'missed'}"
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--folder", type=Path, help="where to keep the filled databases")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        return 0 if asyncio.run(measure(arguments.folder or Path(scratch), arguments.seed)) else 1


if __name__ == "__main__":
    sys.exit(main())
