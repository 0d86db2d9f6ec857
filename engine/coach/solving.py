"""Pricing a bet after the flop by the solver, where two play no-limit Hold'em.

Each turn is solved by itself, with the player's own move added to the tree, and never a later one.
The ranges are those that the earlier rounds' betting suggests.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from engine.actions import BetOptions, Discard, Fold, RaiseTo
from engine.coach.appraisal import Appraisal, chips_in_doubt, common_plays, shortfall
from engine.coach.estimates import Estimate
from engine.coach.judgements import Play
from engine.odds.arrays import Floats
from engine.opponents.prospects import boards, prospects_for
from engine.opponents.reads import Read
from engine.opponents.rounds import is_plain_holdem
from engine.opponents.situations import estimated_range, in_solvers_order, nearest_legal, start_of
from engine.solver.flop import solve_flop
from engine.solver.situation import FLOP_CARDS, WHOLE_BOARD, Line, Move, Situation
from engine.solver.solution import solve
from engine.views import HandView

_ITERATIONS = {FLOP_CARDS: 40, WHOLE_BOARD - 1: 55, WHOLE_BOARD: 100}
"""By the size of the board."""
_DEEP = 200
"""In big blinds. A deeper stack makes a larger tree, and so gets a third fewer iterations."""
_LONGEST_LINE = 3
"""A player's first two turns in a round are solved, which bounds the work for any hand."""
_RARE_LINE = 0.005
"""Where less of the opponent's range than this plays a line, the solver cannot say who does."""
_DOUBT = 0.07
"""How far out the ranges may put a cost, as a share of the chips in doubt."""


class Question(NamedTuple):
    """One turn, as the solver is asked about it."""

    view: HandView
    options: BetOptions
    made: Play
    positions: tuple[int, ...]
    situation: Situation
    """Its line ends with the player's move."""
    line: Line
    """The moves before the player's."""

    @property
    def is_slow(self) -> bool:
        """Whether it takes tenths of a second. A river takes hundredths."""
        return len(self.situation.board) < WHOLE_BOARD

    def play_of(self, move: Move) -> Play:
        """One of the solver's moves, as the player would make it at the table."""
        if (*self.line, move) == self.situation.line:
            return self.made
        return nearest_legal(move, self.options)


def question_of(view: HandView, made: Play) -> Question | None:
    """What to ask the solver about a turn, if it is one that the solver can answer."""
    options = view.options
    if not is_plain_holdem(view.rules) or not isinstance(options, BetOptions):
        return None
    start = start_of(view, view.street)
    if start is None or len(start.situation.line) > _LONGEST_LINE:
        return None
    line = start.situation.line
    assert not isinstance(made, Discard)
    own: Line = (made,)
    if isinstance(made, RaiseTo):
        own = (RaiseTo(min(made.total, start.situation.stack)),)
    elif isinstance(made, Fold):  # The tree has no fold where a check is free.
        own = ()
    situation = replace(start.situation, line=line + own)
    return Question(view, options, made, start.positions, situation, line)


def solve_bet(question: Question, viewer: int) -> Appraisal | None:
    """Set a move beside the equilibrium's. None if the opponent has strayed too far from that."""
    view, options, made, positions, situation, line = question
    ranges = [estimated_range(view, view.street, position, Read()) for position in positions]
    iterations = _iterations(situation)
    opponent = 1 - positions.index(viewer)
    if len(situation.board) == FLOP_CARDS:
        play = solve_flop(situation, ranges, iterations)
        if play.range_after(opponent, line).sum() < _RARE_LINE:
            return None
        # A flop's solution has no values, so its moves are priced by estimate.
        frequencies = _frequencies(question, play.frequencies(view.cards, line))
        return Estimate(view, viewer, options).appraise(made, frequencies)

    solution = solve(situation, ranges, iterations)
    advice = solution.advice(view.cards, line)
    if advice.reached < _RARE_LINE:
        return None
    values = {Fold(): 0.0} | {question.play_of(each.move): each.value for each in advice.options}
    frequencies = _frequencies(question, solution.frequencies(view.cards, line))
    strong = common_plays(frequencies, made)
    pots = {play: _pot_after(question, play) for play in values}
    equity = _equity(view, viewer, solution.range_after(opponent, line))
    margin = advice.margin + _DOUBT * chips_in_doubt(strong, pots, made, equity)
    return Appraisal(strong, shortfall(strong, values, made), margin, "solved", equity)


def _iterations(situation: Situation) -> int:
    usual = _ITERATIONS[len(situation.board)]
    return 2 * usual // 3 if situation.stack > _DEEP * situation.big_blind else usual


def _frequencies(question: Question, by_move: Mapping[Move, float]) -> dict[Play, float]:
    frequencies: dict[Play, float] = {}
    for move, frequency in by_move.items():
        play = question.play_of(move)
        frequencies[play] = frequencies.get(play, 0) + frequency
    return frequencies


def _pot_after(question: Question, play: Play) -> float:
    """The pot once the player has called, and a raise has been called half of the time."""
    situation = question.situation
    price = min(question.view.price, situation.stack)
    total = min(play.total, situation.stack) if isinstance(play, RaiseTo) else price
    return situation.pot + price + total


def _equity(view: HandView, viewer: int, opposing: Floats) -> float:
    """The hand's share of the pot against a range, which is in the solver's order of holdings."""
    (matchup,) = prospects_for(view, viewer, seed=0).matchups.values()
    places = in_solvers_order(np.arange(len(opposing), dtype=float), boards.Game.of(view.rules, 2))
    weights = opposing[places.argsort()] * matchup.weights
    return float(matchup.showdowns.against(weights).mean())
