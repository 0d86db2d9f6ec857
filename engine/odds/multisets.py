"""A number for every multiset of up to seven ranks, so that arrays can be indexed by it.

A multiset is made of symbols: the thirteen ranks from 0 up, and one more for a wild card.
Numbers rise with size, from 0 for the empty one. Within a size, those with no wild come first.
"""

from functools import cache
from math import comb

import numpy as np

from engine.odds.arrays import Flags, Integers
from engine.ranking.tables import RANK_KEYS, WILD_KEY

WILD = len(RANK_KEYS)
NOTHING = WILD + 1
"""Adding this symbol leaves a multiset as it is."""
LARGEST = 7


def choose(count: int, size: int) -> Integers:
    """Every choice of `size` numbers below `count`, a column each, ordered by their highest."""
    columns = np.zeros((0, 1), np.uint8)
    for row in range(size):
        lengths = [comb(highest, row) for highest in range(count)]
        lower = np.hstack([columns[:, :length] for length in lengths])
        columns = np.vstack([lower, np.arange(count, dtype=np.uint8).repeat(lengths)])
    return columns


class Multisets:
    """The tables that number the multisets, and add a symbol to one by its number.

    Lists are by size, and their arrays have a column for each multiset of that size.
    """

    def __init__(self) -> None:
        units = np.array([*RANK_KEYS.values(), WILD_KEY])
        # Taking 0, 1, 2... from the rows of a rising choice lets a symbol repeat.
        self.symbols: list[Integers] = [
            choose(WILD + size, size) - np.arange(size, dtype=np.uint8)[:, None]
            for size in range(LARGEST + 1)
        ]
        self.keys: list[Integers] = [units.take(symbols).sum(0) for symbols in self.symbols]
        """What each multiset is called in the ranking's own tables."""
        self._starts = np.cumsum([0, *map(len, self.keys)]).tolist()

        self.plus: Integers = np.tile(np.arange(self._starts[LARGEST]), (NOTHING + 1, 1))
        """By symbol and number, the number after that symbol is added."""
        self._minus: dict[int, Integers] = {}
        """By size, card and multiset, the number after that card is taken away."""
        for size in range(1, LARGEST + 1):
            smaller = self.keys[size] - units.take(self.symbols[size])
            minus = self._starts[size - 1] + self.keys[size - 1].searchsorted(smaller)
            self.plus[self.symbols[size], minus] = self.numbers(size)
            self._minus[size] = minus

    def numbers(self, size: int) -> Integers:
        """The numbers of all the multisets of one size."""
        return np.arange(self._starts[size], self._starts[size + 1])

    def natural(self, size: int) -> Integers:
        """The symbols of the multisets that hold no wild."""
        return self.symbols[size][:, : comb(WILD + size - 1, size)]

    def unpaired(self, size: int) -> Flags:
        """Which multisets one suit can hold, with the help of wild cards."""
        symbols = self.symbols[size]
        return np.asarray(((symbols[1:] != symbols[:-1]) | (symbols[1:] == WILD)).all(0))

    def spread(self, strengths: Integers, size: int, largest: int) -> Integers:
        """From the strengths for one size, a table in which larger multisets play their best."""
        table = np.zeros(self._starts[largest + 1], np.int32)
        table[self._starts[size] : self._starts[size + 1]] = strengths
        for larger in range(size + 1, largest + 1):
            best = table.take(self._minus[larger]).max(0)
            table[self._starts[larger] : self._starts[larger + 1]] = best
        return table


@cache
def multisets() -> Multisets:
    """The one set of tables, built on first use."""
    return Multisets()
