"""The process in which every table's hard computer players think, so that no table waits for them.

The more there is to do, the less is done. A question that finds a queue is answered without the
solver. One that the process cannot answer in good time comes back unanswered, for its table to
settle in a hurry. Hints are worked out here too, on the same terms.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from cardroom.errors import Busy
from cardroom.runtime import metrics
from cardroom.runtime.clock import Clock, Timer
from cardroom.runtime.worker import Worker
from engine.actions import Action
from engine.coach.hints import Hint, estimated_hint, hint_for
from engine.opponents import Profile, Read, decide
from engine.value import Value
from engine.views import HandView

log = logging.getLogger(__name__)

A = TypeVar("A")
T = TypeVar("T")

PATIENCE_SECONDS = 3
"""Enough for the process to start, or to solve for all that may be ahead in its queue."""
MOST_SOLVING = 3
"""A question is not given the solver if it finds this many ahead of it."""
IDLE_SECONDS = 10 * 60
_LONGEST_QUEUE = 100


class Question(Value):
    """All that is known to a computer player on its turn, and all that goes to the process."""

    view: HandView
    profile: Profile
    reads: dict[int, Read]
    """By position."""
    seed: int

    def hurried_answer(self) -> Action:
        """An answer that takes only a few milliseconds."""
        return decide(self.view, self.profile, self.reads, Random(self.seed), hurried=True).action


class ComputerWorker:
    """Answers questions in a process that starts with the first, and ends when it is idle."""

    def __init__(
        self, worker: Worker | None = None, patience_seconds: float | None = PATIENCE_SECONDS
    ) -> None:
        """With no limit to its patience, an answer never depends on the machine's speed."""
        self._worker = worker or Worker(_LONGEST_QUEUE, low_priority=True)
        self._patience_seconds = patience_seconds
        self._waiting = 0
        self._idle_timer = Timer(Clock())

    async def answer(self, question: Question) -> Action | None:
        """The computer's move, or None if the process is too busy, too slow or broken."""
        solving = self._waiting < MOST_SOLVING
        action = await self._run(partial(_think, solving=solving), question)
        thought = "full" if solving else "without solver"
        metrics.COMPUTER_MOVES.labels("hurried" if action is None else thought).inc()
        return action

    async def hint(self, view: HandView) -> Hint | None:
        """Advice for the person to act, on the same terms as a computer's move."""
        solving = self._waiting < MOST_SOLVING
        return await self._run(hint_for if solving else estimated_hint, view)

    def close(self) -> None:
        self._idle_timer.stop()
        self._worker.close()

    async def _run(self, work: Callable[[A], T], argument: A) -> T | None:
        self._waiting += 1
        self._idle_timer.cancel()
        try:
            async with asyncio.timeout(self._patience_seconds):
                return await self._worker.run(work, argument)
        except (Busy, TimeoutError):
            return None
        except Exception:
            log.exception("A computer player's move or a hint could not be worked out")
            return None
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._idle_timer.set(IDLE_SECONDS, self._worker.close)


def _think(question: Question, *, solving: bool) -> Action:
    """This runs in the worker. It imports late, so that the bot itself need not load the solver."""
    from engine.opponents.solving import decide_by_solving

    rng = Random(question.seed)
    solved = decide_by_solving(question.view, question.reads, rng) if solving else None
    decision = solved or decide(question.view, question.profile, question.reads, rng)
    return decision.action
