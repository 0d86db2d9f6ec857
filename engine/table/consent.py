"""Telling the players of a change, and dealing nobody into higher stakes unasked.

A change is announced in a stage of its own, `changing`, before the next deal. If it raises the
stakes, each player's seat remembers those that they had agreed to, and the stage waits a turn's
time for their word. Whoever has not given it by then sits out, and keeps their chips.

A player need not be asked if they have played on by hand with the change in view. A choice made
ahead is no sign of that, nor is a move on a turn that had begun before the change.

To sit down is to agree to the stakes, unless they have only just risen.
"""

from msgspec.structs import replace

from engine.table.commands import Agree
from engine.table.errors import StaleDecision
from engine.table.news import SatOutUnasked
from engine.table.stakes import Stakes
from engine.table.state import Rise, Seat, Table, is_computer

NOTICE_SECONDS = 10
"""A change is on show for at least this long, so that anyone can sit out or leave."""
FRESH_RISE_SECONDS = 30
"""Someone who sits down sooner after a rise may have chosen to before it."""
_LEAST_SECONDS_TO_AGREE = 30
_FEWEST_BIG_BLINDS_UNASKED = 5
"""A shorter stack could go in a hand or two, so its player is asked even if they played on."""


def after_change(before: Table, table: Table, by: int, now: float) -> Table:
    """Note whom the change from `before` has to be put to. Whoever made it has agreed."""
    for _, seat in table.occupied():
        agreed = seat.agreed_to or before.stakes
        is_asked = seat.player != by and not is_computer(seat.player)
        agreed_to = agreed if is_asked and table.stakes.exceeds(agreed) else None
        held_out = seat.held_out and agreed_to is not None
        table = table.with_seat(
            seat.player, agreed_to=agreed_to, played_on=False, held_out=held_out
        )
    known = before.known_config or before.upcoming
    is_news = table.upcoming != known or table.bomb_pot_called
    is_alone = all(seat.player == by for _, seat in table.occupied())
    is_setting_up = is_alone and table.stage == "waiting"
    known_config = known if is_news and not is_setting_up else None
    last_seen = _stakes_before_fresh_rise(before, now) or before.stakes
    return replace(
        table,
        known_config=known_config,
        changed_in=table.decision,
        revision=table.revision + 1,
        last_rise=Rise(now, last_seen) if table.stakes.exceeds(last_seen) else None,
    )


def after_sitting_down(table: Table, player: int, now: float) -> Table:
    """Have a newcomer asked before the next deal, if the stakes have only just risen."""
    last_seen = _stakes_before_fresh_rise(table, now)
    if last_seen is None:
        return table
    is_about_to_deal = table.stage in ("changing", "choosing") and not yet_to_agree(table)
    table = table.with_seat(player, agreed_to=last_seen)
    return table.entering("waiting", now) if is_about_to_deal else table


def note_move(table: Table, player: int) -> Table:
    """A player is making a move of their own, which may show that they have seen the change."""
    seat = table.find(player)
    if seat and seat.agreed_to and table.decision > table.changed_in:
        return table.with_seat(player, played_on=True)
    return table


def agree(table: Table, command: Agree) -> Table:
    """Take a player's word that they play at the stakes on show."""
    table.seat_of(command.player)  # Having no seat is the first reason to give.
    if table.stage != "changing" or command.decision != table.decision:
        raise StaleDecision
    return table.with_seat(command.player, agreed_to=None)


def yet_to_agree(table: Table) -> list[Seat]:
    """Those who would be dealt in, but for the higher stakes."""
    return [seat for _, seat in table.occupied() if seat.ready and seat.agreed_to]


def is_due(table: Table) -> bool:
    """Whether there is anything to announce, or anyone to ask, before the next deal."""
    return table.known_config is not None or bool(yet_to_agree(table))


def announce(table: Table, now: float) -> Table:
    """Begin the stage in which the change is on show."""
    for seat in yet_to_agree(table):
        if _has_shown_willing(table, seat):
            table = table.with_seat(seat.player, agreed_to=None)
    seconds = max(table.config.turn_seconds, _LEAST_SECONDS_TO_AGREE)
    return stop_waiting_if_agreed(table.entering("changing", now, seconds), now)


def stop_waiting_if_agreed(table: Table, now: float) -> Table:
    """Once nobody is awaited, the stage lasts only for what is left of its notice."""
    if yet_to_agree(table) or table.deadline is None:
        return table
    end_of_notice = max(table.since + NOTICE_SECONDS, now)
    return replace(table, deadline=min(table.deadline, end_of_notice))


def conclude(table: Table, now: float) -> Table:
    """End the stage, and sit out whoever has not agreed."""
    for seat in yet_to_agree(table):
        table = table.with_seat(seat.player, sitting_out_since=now, held_out=True)
        table = table.reporting(SatOutUnasked(seat.player), notice=True)
    return replace(table, known_config=None).entering("waiting", now)


def after_deal(table: Table) -> Table:
    """Whoever let a called bomb pot go by is back in, now that it has been dealt."""
    for _, seat in table.occupied():
        if seat.agreed_to is None or table.stakes.exceeds(seat.agreed_to):
            continue
        out_since = None if seat.held_out else seat.sitting_out_since
        table = table.with_seat(
            seat.player, agreed_to=None, held_out=False, sitting_out_since=out_since
        )
    return table


def _stakes_before_fresh_rise(table: Table, now: float) -> Stakes | None:
    """The lower stakes that a newcomer may still think the table has."""
    rise = table.last_rise
    if rise is None or now >= rise.at + FRESH_RISE_SECONDS:
        return None
    return rise.before if table.stakes.exceeds(rise.before) else None


def _has_shown_willing(table: Table, seat: Seat) -> bool:
    # At a slow table their move may be hours old, so it does not show that they can keep up.
    hurried = seat.agreed_to is not None and table.stakes.hurries(seat.agreed_to)
    config = table.config
    is_short = seat.stack < _FEWEST_BIG_BLINDS_UNASKED * (config.big_blind + config.ante)
    return seat.played_on and not (seat.may_be_away or hurried or is_short)
