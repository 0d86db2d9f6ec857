"""What the sketches of later streets are made of. A sketch is only there to look ahead through."""

from collections.abc import Sequence
from math import prod

import numpy as np

from engine.odds.arrays import Floats, Integers
from engine.solver.cfr import Hands

TINY = 1e-30


def hands_of(met: Floats, won: Floats, arrivals: Sequence[Floats]) -> Hands:
    """`Hands.of`, in the 32-bit floats that training takes. `met` is stretched to fit `won`."""
    met = np.broadcast_to(met, won.shape).astype(np.float32, order="C")
    return Hands.of(met, won.astype(np.float32), [each.astype(np.float32) for each in arrivals])


def shares_beaten(strengths: Integers, weights: Floats) -> Floats:
    """By run-out and holding, the share of the weight there that it beats."""
    by_run_out = strengths.shape[:-1]
    run_outs = prod(by_run_out)
    occurs = np.zeros(strengths.max() + 1, bool)
    occurs[strengths] = True
    levels = occurs.cumsum() - 1
    count = levels[-1] + 1
    cells = levels.take(strengths)
    cells += count * np.arange(run_outs).reshape(*by_run_out, 1)
    tied = tallied(cells, weights, (run_outs, count))
    not_stronger = tied.cumsum(axis=1)
    beaten = ((not_stronger - tied / 2) / not_stronger[:, -1:]).astype(np.float32)
    shares: Floats = beaten.take(cells)
    return shares


def summed(by_deal: Floats, boards: Integers) -> Floats:
    """An array by the cards dealt, summed by the board that those count as."""
    sums = np.zeros((boards.max() + 1, *by_deal.shape[1:]))
    np.add.at(sums, boards, by_deal)
    return sums


def tallied(cells: Integers, weights: Floats, shape: tuple[int, ...]) -> Floats:
    """An array with the sum of the weights that fall in each cell, by its place when flattened."""
    sums = np.bincount(cells.ravel(), weights.ravel(), prod(shape))
    return sums.astype(float, copy=False).reshape(shape)


def as_chances(weights: Floats) -> Floats:
    """Weights scaled to sum to 1 along their last axis, unless there are none."""
    chances: Floats = weights / (weights.sum(axis=-1, keepdims=True) + TINY)
    return chances


def stronger(bands: int) -> Floats:
    """By band and other band: 1 where the first is the stronger, and -1 where it is the weaker."""
    numbers = np.arange(bands)
    signs: Floats = np.sign(numbers - numbers[:, None]).astype(np.float32)
    return signs
