"""Public messages that call particular players to a table, each for as long as it is true.

One offers a free seat to the next in line. The other calls everyone in a hand back after a long gap
in play, whatever their setting for pings.

So does the call to those who have yet to agree to higher stakes.
"""

from collections.abc import Sequence

from cardroom.games.handles import TableHandle
from cardroom.runtime.clock import Timer
from cogs.api.channel import Channel, Posted
from cogs.api.errors import best_effort
from cogs.messages.post import Post
from cogs.messages.table import back_after_gap_post, call_to_agree_post, seat_offer_post
from cogs.publishing.resources import Resources
from cogs.publishing.table.saved_state import Notice, StateKeeper
from engine.table.news import News, SeatOffered
from engine.views import TableView


class Notices:
    """Posts and deletes those of one table."""

    def __init__(
        self, resources: Resources, table: TableHandle, channel: Channel, keeper: StateKeeper
    ) -> None:
        self._tasks = resources.tasks
        self._clock = resources.clock
        self._table = table
        self._channel = channel
        self._keeper = keeper
        self._posted = {message_id: Posted(message_id) for message_id in keeper.state.notices}
        self._told_of_gap: set[int] = set()
        self._called_to_agree_by: float | None = None
        self._timer = Timer(resources.clock)

    def offer_seats(self, news: Sequence[News]) -> None:
        for item in news:
            if isinstance(item, SeatOffered):
                notice = Notice("seat", (item.player,), item.until)
                self._tasks.start(self._post(seat_offer_post(self._table, item), notice))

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
        self._tasks.start(self._post(call_to_agree_post(self._table, view), notice))

    def _awaited(self, view: TableView) -> dict[int, float]:
        """The players whose clocks are waiting for them to come back, and until when."""
        now = self._clock.now()
        return {
            seat.player: seat.awaited_until
            for seat in view.seats
            if seat.awaited_until and seat.awaited_until > now
        }

    async def _tell_of_gap(self, players: list[int], until: float) -> None:
        post = back_after_gap_post(self._table, players, until)
        if not await self._post(post, Notice("gap", tuple(players), until)):
            self._told_of_gap.difference_update(players)

    async def _post(self, post: Post, notice: Notice) -> bool:
        posted = await self._channel.post_notice(post)
        if posted is None:
            return False
        self._posted[posted.id] = posted
        self._keeper.state.notices[posted.id] = notice
        self._keeper.save_soon()
        self._delete_untrue()  # The player may have come while it was on its way.
        return True

    def _delete_untrue(self) -> None:
        notices = self._keeper.state.notices
        for message_id, notice in list(notices.items()):
            if not self._is_true(notice):
                del notices[message_id]
                self._keeper.save_soon()
                self._tasks.start(self._delete(self._posted.pop(message_id)))
        if notices:
            next_end = min(notice.until for notice in notices.values())
            self._timer.set(max(1, next_end - self._clock.now()), self._delete_untrue)

    def _is_true(self, notice: Notice) -> bool:
        if not self._table.open or self._clock.now() >= notice.until:
            return False
        view = self._table.view()
        if notice.about == "terms":
            return bool(view.yet_to_agree) and view.deadline == notice.until
        still_called = view.waiting if notice.about == "seat" else self._awaited(view)
        return any(player in still_called for player in notice.players)

    async def _delete(self, posted: Posted) -> None:
        with best_effort("delete a notice"):
            await self._channel.delete(posted)
