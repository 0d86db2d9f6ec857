"""The first round between two players, solved through a sketch of every board."""

from functools import cache

import numpy as np
import pytest

from engine.actions import Call, Check, Fold, RaiseTo
from engine.cards import parse_cards
from engine.solver.all_ins import KIND_OF_HOLDING
from engine.solver.heads_up import solve_heads_up
from engine.solver.push_or_fold import solve_push_or_fold
from engine.solver.situation import HeadsUp, Menu, ShortStacks

OPENED = (RaiseTo(250),)


@cache
def deep():
    return solve_heads_up(HeadsUp(50, 100, 10_000), iterations=60)


def usual_move(cards, line):
    frequencies = deep().frequencies(parse_cards(cards), line)
    return max(frequencies, key=frequencies.get)


def test_position_is_worth_opening_most_hands():
    assert 0.75 < deep().range_after(0, OPENED).sum() < 0.95
    assert usual_move("7c 2d", ()) == Fold()


def test_a_hand_that_plays_well_calls_where_one_with_more_equity_folds():
    reraised = (*OPENED, RaiseTo(1_000))
    assert usual_move("8h 7h", reraised) == Call()
    assert usual_move("Kc 4d", reraised) == Fold()


def test_with_only_all_ins_it_agrees_with_push_or_fold():
    all_in = RaiseTo(1_000)
    play = solve_heads_up(HeadsUp(50, 100, 1_000, menu=Menu(((np.inf,),))))
    charts = solve_push_or_fold(ShortStacks((1_000, 1_000), (50, 100)))
    pushes = play.strategy(())[all_in] - charts.pushes[0][KIND_OF_HOLDING]
    calls = play.strategy((all_in,))[Call()] - charts.calls[0, 1][KIND_OF_HOLDING]
    assert max(np.abs(pushes).mean(), np.abs(calls).mean()) < 0.03


@pytest.mark.parametrize(
    ("made", "openings", "answer"),
    [
        (Call(), {Fold(), Call(), RaiseTo(250), RaiseTo(3_000)}, Check()),
        (RaiseTo(600), {Fold(), RaiseTo(600), RaiseTo(3_000)}, Call()),
        (RaiseTo(3_000), {Fold(), RaiseTo(3_000)}, Call()),
    ],
)
def test_the_move_that_was_really_made_is_in_the_tree(made, openings, answer):
    play = solve_heads_up(HeadsUp(50, 100, 3_000, line=(made,)), iterations=1)
    assert play.strategy(()).keys() == openings
    assert answer in play.strategy((made,))


@pytest.mark.parametrize("start", [HeadsUp(100, 100, 900), HeadsUp(50, 100, 100)])
def test_blinds_that_leave_no_choice_are_refused(start):
    with pytest.raises(ValueError, match="big blind"):
        solve_heads_up(start)
