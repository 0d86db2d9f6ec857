"""All that the statistics take from one hand."""

from typing import NamedTuple

from engine.stats.all_in import AllIn, all_in_of
from engine.stats.best import BestHands, best_shown
from engine.stats.counts import Counts, count_hand
from engine.views import HandView


class Summary(NamedTuple):
    """Lists run by position."""

    counts: list[Counts]
    best: list[BestHands]
    all_in: AllIn | None


def summarise(hand: HandView) -> Summary:
    best = [best_shown(hand, position) for position in range(len(hand.players))]
    return Summary(count_hand(hand), best, all_in_of(hand))
