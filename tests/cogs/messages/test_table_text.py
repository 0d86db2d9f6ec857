"""The public table's four lines and six buttons."""

import re

from tests.support.simulated_server import NEXT_HAND, TURN, controls, labels, shown


def lines(server):
    return server.table().content.splitlines()


def places(server):
    return [control["label"].split()[0] for control in controls(server.table())]


async def test_four_lines_beside_the_picture(server, stack_the_deck):
    stack_the_deck("AhKd Tc9c 4d4h 3d 2s8cQc")
    await server.seat("ann", "bob", "cat")
    assert lines(server)[2] == "The blinds (forced bets) are in"
    for label in ("Call", "Call", "Check"):
        await server.tap(server.to_act(), label)
    closer = re.fullmatch(r"Preflop: (.*, )?(\w+) checks", lines(server)[2])
    assert closer[2] == "cat"

    await server.tap(server.to_act(), "Check")
    await server.slash(server.to_act(), "bet", amount="45")
    assert lines(server) == [
        "-# Texas Hold'em · blinds 10/20 · hand #1",
        f"**Flop** {shown('2s8cQc')} · Pot **105**",
        "bob checks, cat bets 45",
        f"<@{server.to_act().id}> **45** to call · 45 s",
    ]
    assert labels(server.table()) == ["Fold", "Call 45", "Raise…", "My cards", "+30 s", "More…"]


async def test_a_time_out_is_told_even_when_it_closes_the_street_or_ends_the_hand(server):
    ann, _ = await server.seat("ann", "bob")
    await server.tap(ann, "Call")
    await server.wait(TURN)
    assert lines(server)[2] == "Preflop: bob times out and checks"

    await server.tap(server.to_act(), "Check")
    await server.tap_panel(ann, "Min")
    await server.wait(TURN)
    assert lines(server)[2].endswith("bob times out and folds")
    assert lines(server)[3].startswith("🏆 **ann** wins")


async def test_the_buttons_keep_their_places_when_some_do_not_apply(server):
    ann, bob = await server.seat("ann", "bob", buyins=(2000, 400))
    for _ in range(2):
        await server.tap(ann, "+30")
    assert "105 s" in lines(server)[-1]
    assert "+30 s" not in labels(server.table())
    assert places(server) == ["Fold", "Call", "Raise…", "My", "+30", "More…"]

    await server.slash(ann, "raise", amount="500")
    assert labels(server.table()) == ["Fold", "Call 380 (all-in)", "My cards", "+30 s", "More…"]
    assert places(server) == ["Fold", "Call", "Raise…", "My", "+30", "More…"]
    await server.tap(bob, "Fold")
    assert labels(server.table()) == ["Show mine to all", "Join", "More…"]


async def test_the_seal_is_public_and_in_the_dm_but_not_in_the_text(server):
    ann, _ = await server.seat("ann", "bob")
    (seal,) = re.findall(r"seal (\S{27})$", server.table().attachments[0].description)
    assert seal not in server.table().content
    assert f"-# seal {seal}" in server.dms(ann)[0].content


async def test_without_pictures_the_text_has_the_seal_and_a_seat_a_line(server):
    await server.slash(server.member("admin", admin=True), "poker-admin settings", pictures=False)
    ann, _ = await server.seat("ann", "bob")
    assert re.fullmatch(r"-# seal \S{27}", lines(server)[1])
    assert lines(server)[3:5] == [
        "▸ **ann (button)** 1,990, small blind 10",
        "bob 1,980, big blind 20",
    ]
    assert "Worth a call if you win 1 in 4" in server.panel(ann).content


async def test_a_name_that_the_picture_cannot_draw_is_given_both_ways(server):
    mei, bob = server.member("mei88", nick="美玲"), server.member("bob")
    for member in (mei, bob):
        await server.slash(member, "poker join")
    assert lines(server)[3].startswith(f"<@{mei.id}> (mei88) ")
    await server.tap(mei, "Call")
    assert lines(server)[2] == "美玲 (mei88) calls"


async def test_a_notice_goes_when_its_player_is_back(server):
    ann, bob, _ = await server.seat("ann", "bob", "cat")
    await server.slash(ann, "poker pause")
    while "ann timed out twice" not in server.table().content:
        if server.to_act() is ann:
            await server.wait(TURN)
        elif server.to_act():
            await server.slash(server.to_act(), "call")
        else:
            await server.slash(ann, "poker resume")
            await server.wait(NEXT_HAND)
            await server.slash(ann, "poker pause")
    await server.slash(ann, "poker sitin")
    assert "timed out twice" not in server.table().content

    await server.play_passively()
    await server.slash(bob, "poker leave")
    assert "bob left with" in server.table().content
    await server.slash(bob, "poker join")
    assert "bob left with" not in server.table().content
