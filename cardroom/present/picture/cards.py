"""Playing cards: their faces and backs, and rows of them that overlap to fit a width.

The deck has four colours, and a rank and a suit as large as each card allows. A wild card is
yellow. At a showdown, the cards of a winning hand are edged in gold, or in blue for the low half of
a split pot, and the rest are shaded.
"""

from collections.abc import Sequence
from enum import Flag, auto
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from cardroom.present.picture import icons
from cardroom.present.picture.drawing import (
    OVERSAMPLING,
    Group,
    Sprite,
    blank,
    dimmed,
    framed,
    painted,
    premultiplied,
)
from cardroom.present.picture.lettering import SMALLEST, narrowed, text
from cardroom.present.picture.palette import Colour
from engine.cards import JOKERS, Card, Cards, card_text, rank_of, rank_text, suit_of

_SUITS = (
    (icons.club, Colour.CLUBS),
    (icons.diamond, Colour.DIAMONDS),
    (icons.heart, Colour.HEARTS),
    (icons.spade, Colour.ROOM),
)
_SHADE = 0.35
_GAP = 3
_STARRED_FROM_WIDTH = 60
"""A wild card that shows this much of itself has room for a star."""

_FAN_CARD = (30, 40)
_FAN_STEP = 17
_FAN_DEGREES = 9
_FAN_HEIGHT = 22


class Look(Flag):
    """How a card is marked. One that plays for both halves of a pot is `HIGH | LOW`."""

    PLAIN = 0
    HIGH = auto()
    """It plays in a hand that won the pot, or the first half of a split one."""
    LOW = auto()
    """It plays in a hand that won the second half."""
    SHADED = auto()
    """It is dimmed, because it is folded or wins nothing."""


class CardSize(NamedTuple):
    """The size of a card in pixels, and how much of it something else will cover."""

    width: int
    height: int
    covered_right: int = 0
    covered_below: int = 0

    @property
    def radius(self) -> int:
        return max(6, self.width // 9)

    @property
    def step(self) -> int:
        """How far it is from one card of a row to the next."""
        return self.width - self.covered_right if self.covered_right else self.width + _GAP

    def row_width(self, count: int) -> int:
        return self.step * (count - 1) + self.width

    def fitted(self, count: int, within: int, narrowest: int) -> "CardSize":
        """The size at which so many cards fit a width. They narrow first, and then overlap."""
        side_by_side = (within + _GAP) // max(count, 1) - _GAP
        if side_by_side >= narrowest:
            return self._replace(width=min(self.width, side_by_side))
        step = min(narrowest - 1, (within - narrowest) // (count - 1))
        return self._replace(width=narrowest, covered_right=narrowest - step)


def faces(cards: Cards, size: CardSize, wilds: Cards, looks: Sequence[Look]) -> list[Sprite]:
    return [_face(card, size, card in wilds, look) for card, look in zip(cards, looks, strict=True)]


def spread(cards: Sequence[Sprite], left: int, top: int, step: int) -> Group:
    """Place cards from left to right, each `step` pixels on from the last."""
    return [card.at(left + number * step, top) for number, card in enumerate(cards)]


@lru_cache(maxsize=2048)
def _face(card: Card, size: CardSize, wild: bool, look: Look) -> Sprite:
    paper = blank(size.width, size.height, Colour.WILD if wild or card in JOKERS else Colour.WHITE)
    pieces = _rank_and_suit(card, size)
    if wild and card not in JOKERS and size.step >= _STARRED_FROM_WIDTH:
        pieces.append(_star(size.width // 5).at(4, size.height - size.width // 5 - 5))
    face = premultiplied(_edged(painted(paper, pieces), size, look))
    return face._replace(label=card_text(card), font_size=pieces[0].sprite.font_size)


def _rank_and_suit(card: Card, size: CardSize) -> Group:
    """Place a card's rank over its suit, or beside it on a wide card, in the part that shows."""
    width = size.width - size.covered_right
    height = size.height - size.covered_below
    if width > height:
        rank, suit = _symbols(card, height * 70 // 100, height * 52 // 100, width * 44 // 100)
        y = height // 2
        return [rank.centred(width * 29 // 100, y), suit.centred(width * 72 // 100, y)]
    font_size = max(SMALLEST + 2, min(height * 48 // 100, width))
    suit_size = min(height * 40 // 100, width * 72 // 100)
    rank, suit = _symbols(card, font_size, suit_size, width - max(5, width // 6))
    x = (width + 1) // 2
    return [rank.centred(x, height * 28 // 100), suit.centred(x, height * 73 // 100)]


def _symbols(card: Card, font_size: int, suit_size: int, within: int) -> tuple[Sprite, Sprite]:
    """A card's rank, no wider than `within`, and its suit."""
    if card in JOKERS:
        hat = icons.icon(icons.jester_hat, suit_size)
        return _star(suit_size), Sprite(Colour.VIOLET.value, hat)
    shape, colour = _SUITS[suit_of(card)]
    rank = narrowed(text(rank_text(rank_of(card)), font_size, colour), within)
    return rank, Sprite(colour.value, icons.icon(shape, suit_size))


def _star(size: int) -> Sprite:
    return Sprite(Colour.VIOLET.value, icons.icon(icons.star, size))


def _edged(image: Image.Image, size: CardSize, look: Look) -> Sprite:
    """Give a card its edge, any shade, and its rounded corners."""
    if look & (Look.HIGH | Look.LOW):
        edge = blank(size.width, size.height, Colour.GOLD if Look.HIGH in look else Colour.SKY)
        if Look.LOW in look:
            middle = (size.width - size.covered_right) // 2
            edge.paste(Colour.SKY.value, (middle, 0, size.width, size.height))
        return framed(image, edge, size.radius, max(3, size.width // 16))
    if Look.SHADED in look:
        image = dimmed(image, _SHADE)
    # A darker line parts a card from the one that it overlaps.
    return framed(image, dimmed(image, _SHADE), size.radius, 1)


@lru_cache(maxsize=64)
def card_back(size: CardSize, look: Look = Look.PLAIN) -> Sprite:
    inside = blank(size.width, size.height, Colour.BACK)
    edge = blank(size.width, size.height, Colour.WHITE)
    if look is Look.SHADED:
        inside = dimmed(inside, _SHADE)
        edge = dimmed(edge, _SHADE)
    return framed(inside, edge, size.radius, 2)._replace(label="1 face down")  # English


@lru_cache(maxsize=16)
def fan(count: int) -> Sprite:
    """The tops of so many cards, held face down in a fan."""
    back = card_back(CardSize(*_FAN_CARD))
    card = painted(blank(*_FAN_CARD, Colour.WHITE), [back.at(0, 0)])
    card.putalpha(back.mask)
    card = card.resize((card.width * OVERSAMPLING, card.height * OVERSAMPLING))

    width = back.width + _FAN_STEP * (count - 1) + 10
    large = Image.new("RGBA", (width * OVERSAMPLING, _FAN_HEIGHT * OVERSAMPLING))
    for number in range(count):
        from_middle = number - (count - 1) / 2
        turned = card.rotate(-_FAN_DEGREES * from_middle, expand=True)
        x = (large.width - turned.width) / 2 + from_middle * _FAN_STEP * OVERSAMPLING * 0.9
        large.alpha_composite(turned, (round(x), round(from_middle**2 * OVERSAMPLING)))
    image = large.reduce(OVERSAMPLING)
    label = f"{count} face down"  # English
    return Sprite(image.convert("RGB"), image.getchannel("A"), label=label)
