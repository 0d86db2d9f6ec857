"""`/poker-admin check`, with each thing that it tries made to fail in turn."""

import asyncio
import re
from dataclasses import replace

import pytest
from discord import MessageType

from cardroom.present import picture
from cardroom.services import dm_pace
from cogs.api.permissions import INVITE
from cogs.messages.check import THREAD_NAME, Finding, Item, Verdict, report_post
from tests.support.discord_limits import check_in_every_language
from tests.support.loopback.faults import ALWAYS, Fault
from tests.support.loopback.players import TableGroup
from tests.support.loopback.world import Message

LONGEST_SECONDS = 26
UNTIL_THE_NEXT = 130
POST = "POST /channels/{here}/messages"
EDIT = "PATCH /channels/{here}/messages/*"


@pytest.fixture
def rate_limits():
    return True


class Report:
    def __init__(self, text):
        self.text = text
        lines = re.findall(r"^(❌|⬜|✅) \**([^:*\n]+)\**:? ?(.*)", text, re.MULTILINE)
        assert sorted(name for _, name, _ in lines) == sorted(item.value for item in Item)
        self.details = {Item(name): detail for _, name, detail in lines}
        self.problems = {Item(name) for mark, name, _ in lines if mark == "❌"}
        self.not_tried = {Item(name) for mark, name, _ in lines if mark == "⬜"}


class Admin:
    """Ada, in a channel where the bot has just what the invite asks for."""

    def __init__(self, discord, guild=None):
        self.discord = discord
        self.channel = discord.add_channel(guild, permissions=INVITE.value)
        self.user = discord.add_user("ada", admin=True)

    def ask(self):
        return self.discord.slash(self.user, self.channel, "poker-admin check")

    async def check(self):
        """Returns the report, which must be out in time and give nothing away."""
        interaction = await self.ask()
        await asyncio.sleep(LONGEST_SECONDS)
        (text,) = (m.content for m in interaction.created if "The check found" in m.content)
        assert all(message.ephemeral for message in interaction.created)
        assert not re.search(r"\d{10}|token|ada\b|127\.0|injected", text)
        return Report(text)

    def threads(self):
        return [each for each in self.channel.guild.channels if each.parent is self.channel]

    def leftovers(self):
        """Every message but the answers to the command, and every thread that is not archived."""
        places = [self.channel, self.user.dm, *self.threads()]
        messages = [message for place in places for message in place.messages.values()]
        answers = ("**The check found", "Checking.")
        others = [message for message in messages if not message.content.startswith(answers)]
        return others + [thread for thread in self.threads() if not thread.archived]


@pytest.fixture
def admin(discord):
    return Admin(discord)


@pytest.mark.parametrize("round_trip", [(0.2, 0.2)])
async def test_a_check_that_finds_nothing_leaves_nothing(discord, admin):
    report = await admin.check()

    assert report.problems == report.not_tried == set()
    assert report.details[Item.ROUND_TRIP] == "200 ms"
    assert re.search(r"Railbird \d.*, discord.py 2.*, Python 3.*, text channel$", report.text)
    assert admin.leftovers() == []
    assert discord.statuses(401, 403, 404, 429) == []


FAILURES = [
    (Item.POST, Fault(POST, 403, 50001), "View Channel"),
    (Item.POST, Fault(POST, 503, after=True), "HTTP 503"),
    (Item.POST, Fault(POST, drop=True, after=True), "network"),
    (Item.EDIT, Fault(EDIT, 429, retry_after=28), "kept me waiting"),
    (Item.EDIT, Fault(EDIT, 404, 10008), "moderation bots"),
    (Item.PICTURE, Fault(POST, 400, 50035, uploads_only=True), "code 50035"),
    (Item.NEW_PICTURE, Fault(EDIT, 403, 50013, uploads_only=True), "denies me"),
    (Item.EMBED, Fault(POST, 403, 50013, skip=2), "denies me"),
    (Item.FOLLOW_UP, Fault("POST /webhooks/*", 400, 50035), "bug report"),
    (Item.FOLLOW_UP_EDIT, Fault("PATCH /webhooks/*", 400, 50035, times=2), "bug report"),
    (Item.DM, Fault("POST /channels/{dm}/messages", 403, 50007), "Privacy Settings"),
    (Item.THREAD, Fault("POST /channels/*/threads", 403, 50013), "denies me"),
    (Item.THREAD, Fault("POST /channels/*/threads", 429, retry_after=100), "wait"),
    (Item.CLEAN_UP, Fault("DELETE /channels/{here}/*", 503, times=3), "may be left"),
]


