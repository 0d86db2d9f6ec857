"""Where things go in the table's picture, for each number of players.

A phone shows the picture at half its size. The seats take three columns, and leave a band across
the middle for the board. The pot is above that band and the caption below it, both between the
seats at the sides. The top corners are kept for notes.
"""

from typing import NamedTuple

from cardroom.present.picture.cards import CardSize

WIDTH = 604
HEIGHT = 552
MIDDLE = WIDTH // 2
BOARD_Y = 274

PLATE_WIDTH = 192
PLATE_HEIGHT = 54
CENTRE_WIDTH = 200
"""The room between the seats at the left and those at the right."""
TUCKED = 6
"""How much of a player's card is behind their name plate."""

_SIDE = 102
_BESIDE_MIDDLE = 202
_BOTTOM_Y = 497


class Place(NamedTuple):
    """The centre of a name plate. The player's cards stand above it, and their badge is below."""

    x: int
    y: int


class Layout(NamedTuple):
    """The places of the players, and the sizes that they leave room for."""

    places: tuple[Place, ...]
    """Clockwise, from the bottom."""
    held_card: CardSize
    board_card: CardSize
    corner_width: int
    corner_lines: int


def layout_for(players: int, *, clear_middle: bool) -> Layout:
    """Spread the players round the table. `clear_middle` keeps the board's band free of seats."""
    if players <= 6:
        places = _few_places(players)
        return Layout(places, CardSize(48, 62, covered_below=TUCKED), CardSize(76, 102), 190, 2)
    places = _many_places(players, side_ys=(396, 177) if clear_middle else (357, 216))
    return Layout(places, CardSize(42, 52, covered_below=TUCKED), CardSize(68, 90), 94, 4)


def _few_places(players: int) -> tuple[Place, ...]:
    lower = Place(_SIDE, 414)
    upper = Place(_SIDE, 152)
    shoulder = Place(136, 144)
    left = {3: [shoulder], 4: [lower, upper], 5: [lower, shoulder], 6: [lower, upper]}
    top = [Place(MIDDLE, 88)] if players in (2, 6) else []
    return _clockwise(players, left.get(players, []), top)


def _many_places(players: int, side_ys: tuple[int, int]) -> tuple[Place, ...]:
    bottom_left = {8: [Place(_BESIDE_MIDDLE, _BOTTOM_Y)], 9: [Place(_SIDE, _BOTTOM_Y)]}
    sides = [Place(_SIDE, y) for y in side_ys]
    left = [*bottom_left.get(players, []), *sides, Place(_BESIDE_MIDDLE, 76)]
    return _clockwise(players, left, top=[])


def _clockwise(players: int, left: list[Place], top: list[Place]) -> tuple[Place, ...]:
    """Mirror the places at the left. A player who is left over sits at the bottom."""
    right = [Place(WIDTH - place.x, place.y) for place in reversed(left)]
    others = (*left, *top, *right)
    if players > len(others):
        return (Place(MIDDLE, _BOTTOM_Y), *others)
    return others
