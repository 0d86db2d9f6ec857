"""Leaves a table with one live message: results lose their buttons, and other copies go.

A post can arrive although its response does not, and the bot can die before it has stored the
new message's id. Such strays are found by the gateway, by a tap on one, or by a search.
"""

import asyncio
import contextlib
import logging
from collections.abc import Iterator
from typing import NamedTuple

import discord

from cardroom.games.handles import TableHandle
from cogs.api.channel import Channel, Posted
from cogs.api.errors import SEND_FAILURES, best_effort, unless_refused
from cogs.interactions.custom_ids import table_of
from cogs.messages.post import Post
from cogs.publishing.resources import Resources
from cogs.publishing.table.saved_state import StateKeeper

log = logging.getLogger(__name__)


class _OldMessage(NamedTuple):
    posted: Posted
    keep: bool
    """It stays as a hand's result, and is not deleted."""
    final_form: Post | None = None
    """What it is to say from now on. Without one, it only loses its controls."""


class Cleanup:
    """Tidies one table's earlier messages, in the background."""

    def __init__(
        self, resources: Resources, table: TableHandle, channel: Channel, keeper: StateKeeper
    ) -> None:
        self._resources = resources
        self._table = table
        self._channel = channel
        self._keeper = keeper
        self._state = keeper.state
        self._to_tidy: dict[int, _OldMessage] = {}
        self._must_search = keeper.state.untidy
        self._posting = False
        self._one_at_a_time = asyncio.Lock()

    async def before_posting(self) -> None:
        """Hold off until `start` or `run`, since what looks like a stray may be the new table."""
        self._posting = True
        if not self._state.untidy:
            self._state.untidy = True
            await self._keeper.save()

    def lost_track(self) -> None:
        """A request has failed in a way that leaves open whether it posted anything."""
        if self._posting:
            self._must_search = True

    def retire(self, old: Posted, final_form: Post | None, *, keep: bool) -> None:
        """Take on a message that the table has just moved on from."""
        self._to_tidy[old.id] = _OldMessage(old, keep, final_form)
        if keep:
            self._state.result_id = old.id

    def notice(self, message: discord.Message) -> None:
        """Look at a message that has come to light, and tidy it if it is a stray."""
        if self._add_if_stray(message) and not self._posting:
            self.start()

    def start(self) -> None:
        """Do whatever there is to do, in the background."""
        self._posting = False
        if self._to_tidy or self._state.untidy:
            self._resources.tasks.start(self._tidy_all())

    async def run(self) -> None:
        """Do whatever there is to do, and wait for it."""
        self._posting = False
        await self._tidy_all()

    async def _tidy_all(self) -> None:
        # What an outage interrupts is taken up again after the table's next update.
        async with self._one_at_a_time:
            with best_effort("tidy old table messages"):
                if self._must_search and not self._posting:
                    await self._search()
                while self._to_tidy and not self._posting:
                    old = next(iter(self._to_tidy.values()))
                    await self._tidy(old)
                    del self._to_tidy[old.posted.id]
                if self._state.untidy and not (self._posting or self._must_search):
                    self._state.untidy = False
                    self._keeper.save_soon()

    async def _search(self) -> None:
        with _raising_only_outages():
            for message in await self._channel.latest_messages():
                self._add_if_stray(message)
        self._must_search = False

    async def _tidy(self, old: _OldMessage) -> None:
        if old.posted.id == self._state.message_id:  # It was the new table after all.
            return
        with _raising_only_outages():
            if old.keep:
                await self._channel.edit(old.posted, old.final_form, keep_upload=True)
            else:
                await self._channel.delete(old.posted)

    def _add_if_stray(self, message: discord.Message) -> bool:
        """Returns whether it is a live copy of the table, other than the one in use."""
        if message.id == self._state.message_id or not self._shows_table(message):
            return False
        keep = message.id <= (self._state.result_id or 0)
        self._to_tidy.setdefault(message.id, _OldMessage(Posted(message.id), keep))
        return True

    def _shows_table(self, message: discord.Message) -> bool:
        if message.author != self._resources.client.user or message.flags.ephemeral:
            return False
        rows = (row for row in message.components if isinstance(row, discord.ActionRow))
        controls = (control for row in rows for control in row.children)
        return any(self._is_this_tables(control.custom_id or "") for control in controls)

    def _is_this_tables(self, custom_id: str) -> bool:
        return table_of(custom_id, self._resources.cardroom.generation) == self._table.id


@contextlib.contextmanager
def _raising_only_outages() -> Iterator[None]:
    """An outage keeps a message for later. Any other failure would hold up those behind it."""
    try:
        with unless_refused():
            yield
    except SEND_FAILURES:
        raise
    except Exception:
        log.exception("An old table message could not be tidied")
