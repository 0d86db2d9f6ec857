"""Adding up, from the ledger, what has passed between each two players.

A hand writes nothing here. A game's lines in the ledger are read some time afterwards, from the
step that was last reached, so play from before these totals were kept is covered in the same way.

Whatever went through a game's pot in one step was one hand, or one tournament's prizes. Each
player who lost by it is taken to have paid each who won, in proportion to what they won.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardroom.store.database import Connection, Row

TABLES = ("pairs", "paired_games")

# The step that paid an unshown all-in waits, and so does everything after it.
_STRETCHES = """(
    SELECT games.server_id, id, coalesce(paired_games.steps, 0) AS done, coalesce(
        (SELECT min(step) - 1 FROM unshown_hands WHERE game_id = games.id), games.steps
    ) AS shown
    FROM games LEFT JOIN paired_games ON paired_games.server_id = games.server_id AND game_id = id
    ) WHERE shown > done"""
# A game's causes are its id, a full stop and the step. A slash is the next character after that.
_FLOWS = """
    WITH nets AS MATERIALIZED (
        SELECT cause, at, reason = 'hand' AS is_hand, other.player_id AS player,
            total(iif(source = pot.id, amount, -amount)) AS net
        FROM accounts AS pot
        CROSS JOIN transfers ON transfers.server_id = :server AND pot.id IN (source, target)
        CROSS JOIN accounts AS other ON other.id = iif(source = pot.id, target, source)
        WHERE pot.server_id = :server AND pot.game_id = :game AND pot.kind = 'pot'
            AND cause > :game || '.' AND cause < :game || '/'
            AND CAST(substr(cause, length(:game) + 2) AS INTEGER) BETWEEN :after + 1 AND :through
        GROUP BY cause, player
    ), winners AS MATERIALIZED (
        SELECT cause, player, net / sum(net) OVER (PARTITION BY cause) AS share
        FROM nets WHERE net > 0
    )
    SELECT winners.player, nets.player, sum(-net * share), max(-net * share),
        sum(is_hand), sum(NOT is_hand), max(at)
    FROM nets JOIN winners USING (cause) WHERE net < 0 GROUP BY 1, 2"""
_ADD = """
    INSERT INTO pairs
        (server_id, player_id, opponent_id, won, lost, biggest_loss, hands, tournaments, last_at)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
        won = won + excluded.won,
        lost = lost + excluded.lost,
        biggest_loss = max(biggest_loss, excluded.biggest_loss),
        hands = hands + excluded.hands,
        tournaments = tournaments + excluded.tournaments,
        last_at = max(last_at, excluded.last_at)"""


class Stretch(NamedTuple):
    """The steps of one game that have yet to be added up."""

    server: int
    game: int
    after: int
    through: int


class Flow(NamedTuple):
    """What one player won from another in a stretch, not counting what went the other way."""

    winner: int
    loser: int
    chips: float
    biggest: float
    hands: int
    tournaments: int
    last_at: int


async def servers_behind(db: Connection) -> list[int]:
    """The servers that have a backlog, but for those that the bot has left."""
    rows = await db.rows(
        f"""SELECT id FROM servers
        WHERE left_at IS NULL AND id IN (SELECT server_id FROM {_STRETCHES})"""
    )
    return [server for (server,) in rows]


async def backlog(db: Connection, server: int) -> list[Stretch]:
    """All that a server has yet to have added up, the newest game first."""
    sql = f"SELECT * FROM {_STRETCHES} AND server_id = ? ORDER BY id DESC"
    return list(map(Stretch._make, await db.rows(sql, (server,))))


async def flows(db: Connection, stretch: Stretch) -> list[Flow]:
    """Read a stretch from the ledger. This is the slow part, so it is not for the writer."""
    return list(map(Flow._make, await db.rows(_FLOWS, stretch._asdict())))


async def add(db: Connection, stretch: Stretch, found: Sequence[Flow]) -> None:
    """Add a stretch's flows to the totals, unless it is there already or its game is erased."""
    is_next = await db.row(
        """INSERT INTO paired_games (server_id, game_id, steps)
        SELECT server_id, id, :through FROM games WHERE id = :game
        ON CONFLICT DO UPDATE SET steps = excluded.steps WHERE steps = :after RETURNING 1""",
        stretch._asdict(),
    )
    if not is_next:
        return
    rows: list[Row] = []
    for winner, loser, chips, biggest, *shared in found:
        rows.append((stretch.server, winner, loser, chips, 0, 0, *shared))
        rows.append((stretch.server, loser, winner, 0, chips, biggest, *shared))
    await db.run_many(_ADD, rows)
