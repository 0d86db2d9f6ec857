"""How each of Hold'em's 169 kinds of starting hand fares against each other, all-in."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.cards import RANKS, SUITS, Cards
from engine.odds import grid
from engine.odds.arrays import Floats, Integers
from engine.solver.holdings import HOLDINGS, boards_won, index_of, random_boards
from engine.solver.situation import SOLVED_GAME

KINDS = len(RANKS) ** 2
_BATCHES = 50
_BOARDS = 250
"""In each batch, one holding of each kind is played on this many boards. A byte counts them."""


def _kinds(holdings: Integers) -> Integers:
    """Places in a square of ranks, with suited hands on one side of the pairs."""
    (low, high), (suit, other_suit) = np.divmod(holdings.T, len(SUITS))
    suited = suit == other_suit
    kinds: Integers = np.where(suited, low * len(RANKS) + high, high * len(RANKS) + low)
    return kinds


KIND_OF_HOLDING = _kinds(HOLDINGS)
"""For each of `HOLDINGS`, the number of its kind."""


class AllIns(NamedTuple):
    """Arrays are by kind, then by the opponent's kind."""

    dealt: Floats
    """The chance to be dealt each kind."""
    met: Floats
    """The chance that an opponent has each kind, which is exact."""
    equities: Floats
    """The share of the pot. It is sampled, from a fixed seed."""


def kind_of(cards: Cards) -> int:
    """The number of a holding's kind."""
    return int(KIND_OF_HOLDING[index_of(cards)])


@cache
def all_ins() -> AllIns:
    """Play every kind against every other, on first use."""
    counts = np.bincount(KIND_OF_HOLDING)
    firsts = counts.cumsum() - counts
    in_order = HOLDINGS[KIND_OF_HOLDING.argsort(kind="stable")]
    # Suits are alike, so any one holding of a kind meets the other kinds as often as the rest do.
    met = np.add.reduceat(grid.apart(in_order[firsts], in_order), firsts, axis=1, dtype=np.intp)

    rng = np.random.default_rng(0)
    won = np.zeros((KINDS, KINDS))
    played = np.zeros((KINDS, KINDS))
    for _ in range(_BATCHES):
        holdings = in_order[firsts + rng.integers(counts)]
        wins, games = _play(holdings, random_boards(_BOARDS, rng))
        won += wins
        played += games
    equities = 0.5 + (won - won.T) / np.maximum(2 * played, 1)
    return AllIns(counts / counts.sum(), met / met.sum(axis=1, keepdims=True), equities)


def _play(holdings: Integers, boards: Integers) -> tuple[Integers, Integers]:
    """By holding and holding: the boards on which the first wins, and those that both can play."""
    (strengths,) = grid.strengths(SOLVED_GAME, (), boards, holdings)
    possible = grid.apart(boards, holdings)
    wins = boards_won(strengths, possible)
    games = (possible[:, :, None] & possible[:, None]).sum(axis=0, dtype=np.uint8)
    apart = grid.apart(holdings, holdings)
    return wins * apart, games * apart
