"""A slow table's waits, its clock across gaps, and the choice that lasts a whole hand."""

import pytest
from msgspec.structs import replace

from engine.actions import AllIn, Call, Discard, RaiseTo
from engine.errors import ImpossibleGame
from engine.events import Acted, turns_taken
from engine.table.commands import (
    Agree,
    Edit,
    Join,
    JoinWaitingList,
    Leave,
    Pause,
    Plan,
    PlanAhead,
    RestartClock,
    SitOut,
    UseTimeBank,
)
from engine.table.config import configure
from engine.table.errors import MustBringBack
from engine.tournament.playable import set_terms
from tests.support.cash_table import A, B, C, CashTable, D

MINUTE, HOUR, DAY = 60, 3_600, 86_400


def slow_table(*players, turn_seconds=DAY, **settings):
    """Its first turn has been shown."""
    table = CashTable(*players, turn_seconds=turn_seconds, **settings)
    table.send(RestartClock(lost=0))
    return table


def seconds_left(table):
    return table.state.deadline - table.now


def edit(table, **changes):
    config = table.state.config
    table.send(Edit(A, admin=False, config=replace(config, **changes), replacing=config))


def give_up_ahead(table, player):
    view = table.view()
    taken = turns_taken(view.hand.log, view.seat_of(player).position)
    plan = Plan("check-fold-all", view.hand_number, view.hand.street, view.hand.price, taken)
    table.send(PlanAhead(player, plan))


def moves_of(table, player):
    view = table.view()
    acted = (event for event in view.hand.log if isinstance(event, Acted))
    return [event.move for event in acted if view.player_at(event.position) == player]


def test_only_a_cash_table_can_be_slow():
    set_terms(configure(turn_seconds=600), buy_in=0)
    with pytest.raises(ImpossibleGame, match="tournament's clock is 600 seconds at most"):
        set_terms(configure(turn_seconds=601), buy_in=0)
    with pytest.raises(ImpossibleGame, match="from 10 to 86,400"):
        configure(turn_seconds=DAY + 1)


@pytest.mark.parametrize(("clock", "days"), [(HOUR, 3), (DAY, 6)])
def test_it_waits_days_for_a_second_player(clock, days):
    table = slow_table(A, turn_seconds=clock)
    began = table.now
    table.tick()
    assert (table.state.stage, table.now - began) == ("closed", days * DAY)


@pytest.mark.parametrize("clock", [601, HOUR, DAY])
def test_no_wait_for_a_seat_fits_inside_a_night(clock):
    table = slow_table(A, B, C, seats=3, turn_seconds=clock)
    table.send(JoinWaitingList(D))
    table.send(Pause(A, admin=False))
    table.finish_hand()
    table.send(SitOut(B))
    table.send(Leave(C))
    began, unit = table.now, max(clock, 12 * HOUR)
    table.tick()
    table.tick()
    assert (table.state.waiting, table.now - began) == ((), unit)
    with pytest.raises(MustBringBack):
        table.send(Join(C, 400))
    table.tick()
    assert (table.state.find(B), table.now - began) == (None, 4 * unit)
    table.tick()
    assert (table.state.paused_until, table.now - began) == (None, 6 * unit)


def test_choosing_the_game_and_running_it_twice_each_take_a_whole_turn():
    assert seconds_left(slow_table(A, B, game="dealers-choice")) == DAY
    table = slow_table(A, B, run_twice=True)
    table.act(AllIn(), Call())
    assert (table.state.deal.hand.phase, seconds_left(table)) == ("voting", DAY)


@pytest.mark.parametrize(("clock", "bank"), [(601, 5 * MINUTE), (10_000, HOUR), (DAY, 12 * HOUR)])
def test_a_time_bank_is_about_half_a_turn(clock, bank):
    table = slow_table(A, B, turn_seconds=clock)
    table.send(UseTimeBank(A))
    assert seconds_left(table) == clock + bank


@pytest.mark.parametrize(
    ("elapsed", "lost", "left"),
    [
        (20 * HOUR, 30, 4 * HOUR),
        (20 * HOUR, 3 * HOUR, 7 * HOUR),
        (30 * HOUR, 10 * HOUR, 4 * HOUR),
        (-2 * HOUR, -5 * HOUR, 21 * HOUR),
        (DAY - 10, 5, 6 * MINUTE),
        (10 * HOUR, None, 14 * HOUR),
        (23 * HOUR, None, 6 * HOUR),
        (9 * DAY, None, 12 * HOUR),
        (-2 * HOUR, None, DAY),
    ],
)
def test_a_gap_gives_back_what_was_lost_and_leaves_time_to_answer(elapsed, lost, left):
    table = slow_table(A, B)
    table.now += elapsed
    table.send(RestartClock(lost))
    assert seconds_left(table) == left
    table.act(Call())
    assert seconds_left(table) == DAY


def test_a_turn_that_was_never_shown_keeps_its_whole_clock_through_any_crash():
    table = CashTable(A, B, turn_seconds=DAY)
    for _ in range(2):
        table.now += 23 * HOUR
        table.send(RestartClock(lost=None, in_sight=False))
    assert seconds_left(table) == DAY


def test_a_crash_does_not_start_the_wait_for_idleness_again():
    table = slow_table(A)
    table.now += 2 * DAY
    table.send(RestartClock(lost=None))
    assert seconds_left(table) == 4 * DAY


def test_the_wait_for_a_word_on_higher_stakes_is_not_started_again_by_a_gap():
    table = slow_table(A, B)
    edit(table, big_blind=40)
    table.next_hand()
    table.send(RestartClock(lost=0))
    table.now += 20 * HOUR
    table.send(RestartClock(lost=HOUR))
    assert (table.view().yet_to_agree, seconds_left(table)) == ([B], 5 * HOUR)


def test_a_shorter_clock_brings_the_live_rules_back():
    table = slow_table(A, B)
    edit(table, turn_seconds=45)
    table.next_hand()
    table.send(Agree(B, table.state.decision))
    table.tick()
    assert table.state.stage == "playing"
    table.now += 40
    table.send(RestartClock(lost=1))
    assert seconds_left(table) == 45


def test_one_choice_checks_street_after_street_and_folds_to_a_bet():
    table = slow_table(A, B)
    give_up_ahead(table, B)
    table.act(Call(), Call(), RaiseTo(40))
    assert moves_of(table, B) == ["check", "check", "check", "fold"]
    table.tick()
    assert (table.actor, table.view(B).plan) == (B, None)


def test_that_choice_stands_pat_in_a_draw_unless_it_is_taken_back():
    table = slow_table(A, B, C, game="five-card-draw")
    give_up_ahead(table, C)
    table.act(Call(), Call())
    drawing = table.state
    table.act(Discard())
    assert table.actor == A

    table.state = drawing
    table.send(PlanAhead(C, None))
    table.act(Discard())
    assert table.actor == C
