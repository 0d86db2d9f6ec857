"""Coming and going at a cash table: buy-ins, top-ups, cash-outs and the waiting list.

A command to leave or top up only marks the seat. `settle_seats`, which runs in every step, moves
the chips once that player is not in a hand.

Leaving and coming back gains nothing. For a while, a player's `Tally` remembers the stack that they
took away. They must bring it back, and they owe a blind.
"""

from msgspec.structs import replace

from engine.table import consent, hosting, turns
from engine.table.commands import Join, TopUp
from engine.table.errors import (
    AlreadyLeaving,
    AlreadySeated,
    BuyInOutOfRange,
    MustBringBack,
    NotInvited,
    SeatIsFree,
    StaleDecision,
    TableClosing,
    TableFull,
    TopUpTooLarge,
)
from engine.table.news import BoughtIn, CashedOut, Departure, SeatOffered, TopUpReturned
from engine.table.state import Seat, Table, Waiter
from engine.value import with_item
from engine.views import Tally

MOST_WAITING = 20


def join(table: Table, command: Join, now: float) -> Table:
    """Seat a player with their buy-in, or refuse."""
    player = command.player
    _check_welcome(table, player)
    if not _has_seat_for(table, player):
        raise _table_full(table, player)
    _check_buy_in(table, command, now)
    seat = Seat(player, command.buy_in, waits_for_blind=command.wait_for_blind)
    if departure := _recent_departure(table, player, now):
        missed_a_hand = table.deal is not None and table.deal.began_at > (departure.left_at or 0)
        owes_small_blind = departure.left_owing or missed_a_hand
        seat = replace(seat, owes_blind=True, owes_small_blind=owes_small_blind)
    table = replace(table, seats=with_item(table.seats, _best_seat(table, player), seat))
    table = _off_the_list(table, player)
    table = consent.after_sitting_down(table, player, now)
    return _record_buy_in(table, player, command.buy_in)


def stack_to_bring_back(table: Table, player: int, owns: int | None, now: float) -> int:
    """What a player took away lately, or as much of it as they still own."""
    departure = _recent_departure(table, player, now)
    if departure is None:
        return 0
    return departure.left_with if owns is None else min(departure.left_with, owns)


def _check_buy_in(table: Table, command: Join, now: float) -> None:
    config = table.upcoming
    taken_away = stack_to_bring_back(table, command.player, command.owns, now)
    if taken_away > max(command.buy_in, config.min_buy_in):
        left_at = _tally(table, command.player).left_at or now
        raise MustBringBack(taken_away, left_at + table.waits.rejoin)
    least = max(config.min_buy_in, taken_away)
    most = max(config.max_buy_in, taken_away)
    if not least <= command.buy_in <= most:
        raise BuyInOutOfRange(least, most)


def _recent_departure(table: Table, player: int, now: float) -> Tally | None:
    """The player's tally, if they have lately left a game that had begun."""
    tally = _tally(table, player)
    recent = tally.left_at is not None and now - tally.left_at < table.waits.rejoin
    return tally if recent and table.hands_dealt else None


def join_waiting_list(table: Table, player: int) -> Table:
    """Put a player at the end of the line, unless there is a seat for them or no room in it."""
    _check_welcome(table, player)
    if _has_seat_for(table, player):
        raise SeatIsFree
    if _place_in_line(table, player) or len(table.waiting) >= MOST_WAITING:
        raise _table_full(table, player)
    return replace(table, waiting=(*table.waiting, Waiter(player)))


def top_up(table: Table, command: TopUp) -> Table:
    """Buy more chips, for `settle_seats` to add to the stack. It sits a busted player back in."""
    player = command.player
    amount = command.amount
    if table.closing:
        raise TableClosing
    seat = table.seat_of(player)
    holding = _holding(table, seat)
    if seat.departing:
        raise AlreadyLeaving
    if command.holding not in (None, holding):
        raise StaleDecision
    config = table.upcoming
    room = max(0, config.max_buy_in - holding)
    if not 0 < amount <= room:
        raise TopUpTooLarge(room, config.max_buy_in)
    # During a run-out the seat holds the result, which nothing here may give away.
    busted = not seat.stack and not table.is_dealt_in(player)
    if busted and amount < config.min_buy_in:
        raise BuyInOutOfRange(config.min_buy_in, config.max_buy_in)
    table = table.with_seat(player, top_up=seat.top_up + amount)
    table = _record_buy_in(table, player, amount)
    if busted:
        table = turns.sit_in(table, player, wait_for_blind=command.wait_for_blind)
    return table


def _holding(table: Table, seat: Seat) -> int:
    """The chips that a player can see that they have behind, with any top-up that is to come."""
    deal = table.live_deal
    position = deal.position_of(seat.player) if deal else None
    if deal is None or position is None:
        return seat.worth
    return deal.hand.stacks_after(deal.visible)[position] + seat.top_up


def leave(table: Table, player: int, now: float) -> Table:
    """Take a player off the waiting list, or mark them to go and time out their turns till then."""
    if _place_in_line(table, player):
        return _off_the_list(table, player)
    if not table.seat_of(player).departing:
        table = table.with_seat(player, departing="left")
    return turns.mark_absent(table, player, now)


def kick(table: Table, player: int, *, barred: bool) -> Table:
    """Remove a player, once they have played out their hand.

    If `barred`, they need an invitation to come back.
    """
    table = _off_the_list(table, player)
    if barred:
        table = replace(table, barred=tuple({*table.barred, player}))
    return table.with_seat(player, departing="kicked") if table.find(player) else table


