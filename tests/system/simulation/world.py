"""Servers full of people, and the card room that they play in, which may die at any moment."""

import asyncio
import contextlib
import hashlib
from collections import Counter, defaultdict, deque
from functools import partial
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from cardroom.cardroom import Cardroom
from cardroom.errors import StorageFailed
from cardroom.games import lobby
from cardroom.games.computer_worker import ComputerWorker
from cardroom.games.context import GameContext, seeded_entropy
from cardroom.games.skipping import SkipHand
from cardroom.store import database_file
from cardroom.store.database import Database
from engine.errors import Refusal
from engine.table.commands import Agree, CallWild
from engine.table.config import Pace
from tests.support.fake_clock import FakeClock
from tests.system.simulation.disk import Disk
from tests.system.simulation.front_end import FrontEnd
from tests.system.simulation.ledger_checks import Books
from tests.system.simulation.presence import Presence, Unreachable
from tests.system.simulation.record import Record
from tests.system.simulation.violation import Violation, expect
from tests.system.simulation.watched_runner import WatchedRunner
from tests.system.simulation.worker import SeededWorker

SERVERS = (1, 2, 3)
USERS = range(101, 113)
"""The same people are in every server."""
CHANNELS_PER_SERVER = 3
_MOST_TURNS_OF_THE_LOOP = 20_000


class Weather(NamedTuple):
    """The odds of each fault."""

    failed_commits: float = 0
    failed_sends: float = 0
    late_sends: float = 0
    crashes: float = 0


