"""Which hand beats which."""

from engine.ranking.judge import Judge, MadeHand, judge_for
from engine.ranking.rules import (
    ACE_TO_FIVE,
    BADUGI,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HIGH,
    NO_HAND,
    SHORT_DECK,
    Category,
    Ranking,
)

__all__ = [
    "ACE_TO_FIVE",
    "BADUGI",
    "DEUCE_TO_SEVEN",
    "EIGHT_OR_BETTER",
    "HIGH",
    "NO_HAND",
    "SHORT_DECK",
    "Category",
    "Judge",
    "MadeHand",
    "Ranking",
    "judge_for",
]
