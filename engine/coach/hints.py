"""Advice on a decision that has yet to be made.

A hint is the strong player's commonest move, as a review would give it. A wager is moved to the
nearest size that has a button, and is then judged at that size, so that following a hint is not
later called a mistake.

What needs NumPy is imported on first use, so that showing a hint does not load it.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import log
from random import Random
from typing import TypeVar

from engine.actions import Action, BetOptions, Call, Check, Discard, DrawOptions, RaiseTo
from engine.amounts import suggested_sizes
from engine.coach.judgements import Play, StrongPlay
from engine.history.choices import Choice
from engine.opponents import Profile, decide
from engine.opponents.rounds import replay
from engine.opponents.spots import Spot
from engine.value import Value
from engine.views import HandView

_Move = TypeVar("_Move", bound=Action)

_OFTEN = 0.3
"""Another kind of move is worth a mention if a strong player makes it this often."""


class Hint(Value):
    """A move, and the facts that it rests on."""

    action: Action
    spot: Spot | None = None
    """None outside a betting round."""
    equity: float | None = None
    """The hand's share of the pot at a showdown, where the move was chosen with that in view."""
    also: Play | None = None
    """A move of another kind, which a strong player makes nearly as often."""


def hint_for(view: HandView) -> Hint:
    """Advice for the player to act, whose view this is. It may solve, so it belongs in a worker."""
    from engine.coach.grading import judge

    options = view.options
    if isinstance(options, DrawOptions):
        any_throw = Discard(view.cards[: options.least])
        return Hint(judge(Choice(view, any_throw)).strong[0].play)
    if not isinstance(options, BetOptions):
        return estimated_hint(view)

    staying_in = judge(Choice(view, Call() if options.to_call else Check()))
    shares = _shares_by_kind(staying_in.strong)
    ranked = sorted(staying_in.strong, key=lambda each: -shares[type(each.play)])
    plays = [_with_a_button(each.play, view) for each in ranked]
    unmoved = {each.play for each in ranked}
    fine = (play for play in plays if play in unmoved or judge(Choice(view, play)).grade == "fine")
    best = next(fine, ranked[0].play)  # If no button will do, the strong player's own size.
    others = (play for play in plays if type(play) is not type(best))
    also = next((play for play in others if shares[type(play)] >= _OFTEN), None)
    return Hint(best, _spot_in(view), staying_in.equity, also)


def estimated_hint(view: HandView, *, hurried: bool = False) -> Hint:
    """What the hard player does without the solver. `hurried` is as for `decide`."""
    from engine.coach.multiway import is_multiway

    decision = decide(view, Profile("hard"), {}, Random(0), hurried=hurried)
    equity = None if is_multiway(view) else decision.equity
    return Hint(_with_a_button(decision.action, view), _spot_in(view), equity)


def _shares_by_kind(strong: Sequence[StrongPlay]) -> dict[type, float]:
    """How often each kind of move is made, with wagers of every size counted together."""
    shares: dict[type, float] = defaultdict(float)
    for each in strong:
        shares[type(each.play)] += each.frequency
    return shares


def _with_a_button(move: _Move, view: HandView) -> _Move | RaiseTo:
    """The move itself, or for a wager the suggested size or all-in that is nearest in ratio."""
    options = view.options
    if not isinstance(move, RaiseTo) or not isinstance(options, BetOptions):
        return move
    totals = [*suggested_sizes(view, options).values()]
    if options.max_to in (options.all_in_to, options.min_to):
        totals.append(options.max_to)
    rise = move.total - view.price
    return RaiseTo(min(totals, key=lambda total: abs(log((total - view.price) / rise))))


def _spot_in(view: HandView) -> Spot | None:
    if not isinstance(view.options, BetOptions) or view.viewer is None:
        return None
    _, now = replay(view)
    return now.spot(view.viewer)._replace(can_raise=not view.options.no_raise)
