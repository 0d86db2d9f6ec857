"""The picture of a player's own cards."""

import numpy as np

from cardroom.present.picture.canvas import blank, painted, png, row
from cardroom.present.picture.deck import CardSize, card_face
from cardroom.present.picture.lettering import text
from cardroom.present.picture.palette import Colour, Pixels
from engine.cards import Cards

_WIDTH = 720
_LABEL_HEIGHT, _FOOT, _GAP = 52, 22, 10
_LARGE, _SMALL = CardSize(128, 178), CardSize(92, 128)


def cards_picture(
    cards: Cards, up: Cards = (), boards: tuple[Cards, ...] = (), wilds: Cards = ()
) -> bytes:
    """A PNG of up to five face-down cards, with any upcards and boards beneath them."""
    shelves = [_shelf("Face down" if up else "Your cards", cards, wilds, _LARGE, Colour.PLATE)]
    if up:
        shelves.append(_shelf("Face up, for all to see", up, wilds, _SMALL, Colour.RAIL))
    for number, board in enumerate(boards, start=1):
        if board:
            label = f"Board {number}" if len(boards) > 1 else "Board"
            shelves.append(_shelf(label, board, wilds, _SMALL, Colour.FELT))
    return png(np.vstack(shelves))


def _shelf(label: str, cards: Cards, wilds: Cards, size: CardSize, ground: Colour) -> Pixels:
    ink = Colour.MINT if ground is Colour.FELT else Colour.MUTED
    faces = [card_face(card, size, card in wilds) for card in cards]
    pieces = [
        text(label, 25, ink).centred(_WIDTH // 2, _LABEL_HEIGHT // 2 + 2),
        *row(faces, _WIDTH // 2, _LABEL_HEIGHT + size.height // 2, _GAP),
    ]
    return painted(blank(_WIDTH, _LABEL_HEIGHT + size.height + _FOOT, ground), pieces)
