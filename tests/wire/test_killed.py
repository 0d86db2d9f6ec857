"""The real process, stopped in the middle of play. RAILBIRD_KILLS and RAILBIRD_SEED vary it."""

import asyncio
import contextlib
import os
import re
import sqlite3
import sys
from collections import Counter, defaultdict
from random import Random

import msgspec
import pytest
from discord import utils

from cardroom.floor import snapshots
from cardroom.store.audit import audit
from engine.cards import card_text
from engine.events import Acted
from engine.table.state import Deal
from tests.support.loopback.faults import Fault
from tests.support.loopback.players import Party, hand_of
from tests.support.loopback.process import PATIENCE_SECONDS, BotProcess
from tests.support.loopback.server import Discord
from tests.support.secrecy import CARD

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")

KILLS = int(os.environ.get("RAILBIRD_KILLS", "3"))
SEED = int(os.environ.get("RAILBIRD_SEED", "0"))
STARTING_CHIPS, TURN_SECONDS = 10_000, 600
MOMENTS = ("*", "POST /interactions/*", "POST /webhooks/*", "POST /channels/*", "PATCH *")


class Evening:
    """Tables in play, everything that their players were told, and checks against the database."""

    def __init__(self, discord, bot):
        self.discord, self.bot, self.rng = discord, bot, Random(SEED)
        names = (["ann", "bob"], ["cat", "dan", "eve"], ["fay", "gus", "hal"])
        self.parties = [Party(discord, discord.add_channel(), each) for each in names]
        self.moves = []

    async def sit_down(self):
        for party in self.parties:
            await party.sit_down(clock=TURN_SECONDS, small_blind=1, big_blind=2, max_buyin=2_000)

    @contextlib.asynccontextmanager
    async def playing(self):
        async with asyncio.timeout(PATIENCE_SECONDS), asyncio.TaskGroup() as group:
            players = [group.create_task(self._play(party)) for party in self.parties]
            yield
            for player in players:
                player.cancel()

    async def _play(self, party):
        while True:
            await party.channel.until(lambda: party.to_act or party.table.control("Rebuy"))
            if party.to_act is None:
                await asyncio.gather(*(party.slash(user, "poker join") for user in party.users))
                continue
            if self.rng.random() < 0.05:
                party.slash(party.to_act, "poker table")
            turn = party.turn
            self.moves.append(party.act(self.rng, boldness=0.4))
            await party.channel.until(lambda turn=turn: party.turn != turn)
            await asyncio.sleep(self.rng.uniform(0, 0.02))

    def kill_at_random(self):
        """At any instant, or on either side of a request's taking effect, where a kill is worst."""
        rng, kill = self.rng, self.bot.kill
        if rng.random() < 0.4:
            asyncio.get_running_loop().call_later(rng.uniform(0, 0.5), kill)
        else:
            arrives = rng.random() < 0.7
            self.discord.inject(
                Fault(
                    rng.choice(MOMENTS), call=kill, after=arrives, drop=True, skip=rng.randrange(3)
                )
            )

    async def restart_and_check(self):
        before = self.deals()
        self.check_moves(before)
        assert audit(self.bot.database).balanced
        buttons = {party: (party.table, party.turn) for party in self.parties}
        await asyncio.sleep(1 - utils.utcnow().timestamp() % 1)  # Deadlines are in whole seconds.
        restarted_at = int(utils.utcnow().timestamp())

        await self.bot.start()

        for party in self.parties:
            await self._eventually(lambda party=party: self._check_table(party, restarted_at))
        after = self.deals()
        assert {hand: after[hand] for hand in before} == before
        await self._eventually(lambda: self._check_dms(after))
        self._check_results(after)
        for party, (message, turn) in buttons.items():
            if turn == party.turn:
                await self._tap_old_button(party, message, turn)

    def deals(self):
        """Every hand so far, by its table's number and its own."""
        deals = {
            (table, number): msgspec.msgpack.decode(record[1:], type=Deal)
            for table, number, record in self._rows("SELECT table_id, number, record FROM hands")
        }
        for table, game in self._games().items():
            if (deal := game.table.deal) and not deal.hand.over:
                deals[table, deal.number] = deal
        return deals

    def check_moves(self, deals):
        """Each move that was acknowledged is in its hand, and none is there that was not sent."""
        players, sent = self._players(), defaultdict(list)
        for move in self.moves:
            sent[move.hand, players[move.interaction.user.id]].append(move)
        for hand, deal in deals.items():
            for position, player in enumerate(deal.players):
                moves = sent.pop((hand, player), [])
                made = Counter(
                    event.move
                    for event in deal.hand.log
                    if isinstance(event, Acted) and event.position == position
                )
                acknowledged = Counter(move.verb for move in moves if move.acknowledged)
                assert acknowledged <= made <= Counter(move.verb for move in moves), (hand, player)
        assert not sent

    def check_chips(self):
        """Each player has their starting chips and what their hands won, each hand counted once."""
        expected = Counter(dict.fromkeys(self._players().values(), STARTING_CHIPS))
        for deal in self.deals().values():
            expected.update(deal.nets() if deal.hand.over else {})
        assert dict(self._rows("SELECT id, chips FROM players")) == dict(expected)
        result = audit(self.bot.database)
        assert (result.balanced, result.issued) == (True, STARTING_CHIPS * len(expected))

    def _check_table(self, party, restarted_at):
        assert party.live_tables == [party.table]
        if party.to_act is None:
            assert "Waiting for players" in party.table.content
        else:
            state = self._games()[hand_of(party.table)[0]].table
            assert f":{state.decision}:" in party.turn["custom_id"]
            assert party.deadline >= restarted_at + TURN_SECONDS

    def _check_dms(self, deals):
        """Whoever is still in a hand has been sent its cards, and nobody any others, or twice."""
        for discord_id, player in self._players().items():
            messages = self.discord.users[discord_id].dm.history()
            got = {hand_of(message): set(CARD.findall(message.content)) for message in messages}
            assert len(got) == len(messages)
            for hand, deal in deals.items():
                position = deal.position_of(player)
                if hand in got or (position in deal.hand.live and not deal.hand.over):
                    assert got.get(hand) == set(map(card_text, deal.hand.down[position]))

    def _check_results(self, deals):
        tables = [message for party in self.parties for message in party.tables]
        results = {hand_of(message) for message in tables if "🏆" in message.content}
        assert results == {hand for hand, deal in deals.items() if deal.hand.over}

    async def _tap_old_button(self, party, message, control):
        if control:
            self.moves.append(move := party.press(message, control))
            await self._eventually(lambda: _require(move.acknowledged and party.turn != control))

    async def _eventually(self, check):
        give_up_at = self.discord.now() + PATIENCE_SECONDS / 3
        while self.discord.now() < give_up_at:
            with contextlib.suppress(AssertionError):
                return check()
            await asyncio.sleep(0.05)
        return check()

    def _games(self):
        query = "SELECT tables.id, snapshot FROM tables JOIN games ON games.id = game_id"
        return {table: snapshots.decode_game(snapshot) for table, snapshot in self._rows(query)}

    def _players(self):
        return dict(self._rows("SELECT discord_id, id FROM players"))

    def _rows(self, query):
        # Read-only, so that it is the bot that recovers the log which the kill left behind.
        uri = f"{self.bot.database.as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(uri, uri=True)) as connection:
            return connection.execute(query).fetchall()


