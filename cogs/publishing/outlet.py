"""A table's channel, reached by the cheapest route that works.

Requests on an interaction's token do not count toward Discord's global rate limit, so the
bot's own token is the last resort.
"""

from dataclasses import dataclass
from typing import Any

import discord

from cogs.post import Post
from cogs.reply import Reply

UNKNOWN_CHANNEL, UNKNOWN_SERVER, UNKNOWN_MESSAGE = 10003, 10004, 10008
THREAD_ARCHIVED, TOO_OLD_TO_EDIT = 50083, 30046


@dataclass
class Posted:
    id: int
    via: Reply | None = None
    """The interaction that created or last updated the message. No other can edit it."""
    is_response: bool = False
    """It is that interaction's own message, and not a follow-up."""


class Outlet:
    def __init__(self, channel: discord.PartialMessageable) -> None:
        self._channel = channel
        self.lender: Reply | None = None
        """The latest interaction in the channel, whose token can post follow-ups."""

    async def post(self, post: Post, nonce: str | None = None) -> Posted:
        """A `nonce` makes it safe to try again after a dropped connection."""
        if (lender := self.lender) and lender.can_follow_up:
            try:
                return await self.answer(lender, post)
            except discord.HTTPException as error:
                _raise_if_outage(error)
                self.lender = None
        arguments: dict[str, Any] = post.to_send() | ({"nonce": nonce} if nonce else {})
        return Posted((await self._channel.send(**arguments)).id)

    async def answer(self, reply: Reply, post: Post) -> Posted:
        message_id, is_response = await reply.public(post)
        self.lender = reply
        return Posted(message_id, reply, is_response)

    async def answer_tap(self, tap: Reply, posted: Posted, post: Post) -> None:
        await tap.update(post)
        self.lender = posted.via = tap
        posted.is_response = True

    async def edit(self, posted: Posted, post: Post | None, *, keep_upload: bool = False) -> None:
        """With no `post`, only the controls are taken away."""

        def arguments() -> dict[str, Any]:  # A file can be read only once.
            return post.to_edit(keep_upload=keep_upload) if post else {"view": None}

        if posted.via and posted.via.can_follow_up:
            interaction = posted.via.interaction
            try:
                if posted.is_response:
                    await interaction.edit_original_response(**arguments())
                else:
                    await interaction.followup.edit_message(posted.id, **arguments())
                return
            except discord.HTTPException as error:
                _raise_if_outage(error)
                posted.via = None
        await self._channel.get_partial_message(posted.id).edit(**arguments())

    async def delete(self, posted: Posted) -> None:
        if posted.via and posted.via.can_follow_up:
            interaction = posted.via.interaction
            try:
                if posted.is_response:
                    return await interaction.delete_original_response()
                return await interaction.followup.delete_message(posted.id)
            except discord.HTTPException as error:
                _raise_if_outage(error)
        return await self._channel.get_partial_message(posted.id).delete()


def is_outage(error: BaseException) -> bool:
    """It says nothing against the request, so the same one may work later."""
    return (
        not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
    )


def _raise_if_outage(error: discord.HTTPException) -> None:
    if is_outage(error):
        raise error
