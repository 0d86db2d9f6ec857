"""A private panel is true or it is gone, whatever becomes of its requests or of the bot."""

from asyncio import sleep
from copy import copy

import pytest

from cardroom.runtime import load
from cogs.api.errors import RETRY_SECONDS
from cogs.publishing.table.panel import RENEW_SECONDS
from tests.support.loopback.faults import ALWAYS, Fault
from tests.support.loopback.players import TableGroup, hand_of
from tests.support.loopback.rest import TOKEN_SECONDS
from tests.support.secrecy import CARD
from tests.system.wire import stored

NEXT_HAND = 9


@pytest.fixture
def check_panels(database):
    def check_panels(group, *users):
        """Each of these users, or else everyone, has one panel, which shows the table as it is."""
        for user in users or group.users:
            (panel,) = group.panels(user)
            assert panel.id > group.table.id
            assert set(CARD.findall(panel.content)) == stored.hidden_cards(database, user)
            assert ("Your turn" in panel.content) == (user is group.to_act)
            if user is group.to_act:
                assert group.least_raise()

    return check_panels


async def seat(discord, *names, **options):
    group = TableGroup(discord, discord.add_channel(), names)
    await group.sit_down(**options)
    await sleep(1)
    discord.requests.clear()
    return group


async def play_a_hand_by_the_public_buttons(group):
    """Heads-up, with a raise, to its showdown."""
    await group.raise_by_form(group.to_act)
    await sleep(1)
    assert "raises to" in group.table.content
    while group.to_act:
        assert (await group.take_turn()).acknowledged
    await sleep(1)
    assert "🏆" in group.table.content


# Order, and races.


async def test_the_panel_of_the_player_to_act_is_edited_first(discord, check_panels):
    """Theirs has a new picture to wait for, and the others have only a new price."""
    group = await seat(discord, "ann", "bob", "cat", "dan")
    for _ in range(4):
        discord.requests.clear()
        await group.raise_by_form(group.to_act)
        await sleep(1)

        edited = [request.private_to for request in discord.requests if request.private_to]
        assert edited[0] is group.to_act
        assert sorted(user.id for user in edited) == [user.id for user in group.users]
        check_panels(group)


async def test_a_tap_keeps_the_panels_picture_by_naming_it(discord, group):
    ann, _ = group.users
    await group.tap_panel(ann, "All-in")

    assert group.panel(ann).control("Yes, all-in")
    assert group.panel(ann).files == ["cards.png"]
    assert [request.files for request in discord.private_requests(ann)] == [[]]


async def test_a_tap_from_before_a_new_picture_does_not_name_the_old_one(discord, group):
    ann, bob = group.users
    await group.tap(ann, "Call")
    await sleep(1)
    before_the_flop = copy(group.panel(bob))
    await group.tap(bob, "Check")
    await sleep(3)
    on_the_flop = group.panel(bob).alt_text
    assert on_the_flop != before_the_flop.alt_text

    await discord.tap(bob, before_the_flop, before_the_flop.control("All-in"))

    assert group.panel(bob).alt_text == on_the_flop


@pytest.mark.parametrize("arrives_first", [False, True])
@pytest.mark.parametrize("delay", [1, 10], ids=["slow", "outlasting the tap"])
async def test_a_tap_that_races_an_edit_leaves_the_panel_true(
    discord, check_panels, delay, arrives_first
):
    group = await seat(discord, "ann", "bob", "cat")
    first = group.to_act
    last = group.users[group.users.index(first) - 1]
    panel = group.panel(last)
    call_any = panel.control("Call any")
    discord.inject(Fault("PATCH *", private_to=last, delay=delay, after=arrives_first))
    await group.raise_by_form(first, "100")
    await sleep(0.1)

    late = await discord.tap(last, panel, call_any)
    await group.raise_by_form(group.to_act, "300")
    await sleep(delay + 1)

    assert late.callback
    assert group.to_act is last  # A choice made at the old price was not taken.
    assert group.least_raise()["label"] == "Min 500"
    check_panels(group)


# Requests that fail.


@pytest.mark.parametrize(
    "failure",
    [{"status": 503}, {"drop": True}, {"drop": True, "after": True}],
    ids=["503", "dropped", "arrived, then dropped"],
)
async def test_play_goes_on_through_a_panels_outage_and_the_panel_catches_up(
    discord, check_panels, failure
):
    group = await seat(discord, "ann", "bob", clock=600)
    ann, bob = group.users
    await group.slash(ann, "poker pause")
    outage = discord.inject(Fault("*", private_to=bob, times=ALWAYS, **failure))
    await play_a_hand_by_the_public_buttons(group)
    await sleep(RETRY_SECONDS[-1])  # The secrecy check would take a late retry for the next hand's.
    await group.slash(ann, "poker resume")
    await sleep(RETRY_SECONDS[-1])
    check_panels(group, ann)
    discord.requests.clear()
    await sleep(3 * RETRY_SECONDS[-1])
    assert len(discord.private_requests(bob)) <= 3 * 5  # discord.py makes five of each 5xx.

    outage.lift()
    await sleep(RETRY_SECONDS[-1] + 1)

    assert hand_of(group.table) == 2
    check_panels(group)


