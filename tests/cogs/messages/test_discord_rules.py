"""Rules of Discord's that the simulator does not enforce."""

import pytest
from discord import ChannelType

from tests.support.discord_limits import LONGEST_BUTTON, check_message
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, answer

SERVER, BOT_DM = 0, 1
LONGEST_OPTION = 6_000


def registered_commands(server):
    return next(r.json for r in server.env.http_requests if r.path.endswith("/commands"))


async def test_commands_are_offered_only_where_the_bot_is(server):
    """Left unsaid, they would follow a user's own install into servers that the bot is not in."""
    for command in registered_commands(server):
        in_dms = command["name"] != "poker-admin"
        assert command["integration_types"] == [SERVER], command["name"]
        assert command["contexts"] == ([SERVER, BOT_DM] if in_dms else [SERVER]), command["name"]


async def test_an_admin_can_name_any_channel_that_can_hold_a_table(server):
    admin = next(c for c in registered_commands(server) if c["name"] == "poker-admin")
    close = next(option for option in admin["options"] if option["name"] == "close")
    offered = close["options"][0]["channel_types"]
    assert {ChannelType.news_thread.value, ChannelType.stage_voice.value} <= set(offered)


@pytest.mark.parametrize(
    ("home", "kind"), [("text", ChannelType.public_thread), ("news", ChannelType.news_thread)]
)
async def test_a_thread_is_of_its_channels_kind(server, home, kind):
    channel = getattr(server.guild, f"create_{home}_channel")("events")
    path = f"/channels/{channel.id}/threads"
    # The request is all that can be seen: simcord cannot describe an announcement thread.
    server.env.inject_error("POST", path, status=403, code=50013, times=None)
    await (await PokerNight.create(server, 4, channel, seats=2)).start()
    assert {r.json["type"] for r in server.env.http_requests if r.path == path} == {kind.value}


async def test_an_answer_from_another_channel_does_not_take_the_card_there(server):
    """An interaction's token posts where the command was typed."""
    night = await PokerNight.create(server, 2)
    elsewhere = server.guild.create_text_channel("general")

    result = await server.slash(night.host, "tournament start", elsewhere, number=1)

    assert answer(result).ephemeral
    assert night.public(elsewhere) == []
    assert night.card()


@pytest.mark.parametrize("status", [400, 403])
async def test_a_player_who_shares_no_server_is_not_sent_another_dm(server, status):
    ann, bob = server.member("ann"), server.member("bob")
    path = f"/channels/{ann.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=status, code=50278, times=None)
    for member in (ann, bob):
        await server.slash(member, "poker join")
    await server.play_passively()
    await server.wait(NEXT_HAND)

    assert [r.path for r in server.env.http_requests].count(path) == 1


@pytest.mark.parametrize("letter", "*9")
async def test_the_longest_text_that_discord_lets_through_gets_an_answer_that_fits(
    server, language, letter
):
    admin, text = server.member("mod", admin=True), letter * LONGEST_OPTION
    await server.seat("ann", "bob", game="five-card-draw")
    await server.says(server.to_act(), "raise", amount=text)
    await server.tap(server.to_act(), "Call")
    await server.tap(server.to_act(), "Check")
    await server.says(server.to_act(), "draw", cards=text)
    await server.says(admin, "poker join", buyin=text)
    await server.says(admin, "poker-admin grant", player=admin, amount=text)
    await server.says(admin, "tournament create", stack=text)
    await server.says(admin, "tournament create", rotation=text[:500])
    await server.says(admin, "odds", hands=text[:1000])
    ranges = " vs ".join([",".join(["22+", "A2s+"] * 26)] * 4)
    assert server.english.matches("equity", await server.says(admin, "odds", hands=ranges))

    for request in server.env.http_requests:
        if request.path.endswith("/callback"):
            check_message(request.json.get("data", {}), LONGEST_BUTTON)
