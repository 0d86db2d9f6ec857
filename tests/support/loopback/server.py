"""A small Discord on 127.0.0.1, for discord.py's real HTTP and gateway code to talk to.

async with Discord.running() as discord, BotProcess.running(discord, database):
    channel = discord.add_channel()
    await discord.slash(discord.add_user("ann"), channel, "poker join")
"""

import asyncio
import contextlib
from collections import deque

from aiohttp import web
from discord import Permissions, utils

from tests.support.loopback.dms import SpamDefences
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.latency import Latency
from tests.support.loopback.rest import ANSWER_SECONDS, TOKEN_SECONDS
from tests.support.loopback.threads import ThreadLimit, add_bot
from tests.support.loopback.transport import Transport
from tests.support.loopback.world import EPHEMERAL, Channel, Guild, Interaction, Message, User
from tests.support.secrecy import SecrecyCheck

_COMMAND, _COMPONENT, _FORM = 2, 3, 5
_UPDATE = 7
_REQUESTS_KEPT = 100_000


class Discord:
    def __init__(self, *, rate_limits, round_trip, shards):
        self.now = asyncio.get_running_loop().time
        self.latency = Latency(round_trip)
        self.port = None
        self.answer_seconds = ANSWER_SECONDS
        self.secrecy = None
        self.token = "loopback.bot.token"
        self._last_id = 0
        self.bot = User(self._new_id(), "Railbird", bot=True)
        self.guilds, self.users, self.channels = [], {}, {}
        self.commands, self.interactions, self.nonces = {}, {}, {}
        self.has_commands = asyncio.Event()
        self.requests = deque(maxlen=_REQUESTS_KEPT)
        self.spam_defences = SpamDefences(self.now, strict=rate_limits)
        self.thread_limit = ThreadLimit(self.now, strict=rate_limits)
        self.gateway = Gateway(self, shards)
        self.transport = Transport(self, rate_limits=rate_limits)

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, *, rate_limits=False, round_trip=(0, 0), shards=1):
        """`rate_limits` turns on all of them. `round_trip` is the least and the most seconds."""
        discord = cls(rate_limits=rate_limits, round_trip=round_trip, shards=shards)
        server = web.Server(discord.transport.serve, access_log=None)
        runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
            discord.port = runner.addresses[0][1]
            yield discord
        finally:
            await runner.cleanup()
        assert discord.transport.errors == []

    @classmethod
    @contextlib.asynccontextmanager
    async def checked(cls, database, **options):
        """Like `running`, but it fails if a bot in this process leaks a card in any request."""
        with SecrecyCheck.watching(database) as secrecy:
            async with cls.running(**options) as discord:
                discord.secrecy = secrecy
                yield discord

    def record(self, request):
        request.private_to = self._private_to(request)
        self.requests.append(request)
        if self.secrecy:
            self.secrecy.see(request.body, lambda: self._reader(request))

    def inject(self, fault):
        self.transport.faults.append(fault)
        return fault

    def public_requests(self):
        """Those so far that were not about an ephemeral message."""
        return [request for request in self.requests if not request.private_to]

    def private_requests(self, user):
        return [request for request in self.requests if request.private_to is user]

    def statuses(self, *wanted):
        """Those of the requests so far that were answered with one of these, in order."""
        return [request.status for request in self.requests if request.status in wanted]

    def threads_asked_for(self):
        """The status of each request so far to make a thread."""
        return [request.status for request in self.requests if request.path.endswith("/threads")]

    # What a server's people do.

    def add_guild(self, shard=0):
        while self.gateway.shard_of(self._new_id()).number != shard:
            self._last_id += 1 << 22
        guild = Guild(self._last_id)
        self.guilds.append(guild)
        self.gateway.dispatch("GUILD_CREATE", guild.payload(self.bot) | {"unavailable": None})
        return guild

    def add_channel(self, guild=None, *, parent=None, private=False, **details):
        """In the first server, unless another is given. With a `parent` it is a thread."""
        guild = guild or (self.guilds[0] if self.guilds else self.add_guild())
        channel = Channel(
            self._new_id(), guild, parent, private=private, has_bot=not private, **details
        )
        self.channels[channel.id] = channel
        guild.channels.append(channel)
        if channel.has_bot:
            self.gateway.dispatch(
                "THREAD_CREATE" if parent else "CHANNEL_CREATE", channel.payload()
            )
        return channel

    def add_user(self, name, *, admin=False):
        user = User(self._new_id(), name, admin=admin)
        user.dm = Channel(self._new_id(), recipient=user)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        return user

    def create_message(self, channel, author, body, files=()):
        message = Message(self._new_id(), channel, author, flags=body.get("flags", 0))
        channel.messages[message.id] = message
        message.change(body, list(files))
        if f"<@{self.bot.id}>" in message.content:
            add_bot(self, channel)
        if channel.guild and channel.has_bot and not message.ephemeral:
            self.gateway.dispatch("MESSAGE_CREATE", message.payload())
        return message

    def delete_message(self, message):
        channel = message.channel
        del channel.messages[message.id]
        channel.touch()
        if channel.guild and not message.ephemeral:
            ids = {"id": message.id, "channel_id": channel.id, "guild_id": channel.guild.id}
            self.gateway.dispatch("MESSAGE_DELETE", {name: str(id_) for name, id_ in ids.items()})

    def delete_channel(self, channel):
        for gone in [c for c in channel.guild.channels if channel in (c, c.parent)]:
            del self.channels[gone.id]
            channel.guild.channels.remove(gone)
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self.gateway.dispatch(event, channel.payload())

    def set_permissions(self, channel, **changes):
        """The bot's, in a text channel and its threads."""
        permissions = Permissions(channel.permissions)
        permissions.update(**changes)
        for affected in channel.guild.channels:
            if channel in (affected, affected.parent):
                affected.permissions = permissions.value
        self.gateway.dispatch("CHANNEL_UPDATE", channel.payload())

    def set_thread(self, thread, *, archived, locked=False):
        thread.archived, thread.locked = archived, locked
        self.gateway.dispatch("THREAD_UPDATE", thread.payload())

    def revoke_tokens(self, user=None):
        """Those of every interaction so far, or of this user's."""
        for interaction in self.interactions.values():
            interaction.revoked |= user in (None, interaction.user)

    def remove_bot(self, guild):
        guild.has_bot = False
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)})

    # Each of these sends an interaction at once. Await it for its first response, or its expiry.

    def slash(self, user, channel, command, **options):
        name, *subcommand = command.split()
        spec = self.commands[name]
        if subcommand:
            spec = next(option for option in spec["options"] if option["name"] == subcommand[0])
        types = {option["name"]: option["type"] for option in spec.get("options", ())}
        given = [{"name": n, "type": types[n], "value": value} for n, value in options.items()]
        if subcommand:
            given = [{"name": subcommand[0], "type": 1, "options": given}]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        return self._interact(_COMMAND, user, channel, None, data)

    def tap(self, user, message, control, values=None):
        """`control` need not be on the message any more, as when a player's screen is behind."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        data |= {"values": values} if values else {}
        return self._interact(_COMPONENT, user, message.channel, message, data)

    def fill_in(self, opened, text=""):
        """Submit the form that the interaction `opened` was answered with, with `text` typed in."""
        fields = [
            {"type": label["type"], "component": _filled_in(label["component"], text)}
            for label in opened.form["components"]
        ]
        data = {"custom_id": opened.form["custom_id"], "components": fields}
        return self._interact(_FORM, opened.user, opened.channel, opened.tapped, data)

    def _interact(self, kind, user, channel, message, data):
        interaction = Interaction(self._new_id(), user, channel, message, self.now())
        self.interactions[interaction.token] = interaction
        loop = asyncio.get_running_loop()
        loop.call_later(self.answer_seconds, interaction.settled.set)
        loop.call_later(TOKEN_SECONDS, self.interactions.pop, interaction.token)
        payload = {
            "id": str(interaction.id),
            "application_id": str(self.bot.id),
            "type": kind,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "guild_id": str(channel.guild.id),
            "channel": channel.payload(),
            "member": user.member(),
            "app_permissions": str(channel.permissions),
            "attachment_size_limit": 10 << 20,
            **({"message": message.payload()} if message else {}),
        }
        self.gateway.dispatch("INTERACTION_CREATE", payload, replayed=False)
        return interaction

    def _reader(self, request):
        """The id of the one user who can read the message, or None if it is public."""
        parts = request.path.split("/")
        if parts[1] == "channels":
            owners = {user.dm.id: user.id for user in self.users.values()}
            return owners.get(int(parts[2]))
        return request.private_to and request.private_to.id

    def _private_to(self, request):
        parts = request.path.split("/")
        interaction = None if request.on_bot_token else self.interactions.get(parts[3])
        if interaction is None:
            return None
        body = request.body or {}
        flags = body.get("data", body).get("flags", 0)
        if body.get("type") == _UPDATE:
            flags = interaction.tapped.flags
        elif parts[-1] == "@original" and interaction.original:
            flags = interaction.original.flags
        elif request.method != "POST":
            follow_ups = {str(message.id): message.flags for message in interaction.created}
            flags = follow_ups.get(parts[-1], flags)
        return interaction.user if flags & EPHEMERAL else None

    def _new_id(self):
        self._last_id = max(self._last_id + 1, utils.time_snowflake(utils.utcnow()))
        return self._last_id


def _filled_in(field, text):
    """A list of choices is left as it came."""
    chosen = (option["value"] for option in field.get("options", ()) if option.get("default"))
    return field | {"value": next(chosen, text)}
