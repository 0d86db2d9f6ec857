"""The bot's access to a channel, what is lacking from that, and who else can see the channel."""

from collections.abc import Iterable

import discord

from cardroom.errors import NotInThread
from cogs.api.errors import SEND_FAILURES, is_outage
from cogs.api.rate_limit import RateLimiter
from engine.phrases import translatable

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)

_NAMES = {
    # Translators: a permission. Use the name that Discord's app gives it.
    "view_channel": translatable("View Channel"),
    # Translators: a permission. Use the name that Discord's app gives it.
    "send_messages": translatable("Send Messages"),
    # Translators: a permission. Use the name that Discord's app gives it.
    "send_messages_in_threads": translatable("Send Messages in Threads"),
    # Translators: a permission. Use the name that Discord's app gives it.
    "create_public_threads": translatable("Create Public Threads"),
    # Translators: a permission. Use the name that Discord's app gives it.
    "embed_links": translatable("Embed Links"),
    # Translators: a permission. Use the name that Discord's app gives it.
    "attach_files": translatable("Attach Files"),
    # Translators: a permission. Use the name that Discord's app gives it.
    "read_message_history": translatable("Read Message History"),
}
"""These stay English until they are shown, since a publisher keeps them for later readers."""
_NO_USE_IN_A_THREAD = ("send_messages", "create_public_threads")


def missing_to_play(interaction: discord.Interaction) -> tuple[str, ...]:
    """The permissions that a table here would lack. Without Attach Files it is shown as text."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    return _missing(needed, interaction.app_permissions)


def missing_from_invite(interaction: discord.Interaction) -> tuple[str, ...]:
    """The permissions that the invite asks for, and that this channel has a use for but denies."""
    unused = _NO_USE_IN_A_THREAD if isinstance(interaction.channel, discord.Thread) else ()
    needed = (flag for flag in _NAMES if flag not in unused)
    return _missing(needed, interaction.app_permissions)


def missing_for_threads(permissions: discord.Permissions) -> tuple[str, ...]:
    """The permissions that are lacking to give each table of a tournament a thread."""
    return _missing(("create_public_threads", "send_messages_in_threads"), permissions)


def _missing(needed: Iterable[str], granted: discord.Permissions) -> tuple[str, ...]:
    return tuple(_NAMES[flag] for flag in needed if not getattr(granted, flag))


async def join_if_private(interaction: discord.Interaction, rate_limiter: RateLimiter) -> None:
    """Make sure that the bot belongs to the private thread that it was called in, or refuse.

    A command does not add it, and its answers work regardless, so nothing else would show the lack.
    """
    thread = interaction.channel
    if not (isinstance(thread, discord.Thread) and thread.is_private()):
        return
    try:
        async with rate_limiter.slot():
            await thread.join()
    except SEND_FAILURES as error:
        if not (is_outage(error) and thread.me):
            raise NotInThread(thread.guild.me.display_name) from None


def own_permissions(client: discord.Client, channel_id: int) -> discord.Permissions | None:
    """The bot's permissions in a channel, or None if the gateway has yet to say."""
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return None
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return None
    me = channel.guild.me  # None while Discord has the server down.
    return channel.permissions_for(me) if me else None


def member_can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the person behind an interaction can see this channel. If in doubt, they cannot."""
    if channel_id in (interaction.channel_id, getattr(interaction.channel, "parent_id", None)):
        return True
    member = interaction.user
    if not isinstance(member, discord.Member):
        return False
    channel = member.guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return False
    permissions = channel.permissions_for(member)
    # Who belongs to a private thread is not known without a privileged intent.
    if isinstance(channel, discord.Thread) and channel.is_private():
        return permissions.view_channel and permissions.manage_threads
    return permissions.view_channel


def member_can_look_back(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the person behind an interaction may know what was once played in this channel.

    Who could see one that has been deleted or archived is not known, so that is left to admins.
    """
    guild = interaction.guild
    is_gone = guild is not None and guild.get_channel_or_thread(channel_id) is None
    if is_gone and interaction.permissions.manage_guild:
        return True
    return member_can_see(interaction, channel_id)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)
