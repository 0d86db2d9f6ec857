"""Choosing the cards to throw, in a draw or a forced discard."""

from collections.abc import Mapping

import numpy as np

from engine.actions import Discard, DrawOptions
from engine.cards import Cards
from engine.opponents.decision import Decision
from engine.opponents.prospects import draw, flop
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
        kept = _best_to_draw_to(view, viewer, heed, reads)
    else:
        kept = flop.best_to_keep(view, len(view.cards) - options.least)
    thrown = tuple(card for card in view.cards if card not in kept)
    return Decision(Discard(thrown))


def _best_to_draw_to(view: HandView, viewer: int, heed: float, reads: Mapping[int, Read]) -> Cards:
    """The cards worth the most against the hands that the opponents' draws and bets suggest."""
    turns, now = replay(view)
    ranges = []
    for position in now.opponents(viewer):
        finals, orders = draw.likely_hands(view, position)
        theirs = [turn for turn in turns if turn.position == position]
        read = reads.get(position, Read())
        weights = narrowed(np.ones(len(finals)), orders, theirs, read, heed * _HEED)
        ranges.append((finals, weights))
    kept, _ = draw.plan_against(view, viewer, ranges).best_keep(view.cards, draw.draws_left(view))
    return kept
