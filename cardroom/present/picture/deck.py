"""The four-colour deck, with indices as large as each card allows."""

from enum import Flag, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardroom.present.picture.canvas import Group, Sprite, blank, painted, stencil
from cardroom.present.picture.lettering import emblem
from cardroom.present.picture.palette import SHADED, Colour, Pixels
from cardroom.present.picture.shapes import ring, rounded
from engine.cards import JOKERS, QUEEN, SUIT_SYMBOLS, Card, card_text, rank_of, rank_text, suit_of

_INKS = (Colour.CLUBS, Colour.DIAMONDS, Colour.HEARTS, Colour.ROOM)
_STAR = "★"


class Look(Flag):
    PLAIN = 0
    HIGH = auto()
    """It plays in a hand that won the pot, or the first half of a split one."""
    LOW = auto()
    SHADED = auto()


class CardSize(NamedTuple):
    width: int
    height: int
    strip: int | None = None
    """For a small card: the width at its left that stays in sight, and holds rank over suit."""

    @property
    def radius(self) -> int:
        return max(6, self.width // 10)


@lru_cache(maxsize=1024)
def card_face(card: Card, size: CardSize, wild: bool = False, look: Look = Look.PLAIN) -> Sprite:
    paper = blank(size.width, size.height, Colour.WILD if wild or card in JOKERS else Colour.WHITE)
    return _finished(painted(paper, _indices(card, size, wild)), size, look, card_text(card))


@lru_cache(maxsize=16)
def card_back(size: CardSize, look: Look = Look.PLAIN) -> Sprite:
    width, height, _ = size
    inset = stencil(rounded(width - 8, height - 8, size.radius - 3), Colour.BACK)
    spade = stencil(emblem("♠", width * 2 // 5, width), Colour.WHITE)
    pieces = [inset.at(4, 4), spade.centred(width // 2, height * 9 // 20)]
    return _finished(painted(blank(width, height, Colour.WHITE), pieces), size, look, "face down")


@lru_cache(maxsize=256)
def _emblem(characters: str, height: int, within: int, ink: Colour) -> Sprite:
    return stencil(emblem(characters, height, within), ink)


def _indices(card: Card, size: CardSize, wild: bool) -> Group:
    width, height, strip = size
    if card in JOKERS:
        rank, suit, ink = "JK", _STAR, Colour.VIOLET
    else:
        rank, suit, ink = (
            rank_text(rank_of(card)),
            SUIT_SYMBOLS[suit_of(card)],
            _INKS[suit_of(card)],
        )
    tail = 1.18 if rank_of(card) == QUEEN else 1

    if strip:
        rank_height, x = height * 37 // 100, strip // 2 + 1
        index = _emblem(rank, round(rank_height * tail), min(strip - 6, width * 3 // 4), ink)
        pip = _emblem(suit, min(height * 35 // 100, strip - 5), strip - 6, ink)
        top = height // 10
        return [index.at(x - index.width // 2, top), pip.centred(x, height * 69 // 100)]

    margin = width // 10
    index = _emblem(rank, round(height * 0.37 * tail), width * 7 // 10, ink)
    pip = _emblem(suit, height * 41 // 100, width, ink)
    pieces = [
        index.at(margin, margin + 1),
        pip.at(width - margin - pip.width, height - margin - pip.height),
    ]
    if wild and card not in JOKERS:
        star = _emblem(_STAR, width // 4, width, Colour.VIOLET)
        pieces.append(star.at(margin - 1, height - margin - star.height))
    return pieces


def _finished(pixels: Pixels, size: CardSize, look: Look, label: str) -> Sprite:
    """Give a card its edge, and its rounded corners."""
    width, height, strip = size
    if look & (Look.HIGH | Look.LOW):
        colours = blank(width, height, Colour.GOLD if Look.HIGH in look else Colour.SKY)
        if Look.LOW in look:
            colours[:, (strip or width) // 2 :] = Colour.SKY.index
        edge = ring(width, height, size.radius, max(3, width // 15))
        edge[:5] = edge.max()
        pieces = [stencil(edge, colours).at(0, 0)]
    else:
        pieces = [stencil(ring(width, height, size.radius, 1), Colour.MUTED).at(0, 0)]
    if Look.SHADED in look:
        pieces.append(stencil(np.full_like(pixels, SHADED), Colour.ROOM).at(0, 0))
    return stencil(rounded(width, height, size.radius), painted(pixels, pieces), label)
