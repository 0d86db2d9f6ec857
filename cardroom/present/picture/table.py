"""The picture of a table: the felt, the notes in its top corners, the middle, and the seats.

`arrange` decides where everything goes, and `table_picture` paints that on the bare table.
"""

from collections.abc import Mapping
from functools import cache
from itertools import chain

from PIL import Image, ImageFilter, ImageOps

from cardroom.language import capitalised, tr_as
from cardroom.people import People
from cardroom.present.games import wild_note
from cardroom.present.picture.badges import badge_for
from cardroom.present.picture.drawing import Group, Sprite, blank, jpeg, painted, rounded, slab
from cardroom.present.picture.layout import HEIGHT, MIDDLE, WIDTH, Layout, layout_for
from cardroom.present.picture.lettering import Phrases, fitted, paragraphs
from cardroom.present.picture.middle import has_board, middle_of_hand, middle_without_hand
from cardroom.present.picture.palette import Colour
from cardroom.present.picture.seats import seat_at
from engine.views import TableView, TournamentNote

_TABLE_WIDTH = 560
_TABLE_HEIGHT = 464
_TABLE_Y = 286
_TABLE_RADIUS = 216
_RAIL = 13

_CORNER_INSET = 10
_CORNER_LINE_HEIGHT = 23
_SIGN_HEIGHT = 50
_SIGN_FONT_SIZE = 32
_SIGN_TEXT_WIDTH = 140


def table_picture(
    view: TableView,
    people: People,
    equities: Mapping[int, float] | None = None,
    avatars: Mapping[int, bytes] | None = None,
) -> bytes:
    """Draw a table as a JPEG.

    `equities` are shares of the pot from 0 to 1, by position. `avatars` are by player, as
    `avatar_pixels` makes them.
    """
    pieces = chain.from_iterable(arrange(view, people, equities, avatars))
    return jpeg(painted(bare_table(), pieces))


def arrange(
    view: TableView,
    people: People,
    equities: Mapping[int, float] | None = None,
    avatars: Mapping[int, bytes] | None = None,
) -> list[Group]:
    """Place everything that is painted on the bare table."""
    equities = equities or {}
    avatars = avatars or {}
    hand = view.hand
    layout = layout_for(len(view.seats), clear_middle=hand is None or has_board(hand))
    groups = _corners(view, layout)
    if view.lesson:
        groups.append(_lesson_sign())
    groups += middle_of_hand(hand, layout.board_card) if hand else middle_without_hand(view)

    drawn = [
        seat_at(place, view, seat, people[seat.player], avatars.get(seat.player), layout.held_card)
        for place, seat in zip(layout.places, view.seats, strict=True)
    ]
    off_seats = list(chain.from_iterable(groups))
    for seat, drawing in zip(view.seats, drawn, strict=True):
        equity = None if seat.position is None else equities.get(seat.position)
        others = chain(off_seats, *(other.pieces for other in drawn if other is not drawing))
        groups.append(drawing.with_badge(badge_for(view, seat, equity), others))
    return [group for group in groups if group]


@cache
def bare_table() -> Image.Image:
    """The room, the rail, and the felt, which is lit from above its middle."""
    width = _TABLE_WIDTH - 2 * _RAIL
    height = _TABLE_HEIGHT - 2 * _RAIL
    shape = rounded(width, height, _TABLE_RADIUS - _RAIL)
    inset = 44
    lit = ImageOps.expand(shape.resize((width - 2 * inset, height - 2 * inset)), inset)
    light = lit.filter(ImageFilter.GaussianBlur(inset))
    felt = Sprite(ImageOps.colorize(light, Colour.FELT_EDGE.value, Colour.FELT_LIT.value), shape)
    rail = slab(_TABLE_WIDTH, _TABLE_HEIGHT, _TABLE_RADIUS, Colour.RAIL)
    pieces = [rail.centred(MIDDLE, _TABLE_Y), felt.centred(MIDDLE, _TABLE_Y)]
    return painted(blank(WIDTH, HEIGHT, Colour.ROOM), pieces)


def _corners(view: TableView, layout: Layout) -> list[Group]:
    """A tournament's level at the top left, and any special rules at the top right."""
    left = _corner_lines(_level(view.tournament), layout)
    right = _corner_lines(_special_rules(view), layout)
    return [
        [line.at(_CORNER_INSET, top) for top, line in left],
        [line.at(WIDTH - _CORNER_INSET - line.width, top) for top, line in right],
    ]


def _lesson_sign() -> Group:
    """A lesson may lie just above a real panel, with its words scrolled out of sight."""
    words = fitted(tr_as("picture", "Lesson"), _SIGN_FONT_SIZE, Colour.WHITE, _SIGN_TEXT_WIDTH)
    ground = slab(words.width + _SIGN_HEIGHT, _SIGN_HEIGHT, _SIGN_HEIGHT // 2, Colour.VIOLET)
    x = _CORNER_INSET + ground.width // 2
    y = _CORNER_INSET + _SIGN_HEIGHT // 2
    return [ground.centred(x, y), words.centred(x, y)]


def _corner_lines(notes: Phrases, layout: Layout) -> list[tuple[int, Sprite]]:
    """The notes as lines, each with the height at which it goes."""
    lines = paragraphs(notes, layout.corner_width, layout.corner_lines)
    return [(_CORNER_INSET + n * _CORNER_LINE_HEIGHT, line) for n, line in enumerate(lines)]


def _level(note: TournamentNote | None) -> Phrases:
    if note is None or note.over:
        return []
    level = tr_as("picture", "Level {number}", number=str(note.level))
    return [(level, Colour.WHITE), (_next_level(note), Colour.MUTED)]


def _next_level(note: TournamentNote) -> str:
    minutes = note.minutes_to_next_level
    if minutes is None:
        return tr_as("picture", "Last level")
    if minutes == 0:
        # Translators: the next level of blinds starts with the next hand.
        return tr_as("picture", "Next is due")
    if minutes < 120:
        # Translators: the next level of blinds. A no-break space keeps the unit with its number.
        return tr_as("picture", "Next in {minutes}\u00a0min", minutes=minutes)
    return tr_as("picture", "Next in {hours}\u00a0h", hours=minutes // 60)


def _special_rules(view: TableView) -> Phrases:
    notes = []
    if view.wild:
        notes.append((capitalised(wild_note(view.wild)), Colour.WILD))
    if view.hand and view.bomb_pot:
        notes.append((tr_as("picture", "Bomb pot"), Colour.WHITE))
    return notes