async def test_each_failure_is_reported_alone_and_cleaned_up_after(discord):
    for item, fault, advice in FAILURES:
        admin = Admin(discord)
        pattern = fault.pattern.format(here=admin.channel.id, dm=admin.user.dm.id)
        discord.inject(replace(fault, pattern=pattern))
        report = await admin.check()
        await asyncio.sleep(UNTIL_THE_NEXT)

        assert report.problems == {item}, fault
        assert advice in report.details[item], fault
        assert admin.leftovers() == [], fault


async def test_a_missing_permission_is_named_and_never_tried(discord):
    ruled_out = {
        "View Channel": Item.POST,
        "Send Messages": Item.POST,
        "Send Messages in Threads": Item.THREAD,
        "Create Public Threads": Item.THREAD,
        "Embed Links": Item.EMBED,
        "Attach Files": Item.PICTURE,
        "Read Message History": Item.THREAD,
    }
    for name, item in ruled_out.items():
        admin = Admin(discord)
        discord.set_permissions(admin.channel, **{name.lower().replace(" ", "_"): False})
        report = await admin.check()
        await asyncio.sleep(UNTIL_THE_NEXT)

        assert report.problems == {Item.PERMISSIONS}
        assert f"Give me {name}," in report.details[Item.PERMISSIONS]
        assert item in report.not_tried
        assert admin.leftovers() == []
    assert discord.statuses(403) == []


async def test_a_server_that_has_the_commands_without_the_bot_is_told_so(discord, admin):
    discord.gateway.dispatch("GUILD_DELETE", {"id": str(admin.channel.guild.id)})
    discord.inject(Fault("* /channels/*", 403, 50001, times=ALWAYS))
    assert "but not me" in (await admin.check()).details[Item.PERMISSIONS]


async def test_an_edit_that_the_gateway_does_not_echo_is_reported(discord, admin, monkeypatch):
    dispatch = discord.gateway.dispatch

    def all_but_edits(event, data, **options):
        if event != "MESSAGE_UPDATE":
            dispatch(event, data, **options)

    monkeypatch.setattr(discord.gateway, "dispatch", all_but_edits)
    assert (await admin.check()).problems == {Item.ECHO}


async def test_edits_that_do_not_do_as_they_say_are_reported(admin, monkeypatch):
    change = Message.change

    def wrongly(message, body, files):
        earlier = message.files
        change(message, body, files)
        message.files = earlier + files if files else []
        message.embeds = []

    monkeypatch.setattr(Message, "change", wrongly)
    assert (await admin.check()).problems == {Item.NEW_PICTURE, Item.FOLLOW_UP_EDIT, Item.EMBED}


async def test_a_picture_that_cannot_be_drawn_is_reported(admin, monkeypatch, expected_errors):
    expected_errors.append("A picture could not be drawn")
    monkeypatch.delattr(picture, "caption_picture")
    report = await admin.check()

    assert "could not draw" in report.details[Item.PICTURE]
    assert admin.leftovers() == []


@pytest.mark.parametrize("round_trip", [(1.2, 1.2)])
async def test_a_slow_connection_is_reported(admin):
    report = await admin.check()

    assert report.problems == {Item.ROUND_TRIP}
    assert "1,200 ms" in report.details[Item.ROUND_TRIP]


async def test_the_check_ends_in_time_when_the_bots_own_token_gets_no_answer(discord, admin):
    fault = discord.inject(Fault("* /channels/*", delay=600, times=ALWAYS))
    report = await admin.check()
    fault.lift()
    await asyncio.sleep(UNTIL_THE_NEXT)

    assert {Item.POST, Item.DM, Item.THREAD} <= report.problems
    assert admin.leftovers() == []


async def test_checks_share_one_thread_and_delete_its_announcement(discord, admin):
    def announce():
        line = discord.create_message(admin.channel, discord.bot, {"content": THREAD_NAME})
        line.type = MessageType.thread_created.value

    discord.inject(Fault("POST /channels/*/threads", call=announce, after=True))
    for _ in range(2):
        assert (await admin.check()).problems == set()
        assert admin.leftovers() == []
        await asyncio.sleep(UNTIL_THE_NEXT)

    assert len(admin.threads()) == 1


