"""Tidying what an organiser typed, and the refusals of what cannot be read."""

import re
import unicodedata

from engine.errors import ImpossibleGame, Refusal
from engine.phrases import plural_phrase
from engine.writing import Writing

LONGEST = 3_000
"""In characters, which is room for the most levels with every word written out."""
MINUTES = "minutes?|mins?|m"
HOURS = "hours?|hrs?|h"
_EXCERPT = 24
# Spreadsheets group thousands with these, and normalising would make plain spaces of most.
_GROUP_MARK = re.compile(r"(?<=\d)[\u00a0\u2009\u202f'’](?=\d{3}(?!\d))")
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


class UnreadableLevels(Refusal):
    excerpt: str
    """From where the reading stopped. Like every excerpt, it is the organiser's own text."""


class UnclearFigure(Refusal):
    """A figure among the levels could be an ante, a time or the start of another level."""

    excerpt: str
    after_level: int
    """0 if it comes before any."""


class UnreadablePayouts(Refusal):
    excerpt: str


class UnreadableBreaks(Refusal):
    pass


def tidied(text: str, writing: Writing) -> str:
    """The text in lower-case English, with plain digits and dashes. A long one is refused."""
    if len(text) > LONGEST:
        raise ImpossibleGame(
            plural_phrase(
                "That is too long to read. Keep it to {count} character.",
                "That is too long to read. Keep it to {count} characters.",
                LONGEST,
            )
        )
    text = _GROUP_MARK.sub(",", text)
    # 10³ would be normalised to 103.
    text = "".join("?" if c.isdigit() and not c.isdecimal() else c for c in text)
    text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    return writing.structures.translate(text).lower().strip()


def excerpt(text: str, start: int) -> str:
    """A few words from this place on, to show the organiser where the trouble is."""
    rest = " ".join(text[start:].split())
    return rest if len(rest) <= _EXCERPT else rest[:_EXCERPT].rstrip() + "…"
