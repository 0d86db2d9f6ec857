"""Finished hands, as each person may see them: looked up, proved and exported."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from cardroom.errors import Busy, HandNotRecorded, NoHandYet, NoSuchHand
from cardroom.games.context import GameContext
from cardroom.games.lobby import Lobby
from cardroom.hand_labels import TableHand, read_label, write_label
from cardroom.people import People
from cardroom.runtime.worker import Worker
from cardroom.services.exports import LAYOUTS, Batch, Format, write_batch
from cardroom.store import hands, players, tournaments
from cardroom.store.hands import NEWEST, StoredHand
from engine.fairness.proof import write_proof
from engine.fairness.prover import prove
from engine.history.packing import players_in, unpack
from engine.history.past import SeenHand

PAGE_SIZE = 10
_BATCH_SIZE = 200


class Reader(NamedTuple):
    """Who is asking, and where."""

    server: int
    player: int
    channel: int


class Recalled(NamedTuple):
    """A past hand, as one person saw it."""

    label: str
    """As the table's message had it: "#412"."""
    seen: SeenHand


class Page(NamedTuple):
    """Some of a player's hands, newest first, and whether there are older ones."""

    hands: list[Recalled]
    more: bool


class ProofFile(NamedTuple):
    """A proof of one hand's deal, to be sent to the person whom it was made for."""

    label: str
    filename: str
    data: bytes


class Export(NamedTuple):
    """A file of a player's hands, and an account of those that it leaves out."""

    filename: str
    data: bytes
    hands: int
    unfit: int
    """Hands that the format cannot hold."""
    older: int
    """Hands for which there was no room."""
    oldest: str
    """The number of the last hand before those, as it would be typed."""


class HandHistory:
    """Reads stored hands for one person, who gets only the cards that they saw.

    `typed` and `before` are hands' numbers, as people type them.
    """

    def __init__(self, context: GameContext, lobby: Lobby) -> None:
        self._db = context.database.reader
        self._lobby = lobby
        self._worker = Worker()
        self._exporting: set[int] = set()

    async def recent(self, reader: Reader, before: str = "") -> Page:
        cursor = await self._cursor(reader, before)
        stored = await hands.of_player(
            self._db, reader.server, reader.player, cursor, PAGE_SIZE + 1
        )
        page = stored[:PAGE_SIZE]
        return Page([_recall(hand, reader.player) for hand in page], len(stored) > PAGE_SIZE)

    async def recall(self, reader: Reader, typed: str, *, own_cards: bool = True) -> Recalled:
        """One hand. Without `own_cards`, it is as a spectator saw it."""
        viewer = reader.player if own_cards else None
        return _recall(await self._find(reader, typed), viewer)

    async def hand(
        self, reader: Reader, typed: str, *, own_cards: bool = True
    ) -> tuple[Recalled, People]:
        """The same, with its players."""
        recalled = await self.recall(reader, typed, own_cards=own_cards)
        return recalled, await players.load(self._db, [reader.player, *recalled.seen.hand.players])

    async def latest_label(self, server: int, table: int, through: int) -> str:
        """That of a table's hand with this number or, if it was voided, the last that was not."""
        stored = await hands.latest_at_table(self._db, server, table, through)
        if stored is None:
            raise NoHandYet
        return write_label(stored.serial)

    async def proof(self, reader: Reader, typed: str) -> ProofFile:
        """A file that proves that the cards which the reader saw came from the sealed deck."""
        stored = await self._find(reader, typed)
        label = write_label(stored.serial)
        proof = prove(unpack(stored.record), reader.player, label)
        return ProofFile(label, f"proof-{stored.serial}.json", write_proof(proof))

    async def export(
        self, reader: Reader, file_format: Format, most_bytes: int, before: str = ""
    ) -> Export:
        """As many of the reader's newest hands as fit, in the order that they were played."""
        if reader.player in self._exporting:
            raise Busy
        self._exporting.add(reader.player)
        try:
            return await self._export(reader, file_format, most_bytes, before)
        finally:
            self._exporting.remove(reader.player)

    def close(self) -> None:
        self._worker.close()

    async def _export(
        self, reader: Reader, file_format: Format, most_bytes: int, before: str
    ) -> Export:
        filename, header, _ = LAYOUTS[file_format]
        texts: list[bytes] = []
        bytes_left = most_bytes - len(header)
        older = 0
        oldest = before
        async for stored, text in self._written(reader, file_format, before):
            bytes_left -= len(text)
            if bytes_left < 0:
                older = await hands.count_of_player(
                    self._db, reader.server, reader.player, stored.id + 1
                )
                break
            texts.append(text)
            oldest = str(stored.serial)
        unfit = texts.count(b"")
        data = header + b"".join(reversed(texts))
        return Export(filename, data, len(texts) - unfit, unfit, older, oldest)

    async def _written(
        self, reader: Reader, file_format: Format, before: str
    ) -> AsyncIterator[tuple[StoredHand, bytes]]:
        """Each hand with its text, newest first. Batches keep the database free for others."""
        server, player, _ = reader
        cursor = await self._cursor(reader, before)
        titles = await tournaments.titles(self._db, server)
        while stored := await hands.of_player(self._db, server, player, cursor, _BATCH_SIZE):
            cursor = stored[-1].id
            named = {each for hand in stored for each in players_in(hand.record)}
            people = await players.load(self._db, named)
            batch = Batch(file_format, player, stored, people, titles)
            for pair in zip(stored, await self._worker.run(write_batch, batch), strict=True):
                yield pair

    async def _cursor(self, reader: Reader, before: str) -> int:
        if not before:
            return NEWEST
        return (await self._find(reader, before)).id

    async def _find(self, reader: Reader, typed: str) -> StoredHand:
        wanted = read_label(typed)
        if isinstance(wanted, TableHand):
            stored = await hands.find_at_table(self._db, reader.server, *wanted)
        else:
            stored = await hands.find(self._db, reader.server, wanted)
            if stored is None and await self._did_not_count(reader.server, wanted):
                raise HandNotRecorded(write_label(wanted))
        if stored is None or not await self._may_see(reader, stored):
            raise NoSuchHand(write_label(wanted))
        return stored

    async def _did_not_count(self, server: int, serial: int) -> bool:
        """Whether a hand was dealt, has no record, and is not still being played."""
        if not await hands.is_missing(self._db, server, serial):
            return False
        return all(table.view().hand_serial != serial for table in self._lobby.tables(server))

    async def _may_see(self, reader: Reader, stored: StoredHand) -> bool:
        """A hand is open to its players anywhere, and to others where they could have watched."""
        if reader.player in players_in(stored.record):
            return True
        return await hands.channel_of(self._db, stored.table_id) == reader.channel


def _recall(stored: StoredHand, viewer: int | None) -> Recalled:
    return Recalled(write_label(stored.serial), unpack(stored.record).seen_by(viewer))
