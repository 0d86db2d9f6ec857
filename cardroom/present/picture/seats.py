"""One seat of the table's picture: a name plate with a face, cards above it, and a badge below."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cardroom.people import Person
from cardroom.present.names import drawable, name_in_picture
from cardroom.present.picture import badges
from cardroom.present.picture.badges import Badge
from cardroom.present.picture.cards import CardSize, Look, card_back, faces, fan, spread
from cardroom.present.picture.drawing import (
    Group,
    Piece,
    Sprite,
    blank,
    framed,
    glowing,
    painted,
    premultiplied,
    spliced,
)
from cardroom.present.picture.figures import short
from cardroom.present.picture.layout import PLATE_HEIGHT, PLATE_WIDTH, TUCKED, Place
from cardroom.present.picture.lettering import SMALLEST, cut, fitted, text
from cardroom.present.picture.palette import Colour
from cardroom.present.picture.portraits import portrait
from cardroom.present.picture.showdown import looks, payouts_to, was_shown_down
from engine.views import HandView, SeatView, TableView

_TEXT_INSET = 58
_TEXT_WIDTH = PLATE_WIDTH - _TEXT_INSET - 7
_NAME_TOP = 3
_STACK_TOP = 26
_BADGE_Y = PLATE_HEIGHT + 11
_BUTTON_Y = PLATE_HEIGHT + 3
"""These four are measured from the top of the plate."""
_BUTTON_SIZE = 26
_NARROWEST_CARD = 36
_STUD_BACK_STEP = 9
_GLOW = 12


class _Style(NamedTuple):
    """The colours of a name plate."""

    fill: Colour
    edge: Colour
    name: Colour
    stack: Colour
    glows: bool = False


_PLAYING = _Style(Colour.PLATE, Colour.OUTLINE, Colour.WHITE, Colour.STRAW)
_OUT = _Style(Colour.PLATE_OUT, Colour.RAIL, Colour.FADED, Colour.FADED)
_TO_ACT = _Style(Colour.GOLD, Colour.GOLD, Colour.ROOM, Colour.ROOM, glows=True)
_WON = _PLAYING._replace(edge=Colour.GOLD, glows=True)
_WON_LOW = _WON._replace(edge=Colour.SKY)


class Seat(NamedTuple):
    """What is drawn for one player, before their badge is placed."""

    plate: Piece
    pieces: Group
    stack: Piece

    def with_badge(self, badge: Badge | None, others: Iterable[Piece]) -> Group:
        """The whole seat. The badge hangs below it, unless one of `others` is in the way."""
        if badge is None:
            return [*self.pieces, self.stack]
        if not badge.replaces_stack:
            left = self.plate.left + _BUTTON_SIZE + 4
            x = (left + self.plate.right) // 2
            hanging = badge.pieces(x, self.plate.top + _BADGE_Y, self.plate.right - left)
            if not any(map(hanging[0].overlaps, others)):
                return [*self.pieces, self.stack, *hanging]
        return [*self.pieces, *self._in_place_of_stack(badge)]

    def _in_place_of_stack(self, badge: Badge) -> Group:
        width = badge.pieces(0, 0, _TEXT_WIDTH)[0].sprite.width
        y = self.plate.bottom - badges.HEIGHT // 2
        return badge.pieces(self.stack.left - 3 + width // 2, y, _TEXT_WIDTH)


def seat_at(
    place: Place,
    view: TableView,
    seat: SeatView,
    person: Person,
    avatar: bytes | None,
    card_size: CardSize,
) -> Seat:
    """Draw a player's cards, and in front of them their plate, face, name and any dealer button."""
    style = _style(view, seat)
    plate = _plate(style).centred(*place)
    name = drawable(name_in_picture(person))
    text_left = plate.left + _TEXT_INSET

    pieces = []
    if view.hand and seat.position is not None:
        pieces = _cards_held(view.hand, seat.position, plate, card_size)
    face = portrait(person, name, avatar, dim=style is _OUT)
    name_line = text(cut(name, SMALLEST, _TEXT_WIDTH), SMALLEST, style.name)
    pieces += [
        plate,
        face.centred(plate.left + PLATE_HEIGHT // 2, place.y),
        name_line.at(text_left, plate.top + _NAME_TOP),
    ]
    if _has_button(view, seat):
        pieces.append(_button().centred(plate.left + _BUTTON_SIZE // 2, plate.top + _BUTTON_Y))
    stack = fitted(short(seat.stack), SMALLEST, style.stack, _TEXT_WIDTH)
    return Seat(plate, pieces, stack.at(text_left, plate.top + _STACK_TOP))


def _style(view: TableView, seat: SeatView) -> _Style:
    hand = view.hand
    if seat.player == view.actor:
        return _TO_ACT
    if hand is None:
        return _PLAYING if seat.status == "ready" or view.stage == "closed" else _OUT
    if seat.position is None or hand.players[seat.position].folded:
        return _OUT
    halves_won = {payout.won.half for payout in payouts_to(hand, seat.position)}
    if halves_won == {1}:
        return _WON_LOW
    return _WON if halves_won else _PLAYING


@cache
def _plate(style: _Style) -> Sprite:
    inside = blank(PLATE_WIDTH, PLATE_HEIGHT, style.fill)
    edge = blank(PLATE_WIDTH, PLATE_HEIGHT, style.edge)
    # The left end is round, to follow the face.
    round_ended = framed(inside, edge, PLATE_HEIGHT // 2, 2)
    plate = spliced(round_ended, framed(inside, edge, 12, 2))
    if style.glows:
        plate = glowing(plate, style.edge, _GLOW)._replace(label="lit")
    return premultiplied(plate)


def _has_button(view: TableView, seat: SeatView) -> bool:
    if view.hand is None or seat.position is None:
        # In dealer's choice, the button picks the game.
        return view.stage == "choosing" and seat.player == view.actor
    return seat.position == view.button


@cache
def _button() -> Sprite:
    radius = _BUTTON_SIZE // 2
    white = blank(_BUTTON_SIZE, _BUTTON_SIZE, Colour.WHITE)
    lettered = painted(white, [text("D", SMALLEST, Colour.ROOM).centred(radius + 1, radius)])
    return framed(lettered, white, radius, 1)._replace(label="button", font_size=SMALLEST)


def _fan_above(plate: Piece, count: int) -> Group:
    if not count:
        return []
    held = fan(count)
    return [held.at(plate.right - 10 - held.width, plate.top + 3 - held.height)]


def _cards_held(hand: HandView, position: int, plate: Piece, size: CardSize) -> Group:
    """The cards above a name plate: backs for those that the view does not hold, then faces."""
    player = hand.players[position]
    known = player.shown
    if not known and position == hand.viewer:
        known = hand.cards
    if player.folded and not known:
        return []
    cards = known + player.up
    backs = 0 if known else player.face_down
    if not cards:
        return [] if was_shown_down(hand) else _fan_above(plate, backs)

    backs_width = backs * _STUD_BACK_STEP
    size = size.fitted(len(cards), PLATE_WIDTH - backs_width, _NARROWEST_CARD)
    left = plate.left + (PLATE_WIDTH - backs_width - size.row_width(len(cards))) // 2
    top = plate.top + TUCKED - size.height
    back = card_back(size, Look.SHADED if was_shown_down(hand) else Look.PLAIN)
    marks = looks(hand, cards, payouts_to(hand, position))
    if player.folded:
        marks = [Look.SHADED] * len(cards)
    return [
        *spread([back] * backs, left, top, _STUD_BACK_STEP),
        *spread(faces(cards, size, hand.rules.wilds, marks), left + backs_width, top, size.step),
    ]
