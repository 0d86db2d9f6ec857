"""A command reaches the tournament that was meant, and everyone is told what came of it."""

import pytest

from engine.tournament.endings import OFFER_SECONDS
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, answer, labels, private_text, text_of

pytestmark = pytest.mark.usefixtures("text_only")


async def test_someone_too_late_for_tonight_is_not_entered_for_next_week(server):
    night = await (await PokerNight.create(server, 2)).start()
    await night.slash(night.host, "create", start="in 6 days", weekly=True)

    assert "**Tournament 1** or **Tournament 2**? Add" in await night.says(server.mod, "join")

    assert await server.chips(server.mod) == 10_000
    assert "**Tournament 1**: Registration has closed" in await night.says(
        server.mod, "join", number=1
    )
    assert "You entered **Tournament 2**" in await night.says(server.mod, "join", number=2)
    assert "withdrawn from **Tournament 2**" in await night.says(server.mod, "leave")
    for command in ("pause", "resume", "deal", "leave"):
        assert "**Tournament 1**" in await night.says(night.host, command)


async def test_a_late_cancel_asks_before_it_touches_next_week(server):
    night = await (await PokerNight.create(server, 2, start="in 2h", weekly=True)).start()
    await night.play_out()

    assert "whoever put the tournament on" in await night.says(night.members[1], "cancel")
    asked = answer(await night.slash(night.host, "cancel"))

    assert "**Tournament 2** has yet to start" in asked.content
    assert "Tournament 2" in await night.says(night.host, "status")
    assert "Next week's goes" in private_text(await server.tap(night.host, "Just this week", asked))
    assert "This week's **Tournament 2** is cancelled" in night.find("is cancelled")[0].content
    assert "🏆 Tournament 2" in await night.says(night.host, "status", number=2)


async def test_a_series_can_be_ended_in_play_but_not_by_a_button_from_before(server):
    night = await PokerNight.create(server, 2, start="in 2h", weekly=True)
    stale = answer(await night.slash(server.mod, "cancel"))
    await night.start()
    assert "already started" in private_text(await server.tap(server.mod, "End the series", stale))

    asked = answer(await night.slash(server.mod, "cancel", keep_weekly=False))
    assert "no longer repeats" in private_text(
        await server.tap(server.mod, "End the series", asked)
    )

    await night.play_round(all_in=0)
    assert "There is no tournament here" in await night.says(night.host, "status")


async def test_a_vote_to_cancel_pings_the_others_at_their_tables(server):
    night = await (await PokerNight.create(server, 4, seats=2)).start()
    await night.slash(night.host, "cancel")
    asks = [night.find("asks to cancel", thread)[0] for thread in server.channel.threads]
    pinged = [user.id for ask in asks for user in ask.mentions]
    assert sorted(pinged) == [member.id for member in night.members[1:]]


async def test_the_places_of_those_out_hand_for_hand_are_announced(server, stack_the_deck):
    stack_the_deck("AhAd KhKd 4c 2c 7d 9h 4d 3s 4h Jc")
    night = await (await PokerNight.create(server, 4, seats=2)).start()
    first, second = server.channel.threads
    await night.play_hand(first)
    await night.play_hand(second, all_in=0)
    await server.wait(NEXT_HAND)
    await night.play_out()
    (burst,) = night.find("The bubble has burst")
    assert "went out in 3rd" in burst.content


@pytest.mark.parametrize("declined", [True, False])
async def test_a_deal_that_is_off_is_taken_down_and_the_table_is_told(server, declined):
    night = await (await PokerNight.create(server, 4, league=True)).start()
    await night.slash(night.host, "deal")
    await night.play_hand(server.channel, all_in=0)
    (offer,) = night.find("A deal is on offer")
    assert "no season points" in text_of(offer)

    if declined:
        await server.tap(night.members[1], "Play on", offer)
    else:
        await server.wait(OFFER_SECONDS + NEXT_HAND)

    assert night.find("p1 turned the deal down" if declined else "The deal has lapsed")
    assert night.find("A deal is on offer") == []


async def test_a_freeroll_names_no_price(server):
    night = await (await PokerNight.create(server, 2, buyin="0", reentries=1)).start()
    assert "for 0" not in text_of(night.card())
    await night.play_hand(server.channel)
    assert labels(night.find("💥")[0]) == ["Re-enter"]


async def test_the_card_is_true_of_stud_of_small_stacks_and_of_the_wait(server):
    night = await PokerNight.create(server, 2, game="stud", stack="500", length=240)
    card = text_of(night.card())
    assert "blinds" not in card
    assert all(part in card for part in ("bets 2/4", "To last 4 hours", "called off"))
