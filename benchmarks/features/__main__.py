"""Times every slash command, control and command-line verb.

By default it makes one round, on a database of 10,000 hands. `--full` makes several on each of a
new database and two large ones, and so also judges how the look-ups grow. That needs about 4 GB of
temporary space, and some minutes to fill them. `--cache` keeps them for the next run, which works
on copies.

The seed picks the stored hands, the players, the games and what is typed. The cards at live tables
are the bot's own.
"""

import argparse
import asyncio
import gc
import multiprocessing
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.features import command_line, languages, looking_up, playing
from benchmarks.features.big_server import bytes_per_hand, filled
from benchmarks.features.chores import time_chores
from benchmarks.features.report import table_lines, targets
from benchmarks.features.stopwatch import Stopwatch
from benchmarks.features.timed_server import TimedServer
from scripts.catalogues.compiling import compile_changed

_A_MINUTE = 60
_QUICK_SIZES = (10_000,)
_FULL_SIZES = (0, 100_000, 1_000_000)
_FULL_ROUNDS = 5


async def measure(database: Path, seed: int, rounds: int) -> Stopwatch:
    """Time every feature on one database. The run ends if any is left out."""
    stopwatch = Stopwatch()
    async with TimedServer.timed_by(stopwatch, database, seed) as server:
        at_tables = (*playing.TOURS * rounds, *playing.ONCE, *languages.TOURS * rounds)
        for tour in (*at_tables, *looking_up.TOURS * rounds, *looking_up.ONCE):
            gc.freeze()  # simcord keeps every message, and the bot must not pay to search them.
            server.move_on()
            await tour(server)
            await server.wait(_A_MINUTE)  # Or someone would pass their limit on commands.
        registered = server.features() | command_line.features()
    for worker in multiprocessing.active_children():
        worker.join()  # Or its CPU time would be counted as a verb's.
    shell = command_line.Shell(stopwatch, database)
    rng = Random(seed)
    for _ in range(rounds):
        shell.quick_verbs(rng)
    await shell.slow_verbs()
    await time_chores(stopwatch, database)
    if untimed := registered - {feature.name for feature in stopwatch.samples}:
        raise SystemExit(f"Missed: no tour uses {', '.join(sorted(untimed))}.")
    return stopwatch


async def compare(cache: Path, sizes: Sequence[int], seed: int, rounds: int) -> bool:
    """Print the times with each number of hands stored. Returns whether the targets hold."""
    stored = await filled(cache, [size for size in sizes if size], seed)
    watches = {}
    for size in sizes:
        print(f"Timing with {size:,} hands stored", file=sys.stderr)
        with TemporaryDirectory() as folder:
            database = Path(folder, "railbird.db")
            if size:
                shutil.copy(stored[size], database)
            watches[size] = await measure(database, seed, rounds)

    print(*table_lines(watches), sep="\n")
    print(
        "A six-handed record is {:.0f} bytes, {:.0f} with its indexes, and {:.0f} with the ledger "
        "and all else.".format(*bytes_per_hand(stored[sizes[-1]]))
    )
    results = list(targets(watches))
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
    parser.add_argument("--full", action="store_true", help="with up to a million hands stored")
    parser.add_argument("--rounds", type=int, help="how often to repeat each tour")
    given = parser.parse_args()
    sizes = _FULL_SIZES if given.full else _QUICK_SIZES
    rounds = given.rounds or (_FULL_ROUNDS if given.full else 1)
    compile_changed()
    with TemporaryDirectory() as scratch:
        cache = given.cache or Path(scratch)
        return 0 if asyncio.run(compare(cache, sizes, given.seed, rounds)) else 1


if __name__ == "__main__":
    sys.exit(main())
