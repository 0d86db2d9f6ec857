"""The real process, stopped in the middle of play. RAILBIRD_KILLS and RAILBIRD_SEED vary it."""

import asyncio
import contextlib
import os
import re
import sys
from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

import pytest
from discord import utils

from cardroom.store.audit import audit
from engine.cards import card_text
from engine.events import Acted
from engine.history.packing import unpack
from tests.support.loopback.faults import Fault
from tests.support.loopback.players import TableGroup, hand_of
from tests.support.loopback.process import BotProcessWithoutTimeLimits
from tests.support.loopback.server import Discord
from tests.support.secrecy import CARD
from tests.support.time_limits import HANG_SECONDS
from tests.system.wire import stored

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")

KILLS = int(os.environ.get("RAILBIRD_KILLS", "3"))
SEED = int(os.environ.get("RAILBIRD_SEED", "0"))
STARTING_CHIPS, TURN_SECONDS = 10_000, 600
MOVES_TO_GET_GOING = 10
MOMENTS = ("*", "POST /interactions/*", "POST /webhooks/*", "POST /channels/*", "PATCH *")


class StoredHand(NamedTuple):
    cards: dict
    """By player, as are the rest."""
    moves: dict
    nets: dict | None
    """None while it is being played."""

    @classmethod
    def of(cls, players, down, log, nets=None):
        acts = [event for event in log if isinstance(event, Acted)]
        return cls(
            {player: set(map(card_text, down[n])) for n, player in enumerate(players)},
            {p: Counter(a.move for a in acts if a.position == n) for n, p in enumerate(players)},
            nets and dict(zip(players, nets, strict=True)),
        )


