"""The private panel: how it arrives, what it asks, and how it follows its player."""

import pytest

from cogs.messages.table import WHERE_TO_LOOK
from cogs.publishing.table.panel import RENEW_SECONDS
from tests.support.poker_night import PokerNight
from tests.support.secrecy import CARD
from tests.support.simulated_server import NEXT_HAND, answer, labels


def picture_text(panel):
    return panel.attachments[0].description


def close_dms(server, member):
    path = f"/channels/{member.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50007, times=None)


@pytest.fixture
async def heads_up(server, stack_the_deck):
    """Ann has the button and 10♣ 9♣, and is to act. The flop will be 2♠ 8♣ Q♣."""
    stack_the_deck("AhKd Tc9c 3d 2s8cQc 3h 5h 3s Kh")
    return await server.seat("ann", "bob")


async def test_each_player_sees_their_own_cards_without_a_tap(server, heads_up):
    ann, bob = heads_up
    assert CARD.findall(server.panel(ann).content) == ["10♣", "9♣"]
    assert CARD.findall(server.panel(bob).content) == ["A♥", "K♦"]
    assert [len(server.private_messages(member)) for member in heads_up] == [1, 1]


async def test_a_usual_raise_is_one_tap_and_the_panel_names_the_draw(server, heads_up):
    ann, bob = heads_up
    assert labels(server.panel(ann)) == ["Min 40", "3× = 60", "4× = 80", "Other…", "All-in 2,000"]
    await server.tap_panel(ann, "3×")
    await server.tap(bob, "Call 40")
    await server.tap_panel(bob, "½ pot 60")

    panel = server.panel(ann)
    assert "**Your turn.** 60 to call" in panel.content
    assert labels(panel)[:3] == ["Min 120", "½ pot 180", "Pot 300"]
    assert "Flush draw and a gutshot · Worth a call if you win 1 in 4" in picture_text(panel)


async def test_all_in_asks_first_and_a_second_tap_in_the_same_row_says_no(server, heads_up):
    ann, _ = heads_up
    question = answer(await server.tap_panel(ann, "All-in"))
    assert labels(question) == ["Yes, all-in 2,000", "No, go back"]
    assert len(question.components) == 2
    assert server.to_act() is ann

    await server.tap_panel(ann, "No")
    await server.go_all_in(ann)
    assert "ann is all in for 2,000" in server.table().content
    assert "You are all in." in server.panel(ann).content


async def test_a_turn_that_comes_under_the_help_brings_a_panel_with_every_move(server, heads_up):
    ann, bob = heads_up
    help_page = answer(await server.slash(bob, "help"))
    await server.tap(ann, "Call")
    assert server.panel(bob).id > help_page.id
    assert labels(server.panel(bob))[:3] == ["Fold", "Check", "Min 40"]
    await server.tap_panel(bob, "Check")
    assert "Flop" in server.table().content


async def test_it_tells_a_player_who_was_away_what_became_of_their_hand(server, heads_up):
    ann, _ = heads_up
    await server.wait(45)
    assert "You folded: your time ran out · Lost 10" in picture_text(server.panel(ann))
    await server.wait(NEXT_HAND)
    assert "Last hand: lost 10 · down 10 overall" in picture_text(server.panel(ann))


async def test_a_question_goes_when_its_turn_has_passed(server, heads_up):
    ann, _ = heads_up
    await server.tap_panel(ann, "All-in")
    await server.tap(ann, "Call")
    assert labels(server.panel(ann)) == ["Check/fold", "Call any"]


async def test_a_panel_is_edited_only_when_it_changes_and_keeps_its_picture(server):
    members = await server.seat("ann", "bob", "cat", "dan")
    first = server.to_act()
    pictures = {member: server.panel(member).attachments[0].id for member in members}
    before = len(server.env.http_requests)

    await server.tap(first, "Call")

    second = server.to_act()
    requests = server.env.http_requests[before:]
    assert [request.method for request in requests] == ["POST", "PATCH", "PATCH"]
    assert "Your turn" in requests[1].json["content"]
    await server.tap(second, "Call")
    await server.tap(server.to_act(), "Call")
    big_blind = server.to_act()
    assert "Your turn" in server.panel(big_blind).content
    assert server.panel(big_blind).attachments[0].id == pictures[big_blind]


