"""What the card room asks of a front end, and the guard that keeps its faults from the games."""

import logging
from collections.abc import Callable, Sequence
from typing import Protocol

from cardroom.games.context import RETRY_SECONDS, GameContext
from cardroom.games.handles import TableHandle, TournamentHandle
from cardroom.games.runner import Runner
from cardroom.runtime.clock import Timer
from cardroom.runtime.tasks import logging_faults
from cardroom.store.games import StoredTable
from engine.table.news import News
from engine.tournament.commands import WHOLE_TOURNAMENT

log = logging.getLogger(__name__)


class FrontEnd(Protocol):
    """Shows games to their players. The card room never waits, so these take note and return."""

    def table_changed(self, table: TableHandle, news: Sequence[News]) -> None:
        """Show the table as it is now, and then call `table.shown`."""

    def tournament_changed(self, tournament: TournamentHandle) -> None:
        """A tournament has taken a step. It may have tables to place, or announcements to make."""

    def table_stopped(self, server: int, table: StoredTable) -> None:
        """A fault ended the game. Its hand was void, and its chips have gone home."""

    def check_reach(self, table_id: int, on_proof: Callable[[], None]) -> None:
        """A deadline has come. Call back once it is known that a tap would have arrived.

        The id is that of a `TableHandle` or a `TournamentHandle`.
        """


class GuardedFrontEnd:
    """Listens to runners for a front end, and gives it handles in place of their games.

    A game waits until it has been shown, so a front end that fails is told again later.
    """

    def __init__(self, front_end: FrontEnd, context: GameContext) -> None:
        self._front_end = front_end
        self._context = context
        self._retries: dict[int, Timer] = {}
        """By the id of the table or tournament."""

    def changed(self, runner: Runner, number: int, news: Sequence[News]) -> None:
        stored = runner.state.placed[number]
        self._cancel_retry(stored.id)
        try:
            if number == WHOLE_TOURNAMENT:
                self._front_end.tournament_changed(TournamentHandle.of(runner, stored))
            else:
                self._front_end.table_changed(TableHandle.of(runner, stored), news)
        except Exception:
            log.exception("Table %d of game %d could not be shown", number, runner.state.id)
            self._retry_later(runner, stored)

    def check_reach(self, table_id: int, on_proof: Callable[[], None]) -> None:
        self._front_end.check_reach(table_id, on_proof)

    def voided(self, server: int, table: StoredTable) -> None:
        self._cancel_retry(table.id)
        with logging_faults("announce a stopped game"):
            self._front_end.table_stopped(server, table)

    def _retry_later(self, runner: Runner, table: StoredTable) -> None:
        def retry() -> None:
            if not self._context.closing:
                self.changed(runner, table.number, ())

        self._retries[table.id] = Timer(self._context.clock)
        self._retries[table.id].set(RETRY_SECONDS, retry)

    def _cancel_retry(self, table_id: int) -> None:
        if retry := self._retries.pop(table_id, None):
            retry.cancel()
