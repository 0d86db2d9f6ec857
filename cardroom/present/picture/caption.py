"""A picture of a few words, which shows that pictures can be drawn and sent."""

from cardroom.present.picture.drawing import blank, painted, png, row
from cardroom.present.picture.lettering import fitted
from cardroom.present.picture.palette import Colour

_WIDTH = 604
_HEIGHT = 56
_MARGIN = 10
_LETTER_SIZE = 28


def caption_picture(words: str) -> bytes:
    """Draw one short line as a PNG."""
    lettering = fitted(words, _LETTER_SIZE, Colour.WHITE, _WIDTH - 2 * _MARGIN)
    line = row([lettering], _WIDTH // 2, _HEIGHT // 2, gap=0)
    return png(painted(blank(_WIDTH, _HEIGHT, Colour.FELT_EDGE), line))