@pytest.mark.parametrize("choice", ["Call 20", "Call any", "Fold"])
async def test_a_tap_at_an_old_price_shows_the_new_one_and_does_nothing(server, choice):
    await server.seat("ann", "bob", "cat", "dan")
    waiting = next(m for m in server.members.values() if "Call 20" in labels(server.panel(m)))
    old = server.panel(waiting)
    await server.slash(server.to_act(), "raise", amount="100")
    table = server.table().content

    await server.tap_as_it_was(waiting, choice, old)

    panel = server.panel(waiting)
    assert "nothing was done" in panel.content
    assert "100" in panel.content + str(labels(panel))
    assert not any("✓" in label for label in labels(panel))
    assert server.table().content == table


async def test_refusals_and_typed_moves_leave_one_private_message(server, heads_up):
    ann, bob = heads_up
    await server.tap(bob, "Call")
    await server.tap(bob, "Fold")
    (panel,) = server.private_messages(bob)
    assert panel.content.startswith("It is ann's turn")

    await server.slash(bob, "check")
    await server.slash(ann, "call")
    assert "ann's turn" not in server.panel(bob).content
    await server.tap(bob, "Check")
    assert [len(server.private_messages(member)) for member in heads_up] == [1, 1]


async def test_the_public_buttons_can_raise_without_a_panel(server, heads_up):
    ann, bob = heads_up
    await ann.submit_modal(await server.tap(ann, "Raise…"), {"choice": "60"})
    assert "ann raises to 60" in server.table().content
    await bob.submit_modal(await server.tap(bob, "Raise…"), {"choice": "100", "amount": "333"})
    assert "bob raises to 333" in server.table().content
    await ann.submit_modal(await server.tap(ann, "Raise…"), {"choice": "all"})
    assert "ann is all in" in server.table().content


async def test_after_a_draw_it_says_that_cards_are_coming_and_then_shows_them(
    server, stack_the_deck
):
    stack_the_deck("2c3d6hQsKh 9c9d9h2dJs 8s 6c 6d Td Tc")
    ann, bob = await server.seat("ann", "bob", game="five-card-draw")
    await server.tap(ann, "Call")
    await server.tap(bob, "Check")
    await bob.select(server.panel(bob), ["0", "1"])
    assert "Two new cards are coming" in picture_text(server.panel(bob))

    await server.tap(ann, "Stand pat")
    assert len(CARD.findall(server.panel(bob).content)) == 5
    assert "Three" in picture_text(server.panel(bob))


async def test_after_the_hand_it_has_the_result(server, heads_up):
    ann, bob = heads_up
    await server.play_passively()
    assert picture_text(server.panel(ann)).endswith("Lost 20 · down 20 overall")
    assert picture_text(server.panel(bob)).endswith("Profit 20 · up 20 overall")
    assert labels(server.panel(ann)) == ["Replay", "Review", "Top up 20", "Sit out"]

    await server.tap_panel(ann, "Top up")
    assert picture_text(server.panel(ann)).endswith("down 20 overall")
    await server.tap_panel(ann, "Replay")
    assert len(server.private_messages(ann)) == 2
    await server.wait(NEXT_HAND)
    assert CARD.findall(server.panel(ann).content) == ["A♥", "K♦"]


async def test_a_restart_takes_it_away_and_the_next_tap_brings_another(server, heads_up):
    ann, bob = heads_up
    await server.restart()
    assert [server.panel(ann), server.panel(bob)] == [None, None]

    await server.tap(ann, "Call")
    await server.tap(bob, "My cards")
    assert CARD.findall(server.panel(ann).content) == ["10♣", "9♣"]
    assert "Your turn" in server.panel(bob).content


async def test_it_is_replaced_before_its_token_ends_or_else_deleted(server):
    ann, bob = await server.seat("ann", "bob")
    await server.slash(ann, "poker pause")
    await server.tap(ann, "Fold")
    first = server.panel(ann)
    await server.wait(600)
    await server.slash(ann, "balance")

    await server.wait(RENEW_SECONDS - 600 + 1)

    assert server.panel(ann).id > first.id
    assert first.id not in [message.id for message in server.private_messages(ann)]
    assert server.private_messages(bob) == []
    await server.tap(bob, "More")
    assert server.panel(bob)


async def test_it_goes_when_its_player_leaves_or_the_table_closes(server):
    ann, bob, cat = await server.seat("ann", "bob", "cat")
    await server.play_passively()
    await server.slash(cat, "poker leave")
    assert server.panel(cat) is None
    await server.slash(ann, "poker close")
    assert [server.panel(ann), server.panel(bob)] == [None, None]


async def test_the_dm_is_silent_only_for_a_player_with_a_panel(server, heads_up):
    ann, bob = heads_up
    await server.restart()
    await server.tap(ann, "Fold")
    await server.wait(NEXT_HAND)
    assert [dm.flags.silent for dm in server.dms(ann)] == [True, True]
    assert [dm.flags.silent for dm in server.dms(bob)] == [True, False]


