"""`Screen`, a page of facts that a front end lays out, and ways to set out its lines."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardroom.present.markup import Markup, labelled


class Section(NamedTuple):
    """Lines under a heading. One with no lines is left out."""

    heading: str
    lines: Sequence[str]


class Screen(NamedTuple):
    """A page such as a leaderboard, with the most important thing first."""

    title: str
    lines: Sequence[str] = ()
    sections: Sequence[Section] = ()
    footer: str = ""
    """Small print. It is plain text, so it has no markup and nothing that a user wrote."""


def definitions(meanings: Iterable[tuple[str, str]], markup: Markup) -> list[str]:
    """A line for each term, with its meaning."""
    return [labelled(markup.bold(term), meaning) for term, meaning in meanings]


def aligned(rows: Sequence[Sequence[str]], markup: Markup) -> list[str]:
    """Lay out rows of figures in columns. The last cell of each row is its label.

    Labels come last because they may be names, whose width cannot be known.
    """
    columns = zip(*(row[:-1] for row in rows), strict=True)
    widths = [max(map(len, column)) for column in columns]
    lines = []
    for *figures, label in rows:
        cells = map(markup.fixed_width, map(str.rjust, figures, widths))
        lines.append(" ".join([*cells, label]).rstrip())
    return lines
