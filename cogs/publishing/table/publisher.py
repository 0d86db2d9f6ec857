"""Puts together the parts that publish one table, and tells its game when the players can play.

A decision counts as shown, and its clock as running, once all of these hold:

- The table's message shows it.
- The gateway is up, so that a tap could arrive.
- The player to act has their cards, in their panel or by DM, or else the message has told them
  where to look. A slow table always tells them.

The panels follow the table's message, so that each goes under it and none is ahead of it.
"""

from collections.abc import Callable, Sequence

import discord

from cardroom.errors import MissingPermissions
from cardroom.games.handles import TableHandle
from cardroom.people import Person
from cardroom.present.refusals import explain
from cardroom.runtime.tasks import logging_faults
from cogs.api.channel import InteractionToken
from cogs.api.permissions import missing_to_play
from cogs.interactions.reply import Reply
from cogs.messages.markdown import Markdown
from cogs.messages.panel import Remark
from cogs.messages.post import Post
from cogs.publishing.gateway_probe import GatewayProbe, Shard
from cogs.publishing.resources import Resources
from cogs.publishing.table.asides import Asides
from cogs.publishing.table.cleanup import Cleanup
from cogs.publishing.table.hole_cards import HoleCardSender
from cogs.publishing.table.message import TableMessage
from cogs.publishing.table.notices import Notices
from cogs.publishing.table.panels import Panels
from cogs.publishing.table.pictures import Pictures
from cogs.publishing.table.saved_state import StateKeeper
from cogs.publishing.table.slow_pings import SlowPings
from cogs.publishing.table.turn_ping import TurnPing
from engine.table.news import News
from engine.views import TableView


