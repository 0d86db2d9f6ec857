"""The tournament's rules, case by case, in the pure engine."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from engine.errors import ImpossibleGame
from engine.table.commands import Abandon, Join, Pause, RestartClock, Resume, SitIn, SitOut
from engine.table.config import configure
from engine.table.news import CashedOut
from engine.table.turns import actor
from engine.tournament import entries, errors
from engine.tournament.announcements import BubbleBurst, DealOff, KnockedOut, Seated
from engine.tournament.balancing import BYE_SECONDS, balance, size
from engine.tournament.commands import AnswerDeal, Cancel, Disqualify, Register, Start
from engine.tournament.endings import OFFER_SECONDS
from engine.tournament.planning import length, plan
from engine.tournament.playable import set_terms
from engine.tournament.terms import USUAL_BREAK_MINUTES
from engine.tournament.viewing import tournament_table_view
from tests.support.engine_tournament import HOST, Event, passive, shove, timid

BOARD = "4c 2c 7d 9h 4d 3s 4h Jc"


def with_stacks(event, *tables):
    """Start, with these stacks by seat at each table. Returns the players in that order."""
    if event.state.phase == "registering":
        event.do(Start(HOST, admin=False))
    for table, stacks in zip(event.state.tables, tables, strict=True):
        for (_, seat), stack in zip(table.occupied(), stacks, strict=True):
            event.state = event.state.with_table(
                event.state.table(table.number).with_seat(seat.player, stack=stack)
            )
    players = [seat.player for table in event.state.tables for _, seat in table.occupied()]
    for table in event.state.tables:
        event.tick(table.number)
    return players


def outcome(event, players, field):
    results = {result.player: result for result in event.state.results}
    return [getattr(results[player], field) for player in players]


@pytest.mark.parametrize(
    ("stacks", "places", "prizes"),
    [
        ((25_000, 4_000, 6_000, 5_000), [1, 4, 2, 3], [263, 0, 141, 0]),
        ((25_000, 5_000, 5_000, 5_000), [1, 2, 2, 2], [263, 47, 47, 47]),
        ((25_000, 6_000, 6_000, 3_000), [1, 2, 2, 4], [263, 71, 70, 0]),
    ],
)
def test_busts_on_one_hand_place_by_starting_stack(stack_the_deck, stacks, places, prizes):
    stack_the_deck(f"KhKd QhQd ThTd AhAd {BOARD}")
    event = Event(4, buy_in=101)
    players = with_stacks(event, stacks)
    event.play_hand(shove)
    assert outcome(event, players, "place") == places
    assert sorted(outcome(event, players, "prize")) == sorted(prizes)
    assert outcome(event, players, "knockouts") == [3, 0, 0, 0]


def test_a_bounty_goes_to_the_pot_that_held_the_last_chip(stack_the_deck):
    stack_the_deck(f"KhKd QhQd AhAd {BOARD}")
    event = Event(3, bounty=30)
    short, deep, middle = with_stacks(event, (2_000, 20_000, 8_000))
    event.play_hand(shove)
    assert event.told(KnockedOut) == [KnockedOut(1, middle, (deep,), 3)]
    assert [event.state.entrant(player).bounties for player in (short, deep)] == [0, 30]


def test_a_split_pot_splits_the_bounty(stack_the_deck):
    stack_the_deck(f"AhKd AdKh QhTd {BOARD}")
    event = Event(3, bounty=31)
    players = with_stacks(event, (2_000, 14_000, 14_000))
    event.play_hand(shove)
    assert [event.state.entrant(player).bounties for player in players] == [0, 16, 15]


def test_the_standings_give_nothing_away_during_a_run_out():
    event = Event(3).start()
    before = event.view
    while event.state.table(1).stage == "playing":
        event.act(1, shove)
    assert event.state.table(1).stage == "run-out"
    assert event.view == before
    assert not event.told(KnockedOut)


def on_the_bubble(first=9_000, second=2_000):
    """Seven entries pay three places. Each of two tables has a short stack and a deep one."""
    event = Event(4, seats=2)
    begun = entries.start(event.state.with_entrant(1, entries=4), event.now)
    event.state = balance(begun, event.now, bytes(32))
    players = with_stacks(event, (first, 35_000 - first), (second, 35_000 - second))
    return event, players[::2]


def test_on_the_bubble_a_quick_table_waits_for_a_slow_one():
    (event, _), quick, slow = on_the_bubble(), 1, 2
    event.play_hand(timid, quick)
    event.tick(quick)
    assert (event.state.table(quick).stage, event.view.hold) == ("waiting", "hand for hand")
    event.play_hand(timid, slow)
    event.tick(slow)
    assert [table.stage for table in event.state.open_tables] == ["playing", "playing"]


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
@pytest.mark.parametrize(("stacks", "places"), [((9_000, 2_000), [3, 4]), ((500, 500), [3, 3])])
def test_hand_for_hand_the_stack_decides_and_not_who_finishes_first(
    stack_the_deck, order, stacks, places
):
    stack_the_deck(f"AhAd KhKd {BOARD}")
    event, short = on_the_bubble(*stacks)
    for number in order:
        event.play_hand(shove, number)
    event.do(Cancel(99, admin=True))
    assert outcome(event, short, "place") == places
    assert sum(outcome(event, short, "prize")) == 140


def test_the_bubble_bursts_once_every_hand_of_the_round_is_over(stack_the_deck):
    stack_the_deck(f"AhAd KhKd {BOARD}")
    event, short = on_the_bubble()
    event.play_hand(shove, 1)
    assert not event.told(BubbleBurst)
    event.play_hand(shove, 2)
    while not event.over:
        event.advance(shove)
    assert event.told(BubbleBurst) == [BubbleBurst(tuple(sorted(short)))]


@pytest.mark.parametrize("players", [3, 5])
def test_two_to_a_table_the_odd_player_out_is_soon_dealt_in(players):
    event = Event(players, seats=2, minutes=120).start()
    last_dealt = dict.fromkeys(event.state.still_in, event.now)
    for _ in range(300):
        event.advance(timid)
        for table in event.state.tables:
            if table.live_deal:
                last_dealt.update(dict.fromkeys(table.deal.players, event.now))
        assert event.now - min(last_dealt.values()) < BYE_SECONDS + 60
    assert len(event.told(Seated)) > 5


def test_a_rotation_carries_on_at_the_final_table():
    event = Event(7, seats=6, game="horse", seed=1).start()
    while min(table.game_index for table in event.state.tables) < 2:
        event.advance(timid)
    while len(event.state.open_tables) > 1:
        reached = {table.game_index for table in event.state.open_tables}
        event.advance(shove)
    assert 0 not in reached
    assert event.state.open_tables[0].game_index in reached


def test_the_next_big_blind_moves_to_the_short_table(stack_the_deck):
    stack_the_deck(f"AhAd KhKd QhQd ThTd {BOARD}")
    event = Event(8, seats=4).start()
    for style in (shove, timid, shove, shove):
        event.act(1, style)
    event.play_hand(timid, 1)
    event.tick(1)
    assert [size(table) for table in event.state.tables] == [2, 4]
    event.play_hand(timid, 2)
    next_big_blind = event.state.table(2).seats[3].player
    event.tick(2)
    (move,) = event.told(Seated)[-1].moves
    assert (move.player, move.origin, move.table) == (next_big_blind, 2, 1)


def test_seats_are_drawn_at_random():
    first = {Event(6, seed=seed).start().state.table(1).seats[0].player for seed in range(40)}
    assert first == set(range(1, 7))


def test_tables_dealt_together_have_unrelated_decks():
    event, *_ = on_the_bubble()
    first, second = (table.deal.hand.source for table in event.state.open_tables)
    assert first.seed[:8] != second.seed[:8]


def test_sitting_out_still_pays_the_blinds_and_takes_no_time():
    event = Event(2).start()
    event.play_hand(passive)
    event.do(SitOut(1), 1)
    while not event.over:
        assert actor(event.state.table(1)) != 1
        event.advance(shove)
    assert event.state.results[0].player == 2


def test_a_disqualified_player_finishes_the_hand_and_cannot_come_back():
    event = Event(3).start()
    event.do(Disqualify(2))
    assert not event.view.standing_of(2).away
    event.play_hand(passive)
    event.tick(1)
    assert event.view.standing_of(2).away
    with pytest.raises(errors.Disqualified):
        event.do(SitIn(2), 1)
    with pytest.raises(errors.CashTablesOnly):
        event.do(Join(9, 1_000), 1)


def test_the_level_clock_counts_play_once_however_many_tables_there_are():
    event = Event(18).start()
    began = event.now
    for _ in range(40):
        event.advance(passive, lambda table: 4 + table.number)
    assert event.state.played == pytest.approx(event.now - began)


def test_the_level_clock_counts_neither_downtime_nor_a_pause():
    event = Event(2).start()
    event.now += 9_000
    event.do(RestartClock(), 1)
    event.advance(passive)
    assert event.state.played == 5
    event.do(Pause(HOST, admin=False))
    event.play_hand(timid)
    event.tick(1)
    played = event.state.played
    event.now += 600
    event.do(Resume(HOST, admin=False))
    event.advance(passive)
    assert event.state.played == played + 5


def test_a_long_tournament_breaks_every_hour_or_so():
    event = Event(2, minutes=180, stack=10**6).start()
    while event.view.hold != "break":
        event.advance(timid, lambda table: 40)
    assert 45 < event.state.played / 60 < 65
    level, until = event.state.level, event.view.hold_until
    assert until == event.now + 60 * USUAL_BREAK_MINUTES
    while event.view.hold:
        event.advance(timid)
    assert (event.now, event.state.level, event.state.table(1).stage) == (until, level, "playing")


@pytest.mark.parametrize("stack", [500, 10_000, 10**7])
@pytest.mark.parametrize("minutes", [10, 45, 120, 720])
def test_blinds_are_round_and_rise_until_they_are_every_chip(stack, minutes):
    terms = set_terms(configure(), buy_in=0, stack=stack, minutes=minutes)
    for field in (2, 9, 200, 2_200):
        blinds = plan(terms, field).small_blinds
        assert all(low < high for low, high in pairwise(blinds))
        assert all(len(str(blind).rstrip("0")) <= 2 for blind in blinds)
        assert 2 * blinds[0] * 80 <= stack
        assert 2 * blinds[-1] >= field * stack


@pytest.mark.parametrize("stack", [500, 1_000, 10_000, 10**7])
@pytest.mark.parametrize("minutes", [95, 180, 240, 720])
def test_levels_are_short_and_round_and_a_break_is_never_far_off(stack, minutes):
    terms = set_terms(configure(), buy_in=0, stack=stack, minutes=minutes)
    for field in (2, 6, 60):
        structure = plan(terms, field)
        assert structure.level_minutes in (*range(2, 11), 12, 15, 20, 25, 30)
        assert structure.planned_minutes <= length(terms, field) <= minutes
        assert structure.levels_between_breaks * structure.level_minutes in range(45, 66)
        overtime = int(structure.planned_levels) + 150 // structure.level_minutes
        assert len(structure.breaks(overtime)) > len(
            structure.breaks(int(structure.planned_levels))
        )


def test_late_entries_lengthen_a_tournament_unless_its_length_was_set():
    for minutes, planned in ((None, 90), (30, 30)):
        event = Event(2, minutes=minutes, late_minutes=15).start()
        assert event.state.structure.planned_minutes == pytest.approx(30)
        for player in range(3, 40):
            event.do(Register(player))
        assert event.state.structure.planned_minutes == pytest.approx(planned)


def test_late_entries_change_only_the_levels_to_come():
    event = Event(2, minutes=30, late_minutes=15).start()
    while event.state.level < 2:
        event.advance(timid)
    before = event.state.structure.small_blinds
    for player in range(3, 30):
        event.do(Register(player))
    after = event.state.structure.small_blinds
    assert after[:3] == before[:3]
    assert after[6] > before[6]
    while event.view.taking_entries:
        event.advance(timid)
    with pytest.raises(errors.RegistrationClosed):
        event.do(Register(99))


def test_the_last_player_waits_a_minute_for_a_re_entry_but_only_so_many():
    event = Event(2, re_entries=1).start()
    event.play_hand(shove)
    (out,) = event.told(KnockedOut)
    assert (event.view.hold, out.place) == ("last call", None)
    event.do(Register(out.player))
    while not event.over:
        event.advance(shove)
    assert event.state.results[0].prize == 300


def test_a_deal_needs_everyone_and_cannot_be_used_to_stall():
    event = Event(3).start()
    event.do(AnswerDeal(1, agrees=True))
    event.do(AnswerDeal(2, agrees=True))
    event.play_hand(timid)
    began = event.now
    while event.view.hold:
        event.advance(timid)
    assert (event.now - began, event.over) == (OFFER_SECONDS, False)
    with pytest.raises(errors.OfferedThisLevel):
        event.do(AnswerDeal(1, agrees=True))
    event.do(AnswerDeal(2, agrees=True))
    with pytest.raises(errors.NoDealOffered):
        event.do(AnswerDeal(3, agrees=True, offer=1))
    event.do(AnswerDeal(3, agrees=False))
    assert event.view.offer is None
    assert event.told(DealOff) == [DealOff(None), DealOff(3)]
    with pytest.raises(errors.TooSoonToDeal):
        Event(10).start().do(AnswerDeal(1, agrees=True))


def test_cancelling_in_play_takes_an_outside_admin_or_everyone():
    event = Event(4, bounty=10).start()
    with pytest.raises(errors.CannotCancel):
        event.do(Cancel(99, admin=False))
    for player in (1, 2, 3):
        event.do(Cancel(player, admin=True))
    event.play_hand(timid)
    event.tick(1)
    event.do(Cancel(4, admin=False))
    assert not event.over
    event.play_hand(timid)
    assert event.state.ending == "stopped"
    assert {(r.points, r.bounties) for r in event.state.results} == {(0, 10)}


def test_cancelling_before_the_start_refunds_everyone():
    event = Event(3)
    with pytest.raises(errors.NotTheOrganiser):
        event.do(Cancel(2, admin=False))
    event.do(Cancel(HOST, admin=False))
    assert [item.amount for item in event.news if isinstance(item, CashedOut)] == [100] * 3


def test_a_tournament_that_nobody_starts_is_refunded_in_a_day():
    event = Event(3)
    event.ring()
    assert (event.over, event.now) == (True, 1_000 + 24 * 3_600)


def test_losing_table_after_table_ends_it():
    event = Event(4, seats=2).start()
    while not event.over:
        event.do(Abandon(), event.state.open_tables[0].number)
    assert (event.state.ending, event.state.tables_opened) == ("lost", 6)


def test_the_field_has_a_limit():
    with pytest.raises(errors.FieldIsFull):
        Event(4, most_players=3)


@pytest.mark.parametrize(
    "terms",
    [
        {"buy_in": -1},
        {"stack": 499},
        {"most_players": 1},
        {"most_players": 201},
        {"minutes": 60, "late_minutes": 31},
        {"re_entries": 11},
        {"re_entries": 1, "late_minutes": 0},
        {"game": "dealers-choice"},
    ],
)
def test_impossible_terms_are_refused(terms):
    with pytest.raises(ImpossibleGame):
        Event(0, **terms)


def test_a_table_counts_down_the_minutes_of_play_to_its_next_level():
    state = Event(3).start().state
    (table,) = state.tables
    minutes = state.structure.level_minutes

    def minutes_left(played, table=table):
        view = tournament_table_view(replace(state, played=played), table, None)
        return view.tournament.minutes_to_next_level

    played = (0, 59, 60, 60 * minutes - 1, 60 * minutes, 180 * minutes)
    assert list(map(minutes_left, played)) == [minutes, minutes, minutes - 1, 1, 0, 0]
    last_blinds = state.structure.level(state.structure.last_level).at(table.config)
    assert minutes_left(10**6, replace(table, config=last_blinds)) is None
