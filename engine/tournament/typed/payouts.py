"""Reading each place's percentage of the prize pool, with or without the places' numbers."""

import re
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from engine.errors import ImpossibleGame, Refusal
from engine.phrases import phrase
from engine.tournament.terms import MOST_PAID_PLACES, WHOLE_POOL, percentage
from engine.tournament.typed.text import UnreadablePayouts, excerpt, tidied
from engine.writing import ENGLISH_WRITING, Writing

_PLACE = "[0-9]{1,3}"
_ORDINAL = r"(?:st|nd|rd|th)\b"
_TOKEN = re.compile(
    rf"""(?P<first>{_PLACE})(?:{_ORDINAL})?[ ]?(?:-|to)[ ]?(?P<last>{_PLACE})(?:{_ORDINAL}|:)
    | (?P<place>{_PLACE})(?:{_ORDINAL}|[)=]|[.:](?=\s+[0-9]))
    | \#(?P<hashed>{_PLACE})
    | (?P<figure>[0-9]{{1,9}}(?:\.[0-9]{{1,9}})?)(?![0-9]|\.[0-9])
    | [\s,;/|:=%().&+🥇🥈🥉-]
    | (?:places?|position|payouts?|prizes?|pool|percent(?:age)?|share|gets?|each|and)\b
    """,
    re.VERBOSE,
)
_SPELLED = ("first", "second", "third", "fourth", "fifth")
_WINNER_TAKES_ALL = re.compile(r"winner[ -]takes?[ -]all|wta")
_DECIMAL_COMMA = re.compile(r"(?<![0-9,.])([0-9]+),([0-9]{1,2})(?![0-9]|[,.][0-9])")


class _Figure(NamedTuple):
    """A percentage, and the places that it was said to be for, if any were."""

    percent: Decimal
    places: range | None


def parse_payouts(text: str, writing: Writing = ENGLISH_WRITING) -> tuple[int, ...]:
    """Read `60, 40`, `60% 40%`, `60/40` or `1st 50% 2nd 30% 3rd-4th 10%`, as `Terms.payouts`."""
    text = tidied(text, writing)
    if _WINNER_TAKES_ALL.fullmatch(text):
        return (WHOLE_POOL,)
    for place, word in enumerate(_SPELLED, start=1):
        text = re.sub(rf"\b{word}\b", f"{place}th", text)
    readings = []
    # A comma may start decimals, as in `62,5 37,5`. The total shows whether it does.
    with suppress(Refusal):
        with_decimals = _shares(_DECIMAL_COMMA.sub(r"\1.\2", text))
        if sum(with_decimals) == WHOLE_POOL:
            return with_decimals
        if len(with_decimals) > 1:
            readings.append(with_decimals)
    return min([_shares(text), *readings], key=lambda shares: abs(sum(shares) - WHOLE_POOL))


def _shares(text: str) -> tuple[int, ...]:
    shares: list[int] = []
    for percent, places in _without_bare_places(_figures(text)):
        place = len(shares) + 1
        if places is not None and (places.start != place or not places):
            raise ImpossibleGame(
                phrase(
                    "Place {due} should come next in the payouts, and place {given} does. "
                    "Give each place once, from first down.",
                    due=place,
                    given=places.start,
                )
            )
        share = percent * WHOLE_POOL / 100
        if share != int(share):
            raise ImpossibleGame(
                phrase("The payout of {share} has more than two decimals.", share=percentage(share))
            )
        shares += [int(share)] * (len(places) if places else 1)
        if len(shares) > MOST_PAID_PLACES:  # That is enough for `set_terms` to refuse.
            break
    while len(shares) > 1 and not shares[-1]:  # A spreadsheet may list places that are not paid.
        shares.pop()
    return tuple(shares)


def _figures(text: str) -> list[_Figure]:
    figures = []
    places = None
    places_at = 0
    at = 0
    while at < len(text):
        token = _TOKEN.match(text, at)
        if token is None:
            raise UnreadablePayouts(excerpt(text, at))
        if token["figure"]:
            figures.append(_Figure(Decimal(token["figure"]), places))
            places = None
        elif first := token["first"] or token["place"] or token["hashed"]:
            if places is not None:
                break
            places = range(int(first), int(token["last"] or first) + 1)
            places_at = at
        at = token.end()
    if places is not None or not figures:
        raise UnreadablePayouts(excerpt(text, places_at))
    return figures


def _without_bare_places(figures: list[_Figure]) -> list[_Figure]:
    """Drop a spreadsheet's first column, as in `1 50 2 30 3 20`. No payouts start with 1%."""
    column = [figure.percent for figure in figures[::2]]
    is_numbered = len(figures) % 2 == 0 and column == list(range(1, len(column) + 1))
    return figures[1::2] if is_numbered else figures