async def test_a_panel_that_is_refused_is_deleted_and_asked_for_once_a_tap(
    discord, group, check_panels
):
    ann, bob = group.users
    refusals = [
        discord.inject(Fault(pattern, private_to=bob, status=403, code=50013, times=ALWAYS))
        for pattern in ("PATCH *", "POST *")
    ]
    await group.tap(ann, "Call")
    await sleep(10)
    assert group.panels(bob) == []
    assert len(discord.statuses(403)) <= 2  # With its picture, and then without.

    await play_a_hand_by_the_public_buttons(group)
    await sleep(NEXT_HAND)
    taps = sum(each.user is bob and bool(each.tapped) for each in discord.interactions.values())
    assert len(discord.statuses(403)) <= 2 * (1 + taps)
    assert group.panels(bob) == []

    for refusal in refusals:
        refusal.lift()
    await group.tap(bob, "Call")
    await sleep(1)
    check_panels(group)


async def test_a_panel_whose_picture_is_refused_goes_on_as_text(discord, group, check_panels):
    ann, bob = group.users
    discord.inject(Fault("PATCH *", private_to=bob, uploads_only=True, status=400, times=ALWAYS))
    await group.tap(ann, "Call")
    await group.tap(bob, "Check")
    await sleep(1)
    assert group.panel(bob).files == []
    assert discord.statuses(400) == [400]
    check_panels(group)


async def test_deleting_a_panel_outlasts_an_outage(discord, group):
    ann, bob = group.users
    outage = discord.inject(Fault("DELETE *", status=503, times=ALWAYS))
    await group.slash(ann, "poker table")
    await sleep(30)
    assert len(group.panels(bob)) == 2

    outage.lift()
    await sleep(2 * RETRY_SECONDS[-1])
    assert len(group.panels(bob)) == 1


async def test_a_panel_that_has_been_deleted_comes_back_with_the_next_tap(
    discord, group, check_panels
):
    ann, bob = group.users
    discord.delete_message(group.panel(bob))

    await group.tap(ann, "Call")
    await sleep(1)
    await group.tap(bob, "Check")
    await sleep(1)

    assert len(discord.statuses(404)) <= 2  # The edit, and then the deletion.
    check_panels(group)


# Tokens.


async def test_a_revoked_token_is_tried_once_and_the_next_tap_brings_a_new_panel(
    discord, group, check_panels
):
    ann, bob = group.users
    out_of_reach = group.panel(bob)
    await group.tap(ann, "+30")  # So that the table is on a token of hers.
    discord.revoke_tokens(bob)

    await group.tap(ann, "Call")
    await sleep(10)
    assert discord.statuses(401) == [401]
    discord.delete_message(out_of_reach)  # Only he can dismiss it.
    await group.tap(bob, "Check")
    await sleep(1)

    assert discord.statuses(401) == [401]
    check_panels(group)


async def test_a_panel_whose_token_is_revoked_is_replaced_on_a_later_one(
    discord, group, check_panels
):
    ann, _ = group.users
    out_of_reach = group.panel(ann)
    discord.revoke_tokens(ann)

    await group.tap(ann, "Call")
    await sleep(1)

    assert discord.statuses(401) == [401]
    discord.delete_message(out_of_reach)
    check_panels(group)


async def test_a_panel_is_replaced_or_deleted_before_its_token_expires(discord, check_panels):
    group = await seat(discord, "ann", "bob", clock=600)
    ann, bob = group.users
    old = group.panel(ann)
    await sleep(RENEW_SECONDS / 2)
    await group.tap(ann, "Call")
    await sleep(TOKEN_SECONDS - RENEW_SECONDS / 2)

    assert group.panel(ann) is not old
    check_panels(group, ann)
    assert group.panels(bob) == []  # He has given it no newer token.

    await group.tap(bob, "Check")
    await sleep(1)
    check_panels(group)
    assert discord.statuses(401, 404) == []


# Stopping.


async def test_a_graceful_stop_deletes_the_panels(loopback, running):
    async with running():
        group = await seat(loopback, "ann", "bob", "cat")
        assert all(map(group.panel, group.users))

    assert [group.channel.private_messages(user) for user in group.users] == [[], [], []]
    assert group.live_tables == [group.table]


