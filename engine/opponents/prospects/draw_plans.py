"""What to keep in every draw to come, given what each final hand is worth.

It is worked backward from the showdown. Kept cards are worth the average of the hands that they
draw to, and a hand before a draw is worth the best of its parts. Cards that have been thrown are
not counted as gone.
"""

from itertools import combinations

import numpy as np

from engine.cards import Cards
from engine.odds.arrays import Floats, Integers
from engine.opponents.prospects.draw_kinds import Kinds


class Plan:
    """The best way to draw. Its lists are by the draws to come, and its arrays by kind."""

    def __init__(self, kinds: Kinds, worth: Floats, draws: int) -> None:
        """`worth` is that of each kind at the showdown."""
        self._kinds = kinds
        self.kept_values = [worth]
        """The value of keeping a kind."""
        self.hand_values = [worth]
        """The value of holding a kind, before choosing what to keep of it."""
        self.keeps: list[Integers] = [np.arange(len(worth))]
        for _ in range(draws):
            kept_values = self._after_drawing(self.hand_values[-1])
            keeps = self._best_parts(kept_values)
            self.kept_values.append(kept_values)
            self.keeps.append(keeps)
            self.hand_values.append(kept_values[keeps])

    def best_keep(self, cards: Cards, draws: int) -> tuple[Cards, int]:
        """The cards to keep, and their kind. Of choices that are as good, it keeps the most."""
        choices = self._ways_to_keep(cards)
        return choices[self.kept_values[draws][[kind for _, kind in choices]].argmax()]

    def value_of(self, kept: Cards, draws: int) -> float:
        """What keeping these cards is worth, even if some of them do not play."""
        kinds = self._kinds
        values = self.hand_values[draws - 1]
        for end in reversed(kinds.ends[len(kept) : -1]):
            values = self._with_one_more(values, end)
        return float(max(values[kind] for _, kind in self._ways_to_keep(kept)))

    def played_out(self, kept: Integers, draws: int, rng: np.random.Generator) -> Integers:
        """The strengths that these kinds end with, once kept in the first of `draws` draws."""
        for left in reversed(range(draws)):
            kept = self.keeps[left][self._kinds.drawn_to(kept, rng)]
        return self._kinds.strengths[self._kinds.levels[kept]]

    def _ways_to_keep(self, cards: Cards) -> list[tuple[Cards, int]]:
        return [
            (kept, kind)
            for size in range(len(cards), -1, -1)
            for kept in combinations(cards, size)
            if (kind := self._kinds.number_of(kept)) is not None
        ]

    def _after_drawing(self, hand_values: Floats) -> Floats:
        """For each kind, the average value of the hands that it draws to."""
        kinds = self._kinds
        kept_values = hand_values.copy()
        values = hand_values
        # Each pass adds a card still to come, which is all that the next size down will draw.
        for end in reversed(kinds.ends[:-1]):
            values = self._with_one_more(values, end)
            kept_values[:end] = values
        return kept_values

    def _with_one_more(self, values: Floats, end: int) -> Floats:
        """For each kind before `end`, the average of `values` once a card is added to it."""
        outcomes = np.append(values, 0).take(self._kinds.plus_one[:end])
        averages: Floats = np.einsum("kc->k", outcomes) / self._kinds.unseen[:end]
        return averages

    def _best_parts(self, kept_values: Floats) -> Integers:
        """For each kind, the part of it that is worth the most."""
        best = np.arange(len(kept_values))
        for choices in self._kinds.less_one:
            parts = best.take(choices)
            chosen = kept_values.take(parts).argmax(axis=1)
            best[choices[:, 0]] = parts[np.arange(len(parts)), chosen]
        return best
