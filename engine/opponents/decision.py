"""What a computer player answers with, and what it may be told that it plays for."""

from engine.actions import Action
from engine.value import Value


class Decision(Value):
    """A computer player's move."""

    action: Action
    equity: float | None = None
    """The hand's estimated share of the pot at a showdown, where the move was chosen by that."""


class Prizes(Value):
    """What a tournament has still to pay."""

    amounts: tuple[int, ...]
    """For first place, then second, and so on."""
    stacks_elsewhere: tuple[int, ...] = ()
    """Of those who are still in, and not in this hand."""
