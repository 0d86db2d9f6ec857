import asyncio
import sqlite3
from contextlib import closing

import discord
import pytest
from click.testing import CliRunner

from bot.cli import main
from cardroom.games import lobby
from tests.support.screens import rows_of
from tests.support.secrecy import CARD
from tests.support.simulated_server import NEXT_HAND, answer, controls, private_text, text_of

DAY = 24 * 3600


async def board(server, member, **options):
    return text_of(answer(await server.slash(member, "leaderboard", **options)))


async def erase(server, member):
    panel = answer(await server.slash(member, "settings"))
    await server.tap(member, "Erase my data", panel)
    return answer(await server.tap(member, "Yes, erase", panel)).content


async def test_daily_chips_come_once_a_day_and_are_not_winnings(server):
    ann = server.member("ann")
    assert "wallet holds 11,000" in await server.says(ann, "daily")
    assert "next chips are due" in await server.says(ann, "daily")
    await server.wait(DAY)
    assert "wallet holds 12,000" in await server.says(ann, "daily")
    assert "Nobody is on it" in await board(server, ann)


async def test_chips_belong_to_one_server(server):
    ann = server.member("ann")
    await server.slash(ann, "daily")
    other = server.env.create_guild("other")
    elsewhere = await server.slash(
        other.add_member(ann.user), "balance", other.create_text_channel("x")
    )
    assert "**10,000**" in private_text(elsewhere)


async def test_the_week_and_the_month_start_afresh(server):
    ann, _ = await server.seat("ann", "bob")
    await server.slash(ann, "poker close")
    await server.tap(ann, "Fold")
    for days, listed in (
        (0, [True, True, True]),
        (8, [False, True, True]),
        (31, [False, False, True]),
    ):
        await server.wait(days * DAY)
        boards = [
            await board(server, ann, period=period) for period in ("week", "month", "all time")
        ]
        assert [("1", "+10", "bob 🥇") in rows_of(text) for text in boards] == listed


async def test_the_leaderboard_is_paged_with_one_medal_for_a_tie_and_shows_your_own_rank(server):
    members = [server.member(f"player{n}") for n in range(12)]
    for member in members[:11]:
        await server.slash(member, "daily")
    first = answer(await server.slash(members[11], "leaderboard", by="chips"))
    assert "**player11** is 12th with 10,000\n-# Page 1 of 2" in text_of(first)
    assert [(place, name[-1]) for place, _, name in rows_of(text_of(first))] == [("1", "🥇")] * 10

    second = answer(await server.tap(members[0], "Next", first))

    assert rows_of(text_of(second)) == [
        ("1", "11,000", "player10 🥇"),
        ("12", "10,000", "player11"),
    ]
    assert [button["disabled"] for button in controls(second)] == [False, True]


async def test_admin_commands_check_the_permission_themselves(server):
    ann = server.member("ann")
    with server.env.time_context():
        commands = await server.env.bot.tree.fetch_commands()
    server.guild.set_command_permissions(
        discord.utils.get(commands, name="poker-admin"), {ann: True}
    )
    assert "Manage Server" in await server.says(ann, "poker-admin grant", player=ann, amount="1m")
    assert await server.chips(ann) == 10_000


async def test_chips_granted_and_removed_are_announced_and_recorded(server):
    mod, ann = server.member("mod", admin=True), server.member("ann")
    await server.slash(mod, "poker-admin grant", player=ann, amount="5k")
    await server.slash(mod, "poker-admin remove", player=ann, amount="1,000")
    assert "only 14,000" in await server.says(mod, "poker-admin remove", player=ann, amount="1m")

    assert [message.content for message in server.channel.history()] == [
        f"Admin **mod** gave 5,000 chips to {ann.mention}.",
        f"Admin **mod** took 1,000 chips from {ann.mention}.",
    ]
    log = (await server.says(mod, "poker-admin log")).splitlines()
    assert [line for line in log[1:] if "<t:" not in line] == [
        "mod took 1,000 chips from ann",
        "• Wallet: 15,000 → 14,000",
        "mod gave 5,000 chips to ann",
        "• Wallet: 10,000 → 15,000",
    ]


async def test_a_servers_settings_apply_and_last(server):
    mod, other = server.member("mod", admin=True), server.guild.create_text_channel("other")
    await server.slash(mod, "poker-admin settings", starting_chips=500, daily_chips=0, big_blind=4)
    await server.slash(mod, "poker-admin channels", channel=server.channel)
    await server.restart()
    ann = server.member("ann")

    assert await server.chips(ann) == 500
    assert "turned daily chips off" in await server.says(ann, "daily")
    assert server.channel.mention in private_text(await server.slash(ann, "poker join", other))
    await server.slash(ann, "poker join")
    assert "blinds 2/4" in server.table().content


async def test_a_banned_player_finishes_the_hand_and_cannot_return(server):
    _, bob = await server.seat("ann", "bob")
    mod = server.member("mod", admin=True)
    await server.slash(mod, "poker-admin ban", player=bob)
    await server.play_passively()
    await server.wait(NEXT_HAND)

    assert "ann" in server.pictured()
    assert "bob" not in server.pictured()
    other = server.guild.create_text_channel("other")
    assert "banned" in private_text(await server.slash(bob, "poker join", other))
    await server.slash(mod, "poker-admin unban", player=bob)
    assert not answer(await server.slash(bob, "poker join", other)).ephemeral


async def test_a_player_can_be_taken_off_the_leaderboard(server):
    mod, ann = server.member("mod", admin=True), server.member("ann")
    await server.slash(mod, "poker-admin leaderboard", player=ann, listed=False)
    text = await board(server, ann, by="chips")
    assert rows_of(text) == [("1", "10,000", "mod 🥇")]
    assert "**ann** is not on this board" in text


