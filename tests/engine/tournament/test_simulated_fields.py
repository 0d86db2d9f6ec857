"""Whole tournaments from a seed, with late entries, absences and lost tables."""

import contextlib
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from engine.errors import Refusal
from engine.table.commands import Abandon, Pause, SitIn
from engine.table.news import BoughtIn, CashedOut
from engine.tournament.balancing import size
from engine.tournament.commands import BuyAddOn, Register, Withdraw
from engine.tournament.terms import AddOn, Breaks
from engine.tournament.typed.levels import parse_levels
from tests.support.depth import sample_size
from tests.support.engine_tournament import HOST, Event, passive, shove, timid

OWN = {"level_minutes": 1, "breaks": Breaks(1, every_levels=2), "add_on": AddOn(77, 3_001)}
FIELDS = [
    *((players, {}) for players in (2, 3, 9, 10, 18, 19, 28, 61)),
    (sample_size(quick=82, exhaustive=200), {"bounty": 33, "minutes": 20}),
    (7, {"seats": 2}),
    (33, {"seats": 2, "buy_in": 7, "bounty": 1}),
    (40, {"seats": 3, "buy_in": 10**12}),
    (25, {"seats": 6, "game": "omaha-hilo", "bounty": 100}),
    (17, {"game": "horse", "minutes": 10}),
    (13, {"game": "eight-game", "minutes": 10, "buy_in": 0}),
    *((players, {"re_entries": 2, "bounty": 25, "seats": 4}) for players in (2, 4, 5, 8, 12, 30)),
    (11, {**OWN, "seats": 3, "re_entries": 1, "levels": parse_levels("100/300/300")}),
    (9, {**OWN, "game": "horse", "levels": parse_levels("200/500/400"), "payouts": (625,) * 16}),
]


def meddle(event, rng):
    player, table = rng.randint(1, len(event.state.entrants) + 1), rng.choice(event.state.tables)
    commands = [Register(player), Withdraw(player), SitIn(player), Abandon(), Pause(HOST, False)]
    with contextlib.suppress(Refusal):
        event.do(rng.choices(commands, (30, 3, 10, 1, 1))[0], table.number)


def add_on(event, rng):
    yet_to = [player for player in event.state.still_in if player not in event.view.added_on]
    for player in rng.sample(yet_to, len(yet_to) // 2):
        event.do(BuyAddOn(player))


def check_tables(before, state):
    seated = Counter(seat.player for table in state.tables for _, seat in table.occupied())
    assert set(seated.values()) <= {1}
    sizes = [size(table) for table in state.open_tables]
    for table in state.open_tables:
        earlier = before.table(table.number)
        just_dealt = table.stage == "playing" and earlier.hands_dealt < table.hands_dealt
        if just_dealt or (table.stage == "waiting" and state.hold != "redraw"):
            # It could have sent a player. Only a bust in this very step can have undone that.
            fresh_busts = len(before.still_in) - len(state.still_in)
            assert size(table) - min(sizes) <= 1 + max(0, fresh_busts) * just_dealt
        if just_dealt:
            assert len(sizes) == -(-sum(sizes) // table.config.seats) or fresh_busts


@pytest.mark.parametrize(("seed", "field"), list(enumerate(FIELDS)))
def test_tables_stay_even_and_every_chip_and_place_is_given_out(seed, field):
    players, terms = field
    event, rng = Event(players, seed=seed, **terms).start(), Random(seed)

    def style(hand):
        return rng.choices((timid, passive, shove), (12, 4, 2))[0](hand)

    while not event.over:
        before = event.state
        if before.add_on_until:
            add_on(event, rng)
        if rng.random() < 0.05:
            meddle(event, rng)
        else:
            event.advance(style, lambda table: 3 + (table.number * table.decision) % 11)
        check_tables(before, event.state)

    results = event.state.results
    entered = [item for item in event.news if isinstance(item, BoughtIn)]
    assert event.state.ending == "won"
    refunded = [item for item in event.news if isinstance(item, CashedOut)]
    entries = Counter(item.player for item in entered) - Counter(item.player for item in refunded)
    assert sorted(r.player for r in results) == sorted(entries)
    assert bool(event.view.added_on) == ("add_on" in terms)
    paid_out = sum(r.prize + r.bounties for r in results) + sum(item.amount for item in refunded)
    assert paid_out == sum(item.amount for item in entered)
    assert [r.place for r in results][:2] == [1, 2]
    for result in results:
        assert result.place == 1 + sum(other.place < result.place for other in results)
    assert all(a.prize >= b.prize for a, b in pairwise(results))