def settle_seats(table: Table, now: float) -> Table:
    """Move the chips of everyone who is not in a hand: top-ups in, leavers out."""
    for _, seat in table.occupied():
        if not table.is_dealt_in(seat.player):
            table = _settle(table, seat, now)
    return _offer_seats(table, now)


def next_seat_deadline(table: Table) -> float | None:
    """When an absence or the offer of a seat next runs out."""
    absences = [until for _, seat in table.occupied() if (until := kept_until(table, seat))]
    offers = [waiter.offered_until for waiter in table.waiting if waiter.offered_until]
    return min(absences + offers, default=None)


def kept_until(table: Table, seat: Seat) -> float | None:
    """When a player who is sitting out or busted is to be cashed out."""
    since = seat.sitting_out_since
    return None if since is None else since + table.waits.absence


def _best_seat(table: Table, player: int) -> int:
    """The free seat to give a player: their own in the hand on show, or else one not in it.

    A seat vacated in the hand on show still has that player's cards drawn at it.
    """
    deal = table.deal_on_show
    on_show = dict(zip(deal.seats, deal.players, strict=True)) if deal else {}
    free = [index for index, taken in enumerate(table.seats) if taken is None]
    return min(free, key=lambda index: (on_show.get(index) != player, index in on_show))


def _settle(table: Table, seat: Seat, now: float) -> Table:
    """Cash out a player who is due to go. Or add their top-up, and sit them out if need be."""
    until = kept_until(table, seat)
    if seat.departing:
        return _cash_out(table, seat, seat.departing, now)
    if table.closing and not table.live_deal:
        return _cash_out(table, seat, "closed", now)
    if until is not None and now >= until:
        return _cash_out(table, seat, "absent", now)
    if seat.top_up:
        table = _add_top_up(table, seat)
    if seat.sitting_out_since is None and (seat.absent or not table.seat_of(seat.player).stack):
        table = table.with_seat(seat.player, sitting_out_since=now)
    return table


def _add_top_up(table: Table, seat: Seat) -> Table:
    """Move a top-up into the stack, and return what does not fit.

    The hand may have changed the stack since it was bought, so the limits are checked again.
    """
    added = min(seat.top_up, max(0, table.upcoming.max_buy_in - seat.stack))
    if not seat.stack and added < table.upcoming.min_buy_in:
        added = 0
        table = table.reporting(TopUpReturned(seat.player, seat.top_up), notice=True)
    table = table.with_seat(seat.player, stack=seat.stack + added, top_up=0)
    if added < seat.top_up:
        table = _record_cash_out(table, CashedOut(seat.player, seat.top_up - added, None))
    return table


def _cash_out(table: Table, seat: Seat, why: Departure, now: float) -> Table:
    """Free the seat and pay out its chips. A host who goes hands the table to another person."""
    news = CashedOut(seat.player, seat.worth, why)
    table = table.without(seat.player)
    departure = replace(
        _tally(table, seat.player),
        left_at=now,
        left_with=seat.stack,
        left_owing=seat.owes_small_blind,
    )
    table = _with_tally(table, departure)
    table = _record_cash_out(table, news)
    return hosting.hand_on(table) if seat.player == table.host else table


def _record_buy_in(table: Table, player: int, amount: int) -> Table:
    tally = _tally(table, player)
    table = _with_tally(table, replace(tally, bought=tally.bought + amount))
    return table.reporting(BoughtIn(player, amount))


def _record_cash_out(table: Table, news: CashedOut) -> Table:
    tally = _tally(table, news.player)
    table = _with_tally(table, replace(tally, cashed=tally.cashed + news.amount))
    return table.reporting(news, notice=news.why not in (None, "closed"))


def _tally(table: Table, player: int) -> Tally:
    return next((tally for tally in table.tallies if tally.player == player), Tally(player))


def _with_tally(table: Table, tally: Tally) -> Table:
    others = [other for other in table.tallies if other.player != tally.player]
    return replace(table, tallies=(*others, tally))


def _check_welcome(table: Table, player: int) -> None:
    if table.closing:
        raise TableClosing
    if table.find(player):
        raise AlreadySeated
    needs_invitation = table.invitation_only and player not in (table.host, *table.invited)
    if needs_invitation or player in table.barred:
        raise NotInvited(table.host)


def _place_in_line(table: Table, player: int) -> int | None:
    """The player's place on the waiting list, from 1."""
    for place, waiter in enumerate(table.waiting, start=1):
        if waiter.player == player:
            return place
    return None


def _has_seat_for(table: Table, player: int) -> bool:
    """Whether a seat is left once everyone ahead of the player in line has one."""
    place = _place_in_line(table, player)
    if place is None:
        place = len(table.waiting) + 1
    return place <= table.free_seats


def _table_full(table: Table, player: int) -> TableFull:
    seats = min(table.config.seats, table.upcoming.seats)
    return TableFull(seats, len(table.waiting), _place_in_line(table, player))


def _off_the_list(table: Table, player: int) -> Table:
    return replace(table, waiting=tuple(w for w in table.waiting if w.player != player))


def _offer_seats(table: Table, now: float) -> Table:
    """A free seat is held a while for the first in line, who must take it themselves."""
    if not table.waiting:
        return table
    waiting = [w for w in table.waiting if w.offered_until is None or now < w.offered_until]
    free_seats = 0 if table.closing else table.free_seats
    for place, waiter in enumerate(waiting[:free_seats]):
        if waiter.offered_until is None:
            until = now + table.waits.offer
            waiting[place] = Waiter(waiter.player, until)
            table = table.reporting(SeatOffered(waiter.player, until))
    return replace(table, waiting=tuple(waiting))
