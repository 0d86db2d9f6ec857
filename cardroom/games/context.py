"""What every running game and every service shares: the database, the time and the shuffle."""

import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random

from cardroom.errors import StorageFailed
from cardroom.games.computer_worker import ComputerWorker
from cardroom.games.hand_serials import HandSerials
from cardroom.games.practice_hands import PracticeHands
from cardroom.runtime.clock import Clock
from cardroom.runtime.tasks import Tasks
from cardroom.store.database import Database
from engine.shuffle import SEED_BYTES
from engine.table.config import Pace

RETRY_SECONDS = 10
"""Between tries at something that has to be done, such as a write."""


def system_entropy() -> bytes:
    return os.urandom(SEED_BYTES)


def seeded_entropy(seed: int) -> Callable[[], bytes]:
    """A predictable source of seeds, only for practice in the terminal and for tests."""
    return partial(Random(seed).randbytes, SEED_BYTES)


@dataclass
class GameContext:
    """The outside world, as the card room is given it."""

    database: Database
    clock: Clock = field(default_factory=Clock)
    entropy: Callable[[], bytes] = field(default_factory=lambda: system_entropy)
    """Gives a fresh seed for each step."""
    pace: Pace = field(default_factory=Pace)
    """The pauses of the tables that are opened from now on."""
    hand_serials: HandSerials = field(default_factory=HandSerials)
    practice_hands: PracticeHands = field(default_factory=PracticeHands)
    tasks: Tasks = field(default_factory=Tasks)
    computer_worker: ComputerWorker = field(default_factory=ComputerWorker)
    closing: bool = False
    """The card room is shutting down, and takes on nothing new."""

    async def keep_trying(self, work: Callable[[], Awaitable[object]]) -> None:
        """Try `work` now. While the storage refuses it, go on trying in the background."""

        def try_again() -> None:
            if not self.closing:
                self.tasks.start(self.keep_trying(work))

        if self.closing:
            return
        try:
            await work()
        except StorageFailed:
            self.clock.call_later(RETRY_SECONDS, try_again)
