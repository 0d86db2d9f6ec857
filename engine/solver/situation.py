"""The questions that the solver is asked, as plain values."""

from math import inf

from engine.actions import Call, Check, Fold, RaiseTo
from engine.cards import JOKERS, Cards
from engine.value import Value
from engine.variants import GAMES

Move = Fold | Check | Call | RaiseTo
Line = tuple[Move, ...]
"""The moves of one round, in order. The two players take turns, and player 0 is first."""

SOLVED_GAME = GAMES["holdem"]
WHOLE_BOARD = SOLVED_GAME.board_size
FLOP_CARDS = 3
DECK = range(JOKERS[0])
FLOP = 1
RIVER = 3
"""Streets, as a hand numbers them."""


class Menu(Value):
    """The wagers that a round offers, as shares of the pot after calling.

    A wager that the stack cannot cover is all-in, so `inf` always is.
    """

    wagers: tuple[tuple[float, ...], ...]
    """The sizes of a bet, then those of a raise, and so on. After the last, nobody may raise."""


THIS_ROUND = Menu(((0.33, 0.75, 1.5), (0.8,), (0.8,)))
NEXT_ROUND = Menu(((0.5, 1.25), (0.8,)))
BEFORE_THE_FLOP = Menu(((0.75, inf), (1.5, inf), (0.7, inf), (inf,), (inf,), (inf,)))


class Situation(Value):
    """A flop, a turn or a river of no-limit Hold'em between two players."""

    board: Cards
    pot: int
    """As the round began."""
    stack: int
    """The shorter of the two, as the round began."""
    big_blind: int = 1
    line: Line = ()
    """What has really been done in the round. These wagers join the menu's, at their own sizes.

    None may be more than `stack`.
    """
    menu: Menu = THIS_ROUND
    river_menu: Menu = NEXT_ROUND
    """For the river that is still to come."""
    timidity: tuple[float, float] = (0, 0)
    """By player, the share by which a call in this round seems dearer to them than it is.

    The other player then bluffs about that share more often than is sound, or less if it is
    negative. Someone who sees through that gains at most the same share of each wager.
    """

    @property
    def is_turn(self) -> bool:
        return len(self.board) == WHOLE_BOARD - 1

    def check(self) -> None:
        """Raise `ValueError` if no hand could have come to this."""
        if len(set(self.board).intersection(DECK)) != len(self.board):
            raise ValueError("A board is made of different cards, with no joker.")
        if self.pot <= 0 or self.stack < 0:
            raise ValueError("The pot must hold chips, and a stack cannot be negative.")


class HeadsUp(Value):
    """The first round of a hand of no-limit Hold'em that is dealt to two players.

    Player 0 has the small blind, and acts last from the flop on.
    """

    small_blind: int
    big_blind: int
    stack: int
    """The shorter of the two, with its blind but without any ante."""
    pot: int = 0
    """The antes."""
    line: Line = ()
    """As a `Situation` has it."""
    menu: Menu = BEFORE_THE_FLOP


class ShortStacks(Value):
    """A hand of no-limit Hold'em before the flop, where nobody has entered the pot."""

    stacks: tuple[int, ...]
    """Of those who have yet to act, in their order, with any blind but without any ante."""
    blinds: tuple[int, ...]
    dead: int = 0
    """The antes, and the blinds of those who have folded."""
    prizes: tuple[int, ...] = ()
    """For first place, then second, and so on. With none, chips are played for."""
    others: tuple[int, ...] = ()
    """The stacks of everyone else who is still in the tournament."""
