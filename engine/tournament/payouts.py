"""What each place is worth, in chips and in season points."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil, sqrt
from statistics import fmean

from engine.tournament.terms import Terms

LEAST_FIELD_FOR_POINTS = 4

_SMALL_FIELDS = ((3, (100,)), (6, (65, 35)), (15, (50, 30, 20)), (26, (45, 27, 17, 11)))
"""The percentages, by the most entries that each is for."""
_SHARE_PAID = 0.15
_STEEPNESS = 0.9


def prizes_for(
    terms: Terms, entries: int, players: int, pool: int | None = None
) -> tuple[int, ...]:
    """The prize for each place that is paid, for a field under these terms.

    The pool is the entries less their bounties, unless it is given.
    """
    if pool is None:
        pool = entries * (terms.buy_in - terms.bounty)
    if terms.payouts:
        return _own_prizes(pool, terms.payouts[:players])
    return prizes(pool, entries, players)


@lru_cache
def _own_prizes(pool: int, payouts: tuple[int, ...]) -> tuple[int, ...]:
    """Share out all of the pool, to the chip. If places have been cut, the rest grow alike."""
    return tuple(amount for amount in apportion(pool, payouts) if amount)


@lru_cache  # A tournament asks at every step, and exact fractions are slow.
def prizes(pool: int, entries: int, players: int) -> tuple[int, ...]:
    """The usual prize for each place that is paid, in round figures that total the pool.

    With re-entries there may be fewer players than places, so fewer places are paid.
    """
    weights = _weights(entries)[: max(1, players - 1)]
    # Prizes are rounded to the largest power of ten within a hundredth of the average prize.
    hundredth = pool // (100 * len(weights))
    unit = 10 ** (len(str(hundredth)) - 1)
    amounts = [unit * share for share in apportion(pool // unit, weights)]
    amounts[0] += pool % unit
    return tuple(amount for amount in amounts if amount)


def apportion(total: int, weights: Sequence[float]) -> list[int]:
    """Split a total into whole shares, by weight.

    Odd chips go to the largest remainders, then in order.
    """
    whole = sum(map(Fraction, weights))
    exact = [total * Fraction(weight) / whole if whole else Fraction(0) for weight in weights]
    shares = [int(share) for share in exact]
    by_remainder = sorted(range(len(shares)), key=lambda index: shares[index] - exact[index])
    for index in by_remainder[: total - sum(shares)]:
        shares[index] += 1
    return shares


def points(place: int, field: int, sharing: int = 1) -> int:
    """The season points for a place: ten for last, and ten times the root of the field for first.

    Those who share a place get the average of the places that they cover.
    """
    if field < LEAST_FIELD_FOR_POINTS:
        return 0
    return round(fmean(10 * sqrt(field / covered) for covered in range(place, place + sharing)))


def _weights(entries: int) -> Sequence[float]:
    for most, percentages in _SMALL_FIELDS:
        if entries <= most:
            return percentages
    return [place**-_STEEPNESS for place in range(1, ceil(entries * _SHARE_PAID) + 1)]
