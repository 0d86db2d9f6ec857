"""The add-on, in the pure engine, which checks its chips and prizes after every step."""

import pytest

from engine.table.commands import Pause, RestartClock, SitIn, SitOut
from engine.table.news import BoughtIn, CashedOut
from engine.tournament import errors, flow
from engine.tournament.announcements import AddOnOffered
from engine.tournament.commands import AnswerDeal, BuyAddOn, Cancel, Disqualify, Register
from engine.tournament.planning import plan
from engine.tournament.terms import AddOn
from engine.tournament.typed.levels import parse_levels
from tests.support.engine_tournament import HOST, Event, passive, shove

ADD_ON = AddOn(price=50, chips=5_000)
LEVELS = parse_levels("25/50 1 min, break 2, 50/100, break, 100/200")
REFEREE = 99


def until(stage, event):
    while event.state.add_on_stage != stage:
        event.advance(passive, lambda table: 3 + 2 * table.number)
    return event


def at_the_break(players=3, stage="open", **terms):
    return until(stage, Event(players, levels=LEVELS, add_on=ADD_ON, **terms).start())


def test_each_player_may_buy_once_and_only_during_the_first_break():
    event = Event(3, levels=LEVELS, add_on=ADD_ON).start()
    with pytest.raises(errors.AddOnNotYet):
        event.do(BuyAddOn(1))
    before = until("open", event).state.stacks()
    event.do(BuyAddOn(1))
    assert event.state.stacks() == before | {1: before[1] + 5_000}
    assert (event.news[-1], event.view.prizes) == (BoughtIn(1, 50), (350,))
    event.do(Disqualify(3))
    refusals = {1: errors.AlreadyAddedOn, 3: errors.Disqualified, 4: errors.NotStillIn}
    for player, refusal in refusals.items():
        with pytest.raises(refusal):
            event.do(BuyAddOn(player))
    event.ring()
    assert not event.view.prizes_may_grow
    while event.view.hold != "break":
        event.advance(passive)
    with pytest.raises(errors.AddOnClosed):
        event.do(BuyAddOn(2))
    assert len(event.told(AddOnOffered)) == 1


def test_a_tournament_without_one_says_so():
    with pytest.raises(errors.NoAddOn):
        Event(2).start().do(BuyAddOn(1))


def test_the_break_waits_for_the_last_table_to_show_its_result_and_then_lasts_in_full():
    event = at_the_break(4, "due", seats=2)
    while event.state.add_on_stage == "due":
        with pytest.raises(errors.AddOnNotYet):
            event.do(BuyAddOn(1))
        event.advance(passive)
    assert [table.stage for table in event.state.tables] == ["waiting", "waiting"]
    assert event.view.add_on_until == event.now + 120
    assert flow.waits_on_players(event.state)


def test_downtime_takes_nothing_from_the_time_to_buy():
    event = at_the_break()
    event.now += 3_600
    event.do(RestartClock())
    assert event.view.add_on_until == event.now + 120


def test_a_pause_neither_closes_the_sale_nor_lengthens_it():
    event = at_the_break()
    event.do(Pause(HOST, admin=False))
    event.do(BuyAddOn(2))
    event.ring()
    assert (event.view.hold, event.view.add_on_stage) == ("pause", "closed")


def test_it_counts_in_the_cost_and_the_prizes_but_buys_no_bounty():
    event = at_the_break(bounty=20)
    event.do(BuyAddOn(2))
    event.do(Cancel(REFEREE, admin=True))
    results = event.state.results
    assert (results[0].player, results[0].cost, results[0].bounties) == (2, 150, 20)
    assert sum(result.prize for result in results) == 290


def test_a_re_entry_brings_no_second_add_on_and_a_late_entry_may_have_one():
    event = at_the_break(2, re_entries=1)
    event.do(Register(3))
    for player in (1, 2, 3):
        event.do(BuyAddOn(player))
    while not (out := [s.player for s in event.view.standings if s.may_re_enter]):
        event.advance(shove)
    event.do(Register(out[0]))
    assert event.state.cost_of(event.state.entrant(out[0])) == 250


def test_no_deal_is_on_offer_while_stacks_can_be_bought():
    event = at_the_break(stage="due")
    event.do(AnswerDeal(1, agrees=True))
    while not event.state.offer.until:
        event.advance(passive)
    event.tick(1)
    with pytest.raises(errors.AddOnNotYet):
        event.do(BuyAddOn(1))
    event.do(AnswerDeal(2, agrees=False))
    assert event.view.hold == "add-on"
    with pytest.raises(errors.NoDealDuringAddOn):
        event.do(AnswerDeal(2, agrees=True))


def test_it_is_refunded_if_nobody_else_turns_up():
    event = Event(2, levels=LEVELS, add_on=ADD_ON).start()
    event.do(SitOut(2), 1)
    until("open", event).do(BuyAddOn(1))
    event.do(Cancel(REFEREE, admin=True))
    refunds = {news.player: news.amount for news in event.news if isinstance(news, CashedOut)}
    assert refunds == {1: 150, 2: 100}


def test_a_buyer_is_no_no_show_and_keeps_the_chips_if_everyone_then_leaves():
    event = Event(3, levels=LEVELS, add_on=ADD_ON).start()
    event.do(SitOut(3), 1)
    until("due", event)
    event.do(SitOut(2), 1)
    while event.state.table(1).stage == "playing":
        event.tick(1)
    event.do(SitIn(1), 1)
    assert event.state.checkpoint is not None
    until("open", event).do(BuyAddOn(3))
    event.do(SitOut(1), 1)
    while not event.over:
        event.ring()
    first = event.state.results[0]
    assert (event.state.ending, first.player, first.cost) == ("deserted", 3, 150)


def test_a_short_tournament_breaks_for_it_when_entry_closes_or_a_third_of_the_way_in():
    def minutes_to_breaks(**terms):
        structure = plan(Event(0, add_on=ADD_ON, **terms).state.terms, 18)
        return [
            structure.minutes_before(n) for n in structure.breaks(int(structure.planned_levels))
        ]

    assert minutes_to_breaks(minutes=65, level_minutes=5) == [20]
    assert minutes_to_breaks(minutes=65, level_minutes=5, late_minutes=28) == [30]
    assert minutes_to_breaks(minutes=120, level_minutes=11) == [55]
