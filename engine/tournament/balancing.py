"""Who sits where: the draw, keeping the tables even, breaking them, and the final table.

A player leaves a table only while it is between hands, and may join one at any time.
"""

from math import ceil

from msgspec.structs import replace

from engine.shuffle import shuffle
from engine.table.config import TableConfig
from engine.table.lineup import clockwise_after
from engine.table.state import Table
from engine.tournament.announcements import Move, Seated
from engine.tournament.state import Tournament, Unseated, seed_for
from engine.value import with_item

_SHORT_BY = 3
"""A table with so many fewer players than another does not deal until it has been sent some."""
BYE_SECONDS = 2 * 60
"""Two to a table, an odd player out waits this long, and then another takes a turn to."""


def size(table: Table) -> int:
    """How many players are seated at the table."""
    return len(table.seats) - table.seats.count(None)


def needs_redraw(tournament: Tournament) -> bool:
    """Whether everyone is to be seated afresh, as several tables become one, or one several."""
    tables = len(tournament.open_tables)
    needed = _tables_needed(tournament)
    return tables != needed and 1 in (tables, needed)


def is_short(tournament: Tournament, table: Table) -> bool:
    """Whether the table must be sent more players before it deals."""
    players = size(table)
    fullest = max(map(size, tournament.open_tables))
    return players < 2 or fullest - players >= _SHORT_BY


def balance(tournament: Tournament, now: float, seed: bytes) -> Tournament:
    """Fit the tables to the field, seat whoever has no seat, and even the tables out.

    It does what the hands in play allow, and leaves the rest for a later step.
    """
    needed = _tables_needed(tournament)
    if needs_redraw(tournament):
        if len(_between_hands(tournament)) < len(tournament.open_tables):
            return tournament
        for table in tournament.open_tables:
            tournament = close(tournament, table, now)
    tournament = _fit_tables(tournament, needed, now)

    tournament, moves = _draw_seats(tournament, seed)
    while donor := _donor(tournament):
        tournament, move = _send(tournament, donor, _shortest(tournament))
        moves.append(move)
    if donor := _next_to_take_the_bye(tournament, now):
        # The player left behind starts their own wait from here.
        tournament, move = _end_the_bye(tournament, donor.entering("waiting", now))
        moves.append(move)
    if moves:
        tournament = tournament.announcing(Seated(tuple(moves)))
    return tournament


def close(tournament: Tournament, table: Table, now: float) -> Tournament:
    """Close a table, leaving its players without seats. A result that is on show stays there."""
    leaving = tuple(Unseated(seat, table.number) for _, seat in table.occupied())
    deal = table.deal if table.stage == "result" else None
    empty = replace(table, seats=(None,) * len(table.seats), deal=deal, closing=True, notices=())
    tournament = tournament.with_table(empty.entering("closed", now, 0))
    return replace(tournament, unseated=tournament.unseated + leaving)


def relocate(tournament: Tournament, table: Table, now: float) -> Tournament:
    """Close a table and open another in its place.

    The new one is the shortest, so `balance` seats the players there.
    """
    return _open(close(tournament, table, now), now)


def at_present_blinds(tournament: Tournament) -> TableConfig:
    """The settings for a table, with the stakes of the level that is being played."""
    return tournament.structure.level(tournament.level).at(tournament.terms.table)


def _tables_needed(tournament: Tournament) -> int:
    players = sum(map(size, tournament.tables)) + len(tournament.unseated)
    return ceil(players / tournament.terms.table.seats)


def _between_hands(tournament: Tournament) -> list[Table]:
    return [table for table in tournament.tables if table.stage == "waiting"]


def _fit_tables(tournament: Tournament, needed: int, now: float) -> Tournament:
    """Break or open tables toward `needed`. Of those between hands, the shortest breaks first."""
    while len(tournament.open_tables) > needed and (idle := _between_hands(tournament)):
        to_break = min(idle, key=lambda table: (size(table), -table.number))
        tournament = close(tournament, to_break, now)
    while len(tournament.open_tables) < needed:
        first_and_only = needed == 1 and not tournament.tables_opened
        tournament = _open(tournament, now, at_once=first_and_only)
    return tournament


