"""What one step of a game writes, in one transaction."""

from collections.abc import Mapping, Sequence

from cardroom.errors import Banned
from cardroom.floor import snapshots
from cardroom.floor.snapshots import Game
from cardroom.store import games, hands, ledger, players, seasons, servers, standings, statistics
from cardroom.store.database import Connection
from cardroom.store.games import StoredTable
from cardroom.store.servers import AdminAction
from engine.history.archive import archive
from engine.history.packing import pack
from engine.stats.summary import summarise
from engine.table.invariants import require
from engine.table.news import BoughtIn, HandEnded, News, Settled, ShownAfterwards
from engine.table.state import is_computer
from engine.value import Value
from engine.viewing import hand_view


class Step(Value):
    server: int
    game_id: int
    number: int
    game: Game
    news: Sequence[News]
    tables: Mapping[int, StoredTable]
    """By number."""
    entry: AdminAction | None
    now: float


async def record(db: Connection, step: Step) -> None:
    game = step.game
    if step.number == 1:
        await servers.register(db, step.server)
    await games.save(db, step.server, step.game_id, step.number, snapshots.encode(game))
    if step.number == 1:
        for table in step.tables.values():
            await games.add_table(db, step.server, step.game_id, table)
    if step.entry:
        await servers.record(db, step.server, step.entry)
    for item in step.news:
        if isinstance(item, BoughtIn) and not is_computer(item.player):
            if (await players.standing(db, item.player)).banned:
                raise Banned
        elif isinstance(item, HandEnded) and not game.practice:
            await _record_hand(db, step, item.table)
        elif isinstance(item, ShownAfterwards) and not game.practice:
            await hands.amend(db, step.server, *_packed_hand(step, item.table))
        elif isinstance(item, Settled):
            await standings.add_tournament(db, step.server, item, step.now)
            if item.played_out:
                await seasons.add_results(db, step.server, step.game_id, item.results, step.now)
    if transfers := list(game.transfers(step.game_id, step.news)):
        await ledger.post(db, step.server, f"{step.game_id}.{step.number}", transfers, step.now)
        check_holdings(await ledger.held_by_game(db, step.server, step.game_id), step.game_id, game)


def check_holdings(held: Mapping[ledger.Account, int], game_id: int, game: Game) -> None:
    require(held == game.holdings(game_id), "the game and the ledger disagree")


async def void(db: Connection, server: int, game_id: int, fault: Exception, now: float) -> None:
    """End a game from the ledger alone. Each seat goes home with what it had before the hand.

    In a tournament, a seat's account holds the player's entries.
    """
    await games.record_fault(db, game_id, f"{type(fault).__name__}: {fault}")
    await ledger.send_home(db, server, game_id, now)


def _packed_hand(step: Step, table_number: int) -> tuple[int, int, bytes]:
    """The table's id, the hand's number and its record."""
    table = next(table for table in step.game.tables if table.number == table_number)
    archived = archive(table, tournament=0 if step.game.for_cash else step.game_id)
    return step.tables[table_number].id, archived.hand.number, pack(archived)


async def _record_hand(db: Connection, step: Step, table_number: int) -> None:
    deal = next(table.deal for table in step.game.tables if table.number == table_number)
    assert deal is not None
    await hands.add(db, step.server, *_packed_hand(step, table_number), deal.players, step.now)
    if step.game.for_cash:
        summary = summarise(hand_view(deal.hand))
        await standings.add_hand(db, step.server, deal.players, summary.counts, step.now)
        await statistics.add_hand(db, step.server, deal.players, summary)
