"""The bot as a process: one to a database, stopped cleanly by a signal."""

import asyncio
import logging
import signal

import aiohttp
import click
import discord

from bot.main import Railbird
from bot.settings import BadSetting, Settings
from cardroom.store import files


def serve(settings: Settings) -> None:
    logging.basicConfig(level=settings.log_level, format="%(asctime)s %(levelname)s %(message)s")
    # Below this level the libraries log what they send and store, which includes cards.
    for library in ("discord", "aiosqlite"):
        logging.getLogger(library).setLevel(max(settings.log_level, logging.INFO))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with files.exclusively(settings.database_path):
        try:
            asyncio.run(_run_until_signalled(settings))
        except discord.LoginFailure:
            raise BadSetting(
                "Discord did not accept DISCORD_TOKEN. Reset the token on your application's Bot "
                "page, and copy the new one."
            ) from None
        except (aiohttp.ClientError, discord.DiscordServerError, TimeoutError) as error:
            raise click.ClickException(
                f"Discord cannot be reached ({type(error).__name__}). Check the connection."
            ) from None


async def _run_until_signalled(settings: Settings) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    await asyncio.to_thread(files.prepare, settings.database_path)
    async with Railbird(settings) as bot:
        running = asyncio.create_task(bot.start(settings.token or ""))
        running.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if running.done():
            return running.result()
    running.cancel()
    return None
