"""Counts a player's taps, and the bot's requests to Discord, with the real bot under simcord.

The players use only what is on their screens. A hand is counted from the end of the one before to
its own result, with the DM channels already stored. The evening is counted from its first deal.
"""

import argparse
import asyncio
import contextlib
import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import discord

from cardroom.games import context
from tests.support.secrecy import CARD
from tests.support.simulated_server import NEXT_HAND, TURN, SimulatedServer, labels

PEER_REQUESTS, PEER_GLOBAL = 115, 79
"""The best open-source bot examined, for a check-down with no panel. It is not run here."""
MOST_REQUESTS, MOST_GLOBAL = 90, 9
EVENING_HANDS = 30
_SIZES = ("3×", "½ pot", "Min")
_SILENT = discord.MessageFlags.suppress_notifications.flag
_PRIVATE = discord.MessageFlags.ephemeral.flag
_NEW_MESSAGE = discord.InteractionResponseType.channel_message.value


class Players:
    """Six people at a table, whose taps are counted."""

    def __init__(self, server, members):
        self.server = server
        self.members = members
        self.taps = defaultdict(list)
        """What each decision took, by the kind of move."""
        self.taps_to_see_cards = []
        self._first_request = len(server.env.http_requests)

    @classmethod
    @contextlib.asynccontextmanager
    async def seated(cls, seed):
        entropy = patch.object(context, "system_entropy", context.seeded_entropy(seed))
        with TemporaryDirectory() as folder, entropy:
            async with SimulatedServer.running(Path(folder, "railbird.db")) as server:
                yield cls(server, await server.seat(*(f"player{n}" for n in range(6))))

    @property
    def requests(self):
        return self.server.env.http_requests[self._first_request :]

    @property
    def global_requests(self):
        free = ("/interactions/", "/webhooks/")
        return sum(not request.path.startswith(free) for request in self.requests)

    @property
    def total_taps(self):
        return sum(self.taps_to_see_cards) + sum(map(sum, self.taps.values()))

    def count_from_here(self):
        self._first_request = len(self.server.env.http_requests)

    async def move(self, kind):
        """The player to act looks at their cards, and then folds, checks, calls or raises."""
        server = self.server
        member = server.to_act()
        await self._look_at_cards(member)
        turn = self._turn()
        taps = 0
        while self._turn() == turn:
            message, label = self._button_for(member, kind)
            await server.tap(member, label, message)
            taps += 1
            if taps > 5:
                raise RuntimeError(f"could not {kind}")
        self.taps[kind].append(taps)

    async def check_down(self):
        while self.server.to_act():
            await self.move("check" if self.can("Check") else "call")

    def can(self, start):
        return any(label.startswith(start) for label in labels(self.server.table()))

    async def _look_at_cards(self, member):
        dealt = CARD.findall(self.server.dms(member)[-1].content)
        panel = self.server.panel(member)
        in_sight = panel and CARD.findall(panel.content) == dealt
        if not in_sight:
            await self.server.tap(member, "My cards")
        self.taps_to_see_cards.append(0 if in_sight else 1)

    def _button_for(self, member, kind):
        if kind != "raise":
            return self.server.table(), kind.capitalize()
        panel = self.server.panel(member)
        return panel, next(s for s in _SIZES if any(x.startswith(s) for x in labels(panel)))

    def _turn(self):
        return self.server.table().components[0].children[0].custom_id


async def checked_down(players):
    await players.check_down()


async def raised_pot(players):
    """A raise, two calls, a bet on the flop that one player calls, and checks from there."""
    for kind in ["raise", "fold", "call", "fold", "fold", "call", "check", "raise", "call", "fold"]:
        await players.move(kind)
    await players.check_down()


async def two_time_outs(players):
    for _ in range(2):
        await players.server.wait(TURN)
    await players.check_down()


async def by_slash_command(players):
    while member := players.server.to_act():
        await players.server.slash(member, "call")


