"""What the gateway says about the bot's connection, its servers and its tables' channels."""

import discord
from discord.ext import commands

from cardroom.cardroom import Cardroom
from cogs.checking.requests import is_from_a_check
from cogs.publishing.publishers import Publishers


class Gateway(commands.Cog):
    """Passes the gateway's events on to the card room and the publishers."""

    def __init__(self, cardroom: Cardroom, publishers: Publishers) -> None:
        self.cardroom = cardroom
        self.publishers = publishers

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def came_online(self, shard: int) -> None:
        self.publishers.set_online(shard, online=True)
        self.cardroom.lobby.wake_games()  # The machine may have slept, and their timers with it.

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.publishers.set_online(shard, online=False)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.cardroom.retention.server_joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Embed Links may have come or gone while the bot was away."""
        tournaments = self.cardroom.lobby.tournaments(guild.id)
        self.publishers.access_changed(tournament.channel_id for tournament in tournaments)
        await self._follow_locale(guild)

    @commands.Cog.listener()
    async def on_guild_update(self, _: discord.Guild, after: discord.Guild) -> None:
        await self._follow_locale(after)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.cardroom.retention.server_left(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_deleted(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_deleted(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        me = after.guild.me
        if before.permissions_for(me) != after.permissions_for(me):
            threads = (thread.id for thread in after.guild.threads if thread.parent_id == after.id)
            self.publishers.access_changed([after.id, *threads])

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            self.publishers.access_changed([event.thread_id])

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions and after in after.guild.me.roles:
            self._access_changed_throughout(after.guild)

    @commands.Cog.listener()
    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        if after == after.guild.me and before.roles != after.roles:
            self._access_changed_throughout(after.guild)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.publishers.event_arrived(interaction.guild_id)
        self.cardroom.all_in_valuer.remind()  # It may be the call of an all-in.

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        self.publishers.event_arrived(event.guild_id)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        self.publishers.event_arrived(message.guild.id if message.guild else None)
        publisher = self.publishers.table_in(message.channel.id)
        if publisher is None or is_from_a_check(message):  # That goes too soon to bury a table.
            return
        if message.guild and message.author == message.guild.me:
            publisher.cleanup.notice(message)
        # It is only counted. Without the privileged intent, Discord sends no member's text.
        publisher.message.message_arrived(message)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if publisher := self.publishers.table_in(event.channel_id):
            publisher.message.messages_deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if publisher := self.publishers.table_in(event.channel_id):
            publisher.message.messages_deleted(event.message_ids)

    async def _follow_locale(self, guild: discord.Guild) -> None:
        """A server with no game is not spoken to until an interaction, which gives its locale."""
        if self.cardroom.lobby.has_games(guild.id):
            await self.publishers.note_server_locale(guild.id, guild.preferred_locale)

    def _access_changed_throughout(self, guild: discord.Guild) -> None:
        lobby = self.cardroom.lobby
        games = [*lobby.tables(guild.id), *lobby.tournaments(guild.id)]
        self.publishers.access_changed(game.channel_id for game in games)

    async def _channel_deleted(self, server: int, channel_id: int) -> None:
        await self.cardroom.lobby.abandon_tournaments(server, channel_id)
        if table := self.cardroom.lobby.find(channel_id):
            await self.cardroom.lobby.abandon(table)
