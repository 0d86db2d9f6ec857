"""The real bot in a simulated Discord server. Tests reach simcord only through this.

The bot's clock stands still until a test calls `wait`, however slow the machine is. Buttons and
messages are asked for by their English words, whatever language they are in.
"""

import contextlib
import re

import discord
from simcord.actors import _component_interaction
from simcord.components import walk_components
from simcord.results import to_discord_message

from bot.main import create_bot
from cardroom.language import language_for
from cardroom.store.audit import audit
from cogs.messages.markdown import Markdown
from engine.cards import parse_cards
from tests.support.avatars import set_avatar
from tests.support.back_translation import BackTranslation
from tests.support.screens import PANEL, TABLE_HEADING
from tests.support.secrecy import SecrecyCheck, WatchedLog
from tests.support.simcord_clock import FrozenClockEnv
from tests.support.thread_work import ThreadWork

NEXT_HAND = 8
TURN = 45
_EPHEMERAL = 64
_UPDATE = 7


def controls(message):
    """The buttons and menus of a message, as Discord's JSON."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [item for item in walk_components(rows) if item["type"] != 1]


def labels(message):
    """Those of the buttons that can be tapped."""
    return [c["label"] for c in controls(message) if "label" in c and not c.get("disabled")]


def label_rows(message):
    """Those of all its buttons, row by row."""
    return [[button.label for button in row.children] for row in message.components]


def shown(cards):
    """Cards as a message writes them."""
    return Markdown().cards(parse_cards(cards))


def answer(result):
    """The message that an interaction was answered with."""
    assert result.acknowledged
    return result.response or result.followups[0]


def text_of(message):
    """All that a message says, with an embed written as it would be without Embed Links."""
    lines = [message.content] if message.content else []
    for embed in message.embeds:
        embed = embed if isinstance(embed, dict) else embed.to_dict()
        lines += [f"**{embed['title']}**", *embed.get("description", "").splitlines()]
        for field in embed.get("fields", ()):
            lines += ["", f"**{field['name']}**", field["value"]]
        lines += [f"-# {line}" for line in embed.get("footer", {}).get("text", "").splitlines()]
    return "\n".join(lines)


def private_text(result):
    message = answer(result)
    assert message.ephemeral, text_of(message)
    return text_of(message)


class SimulatedServer:
    member_locale = "en-US"
    """That of each member who has not been given one."""

    def __init__(self, env, environ, english):
        self.env = env
        self.environ = environ
        self.english = english
        self.database = env.bot.settings.database_path
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("poker")
        self.members = {}
        self.secrecy = None
        self._locales = {}
        env.backend.subscribers.insert(0, self._add_locales)

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, database, **settings):
        environ = {
            "DATABASE_PATH": str(database),
            "STREET_SECONDS": "0",
            "COMPUTER_SECONDS": "0",
            **settings,
        }
        with ThreadWork.watching() as thread_work, BackTranslation.watching() as english:
            env = FrozenClockEnv(create_bot(environ), thread_work)
            try:
                await env.start()  # If it fails, the open database would keep the process alive.
                server = cls(env, environ, english)
                await env.settle()
                yield server
            finally:
                await env.close_bot()
                await env.shutdown()
        env.raise_errors()

    @classmethod
    @contextlib.asynccontextmanager
    async def checked(cls, database, **settings):
        """Like `running`, but it fails if any request leaks a card, up to the bot's very last."""
        with SecrecyCheck.watching(database) as secrecy:
            async with cls.running(database, **settings) as server:
                server._show_requests_to(secrecy)
                yield server

    def member(self, name, *, admin=False, nick=None, avatar=None, locale=None):
        """Add someone to the server. `avatar` is a PNG, as `tests.support.avatars` makes."""
        manage = discord.Permissions(manage_guild=True)
        roles = [self.guild.create_role("admins", permissions=manage)] if admin else []
        user = self.env.create_user(name)
        set_avatar(self.env.backend, user.id, avatar)
        member = self.guild.add_member(user, roles=roles, nick=nick)
        self.members[member.id] = member
        self.set_locale(member, locale)
        return member

    def set_locale(self, member, locale):
        """Set the language of a member's app, such as `es-419`. With None it is `member_locale`."""
        self._locales[member.id] = locale

    async def set_guild_locale(self, locale):
        """Set the server's language in Discord, as a community's admin can."""
        self.env.backend.edit_guild(self.guild.id, {"preferred_locale": locale})
        await self.env.settle()

    async def speak(self, language):
        """Give the server, and each member who has no locale, one that gets this language."""
        locales = (locale.value for locale in discord.Locale)
        self.member_locale = next(each for each in locales if language_for(each) == language)
        await self.set_guild_locale(self.member_locale)

    async def slash(self, member, command, channel=None, /, **options):
        result = await member.slash(channel or self.channel, command, **options)
        assert result.acknowledged, command
        return result

    async def says(self, member, command, **options):
        """The private answer to a slash command."""
        return private_text(await self.slash(member, command, **options))

    async def seat(self, *names, buyins=(), **options):
        """Open a table, and deal everyone named into its first hand."""
        members = [self.member(name) for name in names]
        amounts = [{"buyin": str(chips)} for chips in buyins] or [{}] * len(names)
        await self.slash(members[0], "poker open", **options, **amounts[0])
        await self.slash(members[0], "poker pause")
        for member, amount in zip(members[1:], amounts[1:], strict=True):
            await self.slash(member, "poker join", **amount)
        await self.slash(members[0], "poker resume")
        return members

    async def practise(self, member, **options):
        """Open a practice table, and follow its link, so that its thread is `channel`."""
        (link,) = controls(answer(await self.slash(member, "poker practice", **options)))
        (self.channel,) = [t for t in self.channel.threads if link["url"].endswith(f"/{t.id}")]

    def table(self, channel=None):
        """The newest public message that shows the table."""
        public = (m for m in self._newest_first(channel) if not m.is_ephemeral)
        stored = next(m for m in public if self.english.matches(TABLE_HEADING, m.content))
        return to_discord_message(self.env, stored)

    def pictured(self, channel=None):
        """What the table's picture shows, the seats included, as its alt text says it."""
        return self.table(channel).attachments[0].description

    def private_messages(self, member, channel=None):
        """Those that this member can see in the channel, and nobody else can."""
        history = (channel or self.channel).history(viewer=member)
        return [message for message in history if message.flags.ephemeral]

    def panel(self, member, channel=None):
        """The newest private message of a member's that is a panel, or None."""
        private = (m for m in self._newest_first(channel) if m.is_ephemeral)
        own = (m for m in private if m.visible_to(member.id))
        panels = (m for m in own if self.english.matches(PANEL, m.content))
        return next((to_discord_message(self.env, stored) for stored in panels), None)

    def to_act(self, channel=None):
        mentioned = re.findall(r"<@(\d+)>", self.table(channel).content)
        assert len(mentioned) <= 1
        return self.members[int(mentioned[0])] if mentioned else None

    def label(self, message, start):
        """The label of the first button that can be tapped and starts so in English, or None."""
        return self._label_matching(message, re.escape(start))

    async def tap(self, member, start, message=None):
        """Tap the first button whose label starts so, in English or else as it is shown."""
        message = message or self.table()
        as_shown = (label for label in labels(message) if label.startswith(start))
        label = self.label(message, start) or next(as_shown, None)
        assert label, (start, labels(message))
        result = await member.click(message, label=label)
        assert result.acknowledged, label
        return result

    async def tap_exactly(self, member, english, message):
        """Tap the button whose whole label is this."""
        label = self._label_matching(message, f"{re.escape(english)}$")
        assert label, (english, labels(message))
        return await member.click(message, label=label)

    async def tap_as_it_was(self, member, start, old):
        """Tap a button of an earlier copy of a message, as an app that is behind would."""
        control = next(c for c in controls(old) if c.get("label", "").startswith(start))
        stored = self.env.backend.messages[old.channel.id][old.id]
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        return await _component_interaction(member, stored, data)

    async def share(self, member, start, message):
        """Tap a button that shows something to the channel, and return what the bot posts."""
        before = {posted.id for posted in self.channel.history()}
        result = await self.tap(member, start, message)
        # A public follow-up would be drawn as a reply to the private message. A panel may follow.
        assert all(follow_up.ephemeral for follow_up in result.followups)
        (shared,) = [m for m in self.channel.history() if m.id not in before and not m.components]
        return shared

    async def tap_panel(self, member, start, channel=None):
        return await self.tap(member, start, self.panel(member, channel))

    async def go_all_in(self, member, channel=None):
        """Tap All-in on the panel, and say yes."""
        question = answer(await self.tap_panel(member, "All-in", channel))
        return await self.tap(member, "Yes, all-in", question)

    async def tap_more(self, member, start, channel=None):
        """Open More…, and tap a button in it."""
        menu = answer(await self.tap(member, "More", self.table(channel)))
        return await self.tap(member, start, menu)

    async def play_passively(self, channel=None):
        """Check, call and stand pat, by button, to the end of the hand."""
        while member := self.to_act(channel):
            message = self.table(channel)
            passive = ("Check", "Call", "Stand pat", "Run twice", "Discard")
            start = next(start for start in passive if self.label(message, start))
            result = await self.tap(member, start, message)
            if start == "Discard":
                await self.tap(member, "Throw", answer(result))

    async def set_permissions(self, **permissions):
        """Allow or deny the bot these in the channel, in place of any earlier choice."""
        channel = self.env.bot.get_channel(self.channel.id)
        overwrite = discord.PermissionOverwrite(**permissions)
        with self.env.time_context():
            await channel.set_permissions(self.guild.me, overwrite=overwrite)
        await self.env.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)
        await self.env.settle()

    async def stop(self):
        await self.env.close_bot()

    async def restart(self, *, down_for=0):
        await self.stop()
        if down_for:
            self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(create_bot(self.environ))

    def dms(self, member):
        return member.user.dm_channel.history()

    def audit(self):
        return audit(self.database)

    async def chips(self, member):
        text = await self.says(member, "balance")
        return int(re.search(r"\*\*([\d,]+)\*\*", text)[1].replace(",", ""))

    def reader_of(self, request):
        """The one user who can read the message, or None if it is public."""
        backend = self.env.backend
        parts = request.path.split("/")
        if parts[1] == "channels":
            owners = {channel: user for user, channel in backend.dm_channels.items()}
            return owners.get(int(parts[2]))
        interaction = backend.interactions[backend.interaction_tokens[parts[3]]]
        flags = request.json.get("data", request.json).get("flags", 0)
        if request.json.get("type") == _UPDATE or parts[-1] == "@original":
            edited = interaction.message_id or interaction.source_message_id
            message = backend.messages.get(interaction.channel_id, {}).get(edited)
            flags = message.flags if message else flags
        elif request.method == "PATCH":
            message = backend.messages.get(interaction.channel_id, {}).get(int(parts[-1]))
            flags = message.flags if message else flags
        return interaction.user_id if flags & _EPHEMERAL else None

    def _label_matching(self, message, pattern):
        """Case is ignored, since a label may be a message that was given a capital afterwards."""
        matches = self.english.matches
        return next((each for each in labels(message) if matches(f"(?i)^{pattern}", each)), None)

    def _newest_first(self, channel):
        """A channel's messages as simcord stores them. Its `history` converts every one."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [stored[number] for number in sorted(stored, reverse=True)]

    def _add_locales(self, event, payload):
        """simcord's interactions all say en-US. This hears of each before the bot does."""
        if event != "INTERACTION_CREATE":
            return
        user = payload.get("member", payload)["user"]
        payload["locale"] = self._locales.get(int(user["id"])) or self.member_locale
        if "guild_id" in payload:
            guild = self.env.backend.guilds[int(payload["guild_id"])]
            payload["guild_locale"] = guild.preferred_locale

    def _show_requests_to(self, secrecy):
        self.secrecy = secrecy
        log = WatchedLog(lambda request: secrecy.see(request.json, lambda: self.reader_of(request)))
        for request in self.env.http_requests:
            log.append(request)
        self.env.backend.http_requests = log
