"""Public messages that call particular players to a table, each for as long as it is true.

One offers a free seat to the next in line. Another calls everyone in a hand back after a long gap
in play, and a third those who have yet to agree to higher stakes, whatever their setting for pings.
A slow table's players are not watching it, so it also tells them of their turns, and that they have
gone out of play.
"""

from collections.abc import Sequence
from functools import partial

from cardroom.games.handles import TableHandle
from cardroom.runtime.clock import Timer
from cogs.api.channel import Channel, Posted, nonce_for
from cogs.api.errors import best_effort
from cogs.messages.post import Post
from cogs.messages.table import (
    back_after_gap_post,
    call_to_agree_post,
    out_of_play_post,
    seat_offer_post,
)
from cogs.publishing.resources import Resources
from cogs.publishing.table.saved_state import Notice, StateKeeper
from engine.table.news import News, SatOutForTimeouts, SeatOffered
from engine.views import SeatView, TableView


class Notices:
    """Posts and deletes those of one table."""

    def __init__(
        self, resources: Resources, table: TableHandle, channel: Channel, keeper: StateKeeper
    ) -> None:
        self._speaking = partial(resources.speaking_to_server, table.server_id)
        self._tasks = resources.tasks
        self._clock = resources.clock
        self._table = table
        self._channel = channel
        self._keeper = keeper
        self._posted = {message_id: Posted(message_id) for message_id in keeper.state.notices}
        self._told_of_gap: set[int] = set()
        self._called_to_agree_by: float | None = None
        self._being_told_they_are_out: set[int] = set()
        self._timer = Timer(resources.clock)

    @property
    def are_refused(self) -> bool:
        """The channel takes none, so there is no use in trying again."""
        return self._channel.refuses_notices

    def offer_seats(self, news: Sequence[News]) -> None:
        for item in news:
            if isinstance(item, SeatOffered):
                notice = Notice("seat", (item.player,), item.until)
                with self._speaking():
                    self._tasks.start(self.post(seat_offer_post(self._table, item), notice))

    def follow(self, view: TableView) -> None:
        """Act on a view that has just been shown."""
        self._delete_untrue()
        self._call_to_agree(view)
        awaited = self._awaited(view)
        self._told_of_gap.intersection_update(awaited)
        in_hand = (seat.player for seat in view.seats if seat.position is not None)
        untold = [p for p in in_hand if p in awaited and p not in self._told_of_gap]
        if untold and view.stage == "playing":
            self._told_of_gap.update(untold)
            self._tasks.start(self._tell_of_gap(untold, awaited[untold[0]]))
        if view.config.slow:
            self._tell_those_out_of_play(view)

    async def post(self, post: Post, notice: Notice, nonce: str | None = None) -> bool:
        """Post a message that is to go once `notice` is untrue. Returns whether it was posted."""
        posted = await self._channel.post_notice(post, nonce)
        if posted is None:
            return False
        self._posted[posted.id] = posted
        self._keeper.state.notices[posted.id] = notice
        self._keeper.save_soon()
        self._delete_untrue()  # The player may have come while it was on its way.
        return True

    def stop(self) -> None:
        self._timer.stop()

    def _call_to_agree(self, view: TableView) -> None:
        """Ping those whom the table is waiting for, once for each deadline that it gives them."""
        if not view.yet_to_agree or view.deadline is None:
            return
        is_on_show = any(notice.about == "terms" for notice in self._keeper.state.notices.values())
        if is_on_show or view.deadline == self._called_to_agree_by:
            return
        self._called_to_agree_by = view.deadline
        notice = Notice("terms", tuple(view.yet_to_agree), view.deadline)
        with self._speaking():
            self._tasks.start(self.post(call_to_agree_post(self._table, view), notice))

    def _awaited(self, view: TableView) -> dict[int, float]:
        """The players whose clocks are waiting for them to come back, and until when."""
        now = self._clock.now()
        return {
            seat.player: seat.awaited_until
            for seat in view.seats
            if seat.awaited_until and seat.awaited_until > now
        }

    async def _tell_of_gap(self, players: list[int], until: float) -> None:
        with self._speaking():
            post = back_after_gap_post(self._table, players, until)
        if not await self.post(post, Notice("gap", tuple(players), until)):
            self._told_of_gap.difference_update(players)

    def _tell_those_out_of_play(self, view: TableView) -> None:
        """Tell each player who has been put out of play, once, how long their seat is kept."""
        notices = self._keeper.state.notices.values()
        told = {notice.players[0] for notice in notices if notice.about == "out"}
        for seat in view.seats:
            is_told = seat.player in told or seat.player in self._being_told_they_are_out
            timed_out = SatOutForTimeouts(seat.player) in view.notices
            is_out = seat.status == "busted" or timed_out or seat.must_agree
            if is_out and seat.kept_until and not is_told:
                self._being_told_they_are_out.add(seat.player)
                self._tasks.start(self._tell_out_of_play(seat, seat.kept_until))

    async def _tell_out_of_play(self, seat: SeatView, until: float) -> None:
        with self._speaking():
            post = out_of_play_post(self._table, seat, until)
        notice = Notice("out", (seat.player,), until)
        await self.post(post, notice, nonce_for(self._table.id, notice))
        self._being_told_they_are_out.remove(seat.player)

    def _delete_untrue(self) -> None:
        notices = self._keeper.state.notices
        newest = {notice: message_id for message_id, notice in notices.items()}
        for message_id, notice in list(notices.items()):
            is_replaced = message_id != newest[notice]  # As a turn's first ping is by its reminder.
            if is_replaced or not self._is_true(notice):
                del notices[message_id]
                self._keeper.save_soon()
                self._tasks.start(self._delete(self._posted.pop(message_id)))
        # The others end with a step of the table, which is followed.
        ends = [notice.until for notice in notices.values() if notice.about in ("seat", "gap")]
        if ends:
            self._timer.set(max(1, min(ends) - self._clock.now()), self._delete_untrue)

    def _is_true(self, notice: Notice) -> bool:
        if not self._table.open:
            return False
        view = self._table.view()
        player = notice.players[0]
        match notice.about:
            case "turn":
                return (view.actor, view.deadline) == (player, notice.until)
            case "terms":
                return bool(view.yet_to_agree) and view.deadline == notice.until
            case "out":
                seat = view.seat_of(player)
                return seat is not None and seat.kept_until is not None
            case "seat":
                return player in view.waiting and self._clock.now() < notice.until
            case "gap":
                is_awaited = not self._awaited(view).keys().isdisjoint(notice.players)
                return is_awaited and self._clock.now() < notice.until

    async def _delete(self, posted: Posted) -> None:
        with best_effort("delete a notice"):
            await self._channel.delete(posted)
