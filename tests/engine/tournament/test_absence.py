"""Entrants who never turn up, fields that walk away, and starts that were advertised."""

from collections import Counter
from random import Random

import pytest

from engine.actions import RaiseTo
from engine.errors import Refusal
from engine.table.commands import Pause, Plan, PlanAhead, RestartClock, SitIn, SitOut
from engine.table.news import BoughtIn, CashedOut
from engine.table.turns import actor
from engine.tournament import endings, errors
from engine.tournament.announcements import Held
from engine.tournament.balancing import size
from engine.tournament.commands import WHOLE_TOURNAMENT, Disqualify, Register, Start, Withdraw
from tests.support.engine_tournament import HOST, Event, passive, shove, timid

MINUTE, HOUR, DAY = 60, 3_600, 86_400


def asleep(table):
    return HOUR


def without(*absent):
    """Everyone else takes five seconds over a turn."""
    return lambda table: HOUR if actor(table) in absent else 5


def nets(event):
    """What each player's wallet has gained."""
    gained = Counter()
    for item in event.news:
        if isinstance(item, BoughtIn | CashedOut):
            gained[item.player] += item.amount if isinstance(item, CashedOut) else -item.amount
    for result in event.state.results:
        gained[result.player] += result.prize + result.bounties
    return dict(gained)


def walk_away(event):
    """Until nothing more is dealt."""
    while not event.over and (event.view.hold != "away" or event.state.hand_in_play):
        event.advance(passive, asleep)


def let_it_end(event):
    while not event.over:
        event.advance(passive, asleep)


@pytest.mark.parametrize("players", [2, 4, 20])
def test_a_tournament_that_nobody_plays_is_held_and_then_refunded(players):
    event = Event(players).start()
    let_it_end(event)
    assert event.state.hands <= 2 * -(-players // 9) + 1
    assert (event.state.results, set(nets(event).values())) == ((), {0})


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("players", "seats"), [(4, 9), (9, 3)])
def test_a_deserted_tournament_is_settled_as_it_stood_when_someone_last_acted(seed, players, seats):
    event, rng = Event(players, seats=seats, seed=seed, bounty=10, minutes=10).start(), Random(seed)
    event.play_hand(passive)
    while event.state.played < 5 * MINUTE or not all(e.took_part for e in event.state.entrants):
        event.advance(rng.choice((passive, timid)))
    for table in event.state.open_tables:
        event.play_hand(timid, table.number)
    shares = endings.shares(event.state)
    bounties = {entrant.player: entrant.bounties for entrant in event.state.entrants}
    let_it_end(event)
    results = {result.player: result for result in event.state.results}
    assert event.state.ending == "deserted"
    assert {player: results[player].prize for player in shares} == shares
    assert [results[p].bounties - bounties[p] for p in shares] == [10] * len(shares)
    assert not any(result.points for result in results.values())


@pytest.mark.parametrize("seed", range(4))
def test_nobody_wins_while_they_are_away_and_nobody_is_acting(seed):
    event = Event(2, seed=seed).start()
    event.play_hand(passive)
    table = event.state.table(1).with_seat(1, stack=19_999).with_seat(2, stack=1, timeouts=1)
    event.state = event.state.with_table(table)
    event.do(SitOut(1), 1)
    let_it_end(event)
    assert (event.state.ending, nets(event)) == ("deserted", {1: 100, 2: -100})


def test_a_leader_who_sits_out_cannot_deny_a_present_rival_their_place():
    event = Event(2).start()
    event.play_hand(passive)
    table = event.state.table(1).with_seat(1, stack=19_999).with_seat(2, stack=1)
    event.state = event.state.with_table(table)
    event.do(SitOut(1), 1)
    while not event.over:
        event.advance(passive)
    assert event.state.ending == "won"


def test_a_pot_that_only_time_outs_decided_goes_back_when_nobody_returns():
    event = Event(2).start()
    event.act(1, lambda hand: RaiseTo(4_000))
    event.act(1, passive)
    event.act(1, lambda hand: RaiseTo(40))
    let_it_end(event)
    assert (event.state.ending, nets(event)) == ("deserted", {1: 0, 2: 0})


def test_sitting_in_and_out_during_a_hold_pings_nobody_again():
    event = Event(3).start()
    event.play_hand(passive)
    walk_away(event)
    for _ in range(3):
        event.do(SitIn(3), 1)
        event.do(SitOut(3), 1)
        walk_away(event)
    assert len(event.told(Held)) == 1


def test_saying_that_one_is_back_without_ever_acting_is_still_not_turning_up():
    event = Event(4, minutes=120).start()
    while event.state.entrant(4):
        assert event.state.played < 17 * MINUTE
        if event.state.table(1).seat_of(4).absent:
            event.do(SitIn(4), 1)
        event.advance(passive, without(4))
    assert nets(event)[4] == 0


def test_a_banned_entrant_cannot_come_back_by_choosing_ahead():
    event = Event(4).start()
    event.play_hand(passive)
    event.do(Disqualify(4))
    event.tick(1)
    hand = event.state.table(1).deal.hand
    with pytest.raises(errors.Disqualified):
        event.do(PlanAhead(4, Plan("call-any", 2, hand.street, hand.price, 0)), 1)


def test_sitting_in_after_a_gap_does_not_charge_the_wait_to_the_blinds():
    event = Event(3).start()
    event.now += 10 * HOUR
    event.do(RestartClock(), 1)
    event.now += 25 * MINUTE
    event.do(SitIn(actor(event.state.table(1))), 1)
    event.act(1, passive)
    assert event.state.played < MINUTE


