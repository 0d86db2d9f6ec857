"""A change is on show before the deal, and nobody who may be away is dealt into higher stakes."""

import pytest

from engine.actions import Call, Fold
from engine.table.commands import (
    Agree,
    CallBombPot,
    Join,
    Leave,
    Pause,
    Plan,
    PlanAhead,
    Resume,
    SitIn,
    SitOut,
    VoidHand,
)
from engine.table.consent import FRESH_RISE_SECONDS, NOTICE_SECONDS
from engine.table.errors import StaleDecision
from tests.support.cash_table import A, B, C, CashTable

DAY = 86_400
FIXED = {"limit": "fixed-limit"}


def asked_after(settings, changes):
    """Who has to agree to an edit that is made while a result is on show."""
    table = CashTable(A, B, C, **settings)
    table.finish_hand()
    table.edit(**changes)
    table.tick()
    assert (table.state.stage, table.view().hand) == ("changing", None)
    return table.view().yet_to_agree


@pytest.mark.parametrize(
    ("settings", "changes"),
    [
        ({}, {"big_blind": 22}),
        ({}, {"small_blind": 20, "big_blind": 20}),
        ({}, {"ante": 1}),
        ({}, {"big_blind_ante": True}),
        ({"big_blind_ante": True}, {"big_blind_ante": False, "ante": 20}),
        ({}, {"straddle": True}),
        ({}, {"bomb_pot_every": 50}),
        ({"bomb_pot_every": 10}, {"bomb_pot_every": 9}),
        (FIXED, {"limit": "pot-limit"}),
        ({"game": "omaha"}, {"game": "holdem"}),
        ({"game": "horse"}, {"game": "dealers-choice"}),
        (FIXED, {"raise_cap": 4}),
        ({}, {"big_blind": 10, "ante": 5}),
        ({"turn_seconds": DAY}, {"turn_seconds": 3_600}),
    ],
)
def test_whatever_raises_the_stakes_is_put_to_everyone_but_its_maker(settings, changes):
    assert asked_after(settings, changes) == [B, C]


@pytest.mark.parametrize(
    ("settings", "changes"),
    [
        ({}, {"big_blind": 10}),
        ({}, {"game": "omaha", "wild": "2", "run_twice": True, "max_buy_in": 9_000}),
        ({"bomb_pot_every": 10}, {"bomb_pot_every": 0}),
        ({}, {"turn_seconds": 20}),
        ({}, {"turn_seconds": DAY}),
    ],
)
def test_any_other_change_is_only_announced(settings, changes):
    assert asked_after(settings, changes) == []


def raised_between_hands():
    table = CashTable(A, B, C)
    table.finish_hand()
    table.edit(big_blind=100)
    table.tick()
    return table


def test_whoever_does_not_answer_sits_out_with_their_chips_until_they_come_back():
    table = raised_between_hands()
    stack = table.stack(C)
    table.agree(B)
    assert table.state.deadline == table.now + 45
    table.tick()
    assert sorted(table.order()) == [A, B]
    assert (table.view().seat_of(C).status, table.stack(C)) == ("sitting out", stack)

    table.send(SitIn(C))
    table.next_hand()
    assert C in table.order()


@pytest.mark.parametrize("seconds", [2, 30])
def test_once_all_have_answered_only_the_notice_is_waited_out(seconds):
    table = raised_between_hands()
    announced_at = table.now
    table.now += seconds
    table.agree(B)
    table.send(SitOut(C))
    assert table.state.deadline == announced_at + max(seconds, NOTICE_SECONDS)


def test_a_yes_is_for_the_stakes_that_were_on_show():
    table = raised_between_hands()
    table.agree(B)
    shown = table.state.decision
    table.edit(big_blind=1_000)
    with pytest.raises(StaleDecision):
        table.send(Agree(C, shown))
    assert table.view().yet_to_agree == [B, C]
    assert table.view().known_config.big_blind == 20


def test_a_pause_is_no_way_round_being_asked():
    table = raised_between_hands()
    table.send(Pause(A, False))
    table.now += 100
    table.send(Resume(A, False))
    assert (table.view().yet_to_agree, table.state.deadline) == ([B, C], table.now + 45)


