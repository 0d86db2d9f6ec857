"""Building the main and side pots, and splitting them."""

from collections.abc import Iterator, Mapping, Sequence

from engine.events import Won
from engine.ranking import NO_HAND
from engine.value import Value

Strengths = Sequence[Sequence[Mapping[int, int]]]
"""By run of the board, then by ranking, then by live position."""


class Pot(Value):
    amount: int
    eligible: tuple[int, ...]


def build_pots(paid: Sequence[int], pooled: int, live: Sequence[int]) -> list[Pot]:
    """One pot for each amount that a live player has paid, the main pot first."""
    levels = sorted({paid[position] for position in live})
    pots = []
    taken = -pooled
    for level in levels:
        # The last pot also takes whatever folded players paid above it.
        reach = sum(paid) if level == levels[-1] else sum([min(chips, level) for chips in paid])
        if reach > taken:
            eligible = tuple([position for position in live if paid[position] >= level])
            pots.append(Pot(reach - taken, eligible))
        taken = reach
    return pots


def award(pots: Sequence[Pot], strengths: Strengths) -> list[Won]:
    """Split each pot between the runs, then between high and low, then between tied hands."""
    awards = []
    for number, pot in enumerate(pots):
        for run, run_share in enumerate(_shares(pot.amount, len(strengths))):
            claims = list(_claims(pot, strengths[run]))
            for (half, winners), share in zip(claims, _shares(run_share, len(claims)), strict=True):
                for position, amount in zip(winners, _shares(share, len(winners)), strict=True):
                    if amount:
                        awards.append(Won(position, amount, number, half, run))
    return awards


def _claims(pot: Pot, halves: Sequence[Mapping[int, int]]) -> Iterator[tuple[int, list[int]]]:
    for half, strengths in enumerate(halves):
        best = max([strengths[position] for position in pot.eligible])
        if half == 0 or best > NO_HAND:
            yield half, [position for position in pot.eligible if strengths[position] == best]


def _shares(amount: int, ways: int) -> list[int]:
    """Odd chips go one each to the first: the first run, high, or the left of the button."""
    share, odd = divmod(amount, ways)
    return [share + 1] * odd + [share] * (ways - odd)
