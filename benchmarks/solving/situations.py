"""Random boards, stacks and ranges."""

from typing import NamedTuple

import numpy as np

from engine.odds.arrays import Floats
from engine.solver.holdings import HOLDINGS
from engine.solver.situation import Situation

POT = 1_000
_BIG_BLIND = 100


class Problem(NamedTuple):
    situation: Situation
    ranges: tuple[Floats, Floats]


def random_problem(board_size: int, rng: np.random.Generator) -> Problem:
    """A situation with stacks of between 1 and 16 pots."""
    board = tuple(rng.choice(52, board_size, replace=False).tolist())
    stack = round(POT * 16 ** rng.random())
    ranges = (_random_range(board, rng), _random_range(board, rng))
    return Problem(Situation(board, POT, stack, _BIG_BLIND), ranges)


def _random_range(board: tuple[int, ...], rng: np.random.Generator) -> Floats:
    """The best 10% to 100% of starting hands, tilted toward or away from what hit the flop.

    Every holding then gets a random weight of its own, so that no two suits are alike.
    """
    ranks, suits = np.divmod(HOLDINGS.T, 4)
    paired = ranks[0] == ranks[1]
    appeal = ranks[0] + 2 * ranks[1] + 18 * paired + 5 * (suits[0] == suits[1])
    appeal = appeal + rng.normal(0, 2, len(HOLDINGS))
    played = appeal >= np.quantile(appeal, rng.uniform(0, 0.9))

    flop_ranks, flop_suits = np.divmod(board[:3], 4)
    hit = paired | np.isin(ranks, flop_ranks).any(axis=0)
    drawing = (suits[0] == suits[1]) & (np.bincount(flop_suits, minlength=4)[suits[0]] >= 2)
    tilt = np.where(hit | drawing, 2 ** rng.uniform(-1, 3), 1)
    return played * tilt * rng.uniform(0.2, 1, len(HOLDINGS))
