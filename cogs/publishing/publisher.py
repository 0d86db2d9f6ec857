"""Keeps one table's public message true: one request at a time, and the newest view wins."""

import logging
import zlib
from collections.abc import Callable

import discord

from cardroom.clock import Timer
from cogs.post import Post
from cogs.publishing import outlet
from cogs.publishing.outlet import Posted, is_outage
from cogs.publishing.venue import Venue
from cogs.reply import SEND_FAILURES, Reply, best_effort, describe_failure
from cogs.screens import past_post, table_post
from engine.views import TableView

log = logging.getLogger(__name__)

BURIED_BY_MESSAGES = 6
MOVE_SECONDS = 20
"""The least time between one posting of the table and its move to the bottom."""
GIVE_UP_SECONDS = 30 * 60
"""How long a table may be refused by its channel before it is closed."""
_RETRY_SECONDS = (1, 6, 15, 30, 60)


class Publisher:
    def __init__(self, venue: Venue, on_shown: Callable[[TableView], None]) -> None:
        self._venue = venue
        self._table = venue.table
        self._clock = venue.room.clock
        self._on_shown = on_shown
        message_id = venue.display.message_id
        self._posted = Posted(message_id) if message_id else None
        self._posted_at = self._clock.now()
        self.view: TableView | None = None
        """What the message shows."""
        self.may_attach = True
        self._has_picture = False
        self._replies: list[Reply] = []
        self._dirty = self._working = self._move = self._stopped = False
        self._chat = 0
        self._timer: Timer | None = None
        self._failures = 0
        self._refused_since: float | None = None

    @property
    def refused(self) -> bool:
        return self._refused_since is not None

    def refresh(self, reply: Reply | None = None, *, move: bool = False) -> None:
        """Bring the message up to date, as the answer to `reply` if that can be."""
        if self._stopped:
            return
        if reply:
            reply.lend()
            self._replies.append(reply)
        self._dirty, self._move = True, self._move or move
        self._cancel_timer()
        if not self._working:
            self._working = True
            self._venue.tasks.start(self._work())

    def message_arrived(self, message_id: int) -> None:
        self._chat += bool(self._posted and message_id > self._posted.id)
        if self._chat == BURIED_BY_MESSAGES and not self._working:
            self._plan_move()

    def messages_deleted(self, message_ids: set[int]) -> None:
        if self._posted and self._posted.id in message_ids:
            self._lose_message()
            self.refresh()

    def stop(self) -> None:
        self._stopped = True
        self._cancel_timer()

    async def _work(self) -> None:
        try:
            while self._dirty:
                self._dirty, replies, self._replies = False, self._replies, []
                try:
                    await self._publish(self._table.view(), replies)
                except SEND_FAILURES as error:
                    await self._recover_from(error, any(not reply.answered for reply in replies))
                finally:
                    for reply in replies:
                        reply.give_back()
        finally:
            self._working = False

    async def _publish(self, view: TableView, replies: list[Reply]) -> None:
        old, display = self._posted, self._venue.display
        shows_hand = view.hand is not None or view.stage == "result"
        hand_number = view.hand_number if shows_hand else None
        keep_old = display.hand_number not in (None, hand_number)
        tap = next((r for r in reversed(replies) if old and _tapped(r, old)), None)
        typed = next((r for r in reversed(replies) if not r.is_tap and r.untouched), None)
        first_deal = typed is not None and display.hand_number != hand_number
        new = old is None or keep_old or first_deal or self._move or self._move_is_due()
        carrier = (typed or tap) if new else tap
        for reply in replies:
            if reply is not carrier:
                reply.give_back()

        if new or view != self.view or tap:
            post = table_post(self._table, view, await self._picture(view))
            self._has_picture = post.upload is not None
            if old is None or new:
                await self._post_anew(view, post, typed, hand_number, keep_old=keep_old)
            elif tap:
                await self._venue.outlet.answer_tap(tap, old, post)
            else:
                await self._venue.outlet.edit(old, post)
        if display.hand_number != hand_number:
            display.hand_number = hand_number
            self._venue.remember()
        self.view, self._failures, self._refused_since = view, 0, None
        self._on_shown(view)
        self._plan_move()

    async def _picture(self, view: TableView) -> bytes | None:
        if not (view.seats and self.may_attach and await self._venue.wants_pictures()):
            return None
        return await self._venue.painter.table(view, self._table.people)

    async def _post_anew(
        self,
        view: TableView,
        post: Post,
        typed: Reply | None,
        hand_number: int | None,
        *,
        keep_old: bool,
    ) -> None:
        venue, old = self._venue, self._posted
        if typed:
            self._posted = await venue.outlet.answer(typed, post)
        else:
            nonce = zlib.crc32(f"{view.since} {self._posted_at} {post.text}".encode())
            self._posted = await venue.outlet.post(post, f"{self._table.id}-{nonce}")
        self._posted_at, self._chat, self._move = self._clock.now(), 0, False
        venue.display.message_id, venue.display.hand_number = self._posted.id, hand_number
        venue.remember()
        if old:
            past = self.view and past_post(self._table, self.view, beside_picture=self._has_picture)
            venue.tasks.start(self._retire(old, past or None, keep=keep_old))

    async def _retire(self, old: Posted, past: Post | None, *, keep: bool) -> None:
        """A result stays, without its buttons. Any other old copy of the table goes."""
        with best_effort("tidy an old table message"):
            if keep:
                await self._venue.outlet.edit(old, past, keep_upload=True)
            else:
                await self._venue.outlet.delete(old)

    async def _recover_from(self, error: BaseException, by_interaction: bool) -> None:
        log.warning("Table %d could not be shown: %s", self._table.id, describe_failure(error))
        code = error.code if isinstance(error, discord.HTTPException) else 0
        self._failures += 1
        if code in (outlet.UNKNOWN_CHANNEL, outlet.UNKNOWN_SERVER):
            return await self._give_up()
        gone = (outlet.UNKNOWN_MESSAGE, outlet.THREAD_ARCHIVED, outlet.TOO_OLD_TO_EDIT)
        if code in gone and not self._move and self._posted:
            self._move = self._dirty = True  # Posting also brings a thread out of the archive.
        elif by_interaction and self._failures == 1:
            self._dirty = True  # The interaction may only have expired, so try another route.
        elif self._has_picture and not is_outage(error):
            self.may_attach, self._dirty = False, True
        else:
            await self._try_later(refused=not is_outage(error))
        return None

    async def _try_later(self, *, refused: bool) -> None:
        self._table.hidden()
        now = self._clock.now()
        if refused and self._refused_since is None:
            self._refused_since = now
        if refused and now - (self._refused_since or now) >= GIVE_UP_SECONDS:
            await self._give_up()
        elif not self._stopped:
            self._cancel_timer()
            delay = _RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS)) - 1]
            self._timer = self._clock.call_later(delay, self.refresh)

    async def _give_up(self) -> None:
        await self._venue.room.lobby.abandon(self._table)
        self._dirty = False
        if self._table.open:  # The close could not be saved.
            self._timer = self._clock.call_later(_RETRY_SECONDS[-1], self.refresh)
        else:
            self._on_shown(self._table.view())

    def _lose_message(self) -> None:
        self._posted = None
        self._table.hidden()

    def _move_is_due(self) -> bool:
        waited = self._clock.now() - self._posted_at
        return self._chat >= BURIED_BY_MESSAGES and waited >= MOVE_SECONDS

    def _plan_move(self) -> None:
        """A table that is waiting for someone does not wait for their action to move."""
        if self._chat >= BURIED_BY_MESSAGES and self.view and self.view.actor and not self._stopped:
            self._cancel_timer()
            delay = self._posted_at + MOVE_SECONDS - self._clock.now()
            self._timer = self._clock.call_later(delay, lambda: self.refresh(move=True))

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()


def _tapped(reply: Reply, posted: Posted) -> bool:
    return reply.interaction.message is not None and reply.interaction.message.id == posted.id
