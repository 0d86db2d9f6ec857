"""From a decision to its judgement."""

from engine.actions import Discard
from engine.coach.appraisal import Appraisal
from engine.coach.estimates import estimate_bet
from engine.coach.judgements import Grade, Judgement, StrongPlay
from engine.coach.throws import estimate_throw
from engine.history.choices import Choice


def judge(choice: Choice) -> Judgement:
    view, made = choice
    if isinstance(made, Discard):
        appraisal = estimate_throw(view, view.viewer or 0, made)
    else:
        appraisal = estimate_bet(view, made)
    blind = view.rules.small_bet
    cost = appraisal.cost / blind
    margin = appraisal.margin / blind
    grade: Grade = "fine"
    if cost > margin:
        grade = "big mistake" if cost > margin + 2 else "small mistake"
    strong = _commonest(appraisal)
    return Judgement(view, made, appraisal.equity, strong, cost, margin, appraisal.basis, grade)


def _commonest(appraisal: Appraisal) -> tuple[StrongPlay, ...]:
    ranked = sorted(appraisal.frequencies.items(), key=lambda each: -each[1])
    shown = [(play, share) for play, share in ranked[:3] if share >= 0.05]
    total = sum(share for _, share in shown)
    return tuple(StrongPlay(play, share / total) for play, share in shown)
