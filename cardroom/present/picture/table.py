"""The picture of a table."""

from collections.abc import Mapping
from functools import cache
from itertools import chain

from cardroom.people import People
from cardroom.present.picture.canvas import Group, blank, painted, png, stencil
from cardroom.present.picture.headings import headings
from cardroom.present.picture.layout import HEIGHT, MIDDLE, PLACES, WIDTH
from cardroom.present.picture.middle import announcement, middle
from cardroom.present.picture.palette import Colour, Pixels
from cardroom.present.picture.seats import empty_seat, marker, taken_seat
from cardroom.present.picture.shapes import rounded
from engine.views import TableView

_TABLE_WIDTH, _TABLE_HEIGHT, _TABLE_Y = 920, 520, 344
_BANDS = (
    (0, Colour.RAIL),
    (22, Colour.BRASS),
    (25, Colour.FELT_EDGE),
    (37, Colour.FELT),
    (104, Colour.FELT_LIT),
)
"""From the outside in, with each one's distance from the edge. Flat bands compress well."""


def table_picture(
    view: TableView, people: People, equities: Mapping[int, float] | None = None
) -> bytes:
    """A PNG. `equities` are shares of the pot from 0 to 1, by position."""
    return png(painted(_bare_table(), chain.from_iterable(arrange(view, people, equities))))


def arrange(
    view: TableView, people: People, equities: Mapping[int, float] | None = None
) -> list[Group]:
    """Everything that is painted on the bare table."""
    hand, seats = view.hand, {seat.index: seat for seat in view.seats}
    groups = headings(view) + (middle(hand) if hand else announcement(view, people))
    for index, place in enumerate(PLACES[view.config.seats]):
        seat = seats.get(index)
        if seat:
            groups.append(taken_seat(view, seat, people[seat.player], place))
        elif view.stage != "closed":
            groups.append(empty_seat(place))
        if hand and seat and seat.position is not None:
            equity = equities.get(seat.position) if equities else None
            groups.append(marker(hand, seat.position, equity, place))
    return [group for group in groups if group]


@cache
def _bare_table() -> Pixels:
    bands = []
    for inset, colour in _BANDS:
        width, height = _TABLE_WIDTH - 2 * inset, _TABLE_HEIGHT - 2 * inset
        bands.append(stencil(rounded(width, height, height // 2), colour).centred(MIDDLE, _TABLE_Y))
    return painted(blank(WIDTH, HEIGHT, Colour.ROOM), bands)
