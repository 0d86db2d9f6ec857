"""Tournaments in Discord whose players are away, or are somewhere that they should not be."""

import pytest

from tests.support.poker_night import PokerNight
from tests.support.simulated_server import TURN, answer, labels, private_text, text_of

MINUTE, HOUR = 60, 3_600
STARTING_CHIPS = 10_000


async def wallets(night):
    return [await night.server.chips(member) for member in night.members]


def pings_all(message, members):
    return all(f"<@{member.id}>" in message.content for member in members)


async def test_four_who_start_and_walk_away_are_held_and_refunded(server):
    night = await (await PokerNight.create(server, 4)).start()
    await server.wait(10 * MINUTE)
    (held,) = night.find("is on hold")
    assert pings_all(held, night.members)
    assert "I'm back" in labels(server.table())
    await server.wait(2 * HOUR)
    assert len(night.public()) < 15
    assert await wallets(night) == [STARTING_CHIPS] * 4
    assert night.recap() is None


async def test_a_deserted_tournament_is_settled_on_the_stacks_that_were_played_for(server):
    night = await (await PokerNight.create(server, 4)).start()
    await server.play_passively()
    await server.wait(2 * HOUR)
    assert "as it stood when someone last acted" in night.recap()
    assert "no season points" in night.recap()
    *others, best = sorted(await wallets(night))
    assert max(others) < STARTING_CHIPS < best < STARTING_CHIPS + 100
    assert max(others) - min(others) <= 1


async def test_tapping_im_back_ends_a_hold(server):
    night = await (await PokerNight.create(server, 3)).start()
    await server.play_passively()
    await server.wait(40 * MINUTE)
    for member in night.members:
        if "I'm back" in labels(server.table()):
            await server.tap(member, "I'm back")
    assert "wins" in await night.play_out()


async def test_after_ten_hours_down_the_players_are_told_and_waited_for(server):
    night = await (await PokerNight.create(server, 3)).start()
    await server.play_passively()
    await server.wait(10)
    before = (server.to_act(), server.table().content.splitlines()[:2], server.pictured())
    await server.restart(down_for=10 * HOUR)
    await server.wait(29 * MINUTE)
    (call,) = night.find("I was out of reach")
    assert pings_all(call, night.members)
    assert (server.to_act(), server.table().content.splitlines()[:2], server.pictured()) == before
    await server.play_passively()
    await server.wait(10)
    slow = server.to_act()
    await server.wait(TURN)
    assert server.to_act() is not slow


async def test_the_organiser_cannot_start_an_advertised_tournament_alone(server):
    night = await PokerNight.create(server, 3, start="in 3 days")
    assert "1 of the 3 entrants agree" in await night.says(night.host, "start")
    await server.wait(MINUTE)
    assert night.tables() == {}
    (question,) = night.find("would like to start")
    assert pings_all(question, night.members[1:])
    assert "not entered" in private_text(
        await server.tap(server.member("zed"), "Start now", question)
    )
    for member in night.members[1:]:
        await server.tap(member, "Start now", question)
    assert server.to_act()


async def test_a_late_tap_on_start_now_starts_nothing(server):
    night = await PokerNight.create(server, 2, start="in 3 days")
    await night.slash(night.host, "start")
    (question,) = night.find("would like to start")
    server.env.inject_error("DELETE", "*", status=403, code=50001, times=None)
    await server.wait(HOUR)
    for member in night.members:
        assert "as advertised" in private_text(await server.tap(member, "Start now", question))
    assert night.tables() == {}


@pytest.mark.usefixtures("text_only")
@pytest.mark.parametrize("restart", [False, True])
async def test_a_no_show_is_told_of_their_refund_and_is_not_in_the_recap(server, restart):
    night = await (await PokerNight.create(server, ["ann", "bob", "cat", "zed"], length=10)).start()
    zed = night.members[-1]
    while not night.recap():
        if server.to_act() in (zed, None):
            await server.wait(TURN if server.to_act() else 8)
        else:
            can_raise = any(label.startswith(("Raise", "Bet")) for label in labels(server.table()))
            await server.slash(server.to_act(), "allin" if can_raise else "call")
        if restart and night.find("Knocked out"):
            await server.restart()
            restart = False
    assert not restart
    (notice,) = night.find("did not turn up")
    assert pings_all(notice, [zed])
    assert "zed" not in night.recap()
    assert "3 players" in night.recap()
    assert await server.chips(zed) == STARTING_CHIPS
    assert "No points yet" in text_of(answer(await server.slash(zed, "season")))
