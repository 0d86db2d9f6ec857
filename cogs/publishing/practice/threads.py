"""Finds a thread for a player's practice table, and archives it once the table has closed.

A new thread is scarce, so each is kept for good. A player gets the first of these to be had:

1. The one that they had last time, reopened if need be.
2. A new one, if the `ThreadRation` allows.
3. Someone else's that is not in use, which then becomes theirs.

A player is waiting all the while, so after a few seconds they go without. The request is left to
finish, and any thread that comes of it is theirs for next time.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from itertools import count

import discord

from cardroom.games.handles import TableHandle
from cardroom.present.practice import practice_thread_name
from cardroom.runtime.clock import Timer
from cardroom.runtime.tasks import Locks
from cardroom.store.practice_threads import PracticeThread
from cogs.api.bucket import Bucket
from cogs.api.errors import best_effort
from cogs.api.permissions import missing_for_threads, own_permissions
from cogs.api.threads import is_active, reopen_thread, start_thread
from cogs.publishing.practice.ration import ThreadRation
from cogs.publishing.resources import Resources
from cogs.publishing.tournament.saved_state import SavedTournament

PATIENCE_SECONDS = 5
LINGER_SECONDS = 2 * 60
"""How long a thread stays open without a table: time to read the result, and to play again."""


class PracticeThreads:
    """The practice threads of every channel."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._client = resources.client
        self._lobby = resources.cardroom.lobby
        self._practice = resources.cardroom.practice
        self._ration = ThreadRation(resources.clock, self._lobby)
        self._starting = Locks()
        """By channel, so that no two threads get one name."""
        self._claimed: set[int] = set()
        """Those that are being made ready for someone, and have no table yet."""
        self._lingering: dict[int, Timer] = {}
        self._stopped = False

    @contextlib.asynccontextmanager
    async def claim(self, home: discord.TextChannel, player: int) -> AsyncIterator[int | None]:
        """The id of a thread in which to open this player's table, or None if there is none."""
        search = asyncio.create_task(self._find(home, player))
        self._resources.tasks.adopt(search)

        def release(_: object) -> None:
            if not (search.cancelled() or search.exception()) and (thread_id := search.result()):
                self._claimed.remove(thread_id)
                self._archive_later(home.guild.id, thread_id)

        try:
            # It is not cancelled, since discord.py may be waiting out the global limit.
            await asyncio.wait([search], timeout=PATIENCE_SECONDS)
            yield search.result() if search.done() else None
        finally:
            search.add_done_callback(release)

    def is_free(self, server: int, channel: int) -> bool:
        """Whether a table could open here, without taking a thread that is kept for another."""
        kept = (SavedTournament.of(each).threads for each in self._lobby.tournaments(server))
        if channel in self._claimed or any(channel in threads.values() for threads in kept):
            return False
        return self._lobby.is_free(server, channel)

    def table_closed(self, table: TableHandle) -> None:
        """A practice table has been shown for the last time."""
        self._archive_later(table.server_id, table.channel_id)

    def stop(self) -> None:
        """A thread that is left open is archived by Discord, after an idle hour."""
        self._stopped = True
        for timer in self._lingering.values():
            timer.stop()

    # Finding one.

    async def _find(self, home: discord.TextChannel, player: int) -> int | None:
        """Returns the id of a thread that it has claimed."""
        permissions = own_permissions(self._client, home.id)
        if permissions is None or not permissions.send_messages_in_threads:
            return None
        kept = await self._practice.threads(home.guild.id, home.id)
        own = [thread for thread in kept if thread.player == player]
        others = [thread for thread in kept if thread.player != player]
        with best_effort("reopen a practice thread"):
            found = await self._reuse(home.guild, own, player)
            if found is None and not missing_for_threads(permissions):
                found = await self._start(home, player)
            return found or await self._reuse(home.guild, others, player)
        return None

    async def _reuse(
        self, server: discord.Guild, threads: list[PracticeThread], player: int
    ) -> int | None:
        for thread in threads:
            if not self.is_free(server.id, thread.id):
                continue
            with contextlib.ExitStack() as unless_found:
                self._claimed.add(thread.id)
                unless_found.callback(self._claimed.remove, thread.id)
                if await self._make_ready(server, thread.id):
                    await self._practice.keep_thread(server.id, thread._replace(player=player))
                    unless_found.pop_all()
                    return thread.id
                await self._practice.forget_thread(server.id, thread.id)
        return None

    async def _make_ready(self, server: discord.Guild, thread_id: int) -> bool:
        thread = server.get_thread(thread_id)
        if thread and is_active(thread):
            return True
        return await reopen_thread(self._client, thread_id, self._resources.rate_limiter)

    async def _start(self, home: discord.TextChannel, player: int) -> int | None:
        server = home.guild.id
        async with self._starting[home.id]:
            if not self._ration.take(server, home.id):
                return None
            kept = await self._practice.threads(server, home.id)
            numbers = {thread.number for thread in kept}
            number = next(number for number in count(1) if number not in numbers)
            with self._resources.speaking_to_server(server):
                name = practice_thread_name(number)
            thread_id = await self._ask_for_thread(home, name)
            if thread_id is None:
                return None
            self._claimed.add(thread_id)
            thread = PracticeThread(thread_id, home.id, number, player)
            await self._practice.keep_thread(server, thread)
            return thread_id

    async def _ask_for_thread(self, home: discord.TextChannel, name: str) -> int | None:
        """A request that waited out a 429 would take the first thread that a tournament could."""
        resources = self._resources
        with best_effort("start a practice thread"), Bucket(resources.clock).in_use(patient=False):
            try:
                thread = await start_thread(
                    home, name, resources.rate_limiter, known=self._claimed, brief=True
                )
            except discord.RateLimited as limit:
                self._ration.refused(home.id, limit.retry_after)
                raise
            return thread.id
        return None

    # Putting it away.

    def _archive_later(self, server: int, channel: int) -> None:
        def ring() -> None:
            del self._lingering[channel]
            self._resources.tasks.start(self._archive_if_unused(server, channel))

        if not self._stopped:
            timer = self._lingering.setdefault(channel, Timer(self._resources.clock))
            timer.set(LINGER_SECONDS, ring)

    async def _archive_if_unused(self, server: int, channel: int) -> None:
        thread = self._client.get_channel(channel)
        if not (isinstance(thread, discord.Thread) and is_active(thread)):
            return
        kept = await self._practice.threads(server, thread.parent_id)
        if channel in {each.id for each in kept} and self.is_free(server, channel):
            with best_effort("archive a practice thread"):
                async with self._resources.rate_limiter.slot():
                    await thread.edit(archived=True)
