"""What it pays to answer a player's raise before the flop by going all-in with any two cards.

It is worked out from the player's strategy for every starting hand, so it has no interval.
"""

import numpy as np

from benchmarks.matches.duplicate import BIG_BLIND, STACK, forced_bets, rules_for
from benchmarks.matches.rivals import Player
from benchmarks.matches.strategies import known_strategy
from engine.actions import AllIn, Fold, RaiseTo
from engine.hand import Hand, act, start_hand
from engine.odds.arrays import Floats
from engine.shuffle import SEED_BYTES, Deck
from engine.solver.all_ins import KIND_OF_HOLDING, all_ins
from engine.viewing import hand_view


def all_in_bluffs(target: Player) -> tuple[float, float]:
    """The big blinds that it wins beyond folding: over an opening raise, and over a reraise."""
    rules = rules_for("holdem")
    deck = Deck.shuffled(rules.deck, bytes(SEED_BYTES))
    start = start_hand(rules, [STACK] * 2, forced_bets(rules, 2), deck)
    opened, _ = _usual_raise(target, start)
    return _gain(target, start), _gain(target, opened)


def _usual_raise(target: Player, hand: Hand) -> tuple[Hand, Floats]:
    """The hand after the target's commonest raise, and how often each holding makes it."""
    strategy = known_strategy(target, hand_view(hand, hand.actor), {})
    raises = [move for move in strategy if isinstance(move, RaiseTo)]
    usual = max(raises, key=lambda move: strategy[move].sum())
    return act(hand, usual), strategy[usual]


def _gain(target: Player, hand: Hand) -> float:
    raised, raising = _usual_raise(target, hand)
    view = hand_view(raised, raised.actor)
    all_in = act(raised, AllIn())
    folding = known_strategy(target, hand_view(all_in, all_in.actor), {})[Fold()]
    _, met, equities = all_ins()
    own_share = 1 - (met * equities).sum(axis=1)[KIND_OF_HOLDING]
    when_called = 2 * STACK * own_share - raised.stacks[raised.actor]
    chips = folding * view.pot + (1 - folding) * when_called
    return float(np.average(chips, weights=raising)) / BIG_BLIND