def _require(condition):
    assert condition


@pytest.fixture
async def evening(database):
    pace = {"RESULT_SECONDS": "0.05", "STREET_SECONDS": "0.02"}
    async with Discord.running() as discord, BotProcess.running(discord, database, **pace) as bot:
        evening = Evening(discord, bot)
        await evening.sit_down()
        yield evening
        assert not re.search("ERROR|Traceback", bot.log), bot.log


async def test_sigkill_at_random_moments_loses_nothing(evening):
    for _ in range(KILLS):
        async with evening.playing():
            await asyncio.sleep(0.2)
            evening.kill_at_random()
            assert await evening.bot.exit_code() == -9
        await evening.restart_and_check()
        evening.check_chips()

    acknowledged = sum(move.acknowledged for move in evening.moves)
    assert acknowledged > KILLS
    print(f"{KILLS} kills, {len(evening.deals())} hands, {acknowledged} acknowledged actions")


async def test_sigterm_answers_what_it_accepted_and_exits_cleanly(evening):
    async with evening.playing():
        await asyncio.sleep(0.3)
        evening.bot.process.terminate()
        assert await evening.bot.exit_code() == 0

    deals = evening.deals().values()
    made = sum(isinstance(event, Acted) for deal in deals for event in deal.hand.log)
    assert made == sum(move.acknowledged for move in evening.moves)
    await evening.restart_and_check()
    evening.check_chips()
