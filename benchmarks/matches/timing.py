"""How long a hard player's decisions take."""

import statistics
import time
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from benchmarks.matches.duplicate import play, rules_for
from benchmarks.matches.rivals import always_call, computer
from engine.actions import Action, BetOptions
from engine.opponents import Profile, Read, observe, prepare
from engine.shuffle import SEED_BYTES, Deck
from engine.viewing import hand_view
from engine.views import HandView


class Timing(NamedTuple):
    """In milliseconds of CPU."""

    preparing: float
    median: float
    p99: float
    most: float


def time_decisions(game: str, decisions: int, rng: Random) -> Timing:
    """At tables of every size, where many bets are called regardless so that pots stay crowded."""
    rules = rules_for(game)
    hard = computer(Profile("hard"))
    began = time.thread_time()
    prepare(rules)
    preparing = 1000 * (time.thread_time() - began)
    samples: list[float] = []

    def timed(view: HandView, reads: Mapping[int, Read], dice: Random) -> Action:
        began = time.thread_time()
        action = hard(view, reads, dice)
        samples.append(1000 * (time.thread_time() - began))
        calls = isinstance(view.options, BetOptions) and dice.random() < 0.5
        return always_call(view, reads, dice) if calls else action

    reads = dict.fromkeys(range(rules.variant.seats), Read())
    while len(samples) < decisions:
        seats = rng.randint(2, rules.variant.seats)
        deck = Deck.shuffled(rules.deck, rng.randbytes(SEED_BYTES))
        view = hand_view(play(rules, deck, [timed] * seats, reads))
        reads |= {position: observe(reads[position], view, position) for position in range(seats)}
    p99 = statistics.quantiles(samples, n=100)[-1]
    return Timing(preparing, statistics.median(samples), p99, max(samples))
