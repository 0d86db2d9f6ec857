"""Words for pictures: setting a line, and fitting words to a width.

Pillow sets each line whole, so it is kerned wherever Pillow has its Raqm layout. A player's name
must go through `cardroom.present.names`, which keeps only what the font has. Only a name is ever
cut short: the bot's own words are wrapped, made smaller, and at the last squeezed from the sides.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, count
from math import ceil

from fontpkg.pil import truetype  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from cardroom.present.picture.drawing import Mask, Sprite
from cardroom.present.picture.palette import Colour

SMALLEST = 22
"""The least size of lettering. A phone shows a picture at half size, which makes this 11 pixels."""

Phrases = Sequence[tuple[str, Colour]]
"""Each starts a new line, and has its own colour."""

_CAPITAL_HEIGHT = 0.69
"""As a share of the font's size."""


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    """Arimo Bold, which has Latin, Greek and Cyrillic."""
    font: ImageFont.FreeTypeFont = truetype("Arimo", size, weight="bold")  # English
    return font


def text_width(words: str, size: int) -> int:
    """The width of a line before kerning, which is far quicker to find and seldom much more."""
    return ceil(sum(_advance(character, size) for character in words))


@lru_cache(maxsize=4096)
def _advance(character: str, size: int) -> float:
    return _font(size).getlength(character)


@lru_cache(maxsize=4096)
def _line(words: str, size: int, bleed: int) -> Mask:
    mask = Image.new("L", (text_width(words, size) + 2 * bleed, size + 2 * bleed))
    baseline = bleed + round(size * (1 + _CAPITAL_HEIGHT) / 2)
    ImageDraw.Draw(mask).text((bleed, baseline), words, 255, _font(size), anchor="ls")
    return mask


def text(words: str, size: int, colour: Colour) -> Sprite:
    """Set one line. Its box is `size` high, with the capitals in the middle."""
    bleed = size // 5  # For accents and tails.
    return Sprite(colour.value, _line(words, size, bleed), bleed, words, size)


def narrowed(line: Sprite, within: int) -> Sprite:
    """A line that is squeezed from the sides, if it is wider than `within` pixels."""
    if line.width <= within:
        return line
    width = round(line.mask.width * within / line.width)
    return line._replace(mask=line.mask.resize((width, line.mask.height), Image.Resampling.LANCZOS))


def fitted(words: str, size: int, colour: Colour, within: int) -> Sprite:
    """Set one line no wider than `within` pixels: smaller if that is legible, or else narrowed."""
    width = text_width(words, size)
    if width > within:
        size = max(SMALLEST, size * within // width)
    return narrowed(text(words, size, colour), within)


def cut(words: str, size: int, within: int) -> str:
    """The words, ended early with an ellipsis if they are wider than `within` pixels."""
    if text_width(words, size) <= within:
        return words
    right_edges = list(accumulate(_advance(character, size) for character in words))
    fitting = bisect(right_edges, within - _advance("…", size))
    return words[:fitting].rstrip() + "…"


def wrapped(words: str, size: int, within: int) -> list[str]:
    """The words as lines, broken at spaces. Only a lone word is wider than `within` pixels."""
    lines: list[str] = []
    for word in filter(None, words.split(" ")):
        if lines and text_width(f"{lines[-1]} {word}", size) <= within:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def paragraphs(phrases: Phrases, within: int, most_lines: int) -> list[Sprite]:
    """Set phrases at the smallest size, each from a new line, in a box that they may not leave.

    Where wrapping takes too many lines, it is done to a greater width and the lines are narrowed.
    """
    for width in count(within, SMALLEST // 2):
        lines = [
            (line, colour) for words, colour in phrases for line in wrapped(words, SMALLEST, width)
        ]
        if len(lines) <= max(most_lines, len(phrases)):
            break
    return [fitted(line, SMALLEST, colour, within) for line, colour in lines]