async def count_hand(play, seed):
    """Print one hand's line. Returns its requests, and those against the global limit."""
    async with Players.seated(seed) as players:
        await players.server.play_passively()
        players.count_from_here()
        await players.server.wait(NEXT_HAND)
        await play(players)
        if "🏆" not in players.server.table().content:
            raise RuntimeError("the hand did not finish")
        counts = len(players.requests), players.global_requests
        moves = len(players.taps_to_see_cards)
        tapped = f"{moves:>7}{players.total_taps:>6}" if moves else f"{'typed':>13}"
        print(f"{play.__name__.replace('_', ' '):<20}{tapped}{counts[0]:>10}{counts[1]:>8}")
        return counts


async def play_a_turn(players, rng):
    """Think for a few seconds, or one time in thirty for long enough to be pinged, and move."""
    server = players.server
    if rng.random() < 0.05:
        await rng.choice(players.members).send(server.channel, "nice hand")
    await server.wait(TURN * 0.6 if rng.random() < 1 / 30 else rng.uniform(2, 7))
    panel = server.panel(server.to_act())
    has_sizes = panel and any(label.startswith(_SIZES) for label in labels(panel))
    if has_sizes and rng.random() < 0.15:
        await players.move("raise")
    elif players.can("Check"):
        await players.move("check")
    else:
        await players.move("fold" if rng.random() < 0.5 else "call")


async def count_evening(seed):
    """Print the evening's figures. Returns whether its taps were as few as they should be."""
    rng = Random(seed)
    async with Players.seated(seed) as players:
        server = players.server
        for hand in range(EVENING_HANDS):
            if hand:
                await server.wait(NEXT_HAND)
            while server.to_act():
                await play_a_turn(players, rng)
            for member in players.members if players.can("Rebuy") else ():
                if (panel := server.panel(member)) and "out of chips" in panel.content:
                    await server.tap(member, "Rebuy", panel)
        sent = Counter(filter(None, map(kind_of_message, players.requests)))
        left = [message for message in server.channel.history() if message.author.bot]
        kept = sum("🏆" in message.content and not labels(message) for message in left)
        most_private = max(len(server.private_messages(member)) for member in players.members)

        looks = players.taps_to_see_cards
        print(f"\nAn evening of {EVENING_HANDS} hands")
        print(f"{'':<20}{'times':>7}{'taps':>6}")
        print(f"{'see your cards':<20}{len(looks):>7}{sum(looks):>6}")
        for kind, taps in sorted(players.taps.items()):
            print(f"{kind:<20}{len(taps):>7}{sum(taps):>6}")
        print(f"{len(players.requests):,} requests, {players.global_requests} against the limit")
        print("Sent:", ", ".join(f"{count} {kind}" for kind, count in sent.most_common()))
        print(
            f"Left in the channel: {len(left)} public messages, of which {kept} are all-ins or big "
            f"pots, and at most {most_private} private for each player"
        )
        return players.total_taps == len(looks)


def kind_of_message(request):
    """What a request adds to anyone's screen, or None if it only changes what is there."""
    body = request.json
    if request.method != "POST" or not isinstance(body, dict):
        return None
    if request.path.endswith("/callback"):
        body = body["data"] if body["type"] == _NEW_MESSAGE else {}
    text = body.get("content")
    if not text:
        return None
    if text.startswith("Your cards"):
        return "silent DMs" if body.get("flags", 0) & _SILENT else "DMs that ring"
    if "your turn ends" in text:
        return "pings"
    return "private messages" if body.get("flags", 0) & _PRIVATE else "public messages"


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    print(f"{'six-player hand':<20}{'moves':>7}{'taps':>6}{'requests':>10}{'global':>8}")
    requests, limited = await count_hand(checked_down, seed)
    for play in (raised_pot, two_time_outs, by_slash_command):
        await count_hand(play, seed)
    one_tap = await count_evening(seed)
    met = one_tap and requests <= MOST_REQUESTS and limited <= MOST_GLOBAL
    taps = "one tap a move, and none to see your cards" if one_tap else "too many taps"
    print(
        f"\n{'Met' if met else 'Missed'}: {taps}. A check-down takes {requests} requests with its "
        f"panels (at most {MOST_REQUESTS}), {limited} against the global limit (at most "
        f"{MOST_GLOBAL}). The peer's recorded figures, with no panel, are {PEER_REQUESTS} and "
        f"{PEER_GLOBAL}."
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
