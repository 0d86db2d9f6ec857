"""Gives each of a tournament's tables a channel, and says so while any has to wait for one."""

from collections.abc import Callable

from cardroom.errors import MissingPermissions, TableAlreadyOpen
from cardroom.games.handles import TournamentHandle
from cardroom.present.refusals import explain
from cardroom.present.tournament.announcements import slow_threads_text, waiting_for_tables_text
from cardroom.runtime.clock import Timer
from cardroom.services.practice import people_at
from cogs.api.channel import Channel, Posted
from cogs.api.errors import unless_refused
from cogs.messages.markdown import Markdown
from cogs.messages.post import Post
from cogs.messages.practice import displaced_post
from cogs.publishing.resources import Resources
from cogs.publishing.tournament.saved_state import SavedTournament
from cogs.publishing.tournament.threads import Threads

QUIET_WAIT_SECONDS = 10
"""A shorter wait for a thread is not worth a message."""


class Placement:
    """Seats tables in the threads that are ready, and never waits for one that is not."""

    def __init__(
        self,
        resources: Resources,
        tournament: TournamentHandle,
        saved: SavedTournament,
        channel: Channel,
        threads: Threads,
        wake_publisher: Callable[[], None],
    ) -> None:
        self._lobby = resources.cardroom.lobby
        self._tournament = tournament
        self._saved = saved
        self._channel = channel
        self._threads = threads
        self._wake_publisher = wake_publisher
        self._quiet_wait = Timer(resources.clock)
        self._waited_long = False
        self._said: str | None = None
        """What the notice was last given to say. It is not known after a restart."""

    async def place_tables(self) -> None:
        """Place every table that can be, and have threads made for the rest and those to come."""
        self._threads.prepare()
        while self._tournament.open and (unplaced := self._tournament.unplaced()):
            channel_id = await self._next_channel()
            if channel_id is None:
                break
            await self._lobby.place(self._tournament, unplaced[0], channel_id)

    async def update_notice(self) -> None:
        """Say that tables are waiting for their threads, or take that down."""
        if not self._tournament.unplaced():
            self._quiet_wait.cancel()
            self._waited_long = False
            await self._take_down_notice()
        elif missing := self._threads.missing_permissions:
            why = explain(MissingPermissions(missing), Markdown())
            await self._say(waiting_for_tables_text(why))
        elif self._waited_long:
            await self._say(slow_threads_text())
        elif not self._quiet_wait.is_set:
            self._quiet_wait.set(QUIET_WAIT_SECONDS, self._end_quiet_wait)

    def stop(self) -> None:
        self._quiet_wait.stop()

    async def _next_channel(self) -> int | None:
        """The tournament's own channel for an only table, or else a thread, if one is ready."""
        tournament = self._tournament
        is_only_table = len(tournament.view().tables) == 1
        if is_only_table:
            await self._displace_practice()
        occupant = self._lobby.find(tournament.channel_id)
        if occupant and not tournament.booking.threads:
            # A cash table may use the channel until it is needed, and then finishes its hand.
            await self._lobby.close(occupant)
            raise TableAlreadyOpen
        if is_only_table and not occupant:
            return tournament.channel_id
        return next(iter(self._threads.ready()), None)

    async def _displace_practice(self) -> None:
        occupant = self._lobby.find(self._tournament.channel_id)
        if occupant and occupant.practice:
            players = people_at(occupant)
            await self._lobby.displace(occupant)
            if players and not occupant.open:
                await self._channel.post_notice(displaced_post(occupant, players))

    def _end_quiet_wait(self) -> None:
        self._waited_long = True
        self._wake_publisher()

    async def _say(self, text: str) -> None:
        if text == self._said:
            return
        await self._take_down_notice()
        if posted := await self._channel.post_notice(Post(text)):
            self._said = text
            self._saved.waiting_notice_id = posted.id
            await self._saved.save(self._tournament)

    async def _take_down_notice(self) -> None:
        if message_id := self._saved.waiting_notice_id:
            with unless_refused():
                await self._channel.delete(Posted(message_id))
            self._said = None
            self._saved.waiting_notice_id = None
            await self._saved.save(self._tournament)
