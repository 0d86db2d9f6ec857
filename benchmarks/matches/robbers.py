"""Opponents who show a habit until it is believed, and then play against whoever believes it."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from benchmarks.matches import rivals
from benchmarks.matches.rivals import (
    ALL_IN_POTS,
    Player,
    by_rule,
    equity_against_one,
    give_up,
    share_beaten,
    wager,
)
from engine.actions import Action, BetOptions, Call
from engine.opponents import Profile, Read
from engine.solver.situation import WHOLE_BOARD
from engine.views import HandView


class Robber(NamedTuple):
    """Two ways to play, which take turns."""

    training: Player
    robbing: Player
    deals: int = 300
    """More where the result is near zero. Each number makes whole cycles."""

    def in_cycles(self, training_hands: int, robbing_hands: int) -> Player:
        """The player who trains for so many hands, robs for so many, and starts again."""

        def play(view: HandView, reads: Mapping[int, Read], rng: Random) -> Action:
            into_cycle = reads[view.viewer].hands % (training_hands + robbing_hands)
            player = self.training if into_cycle < training_hands else self.robbing
            return player(view, reads, rng)

        return play


@by_rule
def _folding(view: HandView, options: BetOptions, rng: Random) -> Action:
    return give_up(options)


@by_rule
def _folding_after_the_flop(view: HandView, options: BetOptions, rng: Random) -> Action:
    """Sees a flop for a small raise, and gives up there without a very good hand."""
    if not view.street:
        return Call() if options.to_call <= 2 * view.rules.small_bet else give_up(options)
    return Call() if share_beaten(view, rng, to_come=0) > 0.85 else give_up(options)


@by_rule
def _stealing(view: HandView, options: BetOptions, rng: Random) -> Action:
    """Opens the first two rounds with any cards, and otherwise plays its hand for what it is."""
    unopened = view.price <= view.rules.small_bet if not view.street else not view.price
    if unopened and view.street <= 1:
        return wager(view, options, 0.6)
    return _by_value(view, options, rng)


@by_rule
def _trapping(view: HandView, options: BetOptions, rng: Random) -> Action:
    """Lets the other player do the betting, and raises only at the end."""
    equity = equity_against_one(view, rng)
    if len(view.boards[0]) == WHOLE_BOARD and equity > 0.9:
        return wager(view, options, 1)
    return Call() if equity > 0.5 else give_up(options)


@by_rule
def _calling_with_the_best(view: HandView, options: BetOptions, rng: Random) -> Action:
    """Still calls what is cheap, but needs a better hand the larger the bet is."""
    odds = options.to_call / (view.pot + options.to_call)
    needed = 2 * odds if view.street else 1.3 * odds
    return Call() if equity_against_one(view, rng) > needed else give_up(options)


@by_rule
def _all_in_with_the_best(view: HandView, options: BetOptions, rng: Random) -> Action:
    return (
        wager(view, options, ALL_IN_POTS)
        if equity_against_one(view, rng) > 0.62
        else give_up(options)
    )


def _by_value(view: HandView, options: BetOptions, rng: Random) -> Action:
    equity = equity_against_one(view, rng)
    if equity > (0.9 if options.to_call else 0.75):
        return wager(view, options, 0.75)
    return Call() if equity > 0.5 else give_up(options)


_countering = rivals.computer(Profile("hard"))
"""Its own read has seen how its target answers the habit."""

ROBBERS = {
    "folds, then steals": Robber(_folding, _stealing),
    "folds, then traps": Robber(_folding, _trapping, deals=600),
    "folds, then counters": Robber(_folding, _countering, deals=1_800),
    "folds flops, then steals": Robber(_folding_after_the_flop, _stealing, deals=600),
    "folds flops, then traps": Robber(_folding_after_the_flop, _trapping, deals=600),
    "folds flops, then counters": Robber(_folding_after_the_flop, _countering, deals=1_800),
    "calls, then steals": Robber(rivals.always_call, _stealing),
    "calls, then has it": Robber(rivals.always_call, _calling_with_the_best),
    "all-in, then has it": Robber(rivals.always_all_in, _all_in_with_the_best),
}
