"""The hard player's rounds of betting between two players, from the solver.

It takes up to some tenths of a second, so it is apart from `decide` and belongs in a worker.

Both ranges come from the public betting alone, so the solution is the same whatever the player
holds. Each round hands its ranges on to the next. A read moves the opponent's range, and how often
the player bluffs, but by no more than `MOST_TIMIDITY` from sound play.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from engine.actions import BetOptions
from engine.odds.arrays import Floats
from engine.opponents.decision import Decision
from engine.opponents.reads import Read
from engine.opponents.rounds import is_plain_holdem, replay
from engine.opponents.situations import Blinds, Start, estimated_range, nearest_legal, round_of
from engine.solver.flop import solve_flop
from engine.solver.heads_up import solve_heads_up
from engine.solver.holdings import index_of
from engine.solver.play import Play
from engine.solver.situation import FLOP_CARDS, RIVER, HeadsUp, Move, Situation
from engine.solver.solution import solve
from engine.solver.tree import Node, before_the_flop, first_round
from engine.views import HandView

MOST_TIMIDITY = 0.5
_TIMIDITY_PER_OVERFOLD = 2
_TURN_ITERATIONS = 55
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
    start = round_of(view, view.street)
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


def _strays(view: HandView, options: BetOptions, viewer: int, opponent: int, read: Read) -> bool:
    """Whether the opponent is unsound in a spot that they have been in, or would be if bet into."""
    turns, now = replay(view)
    theirs = (turn.spot for turn in turns if turn.position == opponent)
    spots = [spot for spot in theirs if not (view.street and spot.first_round)]
    if not options.no_raise:
        total = now.price + round(now.spot(viewer).usual_raise)
        spots.append(now.after(viewer, total).spot(opponent))
    return any(map(read.strays, spots))


def _solved(view: HandView, start: Start | Blinds, read: Read) -> Play:
    """The play of a round. `read` is that of the viewer's opponent."""
    if isinstance(start, Blinds):
        return _solve_heads_up_once(_simplest(start.situation, before_the_flop))
    ranges = _ranges(view, start, read)
    timidity = _timidity(read, start.street)
    first, second = (0 if position == view.viewer else timidity for position in start.positions)
    situation = replace(_simplest(start.situation, first_round), timidity=(first, second))
    return _solve_once(situation, np.array(ranges).tobytes())


def _timidity(read: Read, street: int) -> float:
    """The opponent's, as `Situation` has it. Rounding ignores a mere trace of a habit."""
    timidity = round(_TIMIDITY_PER_OVERFOLD * read.overfolding(RIVER - street), 1)
    return min(max(timidity, -MOST_TIMIDITY), MOST_TIMIDITY)


def _ranges(view: HandView, start: Start, read: Read) -> list[Floats]:
    """Each player's range as a round began: partly as the last was solved, and partly estimated."""
    estimates = [
        estimated_range(view, start.street, position, Read() if position == view.viewer else read)
        for position in start.positions
    ]
    before = round_of(view, start.street - 1)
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