def _draw_seats(tournament: Tournament, seed: bytes) -> tuple[Tournament, list[Move]]:
    """Seat those who have no seat, in a random order, each at the shortest table."""
    waiting = tournament.unseated
    if not waiting:
        return tournament, []
    tournament = replace(tournament, unseated=())
    moves = []
    for index in shuffle(range(len(waiting)), seed_for("seats", seed)):
        tournament, move = _seat(tournament, waiting[index], _shortest(tournament))
        moves.append(move)
    return tournament, moves


def _open(tournament: Tournament, now: float, *, at_once: bool = False) -> Tournament:
    """Add an empty table. It deals only after a first deadline, and so not before it is shown."""
    config = at_present_blinds(tournament)
    number = tournament.tables_opened + 1
    to_gather = 0 if at_once else config.pace.result
    table = Table(config, tournament.host, (None,) * config.seats, number)
    if latest := max(tournament.tables, key=lambda other: other.since, default=None):
        # A rotation carries on from where it was.
        table = replace(
            table, game_index=latest.game_index, hands_left_of_game=latest.hands_left_of_game
        )
    tables = (*tournament.tables, table.entering("waiting", now, to_gather))
    return replace(tournament, tables=tables, tables_opened=number)


def _donor(tournament: Tournament) -> Table | None:
    """The fullest table between hands, if it has at least two players more than the shortest."""
    fullest = max(_between_hands(tournament), key=size, default=None)
    if fullest is None or size(fullest) <= size(_shortest(tournament)) + 1:
        return None
    return fullest


def _next_to_take_the_bye(tournament: Tournament, now: float) -> Table | None:
    """A pair to split up, once a player has been alone for long enough."""
    alone = _shortest(tournament)
    if size(alone) != 1 or alone.stage != "waiting" or now < alone.since + BYE_SECONDS:
        return None
    byes = {entrant.player: entrant.byes for entrant in tournament.entrants}
    pairs = [table for table in tournament.open_tables if size(table) == 2]
    fewest = min((byes[seat.player] for pair in pairs for _, seat in pair.occupied()), default=0)
    # Whoever has waited least is next, at the end of a hand in which they had the big blind.
    ready = (pair for pair in pairs if pair.stage == "waiting" and pair.deadline is None)
    return next((pair for pair in ready if byes[_left_behind(pair)] == fewest), None)


def _left_behind(pair: Table) -> int:
    """The player who would stay, if this table of two sent the other away."""
    seats = dict(pair.occupied())
    del seats[_nearest_the_blind(pair, list(seats))]
    (staying,) = seats.values()
    return staying.player


def _end_the_bye(tournament: Tournament, donor: Table) -> tuple[Tournament, Move]:
    """Send an opponent to the player who is alone, and count the bye that they have had."""
    alone = _shortest(tournament)
    ((_, seat),) = alone.occupied()
    waiter = tournament.entrant(seat.player)
    assert waiter is not None
    tournament = tournament.with_entrant(seat.player, byes=waiter.byes + 1)
    return _send(tournament, donor, alone)


def _shortest(tournament: Tournament) -> Table:
    return min(tournament.open_tables, key=size)


def _send(tournament: Tournament, donor: Table, table: Table) -> tuple[Tournament, Move]:
    """Move the player who would be the donor's next big blind to `table`."""
    seats = dict(donor.occupied())
    leaving = seats[_nearest_the_blind(donor, list(seats))]
    tournament = tournament.with_table(donor.without(leaving.player))
    return _seat(tournament, Unseated(leaving, donor.number), table)


def _seat(tournament: Tournament, arriving: Unseated, table: Table) -> tuple[Tournament, Move]:
    """Seat a player where the big blind comes soonest, so that a move dodges none."""
    free = [index for index, seat in enumerate(table.seats) if seat is None]
    index = _nearest_the_blind(table, free)
    seats = with_item(table.seats, index, replace(arriving.seat, plan=None))
    move = Move(arriving.seat.player, arriving.origin, table.number)
    return tournament.with_table(replace(table, seats=seats)), move


def _nearest_the_blind(table: Table, seats: list[int]) -> int:
    """Which of these seats the big blind reaches first."""
    last_big = -1 if table.big_blind_seat is None else table.big_blind_seat
    return clockwise_after(last_big, seats)[0]
