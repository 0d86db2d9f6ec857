"""Closing a table that its channel will not show, and how long to wait before doing so."""

from collections.abc import Callable

from cardroom.games.handles import TableHandle
from cardroom.runtime.clock import Timer
from cogs.api.errors import RETRY_SECONDS
from cogs.api.retry import GIVE_UP_SECONDS, ONE_OF_SEVERAL_SECONDS
from cogs.publishing.resources import Resources
from engine.table.waits import waits_for
from engine.views import TableView


class Abandonment:
    """Closes one table. `on_closed` is given its last view, once the close has been saved."""

    def __init__(
        self, resources: Resources, table: TableHandle, on_closed: Callable[[TableView], None]
    ) -> None:
        self._resources = resources
        self._table = table
        self._on_closed = on_closed
        self._timer = Timer(resources.clock)

    def seconds_of_patience(self) -> float:
        """How long the channel may refuse the table before it is closed."""
        view = self._table.view()
        if view.config.slow:  # Whoever can mend it may not look in for days.
            return waits_for(view.config).idle
        if view.tournament and not view.tournament.alone:
            return ONE_OF_SEVERAL_SECONDS
        return GIVE_UP_SECONDS

    def start(self) -> None:
        self._resources.tasks.start(self._close())

    def cancel_retry(self) -> None:
        self._timer.cancel()

    async def _close(self) -> None:
        await self._resources.cardroom.lobby.abandon(self._table)
        if self._table.open:  # The close could not be saved.
            self._timer.set(RETRY_SECONDS[-1], self.start)
        else:
            self._on_closed(self._table.view())
