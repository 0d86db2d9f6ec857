"""Two games that differ only in who wins an all-in give the same answers until it is shown."""

import contextlib
import re
from unittest.mock import patch

import pytest

from cardroom.games import context
from cogs.api.errors import RETRY_SECONDS
from cogs.api.retry import GIVE_UP_SECONDS
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, SimulatedServer, answer, controls, text_of

BOARD = "4c 2h7h9c 4d Jd 4s 3c"
DEALS = (f"AsAd KsKd {BOARD}", f"KsKd AsAd {BOARD}")
STREET = 2
_MOMENTS_AND_IDS = re.compile(r"<t:\d+|\d{15,}")

pytestmark = pytest.mark.usefixtures("no_errors_logged", "with_shortcuts")


@contextlib.asynccontextmanager
async def opened(path, monkeypatch):
    monkeypatch.setattr(context, "system_entropy", context.seeded_entropy(0))
    async with SimulatedServer.running(path, STREET_SECONDS=str(STREET)) as server:
        server.admin = server.member("mod", admin=True)
        server.lounge = server.guild.create_text_channel("lounge")
        await server.slash(server.admin, "poker-admin settings", server.lounge, pictures=False)
        yield server
        assert server.audit().balanced


def cut_off_the_table(server):
    """Commands are still answered, but the table can be neither edited nor posted."""
    server.env.inject_error("PATCH", "*", status=503, times=None)
    server.env.inject_error("POST", f"/channels/{server.channel.id}/*", status=503, times=None)


async def reconnect(server):
    server.env.backend.faults.clear()
    await server.wait(RETRY_SECONDS[-1])


async def check_down_to_the_river(server):
    await server.slash(server.to_act(), "call")
    for _ in range(5):
        await server.slash(server.to_act(), "check")


async def shove(server):
    """Returns whoever is to call."""
    await server.slash(server.to_act(), "allin")
    return server.to_act()


async def during_the_run_out(server, players):
    await server.slash(await shove(server), "call")
    await server.wait(STREET)
    cut_off_the_table(server)


async def after_the_last_card(server, players):
    await during_the_run_out(server, players)
    server.env.backend.faults.clear()
    await server.wait(STREET)
    assert "wins" not in server.table().content
    cut_off_the_table(server)
    await server.wait(3 * STREET)


async def with_no_cards_to_come(server, players):
    await check_down_to_the_river(server)
    caller = await shove(server)
    cut_off_the_table(server)
    await server.slash(caller, "call")


async def with_a_leaver_cashed_out(server, players):
    await check_down_to_the_river(server)
    leaver = server.to_act()
    caller = await shove(server)
    await server.slash(leaver, "poker leave")
    cut_off_the_table(server)
    await server.slash(caller, "call")


async def with_the_table_closing(server, players):
    await server.slash(players[0], "poker close")
    await with_no_cards_to_come(server, players)


async def after_a_restart(server, players):
    await with_a_leaver_cashed_out(server, players)
    await server.restart()


async def everything_said(server, players):
    """What the bot tells each player in another channel."""
    said = []

    async def note(result):
        message = answer(result)
        files = [await attachment.read() for attachment in message.attachments]
        said.append((_MOMENTS_AND_IDS.sub("", text_of(message)), len(controls(message)), files))
        return message

    async def ask(member, command, **options):
        return await note(await server.slash(member, command, server.lounge, **options))

    for measure in ("winnings", "chips", "biggest pot", "tournament wins"):
        for period in ("all time", "week"):
            await ask(players[0], "leaderboard", by=measure, period=period)
    await ask(players[0], "season")
    await ask(players[0], "tournament results")
    await ask(players[0], "tournament results", number=1)
    await ask(server.admin, "poker-admin season")
    await ask(server.admin, "poker-admin pairs")
    for member in players:
        for command in ("balance", "daily", "stats", "history", "review"):
            await ask(member, command)
        await ask(member, "history", hand="1")
        await ask(member, "history", hand="1-1")
        await ask(member, "review", hand="1")
        await ask(member, "export", format="csv")
        await ask(member, "tournament status", number=1)
        await ask(server.admin, "stats", player=member)
        # Only a winner who has been cashed out has so much.
        await ask(member, "poker open", small_blind=100, big_blind=200, buyin="11500")
        await ask(server.admin, "poker-admin remove", player=member, amount="11500")
        panel = await ask(member, "settings")
        await server.tap(member, "Erase my data", panel)
        await note(await server.tap(member, "Yes, erase", panel))
    return said


async def winnings(server, member):
    text = answer(await server.slash(member, "balance", server.lounge)).content
    return re.search(r"Winnings: (\S+)\.", text)[1]


