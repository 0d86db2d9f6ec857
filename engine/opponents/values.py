"""What each choice is worth, in chips, against the ranges and habits of the opponents.

A choice is followed to the end of the round: each opponent folds, calls or raises. Later rounds
are not searched. They enter as a correction to the share of the pot that the hand collects.
"""

from collections.abc import Mapping
from math import prod, sqrt
from typing import NamedTuple

import numpy as np

from engine.odds.arrays import Floats
from engine.opponents.prospects import Showdowns, later_bets, pot_shares
from engine.opponents.ranges import chances
from engine.opponents.reads import Read
from engine.opponents.rounds import Round
from engine.opponents.spots import Spot


class Opponent(NamedTuple):
    """One opponent's range, as the betting so far has narrowed it, and their habits."""

    read: Read
    showdowns: Showdowns
    weights: Floats
    standings: Floats
    """By holding, the share of the range that is better."""
    beaten: Floats
    """By claim and future, the chance to beat the whole range."""


class Worth(NamedTuple):
    """What one choice is expected to bring."""

    chips: float
    """How many more than by folding."""
    folds: float
    """The chance that everyone folds."""


class _Answer(NamedTuple):
    """How an opponent meets a wager, given that they do not raise it."""

    folds: float
    beaten: Floats
    """By claim and future, the chance to beat the hands that stay."""


class _Threat(NamedTuple):
    """A raise that an opponent may make."""

    position: int
    spot: Spot
    chance: float
    by_holding: Floats
    """How likely each of their holdings is to make it."""


class Valuer(NamedTuple):
    """Puts a value on each choice of the player at `position`."""

    now: Round
    position: int
    opponents: Mapping[int, Opponent]
    playability: float

    def equity(self) -> float:
        """The hand's share of the pot at a showdown.

        That is against the opponents who have entered the pot, or one of the others if none has.
        """
        now = self.now
        opponents = self.opponents
        entered = [n for n in opponents if now.street or now.stances[n] != "fresh"]
        if not entered:
            entered = [max(opponents)]
        beaten = prod(opponents[n].beaten for n in entered)
        return float(pot_shares(np.asarray(beaten)).mean())

    def worth(self, total: int) -> Worth:
        """The value of checking, calling or raising to `total`."""
        then = self.now.after(self.position, total)
        answers = {}
        threats = []
        for position, opponent in self.opponents.items():
            if not then.must_act(position):
                answers[position] = _Answer(0, opponent.beaten)
                continue
            spot = then.spot(position)
            mix = opponent.read.mix(spot)
            _, call, raise_ = chances(opponent.standings, spot, mix)
            beaten = opponent.showdowns.against(opponent.weights * call)
            answers[position] = _Answer(mix.fold / (1 - mix.raise_), beaten)
            if mix.raise_:
                threats.append(_Threat(position, spot, mix.raise_, raise_))

        chips = self._collected(then, answers)
        unraised = prod(1 - threat.chance for threat in threats)
        if threats:
            # The likeliest raiser stands for them all.
            likeliest = max(threats, key=lambda threat: threat.chance)
            raised = self._when_raised(then, answers, likeliest)
            chips = unraised * chips + (1 - unraised) * raised
        folds = unraised * prod(answer.folds for answer in answers.values())
        cost = total - self.now.bets[self.position]
        return Worth(chips - cost, folds)

    def _when_raised(self, then: Round, answers: dict[int, _Answer], threat: _Threat) -> float:
        """The value of facing a raise, which is the better of folding and calling."""
        raiser, spot, _, by_holding = threat
        opponent = self.opponents[raiser]
        own = self.position
        if spot.fixed_limit:
            rise = then.fixed_raise
        else:
            rise = round(spot.usual_raise * np.exp(opponent.read.oversize(spot)))
        raised = then.after(raiser, min(then.price + rise, then.bets[raiser] + spot.depth))
        cost = min(raised.price - raised.bets[own], raised.stacks[own])
        beaten = opponent.showdowns.against(opponent.weights * by_holding)
        called = raised.after(own, raised.bets[own] + cost)
        collected = self._collected(called, answers | {raiser: _Answer(0, beaten)})
        return max(0, collected - cost)

    def _collected(self, then: Round, answers: Mapping[int, _Answer]) -> float:
        """The chips that come back, pot by pot, once everyone has folded or called."""
        own = then.paid[self.position]
        # How much of the player's stake each opponent can match. Each amount makes a pot.
        reaches = {n: min(own, then.paid[n] + then.stacks[n]) for n in answers}
        chips = 0.0
        below = 0
        for level in sorted({*reaches.values(), own}):
            rivals = {n: answer for n, answer in answers.items() if reaches[n] >= level}
            layer = [min(max(paid, below), level) - below for paid in then.paid]
            pot = sum(layer)
            if not below:  # The antes go in the main pot.
                pot += then.antes
            unopposed = prod(answer.folds for answer in rivals.values())
            chips += unopposed * pot
            if unopposed < 1:
                calls = sum((1 - a.folds) * (level - below - layer[n]) for n, a in rivals.items())
                contested = pot + calls / (1 - unopposed)
                # Each rival must fold or be beaten. That all of them fold is counted above.
                passed = prod(a.folds + (1 - a.folds) * a.beaten for a in rivals.values())
                shares = pot_shares(np.maximum(passed - unopposed, 0) / (1 - unopposed))
                realised = self._realised(then, rivals, shares, contested)
                chips += (1 - unopposed) * contested * realised
            below = level
        return chips

    def _realised(
        self, then: Round, rivals: Mapping[int, _Answer], shares: Floats, pot: float
    ) -> float:
        """The share of a pot that the hand collects, counting later bets won and lost."""
        equity = float(shares.mean())
        rules = then.rules
        rounds = len(rules.variant.streets) - 1 - then.street
        behind = max(then.stacks[n] - (then.price - then.bets[n]) for n in rivals)
        behind = min(behind, then.stacks[self.position])
        if rules.limit == "fixed-limit":
            behind = min(behind, rounds * rules.big_bet)
        if behind <= 0 or not rounds:
            return equity

        # The edge of position runs from -1 to 1, with the chance of acting last if anyone calls.
        later_seats_fold = prod(answer.folds for n, answer in rivals.items() if n > self.position)
        everyone_folds = prod(answer.folds for answer in rivals.values())
        last = (later_seats_fold - everyone_folds) / (1 - everyone_folds)
        edge = 2 * last - 1 if rules.variant.has_blinds else 0
        if not then.street:
            leverage = sqrt(min(1, behind / pot / 6)) * min(1, rounds / 2)
            callers = sum(1 - answer.folds for answer in rivals.values()) / (1 - everyone_folds)
            lead: float = equity ** (1 / callers**0.85) - 0.5
            return equity * (1 + leverage * (0.08 * edge + 0.7 * lead + self.playability - 0.06))
        leverage = min(1, behind / pot / 1.5) * (0.4 + 0.4 * min(rounds, 2))
        return equity + leverage * float(later_bets(shares, edge).mean())
