"""Getting a member to a practice table, and getting practice out of the way of a real game.

A player has one practice table at a time. A new one goes in the first of these that is to be had:

1. The thread or forum post that they are in, if it is free. They chose it, and are there already.
2. A practice thread of the text channel that they are in, or whose thread they are in.
3. The channel itself, until someone opens a real table there.
"""

import contextlib
from collections.abc import AsyncIterator

import discord

from cardroom.errors import ChannelNotAllowed, NoThreadsHere, NoThreadToSpare, ThreadsNotAllowed
from cardroom.games.handles import TableHandle
from cardroom.present import practice as words
from cardroom.services.practice import PracticeGame, people_at
from cogs.api.errors import best_effort
from cogs.api.permissions import member_can_see, missing_for_threads, own_permissions
from cogs.commands.computers import prepare_computers
from cogs.interactions.context import MemberContext
from cogs.messages.markdown import Markdown
from cogs.messages.practice import displaced_post, way_to_table_post
from engine.errors import Refusal


async def go_to_practice(ctx: MemberContext, game: PracticeGame) -> None:
    """Answer a command or a tap by leading the member to a practice table of this game.

    If they have one of another game to themselves, the new one takes its place.
    """
    await ctx.prepare_channel()
    async with ctx.cardroom.practice.opening[ctx.person.id]:
        own = _own_table(ctx)
        if own and game.is_played_at(own):
            await _lead_back(ctx, own, words.already_open_text(own.channel_id, Markdown()))
        elif own and len(people_at(own)) > 1:
            await _lead_back(ctx, own, words.shared_table_text(own.channel_id, Markdown()))
        elif own:
            await _open_in(ctx, own.channel_id, game, displacing=own)
        else:
            await _open_anywhere(ctx, game)
    config = game.config()
    await prepare_computers(map(config.rules_for, config.games))


@contextlib.asynccontextmanager
async def making_way(ctx: MemberContext) -> AsyncIterator[TableHandle | None]:
    """The practice table, if any, that the member's real one may displace. Open that inside.

    In a thread it blocks nobody, so there only the player who runs it may displace it.
    """
    table = ctx.cardroom.lobby.find(ctx.channel)
    if not (table and table.practice) or (_in_thread(ctx) and table.view().host != ctx.person.id):
        yield None
        return
    others = [player for player in people_at(table) if player != ctx.person.id]
    yield table
    if others:
        with best_effort("say that a practice table has closed"), ctx.speaking_publicly():
            await ctx.publishers.post_in(ctx.channel, displaced_post(table, others))


def _own_table(ctx: MemberContext) -> TableHandle | None:
    """The member's practice table, unless it is somewhere that they cannot be led."""
    tables = ctx.cardroom.practice.tables_of(ctx.server, ctx.person.id)
    in_reach = (table for table in tables if member_can_see(ctx.interaction, table.channel_id))
    return next(in_reach, None)


async def _open_anywhere(ctx: MemberContext, game: PracticeGame) -> None:
    threads = ctx.publishers.practice_threads
    await ctx.cardroom.practice.check(ctx.server, ctx.person, game)
    home = await _home_of_threads(ctx)
    stays_here = _in_thread(ctx) and threads.is_free(ctx.server, ctx.channel)
    if home and not stays_here:
        async with threads.claim(home, ctx.person.id) as thread_id:
            if thread_id:
                await _open_in(ctx, thread_id, game)
                return
    if not threads.is_free(ctx.server, ctx.channel):
        raise _why_no_thread(ctx, home)
    await _open_in(ctx, ctx.channel, game)


async def _open_in(
    ctx: MemberContext, channel: int, game: PracticeGame, displacing: TableHandle | None = None
) -> None:
    table = await ctx.cardroom.practice.open(ctx.server, channel, ctx.person, game, displacing)
    if channel == ctx.channel:
        await ctx.answer_with_table(table)
    else:
        await _show_the_way(ctx, table, words.opened_text(channel, Markdown()))


async def _lead_back(ctx: MemberContext, table: TableHandle, text: str) -> None:
    if table.channel_id == ctx.channel:
        await ctx.answer_with_panel(table, text)
    else:
        await _show_the_way(ctx, table, text)


async def _show_the_way(ctx: MemberContext, table: TableHandle, text: str) -> None:
    await ctx.aside(way_to_table_post(table, text), in_place=False)


async def _home_of_threads(ctx: MemberContext) -> discord.TextChannel | None:
    """This channel, or this thread's, if it can have threads and poker is allowed in them."""
    home_id = getattr(ctx.interaction.channel, "parent_id", ctx.channel)
    home = ctx.interaction.client.get_channel(home_id)
    if not isinstance(home, discord.TextChannel):
        return None
    try:
        await ctx.cardroom.admin.check_channel(ctx.server, home.id)
    except ChannelNotAllowed:
        return None
    return home


def _why_no_thread(ctx: MemberContext, home: discord.TextChannel | None) -> Refusal:
    if home is None:
        return NoThreadsHere()
    permissions = own_permissions(ctx.interaction.client, home.id)
    if permissions is not None and (missing := missing_for_threads(permissions)):
        return ThreadsNotAllowed(missing)
    return NoThreadToSpare()


def _in_thread(ctx: MemberContext) -> bool:
    return isinstance(ctx.interaction.channel, discord.Thread)
