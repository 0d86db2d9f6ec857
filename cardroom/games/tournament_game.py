"""A tournament as a `Game`, and what its news means for the ledger.

Each entry and add-on waits in the player's own account with the game until the end, and only then
passes through the prize pool. So a tournament can be refunded from the ledger alone, at any point.
"""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from cardroom.errors import NotPractice
from cardroom.games.game import GameCommand, wallet_transfer
from cardroom.games.skipping import SkipHand
from cardroom.people import Person
from cardroom.schedule import Weekly
from cardroom.store import ledger
from cardroom.store.ledger import Account, Transfer
from cardroom.store.tournaments import Listing
from engine.table.commands import Command, Tick
from engine.table.news import BoughtIn, CashedOut, News, Result, Settled
from engine.table.state import Table
from engine.tournament import flow
from engine.tournament.advert import Advert
from engine.tournament.announcements import Changed, LeftOut, NoShows, Removed
from engine.tournament.commands import Edit
from engine.tournament.errors import ChangedMeanwhile
from engine.tournament.invariants import check_tournament
from engine.tournament.state import Tournament
from engine.tournament.terms import Terms
from engine.tournament.viewing import tournament_table_view
from engine.value import Value
from engine.views import TableView


class SeriesBefore(Value):
    """A series as it was before its latest edit, so that the editor can keep that to one week."""

    editor: int
    terms: Terms
    weekly: Weekly


class Booking(Value):
    """Where and how often a tournament is held."""

    threads: bool = True
    """Its tables can have threads. If not, it has one table, and the channel to itself."""
    weekly: Weekly | None = None
    """The series' time, a week before next week's game. An edit may hold this one at another."""
    follows: int | None = None
    """Last week's game."""
    quiet_weeks: int = 0
    """In a row before this one, with too few entrants."""
    inherited_threads: tuple[tuple[int, int], ...] = ()
    """Those that last week's game left for this one: the number in each one's name, and its id."""
    later_terms: Terms | None = None
    """Next week's, once it has been edited. Until then they are this week's."""
    edits: int = 0
    """Counts them, so that one which was worked out before another is refused."""
    series_before: SeriesBefore | None = None


class Rebook(Edit):
    """An edit, and the booking that is to go with it."""

    booking: Booking


class TournamentGame(Value, tag="tournament"):
    """A tournament, and where it is held. `Game` describes its methods."""

    tournament: Tournament
    booking: Booking

    @property
    def practice(self) -> bool:
        return False

    @property
    def for_cash(self) -> bool:
        return False

    @property
    def tables(self) -> tuple[Table, ...]:
        return self.tournament.tables

    @property
    def listing(self) -> Listing:
        tournament = self.tournament
        if tournament.phase != "over":
            return Listing(tournament.terms.name, None)
        ending = tournament.ending if tournament.results else "cancelled"
        return Listing(tournament.terms.name, ending)

    @property
    def finished(self) -> bool:
        return self.tournament.phase == "over" and not self.tournament.announcements

    @property
    def deadline(self) -> float | None:
        return flow.deadline(self.tournament)

    @property
    def waits_on_players(self) -> bool:
        return flow.waits_on_players(self.tournament)

    @property
    def advert(self) -> Advert:
        tournament = self.tournament
        repeats = self.booking.weekly is not None and tournament.repeats
        return Advert(tournament.terms, tournament.starts_at, repeats)

    def computer_people(self) -> list[Person]:
        return []

    def players(self) -> set[int]:
        tournament = self.tournament
        players = {tournament.host, *(entrant.player for entrant in tournament.entrants)}
        players.update(tournament.removed)
        for announcement in tournament.announcements:
            match announcement:
                case NoShows(refunded) | LeftOut(refunded):
                    players.update(refunded)
                case Changed(by):
                    players.add(by)
                case Removed(by, player):
                    players.update((by, player))
        return players

    def involves(self, player: int) -> bool:
        # Even once they are out, since they may be owed a prize or a refund.
        return self.tournament.phase != "over" and self.tournament.entrant(player) is not None

    def step(
        self, table_number: int, command: GameCommand, now: float, seed: bytes
    ) -> tuple["TournamentGame", tuple[News, ...]]:
        if isinstance(command, SkipHand):
            raise NotPractice
        tournament, news = flow.step(self.tournament, table_number, command, now, seed)
        if not isinstance(command, Rebook):
            return replace(self, tournament=tournament), news
        if command.before != self.advert or command.booking.edits != self.booking.edits + 1:
            raise ChangedMeanwhile
        return replace(self, tournament=tournament, booking=command.booking), news

    def with_tables(self, tables: tuple[Table, ...]) -> "TournamentGame":
        return replace(self, tournament=replace(self.tournament, tables=tables))

    def view(self, table: Table) -> TableView:
        return tournament_table_view(self.tournament, table, None)

    def check(self) -> None:
        check_tournament(self.tournament)

    def due(self, table: Table) -> float | None:
        return table.deadline

    def when_due(self, table: Table, rng: Random) -> Command:
        return Tick(table.decision)

    def transfers(self, game_id: int, news: Sequence[News]) -> Iterator[Transfer]:
        for item in news:
            match item:
                case BoughtIn():
                    yield wallet_transfer(game_id, item, "entry")
                case CashedOut():
                    yield wallet_transfer(game_id, item, "refund")
                case Settled(results):
                    yield from _payout(game_id, results)

    def holdings(self, game_id: int) -> dict[Account, int]:
        tournament = self.tournament
        if tournament.phase == "over":
            return {}
        costs = {entrant.player: tournament.cost_of(entrant) for entrant in tournament.entrants}
        return {ledger.seat(game_id, player): cost for player, cost in costs.items() if cost}


def _payout(game_id: int, results: Sequence[Result]) -> Iterator[Transfer]:
    pool = ledger.pot(game_id)
    for result in results:
        yield Transfer(ledger.seat(game_id, result.player), pool, result.cost, "prize pool")
    for result in results:
        yield Transfer(pool, ledger.wallet(result.player), result.prize, "prize")
        yield Transfer(pool, ledger.wallet(result.player), result.bounties, "bounty")