class Evening:
    """Tables in play, everything that their players were told, and checks against the database."""

    def __init__(self, discord, bot):
        self.discord, self.bot, self.rng = discord, bot, Random(SEED)
        names = (["ann", "bob"], ["cat", "dan", "eve"], ["fay", "gus", "hal"])
        self.groups = [TableGroup(discord, discord.add_channel(), each) for each in names]
        self.moves = []
        self.results_shown = set()
        """The next hand takes a result's place, so each is noted as it appears."""
        for group in self.groups:
            group.channel.on_change = self._note_result

    async def sit_down(self):
        for group in self.groups:
            await group.sit_down(clock=TURN_SECONDS, small_blind=1, big_blind=2, max_buyin=2_000)

    @contextlib.asynccontextmanager
    async def playing(self):
        async with asyncio.timeout(HANG_SECONDS), asyncio.TaskGroup() as tasks:
            players = [tasks.create_task(self._play(group)) for group in self.groups]
            yield
            for player in players:
                player.cancel()

    async def _play(self, group):
        while True:
            await group.channel.until(lambda: group.to_act or group.table.control("Rebuy"))
            if group.to_act is None:
                await asyncio.gather(*(group.slash(user, "poker join") for user in group.users))
                continue
            if self.rng.random() < 0.05:
                group.slash(group.to_act, "poker table")
            turn = group.turn
            self.moves.append(group.act(self.rng, boldness=0.4))
            await group.channel.until(lambda turn=turn: group.turn != turn)
            await asyncio.sleep(self.rng.uniform(0, 0.02))

    @property
    def acknowledged(self):
        return sum(move.acknowledged for move in self.moves)

    async def get_going(self):
        """Wait until the tables are well into their play."""
        enough = self.acknowledged + MOVES_TO_GET_GOING
        while self.acknowledged < enough:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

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
        before = self.hands()
        self.check_moves(before)
        assert audit(self.bot.database).balanced
        buttons = {group: (group.table, group.turn) for group in self.groups}
        restarted_at = utils.utcnow().timestamp()

        await self.bot.start()

        for group in self.groups:
            await self._eventually(lambda group=group: self._check_table(group, restarted_at))
        after = self.hands()
        assert {hand: after[hand] for hand in before} == before
        await self._eventually(lambda: self._check_dms(after))
        self._check_results(after)
        for group, (message, turn) in buttons.items():
            if turn == group.turn:
                await self._tap_old_button(group, message, turn)

    def hands(self):
        """Every hand so far, by its number."""
        hands = {}
        for state in stored.tables(self.bot.database).values():
            if deal := state.deal:
                hands[deal.serial] = StoredHand.of(deal.players, deal.hand.down, deal.hand.log)
        for serial, record in self._rows("SELECT serial, record FROM hands"):
            kept = unpack(record)
            past = kept.hand
            nets = [
                end - start for start, end in zip(past.stacks, past.finishing_stacks(), strict=True)
            ]
            hands[serial] = StoredHand.of(past.players, kept.down, past.log, nets)
        return hands

    def check_moves(self, hands):
        """Each move that was acknowledged is in its hand, and none is there that was not sent."""
        players, sent = self._players(), defaultdict(list)
        for move in self.moves:
            sent[move.hand, players[move.interaction.user.id]].append(move)
        for key, hand in hands.items():
            for player, made in hand.moves.items():
                moves = sent.pop((key, player), [])
                acknowledged = Counter(move.verb for move in moves if move.acknowledged)
                assert acknowledged <= made <= Counter(move.verb for move in moves), (key, player)
        assert not sent

    def check_chips(self):
        """Each player has their starting chips and what their hands won, each hand counted once."""
        expected = Counter(dict.fromkeys(self._players().values(), STARTING_CHIPS))
        for hand in self.hands().values():
            expected.update(hand.nets)
        assert dict(self._rows("SELECT id, chips FROM players")) == dict(expected)
        result = audit(self.bot.database)
        assert (result.balanced, result.issued) == (True, STARTING_CHIPS * len(expected))

    def _check_table(self, group, restarted_at):
        assert group.live_tables == [group.table]
        if group.to_act is None:
            assert "Waiting for players" in group.table.content
        else:
            state = stored.tables(self.bot.database)[group.channel.id]
            assert f":{state.decision}:" in group.turn["custom_id"]
            assert group.seconds_given in (TURN_SECONDS - 60, TURN_SECONDS)  # In whole minutes.
            assert state.deadline >= restarted_at + TURN_SECONDS

    def _check_dms(self, hands):
        """Whoever is still in a hand has been sent its cards, and nobody any others, or twice."""
        for discord_id, player in self._players().items():
            messages = self.discord.users[discord_id].dm.history()
            got = {hand_of(message): set(CARD.findall(message.content)) for message in messages}
            assert len(got) == len(messages)
            for key, hand in hands.items():
                playing = not hand.nets and player in hand.cards and not hand.moves[player]["fold"]
                if key in got or playing:
                    assert got.get(key) == hand.cards[player]

    def _note_result(self, message):
        if not message.ephemeral and "🏆" in message.content:
            self.results_shown.add(hand_of(message))

    def _check_results(self, hands):
        assert self.results_shown == {key for key, hand in hands.items() if hand.nets}

    async def _tap_old_button(self, group, message, control):
        if control:
            self.moves.append(group.press(message, control))
            async with asyncio.timeout(HANG_SECONDS):
                await group.channel.until(lambda: group.turn != control)

    async def _eventually(self, check):
        give_up_at = self.discord.now() + HANG_SECONDS
        while self.discord.now() < give_up_at:
            with contextlib.suppress(AssertionError):
                return check()
            await asyncio.sleep(0.05)
        return check()

    def _players(self):
        return dict(self._rows("SELECT discord_id, id FROM players"))

    def _rows(self, query):
        return stored.rows(self.bot.database, query)


@pytest.fixture
async def evening(database):
    pace = {"RESULT_SECONDS": "0.05", "STREET_SECONDS": "0.02"}
    async with (
        Discord.running() as discord,
        BotProcessWithoutTimeLimits.running(discord, database, **pace) as bot,
    ):
        discord.answer_seconds = HANG_SECONDS
        evening = Evening(discord, bot)
        await evening.sit_down()
        yield evening
        assert not re.search("ERROR|Traceback", bot.log), bot.log


async def test_sigkill_at_random_moments_loses_nothing(evening):
    for _ in range(KILLS):
        async with evening.playing():
            await evening.get_going()
            evening.kill_at_random()
            assert await evening.bot.exit_code() == -9
        await evening.restart_and_check()
        evening.check_chips()

    acknowledged = evening.acknowledged
    assert acknowledged > KILLS
    print(f"{KILLS} kills, {len(evening.hands())} hands, {acknowledged} acknowledged actions")


async def test_sigterm_answers_what_it_accepted_and_exits_cleanly(evening):
    async with evening.playing():
        await evening.get_going()
        evening.bot.process.terminate()
        assert await evening.bot.exit_code() == 0

    made = sum(made.total() for hand in evening.hands().values() for made in hand.moves.values())
    assert made == evening.acknowledged
    await evening.restart_and_check()
    evening.check_chips()
