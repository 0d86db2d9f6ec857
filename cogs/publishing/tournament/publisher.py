"""Does a tournament's jobs in order: its tables' channels, its summary, prompts and announcements.

Each is read from the committed state, so whatever a failure or a restart interrupts is taken up
again, and the game never waits on any of it. None is done while it would give away the result of an
all-in that a table has yet to show.

While play is on, a channel that is being rate limited holds up only the messages that belong in it,
so that players are still called to their tables.
"""

import contextlib
import logging
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

import discord

from cardroom.games.handles import TournamentHandle
from cardroom.runtime.clock import Timer
from cardroom.runtime.tasks import OnDemandLoop
from cogs.api.errors import SEND_FAILURES, describe_failure
from cogs.api.permissions import own_permissions
from cogs.api.retry import RetryPolicy
from cogs.interactions.reply import Reply
from cogs.publishing.gateway_probe import GatewayProbe, Shard
from cogs.publishing.resources import ANSWER_WAIT_SECONDS, Resources
from cogs.publishing.tournament.announcements import Announcer
from cogs.publishing.tournament.entrants import Entrants
from cogs.publishing.tournament.placement import Placement
from cogs.publishing.tournament.prompts import Prompts
from cogs.publishing.tournament.saved_state import SavedTournament
from cogs.publishing.tournament.summary import SummaryMessage
from cogs.publishing.tournament.threads import Threads
from engine.errors import Refusal
from engine.table.commands import Abandon

log = logging.getLogger(__name__)

_Job = Callable[[], Awaitable[None]]


