"""Runs one game: a command at a time, each committed before anyone sees what it did.

Commands wait in an inbox. The runner takes each through the same four stages, in `_step`:

1. Step the game, which is pure. A mistake is refused here.
2. Commit the new state, with any chips that it moves. If that fails, the command is refused.
3. Adopt it into the `GameState`. Until now, every view has shown the old one.
4. Let the caller go on, and tell the listener which tables have changed.

The work is done in the runner's own task, so a caller who is cancelled cannot interrupt a commit.

When the inbox is empty, the runner ends a game that is over, or has its `Timekeeper` do whatever is
due: a time-out, a computer's move or the next hand. Then it sets its `Alarm` and its task ends. A
deadline counts only if the players could have answered in time, which `Deadlines` judges. So nobody
is timed out during an outage, and no hand begins before the last result has been shown.

Any other error is a fault of ours. It stops this game alone, which is then voided from the ledger.

Tables are known by their numbers within the game. A tournament also takes commands and has a
deadline as a whole, under the number `WHOLE_TOURNAMENT`.
"""

import asyncio
import contextlib
import logging
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from cardroom.errors import GameStopped, ShuttingDown, StorageFailed
from cardroom.games import persist
from cardroom.games.alarm import Alarm, Due
from cardroom.games.context import GameContext
from cardroom.games.deadlines import Deadlines
from cardroom.games.game import GameCommand
from cardroom.games.game_state import GameState
from cardroom.games.skipping import SkipHand
from cardroom.games.timekeeper import Timekeeper
from cardroom.people import Person
from cardroom.runtime import metrics
from cardroom.runtime.tasks import OnDemandLoop
from cardroom.store import games, unshown_results
from cardroom.store.admin_log import AdminAction
from cardroom.store.games import StoredTable
from cardroom.titles import Title
from engine.errors import BrokenInvariant, Refusal
from engine.table.gaps import is_in_slow_wait
from engine.table.news import HandEnded, News
from engine.table.state import Table
from engine.tournament.commands import WHOLE_TOURNAMENT

log = logging.getLogger(__name__)


class Request(NamedTuple):
    """A command, for the table with this number."""

    table: int
    command: GameCommand
    by: Person | None = None
    """Who gives it, so that the game can name them from then on."""
    entry: AdminAction | None = None
    """For the admins' record, in the same commit."""


class Listener(Protocol):
    """Whoever shows a runner's game. The runner never waits, so these take note and return."""

    def changed(self, runner: "Runner", number: int, news: Sequence[News]) -> None:
        """A table, or the tournament as a whole, is not as it was last shown."""

    def check_reach(self, table_id: int, on_proof: Callable[[], None]) -> None:
        """A deadline has come. Call back once it is known that a tap would have arrived."""

    def voided(self, server: int, table: StoredTable) -> None:
        """A fault has ended this table's game, and its chips have gone home."""


