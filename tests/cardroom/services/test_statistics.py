"""The stored totals, graphs and leaderboards, and the valuing of all-ins."""

import random
from io import BytesIO
from itertools import accumulate, pairwise
from math import ceil, dist

import pytest
from PIL import Image

from cardroom.errors import Busy
from cardroom.present.picture.graph import HEIGHT, WIDTH, graph_picture
from cardroom.present.picture.palette import Colour
from cardroom.runtime.clock import Clock
from cardroom.services.statistics import AllInValuer
from cardroom.store import leaderboards, players, servers, standings, statistics, strikes
from cardroom.store.database import Database
from cardroom.store.statistics import Point
from cardroom.store.strikes import Strike, Target
from engine.stats.counts import Counts
from engine.stats.luck import luck_of
from engine.stats.summary import Summary, summarise
from engine.viewing import hand_view
from tests.support.hands import call_down, deal, play

SERVER, NOW = 1, 1_800_000_000
ANN, BOB = 1, 2


def all_in(cards=("9sTs", "JhJd"), board="2c 7d 4h Js 8c"):
    """Ann has a straight draw on the turn. With these cards it comes, 4 times in 44."""
    hand = play(call_down(deal([1100, 1100], cards, board), until=2), "0 all-in, 1 call")
    return summarise(hand_view(hand))


def won(net):
    return Summary([Counts(hands=1, net=net)], [{}], None)


class InProcess:
    """Stands in for the calculator's process. `before` may interfere with each piece of work."""

    def __init__(self, before=None):
        self.before = before

    async def luck(self, all_in):
        if self.before:
            await self.before()
        return luck_of(all_in)


@pytest.fixture
async def database(tmp_path):
    async def populate(db):
        await servers.register(db, SERVER)
        for number in range(1, 36):
            await players.add(db, SERVER, number, f"player{number}", "")

    database = await Database.open(tmp_path / "railbird.db", durable=False)
    await database.write(populate)
    yield database
    await database.close()


async def store(database, seated, *summaries):
    async def add(db):
        for summary in summaries:
            await statistics.add_hand(db, SERVER, seated, summary)

    await database.write(add)


async def appraise(database, before=None):
    await AllInValuer(database, Clock(), InProcess(before)).hurry(60)
    return await statistics.totals(database.reader, SERVER, ANN)


async def test_a_graph_keeps_few_points_and_late_luck_lands_on_its_own_hand(database):
    rng = random.Random(0)
    nets = [rng.randint(-99, 99) for _ in range(1100)]
    nets[300] = 1100
    await store(database, [ANN], *map(won, nets[:300]))
    await store(database, [ANN, BOB], all_in())
    await store(database, [ANN], *map(won, nets[301:]))

    totals = await appraise(database)

    assert (totals.luck, totals.all_ins_waiting) == (pytest.approx(2000), 0)
    points, running = (
        await statistics.graph_points(database.reader, SERVER, ANN),
        [*accumulate(nets)],
    )
    assert [point.hands for point in points] == [*range(0, 1100, 8), 1100]
    for hands, net, adjusted in points[1:]:
        assert net == running[hands - 1]
        assert adjusted == pytest.approx(net - 2000 * (hands > 300))
    assert (await appraise(database)).luck == totals.luck


async def test_an_all_in_waits_out_a_busy_calculator(database):
    async def refuse():
        raise Busy

    await store(database, [ANN, BOB], all_in())
    assert (await appraise(database, refuse)).all_ins_waiting == 1
    assert (await appraise(database)).luck == pytest.approx(2000)


async def test_an_all_in_that_cannot_be_valued_holds_up_no_other(database, caplog):
    await store(database, [ANN, BOB], all_in(), all_in())
    await database.write(lambda db: db.run("UPDATE all_ins SET record = x'00' WHERE hand = 1"))
    totals = await appraise(database)
    assert (totals.luck, totals.all_ins_waiting) == (pytest.approx(2000), 0)
    assert "could not be valued" in caplog.text


async def test_a_player_erased_while_their_all_in_is_valued_stays_erased(database):
    async def erase():
        await database.write(lambda db: players.erase(db, SERVER, ANN, ANN))

    await store(database, [ANN, BOB], all_in(), all_in())
    await appraise(database, erase)
    for table in statistics.TABLES:
        assert not await database.reader.rows(f"SELECT * FROM {table} WHERE player_id = {ANN}")
    assert (await statistics.totals(database.reader, SERVER, BOB)).luck == pytest.approx(-4000)


async def test_the_best_hand_is_kept_whichever_came_first(database):
    quads = all_in(("7h7s", "JhJd"), "7c 7d 4h Ks 8c")
    await store(database, [ANN, BOB], all_in(), quads, all_in())
    best = [(await statistics.totals(database.reader, SERVER, p)).best for p in (ANN, BOB)]
    assert [hands["high"].name for hands in best] == [
        "Four of a kind, sevens",
        "Three of a kind, jacks",
    ]


