"""Posting, editing and deleting in a channel, by the cheapest route that works.

Requests on an interaction's token do not count toward Discord's global rate limit, and need none of
the channel's permissions. So for an edit or a deletion the bot's own token is the last resort.

A new message that nobody asked for is always posted with the bot's own. Discord would draw a
follow-up as a reply to its interaction's response, which may be private or gone.
"""

import contextlib
import copy
import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import discord

from cardroom.runtime.clock import Clock
from cogs.api.bucket import Bucket
from cogs.api.errors import (
    SEND_FAILURES,
    Code,
    InteractionExpired,
    best_effort,
    is_outage,
    unless_refused,
)
from cogs.api.follow_ups import FollowUps, Need
from cogs.api.rate_limit import RateLimiter
from cogs.messages.post import Post

_MESSAGES_SEARCHED = 50
_TOKEN_SECONDS = 14 * 60
"""Discord allows fifteen minutes."""
_EXPIRED = (Code.UNKNOWN_INTERACTION, Code.UNKNOWN_WEBHOOK, Code.INVALID_TOKEN)


def nonce_for(*identity: object) -> str:
    """A nonce that is the same for the same message, even after a restart.

    Discord drops a recent message's repeat by its nonce, so sending again after a failure is safe.
    """
    text = " ".join(map(str, identity))
    return hashlib.blake2s(text.encode(), digest_size=12).hexdigest()


class InteractionToken:
    """What an interaction can still do after its first response, for some minutes."""

    def __init__(
        self, interaction: discord.Interaction, clock: Clock, follow_ups: FollowUps, generation: int
    ) -> None:
        self.expired = False
        """Discord has said so."""
        self.bucket = Bucket(clock)
        self._follow_ups = follow_ups
        self._follow_ups_under_way = 0
        self._interaction = copy.copy(interaction)
        # These are most of the memory, and no request needs them.
        self._interaction.message = None
        self._interaction.data = None
        self._clock = clock
        self._generation = generation
        self._received_at = clock.steady()

    @property
    def age(self) -> float:
        return self._clock.steady() - self._received_at

    @property
    def alive(self) -> bool:
        return not self.expired and self.age < _TOKEN_SECONDS

    @property
    def ready(self) -> bool:
        """A request on it would go at once. discord.py makes one at a time for each token."""
        return self.alive and not (self._follow_ups_under_way or self.bucket.seconds_until_free())

    def seconds_until_follow_up(self, need: Need) -> float:
        """How long until the server has a follow-up to spare for this need."""
        return self._follow_ups.seconds_until_free(self._server, need)

    async def post(self, post: Post) -> "Posted":
        """Answer the interaction with a follow-up that the whole channel can see."""
        return await self._follow_up(post, Need.ANSWER, ephemeral=False)

    async def tell_privately(self, post: Post, need: Need = Need.ANSWER) -> "Posted":
        """Send a follow-up that only the interaction's user can see."""
        return await self._follow_up(post, need, ephemeral=True)

    async def edit(self, follow_up: int | None, changes: dict[str, Any]) -> int:
        """Change a follow-up, or with None the interaction's own message. Returns its id."""
        with self.in_use(), self.bucket.in_use():
            if follow_up:
                return (await self._interaction.followup.edit_message(follow_up, **changes)).id
            return (await self._interaction.edit_original_response(**changes)).id

    async def delete(self, follow_up: int | None) -> None:
        """Delete a follow-up, or with None the interaction's own message."""
        with self.in_use(), self.bucket.in_use():
            if follow_up:
                await self._interaction.followup.delete_message(follow_up)
            else:
                await self._interaction.delete_original_response()

    @contextlib.contextmanager
    def in_use(self) -> Iterator[None]:
        """Wrap a request on this token, so that none is made once Discord has called it expired."""
        if self.expired:
            raise InteractionExpired
        try:
            yield
        except discord.HTTPException as error:
            if error.code in _EXPIRED:
                self.expired = True
            raise

    @property
    def _server(self) -> int:
        """Outside a server, each user's follow-ups are counted by themselves."""
        return self._interaction.guild_id or self._interaction.user.id

    async def _follow_up(self, post: Post, need: Need, *, ephemeral: bool) -> "Posted":
        """It is sent at once or raises `discord.RateLimited`, since a wait could last a minute."""
        send = self._interaction.followup.send
        arguments = post.to_send(self._generation)
        self._follow_ups_under_way += 1
        try:
            with (
                self.in_use(),
                self._follow_ups.spending_one(self._server, need),
                self.bucket.in_use(patient=False),
            ):
                message = await send(**arguments, ephemeral=ephemeral, wait=True)
        finally:
            self._follow_ups_under_way -= 1
        return Posted(message.id, self)


