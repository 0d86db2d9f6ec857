"""Wires the card room to Discord, and starts and stops the two in the right order."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Mapping

import discord
from discord import app_commands
from discord.ext import commands

from bot import metrics
from bot.housekeeping import Housekeeping
from bot.logs import guard_logs
from bot.missing_database import check_not_missing
from bot.retried_job import RetriedJob
from bot.settings import Settings
from bot.timeouts import limit_requests
from cardroom.cardroom import Cardroom
from cardroom.games.context import GameContext
from cardroom.runtime.clock import Clock, no_cpu_time
from cardroom.store.database import Database
from cogs.api.permissions import invite_link
from cogs.api.rate_limit import RateLimiter
from cogs.api.wire import count_requests
from cogs.commands.admin import Administration
from cogs.commands.chips import Chips
from cogs.commands.dealers_choice import DealersChoice
from cogs.commands.history import History
from cogs.commands.learning import Learning
from cogs.commands.oversight import Oversight
from cogs.commands.personal import Personal
from cogs.commands.playing import Playing
from cogs.commands.review import Reviewing
from cogs.commands.stats import Stats
from cogs.commands.study import Study
from cogs.commands.table_editing import TableEditing
from cogs.commands.table_menu import TableMenu
from cogs.commands.tables import Tables
from cogs.commands.tournament_buttons import TournamentButtons
from cogs.commands.tournament_results import TournamentResults
from cogs.commands.tournaments import Tournaments
from cogs.gateway import Gateway
from cogs.greeting import Greeting
from cogs.interactions.command_tree import CommandTree
from cogs.interactions.router import InteractionRouter
from cogs.publishing.publishers import Publishers

log = logging.getLogger(__name__)

COGS = (
    Tables,
    TableMenu,
    TableEditing,
    Playing,
    DealersChoice,
    Tournaments,
    TournamentButtons,
    TournamentResults,
    Chips,
    Learning,
    Study,
    History,
    Reviewing,
    Administration,
    Oversight,
    Stats,
)


class Railbird(commands.AutoShardedBot):
    """The bot. Its database and its games are opened as it logs in, and closed with it."""

    def __init__(self, settings: Settings, cpu_time: Callable[[], float] = no_cpu_time) -> None:
        guard_logs()
        # The bot has no event loop until it starts.
        self._rate_limiter = RateLimiter(Clock(steady=lambda: self.loop.time()))
        trace = count_requests(metrics.failed_send_trace(), self._rate_limiter)
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=CommandTree,
            # Messages are only counted, to know when a table is buried. Neither is privileged.
            intents=discord.Intents(guilds=True, guild_messages=True),
            # Left unsaid, a user's own install would offer commands where the bot is not a member.
            allowed_installs=app_commands.AppInstallationType(guild=True),
            # Cards come by DM, so people will type moves there, and should be told where to go.
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,
            http_trace=limit_requests(trace),
        )
        self.settings = settings
        self._cpu_time = cpu_time
        self._before_disconnecting = contextlib.AsyncExitStack()
        self._after_disconnecting = contextlib.AsyncExitStack()
        """What `close` has to stop, with the last to have started going first."""
        self._roll_call: RetriedJob | None = None

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        self.shard_count = None  # type: ignore[assignment]  # Discord says how many it wants.
        await super().start(token, reconnect=reconnect)

    async def setup_hook(self) -> None:
        database = await self._open_database()
        clock = Clock(lambda: discord.utils.utcnow().timestamp(), self.loop.time, self._cpu_time)
        cardroom = Cardroom(GameContext(database, clock, pace=self.settings.pace))
        publishers = Publishers(self, cardroom, self._rate_limiter)
        self._before_disconnecting.callback(cardroom.odds.close)
        self._before_disconnecting.callback(cardroom.reviews.close)
        self._before_disconnecting.push_async_callback(publishers.close)
        self._before_disconnecting.push_async_callback(cardroom.stop)
        if port := self.settings.metrics_port:
            serving = metrics.serving(port, cardroom, publishers, database)
            await self._after_disconnecting.enter_async_context(serving)
        await self._add_cogs(cardroom, publishers)
        await cardroom.start(publishers)
        publishers.start()
        cardroom.all_in_valuer.remind()
        self._start_background_jobs(cardroom)
        log.info("Invite the bot to a server with %s", invite_link(self.application_id or 0))

    async def on_ready(self) -> None:
        if self._roll_call:
            self._roll_call.start()

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        self._roll_call = None
        # The database closes last, since commands can arrive until the gateway has closed.
        async with self._after_disconnecting.pop_all():
            await self._before_disconnecting.pop_all().aclose()
            await super().close()

    async def _add_cogs(self, cardroom: Cardroom, publishers: Publishers) -> None:
        assert isinstance(self.tree, CommandTree)
        await self.tree.localise(cardroom.languages)
        router = InteractionRouter(cardroom, publishers)
        await self.add_cog(router)
        await self.add_cog(Gateway(cardroom, publishers))
        await self.add_cog(Greeting(cardroom.languages, publishers.rate_limiter))
        await self.add_cog(Personal(router, self.settings.privacy_policy_url))
        for cog in COGS:
            await self.add_cog(cog(router))

    def _start_background_jobs(self, cardroom: Cardroom) -> None:
        clock = cardroom.clock
        housekeeping = Housekeeping(
            clock, cardroom.retention, cardroom.pairs, self.settings.backups
        )
        self._after_disconnecting.push_async_callback(housekeeping.stop)

        async def call_roll() -> None:
            try:
                await cardroom.retention.roll_call({guild.id for guild in self.guilds})
            finally:
                housekeeping.start()  # Only now is it known which servers the bot is in.

        self._roll_call = RetriedJob(clock, "catch up with the bot's servers", call_roll)
        # Discord keeps the commands that it has, so the games need not wait for this.
        registration = RetriedJob(clock, "register the commands", self.tree.sync)
        registration.start()
        for job in (self._roll_call, registration):
            self._before_disconnecting.push_async_callback(job.stop)

    async def _open_database(self) -> Database:
        """Open it so that it is closed even if start-up is cancelled. Its threads block an exit."""
        await asyncio.to_thread(check_not_missing, self.settings)
        opening = asyncio.create_task(Database.open(self.settings.database_path))

        @self._after_disconnecting.push_async_callback
        async def close() -> None:
            await asyncio.wait([opening])
            if not opening.exception():
                await opening.result().close()

        return await asyncio.shield(opening)


def create_bot(environ: Mapping[str, str]) -> Railbird:
    """A fresh bot that has not started. It needs no token, and does no I/O."""
    return Railbird(Settings.from_mapping(environ))
