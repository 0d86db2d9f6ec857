"""What a board means for every holding, which is the same for everyone at the table.

Two-card holdings are all listed, and larger ones are a fixed sample. Stud rates its starting hands
here too, as if the cards to come were a board.
"""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.odds import grid
from engine.odds.arrays import Flags, Floats, Integers
from engine.odds.multisets import LARGEST
from engine.opponents.prospects.matchup import Showdowns, dealt, merit_among, merits
from engine.variants import GAMES, Rules

_SAMPLED_HOLDINGS = 700
_FUTURES = {2: 96, 0: 1}
"""By the cards to come. With one to come, every card is tried."""
_BOARDS = 400
_TWO_CARD_BOARDS = 1_000


class Game(NamedTuple):
    """The part of the rules that bears on cards, so that tables at any stakes share their work."""

    key: str
    deck: Cards
    wilds: Cards
    held: int
    """How many cards a holding has."""

    @classmethod
    def of(cls, rules: Rules, held: int) -> "Game":
        """The game of these rules, for holdings of `held` cards."""
        return cls(rules.game, rules.deck, rules.wilds, held)

    def strengths(self, futures: Integers, holdings: Integers) -> list[Integers]:
        """The strength of each holding in each future, for each share of the pot."""
        return grid.strengths(GAMES[self.key], self.wilds, futures, holdings)


class Outlook(NamedTuple):
    """How every holding fares in some futures of one board."""

    game: Game
    futures: Integers
    strengths: list[Integers]
    possible: Flags
    """By future and holding, whether the two have no card in common."""
    merits: Floats

    def showdowns(self, cards: Cards) -> Showdowns:
        """Who wins between `cards` and each holding, in each future that leaves `cards` free."""
        return Showdowns.between(*self._beside(cards))

    def merit(self, cards: Cards) -> float:
        """How good `cards` look, on the scale of `merits`."""
        return merit_among(*self._beside(cards))

    def standing(self, cards: Cards) -> float:
        """The share of holdings that are better than `cards`."""
        return float(np.mean(self.merits > self.merit(cards)))

    def _beside(self, cards: Cards) -> tuple[list[Integers], list[Integers], Flags]:
        """The strengths of `cards` and of the holdings, in the futures that leave them free."""
        own = np.array([cards])
        rows = grid.apart(self.futures, own)[:, 0]
        mine = [half[:, 0] for half in self.game.strengths(self.futures[rows], own)]
        return mine, [half[rows] for half in self.strengths], self.possible[rows]


@cache
def holdings(game: Game) -> Integers:
    """The hands that an opponent may have, a row each, always in the same order."""
    rng = np.random.default_rng(0)
    if game.held == 2:
        return rng.permutation(np.array(list(combinations(game.deck, 2))))
    return dealt(game.deck, game.held, _SAMPLED_HOLDINGS, rng)


def outlook(game: Game, board: Cards) -> Outlook:
    """The outlook on a board, or with none the outlook for starting hands."""
    return _on_board(game, board) if board else _at_the_start(game)


@lru_cache(maxsize=16)
def _at_the_start(game: Game) -> Outlook:
    count = _TWO_CARD_BOARDS if game.held == 2 else _BOARDS
    return _sample(game, (), count)


@lru_cache(maxsize=32)
def _on_board(game: Game, board: Cards) -> Outlook:
    to_come = GAMES[game.key].board_size - len(board)
    return _sample(game, board, _FUTURES.get(to_come, len(game.deck) - len(board)))


def _sample(game: Game, board: Cards, count: int) -> Outlook:
    unseen = [card for card in game.deck if card not in board]
    rng = np.random.default_rng([*board, 0])
    size = GAMES[game.key].board_size
    if not size:  # In stud, a future is the rest of the hand.
        size = LARGEST - game.held
    futures = dealt(unseen, size - len(board), count, rng, after=board)
    strengths = game.strengths(futures, holdings(game))
    possible = grid.apart(futures, holdings(game))
    return Outlook(game, futures, strengths, possible, merits(strengths, possible))
