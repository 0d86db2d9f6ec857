"""What has been seen of one opponent."""

from engine.value import Value
from engine.views import HandView


class Read(Value):
    hands: int = 0


def observe(read: Read, view: HandView, position: int) -> Read:
    """Add what the player at `position` did in a finished hand."""
    return Read(read.hands + 1)