@dataclass
class Posted:
    """A message of the bot's, and the cheap way to reach it."""

    id: int
    token: InteractionToken | None = None
    """That of the interaction which created or last updated it. No other can edit it."""
    is_response: bool = False
    """It is that interaction's own message, and not a follow-up."""

    @property
    def follow_up(self) -> int | None:
        return None if self.is_response else self.id

    @property
    def ready_token(self) -> InteractionToken | None:
        return self.token if self.token and self.token.ready else None


class Channel:
    """The channel that a table or a tournament is shown in.

    A 429 is waited out inside the request while `is_patient` says so, and otherwise raises
    `discord.RateLimited`.
    """

    def __init__(
        self,
        channel: discord.PartialMessageable,
        clock: Clock,
        rate_limiter: RateLimiter,
        generation: int,
        is_patient: Callable[[], bool],
    ) -> None:
        self.refuses_notices = False
        """It refused the last one, and is sent no more until its permissions change."""
        self._is_patient = is_patient
        self._channel = channel
        self._posts_and_deletions = Bucket(clock)
        self._edits = Bucket(clock)
        self._rate_limiter = rate_limiter
        self._generation = generation

    def seconds_until_editable(self, posted: Posted) -> float:
        """How long to wait before an edit, so that discord.py does not sleep in it."""
        if posted.ready_token:
            return 0
        wait = self._edits.seconds_until_free()
        token_wait = posted.token.bucket.seconds_until_free() if posted.token else 0
        return min(wait, token_wait or wait)

    async def post(self, post: Post, nonce: str | None = None) -> Posted:
        arguments = post.to_send(self._generation)
        if nonce:
            arguments["nonce"] = nonce
        async with self._rate_limiter.slot():
            with self._posts_and_deletions.in_use(patient=self._is_patient()):
                message = await self._channel.send(**arguments)
        return Posted(message.id)

    async def post_notice(self, post: Post, nonce: str | None = None) -> Posted | None:
        """Post something that the game can do without. Returns None if it was not posted."""
        if self.refuses_notices:
            return None
        with best_effort("post a notice"):
            try:
                return await self.post(post, nonce)
            except SEND_FAILURES as error:
                self.refuses_notices = not is_outage(error)
                raise
        return None

    async def edit(self, posted: Posted, post: Post | None, *, keep_upload: bool = False) -> None:
        """Rewrite a message. With no `post`, only its controls are taken away."""
        await self._edit(posted, post, keep_upload=keep_upload, patient=self._is_patient())

    async def edit_promptly(self, posted: Posted, post: Post) -> None:
        """Like `edit`, but it never waits out the channel's 429, since taps would wait with it."""
        await self._edit(posted, post, keep_upload=False, patient=False)

    async def delete(self, posted: Posted) -> None:
        if posted.token and posted.token.alive:
            with unless_refused():
                await posted.token.delete(posted.follow_up)
                return
        async with self._rate_limiter.slot():
            with self._posts_and_deletions.in_use(patient=self._is_patient()):
                await self._channel.get_partial_message(posted.id).delete()

    async def latest_messages(self) -> list[discord.Message]:
        """The channel's newest messages. Without Read Message History there are none."""
        async with self._rate_limiter.slot():
            return [message async for message in self._channel.history(limit=_MESSAGES_SEARCHED)]

    async def _edit(
        self, posted: Posted, post: Post | None, *, keep_upload: bool, patient: bool
    ) -> None:
        def changes() -> dict[str, Any]:  # Made afresh for each try, since a file is read once.
            if post is None:
                return {"view": None}
            return post.to_edit(self._generation, keep_upload=keep_upload)

        if token := posted.ready_token:
            with unless_refused():
                await token.edit(posted.follow_up, changes())
                return
            posted.token = None
        try:
            async with self._rate_limiter.slot():
                with self._edits.in_use(patient=patient):
                    await self._channel.get_partial_message(posted.id).edit(**changes())
        except discord.RateLimited as limit:
            self._edits.note(remaining=0, reset_seconds=limit.retry_after)
            raise
