"""Games as bytes: a format number, then MessagePack with no module paths."""

import msgspec

from cardroom.floor.cash_game import CashGame

Game = CashGame

_FORMAT = b"\x01"
_encoder = msgspec.msgpack.Encoder()
_games = msgspec.msgpack.Decoder(Game)


class UnreadableSnapshot(Exception):
    pass


def encode(game: Game) -> bytes:
    return _FORMAT + _encoder.encode(game)


def decode_game(snapshot: bytes) -> Game:
    if snapshot[:1] != _FORMAT:
        raise UnreadableSnapshot("its format is unknown")
    try:
        return _games.decode(snapshot[1:])
    except msgspec.DecodeError as error:
        raise UnreadableSnapshot(str(error)) from error
