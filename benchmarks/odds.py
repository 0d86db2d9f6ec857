"""Exact preflop equity against pokerfast and poker-equity, and the slowest queries of all.

Every deal is new, every player's equity is worked out, and the answers must agree. Our time
includes reading the typed hands. The slowest queries are each asked of a fresh process.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

import poker_equity
import pokerfast.equity

from engine.odds.equity import equity
from engine.odds.typed import parse_query

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
TARGET_SECONDS = 1
DEALS_A_TURN = 5


class Race(NamedTuple):
    """One kind of deal, and how many times as fast as a peer we aim to be at it."""

    game: str
    players: int
    cards: int
    deals: int
    peer: str
    target: float


PEERS: dict[str, Callable[[list[str]], list[float]]] = {
    "pokerfast": lambda hands: pokerfast.equity.equity(hands, threads=1),
    "poker-equity": lambda hands: [
        player["equity"] for player in poker_equity.exact_from_text("omaha", hands)["players"]
    ],
}
RACES = [
    *[Race("holdem", players, 2, 500, "pokerfast", 2) for players in (2, 3, 6)],
    Race("omaha", 2, 4, 15, "poker-equity", 50),
]

TIMED_RAILBIRD = """
import atexit, time
atexit.register(lambda: print(time.process_time()))
from bot.cli import main
main()
"""


def deal(rng: random.Random, players: int, cards: int) -> list[str]:
    deck = rng.sample(DECK, players * cards)
    return ["".join(deck[player::players]) for player in range(players)]


def run_race(race: Race, rng: random.Random) -> tuple[float, float]:
    """Milliseconds a deal, ours and the peer's, once each has built its tables on another."""
    sides = (lambda hands: equity(parse_query(hands, game=race.game)).equities, PEERS[race.peer])
    for side in sides:
        side(deal(rng, race.players, race.cards))
    seconds = [0.0, 0.0]
    for _ in range(race.deals // DEALS_A_TURN):
        deals = [deal(rng, race.players, race.cards) for _ in range(DEALS_A_TURN)]
        answers = []
        for place, side in enumerate(sides):
            began = time.process_time()
            answers.append([share for hands in deals for share in side(hands)])
            seconds[place] += time.process_time() - began
        if any(abs(ours - theirs) > 1e-9 for ours, theirs in zip(*answers, strict=True)):
            sys.exit(f"The answers differ for {deals}: {answers}")
    return 1000 * seconds[0] / race.deals, 1000 * seconds[1] / race.deals


def hard_queries(rng: random.Random) -> dict[str, list[str]]:
    """Each is at the limit of one method, or needs the most tables."""
    jokers = "--wild=jokers"
    stud = "--game=stud-hilo"
    return {
        "two Hold'em hands": deal(rng, 2, 2),
        "two five-card Omaha hands, jokers": [*deal(rng, 2, 5), "--game=omaha-5", jokers],
        "nine five-card Omaha hands, jokers": [*deal(rng, 9, 5), "--game=omaha-5", jokers],
        "nine Omaha hi-lo hands": [*deal(rng, 9, 4), "--game=omaha-hilo"],
        "two stud hi-lo hands on fifth street": [*deal(rng, 2, 5), stud],
        "eight stud hi-lo hands": [*deal(rng, 8, 3), stud],
        "seven stud hands, jokers": [*deal(rng, 7, 3), "--game=stud", jokers],
        "eight razz hands": [*deal(rng, 8, 3), "--game=razz"],
        "a hand against random, exact": ["AhAd", "random"],
        "two ranges with jokers, exact": ["AA", "KK,QQ,AKs", jokers],
        "random on the flop, exact": ["AhKd", "random", "--board=2c7d9h"],
        "nine random hands, jokers": [*["random"] * 9, jokers],
        "nine ranges that barely fit": ["TT+,AQs+,KQo"] * 9,
        "nine ranges that cannot fit": ["JJ+,AK"] * 9,
    }


def time_command(arguments: list[str]) -> tuple[float, float]:
    """Seconds of CPU and on the clock, from starting Python to the answer. Medians of three."""
    cpu, clock = [], []
    for _ in range(3):
        began = time.perf_counter()
        command = [sys.executable, "-c", TIMED_RAILBIRD, "odds", *arguments]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        clock.append(time.perf_counter() - began)
        if done.returncode and "dealt together" not in done.stderr:
            sys.exit(done.stderr)
        cpu.append(float(done.stdout.split()[-1]))
    return statistics.median(cpu), statistics.median(clock)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    rng = random.Random(parser.parse_args().seed)

    print(f"{'Exact, before the flop':<24} {'ours, ms':>9} {'peer, ms':>9} {'times':>7} target")
    speedups = []
    for race in RACES:
        ours, theirs = run_race(race, rng)
        speedups.append(theirs / ours)
        print(
            f"{f'{race.game}, {race.players} hands':<24} {ours:>9.2f} {theirs:>9.2f} "
            f"{theirs / ours:>7.1f} {race.target:>6} against {race.peer}"
        )

    print(f"\n{'From a cold start':<40} {'CPU, s':>7} {'clock, s':>9}")
    slowest = 0.0
    for name, arguments in hard_queries(rng).items():
        seconds, clock = time_command(arguments)
        slowest = max(slowest, clock)
        print(f"{name:<40} {seconds:>7.2f} {clock:>9.2f}")

    fast = all(speedup >= race.target for speedup, race in zip(speedups, RACES, strict=True))
    met = fast and slowest < TARGET_SECONDS
    print(
        f"Hold'em is at least {min(speedups[:-1]):.1f} times as fast as pokerfast, Omaha "
        f"{speedups[-1]:.0f} times as fast as poker-equity, and the slowest query takes "
        f"{slowest:.2f} s: {'met' if met else 'missed'}"
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
