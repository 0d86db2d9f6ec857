"""How long the solver takes to get within 2% and 1% of the pot of an equilibrium.

Boards, stacks and ranges are random. Times are of CPU, and include setting up. The exploitability
is measured every five iterations, off the clock. A plain CFR+ solves the first few of the same
trees, and the two must agree on what each game is worth.
"""

import argparse
import os
import sys
import time
from collections.abc import Callable
from math import inf
from statistics import median
from typing import NamedTuple

# One core: NumPy reads these as it loads.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from msgspec.structs import replace

from benchmarks.solving import open_spiel
from benchmarks.solving.plain import PlainSolver
from benchmarks.solving.situations import POT, Problem, random_problem
from engine.solver.game import Game
from engine.solver.solution import Solution, solve

LEVELS = (0.02, 0.01)
TARGET_SPEED_UP = 5
_STEP = 5
_OUR_PATIENCE = 150
_PLAIN_PATIENCE = 1_000
"""The iterations after which each gives up."""
_ROUNDING = 1e-4 * POT


class Street(NamedTuple):
    """A street to time, with its target: within `level` of the pot in `target_ms`."""

    name: str
    board_size: int
    level: float
    target_ms: int
    problems: int
    raced: int
    """How many of the problems the plain CFR+ solves too."""


STREETS = (Street("river", 5, 0.01, 30, 100, 100), Street("turn", 4, 0.02, 300, 30, 5))


class Run(NamedTuple):
    """How one solver did on one problem."""

    ms: dict[float, float]
    """To each level. It is infinite where the level was not reached."""
    gains: list[float]
    """Of each player's best response, at the end."""


class OurSolver:
    """The solver's parts, held so that it can be stopped and measured."""

    def __init__(self, problem: Problem) -> None:
        self._game = Game(*problem)
        self._trainer = self._game.trainer()
        self.run = self._trainer.run

    def best_responses(self) -> list[float]:
        solution = Solution(self._game, self._trainer)
        return [solution.best_gain(player) for player in (0, 1)]


def timed(
    make: Callable[[Problem], OurSolver | PlainSolver], problem: Problem, goal: float, patience: int
) -> Run:
    """Run a solver until it is within `goal`, as a share of the pot."""
    began = time.process_time()
    solver = make(problem)
    seconds = 0.0
    ms = dict.fromkeys(LEVELS, inf)
    for _ in range(patience // _STEP):
        solver.run(_STEP)
        seconds += time.process_time() - began
        gains = solver.best_responses()
        for level in LEVELS:
            if sum(gains) / 2 <= level * POT:
                ms[level] = min(ms[level], 1000 * seconds)
        if ms[goal] < inf:
            break
        began = time.process_time()
    return Run(ms, gains)


def spread(values: list[float], digits: int = 0) -> str:
    """The median, the 90th percentile and the most."""
    points = np.quantile(values, (0.5, 0.9, 1), method="higher")
    return "".join(f"{point:>8.{digits}f}" for point in points)


def report_usual_budget(street: Street, problems: list[Problem]) -> None:
    """What a caller of `solve` gets, who names no number of iterations."""
    solving, measuring, shares = [], [], []
    for problem in problems:
        began = time.process_time()
        solution = solve(*problem)
        solved = time.process_time()
        shares.append(100 * solution.exploitability / POT)
        measuring.append(1000 * (time.process_time() - solved))
        solving.append(1000 * (solved - began))
    print(f"{f'{street.name}, usual budget, ms':<36}{spread(solving)}")
    print(f"{'  its exploitability, % of pot':<36}{spread(shares, 2)}")
    print(f"{'  measuring that, ms':<36}{spread(measuring)}")


def race(street: Street, rng: np.random.Generator) -> bool:
    """Print a street's rows, and say whether it met both its targets."""
    problems = [random_problem(street.board_size, rng) for _ in range(street.problems)]
    solve(*problems[0], iterations=1)  # Builds the hand rankings.
    ours = [timed(OurSolver, problem, min(LEVELS), _OUR_PATIENCE) for problem in problems]
    for level in LEVELS:
        times = [run.ms[level] for run in ours]
        reached = f"{sum(ms < inf for ms in times)} of {len(times)} got there"
        print(f"{f'{street.name} to {level:.0%}, ms':<36}{spread(times)}   {reached}", flush=True)
    report_usual_budget(street, problems)

    plain_times, speed_ups = [], []
    for problem, run in zip(problems[: street.raced], ours, strict=False):
        plain = timed(PlainSolver, problem, street.level, _PLAIN_PATIENCE)
        # A best response wins at least what the game is worth, whoever's strategy it meets.
        if min(plain.gains[0] + run.gains[1], run.gains[0] + plain.gains[1]) < -_ROUNDING:
            sys.exit(f"The solvers disagree on {problem.situation}: {run.gains}, {plain.gains}")
        plain_times.append(plain.ms[street.level])
        own_time = run.ms[street.level]
        speed_ups.append(plain_times[-1] / own_time if own_time < inf else 0)
    print(f"{f'plain CFR+ to {street.level:.0%}, ms':<36}{spread(plain_times)}")

    usual_ms = median(run.ms[street.level] for run in ours)
    met = usual_ms <= street.target_ms and median(speed_ups) >= TARGET_SPEED_UP
    print(
        f"At the median, a {street.name} takes {usual_ms:.0f} ms to {street.level:.0%} (target "
        f"{street.target_ms}), and is {median(speed_ups):.0f} times as fast as plain CFR+ (target "
        f"{TARGET_SPEED_UP}, least {min(speed_ups):.0f}): {'met' if met else 'missed'}\n",
        flush=True,
    )
    return met


def race_open_spiel(rng: np.random.Generator) -> None:
    """Compare the two on the smallest of trees, where the one bet is all-in for the pot."""
    situation, ranges = random_problem(5, rng)
    situation = replace(situation, stack=POT, menu=replace(situation.menu, wagers=((1,),)))
    problem = Problem(situation, ranges)
    ours = timed(OurSolver, problem, min(LEVELS), _OUR_PATIENCE).ms[min(LEVELS)]
    theirs = open_spiel.seconds_an_iteration(problem)
    print(
        f"A river with one bet takes {ours:.0f} ms to 1%. OpenSpiel takes {1000 * theirs:.0f} ms "
        "for an iteration that samples two of its deals."
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--open-spiel", action="store_true", help="time OpenSpiel too")
    arguments = parser.parse_args()
    rng = np.random.default_rng(arguments.seed)
    print(f"{'':<36}{'median':>8}{'90th':>8}{'most':>8}")
    met = [race(street, rng) for street in STREETS]
    if arguments.open_spiel:
        race_open_spiel(rng)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