class Runner:
    """The owner of one game's state, and the only thing that changes it."""

    def __init__(
        self,
        context: GameContext,
        listener: Listener,
        state: GameState,
        on_end: Callable[["Runner"], None],
    ) -> None:
        self.state = state
        self.stopped = False
        self._context = context
        self._listener = listener
        self._on_end = on_end
        self._inbox: deque[tuple[Request, asyncio.Future[None]]] = deque()
        self._untold_steps: list[persist.Step] = []
        """Committed, but not yet told to the listener. Only a skip leaves any waiting here."""
        self._loop = OnDemandLoop(context.tasks, self._work)
        self._changing = asyncio.Lock()
        """So that a new table is never shown as it was before a step in the same commit."""
        self._deadlines = Deadlines(context.clock)
        self._alarm = Alarm(context.clock, self._deadlines, self.wake)
        self._timekeeper = Timekeeper(
            context,
            state,
            self._deadlines,
            step=lambda number, command: self._step(Request(number, command)),
            wake=self.wake,
            check_reach=listener.check_reach,
        )
        self._fault: Exception | None = None

    # What the lobby and the handles ask of it.

    def now(self) -> float:
        return self._deadlines.now()

    @property
    def has_command_waiting(self) -> bool:
        """One has been given, and is not yet committed."""
        return bool(self._inbox) or self._changing.locked()

    async def submit(self, request: Request) -> None:
        """Return once the command is committed, or raise the `Refusal` that it met."""
        if self._context.closing:
            raise ShuttingDown
        outcome = asyncio.get_running_loop().create_future()
        self._inbox.append((request, outcome))
        self.wake()
        await outcome

    async def place(self, table: StoredTable) -> None:
        """Record the channel of a table that was opened after the game began, and show it."""
        add = partial(games.add_table, server=self.state.server_id, game=self.state.id, table=table)
        async with self._changing:
            await self._context.database.write(add)
            if not self.stopped:
                self.state.placed[table.number] = table
                self._listener.changed(self, table.number, ())

    def resume(self) -> None:
        """Go on after a restart, with time given back to everyone, which shows the tables again."""
        self._deadlines.resumed(self.state.numbers_on_show())
        for table in self.state.game.tables:
            if table.deal:  # When it ended is not stored.
                self._keep_if_practice(table, ended_at=table.deal.began_at)
        self.wake()

    def shown(self, number: int, decision: int) -> None:
        """The players can see this decision, so its deadline may count."""
        table = self.state.table(number)
        if decision != table.decision or self._deadlines.is_seen(table):
            return
        self._deadlines.shown(table)
        if self.state.holds_unshown_result(number):
            self._release_result(number)
        self.wake()

    def hidden(self, number: int) -> None:
        self._deadlines.hidden(number)

    async def save_state(self, number: int, note: bytes) -> None:
        """Store the front end's own note about a table."""
        table = self.state.placed[number]._replace(saved_state=note)
        self.state.placed[number] = table
        save = partial(games.save_state, table=table.id, state=note)
        # Without the note, the worst that a restart does is to post something again.
        with contextlib.suppress(StorageFailed):
            await self._context.database.write(save, one_statement=True)

    def wake(self) -> None:
        """Look again at the inbox and at what is due."""
        self._alarm.cancel()
        self._loop.wake()

    # Serving a command.

    async def _work(self) -> None:
        while True:
            self._deadlines.notice_a_jump(self.state.numbers_on_show())
            if self._inbox:
                await self._serve(*self._inbox.popleft())
            elif self._context.closing:
                await self._stop_slow_clocks()
                return
            elif not await self._do_what_is_due():
                return

    async def _serve(self, request: Request, outcome: asyncio.Future[None]) -> None:
        try:
            with self._stopping_on_faults():
                await self._timekeeper.make_up_for_gaps(request.table)
                await self._step(request, outcome)
        except Refusal as refusal:
            if not outcome.done():
                outcome.set_exception(refusal)
            if self._untold_steps:  # A skip was cut short, and what it did is yet to be shown.
                self._tell_listener(request, set())

    async def _step(self, request: Request, outcome: asyncio.Future[None] | None = None) -> None:
        async with self._changing:
            if self.stopped:
                raise GameStopped
            with self._context.hand_serials.numbering(self._play(request)) as step:
                self.state.title = await self._commit(step, request.table) or self.state.title
            changed = self._adopt(step, request.by)
            self._untold_steps.append(step)
            if outcome and self._has_more_to_skip(request):
                self._inbox.appendleft((request, outcome))
                return
            # The event loop runs things in the order that they became ready. So the caller goes on
            # before any task that the listener starts, and can show the change as its own answer.
            if outcome and not outcome.done():
                outcome.set_result(None)
            self._tell_listener(request, changed)

    def _has_more_to_skip(self, request: Request) -> bool:
        """Whether a request is to be served again, before anyone hears of what it has done."""
        if not isinstance(request.command, SkipHand):
            return False
        return request.command.applies_to(self.state.public_view(request.table))

    def _play(self, request: Request) -> persist.Step:
        now = self.now()
        seed = self._context.entropy()
        game, news = self.state.game.step(request.table, request.command, now, seed)
        game.check()
        return persist.Step(
            server=self.state.server_id,
            game_id=self.state.id,
            number=self.state.steps + 1,
            game=game,
            news=news,
            tables=self.state.placed,
            command=request.command,
            entry=request.entry,
            now=now,
            listed_as=self.state.game.listing,
        )

    async def _commit(self, step: persist.Step, number: int) -> Title | None:
        record = partial(persist.record, step=step)
        try:
            return await self._context.database.write(record, one_statement=step.is_snapshot_only)
        except StorageFailed:
            # The player could not have acted meanwhile.
            self._deadlines.tables_owed_a_clock.add(number)
            raise

    def _adopt(self, step: persist.Step, by: Person | None) -> set[int]:
        """Make a committed step the present state. Returns the numbers of the tables it changed."""
        changed = self.state.adopt(step, by)
        self._alarm.stop_backing_off()
        for table in changed:
            if table.since == step.now:
                self._deadlines.committed(table)
        for news in step.news:
            if isinstance(news, HandEnded):
                metrics.HANDS.inc()
                self._keep_if_practice(self.state.table(news.table), ended_at=self.now())
        return {table.number for table in changed}

    def _keep_if_practice(self, table: Table, ended_at: float) -> None:
        """A finished practice hand is not stored, so this is all that a review has to go on."""
        if self.state.game.practice and table.deal and table.deal.hand.over:
            table_id = self.state.placed[table.number].id
            self._context.practice_hands.keep(self.state.server_id, table_id, table, ended_at)

    def _tell_listener(self, request: Request, changed: set[int]) -> None:
        news = [item for step in self._untold_steps for item in step.news]
        self._untold_steps.clear()
        for number in self.state.numbers_on_show():
            if number == request.table:
                self._listener.changed(self, number, news)
            elif number in changed or number == WHOLE_TOURNAMENT:
                self._listener.changed(self, number, ())

    def _release_result(self, number: int) -> None:
        """The players have seen an all-in's result, so now everything else may tell of it."""
        context = self._context
        hand_number = self.state.unshown_hands.pop(number)
        release = partial(
            unshown_results.release_table, table=self.state.placed[number].id, through=hand_number
        )
        context.tasks.start(context.keep_trying(partial(context.database.write, release)))
        if WHOLE_TOURNAMENT in self.state.placed:
            self._listener.changed(self, WHOLE_TOURNAMENT, ())

    # Moving by itself.

    async def _do_what_is_due(self) -> bool:
        """Do one thing that has fallen due and return True, or else set the timer for the next."""
        try:
            due = self._next_due()
        except Exception as error:
            self._stop(error)
            return True
        if due is None or self._alarm.set_if_early(due):
            return False
        try:
            with self._stopping_on_faults():
                if due.table is None:
                    await self._end()
                else:
                    await self._timekeeper.move(due.table, due.at)
        except (StorageFailed, GameStopped) as failure:
            if due.table is None or isinstance(failure, StorageFailed):
                self._alarm.back_off()
        except Refusal as refusal:
            self._stop(BrokenInvariant(f"it refused its own move: {type(refusal).__name__}"))
        return True

    def _next_due(self) -> Due | None:
        if self._fault:
            return Due(0, None)
        if self.stopped:
            return None
        all_seen = all(map(self._deadlines.is_seen, self.state.tables_on_show()))
        never_opened = not self.state.steps  # Its first command was refused.
        if never_opened or (self.state.game.finished and all_seen):
            return Due(0, None)
        return self._alarm.earliest(self.state.game, self._timekeeper.tables_that_may_move())

    async def _stop_slow_clocks(self) -> None:
        """Record when a shutdown began, so that the next start can give back just the downtime."""
        for table in self.state.game.tables:
            if self.state.steps and is_in_slow_wait(table) and table.clock_stopped_at is None:
                self._deadlines.hidden(table.number)
                with contextlib.suppress(Refusal), self._stopping_on_faults():
                    await self._timekeeper.restart_clock(table.number)

    # Ending.

    @contextlib.contextmanager
    def _stopping_on_faults(self) -> Iterator[None]:
        try:
            yield
        except Refusal:
            raise
        except Exception as error:
            self._stop(error)
            raise GameStopped from None

    def _stop(self, fault: Exception) -> None:
        log.error("Game %d is stopped by a fault", self.state.id, exc_info=fault)
        self.stopped = True
        self._fault = fault

    async def _end(self) -> None:
        database = self._context.database
        state = self.state
        fault = self._fault
        if fault:
            now = self.now()
            await database.write(lambda db: persist.void(db, state.server_id, state.id, fault, now))
        elif state.steps:
            await database.write(lambda db: persist.retire(db, state.id))
        self.stopped = True
        self._fault = None
        self._on_end(self)
        if fault:
            for number in state.numbers_on_show():
                self._listener.voided(state.server_id, state.placed[number])
