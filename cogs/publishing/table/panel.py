"""Keeps one player's private panel true, or else takes it away.

A private message can be reached only by the token of the interaction that made it or last rewrote
it, and a token lasts fifteen minutes. So each update takes the first of these steps that applies:

1. Delete the panel, if the player has no seat, or the bot is stopping.
2. Post a new one on the player's latest token and delete the old, if there is none, the table has
   moved below it, or its token is near its end. With no token to post on, only delete. A player
   whose turn comes while they read something else, such as `/help`, gets a new one under that.
3. Edit it, if what it shows has changed.

While its server is short of follow-ups, a panel that should move is edited where it is. While its
token is short of requests, the edit is put off. The player to act is the last to go short.

The answer to an interaction can be the panel too. A tapped private message is rewritten, and so
becomes the panel. That is how one from before a restart comes back to life.
"""

import logging
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import discord

from cardroom.games.handles import TableHandle
from cardroom.language import Language, current_language
from cardroom.present.panel import OwnResult, own_result
from cardroom.runtime.clock import Timer
from cardroom.runtime.load import Extra
from cardroom.runtime.tasks import OnDemandLoop
from cogs.api.channel import InteractionToken, Posted
from cogs.api.errors import SEND_FAILURES, Code, code_of, describe_failure, is_outage, retry_seconds
from cogs.api.follow_ups import Need
from cogs.interactions.reply import Reply
from cogs.messages.panel import (
    PanelContent,
    Remark,
    Strip,
    cards_alone,
    panel_content,
    panel_post,
    strip_upload,
)
from cogs.messages.post import Post
from cogs.publishing.resources import ANSWER_WAIT_SECONDS, Resources
from cogs.publishing.table.pictures import Pictures
from cogs.publishing.table.saved_state import SavedState
from engine.views import TableView

log = logging.getLogger(__name__)

RENEW_SECONDS = 13 * 60
"""The age of its token at which a panel is replaced, while it can still be deleted."""
_OLDEST_TO_POST_ON = RENEW_SECONDS - 60


class _Shown(NamedTuple):
    """What a panel shows."""

    content: PanelContent
    remark: Remark | None
    language: Language


class _Draft(NamedTuple):
    post: Post
    drawn: Strip | None
    """What its picture shows, if it has one."""
    keeps_upload: bool
    """That picture is the one that the panel has already."""


