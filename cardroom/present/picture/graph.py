"""The graph of a player's winnings, beside what they would be without luck at all-ins."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageDraw

from cardroom.language import tr_as
from cardroom.present.picture.drawing import (
    Group,
    Piece,
    Sprite,
    blank,
    painted,
    png,
    row,
    slab,
)
from cardroom.present.picture.figures import rough, short
from cardroom.present.picture.lettering import fitted, narrowed, text
from cardroom.present.picture.palette import Colour
from cardroom.store.statistics import Point

WIDTH = 900
HEIGHT = 560

_TOP = 96
_BOTTOM = HEIGHT - 72
_RIGHT = WIDTH - 44
"""The edges of the plot. The left one depends on the width of the labels."""
_MARGIN = 18
_TEXT_SIZE = 33
"""Eleven pixels on a phone."""
_MOST_STEPS = 6
_OVERSAMPLING = 2
_RULE_THICKNESS = 2
_SWATCH_WIDTH = 36
_LEGEND_GAP = 12
_WIDEST_AXIS_NAME = 180


class _Series(NamedTuple):
    """How a line is drawn. The two differ in thickness, so that both show where they coincide."""

    colour: Colour
    thickness: int


_WINNINGS = _Series(Colour.SKY, 7)
_ADJUSTED = _Series(Colour.GOLD, 3)


class _Axis(NamedTuple):
    """A scale that puts the values from `least` to `most` at the pixels from `start` to `end`."""

    least: int
    most: int
    start: int
    end: int

    def pixel(self, value: float) -> float:
        fraction = (value - self.least) / (self.most - self.least)
        return self.start + fraction * (self.end - self.start)


def graph_picture(points: Sequence[Point]) -> bytes:
    """Draw a player's winnings as a PNG. The points run from no hands to at least one."""
    heights = [height for point in points for height in (point.net, point.adjusted)]
    levels = _levels(min(heights), max(heights))
    labels = [
        text(_signed(level, rough(abs(level), 3)), _TEXT_SIZE, Colour.MUTED) for level in levels
    ]
    left = 2 * _MARGIN + max(label.width for label in labels)
    across = _Axis(0, points[-1].hands, left, _RIGHT)
    up = _Axis(levels[0], levels[-1], _BOTTOM, _TOP)

    pieces = [*_legend(points[-1]), *_hand_labels(across)]
    for level, label in zip(levels, labels, strict=True):
        y = round(up.pixel(level))
        colour = Colour.RAIL if level else Colour.MUTED
        rule = slab(_RIGHT - left, _RULE_THICKNESS, 1, colour)
        pieces += [rule.at(left, y - 1), label.centred(left - _MARGIN - label.width // 2, y)]
    pieces += [
        _line([(across.pixel(p.hands), up.pixel(p.net)) for p in points], _WINNINGS),
        _line([(across.pixel(p.hands), up.pixel(p.adjusted)) for p in points], _ADJUSTED),
    ]
    return png(painted(blank(WIDTH, HEIGHT, Colour.PLATE), pieces))


def _step(span: float, most_steps: int) -> int:
    """The smallest round number that covers the span in so many steps."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most_steps >= span)


def _levels(lowest: float, highest: float) -> range:
    """The round amounts at which to rule a line: at least two, and enough to span these."""
    step = _step(highest - lowest, _MOST_STEPS)
    bottom = int(lowest // step)
    top = int(-(-highest // step))  # Rounded up.
    return range(bottom * step, max(top, bottom + 1) * step + 1, step)


def _signed(chips: int, digits: str) -> str:
    if chips > 0:
        return f"+{digits}"
    if chips < 0:
        return f"−{digits}"
    return digits


def _legend(last: Point) -> Group:
    entries = {
        _WINNINGS: (tr_as("picture", "Winnings"), last.net),
        # Translators: a line of a graph: the winnings as they would be without luck at all-ins.
        _ADJUSTED: (tr_as("picture", "All-in adjusted"), round(last.adjusted)),
    }
    labels = [
        text(f"{name} {_signed(chips, short(abs(chips)))}  ", _TEXT_SIZE, series.colour)
        for series, (name, chips) in entries.items()
    ]
    room = WIDTH - _MARGIN - len(labels) * (_SWATCH_WIDTH + 2 * _LEGEND_GAP)
    wanted = sum(label.width for label in labels)
    sprites = []
    for series, label in zip(entries, labels, strict=True):
        swatch = slab(_SWATCH_WIDTH, series.thickness + 1, 2, series.colour)
        sprites += [swatch, narrowed(label, label.width * room // wanted)]
    return row(sprites, WIDTH // 2, _TOP // 2 - 4, _LEGEND_GAP)


def _hand_labels(across: _Axis) -> Group:
    step = _step(across.most, _MOST_STEPS - 1)
    y = (_BOTTOM + HEIGHT) // 2 + 4
    room = min(2 * across.start - _MARGIN, _WIDEST_AXIS_NAME)
    # Translators: the axis of a graph, which counts the hands played.
    labels = {0: fitted(tr_as("picture", "Hands"), _TEXT_SIZE, Colour.MUTED, room)}
    for hands in range(step, across.most + 1, step):
        labels[hands] = fitted(rough(hands, 3), _TEXT_SIZE, Colour.MUTED, 2 * (WIDTH - _RIGHT))
    return [label.centred(round(across.pixel(hands)), y) for hands, label in labels.items()]


def _line(pixels: Sequence[tuple[float, float]], series: _Series) -> Piece:
    """A line through these pixels, drawn large and then shrunk for smooth edges."""
    image = Image.new("L", (WIDTH * _OVERSAMPLING, HEIGHT * _OVERSAMPLING))
    corners = [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in pixels]
    ImageDraw.Draw(image).line(corners, 255, series.thickness * _OVERSAMPLING, joint="curve")
    return Sprite(series.colour.value, image.reduce(_OVERSAMPLING)).at(0, 0)
