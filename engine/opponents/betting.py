"""Choosing a bet: habit proposes, the value of each choice corrects it, and chance decides.

A choice is made in proportion to `habit * exp(value / temperature)`. Where values are close, that
mixes bluffs and sizes at sound frequencies. Where one is clearly best, it is always taken.
"""

from collections.abc import Mapping
from math import exp, prod, sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from engine.actions import BetOptions, Call, Check, Fold, RaiseTo
from engine.opponents import reasons
from engine.opponents.characters import Temperament
from engine.opponents.decision import Decision
from engine.opponents.prospects import Prospects, pot_shares, prospects_for
from engine.opponents.ranges import chances, narrowed, standings
from engine.opponents.reads import Read
from engine.opponents.rounds import Round, Turn, replay
from engine.opponents.sizes import sizes_for
from engine.opponents.spots import CALL, FOLD, RAISE, Mix, Spot, usual_mix
from engine.opponents.values import Appraiser, Opponent, Worth
from engine.views import HandView

_NEGLIGIBLE = 0.12
"""A choice that is this much less likely than the favourite is a mistake, not a mixture."""
_OVERBET_CHARGE = 0.07
"""On each chip beyond the size of the pot, since any error in a read grows with the bet."""


class _Choice(NamedTuple):
    kind: int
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
    opponents = _opponents(prospects, turns, now, reads, temperament.heed)
    appraiser = Appraiser(now, viewer, opponents, prospects.playability)
    habit = _habit(spot, prospects.standing, temperament)

    call_to = now.bets[viewer] + options.to_call
    choices = [_Choice(CALL, call_to, habit.call, appraiser.worth(call_to))]
    if options.to_call and not options.bring_in:
        choices.append(_Choice(FOLD, 0, habit.fold, Worth(0, 0)))
    for total, share in sizes_for(spot, now.price, options, temperament).items():
        choices.append(_Choice(RAISE, total, habit.raise_ * share, appraiser.worth(total)))
    choice = _pick(choices, spot, now, temperament, rng)

    in_pot = [
        other for n, other in opponents.items() if not spot.first_round or now.stances[n] != "fresh"
    ]
    beaten = prod(other.beaten for other in in_pot or list(opponents.values())[-1:])
    equity = float(pot_shares(np.asarray(beaten)).mean())
    facts = reasons.Facts(spot, options, equity, prospects.standing)
    if choice.kind == RAISE:
        reason = reasons.for_raise(facts, choice.total, choice.worth.folds)
        return Decision(RaiseTo(choice.total), reason)
    if choice.kind == FOLD:
        return Decision(Fold(), reasons.for_fold(facts))
    if options.to_call:
        return Decision(Call(), reasons.for_call(facts))
    return Decision(Check(), reasons.for_check(facts))


def _opponents(
    prospects: Prospects, turns: list[Turn], now: Round, reads: Mapping[int, Read], heed: float
) -> dict[int, Opponent]:
    opponents = {}
    for position, (showdowns, weights, orders) in prospects.matchups.items():
        read, theirs = reads.get(position, Read()), (t for t in turns if t.position == position)
        weights = narrowed(weights, orders, theirs, read, heed)
        ranked = standings(weights, orders[now.street])
        opponents[position] = Opponent(read, showdowns, weights, ranked, showdowns.against(weights))
    return opponents


def _habit(spot: Spot, standing: float, temperament: Temperament) -> Mix:
    """In the first round, what a sound player does with this hand. Later, with any hand."""
    usual = usual_mix(spot)
    if spot.first_round:
        within_range = np.array([min(1, standing / spot.width / temperament.looseness)])
        usual = Mix(*(float(chance[0]) for chance in chances(within_range, spot, usual)))
    return Mix(usual.fold, usual.call * temperament.calling, usual.raise_ * temperament.raising)


def _pick(
    choices: list[_Choice], spot: Spot, now: Round, temperament: Temperament, rng: Random
) -> _Choice:
    scale: float = spot.pot
    if spot.first_round:
        # Values this early are rough, and roughest outside Hold'em, so habit counts for more.
        scale = 2 * sqrt(spot.blind * spot.pot) * (1 + 1.5 * spot.closeness)
    temperature = temperament.temperature * scale

    # A bluff that is put off can still be made later, which the value of waiting leaves out.
    caution = temperament.caution + 0.05 * min(spot.rounds_left, 2)
    if spot.first_round:
        caution = 0.7 * temperament.caution

    def appeal(choice: _Choice) -> float:
        chips = choice.worth.chips
        if choice.kind == RAISE and not (spot.first_round and spot.short):
            rise = min(choice.total - now.price, spot.depth - spot.to_call)
            chips -= _OVERBET_CHARGE * max(0, rise - max(spot.pot + spot.to_call, spot.usual_raise))
            chips -= caution * choice.worth.folds * spot.pot
        elif choice.kind == CALL:
            chips += temperament.curiosity * spot.to_call
        return chips / temperature

    appeals = [appeal(choice) for choice in choices]
    weights = [c.habit * exp(a - max(appeals)) for c, a in zip(choices, appeals, strict=True)]
    kinds = [sum(w for c, w in zip(choices, weights, strict=True) if c.kind == k) for k in range(3)]
    weights = [
        weight * (kinds[choice.kind] >= _NEGLIGIBLE * max(kinds))
        for choice, weight in zip(choices, weights, strict=True)
    ]
    return rng.choices(choices, weights)[0]
