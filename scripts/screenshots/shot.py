"""What a scene gives to be photographed. A scene is a coroutine that takes a simulated server."""

from typing import Any, NamedTuple

MOST_HEIGHT = 700
"""The table, the panel and all their buttons fit in this many pixels of a phone."""


class Shot(NamedTuple):
    """What the viewer sees, from the first message to the end of its channel."""

    viewer: Any
    first: Any
    most_height: int | None = None
    """In CSS px on a phone, from the first message's first line. The script fails past it.

    A channel is anchored at its foot, so that is how much screen it takes to see everything but
    Discord's own header over the first message.
    """
