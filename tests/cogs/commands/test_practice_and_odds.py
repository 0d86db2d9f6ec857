import pytest

from tests.support.simulated_server import (
    NEXT_HAND,
    TURN,
    answer,
    labels,
    private_text,
    shown,
    text_of,
)


async def test_practice_never_touches_wallets_or_the_leaderboard(server):
    ann, bob = server.member("ann"), server.member("bob")
    await server.practise(ann, opponents=2, level="hard")
    assert "Robin 🤖 steady and balanced" in private_text(await server.tap(ann, "More"))
    assert "these chips do not count" in await server.says(bob, "poker join")
    for _ in range(3):
        await server.play_passively()
        await server.wait(NEXT_HAND)

    assert "bob" in server.pictured()
    assert (await server.chips(ann), await server.chips(bob), server.audit().in_play) == (
        10_000,
        10_000,
        0,
    )
    assert "Nobody is on it" in text_of(answer(await server.slash(ann, "leaderboard")))
    await server.slash(ann, "poker leave")
    assert "closed" not in server.table().content
    await server.slash(bob, "poker leave")
    assert "The table is closed" in server.table().content


async def test_computers_wait_while_nobody_is_playing_and_survive_a_restart(server):
    ann = server.member("ann")
    await server.practise(ann, opponents=3)
    await server.slash(ann, "poker sitout")
    await server.play_passively()
    await server.restart()
    await server.wait(NEXT_HAND + TURN)
    assert "Waiting for players" in server.table().content
    await server.tap(ann, "I'm back")
    assert "Pot" in server.table().content


async def test_a_hint_is_private_and_only_for_practice(server):
    ann, bob = server.member("ann"), server.member("bob")
    await server.practise(ann, opponents=1)
    while server.to_act() is not ann:
        await server.wait(NEXT_HAND)
    await server.tap(ann, "My cards")
    hint = private_text(await server.tap_panel(ann, "Hint"))
    assert hint.split()[1].strip("*.") in ("Fold", "Check", "Call", "Bet", "Raise", "Go")
    assert await server.says(ann, "hint") == hint
    assert "not at this table" in await server.says(bob, "hint")

    server.channel = server.guild.create_text_channel("real")
    cat, _ = await server.seat("cat", "dan")
    assert "Hint" not in labels(server.table()) + labels(server.panel(cat))
    assert "for practice tables" in await server.says(cat, "hint")


async def test_too_many_computers_for_the_game_are_refused(server):
    reply = await server.says(
        server.member("ann"), "poker practice", opponents=8, game="five-card-draw"
    )
    assert "room for 1 to 5 computer players" in reply


async def test_odds_are_private_and_name_a_bad_card(server):
    ann = server.member("ann")
    with server.secrecy.revealing("AhKh QsQd 2h7h9cJd"):  # Her own words, and no table's cards.
        reply = await server.says(ann, "odds", hands="AhKh vs QsQd", board="2h 7h 9c Jd")
    assert f"{shown('AhKh')}: **34.1%** equity" in reply
    assert "Exact, over 44 deals" in reply
    with server.secrecy.revealing("Ah"):
        assert "appears twice" in await server.says(ann, "odds", hands="AhKh AhQd")
    assert "same cards" in await server.says(ann, "odds", hands="AA vs AA vs AA")
    with server.secrecy.revealing("AhKh"):
        assert "random: **33.0%** equity" in await server.says(ann, "odds", hands="AhKh")


@pytest.mark.parametrize("settings", [{"STREET_SECONDS": "6"}])
@pytest.mark.parametrize("pictures", [True, False])
async def test_a_run_out_shows_equities_and_the_outs_on_the_turn(server, stack_the_deck, pictures):
    await server.slash(server.member("mod", admin=True), "poker-admin settings", pictures=pictures)
    stack_the_deck("QsQd AhKh 4c 2h7h9c 4d Jd 4s 3c")
    ann, bob = await server.seat("ann", "bob")
    await server.go_all_in(ann)
    await server.tap(bob, "Call")
    await server.wait(12)
    if pictures:
        assert "bob 66% · ann 34%" in server.pictured()
    else:
        assert "bob **66%** · ann **34%**" in server.table().content
    assert "ann needs any heart, any ace or any king (15 outs)" in server.table().content
