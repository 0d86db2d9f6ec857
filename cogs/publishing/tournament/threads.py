"""Keeps threads ready for a tournament's tables, since a new one can take minutes to make.

They are made as soon as the field shows that they will be needed, in a task of their own, so that
nothing else waits for Discord. A thread outlives its table: it serves any table that opens later,
and next week's game. So it is named for its own number and not its table's.
"""

import logging
import math
from collections.abc import Callable
from itertools import count

import discord

from cardroom.games.handles import TournamentHandle
from cardroom.runtime.tasks import OnDemandLoop
from cogs.api.errors import SEND_FAILURES, Code, code_of, describe_failure, is_outage
from cogs.api.permissions import missing_for_threads, own_permissions
from cogs.api.retry import RetryPolicy
from cogs.api.threads import is_active, reopen_thread, start_thread
from cogs.publishing.resources import Resources
from cogs.publishing.tournament.saved_state import SavedTournament
from cogs.publishing.tournament.thread_names import ThreadNames

log = logging.getLogger(__name__)

_GATEWAY_LAG_SECONDS = 60
"""How long a thread that was just made or reopened is trusted, if the gateway has yet to say."""


class Threads:
    """One tournament's threads. `on_change` is told when one is ready, or is refused."""

    def __init__(
        self,
        resources: Resources,
        tournament: TournamentHandle,
        saved: SavedTournament,
        *,
        on_change: Callable[[], None],
        give_up: Callable[[], None],
    ) -> None:
        self.missing_permissions: tuple[str, ...] = ()
        """Those for want of which the last thread could not be had."""
        self._resources = resources
        self._lobby = resources.cardroom.lobby
        self._tournament = tournament
        self._saved = saved
        self._names = ThreadNames(resources, tournament)
        self._on_change = on_change
        self._give_up = give_up
        self._loop = OnDemandLoop(resources.tasks, self._update)
        self._retries = RetryPolicy(resources.clock, self._loop.wake, give_up)
        self._refused_early = False
        """One was refused before any table was waiting for it, so there is no giving up yet."""
        self._confirmed_at: dict[int, float] = {}

    def prepare(self) -> None:
        """Start on the threads that the field needs, in the background."""
        self._forget_lost()
        if self._tournament.registering or self._tournament.unplaced():
            for number, thread_id in self._saved.threads.items():
                self._names.correct(number, thread_id)
        if not self._shortfall():
            self._succeeded()
        elif not self._is_held_back():
            self._loop.wake()

    def ready(self) -> list[int]:
        """The ids of those in which a table could open at once, in the order of their names."""
        return list(filter(self._is_active, self._usable()))

    def access_changed(self) -> None:
        self._refused_early = False
        self._retries.retry_if_refused()

    def stop(self) -> None:
        self._loop.stop()
        self._retries.stop()

    # What is needed, and what there is.

    def _shortfall(self) -> int:
        tournament = self._tournament
        if not (tournament.open and tournament.booking.threads):
            return 0
        view = tournament.view()
        field = view.standings if tournament.registering else view.still_in
        needed = max(len(view.tables), math.ceil(len(field) / view.terms.table.seats))
        occupant = self._lobby.find(tournament.channel_id)
        has_the_channel = (
            occupant is None or occupant.practice or occupant.game_id == tournament.game_id
        )
        if len(field) < 2 or (needed == 1 and has_the_channel):
            return 0
        occupants = filter(None, map(self._lobby.find, self._saved.threads.values()))
        in_use = sum(table.game_id == tournament.game_id for table in occupants)
        return max(0, needed - in_use - len(self.ready()))

    def _usable(self) -> list[int]:
        """Those that the bot may post in, less any where there is a table or a tournament."""
        permissions = own_permissions(self._resources.client, self._tournament.channel_id)
        if permissions is not None and not permissions.send_messages_in_threads:
            return []
        booked = {other.channel_id for other in self._lobby.tournaments(self._tournament.server_id)}
        in_order = (thread_id for _, thread_id in sorted(self._saved.threads.items()))
        return [id_ for id_ in in_order if not (self._lobby.find(id_) or id_ in booked)]

    def _is_active(self, thread_id: int) -> bool:
        """The gateway tells only of threads that are not archived."""
        server = self._resources.client.get_guild(self._tournament.server_id)
        if server and (thread := server.get_thread(thread_id)):
            return is_active(thread)
        return self._was_just_confirmed(thread_id)

    def _was_just_confirmed(self, thread_id: int) -> bool:
        confirmed_at = self._confirmed_at.get(thread_id, -math.inf)
        return self._resources.clock.steady() - confirmed_at < _GATEWAY_LAG_SECONDS

    def _is_held_back(self) -> bool:
        if self._refused_early and not self._tournament.unplaced():
            return True
        return self._retries.refused or self._retries.in_outage

    def _forget_lost(self) -> None:
        for thread_id in self._tournament.lost_channels:
            self._forget(thread_id)

    def _forget(self, thread_id: int) -> None:
        threads = self._saved.threads
        self._saved.threads = {number: id_ for number, id_ in threads.items() if id_ != thread_id}

    # Getting them.

    async def _update(self) -> None:
        await self._resources.client.wait_until_ready()
        try:
            await self._make_up_shortfall()
        except SEND_FAILURES as error:
            self._failed(error)
        except Exception:
            log.exception("Tournament %d could not be given a thread", self._tournament.game_id)
            self._retries.outage()
        if self._is_held_back():
            self._loop.skip_round()

    async def _make_up_shortfall(self) -> None:
        while self._shortfall() and not self._loop.stopped:
            if not await self._get_one():
                self._refused()
                return
            self._succeeded()
            if self._tournament.open:
                await self._saved.save(self._tournament)
            self._on_change()

    async def _get_one(self) -> bool:
        """Reopen a thread, or else make one. Returns False if the channel will not have it."""
        if dormant := [id_ for id_ in self._usable() if not self._is_active(id_)]:
            return await self._reopen_or_forget(dormant[0])
        home = await self._home_channel()
        if home is None:
            return False
        me = home.guild.me  # None while Discord has the server down.
        self.missing_permissions = missing_for_threads(home.permissions_for(me)) if me else ()
        if self.missing_permissions:
            return False
        await self._make(home)
        return True

    async def _home_channel(self) -> discord.TextChannel | None:
        """The tournament's channel, if it is of a kind that can have threads."""
        client = self._resources.client
        home = client.get_channel(self._tournament.channel_id)
        if home is None:
            async with self._resources.rate_limiter.slot():
                home = await client.fetch_channel(self._tournament.channel_id)
        return home if isinstance(home, discord.TextChannel) else None

    async def _reopen_or_forget(self, thread_id: int) -> bool:
        """Returns False if it was locked as soon as it was made, as the next would be too."""
        resources = self._resources
        if await reopen_thread(resources.client, thread_id, resources.rate_limiter):
            self._confirmed_at[thread_id] = resources.clock.steady()
        if self._is_active(thread_id):
            return True
        self._forget(thread_id)
        return not self._was_just_confirmed(thread_id)

    async def _make(self, home: discord.TextChannel) -> None:
        number = next(number for number in count(1) if number not in self._saved.threads)
        name = self._names.of(number)
        known = {*self._saved.threads.values(), *self._tournament.lost_channels}
        thread = await start_thread(home, name, self._resources.rate_limiter, known=known)
        self._saved.threads[number] = thread.id
        self._confirmed_at[thread.id] = self._resources.clock.steady()

    def _succeeded(self) -> None:
        self.missing_permissions = ()
        self._refused_early = False
        self._retries.succeeded()

    def _failed(self, error: BaseException) -> None:
        failure = describe_failure(error)
        log.info("Tournament %d was not given a thread: %s", self._tournament.game_id, failure)
        if is_outage(error):
            self._retries.outage()
        elif code_of(error) == Code.UNKNOWN_CHANNEL:
            self._give_up()
        else:
            self._refused()

    def _refused(self) -> None:
        if self._tournament.unplaced():
            self._retries.refusal()
        else:
            self._retries.succeeded()
            self._refused_early = True
        self._on_change()