@pytest.mark.parametrize(
    "play",
    [
        during_the_run_out,
        after_the_last_card,
        with_no_cards_to_come,
        with_a_leaver_cashed_out,
        with_the_table_closing,
        after_a_restart,
    ],
)
async def test_no_answer_depends_on_who_won_a_cash_all_in(
    play, tmp_path, monkeypatch, stack_the_deck
):
    before, after = [], []
    for number, deal in enumerate(DEALS):
        stack_the_deck(deal)
        async with opened(tmp_path / str(number) / "railbird.db", monkeypatch) as server:
            players = await server.seat("ann", "bob")
            await play(server, players)
            before.append(await everything_said(server, players))
            await reconnect(server)
            after.append([await winnings(server, member) for member in players])

    assert before[0] == before[1]
    assert after == [["-2,000", "+2,000"], ["+2,000", "-2,000"]]


@pytest.mark.parametrize("tournament", [False, True])
@pytest.mark.parametrize(
    "command", ["poker join", "poker topup", "poker sitout", "poker sitin", "poker leave", "cards"]
)
async def test_nor_does_an_answer_at_the_table_itself(
    command, tournament, tmp_path, monkeypatch, stack_the_deck
):
    said = []
    for number, deal in enumerate(DEALS):
        stack_the_deck(deal)
        async with opened(tmp_path / str(number) / "railbird.db", monkeypatch) as server:
            if tournament:
                players = (await (await PokerNight.create(server, ["ann", "bob"])).start()).members
            else:
                players = await server.seat("ann", "bob")
            await with_no_cards_to_come(server, players)
            answers = [answer(await server.slash(member, command)) for member in players]
            said.append([_MOMENTS_AND_IDS.sub("", text_of(message)) for message in answers])

    assert said[0] == said[1]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("play", [after_the_last_card, with_no_cards_to_come])
async def test_no_answer_depends_on_who_won_a_tournament(
    play, restart, tmp_path, monkeypatch, stack_the_deck
):
    before, after = [], []
    for number, deal in enumerate(DEALS):
        stack_the_deck(deal)
        async with opened(tmp_path / str(number) / "railbird.db", monkeypatch) as server:
            night = await PokerNight.create(server, ["ann", "bob"], buyin="2000")
            await night.start()
            await play(server, night.members)
            if restart:
                await server.restart()
            before.append(await everything_said(server, night.members))
            await reconnect(server)
            after.append([await winnings(server, member) for member in night.members])

    assert before[0] == before[1]
    assert sorted(after) == [["+2,000", "-2,000"], ["-2,000", "+2,000"]]


async def test_a_tournament_announces_nothing_before_its_table_shows_it(server, stack_the_deck):
    stack_the_deck(DEALS[0])
    night = await (await PokerNight.create(server, ["ann", "bob"])).start()
    await check_down_to_the_river(server)
    caller = await shove(server)
    before = list(map(text_of, night.public()))

    # Only the table's own message fails, so the card and the announcements could go out.
    with patch("cogs.publishing.table.message.table_post", side_effect=TimeoutError):
        await server.slash(caller, "call")
        await server.wait(NEXT_HAND)

    assert list(map(text_of, night.public())) == before
    await reconnect(server)
    assert night.recap()


async def test_no_panel_has_the_result_before_its_table_shows_it(server, stack_the_deck):
    def captions():
        return [server.panel(member).attachments[0].description for member in players]

    stack_the_deck(DEALS[0])
    players = await server.seat("ann", "bob")
    await check_down_to_the_river(server)
    caller = await shove(server)
    before = captions()

    with patch("cogs.publishing.table.message.table_post", side_effect=TimeoutError):
        await server.slash(caller, "call")
        await server.wait(NEXT_HAND)

    assert captions() == before
    await server.slash(caller, "poker table")
    assert ["Lost 2,000" in captions()[0], "Profit 2,000" in captions()[1]] == [True, True]


async def test_a_table_that_cannot_be_shown_holds_back_only_its_own_hand(server, stack_the_deck):
    stack_the_deck(DEALS[0])
    players = await server.seat("ann", "bob")
    await check_down_to_the_river(server)
    caller = await shove(server)
    for path in (f"/channels/{server.channel.id}/*", "/webhooks/*"):
        server.env.inject_error("*", path, status=403, code=50001, times=None)
    await server.slash(caller, "call")
    server.channel = server.guild.create_text_channel("second")
    cat, _ = await server.seat("cat", "dan")
    await server.slash(cat, "poker close")
    await server.slash(server.to_act(), "fold")

    async def listed():
        board = text_of(answer(await server.slash(cat, "leaderboard")))
        return {name for name in ("ann", "bob", "cat", "dan") if name in board}

    assert await listed() == {"cat", "dan"}
    await server.wait(GIVE_UP_SECONDS + NEXT_HAND)
    assert await listed() == {"ann", "bob", "cat", "dan"}
    assert [await server.chips(member) for member in players] == [8_000, 12_000]