def test_a_table_where_all_are_away_deals_no_faster_than_the_others():
    event = Event(6, seats=3).start()
    for number in (1, 2):
        event.play_hand(passive, number)
    for _, seat in event.state.table(2).occupied():
        event.do(SitOut(seat.player), 2)
    while event.state.table(1).hands_dealt < 10:
        event.advance(passive)
    assert 9 <= event.state.table(2).hands_dealt <= 11


def test_one_player_coming_back_ends_the_hold():
    event = Event(4).start()
    event.play_hand(passive)
    walk_away(event)
    event.now += 50 * MINUTE
    event.do(SitIn(3), 1)
    assert event.view.hold is None
    while not event.over:
        event.advance(shove)
    assert (event.state.ending, event.state.results[0].player) == ("won", 3)


def test_sitting_out_a_pause_together_starts_no_hold():
    event = Event(2).start()
    event.do(Pause(HOST, admin=False))
    event.play_hand(passive)
    for player in (1, 2):
        event.do(SitOut(player), 1)
    assert (event.view.hold, event.state.held_until) == ("pause", None)


def test_downtime_does_not_use_up_a_hold():
    event = Event(3).start()
    event.play_hand(passive)
    walk_away(event)
    event.now += DAY
    event.do(RestartClock())
    assert (event.over, event.view.hold_until) == (False, event.now + HOUR)


@pytest.mark.parametrize(("late_minutes", "minutes"), [(0, 15), (10, 15), (25, 25)])
def test_a_no_show_is_taken_out_with_their_stack_and_refunded(late_minutes, minutes):
    event = Event(5, minutes=120, late_minutes=late_minutes).start()
    while event.state.entrant(5):
        assert event.state.played < (minutes + 1) * MINUTE
        event.advance(timid, without(5))
    assert event.state.played >= minutes * MINUTE
    assert (nets(event)[5], sum(event.view.prizes)) == (0, 400)
    assert sum(event.state.stacks().values()) < 41_000


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("bounty", [0, 40, 100])
def test_a_no_show_outlasts_nobody_however_soon_it_ends(seed, bounty):
    event = Event(6, seed=seed, bounty=bounty, minutes=10, stack=500).start()
    while not event.over:
        event.advance(shove, without(5, 6))
    results = event.state.results
    assert sorted(result.player for result in results) == [1, 2, 3, 4]
    assert (results[0].place, results[0].points) == (1, 20)
    assert (nets(event)[5], nets(event)[6], sum(nets(event).values())) == (0, 0, 0)


def test_beating_only_no_shows_wins_nothing():
    event = Event(4).start()
    while not event.over:
        event.advance(shove, without(2, 3, 4))
    assert (event.state.results, set(nets(event).values())) == ((), {0})


def test_someone_who_turns_up_late_but_in_time_plays_on():
    event = Event(3, minutes=120).start()
    while event.state.played < 14 * MINUTE:
        event.advance(timid, without(3))
    event.do(SitIn(3), 1)
    while event.state.played < 20 * MINUTE:
        event.advance(timid)
    assert 3 in event.state.still_in


def test_a_last_minute_entrant_is_given_a_turn_before_being_called_a_no_show():
    event = Event(3, minutes=120, late_minutes=20).start()
    while event.state.played < 20 * MINUTE - 10:
        event.advance(timid)
    event.do(Register(4))
    while event.state.played < 25 * MINUTE:
        event.advance(timid)
    assert 4 in event.state.still_in


def advertised(players=3):
    return Event(players, starts_at=1_000 + 3 * DAY, league=False)


@pytest.mark.parametrize("starter", [Start(HOST, admin=False), Start(99, admin=True)])
def test_an_advertised_start_holds_until_every_entrant_agrees(starter):
    event = advertised()
    event.do(starter)
    for player in (2, 1, 3):
        assert event.view.phase == "registering"
        event.do(Start(player, admin=False))
    assert event.view.phase == "running"


def test_entrants_cannot_move_the_start_without_the_organiser():
    with pytest.raises(errors.NotTheOrganiser):
        advertised().do(Start(2, admin=False))


def test_agreement_to_start_early_lapses():
    event = advertised()
    event.do(Start(HOST, admin=False))
    event.do(Start(2, admin=False))
    event.now += HOUR
    with pytest.raises(Refusal):
        event.do(Start(3, admin=False))
    event.do(Start(HOST, admin=False))
    event.do(Start(3, admin=False))
    assert event.view.phase == "registering"


def test_a_new_entrant_has_to_agree_too_and_one_who_withdraws_does_not():
    event = advertised(2)
    event.do(Start(HOST, admin=False))
    event.do(Register(3))
    event.do(Start(2, admin=False))
    assert event.view.phase == "registering"
    event.do(Withdraw(3))
    assert event.view.phase == "running"


def test_after_hours_of_downtime_players_on_a_break_are_waited_for_too():
    event = Event(3).start()
    event.do(Pause(HOST, admin=False))
    event.play_hand(passive)
    event.tick(1)
    event.now += 10 * HOUR
    event.do(RestartClock(), WHOLE_TOURNAMENT)
    assert event.state.table(1).deadline == event.now + 30 * MINUTE + 45
    played = event.state.played
    event.tick(1)
    assert event.state.played == played + 45


@pytest.mark.parametrize("players", [3, 5, 7, 9])
def test_with_two_seats_a_table_everyone_waits_about_as_long(players):
    event, waited = Event(players, seats=2, minutes=720, stack=10**7).start(), Counter()
    while event.state.played < players * 12 * MINUTE:
        alone = [t for t in event.state.open_tables if size(t) == 1 and not event.state.hold]
        before = event.now
        event.advance(timid, lambda table: 3 + (table.number * table.decision) % 7)
        for _, seat in (pair for table in alone for pair in table.occupied()):
            waited[seat.player] += event.now - before
    assert len(waited) == players
    assert max(waited.values()) - min(waited.values()) < 4 * MINUTE
