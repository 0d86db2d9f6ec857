"""The thread that a check posts in.

Deleting a thread takes Manage Threads, which the invite does not ask for. So a channel has one for
all its checks, which is archived in between.
"""

from collections.abc import Iterable
from functools import partial

import discord

from cardroom.language import tr
from cogs.api.threads import public_kind
from cogs.checking.leftovers import Leftovers
from cogs.checking.requests import Requests, is_from_a_check
from cogs.messages.check import THREAD_NAME, in_every_language
from cogs.messages.limits import LONGEST_THREAD_NAME, within

_MESSAGES_SEARCHED = 20


async def check_thread(
    channel: discord.TextChannel, requests: Requests, leftovers: Leftovers
) -> discord.Thread:
    """Find the channel's thread or start it, and see that it is archived when the check ends."""
    thread = _ours_among(channel.threads)
    if thread is None:
        thread = _ours_among(await requests.make(partial(_archived_threads, channel)))
    if thread is None:
        thread = await _start_thread(channel, requests)
        leftovers.add(channel.id, partial(_delete_announcement, channel, requests))
    leftovers.add(thread.id, partial(requests.make, partial(thread.edit, archived=True)))
    return thread


def _ours_among(threads: Iterable[discord.Thread]) -> discord.Thread | None:
    for thread in threads:
        is_ours = thread.owner_id == thread.guild.me.id
        if is_ours and thread.name in in_every_language(THREAD_NAME) and not thread.locked:
            return thread
    return None


async def _archived_threads(channel: discord.TextChannel) -> list[discord.Thread]:
    return [thread async for thread in channel.archived_threads()]


async def _start_thread(channel: discord.TextChannel, requests: Requests) -> discord.Thread:
    kind = public_kind(channel)
    name = within(tr(THREAD_NAME), LONGEST_THREAD_NAME)
    start = partial(channel.create_thread, name=name, type=kind, auto_archive_duration=60)
    return await requests.make(start)


async def _delete_announcement(channel: discord.TextChannel, requests: Requests) -> None:
    """Discord tells the channel of a new thread, in a message from whoever started it."""

    async def latest_messages() -> list[discord.Message]:
        return [message async for message in channel.history(limit=_MESSAGES_SEARCHED)]

    for message in await requests.make(latest_messages):
        if message.type is discord.MessageType.thread_created and is_from_a_check(message):
            await requests.delete(message)
