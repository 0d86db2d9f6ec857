"""Each server's hands have one running number, with no gap that cannot be accounted for."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from cardroom.errors import HandNotRecorded, TooPoor
from cardroom.games import snapshots
from cardroom.games.cash_game import CashGame
from cardroom.hand_labels import label_on_show
from cardroom.services.hand_history import Reader
from cardroom.services.retention import KEEP_DAYS
from engine.table.commands import Close, Join, Tick, VoidHand
from engine.table.config import configure
from tests.support.fake_front_end import BUY_IN, SERVER, STARTING_CHIPS, outcomes
from tests.support.stored_databases import STORED, opened

ADMIN = 999


async def next_serial(front_end, table):
    await front_end.finish_hand(table)
    await table.submit(Tick(table.view().decision))
    return table.view().hand_serial


async def test_tables_share_their_servers_count_and_practice_is_left_out(front_end):
    first, host, _ = await front_end.heads_up(channel=10)
    lobby = front_end.cardroom.lobby
    practice = await lobby.open_practice(SERVER, 11, host, configure(), 1, "easy")
    elsewhere, *_ = await front_end.heads_up(channel=20, server=2)
    second, *_ = await front_end.heads_up(channel=12)

    serials = [table.view().hand_serial for table in (first, practice, elsewhere, second)]
    assert serials == [1, 0, 1, 2]
    assert [await next_serial(front_end, table) for table in (second, first)] == [3, 4]


async def test_a_deal_that_is_refused_leaves_no_gap(front_end):
    host, poor, other_host, guest = [await front_end.person(number) for number in range(1, 5)]
    table = await front_end.open(host, channel=10)
    other = await front_end.open(other_host, channel=11)
    await front_end.open(poor, channel=12, chips=STARTING_CHIPS)

    refused, _ = await outcomes(
        table.submit(Join(poor.id, BUY_IN), poor), other.submit(Join(guest.id, BUY_IN), guest)
    )

    assert isinstance(refused, TooPoor)
    assert other.view().hand_serial == 2
    assert [await next_serial(front_end, other) for _ in range(2)] == [1, 3]


async def test_a_restart_reuses_no_number_even_of_a_voided_hand_at_a_closed_table(front_end):
    await front_end.heads_up(channel=10)
    closed, host, _ = await front_end.heads_up(channel=11)
    await closed.submit(VoidHand(ADMIN))
    await closed.submit(Close(host.id, admin=False))
    await front_end.stop()
    await front_end.start()

    table = front_end.cardroom.lobby.at(10)
    assert table.view().hand_serial == 1
    assert await next_serial(front_end, table) == 3
    with pytest.raises(HandNotRecorded):
        await front_end.cardroom.hand_history.hand(Reader(SERVER, host.id, 11), "2")


async def test_a_result_on_show_since_before_an_upgrade_is_not_numbered_twice(front_end):
    table, *_ = await front_end.heads_up()
    await front_end.finish_hand(table)
    await front_end.stop()
    ((snapshot,),) = front_end.sql("SELECT snapshot FROM games")
    state = snapshots.decode_game(snapshot).table
    unnumbered = CashGame(replace(state, deal=replace(state.deal, serial=0)))
    front_end.sql("UPDATE games SET snapshot = ?", snapshots.encode(unnumbered))
    await front_end.start()

    table = front_end.cardroom.lobby.at(table.channel_id)
    assert label_on_show(table.id, table.view()) == "1-1"
    assert await next_serial(front_end, table) == 2


async def test_a_server_that_was_erased_counts_from_the_start(front_end):
    await front_end.heads_up()
    retention = front_end.cardroom.retention
    await retention.server_left(SERVER)
    await front_end.wait(KEEP_DAYS * 24 * 60 * 60)
    await retention.erase_departed_servers()

    table, *_ = await front_end.heads_up()
    assert table.view().hand_serial == 1


async def test_the_first_releases_hands_are_numbered_in_order_and_its_tables_count_on(tmp_path):
    stored = shutil.copyfile(STORED / "format-1.sqlite", tmp_path / "stored.db")
    with closing(sqlite3.connect(stored)) as connection, connection:
        ((server,),) = connection.execute("SELECT id FROM servers")
        connection.execute("INSERT INTO servers (id) VALUES (2)")
        copy = "INSERT INTO hands SELECT NULL, ?, ?, 1, ended_at, record FROM hands WHERE id = 1"
        connection.executemany(copy, [(2, 70), (server, 90), (server, 80)])

    async with opened(stored, tmp_path / "railbird.db") as front_end:
        history = front_end.cardroom.hand_history
        reader = Reader(server, player=1, channel=0)
        labels = [(await history.hand(reader, old))[0].label for old in ("1-1", "90-1", "80-1")]
        assert labels == ["#1", "#2", "#3"]
        assert (await history.hand(reader, "3"))[0].label == "#3"
        assert (await history.hand(reader._replace(server=2), "70-1"))[0].label == "#1"

        in_play = sorted(table.view().hand_serial for table in front_end.cardroom.lobby.tables())
        assert in_play == [0, 4, 5, 6, 7]  # One is a practice table.
