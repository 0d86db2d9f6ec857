"""Each of a tournament's messages is taken down, or reworded, when it stops being true."""

import re
import sqlite3
from contextlib import closing

import pytest

from engine.tournament.endings import CANCEL_VOTE_SECONDS
from engine.tournament.entries import START_VOTE_SECONDS
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, TURN, answer, labels, private_text, text_of

MINUTE = 60


pytestmark = pytest.mark.usefixtures("text_only")


def time_of_day(message):
    return int(re.search(r"<t:(\d+):t>", text_of(message))[1])


@pytest.mark.parametrize("ending", ["cancel", "start", "lapse"])
async def test_start_now_goes_when_the_vote_ends_even_after_a_restart(server, ending):
    night = await PokerNight.create(server, 2, start="in 3 days")
    await night.slash(night.host, "start")
    await server.restart()
    await server.wait(START_VOTE_SECONDS - MINUTE)
    (question,) = night.find("would like to start")

    if ending == "cancel":
        await night.slash(night.host, "cancel")
    elif ending == "start":
        await server.tap(night.members[1], "Start now", question)
    else:
        await server.wait(MINUTE)

    assert night.find("would like to start") == []


async def test_start_now_goes_when_the_tournament_cannot_be_resumed(server, expected_errors):
    expected_errors.append("Game 1 cannot be resumed")
    night = await PokerNight.create(server, 2, start="in 3 days")
    await night.slash(night.host, "start")
    assert night.find("would like to start")
    with closing(sqlite3.connect(server.database)) as connection, connection:
        connection.execute("UPDATE games SET snapshot = x'01ff'")

    await server.restart()

    assert night.find("would like to start") == []


async def test_a_reminder_gives_the_time_of_day_and_goes_at_the_start(server):
    night = await PokerNight.create(server, 2, start="in 1h")
    await server.wait(50 * MINUTE)
    (reminder,) = night.find("⏰")
    assert f"<t:{time_of_day(reminder)}:F>" in text_of(night.card())

    await server.wait(10 * MINUTE)

    assert server.to_act()
    assert night.find("⏰") == []


async def test_a_deal_gets_its_new_time_after_a_restart_and_goes_when_it_is_off(server):
    night = await (await PokerNight.create(server, 4)).start()
    await night.slash(night.host, "deal")
    await night.play_hand(server.channel, all_in=0)
    first_deadline = time_of_day(night.find("A deal is on offer")[0])

    await server.restart(down_for=MINUTE)

    (offer,) = night.find("A deal is on offer")
    assert time_of_day(offer) == first_deadline + MINUTE
    await server.tap(night.members[1], "Play on", offer)
    assert night.find("A deal is on offer") == []


async def test_a_vote_to_cancel_goes_when_it_lapses(server):
    night = await (await PokerNight.create(server, 2)).start()
    await night.slash(night.host, "pause")
    await night.play_hand(server.channel, all_in=0)
    await night.slash(night.host, "cancel")
    assert night.find("asks to cancel")

    await server.wait(CANCEL_VOTE_SECONDS)

    assert night.find("asks to cancel") == []


async def test_a_hold_goes_when_someone_is_back(server):
    night = await (await PokerNight.create(server, 2)).start()
    while not night.find("is on hold"):
        await server.wait(TURN)

    await server.slash(night.host, "poker sitin")

    assert night.find("is on hold") == []


@pytest.mark.parametrize("re_enters", [True, False])
async def test_a_knockout_stays_but_its_button_goes(server, stack_the_deck, re_enters):
    stack_the_deck("AhAd KhKd 4c 2c 7d 9h 4d 3s 4h Jc")
    night = await (await PokerNight.create(server, 2, reentries=1)).start()
    await night.play_hand(server.channel)
    (out,) = night.find("💥")
    loser = next(member for member in night.members if f"**{member.name}**" in out.content)

    if re_enters:
        await server.tap(loser, "Re-enter", out)
    else:
        await server.wait(MINUTE + NEXT_HAND)

    assert [labels(message) for message in night.find("💥")] == [[]]


async def test_the_wait_for_tables_is_not_spoken_of_once_they_are_there(server):
    night = await PokerNight.create(server, 4, seats=2, start="in 30m")
    await server.set_permissions(send_messages_in_threads=False)
    await server.wait(30 * MINUTE)
    assert night.find("waiting for its tables")

    await server.set_permissions(send_messages_in_threads=True)

    assert len(night.tables()) == 2
    assert night.find("waiting for its tables") == []


async def test_a_prompt_outlasts_an_outage_only_until_it_is_over(server):
    night = await PokerNight.create(server, 2, start="in 3 days")
    await night.slash(night.host, "start")
    server.env.inject_error("DELETE", "*", status=503, times=2)

    await night.slash(night.host, "cancel")
    await server.wait(MINUTE)

    assert night.find("would like to start") == []
    assert len(night.find("is cancelled")) == 1


async def test_a_players_own_panel_offers_only_what_they_can_do_and_goes_when_they_do_it(server):
    night = await PokerNight.create(server, 1)
    panel = answer(await night.slash(server.mod, "status"))
    assert labels(panel)[:2] == ["Register", "Refresh"]

    assert "You entered" in private_text(await server.tap(server.mod, "Register", panel))

    assert not any("not entered" in text_of(m) for m in server.private_messages(server.mod))
    assert labels(answer(await night.slash(server.mod, "status")))[:2] == ["Withdraw", "Refresh"]
