"""Taking the luck of the later cards out of a hand's result."""

from functools import lru_cache

from engine.cards import Cards
from engine.events import Acted, Dealt, Posted, Returned
from engine.hand import Hand
from engine.odds.equity import Effort, equity
from engine.odds.query import Query

_EFFORT = Effort(listed_hands=20_000, samples=2_000)


def card_luck(hand: Hand, position: int) -> float:
    """The chips that later cards gave a player: each change in their equity, times the pot then.

    That is zero on average however anyone plays, so subtracting it leaves a match's expected result
    as it was. After an all-in it is the whole of the luck. Stacks must be equal, so that there is
    one pot. Games with a draw or a discard are left as they fell.
    """
    if any(street.discard or street.draw for street in hand.rules.variant.streets):
        return 0
    live = [*range(len(hand.stacks))]
    board: Cards = ()
    pot = 0
    luck = 0.0
    for event in hand.log:
        match event:
            case Acted(folder, "fold"):
                live.remove(folder)
            case Posted(_, _, chips) | Acted(_, _, chips):
                pot += chips
            case Returned(_, chips):
                pot -= chips
            case Dealt(street, cards) if street and position in live:
                before = _share(hand, position, live, street - 1, board)
                board += cards
                luck += pot * (_share(hand, position, live, street, board) - before)
    return luck


def _share(hand: Hand, position: int, live: list[int], street: int, board: Cards) -> float:
    """A player's equity once a street's cards had been dealt."""
    streets = hand.rules.variant.streets[: street + 1]
    down = sum(each.down for each in streets)
    up = sum(each.up for each in streets)
    held = [hand.down[seat][:down] + hand.up[seat][:up] for seat in range(len(hand.stacks))]
    dead = tuple(card for seat, cards in enumerate(held) if seat not in live for card in cards)
    query = Query(hand.rules, tuple(held[seat] for seat in live), board, dead)
    return _equities(query)[live.index(position)]


@lru_cache(maxsize=16)
def _equities(query: Query) -> list[float]:
    """Each is asked for twice in a hand, and again when the deal is played from another seat."""
    return equity(query, effort=_EFFORT).equities
