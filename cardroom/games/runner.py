"""Runs one game: a command at a time, each committed before anyone sees what it did.

Commands wait in an inbox. The runner takes each through the same four stages, in `_step`:

1. Step the game, which is pure. A mistake is refused here.
2. Commit the new state, with any chips that it moves. If that fails, the command is refused.
3. Adopt the new state. Until now, every view has shown the old one.
4. Let the caller go on, and tell the listener which tables have changed.

The work is done in the runner's own task, so a caller who is cancelled cannot interrupt a commit.

When the inbox is empty, the runner does whatever is due: a time-out, a computer's move, the next
hand, or the end of the game. Then it sets its `Alarm` and its task ends. A deadline counts only if
the players could have answered in time, which `Deadlines` judges. So nobody is timed out during an
outage, and no hand begins before the last result has been shown.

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
from cardroom.games.game import Game, GameCommand
from cardroom.games.own_moves import OwnMoves
from cardroom.games.skipping import SkipHand
from cardroom.people import People, Person
from cardroom.runtime import metrics
from cardroom.runtime.tasks import OnDemandLoop
from cardroom.store import games, unshown_results
from cardroom.store.admin_log import AdminAction
from cardroom.store.games import StoredTable
from cardroom.titles import Title
from engine.errors import BrokenInvariant, Refusal
from engine.table.commands import Tick
from engine.table.dealer import chooser
from engine.table.gaps import LONG_GAP_SECONDS, is_in_slow_wait
from engine.table.news import HandEnded, News
from engine.table.state import Table, is_computer
from engine.table.turns import actor
from engine.tournament.commands import WHOLE_TOURNAMENT
from engine.viewing import as_seen_by
from engine.views import TableView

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
        game_id: int,
        server_id: int,
        game: Game,
        tables: Sequence[StoredTable],
        on_end: Callable[["Runner"], None],
        steps: int = 0,
    ) -> None:
        self.id = game_id
        self.server_id = server_id
        self.game = game
        self.people = People({person.id: person for person in game.computer_people()})
        self.title: Title | None = None
        """A tournament's, once it has been stored."""
        self.stopped = False
        self._latest = {table.number: table for table in game.tables}
        """Each table's state. One that a tournament has let go stays here, as it was last seen."""
        numbers = {WHOLE_TOURNAMENT, *self._latest}
        self.placed = {table.number: table for table in tables if table.number in numbers}
        """By number, whatever has been given a channel."""
        self.unshown_hands: dict[int, int] = {}
        """By table number, the number of an all-in that is paid, but whose result is unshown."""
        self.lost_channels: set[int] = set()
        """Those in which a table could no longer be shown. A restart forgets them."""
        self._context = context
        self._listener = listener
        self._on_end = on_end
        self._steps = steps
        self._public_views: dict[int, TableView] = {}
        self._inbox: deque[tuple[Request, asyncio.Future[None]]] = deque()
        self._untold_steps: list[persist.Step] = []
        """Committed, but not yet told to the listener. Only a skip leaves any waiting here."""
        self._loop = OnDemandLoop(context.tasks, self._work)
        self._changing = asyncio.Lock()
        """So that a new table is never shown as it was before a step in the same commit."""
        self._deadlines = Deadlines(context.clock)
        self._alarm = Alarm(context.clock, self._deadlines, self.wake)
        self._own_moves = OwnMoves(context, on_ready=self.wake)
        self._fault: Exception | None = None

    # What the game is now.

    def now(self) -> float:
        return self._deadlines.now()

    def table(self, number: int) -> Table:
        return self._latest[number]

    @property
    def has_command_waiting(self) -> bool:
        """One has been given, and is not yet committed."""
        return bool(self._inbox) or self._changing.locked()

    def public_view(self, number: int) -> TableView:
        """A table as everyone may see it. It is kept, since each step asks several times."""
        if number not in self._public_views:
            self._public_views[number] = self.game.view(self.table(number))
        return self._public_views[number]

    def private_view(self, number: int, viewer: int) -> TableView:
        return as_seen_by(self.public_view(number), self.table(number), viewer)

    @property
    def ahead_of_tables(self) -> bool:
        """The game has acted on the result of an all-in, which its table has yet to show."""
        return any(map(self.holds_unshown_result, self.unshown_hands))

    def holds_unshown_result(self, number: int) -> bool:
        """The table is past the run-out of an all-in, whose result it has yet to show."""
        if number not in self.unshown_hands:
            return False
        deal = self.table(number).live_deal
        return deal is None or deal.number != self.unshown_hands[number]

    # What the lobby and the handles ask of it.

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
        add = partial(games.add_table, server=self.server_id, game=self.id, table=table)
        async with self._changing:
            await self._context.database.write(add)
            if not self.stopped:
                self.placed[table.number] = table
                self._listener.changed(self, table.number, ())

    def resume(self) -> None:
        """Go on after a restart, with time given back to everyone, which shows the tables again."""
        self._deadlines.resumed(self._numbers_on_show())
        for table in self.game.tables:
            if table.deal:  # When it ended is not stored.
                self._keep_if_practice(table, ended_at=table.deal.began_at)
        self.wake()

    def shown(self, number: int, decision: int) -> None:
        """The players can see this decision, so its deadline may count."""
        table = self.table(number)
        if decision != table.decision or self._deadlines.is_seen(table):
            return
        self._deadlines.shown(table)
        if self.holds_unshown_result(number):
            self._release_result(number)
        self.wake()

    def hidden(self, number: int) -> None:
        self._deadlines.hidden(number)

    async def save_state(self, number: int, state: bytes) -> None:
        """Store the front end's own note about a table."""
        table = self.placed[number]._replace(saved_state=state)
        self.placed[number] = table
        save = partial(games.save_state, table=table.id, state=state)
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
            self._deadlines.notice_a_jump(self._numbers_on_show())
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
                await self._make_up_for_gaps(request.table)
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
                self.title = await self._commit(step, request.table) or self.title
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
        command = request.command
        return isinstance(command, SkipHand) and command.applies_to(self.public_view(request.table))

    def _play(self, request: Request) -> persist.Step:
        now = self.now()
        game, news = self.game.step(request.table, request.command, now, self._context.entropy())
        game.check()
        return persist.Step(
            server=self.server_id,
            game_id=self.id,
            number=self._steps + 1,
            game=game,
            news=news,
            tables=self.placed,
            command=request.command,
            entry=request.entry,
            now=now,
            listed_as=self.game.listing,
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
        self.game = step.game
        self._steps = step.number
        self._alarm.stop_backing_off()
        self._public_views.clear()
        if by:
            self.people.setdefault(by.id, by)  # One who is known may have changed since.
        changed = set()
        for table in step.game.tables:
            if table is not self._latest.get(table.number):
                self._latest[table.number] = table
                changed.add(table.number)
                if table.since == step.now:
                    self._deadlines.committed(table)
        for news in step.news:
            if isinstance(news, HandEnded):
                self._note_end_of_hand(news.table)
        return changed

    def _note_end_of_hand(self, number: int) -> None:
        metrics.HANDS.inc()
        self._keep_if_practice(self.table(number), ended_at=self.now())
        deal = self.table(number).deal
        if deal and not self.game.practice and persist.ended_all_in(deal):
            self.unshown_hands[number] = deal.number

    def _keep_if_practice(self, table: Table, ended_at: float) -> None:
        """A finished practice hand is not stored, so this is all that a review has to go on."""
        if self.game.practice and table.deal and table.deal.hand.over:
            table_id = self.placed[table.number].id
            self._context.practice_hands.keep(self.server_id, table_id, table, ended_at)

    def _tell_listener(self, request: Request, changed: set[int]) -> None:
        news = [item for step in self._untold_steps for item in step.news]
        self._untold_steps.clear()
        for number in self._numbers_on_show():
            if number == request.table:
                self._listener.changed(self, number, news)
            elif number in changed or number == WHOLE_TOURNAMENT:
                self._listener.changed(self, number, ())

    def _numbers_on_show(self) -> list[int]:
        """The tables that have a channel and, if it is one, the tournament after them."""
        numbers = [*(table.number for table in self.game.tables), WHOLE_TOURNAMENT]
        return [number for number in numbers if number in self.placed]

    def _release_result(self, number: int) -> None:
        """The players have seen an all-in's result, so now everything else may tell of it."""
        context = self._context
        hand_number = self.unshown_hands.pop(number)
        release = partial(
            unshown_results.release_table, table=self.placed[number].id, through=hand_number
        )
        context.tasks.start(context.keep_trying(partial(context.database.write, release)))
        if WHOLE_TOURNAMENT in self.placed:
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
                    await self._move_by_itself(due.table, due.at)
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
        placed = [table for table in self.game.tables if table.number in self.placed]
        seen = [table for table in placed if self._deadlines.is_seen(table)]
        never_opened = not self._steps  # Its first command was refused.
        if never_opened or (self.game.finished and len(seen) == len(placed)):
            return Due(0, None)
        ready = (table for table in seen if not self._own_moves.is_thinking(table))
        return self._alarm.earliest(self.game, ready)

    async def _move_by_itself(self, number: int, due: float) -> None:
        if number in self._deadlines.tables_owed_a_clock or self._deadlines.is_overdue(number, due):
            await self._restart_clock(number)
        elif self._waits_on_a_person(number) and not self._deadlines.is_proved(number, due):
            self._ask_for_proof(number, due)
        elif number == WHOLE_TOURNAMENT:
            await self._step(Request(number, Tick(0)))
        elif command := self._own_moves.due_at(self.game, self.table(number)):
            was_playing = self.table(number).stage == "playing"
            await self._step(Request(number, command))
            if isinstance(command, Tick) and was_playing:
                metrics.TIME_OUTS.inc()

    def _waits_on_a_person(self, number: int) -> bool:
        if number == WHOLE_TOURNAMENT:
            return self.game.waits_on_players
        player = actor(self.table(number)) or chooser(self.table(number))
        return player is not None and not is_computer(player)

    def _ask_for_proof(self, number: int, due: float) -> None:
        def on_proof() -> None:
            self._deadlines.prove(number, due)
            self.wake()

        self._deadlines.await_proof(number, due)
        try:
            self._listener.check_reach(self.placed[number].id, on_proof)
        except Exception:
            log.exception("Game %d could not tell whether its players are in reach", self.id)
            self._deadlines.tables_owed_a_clock.add(number)

    async def _restart_clock(self, number: int) -> None:
        await self._step(Request(number, self._deadlines.restart_for(self._latest.get(number))))
        self._deadlines.restarted(number, self._latest.get(number))

    async def _stop_slow_clocks(self) -> None:
        """Record when a shutdown began, so that the next start can give back just the downtime."""
        for table in self.game.tables:
            if self._steps and is_in_slow_wait(table) and table.clock_stopped_at is None:
                self._deadlines.hidden(table.number)
                with contextlib.suppress(Refusal), self._stopping_on_faults():
                    await self._restart_clock(table.number)

    async def _make_up_for_gaps(self, number: int) -> None:
        """Give any clocks that are owed, before a command starts a decision and hides the gap."""
        owed = self._deadlines.tables_owed_a_clock
        addressee = self.game if number == WHOLE_TOURNAMENT else self.table(number)
        if addressee.deadline is not None and self.now() - addressee.deadline >= LONG_GAP_SECONDS:
            owed.add(number)
        try:
            while owed and self._steps:
                await self._restart_clock(min(owed))
        except StorageFailed:
            owed.add(number)  # The command is refused, whichever table's clock could not be saved.
            raise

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
        log.error("Game %d is stopped by a fault", self.id, exc_info=fault)
        self.stopped = True
        self._fault = fault

    async def _end(self) -> None:
        database = self._context.database
        fault = self._fault
        if fault:
            now = self.now()
            await database.write(lambda db: persist.void(db, self.server_id, self.id, fault, now))
        elif self._steps:
            await database.write(lambda db: persist.retire(db, self.id))
        self.stopped = True
        self._fault = None
        self._on_end(self)
        if fault:
            for number in self._numbers_on_show():
                self._listener.voided(self.server_id, self.placed[number])
