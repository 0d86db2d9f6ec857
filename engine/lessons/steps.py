"""What a step of a lesson is made of: a prepared hand of Hold'em, and a question about it."""

from typing import Literal

from engine.actions import Action
from engine.ranking import Category
from engine.value import Value

LEARNER = 0
"""The learner's id. The others have those of computer players, counting down from -1 clockwise."""

Move = Literal["fold", "stay", "wager"]
"""A table's three buttons: Fold, Check or Call, and Bet or Raise."""


class PreparedHand(Value):
    """A hand whose cards are chosen, and the moves that lead up to a question."""

    hole_cards: tuple[str, ...]
    """By position, clockwise from the left of the button."""
    board: str
    learner: int
    """Their position."""
    moves: tuple[Action, ...] = ()
    wild: str | None = None
    learners_stack: int | None = None
    """Where it is not the usual buy-in."""
    button_hidden: bool = False


class WhoWins(Value):
    """Who has the best hand? The hand is checked to its end, and everyone's cards are shown."""


class WhoActs(Value):
    """Who acts next in this round, or who acts last?"""

    turn: Literal["next", "last"]


class CostOfCall(Value):
    """How many chips does a call add?"""


class LeastWager(Value):
    """What is the smallest bet or raise that is allowed?"""


class MakeMove(Value):
    """Which button does what the learner is asked to do?"""

    move: Move


class WeighCall(Value):
    """Is a call worth its price, with one card to come, if only so good a hand will win?"""

    needs: Category


Question = WhoWins | WhoActs | CostOfCall | LeastWager | MakeMove | WeighCall


class Step(Value):
    """One question of a lesson."""

    key: str
    """Buttons carry it, so it should outlast a change to the order of the steps."""
    hand: PreparedHand
    question: Question
    sequel: tuple[Action, ...] = ()
    """The moves that follow the right answer."""


class Topic(Value):
    """The steps that teach one idea."""

    key: str
    steps: tuple[Step, ...]
