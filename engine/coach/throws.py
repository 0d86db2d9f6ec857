"""Pricing a draw or a discard, by what the cards that are kept go on to win."""

from itertools import combinations

from msgspec.structs import replace

from engine.actions import Discard
from engine.cards import Cards
from engine.coach.appraisal import Appraisal
from engine.opponents.betting import opponents_of
from engine.opponents.prospects import draw, prospects_for
from engine.opponents.rounds import replay
from engine.opponents.throwing import plan_draws
from engine.opponents.values import Valuer
from engine.views import HandView

_DRAW_DOUBT = 0.06
"""The share of the pot by which the gap between two ways to draw may be out."""
_DISCARD_DOUBT = 0.1
"""It is more for a discard, where the cards to come are sampled and not counted."""


def estimate_throw(view: HandView, viewer: int, made: Discard) -> Appraisal:
    """Set a throw beside the best one, against the hands that the opponents' play suggests."""
    _, now = replay(view)
    pot = now.spot(viewer).pot
    kept = _without(view.cards, made.cards)
    if view.rules.variant.streets[view.street].draw:
        draws = draw.draws_left(view)
        plan = plan_draws(view, viewer, heed=1, reads={})
        best, _ = plan.best_keep(view.cards, draws)
        values = {cards: pot * plan.value_of(cards, draws) for cards in (kept, best)}
        margin = _DRAW_DOUBT * pot
    else:
        ways = combinations(view.cards, len(kept))
        values = {cards: _worth_on_the_board(view, viewer, cards) for cards in ways}
        best = max(values, key=values.__getitem__)
        margin = _DISCARD_DOUBT * pot
    cost = max(0, values[best] - values[kept])
    # Of two throws that are as good, the player's own is the one to show them.
    strong = Discard(_without(view.cards, best)) if cost else made
    return Appraisal({strong: 1}, cost, margin, "estimated", equity=None)


def _worth_on_the_board(view: HandView, viewer: int, kept: Cards) -> float:
    """The chips that these cards collect, from the end of the round before the discard."""
    turns, now = replay(view)
    prospects = prospects_for(replace(view, cards=kept, street=now.street), viewer, seed=0)
    opponents = opponents_of(prospects, turns, now.street, reads={}, heed=1)
    return Valuer(now, viewer, opponents, prospects.playability).worth(now.bets[viewer]).chips


def _without(cards: Cards, others: Cards) -> Cards:
    return tuple(card for card in cards if card not in others)
