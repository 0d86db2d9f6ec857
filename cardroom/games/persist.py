"""What a game writes to the database: at each step, and at its end.

A step is one transaction. It holds the new snapshot, any hand that has ended, and any chips that
have moved, after which the ledger must agree with the game. Most steps are the snapshot alone.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeGuard

from cardroom.games import snapshots
from cardroom.games.game import Game, GameCommand
from cardroom.store import (
    admin_log,
    games,
    hands,
    ledger,
    players,
    servers,
    tournaments,
    unshown_results,
)
from cardroom.store.admin_log import AdminAction
from cardroom.store.database import Connection
from cardroom.store.games import StoredTable
from cardroom.store.tournaments import Listing
from cardroom.store.unshown_results import CashHand
from cardroom.titles import Title
from engine.history.archive import archive
from engine.history.packing import pack
from engine.stats.summary import summarise
from engine.table.commands import Managed
from engine.table.invariants import require
from engine.table.news import BoughtIn, CashedOut, HandEnded, News, Settled, ShownAfterwards
from engine.table.state import Deal, is_computer
from engine.tournament.commands import WHOLE_TOURNAMENT, Cancel, Start
from engine.viewing import hand_view


class Step(NamedTuple):
    """One command that a game has accepted, and all that came of it."""

    server: int
    game_id: int
    number: int
    """A game's steps count from 1."""
    game: Game
    """As it stands after the step."""
    news: Sequence[News]
    tables: Mapping[int, StoredTable]
    """By number."""
    command: GameCommand
    entry: AdminAction | None
    """For the admins' record."""
    now: float
    listed_as: Listing | None
    """The game's listing before the step."""
    serial: int = 0
    """The highest of the hands that it dealt, if it dealt any."""

    @property
    def new_listing(self) -> Listing | None:
        """The tournament's listing, if it is not the one that is stored."""
        listing = self.game.listing
        return listing if self.number == 1 or listing != self.listed_as else None

    @property
    def is_snapshot_only(self) -> bool:
        """Whether `record` has just the one statement to run, as it has for most moves."""
        is_new_game = self.number == 1
        has_more_to_store = is_new_game or self.news or self.entry or self.new_listing
        return not (has_more_to_store or _needs_good_standing(self.command))


async def record(db: Connection, step: Step) -> Title | None:
    """Write a step. A ban, or a wallet that cannot pay, refuses it here.

    Returns a tournament's title, if the step may have changed it.
    """
    command = step.command
    if _needs_good_standing(command):
        await players.check_not_banned(db, command.by)
    await _record_snapshot(db, step)
    title = await _record_listing(db, step)
    if step.entry:
        await admin_log.record(db, step.server, step.entry)
    for news in step.news:
        await _record_news(db, step, news)
    await _move_chips(db, step)
    return title


def ended_all_in(deal: Deal) -> bool:
    """Whether a finished hand came to a showdown in which someone had no chips behind."""
    behind = deal.hand.stacks_after(0)
    return len(deal.hand.live) > 1 and not all(behind[position] for position in deal.hand.live)


def check_holdings(held: Mapping[ledger.Account, int], game_id: int, game: Game) -> None:
    """Raise `BrokenInvariant` unless the ledger has `held` for this game just what it should."""
    require(held == game.holdings(game_id), "the game and the ledger disagree")


async def void(db: Connection, server: int, game_id: int, fault: Exception, now: float) -> None:
    """End a game from the ledger alone. Each seat goes home with what it had before the hand.

    In a tournament, a seat's account holds the player's entries.
    """
    await games.record_fault(db, game_id, f"{type(fault).__name__}: {fault}")
    await ledger.send_home(db, server, game_id, now)
    await unshown_results.release_game(db, game_id)
    await tournaments.forget_unless_played(db, game_id)


async def retire(db: Connection, game_id: int) -> None:
    """Let go of a game whose end has been shown."""
    await unshown_results.release_game(db, game_id)
    await tournaments.forget_unless_played(db, game_id)
    await games.retire(db, game_id)


async def _record_snapshot(db: Connection, step: Step) -> None:
    is_new_game = step.number == 1
    if is_new_game:
        await servers.register(db, step.server)
    snapshot = snapshots.encode(step.game)
    await games.save(db, step.server, step.game_id, step.number, snapshot, step.serial)
    if is_new_game:
        for table in step.tables.values():
            await games.add_table(db, step.server, step.game_id, table)


async def _record_listing(db: Connection, step: Step) -> Title | None:
    listing = step.new_listing
    if listing is None:
        return None
    channel = step.tables[WHOLE_TOURNAMENT].channel_id
    return await tournaments.save(db, step.server, step.game_id, channel, listing)


async def _record_news(db: Connection, step: Step, news: News) -> None:
    match news:
        case BoughtIn(player) if not is_computer(player):
            await players.check_not_banned(db, player)
        case HandEnded(table_number) if not step.game.practice:
            await _record_hand(db, step, table_number)
        case ShownAfterwards(table_number) if not step.game.practice:
            await hands.amend(db, step.server, *_packed_hand(step, table_number))
        case CashedOut(player, amount) if step.game.for_cash:
            if hand_id := await unshown_results.latest_hand(db, step.game_id):
                await unshown_results.hold_cash_out(db, hand_id, player, amount)
        case Settled():
            await _record_tournament(db, step, news)


async def _move_chips(db: Connection, step: Step) -> None:
    transfers = list(step.game.transfers(step.game_id, step.news))
    if not transfers:
        return
    await ledger.post(db, step.server, f"{step.game_id}.{step.number}", transfers, step.now)
    held = await ledger.held_by_game(db, step.server, step.game_id)
    check_holdings(held, step.game_id, step.game)


def _needs_good_standing(command: object) -> TypeGuard[Managed | Start | Cancel]:
    """Whether a command uses a host's or an organiser's powers, which a ban takes away."""
    return isinstance(command, Managed | Start | Cancel) and not command.admin


def _packed_hand(step: Step, table_number: int) -> tuple[int, int, bytes]:
    """The table's id, the hand's number and its record."""
    table = next(table for table in step.game.tables if table.number == table_number)
    tournament = 0 if step.game.for_cash else step.game_id
    archived = archive(table, tournament=tournament)
    return step.tables[table_number].id, archived.hand.number, pack(archived)


async def _record_hand(db: Connection, step: Step, table_number: int) -> None:
    deal = next(table.deal for table in step.game.tables if table.number == table_number)
    assert deal is not None
    record = _packed_hand(step, table_number)
    hand_id = await hands.add(db, step.server, *record, deal.serial, deal.players, step.now)
    if ended_all_in(deal):
        await unshown_results.add_hand(
            db, step.server, step.game_id, step.number, hand_id, step.now
        )
    if not step.game.for_cash:
        return
    hand = CashHand(deal.players, summarise(hand_view(deal.hand)))
    if ended_all_in(deal):
        await unshown_results.hold_counts(db, step.server, hand_id, hand)
    else:
        await unshown_results.count_hand(db, step.server, hand, step.now)


async def _record_tournament(db: Connection, step: Step, settled: Settled) -> None:
    if hand_id := await unshown_results.latest_hand(db, step.game_id):
        await unshown_results.hold_tournament(db, step.server, hand_id, settled)
    else:
        await unshown_results.count_tournament(db, step.server, step.game_id, settled, step.now)
