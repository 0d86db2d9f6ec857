"""The players of one table. They act on a steady beat, and know only what Discord shows them."""

import asyncio
from dataclasses import dataclass, field
from random import Random
from typing import Any

from benchmarks.load.habits import choose
from tests.support.loopback.players import WAGERS, TableGroup, hand_of

BEAT_SECONDS = 4


@dataclass
class Action:
    """One move, and when the public table showed it."""

    tap: Any
    turn: Any
    """The table's button for checking or calling, which tells one decision from the next."""
    table_changed_at: float | None = None

    @property
    def on_panel(self) -> bool:
        return bool(self.tap.tapped.ephemeral)

    @property
    def shown_at(self) -> float | None:
        """A tap on a panel is answered there, and the table follows by a request of its own."""
        return self.table_changed_at if self.on_panel else self.tap.updated_at

    @property
    def lost(self) -> bool:
        return self.tap.settled.is_set() and not self.tap.callback


@dataclass
class Diary:
    """What the players of every table did and saw."""

    actions: list[Action] = field(default_factory=list)
    others: list[Any] = field(default_factory=list)
    """Looking at cards, asking before a wager, and rebuying."""
    panels: list[bool] = field(default_factory=list)
    """For each turn, whether the player's panel showed it."""
    panel_delays: list[float] = field(default_factory=list)
    """From the table that showed a turn to the panel that did."""
    pictures: int = 0
    """Of the tables that were acted on."""
    picture_changes: int = 0
    """Within a hand, from a picture to text or back."""
    deals: list[tuple[float, Any, int]] = field(default_factory=list)
    """When, to whom, and in which hand."""

    def dm_delays(self) -> list[float]:
        """From each new hand's table to its DMs, for those that have come."""
        arrivals = ((dealt, _arrival(user, hand)) for dealt, user, hand in self.deals)
        return sorted(max(0, came - dealt) for dealt, came in arrivals if came)


class Crowd:
    """Plays every seat of one table, and notes in the diary what Discord shows."""

    def __init__(self, group: TableGroup, rng: Random, diary: Diary) -> None:
        self.group = group
        self.diary = diary
        self._rng = rng
        self._hand: int | None = None
        self._pictured: bool | None = None
        self._know_cards: set[Any] = set()
        self._have_tapped: set[Any] = set()
        self._last: Action | None = None
        self._turn: Any = None
        self._turn_shown_at: float | None = None
        """Until the panel of the player to act has shown it too."""
        self._dealt_at = 0.0
        self._rebuy: Any = None
        """The button, if the table has shown one since the last beat."""
        group.channel.on_change = self._follow

    async def play(self) -> None:
        """Move on each beat. One that the table is not ready for is lost, and lowers the rate."""
        now = self.group.discord.now
        beat = now() + self._rng.uniform(0, BEAT_SECONDS)
        while True:
            await asyncio.sleep(beat - now())
            beat += BEAT_SECONDS
            if self.group.discord.gateway.online.is_set() and self.group.table:
                self._rebuy_if_offered()
                await self._take_turn()

    def _follow(self, message: Any) -> None:
        """Note what a change of the table shows: a move's effect, a new hand, a player out."""
        if message.ephemeral:
            self._follow_panel(message)
        if message.ephemeral or message is not self.group.table:
            return
        if (turn := self.group.turn) != self._turn:
            self._turn = turn
            can_have_panel = self.group.to_act in self._have_tapped
            self._turn_shown_at = message.changed_at if can_have_panel else None
        last = self._last
        if last and last.table_changed_at is None and turn != last.turn:
            last.table_changed_at = message.changed_at
        self._rebuy = message.control("Rebuy") or self._rebuy
        hand = hand_of(message)
        if hand and hand != self._hand:
            self._know_cards = set() if self._hand else set(self.group.users)
            if self._hand:
                self.diary.deals += [(message.changed_at, user, hand) for user in self.group.users]
            self._hand, self._pictured = hand, None
            self._dealt_at = message.changed_at

    def _follow_panel(self, message: Any) -> None:
        if self._turn_shown_at is not None and "Your turn" in message.content:
            self.diary.panel_delays.append(message.changed_at - self._turn_shown_at)
            self._turn_shown_at = None

    def _rebuy_if_offered(self) -> None:
        group = self.group
        if self._rebuy:  # Those who still have chips are refused.
            taps = (group.discord.tap(user, group.table, self._rebuy) for user in group.users)
            self.diary.others += taps
            self._rebuy = None

    async def _take_turn(self) -> None:
        group, diary = self.group, self.diary
        user, turn = group.to_act, group.turn
        if user is None or (self._last and turn == self._last.turn and not self._last.lost):
            return
        panel = group.panel(user)
        has_panel = panel is not None and "Your turn" in panel.content
        if user in self._have_tapped:  # Until then, the bot has no way to give them one.
            diary.panels.append(has_panel)
        cards_in_panel = panel is not None and panel.changed_at >= self._dealt_at
        if not (cards_in_panel or user in self._know_cards or _arrival(user, self._hand)):
            await self._answer_to(group.tap(user, "My cards"))
            if group.turn != turn:
                return
        self._know_cards.add(user)
        pictured = bool(group.table.files)
        if tap := await self._move(user):
            diary.pictures += pictured
            diary.picture_changes += self._pictured not in (None, pictured)
            self._pictured = pictured
            self._have_tapped.add(user)
            self._last = Action(tap, turn)
            diary.actions.append(self._last)

    async def _move(self, user: Any) -> Any:
        """The interaction that makes a move, or None if a question before it went unanswered."""
        group = self.group
        table = group.table
        choice = choose(self._rng, facing_a_bet=bool(table.control("Call")))
        if choice == "Fold":
            return group.tap(user, "Fold")
        if choice is None or not table.control(WAGERS):
            return group.discord.tap(user, table, group.turn)
        if choice != "All-in" and (least := group.least_raise()):
            return group.discord.tap(user, group.panel(user), least)
        return await self._wager_when_asked(user, all_in=choice == "All-in")

    async def _wager_when_asked(self, user: Any, *, all_in: bool) -> Any:
        """An all-in asks first, and a player without a panel is given a form."""
        group = self.group
        if all_in and group.least_raise():
            asked = await self._answer_to(group.tap_panel(user, "All-in"))
        else:
            asked = await self._answer_to(group.tap(user, WAGERS))
        if asked.form:
            return group.discord.fill_in(asked, "all" if all_in else "")
        panel = group.panel(user)
        return group.tap_panel(user, "Yes") if panel and panel.control("Yes") else None

    async def _answer_to(self, interaction: Any) -> Any:
        self.diary.others.append(interaction)
        return await interaction


def _arrival(user: Any, hand: int | None) -> float | None:
    """When the DM with that hand's cards came."""
    messages = reversed(user.dm.messages.values())
    return next((message.created_at for message in messages if hand_of(message) == hand), None)
