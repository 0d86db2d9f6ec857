"""Strikes, which take results off the leaderboards and out of the season in progress.

A tournament's strike covers every entrant's result in it. A player's covers all that they had
played by then, and later play counts as usual. Whatever any standing strike covers does not count,
so the order of striking and undoing makes no difference.

The leaderboards are running totals, so a strike takes its part out of them and keeps it:

- Tournaments go one result at a time, since two strikes may cover the same one.
- The rest of a player's totals are moved whole, since a biggest pot cannot be subtracted.

Neither the ledger nor a season that has ended is ever touched.
"""

from typing import NamedTuple

from cardroom.store import seasons, standings
from cardroom.store.database import Connection
from cardroom.store.seasons import NOT_STRUCK, STRIKES_OF_RESULT
from cardroom.store.standings import Finish
from cardroom.titles import Title

TABLES = ("strikes", "struck_results", "struck_winnings", "tournament_winnings")
"""Each has a `server_id` and a `player_id`."""

_FINISHES = "SELECT player_id, net, wins, ended_at FROM tournament_winnings AS result"
_TOTALS = "server_id, player_id, period, net, hands, big_blinds, biggest_pot, tournament_wins"
_OF_PLAYER = "server_id = :server AND player_id = :player"
# The key leads with the period, so stepping from each to the next spares reading everyone's rows.
_IN_EVERY_PERIOD = f"""{_OF_PLAYER} AND period IN (
    WITH RECURSIVE periods (period) AS (
        SELECT '' UNION ALL
        SELECT (
            SELECT min(period) FROM winnings WHERE server_id = :server AND period > periods.period
        ) FROM periods WHERE period IS NOT NULL
    ) SELECT period FROM periods
)"""


class Target(NamedTuple):
    """What a strike is of: one player, or one tournament."""

    player: int | None = None
    game: int | None = None


class Strike(NamedTuple):
    """A strike that stands."""

    id: int
    target: Target
    at: int
    tournament: Title | None
    """Its title, if it is of one."""


class Counted(NamedTuple):
    """How much of a player's or a tournament's results counts."""

    winnings: int
    """For a tournament, what its winners made."""
    hands: int
    results: int
    """In tournaments."""
    points: int
    """In the season in progress."""


async def standing(db: Connection, server: int) -> list[Strike]:
    """A server's strikes that have not been undone, the latest first."""
    rows = await db.rows(
        """SELECT id, player_id, game_id, at, name, number
        FROM strikes CROSS JOIN admin_actions USING (server_id, id)
        LEFT JOIN tournaments USING (server_id, game_id)
        WHERE server_id = ? ORDER BY id DESC""",
        (server,),
    )
    return [
        Strike(id_, Target(player, game), at, Title(name, number) if number else None)
        for id_, player, game, at, name, number in rows
    ]


async def latest(db: Connection, server: int, target: Target) -> int | None:
    """The id of the target's latest strike, if any stands."""
    sql = f"SELECT max(id) FROM strikes WHERE {_covered_by(target)}"
    strike: int | None = await db.value(sql, _given(server, target))
    return strike


async def counted(db: Connection, server: int, target: Target) -> Counted:
    """What the target has on the all-time leaderboard and in the season, as things stand."""
    given = _given(server, target) | {"season": await seasons.present(db, server)}
    counting = f"AS result WHERE {_covered_by(target)} AND {NOT_STRUCK}"
    sql = f"SELECT coalesce(sum(max(net, 0)), 0), count(*) FROM tournament_winnings {counting}"
    ((winnings, results),) = await db.rows(sql, given)
    points = await db.value(
        f"SELECT sum(points) FROM results {counting} AND season = :season", given
    )
    hands = 0
    if target.player:
        sql = f"SELECT net, hands FROM winnings WHERE {_OF_PLAYER} AND period = 'all'"
        winnings, hands = await db.row(sql, given) or (0, 0)
    return Counted(winnings, hands, results, points or 0)


async def scored_in_a_past_season(db: Connection, server: int, target: Target) -> bool:
    """Whether any of the target's points were in a season that has ended, and so is fixed."""
    given = _given(server, target) | {"season": await seasons.present(db, server)}
    sql = f"SELECT 1 FROM results WHERE {_covered_by(target)} AND points AND season < :season"
    return await db.row(sql, given) is not None


