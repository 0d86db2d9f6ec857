"""What a player may hold, narrowed by each choice that they make.

A range is a weight for each of some holdings. A player who raises a fifth of the time is taken to
do it mostly with the best fifth of their range, and one who folds a third with the worst third.
"""

from collections.abc import Iterable, Mapping

import numpy as np

from engine.opponents.prospects import Floats, Indexes
from engine.opponents.reads import Read
from engine.opponents.rounds import Turn, size_tell
from engine.opponents.spots import Mix, Spot, usual_mix

_WHIM = 0.05
"""The share of choices that have nothing to do with the cards."""
_SLOW_PLAYED = 0.2
_MANIACS = 0.008
_MANIAC_MIX = Mix(fold=0, call=0.3, raise_=0.7)


def narrowed(
    weights: Floats, orders: Mapping[int, Indexes], turns: Iterable[Turn], read: Read, heed: float
) -> Floats:
    """The weights after `turns`, summing to 1. `heed`, up to 1, is how much each turn counts."""
    start = weights = _normalised(weights)
    # A stranger who raises again and again more likely raises everything than has aces.
    maniac = _MANIACS / (1 + read.hands / 10)
    for turn in turns:
        if turn.street in orders:
            spot, mix = turn.spot, read.mix(turn.spot)
            if turn.oversize:
                mix = _sized(mix, size_tell(turn.oversize - read.oversize(spot)))
            likelihood = chances(standings(weights, orders[turn.street]), spot, mix)[turn.choice]
            weights = weights * (heed * likelihood + (1 - heed) * mix[turn.choice] + 1e-4)
            maniac *= _MANIAC_MIX[turn.choice]
    return _normalised(weights + maniac * start)


def standings(weights: Floats, order: Indexes) -> Floats:
    """For each holding, the share of the range that is better. `order` has the best first."""
    ranked = weights[order]
    running = ranked.cumsum()
    better = np.empty_like(weights)
    better[order] = (running - ranked / 2) / running[-1]
    return better


def chances(standing: Floats, spot: Spot, mix: Mix) -> tuple[Floats, Floats, Floats]:
    """How likely holdings of each standing are to fold, to call and to raise."""
    for_value = mix.raise_ * (1 - _bluffs(spot, mix))
    eager = 1 - (0.05 if spot.first_round else _SLOW_PLAYED) * (1 - mix.raise_)
    value = eager * _among_best(standing, for_value / eager)
    bluffing = (mix.raise_ - for_value) / (1 - for_value)
    raise_ = value + (1 - value) * bluffing
    fold = (1 - raise_) * (1 - _among_best(standing, 1 - mix.fold / (1 - bluffing)))
    fold = (1 - _WHIM) * fold + _WHIM * mix.fold
    raise_ = (1 - _WHIM) * raise_ + _WHIM * mix.raise_
    return fold, 1 - fold - raise_, raise_


def _normalised(weights: Floats) -> Floats:
    return weights / float(weights.sum())


def _among_best(standing: Floats, share: float) -> Floats:
    """1 for the best `share` of a range and 0 for the rest, with a slope between."""
    slope = 1.1 * max(1e-4, min(share, 1 - share))
    return np.minimum(1, np.maximum(0, (share + slope / 2 - standing) / slope))


def _bluffs(spot: Spot, mix: Mix) -> float:
    """The share of raises made without a good hand. It grows with how often a player raises."""
    if spot.first_round:
        usual = 0.08 if spot.wagers and not spot.short else 0.02
    else:
        usual = (0.09 if spot.fixed_limit or spot.wagers else 0.2) + 0.05 * spot.rounds_left
    keenness = mix.raise_ / max(usual_mix(spot).raise_, 1e-3)
    return min(usual * keenness, 0.5)


def _sized(mix: Mix, tell: float) -> Mix:
    """Only the width of a raising range matters here, so the rest shrinks or grows to fit."""
    raise_ = min(mix.raise_ * tell, max(mix.raise_, 0.9))
    scale = (1 - raise_) / (1 - mix.raise_)
    return Mix(mix.fold * scale, mix.call * scale, raise_)
