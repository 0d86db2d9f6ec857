"""The add-on: more chips, which each player may buy once, at the first break.

That break starts only once every table has shown its last result, and no deal is on offer. So
everyone has the whole of it to decide in, nobody's stack changes during a hand, and nobody pays for
chips just before going out. `clock` ends the add-on with the break.
"""

from msgspec.structs import replace

from engine.table.news import BoughtIn
from engine.tournament.announcements import AddOnOffered
from engine.tournament.errors import (
    AddOnClosed,
    AddOnNotYet,
    AlreadyAddedOn,
    Disqualified,
    NoAddOn,
    NotStillIn,
)
from engine.tournament.state import Tournament


def offer(tournament: Tournament, now: float) -> Tournament:
    """Start the first break, and with it the sale."""
    until = now + 60 * tournament.break_minutes
    return replace(tournament, add_on_stage="open", break_until=until).announcing(AddOnOffered())


def buy(tournament: Tournament, player: int) -> Tournament:
    """Add the chips to a player's stack, and report the price. Or refuse."""
    add_on = tournament.terms.add_on
    entrant = tournament.entrant(player)
    if add_on is None:
        raise NoAddOn
    if entrant is None or entrant.out:
        raise NotStillIn
    if player in tournament.disqualified:
        raise Disqualified
    if entrant.added_on:
        raise AlreadyAddedOn
    if tournament.add_on_stage == "closed":
        raise AddOnClosed
    if tournament.add_on_stage != "open":
        raise AddOnNotYet
    table = next(table for table in tournament.tables if table.find(player))
    stack = table.seat_of(player).stack + add_on.chips
    tournament = tournament.with_table(table.with_seat(player, stack=stack))
    # Whoever buys is there. So they are no no-show, and there is no going back to before this.
    tournament = tournament.with_entrant(player, added_on=True, took_part=True)
    return replace(tournament, checkpoint=None).reporting(BoughtIn(player, add_on.price))
