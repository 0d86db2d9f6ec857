"""The hard player changes its play against someone who always does one thing."""

from functools import cache
from itertools import count

import pytest

from engine.actions import AllIn, Call, Fold, RaiseTo
from engine.hand import act, options_for
from engine.opponents import Profile, Read, observe
from engine.viewing import hand_view
from tests.support.computers import actions, moves
from tests.support.hands import call_down, deal, play

BOARD = "Kh 9h 2c Js 3d"


def watch(read, action, position, hands):
    """Add hands in which one player always takes `action`, and the other bets or calls."""
    for seed in range(hands):
        hand, sizes = deal(2, seed=seed), count(seed)
        while not hand.over:
            options = options_for(hand)
            if hand.actor == position:
                hand = act(hand, action)
            elif options.no_raise:
                hand = act(hand, Call())
            else:
                hand = act(
                    hand, RaiseTo(min(options.min_to * (1 + next(sizes) % 9), options.max_to))
                )
        read = observe(read, hand_view(hand), position)
    return read


@cache
def always(action, position):
    return {position: watch(Read(), action, position, hands=60)}


def checked_to_on_the_river(cards):
    hand = play(deal(2, ["7c 2d", cards], BOARD), "1 raise 250, 0 call")
    return play(call_down(hand, until=3), "0 check")


def test_a_player_who_always_goes_all_in_is_called_more_widely():
    hand = play(deal(2, ["Kh 9d", "7c 2d"]), "1 all-in")
    assert set(moves(hand)) == {"fold"}
    assert set(moves(hand, always(AllIn(), 1))) == {"call"}


def test_a_player_who_always_calls_is_never_bluffed():
    hand = checked_to_on_the_river("6h 5h")
    assert moves(hand)["raise"]
    assert set(moves(hand, always(Call(), 0))) == {"check"}


def test_a_player_who_always_calls_is_charged_more():
    hand = checked_to_on_the_river("Ac Kd")
    usual = max(action.total for action in actions(hand) if isinstance(action, RaiseTo))
    assert min(action.total for action in actions(hand, always(Call(), 0))) > usual


def test_a_player_who_always_folds_is_raised_with_anything():
    hand = deal(2, ["7c 2d", "3h 2s"])
    assert moves(hand)["raise"] < 5
    assert set(moves(hand, always(Fold(), 0))) == {"raise"}


def test_a_change_of_habit_is_noticed():
    reformed = watch(always(AllIn(), 1)[1], Fold(), 1, hands=500)
    hand = play(deal(2, ["Kh 9d", "7c 2d"]), "1 all-in")
    assert set(moves(hand, {1: reformed})) == {"fold"}


def test_only_the_hard_player_adapts():
    hand, normal = checked_to_on_the_river("Ac Kd"), Profile("normal")
    assert actions(hand, always(Call(), 0), profile=normal) == actions(hand, profile=normal)


@pytest.mark.parametrize("junk", [Fold(), RaiseTo(200)])
def test_someone_who_trains_it_to_call_all_ins_cannot_then_wait_for_aces(junk):
    shove = play(deal(2, ["Kh 9d", "Ac Ad"]), "1 all-in")
    waiting = hand_view(call_down(act(deal(2), junk)))
    read = always(AllIn(), 1)[1]
    for _ in range(3):
        read = observe(read, waiting, 1)
    assert moves(shove, {1: read}) == moves(shove) == {"fold": 20}


def test_someone_who_trains_it_to_bluff_cannot_then_call_it_down():
    def river(answer):
        return hand_view(play(checked_to_on_the_river("6h 5h"), f"1 bet 350, 0 {answer}"))

    def bluffs(read):
        return moves(checked_to_on_the_river("8h 4h"), {0: read})["raise"]

    read = Read()
    for _ in range(60):
        read = observe(read, river("fold"), 0)
    assert bluffs(read) == 20
    for _ in range(3):
        read = observe(read, river("call"), 0)
    assert bluffs(read) <= bluffs(Read()) < 20


def test_one_lapse_does_not_undo_a_read():
    read = observe(always(AllIn(), 1)[1], hand_view(play(deal(2), "1 fold")), 1)
    assert set(moves(play(deal(2, ["Kh 9d", "7c 2d"]), "1 all-in"), {1: read})) == {"call"}
