"""What a computer player would do with every holding, at one turn of heads-up no-limit Hold'em."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from msgspec.structs import replace

from benchmarks.matches.rivals import Player, solving
from engine.actions import Action, Call, Check, Fold, RaiseTo
from engine.events import Acted
from engine.odds.arrays import Floats, Integers
from engine.opponents import Read
from engine.opponents.solving import solved_strategy
from engine.opponents.spots import FOLD, RAISE
from engine.solver.all_ins import KIND_OF_HOLDING
from engine.solver.holdings import HOLDINGS
from engine.views import HandView

Strategy = dict[Action, Floats]
"""For each move, the chance that each of `HOLDINGS` makes it. A check is a call."""


class _Watched(Random):
    """Dice that note the chances of the weighted choice by which a computer player picks a move."""

    chances: Counter[Action]

    def choices(self, population: Sequence[Any], weights: Sequence[float]) -> list[Any]:
        self.chances = Counter()
        for choice, weight in zip(population, weights, strict=True):
            self.chances[_as_action(choice)] += weight / sum(weights)
        return super().choices(population, weights)


def known_strategy(player: Player, view: HandView, reads: Mapping[int, Read]) -> Strategy | None:
    """The player's strategy where it can be had in full: before the flop, and from the solver."""
    solved = solved_strategy(view, reads) if player is solving else None
    if solved:
        return {_as_action(move): chances for move, chances in solved.items()}
    return None if view.street else _by_kind(player, replace(view, cards=()), tuple(reads.items()))


def ask(
    player: Player,
    view: HandView,
    reads: Mapping[int, Read],
    examples: Integers,
    example_of: Integers,
) -> Strategy:
    """Ask about some holdings. `example_of` says which of them answers for each of `HOLDINGS`."""
    answers = []
    for cards in HOLDINGS[examples].tolist():
        dice = _Watched(0)
        player(replace(view, cards=tuple(cards)), reads, dice)
        answers.append(dice.chances)
    moves = dict.fromkeys(move for chances in answers for move in chances)
    return {move: np.array([chances[move] for chances in answers])[example_of] for move in moves}


@lru_cache(maxsize=128)
def _by_kind(player: Player, view: HandView, reads: tuple[tuple[int, Read], ...]) -> Strategy:
    """Suits are alike before the flop, so the player is asked about one holding of each kind."""
    _, examples = np.unique(KIND_OF_HOLDING, return_index=True)
    return ask(player, view, dict(reads), examples, KIND_OF_HOLDING)


def action_of(event: Acted) -> Action:
    """A move that was made, as a `Strategy` names it."""
    if event.move == "fold":
        return Fold()
    return Call() if event.move in ("check", "call") else RaiseTo(event.total)


def _as_action(choice: Any) -> Action:
    """The action of one of the solver's moves, or of a choice of `betting`."""
    if isinstance(choice, Action):
        return Call() if choice == Check() else choice
    if choice.move == RAISE:
        return RaiseTo(choice.total)
    return Fold() if choice.move == FOLD else Call()
