"""Figures, shortened to fit a picture. The text beside a picture has them in full."""

from cardroom.language import number, tr
from engine.phrases import translatable

_WITH_UNIT = (
    # Translators: thousands of chips, in a picture: "1.2K". Use one or two letters for each unit.
    # Players type it back, so keep K and M, or use the vocabulary file's scales.
    translatable("{figure}K"),
    # Translators: millions.
    translatable("{figure}M"),
    # Translators: thousands of millions.
    translatable("{figure}B"),
    # Translators: millions of millions.
    translatable("{figure}T"),
    # Translators: thousands of millions of millions.
    translatable("{figure}Q"),
)
_IN_FULL_BELOW = 100_000


def short(chips: int) -> str:
    """An amount in about six characters: `99,999`, then `123K` and `1.23M`."""
    return number(chips) if chips < _IN_FULL_BELOW else rough(chips, digits=3)


def rough(chips: int, digits: int = 2) -> str:
    """An amount with a unit, such as `1.2K`, and decimals only while it has under `digits` digits.

    It is rounded down, so that nobody seems to have more than they do.
    """
    power = (len(str(chips)) - 1) // 3
    whole, rest = divmod(chips, 1000**power)
    places = max(0, digits - len(str(whole)))
    decimals = str(rest).zfill(3 * power)[:places].rstrip("0")
    figure = number(float(f"{whole}.{decimals}"), len(decimals))
    return tr(_WITH_UNIT[power - 1], figure=figure) if power else figure
