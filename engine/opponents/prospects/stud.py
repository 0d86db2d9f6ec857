"""Stud, where every card that has been face up is out of the deck, folded or not."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from engine.cards import Cards
from engine.odds import grid
from engine.odds.arrays import Flags, Integers
from engine.odds.multisets import LARGEST
from engine.opponents.prospects.boards import Game, outlook
from engine.opponents.prospects.matchup import (
    Matchup,
    Prospects,
    Showdowns,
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
_FUTURES_FOR_ORDER = 10
"""The futures that are enough to put holdings in order."""


def prospects(view: HandView, viewer: int, opponents: Sequence[int], seed: int) -> Prospects:
    """Play the viewer's hand to the end, against sampled downcards for each opponent."""
    rules = view.rules
    rng = np.random.default_rng(seed)
    streets = rules.variant.streets[: view.street + 1]
    shared = view.boards[0]  # The last card, where the deck ran short.
    seen = set(view.cards + shared).union(*(player.up for player in view.players))
    unseen = [card for card in rules.deck if card not in seen]

    def play_out(down: Integers, up: Cards, count: int) -> tuple[list[Integers], Flags]:
        """Finish each row of `down` in `count` futures: the strengths, and which can happen."""
        futures = dealt(unseen, LARGEST - down.shape[1] - len(up), count, rng, after=up)
        return grid.strengths(rules.variant, rules.wilds, futures, down), grid.apart(futures, down)

    own_up = view.players[viewer].up + shared
    own_strengths, _ = play_out(np.array([view.cards]), own_up, _FUTURES)
    own = [half[:, 0] for half in own_strengths]
    showing = list(accumulate(street.up for street in streets))
    hidden = list(accumulate(street.down for street in streets))
    holding_count = max(_FEWEST, _HOLDINGS // len(opponents))
    earlier_streets = range(view.street)
    if len(opponents) > 2:
        # The first round says the most, and a crowded pot leaves no time for the others.
        earlier_streets = earlier_streets[:1]

    matchups = {}
    for position in opponents:
        up = view.players[position].up + shared
        down = dealt(unseen, len(view.cards), holding_count, rng)
        strengths, possible = play_out(down, up, _FUTURES)
        orders = {view.street: best_first(merits(strengths, possible))}
        for street in earlier_streets:
            then = play_out(down[:, : hidden[street]], up[: showing[street]], _FUTURES_FOR_ORDER)
            orders[street] = best_first(merits(*then))
        showdowns = Showdowns.between(own, strengths, possible)
        matchups[position] = Matchup(showdowns, np.ones(len(down)), orders)
    if view.street:
        return Prospects(matchups)
    cards = view.cards + own_up
    standing = outlook(Game.of(rules, len(cards)), ()).standing(cards)
    return Prospects(matchups, standing)


def prepare(rules: Rules) -> None:
    """Rate the starting hands."""
    first = rules.variant.streets[0]
    outlook(Game.of(rules, first.down + first.up), ())