async def test_in_a_thread_no_other_is_started(discord, admin):
    discord.set_permissions(admin.channel, send_messages=False, create_public_threads=False)
    parent = admin.channel
    admin.channel = discord.add_channel(parent=parent, permissions=parent.permissions)
    report = await admin.check()

    assert (report.problems, report.not_tried) == (set(), {Item.THREAD})


async def test_an_admin_who_has_turned_dms_off_gets_none(discord, admin):
    await discord.slash(admin.user, admin.channel, "settings", dms=False)
    assert (await admin.check()).not_tried == {Item.DM}
    assert [r for r in discord.requests if str(admin.user.dm.id) in r.path] == []


async def test_in_a_private_thread_the_bot_joins_or_asks_for_a_mention(discord, admin):
    admin.channel = discord.add_channel(
        parent=admin.channel, private=True, permissions=INVITE.value
    )
    discord.inject(Fault("PUT */@me", 403, 50001))
    assert "Mention me" in (await admin.check()).details[Item.POST]

    await asyncio.sleep(UNTIL_THE_NEXT)
    assert (await admin.check()).problems == set()


async def test_the_dm_keeps_to_the_pace_of_the_whole_bot(discord, admin):
    newcomers = [f"player{number}" for number in range(dm_pace.BURST)]
    await TableGroup(discord, discord.add_channel(), newcomers).sit_down(clock=600)
    await asyncio.sleep(5)
    discord.requests.clear()
    assert (await admin.check()).not_tried == {Item.DM}
    assert openings(discord) == 0

    for _ in range(2):
        await asyncio.sleep(UNTIL_THE_NEXT)
        assert (await admin.check()).not_tried == set()
    assert openings(discord) == 1


async def test_a_quarantine_that_the_check_meets_stops_all_openings(discord, admin):
    discord.inject(Fault("POST /users/@me/channels", 403, 20026))
    assert "appeal" in (await admin.check()).details[Item.DM]

    await asyncio.sleep(UNTIL_THE_NEXT)
    assert "starting none" in (await admin.check()).details[Item.DM]
    assert openings(discord) == 1


def openings(discord):
    return sum(request.path == "/users/@me/channels" for request in discord.requests)


async def test_a_table_in_the_channel_is_not_disturbed(discord, admin):
    group = TableGroup(discord, admin.channel, ["ann", "bob"])
    await group.sit_down(clock=120)
    await asyncio.sleep(21)  # Until then the table would not move, whatever was posted.
    before = {message: message.changed_at for message in admin.channel.messages.values()}

    assert (await admin.check()).problems == set()
    assert {message: message.changed_at for message in admin.leftovers()} == before


async def test_checks_are_rationed_in_a_server_and_across_the_bot(discord, admin):
    async def is_refused(asking):
        return "Try again in" in (await asking.ask()).private_texts[0]

    discord.set_permissions(admin.channel, view_channel=False)  # So that each is quick.
    assert [await is_refused(admin) for _ in range(2)] == [False, True]
    refusals = []
    for _ in range(5):
        await asyncio.sleep(31)
        refusals.append(await is_refused(admin))
    assert refusals == [False] * 4 + [True]

    await asyncio.sleep(60)
    others = [Admin(discord, discord.add_guild()) for _ in range(11)]
    for other in others:
        discord.set_permissions(other.channel, view_channel=False)
    assert [await is_refused(other) for other in others] == [False] * 10 + [True]
    await asyncio.sleep(LONGEST_SECONDS)


async def test_only_an_admin_may_run_the_check(discord, admin):
    admin.user.admin = False
    discord.requests.clear()

    assert "Manage Server" in (await admin.ask()).private_texts[0]
    assert [request for request in discord.requests if request.on_bot_token] == []


async def test_a_check_opens_no_dm_channel_while_discord_objects_to_them(discord, admin):
    discord.spam_defences.quarantined = True
    await discord.slash(admin.user, discord.add_channel(), "poker open")

    report = await admin.check()

    assert "objected" in report.details[Item.DM]
    assert discord.statuses(403) == [403]


def test_a_report_has_every_item_however_long_its_advice():
    findings = dict.fromkeys(Item, Finding(Verdict.PROBLEM, "x" * 300))

    check_in_every_language(lambda: [report_post(findings, ["Linux"])])
    assert Report(report_post(findings, ["Linux"]).text).problems == set(Item)
