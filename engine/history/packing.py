"""An archived hand as bytes: a format number, then one MessagePack array.

Every later release must read these bytes. So the layout is spelled out here, and not borrowed from
the engine's types, which are free to change. The lists of codes only ever grow at the end, and any
other change is a new format beside this one.
"""

from base64 import b64decode
from typing import Any, NamedTuple

from msgspec import msgpack

from engine.events import (
    Acted,
    Dealt,
    Event,
    ForcedBet,
    Move,
    Mucked,
    Posted,
    Returned,
    Showed,
    Threw,
    Voted,
    Won,
)
from engine.fairness.seal import seal_text
from engine.hand import Blind, ForcedBets
from engine.history.archive import ArchivedHand
from engine.history.past import PastHand
from engine.variants import Limit, Rules

_FORMAT = b"\x02"
_READABLE_FORMATS = (b"\x01", _FORMAT)

_LIMITS: tuple[Limit, ...] = ("no-limit", "pot-limit", "fixed-limit")
_BETS: tuple[ForcedBet, ...] = ("ante", "small blind", "big blind", "straddle", "missed blind")
_MOVES: tuple[Move, ...] = ("fold", "check", "call", "bet", "raise", "bring-in", "complete")
_KINDS = (Posted, Dealt, Acted, Threw, Voted, Returned, Showed, Mucked, Won)


class _Layout(NamedTuple):
    """Format 2. It is stored as an array, so the order of these fields is the format.

    A limit, a bet, a move or a kind of event is its index in the lists above. A card is a byte.
    """

    number: int
    began_at: int
    tournament: int
    game: str
    limit: int
    small_bet: int
    big_bet: int
    bring_in: int
    raise_cap: int | None
    wild: str | None
    run_twice: bool
    small_blind: int
    blinds: list[tuple[int, int, int]]
    antes: tuple[int, ...]
    pooled_antes: bool
    blinds_first: bool
    bomb_pot: bool
    table_size: int
    players: tuple[int, ...]
    seats: tuple[int, ...]
    stacks: tuple[int, ...]
    log: list[tuple[Any, ...]]
    seal: bytes
    skipped: tuple[int, ...]
    seed: bytes
    down: list[bytes]
    thrown: list[bytes]
    unchosen: tuple[int, ...] = ()
    """Format 1 is the same, but stops before this."""


def pack(archived: ArchivedHand) -> bytes:
    """The bytes to store for a hand, in the newest format."""
    hand = archived.hand
    rules = hand.rules
    forced = hand.forced
    layout = _Layout(
        number=hand.number,
        began_at=hand.began_at,
        tournament=hand.tournament,
        game=rules.game,
        limit=_LIMITS.index(rules.limit),
        small_bet=rules.small_bet,
        big_bet=rules.big_bet,
        bring_in=rules.bring_in,
        raise_cap=rules.raise_cap,
        wild=rules.wild,
        run_twice=rules.run_twice,
        small_blind=hand.small_blind,
        blinds=[(blind.position, _BETS.index(blind.bet), blind.amount) for blind in forced.blinds],
        antes=forced.antes,
        pooled_antes=forced.pooled_antes,
        blinds_first=forced.blinds_first,
        bomb_pot=forced.bomb_pot,
        table_size=hand.table_size,
        players=hand.players,
        seats=hand.seats,
        stacks=hand.stacks,
        log=[(_KINDS.index(type(event)), *_pack_event(event)) for event in hand.log],
        seal=b64decode(hand.seal + "="),
        skipped=hand.skipped,
        seed=archived.seed,
        down=list(map(bytes, archived.down)),
        thrown=list(map(bytes, archived.thrown)),
        unchosen=hand.unchosen,
    )
    return _FORMAT + msgpack.encode(layout)


def unpack(record: bytes) -> ArchivedHand:
    """The hand that `pack` stored. Raises `ValueError` for a format from a newer release."""
    layout = _layout_of(record)
    hand = PastHand(
        number=layout.number,
        began_at=layout.began_at,
        tournament=layout.tournament,
        rules=Rules(
            game=layout.game,
            limit=_LIMITS[layout.limit],
            small_bet=layout.small_bet,
            big_bet=layout.big_bet,
            bring_in=layout.bring_in,
            raise_cap=layout.raise_cap,
            wild=layout.wild,
            run_twice=layout.run_twice,
        ),
        small_blind=layout.small_blind,
        forced=ForcedBets(
            blinds=tuple(Blind(who, _BETS[bet], chips) for who, bet, chips in layout.blinds),
            antes=layout.antes,
            pooled_antes=layout.pooled_antes,
            blinds_first=layout.blinds_first,
            bomb_pot=layout.bomb_pot,
        ),
        table_size=layout.table_size,
        players=layout.players,
        seats=layout.seats,
        stacks=layout.stacks,
        log=tuple([_unpack_event(_KINDS[kind], fields) for kind, *fields in layout.log]),
        seal=seal_text(layout.seal),
        skipped=layout.skipped,
        unchosen=layout.unchosen,
    )
    down = tuple(map(tuple, layout.down))
    thrown = tuple(map(tuple, layout.thrown))
    return ArchivedHand(hand, layout.seed, down, thrown)


def players_in(record: bytes) -> tuple[int, ...]:
    """Who was dealt into a stored hand, which is far quicker than unpacking it."""
    return _layout_of(record).players


def _layout_of(record: bytes) -> _Layout:
    if record[:1] not in _READABLE_FORMATS:
        raise ValueError("the hand was stored by a newer release")
    return msgpack.decode(record[1:], type=_Layout)


def _pack_event(event: Event) -> tuple[object, ...]:
    match event:
        case Posted():
            return event.position, _BETS.index(event.bet), event.amount
        case Dealt():
            return event.street, bytes(event.board), list(map(bytes, event.up)), event.run
        case Acted():
            return event.position, _MOVES.index(event.move), event.added, event.total, event.all_in
        case Threw():
            return event.position, event.count
        case Voted():
            return event.position, event.twice
        case Returned():
            return event.position, event.amount
        case Showed():
            return event.position, bytes(event.cards)
        case Mucked():
            return (event.position,)
        case Won():
            return event.position, event.amount, event.pot, event.half, event.run


def _unpack_event(kind: type[Event], fields: list[Any]) -> Event:
    """Undo `_pack_event`, turning codes back into names and bytes into cards."""
    if kind is Posted:
        fields[1] = _BETS[fields[1]]
    elif kind is Acted:
        fields[1] = _MOVES[fields[1]]
    elif kind is Showed:
        fields[1] = tuple(fields[1])
    elif kind is Dealt:
        fields[1] = tuple(fields[1])
        fields[2] = tuple(map(tuple, fields[2]))
    return kind(*fields)
