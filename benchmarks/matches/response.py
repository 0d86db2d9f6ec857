"""A local best response (Lisý and Bowling, 2017), for heads-up no-limit Hold'em.

It knows its target's strategy, but not its cards. It calls until the turn. From there it takes the
move that is worth the most if the hand is then checked down. What it wins is a lower bound on what
the target can be made to lose.

Where the target's whole strategy cannot be had, it is asked about a few holdings, and each answers
for those like it.
"""

from collections.abc import Callable
from functools import lru_cache
from random import Random

import numpy as np
from msgspec.structs import replace

from benchmarks.matches.duplicate import forced_bets
from benchmarks.matches.rivals import Player, by_rule, wager
from benchmarks.matches.run_outs import RunOuts
from benchmarks.matches.strategies import Strategy, action_of, ask, known_strategy
from engine.actions import Action, BetOptions, Call, Fold
from engine.cards import Cards
from engine.events import Acted
from engine.hand import Hand, act, start_hand
from engine.odds.arrays import Floats, Integers
from engine.opponents.prospects import boards
from engine.opponents.situations import in_solvers_order
from engine.shuffle import Script
from engine.solver.holdings import HOLDINGS, Holdings
from engine.viewing import hand_view
from engine.views import HandView

_FIRST_STREET = 2
_POT_SHARES = (0.6, 1.5)
_ASKED = 14
_SURPRISE = 0.01
"""The chance allowed to any move, since a holding may not play as the one that answers for it."""


def local_best_response(target: Player) -> Player:
    """A player who exploits `target`, which must be a computer player with no memory."""

    @lru_cache(maxsize=16)
    def by_examples(view: HandView, weights: bytes) -> Strategy:
        return ask(target, view, {}, *_bands(view, np.frombuffer(weights)))

    def strategy(hand: Hand, weights: Floats) -> Strategy:
        view = replace(hand_view(hand, hand.actor), cards=())
        return known_strategy(target, view, {}) or by_examples(view, weights.tobytes())

    def respond(view: HandView, options: BetOptions, rng: Random) -> Action:
        if view.street < _FIRST_STREET:
            return Call()
        hand, weights = _replayed(view, strategy)
        shares, possible = (each.sum(axis=0) for each in RunOuts.of(view.cards, view.boards[0]))

        def called(weights: Floats, cost: int, pot: int) -> float:
            return pot * (shares @ weights) / (possible @ weights) - cost

        values = {Call(): called(weights, options.to_call, view.pot + options.to_call)}
        if options.to_call:
            values[Fold()] = 0
        for raised in {wager(view, options, share) for share in _POT_SHARES} - {Call()}:
            folding = strategy(act(hand, raised), weights).get(Fold(), 0) * (1 - _SURPRISE)
            folds = possible @ (weights * folding) / (possible @ weights)
            rise = raised.total - view.price
            pot = view.pot + options.to_call + 2 * rise
            when_called = called(weights * (1 - folding), options.to_call + rise, pot)
            values[raised] = folds * view.pot + (1 - folds) * when_called
        return max(values, key=values.get)

    return by_rule(respond)


def _bands(view: HandView, weights: Floats) -> tuple[Integers, Integers]:
    """Divide a range into equal bands of merit: the middle holding of each, and each one's band."""
    game = boards.Game.of(view.rules, held=2)
    merits = in_solvers_order(boards.outlook(game, view.boards[0]).merits, game)
    live = Holdings(view.boards[0]).indexes
    order = live[merits[live].argsort(kind="stable")]
    position = _ASKED * weights[order].cumsum() / weights[order].sum()
    bands = np.zeros(len(HOLDINGS), np.intp)
    bands[order] = np.minimum(position.astype(np.intp), _ASKED - 1)
    return order[position.searchsorted(np.arange(_ASKED) + 0.5)], bands


def _replayed(view: HandView, strategy: Callable[[Hand, Floats], Strategy]) -> tuple[Hand, Floats]:
    """The hand so far, with any cards for the target, and the range that its moves leave it."""
    board = view.boards[0]
    spare: Cards = tuple(card for card in view.rules.deck if card not in view.cards + board)[:2]
    dealt = (view.cards, spare) if view.viewer == 0 else (spare, view.cards)
    stacks = [player.starting_stack for player in view.players]
    hand = start_hand(view.rules, stacks, forced_bets(view.rules, 2), Script(dealt, board))
    weights = np.ones(len(HOLDINGS))
    for event in view.log:
        if isinstance(event, Acted):
            move = action_of(event)
            if event.position != view.viewer:
                weights = weights * (strategy(hand, weights).get(move, 0) + _SURPRISE)
            hand = act(hand, move)
    return hand, weights
