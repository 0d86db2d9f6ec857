"""Sends each player their face-down cards by DM, whenever they get new ones."""

import contextlib
import hashlib
import logging

import discord
from msgspec.structs import replace

from cardroom.clock import Timer
from cardroom.errors import StorageFailed
from cardroom.people import Person
from cogs.failures import (
    SEND_FAILURES,
    Code,
    best_effort,
    code_of,
    describe_failure,
    is_outage,
    retry_seconds,
)
from cogs.publishing.venue import Venue
from cogs.reply import Reply
from cogs.screens import dm_post
from engine.events import Dealt
from engine.views import HandView, TableView

log = logging.getLogger(__name__)

_UNREACHABLE = (Code.CANNOT_MESSAGE, Code.NO_SHARED_SERVER)
_DM_FAILED = (
    "I could not DM you your cards, so I have stopped trying. **My cards** or `/cards` shows them "
    "here, to you alone. If you open your DMs, turn them back on in `/settings`."
)


class Courier:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._table = venue.table
        self._deal: tuple[int, int] | None = None
        self._sending: set[int] = set()
        self._latest: dict[int, Reply] = {}
        self._timer: Timer | None = None
        self._rounds_failed = 0
        self._stopped = False

    def deliver(self, view: TableView) -> None:
        if view.hand is None or view.hand.over:
            return
        deal = view.hand_number, sum(isinstance(event, Dealt) for event in view.hand.log)
        if deal != self._deal:
            self._deal = deal
            seated = {seat.player for seat in view.seats}
            display = self._venue.display
            display.delivered = {p: sent for p, sent in display.delivered.items() if p in seated}
            self._latest = {p: reply for p, reply in self._latest.items() if p in seated}
            self._start_sending(view)

    async def heard_from(self, person: Person, reply: Reply) -> None:
        """Their interaction is the only private way to tell them that their DMs are closed."""
        self._latest[person.id] = reply
        person = self._table.people.get(person.id, person)
        if person.dms == "failed" and reply.can_follow_up:
            self._table.people[person.id] = replace(person, dms="closed")
            with best_effort("say that a DM failed"):
                await reply.private(_DM_FAILED)
                await self._note(person, dms="closed")

    def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()

    def _start_sending(self, view: TableView) -> None:
        for player in {seat.player for seat in view.seats} - self._sending:
            if self._owed(player):
                self._sending.add(player)
                self._venue.tasks.start(self._send_owed(player))

    def _owed(self, player: int) -> tuple[TableView, HandView] | None:
        """Worked out at the last moment, so that cards from a hand that is over are never sent."""
        person = self._table.people[player]
        if person.dms != "on" or person.discord_id is None:
            return None
        view = self._table.view(player)
        hand = view.hand
        if hand is None or hand.viewer is None or hand.over or hand.players[hand.viewer].folded:
            return None
        number, sent = self._venue.display.delivered.get(player, (None, ()))
        return None if number == view.hand_number and set(hand.cards) <= set(sent) else (view, hand)

    async def _send_owed(self, player: int) -> None:
        try:
            while owed := self._owed(player):
                await self._send(self._table.people[player], *owed)
        except SEND_FAILURES as error:
            await self._failed(self._table.people[player], error)
        finally:
            self._sending.discard(player)
            if not self._sending:
                self._venue.remember()

    async def _send(self, person: Person, view: TableView, hand: HandView) -> None:
        venue, channel_id = self._venue, person.dm_channel_id
        if channel_id is None:
            channel_id = (await venue.client.create_dm(discord.Object(person.discord_id or 0))).id
            await self._note(person, dm_channel_id=channel_id)
        drawn = await venue.wants_pictures()
        picture = await venue.painter.cards(hand, with_board=False) if drawn else None
        # Discord drops a repeat of the same nonce, so sending again after a failure is safe.
        delivery = f"{self._table.id} {view.hand_number} {person.id} {hand.cards}"
        await venue.client.get_partial_messageable(channel_id).send(
            **dm_post(self._table, view, hand, picture).to_send(),
            nonce=hashlib.blake2s(delivery.encode(), digest_size=12).hexdigest(),
        )
        venue.display.delivered[person.id] = view.hand_number, hand.cards
        self._rounds_failed = 0

    async def _failed(self, person: Person, error: BaseException) -> None:
        log.info("A DM to player %d failed: %s", person.id, describe_failure(error))
        code = code_of(error)
        if is_outage(error) or code == Code.DMS_OPENED_TOO_FAST:
            self._try_later()
        elif code == Code.UNKNOWN_CHANNEL:
            await self._note(person, dm_channel_id=None)
            self._try_later()
        elif code in _UNREACHABLE or isinstance(error, discord.Forbidden):
            # Each refused request counts toward a ban of the whole bot, so this one is the last.
            await self._note(person, dms="failed")
            if reply := self._latest.get(person.id):
                await self.heard_from(person, reply)

    def _try_later(self) -> None:
        if self._timer is None and not self._stopped:
            self._rounds_failed += 1
            delay = retry_seconds(self._rounds_failed)
            self._timer = self._venue.room.clock.call_later(delay, self._try_again)

    def _try_again(self) -> None:
        self._timer = None
        self._start_sending(self._table.view())

    async def _note(self, person: Person, **changes: object) -> None:
        with contextlib.suppress(StorageFailed):
            await self._venue.room.members.update(self._table.server_id, person, **changes)
