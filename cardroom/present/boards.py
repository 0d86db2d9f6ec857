"""What every ranked list shares: short names, medals, and one player's own place."""

import unicodedata
from itertools import accumulate

from cardroom.language import tr
from cardroom.present.markup import MEDALS, Markup, plain_name
from cardroom.present.ordinals import ordinal

_NAME_WIDTH = 16
"""In Latin letters. It is what a phone has room for after a row's figures."""
_ACCENTS_AND_JOINERS = ("Mn", "Cf")  # English


def short_name(player: int, markup: Markup) -> str:
    """A player's name, safe to show, and cut so that its row does not wrap."""
    name = plain_name(markup.people[player])
    widths = list(accumulate(map(_width, name)))
    if widths[-1] > _NAME_WIDTH:
        fitting = sum(width < _NAME_WIDTH for width in widths)
        name = name[:fitting].rstrip() + "…"
    return markup.quote(name)


def with_medal(name: str, place: int) -> str:
    """A name with the medal for its place. The medal follows, so that names line up."""
    return f"{name} {MEDALS[place]}" if place in MEDALS else name


def own_place_line(player: int, place: int, score: str, markup: Markup) -> str:
    """It names the player, since the whole channel reads it."""
    name = markup.bold(short_name(player, markup))
    # Translators: under a leaderboard: "Ann is 3rd with +1,200", or "with 40 points".
    return tr("{name} is {place} with {score}", name=name, place=ordinal(place), score=score)


def unplaced_line(player: int, markup: Markup) -> str:
    # Translators: the board is a leaderboard.
    return tr("{name} is not on this board", name=markup.bold(short_name(player, markup)))


def page_footer(asked: int, given: int, pages: int) -> str:
    """Which page this is, and that it stands in for the one that was asked for, if it does."""
    if asked > given:
        return tr("There is no page {page}, so this is the last", page=asked)
    if asked < given:
        return tr("There is no page {page}, so this is the first", page=asked)
    return tr("Page {page} of {pages}", page=given, pages=pages) if pages > 1 else ""


def _width(character: str) -> int:
    """Roughly how many Latin letters wide a character is."""
    if unicodedata.category(character) in _ACCENTS_AND_JOINERS:
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
