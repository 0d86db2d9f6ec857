"""No way of coming and going at a cash table saves a blind, or gets round the buy-in."""

from collections import Counter
from random import Random

import pytest

from engine.actions import AllIn, Call
from engine.errors import ImpossibleGame, Refusal
from engine.events import Posted
from engine.table import errors
from engine.table.commands import Join, Leave, Pause, Resume, SitIn, SitOut, TopUp, VoidHand
from engine.table.config import configure
from engine.table.news import CashedOut
from tests.support.cash_table import A, B, C, CashTable, D, E

ACES_FOR_THE_BIG_BLIND = "AhAd 7c2d 3c Kh Qs 6s 5d Jd 5h 4s"
HOUR = 3_600


def posted(table):
    """What each player was made to put into the present hand."""
    view, chips = table.view(), Counter()
    for event in view.hand.log:
        if isinstance(event, Posted):
            chips[view.player_at(event.position)] += event.amount
    return chips


def deal_with(table, player, *, sitting_out):
    table.finish_hand()
    table.send(SitOut(player) if sitting_out else SitIn(player))
    table.tick()


def posted_after_a_void(table):
    table.send(VoidHand(by=99))
    table.tick()
    return posted(table)


def test_sitting_out_just_the_small_blind_saves_nothing():
    table, paid = CashTable(A, B, C, D), Counter()
    for _ in range(12):
        paid += posted(table)
        deal_with(table, C, sitting_out=table.posts("big blind") == [C])
    assert paid == {A: 90, B: 90, C: 90, D: 90}


def test_sitting_out_through_both_blinds_costs_both():
    table = CashTable(A, B, C, D, E)
    deal_with(table, D, sitting_out=True)
    deal_with(table, D, sitting_out=False)
    hand = table.view(D).hand
    assert (posted(table)[D], hand.pot, hand.price, hand.to_call) == (30, 60, 20, 0)


def test_a_dead_small_blind_stays_in_the_pot():
    table = CashTable(A, B, C, D, E, ante=5)
    deal_with(table, D, sitting_out=True)
    deal_with(table, D, sitting_out=False)
    while table.view().hand.street == 0:
        table.act(Call())
    assert table.view().hand.pots == (5 * 25 + 10,)


def test_one_who_owes_the_small_blind_may_wait_for_the_big():
    table = CashTable(A, B, C, D)
    deal_with(table, C, sitting_out=True)
    table.send(SitIn(C, wait_for_blind=True))
    dealt_in = []
    for _ in range(3):
        table.next_hand()
        dealt_in.append(posted(table)[C] if C in table.order() else None)
    assert dealt_in == [None, None, 20]


@pytest.mark.parametrize("seed", range(10))
def test_no_pattern_of_sitting_out_makes_an_orbit_cheaper(seed):
    rng, table = Random(seed), CashTable(A, B, C, D, E)
    paid, orbit, orbits_played = 0, 0, set()
    for _ in range(100):
        paid += posted(table)[D]
        if D in table.order():
            orbits_played.add(orbit)
        orbit += table.posts("big blind") == [C]  # The big blind comes to D's seat next.
        deal_with(table, D, sitting_out=rng.random() < 0.4)
    # The first orbit is over before the blinds reach D, and the last may be cut short.
    assert paid >= 30 * (len(orbits_played) - 2)


@pytest.mark.parametrize("missed", [C, D], ids=["the small blind", "both blinds"])
def test_a_voided_hand_is_dealt_again_with_the_same_blinds(missed):
    table = CashTable(A, B, C, D, E)
    deal_with(table, missed, sitting_out=True)
    deal_with(table, missed, sitting_out=False)
    before = posted(table)
    assert posted_after_a_void(table) == before


def test_a_void_does_not_forgive_the_dead_blind_of_one_who_straddles():
    table = CashTable(A, B, C, D, E, straddle=True)
    deal_with(table, D, sitting_out=True)
    while table.posts("big blind") != [B]:
        table.next_hand()
    deal_with(table, D, sitting_out=False)
    assert posted(table) == {B: 10, C: 20, D: 50}
    assert posted_after_a_void(table) == {B: 10, C: 20, D: 50}


def test_a_void_does_not_forgive_the_big_blind_that_the_small_blind_owed():
    table = CashTable(A, B, C, D)
    table.finish_hand()
    table.send(Leave(C))
    table.send(Join(C, 4_000))
    table.tick()
    assert posted(table) == {C: 20, D: 20}
    assert posted_after_a_void(table) == {C: 20, D: 20}


def test_a_void_heads_up_does_not_bring_the_big_blind_to_one_who_waits_for_it():
    table = CashTable(A, B, C, D)
    deal_with(table, C, sitting_out=True)
    table.send(SitIn(C, wait_for_blind=True))
    deal_with(table, D, sitting_out=True)
    assert posted(table) == {A: 20, B: 10}
    assert posted_after_a_void(table) == {A: 20, B: 10}


