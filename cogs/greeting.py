"""The one message that the bot sends unasked: hello, to a server that has just added it."""

from datetime import timedelta

import discord
from discord.ext import commands

from cardroom.language import speaking, tr
from cardroom.services.languages import Languages
from cogs.api.channel import nonce_for
from cogs.api.errors import best_effort
from cogs.api.rate_limit import RateLimiter
from engine.phrases import translatable

HELLO = translatable(
    "Hello! I deal poker, for play money. Type `/poker join` in a channel to open a table. "
    "Never played? `/learn` teaches you in five minutes."
)
_NEWLY_JOINED = timedelta(minutes=2)
"""Within this, Discord still knows the greeting by its nonce, and drops a repeat."""


class Greeting(commands.Cog):
    """Says hello in a new server's system channel, if the bot may post there."""

    def __init__(self, languages: Languages, rate_limiter: RateLimiter) -> None:
        self._languages = languages
        self._rate_limiter = rate_limiter

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        channel = guild.system_channel
        if channel is None or not _has_just_joined(guild.me):
            return
        if not channel.permissions_for(guild.me).send_messages:
            return
        language = self._languages.of_server(guild.id, guild.preferred_locale.value)
        with speaking(language), best_effort("greet a server"):
            async with self._rate_limiter.slot():
                await channel.send(tr(HELLO), nonce=nonce_for(guild.id, guild.me.joined_at))


def _has_just_joined(me: discord.Member) -> bool:
    """discord.py calls a server new whenever Discord omits to say that it was unavailable."""
    return me.joined_at is not None and discord.utils.utcnow() - me.joined_at < _NEWLY_JOINED
