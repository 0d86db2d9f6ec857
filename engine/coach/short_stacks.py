"""Pricing a short stack's all-in or fold before the flop, by the push-or-fold equilibrium."""

from engine.actions import BetOptions, Call, Fold, RaiseTo
from engine.coach.appraisal import Appraisal, common_plays, shortfall
from engine.coach.judgements import Play
from engine.opponents.rounds import replay
from engine.opponents.short_stacks import all_in, chart_for
from engine.solver.all_ins import all_ins, kind_of
from engine.views import HandView

_DOUBT = 0.03
"""How far out a cost may be, as a share of the chips that an all-in puts at stake.

It allows for what the model leaves out: a second caller, and raises that are not all-in.
"""


def solve_short_stack(
    view: HandView, viewer: int, options: BetOptions, made: Play
) -> Appraisal | None:
    """None where the model does not fit the turn, or has no such move as a limp."""
    chart = chart_for(view, options, viewer, reads={}, prizes=None)
    if chart is None:
        return None
    _, now = replay(view)
    spot = now.spot(viewer)
    commits = isinstance(made, RaiseTo) and made.total - now.bets[viewer] >= spot.depth
    if commits or (chart.faced is not None and isinstance(made, Call)):
        playing = made
    elif isinstance(made, Fold):
        playing = all_in(options)
    else:
        return None

    kind = kind_of(view.cards)
    plays = float(chart.plays[kind])
    strong = common_plays({playing: plays, Fold(): 1 - plays}, made)
    cost = shortfall(strong, {playing: float(chart.gains[kind]), Fold(): 0}, made)
    _, met, equities = all_ins()
    opposing = met[kind] if chart.faced is None else met[kind] * chart.faced
    equity = float(opposing @ equities[kind] / opposing.sum())
    at_risk = spot.depth if chart.faced is None else spot.to_call
    return Appraisal(strong, cost, _DOUBT * (spot.pot + at_risk), "solved", equity)
