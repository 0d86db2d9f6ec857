"""What each choice is worth, in chips, against the ranges and habits of the opponents.

A choice is followed to the end of the round: each opponent folds, calls or raises. Later rounds
are not searched. They enter as a correction to the share of the pot that the hand collects.
"""

from collections.abc import Mapping
from math import prod, sqrt
from typing import NamedTuple

import numpy as np

from engine.opponents.prospects import Floats, Showdowns, pot_shares
from engine.opponents.ranges import chances
from engine.opponents.reads import Read
from engine.opponents.rounds import Round
from engine.opponents.spots import Spot


class Opponent(NamedTuple):
    read: Read
    showdowns: Showdowns
    weights: Floats
    standings: Floats
    beaten: Floats
    """By claim and future, the chance to beat the whole range."""


class Worth(NamedTuple):
    chips: float
    """Beside folding."""
    folds: float
    """The chance that everyone folds."""


class _Answer(NamedTuple):
    """How an opponent meets a wager, given that they do not raise it."""

    folds: float
    beaten: Floats
    """By claim and future, the chance to beat the hands that stay."""


class Appraiser(NamedTuple):
    now: Round
    position: int
    opponents: Mapping[int, Opponent]
    playability: float

    def equity(self) -> float:
        """Against the opponents who have entered the pot, or one of the others if none has."""
        now, opponents = self.now, self.opponents
        entered = [n for n in opponents if now.street or now.stances[n] != "fresh"]
        beaten = prod(opponents[n].beaten for n in entered or [max(opponents)])
        return float(pot_shares(np.asarray(beaten)).mean())

    def worth(self, total: int) -> Worth:
        """Of checking, calling or raising to `total`."""
        then = self.now.after(self.position, total)
        answers, raises = {}, {}
        for position, opponent in self.opponents.items():
            answers[position] = _Answer(0, opponent.beaten)
            if then.must_act(position):
                spot = then.spot(position)
                mix = opponent.read.mix(spot)
                _, call, raise_ = chances(opponent.standings, spot, mix)
                beaten = opponent.showdowns.against(opponent.weights * call)
                answers[position] = _Answer(mix.fold / (1 - mix.raise_), beaten)
                if mix.raise_:
                    raises[position] = (mix.raise_, spot, raise_)

        chips = self._collected(then, answers)
        unraised = prod(1 - chance for chance, _, _ in raises.values())
        if raises:
            raiser = max(raises, key=lambda position: raises[position][0])
            raised = self._when_raised(then, answers, raiser, *raises[raiser][1:])
            chips = unraised * chips + (1 - unraised) * raised
        folds = unraised * prod(answer.folds for answer in answers.values())
        return Worth(chips - (total - self.now.bets[self.position]), folds)

    def _when_raised(
        self, then: Round, answers: dict[int, _Answer], raiser: int, spot: Spot, raising: Floats
    ) -> float:
        """The better of folding and calling."""
        opponent, own = self.opponents[raiser], self.position
        rise = spot.usual_raise * np.exp(opponent.read.oversize(spot))
        rise = then.fixed_raise if spot.fixed_limit else round(rise)
        raised = then.after(raiser, min(then.price + rise, then.bets[raiser] + spot.depth))
        cost = min(raised.price - raised.bets[own], raised.stacks[own])
        beaten = opponent.showdowns.against(opponent.weights * raising)
        called = raised.after(own, raised.bets[own] + cost)
        return max(0, self._collected(called, answers | {raiser: _Answer(0, beaten)}) - cost)

    def _collected(self, then: Round, answers: Mapping[int, _Answer]) -> float:
        """The chips that come back, pot by pot, once everyone has folded or called."""
        own = then.paid[self.position]
        reaches = {n: min(own, then.paid[n] + then.stacks[n]) for n in answers}
        chips, below = 0.0, 0
        for level in sorted({*reaches.values(), own}):
            rivals = {n: answer for n, answer in answers.items() if reaches[n] >= level}
            layer = [min(max(paid, below), level) - below for paid in then.paid]
            pot = sum(layer) + (0 if below else then.antes)
            unopposed = prod(answer.folds for answer in rivals.values())
            chips += unopposed * pot
            if unopposed < 1:
                calls = sum((1 - a.folds) * (level - below - layer[n]) for n, a in rivals.items())
                contested = pot + calls / (1 - unopposed)
                passed = prod(a.folds + (1 - a.folds) * a.beaten for a in rivals.values())
                shares = pot_shares(np.maximum(passed - unopposed, 0) / (1 - unopposed))
                chips += (
                    (1 - unopposed) * contested * self._realised(then, rivals, shares, contested)
                )
            below = level
        return chips

    def _realised(
        self, then: Round, rivals: Mapping[int, _Answer], shares: Floats, pot: float
    ) -> float:
        """The share of a pot that the hand collects, counting later bets won and lost."""
        equity, rules = float(shares.mean()), then.rules
        rounds = len(rules.variant.streets) - 1 - then.street
        behind = max(then.stacks[n] - (then.price - then.bets[n]) for n in rivals)
        behind = min(behind, then.stacks[self.position])
        if rules.limit == "fixed-limit":
            behind = min(behind, rounds * rules.big_bet)
        if behind <= 0 or not rounds:
            return equity
        last = prod(answer.folds for n, answer in rivals.items() if n > self.position)
        everyone_folds = prod(answer.folds for answer in rivals.values())
        last = (last - everyone_folds) / (1 - everyone_folds)
        edge = 2 * last - 1 if rules.variant.has_blinds else 0
        if not then.street:
            leverage = sqrt(min(1, behind / pot / 6)) * min(1, rounds / 2)
            callers = sum(1 - answer.folds for answer in rivals.values()) / (1 - everyone_folds)
            lead: float = equity ** (1 / callers**0.85) - 0.5
            return equity * (1 + leverage * (0.08 * edge + 0.7 * lead + self.playability - 0.06))
        # The best hands win further bets, and middling ones pay them off or are bluffed out.
        leverage = min(1, behind / pot / 1.5) * (0.4 + 0.4 * min(rounds, 2))
        later = 0.6 * shares**6 - (0.5 - 0.15 * edge) * shares * (1 - shares)
        return equity + leverage * float(later.mean())
