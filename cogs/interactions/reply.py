"""Answering one interaction: in time, and by whichever route is still open.

Discord takes one first response, within three seconds. After that, everything goes through the
interaction's token, as an edit of that response or as a follow-up. So each way of answering here
tries the first response, and falls back to the token if that is spent, too late or lost.

A deferral also counts as the first response. For a typed command it shows a private spinner, which
the real answer must replace. For a tap it shows nothing.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from cardroom.language import tr, tr_as
from cardroom.runtime import metrics
from cardroom.runtime.clock import Clock, Timer
from cardroom.runtime.tasks import Tasks
from cogs.api.channel import InteractionToken, Posted
from cogs.api.errors import SEND_FAILURES, Code, code_of, is_outage
from cogs.api.follow_ups import FollowUps
from cogs.messages.form import Form, LongForm
from cogs.messages.post import Post

_Receipt = discord.InteractionCallbackResponse[discord.Client]

DEFER_SECONDS = 1.8
"""Discord allows three, from the moment of the tap."""
DEFER_SECONDS_WHEN_BEHIND = 0.7
"""A bot that is far behind has heard of the tap late, and will be slow to send the deferral."""
_LAST_CALL_SECONDS = 2.2
"""A first response that is still on its way is given up for a deferral, which is far smaller."""


class Reply:
    """The answer to one interaction. It defers by itself if nothing has been sent in time."""

    def __init__(
        self,
        interaction: discord.Interaction,
        clock: Clock,
        tasks: Tasks,
        follow_ups: FollowUps,
        generation: int,
        *,
        behind: bool,
    ) -> None:
        self.interaction = interaction
        self.answered = False
        """The user has seen something come of it, beyond a spinner."""
        self.new_private_id: int | None = None
        """That of the last private message that it has added to the user's screen."""
        self._generation = generation
        # `interaction.response` would tie the two in a cycle, which only the garbage collector can
        # free. Under load those cost it pauses of over a second.
        self._response = discord.InteractionResponse(interaction)
        self._token = InteractionToken(interaction, clock, follow_ups, generation)
        self._acknowledged = False
        """The first response is spent."""
        self._arrived_after_all = False
        """A first response seemed lost, but the deferral that followed found it there."""
        self._fallback_text = tr_as("command", "Done.")
        """Worded at once, since `public` is called in the server's language."""
        self._one_at_a_time = asyncio.Lock()
        self._deferral = Timer(clock)
        patience = DEFER_SECONDS_WHEN_BEHIND if behind else DEFER_SECONDS
        self._deferral.set(patience, lambda: tasks.start(self._defer()))

    @property
    def is_tap(self) -> bool:
        """It came from a control, or from a form that a control opened."""
        return self.interaction.message is not None

    @property
    def on_private_message(self) -> bool:
        """The control is on a message that only this user can see."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    def is_tap_on(self, posted: Posted | None) -> bool:
        tapped = self.interaction.message
        return tapped is not None and posted is not None and tapped.id == posted.id

    @property
    def tapped_alt_text(self) -> str | None:
        """That of the picture which the tapped message had at the moment of the tap."""
        tapped = self.interaction.message
        return tapped.attachments[0].description if tapped and tapped.attachments else None

    @property
    def can_respond(self) -> bool:
        """The first response is still to be had."""
        return not (self._acknowledged or self._token.expired)

    @property
    def token(self) -> InteractionToken | None:
        """The token, for others to keep, once a follow-up on it would be a message of its own."""
        if self._acknowledged and not self._is_spinning and self._token.alive:
            return self._token
        return None

    async def private(self, post: Post | str) -> Posted:
        """Answer with a new message that only this user can see."""
        post = Post.of(post)
        async with self._one_at_a_time:
            send = self._response.send_message
            sent = await self._respond(
                lambda: send(**post.to_send(self._generation), ephemeral=True)
            )
            if sent:
                posted = self._as_response(sent.message_id or 0)
            elif self._is_spinning:
                changes = post.to_edit(self._generation)
                posted = self._as_response(await self._token.edit(None, changes))
            else:
                posted = await self._token.tell_privately(post)
            self._note_answered()
        self.new_private_id = posted.id
        return posted

    async def public(self, post: Post) -> Posted:
        """Answer with a new message for the whole channel."""
        async with self._one_at_a_time:
            if self.can_respond and (message_id := await self._respond_in_public(post)):
                self._note_answered()
                return self._as_response(message_id)
            if self._is_spinning:
                # The spinner is private, and a follow-up would take its place.
                await self._token.edit(None, {"content": self._fallback_text})
                self._note_answered()
        return await self._token.post(post)

    async def update(self, post: Post | str, *, keep_upload: bool = False) -> Posted:
        """Answer by rewriting the message that was tapped."""
        tapped = self.interaction.message
        assert tapped is not None
        changes = partial(Post.of(post).to_edit, self._generation, keep_upload=keep_upload)
        # Unlike any other edit, a first response has been known to drop what it does not name.
        kept: dict[str, Any] = {"attachments": tapped.attachments} if keep_upload else {}
        async with self._one_at_a_time:
            edit = self._response.edit_message
            if await self._respond(lambda: edit(**(changes() | kept))) is None:
                await self._token.edit(None, changes())
            self._note_answered()
        return self._as_response(tapped.id)

    async def update_public(self, posted: Posted, post: Post) -> None:
        """`update` a message that a publisher keeps, which this tap's token can then edit again."""
        await self.update(post)
        posted.token = self._token
        posted.is_response = True

    async def in_place(self, post: Post | str) -> Posted:
        """Answer privately, replacing the private message that was tapped if there is one."""
        if self.on_private_message:
            return await self.update(post)
        return await self.private(post)

    async def form(self, form: Form | LongForm) -> None:
        """Answer by opening a form, which only a first response can do."""
        modal = form.to_modal(self._generation)
        async with self._one_at_a_time:
            if await self._respond(partial(self._response.send_modal, modal)):
                self._note_answered()
                return
        await self.private(tr("I was too slow to open the form. Tap it again."))

    def note_failure(self) -> None:
        """The handler was cut short, so `finish` must not say that it is done."""
        self._fallback_text = tr(
            "My answer did not get through to Discord. If nothing has changed, try again."
        )

    async def finish(self) -> None:
        """Whatever the handler did, leave no spinner and no "interaction failed"."""
        self._deferral.cancel()
        if self.is_tap:
            await self._defer()
        elif not self.answered:
            await self.private(self._fallback_text)

    @property
    def _is_spinning(self) -> bool:
        """Once it has been deferred, a typed command shows a spinner until it is answered."""
        return not (self.is_tap or self.answered)

    def _as_response(self, message_id: int) -> Posted:
        return Posted(message_id, self._token, is_response=True)

    def _note_answered(self) -> None:
        if not self.answered:
            metrics.ANSWER_SECONDS.observe(self._token.age)
        self.answered = True
        self._deferral.cancel()

    async def _respond(self, respond: Callable[[], Awaitable[_Receipt | None]]) -> _Receipt | None:
        """Make the first response. Returns None if it is too late, or may not have arrived."""
        if not self.can_respond:
            return None
        try:
            with self._token.in_use():
                async with asyncio.timeout(_LAST_CALL_SECONDS - self._token.age):
                    sent = await respond()
        except SEND_FAILURES as error:
            if not is_outage(error) and code_of(error) != Code.ALREADY_ANSWERED:
                raise
            await self._acknowledge()
            return None
        self._acknowledged = True
        return sent

    async def _respond_in_public(self, post: Post) -> int | None:
        """Returns the message's id, if the first response became a public message."""
        send = self._response.send_message
        if sent := await self._respond(lambda: send(**post.to_send(self._generation))):
            return sent.message_id
        if not self._arrived_after_all or self.is_tap:
            return None
        with self._token.in_use():
            arrived = await self.interaction.original_response()
        return None if arrived.flags.ephemeral else arrived.id

    async def _defer(self) -> None:
        async with self._one_at_a_time:
            if self.can_respond:
                await self._acknowledge()

    async def _acknowledge(self) -> None:
        self._deferral.cancel()
        for _ in range(2):  # The first try may only have met a connection that had gone stale.
            try:
                with self._token.in_use():
                    await self._response.defer(ephemeral=True, thinking=not self.is_tap)
                break
            except SEND_FAILURES as error:
                self._arrived_after_all = code_of(error) == Code.ALREADY_ANSWERED
                if not is_outage(error):
                    break
        # Even if both tries failed. The next request on the token then fails, and says why.
        self._acknowledged = True
