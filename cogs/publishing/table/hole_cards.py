"""Sends each player their face-down cards by DM, whenever they get new ones.

For a player whose panel shows their cards, the DM is silent and nothing waits for it. Anyone else's
clock does. If their DM fails, finds the queue full or grows stale, the table points them to
**My cards** instead, and their clock starts once it has. So it does while their DM channel is yet
to be opened, which is left to `DmChannels` and may take many minutes.

At a slow table the DM outlasts every panel, and is of use hours later. So it is never dropped. It
is always silent, since a hand may be dealt in its player's night, and a ping tells of their turn.
"""

import logging
from collections.abc import Callable, Iterator
from typing import NamedTuple

import discord
from msgspec.structs import replace

from cardroom.games.handles import TableHandle
from cardroom.language import tr
from cardroom.people import Person
from cardroom.runtime import metrics
from cardroom.runtime.clock import Timer
from cardroom.runtime.load import Extra
from cogs.api.channel import nonce_for
from cogs.api.errors import (
    SEND_FAILURES,
    Code,
    best_effort,
    code_of,
    describe_failure,
    is_outage,
    retry_seconds,
)
from cogs.api.rate_limit import GaveWay
from cogs.messages.post import Post
from cogs.messages.table import dm_post
from cogs.publishing.dm_channels import Waiting, needs_channel
from cogs.publishing.resources import Resources
from cogs.publishing.table.asides import Asides
from cogs.publishing.table.pictures import Pictures
from cogs.publishing.table.saved_state import StateKeeper
from engine.cards import Cards
from engine.events import Dealt
from engine.phrases import translatable
from engine.views import HandView, SeatView, TableView

log = logging.getLogger(__name__)

STALE_SECONDS = 15
"""How long a table waits for its DMs."""
_PANEL_SECONDS = 15 * 60
"""How long a panel may last without a tap, and so how long its player can do without DMs."""
_OUT_OF_PLAY_SECONDS = 60 * 60
"""The same for someone who has a seat, but is not being dealt in."""
_UNREACHABLE = (Code.CANNOT_MESSAGE, Code.NO_SHARED_SERVER)
_DM_FAILED = translatable(
    "I could not DM you your cards, so they are shown only here, under the table. If you open your "
    "DMs, turn them back on in `/settings`."
)


class _Owed(NamedTuple):
    """A player's own view of a hand, with cards in it that they have not been sent."""

    view: TableView
    hand: HandView
    channel_id: int


