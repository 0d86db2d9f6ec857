"""A tournament in the simulated server, run and played only through what Discord shows."""

import re

from cogs.publishing.tournament.summary import EDIT_SECONDS
from tests.support.screens import TABLE_HEADING
from tests.support.simulated_server import NEXT_HAND, answer, labels, text_of

_CARD = re.compile(r"\*\*🏆 ")


class PokerNight:
    def __init__(self, server, members, channel):
        self.server, self.members, self.channel = server, members, channel
        self.host = members[0]

    @classmethod
    async def create(cls, server, names, channel=None, **options):
        """Everyone named is registered, and the first is the organiser.

        With `league`, the organiser is an admin.
        """
        names = [f"p{n}" for n in range(names)] if isinstance(names, int) else names
        host = server.member(names[0], admin=options.get("league", False))
        night = cls(server, [host, *map(server.member, names[1:])], channel or server.channel)
        card = answer(await night.slash(night.host, "create", **options))
        assert not card.ephemeral, text_of(card)
        for member in night.members:
            await server.tap(member, "Register", card)
        return night

    async def slash(self, member, command, **options):
        return await self.server.slash(member, f"tournament {command}", self.channel, **options)

    async def says(self, member, command, **options):
        return text_of(answer(await self.slash(member, command, **options)))

    async def start(self):
        earlier = len(self.find("would like to start"))
        await self.slash(self.host, "start")
        for question in self.find("would like to start")[earlier:]:
            for member in self.members[1:]:
                await self.server.tap(member, "Start now", question)
        if self.channel.threads:
            await self.server.wait(NEXT_HAND)
        return self

    def public(self, channel=None):
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def find(self, text, channel=None):
        """The public messages that have this text, as they are shown or else in English."""
        as_shown = [message for message in self.public(channel) if text in text_of(message)]
        return as_shown or self._matching(re.escape(text), channel)

    def card(self):
        """The newest."""
        return [message for message in self.public() if _CARD.match(text_of(message))][-1]

    def recap(self):
        return next((text_of(message) for message in self.find("**🏁 ")), None)

    def tables(self):
        """The newest table message in each channel that has a table open."""
        newest = {}
        for channel in (self.channel, *self.channel.threads):
            shown = self._matching(TABLE_HEADING, channel)
            if shown and labels(shown[-1]):
                newest[channel] = shown[-1]
        return newest

    async def play_hand(self, channel, *, all_in=2):
        """So many go all-in or call, and the rest give way."""
        while member := self.server.to_act(channel):
            message = self.server.table(channel)
            wanted = ("Raise", "Bet", "Call", "Check") if all_in > 0 else ("Check", "Fold")
            label = next(w for w in wanted if self.server.label(message, w))
            if label in ("Raise", "Bet"):
                await self.server.slash(member, "raise", channel, amount="max")
            else:
                await self.server.tap(member, label, message)
            all_in -= 1

    async def play_round(self, **how):
        for channel in self.tables():
            await self.play_hand(channel, **how)
        # Long enough for the card to be brought up to date, too.
        await self.server.wait(max(NEXT_HAND, EDIT_SECONDS))

    async def play_to_the_add_on(self):
        """At one table, with nobody betting."""
        while not self.find("Tap **Add on**"):
            await self.server.wait(20)
            await self.play_round(all_in=0)

    async def play_out(self, **how):
        for _ in range(60):
            if self.recap():
                return self.recap()
            await self.play_round(**how)
        raise AssertionError([table.content for table in self.tables().values()])

    def _matching(self, pattern, channel):
        matches = self.server.english.matches
        return [message for message in self.public(channel) if matches(pattern, text_of(message))]