@pytest.mark.parametrize("absent", [A, B, C])
def test_a_void_heads_up_adds_nothing_to_the_debts_of_one_who_sits_out(absent):
    table = CashTable(A, B, C)
    deal_with(table, absent, sitting_out=True)
    before = table.state.find(absent)
    assert posted(table) == posted_after_a_void(table)
    assert table.state.find(absent) == before


def winner_has_left(stack_the_deck, **settings):
    """B has doubled up through A, and gone with it."""
    stack_the_deck(ACES_FOR_THE_BIG_BLIND)
    table = CashTable(A, B, **settings)
    table.act(AllIn(), Call())
    table.finish_hand()
    table.send(Leave(B))
    return table


def test_a_winner_comes_back_with_what_they_took_away(stack_the_deck):
    table = winner_has_left(stack_the_deck)
    for chips in (400, 3_999):
        with pytest.raises(Refusal) as refused:
            table.send(Join(B, chips))
        assert refused.value.least == 4_000
    table.send(Join(B, 4_000))
    assert table.state.seat_of(B).stack == 4_000


def test_what_was_taken_away_may_come_back_although_it_is_over_the_largest_buy_in(stack_the_deck):
    table = winner_has_left(stack_the_deck, max_buy_in=2_000)
    with pytest.raises(errors.BuyInOutOfRange):
        table.send(Join(B, 4_001))
    table.send(Join(B, 4_000))
    assert table.state.seat_of(B).stack == 4_000


@pytest.mark.parametrize(("owns", "away_for", "least"), [(900, 0, 900), (9_000, HOUR, 400)])
def test_a_smaller_stack_will_do_for_one_who_lost_it_or_stayed_away(
    stack_the_deck, owns, away_for, least
):
    table = winner_has_left(stack_the_deck)
    table.now += away_for
    with pytest.raises(Refusal):
        table.send(Join(B, least - 1, owns=owns))
    table.send(Join(B, least, owns=owns))
    assert table.state.seat_of(B).stack == least


@pytest.mark.parametrize("when", ["in the betting", "in the run-out"])
@pytest.mark.parametrize(("amount", "stack"), [(1, 0), (399, 0), (400, 400)])
def test_a_top_up_bought_before_busting_is_held_to_the_least_buy_in(
    stack_the_deck, when, amount, stack
):
    stack_the_deck(ACES_FOR_THE_BIG_BLIND)
    table = CashTable(A, B)
    table.act(AllIn())
    if when == "in the run-out":
        table.act(Call())
    table.send(TopUp(A, amount))
    if when == "in the betting":
        table.act(Call())
    table.finish_hand()
    returned = sum(item.amount for item in table.news if isinstance(item, CashedOut))
    assert (table.stack(A), returned) == (stack, amount - stack)


@pytest.mark.parametrize("player", [A, B])
def test_a_top_up_during_a_run_out_does_not_tell_who_has_lost(stack_the_deck, player):
    stack_the_deck(ACES_FOR_THE_BIG_BLIND)
    table = CashTable(A, B)
    table.act(AllIn(), Call())
    table.send(SitOut(player))
    table.send(TopUp(player, 500))
    assert table.view().seat_of(player).status == "sitting out"


@pytest.mark.parametrize("command", [SitOut(C), TopUp(C, 100)])
def test_one_who_is_leaving_is_not_told_that_they_can_stay_as_they_are(command):
    table = CashTable(A, B, C)
    table.send(Leave(C))
    with pytest.raises(Refusal):
        table.send(command)


@pytest.mark.parametrize("resumes", [False, True])
def test_pausing_again_and_again_cannot_keep_a_channel(resumes):
    table = CashTable(A)
    began = table.now
    while table.state.stage != "closed":
        assert table.now - began < 2 * HOUR
        table.now += 14 * 60
        try:
            table.send(Pause(A, admin=False))
        except Refusal:
            table.tick()
        else:
            table.send(Resume(A, admin=False)) if resumes else table.tick()


def test_a_long_evening_with_a_pause_every_few_hands_is_never_refused():
    table = CashTable(A, B)
    for _ in range(20):
        table.send(Pause(A, admin=False))
        table.next_hand()
        table.now += 10 * 60
        table.send(Resume(A, admin=False))
        for _ in range(5):
            table.next_hand()
    assert table.state.hands_dealt == 121


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "horse", "limit": "no-limit"}, "its own limit"),
        ({"game": "pl omaha, fl razz", "limit": "pot-limit"}, "its own limit"),
        ({"raise_cap": 5}, "only at fixed limit"),
    ],
)
def test_an_option_that_could_do_nothing_is_refused(options, cause):
    with pytest.raises(ImpossibleGame) as refused:
        configure(**options)
    assert cause in str(refused.value.advice)
