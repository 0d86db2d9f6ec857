"""Acting on a game's deadlines: timing players out, moving for computers, and giving time back.

`Alarm` says when a deadline has come, and `Deadlines` whether it counts. Here that becomes a
command, which goes through the runner like any other.
"""

import logging
from collections.abc import Awaitable, Callable

from cardroom.errors import StorageFailed
from cardroom.games.context import GameContext
from cardroom.games.deadlines import Deadlines
from cardroom.games.game import GameCommand
from cardroom.games.game_state import GameState
from cardroom.games.own_moves import OwnMoves
from cardroom.runtime import metrics
from engine.table.commands import Tick
from engine.table.dealer import chooser
from engine.table.gaps import LONG_GAP_SECONDS
from engine.table.state import Table, is_computer
from engine.table.turns import actor
from engine.tournament.commands import WHOLE_TOURNAMENT

log = logging.getLogger(__name__)


class Timekeeper:
    """Gives one game the commands that no person does. It works only in its runner's task."""

    def __init__(
        self,
        context: GameContext,
        state: GameState,
        deadlines: Deadlines,
        *,
        step: Callable[[int, GameCommand], Awaitable[None]],
        wake: Callable[[], None],
        check_reach: Callable[[int, Callable[[], None]], None],
    ) -> None:
        """`step` commits a command at a table, and `wake` has the runner look at what is due."""
        self._state = state
        self._deadlines = deadlines
        self._step = step
        self._wake = wake
        self._check_reach = check_reach
        self._own_moves = OwnMoves(context, on_ready=wake)

    def tables_that_may_move(self) -> list[Table]:
        """Those whose decision has been shown, and at which no computer is still thinking."""
        seen = filter(self._deadlines.is_seen, self._state.tables_on_show())
        return [table for table in seen if not self._own_moves.is_thinking(table)]

    async def move(self, number: int, due: float) -> None:
        """Act on a deadline that has come, or do what has to be done before it counts."""
        if number in self._deadlines.tables_owed_a_clock or self._deadlines.is_overdue(number, due):
            await self.restart_clock(number)
        elif self._waits_on_a_person(number) and not self._deadlines.is_proved(number, due):
            self._ask_for_proof(number, due)
        elif number == WHOLE_TOURNAMENT:
            await self._step(number, Tick(0))
        elif command := self._own_moves.due_at(self._state.game, self._state.table(number)):
            was_playing = self._state.table(number).stage == "playing"
            await self._step(number, command)
            if isinstance(command, Tick) and was_playing:
                metrics.TIME_OUTS.inc()

    async def restart_clock(self, number: int) -> None:
        """Give a table, or the tournament, the time that it has lost."""
        await self._step(number, self._deadlines.restart_for(self._state.find_table(number)))
        self._deadlines.restarted(number, self._state.find_table(number))

    async def make_up_for_gaps(self, number: int) -> None:
        """Give any clocks that are owed, before a command starts a decision and hides the gap."""
        owed = self._deadlines.tables_owed_a_clock
        addressee = self._state.game if number == WHOLE_TOURNAMENT else self._state.table(number)
        deadline = addressee.deadline
        if deadline is not None and self._deadlines.now() - deadline >= LONG_GAP_SECONDS:
            owed.add(number)
        try:
            while owed and self._state.steps:
                await self.restart_clock(min(owed))
        except StorageFailed:
            owed.add(number)  # The command is refused, whichever table's clock could not be saved.
            raise

    def _waits_on_a_person(self, number: int) -> bool:
        if number == WHOLE_TOURNAMENT:
            return self._state.game.waits_on_players
        player = actor(self._state.table(number)) or chooser(self._state.table(number))
        return player is not None and not is_computer(player)

    def _ask_for_proof(self, number: int, due: float) -> None:
        def on_proof() -> None:
            self._deadlines.prove(number, due)
            self._wake()

        self._deadlines.await_proof(number, due)
        try:
            self._check_reach(self._state.placed[number].id, on_proof)
        except Exception:
            log.exception("Game %d could not tell whether its players are in reach", self._state.id)
            self._deadlines.tables_owed_a_clock.add(number)
