"""Where a hand's cards come from: a shuffled deck, or the script of a recorded hand.

A hand deals from a `Source` without knowing which of the two it is. Both are frozen, so dealing
returns the cards together with the source that is left.

A deck's seed fixes its order, and also a series of spare orders for when a draw game runs out of
cards. A reshuffle takes the mucked cards in the order of the next spare. So nothing is left to
chance once a hand has begun, and `engine.fairness` can seal all of it beforehand.
"""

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
    count = len(cards)
    keys = list(struct.unpack(f"<{count}Q", shake_256(seed).digest(8 * count)))  # Quicker to index.
    return tuple([cards[index] for index in sorted(range(count), key=keys.__getitem__)])


class Deck(Value, tag="deck"):
    """A shuffled deck, and how far it has been dealt.

    A reshuffled muck is appended, so every dealt card keeps its position.
    """

    cards: Cards
    seed: bytes
    dealt: int = 0
    skipped: tuple[int, ...] = ()
    """The cards that reshuffles passed over, numbered on from the deck through its spares."""

    @classmethod
    def shuffled(cls, cards: Sequence[Card], seed: bytes) -> "Deck":
        return cls(shuffle(cards, seed), seed)

    def is_short_of(self, count: int) -> bool:
        return len(self.cards) - self.dealt < count

    def deal(self, recipient: int, count: int, *, burn: bool) -> "tuple[Cards, Deck]":
        """Deal `count` cards, and return them with the rest of the deck.

        The burn is skipped if there is no card to spare.
        """
        start = self.dealt
        if burn and start + count < len(self.cards):
            start += 1
        end = start + count
        return self.cards[start:end], Deck(self.cards, self.seed, end, self.skipped)

    def deal_round(
        self, players: Sequence[int], count: int, *, burn: bool
    ) -> "tuple[list[Cards], Deck]":
        """Deal `count` cards to each player, and return them with the rest of the deck."""
        cards, rest = self.deal(players[0], count * len(players), burn=burn)
        return [cards[start : start + count] for start in range(0, len(cards), count)], rest

    def with_muck(self, in_use: Collection[Card]) -> "Deck":
        """Put every dealt card that is not in use under the stub, in the next spare's order."""
        start = len(self.cards) + len(self.skipped)
        deck_size = len(set(self.cards))
        spare = self.spare(start // deck_size)
        in_play = {*self.cards[self.dealt :], *in_use}
        muck = tuple(card for card in spare if card not in in_play)
        skipped = tuple(place for place, card in enumerate(spare, start) if card in in_play)
        return Deck(self.cards + muck, self.seed, self.dealt, self.skipped + skipped)

    def spare(self, number: int) -> Cards:
        """The order of a reshuffle, counting from 1. The seed fixes it, so it can be sealed."""
        return shuffle(sorted(set(self.cards)), self.seed + number.to_bytes(2))


class Script(Value, tag="script"):
    """The cards that each player and the board will get, in order; then unknown cards."""

    players: tuple[Cards, ...]
    board: Cards = ()
    runs_short: bool = False
    """The deck that it records ran out, so stud's last card was shared."""

    def is_short_of(self, count: int) -> bool:
        return self.runs_short

    def deal(self, recipient: int, count: int, *, burn: bool) -> "tuple[Cards, Script]":
        """Deal the recipient their next `count` cards, and return them with the script left."""
        queues = [*self.players, self.board]  # BOARD is -1, so it indexes the last.
        padded = queues[recipient] + (UNKNOWN,) * count
        queues[recipient] = queues[recipient][count:]
        return padded[:count], Script(tuple(queues[:BOARD]), queues[BOARD], self.runs_short)

    def deal_round(
        self, players: Sequence[int], count: int, *, burn: bool
    ) -> "tuple[list[Cards], Script]":
        """Deal each player their next `count` cards, and return them with the script left."""
        packets = []
        rest = self
        for player in players:
            packet, rest = rest.deal(player, count, burn=burn)
            packets.append(packet)
        return packets, rest

    def with_muck(self, in_use: Collection[Card]) -> "Script":
        return self


Source = Deck | Script
