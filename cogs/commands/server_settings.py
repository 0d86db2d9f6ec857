"""The work of `/poker-admin settings` and `/poker-admin channels`."""

from discord import app_commands

from cardroom.language import tr, tr_plural
from cardroom.present import quantities
from cardroom.present.server_settings import server_settings_screen
from cogs.interactions.context import MemberContext
from cogs.interactions.options import Place
from cogs.messages.markdown import Markdown
from cogs.messages.screen import screen_post
from engine.table.config import configure

MOST_CHANNELS = 50


async def show(ctx: MemberContext) -> None:
    settings = await ctx.cardroom.admin.settings(ctx.server)
    screen = server_settings_screen(settings, Markdown())
    await ctx.reply.private(screen_post(screen, embeds=ctx.can_embed))


async def warn_of_high_stakes(ctx: MemberContext) -> None:
    settings = await ctx.cardroom.admin.settings(ctx.server)
    least = configure(big_blind=settings.big_blind).min_buy_in
    if settings.starting_chips < least:
        warning = tr(
            "A default table now takes {chips} to join, which is more than a new player is given.",
            chips=quantities.chips(least),
        )
        await ctx.reply.private(warning)


async def allow(ctx: MemberContext, channel: Place | None) -> None:
    """Put a channel on the list of those that may have games, or with None allow them all."""
    before = (await ctx.cardroom.admin.settings(ctx.server)).channels
    if channel is None:
        await _list_channels(ctx, ())
    elif channel.id in before:
        await ctx.reply.private(tr("{channel} is on the list already.", channel=channel.mention))
    elif len(before) >= MOST_CHANNELS:
        await ctx.reply.private(
            tr_plural(
                "The list holds {count} channel at most.",
                "The list holds {count} channels at most.",
                MOST_CHANNELS,
            )
        )
    else:
        await _list_channels(ctx, (*before, channel.id))


async def disallow(ctx: MemberContext, channel: Place | None) -> None:
    """Take a channel off the list, unless that would not keep games out of it."""
    before = (await ctx.cardroom.admin.settings(ctx.server)).channels
    if channel is None:
        await ctx.reply.private(tr("Choose the `channel` to take off the list."))
    elif not before:
        await ctx.reply.private(
            tr(
                "Every channel is allowed until there is a list. To keep games out of "
                "{channel}, allow the channels that you want.",
                channel=channel.mention,
            )
        )
    elif channel.id not in before:
        sentences = [tr("{channel} is not on the list.", channel=channel.mention)]
        if isinstance(channel, app_commands.AppCommandThread) and channel.parent_id in before:
            parent = Markdown().channel(channel.parent_id)
            # Translators: of a thread, which is inside {channel}.
            sentences.append(tr("It is allowed for as long as {channel} is.", channel=parent))
        await ctx.reply.private(" ".join(sentences))
    elif len(before) == 1:
        await ctx.reply.private(
            tr(
                "That would leave the list empty, which allows every channel. Allow the "
                "channels that you want first."
            )
        )
    else:
        await _list_channels(ctx, tuple(other for other in before if other != channel.id))


async def _list_channels(ctx: MemberContext, channels: tuple[int, ...]) -> None:
    await ctx.cardroom.admin.configure(ctx.server, ctx.person.id, channels=channels)
    await show(ctx)
