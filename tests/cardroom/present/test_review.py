"""A review's words, for judgements that are made up so that no test depends on the coach's play."""

import pytest
from msgspec.structs import replace

from cardroom.present.markup import Markup
from cardroom.present.review import basis_text, decision_section, overview_line
from engine.actions import Call, Check, Discard, Fold, RaiseTo
from engine.coach import Judgement, Review, StrongPlay
from engine.viewing import hand_view
from tests.support.hands import deal, play


def judged(hand, made, strong, **facts):
    """A fine decision by the player to act, unless `facts` say otherwise."""
    plays = tuple(StrongPlay(*each) for each in strong.items())
    view = hand_view(hand, hand.actor)
    return replace(Judgement(view, made, 0.2, plays, 0, 1, "estimated", "fine"), **facts)


def lines_of(judgement):
    return decision_section(Review((judgement,), ignores_prizes=False), 0, Markup()).lines


def test_a_mistake_is_told_verdict_first_and_figures_last():
    hand = play(deal(2, ["7c2d", "AsAd"]), "1 raise 400")
    judgement = judged(hand, Call(), {Fold(): 1}, cost=1.04, margin=0.3, grade="small mistake")
    assert lines_of(judgement) == [
        "⚠️ A small mistake. You called 300.",
        "A strong player folds here.",
        "Your move costs about 1.0 big blinds.",
        "",
        "7♣ 2♦ Seven-two",
        "Preflop · Pot 500",
        "To call 300, you needed to win 38% of the time. Your chance was about 20%.",
    ]
    assert basis_text(judgement) == "Estimated, to within about 0.3 big blinds."
    assert basis_text(replace(judgement, basis="solved")).startswith("Solved, to within")


def test_frequencies_add_up_to_ten_and_a_cost_within_the_margin_is_no_mistake():
    hand = play(deal(2), "1 call, 0 check")
    strong = {RaiseTo(150): 0.45, RaiseTo(9_900): 0.45, Check(): 0.1}
    assert lines_of(judged(hand, RaiseTo(100), strong, cost=0.4))[:6] == [
        "✅ Fine. You bet 100.",
        "A strong player varies here:",
        "• All-in: 5 times in 10",
        "• Bet 150: 4 times in 10",
        "• Check: 1 time in 10",
        "Your move may cost 0.4 big blinds, but that is within the margin of error.",
    ]


@pytest.mark.parametrize(("equity", "warned"), [(0.2, True), (0.6, False)])
def test_chances_that_seem_to_argue_for_another_move_come_with_a_warning(equity, warned):
    hand = play(deal(2), "1 raise 400")
    lines = lines_of(judged(hand, Call(), {Call(): 1}, equity=equity))
    assert lines[1:3] == ["A strong player does the same.", ""]
    assert ("only a rough guide" in lines[-1]) == warned


def test_stud_is_counted_in_small_bets():
    judgement = judged(
        deal(2, game="stud"), Call(), {RaiseTo(100): 1}, cost=12.3, grade="big mistake"
    )
    lines = lines_of(judgement)
    assert lines[0] == "❌ A big mistake. You brought in for 25."
    assert lines[2] == "Your move costs about 12 small bets."
    assert basis_text(judgement).endswith("small bets.")


def test_a_draw_is_the_same_in_whatever_order_its_cards_are_named():
    hand = play(deal(2, game="five-card-draw"), "1 call, 0 check")
    thrown = hand.down[hand.actor][:2]
    lines = lines_of(judged(hand, Discard(thrown), {Discard(thrown[::-1]): 1}, equity=None))
    assert lines[1] == "A strong player does the same."
    assert (
        lines_of(judged(hand, Discard(), {Discard(thrown): 1}))[2] == "Your move is just as good."
    )


def test_the_overview_of_a_very_long_hand_stays_on_one_line():
    fine = judged(deal(2), Call(), {Call(): 1})
    assert overview_line(Review((fine,) * 2, False)) == "✅✅ No mistakes in 2 decisions."
    assert overview_line(Review((fine,) * 30, False)) == "No mistakes in 30 decisions."
