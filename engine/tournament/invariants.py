"""What must be true of a tournament after every step."""

from engine.table.invariants import check_table, require
from engine.tournament.state import Tournament
from engine.views import Hold

_HOLDS_FOR_A_HAND: tuple[Hold, ...] = ("ending", "add-on due", "redraw", "hand for hand")
"""These have no deadline of their own, and end only when some table finishes its hand."""


def check_tournament(tournament: Tournament) -> None:
    """Raise `BrokenInvariant` unless seats, chips and prizes add up, and play can go on."""
    for table in tournament.tables:
        check_table(table)
    seats = tournament.seats
    if tournament.phase == "running":
        require(not any(e.owes for e in tournament.entrants), "a player is in without paying")
        seated = sorted(seat.player for seat in seats)
        require(seated == sorted(tournament.still_in), "a player has no seat, or two")
        in_play = tournament.chips_issued + tournament.left_by_no_shows
        require(sum(seat.stack for seat in seats) == in_play, "chips were made or lost")
        moving = any(table.deadline is not None for table in tournament.open_tables)
        waits_for_a_table = tournament.hold is None or tournament.hold in _HOLDS_FOR_A_HAND
        require(moving or not waits_for_a_table, "every table is waiting for another")
    if results := tournament.results:
        paid = sum(result.prize + result.bounties for result in results)
        require(paid == tournament.paid_in, "the prizes differ from the buy-ins")
        require(len(results) == len(tournament.entrants), "a player has no place")
