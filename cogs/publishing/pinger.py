"""An edit notifies nobody, so a player who is slow to act gets one ping, deleted afterwards."""

from cardroom.clock import Timer
from cogs.failures import best_effort
from cogs.markdown import Markdown
from cogs.post import Post
from cogs.publishing.outlet import Posted
from cogs.publishing.venue import Venue
from engine.views import TableView

_SHARE_OF_CLOCK = {"at once": 0.0, "halfway": 0.5}


class Pinger:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._turn: object = None
        self._pinged: object = None
        self._timer: Timer | None = None
        self._ping = Posted(venue.display.ping_id) if venue.display.ping_id else None

    def follow(self, view: TableView) -> None:
        """`view` has just been shown."""
        # Not the decision's number: a time bank makes a new decision of the same turn.
        turn = view.hand_number, len(view.hand.log) if view.hand else 0, view.actor
        self.stop()
        if turn != self._turn:
            self._turn = turn
            self._clear()
        if view.actor is None or view.deadline is None or turn == self._pinged:
            return
        player, clock = view.actor, self._venue.room.clock
        person = self._venue.table.people[player]
        if person.discord_id and person.ping in _SHARE_OF_CLOCK:
            due = view.since + (view.deadline - view.since) * _SHARE_OF_CLOCK[person.ping]
            self._timer = clock.call_later(
                due - clock.now(), lambda: self._venue.tasks.start(self._send(player, turn))
            )

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def _send(self, player: int, turn: object) -> None:
        venue, view = self._venue, self._venue.table.view()
        if view.actor != player or view.deadline is None or turn == self._pinged:
            return
        self._pinged = turn
        voice = Markdown(venue.table.people)
        text = f"{voice.mention(player)}, your turn ends {voice.moment(view.deadline)}."
        post = Post(text, mentions=[voice.people[player].discord_id or 0])
        if ping := await venue.outlet.aside(post):
            if turn == self._turn:
                self._hold(ping)
            else:
                await self._delete(ping)

    def _clear(self) -> None:
        if ping := self._ping:
            self._hold(None)
            self._venue.tasks.start(self._delete(ping))

    def _hold(self, ping: Posted | None) -> None:
        self._ping, self._venue.display.ping_id = ping, ping.id if ping else None
        self._venue.remember()

    async def _delete(self, ping: Posted) -> None:
        with best_effort("delete a ping"):
            await self._venue.outlet.delete(ping)
