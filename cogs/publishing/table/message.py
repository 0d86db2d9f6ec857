"""Keeps one table's public message true: one request at a time, and the newest view wins.

Every update goes through `_update`, either in the background or as the answer to an interaction.
It reads the table as it is now, and takes the first of these routes that applies:

1. A new message, if there is none, or the table is to move. `placement` says when it is.
   A typed command's answer can be that message.
2. The answer to a tap on the message, which rewrites it.
3. An edit, if the view differs from what the message shows. Near a rate limit it is put off.

Afterwards it reports the view as shown. A failure reports the table as hidden, which holds its
clock, and `RetryPolicy` says when to try again. A table that is refused for long is closed.
"""

import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from typing import NamedTuple

import discord

from cardroom.games.handles import TableHandle
from cardroom.language import Language, current_language
from cardroom.runtime.clock import Timer
from cardroom.runtime.tasks import OnDemandLoop, logging_faults
from cogs.api.channel import Channel, Posted
from cogs.api.errors import SEND_FAILURES, Code, code_of, describe_failure, is_outage
from cogs.api.permissions import missing_to_play
from cogs.api.rate_limit import GaveWay
from cogs.api.retry import RetryPolicy
from cogs.interactions.reply import Reply
from cogs.messages.post import Post
from cogs.messages.table import Circumstances, past_post, table_post
from cogs.publishing.resources import ANSWER_WAIT_SECONDS, Resources
from cogs.publishing.table.abandonment import Abandonment
from cogs.publishing.table.cleanup import Cleanup
from cogs.publishing.table.pictures import Pictures
from cogs.publishing.table.placement import Placement
from cogs.publishing.table.repost_limit import RepostLimit
from cogs.publishing.table.saved_state import StateKeeper
from engine.odds.results import RunOutOdds
from engine.views import TableView

log = logging.getLogger(__name__)

_NO_CHANNEL = (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_SERVER)
_CANNOT_EDIT = (Code.THREAD_ARCHIVED, Code.TOO_OLD_TO_EDIT)
_NOT_THE_PICTURE = (Code.MISSING_ACCESS, Code.THREAD_LOCKED)


class _Route(NamedTuple):
    """How an update is to reach the channel."""

    edits: Posted | None
    """The message that it rewrites. With None, it is a new message."""
    reply: Reply | None
    """The interaction that it answers."""


