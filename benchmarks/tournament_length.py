"""How long tournaments last, against the length that was asked for.

    python -m benchmarks.tournament_length [--seed S] [--runs N] [--case PLAYERS MINUTES]...
        [--game GAME] [--levels TEXT] [--thinking SECONDS]

Computer players of every style play on a simulated clock, taking as long as people do. With an
organiser's own levels, it is their minutes that are fitted to each length.
"""

import argparse
import sys
from math import log
from random import Random
from statistics import median, quantiles

from engine.opponents import CHARACTERS, Profile, decide
from engine.tournament.typed.levels import parse_levels
from engine.viewing import hand_view
from tests.support.engine_tournament import Event

CASES = ((6, 45), (18, 60), (60, 120))
TOLERANCE = 0.2
THINKING_SECONDS = 6
"""The median, from seeing the table to the tap arriving. One turn in ten takes over 15."""
_SPREAD = 0.7


def minutes_taken(players: int, seed: int, thinking: float, **terms) -> float:
    """Play one tournament to its end, and return how long it lasted."""
    event = Event(players, seed=seed, **terms).start()
    rng = Random(seed)
    profiles = [Profile("normal", rng.choice(CHARACTERS).style) for _ in range(players + 1)]
    thought: dict[tuple[int, int], float] = {}

    def think(table):
        decision = table.number, table.decision
        if decision not in thought:
            seconds = rng.lognormvariate(log(thinking), _SPREAD)
            thought[decision] = min(seconds, table.config.turn_seconds - 1)
        return thought[decision]

    def play(hand):
        deal = next(t.deal for t in event.state.tables if t.deal and t.deal.hand is hand)
        profile = profiles[deal.players[hand.actor]]
        return decide(hand_view(hand, hand.actor), profile, {}, rng).action

    while not event.over:
        event.advance(play, think)
    return event.view.seconds / 60


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--case", type=int, nargs=2, action="append")
    parser.add_argument("--game", default="holdem")
    parser.add_argument("--levels", type=parse_levels, default=())
    parser.add_argument("--thinking", type=float, default=THINKING_SECONDS)
    arguments = parser.parse_args()
    if arguments.runs < 2:
        parser.error("--runs must be at least 2")
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    worst = 0.0
    print("players  asked  median    off  middle half")
    for players, asked in arguments.case or CASES:
        terms = {"minutes": asked, "game": arguments.game, "levels": arguments.levels}
        taken = [minutes_taken(players, seed, arguments.thinking, **terms) for seed in seeds]
        off = median(taken) / asked - 1
        low, _, high = quantiles(taken)
        worst = max(worst, abs(off))
        row = f"{players:7} {asked:6} {median(taken):7.0f} {off:+6.0%}  {low:.0f} to {high:.0f}"
        print(row, flush=True)
    print(f"The median length is at most {worst:.0%} off. The target is {TOLERANCE:.0%}.")
    return int(worst > TOLERANCE)


if __name__ == "__main__":
    sys.exit(main())
