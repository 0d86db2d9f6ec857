"""Who is dealt into the next hand, in what order, and what each must post.

The big blind moves to the next player every hand. The small blind falls on whoever had the big
blind, and is dead if they have gone. The last player in the order has the button.

Sitting out saves nothing. A seat that the blinds pass over owes them, and is called a debtor here.
On coming back, a debtor either posts what they owe, or waits for the big blind to reach them.

Seats are named by their index at the table, and blinds by position in the hand.
"""

from collections.abc import Iterable

from engine.hand import Blind, ForcedBets
from engine.table.config import Game, TableConfig, takes_straddle
from engine.table.state import Seat, Table
from engine.value import Value

BOMB_POT_BIG_BLINDS = 2


class Lineup(Value):
    """The seats and forced bets of one hand, and what it changes about who owes a blind."""

    seats: tuple[int, ...]
    """By position."""
    forced: ForcedBets
    big_blind_seat: int | None
    """None where the blinds stand still for this hand."""
    passed_over: tuple[int, ...] = ()
    """The seats that sit out through the big blind, a straddle or a bomb pot, and so owe."""
    settled: tuple[int, ...] = ()
    """The seats that no longer owe a blind."""
    missed_small: tuple[int, ...] = ()
    """The seats that sit out through the small blind. To miss the big blind is to miss both."""


def ready_seats(table: Table) -> list[int]:
    return [index for index, seat in table.occupied() if seat.ready]


def clockwise_after(seat: int, seats: Iterable[int]) -> list[int]:
    """Sort seats clockwise, starting after `seat`, which comes last if it is among them."""
    return sorted(seats, key=lambda other: (other <= seat, other))


def line_up(table: Table, game: Game) -> Lineup:
    """The lineup for the next hand of this game. There must be two ready seats."""
    config = table.config
    lineup = with_blinds(table, straddle=config.straddle and takes_straddle(game))
    # So that nobody skips the big blind, a hand without blinds leaves them where they are.
    # That cannot hold where the button picks the game, or where no hand has blinds.
    moves = config.dealers_choice or config.bomb_pot_every == 1
    big = lineup.big_blind_seat if moves else None

    if not game.variant.has_blinds:
        ready = ready_seats(table)
        antes = (config.stud_ante,) * len(ready)
        return Lineup(tuple(ready), ForcedBets(antes=antes), big)
    every = config.bomb_pot_every
    bomb_pot_is_due = every and (table.hands_dealt + 1) % every == 0
    if (bomb_pot_is_due or table.bomb_pot_called) and game.variant.board_size:
        antes = (BOMB_POT_BIG_BLINDS * config.big_blind,) * len(lineup.seats)
        out = tuple(index for index, seat in table.occupied() if not seat.ready)
        if not bomb_pot_is_due:  # Anyone may decline a called one, and owes only for a blind.
            out = lineup.passed_over if moves else ()
        return Lineup(lineup.seats, ForcedBets(antes=antes, bomb_pot=True), big, passed_over=out)
    return lineup


def with_blinds(table: Table, *, straddle: bool = False) -> Lineup:
    """The lineup for an ordinary hand with blinds, the big blind having moved on by one."""
    config = table.config
    ready = ready_seats(table)
    last_big = table.big_blind_seat
    if last_big is None:  # On the first hand, the first seat has the button.
        last_big = ready[0] if len(ready) == 2 else ready[1]
    big = clockwise_after(last_big, ready)[0]
    posting, waiting = _debtors(table, ready, big)
    playing = [index for index in ready if index not in waiting]

    heads_up = len(playing) == 2
    small_is_live = not heads_up and last_big in playing and _had_the_big_blind(table, last_big)
    first = last_big if small_is_live else big
    order = clockwise_after(first - 1, playing)
    big_position = order.index(big)
    blinds = [Blind(big_position, "big blind", config.big_blind)]
    if heads_up or small_is_live:
        small_position = 1 if heads_up else 0  # Heads-up, the button posts it.
        blinds.insert(0, Blind(small_position, "small blind", config.small_blind))
    if straddle and not heads_up:
        blinds.append(Blind(big_position + 1, "straddle", 2 * config.big_blind))
    last_to_post = order[blinds[-1].position]
    debtors = {order.index(index): seat for index, seat in posting.items()}
    blinds += _missed_blinds(blinds, debtors, config)

    round_the_table = clockwise_after(last_big, (index for index, _ in table.occupied()))
    passed = round_the_table[: round_the_table.index(last_to_post)]
    missed_small = round_the_table[: round_the_table.index(big)]
    if last_big not in order and _had_the_big_blind(table, last_big):
        missed_small.append(last_big)
    return Lineup(
        seats=tuple(order),
        forced=_with_antes(table, order, blinds, debtors),
        big_blind_seat=big,
        passed_over=tuple(index for index in passed if index not in order),
        settled=tuple(order),
        missed_small=tuple(missed_small),
    )


def _debtors(table: Table, ready: list[int], big: int) -> tuple[dict[int, Seat], list[int]]:
    """The seats that owe a blind: those that post it now, and those that wait."""
    owing = {index: seat for index, seat in table.occupied() if seat.ready and seat.in_debt}
    owing.pop(big, None)  # Taking the big blind pays the debt.
    if len(ready) - len(owing) < 2:
        return {}, []  # There would be no game to wait for, or to gain from by dodging.
    waiting = [index for index, seat in owing.items() if seat.waits_for_blind]
    posting = {index: seat for index, seat in owing.items() if not seat.waits_for_blind}
    return posting, waiting


def _had_the_big_blind(table: Table, index: int) -> bool:
    """Whether the last big blind is still in this seat.

    A newcomer to that seat is dealt in free.
    """
    seat = table.seats[index]
    return seat is not None and table.big_blind_player in (None, seat.player)


def _missed_blinds(
    blinds: list[Blind], debtors: dict[int, Seat], config: TableConfig
) -> list[Blind]:
    """The largest blind that each debtor owes, posted live. `debtors` is by position."""
    posted = {blind.position: blind.amount for blind in blinds}
    missed = []
    for position, seat in debtors.items():
        owed = config.big_blind if seat.owes_blind else config.small_blind
        if (chips := owed - posted.get(position, 0)) > 0:
            missed.append(Blind(position, "missed blind", chips))
    return missed


def _with_antes(
    table: Table, order: list[int], blinds: list[Blind], debtors: dict[int, Seat]
) -> ForcedBets:
    """Add the dead money: the antes, and the small blind of anyone who owes both."""
    config = table.config
    if config.big_blind_ante:
        big = next(blind.position for blind in blinds if blind.bet == "big blind")
        antes = [config.ante if position == big else 0 for position in range(len(order))]
    else:
        antes = [config.ante] * len(order)
    owing_both = [n for n, seat in debtors.items() if seat.owes_blind and seat.owes_small_blind]
    # Dead blinds are pooled with the antes, which would overpay a stack that cannot cover its own.
    short_of_ante = any(seat.ready and seat.stack < config.ante for _, seat in table.occupied())
    if short_of_ante and not config.big_blind_ante:
        owing_both = []
    for position in owing_both:
        antes[position] += config.small_blind
    return ForcedBets(
        tuple(blinds),
        tuple(antes),
        pooled_antes=config.big_blind_ante or bool(owing_both),
        blinds_first=config.big_blind_ante,
    )
