"""Striking a player's or a tournament's results, and undoing that."""

from typing import NamedTuple

from cardroom.errors import NothingToStrike, NotStruck
from cardroom.games.context import GameContext
from cardroom.people import People
from cardroom.store import admin_log, players, strikes, tournaments
from cardroom.store.admin_log import AdminAction
from cardroom.store.database import Connection
from cardroom.store.deeds import Deed, Figure, FigureChange, Kind
from cardroom.store.strikes import Counted, Strike, Target


class Outcome(NamedTuple):
    """What a strike did, or what undoing it did."""

    strike: Strike
    changes: tuple[FigureChange, ...]
    people: People
    spares_a_past_season: bool
    """Some of the points were in a season that has ended, which stays as it is."""
    is_struck: bool
    """A strike of the same target stands, as an earlier one may after an undo."""


class Strikes:
    """Makes and undoes strikes, each in one commit with its entry in the admins' record."""

    def __init__(self, context: GameContext) -> None:
        self._clock = context.clock
        self._database = context.database

    async def standing(self, server: int) -> tuple[list[Strike], People]:
        """The strikes that have not been undone, the latest first, and the players struck."""
        reader = self._database.reader
        found = await strikes.standing(reader, server)
        return found, await players.load(reader, (strike.target.player or 0 for strike in found))

    async def latest(self, server: int, target: Target) -> int | None:
        """The id of the target's latest strike, if any stands."""
        return await strikes.latest(self._database.reader, server, target)

    async def strike(self, server: int, admin: int, target: Target) -> Outcome:
        """Take results off the leaderboards and the season."""

        async def strike(db: Connection) -> Outcome:
            if not await strikes.has_more_to_strike(db, server, target):
                raise NothingToStrike
            changes = _changes(await strikes.counted(db, server, target), Counted(0, 0, 0, 0))
            title = await tournaments.title(db, server, target.game) if target.game else None
            kind: Kind = "strike-player" if target.player else "strike-tournament"
            entry = self._entry(admin, target, Deed(kind, changes, tournament=title))
            made = Strike(await admin_log.record(db, server, entry), target, entry.at, title)
            await strikes.add(db, server, made.id, target)
            return await _outcome(db, server, made, changes)

        return await self._database.write(strike)

    async def undo(self, server: int, admin: int, strike_id: int) -> Outcome:
        """Undo one strike, whatever has been played or struck since."""

        async def undo(db: Connection) -> Outcome:
            standing = await strikes.standing(db, server)
            strike = next((strike for strike in standing if strike.id == strike_id), None)
            if strike is None:
                raise NotStruck
            target = strike.target
            before = await strikes.counted(db, server, target)
            await strikes.undo(db, server, strike)
            changes = _changes(before, await strikes.counted(db, server, target))
            kind: Kind = "unstrike-player" if target.player else "unstrike-tournament"
            entry = self._entry(admin, target, Deed(kind, changes, tournament=strike.tournament))
            await admin_log.record(db, server, entry)
            return await _outcome(db, server, strike, changes)

        return await self._database.write(undo)

    def _entry(self, admin: int, target: Target, deed: Deed) -> AdminAction:
        return AdminAction(admin, target.player, deed, int(self._clock.now()))


async def _outcome(
    db: Connection, server: int, strike: Strike, changes: tuple[FigureChange, ...]
) -> Outcome:
    people = await players.load(db, [strike.target.player or 0])
    past = await strikes.scored_in_a_past_season(db, server, strike.target)
    is_struck = await strikes.latest(db, server, strike.target) is not None
    return Outcome(strike, changes, people, past, is_struck)


def _changes(before: Counted, after: Counted) -> tuple[FigureChange, ...]:
    figures: tuple[Figure, ...] = ("winnings", "cash-hands", "tournament-results", "points")
    return tuple(
        FigureChange(figure, old, new)
        for figure, old, new in zip(figures, before, after, strict=True)
        if old != new
    )
