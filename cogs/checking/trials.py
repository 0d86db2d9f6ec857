"""The trials of a check. Each is a few items, of which the later ones need the first.

What a missing permission rules out is not tried, since a refusal counts toward a ban of the bot.
"""

import asyncio
import contextlib
from collections.abc import Iterator
from functools import partial

import discord

from cardroom.errors import NotInThread
from cardroom.language import listed, tr, tr_as, tr_phrase
from cogs.api.channel import InteractionToken
from cogs.api.errors import SEND_FAILURES
from cogs.api.permissions import (
    join_if_private,
    missing_for_threads,
    missing_from_invite,
    missing_to_play,
)
from cogs.checking.findings import Findings, Problem, Untried
from cogs.checking.leftovers import Leftovers
from cogs.checking.requests import Requests
from cogs.checking.threads import check_thread
from cogs.interactions.context import MemberContext
from cogs.messages.check import Item, Verdict, edited_post, embed_post, trial_post
from cogs.messages.post import Post, Upload
from engine.phrases import phrase

ECHO_SECONDS = 5
# Translators: the clocks are the players' turn clocks. The host is whoever runs the bot.
_NO_ECHO = phrase(
    "Discord's events are not reaching me, so clocks will hold. Check the host's network."
)
_NOT_A_MEMBER = phrase(
    "This server has my commands, but not me. Use the link from `railbird doctor`."
)
_NOT_IN_THREAD = phrase("I am not in this private thread. Mention me here, which adds me.")
# Translators: follows "A thread:", and says why that was not tried.
_NO_THREADS = phrase("none can be started here")
# Translators: follows "A DM:", and says why that was not tried.
_DMS_OFF = phrase("yours are off in `/settings`")
# Translators: follows "A DM:", and says why that was not tried.
_DMS_RATIONED = phrase("I start new DMs slowly, so try later")
# Translators: the host is whoever runs the bot.
_DMS_PAUSED = phrase(
    "Discord has objected to my new DMs, so I am starting none. The host's log says more."
)
# Translators: follows "A picture:". The host is whoever runs the bot.
_NOT_DRAWN = phrase("I could not draw one. Either I am overloaded, or the host's log says why.")
_WRONG_PICTURE = phrase("The message did not have the picture that I sent. Please report this.")
# Translators: follows "An embed:". Embed Links is a permission. Name it as Discord does.
_NO_EMBED = phrase("Discord left it out. Give me Embed Links here.")


