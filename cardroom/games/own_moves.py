"""The moves that a game's tables make by themselves: the clock's, and the computer players'.

Most are known at once. A hard computer player's is worked out in another process, and its runner
goes on serving commands meanwhile. If one of those changes the hand, the answer is dropped.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cardroom.games.computer_worker import Question
from cardroom.games.context import GameContext
from cardroom.games.game import Game
from engine.actions import Action
from engine.table.commands import Act, Command
from engine.table.state import Table
from engine.table.turns import actor


@dataclass
class _Thought:
    """A question that has been put to the worker, and what has come of it."""

    asked_at: Table
    question: Question
    finished: bool = False
    answer: Action | None = None

    def is_for(self, table: Table) -> bool:
        return table.decision == self.asked_at.decision and table.deal == self.asked_at.deal

    def move(self) -> Act:
        computer = actor(self.asked_at)
        assert computer is not None
        action = self.question.hurried_answer() if self.answer is None else self.answer
        return Act(computer, action, self.asked_at.decision)


class OwnMoves:
    """Finds the moves that fall due in one game, without ever waiting for one."""

    def __init__(self, context: GameContext, on_ready: Callable[[], None]) -> None:
        """`on_ready` is called when a computer has finished thinking."""
        self._context = context
        self._on_ready = on_ready
        self._thoughts: dict[int, _Thought] = {}
        """By table number, the latest."""

    def is_thinking(self, table: Table) -> bool:
        """Whether the table's next move has been asked for, and is not yet ready."""
        thought = self._thought_for(table)
        return thought is not None and not thought.finished

    def due_at(self, game: Game, table: Table) -> Command | None:
        """The move that is due at a table, or None if a computer has still to think of it."""
        if thought := self._thought_for(table):
            return thought.move() if thought.finished else None
        move = game.when_due(table, Random(self._context.entropy()))
        if not isinstance(move, Question):
            return move
        thought = _Thought(table, move)
        self._thoughts[table.number] = thought
        self._context.tasks.start(self._think(thought))
        return None

    def _thought_for(self, table: Table) -> _Thought | None:
        thought = self._thoughts.get(table.number)
        return thought if thought and thought.is_for(table) else None

    async def _think(self, thought: _Thought) -> None:
        thought.answer = await self._context.computer_worker.answer(thought.question)
        thought.finished = True
        self._on_ready()
