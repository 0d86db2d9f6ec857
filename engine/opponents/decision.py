"""What a computer player answers with, and what it may be told that it plays for."""

from engine.actions import Action
from engine.opponents.reasons import Reason
from engine.value import Value


class Decision(Value):
    action: Action
    reason: Reason | None = None
    """What a move in a betting round rests on. A throw or a vote has none."""


class Prizes(Value):
    """What a tournament has still to pay."""

    amounts: tuple[int, ...]
    """For first place, then second, and so on."""
    stacks_elsewhere: tuple[int, ...] = ()
    """Of those who are still in, and not in this hand."""
