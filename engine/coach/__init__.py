"""The coach: a finished hand in, a judgement of each of one player's decisions out.

    review(seen)           every decision in one hand, as a `Review`
    costliest(hands, 3)    the worst few decisions in many hands, each as a `Costly`

Both start from an `engine.history.past.SeenHand`. A stored hand gives one by
`ArchivedHand.seen_by`, and a hand from a file by `engine.phh.seen.seen_from`. Both take up to a
second or two, so they belong in a worker. What they take and return can be pickled.

A decision is judged from the view that the player had while the table waited for them, and from
nothing else. So no later card, later move or shown hand can bear on it, and the same view and
move always get the same judgement. `judgements` has the results, which hold no words.

`grading` prices a decision by the first of these that fits, and then grades the price:

    solving       no-limit Hold'em after the flop, between two players, by `engine.solver`
    short_stacks  an all-in or a fold before the flop, by the push-or-fold equilibrium
    estimates     any other bet, by the hard computer player's valuation
    throws        a draw or a discard, by what the cards that are kept go on to win

Each gives an `appraisal`: what a strong player does, the cost of the move, and a margin for the
method's own error. `screening` picks the few decisions of many hands that are worth solving.
`multiway` corrects the estimate of a hand against several opponents before the flop.
`hints` asks the same judge about a decision that has yet to be made.

The margins are tuned values. `benchmarks.opponents --part review` measures what a change does.
"""

from engine.coach.judgements import (
    Basis,
    Costly,
    Grade,
    Judgement,
    Play,
    Review,
    StrongPlay,
)
from engine.coach.reviewing import COSTLIEST_COUNT, costliest, review

__all__ = [
    "COSTLIEST_COUNT",
    "Basis",
    "Costly",
    "Grade",
    "Judgement",
    "Play",
    "Review",
    "StrongPlay",
    "costliest",
    "review",
]
