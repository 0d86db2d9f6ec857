"""Every mistake gets a private reply that says what is possible, and changes nothing."""

import pytest

from tests.support.simulated_server import answer, labels, private_text, text_of


@pytest.mark.parametrize(
    ("who", "command", "options", "reply"),
    [
        ("bob", "call", {}, "It is ann's turn"),
        ("cat", "fold", {}, "`/poker join` takes a seat"),
        ("cat", "cards", {}, "You are watching, so you have no cards. Take a seat?"),
        ("ann", "check", {}, "You can fold, call 10 or raise to between 40 and 2,000."),
        ("ann", "raise", {"amount": "30"}, "30 is too small. You can fold, call 10 or raise"),
        ("ann", "raise", {"amount": "5k"}, "5,000 is more than you have"),
        ("ann", "raise", {"amount": "1.500"}, "Did you mean 1,500?"),
        ("ann", "bet", {"amount": "@everyone"}, "Try something like 500"),
        ("ann", "draw", {"cards": "Ah"}, "not one of your choices now"),
        ("ann", "run", {"times": "twice"}, "not one of your choices now"),
        ("ann", "show", {}, "only between your hand's end and the next deal"),
        ("ann", "poker join", {}, "already have a seat"),
        ("ann", "poker topup", {"amount": "9k"}, "from 1 to 2,010"),
        ("ann", "poker resume", {}, "not paused"),
        ("bob", "poker close", {}, "Only ann, who runs this table"),
        ("cat", "poker join", {}, "all 2 seats are taken"),
        ("cat", "poker open", {}, "has a table already"),
        ("cat", "poker leave", {}, "not at this table"),
    ],
)
async def test_a_mistake_at_a_table(server, who, command, options, reply):
    members = {m.name: m for m in [*await server.seat("ann", "bob", seats=2), server.member("cat")]}
    before = server.table().content

    assert reply in await server.says(members[who], command, **options)

    assert server.table().content == before
    assert server.audit().in_play == 4000


@pytest.mark.parametrize(
    ("command", "options", "reply"),
    [
        ("check", {}, "no table in this channel"),
        ("poker table", {}, "no table in this channel"),
        ("poker join", {"buyin": "50"}, "buy-in is from 400 to 4,000"),
        ("poker open", {"big_blind": 1000}, "takes 20,000 chips, and your wallet holds 10,000"),
        ("poker open", {"game": "razz", "wild": "2"}, "played for low"),
        ("poker open", {"rotation": "**holdem**, [x](y)"}, "not a game I know"),
    ],
)
async def test_a_mistake_without_a_table_opens_none(server, command, options, reply):
    ann = server.member("ann")
    assert reply in await server.says(ann, command, **options)
    assert "no table" in await server.says(ann, "cards")
    assert server.channel.history() == []


async def test_in_a_dm_help_and_odds_work_but_tables_do_not(server):
    user = server.member("ann").user
    await user.send_dm("hello")
    assert "in the table's channel" in answer(await user.slash("poker join")).content
    assert "equity" in answer(await user.slash("odds", hands="AA vs KK")).content
    assert "Getting started" in text_of(answer(await user.slash("help")))


async def test_a_tap_for_a_decision_that_has_passed_is_refused(server):
    ann, bob = await server.seat("ann", "bob")
    await server.tap(ann, "Call")
    form = await server.tap_panel(bob, "Other")
    await server.tap(bob, "Check")
    before = server.table().content

    stale = await bob.submit_modal(form, {"amount": "60"})

    assert "moved on" in private_text(stale)
    assert server.table().content == before


async def test_a_tap_by_the_wrong_player_is_refused(server):
    ann, bob = await server.seat("ann", "bob")
    for label in ("Fold", "Call", "Raise"):
        assert "It is ann's turn" in private_text(await server.tap(bob, label))
    assert server.to_act() is ann


async def test_a_player_is_told_why_raising_is_closed(server):
    ann, bob, cat, dan = await server.seat(
        "ann", "bob", "cat", "dan", buyins=(200, 19, 200, 16), big_blind=2, min_buyin=4
    )
    for member, move in ((dan, "allin"), (ann, "call"), (bob, "allin"), (cat, "call")):
        await server.slash(member, move)

    assert labels(server.table())[:2] == ["Fold", "Call 3"]
    assert not any(label.startswith(("Raise", "All-in")) for label in labels(server.table()))
    assert labels(server.panel(dan)) == []
    assert "less than a full raise" in server.table().content
    assert "less than a full raise. You can fold or call 3." in await server.says(ann, "allin")


async def test_a_flood_of_commands_is_refused_until_the_next_minute(server):
    ann = server.member("ann")
    replies = [await server.says(ann, "help") for _ in range(121)]
    assert ["over 120 commands" in reply for reply in replies] == [False] * 120 + [True]
    await server.wait(60)
    assert "10,000" in await server.says(ann, "balance")