class Trials:
    """Those of one check, in the channel where it was asked for."""

    def __init__(
        self, ctx: MemberContext, findings: Findings, requests: Requests, leftovers: Leftovers
    ) -> None:
        self._ctx = ctx
        self._findings = findings
        self._requests = requests
        self._leftovers = leftovers
        self._permissions = ctx.interaction.app_permissions

    async def permissions(self) -> None:
        with self._findings.trying(Item.PERMISSIONS):
            if self._ctx.interaction.client.get_guild(self._ctx.server) is None:
                raise Problem(_NOT_A_MEMBER)
            if missing := missing_from_invite(self._ctx.interaction):
                # Translators: Edit Channel and Permissions are in Discord's menus. Name them as
                # it does. {permissions} is such as "Embed Links and Attach Files".
                advice = phrase(
                    "Give me {permissions}, under Edit Channel, Permissions.",
                    permissions=listed(map(tr, missing)),
                )
                raise Problem(advice)

    async def public_messages(self) -> None:
        """What a table's message needs."""
        if missing_to_play(self._ctx.interaction):
            return
        with self._trying_in_public(Item.POST):
            await self._join_private_thread()
            message = await self._requests.post(self._ctx.channel, trial_post())
        if not self._findings.passed(Item.POST):
            return
        await self._edit_and_listen(message)
        if self._permissions.attach_files:
            await self._pictures()
        if self._permissions.embed_links:
            await self._embed()

    async def private_message(self, token: InteractionToken) -> None:
        """What a panel needs: a follow-up, and an edit that leaves its picture in place."""
        interaction = self._ctx.interaction
        with self._findings.trying(Item.FOLLOW_UP):
            post = await self._with_picture(1) if self._permissions.attach_files else trial_post()
            posted = await token.tell_privately(post)
            self._leftovers.add(interaction.id, partial(token.delete, posted.id))
        if not self._findings.passed(Item.FOLLOW_UP):
            return
        with self._findings.trying(Item.FOLLOW_UP_EDIT), token.in_use():
            changes = edited_post().to_edit(self._ctx.cardroom.generation, keep_upload=True)
            _compare_pictures(await interaction.followup.edit_message(posted.id, **changes), post)

    async def dm(self) -> None:
        with self._findings.trying(Item.DM):
            if self._ctx.person.dms == "off":
                raise Untried(_DMS_OFF)
            try:
                await self._requests.post(await self._dm_channel(), trial_post())
            except SEND_FAILURES as error:
                await self._ctx.publishers.dm_channels.pause_if_warned(error)
                raise

    async def thread(self) -> None:
        """What a tournament of several tables needs."""
        channel = self._ctx.interaction.channel
        if not isinstance(channel, discord.TextChannel):
            self._findings.note(Item.THREAD, Verdict.NOT_TRIED, tr_phrase(_NO_THREADS))
            return
        can_find_it = self._permissions.view_channel and self._permissions.read_message_history
        if missing_for_threads(self._permissions) or not can_find_it:
            return
        with self._trying_in_public(Item.THREAD):
            thread = await check_thread(channel, self._requests, self._leftovers)
            if not self._findings.time_is_up:
                await self._requests.post(thread.id, trial_post())

    @contextlib.contextmanager
    def _trying_in_public(self, item: Item) -> Iterator[None]:
        """The block posts in the server's language, and its finding is in the admin's."""
        with self._findings.trying(item), self._ctx.speaking_publicly():
            yield

    async def _join_private_thread(self) -> None:
        try:
            await join_if_private(self._ctx.interaction, self._ctx.publishers.rate_limiter)
        except NotInThread:
            raise Problem(_NOT_IN_THREAD) from None

    async def _dm_channel(self) -> int:
        ctx = self._ctx
        if ctx.cardroom.dm_pace.paused:
            raise Problem(_DMS_PAUSED)
        if ctx.person.dm_channel_id:
            return ctx.person.dm_channel_id
        if channel_id := await ctx.publishers.dm_channels.open_at_once(ctx.server, ctx.person):
            return channel_id
        raise Untried(_DMS_RATIONED)

    async def _edit_and_listen(self, message: discord.Message) -> None:
        """Before a time-out, the bot edits the table and waits for the gateway's echo."""
        listening = self._ctx.interaction.client.wait_for(
            "raw_message_edit", check=lambda event: event.message_id == message.id
        )
        echo = asyncio.create_task(listening)  # The echo can come before the edit's own answer.
        try:
            with self._trying_in_public(Item.EDIT):
                await self._requests.edit(message, edited_post())
            if self._findings.passed(Item.EDIT):
                with self._findings.trying(Item.ECHO):
                    await asyncio.wait([echo], timeout=ECHO_SECONDS)
                    if not echo.done():
                        raise Problem(_NO_ECHO)
        finally:
            echo.cancel()

    async def _pictures(self) -> None:
        with self._trying_in_public(Item.PICTURE):
            first = await self._with_picture(1)
            message = await self._requests.post(self._ctx.channel, first)
            _compare_pictures(message, first)
        if self._findings.passed(Item.PICTURE):
            with self._trying_in_public(Item.NEW_PICTURE):
                second = await self._with_picture(2)
                _compare_pictures(await self._requests.edit(message, second), second)

    async def _embed(self) -> None:
        with self._trying_in_public(Item.EMBED):
            message = await self._requests.post(self._ctx.channel, embed_post())
            if not message.embeds:
                raise Problem(_NO_EMBED)

    async def _with_picture(self, number: int) -> Post:
        words = tr_as("picture", "Picture {number}", number=number)
        picture = await self._ctx.publishers.render_pool.caption(words)
        if picture is None:
            raise Problem(_NOT_DRAWN)
        return trial_post()._replace(upload=Upload(f"check-{number}.png", picture, words))


def _compare_pictures(message: discord.Message, sent: Post) -> None:
    """Raise `Problem` unless the message has the picture of `sent`, and no other."""
    expected = [sent.upload.filename] if sent.upload else []
    if [attachment.filename for attachment in message.attachments] != expected:
        raise Problem(_WRONG_PICTURE)
