"""Where things go.

Discord shows the picture about 550 pixels wide on a desktop and 400 on a phone, so lettering of
size 25 here is 10 pixels there. Seats keep clear of the top corners, which hold the headings,
and bets keep clear of the rows that the board uses.
"""

from typing import NamedTuple

WIDTH, HEIGHT = 1000, 640
MIDDLE = WIDTH // 2
MARGIN = 8

PLATE_WIDTH, PLATE_HEIGHT = 224, 70
MARKER_HEIGHT = 34

POT_Y = 214
BOARD_Y = 313
CAPTION_Y = 404
CAPTION_WIDTH = WIDTH - 2 * (PLATE_WIDTH + 2 * MARGIN)


class Place(NamedTuple):
    x: int
    y: int
    """The centre of the name plate. The player's cards stand above it."""
    marker_x: int
    marker_y: int
    """Where their bet lies."""
    grows: int = 0
    """The bet extends from that point to the left (-1), to the right (1), or both ways."""

    def mirrored(self) -> "Place":
        return Place(WIDTH - self.x, self.y, WIDTH - self.marker_x, self.marker_y, -self.grows)


_SIDE = MARGIN + PLATE_WIDTH // 2
_BESIDE = PLATE_WIDTH + 2 * MARGIN

_BOTTOM = Place(MIDDLE, 599, MIDDLE, 472)
_BOTTOM_CORNER = Place(262, 599, 278, 472)
_BOTTOM_LEFT = Place(360, 599, 384, 472)
_LOWER_LEFT = Place(_SIDE, 420, _BESIDE, 437, grows=1)
_UPPER_LEFT = Place(_SIDE, 238, _BESIDE, 216, grows=1)
_TOP_LEFT = Place(381, 114, 381, 171)
_TOP = Place(MIDDLE, 114, MIDDLE, 171)


def _clockwise(bottom: list[Place], left: list[Place], top: list[Place]) -> tuple[Place, ...]:
    return (*bottom, *left, *top, *(place.mirrored() for place in reversed(left)))


PLACES = {
    2: _clockwise([_BOTTOM], [], [_TOP]),
    3: _clockwise([_BOTTOM], [_UPPER_LEFT], []),
    4: _clockwise([], [_LOWER_LEFT, _UPPER_LEFT], []),
    5: _clockwise([_BOTTOM], [_LOWER_LEFT, _TOP_LEFT], []),
    6: _clockwise([_BOTTOM], [_LOWER_LEFT, _UPPER_LEFT], [_TOP]),
    7: _clockwise([_BOTTOM], [_LOWER_LEFT, _UPPER_LEFT, _TOP_LEFT], []),
    8: _clockwise([], [_BOTTOM_LEFT, _LOWER_LEFT, _UPPER_LEFT, _TOP_LEFT], []),
    9: _clockwise([_BOTTOM], [_BOTTOM_CORNER, _LOWER_LEFT, _UPPER_LEFT, _TOP_LEFT], []),
}
"""By the number of seats, then by a seat's index."""
