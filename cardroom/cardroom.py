"""A running card room, as a front end holds it."""

from cardroom.games.context import GameContext
from cardroom.games.front_end import FrontEnd
from cardroom.games.lobby import Lobby
from cardroom.people import Person
from cardroom.services.admin import AdminService
from cardroom.services.bank import Bank
from cardroom.services.dm_pace import DmPace
from cardroom.services.hand_history import HandHistory
from cardroom.services.hints import Hints
from cardroom.services.languages import Languages
from cardroom.services.members import Members
from cardroom.services.odds import OddsCalculator
from cardroom.services.own_hands import OwnHands
from cardroom.services.pairs import Pairs
from cardroom.services.past_tournaments import PastTournaments
from cardroom.services.practice import Practice
from cardroom.services.retention import Retention
from cardroom.services.reviews import Reviews
from cardroom.services.statistics import AllInValuer, Statistics
from cardroom.services.strikes import Strikes
from cardroom.services.tournaments import Tournaments


class Cardroom:
    """The lobby and every service, wired together on one database."""

    def __init__(self, context: GameContext) -> None:
        self.clock = context.clock
        self.generation = context.database.generation
        """It differs after each restore, when the numbers of games and tables are used again."""
        self.lobby = Lobby(context)
        self.languages = Languages(context)
        self.bank = Bank(context)
        self.hand_history = HandHistory(context, self.lobby)
        self.reviews = Reviews(context, OwnHands(context, self.lobby, self.hand_history))
        self.members = Members(context, self.lobby, on_erased=self._forget_player)
        self.practice = Practice(context, self.lobby, self.members)
        self.hints = Hints(context)
        self.dm_pace = DmPace(context)
        self.admin = AdminService(context, self.lobby, self.languages)
        self.pairs = Pairs(context)
        self.strikes = Strikes(context)
        self.retention = Retention(context, self.lobby, on_erased=self._forget_server)
        self.tournaments = Tournaments(context, self.lobby)
        self.past_tournaments = PastTournaments(context.database)
        self.odds = OddsCalculator()
        self.all_in_valuer = AllInValuer(context.database, context.clock, self.odds)
        self.statistics = Statistics(context.database, self.all_in_valuer)
        self._context = context

    async def start(self, front_end: FrontEnd) -> None:
        """Resume the stored games, and have this front end show them and any new ones."""
        await self.dm_pace.load()
        await self.languages.load()
        await self.lobby.start(front_end)

    async def stop(self) -> None:
        """Refuse new commands, and finish those already accepted.

        `odds` and `reviews` are left for the front end to close, since its last messages may need
        them.
        """
        self._context.closing = True
        self.lobby.wake_games()
        self.hand_history.close()
        await self._context.tasks.finish()
        self._context.computer_worker.close()
        await self.all_in_valuer.stop()

    def _forget_player(self, server: int, person: Person) -> None:
        self.languages.forget_player(server, person)
        self.reviews.forget(server, person.id)

    def _forget_server(self, server: int) -> None:
        self.languages.forget_server(server)
        self.admin.forget_settings(server)
        self.reviews.forget(server)
