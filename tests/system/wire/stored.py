"""What the bot has committed, read from its file."""

import contextlib
import sqlite3

from discord import utils

from cardroom.games import snapshots
from engine.cards import card_text


def rows(database, query):
    # Read-only, so that it is the bot that recovers the log which a kill leaves behind.
    uri = f"{database.as_uri()}?mode=ro"
    with contextlib.closing(sqlite3.connect(uri, uri=True)) as connection:
        return connection.execute(query).fetchall()


def tables(database):
    """The state of each cash table, by its channel."""
    query = "SELECT channel_id, snapshot FROM tables JOIN games ON games.id = game_id"
    return {
        channel: snapshots.decode_game(snapshot).table
        for channel, snapshot in rows(database, query)
    }


def seconds_left(database):
    """On the clock of the only table. Its message gives a long wait only to the minute."""
    (table,) = tables(database).values()
    return table.deadline - utils.utcnow().timestamp()


def hidden_cards(database, user):
    """Those that a user holds at the only table, as messages write them."""
    (table,) = tables(database).values()
    player = dict(rows(database, "SELECT discord_id, id FROM players"))[user.id]
    return set(map(card_text, table.deal.hand.down[table.deal.position_of(player)]))
