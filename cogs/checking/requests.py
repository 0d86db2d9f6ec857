"""A check's requests on the bot's own token: within the rate limit, timed, and undone after."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from typing import TypeVar

import discord

from cogs.api.channel import nonce_for
from cogs.api.errors import SEND_FAILURES, is_outage
from cogs.checking.leftovers import Leftovers
from cogs.interactions.context import MemberContext
from cogs.messages.check import THREAD_NAME, TRIAL_TEXT, in_every_language
from cogs.messages.post import Post

T = TypeVar("T")


def is_from_a_check(message: discord.Message) -> bool:
    """Whether it is a check's own message, or Discord's line about the thread that one started."""
    if message.guild is None or message.author != message.guild.me:
        return False
    return message.content in in_every_language(TRIAL_TEXT) | in_every_language(THREAD_NAME)


class Requests:
    """Makes one check's requests. None falls back to another route, which would hide a failure."""

    def __init__(self, ctx: MemberContext, leftovers: Leftovers) -> None:
        self.seconds_taken: list[float] = []
        """By each that succeeded, not counting its wait for a slot."""
        self._ctx = ctx
        self._leftovers = leftovers
        self._posts = count()

    async def make(self, request: Callable[[], Awaitable[T]]) -> T:
        clock = self._ctx.cardroom.clock
        async with self._ctx.publishers.rate_limiter.slot():
            began = clock.steady()
            result = await request()
            self.seconds_taken.append(clock.steady() - began)
        return result

    async def post(self, channel_id: int, post: Post) -> discord.Message:
        """Send a message that is deleted when the check ends."""
        channel = self._ctx.interaction.client.get_partial_messageable(channel_id)
        nonce = nonce_for(self._ctx.interaction.id, next(self._posts))

        async def send() -> discord.Message:
            arguments = post.to_send(self._ctx.cardroom.generation)
            return await self.make(partial(channel.send, **arguments, nonce=nonce))

        async def find_and_delete() -> None:
            await self.delete(await send())

        try:
            message = await send()
        except SEND_FAILURES as error:
            if is_outage(error):  # It may have arrived. If so, a repeat is answered with it.
                self._leftovers.add(channel_id, find_and_delete)
            raise
        self._leftovers.add(channel_id, partial(self.delete, message))
        return message

    async def edit(self, message: discord.Message, post: Post) -> discord.Message:
        return await self.make(partial(message.edit, **post.to_edit(self._ctx.cardroom.generation)))

    async def delete(self, message: discord.Message) -> None:
        await self.make(message.delete)
