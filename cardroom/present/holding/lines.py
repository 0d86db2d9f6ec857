"""The two lines that go beside a player's cards, and the room that they have."""

from typing import NamedTuple

LONGEST_TITLE = 45
LONGEST_DETAIL = 55


class Holding(NamedTuple):
    """Two short lines of plain text, to go beside a player's cards."""

    title: str
    """What they have."""
    detail: str
    """What that means, or nothing."""


def first_to_fit(width: int, *wordings: str) -> str:
    """The first wording that has at most `width` characters, or else the last."""
    return next((wording for wording in wordings if len(wording) <= width), wordings[-1])
