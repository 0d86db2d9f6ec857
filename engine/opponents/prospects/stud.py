"""Stud, where every card that has been face up is out of the deck, folded or not."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from engine.cards import Cards
from engine.odds.multisets import LARGEST
from engine.opponents.prospects import grid
from engine.opponents.prospects.boards import Game, outlook
from engine.opponents.prospects.matchup import (
    Flags,
    Indexes,
    Matchup,
    Prospects,
    Showdowns,
    apart,
    best_first,
    dealt,
    merits,
)
from engine.variants import Rules
from engine.views import HandView

_HOLDINGS = 360
"""Shared between the opponents, down to `_FEWEST` each."""
_FEWEST = 70
_FUTURES = 72
_GLANCE = 10
"""The futures that are enough to put holdings in order."""


def prospects(view: HandView, viewer: int, opponents: Sequence[int], seed: int) -> Prospects:
    rules, rng = view.rules, np.random.default_rng(seed)
    streets = rules.variant.streets[: view.street + 1]
    shared = view.boards[0]  # The last card, where the deck ran short.
    seen = set(view.cards + shared).union(*(player.up for player in view.players))
    unseen = [card for card in rules.deck if card not in seen]

    def play_out(down: Indexes, up: Cards, count: int) -> tuple[list[Indexes], Flags]:
        futures = dealt(unseen, LARGEST - down.shape[1] - len(up), count, rng, after=up)
        return grid.strengths(rules.variant, rules.wilds, futures, down), apart(futures, down)

    own_up = view.players[viewer].up + shared
    own = [half[:, 0] for half in play_out(np.array([view.cards]), own_up, _FUTURES)[0]]
    showing = list(accumulate(street.up for street in streets))
    hidden = list(accumulate(street.down for street in streets))
    matchups = {}
    for position in opponents:
        up = view.players[position].up + shared
        down = dealt(unseen, len(view.cards), max(_FEWEST, _HOLDINGS // len(opponents)), rng)
        strengths, possible = play_out(down, up, _FUTURES)
        orders = {view.street: best_first(merits(strengths, possible))}
        # The first round says the most, and a crowded pot leaves no time for the others.
        for street in range(view.street)[: 1 if len(opponents) > 2 else None]:
            then = play_out(down[:, : hidden[street]], up[: showing[street]], _GLANCE)
            orders[street] = best_first(merits(*then))
        showdowns = Showdowns.between(own, strengths, possible)
        matchups[position] = Matchup(showdowns, np.ones(len(down)), orders)
    if view.street:
        return Prospects(matchups)
    cards = view.cards + own_up
    return Prospects(matchups, outlook(Game.of(rules, len(cards)), ()).standing(cards))


def prepare(rules: Rules) -> None:
    """Rate the starting hands."""
    first = rules.variant.streets[0]
    outlook(Game.of(rules, first.down + first.up), ())
