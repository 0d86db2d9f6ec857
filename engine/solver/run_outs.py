"""The groups in which a flop's holdings go on to the turn and the river.

The turn cards of one rank make one board, except for any that makes a flush possible. A group there
is the holdings with about one equity, and with no draw, a poor one or a good one. Each board is
followed by a single river that stands for them all, on which a group is a band of strengths.

On that river each player's band is drawn by itself, as if the two had different cards. That suits
the betting, but forgets that a card which hurts one hand mostly hurts its neighbour too. A group on
the turn likewise blurs a good draw with a poor one. So each street pays the difference between its
groups' true showdown and the one that is sketched by the street after.

A holding's own cards cannot come on the board. They are not taken out of the other range.
"""

import numpy as np

from engine.cards import rank_of, suit_of
from engine.odds import grid
from engine.odds.arrays import Floats, Integers
from engine.solver.cfr import Hands
from engine.solver.groups import bands_of, halved
from engine.solver.holdings import Holdings, boards_won
from engine.solver.situation import SOLVED_GAME
from engine.solver.sketch import (
    TINY,
    as_chances,
    hands_of,
    shares_beaten,
    stronger,
    summed,
    tallied,
)

_RIVER_STEP = 3
"""A turn is followed by every third card of the deck, which brings every rank and suit evenly."""
_TURN_BANDS = 11
_TURN_GROUPS = 3 * _TURN_BANDS
_RIVER_BANDS = 10
_GRADES = 3 * _RIVER_BANDS
"""The true showdown tells this many strengths apart."""
_TOP_HEAVY = 2
"""Bands narrow toward the strongest hands by this power, as ranges have far to narrow."""


def streets(holdings: Holdings, ranges: Floats, members: Integers) -> list[Hands]:
    """The flop, the turn and the river. `members` has each holding's group on the flop."""
    weights = ranges.sum(axis=0)
    boards = _turn_boards(holdings)
    strengths, possible = _strengths(holdings)
    beaten = shares_beaten(strengths, possible * weights)
    on_turn = _turn_groups(beaten, possible, weights)
    graded = _graded(on_turn, bands_of(beaten, _GRADES, _TOP_HEAVY), possible, ranges)

    at_start = [tallied(members, each, (1, 1, members.max() + 1)) for each in ranges]
    to_turn = [_to_turn(members, on_turn, boards, each * holdings.lacks_card) for each in ranges]
    to_river = [_to_river(each, boards) for each in graded]
    # Both players' arrivals carry the chance of a board, which is to count only once.
    met = len(boards) / np.bincount(boards)[:, None, None]

    # Each street pays its own showdown, less what the next street will pay in its place.
    river_showdown = met * stronger(_RIVER_BANDS)
    turn_showdown = met * _turn_showdown(graded[0], graded[1], boards)
    turn_sketch = to_river[0] @ river_showdown @ to_river[1].mT
    by_board = to_turn[0].reshape(-1, len(met), _TURN_GROUPS).swapaxes(0, 1)
    flop_sketch = np.hstack([*by_board @ turn_showdown]) @ to_turn[1].mT
    flop_showdown = _flop_showdown(strengths, possible, members)[None]
    return [
        hands_of(np.ones(1), flop_showdown - flop_sketch, at_start),
        hands_of(met, turn_showdown - turn_sketch, to_turn),
        hands_of(met, river_showdown, to_river),
    ]


def _turn_boards(holdings: Holdings) -> Integers:
    """For each card that may come on the turn, the number of its board."""
    suits = [suit_of(card) for card in holdings.board]
    kinds = [2 * rank_of(card) + (suits.count(suit_of(card)) > 1) for card in holdings.unseen]
    _, boards = np.unique(kinds, return_inverse=True)
    return boards