class TournamentPublisher:
    """Sends everything for one tournament but its tables, until its last announcement is out."""

    def __init__(
        self,
        resources: Resources,
        tournament: TournamentHandle,
        shard: Shard,
        on_finished: Callable[[], object],
    ) -> None:
        self.tournament = tournament
        self._resources = resources
        self._on_finished = on_finished
        self._speaking = partial(resources.speaking_to_server, tournament.server_id)
        self._loop = OnDemandLoop(resources.tasks, self._update)
        self._channel = resources.channel(
            tournament.channel_id, is_patient=lambda: not tournament.running
        )
        self._saved = SavedTournament.of(tournament)
        self._summary = SummaryMessage(
            tournament, self._saved, self._channel, resources.clock, self._loop.wake
        )
        self._prompts = Prompts(resources, tournament, self._saved, self._loop.wake)
        self._announcer = Announcer(resources, tournament, self._saved, self._prompts)
        self._entrants = Entrants(resources, tournament)
        self._threads = Threads(
            resources,
            tournament,
            self._saved,
            on_change=self.tournament_changed,
            give_up=self._give_up,
        )
        self._placement = Placement(
            resources, tournament, self._saved, self._channel, self._threads, self._loop.wake
        )
        self._retries = RetryPolicy(resources.clock, self._loop.wake, self._give_up)
        self._probe = GatewayProbe(shard, resources.clock, self._edit_for_an_echo)
        self._on_proof: Callable[[], None] | None = None
        self._rate_limit = Timer(resources.clock)
        self._job_faulted = False
        self._waiting_out_outage = False
        self._unreachable = False
        """Its channel has gone, or will give it no tables, so it is to be abandoned."""

    def tournament_changed(self) -> None:
        if self.tournament.registering:
            self._resources.dm_channels.serve(self._entrants)
        if not self._waiting_out_outage:
            self._loop.wake()

    async def answer(self, reply: Reply) -> None:
        """Update the summary as the answer to an interaction, if it can carry that."""
        # An interaction's token can post only in the channel that it came from.
        if reply.interaction.channel_id == self.tournament.channel_id and not self._loop.stopped:
            await self._loop.run_instead(partial(self._answer, reply), wait=ANSWER_WAIT_SECONDS)
        else:
            self._loop.wake()

    def check_reach(self, on_proof: Callable[[], None]) -> None:
        """A deadline has come. Call back once the players have been told all, and can be heard."""
        self._on_proof = on_proof
        self._summary.probe_due = True
        self._probe.start(self._loop.wake)

    def access_changed(self) -> None:
        """Try again at whatever the channel has refused."""
        self._summary.refused = False
        self._channel.refuses_notices = False
        self._threads.access_changed()
        self._loop.wake()

    def stop(self) -> None:
        self._loop.stop()
        self._summary.stop()
        self._prompts.stop()
        self._threads.stop()
        self._placement.stop()
        self._resources.dm_channels.forget(self._entrants)
        self._probe.stop()
        self._retries.stop()
        self._rate_limit.stop()

    async def _answer(self, reply: Reply) -> None:
        self._saved.embeds = reply.interaction.app_permissions.embed_links
        with self._speaking(), self._waiting_out_failures():
            if not self.tournament.ahead_of_tables:
                with self._keeping_faults_apart():
                    await self._summary.answer(reply)
            self._loop.wake()  # The other jobs are not the handler's to wait for.

    async def _update(self) -> None:
        if self._loop.stopped:
            return
        with self._speaking(), self._waiting_out_failures():
            await self._do_jobs()
        if self.tournament.finished:
            self.stop()
            self._on_finished()

    async def _do_jobs(self) -> None:
        self._job_faulted = False
        if self._unreachable and self.tournament.open:
            await self.tournament.submit(Abandon())
        self._look_up_embed_links()
        # The last announcement ends this publisher. Taken first, it can only follow other jobs that
        # have seen the end too.
        announce = partial(self._announcer.announce, self.tournament.announcements())
        upkeep = (self._placement.update_notice, self._summary.update, self._prompts.update)
        unhurried = [partial(self._unless_rate_limited, job) for job in upkeep]
        jobs: list[_Job] = [self._placement.place_tables, *unhurried, announce]
        for job in jobs:
            if self.tournament.ahead_of_tables:
                return  # The card room says so when the table has shown its result.
            with self._keeping_faults_apart():
                await job()
        if self._job_faulted:
            self._retries.outage()
        else:
            self._retries.succeeded()
        self._give_proof()

    async def _unless_rate_limited(self, job: _Job) -> None:
        """Do a job that can wait, or leave it for when its channel's 429 is over."""
        if self._rate_limit.is_set and self.tournament.running:
            return
        try:
            await job()
        except discord.RateLimited as limit:
            if not self.tournament.running:
                raise
            self._rate_limit.set(limit.retry_after, self._loop.wake)

    def _look_up_embed_links(self) -> None:
        permissions = own_permissions(self._resources.client, self.tournament.channel_id)
        if permissions is not None:
            self._saved.embeds = permissions.embed_links

    @contextlib.contextmanager
    def _waiting_out_failures(self) -> Iterator[None]:
        """After a failed request, nothing is tried until the retry, or until someone interacts."""
        self._waiting_out_outage = False
        try:
            yield
        except (*SEND_FAILURES, Refusal) as error:
            failure = describe_failure(error)
            log.warning("Tournament %d will be tried again: %s", self.tournament.game_id, failure)
            self._waiting_out_outage = True
            self._loop.skip_round()
            self._retries.outage()

    @contextlib.contextmanager
    def _keeping_faults_apart(self) -> Iterator[None]:
        """An error of our own holds up no other job, and this one is tried again later."""
        try:
            yield
        except (*SEND_FAILURES, Refusal):
            raise
        except Exception:
            log.exception("Tournament %d will be tried again", self.tournament.game_id)
            self._job_faulted = True

    def _edit_for_an_echo(self) -> None:
        self._summary.probe_due = True
        self._loop.wake()

    def _give_proof(self) -> None:
        # A summary that cannot be sent has nothing to echo, and the tables will be held instead.
        unsendable = self._summary.refused or (self._job_faulted and self._summary.probe_due)
        echoed = not (self._probe.waiting or self._summary.probe_due)
        on_proof = self._on_proof
        if on_proof and (unsendable or echoed):
            self._on_proof = None
            self._probe.stop()
            on_proof()

    def _give_up(self) -> None:
        self._unreachable = True
        self._loop.wake()
