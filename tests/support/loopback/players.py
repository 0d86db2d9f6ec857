"""People at a table on the loopback server, who know only what the channel shows them."""

import asyncio
import re
from typing import NamedTuple

from cogs.publishing.table.placement import BURIED_BY_MESSAGES
from tests.support.loopback.world import Interaction
from tests.support.screens import PANEL, TABLE_HEADING

_MENTION = re.compile(r"<@(\d+)>")
_HAND = re.compile(r"hand #(\d+)")
_TIME_LEFT = re.compile(r"<@\d+>.* · (\d+) (s|min)$", re.M)
_SECONDS_IN = {"s": 1, "min": 60}
_PASSIVE = ("Check", "Call", "Stand pat", "Run once")
WAGERS = ("Bet", "Raise")
_ACKNOWLEDGED = ("You folded", "You checked", "You called", "You bet", "You raised", "Done.")


def hand_of(message):
    """The number of the hand that a message shows, or None."""
    found = _HAND.search(message.content)
    return found and int(found[1])


class Move(NamedTuple):
    hand: int
    verb: str
    interaction: Interaction

    @property
    def acknowledged(self):
        """The player was shown that it had been made."""
        interaction = self.interaction
        if interaction.updated and not interaction.tapped.ephemeral:
            return True
        answer = "".join(interaction.private_texts[:1])
        # A refusal would come before the rest of a panel.
        return answer.startswith(_ACKNOWLEDGED) or bool(PANEL.match(answer))


class TableGroup:
    """The players in one channel."""

    def __init__(self, discord, channel, names):
        self.discord = discord
        self.channel = channel
        self.users = [discord.add_user(name) for name in names]

    async def sit_down(self, **options):
        """Open a table, and deal everyone into its first hand."""
        host, *guests = self.users
        await self.slash(host, "poker open", **options)
        if several := len(guests) > 1:
            await self.slash(host, "poker pause")
        for guest in guests:
            await self.slash(guest, "poker join")
        if several:
            await self.slash(host, "poker resume")
        await self.channel.until(lambda: self.to_act)

    def slash(self, user, command, **options):
        return self.discord.slash(user, self.channel, command, **options)

    def tap(self, user, start):
        """Tap the table's first button whose label starts so."""
        return self.discord.tap(user, self.table, self.table.control(start))

    def tap_panel(self, user, start):
        panel = self.panel(user)
        return self.discord.tap(user, panel, panel.control(start))

    async def tap_more(self, user, start):
        """Open More…, and tap a button in it."""
        menu = (await self.tap(user, "More")).original
        return await self.discord.tap(user, menu, menu.control(start))

    async def raise_by_form(self, user, amount=""):
        """Bet or raise with the public buttons alone. Without an amount, it is the least."""
        return await self.discord.fill_in(await self.tap(user, WAGERS), amount)

    async def win_a_big_pot(self):
        """Heads-up. Its result stays in the channel, so the next hand is a new message."""
        for total in ("600", "1200"):
            await self.raise_by_form(self.to_act, total)
        await self.tap(self.to_act, "Fold")
        await asyncio.sleep(1)

    def bury_table(self):
        """Chat until the table has to be posted again."""
        for _ in range(BURIED_BY_MESSAGES):
            self.discord.create_message(self.channel, self.users[0], {"content": "nice hand"})

    def panels(self, user):
        """All that this user has on show, oldest first."""
        return [m for m in self.channel.private_messages(user) if PANEL.search(m.content)]

    def panel(self, user):
        """Their newest, or None."""
        return next(reversed(self.panels(user)), None)

    def least_raise(self):
        """The button for it on the panel of the player to act, if that shows this turn."""
        panel = self.panel(self.to_act)
        control = panel and panel.control("Min")
        return control if control and _decision(control) == _decision(self.turn) else None

    @property
    def table(self):
        """The newest message that shows the table."""
        newest_first = reversed(self.channel.messages.values())
        return next((m for m in newest_first if _shows_table(m)), None)

    @property
    def tables(self):
        return [message for message in self.channel.history() if _shows_table(message)]

    @property
    def live_tables(self):
        return [message for message in self.tables if message.controls]

    @property
    def to_act(self):
        mention = (table := self.table) and _MENTION.search(table.content)
        return self.discord.users[int(mention[1])] if mention else None

    @property
    def turn(self):
        """The button that checks or calls, which is different for each decision."""
        return (table := self.table) and table.control(_PASSIVE)

    @property
    def seconds_given(self):
        """The time left for the turn, as the table wrote it. A long wait is in whole minutes."""
        count, unit = _TIME_LEFT.search(self.table.content).groups()
        return int(count) * _SECONDS_IN[unit]

    @property
    def seconds_left(self):
        return self.table.changed_at + self.seconds_given - self.discord.now()

    def act(self, rng=None, *, boldness=0.25, typing=0.2):
        """The player to act checks or calls. With `rng`, they may do more, or type it."""
        table, control = self.table, self.turn
        if rng and rng.random() < boldness:
            bold = (*WAGERS, "Fold") if table.control("Call") else WAGERS
            control = table.control(rng.choice(bold)) or control
        verb = _verb(control)
        types = rng and rng.random() < typing
        if verb in ("bet", "raise"):
            return Move(hand_of(table), verb, self._wager(verb, typed=types))
        if types and verb in ("check", "call", "fold"):
            return Move(hand_of(table), verb, self.slash(self.to_act, verb))
        return self.press(table, control)

    def _wager(self, verb, *, typed):
        user = self.to_act
        if not typed and (control := self.least_raise()):
            return self.discord.tap(user, self.panel(user), control)
        return self.slash(user, verb, amount="min")

    def press(self, message, control):
        tap = self.discord.tap(self.to_act, message, control)
        return Move(hand_of(message), _verb(control), tap)

    async def take_turn(self, rng=None, **manner):
        """Wait for someone's turn, act, and wait for the table to move on."""
        await self.channel.until(lambda: self.to_act)
        before = self.turn
        move = self.act(rng, **manner)
        if (await move.interaction).callback:
            await self.channel.until(lambda: self.turn != before)
        return move


def _verb(control):
    return control["label"].split()[0].lower().removesuffix("…")


def _decision(control):
    return control["custom_id"].split(":")[3]


def _shows_table(message):
    return not message.ephemeral and TABLE_HEADING.match(message.content)
