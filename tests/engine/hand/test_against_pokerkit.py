"""Seeded random hands, with uneven stacks and every limit, played in step with pokerkit.

For a longer run that prints its counts: `POKERKIT_HANDS=20000 pytest -s` and this file.
"""

import os
from collections import Counter

import pytest

from tests.support.depth import sample_size
from tests.support.pokerkit_games import PEER_GAMES
from tests.support.pokerkit_oracle import compare_hand

HANDS = int(os.environ.get("POKERKIT_HANDS", sample_size(quick=100, exhaustive=200)))


@pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")  # It warns whenever it reshuffles.
@pytest.mark.parametrize("game", PEER_GAMES)
def test_turns_amounts_and_payouts_agree(game):
    tally = Counter()
    for seed in range(HANDS):
        compare_hand(game, seed, tally)
    print(f"\n{game}:", *(f"{count:>9,} {name}" for name, count in sorted(tally.items())), sep="\n")

    assert tally["hands paid alike"] > 0.85 * HANDS
    assert tally["showdowns"] > 0.6 * HANDS
    assert tally["side pots"] > 0.3 * HANDS
    departures = sum(count for name, count in tally.items() if name.startswith("departure"))
    assert departures < 0.1 * tally["decisions"]
