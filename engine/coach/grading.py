"""From a decision to its judgement: choosing how to price it, and grading the price."""

from engine.actions import BetOptions, Discard, Fold
from engine.coach.appraisal import Appraisal, uncertainty
from engine.coach.estimates import Estimate
from engine.coach.judgements import Grade, Judgement, StrongPlay
from engine.coach.short_stacks import solve_short_stack
from engine.coach.solving import question_of, solve_bet
from engine.coach.throws import estimate_throw
from engine.history.choices import Choice
from engine.opponents.rounds import is_plain_holdem, replay
from engine.solver.situation import RIVER

_LEAST_MARGIN = 0.1
"""In big blinds. No method here can tell moves apart more finely."""
_BIG_EXCESS = 1.5
"""In big blinds, the least by which a big mistake's cost exceeds its margin."""
_BIG_MARGINS = 1.5
"""A big mistake also costs this many times its margin, which matters in a large pot."""
_RIVER_OPTIMISM = 0.3
"""By how much an even chance against a river bet may be too high, going by real showdowns."""


def judge(choice: Choice) -> Judgement:
    """Judge a decision by the best method that fits it."""
    return _graded(choice, _solved(choice) or _estimated(choice))


def screen(choice: Choice) -> Judgement:
    """Judge a decision by estimate alone, which takes a few milliseconds."""
    return _graded(choice, _estimated(choice))


def _solved(choice: Choice) -> Appraisal | None:
    view, made = choice
    assert view.viewer is not None
    if question := question_of(view, made):
        return solve_bet(question, view.viewer)
    if isinstance(view.options, BetOptions):
        return solve_short_stack(view, view.viewer, view.options, made)
    return None


def _estimated(choice: Choice) -> Appraisal:
    view, made = choice
    assert view.viewer is not None
    if isinstance(made, Discard):
        return estimate_throw(view, view.viewer, made)
    assert isinstance(view.options, BetOptions)
    return Estimate(view, view.viewer, view.options).appraise(made)


def _graded(choice: Choice, appraisal: Appraisal) -> Judgement:
    big_blind = choice.view.rules.small_bet
    cost = float(appraisal.cost / big_blind)
    doubt = appraisal.margin + _river_fold_allowance(choice, appraisal)
    margin = max(_LEAST_MARGIN, float(doubt / big_blind))
    return Judgement(
        view=choice.view,
        made=choice.made,
        equity=appraisal.equity,
        strong=tuple(StrongPlay(play, share) for play, share in appraisal.strong.items()),
        cost=cost,
        margin=margin,
        basis=appraisal.basis,
        grade=_grade(cost, margin),
    )


def _river_fold_allowance(choice: Choice, appraisal: Appraisal) -> float:
    """The chips by which the cost of folding to a river bet may be overstated.

    Estimated ranges hold too few slow plays and completed draws, so a bettor is stronger than they
    suggest. That matters less as a hand nears certainty.
    """
    view, made = choice
    if not (isinstance(made, Fold) and view.street == RIVER and is_plain_holdem(view.rules)):
        return 0
    assert view.viewer is not None
    assert appraisal.equity is not None
    _, now = replay(view)
    spot = now.spot(view.viewer)
    if not spot.to_call or not appraisal.cost:
        return 0
    return _RIVER_OPTIMISM * uncertainty(appraisal.equity) * (spot.pot + spot.to_call)


def _grade(cost: float, margin: float) -> Grade:
    if cost <= margin:
        return "fine"
    if cost < max(margin + _BIG_EXCESS, _BIG_MARGINS * margin):
        return "small mistake"
    return "big mistake"
