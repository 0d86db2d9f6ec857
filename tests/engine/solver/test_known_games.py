"""Games whose equilibria are known in closed form."""

import numpy as np
import pytest

from engine.actions import Call, Check, Fold, RaiseTo
from engine.cards import parse_cards
from engine.solver.cfr import Hands, Trainer
from engine.solver.sequences import lay_out
from engine.solver.situation import Menu, Situation
from engine.solver.solution import solve
from engine.solver.tree import first_round
from tests.support.ranges import range_of

JACK, QUEEN, KING = range(3)
NUTS, AIR, CATCHER = "Js Ts", "7c 4h", "Ah Ad"


def test_kuhn_poker():
    layout = lay_out([first_round(Situation((), pot=2, stack=1, menu=Menu(((0.5,),))))])
    cards = np.arange(3, dtype=np.float32)
    won = np.sign(cards - cards[:, None])
    any_card = np.ones((1, 1, 3), np.float32)
    trainer = Trainer([layout], [Hands.of(abs(won)[None], won.T[None], [any_card, any_card])])
    trainer.run(1_000)

    def second_move(player, *line):
        """By card, the chance to bet, or to call a bet."""
        return trainer.strategies(player)[0][layout[player].rows[0, line][1]]

    bets, calls = second_move(0), second_move(0, Check(), RaiseTo(1))
    replies, stabs = second_move(1, RaiseTo(1)), second_move(1, Check())
    bluffs = bets[JACK]
    assert bets == pytest.approx([bluffs, 0, 3 * bluffs], abs=0.01)
    assert calls == pytest.approx([0, bluffs + 1 / 3, 1], abs=0.01)
    assert replies == pytest.approx([0, 1 / 3, 1], abs=0.01)
    assert stabs == pytest.approx([1 / 3, 0, 1], abs=0.01)

    after_bet = 1 - replies[:, None] + replies[:, None] * 2 * won
    after_check = (1 - stabs[:, None]) * won + stabs[:, None] * (calls * 2 * won - (1 - calls))
    value = (abs(won) * (bets * after_bet + (1 - bets) * after_check)).sum() / 6
    assert value == pytest.approx(-1 / 18, abs=1e-4)


@pytest.mark.parametrize("bet", [50, 100, 300])
def test_nuts_or_air_on_the_river(bet):
    situation = Situation(parse_cards("As Ks Qs 2d 9h"), 100, bet, menu=Menu(((bet / 100,),)))
    solution = solve(situation, [range_of({NUTS: 1, AIR: 3}), range_of({CATCHER: 1})], 1_000)
    bluffs_per_value_bet = bet / (100 + bet)

    assert solution.frequencies(parse_cards(NUTS), ())[RaiseTo(bet)] > 0.99
    bluffs = solution.frequencies(parse_cards(AIR), ())[RaiseTo(bet)]
    assert bluffs == pytest.approx(bluffs_per_value_bet / 3, abs=0.005)
    fold, call = solution.advice(parse_cards(CATCHER), (RaiseTo(bet),)).options
    assert (fold.move, call.move) == (Fold(), Call())
    assert call.frequency == pytest.approx(1 - bluffs_per_value_bet, abs=0.005)
    assert (fold.value, call.value) == pytest.approx((0, 0), abs=0.5)
    assert solution.best_gain(0) + 50 == pytest.approx(25 * (1 + bluffs_per_value_bet), abs=0.1)
    assert solution.exploitability < 0.1


def test_nuts_or_air_over_two_streets():
    pot_bet = Menu(((1,),))
    situation = Situation(parse_cards("As Ks Qs 2d"), 100, 400, menu=pot_bet, river_menu=pot_bet)
    solution = solve(situation, [range_of({NUTS: 1, AIR: 3}), range_of({CATCHER: 1})], 1_000)
    # Each bet wins half as much again, but for the two rivers in 44 that rule out the bluff.
    value = 25 * 1.5 * (1.5 * 42 + 2) / 44
    assert 50 - solution.best_gain(1) <= value <= 50 + solution.best_gain(0)
    assert solution.exploitability < 0.3
    calls = solution.frequencies(parse_cards(CATCHER), (RaiseTo(100),))[Call()]
    assert calls == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize("timidity", [0.4, -0.4])
def test_a_timid_caller_is_bluffed_more_by_just_that_share(timidity):
    board, pot_bet = parse_cards("As Ks Qs 2d 9h"), Menu(((1,),))
    situation = Situation(board, 100, 100, menu=pot_bet, timidity=(0, timidity))
    solution = solve(situation, [range_of({NUTS: 1, AIR: 3}), range_of({CATCHER: 1})], 300)
    bluffs = 3 * solution.frequencies(parse_cards(AIR), ())[RaiseTo(100)]
    assert bluffs / (1 + bluffs) == pytest.approx((1 + timidity) / 3, abs=0.01)
