"""Starting and reopening public threads, for whatever keeps some for its tables."""

from collections.abc import Container

import discord

from cogs.api.errors import unless_refused
from cogs.api.rate_limit import RateLimiter
from cogs.messages.limits import LONGEST_THREAD_NAME, within


def public_kind(home: discord.TextChannel) -> discord.ChannelType:
    """The type of a public thread in this channel."""
    return discord.ChannelType.news_thread if home.is_news() else discord.ChannelType.public_thread


def is_active(thread: discord.Thread) -> bool:
    """Whether a table could be shown in it as it is."""
    return not (thread.locked or thread.archived)


async def start_thread(
    home: discord.TextChannel,
    name: str,
    rate_limiter: RateLimiter,
    *,
    known: Container[int],
    brief: bool = False,
) -> discord.Thread:
    """Start a thread, unless a request whose answer was lost has left one of this name.

    One whose id is `known` is not taken for that. A `brief` one is archived after an idle hour.
    """
    name = within(name, LONGEST_THREAD_NAME)
    me = home.guild.me  # None while Discord has the server down.
    for thread in home.threads:
        is_ours = me is not None and (thread.name, thread.owner_id) == (name, me.id)
        if is_ours and thread.id not in known and is_active(thread):
            return thread
    idle_minutes = 60 if brief else home.default_auto_archive_duration
    async with rate_limiter.slot():
        return await home.create_thread(
            name=name, type=public_kind(home), auto_archive_duration=idle_minutes
        )


async def reopen_thread(client: discord.Client, thread_id: int, rate_limiter: RateLimiter) -> bool:
    """Bring a thread out of the archive, if it is there. Returns False if it is deleted or locked.

    The gateway tells only of threads that are not archived, so this asks Discord.
    """
    with unless_refused():
        async with rate_limiter.slot():
            thread = await client.fetch_channel(thread_id)
        if isinstance(thread, discord.Thread) and not thread.locked:
            if thread.archived:
                async with rate_limiter.slot():
                    await thread.edit(archived=False)
            return True
    return False
