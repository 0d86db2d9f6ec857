"""A running game as it stood at its last commit, which is all that any view is made from."""

from collections.abc import Sequence

from cardroom.games import persist
from cardroom.games.game import Game
from cardroom.people import People, Person
from cardroom.store.games import StoredTable
from cardroom.titles import Title
from engine.table.news import HandEnded
from engine.table.state import Table
from engine.tournament.commands import WHOLE_TOURNAMENT
from engine.viewing import as_seen_by
from engine.views import TableView


class GameState:
    """One game, where its tables are, and who is at them. Only its `Runner` moves it on."""

    def __init__(
        self,
        game_id: int,
        server_id: int,
        game: Game,
        tables: Sequence[StoredTable],
        steps: int = 0,
    ) -> None:
        self.id = game_id
        self.server_id = server_id
        self.game = game
        self.steps = steps
        """How many have been committed. With none, the game is yet to be stored."""
        self.people = People({person.id: person for person in game.computer_people()})
        self.title: Title | None = None
        """A tournament's, once it has been stored."""
        self._latest = {table.number: table for table in game.tables}
        """Each table's state. One that a tournament has let go stays here, as it was last seen."""
        numbers = {WHOLE_TOURNAMENT, *self._latest}
        self.placed = {table.number: table for table in tables if table.number in numbers}
        """By number, whatever has been given a channel."""
        self.unshown_hands: dict[int, int] = {}
        """By table number, the number of an all-in that is paid, but whose result is unshown."""
        self.lost_channels: set[int] = set()
        """Those in which a table could no longer be shown. A restart forgets them."""
        self._public_views: dict[int, TableView] = {}

    def table(self, number: int) -> Table:
        return self._latest[number]

    def find_table(self, number: int) -> Table | None:
        """Like `table`, for a number that may be `WHOLE_TOURNAMENT`."""
        return self._latest.get(number)

    def tables_on_show(self) -> list[Table]:
        """Those that have a channel."""
        return [table for table in self.game.tables if table.number in self.placed]

    def numbers_on_show(self) -> list[int]:
        """Those of the tables on show and, if it is one, of the tournament after them."""
        numbers = [*(table.number for table in self.game.tables), WHOLE_TOURNAMENT]
        return [number for number in numbers if number in self.placed]

    def public_view(self, number: int) -> TableView:
        """A table as everyone may see it. It is kept, since each step asks several times."""
        if number not in self._public_views:
            self._public_views[number] = self.game.view(self.table(number))
        return self._public_views[number]

    def private_view(self, number: int, viewer: int) -> TableView:
        return as_seen_by(self.public_view(number), self.table(number), viewer)

    @property
    def ahead_of_tables(self) -> bool:
        """The game has acted on the result of an all-in, which its table has yet to show."""
        return any(map(self.holds_unshown_result, self.unshown_hands))

    def holds_unshown_result(self, number: int) -> bool:
        """The table is past the run-out of an all-in, whose result it has yet to show."""
        if number not in self.unshown_hands:
            return False
        deal = self.table(number).live_deal
        return deal is None or deal.number != self.unshown_hands[number]

    def adopt(self, step: persist.Step, by: Person | None) -> list[Table]:
        """Make a committed step the present state. Returns the tables that it changed."""
        self.game = step.game
        self.steps = step.number
        self._public_views.clear()
        if by:
            self.people.setdefault(by.id, by)  # One who is known may have changed since.
        changed = [
            table for table in self.game.tables if table is not self.find_table(table.number)
        ]
        self._latest.update((table.number, table) for table in changed)
        for news in step.news:
            if isinstance(news, HandEnded):
                self._note_if_all_in(self.table(news.table))
        return changed

    def _note_if_all_in(self, table: Table) -> None:
        if table.deal and not self.game.practice and persist.ended_all_in(table.deal):
            self.unshown_hands[table.number] = table.deal.number
