"""What a computer player answers with."""

from engine.actions import Action
from engine.value import Value


class Decision(Value):
    action: Action
    reason: str
    """One sentence, addressed to the player whose turn it is."""
