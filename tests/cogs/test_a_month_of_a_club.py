"""Four weeks of a home game, played only through what Discord shows."""

import re
from collections import Counter
from datetime import datetime

from engine.table.consent import NOTICE_SECONDS
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, TURN, answer, labels, text_of

HOUR, DAY, WEEK = 3_600, 86_400, 7 * 86_400
STARTING_CHIPS = 10_000


class Club:
    """Five friends, of whom Ann is an admin. The books are audited after everything they do."""

    def __init__(self, server):
        self.server = server
        self.ann = server.member("ann", admin=True)
        self.members = [self.ann, *map(server.member, ("bob", "cat", "dan", "eve"))]
        self.league = PokerNight(server, self.members, server.channel)
        self.points = Counter()
        """As each night's recap gave them."""
        self.first_night = self.now + DAY
        for name in ("slash", "tap", "wait", "restart"):
            setattr(server, name, self._audited(getattr(server, name)))

    @property
    def now(self):
        return datetime.fromisoformat(self.server.env.backend.now_iso()).timestamp()

    def room(self, name):
        return self.server.guild.create_text_channel(name)

    async def register(self, members):
        for member in members:
            await self.server.tap(member, "Register", self.league.card())

    async def wait_for_night(self, week):
        await self.server.wait(self.first_night + (week - 1) * WEEK + NEXT_HAND - self.now)

    async def play_night(self, week, absent=None):
        """Everyone goes all-in at every turn. Returns the recap."""
        heading = f"🏁 Friday Night #{week}"
        for _ in range(200):
            if recaps := self.league.find(heading):
                recap = text_of(recaps[0])
                for points, name in re.findall(r"` *\+(\d+)` (\w+)", recap):
                    self.points[name] += int(points)
                return recap
            player = self.server.to_act()
            if player in (None, absent):
                await self.server.wait(TURN if player else NEXT_HAND)
            else:
                await self.shove(player)
        raise AssertionError(self.server.table().content)

    async def shove(self, player, channel=None):
        offered = labels(self.server.table(channel))
        can_raise = any(label.startswith(("Raise", "Bet")) for label in offered)
        await self.server.slash(player, "allin" if can_raise else "call", channel)

    async def shown(self, command, **options):
        return text_of(answer(await self.server.slash(self.ann, command, **options)))

    async def wallets(self):
        return [await self.server.chips(member) for member in self.members]

    def _audited(self, step):
        async def audited(*arguments, **options):
            result = await step(*arguments, **options)
            assert self.server.audit().balanced
            return result

        return audited


async def first_night_on_the_clubs_own_structure(club):
    await club.league.slash(
        club.ann,
        "create",
        name="Friday Night",
        start="in 1 day",
        weekly=True,
        buyin="1000",
        levels="100/200, 200/400, 500/1k/100",
        level_minutes=5,
        payouts="70% 30%",
    )
    await club.register(club.members)
    card = text_of(club.league.card())
    assert "Counts for the league" in card
    assert "`1st` `3,500` `70%`" in card
    await club.wait_for_night(1)
    assert "blinds 100/200" in club.server.table().content
    await club.play_night(1)
    assert max(await club.wallets()) == STARTING_CHIPS - 1_000 + 3_500


async def cash_game_whose_host_changes_games(club):
    server, room = club.server, club.room("cash")
    _, bob, cat, *_ = club.members
    await server.slash(bob, "poker open", room)
    await server.slash(cat, "poker join", room)
    await server.slash(bob, "poker edit", room, game="omaha", big_blind=50)
    assert "Hold'em · blinds 10/20" in server.table(room).content
    await server.play_passively(room)
    await server.wait(NEXT_HAND)
    assert "Blinds: 10/20 → **25/50**" in server.table(room).content
    await server.wait(NOTICE_SECONDS)
    assert "Omaha · blinds 25/50" in server.table(room).content
    await server.slash(bob, "poker close", room)
    await server.play_passively(room)
    await server.wait(NEXT_HAND)


async def second_night_at_a_new_price_with_a_restart(club):
    await club.register(club.members[:4])
    await club.league.slash(club.ann, "edit", buyin="2000")
    (change,) = club.league.find("1,000 → ")
    for member in club.members[:4]:
        await club.server.tap(member, "Stay in", change)
    assert club.server.audit().in_play == 4 * 2_000
    await club.wait_for_night(2)
    await club.shove(club.server.to_act())
    next_to_act = club.server.to_act()
    await club.server.restart(down_for=20)
    assert club.server.to_act() is next_to_act
    assert "8,000 paid to wallets" in await club.play_night(2)


async def slow_table_over_three_days(club):
    server, room = club.server, club.room("by-post")
    *_, dan, eve = club.members
    began = club.now
    await server.slash(dan, "poker open", room, clock=DAY)
    await server.slash(eve, "poker join", room)
    await server.slash(dan, "poker close", room)
    while player := server.to_act(room):
        await server.wait(9 * HOUR)
        assert any(m.content.startswith(f"{player.mention},") for m in room.history())
        passive = next(x for x in labels(server.table(room)) if x.startswith(("Check", "Call")))
        await server.tap(player, passive, server.table(room))
    await server.wait(NEXT_HAND)
    assert club.now - began > 3 * DAY
    assert re.search("wins|split", server.table(room).content)


async def third_night_with_a_no_show(club):
    eve = club.members[-1]
    before = await club.server.chips(eve)
    await club.register(club.members)
    await club.wait_for_night(3)
    recap = await club.play_night(3, absent=eve)
    assert "4 players" in recap
    assert "8,000 paid to wallets" in recap
    assert await club.server.chips(eve) == before


async def farmed_freeroll(club):
    server, room = club.server, club.room("farm")
    boards = ("season", {}), ("leaderboard", {"by": "tournament wins"})
    before = [await club.shown(board, **options) for board, options in boards]
    farm = await PokerNight.create(server, ["f1", "f2", "f3", "f4"], room, buyin="0")
    assert "Does not count for the league" in text_of(farm.card())
    await farm.start()
    assert "no season points" in await farm.play_out(all_in=4)
    assert [await club.shown(board, **options) for board, options in boards] == before


async def test_a_month_of_a_club(server):
    club = Club(server)
    await server.slash(club.ann, "poker-admin settings", pictures=False)

    await first_night_on_the_clubs_own_structure(club)
    await cash_game_whose_host_changes_games(club)
    await second_night_at_a_new_price_with_a_restart(club)
    await slow_table_over_three_days(club)
    await third_night_with_a_no_show(club)
    await farmed_freeroll(club)
    await club.register(club.members)
    await club.wait_for_night(4)
    assert "10,000 paid to wallets" in await club.play_night(4)

    listed = await club.shown("tournament results")
    assert re.findall(r"Friday Night #(\d)", listed) == ["4", "3", "2", "1"]
    season = re.findall(r"`(\d+)` `\d/\d` (\w+)", await club.shown("season"))
    assert {name: int(points) for points, name in season} == club.points
    assert len(club.points) == len(club.members)
    assert server.audit().in_play == 0
    assert sum(await club.wallets()) == len(club.members) * STARTING_CHIPS
