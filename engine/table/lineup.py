"""Who is dealt into the next hand, in what order, and what each must post.

The big blind moves to the next player every hand. The small blind falls on whoever had the big
blind, and is dead if they have gone. The last player in the order has the button.
"""

from collections.abc import Iterable

from engine.hand import Blind, ForcedBets
from engine.table.config import Game, takes_straddle
from engine.table.state import Table
from engine.value import Value

BOMB_POT_BIG_BLINDS = 2


class Lineup(Value):
    seats: tuple[int, ...]
    """By position."""
    forced: ForcedBets
    big_blind_seat: int | None
    passed_over: tuple[int, ...] = ()
    """The seats that sat out through the big blind."""
    settled: tuple[int, ...] = ()
    """The seats that no longer owe a blind."""


def ready_seats(table: Table) -> list[int]:
    return [index for index, seat in table.occupied() if seat.ready]


def clockwise_after(seat: int, seats: Iterable[int]) -> list[int]:
    return sorted(seats, key=lambda other: (other <= seat, other))


def line_up(table: Table, game: Game) -> Lineup:
    """There must be two ready seats. A hand without blinds leaves them where they are."""
    config, ready = table.config, ready_seats(table)
    if not game.variant.has_blinds:
        ordinary = 0 if config.big_blind_ante else config.ante
        ante = ordinary or max(1, config.big_blind // 5)
        return Lineup(tuple(ready), ForcedBets(antes=(ante,) * len(ready)), table.big_blind_seat)

    lineup = with_blinds(table, straddle=config.straddle and takes_straddle(game))
    every = config.bomb_pot_every
    if every and game.variant.board_size and (table.hands_dealt + 1) % every == 0:
        antes = (BOMB_POT_BIG_BLINDS * config.big_blind,) * len(lineup.seats)
        return Lineup(lineup.seats, ForcedBets(antes=antes, bomb_pot=True), table.big_blind_seat)
    return lineup


def with_blinds(table: Table, *, straddle: bool = False) -> Lineup:
    config, ready = table.config, ready_seats(table)
    # On the first hand the first seat has the button.
    last_big = table.big_blind_seat
    if last_big is None:
        last_big = ready[0 if len(ready) == 2 else 1]
    big = clockwise_after(last_big, ready)[0]

    owing = {index: seat for index, seat in table.occupied() if seat.owes_blind and index != big}
    if len([index for index in ready if index not in owing]) < 2:
        owing = {}  # There would be no game to wait for, or to gain from by dodging.
    playing = [index for index in ready if not (index in owing and owing[index].waits_for_blind)]

    heads_up = len(playing) == 2
    small_is_live = not heads_up and last_big in playing
    order = clockwise_after((last_big if small_is_live else big) - 1, playing)
    big_position = order.index(big)
    blinds = [Blind(big_position, "big blind", config.big_blind)]
    if heads_up or small_is_live:
        blinds.insert(0, Blind(1 - big_position, "small blind", config.small_blind))
    if straddle and not heads_up:
        blinds.append(Blind(big_position + 1, "straddle", 2 * config.big_blind))
    for position, index in enumerate(order):
        posted = sum(blind.amount for blind in blinds if blind.position == position)
        if index in owing and posted < config.big_blind:
            blinds.append(Blind(position, "missed blind", config.big_blind - posted))

    alone = config.big_blind_ante
    antes = [0 if alone and index != big else config.ante for index in order]
    round_the_table = clockwise_after(last_big, (index for index, _ in table.occupied()))
    return Lineup(
        seats=tuple(order),
        forced=ForcedBets(tuple(blinds), tuple(antes), pooled_antes=alone, blinds_first=alone),
        big_blind_seat=big,
        passed_over=tuple(round_the_table[: round_the_table.index(big)]),
        settled=tuple(order),
    )
