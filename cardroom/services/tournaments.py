"""Putting tournaments on, week after week, and the seasons that they count toward."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from cardroom import schedule
from cardroom.errors import (
    AllInUnderWay,
    ChannelNeeded,
    NoStartForSeries,
    NoSuchSeason,
    NoTable,
    NoTournament,
    OrganiserBanned,
    OrganisingTooMany,
    SeatedElsewhere,
    TooManyTables,
    TooManyTournaments,
    TournamentGone,
    WhichTournament,
)
from cardroom.games.context import GameContext
from cardroom.games.handles import TournamentHandle
from cardroom.games.lobby import Lobby
from cardroom.games.tournament_game import Booking, TournamentGame
from cardroom.people import People, Person
from cardroom.services import tournament_edits
from cardroom.services.tournament_edits import Proposal, Wish
from cardroom.store import players, seasons
from cardroom.store.seasons import SeasonTable
from cardroom.titles import picked_game
from engine.errors import Refusal
from engine.table.errors import NotSeated
from engine.tournament.advert import Advert
from engine.tournament.announcements import Ended
from engine.tournament.commands import Announced
from engine.tournament.entries import open_registration
from engine.tournament.errors import NotStillIn
from engine.tournament.terms import Terms
from engine.tournament.views import TournamentView

MOST_PER_SERVER = 20
MOST_PER_ORGANISER = 8
"""Enough for one every night of the week. It does not bind an admin."""
MOST_QUIET_WEEKS = 3
"""A weekly tournament stops repeating after so many in a row with too few entrants."""

CanSee = Callable[[int], bool]
"""Whether whoever is asking can see the channel with this id."""
Fits = Callable[[TournamentView], object]
"""Whether a command makes sense for a tournament as it stands."""


class Tournaments:
    """Creates tournaments and finds them. Entering and playing go through their handles."""

    def __init__(self, context: GameContext, lobby: Lobby) -> None:
        self._context = context
        self._lobby = lobby

    async def read_start(self, typed: str, zone: str) -> float:
        """The moment that a typed start means, in a server with this time zone."""
        return await asyncio.to_thread(schedule.read_start, typed, zone, self._context.clock.now())

    async def read_new_start(self, tournament: TournamentHandle, typed: str, zone: str) -> float:
        """Like `read_start`, for an edit. A time of day alone keeps the day that it had."""
        edited: Advert | None = tournament.advert
        if not tournament.registering:
            edited = tournament_edits.next_week(tournament, self._context.clock.now())
        if edited and edited.starts_at:
            typed = schedule.on_the_day_of(edited.starts_at, typed, zone)
        return await self.read_start(typed, zone)

    async def create(
        self,
        server: int,
        channel: int,
        host: Person,
        terms: Terms,
        *,
        starts_at: float | None = None,
        weekly_in: str | None = None,
        threads: bool = True,
        admin: bool = False,
    ) -> TournamentHandle:
        """Put on a tournament. With `weekly_in`, it repeats at the same hour in that time zone."""
        if weekly_in and starts_at is None:
            raise NoStartForSeries
        await players.check_not_banned(self._context.database.reader, host.id)
        self._check_limits(server, host.id, admin=admin)
        if not threads and self._has_a_game(server, channel):
            raise ChannelNeeded
        self._lobby.check_not_reserved(server, channel)
        weekly = None
        if starts_at and weekly_in:
            weekly = schedule.Weekly.first(starts_at, weekly_in)
        terms = replace(terms, table=replace(terms.table, pace=self._context.pace))
        opened = open_registration(terms, host.id, self._context.clock.now(), starts_at)
        game = TournamentGame(opened, Booking(threads, weekly))
        return await self._lobby.open_tournament(server, channel, game, host)

    async def propose_edit(self, tournament: TournamentHandle, wish: Wish) -> Proposal:
        """Work out an edit, which is made by submitting its command."""
        if wish.weekly and wish.admin and await self._is_banned(tournament.view().host):
            raise OrganiserBanned
        return tournament_edits.propose(tournament, wish, self._context.clock.now())

    def numbered(
        self, server: int, channel: int, can_see: CanSee, number: int, fits: Fits | None = None
    ) -> TournamentHandle:
        """The one that was picked, or that has the number typed. This channel's comes first.

        One that the asker cannot see is as if it were not.
        """
        seen = [each for each in self._lobby.tournaments(server) if can_see(each.channel_id)]
        game_id = picked_game(number)
        if game_id:
            found = [each for each in seen if each.game_id == game_id]
        else:
            found = [each for each in seen if each.title.number == number]
        if not found:
            raise TournamentGone if game_id else NoTournament(number)
        found = [each for each in found if each.is_held_in(channel)] or found
        if any(each.ahead_of_tables for each in found):
            raise AllInUnderWay
        # One that has just been called off shares its number with the next.
        return _only_one([each for each in found if each.open] or found, fits, number_given=True)

    def search(
        self, server: int, channel: int, can_see: CanSee, typed: str, unnamed: str
    ) -> list[TournamentHandle]:
        """Those that are on, whose titles fit what has been typed so far, this channel's first."""
        found = [
            tournament
            for tournament in self._lobby.tournaments(server)
            # Leaving out one that has ended unseen would give away its all-in.
            if tournament.open or tournament.ahead_of_tables
            if can_see(tournament.channel_id) and tournament.title.fits(typed, unnamed)
        ]
        return sorted(found, key=lambda tournament: not tournament.is_held_in(channel))

    def meant(
        self, server: int, channel: int, can_see: CanSee, fits: Fits | None = None
    ) -> TournamentHandle:
        """The one that a command typed in this channel is for. Of several, just one must fit."""
        if self._is_ahead_of_tables(server, channel):
            raise AllInUnderWay
        tournaments = self._open_in(server)
        here = [tournament for tournament in tournaments if tournament.is_held_in(channel)]
        if not here:
            elsewhere = dict.fromkeys(tournament.channel_id for tournament in tournaments)
            raise NoTournament(None, tuple(filter(can_see, elsewhere)))
        return _only_one(here, fits, number_given=False)

    def redirect(self, refusal: Refusal, server: int, channel: int, player: int) -> Refusal:
        """Swap a refusal that says to take a seat for one that helps in a tournament."""
        if not isinstance(refusal, NoTable | NotSeated):
            return refusal
        here = self._lobby.find(channel)
        if here and not here.view().tournament:
            return refusal
        if self._is_ahead_of_tables(server, channel):
            return AllInUnderWay()
        for tournament in self._lobby.tournaments(server, player):
            own = tournament.view().standing_of(player)
            if own and tournament.is_held_in(channel) and (table := tournament.table(own.table)):
                return SeatedElsewhere(table.channel_id)
        return NotStillIn() if here else refusal

    async def announced(
        self, tournament: TournamentHandle, through: int, threads: Iterable[tuple[int, int]] = ()
    ) -> None:
        """Record that a tournament's announcements have been made, up to this number.

        If that ends it, next week's game inherits its `threads`.
        """
        made = (item for number, item in tournament.announcements() if number <= through)
        if Ended() in made:
            # Next week's is put on before this one is let go, so that a crash loses neither.
            with contextlib.suppress(TooManyTables):
                await self._repeat(tournament, tuple(threads))
        await tournament.submit(Announced(through))

    async def season(
        self, server: int, number: int | None, player: int, page: int
    ) -> tuple[SeasonTable, People]:
        """A page of a season's standings, by default the present one's, and who is on it."""
        reader = self._context.database.reader
        present = await seasons.present(reader, server)
        if number is not None and not 1 <= number <= present:
            raise NoSuchSeason(present)
        table = await seasons.table(reader, server, number or present, player, page)
        champions = (champion for season in table.past for champion in season.champions)
        named = [player, *(line.player for line in table.lines), *champions]
        return table, await players.load(reader, named)

    async def _is_banned(self, player: int) -> bool:
        return (await players.standing(self._context.database.reader, player)).banned

    def _open_in(self, server: int) -> list[TournamentHandle]:
        return [tournament for tournament in self._lobby.tournaments(server) if tournament.open]

    def _check_limits(self, server: int, organiser: int, *, admin: bool) -> None:
        organisers = [tournament.view().host for tournament in self._open_in(server)]
        if len(organisers) >= MOST_PER_SERVER:
            raise TooManyTournaments(MOST_PER_SERVER)
        if not admin and organisers.count(organiser) >= MOST_PER_ORGANISER:
            raise OrganisingTooMany(MOST_PER_ORGANISER)

    def _has_a_game(self, server: int, channel: int) -> bool:
        if self._lobby.find(channel):
            return True
        return any(tournament.channel_id == channel for tournament in self._open_in(server))

    def _is_ahead_of_tables(self, server: int, channel: int) -> bool:
        """Whether a tournament held here has acted on an all-in that is yet to be shown."""
        tournaments = self._lobby.tournaments(server)
        return any(
            tournament.ahead_of_tables and tournament.is_held_in(channel)
            for tournament in tournaments
        )

    async def _repeat(
        self, tournament: TournamentHandle, threads: tuple[tuple[int, int], ...]
    ) -> None:
        host = tournament.view().host
        # A ban ends a series at once, unless it comes between a game's end and its recap.
        if not tournament.repeats or await self._is_banned(host):
            return
        game = self._next_game(tournament, threads)
        if game and not self._is_followed(tournament):
            await self._lobby.open_tournament(
                tournament.server_id, tournament.channel_id, game, tournament.people.get(host)
            )

    def _next_game(
        self, tournament: TournamentHandle, threads: tuple[tuple[int, int], ...]
    ) -> TournamentGame | None:
        """The game that follows one that is over, if its series goes on."""
        now = self._context.clock.now()
        last = tournament.booking
        view = tournament.view()
        advert = tournament_edits.next_week(tournament, now)
        quiet_weeks = last.quiet_weeks + 1 if view.ending == "too few" else 0
        if not (advert and last.weekly) or quiet_weeks >= MOST_QUIET_WEEKS:
            return None
        booking = Booking(
            last.threads,
            last.weekly.following(now),
            follows=tournament.game_id,
            quiet_weeks=quiet_weeks,
            inherited_threads=threads,
        )
        opened = open_registration(advert.terms, view.host, now, advert.starts_at)
        return TournamentGame(opened, booking)

    def _is_followed(self, tournament: TournamentHandle) -> bool:
        """Whether next week's has been put on already, before a crash."""
        others = self._lobby.tournaments(tournament.server_id)
        return any(o.booking.follows == tournament.game_id and not o.finished for o in others)


def _only_one(
    tournaments: list[TournamentHandle], fits: Fits | None, *, number_given: bool
) -> TournamentHandle:
    """The only one of these, or the only one that fits. Otherwise the asker has to say which."""
    fitting = [each for each in tournaments if fits and fits(each.view())] or tournaments
    if len(fitting) > 1:
        raise WhichTournament(tuple(tournament.title for tournament in fitting), number_given)
    return fitting[0]
