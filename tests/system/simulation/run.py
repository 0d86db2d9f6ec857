"""One seeded run: moves and faults, with every promise checked after every step."""

import asyncio
import contextlib
import logging
import tempfile
from itertools import accumulate
from pathlib import Path

from cardroom.games.context import RETRY_SECONDS
from cardroom.present.refusals import explain
from cardroom.services.bank import DAY_SECONDS
from cogs.messages.markdown import Markdown
from engine.errors import Refusal
from tests.system.simulation.backup import Backup
from tests.system.simulation.disk import CRASH_POINTS
from tests.system.simulation.kinds import all_moves, kind_of
from tests.system.simulation.presence import Unreachable
from tests.system.simulation.timekeeping import check_nothing_is_stuck
from tests.system.simulation.violation import Violation, expect
from tests.system.simulation.world import SERVERS, Weather, World

_STORM = Weather(failed_commits=0.04, failed_sends=0.1, late_sends=0.1, crashes=0.025)
_STEPS_PER_SPELL = 250
"""The weather changes this often, and the ledger gets its full audit."""
_MOST_STEPS_TO_WIND_DOWN = 50_000
_DOWNTIMES = (1, 1, 20, 20, 300, 3_600, 36_000, DAY_SECONDS, 31 * DAY_SECONDS)
_UPSETS = (
    *(("clock set", seconds) for seconds in (-DAY_SECONDS, -600, -30, 30, 600, DAY_SECONDS)),
    *(("asleep", seconds) for seconds in (30, 600, 36_000)),
    *(("frozen", seconds) for seconds in (3_600, 36_000)),
)


class SimulationFailed(AssertionError):
    pass


def simulate(seed, steps):
    """Returns the world as it ends, with its tally and its transcript."""
    with tempfile.TemporaryDirectory() as folder:
        run = _Run(World(seed, Path(folder) / "railbird.db"))
        try:
            with _errors_as_violations(run.world), run.world.watching_runners():
                asyncio.run(run.play(steps))
        except Exception as error:
            raise SimulationFailed(
                f"Seed {seed}, step {run.step}: {error}\n"
                f"Repeat it with: python -m tests.system.simulation --seed {seed} --steps {steps}"
            ) from error
    return run.world


class _Run:
    def __init__(self, world):
        self.world = world
        self.step = 0
        self._backup = None
        self._clock_went_back = False
        moves = all_moves()
        self._moves = list(moves)
        # Each seed has its own tastes, which reaches states that an even mix would not.
        self._weights = list(accumulate(w * world.rng.choice((0.3, 1, 2)) for w in moves.values()))

    async def play(self, steps):
        world = self.world
        asyncio.get_running_loop().set_task_factory(world.create_task)
        with contextlib.closing(world.record):
            try:
                await world.boot()
                for self.step in range(steps):
                    if self.step % _STEPS_PER_SPELL == 0:
                        self._change_the_weather()
                        world.books.check_in_full()
                    await self._take_a_step()
                await self._wind_down()
            finally:
                world.disk.cut_off()

    def _change_the_weather(self):
        """Every run opens with a storm, so that even a short one meets each fault."""
        world = self.world
        milder = Weather(*(odds * world.rng.choice((0, 0.15, 1)) for odds in _STORM))
        world.weather = milder if self.step else _STORM

    async def _take_a_step(self):
        """Time passes, and then whatever has fallen due races a handful of moves."""
        world, rng = self.world, self.world.rng
        if world.chance(world.weather.crashes / 3):
            await self._upset_the_clock()
        if world.chance(0.01):
            self._backup = Backup(world)
        world.clock.advance(rng.expovariate(1 / (60 if world.chance(0.05) else 1)))
        for move in rng.choices(self._moves, cum_weights=self._weights, k=rng.choice((1, 1, 2, 4))):
            world.start(self._make(move))
        if world.chance(world.weather.crashes):
            world.disk.crash_at = rng.choice(CRASH_POINTS)
        elif world.chance(world.weather.crashes / 5):
            world.start(world.shut_down())
        await self._settle_and_check()

    async def _upset_the_clock(self):
        """The system's clock is set, or the machine sleeps, or the process is frozen."""
        world = self.world
        kind, seconds = world.rng.choice(_UPSETS)
        if kind == "frozen":
            world.front_end.freeze(seconds)
        else:
            world.clock.jump(seconds)
        if kind != "clock set":
            world.front_end.stand_still()
            world.presence.gap_ended(SERVERS, seconds)
        world.note(kind)
        if seconds < 0:
            self._backup, self._clock_went_back = None, True
            # Someone who erases their data and comes back may now meet a day twice.
            world.done = {deed for deed in world.done if deed[0] != "daily"}
        while world.clock.advance(0):
            await world.settle()

    async def _make(self, move):
        try:
            await move(self.world)
        except Refusal as refusal:
            explain(refusal, Markdown())
            self.world.note(f"refused: {type(refusal).__name__}")
        except Unreachable:
            self.world.note("move not made")

    async def _settle_and_check(self):
        world = self.world
        await world.settle()
        while world.disk.dead and not world.violations:
            await self._restart()
        if world.violations:
            raise world.violations[0]
        world.books.check()
        if world.clock.steady() > world.troubled_at + RETRY_SECONDS:
            check_nothing_is_stuck(world)
            for commit in world.record.games.values():
                kind_of(commit.game).check(world, commit.game)

    async def _restart(self):
        world = self.world
        world.books.check()
        downtime = world.rng.choice(_DOWNTIMES)
        world.clock.restart(down_for=downtime)
        restoring = self._backup is not None and world.chance(0.15)
        if restoring:
            self._backup.restore()
        world.presence.reconnected()
        if not self._clock_went_back:  # The time of day is all that tells of a downtime.
            world.presence.gap_ended(SERVERS, downtime)
        self._clock_went_back = False
        await world.boot(calm=restoring)
        if restoring:
            self._backup.check_no_hand_resumed()
        if world.chance(0.1):
            world.disk.crash_at = world.rng.choice(CRASH_POINTS)
        present = set(world.servers())
        world.start(self._make(lambda world: world.cardroom.retention.roll_call(present)))
        await world.settle()

    async def _wind_down(self):
        """Everyone walks away. Every game must end by itself, and every chip go home."""
        world = self.world
        world.weather, world.disk.crash_at = Weather(), None
        for _ in range(_MOST_STEPS_TO_WIND_DOWN):
            if world.clock.next_due() is None:
                break
            world.clock.advance(DAY_SECONDS)
            await self._settle_and_check()
        expect(not world.record.games, f"these games are stuck: {sorted(world.record.games)}")
        expect(not world.books.check_in_full().in_play, "chips are stuck at a table")
        world.start(world.cardroom.pairs.catch_up_everywhere())
        await self._settle_and_check()
        world.books.check_pairs()


@contextlib.contextmanager
def _errors_as_violations(world):
    """The card room logs its own faults and carries on, so its log is where they show."""

    class Listener(logging.Handler):
        def emit(self, record):
            if not record.getMessage().startswith("A write to the database failed"):
                world.violations.append(Violation(self.format(record)))

    listener, root = Listener(logging.ERROR), logging.getLogger()
    root.addHandler(listener)
    try:
        yield
    finally:
        root.removeHandler(listener)
