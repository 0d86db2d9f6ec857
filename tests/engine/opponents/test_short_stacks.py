"""Where the hard player follows the push-or-fold equilibrium, and where it does not."""

from random import Random

import pytest

from engine.actions import AllIn, Call, Fold, RaiseTo
from engine.hand import act
from engine.opponents import Prizes, Profile, Read, decide, observe
from engine.viewing import hand_view
from tests.support.computers import HARD, decision
from tests.support.hands import deal, play

FILLERS = ["7c 2d", "8c 3d", "9c 4d"]


def by_the_chart(hand, **options):
    """Any other bet comes with an estimate."""
    return decision(hand, **options).equity is None


def test_a_hand_that_folds_early_goes_all_in_late():
    early = deal([1_000] * 4, [*FILLERS[:2], "Kh 5h", FILLERS[2]])
    late = play(deal([1_000] * 4, ["Kh 5h", *FILLERS]), "2 fold, 3 fold")
    assert decision(early).action == Fold()
    assert decision(late).action == RaiseTo(1_000)
    assert by_the_chart(early)
    assert by_the_chart(late)


def test_a_hurried_player_does_without_the_chart():
    hand = deal([1_000, 1_000], ["7c 2d", "Ah Jd"])
    hurried = decide(hand_view(hand, hand.actor), HARD, {}, Random(0), hurried=True)
    assert hurried.action == decision(hand).action
    assert by_the_chart(hand)
    assert hurried.equity is not None


def test_on_the_bubble_a_good_hand_is_folded():
    hand = play(deal([1_000, 1_000], ["Ah Jd", "7c 2d"]), "1 all-in")
    assert decision(hand).action == Call()
    assert decision(hand, prizes=Prizes((50, 30, 20), (1_000, 200))).action == Fold()


def test_a_short_all_in_is_met_with_the_whole_stack_while_others_are_to_act():
    hand = play(deal([1_200, 1_200, 500], ["Ah Kd", *FILLERS[:2]]), "2 all-in")
    chosen = decision(hand)
    assert chosen.action == RaiseTo(1_200)
    assert by_the_chart(hand)


@pytest.mark.parametrize(
    ("stacks", "before", "options", "expected"),
    [
        ([9_000, 900, 9_000], "2 fold", {}, True),
        ([9_000, 9_000, 900], "2 all-in, 0 fold", {"ante": 10}, True),
        ([9_000, 9_000, 900], "2 all-in", {}, False),
        ([1_400, 1_400, 900], "2 fold", {}, False),
        ([900, 900, 900], "2 call", {}, False),
        ([900, 900, 900], "2 raise 200", {}, False),
        ([900, 900, 900], "2 all-in, 0 call", {}, False),
        ([900, 60, 900], "2 call", {}, False),
        ([900, 900, 900, 60], "2 fold", {}, False),
        ([900, 900, 900, 60], "2 all-in", {}, False),
        ([900, 900, 900], "2 fold", {"wild": "2"}, False),
        ([900, 900, 900], "2 fold", {"limit": "pot-limit"}, False),
        ([900, 900, 900], "2 fold", {"game": "short-deck"}, False),
    ],
)
def test_the_chart_is_used_only_where_its_model_holds(stacks, before, options, expected):
    assert by_the_chart(play(deal(stacks, **options), before)) == expected


def test_only_the_hard_player_uses_the_chart():
    assert not by_the_chart(deal([900, 900]), profile=Profile("normal"))


def test_a_short_stack_who_always_goes_all_in_is_called_more_widely_than_the_chart_says():
    read = Read()
    for _ in range(40):
        read = observe(read, hand_view(act(act(deal([1_000, 1_000]), AllIn()), Fold())), 1)
    hand = play(deal([1_000, 1_000], ["Qh 7d", "7c 2d"]), "1 all-in")
    assert decision(hand).action == Fold()
    assert decision(hand, {1: read}).action == Call()
