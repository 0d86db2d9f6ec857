"""The permissions that the bot asks for, and which of them a channel lacks."""

import discord

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
)

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
}


def missing_to_play(interaction: discord.Interaction) -> tuple[str, ...]:
    """Attach Files is not among them: without it the table is shown as text."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    return tuple(_NAMES[flag] for flag in needed if not getattr(interaction.app_permissions, flag))


def missing_for_threads(permissions: discord.Permissions) -> tuple[str, ...]:
    """To give each table of a tournament a thread."""
    needed = ("create_public_threads", "send_messages_in_threads")
    return tuple(_NAMES[flag] for flag in needed if not getattr(permissions, flag))


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)
