"""The bot as a process: one to a database, stopped cleanly by a signal."""

import asyncio
import gc
import logging
import sys
import time

from bot import login
from bot.catalogues import check_catalogues
from bot.logs import log_to_stderr
from bot.main import Railbird
from bot.missing_database import check_not_missing, remember_disk
from bot.settings import Settings
from bot.signals import StopRequest
from cardroom.store import database_file

if sys.platform == "win32" or sys.implementation.name != "cpython":  # uvloop has no build there.
    from asyncio import run as run_event_loop
else:
    from uvloop import run as run_event_loop

log = logging.getLogger(__name__)


def serve(settings: Settings, stop: StopRequest) -> None:
    """Run the bot until it is stopped. This machine is checked before Discord is called."""
    token = login.checked_token(settings.token)
    check_catalogues()
    database = settings.database_path
    check_not_missing(settings)
    log_to_stderr(settings.log_level)
    login.silence_voice_warnings()
    with database_file.exclusively(database), database_file.explaining_failures(database):
        database_file.prepare(database)
        remember_disk(database)
        log.info("Using the database at %s", database)
        if not stop.made:
            _tune_interpreter()
            with login.explaining_failures():
                bot = Railbird(settings, cpu_time=time.thread_time)
                run_event_loop(_run_until_stopped(bot, token, stop))
    log.info("Stopped. Any games in progress resume at the next start")


def _tune_interpreter() -> None:
    """Shorten the pauses that every table shares."""
    gc.freeze()  # The modules, which are most of the objects and never go.
    gc.set_threshold(5_000, 5, 500)  # Short collections, and a full one only rarely.
    # The database's thread needs the interpreter lock for each row, and by default waits 5 ms.
    sys.setswitchinterval(0.0002)


async def _run_until_stopped(bot: Railbird, token: str, stop: StopRequest) -> None:
    loop = asyncio.get_running_loop()
    stopping = asyncio.Event()
    async with bot:
        running = asyncio.create_task(bot.start(token))
        running.add_done_callback(lambda _: stopping.set())
        with stop.calling(lambda: loop.call_soon_threadsafe(stopping.set)):
            await stopping.wait()
        # Start-up must have ended before the bot closes, or it would go on opening things.
        while running.cancel():  # Python 3.11's wait_for can swallow a cancellation.
            await asyncio.wait([running], timeout=1)
    if not running.cancelled():
        running.result()
