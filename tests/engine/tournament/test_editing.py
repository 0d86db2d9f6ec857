"""An edit or a kick never costs an entrant more than they agreed to, or their chance to leave."""

import pytest
from msgspec.structs import replace

from engine.table.commands import RestartClock
from engine.table.news import BoughtIn, CashedOut
from engine.tournament import errors, flow
from engine.tournament.advert import Advert
from engine.tournament.announcements import Changed, LeftOut, Reminder
from engine.tournament.commands import (
    WHOLE_TOURNAMENT,
    AgreeToStart,
    Announced,
    Cancel,
    Edit,
    LetBack,
    Register,
    Remove,
    Start,
    StayIn,
    Withdraw,
)
from engine.tournament.levels import Level
from engine.tournament.notice import NOTICE_SECONDS
from tests.support.engine_tournament import HOST, Event, timid

ADMIN = 99
DAY = 24 * 3_600
START = Start(HOST, admin=False)


def an_edit(event, *, by=HOST, starts_at=None, weekly=False, **terms):
    before = Advert(event.state.terms, event.state.starts_at)
    wanted = Advert(replace(before.terms, **terms), starts_at or before.starts_at, weekly)
    return Edit(by, by == ADMIN, before, wanted)


def edit(event, **changes):
    event.do(an_edit(event, **changes))


def paid(event):
    """What each of the first four players is out of pocket."""
    signs = {BoughtIn: 1, CashedOut: -1}
    return [
        sum(signs[type(news)] * news.amount for news in event.news if news.player == player)
        for player in range(1, 5)
    ]


def ring_until_it_begins(event):
    while event.state.phase == "registering":
        event.ring()


def test_a_higher_price_is_paid_only_by_those_who_agree_and_the_silent_are_refunded():
    event = Event(4, starts_at=DAY)
    edit(event, buy_in=300)
    assert (paid(event), sum(event.view.prizes)) == ([100] * 4, 1_200)

    for command in (StayIn(1, 1), StayIn(2, 1), StayIn(2, 1), Withdraw(3)):
        event.do(command)
    ring_until_it_begins(event)

    assert paid(event) == [300, 300, 0, 0]
    assert (event.state.still_in, event.view.prizes) == ([1, 2], (600,))
    assert event.told(LeftOut) == [LeftOut((4,))]


def test_a_lower_price_refunds_each_entrant_what_they_paid_above_it():
    event = Event(2)
    edit(event, buy_in=300)
    event.do(StayIn(1, 1))

    edit(event, buy_in=200)
    assert (paid(event)[:2], event.view.standing_of(2).owes) == ([200, 100], 100)
    edit(event, buy_in=0)
    assert (paid(event)[:2], event.view.anyone_owes) == ([0, 0], False)


@pytest.mark.parametrize("cancelled", [True, False])
def test_one_that_never_starts_gives_back_just_what_each_paid(cancelled):
    event = Event(3, starts_at=DAY)
    edit(event, buy_in=300)
    event.do(StayIn(2, 1))
    if cancelled:
        event.do(Cancel(HOST, admin=False))
    ring_until_it_begins(event)
    assert (event.view.ending, paid(event)) == ("cancelled" if cancelled else "too few", [0] * 4)


@pytest.mark.parametrize("stale", [Register(3, edition=1), StayIn(2, edition=1)])
def test_a_button_from_before_an_edit_charges_nothing(stale):
    event = Event(2)
    edit(event, buy_in=200)
    edit(event, buy_in=9_000)
    with pytest.raises(errors.TermsChanged):
        event.do(stale)


@pytest.mark.parametrize("change", [{"stack": 500}, {"bounty": 100}, {"league": False}])
def test_an_organiser_cannot_edit_and_start_until_all_have_answered_or_had_time(change):
    event = Event(3, league="league" in change)
    edit(event, **change)
    event.do(StayIn(2, 1))
    with pytest.raises(errors.EntrantsHaveNotice) as refused:
        event.do(START)
    assert (refused.value.players, refused.value.until) == ((3,), event.now + NOTICE_SECONDS)

    event.ring()
    event.do(START)

    assert event.state.still_in == [1, 2, 3]


def test_it_starts_at_once_when_everyone_has_answered():
    event = Event(3)
    edit(event, buy_in=200)
    event.do(StayIn(2, 1))
    event.do(Withdraw(3))
    with pytest.raises(errors.PriceUnpaid):
        event.do(START)
    event.do(StayIn(HOST, 1))
    assert event.start().state.still_in == [1, 2]


def test_it_does_not_start_with_one_player_who_has_paid():
    event = Event(2)
    edit(event, buy_in=200)
    event.do(StayIn(HOST, 1))
    event.ring()
    with pytest.raises(errors.TooFewHavePaid):
        event.do(START)


@pytest.mark.parametrize("change", [{"name": "Friday"}, {"buy_in": 50}, {"most_players": 2}])
def test_a_harmless_change_is_told_and_holds_nothing_up(change):
    event = Event(2, league=False)
    edit(event, **change)
    assert event.start().state.phase == "running"
    assert len(event.told(Changed)) == 1


