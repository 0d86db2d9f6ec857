"""Serves a channel in simcord's preview, on loopback, corrected to look as it does in Discord."""

import contextlib
from pathlib import Path
from unittest.mock import patch

import discord
from simcord.preview._server import PreviewServer

_STYLESHEET = str(Path(__file__).with_name("discord.css").absolute())


@contextlib.asynccontextmanager
async def serve(server, channel, viewer):
    """simcord's preview of the channel, with the viewer's private messages in it."""
    env = server.env
    locale = server.member_locale
    env.backend.bot_user.name = "Railbird"
    _mark_replies(env.backend)
    # simcord has no setting for a stylesheet, so this adds to two tables of the pinned version.
    files = {"/preview.css": _STYLESHEET, "/simcord.css": "preview.css"}
    with (
        patch.dict(PreviewServer._STATIC_FILES, files),
        patch.dict(PreviewServer._STATIC_CONTENT_TYPES, {_STYLESHEET: "text/css"}),
    ):
        async with env.preview(
            channel, viewers=[viewer], layout="channel", locale=locale
        ) as preview:
            yield preview


async def publish(preview):
    """Show open pages what has happened since they were last told."""
    _mark_replies(preview.env.backend)
    await preview.refresh()


def _mark_replies(backend):
    """Discord draws a follow-up, or the answer to a tap, as a reply. simcord does not."""
    for interaction in backend.interactions.values():
        tapped = interaction.source_message_id
        originals = dict.fromkeys(interaction.followup_ids, interaction.message_id or tapped)
        if tapped and interaction.message_id != tapped:
            originals[interaction.message_id] = tapped
        messages = backend.messages.get(interaction.channel_id, {})
        for reply, original in originals.items():
            if original and reply in messages:
                _make_reply(messages[reply], original)


def _make_reply(message, original):
    message.type = discord.MessageType.reply.value
    message.reference = {
        "type": discord.MessageReferenceType.reply.value,
        "channel_id": str(message.channel_id),
        "message_id": str(original),
    }
    # simcord writes "used /command" over every message of a command, follow-ups included.
    message.interaction_metadata["type"] = discord.InteractionType.component.value
