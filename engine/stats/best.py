"""The best hands that a player showed. Hands compare only with others of their own kind."""

from typing import Literal, get_args

from engine.ranking import (
    ACE_TO_FIVE,
    BADUGI,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HIGH,
    SHORT_DECK,
    MadeHand,
    Ranking,
)
from engine.views import HandView

Kind = Literal["high", "wild", "short_deck", "short_deck_wild", "low", "deuce_to_seven", "badugi"]
KINDS: tuple[Kind, ...] = get_args(Kind)
BestHands = dict[Kind, MadeHand]

_NATURAL: dict[Ranking, Kind] = {
    HIGH: "high",
    SHORT_DECK: "short_deck",
    ACE_TO_FIVE: "low",
    EIGHT_OR_BETTER: "low",
    DEUCE_TO_SEVEN: "deuce_to_seven",
    BADUGI: "badugi",
}
_WITH_WILDS: dict[Ranking, Kind] = {HIGH: "wild", SHORT_DECK: "short_deck_wild"}


def best_shown(hand: HandView, position: int) -> BestHands:
    """On either board, for either half of the pot. A hand that needs no wild is a natural one."""
    player = hand.players[position]
    if player.folded or not player.shown:
        return {}
    best: BestHands = {}
    for run in range(len(hand.boards)):
        made_hands = hand.made_hands(position, run)
        for ranking, made in zip(hand.rules.variant.rankings, made_hands, strict=True):
            if made:
                kind = (_WITH_WILDS if made.stand_ins else _NATURAL)[ranking]
                best[kind] = max(best.get(kind, made), made, key=lambda one: one.strength)
    return best
