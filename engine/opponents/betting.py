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
from engine.opponents.characters import Temperament
from engine.opponents.decision import Decision
from engine.opponents.defence import must_defend
from engine.opponents.prospects import Prospects, prospects_for
from engine.opponents.ranges import chances, narrowed, standings
from engine.opponents.reads import Read
from engine.opponents.rounds import Turn, replay
from engine.opponents.sizes import sizes_for
from engine.opponents.spots import CALL, FOLD, RAISE, Mix, Spot, usual_mix
from engine.opponents.values import Opponent, Valuer, Worth
from engine.views import HandView

_NEGLIGIBLE = 0.12
"""A move that is this much less likely than the favourite is a mistake, not a mixture."""

# Any error in a range costs more as the pot grows, so raises must clear a margin.
_OVERBET_MARGIN = 0.07
"""Of the chips beyond the size of the pot."""
_RERAISE_MARGIN = 0.04
"""Of the pot, for each wager that has been made in this round."""


class Choice(NamedTuple):
    """One thing that the player may do."""

    move: int
    """`FOLD`, `CALL` or `RAISE`."""
    total: int
    habit: float
    """How often it would be chosen, if every choice were worth the same."""
    worth: Worth

    def action(self, options: BetOptions) -> Fold | Check | Call | RaiseTo:
        if self.move == RAISE:
            return RaiseTo(self.total)
        if self.move == FOLD:
            return Fold()
        return Call() if options.to_call else Check()


class Weighed(NamedTuple):
    """A player's choices at one turn, and what they were judged by."""

    spot: Spot
    valuer: Valuer
    choices: list[Choice]
    weights: list[float]
    """Each choice is made in proportion to its own."""


def choose_bet(
    view: HandView,
    options: BetOptions,
    viewer: int,
    temperament: Temperament,
    reads: Mapping[int, Read],
    rng: Random,
) -> Decision:
    """Choose whether to fold, check, call or raise."""
    prospects = prospects_for(view, viewer, rng.getrandbits(64))
    weighed = weigh_bets(view, options, viewer, temperament, reads, prospects)
    (choice,) = rng.choices(weighed.choices, weighed.weights)
    return Decision(choice.action(options), weighed.valuer.equity())


def weigh_bets(
    view: HandView,
    options: BetOptions,
    viewer: int,
    temperament: Temperament,
    reads: Mapping[int, Read],
    prospects: Prospects,
) -> Weighed:
    """Value each choice, and say how likely the player is to make it."""
    turns, now = replay(view)
    spot = now.spot(viewer)._replace(can_raise=not options.no_raise)
    opponents = opponents_of(prospects, turns, now.street, reads, temperament.heed)
    valuer = Valuer(now, viewer, opponents, prospects.playability)
    habit = _habit(spot, prospects.standing, temperament)

    call_to = now.bets[viewer] + options.to_call
    choices = [Choice(CALL, call_to, habit.call, valuer.worth(call_to))]
    defends = temperament.guarded and must_defend(spot, prospects.standing, turns, reads)
    if options.to_call and not options.bring_in and not defends:
        choices.append(Choice(FOLD, 0, habit.fold, Worth(0, 0)))
    for total, share in sizes_for(spot, now.price, options, temperament).items():
        choices.append(Choice(RAISE, total, habit.raise_ * share, valuer.worth(total)))
    values = [
        choice.worth.chips + leaning(choice, spot, now.price, temperament) for choice in choices
    ]
    if temperament.guarded and spot.first_round:
        values = _sizes_levelled(choices, values, options.max_to)
    weights = _weights(choices, values, _temperature(view, spot, temperament))
    return Weighed(spot, valuer, choices, weights)


def opponents_of(
    prospects: Prospects, turns: list[Turn], street: int, reads: Mapping[int, Read], heed: float
) -> dict[int, Opponent]:
    """What each opponent may hold, given how they have bet in this hand."""
    opponents = {}
    for position, (showdowns, weights, orders) in prospects.matchups.items():
        read = reads.get(position, Read())
        theirs = [turn for turn in turns if turn.position == position]
        weights = narrowed(weights, orders, theirs, read, heed)
        ranked = standings(weights, orders[street])
        opponents[position] = Opponent(read, showdowns, weights, ranked, showdowns.against(weights))
    return opponents


def _habit(spot: Spot, standing: float, temperament: Temperament) -> Mix:
    """How often the player is inclined to each move, before any is valued.

    In the first round that is what a sound player does with this hand. Later, with any hand.
    """
    usual = usual_mix(spot)
    if spot.first_round:
        within_range = np.array([min(1, standing / spot.width / temperament.looseness)])
        usual = Mix(*(float(chance[0]) for chance in chances(within_range, spot, usual)))
    return Mix(usual.fold, usual.call * temperament.calling, usual.raise_ * temperament.raising)


def leaning(choice: Choice, spot: Spot, price: int, temperament: Temperament) -> float:
    """The chips that the player adds to a choice's value, or takes from it."""
    if choice.move == FOLD:
        return 0
    if choice.move == CALL:
        return temperament.curiosity * spot.to_call
    if spot.first_round and spot.short:
        return 0
    rise = min(choice.total - price, spot.depth - spot.to_call)
    overbet = max(0, rise - max(spot.pot + spot.to_call, spot.usual_raise))
    margin = _OVERBET_MARGIN * overbet
    if spot.first_round:
        return -margin - (0.07 + temperament.caution) * choice.worth.folds * spot.pot
    caution = temperament.caution
    if spot.rounds_left:
        # A bluff that is put off can still be made later, which the value of waiting leaves out.
        caution += 0.11 + 0.02 * spot.rounds_left
    reraise = 0 if spot.fixed_limit else _RERAISE_MARGIN * spot.wagers
    return -margin - (caution * choice.worth.folds + reraise) * spot.pot


def _sizes_levelled(choices: list[Choice], values: list[float], most: int) -> list[float]:
    """Give each raise short of the `most` their average value, so that habit alone picks its size.

    Otherwise the best hands take the larger sizes, and the usual size tells that they are absent.
    """
    sizes = [n for n, choice in enumerate(choices) if choice.move == RAISE and choice.total < most]
    habit = sum(choices[n].habit for n in sizes)
    if not habit:
        return values
    average = sum(choices[n].habit * values[n] for n in sizes) / habit
    return [average if n in sizes else value for n, value in enumerate(values)]


def _temperature(view: HandView, spot: Spot, temperament: Temperament) -> float:
    """The gap in value, in chips, that makes one choice e times as likely as another."""
    if not spot.first_round:
        return temperament.temperature * spot.pot
    # Values this early are rough, and roughest outside Hold'em, so habit counts for more.
    roughness: float = 2 + 3 * spot.closeness
    if spot.opponents == 1 and not view.rules.variant.has_blinds:
        # Habit takes no account of one opponent's upcard in stud, and value does.
        roughness /= 4
    return temperament.temperature * sqrt(spot.blind * spot.pot) * roughness


def _weights(choices: list[Choice], values: list[float], temperature: float) -> list[float]:
    """How likely each choice is, leaving out any move whose choices together are negligible."""
    best = max(values)
    weighted = []
    by_move = [0.0] * len(Mix._fields)
    for choice, value in zip(choices, values, strict=True):
        weight = choice.habit * exp((value - best) / temperature)
        weighted.append((choice, weight))
        by_move[choice.move] += weight
    least = _NEGLIGIBLE * max(by_move)
    return [weight if by_move[choice.move] >= least else 0 for choice, weight in weighted]
