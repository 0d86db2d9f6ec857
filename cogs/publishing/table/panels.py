"""The private panels of one table's players."""

from collections.abc import Callable
from functools import partial

from cardroom.games.handles import TableHandle
from cogs.interactions.reply import Reply
from cogs.messages.panel import Remark
from cogs.publishing.resources import Resources
from cogs.publishing.table.panel import Panel
from cogs.publishing.table.pictures import Pictures
from cogs.publishing.table.saved_state import SavedState


class Panels:
    """Keeps a `Panel` for each person who has a seat. `on_change` is told whose comes or goes."""

    def __init__(
        self,
        resources: Resources,
        table: TableHandle,
        state: SavedState,
        pictures: Pictures,
        *,
        table_in_outage: Callable[[], bool],
        on_change: Callable[[int], None],
    ) -> None:
        self._resources = resources
        self._table = table
        self._state = state
        self._pictures = pictures
        self._table_in_outage = table_in_outage
        self._on_change = on_change
        self._panels: dict[int, Panel] = {}
        self._stopped = False

    def shows_cards(self, player: int) -> bool:
        return player in self._panels and self._panels[player].shows_cards

    def is_expected(self, player: int) -> bool:
        """Whether the player's panel is live, or is about to be."""
        return self._may_have_one(player) and self._panel_of(player).expected

    def was_tapped(self, player: int, reply: Reply) -> bool:
        """Whether an interaction came from this player's panel."""
        return player in self._panels and reply.is_tap_on(self._panels[player].posted)

    def refresh(self) -> None:
        """Bring every panel up to date in the background, starting with the player to act."""
        if self._stopped:
            return
        self._resources.load.measure()
        view = self._table.view()
        seated = {seat.player for seat in view.seats + view.newcomers}
        for player in self._panels.keys() - seated:
            if self._panels[player].idle:
                self._panels.pop(player).stop()
        for player in sorted(seated | self._panels.keys(), key=lambda each: each != view.actor):
            if self._table.people[player].discord_id or player in self._panels:
                self._panel_of(player).refresh()

    def heard_from(self, player: int) -> None:
        """The player has a new token, which may bring them a panel."""
        if self._may_have_one(player):
            self._panel_of(player).refresh()

    def note_private_message(self, player: int, message_id: int) -> None:
        if self._may_have_one(player):
            self._panel_of(player).note_private_message(message_id)

    def note_tall_aside(self, player: int, message_id: int) -> None:
        if self._may_have_one(player):
            self._panel_of(player).note_tall_aside(message_id)

    def note_aside_gone(self, player: int, message_id: int) -> None:
        if player in self._panels:
            self._panels[player].note_aside_gone(message_id)

    async def answer(self, player: int, reply: Reply, remark: Remark) -> None:
        """Answer with the player's panel, if they have a seat. `reply.answered` says if so."""
        if self._may_have_one(player):
            await self._panel_of(player).answer(reply, remark)

    def stop(self) -> None:
        self._stopped = True
        for panel in self._panels.values():
            panel.stop()

    def _may_have_one(self, player: int) -> bool:
        return not self._stopped and self._table.view().seat_of(player) is not None

    def _panel_of(self, player: int) -> Panel:
        if player not in self._panels:
            self._panels[player] = Panel(
                self._resources,
                self._table,
                player,
                self._state,
                self._pictures,
                table_in_outage=self._table_in_outage,
                on_change=partial(self._on_change, player),
            )
        return self._panels[player]