async def has_more_to_strike(db: Connection, server: int, target: Target) -> bool:
    """Whether the target has results that no strike of that same target covers."""
    given = _given(server, target) | {"latest": await latest(db, server, target)}
    row = await db.row(
        f"""SELECT 1 FROM winnings WHERE {_OF_PLAYER} AND period = 'all' UNION ALL
        SELECT 1 FROM tournament_winnings AS result WHERE {_covered_by(target)}
            AND NOT EXISTS (SELECT 1 FROM {STRIKES_OF_RESULT} AND strike_id = :latest)
        LIMIT 1""",
        given,
    )
    return row is not None


async def add(db: Connection, server: int, strike: int, target: Target) -> None:
    """Make a strike. `strike` is the id of its entry in the admins' record."""
    given = _given(server, target) | {"strike": strike}
    covered = _covered_by(target)
    await db.run("INSERT INTO strikes VALUES (:server, :strike, :player, :game)", given)
    leaving = await _finishes(db, f"{covered} AND {NOT_STRUCK}", given)
    await db.run(
        f"""INSERT INTO struck_results (server_id, player_id, game_id, strike_id)
        SELECT server_id, player_id, game_id, :strike FROM tournament_winnings WHERE {covered}""",
        given,
    )
    await _take_back(db, server, leaving)
    if target.player:
        await _put_totals_aside(db, given)


async def undo(db: Connection, server: int, strike: Strike) -> None:
    """Count again whatever no other strike covers."""
    given = _given(server, strike.target) | {"strike": strike.id}
    covered = _covered_by(strike.target)
    by_this_alone = f"(SELECT min(strike_id = :strike) FROM {STRIKES_OF_RESULT})"
    returning = await _finishes(db, f"{covered} AND {by_this_alone}", given)
    await db.run("DELETE FROM strikes WHERE server_id = :server AND id = :strike", given)
    await db.run(f"DELETE FROM struck_results WHERE {covered} AND strike_id = :strike", given)
    await standings.add_finishes(db, server, returning)
    if strike.target.player:
        await _put_totals_back(db, given)


def _given(server: int, target: Target) -> dict[str, object]:
    return {"server": server, **target._asdict()}


def _covered_by(target: Target) -> str:
    """The condition that picks the target's rows, in any table of players and games."""
    return _OF_PLAYER if target.player else "server_id = :server AND game_id = :game"


async def _finishes(db: Connection, condition: str, given: dict[str, object]) -> list[Finish]:
    return list(map(Finish._make, await db.rows(f"{_FINISHES} WHERE {condition}", given)))


async def _take_back(db: Connection, server: int, finishes: list[Finish]) -> None:
    """Subtract results that have been struck, and unlist whoever has no other in a period."""
    opposites = [finish._replace(net=-finish.net, wins=-finish.wins) for finish in finishes]
    await standings.add_finishes(db, server, opposites)
    for player in await standings.drop_if_empty(db, server, finishes):
        # Their other tournaments may just have come to nothing, which still lists them.
        given = _given(server, Target(player))
        others = await _finishes(db, f"{_OF_PLAYER} AND {NOT_STRUCK}", given)
        await standings.add_finishes(
            db, server, [other._replace(net=0, wins=0) for other in others]
        )


async def _put_totals_aside(db: Connection, given: dict[str, object]) -> None:
    await db.run(
        f"""INSERT INTO struck_winnings (strike_id, {_TOTALS})
        SELECT :strike, {_TOTALS} FROM winnings WHERE {_IN_EVERY_PERIOD}""",
        given,
    )
    await db.run(f"DELETE FROM winnings WHERE {_IN_EVERY_PERIOD}", given)


async def _put_totals_back(db: Connection, given: dict[str, object]) -> None:
    """A strike also covers what the player's earlier ones put aside, so those may have to wait."""
    last = f"SELECT coalesce(max(id), 0) FROM strikes WHERE {_OF_PLAYER}"
    freed = f"struck_winnings WHERE {_OF_PLAYER} AND strike_id > ({last})"
    await db.run(
        f"""INSERT INTO winnings ({_TOTALS}) SELECT {_TOTALS} FROM {freed}
        ON CONFLICT DO UPDATE SET
            net = net + excluded.net,
            hands = hands + excluded.hands,
            big_blinds = big_blinds + excluded.big_blinds,
            biggest_pot = max(biggest_pot, excluded.biggest_pot),
            tournament_wins = tournament_wins + excluded.tournament_wins""",
        given,
    )
    await db.run(f"DELETE FROM {freed}", given)
