"""Who played the hands of a file, and whose decisions a review of it is to be about.

A file is usually one player's own record, and so names the cards that were dealt to them alone.
That picks them out even where it has no names, and their position differs from hand to hand.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from engine.cards import UNKNOWN
from engine.errors import Refusal
from engine.history.past import SeenHand
from engine.phh.document import Table, read_tables
from engine.phh.errors import BadHistory
from engine.phh.notation import label
from engine.phh.read import Record, read_record
from engine.phh.seen import seen_from
from engine.value import Value


class UnclearPlayer(Refusal):
    """Nobody was asked for and the file is not one player's own, or it lacks the one asked for."""

    asked_for: str | None
    names: tuple[str, ...]
    """Those whose cards it ever names, the commonest first."""


class FileHand(Value):
    """One hand of a file, with who played it."""

    key: str
    record: Record
    given_names: tuple[str, ...]
    """By position. Empty where the hand has no `players`."""
    in_tournament: bool

    @property
    def names(self) -> tuple[str, ...]:
        """By position. Without names, players go by their positions: p1, p2 and so on."""
        return self.given_names or self._labels

    @property
    def known(self) -> list[int]:
        """The positions whose cards are all named as they are dealt."""
        deals = (step for _, step in self.record.steps if step.verb == "deal")
        hidden = {step.position for step in deals if UNKNOWN in step.cards}
        return [position for position in range(len(self.names)) if position not in hidden]

    @property
    def known_names(self) -> set[str]:
        return {self.names[position] for position in self.known}

    @property
    def revealed(self) -> list[int]:
        """The positions whose cards are known, or else are named when they are shown."""
        shows = (step for _, step in self.record.steps if step.verb == "show" and step.cards)
        shown = {step.position for step in shows if UNKNOWN not in step.cards}
        return sorted(shown.union(self.known))

    def position_of(self, player: str | None) -> int | None:
        """Where the player with this name or label sits. None asks for the only known hand."""
        known = self.known
        if player is None:
            return known[0] if len(known) == 1 else None
        names = self.names if player in self.names else self._labels
        positions = [position for position, name in enumerate(names) if name == player]
        # Of two with the same name, the file belongs to the one whose cards it has.
        return min(positions, key=lambda position: position not in known, default=None)

    def seen_from(self, position: int) -> SeenHand:
        """The hand as one player saw it. Raises `BadHistory` if that cannot be told."""
        seen = seen_from(self.record, position)
        return replace(seen, hand=replace(seen.hand, tournament=int(self.in_tournament)))

    @property
    def _labels(self) -> tuple[str, ...]:
        return tuple(map(label, range(len(self.record.stacks))))


def read_hands(blocks: Iterable[str]) -> Iterator[tuple[str, FileHand | BadHistory]]:
    """Each hand's key, with the hand or with the reason that it cannot be read."""
    for key, table in read_tables(blocks):
        try:
            yield key, table if isinstance(table, BadHistory) else _file_hand(key, table)
        except BadHistory as refusal:
            yield key, refusal


def player_called(typed: str, hands: Sequence[FileHand]) -> str:
    """The name or label that was meant. Case matters only where it tells two players apart."""
    names = {name for hand in hands for name in hand.names}
    if typed in names:
        return typed
    alike = [name for name in names if _folded(name) == _folded(typed)]
    if len(alike) == 1:
        return alike[0]
    if any(hand.position_of(typed) is not None for hand in hands):
        return typed
    raise UnclearPlayer(typed, _revealed_names(hands))


def owner_of(hands: Sequence[FileHand]) -> str | None:
    """The only player whose cards are always known, or None if that must be found hand by hand."""
    alone = {name for hand in hands if len(hand.known) == 1 for name in hand.known_names}
    if not any(hand.given_names for hand in hands):
        if not alone:
            raise UnclearPlayer(None, _revealed_names(hands))
        return None
    hidden = {name for hand in hands for name in set(hand.names) - hand.known_names}
    always_known = {name for hand in hands for name in hand.names} - hidden
    # An opponent who reached a showdown in their only hand is always known too, but never alone.
    owners = always_known & alone or always_known
    if len(owners) != 1:
        raise UnclearPlayer(None, _revealed_names(hands))
    return owners.pop()


def _folded(name: str) -> str:
    """A name without regard to case, or to how its accents are encoded."""
    return unicodedata.normalize("NFC", name).casefold()


def _file_hand(key: str, table: Table) -> FileHand:
    record = read_record(table)
    names = table.get("players", [])
    is_text = isinstance(names, list) and all(isinstance(name, str) for name in names)
    if not is_text or len(names) not in (0, len(record.stacks)):
        raise BadHistory(f"players needs a name for each of {len(record.stacks)} players")
    return FileHand(key, record, tuple(names), in_tournament="event" in table)


def _revealed_names(hands: Sequence[FileHand]) -> tuple[str, ...]:
    counts = Counter(hand.names[position] for hand in hands for position in hand.revealed)
    return tuple(name for name, _ in counts.most_common())
