"""Choosing a bet: habit proposes, the value of each choice corrects it, and chance decides.

A choice is made in proportion to `habit * exp(value / temperature)`. Where values are close, that
mixes bluffs and sizes at sound frequencies. Where one is clearly best, it is always taken.
"""

from collections.abc import Mapping
from math import exp, sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from engine.actions import BetOptions, Call, Check, Fold, RaiseTo
from engine.opponents import reasons
from engine.opponents.characters import Temperament
from engine.opponents.decision import Decision
from engine.opponents.prospects import Prospects, prospects_for
from engine.opponents.ranges import chances, narrowed, standings
from engine.opponents.reads import Read
from engine.opponents.rounds import Turn, replay
from engine.opponents.sizes import sizes_for
from engine.opponents.spots import CALL, FOLD, RAISE, Mix, Spot, usual_mix
from engine.opponents.values import Appraiser, Opponent, Worth
from engine.views import HandView

_NEGLIGIBLE = 0.12
"""A move that is this much less likely than the favourite is a mistake, not a mixture."""

# Any error in a range costs more as the pot grows, so raises must clear a margin.
_OVERBET_MARGIN = 0.07
"""Of the chips beyond the size of the pot."""
_RERAISE_MARGIN = 0.04
"""Of the pot, for each wager that has been made in this round."""


class _Choice(NamedTuple):
    move: int
    """`FOLD`, `CALL` or `RAISE`."""
    total: int
    habit: float
    worth: Worth


def choose_bet(
    view: HandView,
    options: BetOptions,
    viewer: int,
    temperament: Temperament,
    reads: Mapping[int, Read],
    rng: Random,
) -> Decision:
    turns, now = replay(view)
    spot = now.spot(viewer)._replace(can_raise=not options.no_raise)
    prospects = prospects_for(view, viewer, rng.getrandbits(64))
    opponents = _opponents(prospects, turns, now.street, reads, temperament.heed)
    appraiser = Appraiser(now, viewer, opponents, prospects.playability)
    habit = _habit(spot, prospects.standing, temperament)

    call_to = now.bets[viewer] + options.to_call
    choices = [_Choice(CALL, call_to, habit.call, appraiser.worth(call_to))]
    if options.to_call and not options.bring_in:
        choices.append(_Choice(FOLD, 0, habit.fold, Worth(0, 0)))
    for total, share in sizes_for(spot, now.price, options, temperament).items():
        choices.append(_Choice(RAISE, total, habit.raise_ * share, appraiser.worth(total)))
    values = [
        choice.worth.chips + _leaning(choice, spot, now.price, temperament) for choice in choices
    ]
    choice = _pick(choices, values, _temperature(spot, temperament), rng)

    facts = reasons.Facts(spot, options, appraiser.equity(), prospects.standing)
    if choice.move == RAISE:
        reason = reasons.for_raise(facts, choice.total, choice.worth.folds)
        return Decision(RaiseTo(choice.total), reason)
    if choice.move == FOLD:
        return Decision(Fold(), reasons.for_fold(facts))
    if options.to_call:
        return Decision(Call(), reasons.for_call(facts))
    return Decision(Check(), reasons.for_check(facts))


def _opponents(
    prospects: Prospects, turns: list[Turn], street: int, reads: Mapping[int, Read], heed: float
) -> dict[int, Opponent]:
    opponents = {}
    for position, (showdowns, weights, orders) in prospects.matchups.items():
        read = reads.get(position, Read())
        theirs = [turn for turn in turns if turn.position == position]
        weights = narrowed(weights, orders, theirs, read, heed)
        ranked = standings(weights, orders[street])
        opponents[position] = Opponent(read, showdowns, weights, ranked, showdowns.against(weights))
    return opponents


def _habit(spot: Spot, standing: float, temperament: Temperament) -> Mix:
    """In the first round, what a sound player does with this hand. Later, with any hand."""
    usual = usual_mix(spot)
    if spot.first_round:
        within_range = np.array([min(1, standing / spot.width / temperament.looseness)])
        usual = Mix(*(float(chance[0]) for chance in chances(within_range, spot, usual)))
    return Mix(usual.fold, usual.call * temperament.calling, usual.raise_ * temperament.raising)


def _leaning(choice: _Choice, spot: Spot, price: int, temperament: Temperament) -> float:
    """The chips that the player adds to a choice's value, or takes from it."""
    if choice.move != RAISE:
        return temperament.curiosity * spot.to_call if choice.move == CALL else 0
    if spot.first_round and spot.short:
        return 0
    rise = min(choice.total - price, spot.depth - spot.to_call)
    margin = _OVERBET_MARGIN * max(0, rise - max(spot.pot + spot.to_call, spot.usual_raise))
    if spot.first_round:
        return -margin - (0.07 + temperament.caution) * choice.worth.folds * spot.pot
    # A bluff that is put off can still be made later, which the value of waiting leaves out.
    caution = temperament.caution + (0.11 + 0.02 * spot.rounds_left if spot.rounds_left else 0)
    reraise = 0 if spot.fixed_limit else _RERAISE_MARGIN * spot.wagers
    return -margin - (caution * choice.worth.folds + reraise) * spot.pot


def _temperature(spot: Spot, temperament: Temperament) -> float:
    if not spot.first_round:
        return temperament.temperature * spot.pot
    # Values this early are rough, and roughest outside Hold'em, so habit counts for more.
    return temperament.temperature * sqrt(spot.blind * spot.pot) * (2 + 3 * spot.closeness)


def _pick(choices: list[_Choice], values: list[float], temperature: float, rng: Random) -> _Choice:
    weighted = [
        (choice, choice.habit * exp((value - max(values)) / temperature))
        for choice, value in zip(choices, values, strict=True)
    ]
    by_move = [0.0] * len(Mix._fields)
    for choice, weight in weighted:
        by_move[choice.move] += weight
    least = _NEGLIGIBLE * max(by_move)
    weights = [weight if by_move[choice.move] >= least else 0 for choice, weight in weighted]
    return rng.choices(choices, weights)[0]
