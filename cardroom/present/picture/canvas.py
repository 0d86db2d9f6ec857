"""Sprites, and painting them.

Each pixel of a sprite is an offset into the table of blends. Adding the pixel beneath it gives
the place of the result, so painting is one addition and one look-up, smooth edges included.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cardroom.present.picture.palette import OPAQUE, Colour, Pixels, blends, palette_bytes

Mask = NDArray[np.uint8]
"""The opacity of each pixel, up to `OPAQUE`."""


@dataclass(frozen=True, slots=True, eq=False)
class Sprite:
    offsets: NDArray[np.uint32]
    label: str = ""
    """The words or the card that it shows."""

    @property
    def width(self) -> int:
        return int(self.offsets.shape[1])

    @property
    def height(self) -> int:
        return int(self.offsets.shape[0])

    def at(self, left: int, top: int) -> "Piece":
        return Piece(self, left, top)

    def centred(self, x: int, y: int) -> "Piece":
        return Piece(self, x - self.width // 2, y - self.height // 2)


class Piece(NamedTuple):
    sprite: Sprite
    left: int
    top: int

    @property
    def right(self) -> int:
        return self.left + self.sprite.width

    @property
    def bottom(self) -> int:
        return self.top + self.sprite.height


Group = list[Piece]
"""Pieces that belong together, the lowest first. No two groups of a picture overlap."""


def mask_of(image: Image.Image) -> Mask:
    """From a greyscale image, white where it is opaque."""
    return ((np.asarray(image, np.uint16) * OPAQUE + 127) // 255).astype(np.uint8)


def stencil(mask: Mask, fill: Colour | Pixels, label: str = "") -> Sprite:
    """A flat colour, or a painting of the same size, cut to the mask's shape."""
    indices = fill.index if isinstance(fill, Colour) else fill
    return Sprite(np.asarray((mask.astype(np.uint32) << 8 | indices) << 8, np.uint32), label)


def row_width(sprites: Sequence[Sprite], gap: int) -> int:
    return sum(sprite.width + gap for sprite in sprites) - gap


def row(sprites: Sequence[Sprite], x: int, y: int, gap: int) -> Group:
    """Side by side, centred on a point. With a negative gap they overlap."""
    left = x - row_width(sprites, gap) // 2
    pieces = []
    for sprite in sprites:
        pieces.append(sprite.at(left, y - sprite.height // 2))
        left += sprite.width + gap
    return pieces


def shifted(pieces: Group, rightward: int) -> Group:
    return [Piece(sprite, left + rightward, top) for sprite, left, top in pieces]


def blank(width: int, height: int, colour: Colour) -> Pixels:
    return np.full((height, width), colour.index, np.uint8)


def painted(ground: Pixels, pieces: Iterable[Piece]) -> Pixels:
    pixels, table = ground.copy(), blends()
    for piece in pieces:
        beneath = pixels[piece.top : piece.bottom, piece.left : piece.right]
        beneath[:] = table.take(piece.sprite.offsets + beneath)
    return pixels


def png(pixels: Pixels) -> bytes:
    image = Image.fromarray(pixels)
    image.putpalette(palette_bytes())
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()
