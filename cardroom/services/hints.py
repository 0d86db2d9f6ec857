"""Hints at practice tables, worked out in the computer players' worker."""

import asyncio
from functools import lru_cache

from cardroom.games.context import GameContext
from engine.coach.hints import Hint, estimated_hint
from engine.views import HandView

_MOST_REMEMBERED = 256


class Hints:
    """Gives one hint for a decision, however often it is asked for and however busy the worker."""

    def __init__(self, context: GameContext) -> None:
        self._context = context
        self._work_on = lru_cache(_MOST_REMEMBERED)(self._start_work)

    async def on(self, hand: HandView) -> Hint:
        """Advice for the player to act, whose view this is. It is only for practice tables."""
        return await asyncio.shield(self._work_on(hand))

    def _start_work(self, hand: HandView) -> asyncio.Task[Hint]:
        return self._context.tasks.start(self._work_out(hand))

    async def _work_out(self, hand: HandView) -> Hint:
        hint = await self._context.computer_worker.hint(hand)
        return hint or estimated_hint(hand, hurried=True)
