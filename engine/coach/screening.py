"""Finding the costly decisions in many hands, with a fixed amount of work.

Only those with the most chips at stake are estimated, and only the worst of those are judged.
"""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from engine.actions import RaiseTo
from engine.coach.grading import judge, screen
from engine.coach.judgements import Costly
from engine.coach.solving import question_of
from engine.history.choices import Choice, choices_of
from engine.history.past import SeenHand

_ESTIMATED = 120
_JUDGED_FOR_EACH = 4
"""For each mistake that is wanted. Of those, only one may be a flop or a turn that is solved."""
_MOST_STAKES = 2
"""Hardly any mistake costs more than so many times what is at stake."""


class _Candidate(NamedTuple):
    """A decision, and where it is among the hands."""

    hand: int
    decision: int
    choice: Choice


def likely_mistakes(hands: Sequence[SeenHand], wanted: int, to_beat: float) -> Iterator[Costly]:
    """The mistakes among the decisions that look the worst, each judged in full."""
    candidates = [
        _Candidate(hand, decision, choice)
        for hand, seen in enumerate(hands)
        for decision, choice in enumerate(choices_of(seen))
    ]
    candidates = [each for each in candidates if _MOST_STAKES * _stake(each) >= to_beat]
    largest = nlargest(_ESTIMATED, candidates, key=_stake)
    # In the order of play, a hand's decisions share the work on each board.
    largest.sort(key=lambda each: (each.hand, each.decision))
    slow_solves_left = wanted
    for hand, decision, choice in nlargest(_JUDGED_FOR_EACH * wanted, largest, key=_suspicion):
        question = question_of(*choice)
        if question and question.is_slow:
            if not slow_solves_left:
                continue
            slow_solves_left -= 1
        judgement = judge(choice)
        if judgement.grade != "fine":
            yield Costly(hand, decision, judgement)


def _stake(candidate: _Candidate) -> float:
    """In big blinds, the pot and any raise. A mistake seldom costs much more than that."""
    view, made = candidate.choice
    raised = made.total if isinstance(made, RaiseTo) else 0
    return (view.pot + raised) / view.rules.small_bet


def _suspicion(candidate: _Candidate) -> float:
    """In big blinds, the estimated cost. It is halved if the estimate finds no mistake."""
    estimate = screen(candidate.choice)
    return estimate.cost / 2 if estimate.grade == "fine" else estimate.cost
