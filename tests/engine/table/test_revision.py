"""What follows from a change of settings, and what is refused."""

import pytest

from engine.errors import ImpossibleGame
from engine.table.config import Pace, configure
from engine.table.revision import Changes, revise

EVERYTHING = {"wild": "K", "straddle": True, "run_twice": True, "bomb_pot_every": 5, "ante": 2}
BIG_BLIND_ANTE = {"big_blind_ante": True}
FIXED = {"limit": "fixed-limit"}


@pytest.mark.parametrize(
    "settings",
    [
        {},
        EVERYTHING,
        {"game": "horse", "seats": 4},
        {"game": "dealers-choice", "wild": "2", "limit": "pot-limit"},
        {"game": "holdem, fixed-limit omaha, razz", "raise_cap": 5},
        {"small_blind": 1, "big_blind": 3, "min_buy_in": 100, "max_buy_in": 100},
        {"ante": 7, **BIG_BLIND_ANTE, "pace": Pace(result=1)},
        {"max_buy_in": 200},
        {"min_buy_in": 9_000},
    ],
)
def test_what_is_left_out_keeps_its_value(settings):
    revised = revise(configure(**settings), Changes(turn_seconds=86_400))
    assert revised == configure(**settings, turn_seconds=86_400)


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ({}, {"big_blind": 50}, {"small_blind": 25, "big_blind": 50}),
        ({}, {"small_blind": 5}, {"small_blind": 5, "big_blind": 10}),
        (
            {"min_buy_in": 1_000, "max_buy_in": 1_500},
            {"big_blind": 40},
            {"big_blind": 40, "min_buy_in": 2_000, "max_buy_in": 3_000},
        ),
        ({"max_buy_in": 1_000}, {"min_buy_in": 2_000}, {"min_buy_in": 2_000}),
        ({"min_buy_in": 2_000}, {"max_buy_in": 1_000}, {"max_buy_in": 1_000}),
        ({}, {"game": "omaha"}, {"game": "omaha", "limit": "pot-limit"}),
        ({"game": "stud"}, {"game": "holdem"}, {"limit": "no-limit", "seats": 9}),
        ({"game": "horse"}, {"game": "holdem"}, {"limit": "no-limit"}),
        (FIXED, {"game": "omaha"}, {"game": "omaha", **FIXED}),
        ({"limit": "pot-limit"}, {"game": "horse"}, {"game": "horse"}),
        ({"game": "holdem, omaha"}, FIXED, {"game": "holdem, omaha", **FIXED}),
        (FIXED, {"game": "dealers-choice"}, {"game": "dealers-choice"}),
        ({"seats": 4}, {"game": "razz"}, {"game": "razz", "seats": 4}),
        ({"seats": 7}, {"game": "five-card-draw"}, {"game": "five-card-draw", "seats": 6}),
        (EVERYTHING, {"game": "razz"}, {"game": "razz", "ante": 2}),
        ({"wild": "2"}, {"wild": "none"}, {}),
        ({"wild": "2"}, {"game": "dealers-choice"}, {"game": "dealers-choice", "wild": "2"}),
        ({"game": "dealers-choice", "wild": "2"}, {"wild": "none"}, {"game": "dealers-choice"}),
        ({**FIXED, "raise_cap": 5}, {"limit": "no-limit"}, {}),
        (BIG_BLIND_ANTE, {"big_blind": 50}, {"big_blind": 50, "ante": 50, **BIG_BLIND_ANTE}),
        (BIG_BLIND_ANTE, {"big_blind_ante": False}, {}),
        (BIG_BLIND_ANTE, {"ante": 0}, {}),
        (BIG_BLIND_ANTE, {"game": "stud"}, {"game": "stud"}),
        ({"ante": 2}, BIG_BLIND_ANTE, {"ante": 20, **BIG_BLIND_ANTE}),
    ],
)
def test_what_follows_from_a_change_follows(before, changes, after):
    assert revise(configure(**before), Changes(**changes)) == configure(**after)


@pytest.mark.parametrize(
    ("before", "changes", "advice"),
    [
        ({"game": "razz"}, {"wild": "2"}, "Razz is played for low"),
        ({"game": "horse"}, {"limit": "no-limit"}, "its own limit"),
        ({}, {"game": "stud", "run_twice": True}, "need shared cards"),
        ({}, {"big_blind": 500, "max_buy_in": 900}, "at least 1,000"),
        ({}, {"small_blind": 0}, "at least 1 chip"),
        ({}, {"bomb_pot_every": 1_001}, "1,000 hands apart"),
        ({}, {"wild": "11"}, "one rank"),
    ],
)
def test_what_is_named_is_refused_and_not_adjusted(before, changes, advice):
    with pytest.raises(ImpossibleGame) as refusal:
        revise(configure(**before), Changes(**changes))
    assert advice in str(refusal.value.advice)
