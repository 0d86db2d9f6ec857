"""Bringing the stored games back at a start.

A game is resumed from its snapshot, and never replayed, since a newer engine could change who won.
One whose snapshot is unreadable, impossible or at odds with the ledger is voided from the ledger
alone, and the others go on.

The first start on a restored backup voids its hands in play before anything else, because the
players may since have seen those cards.
"""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from cardroom.errors import StorageFailed, UnusableDatabase
from cardroom.games import persist, snapshots
from cardroom.games.context import GameContext
from cardroom.games.game_state import GameState
from cardroom.games.runner import Listener
from cardroom.games.snapshots import AnyGame
from cardroom.runtime.tasks import logging_faults
from cardroom.store import games, ledger, players, tournaments, unshown_results
from cardroom.store.database import Connection, Database
from cardroom.store.games import StoredGame
from cardroom.store.ledger import Account
from engine.errors import Refusal
from engine.table.voiding import void_restored_hand
from engine.tournament.commands import WHOLE_TOURNAMENT

log = logging.getLogger(__name__)

T = TypeVar("T")


async def load_games(context: GameContext, listener: Listener) -> list[GameState]:
    """Each stored game that can be trusted. The listener is told of those that are voided."""
    await _void_restored_hands(context.database)
    # The bot may have stopped between an erasure and the emptying of the log.
    await context.keep_trying(context.database.empty_log)
    reader = context.database.reader
    stored_games = await games.resumable(reader)
    held = await ledger.held_by_games(reader, [(game.server_id, game.id) for game in stored_games])
    states = []
    for stored in stored_games:
        try:
            game = _checked_game(stored, held[stored.id])
            states.append(GameState(stored.id, stored.server_id, game, stored.tables, stored.steps))
        except Exception as fault:  # Whatever is wrong with this game, the others must resume.
            log.error("Game %d cannot be resumed, so it is void: %s", stored.id, fault)
            with logging_faults(f"void game {stored.id}"):
                await context.keep_trying(partial(_void_game, context, listener, stored, fault))
    await _load_titles(context.database, states)
    await _load_people(reader, states)
    await _load_unshown_hands(reader, states)
    return states


def servers_by_player(states: Sequence[GameState]) -> dict[int, int]:
    """Everyone whom these games may name, with the server that each belongs to."""
    return {player: state.server_id for state in states for player in state.game.players()}


def _checked_game(stored: StoredGame, held: Mapping[Account, int]) -> AnyGame:
    game = snapshots.decode_game(stored.snapshot)
    game.check()
    persist.check_holdings(held, stored.id, game)
    return game


async def _void_game(
    context: GameContext, listener: Listener, stored: StoredGame, fault: Exception
) -> None:
    now = context.clock.now()
    await context.database.write(
        lambda db: persist.void(db, stored.server_id, stored.id, fault, now)
    )
    for table in stored.tables:
        listener.voided(stored.server_id, table)


async def _load_titles(database: Database, states: Sequence[GameState]) -> None:
    """Give each tournament its title. One from an older format is numbered here, for its name."""
    titles = await tournaments.resumable_titles(database.reader)
    for state in states:
        listing = state.game.listing
        state.title = titles.get(state.id)
        if listing and (state.title is None or state.title.name != listing.name):
            save = partial(
                tournaments.save,
                server=state.server_id,
                game=state.id,
                channel=state.placed[WHOLE_TOURNAMENT].channel_id,
                listing=listing,
            )
            state.title = await _write_or_give_up(database, save)


async def _load_people(db: Connection, states: Sequence[GameState]) -> None:
    people = await players.load(db, servers_by_player(states))
    for state in states:
        for player in state.game.players():
            if player in people:
                state.people[player] = people[player]


async def _load_unshown_hands(db: Connection, states: Sequence[GameState]) -> None:
    hand_numbers = await unshown_results.hand_numbers(db)
    for state in states:
        for table in state.placed.values():
            if table.id in hand_numbers:
                state.unshown_hands[table.number] = hand_numbers[table.id]


async def _void_restored_hands(database: Database) -> None:
    """After a plain restart, this does nothing."""
    if await games.has_hands_to_void(database.reader):
        await _write_or_give_up(database, _void_hands)


async def _write_or_give_up(database: Database, work: Callable[[Connection], Awaitable[T]]) -> T:
    """Make a change without which no game may resume."""
    try:
        return await database.write(work)
    except StorageFailed:
        raise UnusableDatabase(
            f"The database at {database.path} cannot be written. `railbird doctor` checks it."
        ) from None


async def _void_hands(db: Connection) -> None:
    for stored in await games.resumable(db):
        # A game that makes no sense is left for `load_games`, which voids all of it.
        with suppress(snapshots.UnreadableSnapshot, LookupError, Refusal):
            game = _without_hands(snapshots.decode_game(stored.snapshot))
            snapshot = snapshots.encode(game)
            await games.save(db, stored.server_id, stored.id, stored.steps + 1, snapshot)
        for table in stored.tables:
            if table.number != WHOLE_TOURNAMENT:  # Its message may be far up the channel by now.
                await games.save_state(db, table.id, None)
    await games.record_hands_voided(db)


def _without_hands(game: AnyGame) -> AnyGame:
    return game.with_tables(tuple(void_restored_hand(table) for table in game.tables))
