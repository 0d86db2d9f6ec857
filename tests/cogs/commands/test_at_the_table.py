"""What makes the table pleasant: taps, pings, the private panel, and staying in sight."""

import discord
import pytest

from cardroom.present import picture
from tests.support.simulated_server import (
    NEXT_HAND,
    TURN,
    answer,
    controls,
    label_rows,
    labels,
    private_text,
    shown,
)

BOARD = "4c 2c 7d 9h 4d 3s 4h Jc"


def pings(server):
    return [m.content for m in server.channel.history() if "your turn ends" in m.content]


async def test_every_common_action_is_one_tap(server):
    ann, _ = await server.seat("ann", "bob")
    assert label_rows(server.table()) == [
        ["Fold", "Call 10", "Raise…"],
        ["My cards", "+30 s", "More…"],
    ]
    assert label_rows(server.panel(ann)) == [
        ["Min 40", "3× = 60", "4× = 80"],
        ["Other…", "All-in 2,000"],
    ]

    await server.tap_panel(ann, "3× = 60")

    assert "ann raises to 60" in server.table().content
    assert "ann (button) 1,940" in server.pictured()


@pytest.mark.parametrize(("on_panel", "label"), [(False, "Call"), (True, "Min")])
async def test_a_move_is_one_request_for_each_message_that_it_changes(server, on_panel, label):
    ann, _ = await server.seat("ann", "bob")
    before = len(server.env.http_requests)

    await server.tap(ann, label, server.panel(ann) if on_panel else server.table())

    assert len(server.env.http_requests) == before + 3  # The table and two panels.


async def test_the_form_takes_any_amount_even_across_a_restart(server):
    ann, _ = await server.seat("ann", "bob")
    form = await server.tap(ann, "Raise")
    await server.restart()
    refusal = await ann.submit_modal(form, {"choice": "40", "amount": "21"})
    assert "too small" in private_text(refusal)

    await ann.submit_modal(await server.tap_panel(ann, "Other"), {"amount": "1 234"})

    assert "ann raises to 1,234" in server.table().content


async def test_folding_asks_first_when_a_check_is_free(server):
    ann, bob = await server.seat("ann", "bob")
    await server.tap(ann, "Call")
    question = answer(await server.tap(bob, "Fold"))
    assert (question.ephemeral, server.to_act()) == (True, bob)
    await server.tap(bob, "Fold anyway", question)
    assert "**ann** wins **40**" in server.table().content


async def test_my_cards_shows_the_hand_the_price_and_the_odds(server, stack_the_deck):
    stack_the_deck(f"KhKd 9s9d {BOARD}")
    ann, bob = await server.seat("ann", "bob")
    await server.tap(ann, "Call")
    await server.tap(bob, "Check")
    await server.tap_panel(bob, "Min 20")

    panel = answer(await server.tap(ann, "My cards"))

    assert panel.ephemeral
    assert panel.content == f"-# {shown('9♠ 9♦')} **Your turn.** 20 to call, or raise:"
    assert panel.attachments[0].description == (
        "Your cards: 9♠ 9♦ · Three of a kind, nines · Worth a call if you win 1 in 4"
    )
    assert f"**Flop** {shown('2♣ 7♦ 9♥')} · Pot **60**" in server.table().content
    assert f"{ann.mention} **20** to call" in server.table().content
    await server.tap(ann, "Call 20")
    assert "Turn" in server.table().content


async def test_a_choice_made_ahead_is_private_and_acted_on(server):
    ann, bob, cat = await server.seat("ann", "bob", "cat")
    assert labels(server.panel(bob)) == ["Fold", "Call 10", "Call any"]
    before = len(server.env.http_requests)

    panel = answer(await server.tap_panel(bob, "Call 10"))

    assert panel.ephemeral
    assert "you will **call 10**" in panel.content
    assert len(server.env.http_requests) == before + 1
    await server.tap(ann, "Call")
    assert server.to_act() is cat


async def test_the_clock_folds_and_the_time_bank_delays_it(server):
    ann, _ = await server.seat("ann", "bob")
    await server.tap(ann, "+30 s")
    await server.wait(TURN + 29)
    assert server.to_act() is ann
    await server.wait(2)
    assert "**bob** wins" in server.table().content


async def test_an_abandoned_table_empties_and_closes_by_itself(server):
    await server.seat("ann", "bob")
    for _ in range(4):
        await server.wait(400)
    assert "The table is closed" in server.table().content
    assert server.audit().in_play == 0
    assert not any(map(controls, server.channel.history()))


async def test_a_slow_player_gets_one_ping_which_is_cleaned_up(server):
    ann, _ = await server.seat("ann", "bob")
    await server.wait(22)
    assert pings(server) == []
    await server.wait(20)
    (ping,) = pings(server)
    assert ping.startswith(ann.mention)
    await server.tap(ann, "Call")
    assert pings(server) == []


async def test_settings_choose_the_ping_and_turn_dms_off(server):
    ann, bob = server.member("ann"), server.member("bob")
    panel = answer(await server.slash(ann, "settings"))
    await ann.select(panel, ["at once"], custom_id=controls(panel)[0]["custom_id"])
    await server.tap(ann, "Turn DMs off", panel)
    await server.slash(bob, "settings", ping="never")
    for member in (ann, bob):
        await server.slash(member, "poker join")

    assert (len(pings(server)), len(server.dms(ann)), len(server.dms(bob))) == (1, 0, 1)
    await server.tap(ann, "Call")
    await server.wait(TURN - 1)
    assert pings(server) == []