def test_playing_on_by_hand_with_the_change_in_view_is_answer_enough():
    table = CashTable(A, B, C)
    table.edit(big_blind=100)
    table.next_hand()  # C wins without a move.
    assert table.view().yet_to_agree == [C]


def test_a_move_on_a_turn_that_began_before_the_change_is_no_answer():
    table = CashTable(A, B, C)
    table.act(Fold())
    table.edit(big_blind=100)
    table.next_hand()
    assert B in table.view().yet_to_agree


def test_a_choice_made_ahead_is_no_answer():
    table = CashTable(A, B, C)
    table.send(PlanAhead(B, Plan("check-fold", 1, 0, 20)))
    table.edit(big_blind=100)
    table.next_hand()
    assert B in table.view().yet_to_agree


def test_one_who_played_on_and_then_timed_out_is_asked():
    table = CashTable(A, B)
    table.edit(big_blind=100)
    table.act(Call(), Call())
    table.tick()
    table.next_hand()
    assert table.view().yet_to_agree == [B]


@pytest.mark.parametrize(
    ("settings", "changes"),
    [({}, {"big_blind": 1_000}), ({"turn_seconds": DAY}, {"turn_seconds": 45})],
    ids=["half a stack a hand", "a slow clock cut"],
)
def test_playing_on_is_not_enough_for_a_drastic_change(settings, changes):
    table = CashTable(A, B, C, **settings)
    table.edit(**changes)
    table.next_hand()
    assert table.view().yet_to_agree == [B, C]


def test_an_edit_in_the_pause_after_a_void_is_shown_to_a_newcomer():
    table = CashTable(A, B)
    table.send(VoidHand(by=99))
    table.send(Leave(B))
    table.edit(big_blind=10)
    table.send(Join(C, 1_000))
    table.tick()
    assert table.state.stage == "changing"


def test_a_host_who_is_still_setting_up_keeps_nobody_waiting():
    table = CashTable(A)
    table.edit(big_blind=100)
    table.now += FRESH_RISE_SECONDS
    table.send(Join(B, 10_000))
    assert table.view().hand.rules.small_bet == 100


def test_one_who_sits_down_just_after_a_rise_is_asked_about_it():
    table = CashTable(A)
    table.edit(big_blind=100)
    table.edit(turn_seconds=30)
    table.now += FRESH_RISE_SECONDS - 1
    table.send(Join(B, 10_000))
    assert (table.view().hand, table.view().yet_to_agree) == (None, [B])
    table.agree(B)
    table.tick()
    assert table.view().hand.rules.small_bet == 100


@pytest.mark.parametrize("stage", ["changing", "choosing"])
def test_a_deal_that_was_about_to_come_waits_for_such_a_newcomer(stage):
    table = CashTable(A, B, game="dealers-choice")
    table.edit(big_blind=100)
    table.agree(B)
    if stage == "choosing":
        table.tick()
    assert table.state.stage == stage
    table.send(Join(C, 10_000))
    assert (table.view().yet_to_agree, table.state.deadline) == ([C], table.now + 45)


def test_an_edit_that_is_undone_in_time_holds_nothing_up():
    table = CashTable(A, B, C)
    table.edit(big_blind=100)
    table.edit(big_blind=20)
    table.next_hand()
    assert (table.state.stage, len(table.order())) == ("playing", 3)


def test_letting_a_called_bomb_pot_go_by_costs_only_that_hand():
    table = CashTable(A, B, C)
    table.send(CallBombPot(A, False, on=True))
    table.next_hand()
    table.tick()
    assert (table.view().bomb_pot, sorted(table.order())) == (True, [A, B])
    assert not table.view().seat_of(C).in_debt
    table.next_hand()
    assert sorted(table.order()) == [A, B, C]


def test_one_who_chose_to_sit_out_of_a_called_bomb_pot_stays_out():
    table = CashTable(A, B, C)
    table.send(CallBombPot(A, False, on=True))
    table.next_hand()
    table.send(SitOut(C))
    table.tick()
    table.next_hand()
    assert sorted(table.order()) == [A, B]
