"""The card room's only source of time, so that tests can run on another."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self.now = now
        """Seconds since 1970."""

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(max(0, seconds), callback)
