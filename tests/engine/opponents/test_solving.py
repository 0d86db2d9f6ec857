"""The hard player's rounds of betting from the solver."""

from random import Random

import numpy as np
import pytest

from engine.actions import Call, Check, Fold, RaiseTo
from engine.hand import act
from engine.opponents import Read, observe
from engine.opponents.solving import MOST_TIMIDITY, decide_by_solving, solved_strategy
from engine.solver.holdings import index_of
from engine.viewing import hand_view
from tests.support.hands import call_down, deal, play

BOARD = "Kh 9h 2c Js 3h"


def solved(hand, reads=None, seed=0):
    return decide_by_solving(hand_view(hand, hand.actor), reads or {}, Random(seed))


def raised_pot(big_blind, until, stacks=2, **options):
    hand = deal(stacks, [big_blind, "Ac Kd"], BOARD, **options)
    return call_down(play(hand, "1 raise 250, 0 call"), until)


def test_the_nuts_raise_a_bet_of_any_size_and_nothing_does_not_call():
    def answers(cards):
        hand = play(raised_pot(cards, until=3), "0 check, 1 bet 437")
        return {type(solved(hand, seed=seed).action) for seed in range(8)}

    assert answers("Ah Qh") == {RaiseTo}
    assert Call not in answers("5c 4d")


def test_a_flop_is_played_by_one_strategy_whatever_the_cards():
    strong, weak = (raised_pot(cards, until=1) for cards in ("9c 9d", "5c 4d"))
    first, second = (solved_strategy(hand_view(hand, 0), {}) for hand in (strong, weak))
    assert first.keys() == second.keys() > {Check()}
    assert all(np.array_equal(first[move], second[move]) for move in first)
    assert solved(strong).action in first


def test_a_hopeless_hand_always_folds_to_an_all_in():
    view = hand_view(play(raised_pot("5c 4d", until=2), "0 check, 1 all-in"), 0)
    assert solved_strategy(view, {})[Fold()][index_of(view.cards)] > 0.985


@pytest.mark.parametrize("stacks", [[280, 10_000], [10_000, 280], [901, 10_000], [10_000, 1_300]])
def test_every_move_is_legal_with_uneven_stacks(stacks):
    for seed in range(3):
        hand = raised_pot("Qh Th", until=2, stacks=stacks)
        while not hand.over:
            hand = act(hand, solved(hand, seed=seed).action)
        assert sum(hand.stacks) == sum(stacks)


def test_the_first_round_is_solved_for_two_deep_players():
    assert solved(deal(2, ["Ac Ad", "7c 2d"])).action == Fold()
    assert solved(play(deal(2, ["Ac Ad", "7c 2d"]), "1 raise 250")).action == RaiseTo(1_000)


def test_a_first_round_with_antes_and_uneven_stacks_is_played_legally():
    hand = play(deal([1_500, 9_000], ["Ac Ad", "7c 2d"], ante=10), "1 all-in")
    assert solved(hand).action == Call()


@pytest.mark.parametrize("hand", [deal(3), deal([1_300, 9_000]), deal(2, blinds=(100, 100))])
def test_other_first_rounds_are_left_to_the_usual_player(hand):
    assert solved(hand) is None


def test_someone_who_always_folds_the_big_blind_is_left_to_the_usual_player():
    watched = hand_view(play(deal(2), "1 raise 250, 0 fold"))
    read = Read()
    for _ in range(10):
        read = observe(read, watched, 0)
    assert solved(deal(2), {0: read}) is None


def test_a_river_is_solved_when_the_third_player_left_on_the_turn():
    turn = play(call_down(deal([700] * 3, ante=10), until=2), "0 bet 100, 1 fold")
    assert solved(turn) is None
    river = play(turn, "2 call")
    assert act(river, solved(river).action).log != river.log


@pytest.mark.parametrize(("until", "options"), [(2, {"wild": "2"}), (3, {"limit": "pot-limit"})])
def test_other_spots_are_left_to_the_usual_player(until, options):
    assert solved(raised_pot("Ah Qh", until, **options)) is None


def test_someone_who_never_folds_is_left_to_the_usual_player():
    watched = hand_view(call_down(play(raised_pot("Ah Qh", until=3), "0 bet 300")))
    read = Read()
    for _ in range(30):
        read = observe(read, watched, 1)
    assert solved(raised_pot("Ah Qh", until=3), {1: read}) is None


def test_someone_who_gives_up_on_the_river_is_bluffed_more_but_not_without_limit():
    barrels = "0 bet 350, 1 call, 0 bet 800, 1 call, 0 bet 2000, 1 "
    read = Read()

    def watch(answer, hands):
        nonlocal read
        watched = hand_view(play(raised_pot("Ah Qh", until=1), barrels + answer))
        for _ in range(hands):
            read = observe(read, watched, 1)

    def betting():
        """The share of all holdings that bet. Three began the turn, so only the river is solved."""
        turn = call_down(deal(3, board=BOARD), until=2)
        river = play(turn, "0 check, 1 check, 2 fold")
        strategy = solved_strategy(hand_view(river, 0), {1: read})
        return 1 - strategy[Check()].sum() / sum(strategy.values()).sum()

    sound = betting()
    watch("fold", 100)
    assert 1.1 * sound < betting() < (1 + MOST_TIMIDITY) * sound
    watch("call", 2)
    assert betting() < 1.1 * sound


def test_only_the_player_to_act_can_be_asked():
    with pytest.raises(ValueError, match="whose turn it is"):
        decide_by_solving(hand_view(raised_pot("Ah Qh", until=3), 1), {}, Random(0))
