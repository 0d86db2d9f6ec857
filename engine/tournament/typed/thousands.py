"""Large blinds as other languages write them, such as `2 mil` and `1 500/3 000`."""

import re

from engine.tournament.typed.text import UnreadableLevels, excerpt
from engine.writing import ENGLISH_WRITING, Writing

_SCALE_WORD = re.compile(r"(?<=[0-9]) ?(?:(?P<thousand>thousand)|million)\b")
_SMALL_M = re.compile(r"[0-9.,]{1,13}m ?/|/ ?[0-9.,]{1,13}m\b")
_SPACED = "[0-9]{1,3} [0-9]{3}(?: 000)?"
_SPACED_BLINDS = re.compile(
    rf"""(?<![0-9/.])(?P<small>(?-x:{_SPACED})|[0-9]{{1,3}})[ ]?/[ ]?(?P<big>(?-x:{_SPACED}))
    (?:(?:/|[ ]ante[ ])(?P<ante>(?-x:{_SPACED})))?(?![0-9])(?(ante)(?![ ]?/))""",
    re.VERBOSE,
)


def check_millions_are_clear(typed: str, writing: Writing) -> None:
    """Refuse blinds like `1m/2m` from a reader who may mean thousands by them."""
    if writing.m_may_be_thousand and (blind := _SMALL_M.search(typed)):
        raise UnreadableLevels(excerpt(typed, blind.start()))


def with_amounts_closed_up(text: str, writing: Writing) -> str:
    """Take the spaces out of each amount, since a space otherwise parts two figures."""
    text = _SCALE_WORD.sub(lambda word: "k" if word["thousand"] else "m", text)
    if writing.group_mark == ENGLISH_WRITING.group_mark:
        return text
    return _SPACED_BLINDS.sub(_closed_up, text)


def _closed_up(blinds: re.Match[str]) -> str:
    """Only if the figures beside the slash cannot be the blinds, as 500/3 cannot."""
    before_slash = blinds["small"].split()[-1]
    after_slash = blinds["big"].split()[0]
    if int(before_slash) <= int(after_slash) and not before_slash.startswith("0"):
        return blinds[0]
    small, big, *ante = (amount.replace(" ", "") for amount in blinds.groups() if amount)
    if int(small) > int(big):  # It starts with the level's number.
        small = blinds["small"]
    return "/".join([small, big, *ante])
