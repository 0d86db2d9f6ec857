"""Erasing a server a little at a time, so that no other server's table waits long to write.

Between steps the ledger balances and every wallet is whole. So a crash, a backup or the bot's
return may come at any point, and finds only that some of the server's past has gone.
"""

from collections import Counter

from cardroom.store import servers
from cardroom.store.database import Connection

ROWS_A_STEP = 1_000

_KEYS = {
    "hand_players": "server_id, player_id, hand_id",
    "earlier_hands": "hand_id",
    "hands": "id",
    "graph_points": "server_id, player_id, hands",
    "results": "server_id, player_id, game_id",
    "tournaments": "game_id",
    "finishes": "server_id, game_id, line",
    "final_standings": "server_id, season, player_id",
    "winnings": "server_id, period, player_id",
    "tournament_winnings": "server_id, game_id, player_id",
    "pairs": "server_id, player_id, opponent_id",
}
"""The tables that grow with play, other than the ledger, each with its primary key."""


class ServerErasure:
    """One server's erasure in progress. Give `step` a write of its own until it is `finished`."""

    def __init__(self, server: int) -> None:
        self.finished = False
        self._server = server
        self._condensed_to = ""

    async def step(self, db: Connection) -> None:
        """Erase a little more. A small server goes in a single step."""
        if await self._delete_history(db) or await self._condense_ledger(db):
            return
        await servers.erase(db, self._server)
        self.finished = True

    async def _delete_history(self, db: Connection) -> bool:
        """Delete some of the hands and results. Returns whether there may be more."""
        for table, key in _KEYS.items():
            rows = f"SELECT {key} FROM {table} WHERE server_id = ? LIMIT {ROWS_A_STEP}"
            await db.run(f"DELETE FROM {table} WHERE ({key}) IN ({rows})", (self._server,))
            if await db.value("SELECT changes()") == ROWS_A_STEP:
                return True
        return False

    async def _condense_ledger(self, db: Connection) -> bool:
        """Replace a run of transfers with one for each account whose balance they changed.

        Returns False once so few are left that they can go with the server.
        """
        rest = "transfers WHERE server_id = ? AND cause > ?"
        start = self._server, self._condensed_to
        last = await db.value(
            f"SELECT cause FROM {rest} ORDER BY cause LIMIT 1 OFFSET {ROWS_A_STEP}", start
        )
        if last is None:
            return False
        gains: Counter[int] = Counter()
        deleted = await db.rows(
            f"DELETE FROM {rest} AND cause <= ? RETURNING source, target, amount", (*start, last)
        )
        for source, target, amount in deleted:
            gains[source] -= amount
            gains[target] += amount
        await self._carry_forward(db, last, gains)
        self._condensed_to = last
        return True

    async def _carry_forward(self, db: Connection, cause: str, gains: Counter[int]) -> None:
        """Write each account's gain as a transfer with the mint, leaving its balance as it is."""
        mint = await db.value(
            "SELECT id FROM accounts WHERE server_id = ? AND game_id = 0 AND kind = 'mint'",
            (self._server,),
        )
        lines = []
        for account, gain in gains.items():
            if account == mint:
                continue
            if gain > 0:
                lines.append((mint, account, gain))
            elif gain < 0:
                lines.append((account, mint, -gain))
        # These chips have moved once already, so each source is lent what its target gives back.
        adjust = "UPDATE accounts SET balance = balance + ? WHERE id = ?"
        await db.run_many(adjust, [(amount, source) for source, _, amount in lines])
        await db.run_many(
            """INSERT INTO transfers (server_id, cause, line, source, target, amount, reason, at)
            SELECT id, ?, ?, ?, ?, ?, 'carried forward', CAST(left_at AS INTEGER)
            FROM servers WHERE id = ?""",
            [(cause, number, *line, self._server) for number, line in enumerate(lines)],
        )
        await db.run_many(adjust, [(-amount, target) for _, target, amount in lines])
