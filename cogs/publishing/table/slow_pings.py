"""Pings the player to act at a slow table: as their turn starts, and once before it ends.

Each ping is noted in the database before it is sent, so that a restart never repeats it. A second
reminder is sent only if a time bank or a gap has put the deadline back so far that the reminder
falls after the old one.

`Notices` deletes the pings once they are untrue, and with them the mark of an unread mention. So a
ping whose deadline has moved is posted again, silently.
"""

from collections.abc import Callable

from cardroom.games.handles import TableHandle
from cardroom.runtime.clock import Timer
from cogs.api.channel import nonce_for
from cogs.api.errors import retry_seconds
from cogs.messages.table import slow_turn_post
from cogs.publishing.resources import Resources
from cogs.publishing.table.notices import Notices
from cogs.publishing.table.saved_state import LastPing, Notice, StateKeeper
from engine.views import TableView

_SHARE_LEFT_AT_REMINDER = 1 / 4
_LOOK_AGAIN_SECONDS = 1


class SlowPings:
    """Plans and sends one table's. `on_pinged` is told of each, so that the table is in sight."""

    def __init__(
        self,
        resources: Resources,
        table: TableHandle,
        keeper: StateKeeper,
        notices: Notices,
        *,
        on_pinged: Callable[[], None],
    ) -> None:
        self._resources = resources
        self._tasks = resources.tasks
        self._clock = resources.clock
        self._table = table
        self._keeper = keeper
        self._notices = notices
        self._on_pinged = on_pinged
        self._timer = Timer(resources.clock)
        self._failures = 0

    def follow(self, view: TableView) -> None:
        """Plan the next ping for a view that has just been shown."""
        self.cancel()
        now = self._clock.now()
        if not view.config.slow or view.actor is None or view.deadline is None:
            return
        if view.deadline <= now:  # It is about to be acted on, or else replaced.
            return
        remind_at = view.deadline - view.config.turn_seconds * _SHARE_LEFT_AT_REMINDER
        last = self._keeper.state.last_ping
        if last is None or last.decision != view.decision:
            last = LastPing(view.decision)
            if now < remind_at:
                self._plan(view, last, 0)
                return
        elif self._shows_an_old_deadline(view):
            self._tasks.start(self._post(view, last, silent=True))
        if remind_at >= last.reminded_of:
            self._plan(view, LastPing(view.decision, view.deadline), remind_at - now)

    def cancel(self) -> None:
        """Drop the ping that is planned."""
        self._timer.cancel()

    def stop(self) -> None:
        self._timer.stop()

    def _shows_an_old_deadline(self, view: TableView) -> bool:
        notices = self._keeper.state.notices.values()
        return any(notice.about == "turn" and notice.until != view.deadline for notice in notices)

    def _plan(self, view: TableView, ping: LastPing, seconds: float) -> None:
        self._timer.set(seconds, lambda: self._tasks.start(self._send(view, ping)))

    async def _send(self, view: TableView, ping: LastPing) -> None:
        state = self._keeper.state
        before = state.last_ping
        if ping == before or view != self._table.view():  # The newer view will be followed.
            return
        if self._table.has_command_waiting:  # It may be this player's move, or a new deadline.
            self._plan(view, ping, _LOOK_AGAIN_SECONDS)
            return
        state.last_ping = ping
        self.follow(view)
        await self._keeper.save()
        if await self._post(view, ping):
            self._failures = 0
        elif state.last_ping == ping:
            self._failures += 1
            state.last_ping = before
            self._keeper.save_soon()
            self._timer.set(retry_seconds(self._failures), lambda: self.follow(self._table.view()))

    async def _post(self, view: TableView, ping: LastPing, *, silent: bool = False) -> bool:
        """Returns False if it is to be tried again."""
        assert view.actor is not None
        assert view.deadline is not None
        person = self._table.people[view.actor]
        if not person.discord_id or person.ping == "never":
            return True
        is_reminder = ping.reminded_of > 0
        with self._resources.speaking_to_server(self._table.server_id):
            post = slow_turn_post(
                self._table, view.actor, view.deadline, reminder=is_reminder, silent=silent
            )
        notice = Notice("turn", (view.actor,), view.deadline)
        if await self._notices.post(post, notice, nonce_for(self._table.id, ping, view.deadline)):
            self._on_pinged()
            return True
        return self._notices.are_refused
