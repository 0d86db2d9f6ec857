"""Solving the first round between two players, with a sketch of the rest of the hand.

What a starting hand makes of its equity is not assumed: the flop, the turn and the river of
`any_board` are solved along with it. Like a flop, it has no exact best response, and so no margin.
"""

import numpy as np

from engine.solver import any_board, tree
from engine.solver.all_ins import KIND_OF_HOLDING
from engine.solver.cfr import Trainer
from engine.solver.holdings import HOLDINGS
from engine.solver.play import Play
from engine.solver.sequences import lay_out
from engine.solver.situation import HeadsUp, Menu

ITERATIONS = 100
_MENUS_TO_COME = (Menu(((0.5,), (0.8,))), Menu(((0.75,),)), Menu(((0.75,),)))


def solve_heads_up(start: HeadsUp, iterations: int = ITERATIONS) -> Play:
    """Approach an equilibrium between two players who may each hold anything."""
    if not 0 <= start.small_blind < start.big_blind < start.stack or start.pot < 0:
        raise ValueError("The big blind must be more than the small, and less than the stack.")
    first = tree.before_the_flop(start)
    trees = [first]
    layouts = [lay_out(trees)]
    for menu in _MENUS_TO_COME:
        trees = tree.rounds_after(start, trees, menu)
        big_blinds, small_blinds = lay_out(trees)  # From the flop on, the big blind is first.
        layouts.append((small_blinds, big_blinds))

    trainer = Trainer(layouts, any_board.streets())
    trainer.run(iterations)
    strategies = [trainer.strategies(player)[0] for player in (0, 1)]
    ranges = np.full((2, len(HOLDINGS)), 1 / len(HOLDINGS))
    return Play(first, layouts[0], strategies, np.arange(len(HOLDINGS)), KIND_OF_HOLDING, ranges)