async def test_only_an_admin_outside_the_hand_can_void_it(server):
    ann, bob, mod = (
        server.member("ann", admin=True),
        server.member("bob"),
        server.member("mod", admin=True),
    )
    for member in (ann, bob):
        await server.slash(member, "poker join")
    await server.slash(ann, "raise", amount="500")
    for command in ("poker-admin void", "poker-admin close"):
        assert "another admin" in await server.says(ann, command)

    announced = answer(await server.slash(mod, "poker-admin void"))

    assert not announced.ephemeral
    assert "ann 2,000" in server.pictured()
    assert "voided hand #1" in await server.says(mod, "poker-admin log")
    await server.wait(NEXT_HAND)
    await server.slash(mod, "poker-admin close")
    assert server.audit().in_play == 0


async def test_erasing_needs_every_game_left_and_leaves_no_name_or_id(server):
    ann, _ = await server.seat("zebedee", "bob")
    assert "Leave your games first" in await erase(server, ann)
    await server.slash(ann, "poker leave")

    assert "is erased" in await erase(server, ann)

    with closing(sqlite3.connect(server.database)) as connection:
        dump = "\n".join(connection.iterdump())
    assert "zebedee" not in dump
    assert str(ann.id) not in dump
    await server.wait(NEXT_HAND)
    assert "Former player left" in server.table().content


async def test_erasing_sheds_no_ban_and_collects_no_chips(server):
    mod, ann = server.member("mod", admin=True), server.member("ann")
    await server.slash(ann, "daily")
    await erase(server, ann)
    assert await server.chips(ann) == 0
    assert "next chips are due" in await server.says(ann, "daily")
    await server.slash(mod, "poker-admin ban", player=ann)
    await erase(server, ann)
    await server.wait(DAY)
    assert "banned" in await server.says(ann, "daily")


async def test_an_invitation_does_not_undo_an_erasure(server):
    ann, bob = await server.seat("ann", "bob")
    zebedee = server.member("zebedee")
    await erase(server, zebedee)

    assert "who runs this table" in await server.says(bob, "poker invite", player=zebedee)
    assert "use one of my commands" in await server.says(ann, "poker invite", player=zebedee)

    files = server.database.parent.glob(server.database.name + "*")
    assert not any(b"zebedee" in file.read_bytes() for file in files)


async def test_a_ban_in_play_is_announced_holds_no_seat_and_ends_when_lifted(server):
    _, bob = await server.seat("ann", "bob", seats=2)
    mod, cat = server.member("mod", admin=True), server.member("cat")
    await server.slash(mod, "poker-admin ban", player=cat)
    full = answer(await server.slash(cat, "poker join"))
    assert "banned" in private_text(await server.tap(cat, "Wait for a seat", full))

    assert not answer(await server.slash(mod, "poker-admin ban", player=bob)).ephemeral
    await server.play_passively()
    await server.slash(mod, "poker-admin unban", player=bob)

    assert "You are at the table" in await server.says(bob, "poker join")


async def test_an_admin_who_overrules_a_host_is_recorded(server):
    _, bob = await server.seat("ann", "bob")
    mod = server.member("mod", admin=True)
    await server.slash(mod, "poker kick", player=bob)
    assert "mod kicked bob" in await server.says(mod, "poker-admin log")


async def test_the_last_allowed_channel_cannot_be_taken_off_by_mistake(server):
    mod = server.member("mod", admin=True)
    await server.slash(mod, "poker-admin channels", channel=server.channel)
    reply = await server.says(mod, "poker-admin channels", channel=server.channel, allowed=False)
    assert "would leave the list empty" in reply


async def test_one_person_runs_only_so_many_tables(server, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_TABLES_PER_HOST", 1)
    ann, other = server.member("ann"), server.guild.create_text_channel("other")
    await server.slash(ann, "poker join")
    assert "Close it first" in private_text(await server.slash(ann, "poker practice", other))


async def test_a_table_can_pass_to_someone_who_is_at_that_limit(server, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_TABLES_PER_HOST", 1)
    ann, bob = await server.seat("ann", "bob")
    await server.slash(bob, "poker open", server.guild.create_text_channel("other"))
    handed_over = answer(await server.slash(ann, "poker host", player=bob))
    assert "this table is yours to run" in handed_over.content


@pytest.mark.parametrize("settings", [{"STREET_SECONDS": "6"}])
async def test_no_reply_gives_away_an_all_in_that_is_being_run_out(server):
    players = await server.seat("ann", "bob")
    for member in players:
        await server.slash(member, "allin")
    for command, options in [
        ("balance", {}),
        ("poker sitin", {}),
        ("poker topup", {"amount": "9999"}),
        ("poker topup", {"amount": "1"}),
    ]:
        replies = [await server.says(member, command, **options) for member in players]
        first, second = (CARD.sub("", reply.replace("\ufe0e", "")) for reply in replies)
        assert first == second


async def test_the_host_can_erase_someone_who_has_left(server):
    ann, _ = await server.seat("ann", "bob")
    zebedee = server.member("zebedee")
    await server.slash(zebedee, "daily")
    await server.stop()

    def erase_by_id(member):
        return CliRunner().invoke(main, ["erase", str(member.id)], env=server.environ)

    gone, playing = [await asyncio.to_thread(erase_by_id, member) for member in (zebedee, ann)]

    assert (gone.exit_code, playing.exit_code) == (0, 1)
    assert "chips in a game" in playing.output
    assert b"zebedee" not in server.database.read_bytes()
