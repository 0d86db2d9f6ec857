"""Reviewing one hand, and searching many for the worst decisions.

What needs NumPy is imported on first use, so that showing a review does not load it.
"""

from collections.abc import Sequence

from engine.coach.judgements import Costly, Review
from engine.history.choices import choices_of
from engine.history.past import SeenHand

COSTLIEST_COUNT = 3
"""How many mistakes a search shows its player."""


def review(seen: SeenHand) -> Review:
    """Judge each decision that the viewer made in a hand."""
    from engine.coach.grading import judge

    return Review(tuple(map(judge, choices_of(seen))), ignores_prizes=bool(seen.hand.tournament))


def costliest(
    hands: Sequence[SeenHand], count: int = COSTLIEST_COUNT, to_beat: float = 0
) -> tuple[Costly, ...]:
    """Up to `count` of the viewer's mistakes in these hands, the costliest first.

    Each is judged just as `review` judges it. The work does not grow with the number of hands,
    beyond reading them, so in a long series a costly decision may be missed.

    `to_beat` is a cost in big blinds. Decisions with too little at stake to reach it are skipped.
    """
    from engine.coach.screening import likely_mistakes

    mistakes = likely_mistakes(hands, count, to_beat)
    return tuple(sorted(mistakes, key=lambda each: -each.judgement.cost)[:count])
