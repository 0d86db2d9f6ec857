"""Looking up the tournaments that have been played, for someone who may not see them all."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardroom.errors import NoPastTournament, StorageFailed, WhichTournament
from cardroom.games.handles import TournamentHandle
from cardroom.people import People
from cardroom.store import past_tournaments, players, seasons, unshown_results
from cardroom.store.database import Database
from cardroom.store.past_tournaments import Page, PastTournament
from cardroom.store.seasons import SeasonTable
from cardroom.titles import picked_game
from engine.table.news import Result
from engine.table.state import NOBODY


class Asker(NamedTuple):
    """Where someone is asking from, and what they can see."""

    server: int
    channel: int
    can_see: Callable[[int], bool]
    """Whether they may know of a tournament that was held in the channel with this id."""


class League(NamedTuple):
    """The top of the present season's standings, and who is there."""

    table: SeasonTable
    people: People


class PastTournaments:
    """Lists and finds past tournaments. One that the asker cannot see is as if it never was."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, asker: Asker, number: int) -> tuple[Page, People]:
        """One page of them, the newest first, and its winners."""
        reader = self._database.reader
        page = await past_tournaments.page(reader, asker.server, await self._seen_by(asker), number)
        return page, await players.load(reader, (past.winner for past in page.tournaments))

    async def find(self, asker: Asker, number: int) -> PastTournament:
        """The one that was picked, or that has the number typed. This channel's comes first."""
        seen = await self._seen_by(asker)
        here = [channel for channel in seen if channel == asker.channel]
        for channels in (here, seen):
            found = await past_tournaments.find(
                self._database.reader, asker.server, channels, number
            )
            if len(found) > 1:
                raise WhichTournament(tuple(past.title for past in found), number_given=True)
            if found:
                return found[0]
        raise NoPastTournament(None if picked_game(number) else number)

    async def search(
        self, asker: Asker, typed: str, unnamed: str, most: int
    ) -> list[PastTournament]:
        """The latest whose titles fit what has been typed so far."""
        seen = await self._seen_by(asker)
        return await past_tournaments.search(
            self._database.reader, asker.server, seen, typed, unnamed, most
        )

    async def places(self, server: int, past: PastTournament) -> tuple[list[Result], People]:
        """Everyone's result in a tournament, best first, and who they are."""
        reader = self._database.reader
        results = await past_tournaments.places(reader, server, past.game_id)
        return results, await players.load(reader, (result.player for result in results))

    async def league_after(self, tournament: TournamentHandle) -> League | None:
        """The league with a tournament's points in it, if it gave any. Its end must be on show."""
        if not any(result.points for result in tournament.view().results):
            return None
        # If it ended on an all-in, its points may still be on their way to the season.
        release = partial(unshown_results.release_game, game=tournament.game_id)
        try:
            await self._database.write(release)
        except StorageFailed:
            return None  # The recap is worth having without it.
        reader = self._database.reader
        season = await seasons.present(reader, tournament.server_id)
        table = await seasons.table(reader, tournament.server_id, season, NOBODY, page=1)
        return League(table, await players.load(reader, (line.player for line in table.lines)))

    async def _seen_by(self, asker: Asker) -> list[int]:
        channels = await past_tournaments.channels_used(self._database.reader, asker.server)
        return list(filter(asker.can_see, channels))
