"""A fault in a part that only shows games, or works in the background, stops nothing else."""

import errno
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from unittest.mock import patch

import discord
import pytest
from discord import app_commands

from bot.housekeeping import FIRST_ROUND_SECONDS
from cardroom.games import persist
from cardroom.present.picture import graph
from cardroom.runtime import worker
from cardroom.services.odds import OddsCalculator
from cardroom.services.retention import Retention
from cardroom.services.statistics import DELAY_SECONDS
from cardroom.store import statistics
from cogs.api.channel import Channel
from cogs.api.retry import GIVE_UP_SECONDS
from cogs.publishing import render_pool
from cogs.publishing.publishers import Publishers
from cogs.publishing.table import hole_cards, message
from cogs.publishing.tournament import announcements, summary
from engine.tournament.announcements import KnockedOut
from tests.support.poker_night import PokerNight
from tests.support.screens import rows_of
from tests.support.simulated_server import NEXT_HAND, answer

ACES_WIN = "AsAd KsKd 4c 2h7h9c 4d Jd 4s 3c"
"""Bob has them."""
A_WHILE = 30
ALWAYS = float("inf")
WITH_RUN_OUTS = pytest.mark.parametrize("settings", [{"STREET_SECONDS": "2"}])


@pytest.fixture
def break_(monkeypatch, expected_errors, caplog):
    """Make a function raise, so many times. The fault must be met, and be logged."""
    expected_errors.append("")

    def break_(owner, name, times=1, when=lambda *arguments: True):
        sound, faults = getattr(owner, name), count(1)

        def broken(*arguments, **named):
            if when(*arguments) and next(faults) <= times:
                raise RuntimeError("a planted fault")
            return sound(*arguments, **named)

        monkeypatch.setattr(owner, name, broken)

    yield break_
    logged = (caplog.handler.format(record) for record in caplog.get_records("call"))
    assert any("a planted fault" in text for text in logged)


@pytest.fixture
def no_processes(server, expected_errors, monkeypatch):
    monkeypatch.setattr(worker, "ProcessPoolExecutor", ProcessPoolExecutor)  # Not the shared one.
    expected_errors.append("A worker process failed")
    refusal = OSError(errno.EAGAIN, "Resource temporarily unavailable")
    return patch("multiprocessing.process.BaseProcess.start", side_effect=refusal)


async def play_an_all_in(server):
    ann, bob = await server.seat("ann", "bob")
    await server.slash(ann, "allin")
    await server.slash(bob, "call")
    await server.wait(NEXT_HAND)
    await server.wait(NEXT_HAND)
    table = server.table()
    assert "bob 4,000" in (server.pictured() if table.attachments else table.content)
    assert await server.chips(bob) == 12_000


@WITH_RUN_OUTS
async def test_an_all_in_is_played_out_when_no_process_can_start(
    server, stack_the_deck, no_processes, monkeypatch
):
    monkeypatch.setattr(render_pool, "TABLES_FOR_A_THREAD", 0)
    stack_the_deck(ACES_WIN)
    with no_processes:
        await play_an_all_in(server)
    assert not any(message.attachments for message in server.channel.history())


async def test_odds_and_exports_say_that_no_process_can_start_and_recover(server, no_processes):
    ann, _ = await server.seat("ann", "bob")
    await server.slash(ann, "fold")
    with no_processes:
        assert "a fault on my side" in await server.says(ann, "odds", hands="AhKh vs QsQd")
        assert "a fault on my side" in await server.says(ann, "export")

    with server.secrecy.revealing("AhKh QsQd"):
        assert "%" in await server.says(ann, "odds", hands="AhKh vs QsQd")


@WITH_RUN_OUTS
@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (OddsCalculator, "expect_run_out"),
        (OddsCalculator, "run_out"),
        (render_pool.RenderPool, "serve"),
        (render_pool.RenderPool, "table"),
        (hole_cards.HoleCardSender, "deliver"),
    ],
)
async def test_an_all_in_is_played_out_without_a_broken_part(
    server, stack_the_deck, break_, owner, name
):
    stack_the_deck(ACES_WIN)
    break_(owner, name, ALWAYS)
    await play_an_all_in(server)


@pytest.mark.parametrize(
    ("owner", "name"), [(Publishers, "table_changed"), (message, "table_post")]
)
async def test_a_step_that_could_not_be_shown_is_shown_later(server, break_, owner, name):
    ann, bob = await server.seat("ann", "bob")
    break_(owner, name, times=2)
    await server.tap(ann, "Call")
    await server.wait(A_WHILE)
    assert server.to_act() is bob


async def test_a_table_that_can_never_be_worded_does_not_keep_its_chips(server, break_):
    ann, _ = await server.seat("ann", "bob")
    break_(message, "table_post", ALWAYS)
    await server.tap(ann, "Call")
    await server.wait(GIVE_UP_SECONDS + 3 * A_WHILE)
    assert server.audit().in_play == 0


async def test_a_player_with_no_panel_is_pointed_to_their_cards_if_no_dm_can_be_made(
    server, break_
):
    break_(hole_cards, "dm_post", ALWAYS)
    ann, _ = await server.seat("ann", "bob")
    assert "My cards" not in server.table().content

    await server.restart()

    assert server.panel(ann) is None
    assert "My cards" in server.table().content