async def test_a_player_with_closed_dms_lacks_nothing(server):
    ann, bob = server.member("ann"), server.member("bob")
    close_dms(server, ann)
    await server.slash(ann, "poker join")
    await server.slash(bob, "poker join")
    assert len(CARD.findall(server.panel(ann).content)) == 2
    assert WHERE_TO_LOOK not in server.table().content

    await server.tap(ann, "Call")
    assert server.private_messages(ann) == [server.panel(ann)]


async def test_the_notice_of_a_lost_dm_goes_once_the_player_has_seen_their_cards(server, heads_up):
    ann, bob = heads_up
    await server.restart()
    close_dms(server, bob)
    await server.tap(ann, "Fold")
    await server.wait(NEXT_HAND)
    assert server.to_act() is bob
    assert WHERE_TO_LOOK in server.table().content

    await server.tap(bob, "My cards")
    assert WHERE_TO_LOOK not in server.table().content


async def test_entrants_have_panels_from_a_tournaments_first_hand(server):
    night = await (await PokerNight.create(server, ["ann", "bob", "cat"])).start()
    assert [len(CARD.findall(server.panel(m).content)) for m in night.members] == [2, 2, 2]


async def test_it_follows_a_player_who_is_moved_to_another_table(server):
    names = [f"player{number}" for number in range(4)]
    night = await (await PokerNight.create(server, names, seats=3)).start()
    places = (server.channel, *server.channel.threads)

    async def bring_panels():
        for channel in night.tables():
            for member in night.members:
                await server.slash(member, "cards", channel)
        return {m: [c.id for c in places if server.panel(m, c)] for m in night.members}

    before = await bring_panels()
    assert all(len(channels) == 1 for channels in before.values())
    while len(night.tables()) > 1:
        await night.play_hand(next(iter(night.tables())))
        await server.wait(NEXT_HAND)
    await server.wait(NEXT_HAND)

    after = await bring_panels()
    (final_table,) = night.tables()
    assert sorted(after.values()) == [[], *[[final_table.id]] * 3]
    assert any(after[member] not in ([], before[member]) for member in night.members)


async def test_a_winner_who_leaves_and_taps_join_is_told_what_they_sat_down_with(server, heads_up):
    _, bob = heads_up
    await server.play_passively()
    await server.slash(bob, "poker leave")
    await server.tap(bob, "Join")
    assert "You are at the table with 2,020." in server.panel(bob).content


async def test_call_any_asks_first_and_the_question_outlasts_another_turn(server):
    await server.seat("ann", "bob", "cat", "dan", "eve")
    await server.tap(server.to_act(), "Call")
    waiting = [m for m in server.members.values() if "Call any" in labels(server.panel(m))]
    late = next(m for m in waiting if "Call 10" in labels(server.panel(m)))
    await server.tap_panel(late, "Call any")
    await server.tap(server.to_act(), "Call")
    assert labels(server.panel(late)) == ["Yes, call any bet", "No, go back"]
    await server.tap_panel(late, "Yes")
    assert "✓ Call any" in labels(server.panel(late))


async def test_a_player_who_has_left_the_hand_is_offered_no_plan(server):
    _, bob, _ = await server.seat("ann", "bob", "cat")
    await server.slash(bob, "poker leave")
    assert labels(server.panel(bob)) == []
    assert server.panel(bob).content.count("You leave when this hand ends") == 1


async def test_in_dealers_choice_it_has_the_games_and_nothing_that_costs_a_seat(server):
    members = await server.seat("ann", "bob", game="dealers-choice")
    wilds = ["Deuces wild", "Jokers wild", "Other…"]
    assert [labels(server.panel(member)) for member in members] == [wilds, []]
    chooser = server.to_act()
    await chooser.select(server.panel(chooser), ["razz"])
    assert "Razz" in server.table().content


async def test_with_dms_off_and_no_panel_the_table_says_where_to_look(server, heads_up):
    ann, bob = heads_up
    await server.slash(bob, "settings", dms=False)
    await server.restart()
    await server.tap(ann, "Call")
    assert WHERE_TO_LOOK in server.table().content
    await server.tap(bob, "My cards")
    assert WHERE_TO_LOOK not in server.table().content


async def test_a_ping_goes_when_its_player_buys_more_time(server, heads_up):
    ann, _ = heads_up
    await server.wait(30)
    assert "your turn ends in 23 s" in server.channel.history()[-1].content
    await server.tap(ann, "+30")
    assert [message.id for message in server.channel.history()] == [server.table().id]
