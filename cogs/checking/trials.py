"""The trials of a check. Each is a few items, of which the later ones need the first.

What a missing permission rules out is not tried, since a refusal counts toward a ban of the bot.
"""

import asyncio
from functools import partial

import discord

from cardroom.errors import NotInThread
from cardroom.language import listed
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
from cogs.messages.check import EDITED_TEXT, THREAD_NAME, Item, Verdict, trial_post
from cogs.messages.post import Embed, Post, Upload

ECHO_SECONDS = 5
_NO_ECHO = "Discord's events are not reaching me, so clocks will hold. Check the host's network."
_NOT_A_MEMBER = "This server has my commands, but not me. Use the link from `railbird doctor`."
_NOT_IN_THREAD = "I am not in this private thread. Mention me here, which adds me."
_NO_THREADS = "none can be started here"
_DMS_OFF = "yours are off in `/settings`"
_DMS_RATIONED = "I start new DMs slowly, so try later"
_DMS_PAUSED = "Discord has objected to my new DMs, so I am starting none. The host's log says more."
_NOT_DRAWN = "I could not draw one. Either I am overloaded, or the host's log says why."
_WRONG_PICTURE = "The message did not have the picture that I sent. Please report this."
_NO_EMBED = "Discord left it out. Give me Embed Links here."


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
                raise Problem(f"Give me {listed(missing)}, under Edit Channel, Permissions.")

    async def public_messages(self) -> None:
        """What a table's message needs."""
        if missing_to_play(self._ctx.interaction):
            return
        with self._findings.trying(Item.POST):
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
            changes = Post(EDITED_TEXT).to_edit(self._ctx.cardroom.generation, keep_upload=True)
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
            self._findings.note(Item.THREAD, Verdict.NOT_TRIED, _NO_THREADS)
            return
        can_find_it = self._permissions.view_channel and self._permissions.read_message_history
        if missing_for_threads(self._permissions) or not can_find_it:
            return
        with self._findings.trying(Item.THREAD):
            thread = await check_thread(channel, self._requests, self._leftovers)
            if not self._findings.time_is_up:
                await self._requests.post(thread.id, trial_post())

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
            with self._findings.trying(Item.EDIT):
                await self._requests.edit(message, Post(EDITED_TEXT))
            if self._findings.passed(Item.EDIT):
                with self._findings.trying(Item.ECHO):
                    await asyncio.wait([echo], timeout=ECHO_SECONDS)
                    if not echo.done():
                        raise Problem(_NO_ECHO)
        finally:
            echo.cancel()

    async def _pictures(self) -> None:
        with self._findings.trying(Item.PICTURE):
            first = await self._with_picture(1)
            message = await self._requests.post(self._ctx.channel, first)
            _compare_pictures(message, first)
        if self._findings.passed(Item.PICTURE):
            with self._findings.trying(Item.NEW_PICTURE):
                second = await self._with_picture(2)
                _compare_pictures(await self._requests.edit(message, second), second)

    async def _embed(self) -> None:
        with self._findings.trying(Item.EMBED):
            post = trial_post()._replace(embed=Embed(THREAD_NAME, Item.EMBED.value))
            message = await self._requests.post(self._ctx.channel, post)
            if not message.embeds:
                raise Problem(_NO_EMBED)

    async def _with_picture(self, number: int) -> Post:
        words = f"Picture {number}"
        picture = await self._ctx.publishers.render_pool.caption(words)
        if picture is None:
            raise Problem(_NOT_DRAWN)
        return trial_post()._replace(upload=Upload(f"check-{number}.png", picture, words))


def _compare_pictures(message: discord.Message, sent: Post) -> None:
    """Raise `Problem` unless the message has the picture of `sent`, and no other."""
    expected = [sent.upload.filename] if sent.upload else []
    if [attachment.filename for attachment in message.attachments] != expected:
        raise Problem(_WRONG_PICTURE)
