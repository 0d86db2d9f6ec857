"""Random hands, played and written by pokerkit, replay to the stacks that it recorded.

The players steer clear of the places where pokerkit departs from card-room rules.
"""

import random
import re

import pytest
from pokerkit import Automation, BettingStructure, HandHistory

from tests.support.depth import sample_size
from tests.support.phh_hands import replay_all

pytestmark = pytest.mark.filterwarnings("ignore:::pokerkit")

HANDS = sample_size(quick=10, exhaustive=25)
CHIP = 1680  # Halves, then splits up to eight ways, with no odd chip.
BLINDS = [(5, 10), (5, 10), (0, 10), (10, 0), (5, 10, 0, -10)]


def random_history(code, seed):
    rng = random.Random(seed)
    random.seed(seed)  # pokerkit shuffles with the global generator.
    stud, fixed, split = code in ("F7S", "F7S/8", "FR"), code[0] == "F", code.endswith("/8")
    # With eight at stud, pokerkit deals folded cards again.
    players = rng.randint(2, 7 if stud else 8 if code == "FB" else 6)
    blinds = rng.choice([each for each in BLINDS if len(each) <= players])
    trimmed = rng.random() < 0.5
    game = HandHistory.game_types[code](
        tuple(Automation),
        trimmed,
        CHIP if stud else rng.choice([0, CHIP]),
        2 * CHIP if stud else [CHIP * blind for blind in blinds],
        *[10 * CHIP, 20 * CHIP][: 1 + fixed],
    )
    if fixed:
        game.betting_structure = BettingStructure.FIXED_LIMIT  # Its FO/8 is pot limit otherwise.
    stacks = [CHIP * rng.randint(11, rng.choice([60, 400])) for _ in range(players)]
    # It misplays hi-lo side pots, and equal stacks make none.
    state = game([stacks[0]] * players if split else stacks, players)
    _play_out(state, rng)
    return HandHistory.from_game_state(
        game,
        state,
        compression_status=rng.random() < 0.8,
        ante_trimming_status=trimmed,
        finishing_stacks=list(state.stacks),
    ).dumps()


def _play_out(state, rng):
    folding, raising = rng.choice([0, 0.1, 0.3]), rng.choice([0.1, 0.4])
    acted = set()
    while state.status:
        if state.can_stand_pat_or_discard():
            held = state.hole_cards[state.stand_patter_or_discarder_index]
            state.stand_pat_or_discard(rng.sample(held, rng.randint(0, len(held))))
            continue
        turn = state.street_index, state.actor_index
        # It lets a short all-in reopen the betting, if that is the round's first wager.
        all_in = any(bet and not stack for bet, stack in zip(state.bets, state.stacks, strict=True))
        may_raise = state.can_complete_bet_or_raise_to() and not (all_in and turn in acted)
        acted.add(turn)
        if may_raise and rng.random() < raising:
            least = state.min_completion_betting_or_raising_to_amount
            most = state.max_completion_betting_or_raising_to_amount
            between = rng.randrange(least, most + 1, CHIP)
            state.complete_bet_or_raise_to(rng.choice([least, least, most, between]))
        elif state.can_post_bring_in():
            state.post_bring_in()
        elif state.checking_or_calling_amount and rng.random() < folding:
            state.fold()
        else:
            state.check_or_call()


def as_a_spectator_saw_it(history):
    """No dealt or thrown card is known, not even an upcard, until it is shown."""
    return re.sub(r"(dh p\d|sd) (\w+)", lambda hit: f"{hit[1]} {'?' * len(hit[2])}", history)


@pytest.mark.parametrize("code", HandHistory.game_types)
def test_random_hands_replay(code):
    for seed in range(HANDS):
        history = random_history(code, seed)
        (report,) = replay_all(history)
        assert report.verdict == "matched", (seed, report.problem, history)


@pytest.mark.parametrize("code", HandHistory.game_types)
def test_hidden_cards_change_nothing(code):
    for seed in range(HANDS, HANDS + 10):
        history = as_a_spectator_saw_it(random_history(code, seed))
        (report,) = replay_all(history)
        assert report.verdict == "matched", (seed, report.problem, history)
