"""The card room's front end on Discord: a publisher for each table, and for each tournament."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import discord

from cardroom.cardroom import Cardroom
from cardroom.games.handles import TableHandle, TournamentHandle
from cardroom.language import tr
from cardroom.people import Person
from cardroom.runtime.load import Extra, LoadGauge
from cardroom.runtime.tasks import Tasks, logging_faults
from cardroom.store.games import StoredTable
from cogs.api.channel import InteractionToken, Posted
from cogs.api.errors import best_effort
from cogs.api.follow_ups import FollowUps
from cogs.api.rate_limit import RateLimiter
from cogs.interactions.reply import Reply
from cogs.messages.panel import Remark
from cogs.messages.post import Post
from cogs.publishing.avatars import Avatars
from cogs.publishing.dm_channels import DmChannels
from cogs.publishing.gateway_probe import Shard
from cogs.publishing.latest_tokens import LatestTokens
from cogs.publishing.practice.threads import PracticeThreads
from cogs.publishing.render_pool import RenderPool
from cogs.publishing.resources import Resources
from cogs.publishing.table.publisher import TablePublisher
from cogs.publishing.table.saved_state import SavedState
from cogs.publishing.tournament.prompts import take_down
from cogs.publishing.tournament.publisher import TournamentPublisher
from cogs.publishing.tournament.saved_state import SavedTournament
from engine.phrases import translatable
from engine.table.news import News

_STOPPED = translatable(
    "This game was stopped by a fault on my side. The hand in play is void, and everyone's chips "
    "are back in their wallets, as they stood before it. A tournament refunds every entry. "
    "`/poker join` opens a new table."
)
_SECONDS_TO_FINISH = 5


class Publishers:
    """Passes what the card room, the handlers and the gateway say to the publisher it concerns."""

    def __init__(
        self, client: discord.Client, cardroom: Cardroom, rate_limiter: RateLimiter
    ) -> None:
        self.tasks = Tasks()
        self.rate_limiter = rate_limiter
        self.follow_ups = FollowUps(cardroom.clock)
        self.render_pool = RenderPool()
        self.load = LoadGauge(cardroom.clock)
        self.avatars = Avatars(cardroom.clock, self.tasks, self.render_pool.avatar)
        self.dm_channels = DmChannels(client, cardroom, self.tasks, self.rate_limiter)
        self._resources = Resources(
            client,
            cardroom,
            cardroom.clock,
            self.tasks,
            self.rate_limiter,
            self.render_pool,
            self.avatars,
            self.dm_channels,
            LatestTokens(),
            self.load,
        )
        self.practice_threads = PracticeThreads(self._resources)
        self._lobby = cardroom.lobby
        self._tables: dict[int, TablePublisher] = {}
        self._tournaments: dict[int, TournamentPublisher] = {}
        """Both are by the handle's id."""
        self._channels_owed_apology: set[int] = set()
        self._shards: defaultdict[int, Shard] = defaultdict(Shard)

    def start(self) -> None:
        """Get ready to send, once the bot has logged in and its games are back."""
        self.render_pool.serve(len(self._lobby.tables()))
        self.tasks.start(self.render_pool.warm_up())

    async def close(self) -> None:
        """Let what is on its way to Discord arrive. The rest is sent after the restart."""
        for table in self._tables.values():
            table.stop()
        for tournament in self._tournaments.values():
            tournament.stop()
        self.dm_channels.stop()
        self.practice_threads.stop()
        await self.tasks.finish(_SECONDS_TO_FINISH)
        self.render_pool.close()

    # From the card room: the methods of its `FrontEnd`.

    def table_changed(self, table: TableHandle, news: Sequence[News]) -> None:
        if table.id not in self._tables:
            self._add_table(table)
        self._tables[table.id].table_changed(news)

    def tournament_changed(self, tournament: TournamentHandle) -> None:
        if tournament.id not in self._tournaments:
            self._add_tournament(tournament)
        self._tournaments[tournament.id].tournament_changed()

    def table_stopped(self, server: int, table: StoredTable) -> None:
        if table.id in self._tables:
            self._tables[table.id].finish()
        if table.id in self._tournaments:
            self._tournaments.pop(table.id).stop()
        self._channels_owed_apology.add(table.channel_id)
        self.tasks.start(self._say_stopped(server, table))

    def check_reach(self, table_id: int, on_proof: Callable[[], None]) -> None:
        publisher = self._tables.get(table_id) or self._tournaments[table_id]
        publisher.check_reach(on_proof)

    # From handlers.

    async def answer_with_table(self, table: TableHandle, reply: Reply) -> None:
        """Update a table's message as the answer, if that can be. `reply.answered` says if so."""
        if publisher := self._tables.get(table.id):
            await publisher.message.answer(reply)

    async def answer_with_panel(
        self, table: TableHandle, player: int, reply: Reply, remark: Remark
    ) -> None:
        """The same, for a player's private panel."""
        if publisher := self._tables.get(table.id):
            await publisher.answer_with_panel(player, reply, remark)

    async def answer_with_tournament(self, tournament: TournamentHandle, reply: Reply) -> None:
        """The same, for a tournament's summary."""
        if publisher := self._tournaments.get(tournament.id):
            await publisher.answer(reply)

    async def heard_from(
        self, person: Person, interaction: discord.Interaction, token: InteractionToken | None
    ) -> None:
        """An interaction has been answered, and the table in its channel may have use for it."""
        is_playing = self._lobby.is_playing(interaction.guild_id or 0, person.id)
        if is_playing and not self.load.sheds(Extra.PICTURES):
            self.avatars.learn(person, interaction.user)
        channel_id = interaction.channel_id or 0
        if token:
            self._resources.latest_tokens.keep(channel_id, person.id, token)
        if publisher := self.table_in(channel_id):
            await publisher.heard_from(person, interaction, token)

    def language_changed(self, server: int) -> None:
        """Word a server's tables, panels and tournament cards again, if they need it."""
        for table in self._lobby.tables(server):
            if publisher := self._tables.get(table.id):
                publisher.message.refresh()  # The panels follow it.
        for tournament in self._lobby.tournaments(server):
            if tournament.id in self._tournaments:
                self._tournaments[tournament.id].tournament_changed()

    async def note_server_locale(self, server: int, locale: discord.Locale) -> None:
        """Follow a server's language in Discord, as an interaction or the gateway gives it."""
        if await self._resources.cardroom.languages.note_server_locale(server, locale.value):
            self.language_changed(server)

    async def post_in(self, channel_id: int, post: Post) -> None:
        """Post with the bot's own token."""
        await self._resources.channel(channel_id).post(post)

    def table_in(self, channel_id: int) -> TablePublisher | None:
        """The publisher of the table that is open in a channel."""
        table = self._lobby.find(channel_id)
        return self._tables.get(table.id) if table else None

    # From the gateway.

    def set_online(self, shard_id: int, *, online: bool) -> None:
        shard = self._shards[shard_id]
        shard.online = online
        for table in list(self._tables.values()):
            if table.shard is shard:
                table.connection_changed()
        if online:
            shard.heard()

    def event_arrived(self, server: int | None) -> None:
        """Any event from a server shows that its shard is alive."""
        if server is not None:
            self._shard_of(server).heard()

    def access_changed(self, channel_ids: Iterable[int]) -> None:
        """The bot's permissions in these channels are not what they were."""
        channels = set(channel_ids)
        for table in filter(None, map(self.table_in, channels)):
            table.access_changed()
        for publisher in self._tournaments.values():
            if publisher.tournament.channel_id in channels:
                publisher.access_changed()

    def _shard_of(self, server: int) -> Shard:
        shard_count = self._resources.client.shard_count or 1
        return self._shards[(server >> 22) % shard_count]  # Discord's own formula.

    def _add_table(self, table: TableHandle) -> None:
        shard = self._shard_of(table.server_id)
        remove = partial(self._remove_table, table)
        self._tables[table.id] = TablePublisher(self._resources, table, shard, on_finished=remove)
        with logging_faults("prepare to draw pictures"):
            self.render_pool.serve(len(self._tables))

    def _remove_table(self, table: TableHandle) -> None:
        self._tables.pop(table.id, None)
        if table.practice:
            self.practice_threads.table_closed(table)

    def _add_tournament(self, tournament: TournamentHandle) -> None:
        shard = self._shard_of(tournament.server_id)
        remove = partial(self._tournaments.pop, tournament.id, None)
        self._tournaments[tournament.id] = TournamentPublisher(
            self._resources, tournament, shard, on_finished=remove
        )

    async def _say_stopped(self, server: int, table: StoredTable) -> None:
        channel = self._resources.channel(table.channel_id)
        # A tournament's summary and its table may share a channel, which needs telling once.
        if table.channel_id in self._channels_owed_apology:
            self._channels_owed_apology.remove(table.channel_id)
            with self._resources.speaking_to_server(server):
                apology = Post(tr(_STOPPED))
            with best_effort("announce a stopped game"):
                await channel.post(apology)
        if message_id := SavedState.read(table.saved_state).message_id:
            with best_effort("take the controls off a stopped game"):
                await channel.edit(Posted(message_id), None)
        for prompt in SavedTournament.read(table.saved_state).prompts:
            with best_effort("take down a stopped tournament's prompt"):
                await take_down(self._resources.channel(prompt.channel_id), prompt)
