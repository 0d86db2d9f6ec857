"""What every part of a running card room shares."""

import os
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Protocol

from cardroom.clock import Clock
from cardroom.errors import StorageFailed
from cardroom.store.database import Database
from cardroom.tasks import Tasks
from engine.shuffle import SEED_BYTES
from engine.table.config import Pace
from engine.table.news import News

if TYPE_CHECKING:
    from cardroom.floor.desk import Desk
    from cardroom.floor.live_table import LiveTable

RETRY_SECONDS = 10
"""Between tries at a write that has to be made."""


class Audience(Protocol):
    """A front end. The floor never waits for it, so these only take note and return."""

    def table_changed(self, table: "LiveTable", news: Sequence[News], cause: object) -> None:
        """`cause` is whatever was submitted with the command. Call `table.shown` once it is."""

    def desk_changed(self, desk: "Desk", cause: object) -> None:
        """A tournament has taken a step. It may have tables to place, or announcements to make."""

    def table_stopped(self, table_id: int, channel_id: int, display: bytes | None) -> None:
        """A fault ended the game. Its hand was void, and its chips have gone home."""


def system_entropy() -> bytes:
    return os.urandom(SEED_BYTES)


def seeded_entropy(seed: int) -> Callable[[], bytes]:
    """Predictable, and so only for practice in the terminal and for tests."""
    return partial(Random(seed).randbytes, SEED_BYTES)


@dataclass
class Room:
    database: Database
    audience: Audience
    clock: Clock = field(default_factory=Clock)
    entropy: Callable[[], bytes] = field(default_factory=lambda: system_entropy)
    pace: Pace = field(default_factory=Pace)
    tasks: Tasks = field(default_factory=Tasks)
    closing: bool = False

    async def insist(self, work: Callable[[], Awaitable[None]]) -> None:
        """Try `work` now. While the storage refuses it, go on trying in the background."""
        try:
            if not self.closing:
                await work()
        except StorageFailed:
            self.clock.call_later(RETRY_SECONDS, lambda: self.tasks.start(self.insist(work)))