def _strengths(holdings: Holdings) -> tuple[Integers, Floats]:
    """By turn, river and holding: its strength, and 1 where it is possible."""
    unseen = np.array(holdings.unseen)
    turns = np.arange(len(unseen))[:, None]
    rivers = (turns + np.arange(2, len(unseen), _RIVER_STEP)) % len(unseen)
    possible = holdings.lacks_card[turns] * holdings.lacks_card[rivers]
    cards = np.broadcast_arrays(*holdings.board, unseen[turns], unseen[rivers])
    boards = np.stack(cards, axis=-1).reshape(rivers.size, -1)
    (strengths,) = grid.strengths(SOLVED_GAME, (), boards, holdings.cards)
    return strengths.reshape(possible.shape), possible


def _turn_groups(beaten: Floats, possible: Floats, weights: Floats) -> Integers:
    """By turn and holding, its group."""
    rivers = np.maximum(possible.sum(axis=1), 1)
    counted = beaten * possible
    equity = counted.sum(axis=1) / rivers
    # A draw ends up strong far more often than a made hand of the same equity does.
    strong = np.square(np.square(counted)).sum(axis=1) / rivers - equity**4
    bands = bands_of(equity, _TURN_BANDS, _TOP_HEAVY)
    dealt = weights * possible.max(axis=1)
    return np.array([_in_thirds(*each) for each in zip(bands, strong, dealt, strict=True)])


def _in_thirds(bands: Integers, measure: Floats, weights: Floats) -> Integers:
    """Three groups for each band: those below its average, and two halves of those above."""
    halves = halved(bands, measure, weights)
    quarters = halved(halves, measure, weights)
    groups: Integers = 3 * bands + halves % 2 * (1 + quarters % 2)
    return groups


def _graded(on_turn: Integers, grades: Integers, possible: Floats, ranges: Floats) -> list[Floats]:
    """By player, turn, river, group on the turn and grade: how much of the range is there."""
    turns, rivers, _ = grades.shape
    shape = (turns, rivers, _TURN_GROUPS, _GRADES)
    run_outs = np.arange(turns * rivers).reshape(turns, rivers, 1)
    cells = grades + _GRADES * on_turn[:, None]
    cells += _GRADES * _TURN_GROUPS * run_outs
    return [tallied(cells, possible * each, shape) for each in ranges]


def _flop_showdown(strengths: Integers, possible: Floats, members: Integers) -> Floats:
    """By group and other group on the flop: the chance to win, less that to lose.

    The holdings of a group take turns to stand for it.
    """
    once = strengths.shape[1] // 2  # The later rivers give the same boards in the other order.
    strengths = strengths[:, :once].reshape(-1, len(members))
    possible = possible[:, :once].reshape(-1, len(members))
    sizes = np.bincount(members)
    run_outs = np.arange(len(strengths))[:, None]
    standing = members.argsort()[sizes.cumsum() - sizes + run_outs % sizes]
    strengths = strengths[run_outs, standing]
    possible = possible[run_outs, standing]
    wins = boards_won(strengths, possible > 0).astype(float)
    showdown: Floats = (wins - wins.T) / (possible.T @ possible)
    return showdown


def _turn_showdown(first: Floats, second: Floats, boards: Integers) -> Floats:
    """By board, group of player 0 and group of player 1: the chance to win, less that to lose."""
    won = (first @ stronger(_GRADES) @ second.mT).sum(axis=1)
    met = first.sum(axis=3).mT @ second.sum(axis=3)
    showdown: Floats = summed(won, boards) / (summed(met, boards) + TINY)
    return showdown


def _to_river(graded: Floats, boards: Integers) -> Floats:
    """By board, group on the turn and band on the river, the chance that one becomes the other."""
    by_band = graded.sum(axis=1).reshape(len(graded), _TURN_GROUPS, _RIVER_BANDS, -1).sum(axis=3)
    return as_chances(summed(by_band, boards))


def _to_turn(members: Integers, on_turn: Integers, boards: Integers, weights: Floats) -> Floats:
    """The same from the flop's groups to every board's. `weights` are by turn and holding."""
    columns = _TURN_GROUPS * (boards.max() + 1)
    cells = members * columns + on_turn + _TURN_GROUPS * boards[:, None]
    return as_chances(tallied(cells, weights, (1, members.max() + 1, columns)))
