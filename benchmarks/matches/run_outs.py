"""How two known cards fare against every holding, over the ways that a Hold'em board may end."""

from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.odds import grid
from engine.odds.arrays import Floats
from engine.opponents.prospects.matchup import dealt
from engine.solver.holdings import HOLDINGS, index_of
from engine.solver.situation import DECK, SOLVED_GAME, WHOLE_BOARD

_SAMPLED = 300
"""With more than one card to come. Otherwise every run-out is listed."""


class RunOuts(NamedTuple):
    """Both are by run-out and holding."""

    shares: Floats
    """Of the pot, for the known cards. It is 0 where the holding is impossible."""
    possible: Floats

    @classmethod
    def of(cls, cards: Cards, board: Cards) -> "RunOuts":
        unseen = [card for card in DECK if card not in cards + board]
        to_come = WHOLE_BOARD - len(board)
        count = len(unseen) if to_come == 1 else _SAMPLED
        boards = dealt(unseen, to_come, count, np.random.default_rng([*cards, *board]), board)
        (strengths,) = grid.strengths(SOLVED_GAME, (), boards, HOLDINGS)
        possible = grid.apart(boards, HOLDINGS) & grid.apart(np.array([cards]), HOLDINGS)
        own = strengths[:, [index_of(cards)]]
        halves = np.add(own > strengths, own >= strengths, dtype=np.float32)
        return cls(halves * possible / 2, possible.astype(np.float32))
