"""What an all-in paid each player, beyond what it was worth to them."""

from msgspec.structs import replace

from engine.hand.pots import Pot
from engine.odds.equity import Effort, equity
from engine.odds.query import Query
from engine.stats.all_in import AllIn

_EFFORT = Effort(listed_hands=400_000, samples=30_000)


def luck_of(all_in: AllIn) -> dict[int, float]:
    """In chips, by position. A second board changes no average, so it needs no thought here."""
    luck = list(map(float, all_in.won))
    for pot in all_in.pots:
        for place, share in zip(pot.eligible, _shares(all_in.query, pot), strict=True):
            luck[place] -= share * pot.amount
    return dict(zip(all_in.positions, luck, strict=True))


def _shares(query: Query, pot: Pot) -> list[float]:
    """The hands that have no claim on this pot still keep their cards out of the deck."""
    if len(pot.eligible) == 1:
        return [1]
    hands = query.known
    others = [
        card for place, held in enumerate(hands) if place not in pot.eligible for card in held
    ]
    contest = replace(
        query, hands=tuple(hands[place] for place in pot.eligible), dead=(*query.dead, *others)
    )
    return equity(contest, effort=_EFFORT).equities
