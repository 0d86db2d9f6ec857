"""What the players at a slow table are offered and told."""

import re

from cardroom.games import lobby
from tests.support.simulated_server import NEXT_HAND, answer, labels, private_text

HOUR, DAY = 3_600, 86_400


def calls_to(server, member):
    """The messages on show that begin by mentioning this member."""
    texts = (message.content for message in server.channel.history())
    return [text for text in texts if text.startswith(f"<@{member.id}>,")]


async def test_the_picker_offers_slow_clocks_and_reads_what_is_typed(server):
    ann = server.member("ann")

    async def offered(typed):
        choices = await ann.autocomplete(server.channel, "poker open", "clock", typed)
        return {choice["name"]: choice["value"] for choice in choices}

    usual = {"45 seconds": 45, "1 hour": HOUR, "12 hours": 12 * HOUR, "1 day": DAY}
    assert usual.items() <= (await offered("")).items()
    assert await offered("90") == {"1 minute 30 seconds": 90, "1 hour 30 minutes": 5_400}
    assert await offered("2 h") == {"2 hours": 2 * HOUR}
    assert "600 seconds at most" in await server.says(ann, "tournament create", clock=HOUR)


async def test_a_player_is_told_why_their_choice_was_not_played(server):
    ann, bob = await server.seat("ann", "bob", clock=DAY)
    assert "+12 h" in labels(server.table())
    await server.tap(bob, "My cards")
    await bob.click(server.panel(bob), label="Check")
    assert "If the bet changes, you are asked instead" in server.panel(bob).content
    await server.wait(5 * HOUR)
    await server.slash(ann, "raise", amount="60")
    await server.wait(5 * HOUR)

    await server.tap(bob, "My cards")

    assert "The bet has changed, so your earlier choice was dropped" in server.panel(bob).content


async def test_a_player_who_wants_no_pings_gets_none(server):
    ann, bob = await server.seat("ann", "bob", clock=HOUR)
    await server.slash(bob, "settings", ping="never")
    await server.tap(ann, "Call")
    await server.wait(HOUR - 1)
    assert server.channel.history() == [server.table()]
    assert all(dm.flags.silent for member in (ann, bob) for dm in server.dms(member))


async def test_a_player_who_sleeps_through_two_turns_is_told_once_and_keeps_the_seat(server):
    ann, bob = await server.seat("ann", "bob", clock=HOUR)
    await server.wait(HOUR + NEXT_HAND + 1)
    await server.slash(bob, "raise", amount="60")
    await server.wait(HOUR + NEXT_HAND + 1)
    await server.restart()
    await server.wait(DAY)
    (told,) = calls_to(server, ann)
    assert "you are sitting out" in told
    assert "Your seat is kept until <t:" in told

    await server.tap(ann, "I'm back")

    assert server.to_act()
    assert told not in calls_to(server, ann)


async def test_a_channel_that_refuses_a_slow_table_has_days_to_be_mended(server):
    ann, bob = await server.seat("ann", "bob", clock=DAY)
    await server.wait(HOUR)
    server.env.inject_error(
        "POST", f"/channels/{server.channel.id}/messages", status=403, code=50013, times=2
    )
    await server.slash(ann, "cards")
    await server.tap(ann, "Call")
    await server.wait(2 * DAY)
    assert server.to_act() is ann

    await server.slash(bob, "poker table")

    assert server.to_act() is bob


async def test_no_table_is_slow_in_a_channel_that_a_tournament_will_need(server):
    ann, bob = server.member("ann"), server.member("bob")
    await server.set_permissions(create_public_threads=False)
    await server.slash(bob, "tournament create", name="Cup", players=6, start="in 5h")

    opening = await server.says(ann, "poker open", clock=DAY)
    await server.slash(ann, "poker open")
    editing = await server.says(ann, "poker edit", clock=DAY)

    assert opening == editing
    assert "**Cup #1** will need this channel" in opening


async def test_one_person_keeps_only_so_many_channels_with_slow_tables(server, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_SLOW_TABLES_PER_HOST", 1)
    ann, other = server.member("ann"), server.guild.create_text_channel("other")
    await server.slash(ann, "poker open", clock=DAY)

    opening = private_text(await server.slash(ann, "poker open", other, clock=HOUR))
    await server.slash(ann, "poker open", other)
    editing = private_text(await server.slash(ann, "poker edit", other, clock=HOUR))

    assert opening == editing
    assert "1 slow table already" in opening
    assert "**1 hour**" in answer(await server.slash(ann, "poker edit", clock=HOUR)).content


async def test_a_ping_outlasts_a_shutdown_that_moves_its_deadline(server):
    ann, _ = await server.seat("ann", "bob", clock=DAY)
    await server.wait(20 * HOUR)

    await server.restart(down_for=HOUR)
    await server.wait(1)

    (ping,) = (message for message in server.channel.history() if "your turn" in message.content)
    date = re.search(r"Until (<t:\d+:F>)", server.table().content)[1]
    assert ping.content == f"<@{ann.id}>, it is still your turn. It ends on {date}."
    assert ping.flags.silent
