"""Answering one interaction: in time, and by whichever route is still open."""

import asyncio
import contextlib
import logging
from collections.abc import Iterator

import aiohttp
import discord

from cardroom.clock import Clock
from cardroom.tasks import Tasks
from cogs.post import Post

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.8
"""Discord allows three, from the moment of the tap."""
_TOKEN_SECONDS = 14 * 60

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


def describe_failure(error: BaseException) -> str:
    """Without the error's own text, which may hold a URL with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


@contextlib.contextmanager
def best_effort(what: str) -> Iterator[None]:
    """For a request whose failure loses nothing."""
    try:
        yield
    except SEND_FAILURES as error:
        log.info("Could not %s: %s", what, describe_failure(error))


class Reply:
    def __init__(self, interaction: discord.Interaction, clock: Clock, tasks: Tasks) -> None:
        self.interaction = interaction
        self.answered = False
        """The user has seen something come of it, beyond a spinner."""
        self._clock = clock
        self._received_at = clock.now()
        self._one_at_a_time = asyncio.Lock()
        self._loan: asyncio.Future[None] | None = None
        self._watchdog = clock.call_later(DEFER_SECONDS, lambda: tasks.start(self._defer()))

    @property
    def is_tap(self) -> bool:
        """It came from a control, or from a form that a control opened."""
        return self.interaction.message is not None

    @property
    def on_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def untouched(self) -> bool:
        return not self.interaction.response.is_done()

    @property
    def can_follow_up(self) -> bool:
        """Its token can post, free of the global rate limit and of the channel's permissions."""
        spinning = not self.is_tap and not self.answered
        alive = self._clock.now() - self._received_at < _TOKEN_SECONDS
        return alive and not self.untouched and not spinning

    async def private(self, post: Post | str) -> None:
        post = Post(post) if isinstance(post, str) else post
        async with self._one_at_a_time:
            if self.untouched:
                await self.interaction.response.send_message(**post.to_send(), ephemeral=True)
            elif self.is_tap or self.answered:
                await self.interaction.followup.send(**post.to_send(), ephemeral=True)
            else:
                await self.interaction.edit_original_response(**post.to_edit())
            self._done()

    async def public(self, post: Post) -> tuple[int, bool]:
        """Returns the new message's id, and whether it is the interaction's own response."""
        async with self._one_at_a_time:
            if self.untouched:
                sent = await self.interaction.response.send_message(**post.to_send())
                self._done()
                return sent.message_id or 0, True
            if not self.is_tap and not self.answered:
                # The spinner is private, and a follow-up would take its place.
                await self.interaction.edit_original_response(content="Done.")
                self._done()
        message = await self.interaction.followup.send(**post.to_send(), wait=True)
        return message.id, False

    async def update(self, post: Post | str) -> None:
        """Rewrite the message that was tapped."""
        post = Post(post) if isinstance(post, str) else post
        async with self._one_at_a_time:
            if self.untouched:
                await self.interaction.response.edit_message(**post.to_edit())
            else:
                await self.interaction.edit_original_response(**post.to_edit())
            self._done()

    async def in_place(self, post: Post | str) -> None:
        """Privately, replacing the private message that was tapped if there is one."""
        await (self.update(post) if self.on_private_message else self.private(post))

    async def form(self, modal: discord.ui.Modal) -> None:
        async with self._one_at_a_time:
            if self.untouched:
                await self.interaction.response.send_modal(modal)
                return self._done()
        return await self.private("I was too slow to open the form. Tap it again.")

    async def finish(self) -> None:
        """Whatever the handler did, leave no spinner and no "interaction failed"."""
        self._watchdog.cancel()
        if self.is_tap:
            await self._defer()
        elif not self.answered:
            await self.private("Done.")

    def lend(self) -> None:
        """The table's publisher will try to answer with the table, and then `give_back`."""
        self._loan = asyncio.get_running_loop().create_future()

    def give_back(self) -> None:
        if self._loan and not self._loan.done():
            self._loan.set_result(None)

    async def returned(self) -> None:
        if self._loan:
            await self._loan

    def _done(self) -> None:
        self.answered = True
        self._watchdog.cancel()

    async def _defer(self) -> None:
        async with self._one_at_a_time:
            if self.untouched:
                with best_effort("defer an interaction"):
                    await self.interaction.response.defer(ephemeral=True, thinking=not self.is_tap)
