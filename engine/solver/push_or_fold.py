"""The equilibrium of short-stacked Hold'em, where the first player in goes all-in or folds.

Each player behind then calls or folds. As is usual in this model, once one has called the rest
fold, a tie is half a win and half a loss, and a fold says nothing of the cards that are left.
Every choice is between two moves, and all of them are improved together by regret matching.

Players are numbered in the order that they act. Arrays are by pusher, caller and kind of hand.
"""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.odds.arrays import Floats
from engine.solver.all_ins import KINDS, all_ins
from engine.solver.situation import ShortStacks
from engine.tournament import icm

ITERATIONS = 30
_TRACE = 1e-12


class Charts(NamedTuple):
    """How often each kind of hand goes all-in, and how much better that is than folding.

    A gain is in chips, or in prizes where there are some.
    """

    pushes: Floats
    push_gains: Floats
    calls: Floats
    call_gains: Floats


class _Payoffs(NamedTuple):
    """What each ending is worth. The last axis is the player to whom it is worth that."""

    uncalled: Floats
    """By the player who takes the pot unopposed."""
    won: Floats
    """By the winner of an all-in, and its loser."""


@lru_cache(maxsize=32)
def solve_push_or_fold(table: ShortStacks, iterations: int = ITERATIONS) -> Charts:
    """Approach an equilibrium for everyone who has yet to act."""
    count = len(table.stacks)
    paired = zip(table.blinds, table.stacks, strict=True)
    if count < 2 or not all(stack and 0 <= blind <= stack for blind, stack in paired):
        raise ValueError("It takes two players, each with chips that cover what they have posted.")
    game = _Game(table)
    pushing = _Regrets((count - 1, KINDS))
    calling = _Regrets((len(game.pushers), KINDS))
    for iteration in range(1, iterations + 1):
        pushing.learn(game.push_gains(pushing.present, calling.present), iteration)
        calling.learn(game.call_gains(pushing.present, calling.present), iteration)
    pushes = pushing.average()
    calls = calling.average()
    call_gains = game.square(game.call_gains(pushes, calls))
    return Charts(pushes, game.push_gains(pushes, calls), game.square(calls), call_gains)


class _Regrets:
    """Many choices between going all-in and folding, each learned by CFR+."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._playing = np.zeros(shape)
        self._folding = np.zeros(shape)
        self._sum = np.zeros(shape)
        self._weight = 0
        self.present: Floats = np.full(shape, 0.5)

    def learn(self, gains: Floats, iteration: int) -> None:
        """`gains` are those of going all-in over folding."""
        mixed = self.present * gains
        self._playing = np.maximum(self._playing + gains - mixed, _TRACE)
        self._folding = np.maximum(self._folding - mixed, _TRACE)
        self.present = self._playing / (self._playing + self._folding)
        self._sum += iteration**3 * self.present
        self._weight += iteration**3

    def average(self) -> Floats:
        return self._sum / self._weight


class _Game:
    """The values of the moves. Calls have a row for each pair of a pusher and a later player."""

    def __init__(self, table: ShortStacks) -> None:
        self._count = len(table.stacks)
        self.pushers, self._callers = np.array([*combinations(range(self._count), 2)]).T
        self._payoffs = _payoffs(table)
        self._dealt, met, equities = all_ins()
        self._met_and_won = np.hstack([met.T, (met * equities).T])

    def square(self, by_pair: Floats) -> Floats:
        """The same by pusher and caller, with zeros where the caller does not come later."""
        square = np.zeros((self._count - 1, self._count, *by_pair.shape[1:]))
        square[self.pushers, self._callers] = by_pair
        return square

    def push_gains(self, pushes: Floats, calls: Floats) -> Floats:
        """By pusher and kind, how much better it is to go all-in than to fold."""
        uncalled, won = self._payoffs
        called, wins = np.hsplit(calls @ self._met_and_won, 2)
        winning = won[self.pushers, self._callers, self.pushers, None]
        losing = won[self._callers, self.pushers, self.pushers, None]
        contested = self.square(wins * winning + (called - wins) * losing)
        all_fold = (1 - self.square(called)).cumprod(axis=1)
        values = (all_fold[:, :-1] * contested[:, 1:]).sum(axis=1)
        values += all_fold[:, -1] * uncalled.diagonal()[:-1, None]

        # Whoever folds still has a stake in how the rest play it out, which prizes make matter.
        once_pushed = self._while_waiting(pushes, calls)[:, 0]
        folded_to_next = uncalled[-1]
        for pusher, share in reversed([*enumerate(pushes @ self._dealt)]):
            values[pusher] -= folded_to_next[pusher]
            folded_to_next = share * once_pushed[pusher] + (1 - share) * folded_to_next
        gains: Floats = values
        return gains

    def call_gains(self, pushes: Floats, calls: Floats) -> Floats:
        """By pair of players and kind, how much better it is to call than to fold."""
        _, won = self._payoffs
        pushed, wins = np.hsplit(pushes @ self._met_and_won, 2)
        equities = (wins / pushed)[self.pushers]
        winning = won[self._callers, self.pushers, self._callers, None]
        losing = won[self.pushers, self._callers, self._callers, None]
        waiting = self._while_waiting(pushes, calls)
        folding = waiting[self.pushers, self._callers + 1, self._callers, None]
        gains: Floats = losing + equities * (winning - losing) - folding
        return gains

    def _while_waiting(self, pushes: Floats, calls: Floats) -> Floats:
        """By pusher and the next player to answer, what everyone can expect."""
        uncalled, won = self._payoffs
        ranges = pushes * self._dealt
        ranges /= ranges.sum(axis=1, keepdims=True)
        answers = (ranges @ self._met_and_won.T.reshape(2, KINDS, KINDS))[:, self.pushers]
        called, wins = (answers * calls).sum(axis=2, keepdims=True)
        winning = won[self.pushers, self._callers]
        losing = won[self._callers, self.pushers]
        contested = self.square(wins * winning + (called - wins) * losing)
        folds = 1 - self.square(called)
        waiting = np.empty((self._count - 1, self._count + 1, self._count))
        waiting[:, -1] = uncalled[:-1]
        for caller in reversed(range(self._count)):
            waiting[:, caller] = contested[:, caller] + folds[:, caller] * waiting[:, caller + 1]
        return waiting


def _payoffs(table: ShortStacks) -> _Payoffs:
    count = len(table.stacks)

    def worth(winner: int, loser: int | None) -> list[float]:
        """What everyone's stack is worth afterwards. With no loser, the pot was unopposed."""
        paid = [*table.blinds]
        if loser is not None:
            matched = min(table.stacks[winner], table.stacks[loser])
            paid[winner] = paid[loser] = matched
        stacks = [stack - chips for stack, chips in zip(table.stacks, paid, strict=True)]
        stacks[winner] += sum(paid) + table.dead
        return _in_prizes(stacks, table) if table.prizes else [*map(float, stacks)]

    won = np.zeros((count, count, count))
    for one, other in combinations(range(count), 2):
        won[one, other] = worth(one, other)
        won[other, one] = worth(other, one)
    return _Payoffs(np.array([worth(player, None) for player in range(count)]), won)


def _in_prizes(stacks: list[int], table: ShortStacks) -> list[float]:
    """What each stack is worth. Those who are out share the prizes for the last places."""
    standing = [stack for stack in (*stacks, *table.others) if stack]
    equities = iter(icm.equities(standing, table.prizes))
    out = stacks.count(0)
    last_prizes = sum(table.prizes[len(standing) : len(standing) + out])
    return [next(equities) if stack else last_prizes / out for stack in stacks]
