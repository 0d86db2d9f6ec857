"""Each player's latest practice hands, kept in memory so that they can be reviewed.

Practice counts for nothing, so none of it is written to the database, where no leaderboard,
statistic or export could then come upon it. The price is that a restart forgets these hands.
"""

from collections import OrderedDict, deque
from typing import NamedTuple

from cardroom.hand_labels import TableHand
from engine.history.archive import archive
from engine.history.packing import pack
from engine.table.state import Table, is_computer

MOST_HANDS_EACH = 100
MOST_PLAYERS = 300
"""Beyond this many, the hands of whoever practised longest ago are dropped."""


class PracticeHand(NamedTuple):
    """A finished hand, which may be an all-in whose result its table has yet to show."""

    place: TableHand
    ended_at: float
    record: bytes
    """Packed as a stored hand is, to save memory."""


class PracticeHands:
    """The practice hands of every server's players, within fixed bounds."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[int, int], deque[PracticeHand]] = OrderedDict()
        """By server and player. Both the players and their hands run from oldest to newest."""

    def keep(self, server: int, table_id: int, table: Table, ended_at: float) -> None:
        """Note the hand that has ended at a table, for each person who was dealt into it."""
        assert table.deal is not None
        people = [player for player in table.deal.players if not is_computer(player)]
        if not people:
            return
        place = TableHand(table_id, table.deal.number)
        hand = PracticeHand(place, ended_at, pack(archive(table)))
        for player in people:
            self._kept.setdefault((server, player), deque(maxlen=MOST_HANDS_EACH)).append(hand)
            self._kept.move_to_end((server, player))
        while len(self._kept) > MOST_PLAYERS:
            self._kept.popitem(last=False)

    def of_player(self, server: int, player: int) -> list[PracticeHand]:
        """A player's hands, the newest first."""
        return list(reversed(self._kept.get((server, player), ())))

    def forget(self, server: int, player: int | None = None) -> None:
        """Drop the hands of one player, or with None those of a whole server."""
        for kept_server, kept_player in list(self._kept):
            if kept_server == server and player in (None, kept_player):
                del self._kept[kept_server, kept_player]
