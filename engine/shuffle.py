"""Where a hand's cards come from: a shuffled deck, or the script of a recorded hand."""

import struct
from collections.abc import Collection, Sequence
from hashlib import shake_256

from engine.cards import UNKNOWN, Card, Cards
from engine.value import Value

SEED_BYTES = 32
"""More than the 238 bits that the orders of 54 cards need."""

BOARD = -1
"""The recipient of shared cards. Players are numbered from 0."""


def shuffle(cards: Sequence[Card], seed: bytes) -> Cards:
    """Order `cards` by a 64-bit key each, drawn from SHAKE-256 of the seed."""
    keys = struct.unpack(f"<{len(cards)}Q", shake_256(seed).digest(8 * len(cards)))
    return tuple([cards[index] for index in sorted(range(len(cards)), key=keys.__getitem__)])


class Deck(Value, tag="deck"):
    """A shuffled deck. A reshuffled muck is appended, so every dealt card keeps its position."""

    cards: Cards
    seed: bytes
    dealt: int = 0

    @classmethod
    def shuffled(cls, cards: Sequence[Card], seed: bytes) -> "Deck":
        return cls(shuffle(cards, seed), seed)

    def is_short_of(self, count: int) -> bool:
        return len(self.cards) - self.dealt < count

    def deal(
        self, recipients: Sequence[int], count: int, *, burn: bool = False
    ) -> "tuple[list[Cards], Deck]":
        """`count` cards for each recipient. The burn is skipped if there is no card to spare."""
        cards, dealt = self.cards, self.dealt
        if burn and dealt + len(recipients) * count < len(cards):
            dealt += 1
        packets = []
        for _ in recipients:
            packets.append(cards[dealt : dealt + count])
            dealt += count
        return packets, Deck(cards, self.seed, dealt)

    def with_muck(self, in_use: Collection[Card]) -> "Deck":
        """Put every dealt card that is not in use under the stub, shuffled."""
        muck = sorted(set(self.cards).difference(self.cards[self.dealt :], in_use))
        seed = self.seed + len(self.cards).to_bytes(2)
        return Deck(self.cards + shuffle(muck, seed), self.seed, self.dealt)


class Script(Value, tag="script"):
    """The cards that each player and the board will get, in order; then unknown cards."""

    players: tuple[Cards, ...]
    board: Cards = ()
    runs_short: bool = False
    """The deck that it records ran out, so stud's last card was shared."""

    def is_short_of(self, count: int) -> bool:
        return self.runs_short

    def deal(
        self, recipients: Sequence[int], count: int, *, burn: bool = False
    ) -> "tuple[list[Cards], Script]":
        queues = [*self.players, self.board]
        packets = []
        for recipient in recipients:
            packets.append((queues[recipient] + (UNKNOWN,) * count)[:count])
            queues[recipient] = queues[recipient][count:]
        return packets, Script(tuple(queues[:BOARD]), queues[BOARD], self.runs_short)

    def with_muck(self, in_use: Collection[Card]) -> "Script":
        return self


Source = Deck | Script
