"""The ledger: chips move only by a transfer from one account to another.

    mint --> wallet --> seat --> pot --> seat --> wallet

Each server has a mint, which issues chips and takes them back. A player has a wallet, and a seat's
account in each game that holds chips of theirs. A pot is empty between transactions.

The schema's triggers and checks keep the rules, so that no code can forget them:

- Transfers are only ever added. Each one updates both balances, so they always total zero.
- No account but the mint can be overdrawn.
- A transfer is known by its cause and its line, so posting the same cause again does nothing.

What an all-in has paid is in the ledger at once, but is left out of every balance that is read here
until its table has shown the result. `unshown_results` has the reasons.
"""

import json
import sqlite3
from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardroom.errors import TooPoor
from cardroom.store.database import Connection
from engine.errors import BrokenInvariant


class Account(NamedTuple):
    """Somewhere that chips can be, within one server."""

    kind: Literal["mint", "wallet", "seat", "pot"]
    player: int = 0
    game: int = 0


MINT = Account("mint")
"""Where chips come from. Its balance is minus the chips issued."""


def wallet(player: int) -> Account:
    return Account("wallet", player)


def seat(game: int, player: int) -> Account:
    return Account("seat", player, game)


def pot(game: int) -> Account:
    return Account("pot", game=game)


class Transfer(NamedTuple):
    """One movement of chips."""

    source: Account
    target: Account
    amount: int
    reason: str


_ACCOUNT = "accounts WHERE server_id = ? AND kind = ? AND player_id = ? AND game_id = ?"


async def post(
    db: Connection, server: int, cause: str, transfers: Sequence[Transfer], now: float
) -> None:
    """Make the transfers in order. A wallet that cannot pay refuses them all."""
    transfers = [transfer for transfer in transfers if transfer.amount]
    if not transfers:
        return
    from_wallets = [transfer for transfer in transfers if transfer.source.kind == "wallet"]
    accounts = {account for source, target, *_ in transfers for account in (source, target)}
    await db.run_many(
        "INSERT OR IGNORE INTO accounts (server_id, kind, player_id, game_id) VALUES (?, ?, ?, ?)",
        [(server, *account) for account in sorted(accounts)],
    )
    try:
        await db.run_many(
            f"""INSERT INTO transfers (server_id, cause, line, amount, reason, at, source, target)
            VALUES (?, ?, ?, ?, ?, ?, (SELECT id FROM {_ACCOUNT}), (SELECT id FROM {_ACCOUNT}))
            ON CONFLICT DO NOTHING""",
            [
                (server, cause, line, amount, reason, int(now), server, *source, server, *target)
                for line, (source, target, amount, reason) in enumerate(transfers)
            ],
        )
    except sqlite3.IntegrityError as error:
        for source, _, amount, _ in from_wallets:
            held, _ = await wallet_and_total(db, server, source.player)
            if held < amount:
                raise TooPoor(held, amount) from None
        raise BrokenInvariant(f"the ledger refused a transfer: {error}") from error
    # If unshown winnings could be spent, trying to would tell whether there were any.
    for source, _, amount, _ in from_wallets:
        left, _ = await wallet_and_total(db, server, source.player)
        if left < 0:
            raise TooPoor(left + amount, amount)


async def balance(db: Connection, server: int, account: Account) -> int:
    return await db.value(f"SELECT balance FROM {_ACCOUNT}", (server, *account)) or 0


async def wallet_and_total(db: Connection, server: int, player: int) -> tuple[int, int]:
    """A player's wallet, and their total with the chips that they have in play.

    Both leave out any all-in whose result is unshown. It is one query, so that the two agree.
    """
    ((held, total),) = await db.rows(
        f"""SELECT coalesce((SELECT balance FROM {_ACCOUNT}), 0) - coalesce(sum(to_wallet), 0),
            (SELECT chips FROM players WHERE id = ?) - coalesce(sum(net), 0)
        FROM unshown_chips WHERE server_id = ? AND player_id = ?""",
        (server, *wallet(player), player, server, player),
    )
    return held, total


async def daily_chips_taken(db: Connection, server: int, player: int) -> int:
    """All that a player has collected with the daily allowance."""
    taken = await db.value(
        """SELECT total(amount) FROM transfers
        WHERE server_id = ?1 AND cause > ?2 || ' ' AND cause < ?2 || '!'""",
        (server, f"daily {player}"),
    )
    return int(taken)


async def held_by_game(db: Connection, server: int, game: int) -> dict[Account, int]:
    """The balance of each of a game's accounts that is not empty."""
    return (await held_by_games(db, [(server, game)]))[game]


async def held_by_games(
    db: Connection, games: Sequence[tuple[int, int]]
) -> dict[int, dict[Account, int]]:
    """`held_by_game` for many games in one query. Each is given as its server and its id."""
    held: dict[int, dict[Account, int]] = {game: {} for _, game in games}
    for kind, player, game, chips in await db.rows(
        """SELECT kind, player_id, game_id, balance FROM json_each(?) CROSS JOIN accounts
        WHERE server_id = json_extract(value, '$[0]') AND game_id = json_extract(value, '$[1]')
            AND balance""",
        (json.dumps(games),),
    ):
        held[game][Account(kind, player, game)] = chips
    return held


async def send_home(db: Connection, server: int, game: int, now: float) -> None:
    """Empty a game's seats into their owners' wallets, without reading its snapshot."""
    held = await held_by_game(db, server, game)
    transfers = [
        Transfer(account, wallet(account.player), chips, "void")
        for account, chips in held.items()
        if account.player
    ]
    await post(db, server, f"void {game}", transfers, now)
