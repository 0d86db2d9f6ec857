"""The hard player's rounds of betting between two players, from the solver.

It takes up to some tenths of a second, so it is apart from `decide` and belongs in a worker.

Both ranges come from the public betting alone, so the solution is the same whatever the player
holds. Each round hands its ranges on to the next. A read moves the opponent's range, and how often
the player bluffs, but by no more than `MOST_TIMIDITY` from sound play.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import takewhile
from operator import add
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
from msgspec.structs import replace

from engine.actions import BetOptions, Call, Check, RaiseTo
from engine.events import Acted, Dealt, Posted
from engine.odds.arrays import Floats
from engine.opponents.decision import Decision
from engine.opponents.prospects import boards, flop
from engine.opponents.ranges import narrowed
from engine.opponents.reads import Read
from engine.opponents.rounds import is_plain_holdem, replay
from engine.opponents.spots import PUSH_OR_FOLD
from engine.solver.flop import solve_flop
from engine.solver.heads_up import solve_heads_up
from engine.solver.holdings import HOLDINGS, index_of
from engine.solver.play import Play
from engine.solver.situation import FLOP_CARDS, THIS_ROUND, HeadsUp, Line, Menu, Move, Situation
from engine.solver.solution import solve
from engine.solver.tree import Node, before_the_flop, first_round
from engine.views import HandView

MOST_TIMIDITY = 0.5
_TIMIDITY_PER_OVERFOLD = 2
_FLOP = 1
_RIVER = 3
_TURN_ITERATIONS = 55
_FLOP_MENU = Menu(((0.33, 0.75), (0.8,), (0.8,)))
_RIVER_TO_COME = Menu(((0.75,),))
"""One size is enough to look ahead with, since the river is solved again when it comes."""
_OWN_DOUBT = 0.1
"""The share of the player's own range that is estimated, in case the last round was not solved."""
_OPPONENT_DOUBT = 0.5
"""The same of the opponent's range, as nobody plays quite as the solver does."""
_RARE_LINE = 0.05
"""Where less of a range than this plays a line, the solver has little idea of who does."""
_NEGLIGIBLE = 0.03
"""A move that is rarer than this is left over from the first iterations."""
_PLAYS_KEPT = 128
_Asked = TypeVar("_Asked", Situation, HeadsUp)


class Start(NamedTuple):
    """A round that two players began, and how it has gone."""

    street: int
    situation: Situation
    positions: tuple[int, ...]


class _Blinds(NamedTuple):
    """The first round of a hand that was dealt to two players, and how it has gone."""

    situation: HeadsUp
    positions: tuple[int, ...]
    """The small blind's, then the big blind's."""


def decide_by_solving(view: HandView, reads: Mapping[int, Read], rng: Random) -> Decision | None:
    """The solver's move for the player to act, whose view this is. The arguments are `decide`'s.

    None where `decide` should be asked instead: in any other spot than a round of plain no-limit
    Hold'em that two players began, in push-or-fold, and against someone far from sound.
    """
    strategy = solved_strategy(view, reads)
    if strategy is None:
        return None
    held = index_of(view.cards)
    chances = {move: float(by_holding[held]) for move, by_holding in strategy.items()}
    (move,) = rng.choices([*chances], [*chances.values()])
    return Decision(move)


def solved_strategy(view: HandView, reads: Mapping[int, Read]) -> dict[Move, Floats] | None:
    """How often `decide_by_solving` would make each move, with each of `HOLDINGS`."""
    viewer = view.viewer
    if viewer is None or viewer != view.actor:
        raise ValueError("A computer player needs the view of the player whose turn it is.")
    options = view.options
    if not is_plain_holdem(view.rules) or not isinstance(options, BetOptions):
        return None
    start = _round_of(view, view.street)
    if start is None:
        return None
    (opponent,) = set(start.positions) - {viewer}
    read = reads.get(opponent, Read())
    if _strays(view, options, viewer, opponent, read):
        return None

    strategy: dict[Move, Floats] = {}
    for move, chances in _solved(view, start, read).strategy(start.situation.line).items():
        legal = nearest_legal(move, options)
        strategy[legal] = strategy.get(legal, 0) + chances * (chances >= _NEGLIGIBLE)
    totals = np.maximum(sum(strategy.values()), _NEGLIGIBLE)
    return {move: chances / totals for move, chances in strategy.items()}