async def test_an_old_message_that_cannot_be_tidied_holds_up_no_other(server, break_):
    async def play_a_hand_worth_keeping():
        await server.slash(server.to_act(), "raise", amount="500")
        await server.slash(server.to_act(), "raise", amount="1000")
        await server.slash(server.to_act(), "fold")

    await server.seat("ann", "bob")
    first = server.table().id
    await play_a_hand_worth_keeping()
    break_(Channel, "edit", ALWAYS, lambda channel, posted, post: posted.id == first)
    await server.wait(NEXT_HAND)
    second = server.table().id
    await play_a_hand_worth_keeping()
    await server.wait(NEXT_HAND)
    (tidied,) = (message for message in server.channel.history() if message.id == second)
    assert not tidied.components


async def test_statistics_come_as_text_if_the_graph_cannot_be_drawn(server, break_):
    ann, _ = await server.seat("ann", "bob")
    await server.slash(ann, "fold")
    break_(graph, "graph_picture")
    assert ("1", "Hands") in rows_of(await server.says(ann, "stats"))


async def test_the_valuing_of_all_ins_is_taken_up_again(server, break_, monkeypatch):
    ann, bob = await server.seat("ann", "bob")
    await server.slash(ann, "poker close")
    await server.slash(ann, "allin")
    await server.slash(bob, "call")
    break_(statistics, "waiting_stakes")
    await server.wait(3 * DELAY_SECONDS)

    break_(statistics, "waiting_stakes", ALWAYS)  # Or asking would itself have them valued.
    assert "still being worked out" not in await server.says(ann, "stats")


async def knock_out_the_last(server, night):
    await night.play_hand(server.channel)
    await server.wait(A_WHILE)


async def test_an_announcement_is_tried_again(server, stack_the_deck, break_):
    stack_the_deck(ACES_WIN)
    night = await (await PokerNight.create(server, 2)).start()
    break_(announcements, "notices", times=2)
    await knock_out_the_last(server, night)
    assert night.recap()


@pytest.mark.parametrize(
    ("owner", "name", "when"),
    [
        (
            announcements,
            "notices",
            lambda tournament, announcement, *_: isinstance(announcement, KnockedOut),
        ),
        (summary, "summary_post", lambda tournament, view: True),
    ],
)
async def test_what_can_never_be_worded_does_not_block_a_tournament(
    server, stack_the_deck, break_, owner, name, when
):
    stack_the_deck(ACES_WIN)
    night = await (await PokerNight.create(server, 2)).start()
    break_(owner, name, ALWAYS, when)
    await knock_out_the_last(server, night)
    assert night.recap()


async def test_a_card_that_cannot_be_worded_does_not_hold_up_a_scheduled_start(server, break_):
    night = await PokerNight.create(server, 2, start="in 10 minutes")
    break_(summary, "summary_post", ALWAYS)
    await server.wait(10 * 60 + A_WHILE)
    assert night.tables()


async def test_a_game_that_cannot_be_resumed_stops_no_other(server, break_):
    await server.seat("ann", "bob")
    server.channel = server.guild.create_text_channel("second")
    cat, dan = await server.seat("cat", "dan")
    break_(persist, "check_holdings")
    await server.restart()
    await server.tap(cat, "Call")
    assert server.to_act() is dan
    assert server.audit().in_play == 4_000


@pytest.mark.parametrize("name", ["roll_call", "erase_departed_servers"])
async def test_backups_are_taken_whatever_else_fails(server, break_, tmp_path, name):
    break_(Retention, name, ALWAYS)
    await server.restart()
    await server.wait(FIRST_ROUND_SECONDS)
    assert len(list((tmp_path / "backups").glob("*.db"))) == 1


@pytest.mark.parametrize("status", [403, 503])
async def test_games_resume_though_the_commands_cannot_be_registered(server, status):
    def registrations():
        return sum(request.method == "PUT" for request in server.env.http_requests)

    ann, bob = await server.seat("ann", "bob")
    server.env.inject_error("PUT", "*/commands", status=status, times=2)
    before = registrations()
    await server.restart()

    await server.tap(ann, "Call")
    assert server.to_act() is bob
    await server.wait(10 * A_WHILE)
    assert registrations() == before + 3


@pytest.mark.parametrize("present", ["none", "other options", "another type"])
async def test_an_out_of_date_command_is_answered(server, present, monkeypatch):
    async def other_options(interaction: discord.Interaction, season: str):
        raise AssertionError("it must not be run")

    async def another_type(interaction: discord.Interaction, number: discord.Member):
        raise AssertionError("it must not be run")

    tree = server.env.bot.tree
    tree.remove_command("season")
    if callback := {"other options": other_options, "another type": another_type}.get(present):
        tree.add_command(app_commands.Command(name="season", description="-", callback=callback))

    message = answer(await server.slash(server.member("ann"), "season", number=1))

    assert message.ephemeral
    assert "out of date" in message.content
    # simcord notes each error, handled or not, and the fixture would raise it at the end.
    monkeypatch.setattr(server.env, "raise_errors", lambda: None)
    (error,) = server.env.errors
    assert isinstance(error, app_commands.AppCommandError)


async def test_a_command_that_is_cut_short_is_not_called_done(server, monkeypatch):
    async def failing(*_):
        raise OSError

    monkeypatch.setattr("cardroom.services.bank.Bank.claim_daily", failing)
    assert "try again" in await server.says(server.member("ann"), "daily")
