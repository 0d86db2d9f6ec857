"""The ledger that a big server's hands would have left: balanced, and as long as a real one.

Each table is a finished game of six players, who buy in, play its hands and cash out. Whoever runs
short collects a day's chips first. The lines are written in bulk, with the balances set afterwards,
and `railbird audit` checks the one against the other in every run of the benchmark.
"""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from itertools import count

from cardroom.store import ledger
from cardroom.store.ledger import MINT, Account, Transfer

_STARTING_CHIPS = 10_000
_BUY_IN = 2_000
_STEPS_A_HAND = 18


class Books:
    """Writes one server's transfers. The ledger's trigger is off until `close`."""

    def __init__(self, connection: sqlite3.Connection, server: int) -> None:
        self._connection = connection
        self._server = server
        self._ids: dict[Account, int] = {}
        self._held: Counter[Account] = Counter()
        for number, chips, *columns in connection.execute(
            "SELECT id, balance, kind, player_id, game_id FROM accounts ORDER BY id"
        ):
            account = Account(*columns)
            self._ids[account] = number
            self._held[account] = chips
        ((self._trigger,),) = connection.execute(
            "SELECT sql FROM sqlite_schema WHERE name = 'transfers_move_chips'"
        )
        connection.execute("DROP TRIGGER transfers_move_chips")

    def welcome(self, player: int, now: int) -> None:
        """Give a player their starting chips, unless they have a wallet."""
        if (wallet := ledger.wallet(player)) not in self._ids:
            self._post(f"start {player}", [Transfer(MINT, wallet, _STARTING_CHIPS, "start")], now)

    def play(
        self, game: int, seated: Sequence[int], hands: Sequence[Sequence[int]], now: int
    ) -> None:
        """Write one game, from buy-ins to cash-outs. Each hand is what each seat won."""
        steps = count(1, _STEPS_A_HAND)
        causes = (f"{game}.{step}" for step in steps)
        pot = ledger.pot(game)
        seats = [ledger.seat(game, player) for player in seated]
        for nets in hands:
            transfers = []
            for net, seat in sorted(zip(nets, seats, strict=True)):
                if self._held[seat] <= max(-net, 0):
                    self._buy_in(next(causes), seat, max(-net, _BUY_IN), now)
                if net:
                    ends = (pot, seat) if net > 0 else (seat, pot)
                    transfers.append(Transfer(*ends, abs(net), "hand"))
            self._post(next(causes), transfers, now)
        home = [Transfer(s, ledger.wallet(s.player), self._held[s], "cash-out") for s in seats]
        self._post(next(causes), [transfer for transfer in home if transfer.amount], now)
        self._connection.execute("UPDATE games SET steps = ? WHERE id = ?", (next(steps), game))

    def close(self) -> None:
        """Store the accounts with their balances, and put the trigger back."""
        self._connection.executemany(
            "INSERT OR IGNORE INTO accounts VALUES (?, ?, ?, ?, ?, 0)",
            [(number, self._server, *account) for account, number in self._ids.items()],
        )
        self._connection.executemany(
            "UPDATE accounts SET balance = ? WHERE id = ?",
            [(self._held[account], number) for account, number in self._ids.items()],
        )
        self._connection.execute(self._trigger)

    def _buy_in(self, cause: str, seat: Account, chips: int, now: int) -> None:
        wallet = ledger.wallet(seat.player)
        if self._held[wallet] < chips:
            self._post(
                f"daily {seat.player} {cause}", [Transfer(MINT, wallet, chips, "daily")], now
            )
        self._post(cause, [Transfer(wallet, seat, chips, "buy-in")], now)

    def _post(self, cause: str, transfers: Sequence[Transfer], now: int) -> None:
        rows = []
        for line, (source, target, amount, reason) in enumerate(transfers):
            self._held[source] -= amount
            self._held[target] += amount
            ends = [self._ids.setdefault(end, len(self._ids) + 1) for end in (source, target)]
            rows.append((self._server, cause, line, *ends, amount, reason, now))
        self._connection.executemany("INSERT INTO transfers VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
