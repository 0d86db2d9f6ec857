"""More…, and what My cards offers a spectator."""

import json

from tests.support.simulated_server import NEXT_HAND, answer, controls, labels

ABOUT = ["Hand ranks", "Rules", "Seal"]


async def open_menu(server, member):
    return answer(await server.tap(member, "More"))


def whole_text(message):
    return message.content + json.dumps([embed.to_dict() for embed in message.embeds])


async def test_each_member_is_offered_what_they_can_do(server):
    ann, bob = await server.seat("ann", "bob")
    watcher, admin = server.member("cat"), server.member("dan", admin=True)
    editing = ["Change game…", "Stakes…", "Bomb pot next hand"]
    hosting = [*editing, "Pause table", "Invite only", "New host…", "Close table…"]
    seated = ["Sit out", "Leave"]
    assert labels(await open_menu(server, ann)) == ["Top up 10", *seated, *ABOUT, *hosting]
    assert labels(await open_menu(server, bob)) == ["Top up 20", *seated, *ABOUT]
    assert labels(await open_menu(server, watcher)) == ["Join", *ABOUT]
    assert labels(await open_menu(server, admin)) == ["Join", *ABOUT, *hosting]


async def test_the_menu_goes_at_the_next_tap_on_the_table(server):
    ann, _ = await server.seat("ann", "bob")
    await server.tap_more(ann, "Hand ranks")
    await open_menu(server, ann)
    assert len(server.private_messages(ann)) == 2
    await server.tap(ann, "Call")
    assert server.private_messages(ann) == [server.panel(ann)]


async def test_it_explains_the_game_in_play_and_gives_its_seal_and_last_hand(server):
    await server.seat("ann", "bob", game="razz")
    watcher = server.member("cat")
    assert "Razz" in whole_text(answer(await server.tap_more(watcher, "Rules")))
    assert "Razz" in whole_text(answer(await server.tap_more(watcher, "Hand ranks")))
    seal = server.table().attachments[0].description.split()[-1]
    assert seal in answer(await server.tap_more(watcher, "Seal")).content

    await server.play_passively()
    await server.wait(NEXT_HAND)
    assert "Hand #1" in whole_text(answer(await server.tap_more(watcher, "Last hand")))


async def test_my_cards_offers_a_spectator_a_seat_and_the_offer_becomes_their_panel(server):
    await server.seat("ann", "bob", "cat")
    dan = server.member("dan")
    for command in ("poker join", "poker leave"):  # Only a player who comes back owes a blind.
        await server.slash(dan, command)
    offer = answer(await server.tap(dan, "My cards"))
    assert "You are watching" in offer.content
    await server.tap(dan, "Join", offer)
    (panel,) = server.private_messages(dan)
    assert "You owe a big blind of 20" in panel.content

    await server.tap_panel(dan, "Wait for the blind")
    assert "when the big blind reaches you" in server.panel(dan).content
    await server.tap_panel(dan, "Pay and play")
    await server.play_passively()
    await server.wait(NEXT_HAND)
    assert server.panel(dan).attachments


async def test_sitting_out_and_coming_back(server):
    _, bob, _ = await server.seat("ann", "bob", "cat")
    await server.tap_more(bob, "Sit out")
    await server.play_passively()
    await server.wait(NEXT_HAND)
    (panel,) = server.private_messages(bob)
    assert panel.content == "You are sitting out."
    await server.tap_panel(bob, "I'm back")
    assert server.panel(bob).content.startswith("You are at the table")


async def test_the_host_runs_the_table_from_it(server):
    ann, _, _ = await server.seat("ann", "bob", "cat")
    await server.tap_more(ann, "Pause")
    assert "pauses after this hand" in server.table().content
    await server.tap_more(ann, "Resume")
    await server.tap_more(ann, "Invite only")
    assert "invitation" in await server.says(server.member("dan"), "poker join")
    await server.tap_more(ann, "Open to all")

    menu = await open_menu(server, ann)
    players = {option["label"]: option["value"] for option in controls(menu)[-1]["options"]}
    assert list(players) == ["bob", "cat"]
    await ann.select(menu, [players["cat"]])
    await server.play_passively()
    assert "cat was removed" in server.table().content

    question = answer(await server.tap_more(ann, "Close"))
    assert labels(server.table())
    await server.tap(ann, "Yes", question)
    assert "The table is closed." in server.table().content


async def test_a_hosts_button_is_checked_again_when_it_is_tapped(server):
    await server.seat("ann", "cat")
    bob = server.member("bob", admin=True)
    await server.slash(bob, "poker join")
    question = answer(await server.tap_more(bob, "Close"))
    server.env.backend.guilds[server.guild.id].members[bob.id].role_ids.clear()
    await server.tap(bob, "Yes", question)
    assert "who runs this table" in server.panel(bob).content
    assert "closes after" not in server.table().content


async def test_an_offer_of_a_seat_goes_with_its_table(server):
    ann, _ = await server.seat("ann", "bob")
    watcher = server.member("cat")
    await server.tap(watcher, "My cards")
    await server.slash(ann, "poker close")
    await server.play_passively()
    assert server.private_messages(watcher) == []


async def test_the_last_hand_is_the_one_before_a_voided_hand(server):
    await server.seat("ann", "bob")
    admin = server.member("cat", admin=True)
    await server.tap(server.to_act(), "Fold")
    await server.wait(NEXT_HAND)
    await server.slash(admin, "poker-admin void")
    await server.wait(NEXT_HAND)
    assert "Hand #1" in whole_text(answer(await server.tap_more(admin, "Last hand")))
