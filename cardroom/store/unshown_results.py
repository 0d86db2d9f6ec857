"""All-ins that have been paid, but whose result their table has yet to show.

Nothing may give such a result away. So what it adds to the leaderboards, the statistics and the
season waits here, as does a note of the chips that it moved, for balances to leave out. All of
that is written in the transaction that pays the hand, so no read and no restart can come between.
"""

import logging
from collections.abc import Mapping, Sequence

import msgspec

from cardroom.store import seasons, standings, statistics, tournaments
from cardroom.store.database import Connection
from engine.stats.summary import Summary
from engine.table.news import Settled
from engine.value import Value

log = logging.getLogger(__name__)

TABLES = ("unshown_chips", "unshown_hands")

# CROSS makes SQLite start from the few that are unshown.
_HANDS = "unshown_hands CROSS JOIN hands ON hands.id = hand_id"


class CashHand(Value):
    """What a hand at a cash table adds to its players' records."""

    players: tuple[int, ...]
    """By position."""
    summary: Summary


async def count_hand(db: Connection, server: int, hand: CashHand, now: float) -> None:
    """Add a cash hand to the leaderboards and the statistics, without holding it back."""
    await standings.add_hand(db, server, hand.players, hand.summary.counts, now)
    await statistics.add_hand(db, server, hand.players, hand.summary)


async def count_tournament(
    db: Connection, server: int, game: int, settled: Settled, now: float
) -> None:
    """Keep a tournament's places. Add it to the leaderboards, and if played out to the season."""
    await tournaments.add_places(db, server, game, settled.results, now)
    await standings.add_tournament(db, server, game, settled, now)
    if settled.played_out:
        await seasons.add_results(db, server, game, settled.results, now)


async def add_hand(
    db: Connection, server: int, game: int, step: int, hand_id: int, now: float
) -> None:
    """Mark a stored hand as unshown. The `hold_` functions then attach what waits on it."""
    await db.run(
        """INSERT INTO unshown_hands (hand_id, server_id, game_id, step, ended_at)
        VALUES (?, ?, ?, ?, ?)""",
        (hand_id, server, game, step, now),
    )


async def latest_hand(db: Connection, game: int) -> int | None:
    """The id of the game's newest unshown hand, if it has any."""
    sql = "SELECT max(hand_id) FROM unshown_hands WHERE game_id = ?"
    hand_id: int | None = await db.value(sql, (game,))
    return hand_id


async def hold_counts(db: Connection, server: int, hand_id: int, hand: CashHand) -> None:
    """Keep a cash hand's results uncounted, and out of balances, until it is shown."""
    stored = msgspec.msgpack.encode(hand)
    await db.run("UPDATE unshown_hands SET summary = ? WHERE hand_id = ?", (stored, hand_id))
    nets = zip(hand.players, hand.summary.counts, strict=True)
    await _hold_chips(db, server, hand_id, [(player, counts.net, 0) for player, counts in nets])


async def hold_tournament(db: Connection, server: int, hand_id: int, settled: Settled) -> None:
    """Keep a tournament's results uncounted, and out of balances, until its last hand is shown."""
    stored = msgspec.msgpack.encode(settled)
    await db.run("UPDATE unshown_hands SET settled = ? WHERE hand_id = ?", (stored, hand_id))
    chips = [(r.player, r.net, r.prize + r.bounties) for r in settled.results]
    await _hold_chips(db, server, hand_id, chips)


async def hold_cash_out(db: Connection, hand_id: int, player: int, amount: int) -> None:
    """Keep a cash-out out of the player's wallet, as they see it, until the hand is shown.

    Does nothing for a player who was not dealt in, since their stack gives nothing away.
    """
    await db.run(
        "UPDATE unshown_chips SET to_wallet = to_wallet + ? WHERE hand_id = ? AND player_id = ?",
        (amount, hand_id, player),
    )


async def involves(db: Connection, server: int, player: int) -> bool:
    """Whether any of a player's chips wait on an unshown hand."""
    sql = "SELECT 1 FROM unshown_chips WHERE server_id = ? AND player_id = ?"
    return await db.row(sql, (server, player)) is not None


async def hand_numbers(db: Connection) -> Mapping[int, int]:
    """By table id, the number of each table's newest unshown hand."""
    rows = await db.rows(f"SELECT table_id, max(number) FROM {_HANDS} GROUP BY table_id")
    return {row[0]: row[1] for row in rows}


async def release_table(db: Connection, table: int, through: int) -> None:
    """Count and reveal a table's hands up to the number `through`, which it has shown."""
    await _release(db, "table_id = ? AND number <= ?", (table, through))


async def release_game(db: Connection, game: int) -> None:
    """Count and reveal all of a game's hands. It has ended, so it will show no more."""
    await _release(db, "game_id = ?", (game,))


async def _hold_chips(
    db: Connection, server: int, hand_id: int, chips: Sequence[tuple[int, int, int]]
) -> None:
    """Note what balances must leave out: a player, their net, and what went to their wallet."""
    await db.run_many(
        """INSERT INTO unshown_chips (server_id, hand_id, player_id, net, to_wallet)
        VALUES (?, ?, ?, ?, ?)""",
        [(server, hand_id, *line) for line in chips],
    )


async def _release(db: Connection, condition: str, parameters: Sequence[int]) -> None:
    rows = await db.rows(
        f"""SELECT hand_id, hands.server_id, game_id, unshown_hands.ended_at, summary, settled
        FROM {_HANDS} WHERE {condition} ORDER BY hand_id""",
        parameters,
    )
    for hand_id, server, game, ended_at, summary, settled in rows:
        try:
            if summary:
                hand = msgspec.msgpack.decode(summary, type=CashHand)
                await count_hand(db, server, hand, ended_at)
            if settled:
                results = msgspec.msgpack.decode(settled, type=Settled)
                await count_tournament(db, server, game, results, ended_at)
        except msgspec.DecodeError as error:  # Its chips must not stay out of reach for that.
            log.error("A result of game %d is damaged, so it is not counted: %s", game, error)
        for table in TABLES:
            await db.run(f"DELETE FROM {table} WHERE hand_id = ?", (hand_id,))
