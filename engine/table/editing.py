"""Changing a cash table's terms from the next hand.

While a hand is on show, an edit waits in `Table.next_config`. So that hand is played, shown and
recorded under the terms that it was dealt with. `adopt` then makes the new settings the table's
own, and fits to them whatever was counted under the old ones. `consent` tells the players.
"""

from msgspec.structs import replace

from engine.errors import ImpossibleGame
from engine.phrases import phrase, plural_phrase
from engine.table import consent
from engine.table.commands import CallBombPot, Edit
from engine.table.config import TableConfig, has_blinds, most_seats, shares_cards
from engine.table.errors import StaleDecision, TableClosing
from engine.table.gaps import no_later_than
from engine.table.state import NOBODY, Table


def edit(table: Table, command: Edit, now: float) -> Table:
    """Set the terms for the next hand, or refuse."""
    config = command.config
    if command.replacing != table.upcoming:
        raise StaleDecision
    _check_room(table, config)
    edited = replace(
        table,
        next_config=None if config == table.config else config,
        bomb_pot_called=table.bomb_pot_called and shares_cards(config.games),
    )
    return _changed(table, edited, command.by, now)


def call_bomb_pot(table: Table, command: CallBombPot, now: float) -> Table:
    """Make the next hand that has shared cards a bomb pot, or call that off."""
    if command.on and not shares_cards(table.upcoming.games):
        raise ImpossibleGame(
            phrase("A bomb pot needs shared cards. It works in Hold'em and Omaha.")
        )
    if command.on == table.bomb_pot_called:
        return table
    return _changed(table, replace(table, bomb_pot_called=command.on), command.by, now)


def adopt(table: Table, now: float) -> Table:
    """Bring in any edit that is waiting. No hand may be on show."""
    if table.next_config is None:
        return table
    before = table
    table = replace(table, config=table.next_config, next_config=None)
    table = _with_seats_fitted(table)
    table = _with_place_in_games(table, before.config)
    if not has_blinds(table.config.games):  # No hand would ever settle them.
        for _, seat in table.occupied():
            table = table.with_seat(seat.player, owes_blind=False, owes_small_blind=False)
    if table.waits.idle < before.waits.idle:
        table = _with_waits_restarted(table, now)
    return table


def _changed(before: Table, table: Table, by: int, now: float) -> Table:
    if table.closing:
        raise TableClosing
    if table.stage in ("choosing", "changing"):  # What was asked there was asked on other terms.
        table = table.entering("waiting", now)
    return consent.after_change(before, table, by, now)


def _check_room(table: Table, config: TableConfig) -> None:
    held = sum(waiter.offered_until is not None for waiter in table.waiting)
    taken = len(list(table.occupied())) + held
    if taken <= config.seats:
        return
    most = most_seats(config.games, config.dealers_choice)
    if taken <= most:
        raise ImpossibleGame(
            plural_phrase(
                "{count} seat is taken or held here, so the table cannot go down to {seats}.",
                "{count} seats are taken or held here, so the table cannot go down to {seats}.",
                taken,
                seats=config.seats,
            )
        )
    tightest = next(game.variant for game in config.games if game.variant.seats == most)
    raise ImpossibleGame(
        # Translators: {game} is like "Five-Card Draw", and {most} is a number of players.
        plural_phrase(
            "{count} seat is taken or held here, and {game} has room for only {most}.",
            "{count} seats are taken or held here, and {game} has room for only {most}.",
            taken,
            game=phrase(tightest.name),
            most=most,
        )
    )


def _with_seats_fitted(table: Table) -> Table:
    """Add empty seats or take some away, with the players and the blinds in the same order."""
    spare = len(table.seats) - table.config.seats
    if spare <= 0:
        return replace(table, seats=table.seats + (None,) * -spare)
    empty = [index for index, seat in enumerate(table.seats) if seat is None]
    kept = [index for index in range(len(table.seats)) if index not in empty[-spare:]]
    table = replace(table, seats=tuple(table.seats[index] for index in kept))
    last_big = table.big_blind_seat
    if last_big is None:
        return table
    if last_big in kept:
        return replace(table, big_blind_seat=kept.index(last_big))
    # The big blind moves on from the seat before, whose player does not owe the small one.
    seat_before = (sum(index < last_big for index in kept) - 1) % len(kept)
    return replace(table, big_blind_seat=seat_before, big_blind_player=NOBODY)


def _with_place_in_games(table: Table, old: TableConfig) -> Table:
    """The same rotation goes on from where it is, and another starts at its first game."""
    config = table.config
    keys = [game.key for game in config.games]
    old_keys = [game.key for game in old.games]
    if (keys, config.dealers_choice) == (old_keys, old.dealers_choice):
        return table
    # A dealer who does not answer deals the last game again.
    last = old_keys[table.game_index]
    index = keys.index(last) if config.dealers_choice and last in keys else 0
    return replace(table, game_index=index, hands_left_of_game=None)


def _with_waits_restarted(table: Table, now: float) -> Table:
    """Under a shorter clock, the time that a slow table has already waited must not end it."""
    waits = table.waits
    for _, seat in table.occupied():
        if seat.sitting_out_since is not None:
            table = table.with_seat(seat.player, sitting_out_since=now)
    waiting = tuple(
        replace(waiter, offered_until=no_later_than(waiter.offered_until, now + waits.offer))
        for waiter in table.waiting
    )
    paused_until = no_later_than(table.paused_until, now + waits.pause)
    table = replace(table, waiting=waiting, paused_until=paused_until, stalled=0)
    return table.entering("waiting", now)
