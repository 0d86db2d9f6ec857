"""The messages that lead a player to their practice table, or say that it has had to close."""

from collections.abc import Sequence

from cardroom.games.handles import TableHandle
from cardroom.language import tr_as
from cardroom.present.practice import displaced_text
from cogs.messages.markdown import Markdown
from cogs.messages.post import Post
from cogs.messages.table import link_to


def way_to_table_post(table: TableHandle, text: str) -> Post:
    return Post(text, [[link_to(table, tr_as("button", "Go to the table"))]])


def displaced_post(table: TableHandle, players: Sequence[int]) -> Post:
    text = displaced_text(players, Markdown(table.people))
    return Post(text, mentions=table.people.discord_ids(players))
