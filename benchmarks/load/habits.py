"""How the benchmark's players choose. Their cards do not come into it."""

from collections.abc import Iterator
from random import Random

from engine.actions import Action, BetOptions, Call, Fold, RaiseTo
from engine.hand import Hand, act, options_for

_FACING_A_BET = {"Fold": 0.373, "Raise": 0.06, "All-in": 0.001}
_UNOPPOSED = {"Bet": 0.13, "All-in": 0.001}
"""With these shares, a hand of six lasts 18 actions on average."""


def choose(rng: Random, *, facing_a_bet: bool) -> str | None:
    """A move by the name on its button, or None to check or call."""
    roll = rng.random()
    for label, share in (_FACING_A_BET if facing_a_bet else _UNOPPOSED).items():
        if (roll := roll - share) < 0:
            return label
    return None


def beginnings(dealt: Hand, rng: Random) -> Iterator[tuple[Action, ...]]:
    """Play the hand again and again. Before each decision, yields the actions so far."""
    while True:
        hand, actions = dealt, ()
        while not hand.over and isinstance(options := options_for(hand), BetOptions):
            yield actions
            action = _action(options, rng)
            hand = act(hand, action)
            actions = (*actions, action)


def _action(options: BetOptions, rng: Random) -> Action:
    label = choose(rng, facing_a_bet=bool(options.to_call))
    if label == "Fold":
        return Fold()
    if label and not options.no_raise:
        return RaiseTo(options.min_to)
    return Call()