@pytest.mark.parametrize(
    ("starts_at", "change"), [(1_001, {"stack": 500}), (DAY, {"starts_at": 1_001})]
)
def test_a_start_within_the_notice_is_put_off(starts_at, change):
    event = Event(2, starts_at=starts_at)
    edit(event, **change)
    ring_until_it_begins(event)
    assert event.now == event.told(Changed)[0].change.after.starts_at == 1_000 + NOTICE_SECONDS


@pytest.mark.parametrize(("answered", "ending"), [(True, "won"), (False, "too few")])
def test_new_blinds_cannot_take_a_silent_entrants_buy_in_before_they_have_a_turn(answered, ending):
    event = Event(2, starts_at=DAY)
    levels = (Level(1, 2, minutes=1), Level(20_000, 20_000))
    edit(event, by=ADMIN, starts_at=1_001, levels=levels)
    if answered:
        event.do(StayIn(1, 1))
        event.do(StayIn(2, 1))
    ring_until_it_begins(event)
    event.tick(1)
    event.state = replace(event.state, played=60)

    event.act(1, timid)  # The big blind wins without a turn, and is all-in from then on.
    while not event.over:
        event.advance(timid)

    assert event.view.ending == ending


def test_a_new_time_has_its_own_reminder_and_sets_aside_a_vote_to_start():
    event = Event(3, starts_at=1_400)
    event.ring()
    event.do(START)
    event.do(AgreeToStart(2))

    edit(event, starts_at=DAY)

    with pytest.raises(errors.NoEarlyStartAsked):
        event.do(AgreeToStart(3))
    ring_until_it_begins(event)
    assert (len(event.told(Reminder)), event.now) == (2, DAY)


def test_an_entrant_who_owes_cannot_vote_to_start_early():
    event = Event(2, starts_at=2_000)
    edit(event, buy_in=200)
    event.do(StayIn(HOST, 1))
    event.do(START)
    with pytest.raises(errors.PriceUnpaid):
        event.do(AgreeToStart(2))


def test_a_restart_gives_the_notice_again_and_tells_of_the_later_start():
    event = Event(2, starts_at=1_001)
    edit(event, stack=500)
    event.now += 200
    event.do(RestartClock())
    assert event.view.starts_at == event.now + NOTICE_SECONDS
    assert event.told(Reminder)[-1] == Reminder()


def test_the_notice_does_not_run_until_the_entrants_have_been_told():
    event = Event(2)
    event.state, _ = flow.step(event.state, WHOLE_TOURNAMENT, an_edit(event, stack=500), 0, b"")
    with pytest.raises(errors.EntrantsHaveNotice):
        event.do(START)
    event.do(Announced(1))
    with pytest.raises(errors.EntrantsHaveNotice) as refused:
        event.do(START)
    assert refused.value.until == event.now + NOTICE_SECONDS


def test_what_cannot_be_edited_is_refused():
    event = Event(3)
    overtaken = an_edit(event, stack=500)
    edit(event, name="Friday")
    for command, refusal in [
        (overtaken, errors.ChangedMeanwhile),
        (an_edit(event, most_players=2), errors.LimitBelowField),
        (an_edit(event, by=2, stack=500), errors.NotTheOrganiser),
    ]:
        with pytest.raises(refusal):
            event.do(command)
    with pytest.raises(errors.TooLateToEdit):
        edit(event.start(), by=ADMIN, league=False)


@pytest.mark.parametrize(
    ("change", "stays"),
    [
        ({"name": "Friday"}, True),
        ({"by": ADMIN, "buy_in": 1}, True),
        ({"buy_in": 1}, False),
        ({"most_players": 4}, False),
        ({"starts_at": 2_000}, False),
        ({"weekly": True}, False),
    ],
)
def test_a_members_edit_takes_it_out_of_the_league(change, stays):
    event = Event(2, starts_at=DAY, league=False)
    with pytest.raises(errors.LeagueIsForAdmins):
        edit(event, league=True)
    edit(event, by=ADMIN, league=True)
    edit(event, **change)
    assert event.view.league == stays


def test_a_member_can_neither_kick_from_a_league_tournament_nor_play_it_days_early():
    event = Event(3, starts_at=DAY)
    with pytest.raises(errors.LeagueKickIsForAdmins):
        event.do(Remove(HOST, False, 2))
    with pytest.raises(errors.TooEarlyForTheLeague):
        event.do(START)
    event.do(Start(ADMIN, admin=True))
    assert event.view.start_votes_until


def test_a_kicked_entrant_is_refunded_and_kept_out_even_of_late_registration():
    event = Event(3, league=False, late_minutes=10)
    event.do(Remove(HOST, False, 3))
    assert paid(event) == [100, 100, 0, 0]
    event.start()
    for command, refusal in [
        (Register(3), errors.KeptOut),
        (LetBack(3, False, 3), errors.NotTheOrganiser),
        (Remove(HOST, False, 2), errors.TooLateToRemove),
    ]:
        with pytest.raises(refusal):
            event.do(command)

    event.do(LetBack(HOST, False, 3))
    event.do(Register(3))

    assert event.state.still_in == [1, 2, 3]
