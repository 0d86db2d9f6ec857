"""The statistics of real hands agree with a plain count of their PHH actions."""

import re
from ast import literal_eval
from collections import Counter, defaultdict
from itertools import islice

import pytest

from cardroom.store import servers, statistics
from cardroom.store.database import Database
from engine.actions import Call, Fold, RaiseTo
from engine.hand import act
from engine.stats.summary import summarise
from engine.viewing import hand_view
from tests.support.depth import sample_size
from tests.support.hands import deal
from tests.support.real_hands import real_hands_folder

STACK, BIG_BLIND = 10_000, 100
HANDS = sample_size(quick=2_500, exhaustive=10_000)
HANDS_STORED = 500


def read_hands():
    """Every hand has the same stakes and stacks. A TOML parser would take most of the test."""
    text = (real_hands_folder() / "pluribus.phhs").read_text("utf-8")
    actions, players, stacks = (
        map(literal_eval, re.findall(rf"^{field} = (.*)", text, re.M))
        for field in ("actions", "players", "finishing_stacks")
    )
    return list(zip(actions, players, stacks, strict=True))


def by_the_engine(actions):
    words = [action.split() for action in actions]
    cards = [each[3] for each in words if each[:2] == ["d", "dh"]]
    hand = deal(6, cards, "".join(each[2] for each in words if each[:2] == ["d", "db"]))
    for _, verb, *total in words:
        if verb in ("f", "cc", "cbr"):
            hand = act(hand, RaiseTo(int(*total)) if total else Fold() if verb == "f" else Call())
    return summarise(hand_view(hand))


def by_plain_count(actions, finishing_stacks):
    seats = {f"p{number}": Counter(hands=1) for number in range(1, 7)}
    live, bets, paid = set(seats), Counter(p1=50, p2=100), Counter()
    preflop, raises = True, 0
    for who, verb, *rest in map(str.split, actions):
        if verb == "db":
            for name in live:
                seats[name]["saw_second_round"] = 1
            preflop, bets, paid = False, Counter(), paid + bets
        elif verb in ("f", "cc", "cbr"):
            seat, price = seats[who], max(bets.values(), default=0)
            checks = verb == "cc" and bets[who] == price
            if preflop:
                seat["chances_to_enter"] = 1
                seat["entered"] |= verb != "f" and not checks
                seat["raised_first_round"] |= verb == "cbr"
                if raises == 1 and price < STACK:
                    seat["chances_to_three_bet"], seat["three_bets"] = 1, verb == "cbr"
                raises += verb == "cbr"
            else:
                seat["later_moves"] += not checks
                seat["later_wagers"] += verb == "cbr"
            if verb == "f":
                live.remove(who)
            else:
                bets[who] = int(*rest) or price
    paid += bets
    called = sorted(paid.values())[-2]
    for (name, seat), stack in zip(seats.items(), finishing_stacks, strict=True):
        seat["net"] = stack - STACK
        seat["big_blinds"] = seat["net"] / BIG_BLIND
        seat["biggest_pot"] = seat["net"] + min(paid[name], called)
        seat["showdowns"] = name in live and len(live) > 1
        seat["showdowns_won"] = seat["showdowns"] and seat["biggest_pot"] > 0
    return list(seats.values())


@pytest.fixture(scope="module")
def hands():
    return [
        (names, by_the_engine(actions), by_plain_count(actions, stacks))
        for actions, names, stacks in islice(read_hands(), HANDS)
    ]


def test_every_count_of_every_player_in_every_hand(hands):
    half_chips = {"net": 0.5, "biggest_pot": 0.5, "big_blinds": 0.0051}
    totals = Counter()
    for number, (_, summary, plain) in enumerate(hands, start=1):
        for ours, theirs in zip(summary.counts, plain, strict=True):
            for field, value in zip(ours._fields, ours, strict=True):
                if value != theirs[field]:
                    assert theirs["net"] % 1, (number, field)
                    assert abs(value - theirs[field]) <= half_chips[field], (number, field)
                totals[field] += bool(value)
    assert totals["hands"] == 6 * HANDS
    assert min(totals.values()) > HANDS / 10


async def test_the_running_totals_are_their_sums(hands, tmp_path):
    whole_chips = [hand for hand in hands[:HANDS_STORED] if not any(c["net"] % 1 for c in hand[2])]
    ids, expected = {}, defaultdict(list)

    async def store(db):
        await servers.register(db, 1)
        for names, summary, plain in whole_chips:
            players = [ids.setdefault(name, len(ids) + 1) for name in names]
            await statistics.add_hand(db, 1, players, summary)
            for player, counts in zip(players, plain, strict=True):
                expected[player].append(counts)

    database = await Database.open(tmp_path / "railbird.db", durable=False)
    try:
        await database.write(store)
        stored = {
            player: await statistics.totals(database.reader, 1, player) for player in expected
        }
    finally:
        await database.close()
    assert len(stored) >= 6
    for player, totals in stored.items():
        for field, value in totals.counts._asdict().items():
            merge = max if field == "biggest_pot" else sum
            assert value == pytest.approx(merge(counts[field] for counts in expected[player]))
