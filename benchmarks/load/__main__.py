"""Runs the real bot process against a loopback Discord, with its rate limits enforced.

Each table has six players, acts every 4 seconds and averages 18 actions a hand. Pictures are on,
and every commit is synced to the disk. Players fold, check and call on the table, and raise on
their panels. One who has no panel raises by the table's form, and with no DM taps My cards first.
The round trip to Discord is fixed, so that it can be taken out of every time that is reported.
"""

import argparse
import asyncio
import sys
from collections.abc import Callable

from benchmarks.load.report import Report
from benchmarks.load.targets import MEMORY_MINUTES, TARGETS, target_for
from benchmarks.load.trial import Trial, run_trial


def at_least(least: int) -> Callable[[str], int]:
    """The type of an option that is a whole number, no smaller than this."""

    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return number


def main() -> int:
    tables = at_least(1)
    seconds = at_least(10)
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tables", type=tables, nargs="+", default=[t.tables for t in TARGETS])
    parser.add_argument("--seconds", type=seconds, help="measured (default: by the size)")
    parser.add_argument("--warm-up", type=seconds, default=90, help="seconds of play before that")
    parser.add_argument("--round-trip", type=int, default=100, help="to Discord, in milliseconds")
    parser.add_argument(
        "--memory",
        action="store_true",
        help=f"instead, {TARGETS[0].tables} tables for {MEMORY_MINUTES} minutes",
    )
    options = parser.parse_args()
    if options.memory:
        options.tables = [TARGETS[0].tables]
        options.seconds = MEMORY_MINUTES * 60
    headlines, misses = [], []
    best_rate = 0.0
    for count in sorted(options.tables):
        measured = options.seconds or target_for(count).seconds
        trial = Trial(count, measured, options.round_trip / 1000)
        asyncio.run(run_trial(trial, options.warm_up, options.seed))
        report = Report(trial)
        print(*report.lines(), sep="\n", flush=True)
        headlines.append(report.headline)
        misses += report.misses(rate_with_fewer_tables=best_rate)
        best_rate = max(best_rate, report.rate)
    verdict = f"Missed ({'; '.join(misses)})" if misses else "Met"
    print(f"{verdict}: {'; '.join(headlines)}.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
