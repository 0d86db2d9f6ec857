"""Solving a flop, with a sketch of the turn and the river to look ahead through.

There are 2,352 ways for the cards to come, so later streets cannot be played out as they are for a
turn. Every turn card is dealt, and `run_outs` sums up the rivers that follow it. The sketch is only
there to value the flop's moves, as the turn is solved afresh when it comes. It has no exact best
response, and so no margin.
"""

from collections.abc import Sequence

from engine.odds.arrays import Floats
from engine.solver import groups, run_outs, tree
from engine.solver.cfr import Trainer
from engine.solver.holdings import Holdings
from engine.solver.play import Play
from engine.solver.sequences import lay_out
from engine.solver.situation import FLOP_CARDS, Menu, Situation

FLOP_ITERATIONS = 70
_TURN_TO_COME = Menu(((0.75,), (0.8,)))


def solve_flop(
    situation: Situation, ranges: Sequence[Floats], iterations: int = FLOP_ITERATIONS
) -> Play:
    """Approach an equilibrium between two ranges, which are given as they are to `solve`."""
    if len(situation.board) != FLOP_CARDS:
        raise ValueError("A flop is three cards.")
    situation.check()
    holdings = Holdings(situation.board)
    shares = holdings.shares(ranges)
    members = groups.members_on_the_board(holdings, shares)

    flop = tree.first_round(situation)
    turns = tree.rounds_after(situation, [flop], _TURN_TO_COME)
    rivers = tree.rounds_after(situation, turns, situation.river_menu)
    layouts = [lay_out(trees) for trees in ([flop], turns, rivers)]
    hands = run_outs.streets(holdings, shares, members)
    trainer = Trainer(layouts, hands, situation.timidity)
    trainer.run(iterations)
    strategies = [trainer.strategies(player)[0] for player in (0, 1)]
    return Play(flop, layouts[0], strategies, holdings.indexes, members, shares)
