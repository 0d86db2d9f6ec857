"""The real bot under simcord, with a stopwatch on every interaction.

An interaction is timed from its gateway event until its handler has sent the last of its answer.
It is named by what reached the bot, and one that is refused stops the run, so no feature counts as
covered by a quick refusal.
"""

import multiprocessing
import random
import sqlite3
import time
from contextlib import asynccontextmanager, closing, contextmanager

from discord import app_commands

from benchmarks.features.big_server import KEENEST, NOW, PLAYERS, SERVER, TO_ERASE
from benchmarks.features.stopwatch import Feature, Reading
from tests.support.simulated_server import SimulatedServer

_POLL_SECONDS = 0.05


class TimedServer(SimulatedServer):
    """What a tour is given: a server whose members have the stored players' pasts."""

    @classmethod
    @asynccontextmanager
    async def timed_by(cls, stopwatch, database, seed):
        async with cls.running(database, BACKUP_COUNT="0") as server:
            server.guild = server.env.create_guild(id=SERVER)
            await server.restart(down_for=NOW - server.env.now().timestamp())
            server._begin(stopwatch, random.Random(seed))
            yield server
            if server._refused:
                raise ExceptionGroup("interactions were refused", server._refused)

    def features(self):
        """The name of every command and control that the bot has registered."""
        commands = self.env.bot.tree.walk_commands()
        return {
            *(f"/{c.qualified_name}" for c in commands if isinstance(c, app_commands.Command)),
            *(f"control {kind.__struct_config__.tag}" for kind in self._router.control_handlers),
        }

    async def regulars(self, count):
        """Members who have not been used yet, and who can all afford to play."""
        members = [self._adopt(self._unused.pop()) for _ in range(count)]
        for member in members:
            await self.slash(self.admin, "poker-admin grant", player=member, amount="20k")
        return members

    def move_on(self):
        """Go to a new channel, which has no table."""
        self.channel = self.guild.create_text_channel("poker")

    def stop_review_worker(self):
        """End the process that an earlier review started, so that the next must start another."""
        running = len(multiprocessing.active_children())
        self._router.cardroom.reviews.close()
        # Or its CPU time would be counted as that review's.
        while len(multiprocessing.active_children()) == running:
            time.sleep(_POLL_SECONDS)

    @contextmanager
    def case(self, words):
        """Time what happens meanwhile apart from the other uses of the same features."""
        self._case = words
        yield
        self._case = ""

    def _begin(self, stopwatch, rng):
        self.rng = rng
        self._unused = rng.sample(range(TO_ERASE + 1, PLAYERS + 1), PLAYERS - TO_ERASE)
        self.keenest = self._adopt(KEENEST)
        self.admin = self.member("admin", admin=True)
        self._stopwatch = stopwatch
        self._case = ""
        self._refused = []
        self._router = self.env.bot.get_cog("InteractionRouter")
        self._handle = self._router.handle
        self._router.handle = self._handle_timed
        self.env.backend.subscribers.insert(0, self._on_event)

    def _adopt(self, player):
        """A member who has this player's past, if the database holds one."""
        member = self.member(f"player{player}")
        with closing(sqlite3.connect(self.database)) as connection, connection:
            connection.execute(
                "UPDATE players SET discord_id = ? WHERE server_id = ? AND discord_id = ?",
                (member.id, SERVER, player),
            )
        return member

    def _on_event(self, event, _payload):
        if event == "INTERACTION_CREATE":
            self._began = Reading.now()

    async def _handle_timed(self, interaction, handle, access):
        if interaction.command:
            feature = Feature(f"/{interaction.command.qualified_name}", self._case)
        else:
            feature = Feature(f"control {interaction.data['custom_id'].split(':')[1]}", self._case)

        async def watched(ctx):
            try:
                await handle(ctx)
            except Exception as error:
                error.add_note(str(feature))
                self._refused.append(error)
                raise
            self._stopwatch.record(feature, self._began)

        await self._handle(interaction, watched, access)
