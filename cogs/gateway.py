"""What the gateway says about the bot's connection, its servers and its tables' channels."""

import discord
from discord.ext import commands

from cogs.door import DoorCog


class Gateway(DoorCog):
    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def came_online(self, shard: int) -> None:
        self.stage.set_online(shard, online=True)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.stage.set_online(shard, online=False)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.room.office.server_joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.room.office.server_left(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_deleted(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_deleted(event.thread_id)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        # Only counted. Without the privileged intent, Discord sends no text.
        publisher = self.stage.publisher_in(message.channel.id)
        if publisher and not (message.guild and message.author == message.guild.me):
            publisher.message_arrived(message.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if publisher := self.stage.publisher_in(event.channel_id):
            publisher.messages_deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if publisher := self.stage.publisher_in(event.channel_id):
            publisher.messages_deleted(event.message_ids)

    async def _channel_deleted(self, channel_id: int) -> None:
        if table := self.room.lobby.find(channel_id):
            await self.room.lobby.abandon(table)
