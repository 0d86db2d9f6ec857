"""A sketch of every flop, turn and river, in which to see what starting hands go on to win.

Every holding is followed through a sample of boards. On each street its group is the share of
holdings that it beats so far, and whether it has no draw, a poor one or a good one. Counting gives
the chance that a kind of starting hand flops into each group, and that a group becomes another.

The boards are told apart only by how high the flop is. On one of those, each player's group is
drawn by itself. So, as in `run_outs`, each street pays the difference between its groups' true
showdown and the one that is sketched by the street after.
"""

from functools import cache
from itertools import pairwise

import numpy as np

from engine.cards import RANKS, SUITS
from engine.odds import grid
from engine.odds.arrays import Floats, Integers
from engine.solver.all_ins import KIND_OF_HOLDING, KINDS, all_ins
from engine.solver.cfr import Hands
from engine.solver.groups import bands_of
from engine.solver.holdings import HOLDINGS, random_boards
from engine.solver.situation import FLOP_CARDS, SOLVED_GAME, WHOLE_BOARD
from engine.solver.sketch import (
    TINY,
    as_chances,
    hands_of,
    shares_beaten,
    stronger,
    summed,
    tallied,
)

_SAMPLED = 1_600
_BATCH = 200
"""Boards are taken this many at a time, to keep the arrays small."""
_HEIGHTS = 4
"""The flops are divided into this many equal parts, by their highest card."""
_BANDS = 12
_DRAWS = 3
_GROUPS = _DRAWS * _BANDS
_TOP_HEAVY = 2
"""Bands narrow toward the strongest hands by this power, as ranges have far to narrow."""
_STRAIGHT = 5
_FLUSH_DRAW = 4


@cache
def streets() -> list[Hands]:
    """The four streets, with every starting hand in both ranges."""
    boards = _sampled_boards()
    batches = [_counts(batch) for batch in np.split(boards, _SAMPLED // _BATCH)]
    heights = np.arange(len(batches)) * _HEIGHTS // len(batches)
    *moves, won, met = (summed(np.array(each), heights) for each in zip(*batches, strict=True))
    to_flop = as_chances(np.hstack([*moves[0]]))[None]
    arrivals = [to_flop, *map(as_chances, moves[1:])]
    # Both players' arrivals carry the chance of a board, which is to count only once.
    flop, turn, river = (_HEIGHTS * won / (met + TINY)).swapaxes(0, 1)

    dealt, kinds_met, equities = all_ins()
    apart = kinds_met / dealt
    by_height = to_flop.reshape(KINDS, _HEIGHTS, _GROUPS).swapaxes(0, 1)
    start_sketch = (by_height @ flop @ by_height.mT).sum(axis=0)
    start_won = apart * (2 * equities - 1) - start_sketch
    unsketched = [
        flop - arrivals[1] @ turn @ arrivals[1].mT,
        turn - arrivals[2] @ river @ arrivals[2].mT,
        river,
    ]
    return [
        hands_of(apart[None], start_won[None], [dealt[None, None]] * 2),
        *(
            hands_of(np.array(_HEIGHTS), won, [arriving] * 2)
            for won, arriving in zip(unsketched, arrivals, strict=True)
        ),
    ]


def _sampled_boards() -> Integers:
    """Whole boards, from the lowest flop to the highest."""
    boards = random_boards(_SAMPLED, np.random.default_rng(0))
    highest = boards[:, :FLOP_CARDS].max(axis=1)
    in_order: Integers = boards[highest.argsort(kind="stable")]
    return in_order


def _counts(boards: Integers) -> list[Floats]:
    """What some boards add to the counts.

    First, for each street after the first, how often each group before it becomes each of its own.
    Then, by street, group and other group: the showdowns won less those lost, and all of them.
    """
    possible = grid.apart(boards, HOLDINGS).astype(np.float32)
    groups = [_groups(boards[:, :size], possible) for size in range(FLOP_CARDS, WHOLE_BOARD + 1)]
    moves = [tallied(KIND_OF_HOLDING * _GROUPS + groups[0], possible, (KINDS, _GROUPS))]
    for before, after in pairwise(groups):
        moves.append(tallied(before * _GROUPS + after, possible, (_GROUPS, _GROUPS)))

    shape = (len(boards), _GROUPS, _GROUPS)
    cells = np.arange(len(boards))[:, None] * _GROUPS**2 + groups[-1]
    endings = np.array([tallied(cells + each * _GROUPS, possible, shape) for each in groups])
    won = (endings @ stronger(_GROUPS) @ endings.mT).sum(axis=1)
    sizes = endings.sum(axis=3)
    return [*moves, won, sizes.mT @ sizes]


def _groups(boards: Integers, possible: Floats) -> Integers:
    """By board and holding, its group. On a whole board the groups run from the strongest."""
    (strengths,) = grid.strengths(SOLVED_GAME, (), boards, HOLDINGS)
    beaten = shares_beaten(strengths, possible)
    if boards.shape[1] == WHOLE_BOARD:
        return bands_of(beaten, _GROUPS, _TOP_HEAVY)
    return _DRAWS * bands_of(beaten, _BANDS, _TOP_HEAVY) + _draws(boards)


def _draws(boards: Integers) -> Integers:
    """By board and holding: 2 for a draw to a flush or to two straights, 1 to one, and else 0."""
    board_ranks, board_suits = np.divmod(boards, len(SUITS))
    held_ranks, held_suits = np.divmod(HOLDINGS, len(SUITS))
    showing = np.bitwise_or.reduce(1 << board_ranks, axis=1)
    held = np.bitwise_or.reduce(1 << held_ranks, axis=1)
    straights = _straight_draws()[showing[:, None] | held] - _straight_draws()[showing, None]
    flush = np.zeros(straights.shape, bool)
    for suit in SUITS:
        shared = (board_suits == suit).sum(axis=1)
        own = (held_suits == suit).sum(axis=1)
        flush |= (shared[:, None] + own == _FLUSH_DRAW) & (own > 0)
    return np.where(flush, _DRAWS - 1, straights.clip(max=_DRAWS - 1))


@cache
def _straight_draws() -> Integers:
    """For each set of ranks, as bits, how many ranks would make a straight with it."""
    count = len(RANKS)
    with_one_more = np.arange(1 << count)[:, None] | 1 << np.arange(count)
    with_low_ace = with_one_more << 1 | with_one_more >> count - 1
    in_a_row = np.bitwise_and.reduce([with_low_ace >> step for step in range(_STRAIGHT)])
    draws: Integers = np.count_nonzero(in_a_row, axis=1)
    return draws