class World:
    def __init__(self, seed, path):
        database_file.prepare(path)
        self.path = path
        self.rng = Random(seed)
        self.clock = FakeClock()
        self.weather = Weather()
        self.record = Record(self)
        self.books = Books(self)
        self.presence = Presence(self)
        self.entered = set()
        """Each tournament's id, with a player who has asked to enter it."""
        self.departed = set()
        """The servers that have removed the bot."""
        self.visitors = defaultdict(set)
        self.troubled_at = 0.0
        """When the storage last failed."""
        self.buttons = deque(maxlen=30)
        """Recent taps, which may come again."""
        self.tally = Counter()
        self.transcript = hashlib.sha256()
        self.violations = []
        self.done = set()
        self.announced = {}
        """For each task that is in `acknowledged`, the tables that have announced its request."""
        self._tasks = set()

    def chance(self, odds):
        return self.rng.random() < odds

    def note(self, event):
        self.tally[event] += 1
        self.transcript.update(event.encode())

    def once(self, *deed):
        expect(deed not in self.done, f"this was accepted twice: {deed}")
        self.done.add(deed)

    @contextlib.contextmanager
    def watching_runners(self):
        runner = partial(WatchedRunner, self)
        with patch.object(lobby, "Runner", runner):
            yield

    async def boot(self, *, calm=False):
        """`calm` spares recovery any fault, which after a restore would stop the start."""
        self.disk, self.front_end = Disk(self), FrontEnd(self)
        self.publishing = set()
        """The games that are waiting for the front end, other than to show a table."""
        with patch("aiosqlite.connect", self.disk.connect):
            self._database = await Database.open(self.path, durable=False)
        pace = self.rng.choice((Pace(), Pace(result=2, street=0, computer=0.1)))
        entropy = seeded_entropy(self.rng.getrandbits(64))
        worker = ComputerWorker(SeededWorker(self), patience_seconds=None)
        context = GameContext(self._database, self.clock, entropy, pace, computer_worker=worker)
        self.cardroom = Cardroom(context)
        weather = self.weather
        if calm:
            self.weather = Weather()
        await self.cardroom.start(self.front_end)
        self.weather = weather
        resumed = {table.id: table.view() for table in self.cardroom.lobby.tables()}
        committed = {n: self.record.view(n) for n in self.record.table_ids()}
        expect(resumed == committed, "the tables that were resumed are not those committed")

    async def shut_down(self):
        """It races the moves of its step, and a crash may yet cut it short."""
        await self.jitter()
        await self.cardroom.stop()
        await self._database.close()
        self.note("clean stop")
        self.disk.cut_off()

    def create_task(self, loop, work, **options):
        """The loop's task factory. `asyncio.all_tasks` would also search those that have ended."""
        task = asyncio.Task(work, loop=loop, **options)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.remove)
        return task

    def start(self, work):
        task = asyncio.create_task(self._watched(work))
        task.add_done_callback(lambda _: work.close())  # A crash may cancel it before it begins.
        return task

    def later(self, seconds, work):
        self.clock.call_later(seconds, lambda: self.start(work()))

    async def jitter(self):
        """Let other tasks run, for a while that the seed decides."""
        for _ in range(1 + int(self.rng.expovariate(2))):
            await asyncio.sleep(0)

    async def settle(self):
        """Run until only timers are left. If the process has died, end what it was doing."""
        for _ in range(_MOST_TURNS_OF_THE_LOOP):
            if not (others := [task for task in self._tasks if not task.done()]):
                return
            for task in others if self.disk.dead else ():
                task.cancel()
            for _ in range(4):
                await asyncio.sleep(0)
        raise Violation("the card room is stuck in work that never ends")

    def servers(self):
        return [server for server in SERVERS if server not in self.departed]

    def some_server(self):
        return self.rng.choice(self.servers())

    def some_channel(self, server):
        return 1_000 * server + self.rng.randrange(CHANNELS_PER_SERVER)

    def some_table(self, wanted=lambda table: True):
        tables = [table for table in self.cardroom.lobby.tables() if table.open]
        self.rng.shuffle(tables)
        return next((t for t in tables if t.server_id not in self.departed and wanted(t)), None)

    async def visitor(self, server, user=None):
        """Anyone, unless a Discord id is given. Now and then they have a new name."""
        user = user or self.rng.choice(USERS)
        if not self.presence.can_play(server, user):
            raise Unreachable
        self.visitors[server].add(user)
        name = f"Player {user}" + "!" * self.chance(0.005)
        return await self.cardroom.members.identify(server, user, name, f"user{user}")

    async def regular(self, table):
        """Usually someone who is at the table."""
        seats = table.view().seats
        at_table = seats and table.people[self.rng.choice(seats).player].discord_id
        return await self.visitor(table.server_id, at_table if self.chance(0.9) else None)

    async def acknowledged(self, request, *, many_steps=False):
        """Await a request. It must be announced, and so committed, or else refused.

        One of `many_steps` may be refused part of the way through, by a failed commit.
        """
        task = asyncio.current_task()
        announced = self.announced[task] = []
        try:
            result = await request
        except Refusal as refusal:
            cut_short = many_steps and isinstance(refusal, StorageFailed)
            expect(cut_short or not announced, "a command took effect although it was refused")
            raise
        finally:
            del self.announced[task]
        expect(announced, "a command was acknowledged but lost")
        return result

    async def submit(self, table, command, person):
        self.presence.heard_from(table.game_id, person.id)
        try:
            many_steps = isinstance(command, SkipHand)
            await self.acknowledged(table.submit(command, person), many_steps=many_steps)
        except StorageFailed:
            if screen := self.front_end.screens.get(table.id):
                screen.stopwatch.start_again()
            raise
        self.note(type(command).__name__)
        may_be_repeated = isinstance(command, Agree | CallWild)
        if (decision := getattr(command, "decision", None)) is not None and not may_be_repeated:
            self.once("decision", table.id, decision, getattr(command, "banks", None))

    @contextlib.contextmanager
    def watching(self):
        """Keep a failure for the end of the step. The card room would take it for its own."""
        try:
            yield
        except Exception as error:
            self.violations.append(error)

    async def _watched(self, work):
        with self.watching():
            await work
