"""What the pages of `/help` are made from."""

from cardroom.present.screen import Section
from engine.variants import GAMES

USUAL_GAME = GAMES["holdem"]

Page = tuple[list[str], list[Section]]
"""A page's opening lines, and its sections."""


def paragraphs(*parts: tuple[str, str]) -> list[Section]:
    """A section for each heading and its one paragraph."""
    return [Section(heading, [text]) for heading, text in parts]