class Panel:
    """One player's panel. `on_change` is told when it is sent, goes or fails."""

    def __init__(
        self,
        resources: Resources,
        table: TableHandle,
        player: int,
        state: SavedState,
        pictures: Pictures,
        *,
        table_in_outage: Callable[[], bool],
        on_change: Callable[[], None],
    ) -> None:
        self.posted: Posted | None = None
        self._resources = resources
        self._table = table
        self._player = player
        self._state = state
        self._pictures = pictures
        self._table_in_outage = table_in_outage
        self._on_change = on_change
        self._loop = OnDemandLoop(resources.tasks, self._update)
        self._timer = Timer(resources.clock)
        self._pause = Timer(resources.clock)
        """Is set while it waits for room under a rate limit."""
        self._last_deleted: Posted | None = None
        """A tap on it may be on its way, and must not make it the panel again."""
        self._shown: _Shown | None = None
        self._drawn: Strip | None = None
        self._alt_text: str | None = None
        self._sent_picture = False
        """The last request had a new one."""
        self._text_only = False
        self._remark_decision: int | None = None
        self._last_result: tuple[int, OwnResult | None] = (0, None)
        """A hand's number, and the result that the panel gave at its end."""
        self._other_private_id = 0
        """That of the player's newest private message here, other than panels and asides."""
        self._tall_aside_id = 0
        """That of an aside which hides the table as such a message does, until it is deleted."""
        self._outages = 0
        self._refused_on: InteractionToken | None = None
        """A token that is not to be tried again, since refusals count toward a ban."""

    @property
    def live(self) -> bool:
        """It is on show, and is being kept up to date."""
        return self.posted is not None and not self._outages

    @property
    def shows_cards(self) -> bool:
        """It is live, and has every card that its player holds."""
        strip = self._shown.content.strip if self._shown else None
        if not self.live or strip is None:
            return False
        hand = self._table.view(self._player).hand
        return hand is not None and set(hand.cards) <= set(strip.cards)

    @property
    def expected(self) -> bool:
        """It is live, or has only to be posted."""
        if self.live:
            return True
        token = self._token_to_post_on()
        if token is None or self._outages:
            return False
        return not token.seconds_until_follow_up(self._need(self._table.view()))

    @property
    def idle(self) -> bool:
        """There is nothing on show, and nothing on its way."""
        return self.posted is None and not self._loop.busy

    def refresh(self) -> None:
        """Bring it up to date, in the background."""
        busy = self._resources.load.sheds(Extra.OTHERS_PANELS)
        if not (busy and self._is_reduced_and_true()):  # Even a task that finds nothing is dear.
            self._loop.wake()

    async def answer(self, reply: Reply, remark: Remark) -> None:
        """Show it as the answer to an interaction, if the player is to have one."""
        if not self._loop.stopped:
            work = partial(self._answer, reply, remark)
            with self._resources.speaking_to_player(self._table, self._player):
                await self._loop.run_instead(work, wait=ANSWER_WAIT_SECONDS)

    def note_private_message(self, message_id: int) -> None:
        if self.posted is None or message_id > self.posted.id:
            self._other_private_id = message_id

    def note_tall_aside(self, message_id: int) -> None:
        self._tall_aside_id = message_id

    def note_aside_gone(self, message_id: int) -> None:
        if message_id == self._tall_aside_id:
            self._tall_aside_id = 0

    def stop(self) -> None:
        """Take it away for good, since nothing will keep it true."""
        self._loop.wake()
        self._loop.stop()
        self._timer.stop()
        self._pause.stop()

    async def _answer(self, reply: Reply, remark: Remark) -> None:
        if self._loop.stopped:  # It waited, and has taken the place of the last round.
            self._remove()
            return
        view = self._table.view(self._player)
        content = self._content(view)
        if content is None or self._table.result_unshown:
            self.refresh()
            return
        shown = _Shown(content, remark if remark.text else None, current_language())
        # The answer keeps a picture by naming the tapped one, which an edit may just have replaced.
        is_current = reply.is_tap_on(self.posted) and reply.tapped_alt_text == self._alt_text
        try:
            draft = await self._draft(view, shown, in_place=is_current)
            if reply.on_private_message and not reply.is_tap_on(self._last_deleted):
                posted = await reply.update(draft.post, keep_upload=draft.keeps_upload)
            else:
                posted = await reply.private(draft.post)
        except Exception:
            self.refresh()  # This was to be its update.
            raise
        self._remark_decision = view.decision
        self._adopt(posted, shown, draft)

    async def _update(self) -> None:
        try:
            with self._resources.speaking_to_player(self._table, self._player):
                await self._bring_up_to_date()
        except discord.RateLimited:
            self.refresh()  # The server's follow-ups ran out while it was drawn, or sent.
        except SEND_FAILURES as error:
            log.info("A panel could not be shown: %s", describe_failure(error))
            if is_outage(error):
                self._try_later()
            elif self._has_lost_its_token():
                self._remove()
                self.refresh()  # The player may have a later one.
            elif self._sent_picture and code_of(error) != Code.UNKNOWN_MESSAGE:
                self._text_only = True  # The picture may be all that was refused.
                self.refresh()
            else:
                self._give_up()
        except Exception:
            log.exception("The panel of player %d could not be made", self._player)
            self._give_up()

    async def _bring_up_to_date(self) -> None:
        if self._loop.stopped:
            self._remove()
            return
        if self._outages and self._table_in_outage():
            return  # The table's own tries will find when Discord is back.
        token = self._token_to_post_on()
        table_is_up = self._state.message_id is not None
        if self._table.result_unshown or not table_is_up or not (self.posted or token):
            return
        view = self._table.view(self._player)
        content = self._reduced_content(view) or self._content(view)
        if content is None:
            self._remove()
            return
        shown = _Shown(content, self._standing_remark(view, content), current_language())
        await self._send(view, shown, token)

    async def _send(self, view: TableView, shown: _Shown, token: InteractionToken | None) -> None:
        """Edit the panel, or post one on `token` if that is called for and can be afforded."""
        editable = self._editable()
        need = self._need(view)
        if token and (editable is None or self._is_out_of_place(editable, need)):
            wait = token.seconds_until_follow_up(need)
            if not wait:
                draft = await self._draft(view, shown, in_place=False)
                self._adopt(await token.tell_privately(draft.post, need), shown, draft)
                return
            self._pause.set(wait, self.refresh)
        if editable is None or (token is None and self._is_above_table(editable)):
            self._remove()
            self._on_change()  # One may have been expected.
        elif shown != self._shown:
            await self._edit(editable, view, shown)

    def _reduced_content(self, view: TableView) -> PanelContent | None:
        """What it shows in place of its usual content, if the bot is too busy for that."""
        extra = Extra.OWN_TURN_PANELS if view.actor == self._player else Extra.OTHERS_PANELS
        return cards_alone(view) if self._resources.load.sheds(extra) else None

    def _is_reduced_and_true(self) -> bool:
        editable = self._editable()
        if self._loop.busy or editable is None or self._is_above_table(editable):
            return False
        with self._resources.speaking_to_player(self._table, self._player):
            content = self._reduced_content(self._table.view(self._player))
            return self._shown == (content, None, current_language())

    def _content(self, view: TableView) -> PanelContent | None:
        hand_number, result = self._last_result
        content = panel_content(
            self._table,
            view,
            apart=self._id_in_the_way() > (self._state.message_id or 0),
            last_result=result if hand_number == view.hand_number - 1 else None,
        )
        if content and content.strip and view.hand and view.hand.over:
            self._last_result = (view.hand_number, own_result(view, view.hand))
        return content

    def _token_to_post_on(self) -> InteractionToken | None:
        token = self._resources.latest_tokens.get(self._table.channel_id, self._player)
        if token is None or token is self._refused_on or token.age > _OLDEST_TO_POST_ON:
            return None
        return token

    def _editable(self) -> Posted | None:
        """The panel, if its token has some time left."""
        posted = self.posted
        if posted is None or posted.token is None or posted.token.age >= RENEW_SECONDS:
            return None
        return posted

    def _id_in_the_way(self) -> int:
        """That of the newest message that the player may be reading in place of the table."""
        return max(self._other_private_id, self._tall_aside_id)

    def _is_above_table(self, posted: Posted) -> bool:
        return posted.id < (self._state.message_id or 0)

    def _is_out_of_place(self, posted: Posted, need: Need) -> bool:
        has_turn_behind_another = need is Need.TURN and posted.id < self._id_in_the_way()
        return has_turn_behind_another or self._is_above_table(posted)

    def _need(self, view: TableView) -> Need:
        return Need.TURN if view.actor == self._player else Need.OTHER

    def _standing_remark(self, view: TableView, content: PanelContent) -> Remark | None:
        """A remark lasts until the panel or the table changes. A question outlasts other turns."""
        if self._shown is None or self._shown.content != content:
            return None
        remark = self._shown.remark
        if remark and remark.answers and view.actor != self._player:
            return remark
        return remark if view.decision == self._remark_decision else None

    async def _edit(self, posted: Posted, view: TableView, shown: _Shown) -> None:
        assert posted.token is not None
        kept_for_turn = 0 if view.actor == self._player else 1
        if wait := posted.token.bucket.seconds_until_free(leaving=kept_for_turn):
            self._pause.set(wait, self.refresh)
            return
        draft = await self._draft(view, shown, in_place=True)
        if draft.keeps_upload:  # Or it would overtake the panel of the player to act.
            await self._pictures.wait_for_cards()
        generation = self._resources.cardroom.generation
        changes = draft.post.to_edit(generation, keep_upload=draft.keeps_upload)
        await posted.token.edit(posted.follow_up, changes)
        self._adopt(posted, shown, draft)

    async def _draft(self, view: TableView, shown: _Shown, *, in_place: bool) -> _Draft:
        """Word the panel and draw it. A picture that is still true is left, so as not to blink."""
        text_only = self._text_only or self._resources.load.sheds(Extra.OTHERS_PANELS)
        strip = None if text_only else shown.content.strip
        self._sent_picture = False
        word = partial(panel_post, shown.content, shown.remark)
        is_same_language = self._shown is not None and self._shown.language == shown.language
        if strip and in_place and strip == self._drawn and is_same_language:
            return _Draft(word(beside_picture=True), strip, keeps_upload=True)
        upload = None
        if strip and view.hand and await self._pictures.wanted():
            picture = await self._pictures.cards(view.hand, *strip.caption)
            upload = strip_upload(view.hand, strip.caption, picture) if picture else None
        self._sent_picture = upload is not None
        post = word(beside_picture=upload is not None)._replace(upload=upload)
        return _Draft(post, strip if upload else None, keeps_upload=False)

    def _adopt(self, posted: Posted, shown: _Shown, draft: _Draft) -> None:
        """Note what has just been sent, and delete any other message that was the panel."""
        assert posted.token is not None
        if self.posted and self.posted.id != posted.id:
            self._delete(self.posted)
        self.posted = posted
        self._shown = shown
        self._drawn = draft.drawn
        if draft.post.upload:
            self._alt_text = draft.post.upload.description
        self._outages = 0
        # The extra second keeps a timer that rings a little early from finding nothing to do.
        self._timer.set(RENEW_SECONDS + 1 - posted.token.age, self.refresh)
        self._on_change()

    def _has_lost_its_token(self) -> bool:
        return bool(self.posted and self.posted.token and self.posted.token.expired)

    def _try_later(self) -> None:
        was_expected = self.expected
        self._shown = None  # The request may have taken effect.
        self._drawn = None
        self._outages += 1
        self._timer.set(retry_seconds(self._outages), self.refresh)
        if was_expected:
            self._on_change()

    def _give_up(self) -> None:
        """Do without a panel until the player's next interaction."""
        self._text_only = False
        tokens = self._resources.latest_tokens
        self._refused_on = tokens.get(self._table.channel_id, self._player)
        self._remove()
        self._on_change()

    def _remove(self) -> None:
        posted = self.posted
        self.posted = None
        self._shown = None
        self._timer.cancel()
        if posted:
            self._on_change()
            self._delete(posted)

    def _delete(self, posted: Posted) -> None:
        self._last_deleted = Posted(posted.id)
        self._resources.delete_private(posted)
