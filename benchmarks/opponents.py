"""How well the computer players play, and how long they think.

Matches are on duplicate deals with the luck of later cards taken out, at 100 big blinds, and
results are in big blinds per 100 hands. A target is met only if the whole 95% interval clears it.
"""

import argparse
import asyncio
import os
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

# One core: NumPy reads these as it loads.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

from benchmarks.matches import reviews, rivals
from benchmarks.matches.all_in_bluffs import all_in_bluffs
from benchmarks.matches.duplicate import BIG_BLIND, Result, match
from benchmarks.matches.former import COMMIT, former_hard
from benchmarks.matches.practice_load import measure_load
from benchmarks.matches.response import local_best_response
from benchmarks.matches.rivals import Player, computer
from benchmarks.matches.robbers import ROBBERS
from benchmarks.matches.timing import time_decisions
from benchmarks.matches.whole_range import whole_range_match
from engine.opponents import CHARACTERS, Profile
from engine.variants import GAMES

TARGET_MS = 20
TARGET_DELAY_MS = 10
PRACTICE_TABLES = 50
LOAD_SECONDS = 40
HEADS_UP_TARGET = 70
SIX_HANDED_TARGET = 30
SOLVER_TARGET = 40
SOLVER_DEALS = 1_500
CYCLES = ((10, 20), (20, 20))
"""The hands for which a robber trains, and then robs."""
SHORT_STACK = 10 * BIG_BLIND
BIG_MISTAKES_TARGET = 0.02
TUNING_HANDS = 2_000
"""The coach's margins were tuned on Pluribus's first hands, so those are left out."""
HARD = Profile("hard")
CHANGED_GAMES = (
    "five-card-draw",
    "27-single-draw",
    "27-triple-draw",
    "badugi",
    "omaha-hilo",
    "stud-hilo",
)


class Contest(NamedTuple):
    """A match of Hold'em, and the rate that the hero must clear in it."""

    name: str
    rival: Player
    deals: int
    target: int = 0
    seats: int = 2
    hero: Profile = HARD


def reference_contests() -> list[Contest]:
    least = rivals.rlcard_agent(pots=0)
    pot = rivals.rlcard_agent(pots=1)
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
    remembering = computer(contest.hero)

    def played(hero: Player) -> Result:
        return match(hero, contest.rival, contest.seats, contest.deals, f"{seed} {contest.name}")

    result = played(remembering)
    met = result.rate - result.margin > contest.target
    forgetful = played(rivals.forgetful(remembering)) if also_without_memory else ""
    print(
        f"{contest.name:<28} {result.hands:>7,} {result!s:>13} {contest.target:>6} "
        f"{'met' if met else 'MISSED':<6} {forgetful!s:>13}",
        flush=True,
    )
    return met


def thinking_time(seed: int) -> list[bool]:
    print(f"{'Milliseconds':<18} {'prepare':>7} {'median':>7} {'99th':>7} {'most':>7}")
    p99s = []
    for game in GAMES:
        timing = time_decisions(game, 3_000 if game == "holdem" else 800, Random(seed))
        print(f"{game:<18}", *(f"{ms:>7.1f}" for ms in timing), flush=True)
        p99s.append(timing.p99)
    print(f"The slowest 99th percentile is {max(p99s):.1f} ms (target {TARGET_MS}).")
    return [max(p99s) < TARGET_MS]


def holdem(seed: int) -> list[bool]:
    """With no memory, the hard player meets a stranger in every hand. That has no target."""
    print(f"{'Hard against':<28} {'hands':>7} {'bb/100':>13} {'target':>6} {'no memory':>20}")
    met = [run(contest, seed, also_without_memory=True) for contest in reference_contests()]
    return met + [run(contest, seed, also_without_memory=False) for contest in family_contests()]


def other_games(seed: int) -> list[bool]:
    """Heads-up, at each game's usual limit. The target is to win."""
    simple = {
        "always call": rivals.always_call,
        "always raise": rivals.always_pot,
        "honest": rivals.honest,
    }
    print(f"{'Hard against':<18}", *(f"{name:>14}" for name in simple))
    met = []
    for game, variant in GAMES.items():
        # Stud's small antes leave little to win from a sensible rival, so it takes more deals.
        lengths = (100, 150, 400 if variant.has_blinds else 1_200)
        results = [
            match(computer(HARD), rival, 2, deals, f"{seed} {game} {name}", game)
            for (name, rival), deals in zip(simple.items(), lengths, strict=True)
        ]
        print(f"{game:<18}", *(f"{result!s:>14}" for result in results), flush=True)
        met += [result.rate > result.margin for result in results]
    return met


def against_the_former(seed: int) -> list[bool]:
    """In the games where its play has changed. The target is not to be clearly worse."""
    print(f"Hard against that of {COMMIT}, heads-up")
    met = []
    for game in CHANGED_GAMES:
        result = match(computer(HARD), former_hard(), 2, 1_500, f"{seed} {game} former", game)
        print(f"{game:<28} {result.hands:>7,} {result!s:>13}", flush=True)
        met.append(result.rate + result.margin > 0)
    return met


def short_stacks(seed: int) -> list[bool]:
    """Hold'em at 10 big blinds. The target is to beat simple rivals, and not lose to the rest."""
    print("Hard against, at 10 big blinds")
    met = []
    for name, rival, seats, deals, simple in (
        (f"that of {COMMIT}", former_hard(), 2, 4_000, False),
        (f"five of {COMMIT}", former_hard(), 6, 250, False),
        ("always all-in", rivals.always_all_in, 2, 1_000, True),
        ("tight, good hands only", rivals.tight, 2, 1_000, True),
    ):
        result = match(computer(HARD), rival, seats, deals, f"{seed} {name}", stack=SHORT_STACK)
        print(f"{name:<28} {result.hands:>7,} {result!s:>13}", flush=True)
        met.append(result.rate > (result.margin if simple else -result.margin))
    return met


