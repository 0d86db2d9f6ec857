"""One member can neither see into a hidden channel, nor keep what belongs to everyone."""

import discord
import pytest

from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, answer, text_of

HOUR = 3_600


@pytest.fixture
async def secret(server):
    """A tournament in a channel that only its organiser's role can see."""
    staff = server.guild.create_role("staff")
    seeing = discord.PermissionOverwrite(view_channel=True)
    overwrites = {
        server.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        staff: seeing,
        server.guild.me: seeing,
    }
    channel = server.guild.create_text_channel("staff", overwrites=overwrites)
    host = server.guild.add_member(server.env.create_user("ann"), roles=[staff])
    card = answer(await server.slash(host, "tournament create", channel, name="Staff party"))
    assert "Staff party #1" in text_of(card)
    return PokerNight(server, [host], channel)


@pytest.mark.parametrize(
    "command", ["status", "join", "leave", "start", "cancel", "pause", "resume", "deal"]
)
async def test_a_hidden_tournament_is_answered_like_one_that_never_was(server, secret, command):
    outsider = server.member("zed")
    hidden = await server.says(outsider, f"tournament {command}", number=1)
    missing = await server.says(outsider, f"tournament {command}", number=2)
    assert hidden == missing.replace("2", "1")
    assert await server.chips(outsider) == 10_000


async def test_a_hidden_channel_is_not_suggested(server, secret):
    assert str(secret.channel.id) not in await server.says(server.member("zed"), "tournament join")
    assert str(secret.channel.id) in await server.says(secret.host, "tournament join")


async def test_someone_who_can_see_its_channel_reaches_a_tournament_from_anywhere(server, secret):
    assert "Staff party" in await server.says(secret.host, "tournament status", number=1)


async def ban(server, member):
    await server.slash(server.member("admin", admin=True), "poker-admin ban", player=member)


@pytest.mark.parametrize("command", ["start", "cancel"])
async def test_a_banned_organiser_cannot_start_or_cancel(server, command):
    night = await PokerNight.create(server, 3)
    await ban(server, night.host)
    assert "banned" in await night.says(night.host, command)
    assert "2 registered" in await night.says(night.members[1], "status")


@pytest.mark.parametrize("command", ["pause", "deal"])
async def test_a_banned_organiser_cannot_hold_up_play(server, command):
    night = await (await PokerNight.create(server, 3)).start()
    await ban(server, night.host)
    assert "banned" in await night.says(night.host, command)


@pytest.mark.parametrize("command", ["close", "pause", "private", "kick", "invite"])
async def test_a_banned_host_does_not_run_the_table_through_their_last_hand(server, command):
    ann, bob = await server.seat("ann", "bob")
    await ban(server, ann)
    options = {"player": bob} if command in ("kick", "invite") else {}
    assert "banned" in await server.says(ann, f"poker {command}", **options)


async def test_one_member_cannot_take_all_of_a_servers_tournaments(server):
    greedy = server.member("zed")
    cards = [
        answer(await server.slash(greedy, "tournament create", start="in 59 days"))
        for _ in range(20)
    ]
    assert [card.ephemeral for card in cards] == [False] * 8 + [True] * 12
    assert not answer(await server.slash(server.member("ann"), "tournament create")).ephemeral


async def test_erasing_is_no_way_round_the_limit_on_tournaments(server):
    greedy = server.member("zed")
    await server.slash(greedy, "tournament create", start="in 59 days")
    panel = answer(await server.slash(greedy, "settings"))
    await server.tap(greedy, "Erase my data", panel)
    assert "cancel any tournament" in answer(await server.tap(greedy, "Yes, erase", panel)).content


async def test_a_tournament_weeks_away_does_not_keep_a_channel_until_its_day(server):
    lounge = server.guild.create_voice_channel("lounge")
    night = await PokerNight.create(server, 2, lounge, start="in 3h")
    cat, dan = server.member("cat"), server.member("dan")
    await server.wait(2 * HOUR - 60)
    assert not answer(await server.slash(cat, "poker open", lounge, clock=600)).ephemeral
    await server.wait(5 * 60)
    await server.slash(dan, "poker join", lounge)
    while server.to_act(lounge) not in night.members:
        await server.play_passively(lounge)
        await server.wait(8)
        if member := server.to_act(lounge):
            await server.wait(0 if member in night.members else 500)
    assert await server.chips(cat) + await server.chips(dan) == 20_000


async def test_the_table_is_moved_once_at_most_on_someone_who_is_deciding(server):
    ann, bob = await server.seat("ann", "bob")
    moved = [not answer(await server.slash(bob, "poker table")).ephemeral for _ in range(3)]
    assert (server.to_act(), moved) == (ann, [True, False, False])
    assert not answer(await server.slash(ann, "poker table")).ephemeral


async def test_one_member_cannot_move_the_table_at_every_turn(server):
    await server.seat("ann", "bob")
    pest, moved = server.member("zed"), []
    for _ in range(7):
        moved.append(not answer(await server.slash(pest, "poker table")).ephemeral)
        await server.tap(server.to_act(), "C")
    assert moved == [True] * 5 + [False] * 2


async def test_a_winner_who_taps_join_is_seated_with_what_they_took_away(server, stack_the_deck):
    stack_the_deck("AhAd 7c2d 3c Kh Qs 6s 5d Jd 5h 4s")
    ann, bob = await server.seat("ann", "bob")
    await server.go_all_in(ann)
    await server.tap(bob, "Call")
    await server.slash(bob, "poker leave")
    assert "at least 4,000" in await server.says(bob, "poker join", buyin="400")
    await server.tap(bob, "Join")
    assert "8,000 in your wallet and 4,000 in play" in await server.says(bob, "balance")
    await server.wait(NEXT_HAND)
    assert "with 4,000" in server.panel(bob).content


async def test_parking_chips_in_another_game_is_no_way_to_come_back_short(server, stack_the_deck):
    stack_the_deck("AhAd 7c2d 3c Kh Qs 6s 5d Jd 5h 4s")
    ann, bob = await server.seat("ann", "bob")
    await server.go_all_in(ann)
    await server.tap(bob, "Call")
    await server.slash(bob, "poker leave")
    elsewhere = server.guild.create_text_channel("elsewhere")
    await server.slash(bob, "poker open", elsewhere, max_buyin=11_600, buyin="11600")
    assert "at least 4,000" in await server.says(bob, "poker join")


async def test_a_buy_in_from_someone_who_is_sitting_out_is_not_dropped(server):
    ann, _ = await server.seat("ann", "bob")
    await server.slash(ann, "poker sitout")
    assert "nothing was done" in await server.says(ann, "poker join", buyin="1000")
    assert "sitting out" in server.pictured()


async def test_sitting_out_after_leaving_promises_no_seat(server):
    *_, cat = await server.seat("ann", "bob", "cat")
    await server.slash(cat, "poker leave")
    assert "You leave this table when the hand ends" in await server.says(cat, "poker sitout")


@pytest.mark.parametrize("command", ["poker open", "tournament create"])
async def test_a_game_and_a_rotation_together_are_refused(server, command):
    said = await server.says(server.member("ann"), command, game="razz", rotation="holdem, omaha")
    assert "not both" in said
