"""The card room's audience on Discord: a publisher, a courier and a pinger for each table."""

from collections.abc import Sequence

import discord

from cardroom.errors import MissingPermissions
from cardroom.floor.cardroom import Cardroom
from cardroom.floor.live_table import LiveTable
from cardroom.people import Person
from cardroom.present.refusals import explain
from cardroom.tasks import Tasks
from cogs.markdown import Markdown
from cogs.permissions import missing_to_play
from cogs.post import Post
from cogs.publishing.courier import Courier
from cogs.publishing.display import Display
from cogs.publishing.outlet import Outlet, Posted
from cogs.publishing.painter import Painter
from cogs.publishing.pinger import Pinger
from cogs.publishing.publisher import Publisher
from cogs.publishing.venue import Venue
from cogs.reply import Reply, best_effort
from engine.table.news import News, SeatOffered
from engine.views import TableView

_STOPPED = (
    "This game was stopped by a fault on my side. The hand in play is void, and everyone's chips "
    "are back in their wallets, as they stood before it. `/poker join` opens a new table."
)
_SECONDS_TO_FINISH = 5


class Crew:
    """Everything that is sent for one table."""

    def __init__(self, venue: Venue, stage: "Stage") -> None:
        self.venue = venue
        self.publisher = Publisher(venue, lambda view: stage.shown(self, view))
        self.courier = Courier(venue)
        self.pinger = Pinger(venue)

    def stop(self) -> None:
        self.publisher.stop()
        self.courier.stop()
        self.pinger.stop()


class Stage:
    room: Cardroom
    """Set once the room exists, which needs its audience first."""

    def __init__(self, client: discord.Client) -> None:
        self.tasks = Tasks()
        self.painter = Painter()
        self._client = client
        self._crews: dict[int, Crew] = {}
        self._shards_online: set[int] = set()

    def table_changed(self, table: LiveTable, news: Sequence[News], cause: object) -> None:
        crew = self._crews.get(table.id) or self._hire(table)
        reply = cause if isinstance(cause, Reply) else None
        if reply:
            crew.publisher.may_attach = reply.interaction.app_permissions.attach_files
        crew.publisher.refresh(reply)
        crew.courier.deliver(table.view())
        for item in news:
            if isinstance(item, SeatOffered):
                self.tasks.start(self._offer_seat(crew, item))

    def table_stopped(self, table_id: int, channel_id: int, display: bytes | None) -> None:
        if crew := self._crews.pop(table_id, None):
            crew.stop()
        self.tasks.start(self._say_stopped(channel_id, Display.read(display)))

    def shown(self, crew: Crew, view: TableView) -> None:
        table = crew.venue.table
        crew.pinger.follow(view)
        if view.stage == "closed":
            crew.stop()
            self._crews.pop(table.id, None)
        # Players can read a table while the gateway is down, but their taps cannot reach us.
        if view.stage == "closed" or self._shard_of(table) in self._shards_online:
            table.shown(view.decision)

    def set_online(self, shard: int, *, online: bool) -> None:
        (self._shards_online.add if online else self._shards_online.discard)(shard)
        for crew in list(self._crews.values()):
            if self._shard_of(crew.venue.table) != shard:
                continue
            if online:
                crew.publisher.refresh()
            else:
                crew.venue.table.hidden()

    def publisher_in(self, channel_id: int) -> Publisher | None:
        crew = self._crew_in(channel_id)
        return crew.publisher if crew else None

    async def heard_from(self, person: Person, reply: Reply) -> None:
        """An interaction has been answered. Its token can carry more, for a while."""
        crew = self._crew_in(reply.interaction.channel_id or 0)
        if crew is None:
            return
        if reply.can_follow_up:
            crew.venue.outlet.lender = reply
        await crew.courier.heard_from(person, reply)
        if crew.publisher.refused:
            crew.publisher.refresh()
            if missing := missing_to_play(reply.interaction):
                await reply.private(explain(MissingPermissions(missing), Markdown()))

    async def close(self) -> None:
        """Let what is on its way to Discord arrive. The rest is sent after the restart."""
        for crew in self._crews.values():
            crew.stop()
        await self.tasks.finish(_SECONDS_TO_FINISH)
        self.painter.close()

    def _crew_in(self, channel_id: int) -> Crew | None:
        table = self.room.lobby.find(channel_id)
        return self._crews.get(table.id) if table else None

    def _shard_of(self, table: LiveTable) -> int:
        return (table.server_id >> 22) % (self._client.shard_count or 1)

    def _outlet(self, channel_id: int) -> Outlet:
        return Outlet(self._client.get_partial_messageable(channel_id))

    def _hire(self, table: LiveTable) -> Crew:
        outlet, display = self._outlet(table.channel_id), Display.read(table.display)
        venue = Venue(self._client, self.room, self.painter, self.tasks, table, outlet, display)
        crew = self._crews[table.id] = Crew(venue, self)
        return crew

    async def _offer_seat(self, crew: Crew, offer: SeatOffered) -> None:
        table = crew.venue.table
        voice = Markdown(table.people)
        post = Post(
            f"{voice.mention(offer.player)}, a seat is free: tap **Join**. It goes to the next in "
            f"line {voice.moment(offer.until)}.",
            mentions=[table.people[offer.player].discord_id or 0],
        )
        with best_effort("offer a seat"):
            await crew.venue.outlet.post(post)

    async def _say_stopped(self, channel_id: int, display: Display) -> None:
        outlet = self._outlet(channel_id)
        with best_effort("announce a stopped game"):
            await outlet.post(Post(_STOPPED))
            if display.message_id:
                await outlet.edit(Posted(display.message_id), None)
