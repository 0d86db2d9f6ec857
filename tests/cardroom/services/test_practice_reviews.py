"""When a practice hand can be reviewed, and when it is forgotten."""

import pytest

from cardroom.errors import NothingToReview, PracticeHandGone
from cardroom.games import practice_hands
from cardroom.services.hand_history import Reader
from engine.actions import AllIn, Call, Fold
from engine.table.commands import Abandon, Act, Join
from engine.table.config import Pace, configure
from tests.support import shortcuts
from tests.support.fake_front_end import BUY_IN, CHANNEL, SERVER


@pytest.fixture(autouse=True)
def one_worker_process(monkeypatch):
    shortcuts.share_one_worker_process(monkeypatch)


class Learner:
    """Someone at a practice table with one computer player."""

    def __init__(self, front_end, person, channel):
        self.front_end = front_end
        self.person = person
        self.channel = channel

    @classmethod
    async def seated(cls, front_end, number=1):
        learner = cls(front_end, await front_end.person(number), CHANNEL + number)
        lobby = front_end.cardroom.lobby
        await lobby.open_practice(SERVER, learner.channel, learner.person, configure(), 1, "easy")
        return learner

    @property
    def table(self):
        return self.front_end.cardroom.lobby.at(self.channel)

    async def play_a_hand(self, move):
        """Make this move at each turn, until the next hand has no more betting."""
        while self.table.view().stage != "playing":
            await self.front_end.wait(1)
        while (view := self.table.view()).stage == "playing":
            if view.actor == self.person.id:
                free_fold = move == Fold() and not view.hand.options.to_call
                await self.table.submit(
                    Act(view.actor, Call() if free_fold else move, view.decision)
                )
            else:
                await self.front_end.wait(Pace().computer)

    async def reviewed(self, typed=""):
        """The number of the hand that they get a review of."""
        reader = Reader(SERVER, self.person.id, self.channel)
        reviewed = await self.front_end.cardroom.reviews.hand(reader, typed)
        return reviewed.hand.seen.hand.number


async def test_an_all_in_is_not_reviewed_until_it_has_been_run_out(front_end, stack_the_deck):
    stack_the_deck("AsAd AhAc")
    ann = await Learner.seated(front_end)
    await ann.play_a_hand(AllIn())
    while ann.table.view().stage == "run-out":
        with pytest.raises(NothingToReview):
            await ann.reviewed()
        await front_end.wait(Pace().street)
    assert len(ann.table.view().hand.boards[0]) == 5
    assert await ann.reviewed() == 1


async def test_a_restart_forgets_all_but_the_hand_on_the_table(front_end):
    ann = await Learner.seated(front_end)
    for _ in range(2):
        await ann.play_a_hand(Fold())
    first = f"{ann.table.id}-1"
    assert await ann.reviewed(first) == 1
    await front_end.stop()
    await front_end.start()
    assert await ann.reviewed() == 2
    with pytest.raises(PracticeHandGone):
        await ann.reviewed(first)


async def test_the_oldest_hands_and_players_make_room(front_end, monkeypatch):
    monkeypatch.setattr(practice_hands, "MOST_HANDS_EACH", 1)
    monkeypatch.setattr(practice_hands, "MOST_PLAYERS", 1)
    ann = await Learner.seated(front_end)
    for _ in range(2):
        await ann.play_a_hand(Fold())
    with pytest.raises(PracticeHandGone):
        await ann.reviewed(f"{ann.table.id}-1")
    await ann.table.submit(Abandon())
    assert await ann.reviewed() == 2
    bob = await Learner.seated(front_end, 2)
    await bob.play_a_hand(Fold())
    with pytest.raises(NothingToReview):
        await ann.reviewed()


async def test_erasure_forgets_a_players_hands(front_end):
    ann = await Learner.seated(front_end)
    await ann.play_a_hand(Fold())
    await ann.table.submit(Abandon())
    assert await ann.reviewed() == 1
    await front_end.cardroom.members.erase(SERVER, ann.person)
    with pytest.raises(NothingToReview):
        await ann.reviewed()


async def test_a_real_hand_is_not_taken_for_a_practice_one_nor_displaced_by_a_restart(front_end):
    ann = await Learner.seated(front_end)
    with pytest.raises(PracticeHandGone):
        await ann.reviewed("1")
    await ann.play_a_hand(Fold())
    await front_end.wait(1)
    table = await front_end.open(ann.person)
    bob = await front_end.person(2)
    await table.submit(Join(bob.id, BUY_IN), bob)
    await table.submit(Act(table.view().actor, Fold()))
    await front_end.wait(1)
    await front_end.stop()
    await front_end.start()
    reviewed = await front_end.cardroom.reviews.hand(Reader(SERVER, ann.person.id, CHANNEL))
    assert reviewed.hand.label == "#1"
