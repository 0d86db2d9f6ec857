"""An organiser's own levels, payouts and breaks, and the presets, as they are played."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from engine.errors import ImpossibleGame
from engine.table.config import configure
from engine.tournament.announcements import BubbleBurst
from engine.tournament.commands import Register
from engine.tournament.payouts import prizes_for
from engine.tournament.planning import length, plan, replan
from engine.tournament.playable import set_terms
from engine.tournament.terms import AddOn, Breaks
from engine.tournament.typed.levels import parse_levels
from engine.tournament.viewing import tournament_table_view
from tests.support.engine_tournament import Event, shove, timid

HOME_GAME = parse_levels("25/50 50/100 75/150 100/200 150/300 200/400 300/600 500/1k 1k/2k")


def terms(**chosen):
    return set_terms(configure(), **{"buy_in": 100, **chosen})


def hands_by_level(event, levels):
    """The first hand of each level, by the number that its table shows."""
    deals = {}
    while len(deals) < levels:
        (table,) = event.state.tables
        shown = tournament_table_view(event.state, table, None).tournament.level
        deals.setdefault(shown, table.deal)
        event.advance(timid, lambda table: 3)
    return deals


def test_each_level_is_dealt_as_written_and_then_the_stakes_keep_rising():
    levels = parse_levels("100/100 2 min, 100/300/30 1 min, 100/300/60")
    deals = hands_by_level(Event(3, levels=levels).start(), 5)
    forced = {n: ([b.amount for b in d.forced.blinds], d.forced.antes) for n, d in deals.items()}
    assert forced == {
        1: ([100, 100], (0, 0, 0)),
        2: ([100, 300], (30, 30, 30)),
        3: ([100, 300], (60, 60, 60)),
        4: ([250, 500], (100, 100, 100)),
        5: ([400, 800], (160, 160, 160)),
    }
    assert 120 <= deals[2].began_at - deals[1].began_at < 150


def test_the_big_blind_pays_a_big_blind_ante_alone():
    deal = Event(3, levels=parse_levels("100/200/200")).start().state.table(1).deal
    assert deal.forced.antes == (0, 200, 0)


@pytest.mark.parametrize(
    ("typed", "ante"), [("100/200", 40), ("100/200/25", 25), ("100/200/200", 40)]
)
def test_stud_bets_the_big_blind_and_everyone_antes(typed, ante):
    deal = Event(3, game="stud", levels=parse_levels(typed)).start().state.table(1).deal
    rules = deal.hand.rules
    assert (rules.bring_in, rules.small_bet, rules.big_bet) == (50, 200, 400)
    assert deal.forced.antes == (ante,) * 3


@pytest.mark.parametrize("typed", ["1/1", "1/10/1", "7/9/9", "499/499", "25/50 1000m/1000m"])
@pytest.mark.parametrize("stack", [500, 10**7])
def test_after_the_last_level_the_blinds_rise_until_they_are_every_chip(typed, stack):
    own = parse_levels(typed)
    structure = plan(terms(levels=own, stack=stack, add_on=AddOn(0, stack)), 2_200)
    levels = [structure.level(n) for n in range(len(own) - 1, structure.last_level + 1)]
    for low, high in pairwise(levels):
        assert low.small_blind <= high.small_blind
        assert low.big_blind < high.big_blind
        assert high.ante <= high.big_blind
    assert levels[-1].big_blind >= 2_200 * 2 * stack


def test_late_entries_change_none_of_the_organisers_levels():
    event = Event(2, levels=HOME_GAME, minutes=60, late_minutes=15).start()
    before = event.state.structure
    for player in range(3, 12):
        event.do(Register(player))
    after = event.state.structure
    assert all(after.level(n) == before.level(n) for n in range(before.last_level + 1))
    assert after.last_level > before.last_level


def test_a_field_that_shrinks_loses_no_level():
    chosen = terms(levels=HOME_GAME)
    before = plan(chosen, 9)
    assert replan(before, chosen, 3, before.last_level).last_level == before.last_level


def test_one_thing_sets_the_minutes_of_the_organisers_levels():
    def minutes(levels=HOME_GAME, **chosen):
        return plan(terms(levels=levels, **chosen), 8).minutes_of(0)

    assert [minutes(speed=speed) for speed in ("turbo", "usual", "deep")] == [5, 10, 20]
    timed = parse_levels("25/50 12 min")
    assert (minutes(timed), minutes(timed, level_minutes=7)) == (12, 7)
    for asked in (30, 90, 240):
        assert length(terms(levels=HOME_GAME, minutes=asked), 8) == pytest.approx(asked, rel=0.12)


@pytest.mark.parametrize(("entries", "minutes"), [(3, 30), (6, 45), (18, 60), (60, 120)])
def test_levels_that_were_worked_out_for_a_length_are_estimated_at_that_length(entries, minutes):
    worked_out = plan(terms(minutes=minutes), entries)
    pasted = tuple(map(worked_out.level, range(worked_out.last_level + 1)))
    assert length(terms(levels=pasted), entries) == pytest.approx(minutes, rel=0.12)


def test_a_preset_changes_the_length_and_the_depth():
    presets = [terms(speed=speed) for speed in ("turbo", "usual", "deep")]
    assert [length(preset, 18) for preset in presets] == [30, 60, 120]
    assert [plan(preset, 18).level(0).big_blind for preset in presets] == [200, 100, 50]


@pytest.mark.parametrize("level_minutes", [1, 15, 120])
@pytest.mark.parametrize("minutes", [None, 240, 720])
def test_blinds_are_worked_out_for_the_minutes_that_a_level_is_given(level_minutes, minutes):
    chosen = terms(level_minutes=level_minutes, minutes=minutes, stack=500, breaks=Breaks(60))
    for entries in (2, 200):
        structure = plan(chosen, entries)
        assert structure.level_minutes == level_minutes
        assert 1 <= structure.planned_levels <= structure.last_level + 1


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ({"speed": "turbo", "minutes": 60}, "so does the length"),
        ({"speed": "deep", "level_minutes": 5}, "you have given your own"),
        ({"levels": parse_levels("25/50 5 min"), "minutes": 60}, "leave the length out"),
        ({"levels": HOME_GAME, "level_minutes": 5, "minutes": 60}, "leave the length out"),
        ({"level_minutes": 40, "minutes": 60}, "no room for two levels"),
        ({"level_minutes": 121}, "A level lasts"),
        ({"add_on": AddOn(1, 1), "breaks": Breaks(0)}, "needs one"),
        ({"add_on": AddOn(1, 0)}, "An add-on gives"),
    ],
)
def test_terms_that_disagree_are_refused(chosen, cause):
    with pytest.raises(ImpossibleGame) as refused:
        terms(**chosen)
    assert cause in str(refused.value.advice)


@pytest.mark.parametrize(
    ("breaks", "expected"),
    [
        (Breaks(), {1: 15, 3: 5}),
        (Breaks(8), {1: 15, 3: 8}),
        (Breaks(0), {}),
        (Breaks(2, every_levels=3), {3: 2, 6: 2}),
        (Breaks(2, every_minutes=30), {1: 2, 4: 2}),
    ],
)
def test_the_breaks_option_overrules_those_among_the_levels(breaks, expected):
    levels = parse_levels("25/50 30 min, break 15, 50/100 10 min, 75/150, break, 100/200")
    assert plan(terms(levels=levels, breaks=breaks), 8).breaks(6) == expected


def test_a_break_lasts_as_long_as_it_was_written():
    event = Event(2, levels=parse_levels("25/50 1 min, break 12, 50/100")).start()
    while not event.view.hold:
        event.advance(timid)
    assert (event.view.hold, event.view.hold_until) == ("break", event.now + 12 * 60)


def test_breaks_come_out_of_the_length():
    structure = plan(terms(minutes=120, breaks=Breaks(10, every_minutes=30)), 18)
    assert structure.planned_minutes == pytest.approx(90)


def test_own_payouts_are_to_the_chip_and_unfilled_places_go_to_the_rest():
    chosen = terms(buy_in=1_001, payouts=(5_000, 3_000, 2_000))
    assert prizes_for(chosen, 7, 7) == (3_504, 2_102, 1_401)
    assert prizes_for(chosen, 3, 3) == (1_501, 901, 601)
    assert prizes_for(chosen, 2, 2) == (1_251, 751)
    assert prizes_for(replace(chosen, bounty=1), 8, 2) == (5_000, 3_000)


def test_paying_everyone_makes_no_bubble_and_no_early_deal_that_counts():
    event = Event(4, payouts=(4_000, 3_000, 2_000, 1_000)).start()
    event.play_hand(timid)
    assert not event.view.deal_would_count
    while not event.over:
        event.advance(shove)
    assert sum(result.prize for result in event.state.results) == 400
    assert event.state.results[0].prize == 160
    assert not event.told(BubbleBurst)