class TableMessage:
    """The message that shows a table to its channel."""

    def __init__(
        self,
        resources: Resources,
        table: TableHandle,
        channel: Channel,
        keeper: StateKeeper,
        cleanup: Cleanup,
        pictures: Pictures,
        *,
        lacks_cards: Callable[[int | None], bool],
        on_shown: Callable[[TableView], None],
        on_hidden: Callable[[], None],
    ) -> None:
        self._resources = resources
        self._clock = resources.clock
        self._table = table
        self._channel = channel
        self._keeper = keeper
        self._cleanup = cleanup
        self._lacks_cards = lacks_cards
        self._on_shown = on_shown
        self._on_hidden = on_hidden
        self._pictures = pictures
        self._abandonment = Abandonment(resources, table, on_closed=on_shown)
        self.retries = RetryPolicy(
            self._clock, self.refresh, self._give_up, self._abandonment.seconds_of_patience
        )
        self._loop = OnDemandLoop(resources.tasks, self._update)
        self._probe_due = False
        self._pause = Timer(self._clock)

        message_id = keeper.state.message_id
        self._posted = Posted(message_id) if message_id else None
        self._placement = Placement(self._clock, keeper.state)
        self._view: TableView | None = None
        """What the message shows."""
        self._language: Language | None = None
        self._last_result: TableView | None = None
        self._shows_picture = False
        self.says_lacks_cards = False
        self._deleted_meanwhile: set[int] = set()

        self._must_repost = False
        self._repost_limit = RepostLimit()
        self._repost_timer = Timer(self._clock)

    @property
    def busy(self) -> bool:
        """An update is under way, or is about to begin."""
        return self._loop.busy

    def refresh(self) -> None:
        """Bring the message up to date, in the background."""
        self._loop.wake()

    async def answer(self, reply: Reply) -> None:
        """Bring the message up to date as the answer to an interaction, if it can carry that."""
        if self._loop.stopped:
            return
        self._pictures.note_permission(reply.interaction.app_permissions.attach_files)
        if self._route_for(self._table.view(), reply).reply is None:
            self.refresh()
            return
        self._resources.rate_limiter.withdraw(self)  # The reply's token needs no slot.
        await self._loop.run_instead(partial(self._update, reply), wait=ANSWER_WAIT_SECONDS)

    def repost_for(self, player: int) -> None:
        """Bring the table to the bottom of the channel, unless this member asks too often."""
        if self._posted and not self.retries.refused:
            self._repost_limit.spend(player, self._table.view(), self._clock.steady())
        self._repost()

    def bring_into_sight(self, *, archived: bool = False) -> None:
        """Post it again if chat has buried it, or to bring its thread out of the archive."""
        if archived:
            self._repost()
        elif self._placement.buried:
            self._repost_timer.set(
                self._placement.seconds_until_it_may_move, self._repost_if_buried
            )

    def hold_still(self, decision: int) -> None:
        """The player to act has opened a form, which would fail if its message were deleted."""
        self._placement.form_opened(decision)

    def probe(self) -> None:
        """Edit the message although the table has not changed, for the gateway to echo."""
        self._probe_due = True
        self.refresh()

    def message_arrived(self, message: discord.Message) -> None:
        """Someone has posted in the channel, which may bury the table."""
        was_buried = self._placement.buried
        self._placement.message_arrived(message)
        if not (was_buried or self._loop.busy):
            self._plan_repost()

    def messages_deleted(self, message_ids: set[int]) -> None:
        self._placement.messages_deleted(message_ids)
        if self._posted and self._posted.id in message_ids:
            self._lose_message()
        elif self._loop.busy:  # One of them may be the post whose id has yet to come back.
            self._deleted_meanwhile |= message_ids

    def stop(self) -> None:
        self._loop.stop()
        self._resources.rate_limiter.withdraw(self)
        self._pause.stop()
        self._repost_timer.stop()
        self._abandonment.cancel_retry()
        self.retries.stop()

    # Making an update.

    async def _update(self, reply: Reply | None = None) -> None:
        try:
            with self._resources.speaking_to_server(self._table.server_id):
                await self._show(self._table.view(), reply)
        except Exception:
            log.exception("Table %d could not be shown", self._table.id)
            self._on_hidden()
            self._cleanup.lost_track()
            if not self._loop.stopped:
                self.retries.fault()
        finally:
            self._deleted_meanwhile.clear()

    async def _show(self, view: TableView, reply: Reply | None) -> None:
        route = self._route_for(view, reply)
        if reply and not route.reply:  # Things changed while it waited its turn.
            self.refresh()
            return
        if self.retries.refused and not route.reply:
            self._wait_for_access(view)
            return
        probing = self._probe_due
        must_send = route.reply or route.edits is None or probing or self._is_behind(view)
        if must_send and (wait := self._seconds_until_open(route)):
            self._pause.set(wait, self.refresh)
            return
        try:
            if must_send:
                await self._send(view, route, time_is_up=probing and view == self._view)
        except GaveWay:
            self.refresh()
        except SEND_FAILURES as error:
            log.warning("Table %d could not be shown: %s", self._table.id, describe_failure(error))
            self._recover_from(error, view, route)
        else:
            if probing:
                self._probe_due = False
            await self._succeeded(view)

    def _seconds_until_open(self, route: _Route) -> float:
        if route.reply or route.edits is None:
            return 0
        return self._channel.seconds_until_editable(route.edits)

    def _route_for(self, view: TableView, reply: Reply | None) -> _Route:
        typed = reply if reply and not reply.is_tap and reply.can_respond else None
        # An answer to an interaction needs none of the channel's permissions.
        if typed and self.retries.refused:
            return _Route(None, typed)
        tap = reply if reply and reply.is_tap_on(self._posted) else None
        if self._posted and not self._is_to_move(view, reply):
            return _Route(self._posted, tap)
        if tap and missing_to_play(tap.interaction):  # A new message would be refused.
            return _Route(self._posted, tap)
        return _Route(None, typed)

    def _is_to_move(self, view: TableView, reply: Reply | None) -> bool:
        if self._must_repost or self._placement.leaves_result(view):
            return True
        must_send = reply is not None or self._probe_due or self._is_behind(view)
        return must_send and self._placement.is_due(view)

    def _actor_lacks_cards(self, view: TableView) -> bool:
        return view.hand is not None and self._lacks_cards(view.actor)

    def _is_behind(self, view: TableView) -> bool:
        if view != self._view or self._actor_lacks_cards(view) != self.says_lacks_cards:
            return True
        return self._language != self._resources.cardroom.languages.of_server(self._table.server_id)

    async def _send(self, view: TableView, route: _Route, *, time_is_up: bool) -> None:
        if route.edits is None:  # It waits for the database, which no holder of a slot should do.
            await self._cleanup.before_posting()
        async with self._slot_for(route):
            odds = await self._odds(view)
            picture = await self._pictures.draw(view, odds)
            circumstances = Circumstances(
                now=self._clock.now(),
                odds=odds,
                last_hand=self._result_before(view),
                lacks_cards=self._actor_lacks_cards(view),
                time_is_up=time_is_up,
            )
            post = table_post(self._table, view, picture, circumstances)
            if route.edits is None:
                await self._post_anew(post, view, route.reply)
            elif route.reply:
                await self._answer_tap(post, route.edits, route.reply)
            else:
                await self._channel.edit_promptly(route.edits, post)
        self._shows_picture = picture is not None
        self._language = current_language()
        self.says_lacks_cards = circumstances.lacks_cards

    def _result_before(self, view: TableView) -> TableView | None:
        last = self._last_result
        return last if last and last.hand_number == view.hand_number - 1 else None

    def _slot_for(self, route: _Route) -> AbstractAsyncContextManager[None]:
        """A rate-limit slot, if this route needs one. An interaction cancels the wait for it."""
        if route.reply or (route.edits and route.edits.ready_token):
            return nullcontext()
        if self._loop.callers_waiting:
            raise GaveWay
        return self._resources.rate_limiter.slot(name=self)

    async def _odds(self, view: TableView) -> RunOutOdds | None:
        if view.stage == "run-out" and view.hand:
            with logging_faults("work out the odds of an all-in"):
                return await self._resources.cardroom.odds.run_out(view.hand)
        return None

    async def _answer_tap(self, post: Post, posted: Posted, tap: Reply) -> None:
        self.retries.tapped()
        if self.retries.refused:
            self._must_repost = False
            self._placement.stays()
        await tap.update_public(posted, post)

    async def _post_anew(self, post: Post, view: TableView, typed: Reply | None) -> None:
        posted = await (typed.public(post) if typed else self._channel.post(post))
        if self._posted:
            self._retire(self._posted, keep=self._placement.leaves_result(view))
        self._posted = posted
        self._placement.posted(posted.id, view)
        self._must_repost = False
        self._keeper.save_soon()

    def _retire(self, old: Posted, *, keep: bool) -> None:
        final_form = None
        if keep and self._view:
            final_form = past_post(self._table, self._view, beside_picture=self._shows_picture)
        self._cleanup.retire(old, final_form, keep=keep)

    async def _succeeded(self, view: TableView) -> None:
        self._view = view
        if view.hand and view.hand.over:
            self._last_result = view
        self._pictures.accepted()
        if self._placement.note_hand(view):
            self._keeper.save_soon()
        if view.stage == "closed":
            await self._cleanup.run()  # Once it has been shown, nothing is left to do so.
            self._on_shown(view)
        elif self._posted:
            self.retries.succeeded()
            self._cleanup.start()
            self._on_shown(view)
            self._plan_repost()
            if self._posted.id in self._deleted_meanwhile:
                self._lose_message()

    # After a failure.

    def _recover_from(self, error: BaseException, view: TableView, route: _Route) -> None:
        code = code_of(error)
        if code == Code.UNKNOWN_MESSAGE and route.edits:
            self.messages_deleted({route.edits.id})
        elif code in _NO_CHANNEL:
            self._give_up()
        elif code in _CANNOT_EDIT and not self._must_repost:
            self._repost()  # Posting also brings a thread out of the archive.
        elif is_outage(error):
            self._on_hidden()
            self._cleanup.lost_track()
            self.retries.outage()
        elif route.reply:
            self.refresh()  # The interaction may only have expired, so try another route.
        elif code not in _NOT_THE_PICTURE and self._pictures.fall_back_to_text():
            self.refresh()
        else:
            self._wait_for_access(view)

    def _wait_for_access(self, view: TableView) -> None:
        self._on_hidden()
        if view.stage == "closed":
            self._give_up()  # Its chips are home, and only the last word is lost.
        else:
            self.retries.refusal()

    def _lose_message(self) -> None:
        self._posted = None
        self._on_hidden()
        self.retries.deleted(self._placement.posted_at)
        self.refresh()

    def _give_up(self) -> None:
        if not self._loop.stopped:
            self.stop()
            self._abandonment.start()

    # Staying in sight.

    def _repost(self) -> None:
        self._must_repost = True
        self.refresh()

    def _plan_repost(self) -> None:
        """A buried table is reposted at its next update, or sooner during a live table's turn."""
        self._repost_timer.cancel()
        if self._view and self._view.actor and not self._view.config.slow:
            self.bring_into_sight()

    def _repost_if_buried(self) -> None:
        if self._placement.buried and not self._placement.holds_still(self._table.view()):
            self._repost()
