"""A hint is a move that has a button, and that a review goes on to approve."""

from random import Random

import pytest

from engine.actions import BetOptions, Fold, RaiseTo
from engine.amounts import suggested_sizes
from engine.coach.grading import judge
from engine.coach.hints import estimated_hint, hint_for
from engine.hand import act
from engine.history.choices import Choice
from engine.viewing import hand_view
from tests.support.hands import call_down, deal, play


@pytest.mark.parametrize("game", ["omaha", "five-card-draw"])
def test_a_hand_played_by_its_hints_has_no_mistake(game):
    hand = deal(2, game=game, seed=Random(game).random())
    while not hand.over:
        view = hand_view(hand, hand.actor)
        action = hint_for(view).action
        assert judge(Choice(view, action)).grade == "fine"
        hand = act(hand, action)


@pytest.mark.parametrize("advise", [hint_for, estimated_hint])
@pytest.mark.parametrize("limit", ["no-limit", "pot-limit", "fixed-limit"])
def test_a_wager_has_a_size_that_the_panel_offers(advise, limit):
    hand = call_down(deal(2, ["7c 2d", "Ah Qh"], "Kh 9h 2c Js 3h", limit=limit), until=3)
    view = hand_view(play(hand, "0 check"), 1)
    assert isinstance(view.options, BetOptions)
    offered = [*suggested_sizes(view, view.options).values(), view.options.max_to]
    assert advise(view).action in map(RaiseTo, offered)


def test_a_hopeless_hand_is_folded_whether_or_not_there_is_time_to_solve():
    hand = call_down(deal(2, ["Ah Qh", "5c 4d"], "Kh 9h 2c Js Th"), until=3)
    view = hand_view(play(hand, "0 all-in"), 1)
    for hint in (hint_for(view), estimated_hint(view, hurried=True)):
        assert hint.action == Fold()
        assert hint.equity < 0.05
