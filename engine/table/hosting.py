"""Who runs a cash table, and how that passes to someone else."""

from msgspec.structs import replace

from engine.table.errors import CannotHost
from engine.table.news import NewHost
from engine.table.state import Seat, Table, is_computer


def hand_over(table: Table, player: int) -> Table:
    """Make a player the host, or refuse if they are not staying at the table."""
    seat = table.find(player)
    if seat is None or seat.departing or is_computer(player):
        raise CannotHost
    return table if player == table.host else _with_host(table, player)


def hand_on(table: Table) -> Table:
    """The host has gone, so whoever is likeliest to be there takes over, if anyone is left."""
    people = [seat for _, seat in table.occupied() if not is_computer(seat.player)]
    if not people:
        return table
    return _with_host(table, min(people, key=_signs_of_absence).player)


def _signs_of_absence(seat: Seat) -> tuple[bool, bool, bool]:
    return seat.departing is not None, seat.sitting_out_since is not None, seat.may_be_away


def _with_host(table: Table, player: int) -> Table:
    # A host needs no invitation, so the last one is given one to come back with.
    table = replace(table, host=player, invited=tuple({*table.invited, table.host}))
    return table.reporting(NewHost(player), notice=not table.closing)
