"""Whatever is struck and undone, the boards are as if only the rest had been played."""

from random import Random
from typing import NamedTuple

import pytest

from cardroom.errors import NothingToStrike, NotStruck
from cardroom.services.bank import DAY_SECONDS
from cardroom.store import seasons, standings
from cardroom.store.strikes import Target
from engine.stats.counts import Counts
from engine.table.news import Result, Settled
from tests.support.fake_front_end import SERVER
from tests.support.stored_databases import STORED, opened
from tests.support.unusable_databases import execute

HONEST = SERVER + 1
"""A server in which only what is not struck is ever played."""


class Played(NamedTuple):
    """One player's part in a hand, or with a `game`, in a tournament."""

    player: int
    at: float
    net: int
    game: int = 0
    place: int = 0


async def count(db, server, plays):
    for player, at, net, game, place in plays:
        if game:
            results = (Result(player, place, 100, 100 + net, 0, 0, points=40 - 10 * place),)
            await standings.add_tournament(db, server, game, Settled(results, True), at)
            await seasons.add_results(db, server, game, results, at)
        else:
            counts = Counts(hands=1, net=net, big_blinds=net / 16, biggest_pot=max(2 * net, 0))
            await standings.add_hand(db, server, [player], [counts], at)


async def play(front_end, *plays):
    await front_end.database.write(lambda db: count(db, SERVER, plays))


def tournament(game, at, *by_place):
    nets = (100, 0, -100)
    return [Played(p, at, nets[index], game, index + 1) for index, p in enumerate(by_place)]


async def boards(db, server):
    """Every total that a leaderboard reads, and the season."""
    totals = await db.rows("SELECT * FROM winnings WHERE server_id = ? ORDER BY 2, 3", (server,))
    return [row[1:] for row in totals], (await seasons.table(db, server, 1, 0, 1)).lines


async def expect_only(front_end, plays):
    async def compare(db):
        await db.run("SAVEPOINT honest")
        await count(db, HONEST, plays)
        assert await boards(db, SERVER) == await boards(db, HONEST)
        await db.run("ROLLBACK TO honest")

    await front_end.database.write(compare)


@pytest.mark.parametrize("seed", [0, 1])
async def test_striking_and_undoing_in_any_order_gives_what_would_have_been(front_end, seed):
    rng = Random(seed)
    people = [(await front_end.person(number)).id for number in (1, 2, 3)]
    await front_end.person(1, HONEST)
    strikes = front_end.cardroom.strikes
    plays, covered = [], {}
    for step in range(1, 40):
        at = step * DAY_SECONDS * 2
        games = [played.game for played in plays if played.game]
        move = rng.choice(("hand", "tournament", "player", "game", "undo"))
        if move in ("hand", "tournament"):
            new = tournament(step, at, *rng.sample(people, 3))
            if move == "hand":
                new = [Played(rng.choice(people), at, rng.randint(-500, 500))]
            plays += new
            await play(front_end, *new)
        elif move == "undo" and covered:
            strike = rng.choice(list(covered))
            await strikes.undo(SERVER, people[0], strike)
            del covered[strike]
        elif games:
            target = Target(rng.choice(people)) if move == "player" else Target(game=games[-1])
            its = {p for p in plays if p.player == target.player or p.game == target.game}
            if (target, its) in covered.values():
                with pytest.raises(NothingToStrike):
                    await strikes.strike(SERVER, people[0], target)
            else:
                outcome = await strikes.strike(SERVER, people[0], target)
                covered[outcome.strike.id] = target, its
        struck = set().union(*(its for _, its in covered.values()))
        await expect_only(front_end, [played for played in plays if played not in struck])

    for strike in covered:
        await strikes.undo(SERVER, people[0], strike)
    await expect_only(front_end, plays)


async def test_a_season_that_has_ended_stays_as_it_ended(front_end):
    people = [(await front_end.person(number)).id for number in (1, 2, 3)]
    await play(front_end, *tournament(1, 0, *people))
    await front_end.cardroom.admin.new_season(SERVER, people[0])
    before = await front_end.cardroom.tournaments.season(SERVER, 1, 0, 1)

    outcome = await front_end.cardroom.strikes.strike(SERVER, people[0], Target(game=1))

    assert outcome.spares_a_past_season
    assert await front_end.cardroom.tournaments.season(SERVER, 1, 0, 1) == before


async def test_undoing_brings_back_nothing_of_a_player_who_has_been_erased(front_end):
    ann, bob, cat = [await front_end.person(number) for number in (1, 2, 3)]
    await front_end.person(1, HONEST)
    plays = [*tournament(1, 0, ann.id, bob.id, cat.id), Played(ann.id, 0, 500)]
    await play(front_end, *plays)
    strikes = front_end.cardroom.strikes
    of_game = await strikes.strike(SERVER, bob.id, Target(game=1))
    of_ann = await strikes.strike(SERVER, bob.id, Target(ann.id))

    await front_end.cardroom.members.erase(SERVER, ann)

    await strikes.undo(SERVER, bob.id, of_game.strike.id)
    with pytest.raises(NotStruck):
        await strikes.undo(SERVER, bob.id, of_ann.strike.id)
    await expect_only(front_end, [played for played in plays if played.player != ann.id])


async def test_a_tournament_from_the_first_release_can_be_struck(tmp_path):
    old = tmp_path / "old.db"
    old.write_bytes((STORED / "format-1.sqlite").read_bytes())
    execute(
        old,
        """INSERT INTO results SELECT server_id, id, 90, 1, 4, 1, 100, 300, 50, 1, 20, 1
        FROM players WHERE name = 'mod';
        INSERT INTO winnings SELECT server_id, value, players.id, 250, 0, 0, 0, 1
        FROM players, json_each('["all", "1970-01", "1970-W01"]') WHERE name = 'mod'""",
    )
    async with opened(old, tmp_path / "railbird.db") as front_end:
        ((server, mod),) = front_end.sql("SELECT server_id, id FROM players WHERE name = 'mod'")
        await front_end.cardroom.strikes.strike(server, mod, Target(game=90))
        totals, season = await boards(front_end.database.reader, server)
    assert mod not in [player for _, player, *_ in totals]
    assert not season