async def test_after_a_kill_a_tap_revives_the_old_panel_or_brings_a_new_one(
    loopback, running, check_panels
):
    async with running():
        group = await seat(loopback, "ann", "bob")
        # Nothing more reaches Discord, as when the process is killed.
        cut_off = loopback.inject(Fault("*", drop=True, times=ALWAYS))
    cut_off.lift()
    ann, bob = group.users
    anns, bobs = map(group.panel, group.users)

    async with running():
        await sleep(1)
        await group.tap_panel(ann, "Min")
        await sleep(1)
        assert group.panels(ann) == [anns]
        check_panels(group, ann)

        await group.tap(bob, "+30")
        await sleep(1)
        assert group.panel(bob) is not bobs
        loopback.delete_message(bobs)  # Its token went with the process, so he dismisses it.
        await group.take_turn()
        await sleep(1)
        assert group.panels(ann) == [anns]
        check_panels(group)


@pytest.mark.parametrize("another_opens", [False, True])
async def test_a_tap_clears_a_panel_that_has_outlived_its_table(loopback, running, another_opens):
    async with running():
        group = await seat(loopback, "ann", "bob")
        cut_off = loopback.inject(Fault("*", drop=True, times=ALWAYS))
    cut_off.lift()
    ann, bob = group.users
    left_behind = group.panel(bob)

    async with running():
        await sleep(1)
        await group.slash(ann, "poker close")
        await group.tap(ann, "Fold")
        await sleep(NEXT_HAND)
        if another_opens:
            await group.slash(ann, "poker open")
        assert group.panels(bob) == [left_behind]

        await group.tap_panel(bob, "Check")
        (answer,) = group.channel.private_messages(bob)
        assert not answer.controls
        assert not CARD.findall(answer.content)


# Load.


@pytest.mark.parametrize("last_shed", load.Extra)
async def test_under_load_extras_give_way_in_order_and_then_come_back(
    discord, database, monkeypatch, check_panels, last_shed
):
    group = await seat(discord, "ann", "bob", "cat")
    with monkeypatch.context() as patch:
        patch.setattr(load.LoadGauge, "sheds", lambda _, extra: extra <= last_shed)
        while group.to_act:
            await group.tap(group.to_act, "Fold")
        await sleep(NEXT_HAND)
        others = [group.panel(user) for user in group.users if user is not group.to_act]
        has = {
            load.Extra.DMS: all(len(user.dm.history()) == 2 for user in group.users),
            load.Extra.OTHERS_PANELS: all(panel.controls for panel in others),
            load.Extra.PICTURES: bool(group.table.files),
            load.Extra.OWN_TURN_PANELS: bool(group.panel(group.to_act).controls),
        }
        assert has == {extra: extra > last_shed for extra in load.Extra}
        for user in group.users:
            cards = set(CARD.findall(group.panel(user).content))
            assert cards == stored.hidden_cards(database, user)
        assert "My cards** to" not in group.table.content

    await group.take_turn()
    await sleep(1)
    check_panels(group)


async def test_a_panel_of_cards_alone_is_not_edited_during_a_hand(discord, group, monkeypatch):
    monkeypatch.setattr(load.LoadGauge, "sheds", lambda *_: True)
    await group.take_turn()
    await sleep(1)
    discord.requests.clear()
    await play_a_hand_by_the_public_buttons(group)
    assert [request for request in discord.requests if request.private_to] == []


# A panel that is slow.


async def test_the_clock_waits_for_a_panel_that_is_its_players_only_sight_of_their_cards(
    discord, group, database
):
    ann, bob = group.users
    await group.slash(bob, "settings", dms=False)
    await group.tap(ann, "Fold")
    await sleep(1)
    discord.inject(Fault("P* /webhooks/*", private_to=bob, delay=18))
    await sleep(NEXT_HAND)
    assert group.to_act is bob

    looking = await group.tap(bob, "My cards")
    await sleep(7)
    assert set(CARD.findall(looking.private_texts[0])) == stored.hidden_cards(database, bob)
    await sleep(45)
    assert group.to_act is bob


async def test_an_answer_that_waits_on_a_slow_panel_does_not_outlive_the_table(discord, group):
    ann, bob = group.users
    discord.inject(Fault("PATCH *", private_to=bob, delay=1))
    await group.tap(ann, "Fold")
    await sleep(0.2)
    group.slash(bob, "cards")
    await sleep(0.2)
    await group.slash(ann, "poker close")
    await sleep(10)
    assert [message for message in group.channel.messages.values() if message.controls] == []
