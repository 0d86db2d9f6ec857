"""A server's limit on games, and its erasure after the bot has left."""

from math import inf

import pytest

from cardroom.errors import StorageFailed, TooManyTables
from cardroom.games.lobby import MOST_GAMES_PER_SERVER
from cardroom.services.bank import DAY_SECONDS
from cardroom.services.retention import KEEP_DAYS
from cardroom.store import server_erasure as erasure
from cardroom.store import servers
from engine.actions import AllIn
from engine.table.commands import Act, Close
from engine.table.config import configure
from engine.tournament.playable import set_terms
from tests.support.fake_front_end import CHANNEL, SERVER, STARTING_CHIPS, outcomes

KEPT_FOR = KEEP_DAYS * DAY_SECONDS
OTHER = SERVER + 1


def rows_of(front_end, server):
    """From every table in the schema, so that one added later cannot be forgotten."""
    tables = front_end.sql(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'identity'"
    )
    keys = {name: "server_id" for (name,) in tables if not name.startswith("sqlite_")}
    return {
        name: rows
        for name, key in (keys | {"servers": "id"}).items()
        if (rows := front_end.sql(f"SELECT * FROM {name} WHERE {key} = ?", server))
    }


async def live_a_little(front_end, server):
    table, host, guest = await front_end.heads_up(CHANNEL + server, server)
    await front_end.finish_hand(table)
    await front_end.wait(10)
    await table.submit(Act(table.view().actor, AllIn()))
    await front_end.finish_hand(table)
    await front_end.cardroom.admin.adjust_chips(server, host.id, guest.id, 5)
    await front_end.cardroom.members.erase(server, await front_end.person(1, server))


async def test_a_server_has_a_limit_on_games(front_end):
    hosts = [await front_end.person(n) for n in range(1, 11)]
    *tables, refused = await outcomes(
        *(front_end.open(hosts[n % 10], n, chips=400) for n in range(MOST_GAMES_PER_SERVER + 1))
    )
    assert (type(refused), refused.most) == (TooManyTables, MOST_GAMES_PER_SERVER)
    assert front_end.audit().in_play == 400 * MOST_GAMES_PER_SERVER
    await front_end.heads_up(1_000, OTHER)
    await tables[0].submit(Close(hosts[0].id, admin=False))
    await front_end.settle()
    assert (await front_end.open(hosts[0], 1_001, chips=400)).open


async def test_a_departed_server_is_erased_wholly_after_the_stated_time(front_end):
    retention = front_end.cardroom.retention
    for server in (SERVER, OTHER):
        await live_a_little(front_end, server)
    await retention.server_left(SERVER)
    await front_end.wait(KEPT_FOR - 1)
    kept, others = rows_of(front_end, SERVER), rows_of(front_end, OTHER)
    assert {"transfers", "hands", "players", "erased", "admin_actions"} <= kept.keys()
    await retention.erase_departed_servers()
    assert rows_of(front_end, SERVER) == kept
    await front_end.wait(2)
    await retention.erase_departed_servers()
    assert (rows_of(front_end, SERVER), rows_of(front_end, OTHER)) == ({}, others)


async def test_a_large_server_goes_in_steps_that_each_leave_the_ledger_whole(
    front_end, monkeypatch
):
    monkeypatch.setattr(erasure, "ROWS_A_STEP", 2)
    for server in (SERVER, OTHER):
        await live_a_little(front_end, server)
    await front_end.cardroom.retention.server_left(SERVER)
    await front_end.wait(KEPT_FOR + 1)
    others, before = rows_of(front_end, OTHER), rows_of(front_end, SERVER)
    write, seen = front_end.database.write, []

    async def watched(work):
        outcome = await write(work)
        assert front_end.audit().balanced
        seen.append(rows_of(front_end, SERVER))
        return outcome

    monkeypatch.setattr(front_end.database, "write", watched)
    await front_end.cardroom.retention.erase_departed_servers()

    *between, after = seen
    assert (after, rows_of(front_end, OTHER)) == ({}, others)
    assert all(rows["accounts"] == before["accounts"] for rows in between)
    assert all(rows["players"] == before["players"] for rows in between)
    assert "hands" not in between[-1]
    assert any("carried forward" in row for row in between[-1]["transfers"])


