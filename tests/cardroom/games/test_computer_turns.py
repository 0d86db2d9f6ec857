"""Hard computer players think in a worker, and their table neither waits for it nor needs it."""

import asyncio
import pickle
from random import Random

import pytest

from cardroom.errors import Busy, WorkerFailed
from cardroom.games import computer_worker
from cardroom.games.computer_worker import MOST_SOLVING, ComputerWorker, Question
from cardroom.runtime.worker import Worker
from engine.actions import RaiseTo
from engine.coach.hints import estimated_hint
from engine.events import Acted
from engine.opponents import Profile, decide
from engine.opponents.solving import decide_by_solving
from engine.table.commands import Abandon, Join
from engine.table.config import Pace, configure
from engine.table.state import is_computer
from engine.viewing import hand_view
from tests.support.fake_front_end import BUY_IN, CHANNEL, SERVER
from tests.support.hands import call_down, deal, play

ODD_RAISE = RaiseTo(137)


class HeldWorker(Worker):
    """Has no process. Once it is let go, it raises or returns its `outcome`, or does the work."""

    def __init__(self, outcome=None):
        super().__init__()
        self.outcome = outcome
        self.questions = []
        self.asked, self.let_go, self.closed = (asyncio.Event() for _ in range(3))

    async def run(self, work, argument):
        self.questions.append(pickle.loads(pickle.dumps(argument)))
        self.asked.set()
        await self.let_go.wait()
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome or work(argument)

    def close(self):
        self.closed.set()


async def computer_is_due(front_end, worker, level="hard", patience_seconds=None):
    """A heads-up practice table, at the moment when the computer's pause ends."""
    front_end.think_in(ComputerWorker(worker, patience_seconds))
    host = await front_end.person(1)
    lobby = front_end.cardroom.lobby
    table = await lobby.open_practice(SERVER, CHANNEL, host, configure(), 1, level)
    await front_end.settle()
    if not is_computer(table.view().actor):
        await front_end.call(table)
    front_end.clock.advance(Pace().computer + 0.1)
    return table


def moves_at(table):
    return [event for event in table.view().hand.log if isinstance(event, Acted)]


async def test_commands_are_served_while_a_computer_thinks(front_end):
    worker = HeldWorker(ODD_RAISE)
    table = await computer_is_due(front_end, worker)
    await worker.asked.wait()
    guest = await front_end.person(2)
    await table.submit(Join(guest.id, BUY_IN), guest)
    assert table.view().seat_of(guest.id)
    assert is_computer(table.view().actor)

    worker.let_go.set()
    await front_end.settle()
    assert moves_at(table)[-1].total == ODD_RAISE.total
    assert len(worker.questions) == 1


async def test_the_worker_is_told_only_what_the_computer_can_see(front_end):
    worker = HeldWorker(ODD_RAISE)
    table = await computer_is_due(front_end, worker)
    its_view = table.view(table.view().actor).hand
    worker.let_go.set()
    await front_end.settle()
    (question,) = worker.questions
    assert question == Question(its_view, Profile("hard"), {}, question.seed)


async def test_an_answer_is_dropped_if_the_hand_has_gone_on_without_it(front_end):
    worker = HeldWorker(ODD_RAISE)
    table = await computer_is_due(front_end, worker)
    await worker.asked.wait()
    await table.submit(Abandon())
    worker.let_go.set()
    await front_end.settle()
    assert table.view().stage == "closed"
    assert not front_end.stopped_channels


@pytest.mark.parametrize("failure", [Busy(), WorkerFailed(), ZeroDivisionError(), "too slow"])
async def test_a_computer_moves_when_the_worker_does_not_answer(
    front_end, expected_errors, failure
):
    expected_errors.append("A computer player's move or a hint could not be worked out")
    worker = HeldWorker(failure)
    slow = failure == "too slow"
    if not slow:
        worker.let_go.set()
    table = await computer_is_due(front_end, worker, patience_seconds=0 if slow else None)
    before = table.view().decision
    await front_end.settle()
    assert table.open
    assert table.view().decision > before
    assert len(worker.questions) == 1


async def test_other_levels_need_no_worker(front_end):
    worker = HeldWorker()
    table = await computer_is_due(front_end, worker, level="normal")
    before = table.view().decision
    await front_end.settle()
    assert table.view().decision > before
    assert not worker.questions


def river_question():
    hand = call_down(deal(3, ["Ah Qh", "7c 2d", "8c 3d"], "Kh 9h 2c Js 3h"), until=2)
    hand = play(hand, "0 bet 200, 1 call, 2 fold, 0 check, 1 bet 437")
    return Question(hand_view(hand, 0), Profile("hard"), {}, seed=0)


async def test_a_question_that_finds_a_queue_is_answered_without_the_solver():
    question, worker = river_question(), HeldWorker()
    solved = decide_by_solving(question.view, {}, Random(0)).action
    estimated = decide(question.view, question.profile, {}, Random(0)).action
    assert solved != estimated

    thinker = ComputerWorker(worker, patience_seconds=None)
    queue = asyncio.gather(*(thinker.answer(question) for _ in range(MOST_SOLVING + 1)))
    await worker.asked.wait()
    worker.let_go.set()
    assert await queue == [*[solved] * MOST_SOLVING, estimated]
    assert await thinker.answer(question) == solved


async def test_an_idle_worker_is_closed(monkeypatch):
    monkeypatch.setattr(computer_worker, "IDLE_SECONDS", 0)
    worker = HeldWorker(ODD_RAISE)
    thinking = asyncio.create_task(ComputerWorker(worker, None).answer(river_question()))
    await worker.asked.wait()
    assert not worker.closed.is_set()
    worker.let_go.set()
    assert await thinking == ODD_RAISE
    await worker.closed.wait()


async def test_a_hint_is_worked_out_once_and_stays_the_same_if_the_worker_failed(front_end):
    worker = HeldWorker(WorkerFailed())
    front_end.think_in(ComputerWorker(worker, patience_seconds=None))
    hints = front_end.cardroom.hints
    view = river_question().view
    asked_twice = asyncio.gather(hints.on(view), hints.on(view))
    await worker.asked.wait()
    worker.let_go.set()
    first, second = await asked_twice
    assert first == second == await hints.on(view) == estimated_hint(view, hurried=True)
    assert worker.questions == [view]