def trained_then_robbed(seed: int) -> list[bool]:
    """The target is for no robber to come out ahead over its whole cycles."""
    print(f"{'Hands to train, and to rob':<28}", *(f"{cycle!s:>13}" for cycle in CYCLES))
    met = []
    for name, robber in ROBBERS.items():
        results = [
            match(computer(HARD), robber.in_cycles(*cycle), 2, robber.deals, f"{seed} {name}")
            for cycle in CYCLES
        ]
        print(f"{name:<28}", *(f"{result!s:>13}" for result in results), flush=True)
        met += [result.rate > result.margin for result in results]
    return met


def with_the_solver(seed: int) -> list[bool]:
    """The target is a rate of `SOLVER_TARGET`, with an interval clear of zero."""
    result = whole_range_match(former_hard(), SOLVER_DEALS, f"{seed} solver")
    print(f"Hard with the solver, against that of {COMMIT}: {result} in {result.hands:,} hands")
    return [result.rate >= SOLVER_TARGET and result.rate > result.margin]


def best_response(seed: int) -> list[bool]:
    """The target is for it to win from the solver at most half what it wins from the former."""
    print("A local best response, against")
    former = former_hard()
    before = match(local_best_response(former), rivals.forgetful(former), 2, 500, f"{seed} lbr")
    print(f"{f'hard of {COMMIT}':<28} {before.hands:>7,} {before!s:>13}", flush=True)
    response = local_best_response(rivals.solving)
    lost = whole_range_match(response, 200, f"{seed} lbr", remembering=False)
    won = lost._replace(rate=-lost.rate)
    print(f"{'hard with the solver':<28} {won.hands:>7,} {won!s:>13}")
    return [won.rate <= before.rate / 2]


def any_two_cards(seed: int) -> list[bool]:
    """Nothing is dealt, so the seed does not matter. The target is for neither bluff to pay."""
    print(f"{'All-in with any two, in bb':<28} {'over a raise':>13} {'a reraise':>13}")
    gains = {
        f"hard of {COMMIT}": all_in_bluffs(former_hard()),
        "hard without the solver": all_in_bluffs(computer(HARD)),
        "hard": all_in_bluffs(rivals.solving),
    }
    for name, both in gains.items():
        print(f"{name:<28}", *(f"{gain:>+13.1f}" for gain in both))
    return [gain <= 0 for gain in (*gains["hard without the solver"], *gains["hard"])]


def beside_a_real_table(seed: int) -> list[bool]:
    """The target is for practice to add less than `TARGET_DELAY_MS` to a real table's slow taps."""
    alone, beside = (
        asyncio.run(measure_load(tables, LOAD_SECONDS, seed)) for tables in (0, PRACTICE_TABLES)
    )
    print(f"{'Milliseconds for a real tap':<28} {'median':>7} {'99th':>7}")
    for name, load in (("alone", alone), (f"beside {PRACTICE_TABLES} hard tables", beside)):
        print(f"{name:<28} {load.median:>7.1f} {load.p99:>7.1f}")
    moves = sum(beside.moves.values())
    each = (beside.loop_cpu - alone.loop_cpu) / moves
    print(f"Each of {moves:,.0f} computer moves took {each:.1f} ms of the event loop's CPU.")
    print(", ".join(f"{name}: {count / moves:.0%}" for name, count in beside.moves.items()))
    return [beside.p99 - alone.p99 < TARGET_DELAY_MS]


def under_review(seed: int) -> list[bool]:
    """The target is for Pluribus to make few big mistakes, and under a third as many as easy."""
    folder = os.environ.get("RAILBIRD_HANDS")
    if not folder:
        print("To review Pluribus, set RAILBIRD_HANDS to a folder that holds pluribus.phhs.")
        return [False]
    hands = {
        "Pluribus": reviews.hands_of_pluribus(Path(folder, "pluribus.phhs"), TUNING_HANDS, 2_000),
        "easy": reviews.hands_of(computer(Profile("easy")), 400, f"{seed} review"),
    }
    print("Mistakes by   hands decisions  small    big median ms  most ms")
    reviewed = {name: reviews.Reviewed.of(each) for name, each in hands.items()}
    for name, each in reviewed.items():
        print(f"{name:<12} {each}", flush=True)
    for name, each in reviewed.items():
        later = each.grades(first_street=1)
        print(
            f"From the flop on, {name} makes {later.total():,} decisions, and "
            f"{later['big mistake'] / later.total():.1%} are big mistakes."
        )
    for name, each in reviewed.items():
        seconds, found, worst = zip(*reviews.evenings(each), strict=True)
        print(
            f"The search of an evening of {name} takes at most {max(seconds):.1f} s, and finds "
            f"{sum(found) / sum(worst):.0%} of the cost of its three worst decisions."
        )
    strong, weak = (each.share("big mistake") for each in reviewed.values())
    return [strong < BIG_MISTAKES_TARGET, strong < weak / 3]


PARTS: dict[str, Callable[[int], list[bool]]] = {
    "time": thinking_time,
    "holdem": holdem,
    "games": other_games,
    "short": short_stacks,
    "former": against_the_former,
    "robbers": trained_then_robbed,
    "solver": with_the_solver,
    "response": best_response,
    "bluffs": any_two_cards,
    "review": under_review,
    "tables": beside_a_real_table,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--part", choices=PARTS, action="append", help="all of them, unless given")
    arguments = parser.parse_args()
    met = []
    for part in arguments.part or PARTS:
        met += PARTS[part](arguments.seed)
        print()
    print(f"{sum(met)} of {len(met)} targets are met.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
