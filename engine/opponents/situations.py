"""A hand of no-limit Hold'em in the solver's terms, for the hard player and for the coach.

A view gives a round's situation and each player's range, and a solved move gives a legal one.
"""

from itertools import takewhile
from operator import add
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from engine.actions import BetOptions, Call, Check, RaiseTo
from engine.events import Acted, Dealt, Posted
from engine.odds.arrays import Floats
from engine.opponents.prospects import boards, flop
from engine.opponents.ranges import narrowed
from engine.opponents.reads import Read
from engine.opponents.rounds import replay
from engine.opponents.spots import PUSH_OR_FOLD
from engine.solver.holdings import HOLDINGS
from engine.solver.situation import FLOP, THIS_ROUND, HeadsUp, Line, Menu, Move, Situation
from engine.views import HandView

_FLOP_MENU = Menu(((0.33, 0.75), (0.8,), (0.8,)))
_RIVER_TO_COME = Menu(((0.75,),))
"""One size is enough to look ahead with, since the river is solved again when it comes."""


class Start(NamedTuple):
    """A round that two players began, and how it has gone."""

    street: int
    situation: Situation
    positions: tuple[int, ...]
    """In the order that they act."""


class Blinds(NamedTuple):
    """The first round of a hand that was dealt to two players, and how it has gone."""

    situation: HeadsUp
    positions: tuple[int, ...]
    """The small blind's, then the big blind's."""


def round_of(view: HandView, street: int) -> Start | Blinds | None:
    """Any round as the solver sees it, if it is one that the solver can play."""
    return start_of(view, street) if street else _blinds_of(view)


def _blinds_of(view: HandView) -> Blinds | None:
    """The first round, if it is between two whole blinds and too deep for push-or-fold."""
    if len(view.players) != 2:
        return None
    events = [*takewhile(lambda event: not (isinstance(event, Dealt) and event.street), view.log)]
    forced = tuple(event for event in events if isinstance(event, Posted))
    _, then = replay(replace(view, log=forced, price=0))
    big, small = then.bets
    stack = min(map(add, then.stacks, then.bets))
    if not small < big == view.rules.small_bet or stack <= PUSH_OR_FOLD * big:
        return None
    line = tuple(_move(event, stack) for event in events if isinstance(event, Acted))
    return Blinds(HeadsUp(small, big, stack, then.antes, line), positions=(1, 0))


def start_of(view: HandView, street: int) -> Start | None:
    """A round as the solver sees it, unless it is the first or more than two players began it."""
    if street < FLOP:
        return None
    dealt = {event.street: n for n, event in enumerate(view.log) if isinstance(event, Dealt)}
    began = dealt[street] + 1
    ended = dealt.get(street + 1)
    _, then = replay(replace(view, log=view.log[:began], price=0))
    if len(then.live) != 2:
        return None
    stack = min(then.stacks[position] for position in then.live)
    acted = [event for event in view.log[began:ended] if isinstance(event, Acted)]
    line: Line = tuple(_move(event, stack) for event in acted)
    board_size = sum(each.board for each in view.rules.variant.streets[: street + 1])
    pot = then.antes + sum(then.paid)
    board = view.boards[0][:board_size]
    menu = _FLOP_MENU if street == FLOP else THIS_ROUND
    situation = Situation(board, pot, stack, view.rules.small_bet, line, menu, _RIVER_TO_COME)
    return Start(street, situation, then.live)


def _move(event: Acted, stack: int) -> Move:
    if event.move == "check":
        return Check()
    if event.move == "call":
        return Call()
    return RaiseTo(min(event.total, stack))


def estimated_range(view: HandView, street: int, position: int, read: Read) -> Floats:
    """A player's range as a street began, in the solver's order of holdings."""
    game = boards.Game.of(view.rules, held=2)
    turns, _ = replay(view)
    theirs = [turn for turn in turns if turn.position == position and turn.street < street]
    weights = narrowed(np.ones(len(HOLDINGS)), flop.orders(view, game), theirs, read, heed=1)
    return in_solvers_order(weights, game)


def in_solvers_order(by_holding: Floats, game: boards.Game) -> Floats:
    """Rearrange an array from the order of `boards.holdings` to that of `HOLDINGS`."""
    low, high = boards.holdings(game).T
    return by_holding[np.lexsort((high, low))]


def nearest_legal(move: Move, options: BetOptions) -> Move:
    """The move that a table would take for one of the solver's."""
    if not isinstance(move, RaiseTo):
        return move
    if options.no_raise:
        return Call()
    return RaiseTo(min(max(move.total, options.min_to), options.max_to))
