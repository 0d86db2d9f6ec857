"""Numbers and lists, as the reader's language writes them."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from cardroom.language.inflection import joined
from cardroom.language.languages import current_language


def number(value: float, decimals: int = 0, *, signed: bool = False) -> str:
    """A number such as "1,500" or "2.5". If `signed`, one above zero has a plus."""
    text = _number(value, decimals, current_language().locale)
    return f"+{text}" if signed and value > 0 else text


def percent(share: float, decimals: int = 0) -> str:
    """A share from 0 to 1, such as "25%"."""
    return _percent(share, decimals, current_language().locale)


def listed(items: Iterable[str]) -> str:
    """Items as a sentence joins them: "a, b and c"."""
    return _joined(items, "standard")


def alternatives(items: Iterable[str]) -> str:
    """Items of which one is meant: "a, b or c"."""
    return _joined(items, "or")


# Babel takes some microseconds, and a table shows the same few figures to each of its players.
@lru_cache(maxsize=8_192)
def _number(value: float, decimals: int, locale: str) -> str:
    return format_decimal(value, f"#,##{_digits(decimals)}", locale)


@lru_cache(maxsize=1_024)
def _percent(share: float, decimals: int, locale: str) -> str:
    whole = Locale.parse(locale).percent_formats[None].pattern
    return format_percent(share, whole.replace("0", _digits(decimals)), locale)


def _digits(decimals: int) -> str:
    """The part of a number's pattern from its units on."""
    return f"{0:.{decimals}f}"


def _joined(items: Iterable[str], style: Literal["standard", "or"]) -> str:
    return joined(items, partial(format_list, style=style, locale=current_language().locale))
