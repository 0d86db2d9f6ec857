"""Has the coach judge a player's finished hands, in a process of its own.

No table, `/odds` question or computer player waits for that process. A player has one job in its
queue at most, so nobody can keep others out of it. What it finds is remembered, and turning a page
costs nothing. That is only a saving: the same hand always gets the same review.
"""

import contextlib
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from cardroom.errors import StillReviewing
from cardroom.games.computers import computer_person
from cardroom.games.context import GameContext
from cardroom.people import People
from cardroom.runtime.worker import Worker
from cardroom.services.hand_history import Reader
from cardroom.services.own_hands import OwnHand, OwnHands
from cardroom.store import players
from engine.coach import COSTLIEST_COUNT, Judgement, Review, costliest, review
from engine.history.frames import frame
from engine.history.past import SeenHand
from engine.table.state import is_computer
from engine.views import TableView

T = TypeVar("T")

_MOST_REMEMBERED = 500


class ReviewedHand(NamedTuple):
    """A hand with the coach's review of it, and the people who played it."""

    hand: OwnHand
    review: Review
    people: People

    def table_at(self, decision: int) -> TableView:
        """The table as the player saw it, while it waited for them to make this decision."""
        judgement = self.review.judgements[decision]
        table = frame(self.hand.seen, judgement.place)
        return replace(table, hand=judgement.view, actor=table.viewer)


class Mistake(NamedTuple):
    """A costly decision, and where to find it."""

    hand: OwnHand
    decision: int
    """An index into the judgements of that hand's review."""
    judgement: Judgement


class Evening(NamedTuple):
    """What a search of a player's latest hands found."""

    labels: frozenset[str]
    """Those of all the hands that were searched."""
    mistakes: Sequence[Mistake]
    """The costliest few, with the worst first."""


class _Key(NamedTuple):
    server: int
    player: int
    label: str = ""


class _Remembered(Generic[T]):
    """The results that were last used."""

    def __init__(self) -> None:
        self._results: OrderedDict[_Key, T] = OrderedDict()

    def get(self, key: _Key) -> T | None:
        if key in self._results:
            self._results.move_to_end(key)
        return self._results.get(key)

    def put(self, key: _Key, result: T) -> None:
        self._results[key] = result
        if len(self._results) > _MOST_REMEMBERED:
            self._results.popitem(last=False)

    def forget(self, server: int, player: int | None) -> None:
        for key in list(self._results):
            if key.server == server and player in (None, key.player):
                del self._results[key]


class Reviews:
    """Reviews one of a player's hands, or finds the costliest decisions of their evening."""

    def __init__(self, context: GameContext, own_hands: OwnHands) -> None:
        self._db = context.database.reader
        self._practice_hands = context.practice_hands
        self._own_hands = own_hands
        self._worker = Worker(low_priority=True)
        self._waiting_players: set[int] = set()
        self._reviews = _Remembered[Review]()
        self._evenings = _Remembered[Evening]()

    async def hand(self, reader: Reader, typed: str = "") -> ReviewedHand:
        """The review of the hand with this number or label, or with none of the reader's last."""
        hand = await self._own_hands.find(reader, typed)
        key = _Key(reader.server, reader.player, hand.label)
        found = self._reviews.get(key)
        if found is None:
            with self._working_for(reader.player):
                found = await self._worker.run(review, hand.seen)
            self._reviews.put(key, found)
        return ReviewedHand(hand, found, await self._people_in(hand.seen))

    async def evening(self, reader: Reader) -> Evening:
        """The reader's costliest decisions since their last long break from play."""
        key = _Key(reader.server, reader.player)
        with self._working_for(reader.player):
            hands = await self._own_hands.evening(reader)
            evening = await self._search(hands, self._evenings.get(key))
        self._evenings.put(key, evening)
        return evening

    def forget(self, server: int, player: int | None = None) -> None:
        """Drop all that is in memory of a player's hands, or with None of a whole server's."""
        self._practice_hands.forget(server, player)
        self._reviews.forget(server, player)
        self._evenings.forget(server, player)

    def close(self) -> None:
        self._worker.close()

    @contextlib.contextmanager
    def _working_for(self, player: int) -> Iterator[None]:
        """Refuse a player who has a job under way, such as from the first of two quick taps."""
        if player in self._waiting_players:
            raise StillReviewing
        self._waiting_players.add(player)
        try:
            yield
        finally:
            self._waiting_players.remove(player)

    async def _search(self, hands: Sequence[OwnHand], earlier: Evening | None) -> Evening:
        """Hands that an earlier search covered are skipped, if all that it found is still here."""
        labels = frozenset(hand.label for hand in hands)
        if earlier is None or any(each.hand.label not in labels for each in earlier.mistakes):
            earlier = Evening(frozenset(), ())
        mistakes = list(earlier.mistakes)
        if fresh := [hand for hand in hands if hand.label not in earlier.labels]:
            search = partial(costliest, count=COSTLIEST_COUNT)
            found = await self._worker.run(search, [hand.seen for hand in fresh])
            mistakes += [Mistake(fresh[each.hand], each.decision, each.judgement) for each in found]
        mistakes.sort(key=lambda mistake: mistake.judgement.cost, reverse=True)
        return Evening(labels, mistakes[:COSTLIEST_COUNT])

    async def _people_in(self, seen: SeenHand) -> People:
        people = await players.load(self._db, seen.hand.players)
        for computer in filter(is_computer, seen.hand.players):
            people[computer] = computer_person(computer)
        return people