class TablePublisher:
    """Sends everything for one table, from its opening until its last message is out."""

    def __init__(
        self,
        resources: Resources,
        table: TableHandle,
        shard: Shard,
        on_finished: Callable[[], object],
    ) -> None:
        self.shard = shard
        self._resources = resources
        self._table = table
        self._on_finished = on_finished
        self._channel = resources.channel(table.channel_id)
        self._keeper = StateKeeper(table, resources.tasks)
        self.cleanup = Cleanup(resources, table, self._channel, self._keeper)
        self._pictures = Pictures(resources, table)
        self.panels = Panels(
            resources,
            table,
            self._keeper.state,
            self._pictures,
            table_in_outage=lambda: self.message.retries.in_outage,
            on_change=self._cards_settled,
        )
        self.asides = Asides(resources, table, on_gone=self.panels.note_aside_gone)
        self._hole_cards = HoleCardSender(
            resources,
            table,
            self._keeper,
            self._pictures,
            self.asides,
            has_panel=self.panels.is_expected,
            on_settled=self._cards_settled,
        )
        self._notices = Notices(resources, table, self._channel, self._keeper)
        self._turn_ping = TurnPing(resources, table, self._channel, self._keeper)
        self.message = TableMessage(
            resources,
            table,
            self._channel,
            self._keeper,
            self.cleanup,
            self._pictures,
            lacks_cards=self._lacks_cards,
            on_shown=self._shown,
            on_hidden=self._hidden,
        )
        self._slow_pings = SlowPings(
            resources, table, self._keeper, self._notices, on_pinged=self.message.bring_into_sight
        )
        self._probe = GatewayProbe(shard, resources.clock, self.message.probe)
        self._clock_started_at: float | None = None
        self._events_before_clock = 0
        self._awaiting_cards: TableView | None = None
        """A view that is on show, but whose player to act has yet to get their cards."""
        self._told_of_permissions: set[int] = set()

    def table_changed(self, news: Sequence[News]) -> None:
        view = self._table.view()
        # First, so that the table can speak of a DM that gives way.
        with logging_faults("send players their cards"):
            self._hole_cards.deliver(view)
        if view.since != self._clock_started_at:
            self._clock_started_at = view.since
            self._events_before_clock = self.shard.events
            self._probe.stop()
        self.message.refresh()
        if _may_run_out(view):
            with logging_faults("prepare the odds of an all-in"):
                self._resources.cardroom.odds.expect_run_out()
        self._notices.offer_seats(news)

    async def answer_with_panel(self, player: int, reply: Reply, remark: Remark) -> None:
        self._pictures.note_permission(reply.interaction.app_permissions.attach_files)
        await self.panels.answer(player, reply, remark)
        if reply.answered and reply.interaction.message:
            self.asides.forget(reply.interaction.message.id)
        if reply.answered and self._table.view().config.slow:
            # The panel needs the table's buttons beside it, and a thread that takes edits.
            channel = reply.interaction.channel
            archived = isinstance(channel, discord.Thread) and channel.archived
            self.message.bring_into_sight(archived=archived)

    def answered_privately(self, discord_id: int, message_id: int) -> None:
        """Someone has a new private message, which may stay between them and the table."""
        if message_id in self.asides:
            return
        for seat in self._table.view().seats:
            if self._table.people[seat.player].discord_id == discord_id:
                self.panels.note_private_message(seat.player, message_id)

    def check_reach(self, on_proof: Callable[[], None]) -> None:
        """A turn has run out. Call back if the player's tap would have arrived."""
        if self.shard.events == self._events_before_clock:
            # Not even the edit that showed the turn was echoed, so the player gets a new clock.
            self._probe.start(self._show_afresh)
        else:
            self._probe.start(on_proof)

    def connection_changed(self) -> None:
        if self.shard.online:
            self.message.retries.retry_if_refused()
            self.message.refresh()
        else:
            self._hidden()

    def access_changed(self) -> None:
        """Try again at whatever the channel has refused."""
        self._channel.refuses_notices = False
        self._pictures.try_again()
        self.message.retries.retry_if_refused()

    async def heard_from(
        self, person: Person, interaction: discord.Interaction, token: InteractionToken | None
    ) -> None:
        """Learn from an interaction that has been answered, and keep its token for later use."""
        if interaction.message:
            self.cleanup.notice(interaction.message)
        self._pictures.note_permission(interaction.app_permissions.attach_files)
        missing = missing_to_play(interaction)
        if not missing:
            self._told_of_permissions.clear()
            self.message.retries.retry_if_refused()
        if token is None:
            return
        tapped = interaction.message.id if interaction.message else None
        self.asides.heard_from(person.id, token, tapped)
        if not self.message.busy:  # Or else the panels will follow it.
            self.panels.heard_from(person.id)
        await self._hole_cards.tell_if_closed(person)
        if missing and person.id not in self._told_of_permissions:
            self._told_of_permissions.add(person.id)
            await token.tell_privately(Post(explain(MissingPermissions(missing), Markdown())))

    def stop(self) -> None:
        """Start nothing new. What is on its way still arrives."""
        self.message.stop()
        self._hole_cards.stop()
        self.panels.stop()
        self._notices.stop()
        self._turn_ping.stop()
        self._slow_pings.stop()
        self.asides.stop()
        self._probe.stop()

    def finish(self) -> None:
        """The table's game has ended."""
        self._keeper.close()
        self.asides.delete_menus()
        self.stop()
        self._on_finished()

    def _shown(self, view: TableView) -> None:
        if view.stage == "closed":
            self.finish()
        self.panels.refresh()
        self._start_clock(view)

    def _start_clock(self, view: TableView) -> None:
        if view.stage != "closed" and not self.shard.online:
            return  # Players can read a table while the gateway is down, but cannot tap it.
        if self._cards_are_on_their_way(view):
            self._awaiting_cards = view
            return
        self._awaiting_cards = None
        self._turn_ping.follow(view)
        self._slow_pings.follow(view)
        self._notices.follow(view)
        self._table.shown(view.decision)

    def _hidden(self) -> None:
        self._awaiting_cards = None
        self._probe.stop()
        self._turn_ping.cancel()
        self._slow_pings.cancel()
        self._table.hidden()
        self.panels.refresh()

    def _lacks_cards(self, player: int | None) -> bool:
        """Whether a player has not been shown their cards, and will not be unless they ask.

        At practice a DM does not count, since hints are on the panel, and a player who has just
        followed a link to the thread has none.
        """
        if player is None or self._table.people[player].computer:
            return False
        if self._table.view().config.slow:  # Its message always says where to look.
            return False
        if not (self._table.practice or self._hole_cards.cannot_reach(player)):
            return False
        return not (self.panels.shows_cards(player) or self.panels.is_expected(player))

    def _cards_are_on_their_way(self, view: TableView) -> bool:
        player = view.actor
        if player is None or view.hand is None or view.config.slow:
            return False
        by_panel_alone = self._hole_cards.cannot_reach(player) and self.panels.is_expected(player)
        awaited = by_panel_alone or self._hole_cards.is_awaited_by(player)
        return awaited and not self.panels.shows_cards(player)

    def _cards_settled(self, player: int) -> None:
        """A player's DM has arrived or never will, or their panel has come or gone."""
        if not self._table.open or player != self._table.view().actor:
            return
        if self._lacks_cards(player) != self.message.says_lacks_cards:
            self.message.refresh()
        elif self._awaiting_cards:
            self._start_clock(self._awaiting_cards)

    def _show_afresh(self) -> None:
        self._hidden()
        self.message.refresh()


def _may_run_out(view: TableView) -> bool:
    """Whether the hand in play may end in cards that are dealt one by one, with their odds."""
    if view.hand is None or view.stage != "playing" or not view.config.pace.street:
        return False
    return any(player.all_in for player in view.hand.players)
