"""What the table's picture calls a player, given the scripts that its font has.

The table's text asks too, so that it can give both names. So this loads no font, and lists what the
font can draw instead.
"""

import re
import unicodedata

from cardroom.language import tr
from cardroom.people import Person
from cardroom.present.markup import plain_name

_NOT_IN_THE_FONT = re.compile(
    "[^"
    "\u0020-\u007e\u00a1-\u00ac\u00ae-\u02ff\u1d00-\u1dbf\u1e00-\u1eff\u2c60-\u2c7f"  # Latin
    "\u0370-\u0377\u037a-\u037f\u0384-\u03ff\u1f00-\u1ffe"  # Greek
    "\u0400-\u0482\u048a-\u052f"  # Cyrillic
    "\u2010-\u2027\u2030-\u205e\u20a0-\u20be\u2190-\u2195\u2212\u221e"  # Punctuation and signs
    "\u263a-\u263c\u2640\u2642\u2660\u2663\u2665\u2666\u266a\u266b"  # Faces, suits and notes
    "]"
)


def name_in_picture(person: Person) -> str:
    """The name in the text, or the player's username where the font lacks that name's script.

    So it differs from `plain_name` only where a reader needs both to find the player's seat.
    """
    name = plain_name(person)
    if _is_recognisable(name):
        return name
    return drawable(person.username) or tr("Player")


def drawable(name: str) -> str:
    """What the font can draw of a name: fancy alphabets as plain letters, and no emoji."""
    kept = _NOT_IN_THE_FONT.sub("", unicodedata.normalize("NFKC", name))
    return " ".join(kept.split())


def _is_recognisable(name: str) -> bool:
    """Whether drawing a name loses nothing, or only the decoration round its letters."""
    normalised = unicodedata.normalize("NFKC", name)
    lost = _NOT_IN_THE_FONT.findall(normalised)
    if not lost:
        return True
    return any(map(str.isalnum, normalised)) and not any(map(str.isalnum, lost))
