"""Which hand beats which.

A hand's worth is one integer, its strength. Under one ranking the greater strength wins, in lowball
too, and equal strengths tie. `NO_HAND` is below them all.

    rules   scores five cards. High, short deck and the lowballs are one function, and a `Ranking`
            says how they differ
    tables  derives from that score the best of six or seven cards, and the best use of wilds
    judge   is what callers use. `judge_for` gives the `Judge` of a ranking, which looks cards up in
            the tables, and can say which of them play
    names   puts a hand into English words, marked for translation
    draws   says what an unfinished hand could become
    margins says which card decided between two hands

Badugi is not a five-card game, so it has a judge of its own behind the same interface.

Showdowns, odds and computer players call `Judge.strength` very often, so it is kept to a few sums
and look-ups. `Judge.best_hand` is far slower, and is for showing a hand to people.
"""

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
