"""How well the computer players play, and how long they think.

Matches are no-limit Hold'em on duplicate deals at 100 big blinds, in big blinds per 100 hands.
A target is met only if the whole 95% interval clears it. "No memory" is the same match with the
hard player meeting a stranger in every hand, and has no target.
"""

import argparse
import sys
from random import Random
from typing import NamedTuple

from benchmarks.matches import rivals
from benchmarks.matches.duplicate import Result, match
from benchmarks.matches.rivals import Player, computer
from benchmarks.matches.timing import time_decisions
from engine.opponents import CHARACTERS, Profile
from engine.variants import GAMES

TARGET_MS = 20
HEADS_UP_TARGET, SIX_HANDED_TARGET = 70, 30
HARD = Profile("hard")


class Contest(NamedTuple):
    name: str
    rival: Player
    deals: int
    target: int = 0
    seats: int = 2
    hero: Profile = HARD


def reference_contests() -> list[Contest]:
    least, pot = rivals.rlcard_agent(pots=0), rivals.rlcard_agent(pots=1)
    return [
        Contest("rlcard, raising the minimum", least, 5_000, HEADS_UP_TARGET),
        Contest("rlcard, raising the pot", pot, 15_000, HEADS_UP_TARGET),
        Contest("five rlcards, the minimum", least, 400, SIX_HANDED_TARGET, seats=6),
        Contest("five rlcards, the pot", pot, 600, SIX_HANDED_TARGET, seats=6),
        Contest("always call", rivals.always_call, 400),
        Contest("always all-in", rivals.always_all_in, 1_500),
        Contest("always minimum raise", rivals.always_minimum_raise, 400),
        Contest("always bet the pot", rivals.always_pot, 800),
        Contest("tight, good hands only", rivals.tight, 2_000),
        Contest("pot odds, with bluffs", rivals.pot_odds, 2_000),
        Contest("normal", computer(Profile("normal")), 2_500),
    ]


def family_contests() -> list[Contest]:
    rlcard = rivals.rlcard_agent(pots=0)
    return [
        Contest("normal against easy", computer(Profile("easy")), 800, hero=Profile("normal")),
        *(
            Contest(f"{bird.name} against rlcard", rlcard, 2_000, HEADS_UP_TARGET, hero=hero)
            for bird in CHARACTERS
            if (hero := Profile("hard", bird.style)) != HARD
        ),
    ]


def run(contest: Contest, seed: int, *, also_without_memory: bool) -> bool:
    """Print a row, and say whether the target was met."""

    def played(*, remembers: bool) -> Result:
        hero = computer(contest.hero, remembers=remembers)
        return match(hero, contest.rival, contest.seats, contest.deals, f"{seed} {contest.name}")

    result = played(remembers=True)
    met = result.rate - result.margin > contest.target
    forgetful = played(remembers=False) if also_without_memory else ""
    print(
        f"{contest.name:<28} {result.hands:>7,} {result!s:>13} {contest.target:>6} "
        f"{'met' if met else 'MISSED':<6} {forgetful!s:>13}",
        flush=True,
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    seed = parser.parse_args().seed

    print(f"{'Milliseconds':<18} {'prepare':>7} {'median':>7} {'99th':>7} {'most':>7}")
    p99s = {}
    for game in GAMES:
        timing = time_decisions(game, 3_000 if game == "holdem" else 800, Random(seed))
        print(f"{game:<18}", *(f"{ms:>7.1f}" for ms in timing), flush=True)
        p99s[game] = timing.p99

    print(f"\n{'Hard against':<28} {'hands':>7} {'bb/100':>13} {'target':>6} {'no memory':>20}")
    met = [run(contest, seed, also_without_memory=True) for contest in reference_contests()]
    print()
    met += [run(contest, seed, also_without_memory=False) for contest in family_contests()]

    passed = all(met) and max(p99s.values()) < TARGET_MS
    print(
        f"{sum(met)} of {len(met)} matches clear their targets, and a decision takes "
        f"{p99s['holdem']:.1f} ms at the 99th percentile in Hold'em and "
        f"{max(p99s.values()):.1f} ms in the slowest game (target {TARGET_MS} ms): "
        f"{'met' if passed else 'missed'}"
    )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
