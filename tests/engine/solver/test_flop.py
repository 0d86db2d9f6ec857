"""A flop, solved through its sketch of the later streets."""

from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from engine.actions import Call, Check, Fold, RaiseTo
from engine.cards import parse_cards
from engine.solver.flop import solve_flop
from engine.solver.holdings import HOLDINGS
from engine.solver.situation import Menu, Situation
from tests.support.ranges import range_of

ANY_TWO = np.ones(len(HOLDINGS))
BET = (Check(), RaiseTo(750))
FLOP = Situation(parse_cards("Kh 9h 2c"), 1_000, 6_000, 100, BET, Menu(((), (0.8,))))


@cache
def solved():
    return solve_flop(replace(FLOP, river_menu=Menu(((0.75,),))), [ANY_TWO, ANY_TWO], 40)


@pytest.mark.parametrize(
    ("cards", "folds"), [("9c 9d", 0), ("Kc Qd", 0), ("Qh Jh", 0), ("6h 5h", 0), ("7c 4d", 1)]
)
def test_made_hands_and_draws_go_on_and_nothing_folds(cards, folds):
    assert solved().frequencies(parse_cards(cards), BET)[Fold()] == pytest.approx(folds, abs=0.1)


@pytest.mark.parametrize(("all_in", "calls"), [(900, 1), (1_800, 0)])
def test_a_draw_calls_an_all_in_only_at_a_price_below_its_equity(all_in, calls):
    # The draw has 37% against the kings. The prices are 32% and 39%.
    line = (RaiseTo(all_in),)
    situation = replace(FLOP, stack=all_in, line=line, menu=Menu(()))
    kings = range_of({"Kc Qd": 1, "Kd Qc": 1, "Ks Qs": 1})
    play = solve_flop(situation, [kings, ANY_TWO], 20)
    assert play.frequencies(parse_cards("6h 5h"), line)[Call()] == pytest.approx(calls, abs=0.05)


@pytest.mark.parametrize(
    ("board", "complaint"), [("Kh 9h 2c Js", "three cards"), ("Kh Kh 2c", "different cards")]
)
def test_an_impossible_flop_is_refused(board, complaint):
    with pytest.raises(ValueError, match=complaint):
        solve_flop(replace(FLOP, board=parse_cards(board)), [ANY_TWO, ANY_TWO])