def nearest_legal(move: Move, options: BetOptions) -> Move:
    """The move that a table would take for one of the solver's."""
    if not isinstance(move, RaiseTo):
        return move
    if options.no_raise:
        return Call()
    return RaiseTo(min(max(move.total, options.min_to), options.max_to))


def _strays(view: HandView, options: BetOptions, viewer: int, opponent: int, read: Read) -> bool:
    """Whether the opponent is unsound in a spot that they have been in, or would be if bet into."""
    turns, now = replay(view)
    theirs = (turn.spot for turn in turns if turn.position == opponent)
    spots = [spot for spot in theirs if not (view.street and spot.first_round)]
    if not options.no_raise:
        total = now.price + round(now.spot(viewer).usual_raise)
        spots.append(now.after(viewer, total).spot(opponent))
    return any(map(read.strays, spots))


def _solved(view: HandView, start: Start | _Blinds, read: Read) -> Play:
    """The play of a round. `read` is that of the viewer's opponent."""
    if isinstance(start, _Blinds):
        return _solve_heads_up_once(_simplest(start.situation, before_the_flop))
    ranges = _ranges(view, start, read)
    timidity = _timidity(read, start.street)
    first, second = (0 if position == view.viewer else timidity for position in start.positions)
    situation = replace(_simplest(start.situation, first_round), timidity=(first, second))
    return _solve_once(situation, np.array(ranges).tobytes())


def _timidity(read: Read, street: int) -> float:
    """The opponent's, as `Situation` has it. Rounding ignores a mere trace of a habit."""
    timidity = round(_TIMIDITY_PER_OVERFOLD * read.overfolding(_RIVER - street), 1)
    return min(max(timidity, -MOST_TIMIDITY), MOST_TIMIDITY)


def _ranges(view: HandView, start: Start, read: Read) -> list[Floats]:
    """Each player's range as a round began: partly as the last was solved, and partly estimated."""
    estimates = [
        estimated_range(view, start.street, position, Read() if position == view.viewer else read)
        for position in start.positions
    ]
    before = _round_of(view, start.street - 1)
    if before is None:
        return estimates
    play = _solved(view, before, read)
    ranges = []
    for position, estimate in zip(start.positions, estimates, strict=True):
        played = play.range_after(before.positions.index(position), before.situation.line)
        doubt = _OWN_DOUBT if position == view.viewer else _OPPONENT_DOUBT
        ranges.append(doubt * estimate + (1 - doubt) * played / max(played.sum(), _RARE_LINE))
    return ranges


@lru_cache(maxsize=_PLAYS_KEPT)
def _solve_once(situation: Situation, ranges: bytes) -> Play:
    """A round's later turns, and the rounds after it, mostly ask what was asked before."""
    both = [*np.frombuffer(ranges).reshape(2, -1)]
    if len(situation.board) == FLOP_CARDS:
        return solve_flop(situation, both)
    return solve(situation, both, _TURN_ITERATIONS if situation.is_turn else None).play


_solve_heads_up_once = lru_cache(maxsize=_PLAYS_KEPT)(solve_heads_up)


def _simplest(situation: _Asked, tree_of: Callable[[_Asked], Node]) -> _Asked:
    """The situation with as little of its line as gives the same tree."""
    tree = tree_of(situation)
    line = situation.line
    shorter = (replace(situation, line=line[:length]) for length in range(len(line) + 1))
    return next(each for each in shorter if tree_of(each) == tree)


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


def _round_of(view: HandView, street: int) -> Start | _Blinds | None:
    return start_of(view, street) if street else _blinds_of(view)


def _blinds_of(view: HandView) -> _Blinds | None:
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
    return _Blinds(HeadsUp(small, big, stack, then.antes, line), positions=(1, 0))


def start_of(view: HandView, street: int) -> Start | None:
    """A round as the solver sees it, unless it is the first or more than two players began it."""
    if street < _FLOP:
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
    menu = _FLOP_MENU if street == _FLOP else THIS_ROUND
    situation = Situation(board, pot, stack, view.rules.small_bet, line, menu, _RIVER_TO_COME)
    return Start(street, situation, then.live)


def _move(event: Acted, stack: int) -> Move:
    if event.move == "check":
        return Check()
    if event.move == "call":
        return Call()
    return RaiseTo(min(event.total, stack))
