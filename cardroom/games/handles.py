"""A running game as a front end holds it: commands go in, and views come out.

No hidden card is within a handle's reach but through a view for the player who holds it. A handle
has no state of its own, so it always shows the game as it is now, and two for one table are equal.
"""

from dataclasses import dataclass
from typing import Self

from cardroom.games.cash_game import CashGame
from cardroom.games.game import GameCommand
from cardroom.games.game_state import GameState
from cardroom.games.runner import Request, Runner
from cardroom.games.tournament_game import Booking, Rebook, TournamentGame
from cardroom.people import People, Person
from cardroom.store.admin_log import AdminAction
from cardroom.store.games import StoredTable
from cardroom.titles import Title
from engine.opponents import Level
from engine.table.seating import stack_to_bring_back
from engine.tournament.advert import Advert
from engine.tournament.announcements import Announcement
from engine.tournament.commands import WHOLE_TOURNAMENT, Cancel
from engine.tournament.endings import check_cancel, shares
from engine.tournament.viewing import tournament_view
from engine.tournament.views import TournamentView
from engine.views import TableView


@dataclass(frozen=True)
class _Handle:
    """Something that a game shows in a channel."""

    _runner: Runner
    id: int
    """Unique across the bot."""
    number: int
    """Within its game."""
    channel_id: int

    @classmethod
    def of(cls, runner: Runner, stored: StoredTable) -> Self:
        return cls(runner, stored.id, stored.number, stored.channel_id)

    @property
    def game_id(self) -> int:
        return self._state.id

    @property
    def server_id(self) -> int:
        return self._state.server_id

    @property
    def people(self) -> People:
        """Everyone whom the game may need to name."""
        return self._state.people

    @property
    def saved_state(self) -> bytes | None:
        """What `save_state` was last given, even before a restart."""
        return self._state.placed[self.number].saved_state

    async def save_state(self, state: bytes) -> None:
        """Store the front end's own note of what it has posted."""
        await self._runner.save_state(self.number, state)

    async def submit(
        self,
        command: GameCommand,
        by: Person | None = None,
        entry: AdminAction | None = None,
    ) -> None:
        """Give the game a command. It returns once that is committed, or raises a `Refusal`.

        Any `entry` goes into the admins' record in the same commit.
        """
        await self._runner.submit(Request(self.number, command, by, entry))

    @property
    def _state(self) -> GameState:
        return self._runner.state


class TableHandle(_Handle):
    """One table, of a cash game or of a tournament."""

    @property
    def practice(self) -> bool:
        return self._state.game.practice

    @property
    def opponents(self) -> tuple[int, Level] | None:
        """At a practice table, how many computer players it opened with, and how well they play."""
        game = self._state.game
        if isinstance(game, CashGame) and game.computers:
            return game.computers.count, game.computers.level
        return None

    @property
    def open(self) -> bool:
        return not self._runner.stopped and self._state.table(self.number).stage != "closed"

    @property
    def has_command_waiting(self) -> bool:
        """Its game may be about to change."""
        return self._runner.has_command_waiting

    @property
    def result_unshown(self) -> bool:
        """Its view would give away the result of an all-in, which the players have yet to see."""
        return self._state.holds_unshown_result(self.number)

    def view(self, viewer: int | None = None) -> TableView:
        """The table as one player may see it, or by default as the whole channel may."""
        if viewer is None:
            return self._state.public_view(self.number)
        return self._state.private_view(self.number, viewer)

    def stack_to_bring_back(self, player: int, owns: int | None) -> int:
        """The least that a player who has lately left must return with, or else 0."""
        table = self._state.table(self.number)
        return stack_to_bring_back(table, player, owns, self._runner.now())

    def shown(self, decision: int) -> None:
        """The players can see this decision. Until then, its deadline does not count."""
        self._runner.shown(self.number, decision)

    def hidden(self) -> None:
        """The players cannot reach the table, so the clock holds until it is `shown` again."""
        self._runner.hidden(self.number)


class TournamentHandle(_Handle):
    """A tournament as a whole. Its channel is the one that it was put on in."""

    @property
    def title(self) -> Title:
        """What players call it. For the moment before it is first stored, its number is 0."""
        return self._state.title or Title(self._game.listing.name, 0)

    @property
    def booking(self) -> Booking:
        return self._game.booking

    @property
    def open(self) -> bool:
        """It is taking registrations, or being played."""
        return not self._runner.stopped and self._game.tournament.phase != "over"

    @property
    def registering(self) -> bool:
        """It has yet to start."""
        return self.open and self._game.tournament.phase == "registering"

    @property
    def running(self) -> bool:
        return self.open and not self.registering

    @property
    def lost_channels(self) -> frozenset[int]:
        """Those in which one of its tables could no longer be shown."""
        return frozenset(self._state.lost_channels)

    @property
    def finished(self) -> bool:
        """It is over, and has nothing left to announce."""
        return self._runner.stopped or self._game.finished

    @property
    def ahead_of_tables(self) -> bool:
        """Its view would give away the result of an all-in, which a table has yet to show."""
        return self._state.ahead_of_tables

    @property
    def repeats(self) -> bool:
        """It is weekly, and nobody has ended the series."""
        return self.advert.weekly

    @property
    def advert(self) -> Advert:
        return self._game.advert

    @property
    def edition(self) -> int:
        """That of its terms. A button that agrees to them carries it."""
        return self._game.tournament.edition

    def view(self) -> TournamentView:
        return tournament_view(self._game.tournament)

    def deal_shares(self) -> dict[int, int]:
        """What each player who is still in would be paid by a deal."""
        return shares(self._game.tournament)

    def check_cancel(self, command: Cancel) -> None:
        """Refuse as `submit` would, and change nothing."""
        check_cancel(self._game.tournament, command)

    def advert_after(self, command: Rebook) -> Advert:
        """What an edit would make of it. It refuses as `submit` would, and changes nothing."""
        edited, _ = self._game.step(WHOLE_TOURNAMENT, command, self._runner.now(), seed=b"")
        return edited.advert

    def table(self, number: int | None) -> TableHandle | None:
        """One of its tables, once that has been given a channel."""
        if number is None or number == WHOLE_TOURNAMENT or number not in self._state.placed:
            return None
        return TableHandle.of(self._runner, self._state.placed[number])

    def is_held_in(self, channel: int) -> bool:
        """It was put on there, or one of its tables is or was there."""
        return any(placed.channel_id == channel for placed in self._state.placed.values())

    def unplaced(self) -> list[int]:
        """The numbers of the tables that are waiting for a channel."""
        numbers = (table.number for table in self._game.tournament.open_tables)
        return [number for number in numbers if number not in self._state.placed]

    def announcements(self) -> list[tuple[int, Announcement]]:
        """Those still to be made, each with its number."""
        tournament = self._game.tournament
        return list(enumerate(tournament.announcements, start=tournament.announced + 1))

    @property
    def _game(self) -> TournamentGame:
        assert isinstance(self._state.game, TournamentGame)
        return self._state.game


def table_handles(runner: Runner) -> list[TableHandle]:
    """One for each of a game's tables that has had a channel."""
    tables = (
        stored for stored in runner.state.placed.values() if stored.number != WHOLE_TOURNAMENT
    )
    return [TableHandle.of(runner, stored) for stored in tables]


def tournament_handle(runner: Runner) -> TournamentHandle | None:
    """The handle of a game as a whole, if it is a tournament."""
    stored = runner.state.placed.get(WHOLE_TOURNAMENT)
    return TournamentHandle.of(runner, stored) if stored else None
