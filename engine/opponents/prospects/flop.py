"""Prospects in games with a board."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations

import numpy as np

from engine.cards import Cards
from engine.odds import grid
from engine.odds.arrays import Integers
from engine.opponents.prospects import starting_hands
from engine.opponents.prospects.boards import Game, holdings, outlook
from engine.opponents.prospects.matchup import Matchup, Prospects, best_first
from engine.variants import Rules
from engine.views import HandView


def prospects(view: HandView, opponents: Sequence[int]) -> Prospects:
    """The viewer's prospects, which are the same against every opponent until ranges narrow."""
    cards = view.cards
    board = view.boards[0]
    game = Game.of(view.rules, len(cards))
    # A holding is impossible if it needs a card that the viewer can see.
    weights = grid.apart(np.array([cards + board]), holdings(game))[0].astype(float)
    standing = 0.0
    playability = 0.0
    if game.held == 2 and not board:
        kind = starting_hands.Kind.of(cards, game.wilds)
        showdowns = starting_hands.showdowns(game, kind)
        standing = starting_hands.chart(game).standing(kind)
        playability = kind.playability - 0.04
    else:
        ahead = outlook(game, board)
        showdowns = ahead.showdowns(cards)
        if not board:
            standing = ahead.standing(cards)
    matchup = Matchup(showdowns, weights, orders(view, game))
    return Prospects(dict.fromkeys(opponents, matchup), standing, playability)


def orders(view: HandView, game: Game) -> dict[int, Integers]:
    """For each street so far, the holdings from the best to the worst as they looked then."""
    sizes = accumulate(street.board for street in view.rules.variant.streets[: view.street + 1])
    return {street: _order(game, view.boards[0][:size]) for street, size in enumerate(sizes)}


def prepare(rules: Rules) -> None:
    """Rate the starting hands, as they are dealt and after any discard."""
    for held in set(accumulate(street.down - street.discard for street in rules.variant.streets)):
        _order(Game.of(rules, held), ())


def best_to_keep(view: HandView, count: int) -> Cards:
    """The `count` of the viewer's cards that have the most merit on this board."""
    ahead = outlook(Game.of(view.rules, count), view.boards[0])
    return max(combinations(view.cards, count), key=ahead.merit)


@lru_cache(maxsize=512)
def _order(game: Game, board: Cards) -> Integers:
    """The holdings from the best to the worst, as they look on this board."""
    if game.held == 2 and not board:
        return starting_hands.chart(game).order
    return best_first(outlook(game, board).merits)
