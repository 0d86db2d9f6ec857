"""`/stats`."""

import asyncio

import discord
from discord import app_commands

from cardroom.language import tr, tr_as
from cardroom.people import People
from cardroom.present.statistics import career_screen, graph_description
from cardroom.runtime.tasks import logging_faults
from cardroom.store.statistics import Point
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, InteractionRouter, for_members, on_control
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Post, Upload
from cogs.messages.screen import screen_post
from engine.phrases import translatable

# Translators: "they" is one person.
_A_STRANGER = translatable("They have not played in this server.")


class Stats(CommandCog):
    """A player's statistics and graph, privately or for the channel."""

    def __init__(self, router: InteractionRouter) -> None:
        super().__init__(router)
        self._one_graph_at_a_time = asyncio.Lock()

    @app_commands.command(description="See how you play, and how you have fared")
    @app_commands.describe(player="Someone else to look up")
    @for_members
    async def stats(self, ctx: MemberContext, player: discord.User | None = None) -> None:
        discord_id = (player or ctx.interaction.user).id
        post = await self._report(ctx, discord_id)
        if post is None:
            await ctx.reply.private(tr(_A_STRANGER))
            return
        # Translators: shows these statistics to everyone in the channel.
        share = Button(tr_as("button", "Show the channel"), ids.ShareStats(discord_id))
        await ctx.reply.private(post._replace(rows=[[share]]))

    @on_control(ids.ShareStats)
    @for_members
    async def share(self, ctx: MemberContext, tap: ids.ShareStats) -> None:
        await ctx.check_channel()
        with ctx.speaking_publicly():
            post = await self._report(ctx, tap.discord_id)
        if post is None:
            await ctx.reply.update(tr(_A_STRANGER))
            return
        await ctx.reply.update(tr("Shown to the channel."))
        with ctx.speaking_publicly():
            await ctx.publish(post)

    async def _report(self, ctx: MemberContext, discord_id: int) -> Post | None:
        career = await self.cardroom.statistics.career(ctx.server, discord_id)
        if career is None:
            return None
        screen = career_screen(career, Markdown(People({career.person.id: career.person})))
        graph = None
        if career.totals.counts.hands and await ctx.wants_pictures():
            graph = await self._graph(career.points)
        return screen_post(screen, upload=graph, embeds=ctx.can_embed)

    async def _graph(self, points: list[Point]) -> Upload | None:
        """Draw it outside the render pool, where a table's picture would have to wait for it."""
        with logging_faults("draw a graph"):
            async with self._one_graph_at_a_time:
                picture = await asyncio.to_thread(_draw_graph, points)
            return Upload("winnings.png", picture, graph_description(points))
        return None


def _draw_graph(points: list[Point]) -> bytes:
    from cardroom.present.picture.graph import graph_picture

    return graph_picture(points)
