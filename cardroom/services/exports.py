"""A player's hands as the text of a file. This runs in a worker process."""

import csv
import io
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from cardroom.people import People
from cardroom.store.hands import StoredHand
from cardroom.titles import UNNAMED, Title
from engine.history.packing import unpack
from engine.history.past import SeenHand
from engine.history.pokerstars import fits_pokerstars, pokerstars_text
from engine.phh.notation import write_cards
from engine.phh.write import phh_fields

Format = Literal["phh", "pokerstars", "csv"]

_COLUMNS = (
    "table,hand,time_utc,tournament,game,limit,wild,big_blind,players,position,"
    "cards,board,second_board,stack,net,opponents,event"
)


class Batch(NamedTuple):
    """Some hands to be written, as this player saw them."""

    format: Format
    player: int
    hands: Sequence[StoredHand]
    people: People
    titles: Mapping[int, Title]
    """Of tournaments, by game."""


class Layout(NamedTuple):
    """How the file of one format is put together."""

    filename: str
    header: bytes
    write: Callable[[SeenHand, StoredHand, Batch], str]


def write_batch(batch: Batch) -> list[bytes]:
    """The text of each hand, which is empty if the format cannot hold it."""
    write = LAYOUTS[batch.format].write
    return [
        write(unpack(stored.record).seen_by(batch.player), stored, batch).encode()
        for stored in batch.hands
    ]


def _phh(seen: SeenHand, stored: StoredHand, batch: Batch) -> str:
    import tomli_w

    hand = seen.hand
    began = _began(seen)
    fields = phh_fields(seen) | {
        "players": [batch.people[player].name for player in hand.players],
        "venue": "Railbird",
        "table": stored.table_id,
        "hand": stored.serial,
        "year": began.year,
        "month": began.month,
        "day": began.day,
        "time": began.time(),
        "time_zone": "UTC",
    }
    if hand.tournament:
        fields["event"] = _event(seen, batch)
    return tomli_w.dumps({str(stored.serial): fields}) + "\n"


def _pokerstars(seen: SeenHand, stored: StoredHand, batch: Batch) -> str:
    if not fits_pokerstars(seen.hand):
        return ""
    began = _began(seen)
    when = f"{began:%Y/%m/%d} {began.hour}:{began:%M:%S} UTC"
    # A tracker that has imported a hand would count it again under another number.
    number = seen.hand.number if stored.renumbered else stored.serial
    names = _one_word_names(seen, batch.people)
    return pokerstars_text(seen, stored.table_id, number, names, when) + "\n\n\n"


def _csv(seen: SeenHand, stored: StoredHand, batch: Batch) -> str:
    hand = seen.hand
    own = seen.viewer
    assert own is not None
    first = hand.dealt_to_board(run=0)
    second = hand.dealt_to_board(run=1)
    if second:  # It shares the cards that were out before the all-in.
        second = first[: len(first) - len(second)] + second
    opponents = [
        name for position, name in enumerate(_one_word_names(seen, batch.people)) if position != own
    ]
    row = (
        stored.table_id,
        stored.serial,
        f"{_began(seen):%Y-%m-%d %H:%M:%S}",
        hand.tournament or "",
        hand.rules.game,
        hand.rules.limit,
        hand.rules.wild,
        hand.rules.small_bet,
        len(hand.players),
        own + 1,
        write_cards(seen.own_cards() + hand.upcards(own), " "),
        write_cards(first, " "),
        write_cards(second, " "),
        hand.stacks[own],
        hand.net(own),
        " ".join(opponents),
        _word(_event(seen, batch)),
    )
    line = io.StringIO()
    csv.writer(line).writerow(row)
    return line.getvalue()


def _event(seen: SeenHand, batch: Batch) -> str:
    """The title of the hand's tournament, if any. One that was called off has given its up."""
    game = seen.hand.tournament
    return str(batch.titles.get(game, UNNAMED)) if game else ""


def _began(seen: SeenHand) -> datetime:
    return datetime.fromtimestamp(seen.hand.began_at, UTC)


def _one_word_names(seen: SeenHand, people: People) -> list[str]:
    """Names as single words, which can be neither a line of a history nor a formula."""
    players = seen.hand.players
    words = [_word(people[p].name) or _word(people[p].username) or "Player" for p in players]
    return [
        # Readers cut a file into hands at the name of the room.
        f"{word}~{player}" if words.count(word) > 1 or word == "PokerStars" else word
        for word, player in zip(words, players, strict=True)
    ]


def _word(name: str) -> str:
    letters = (c if unicodedata.category(c)[0] in "LMN" else " " for c in name)
    return "_".join("".join(letters).split())


LAYOUTS: dict[Format, Layout] = {
    "phh": Layout("railbird.phhs", b"", _phh),
    "pokerstars": Layout("railbird.txt", b"", _pokerstars),
    # Without the byte-order mark, Excel garbles any name that is not ASCII.
    "csv": Layout("railbird.csv", f"{_COLUMNS}\r\n".encode("utf-8-sig"), _csv),
}