async def test_a_buried_table_moves_down_at_a_bounded_rate(server):
    ann, bob = await server.seat("ann", "bob", clock=600)
    places = {server.table().id}
    for _ in range(12):
        for _ in range(6):
            await bob.send(server.channel, "chat")
        await server.wait(5)
        places.add(server.table().id)

    assert len(places) == 4
    assert [m.id for m in server.channel.history() if controls(m)] == [
        server.channel.last_message.id
    ]
    await server.tap(ann, "Call")


async def test_poker_table_reposts_it(server):
    ann, _ = await server.seat("ann", "bob")
    old = server.table().id
    new = answer(await server.slash(ann, "poker table"))
    assert [message.id for message in server.channel.history()] == [new.id] != [old]


@pytest.mark.parametrize("settings", [{"STREET_SECONDS": "6"}])
async def test_an_all_in_runs_out_slowly_and_the_loser_rebuys_with_a_tap(server, stack_the_deck):
    stack_the_deck(f"KhKd AhAd {BOARD}")
    ann, bob = await server.seat("ann", "bob")
    await server.go_all_in(ann)
    await server.tap(bob, "Call")
    flop = f"**Flop** {shown('2♣ 7♦ 9♥')}"
    turn = f"**Turn** {shown('2♣ 7♦ 9♥ 3♠')}"
    for street in ("**Preflop**", flop, turn):
        assert street in server.table().content
        assert "wins" not in server.table().content
        await server.wait(6)
    assert "**ann** wins **4,000**" in server.table().content
    await server.wait(NEXT_HAND)

    await server.tap(bob, "Rebuy")

    assert "hand #2" in server.table().content
    assert await server.chips(bob) == 8000


async def test_cards_can_be_shown_after_the_hand(server, stack_the_deck):
    stack_the_deck("7c2d AhAd")
    ann, bob = await server.seat("ann", "bob")
    await server.tap(ann, "Fold")
    await server.tap(bob, "Show mine to all")
    assert "bob 2,010, 7♣ 2♦" in server.pictured()


async def test_the_waiting_list_and_the_join_and_leave_buttons(server):
    ann, _ = await server.seat("ann", "bob", seats=2)
    cat = server.member("cat")
    await server.tap(cat, "Wait for a seat", answer(await server.tap_more(cat, "Join")))
    assert "1 player waiting" in server.table().content

    await server.tap(ann, "Leave now", answer(await server.tap_more(ann, "Leave")))

    assert server.channel.last_message.content.startswith(f"{cat.mention}, a seat is free")
    await server.tap(cat, "Join")
    await server.wait(NEXT_HAND)
    assert "cat" in server.pictured()


async def test_the_opener_runs_an_invitation_only_table(server):
    ann, bob = server.member("ann"), server.member("bob")
    await server.slash(ann, "poker open", private=True)
    assert "need an invitation" in await server.says(bob, "poker join")
    await server.slash(ann, "poker invite", player=bob)
    await server.slash(bob, "poker join")

    await server.slash(ann, "poker kick", player=bob)
    await server.play_passively()

    assert "bob was removed" in server.table().content
    assert "need an invitation" in await server.says(bob, "poker join")


async def test_closing_lets_the_hand_finish_and_posts_each_result(server):
    ann, _ = await server.seat("ann", "bob")
    await server.slash(server.member("mod", admin=True), "poker close")
    assert "closes after this hand" in server.table().content
    await server.tap(ann, "Fold")
    assert "bob **+10** (bought 2,000 in all)" in server.table().content
    assert server.audit().in_play == 0
    await server.slash(ann, "poker join")
    assert "Waiting for players" in server.table().content


async def test_a_server_can_choose_text_only(server):
    await server.slash(server.member("mod", admin=True), "poker-admin settings", pictures=False)
    ann, _ = await server.seat("ann", "bob")
    panel = answer(await server.slash(ann, "cards"))
    assert [m.attachments for m in (server.table(), server.dms(ann)[0], panel)] == [[], [], []]


async def test_without_attach_files_the_table_is_text(server):
    denied = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    server.channel = server.guild.create_text_channel("plain", overwrites=denied)
    await server.seat("ann", "bob")
    assert server.table().attachments == []


async def test_a_failed_drawing_falls_back_to_text(server, monkeypatch, expected_errors):
    ann, bob = await server.seat("ann", "bob")
    expected_errors.append("A picture could not be drawn")
    monkeypatch.setattr(picture, "table_picture", lambda *_: 1 / 0)
    await server.tap(ann, "Call")
    assert (server.to_act(), server.table().attachments) == (bob, [])


@pytest.mark.parametrize("pictures", [True, False])
async def test_names_stay_text(server, pictures):
    await server.slash(server.member("mod", admin=True), "poker-admin settings", pictures=pictures)
    ann = server.member("ann", nick="@everyone **<@1>**")
    bob = server.member("bob", nick="# [x](https://a.b)\u202e")
    for member in (ann, bob):
        await server.slash(member, "poker join")
    await server.tap(ann, "Call")
    text = server.table().content
    await server.tap(bob, "Check")
    text += server.table().content

    assert "\\@\u200beveryone \\*\\*\\<\\@\u200b1\\>\\*\\*" in text
    assert "\\# \\[x\\]\\(https\\:\\/\\/a\\.b\\) checks" in text
    posted = next(
        r.json["data"] for r in reversed(server.env.http_requests) if "callback" in r.path
    )
    assert posted["allowed_mentions"]["users"] == [server.to_act().id]
    assert posted["allowed_mentions"]["parse"] == []
