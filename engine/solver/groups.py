"""Holdings that play alike, taken together, so that training has far fewer hands to go through.

On the board that is showing, a group is the holdings that differ only in suits that cannot make a
flush. On a river still to come, it is those of about one strength that block about as many strong
hands. How two groups fare is summed exactly from their holdings, with card removal. What the
grouping loses shows in the exploitability, which is measured without it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.cards import SUITS, suit_of
from engine.odds.arrays import Floats, Integers
from engine.solver.cfr import Hands
from engine.solver.holdings import Holdings, Showdown
from engine.solver.situation import WHOLE_BOARD

_ALONE = 0.01
"""A holding with more than this share of a range blocks too much to be grouped."""
_BANDS = 16
_RIVER_GROUPS = 2 * _BANDS
_TOP_HEAVY = 1.5
"""Bands narrow toward the strongest hands by this power, since those play the largest pots."""
_STRONG_POWER = 6
"""A holding counts as strong by the share that it beats, to this power."""
_STRAY_MEETING = 1e-6
"""Added to the weight that a holding meets, since it may block the whole of a narrow range."""
_FLUSH = 5


class Groups(NamedTuple):
    """A street's holdings in groups, which are the hands that it is trained on."""

    members: Integers
    """By board and holding, the column of its group."""
    hands: Hands


def on_the_board(holdings: Holdings, ranges: Floats, showdown: Showdown | None) -> Groups:
    """The groups for the round that is being played. Only a river has a `showdown`."""
    groups = members_on_the_board(holdings, ranges)
    count = groups.max() + 1
    met = _met(holdings, groups, count, ranges)
    won = None
    if showdown is not None:
        # On a whole board, all the holdings of a group are equally strong.
        levels = np.empty(count, np.float32)
        levels[groups] = showdown.levels
        won = (met * np.sign(levels[:, None] - levels))[None]
    arrivals = [np.bincount(groups, weights).astype(np.float32)[None, None] for weights in ranges]
    return Groups(groups[None], Hands.of(met[None], won, arrivals))


def members_on_the_board(holdings: Holdings, ranges: Floats) -> Integers:
    """Each holding's group in the round that is being played."""
    kinds = _kinds(holdings)
    alone = np.flatnonzero(ranges.max(axis=0) > _ALONE)
    kinds[alone] = -1 - alone
    _, groups = np.unique(kinds, return_inverse=True)
    return groups


def on_each_river(
    holdings: Holdings, ranges: Floats, showdowns: Sequence[Showdown], turn: Groups
) -> Groups:
    """The groups for the round that follows a turn."""
    by_river = np.array([_river_groups(holdings, showdown, ranges) for showdown in showdowns])
    possible = np.array([showdown.possible for showdown in showdowns])
    met = []
    won = []
    for showdown, groups in zip(showdowns, by_river, strict=True):
        on_river = ranges * showdown.possible
        first, second = (_shares(groups, _RIVER_GROUPS, each) for each in on_river)
        met.append(_met(holdings, groups, _RIVER_GROUPS, on_river))
        won.append(first.T @ showdown.won(second))

    members = by_river + _RIVER_GROUPS * np.arange(len(showdowns))[:, None]
    columns = _RIVER_GROUPS * len(showdowns)
    before = turn.members[0]
    cells = before * columns + members
    arrivals = []
    for weights, by_group in zip(ranges, turn.hands.arrivals, strict=True):
        chances = possible * (weights / by_group[0, 0, before])
        summed = np.bincount(cells.ravel(), chances.ravel(), by_group.size * columns)
        arrivals.append(summed.astype(np.float32).reshape(1, -1, columns))
    chance = river_chance(showdowns)
    return Groups(members, Hands.of(chance * np.array(met), chance * np.array(won), arrivals))


def river_chance(showdowns: Sequence[Showdown]) -> float:
    """The chance of each river, given that four of the unseen cards are in the players' hands."""
    return 1 / (len(showdowns) - 4)


def _kinds(holdings: Holdings) -> Integers:
    """A number for each holding, the same for those that differ only in suits that do not count."""
    to_come = WHOLE_BOARD - len(holdings.board)
    showing = np.bincount([suit_of(card) for card in holdings.board], minlength=len(SUITS))
    ranks, suits = np.divmod(holdings.cards, len(SUITS))
    suited = suits[:, :1] == suits[:, 1:]
    flush_is_possible = showing[suits] + 2 >= _FLUSH
    draws_to_flush = suited & (showing[suits] + 2 + to_come >= _FLUSH)
    no_suit = len(SUITS)
    telling_suits = np.where(flush_is_possible | draws_to_flush, suits, no_suit)
    faces = np.sort(ranks * (no_suit + 1) + telling_suits, axis=1)
    kinds: Integers = faces[:, 0] * (faces.max() + 1) + faces[:, 1]
    return kinds


def _river_groups(holdings: Holdings, showdown: Showdown, ranges: Floats) -> Integers:
    """Each holding's group on one river: a band of strengths, halved by what a holding blocks."""
    weights = ranges.sum(axis=0) * showdown.possible
    tied = np.bincount(showdown.levels, weights)
    weaker = ((tied.cumsum() - tied / 2) / tied.sum()).clip(0, 1)[showdown.levels]
    strong = weights * weaker**_STRONG_POWER
    strong_met, all_met = holdings.met(np.column_stack([strong, weights])).T
    danger = strong_met / (all_met + _STRAY_MEETING)
    return halved(bands_of(weaker, _BANDS, _TOP_HEAVY), danger, weights)


def bands_of(beaten: Floats, count: int, top_heavy: float) -> Integers:
    """Bands from the strongest, by the share that each holding beats. The first are narrow."""
    stronger = np.maximum(1 - beaten, 0)
    bands: Integers = (count * stronger ** (1 / top_heavy)).astype(np.intp).clip(max=count - 1)
    return bands


def halved(bands: Integers, measure: Floats, weights: Floats) -> Integers:
    """Two groups for each band: the holdings below its average by some measure, and those above."""
    average = np.bincount(bands, measure * _share_of_group(bands, weights))
    groups: Integers = 2 * bands + (measure > average[bands])
    return groups


def _met(holdings: Holdings, groups: Integers, count: int, ranges: Floats) -> Floats:
    """By a group of player 0 and one of player 1, the chance that they have no card in common."""
    shares = [_share_of_group(groups, weights) for weights in ranges]
    cards = len(holdings.unseen)
    cells = (holdings.lists * count + groups).ravel()
    first, second = (
        np.bincount(cells, np.tile(each, 2), cards * count).astype(np.float32).reshape(cards, count)
        for each in shares
    )
    met: Floats = np.outer(first.sum(axis=0) / 2, second.sum(axis=0) / 2)
    met -= first.T @ second
    # A holding against itself has been taken out for each of its two cards.
    met[np.diag_indices(count)] += np.bincount(groups, shares[0] * shares[1], count)
    return met


def _share_of_group(groups: Integers, weights: Floats) -> Floats:
    """Each holding's share of its own group's weight."""
    totals = np.bincount(groups, weights) + np.finfo(np.float32).tiny
    shares: Floats = weights / totals[groups]
    return shares


def _shares(groups: Integers, count: int, weights: Floats) -> Floats:
    """By holding and group, the holding's share of that group's weight."""
    shares = np.zeros((len(groups), count), np.float32)
    shares[np.arange(len(groups)), groups] = _share_of_group(groups, weights)
    return shares
