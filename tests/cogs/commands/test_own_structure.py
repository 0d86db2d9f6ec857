"""A tournament with its organiser's own structure and an add-on, through Discord."""

from cardroom.store.audit import audit
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import answer, labels, text_of


def plain(message):
    return " ".join(text_of(message).replace("`", "").split())


async def test_a_freeroll_with_its_own_levels_sells_an_add_on_and_pays_it_out(server):
    night = await PokerNight.create(
        server,
        ["ann", "bob"],
        buyin="0",
        levels="25/50, break 10, 100/300 ante 25",
        level_minutes=1,
        payouts="1st 60% 2nd 40%",
        addon="501",
        addon_chips="4k",
    )
    ann, bob = night.members
    assert "Add-on: 4,000 chips for 501" in text_of(night.card())
    await night.start()
    assert "during the first break" in await night.says(ann, "addon")
    await night.play_to_the_add_on()
    (offer,) = night.find("Tap **Add on**")
    assert all(f"<@{member.id}>" in offer.content for member in night.members)

    await server.restart()
    assert "Add on for 501" in labels(server.table())
    assert "You added 4,000 chips" in text_of(answer(await server.tap(ann, "Add on")))
    assert "one each" in await night.says(ann, "addon")
    assert "for 501 from your wallet" in text_of(answer(await server.tap(bob, "Add on", offer)))
    assert audit(server.database).in_play == 1_002

    await server.wait(10 * 60)
    assert not night.find("Tap **Add on**")
    assert "blinds 100/300 · ante 25" in server.table().content
    recap = await night.play_out()
    assert all(amount in recap for amount in ("1,002", "601", "401"))
    books = audit(server.database)
    assert (books.balanced, books.in_play) == (True, 0)


async def test_the_structure_screen_pages_through_sixty_of_the_widest_levels(server):
    widest = (f"{10**8 + n}/{10**9 - 60 + n}/{10**8 + n} {n + 60}m break" for n in range(59))
    levels = f"25/50 1m {' '.join(widest)}"
    night = await PokerNight.create(server, ["ann"], levels=levels, payouts="2 " * 50, addon="1")
    pages = [answer(await server.tap(night.host, "Structure", night.card()))]
    text = plain(pages[0])
    assert "Stakes rise every 1 to 118 minutes" in text
    assert "1 25/50 – 1 2 100,000,000/999,999,940 100m 60 **☕ Add-on break of 5 minutes" in text
    assert "Places that nobody fills" in text
    for _ in range(3):
        pages.append(answer(await server.tap(night.host, "Next", pages[-1])))
    assert "60 100,000,058/999,999,998" in plain(pages[-1])


async def test_the_card_warns_of_an_add_on_that_play_may_not_reach(server):
    night = await PokerNight.create(server, ["ann"], breaks="every 2 hours", addon="0")
    assert "10,000 chips for free\n_Play may end before the break" in text_of(night.card())


async def test_what_cannot_be_read_is_shown_as_text_and_puts_nothing_on(server):
    night = PokerNight(server, [server.member("ann")], server.channel)
    said = await night.says(night.host, "create", levels="25/50 @everyone **x**")
    assert "\\@\N{ZERO WIDTH SPACE}everyone \\*\\*x" in said
    assert "its price too" in await night.says(night.host, "create", addon_chips="5k")
    assert not night.public()