async def test_an_erasure_stops_where_it_is_if_the_bot_returns(front_end, monkeypatch):
    monkeypatch.setattr(erasure, "ROWS_A_STEP", 2)
    await live_a_little(front_end, SERVER)
    retention = front_end.cardroom.retention
    await retention.server_left(SERVER)
    await front_end.wait(KEPT_FOR + 1)
    accounts, write = rows_of(front_end, SERVER)["accounts"], front_end.database.write

    async def interrupted(work):
        outcome = await write(work)
        if front_end.sql("SELECT 1 FROM transfers WHERE reason = 'carried forward'"):
            monkeypatch.undo()
            await retention.server_joined(SERVER)
        return outcome

    monkeypatch.setattr(front_end.database, "write", interrupted)
    await retention.erase_departed_servers()

    assert rows_of(front_end, SERVER)["accounts"] == accounts
    table, *_ = await front_end.heads_up()
    await front_end.finish_hand(table)
    assert front_end.audit().balanced


@pytest.mark.parametrize("noticed_by", ["server_joined", "roll_call"])
async def test_nothing_is_erased_if_the_bot_returns(front_end, noticed_by):
    await live_a_little(front_end, SERVER)
    await front_end.cardroom.retention.server_left(SERVER)
    await front_end.wait(KEPT_FOR - 1)
    retention = front_end.cardroom.retention
    await (
        retention.roll_call({SERVER})
        if noticed_by == "roll_call"
        else retention.server_joined(SERVER)
    )
    kept = rows_of(front_end, SERVER)
    await front_end.stop()
    await front_end.start()
    await front_end.wait(2 * KEPT_FOR)
    await front_end.cardroom.retention.erase_departed_servers()
    assert rows_of(front_end, SERVER) == kept


async def test_nothing_is_erased_if_the_return_could_not_be_saved(front_end, commits):
    retention, person = front_end.cardroom.retention, await front_end.person(1)
    await retention.server_left(SERVER)
    commits.left = 0
    with pytest.raises(StorageFailed):
        await retention.server_joined(SERVER)
    commits.left = inf
    await front_end.wait(KEPT_FOR + 1)
    await retention.erase_departed_servers()
    assert await front_end.wallets(person) == [STARTING_CHIPS]


async def test_an_erasure_that_is_called_off_forgets_no_language(front_end, commits):
    cardroom, person = front_end.cardroom, await front_end.person(1)
    await cardroom.admin.configure(SERVER, person.id, language="de")
    await cardroom.languages.choose(SERVER, person, "fr")
    await cardroom.retention.server_left(SERVER)
    commits.left = 0
    with pytest.raises(StorageFailed):
        await cardroom.retention.server_joined(SERVER)
    commits.left = inf
    await front_end.wait(KEPT_FOR + 1)
    await cardroom.retention.erase_departed_servers()
    assert cardroom.languages.of_server(SERVER).code == "de"
    assert cardroom.languages.of_player(SERVER, person).code == "fr"


async def test_nothing_is_erased_if_the_bot_returns_at_the_last_moment(front_end, monkeypatch):
    retention, person = front_end.cardroom.retention, await front_end.person(1)
    await retention.server_left(SERVER)
    await front_end.wait(KEPT_FOR + 1)
    left_before = servers.left_before

    async def overtaken(*arguments):
        due = await left_before(*arguments)
        await retention.server_joined(SERVER)
        return due

    monkeypatch.setattr(servers, "left_before", overtaken)
    await retention.erase_departed_servers()
    assert await front_end.wallets(person) == [STARTING_CHIPS]


async def test_a_tournament_that_was_never_announced_ends_before_the_erasure(front_end):
    host, terms = await front_end.person(1), set_terms(configure(), buy_in=100)
    await front_end.cardroom.tournaments.create(SERVER, CHANNEL, host, terms)
    await front_end.cardroom.retention.server_left(SERVER)
    await front_end.wait(KEPT_FOR + 1)
    for _ in range(2):
        await front_end.cardroom.retention.erase_departed_servers()
        await front_end.settle()
    assert (front_end.cardroom.lobby.tournaments(SERVER), rows_of(front_end, SERVER)) == ([], {})


async def test_a_game_that_outlasts_its_server_is_closed_before_the_erasure(front_end, commits):
    await front_end.heads_up()
    commits.left = 1
    await front_end.cardroom.retention.server_left(SERVER)
    await front_end.stop()
    commits.left = inf
    front_end.clock.restart(down_for=KEPT_FOR + 1)
    await front_end.start()
    for _ in range(2):  # The first closes the game, and may find it still winding up.
        await front_end.cardroom.retention.erase_departed_servers()
        await front_end.settle()
    assert (front_end.cardroom.lobby.tables(), rows_of(front_end, SERVER)) == ([], {})
    assert front_end.stopped_channels == []
