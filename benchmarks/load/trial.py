"""One run: so many tables are played for so long, and then the bot is killed and restarted."""

import asyncio
import contextlib
import gc
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from benchmarks.load.busy_database import furnish
from benchmarks.load.crowd import BEAT_SECONDS, Crowd, Diary
from benchmarks.load.vitals import Vitals, read_vitals
from tests.support.login_server import unused_port
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Discord

_SETTLING_SECONDS = 16
"""Play goes on for so long after the count stops, so that the last DMs can arrive."""
_HANG_SECONDS = 240


@dataclass
class Trial:
    """The size of a run, and what it has found."""

    tables: int
    seconds: float
    round_trip: float
    diary: Diary = field(default_factory=Diary)
    vitals: list[Vitals] = field(default_factory=list)
    """One a second."""
    statuses: Counter[int | None] = field(default_factory=Counter)
    """Of every request, from the first start to the end of the restart."""
    requests: Counter[str] = field(default_factory=Counter)
    """Those of the measured time, as `_count_requests` sorts them."""
    dm_delays: list[float] = field(default_factory=list)
    first_answer_seconds: float = 0
    """From launching the process again to a tap's being answered with its table."""
    all_shown_seconds: float = 0
    load_average: float = 0
    errors: list[str] = field(default_factory=list)


async def run_trial(trial: Trial, warm_up: float, seed: int) -> None:
    """Play, and fill in the trial's findings."""
    port = unused_port()
    rng = Random(seed)
    round_trip = (trial.round_trip, trial.round_trip)
    with TemporaryDirectory() as folder:
        database = Path(folder, "railbird.db")
        async with Discord.running(rate_limits=True, round_trip=round_trip) as discord:
            groups = await furnish(discord, database, trial.tables, seed)
            crowds = [Crowd(group, Random(rng.random()), Diary()) for group in groups]
            async with BotProcess.running(discord, database, METRICS_PORT=str(port)) as bot:
                with _playing(crowds):
                    await _until_all_shown(crowds, since=0)
                    await asyncio.sleep(warm_up)
                    await _measure(trial, crowds, bot, port)
                    await asyncio.sleep(_SETTLING_SECONDS)
                    trial.dm_delays = trial.diary.dm_delays()
                    await _restart(trial, crowds, bot)
                _count_requests(trial, discord)
                trial.errors = [line for line in bot.log.splitlines() if "ERROR" in line]


@contextlib.contextmanager
def _playing(crowds: list[Crowd]) -> Iterator[None]:
    gc.disable()  # A pause of this process would be counted against the bot.
    players = [asyncio.create_task(crowd.play()) for crowd in crowds]
    try:
        yield
    finally:
        gc.enable()
        for task in players:
            if not task.cancel():
                task.result()


async def _measure(trial: Trial, crowds: list[Crowd], bot: BotProcess, port: int) -> None:
    discord = bot.discord
    _count_requests(trial, discord)
    for crowd in crowds:
        crowd.diary = trial.diary
    began = discord.now()
    while True:
        trial.vitals.append(await read_vitals(bot.process.pid, port))
        trial.requests += _count_requests(trial, discord)
        if discord.now() >= began + trial.seconds:
            break
        await asyncio.sleep(began + len(trial.vitals) - discord.now())
    trial.seconds, trial.load_average = discord.now() - began, psutil.getloadavg()[0]
    for crowd in crowds:
        crowd.diary = Diary()


async def _restart(trial: Trial, crowds: list[Crowd], bot: BotProcess) -> None:
    """The players tap again as soon as the bot is back, on the buttons that it left."""
    discord, diary = bot.discord, Diary()
    bot.kill()
    await bot.exit_code()
    await asyncio.sleep(BEAT_SECONDS)  # For the requests that it had sent to be served.
    for crowd in crowds:
        crowd.diary = diary
    launched = discord.now()
    await bot.start()
    trial.all_shown_seconds = await _until_all_shown(crowds, since=launched) - launched
    await asyncio.sleep(BEAT_SECONDS)
    answers = (action.shown_at for action in diary.actions if action.shown_at)
    trial.first_answer_seconds = min(answers) - launched


async def _until_all_shown(crowds: list[Crowd], since: float) -> float:
    async with asyncio.timeout(_HANG_SECONDS):
        for group in (crowd.group for crowd in crowds):
            await group.channel.until(lambda p=group: p.table and p.table.changed_at > since)
    return float(group.discord.now())


def _count_requests(trial: Trial, discord: Any) -> Counter[str]:
    """Take the requests off the server's log. Returns how many there were of each kind."""
    requests = list(discord.requests)
    discord.requests.clear()
    trial.statuses.update(request.status for request in requests)
    return Counter(
        all=len(requests),
        own_token=sum(request.on_bot_token for request in requests),
        private=sum(request.private_to is not None for request in requests),
    )
