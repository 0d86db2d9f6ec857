"""Pings a player who is slow to act, since an edit of the table notifies nobody.

There is one ping a turn at most, and it is deleted when the turn ends or its time changes. A slow
table has `slow_pings` instead.
"""

from typing import NamedTuple

from cardroom.games.handles import TableHandle
from cardroom.runtime.clock import Timer
from cogs.api.channel import Channel, Posted
from cogs.api.errors import best_effort
from cogs.messages.table import turn_ping_post
from cogs.publishing.resources import Resources
from cogs.publishing.table.saved_state import StateKeeper
from engine.views import TableView

_LOOK_AGAIN_SECONDS = 1
_SHARE_OF_CLOCK = {"at once": 0.0, "halfway": 0.5}


class _Turn(NamedTuple):
    """Tells one turn from the next. A decision's number will not do: a time bank changes that."""

    hand_number: int
    events: int
    player: int | None


class TurnPing:
    """Sends and deletes one table's pings."""

    def __init__(
        self, resources: Resources, table: TableHandle, channel: Channel, keeper: StateKeeper
    ) -> None:
        self._resources = resources
        self._tasks = resources.tasks
        self._clock = resources.clock
        self._table = table
        self._channel = channel
        self._keeper = keeper
        self._turn: _Turn | None = None
        self._deadline: float | None = None
        self._pinged_in: _Turn | None = None
        self._timer = Timer(resources.clock)
        ping_id = keeper.state.ping_id
        self._ping = Posted(ping_id) if ping_id else None

    def follow(self, view: TableView) -> None:
        """Plan the ping for a view that has just been shown, and delete an earlier turn's."""
        turn = _Turn(view.hand_number, len(view.hand.log) if view.hand else 0, view.actor)
        self.cancel()
        if (turn, view.deadline) != (self._turn, self._deadline):  # A ping gives the time left.
            self._turn = turn
            self._deadline = view.deadline
            self._delete_present_ping()
        due = self._ping_time(view)
        if due is not None and turn != self._pinged_in:
            self._timer.set(due - self._clock.now(), lambda: self._tasks.start(self._send(turn)))

    def cancel(self) -> None:
        """Drop the ping that is planned."""
        self._timer.cancel()

    def stop(self) -> None:
        self._timer.stop()

    def _ping_time(self, view: TableView) -> float | None:
        # A deadline that has passed is about to be acted on, or else replaced.
        if view.actor is None or view.deadline is None or view.deadline <= self._clock.now():
            return None
        if view.config.slow:
            return None
        person = self._table.people[view.actor]
        if not person.discord_id or person.ping not in _SHARE_OF_CLOCK:
            return None
        return view.since + (view.deadline - view.since) * _SHARE_OF_CLOCK[person.ping]

    async def _send(self, turn: _Turn) -> None:
        view = self._table.view()
        if view.actor is None or view.actor != turn.player:
            return
        if view.deadline is None or turn == self._pinged_in:
            return
        if self._table.has_command_waiting:  # It may be this player's move, behind a backlog.
            self._timer.set(_LOOK_AGAIN_SECONDS, lambda: self._tasks.start(self._send(turn)))
            return
        self._pinged_in = turn
        with self._resources.speaking_to_server(self._table.server_id):
            post = turn_ping_post(self._table, view.actor, view.deadline - self._clock.now())
        ping = await self._channel.post_notice(post)
        if ping and turn == self._turn:
            self._keep(ping)
        elif ping:  # The player acted while it was on its way.
            await self._delete(ping)

    def _delete_present_ping(self) -> None:
        if ping := self._ping:
            self._keep(None)
            self._tasks.start(self._delete(ping))

    def _keep(self, ping: Posted | None) -> None:
        self._ping = ping
        self._keeper.state.ping_id = ping.id if ping else None
        self._keeper.save_soon()

    async def _delete(self, ping: Posted) -> None:
        with best_effort("delete a ping"):
            await self._channel.delete(ping)