@pytest.mark.parametrize("measure", ["winnings", "big blinds per 100", "biggest pot"])
async def test_every_page_of_a_leaderboard_agrees_with_a_plain_sort(database, measure):
    rng, everyone, unranked, newcomer = random.Random(1), range(1, 35), 7, 34
    results = {player: rng.randint(-4, 4) for player in everyone}

    async def play_hands(db):
        await players.update(db, unranked, ranked=False)
        counts = [Counts(1, net, net / 20, abs(net)) for net in results.values()]
        for hand in range(leaderboards.LEAST_HANDS):
            seated = len(everyone) - (not hand)
            await standings.add_hand(db, SERVER, everyone[:seated], counts[:seated], NOW)

    await database.write(play_hands)
    scores = {
        "winnings": {p: net * (99 if p == newcomer else 100) for p, net in results.items()},
        "big blinds per 100": {p: net * 50 for p, net in results.items() if p != newcomer},
        "biggest pot": {p: abs(net) for p, net in results.items() if net},
    }[measure]
    scores.pop(unranked, None)
    expected = [
        (1 + sum(other > score for other in scores.values()), player, score)
        for player, score in sorted(scores.items(), key=lambda item: -item[1])
    ]
    asker = expected[17]
    for page in range(1, 1 + -(-len(expected) // 10)):
        board = await leaderboards.leaderboard(
            database.reader, SERVER, asker[1], measure, "week", page, NOW
        )
        assert board.entries == expected[10 * page - 10 : 10 * page]
        assert board.own == asker


async def test_win_rates_keep_their_ranks_as_players_move_are_struck_and_leave(database):
    rng, everyone, asker = random.Random(2), range(1, 35), 20

    async def check(db):
        scores = await db.rows(
            """SELECT player_id, hands, big_blinds FROM winnings JOIN players ON id = player_id
            WHERE period = 'all' AND hands >= 100 AND ranked"""
        )
        rates = {p: standings.win_rate(Counts(hands=n, big_blinds=won)) for p, n, won in scores}
        expected = sorted(
            (1 + sum(other > rate for other in rates.values()), player, rate)
            for player, rate in rates.items()
        )
        found = []
        for page in range(1, 1 + ceil(len(expected) / 10)):
            board = await leaderboards.leaderboard(
                db, SERVER, asker, "big blinds per 100", "all time", page, NOW
            )
            found += board.entries
            assert board.pages == ceil(len(expected) / 10)
            assert board.own == next((entry for entry in expected if entry[1] == asker), None)
        assert found == expected

    async def play_hands(db):
        for _ in range(4):
            # At 100 hands, these put ties at both edges of a band.
            counts = [Counts(big_blinds=rng.choice((-25.7, 0, 25.5, 25.6))) for _ in everyone]
            await standings.add_hand(db, SERVER, everyone, counts, NOW)
            await db.run("UPDATE winnings SET hands = 99 - player_id % 2 WHERE hands = 1")
            await check(db)
        for strike, player in enumerate((3, asker), start=1):
            await strikes.add(db, SERVER, strike, Target(player))
            await check(db)
        await strikes.undo(db, SERVER, Strike(2, Target(asker), NOW, None))
        await players.update(db, 5, ranked=False)
        await players.erase(db, SERVER, 6, discord_id=6)
        await check(db)

    await database.write(play_hands)


@pytest.mark.parametrize("measure", ["big blinds per 100", "tournament wins"])
async def test_a_board_that_grows_with_play_is_never_sorted(database, monkeypatch, measure):
    async def qualify(db):
        await standings.add_hand(db, SERVER, [ANN], [Counts()], NOW)
        await db.run("UPDATE winnings SET hands = 100")

    await database.write(qualify)
    rows, plans = database.reader.rows, []

    async def explained(sql, parameters):
        plans.extend(step for *_, step in await rows(f"EXPLAIN QUERY PLAN {sql}", parameters))
        return await rows(sql, parameters)

    monkeypatch.setattr(database.reader, "rows", explained)
    await leaderboards.leaderboard(database.reader, SERVER, ANN, measure, "month", 1, NOW)
    assert any("COVERING INDEX winnings_by_" in step for step in plans)
    assert not any("ORDER BY" in step for step in plans)


@pytest.mark.parametrize("big_blinds", [0.5, -0.5, 1.5, 0.1, -33.33])
async def test_a_win_rate_rounds_as_it_does_on_the_leaderboard(database, big_blinds):
    async def set_up(db):
        await standings.add_hand(db, SERVER, [ANN], [Counts(big_blinds=big_blinds)], NOW)
        await db.run("UPDATE winnings SET hands = 200")
        return await leaderboards.leaderboard(
            db, SERVER, ANN, "big blinds per 100", "month", 1, NOW
        )

    board = await database.write(set_up)
    assert board.own.score == standings.win_rate(Counts(hands=200, big_blinds=big_blinds))


@pytest.mark.parametrize(
    "ends", [(1, 0, 0), (1, -10, -10), (7, 3, 2.5), (99_999, -99_999, -88_888), (10**7, 10**15, -1)]
)
def test_the_graph_fits_any_figures_and_slopes_their_way(ends):
    image = Image.open(BytesIO(graph_picture([Point(0, 0, 0), Point(*ends)]))).convert("RGB")
    assert image.size == (WIDTH, HEIGHT)
    for colour, end in zip((Colour.SKY, Colour.GOLD), ends[1:], strict=True):
        heights = [
            next(y for y in range(80, HEIGHT) if dist(image.getpixel((x, y)), colour.value) < 20)
            for x in (WIDTH // 2, WIDTH - 60)
        ]
        ((before, after),) = pairwise(heights)
        flat = abs(end) < max(map(abs, ends[1:])) / 1000 or not end
        assert before == after if flat else (after < before) == (end > 0)
