"""Choosing the cards to throw, in a draw or a forced discard."""

from collections.abc import Mapping

import numpy as np

from engine.actions import Discard, DrawOptions
from engine.opponents.decision import Decision
from engine.opponents.prospects import draw, flop
from engine.opponents.prospects.draw_plans import Plan
from engine.opponents.ranges import narrowed
from engine.opponents.reads import Read
from engine.opponents.rounds import replay
from engine.views import HandView

_HEED = 0.6
"""Bets are only partly believed, so that a limp does not tempt a player to keep a poor hand."""


def choose_throw(
    view: HandView, options: DrawOptions, viewer: int, heed: float, reads: Mapping[int, Read]
) -> Decision:
    """Choose what to throw."""
    if options.replaced:
        plan = plan_draws(view, viewer, heed, reads)
        kept, _ = plan.best_keep(view.cards, draw.draws_left(view))
    else:
        kept = flop.best_to_keep(view, len(view.cards) - options.least)
    thrown = tuple(card for card in view.cards if card not in kept)
    return Decision(Discard(thrown))


def plan_draws(view: HandView, viewer: int, heed: float, reads: Mapping[int, Read]) -> Plan:
    """The best way to draw against the hands that the opponents' draws and bets suggest."""
    turns, now = replay(view)
    ranges = []
    for position in now.opponents(viewer):
        finals, orders = draw.likely_hands(view, position)
        theirs = [turn for turn in turns if turn.position == position]
        read = reads.get(position, Read())
        weights = narrowed(np.ones(len(finals)), orders, theirs, read, heed * _HEED)
        ranges.append((finals, weights))
    return draw.plan_against(view, viewer, ranges)
