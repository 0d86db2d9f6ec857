"""What a player may hold, narrowed by each choice that they make.

A range is a weight for each of some holdings. A player who raises a fifth of the time is taken to
do it mostly with the best fifth of their range, and one who folds a third with the worst third.
"""

from collections.abc import Iterable, Mapping
from math import exp, prod

import numpy as np

from engine.odds.arrays import Floats, Integers
from engine.opponents.reads import Read
from engine.opponents.rounds import Turn, size_tell
from engine.opponents.spots import RAISE, Mix, Spot, usual_mix

_WHIM = 0.05
"""The share of choices that have nothing to do with the cards."""
_SLOW_PLAYED = 0.2
"""After the first round, up to this share of the best hands only check or call."""
_ECCENTRICS = ((0.008, Mix(0, 0.3, 0.7)), (0.03, Mix(0, 0.95, 0.05)))
"""Strangers who raise or call whatever they hold, and how common they are."""


def narrowed(
    weights: Floats, orders: Mapping[int, Integers], turns: Iterable[Turn], read: Read, heed: float
) -> Floats:
    """A range after its player's `turns`, with weights that sum to 1.

    Each turn multiplies a holding's weight by how likely it was to be played that way. `heed`, up
    to 1, is how much a turn counts.
    """
    weights = _normalised(weights)
    start = weights
    choices = []
    for street, _, spot, choice, oversize in turns:
        if street in orders:
            mix = read.mix(spot)
            if choice == RAISE:
                mix = _sized(mix, size_tell(oversize - read.oversize(spot)))
            standing = standings(weights, orders[street])
            likelihood = chances(standing, spot, mix, oversize)[choice]
            weights = weights * (heed * likelihood + (1 - heed) * mix[choice] + 1e-4)
            choices.append(choice)
    # Someone who raises again and again more likely raises everything than has aces.
    eccentric = sum(share * prod(mix[choice] for choice in choices) for share, mix in _ECCENTRICS)
    return _normalised(weights + start * eccentric / (1 + read.hands / 10))


def standings(weights: Floats, order: Integers) -> Floats:
    """For each holding, the share of the range that is better. `order` has the best first."""
    ranked = weights[order]
    running = ranked.cumsum()
    better = np.empty_like(weights)
    better[order] = (running - ranked / 2) / running[-1]
    return better


def chances(
    standing: Floats, spot: Spot, mix: Mix, oversize: float = 0
) -> tuple[Floats, Floats, Floats]:
    """How likely holdings of each standing are to fold, to call and to raise.

    `mix` is what the range does as a whole. The best hands raise for value, a share of the rest
    bluff, and the worst of the others fold.
    """
    for_value = mix.raise_ * (1 - _bluffs(spot, mix, oversize))
    slow_played = 0.05 if spot.first_round else _SLOW_PLAYED
    eager = 1 - slow_played * (1 - mix.raise_)
    value = eager * _among_best(standing, for_value / eager)
    bluffing = (mix.raise_ - for_value) / (1 - for_value)
    # With no cards to come, a middling hand is worth a showdown, so the worst ones bluff.
    tilt = 0 if spot.rounds_left else min(1, 2 * mix.call)
    lowness = np.maximum(-1, 2 * (standing - for_value) / (1 - for_value) - 1)
    raise_ = value + (1 - value) * np.minimum(1, bluffing * (1 + tilt * lowness))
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


def _bluffs(spot: Spot, mix: Mix, oversize: float) -> float:
    """The share of raises made without a good hand. It grows with how often a player raises."""
    if spot.first_round:
        usual = 0.08 if spot.wagers and not spot.short else 0.02
    else:
        # A sound bettor bluffs as often as the caller's price. Most raisers do it less.
        rise = 2 * spot.blind if spot.fixed_limit else spot.usual_raise * exp(oversize)
        price = rise / (spot.pot + spot.to_call + 2 * rise)
        willingness = 0.55 if spot.wagers else 0.95
        usual = min(price, 0.33) * willingness + 0.06 * spot.rounds_left
    keenness = mix.raise_ / max(usual_mix(spot).raise_, 1e-3)
    return min(usual * keenness, 0.5)


def _sized(mix: Mix, tell: float) -> Mix:
    """A mix whose raises are `tell` times as common, with the rest scaled to fit."""
    raise_ = min(mix.raise_ * tell, max(mix.raise_, 0.9))
    scale = (1 - raise_) / (1 - mix.raise_)
    return Mix(mix.fold * scale, mix.call * scale, raise_)
