"""The finished hands that a player was dealt into, real or practice, as they saw them."""

from itertools import pairwise
from typing import NamedTuple

from cardroom.errors import NoSuchHand, NothingToReview, NotYourHand, PracticeHandGone
from cardroom.games.context import GameContext
from cardroom.games.lobby import Lobby
from cardroom.games.practice_hands import MOST_HANDS_EACH, PracticeHand
from cardroom.hand_labels import TableHand, read_label, write_label
from cardroom.services.hand_history import HandHistory, Reader
from cardroom.store import hands
from cardroom.store.hands import NEWEST, StoredHand
from engine.history.packing import unpack
from engine.history.past import SeenHand

BREAK_SECONDS = 3 * 60 * 60
"""So long without a hand ends a player's evening."""
MOST_HANDS_AN_EVENING = 100


class OwnHand(NamedTuple):
    """A hand whose result has been shown, as one of its players saw it."""

    label: str
    """What finds it again. A practice hand has no serial, and goes by its place at its table."""
    seen: SeenHand
    practice: bool


class OwnHands:
    """Finds a player's hands among those that are stored, and the practice ones in memory."""

    def __init__(self, context: GameContext, lobby: Lobby, history: HandHistory) -> None:
        self._db = context.database.reader
        self._practice_hands = context.practice_hands
        self._lobby = lobby
        self._history = history

    async def find(self, reader: Reader, typed: str) -> OwnHand:
        """The hand with this number or label, or with none the reader's last."""
        if not typed:
            (latest,) = await self._latest(reader, 1)
            return _as_own(latest, reader.player)
        wanted = self._hand_meant(reader, typed)
        for practised in self._shown_practice_hands(reader):
            if practised.place == wanted:
                return _as_own(practised, reader.player)
        try:
            recalled = await self._history.recall(reader, write_label(wanted))
        except NoSuchHand:
            if isinstance(wanted, TableHand):
                raise PracticeHandGone(MOST_HANDS_EACH) from None
            raise
        if recalled.seen.viewer is None:
            raise NotYourHand(recalled.label)
        return OwnHand(recalled.label, recalled.seen, practice=False)

    async def evening(self, reader: Reader) -> list[OwnHand]:
        """The reader's latest hands, newest first, back to their last long break from play."""
        latest = await self._latest(reader, MOST_HANDS_AN_EVENING)
        evening = latest[:1]
        for later, earlier in pairwise(latest):
            if later.ended_at - earlier.ended_at >= BREAK_SECONDS:
                break
            evening.append(earlier)
        return [_as_own(hand, reader.player) for hand in evening]

    async def _latest(self, reader: Reader, most: int) -> list[StoredHand | PracticeHand]:
        """At least one hand, the newest first."""
        stored = await hands.of_player(self._db, reader.server, reader.player, NEWEST, most)
        played: list[StoredHand | PracticeHand] = [*self._shown_practice_hands(reader), *stored]
        if not played:
            raise NothingToReview
        played.sort(key=lambda hand: hand.ended_at, reverse=True)
        return played[:most]

    def _hand_meant(self, reader: Reader, typed: str) -> int | TableHand:
        """At a practice table, a number with no # is that table's own, if it has dealt so many."""
        wanted = read_label(typed)
        table = self._lobby.find(reader.channel)
        if isinstance(wanted, TableHand) or "#" in typed or not (table and table.practice):
            return wanted
        return TableHand(table.id, wanted) if wanted <= table.view().hand_number else wanted

    def _shown_practice_hands(self, reader: Reader) -> list[PracticeHand]:
        """Those that are kept, less any all-in that is still being run out."""
        running_out = {
            TableHand(table.id, table.view().hand_number)
            for table in self._lobby.tables(reader.server)
            if table.practice and table.view().stage == "run-out"
        }
        kept = self._practice_hands.of_player(reader.server, reader.player)
        return [hand for hand in kept if hand.place not in running_out]


def _as_own(hand: StoredHand | PracticeHand, player: int) -> OwnHand:
    seen = unpack(hand.record).seen_by(player)
    if isinstance(hand, PracticeHand):
        return OwnHand(write_label(hand.place), seen, practice=True)
    return OwnHand(write_label(hand.serial), seen, practice=False)
