"""When a table's message is to move to the foot of its channel.

It stays where it is from hand to hand, since each move takes the buttons from under whoever is
deciding, and costs every player a new panel. It moves:

- When other messages have buried it.
- Before it is an hour old, after which Discord limits edits. Between hands, if it can.
- After a hand worth talking about, which is left behind with its picture.

It waits while the player to act is filling in a form. Age alone never moves it: that waits for
something new to show.

A slow table has someone to act for days on end, so chat does not move it at once either. It waits
for something new, a ping, or a player who asks for their cards. Every one of its results stays.
"""

import discord

from cardroom.runtime.clock import Clock
from cogs.publishing.table.saved_state import SavedState
from engine.views import TableView

BURIED_BY_MESSAGES = 4
"""Lines of chat that push the table's text off a phone, above a panel."""
REPOST_SECONDS = 20
"""The least time between two moves, however fast the chat is."""
OLD_SECONDS = 45 * 60
OLDEST_SECONDS = 57 * 60
BIG_POT_BIG_BLINDS = 50
_FORM_SECONDS = 15 * 60
"""A form that has been open for longer is taken to be abandoned."""


class Placement:
    """Follows what is below one table's message, and how old that message is."""

    def __init__(self, clock: Clock, state: SavedState) -> None:
        self.posted_at = clock.steady()
        """On the steady clock, or the restart's time if that is later."""
        self._clock = clock
        self._state = state
        self._below: dict[int, int] = {}
        """The height of each later message in lines of chat, by its id."""
        self._form_open_in: int | None = None
        """The last decision for which a player opened a form."""
        self._form_opened_at = 0.0
        if state.posted_at is None:
            state.posted_at = clock.now()

    @property
    def buried(self) -> bool:
        return sum(self._below.values()) >= BURIED_BY_MESSAGES

    @property
    def seconds_until_it_may_move(self) -> float:
        return self.posted_at + REPOST_SECONDS - self._clock.steady()

    def form_opened(self, decision: int) -> None:
        self._form_open_in = decision
        self._form_opened_at = self._clock.steady()

    def holds_still(self, view: TableView) -> bool:
        is_recent = self._clock.steady() - self._form_opened_at < _FORM_SECONDS
        return view.decision == self._form_open_in and is_recent

    def is_due(self, view: TableView) -> bool:
        """Whether the update that shows this view should be a new message."""
        if self.holds_still(view):
            return False
        age = self._clock.now() - (self._state.posted_at or 0)
        if age >= (OLD_SECONDS if self._is_new_hand(view) else OLDEST_SECONDS):
            return True
        return self.buried and self.seconds_until_it_may_move <= 0

    def leaves_result(self, view: TableView) -> bool:
        """Whether the message shows an earlier hand that is to stay in the channel."""
        return self._is_new_hand(view) and self._state.worth_keeping

    def note_hand(self, view: TableView) -> bool:
        """The message shows this view. Returns whether that has changed the saved state."""
        state = self._state
        before = state.hand_number, state.worth_keeping
        state.hand_number = _hand_number(view)
        state.worth_keeping = _is_worth_keeping(view)
        return before != (state.hand_number, state.worth_keeping)

    def posted(self, message_id: int, view: TableView) -> None:
        self._state.message_id = message_id
        self._state.hand_number = _hand_number(view)
        self.posted_at = self._clock.steady()
        self._state.posted_at = self._clock.now()
        self._below = {other: lines for other, lines in self._below.items() if other > message_id}

    def stays(self) -> None:
        """It cannot move, and someone has found it where it is."""
        self._below.clear()

    def message_arrived(self, message: discord.Message) -> None:
        if self.buried or message.flags.ephemeral or message.id <= (self._state.message_id or 0):
            return
        # Without the privileged intent, only the bot's own messages show what they hold.
        is_tall = message.embeds or message.attachments
        self._below[message.id] = BURIED_BY_MESSAGES if is_tall else 1

    def messages_deleted(self, message_ids: set[int]) -> None:
        for message_id in message_ids:
            self._below.pop(message_id, None)

    def _is_new_hand(self, view: TableView) -> bool:
        return self._state.hand_number != _hand_number(view)


def _hand_number(view: TableView) -> int | None:
    """The number of the hand that a view shows, if it shows one."""
    if view.hand is None and view.stage != "result":
        return None
    return view.hand_number


def _is_worth_keeping(view: TableView) -> bool:
    """Whether a view shows the result of an all-in showdown, a big pot or a slow hand."""
    hand = view.hand
    if hand is None or not hand.over:
        return False
    if view.config.slow:  # Most of its players are away when a hand ends.
        return True
    showdown = hand.payouts[0].hand is not None
    all_in = any(not each.folded and each.paid >= each.starting_stack for each in hand.players)
    pot = sum(payout.won.amount for payout in hand.payouts)
    return (showdown and all_in) or pot >= BIG_POT_BIG_BLINDS * view.config.big_blind
