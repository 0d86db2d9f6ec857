"""The bot's process, watched from outside: memory, CPU time, and its own metrics page."""

import re
from typing import NamedTuple

import aiohttp
import psutil

_READING = re.compile(r"^railbird_(\S+) (\S+)$", re.MULTILINE)
_QUEUE = re.compile(r'queue\{name="(.*)"\}')
_MEGABYTE = 1e6


class Vitals(NamedTuple):
    """One reading. The server is the loopback Discord, which runs in the benchmark's process."""

    bot_megabytes: float
    worker_megabytes: float
    """Resident, so that pages which processes share are counted in each."""
    bot_cpu_seconds: float
    worker_cpu_seconds: float
    server_cpu_seconds: float
    metrics: dict[str, float]

    @property
    def megabytes(self) -> float:
        return self.bot_megabytes + self.worker_megabytes

    @property
    def queues(self) -> dict[str, float]:
        found = ((_QUEUE.fullmatch(name), value) for name, value in self.metrics.items())
        return {match[1]: value for match, value in found if match}


async def read_vitals(pid: int, metrics_port: int) -> Vitals:
    async with aiohttp.request("GET", f"http://127.0.0.1:{metrics_port}/metrics") as response:
        metrics = {name: float(value) for name, value in _READING.findall(await response.text())}
    bot = psutil.Process(pid)
    workers = bot.children(recursive=True)
    return Vitals(
        _megabytes(bot),
        sum(map(_megabytes, workers)),
        _cpu_seconds(bot),
        sum(map(_cpu_seconds, workers)),
        _cpu_seconds(psutil.Process()),
        metrics,
    )


def _megabytes(process: psutil.Process) -> float:
    return float(process.memory_info().rss / _MEGABYTE)


def _cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)
