"""What the hard player does in no-limit Hold'em spots whose right play is well known."""

from collections import Counter

import pytest

from engine.actions import Call, RaiseTo
from engine.opponents import Profile
from tests.support.computers import HARD, actions, decision, move_of, moves
from tests.support.hands import call_down, deal, play

DEALS = 200


def frequencies(stacks, before="", profile=HARD):
    """The share of random hands with which the player to act makes each move."""
    counts = Counter()
    for seed in range(DEALS):
        hand = deal(stacks, seed=seed)
        hand = play(hand, before) if before else hand
        counts[move_of(decision(hand, seed=seed, profile=profile).action)] += 1 / DEALS
    return counts


def raised_pot(big_blind, button, board, until):
    return call_down(play(deal(2, [big_blind, button], board), "1 raise 250, 0 call"), until)


def test_later_seats_open_more_hands():
    assert frequencies(6)["raise"] == pytest.approx(0.18, abs=0.06)
    assert frequencies(6, "2 fold, 3 fold, 4 fold")["raise"] == pytest.approx(0.43, abs=0.08)


def test_the_big_blind_defends_less_against_an_early_raise_or_a_large_one():
    late = frequencies(6, "2 fold, 3 fold, 4 fold, 5 raise 225, 0 fold")["fold"]
    large = frequencies(6, "2 fold, 3 fold, 4 fold, 5 raise 600, 0 fold")["fold"]
    early = frequencies(6, "2 raise 225, 3 fold, 4 fold, 5 fold, 0 fold")["fold"]
    assert late + 0.1 < min(early, large)


def test_ten_big_blinds_are_pushed_and_called_near_the_equilibrium():
    assert frequencies([1000, 1000])["raise"] == pytest.approx(0.58, abs=0.1)
    assert frequencies([1000, 1000], "1 all-in")["call"] == pytest.approx(0.37, abs=0.1)


def test_a_short_stack_pushes_where_a_deep_one_makes_a_small_raise():
    cards = ["7c 2d", "Ah 9d"]
    assert set(actions(deal([1000, 1000], cards))) == {RaiseTo(1000)}
    assert all(action.total <= 300 for action in actions(deal(2, cards)))


@pytest.mark.parametrize(
    ("cards", "move"), [("Ah Ad", "call"), ("Kh Kd", "call"), ("Kh 9d", "fold")]
)
def test_a_strangers_deep_all_in_is_called_only_with_the_best(cards, move):
    assert set(moves(play(deal(2, [cards, "7c 2d"]), "1 all-in"))) == {move}


@pytest.mark.parametrize(("cards", "move"), [("9h 9d", "call"), ("Kh 9d", "fold")])
@pytest.mark.parametrize("reraise", ["all-in", "raise 6000"])
def test_enough_hands_take_on_a_huge_reraise_that_it_does_not_pay_as_a_bluff(cards, move, reraise):
    hand = play(deal(2, ["7c 2d", cards]), f"1 raise 220, 0 {reraise}")
    assert moves(hand)["fold"] == (20 if move == "fold" else 0)


def test_the_size_of_an_opening_raise_does_not_tell_the_hand():
    aces, ordinary = (actions(deal(2, ["7c 2d", cards]), tries=40) for cards in ("Ah Ad", "Kh 9d"))
    assert Counter(aces).most_common(1)[0][0] == Counter(ordinary).most_common(1)[0][0]


def test_a_draw_calls_a_small_bet_and_folds_to_a_huge_one():
    hand = play(raised_pot("6h 4h", "Ac Kd", "Kh 9h 2c Js 3d", until=2), "0 check")
    assert not moves(play(hand, "1 bet 120"))["fold"]
    assert set(moves(play(hand, "1 bet 2000"))) == {"fold"}


def test_the_nuts_raise_the_river():
    hand = play(raised_pot("Ah Qh", "Ac Kd", "Kh 9h 2c Js 3h", until=3), "0 check, 1 bet 400")
    assert set(moves(hand)) == {"raise"}


def test_each_bet_narrows_the_range_that_a_hand_is_measured_against():
    def equity(hand):
        return decision(hand).equity

    flop = raised_pot("9s 8s", "Ac Kd", "Kh 9h 2c 4d 3s", until=1)
    quiet = play(call_down(flop, until=3), "0 check, 1 bet 350")
    barrels = "0 check, 1 bet 350, 0 call, 0 check, 1 bet 850, 0 call, 0 check, 1 bet 2000"
    assert equity(play(flop, barrels)) + 0.15 < equity(quiet)


def test_a_missed_draw_bluffs_some_of_the_time():
    hand = play(raised_pot("Ac 2d", "6h 5h", "Kh 9h 2c Js Td", until=3), "0 check")
    assert 5 <= moves(hand, tries=50)["raise"] <= 40


def test_a_good_hand_is_bet_in_several_sizes():
    hand = play(raised_pot("7c 2d", "Ac Kd", "Kh 9h 4c Js Td", until=1), "0 check")
    assert len({action for action in actions(hand, tries=40) if isinstance(action, RaiseTo)}) >= 3


def test_a_call_has_the_equity_for_its_price():
    hand = play(raised_pot("Ad 2d", "Ac Kd", "Kh 9h 2c Js 3d", until=3), "0 check, 1 bet 250")
    chosen = decision(hand)
    assert chosen.action == Call()
    assert chosen.equity > 0.25  # The price is 250, for a pot of 1,000.


def test_styles_and_levels_show_in_how_many_hands_are_played():
    tight, loose, easy = (
        frequencies(6, "2 fold, 3 fold", profile)["fold"]
        for profile in (Profile("hard", "tight"), Profile("hard", "loose"), Profile("easy"))
    )
    assert tight > loose + 0.04 > easy + 0.08
