"""Times every slash command, control and command-line verb, on a new database and on large ones.

The seed picks the stored hands, the players, the games and what is typed. The cards at live tables
are the bot's own. Filling the databases takes some minutes, so `--cache` keeps them for the next
run, which works on copies. A run needs about 4 GB of temporary space.
"""

import argparse
import asyncio
import gc
import multiprocessing
import shutil
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.features import command_line, looking_up, playing
from benchmarks.features.big_server import bytes_per_hand, filled
from benchmarks.features.chores import time_chores
from benchmarks.features.report import table_lines, targets
from benchmarks.features.stopwatch import Stopwatch
from benchmarks.features.timed_server import TimedServer

_A_MINUTE = 60


async def measure(database: Path, seed: int, rounds: int) -> Stopwatch:
    stopwatch = Stopwatch()
    async with TimedServer.timed_by(stopwatch, database, seed) as server:
        at_tables = (*playing.TOURS * rounds, *playing.ONCE)
        for tour in (*at_tables, *looking_up.TOURS * rounds, *looking_up.ONCE):
            gc.freeze()  # simcord keeps every message, and the bot must not pay to search them.
            server.move_on()
            await tour(server)
            await server.wait(_A_MINUTE)  # Or someone would pass their limit on commands.
        registered = server.features() | command_line.features()
    for worker in multiprocessing.active_children():
        worker.join()  # Or its CPU time would be counted as a verb's.
    shell, rng = command_line.Shell(stopwatch, database), Random(seed)
    for _ in range(rounds):
        shell.quick_verbs(rng)
    await shell.slow_verbs()
    await time_chores(stopwatch, database)
    if untimed := registered - {feature.name for feature in stopwatch.samples}:
        raise SystemExit(f"Missed: no tour uses {', '.join(sorted(untimed))}.")
    return stopwatch


async def compare(cache: Path, hands: int, seed: int, rounds: int) -> bool:
    stored = await filled(cache, (hands // 10, hands), seed)
    watches = {}
    for size in (0, *stored):
        print(f"Timing with {size:,} hands stored", file=sys.stderr)
        with TemporaryDirectory() as folder:
            database = Path(folder, "railbird.db")
            if size:
                shutil.copy(stored[size], database)
            watches[size] = await measure(database, seed, rounds)

    print(*table_lines(watches), sep="\n")
    print(
        "A six-handed record is {:.0f} bytes, {:.0f} with its indexes, and {:.0f} with the ledger "
        "and all else.".format(*bytes_per_hand(stored[hands]))
    )
    results = targets(watches)
    for target in results:
        print(f"{target.what}: {target.figure:,.2f}, against {target.limit:,}")
    met = sum(target.met for target in results)
    verdict = "Met" if met == len(results) else "Missed"
    print(f"{verdict}: {met} of {len(results)} targets hold, with every feature timed.")
    return met == len(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="a folder to keep the filled databases in")
    parser.add_argument("--hands", type=int, default=1_000_000, help="in the largest database")
    parser.add_argument("--rounds", type=int, default=5, help="how often to repeat each tour")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        cache = given.cache or Path(scratch)
        return 0 if asyncio.run(compare(cache, given.hands, given.seed, given.rounds)) else 1


if __name__ == "__main__":
    sys.exit(main())
