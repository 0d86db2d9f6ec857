"""Every way that a round of betting may go. No cards are in it."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import inf
from typing import NamedTuple

from engine.actions import Call, Check, Fold, RaiseTo
from engine.solver.situation import HeadsUp, Line, Menu, Move, Situation

_COMMITTED = 0.7
"""A wager of more than this share of the stack might as well be all of it."""
_ALIKE = 1.25
"""A wager that was really made replaces any of the menu's within this factor of its size."""


class Ending(NamedTuple):
    """The end of a round."""

    pot: int
    """Without any bet that was not called. The winner gains half of it from the loser."""
    folder: int | None = None
    refused: int = 0
    """What it would have cost the folder to call."""


class Choice(NamedTuple):
    """A player's turn."""

    player: int
    staked: float
    """The player's half of the pot that the round began with, and what they have bet since."""
    moves: dict[Move, "Choice | Ending"]


Node = Choice | Ending


def first_round(situation: Situation) -> Node:
    """The tree of the round that is being played."""
    betting = _Betting(situation.pot, situation.stack, situation.big_blind, situation.menu)
    return betting.tree(situation.line)


def before_the_flop(start: HeadsUp) -> Node:
    """The tree of a hand's first round. Player 0 has the small blind.

    The small blind raises or folds, unless it really called. A raise that was really made takes
    the place of the menu's however unlike it is, since most players open with only one size.
    """
    betting = _Betting(start.pot, start.stack, start.big_blind, start.menu, alike=inf)
    opening = betting.choice(0, start.small_blind, start.big_blind, wagers=0, line=start.line)
    if start.line[:1] != (Call(),):
        del opening.moves[Call()]
    return opening


def rounds_after(situation: Situation | HeadsUp, rounds: Sequence[Node], menu: Menu) -> list[Node]:
    """The next round's tree, for each of the `called_endings` of these."""
    trees = []
    for ending in chain.from_iterable(map(called_endings, rounds)):
        stack = situation.stack - (ending.pot - situation.pot) // 2
        betting = _Betting(ending.pot, stack, situation.big_blind, menu)
        trees.append(betting.tree(()))
    return trees


def called_endings(node: Node) -> Iterator[Ending]:
    """The endings in which nobody folds, in the tree's order."""
    if isinstance(node, Choice):
        for child in node.moves.values():
            yield from called_endings(child)
    elif node.folder is None:
        yield node


class _Betting(NamedTuple):
    """What stays the same throughout a round."""

    pot: int
    stack: int
    big_blind: int
    menu: Menu
    alike: float = _ALIKE
    """What `_ALIKE` is for the menu's wagers that are short of all-in."""

    def tree(self, line: Line) -> Node:
        if not self.stack:
            return Ending(self.pot)
        return self.choice(player=0, bet=0, price=0, wagers=0, line=line)

    def choice(self, player: int, bet: int, price: int, wagers: int, line: Line) -> Choice:
        """The turn of a player who has put in `bet`. `line` is what was really done from here."""

        def reply(move: Move, total: int, wagers: int) -> Choice:
            rest = line[1:] if line[:1] == (move,) else ()
            return self.choice(1 - player, price, total, wagers, rest)

        moves: dict[Move, Node] = {}
        if price > bet:
            moves[Fold()] = Ending(self.pot + 2 * bet, folder=player, refused=price - bet)
        staying = Call() if price > bet else Check()
        if player or wagers:
            moves[staying] = Ending(self.pot + 2 * price)
        else:
            moves[staying] = reply(staying, price, wagers)
        for total in self._totals(bet, price, wagers, line):
            moves[RaiseTo(total)] = reply(RaiseTo(total), total, wagers + 1)
        if line and line[0] not in moves:
            raise ValueError(f"{line[0]} is not a legal move here.")
        return Choice(player, self.pot / 2 + bet, moves)

    def _totals(self, bet: int, price: int, wagers: int, line: Line) -> list[int]:
        """The totals that a player may raise to, from the least."""
        shares = self.menu.wagers[wagers] if wagers < len(self.menu.wagers) else ()
        least = max(price - bet, self.big_blind)
        totals = set()
        for share in shares:
            total = price + max(least, round(min(share * (self.pot + 2 * price), self.stack)))
            totals.add(self.stack if total > _COMMITTED * self.stack else total)
        if line and isinstance(line[0], RaiseTo):
            made = line[0].total
            totals = {total for total in totals if not self._replaces(made, total)}
            totals.add(made)
        return sorted(total for total in totals if price < total <= self.stack)

    def _replaces(self, made: int, offered: int) -> bool:
        """Whether a wager that was really made takes the place of one of the menu's."""
        alike = _ALIKE if offered == self.stack else self.alike
        return max(made, offered) < alike * min(made, offered)
