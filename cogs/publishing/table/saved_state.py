"""What has been sent for a table, stored so that a restart neither repeats it nor forgets it."""

from typing import Literal, NamedTuple

import msgspec

from cardroom.games.handles import TableHandle
from cardroom.runtime.tasks import Tasks
from engine.cards import Cards


class Notice(NamedTuple):
    """What a public notice says, so that it can be deleted once that is untrue."""

    about: Literal["seat", "gap", "terms", "turn", "out"]
    players: tuple[int, ...]
    until: float


class LastPing(NamedTuple):
    """How far a slow table has got with the pings of a turn."""

    decision: int
    reminded_of: float = 0
    """The deadline that the player has been reminded of, if any."""


class SavedState(msgspec.Struct, omit_defaults=True):
    """The stored note. Its fields' names and defaults must not change."""

    message_id: int | None = None
    hand_number: int | None = None
    """The hand that the message shows."""
    result_id: int | None = None
    """The newest message that stays in the channel as a hand's result."""
    untidy: bool = False
    """Another message may still show this table with its controls."""
    ping_id: int | None = None
    delivered: dict[int, tuple[int, Cards]] = {}
    """The hand, and the cards in it, that each player was last sent."""
    posted_at: float | None = None
    """When the table's message was."""
    notices: dict[int, Notice] = {}
    """By the message's id."""
    last_ping: LastPing | None = None
    worth_keeping: bool = False
    """The message shows a result that is to stay in the channel."""

    @classmethod
    def read(cls, stored: bytes | None) -> "SavedState":
        if not stored:
            return cls()
        try:
            return msgspec.msgpack.decode(stored, type=cls)
        except msgspec.DecodeError:
            return cls()  # The table is posted afresh, which loses nothing.

    def write(self) -> bytes:
        return msgspec.msgpack.encode(self)


class StateKeeper:
    """One table's `SavedState`, which the parts of its publisher change and then ask to save."""

    def __init__(self, table: TableHandle, tasks: Tasks) -> None:
        self.state = SavedState.read(table.saved_state)
        self._table = table
        self._tasks = tasks
        self._closed = False

    async def save(self) -> None:
        if not self._closed:
            await self._table.save_state(self.state.write())

    def save_soon(self) -> None:
        self._tasks.start(self.save())

    def close(self) -> None:
        """The game is being cleared from the database, and its note must not be put back."""
        self._closed = True
