"""Whether a table is shown with pictures or as text."""

import asyncio
import math

from cardroom.games.handles import TableHandle
from cardroom.runtime.load import Extra
from cardroom.runtime.tasks import logging_faults
from cogs.publishing.resources import Resources
from engine.odds.results import RunOutOdds
from engine.views import HandView, TableView

_TEXT_ONLY_SECONDS = 15 * 60
"""How long a picture that was refused for no known reason is not offered again."""


class Pictures:
    """Decides whether a table's message has its picture, and draws it.

    Text stands in while the channel refuses uploads, or the render pool is behind. A picture that
    has given way comes back only with a new hand, so that the table does not flicker.
    """

    def __init__(self, resources: Resources, table: TableHandle) -> None:
        self._resources = resources
        self._table = table
        self._text_until = 0.0
        self._last_had_picture = False
        self._trying_text = False
        """A message with a picture was refused, and the next will show whether that was why."""
        self._gave_way_in: int | None = None
        """The number of the last hand that the render pool had no time for."""
        self._one_hand_at_a_time = asyncio.Lock()

    async def wanted(self) -> bool:
        """Whether the server has pictures on, and the channel takes them."""
        allowed = self._resources.clock.steady() >= self._text_until
        return allowed and await self._resources.wants_pictures(self._table.server_id)

    async def draw(self, view: TableView, odds: RunOutOdds | None) -> bytes | None:
        picture = None
        # A picture of idle seats would push a change of terms off a phone's screen.
        has_scene = view.seats and view.stage != "changing"
        if has_scene and await self.wanted():
            picture = await self._render(view, odds)
        self._last_had_picture = picture is not None
        return picture

    async def cards(self, hand: HandView, title: str = "", detail: str = "") -> bytes | None:
        """Draw a player's own cards. They take turns, or one deal would fill the pool's queue."""
        async with self._one_hand_at_a_time:
            return await self._resources.render_pool.cards(hand, title, detail)

    async def wait_for_cards(self) -> None:
        """Return once every player's cards that have been asked for so far are drawn."""
        async with self._one_hand_at_a_time:
            pass

    def note_permission(self, attach_files: bool) -> None:
        """Follow the bot's Attach Files permission, as an interaction reports it."""
        if not attach_files:
            self._text_until = math.inf
        elif self._text_until == math.inf:
            self.try_again()

    def try_again(self) -> None:
        self._text_until = 0

    def fall_back_to_text(self) -> bool:
        """The last message was refused. Returns whether it is worth sending again as text."""
        if self._last_had_picture:
            self._text_until = self._resources.clock.steady() + _TEXT_ONLY_SECONDS
        elif self._trying_text:  # Text fared no better.
            self.try_again()
        self._trying_text = self._last_had_picture
        return self._last_had_picture

    def accepted(self) -> None:
        self._trying_text = False

    async def _render(self, view: TableView, odds: RunOutOdds | None) -> bytes | None:
        pool = self._resources.render_pool
        picture = None
        has_time = self._last_had_picture or not pool.strained
        shed = self._resources.load.sheds(Extra.PICTURES)
        if has_time and not shed and self._gave_way_in != view.hand_number:
            with logging_faults("draw a table"):
                avatars = self._resources.avatars.at(view, self._table.people)
                picture = await pool.table(view, self._table.people, odds, avatars)
        self._gave_way_in = None if picture else view.hand_number
        return picture
