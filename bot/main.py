"""Wires the card room to Discord."""

import logging
from collections.abc import Mapping

import discord
from discord.ext import commands

from bot.settings import Settings
from cardroom.clock import Clock
from cardroom.floor.cardroom import Cardroom
from cardroom.floor.room import Room
from cardroom.store.database import Database
from cogs.admin import Administration
from cogs.chips import Chips
from cogs.door import Door
from cogs.gateway import Gateway
from cogs.permissions import invite_link
from cogs.personal import Personal
from cogs.playing import Playing
from cogs.publishing.stage import Stage
from cogs.tables import Tables

log = logging.getLogger(__name__)

_COGS = (Tables, Playing, Chips, Personal, Administration, Gateway)


class Railbird(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Messages are only counted, to know when a table is buried. Neither is privileged.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,
        )
        self.settings = settings
        self._running: tuple[Database, Cardroom, Stage] | None = None

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        self.shard_count = None  # type: ignore[assignment]  # Discord says how many it wants.
        await super().start(token, reconnect=reconnect)

    async def setup_hook(self) -> None:
        database, stage = await Database.open(self.settings.database_path), Stage(self)
        clock = Clock(lambda: discord.utils.utcnow().timestamp())
        room = stage.room = Cardroom(Room(database, stage, clock, pace=self.settings.pace))
        self._running = database, room, stage
        door = Door(room, stage)
        await self.add_cog(door)
        for cog in _COGS:
            await self.add_cog(cog(door))
        await self.tree.sync()
        await room.lobby.recover()
        log.info("Invite the bot to a server with %s", invite_link(self.application_id or 0))

    async def on_ready(self) -> None:
        if self._running:
            await self._running[1].office.roll_call({guild.id for guild in self.guilds})

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        if running := self._running:
            self._running = None
            database, room, stage = running
            await room.stop()
            await stage.close()
            await database.close()
        await super().close()


def create_bot(environ: Mapping[str, str]) -> Railbird:
    """A fresh bot that has not started. It needs no token, and does no I/O."""
    return Railbird(Settings.from_mapping(environ))