class HoleCardSender:
    """Sends one table's DMs. `on_settled` is told of each player who has theirs, or never will."""

    def __init__(
        self,
        resources: Resources,
        table: TableHandle,
        keeper: StateKeeper,
        pictures: Pictures,
        asides: Asides,
        *,
        has_panel: Callable[[int], bool],
        on_settled: Callable[[int], None],
    ) -> None:
        self._resources = resources
        self._table = table
        self._keeper = keeper
        self._pictures = pictures
        self._asides = asides
        self._has_panel = has_panel
        self._on_settled = on_settled
        self._hand_number: int | None = None
        self._private_deals = 0
        self._sending: set[int] = set()
        self._given_up_on: set[int] = set()
        """Players whose DM for this hand is not to be waited for."""
        self._dropped: dict[int, tuple[int, Cards]] = {}
        """Like `SavedState.delivered`, for the DMs that gave way."""
        self._rounds_failed = 0
        self._stopped = False
        self._retry_timer = Timer(resources.clock)
        self._stale_timer = Timer(resources.clock)

    @property
    def game(self) -> TableHandle:
        return self._table

    @property
    def _is_slow(self) -> bool:
        return self._table.view().config.slow

    def deliver(self, view: TableView) -> None:
        """Start sending, if cards have been dealt face down since the last call."""
        self._ask_for_channels(view)
        if view.hand is None or view.hand.over:
            return
        private_deals = _private_deals(view.hand)
        if view.hand_number != self._hand_number:
            self._given_up_on.clear()
            self._dropped.clear()
        elif private_deals == self._private_deals:
            return
        self._hand_number = view.hand_number
        self._private_deals = private_deals
        self._forget_all_but({seat.player for seat in view.seats})
        self._start_sending()

    def is_awaited_by(self, player: int | None) -> bool:
        return player in self._sending and player not in self._given_up_on

    def cannot_reach(self, player: int) -> bool:
        """Whether a person is to get no DM in this hand, or none in time."""
        person = self._table.people[player]
        has_dms = person.dms == "on" and person.dm_channel_id is not None
        return player in self._given_up_on or not (has_dms or person.computer)

    def waiting_for_channels(self) -> Iterator[Waiting]:
        """The seated players who have no DM channel, starting with the one to act."""
        if not self._table.open:
            return
        view = self._table.view()
        for seat in sorted(view.seats + view.newcomers, key=lambda s: s.player != view.actor):
            if seat.status in ("leaving", "gone"):
                continue
            if needs_channel(self._table.people[seat.player]):
                yield Waiting(seat.player, self._seconds_until_needed(seat))

    def first_message(self, player: int) -> None:
        """Their cards are the first."""

    async def channel_settled(self, player: int) -> None:
        """Send a player the cards of the hand in play, or tell them that their DMs are closed."""
        if self._stopped:
            return
        if self._owed(player):
            self._given_up_on.add(player)  # Their clock may be running, and is not to wait now.
            self._start_sending()
        await self.tell_if_closed(self._table.people[player])

    async def tell_if_closed(self, person: Person) -> None:
        """Tell a player, once, that their DMs are closed. It takes a token of theirs to do so."""
        person = self._table.people.get(person.id, person)
        token = self._resources.latest_tokens.get(self._table.channel_id, person.id)
        if person.dms == "failed" and token:
            self._table.people[person.id] = replace(person, dms="closed")
            with self._resources.speaking_to_player(self._table, person.id):
                post = Post(tr(_DM_FAILED))
            with best_effort("say that a DM failed"):
                self._asides.add(person.id, await token.tell_privately(post))
                await self._store(person, dms="closed")

    def stop(self) -> None:
        self._stopped = True
        self._resources.dm_channels.forget(self)
        self._retry_timer.stop()
        self._stale_timer.stop()
        for player in self._sending:
            self._withdraw(player)

    def _ask_for_channels(self, view: TableView) -> None:
        people = (self._table.people[seat.player] for seat in view.seats + view.newcomers)
        if not self._stopped and any(map(needs_channel, people)):
            self._resources.dm_channels.serve(self)

    def _seconds_until_needed(self, seat: SeatView) -> float:
        if seat.status != "ready":
            return _OUT_OF_PLAY_SECONDS
        return _PANEL_SECONDS if self._has_panel(seat.player) else 0

    def _forget_all_but(self, seated: set[int]) -> None:
        state = self._keeper.state
        state.delivered = {p: sent for p, sent in state.delivered.items() if p in seated}

    def _start_sending(self) -> None:
        seated = {seat.player for seat in self._table.view().seats}
        for player in seated - self._sending:
            if self._owed(player):
                self._sending.add(player)
                self._resources.tasks.start(self._send_owed(player))
        if self._sending and not (self._stale_timer.is_set or self._is_slow):
            self._stale_timer.set(STALE_SECONDS, self._stop_waiting)

    def _stop_waiting(self) -> None:
        """What is still queued is dropped. What Discord is slow to take may yet arrive."""
        for player in self._sending:
            self._withdraw(player)
            self._given_up_on.add(player)
            self._on_settled(player)

    def _withdraw(self, player: int) -> None:
        self._resources.rate_limiter.withdraw((self, player))

    def _owed(self, player: int) -> _Owed | None:
        """What a player is still to be sent. It is asked at the last moment, so none is stale."""
        person = self._table.people[player]
        if person.dms != "on" or person.dm_channel_id is None:
            return None
        view = self._table.view(player)
        hand = view.hand
        if hand is None or hand.viewer is None or hand.over or hand.players[hand.viewer].folded:
            return None
        for dealt_with in (self._keeper.state.delivered, self._dropped):
            hand_number, cards = dealt_with.get(player, (None, ()))
            if hand_number == view.hand_number and set(hand.cards) <= set(cards):
                return None
        return _Owed(view, hand, person.dm_channel_id)

    async def _send_owed(self, player: int) -> None:
        try:
            if self._resources.load.sheds(Extra.DMS) and self._can_do_without(player):
                raise GaveWay
            while self._owed(player):
                async with self._resources.rate_limiter.slot("dms", (self, player)):
                    with self._resources.speaking_to_player(self._table, player):
                        await self._send(player)
        except GaveWay:
            if self._is_slow:
                self._try_later()
            else:
                self._drop(player)
        except SEND_FAILURES as error:
            self._given_up_on.add(player)
            await self._failed(self._table.people[player], error)
        except Exception:
            log.exception("A DM to player %d could not be made", player)
            self._given_up_on.add(player)
        finally:
            self._sending.discard(player)
            self._on_settled(player)
            if not self._sending:
                self._stale_timer.cancel()
                self._keeper.save_soon()

    def _can_do_without(self, player: int) -> bool:
        return self._has_panel(player) and not self._is_slow

    def _drop(self, player: int) -> None:
        if owed := self._owed(player):
            self._dropped[player] = (owed.view.hand_number, owed.hand.cards)
            self._given_up_on.add(player)
            metrics.DROPPED_DMS.inc()

    async def _send(self, player: int) -> None:
        owed = self._owed(player)
        if owed is None:
            return
        view, hand, channel_id = owed
        picture = None
        if await self._resources.wants_pictures(self._table.server_id):
            picture = await self._pictures.cards(hand)
        silent = self._is_slow or self._has_panel(player)
        post = dm_post(self._table, view, hand, picture, silent=silent)
        nonce = nonce_for(self._table.id, view.hand_number, player, hand.cards)
        await self._resources.channel(channel_id).post(post, nonce)
        self._keeper.state.delivered[player] = (view.hand_number, hand.cards)
        self._given_up_on.discard(player)
        self._rounds_failed = 0

    async def _failed(self, person: Person, error: BaseException) -> None:
        log.info("A DM to player %d failed: %s", person.id, describe_failure(error))
        code = code_of(error)
        warned = await self._resources.dm_channels.pause_if_warned(error)
        if warned or code == Code.UNKNOWN_CHANNEL:
            # Without a channel, nothing more is sent to them until one may be opened.
            await self._store(person, dm_channel_id=None)
            self._ask_for_channels(self._table.view())
        elif is_outage(error):
            self._try_later()
        elif code in _UNREACHABLE or isinstance(error, discord.Forbidden):
            # Each refused request counts toward a ban of the whole bot, so this one is the last.
            await self._store(person, dms="failed")
            await self.tell_if_closed(person)

    def _try_later(self) -> None:
        if not self._retry_timer.is_set:
            self._rounds_failed += 1
            self._retry_timer.set(retry_seconds(self._rounds_failed), self._start_sending)

    async def _store(self, person: Person, **changes: object) -> None:
        await self._resources.dm_channels.record(self._table, person.id, **changes)


def _private_deals(hand: HandView) -> int:
    """How many streets so far may have given anyone a face-down card."""
    streets = hand.rules.variant.streets
    dealt = (streets[event.street] for event in hand.log if isinstance(event, Dealt))
    return sum(bool(street.down or street.draw) for street in dealt)
