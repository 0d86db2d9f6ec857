"""Striking a player's or a tournament's results, and undoing that."""

from typing import NamedTuple

from cardroom.errors import NothingToStrike, NotStruck
from cardroom.games.context import GameContext
from cardroom.people import People
from cardroom.store import admin_log, players, strikes
from cardroom.store.admin_log import AdminAction, Change
from cardroom.store.database import Connection
from cardroom.store.strikes import Counted, Strike, Target


class Outcome(NamedTuple):
    """What a strike did, or what undoing it did."""

    strike: Strike
    changes: list[Change]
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

    async def strike(self, server: int, admin: int, target: Target, title: str = "") -> Outcome:
        """Take results off the leaderboards and the season. `title` is a tournament's."""

        async def strike(db: Connection) -> Outcome:
            if not await strikes.has_more_to_strike(db, server, target):
                raise NothingToStrike
            changes = _changes(await strikes.counted(db, server, target), Counted(0, 0, 0, 0))
            entry = self._entry(admin, "struck the results of", target, title, changes)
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
            entry = self._entry(admin, "undid a strike of", target, strike.tournament, changes)
            await admin_log.record(db, server, entry)
            return await _outcome(db, server, strike, changes)

        return await self._database.write(undo)

    def _entry(
        self, admin: int, deed: str, target: Target, title: str, changes: list[Change]
    ) -> AdminAction:
        action = f"{deed} {{player}}" if target.player else f"{deed} {{tournament}}"
        return AdminAction(admin, target.player, action, int(self._clock.now()), changes, title)


async def _outcome(db: Connection, server: int, strike: Strike, changes: list[Change]) -> Outcome:
    people = await players.load(db, [strike.target.player or 0])
    past = await strikes.scored_in_a_past_season(db, server, strike.target)
    is_struck = await strikes.latest(db, server, strike.target) is not None
    return Outcome(strike, changes, people, past, is_struck)


def _changes(before: Counted, after: Counted) -> list[Change]:
    labels = ("Winnings", "Cash hands", "Tournament results", "Season points")
    return [
        Change(label, f"{old:,}", f"{new:,}")
        for label, old, new in zip(labels, before, after, strict=True)
        if old != new
    ]
