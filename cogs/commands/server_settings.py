"""The work of `/poker-admin settings` and `/poker-admin channels`."""

from collections.abc import Mapping

from discord import app_commands

from cardroom.language import listed
from cardroom.present.settings import server_settings_screen
from cardroom.time_zones import is_fixed_offset, local_time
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


async def change(ctx: MemberContext, values: Mapping[str, object]) -> str:
    """Set these settings. Returns what the channel is to be told that the admin did."""
    await ctx.cardroom.admin.configure(ctx.server, ctx.person.id, **values)
    if "language" in values:
        ctx.publishers.language_changed(ctx.server)
    deed = f"set {listed([_setting_text(name, value) for name, value in values.items()])}."
    if zone := values.get("time_zone"):
        deed += f"\n{_zone_text(str(zone), ctx.cardroom.clock.now())}"
    return deed


async def warn_of_high_stakes(ctx: MemberContext) -> None:
    settings = await ctx.cardroom.admin.settings(ctx.server)
    least = configure(big_blind=settings.big_blind).min_buy_in
    if settings.starting_chips < least:
        await ctx.reply.private(
            f"A default table now takes {least:,} chips to join, which is more than a new "
            "player is given."
        )


async def allow(ctx: MemberContext, channel: Place | None) -> None:
    """Put a channel on the list of those that may have games, or with None allow them all."""
    before = (await ctx.cardroom.admin.settings(ctx.server)).channels
    if channel is None:
        await _list_channels(ctx, ())
    elif channel.id in before:
        await ctx.reply.private(f"{channel.mention} is on the list already.")
    elif len(before) >= MOST_CHANNELS:
        await ctx.reply.private(f"The list holds {MOST_CHANNELS} channels at most.")
    else:
        await _list_channels(ctx, (*before, channel.id))


async def disallow(ctx: MemberContext, channel: Place | None) -> None:
    """Take a channel off the list, unless that would not keep games out of it."""
    before = (await ctx.cardroom.admin.settings(ctx.server)).channels
    if channel is None:
        await ctx.reply.private("Choose the `channel` to take off the list.")
    elif not before:
        await ctx.reply.private(
            "Every channel is allowed until there is a list. To keep games out of "
            f"{channel.mention}, allow the channels that you want."
        )
    elif channel.id not in before:
        reply = f"{channel.mention} is not on the list."
        if isinstance(channel, app_commands.AppCommandThread) and channel.parent_id in before:
            reply += f" It is allowed for as long as <#{channel.parent_id}> is."
        await ctx.reply.private(reply)
    elif len(before) == 1:
        await ctx.reply.private(
            "That would leave the list empty, which allows every channel. Allow the "
            "channels that you want first."
        )
    else:
        await _list_channels(ctx, tuple(other for other in before if other != channel.id))


async def _list_channels(ctx: MemberContext, channels: tuple[int, ...]) -> None:
    await ctx.cardroom.admin.configure(ctx.server, ctx.person.id, channels=channels)
    await show(ctx)


def _setting_text(name: str, value: object) -> str:
    if isinstance(value, bool):
        shown = "on" if value else "off"
    elif isinstance(value, int):
        shown = f"to {value:,}"
    else:
        shown = f"to `{value}`"
    return f"{name.replace('_', ' ')} {shown}"


def _zone_text(zone: str, now: float) -> str:
    """The time in a zone, by which an admin can tell that it is the one that they meant."""
    text = f"In `{zone}` it is now {local_time(now, zone):%H:%M on %A}."
    if is_fixed_offset(zone):
        return f"{text} An offset never changes for summer time. If your clocks do, name a city."
    return text
