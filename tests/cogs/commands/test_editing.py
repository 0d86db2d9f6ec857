"""Changing a running table, by `/poker edit` and from More…, and dealer's choice of wild cards."""

import csv
import tomllib

import pytest

from engine.fairness.proof import read_proof
from engine.fairness.verifier import verify
from engine.table.consent import NOTICE_SECONDS
from tests.support.phh_hands import replay_all
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, TURN, answer, controls, labels, text_of

DAY = 86_400

pytestmark = pytest.mark.usefixtures("within_discords_limits")


def public_texts(server):
    return [message.content for message in server.channel.history()]


async def choose(member, page, term, *values):
    (menu,) = (control for control in controls(page) if control["custom_id"].endswith(term))
    return answer(await member.select(page, values, custom_id=menu["custom_id"]))


async def file_of(result):
    (attachment,) = answer(result).attachments
    return (await attachment.read()).decode("utf-8-sig")


async def test_an_edit_is_shown_and_agreed_to_before_it_is_dealt_even_across_a_restart(server):
    ann, bob, cat = await server.seat("ann", "bob", "cat")
    await server.tap(ann, "Fold")
    said = await server.says(ann, "poker edit", game="omaha", big_blind=50)
    assert said.splitlines()[0].split(" · ") == [
        "**Next hand**",
        "Game: No-Limit Texas Hold'em → **Pot-Limit Omaha**",
        "Blinds: 10/20 → **25/50**",
        "Buy-in: 400–4,000 → **1,000–10,000**",
    ]
    assert "Texas Hold'em · blinds 10/20" in server.table().content
    assert "Blinds: 10/20 → **25/50**" in server.table().content

    await server.restart()
    await server.tap(bob, "Fold")
    await server.wait(NEXT_HAND)
    assert "Blinds: 10/20 → **25/50**" in server.table().content
    assert "bob and cat to tap **Deal me in**, or sit out · 45 s" in server.table().content
    assert any(f"<@{bob.id}> and <@{cat.id}>" in text for text in public_texts(server))
    await server.tap_panel(bob, "Deal me in")
    await server.wait(TURN)
    assert "Omaha · blinds 25/50" in server.table().content
    assert not any("Deal me in" in text for text in public_texts(server))
    panel = answer(await server.slash(cat, "cards"))
    assert "The terms have changed: Pot-Limit Omaha, blinds 25/50" in panel.content
    assert "I'm back" in labels(panel)


async def test_a_button_from_before_an_edit_buys_nothing_and_agrees_to_nothing(server):
    ann, bob, cat = await server.seat("ann", "bob", "cat", buyins=(2_000, 1_500, 2_000))
    dan = server.member("dan")
    await server.slash(cat, "poker sitout")
    taps = (bob, "Top up 510"), (cat, "I'm back"), (dan, "Join")
    menus = [answer(await server.tap(member, "More")) for member, _ in taps]
    await server.slash(ann, "poker edit", big_blind=100)
    in_play = server.audit().in_play

    for (member, label), menu in zip(taps, menus, strict=True):
        assert "terms have changed" in answer(await server.tap(member, label, menu)).content
    assert server.audit().in_play == in_play
    await server.tap_more(dan, "Join")
    assert server.audit().in_play == in_play + 10_000


async def test_a_table_is_made_slow_and_then_fast_again(server):
    ann, bob = await server.seat("ann", "bob")
    said = answer(await server.slash(ann, "poker edit", clock=DAY, big_blind=40))
    assert not said.ephemeral
    assert "Clock: 45 seconds → **1 day**" in said.content
    await server.tap(ann, "Fold")
    await server.wait(NEXT_HAND)
    await server.wait(DAY / 2)
    asking = server.table().content
    await server.restart()
    assert server.table().content == asking
    assert sum(f"<@{bob.id}>" in text for text in public_texts(server)) == 1
    await server.slash(bob, "poker sitin")
    await server.wait(1)
    assert "blinds 20/40" in server.table().content

    await server.slash(ann, "poker edit", clock=45)
    await server.tap(bob, "Fold")
    await server.wait(NEXT_HAND)
    await server.tap(bob, "Deal me in")
    await server.wait(NOTICE_SECONDS)
    assert server.table().content.endswith("45 s")


async def test_exports_and_proofs_stay_right_across_an_edit(server):
    ann, bob = await server.seat("ann", "bob")
    await server.slash(ann, "poker edit", game="dealers-choice", big_blind=100, ante=5, seats=4)
    await server.play_passively()
    await server.wait(NEXT_HAND)
    await server.wait(NOTICE_SECONDS)
    await server.tap(bob, "Jokers wild")
    await bob.select(server.table(), ["omaha"])
    assert "jokers wild" in server.table().content
    assert all("jokers wild" in server.dms(member)[-1].content for member in (ann, bob))
    await server.play_passively()

    phh = await file_of(await server.slash(ann, "export", format="phh"))
    assert [report.verdict for report in replay_all(phh)] == ["matched", "matched"]
    terms = [
        (sorted(hand["blinds_or_straddles"]), hand["antes"], hand.get("_wild"), hand["seat_count"])
        for hand in tomllib.loads(phh).values()
    ]
    assert terms == [([10, 20], [0, 0], None, 9), ([50, 100], [5, 5], "jokers", 4)]
    text = await file_of(await server.slash(ann, "export", format="csv"))
    rows = [(row["big_blind"], row["wild"]) for row in csv.DictReader(text.splitlines())]
    assert rows == [("20", ""), ("100", "jokers")]
    text = await file_of(await server.slash(ann, "export", format="pokerstars"))
    assert "Hold'em No Limit (10/20)" in text

    for hand, game, wild in ("1-1", "holdem", None), ("1-2", "omaha", "jokers"):
        step = answer(await server.slash(bob, "history", hand=hand))
        assert ("jokers wild" in text_of(step)) == bool(wild)
        result = answer(await server.tap(bob, "Result", step))
        proof = read_proof(await file_of(await server.tap(bob, "Proof", result)))
        verify(proof)
        assert (proof.game, proof.wild) == (game, wild)
    assert server.audit().balanced


async def test_the_host_changes_everything_from_more(server):
    ann, _ = await server.seat("ann", "bob", run_twice=True)
    page = answer(await server.tap_more(ann, "Change game"))
    clocks = [option["label"] for option in controls(page)[2]["options"]]
    assert {"45 seconds a turn", "1 hour a turn", "12 hours a turn", "1 day a turn"} < set(clocks)
    page = await choose(ann, page, "game", "omaha")
    page = await choose(ann, page, "wild", "K")
    page = await choose(ann, page, "clock", "3600")
    page = await choose(ann, page, "extras")
    assert "Run it twice: on → **off**" in page.content
    page = await choose(ann, page, "extras", "big_blind_ante")
    page = answer(await server.tap(ann, "Fixed limit", page))
    page = await choose(ann, page, "extras", "big_blind_ante", "straddle")
    assert page.content.startswith("Nothing has changed. A straddle needs")
    form = await server.tap(ann, "Stakes", page)
    await ann.submit_modal(form, {"blinds": "25-50", "max_buy_in": "100bb", "bomb_pot_every": "9"})
    assert server.private_messages(ann) == [server.panel(ann)]

    notice = next(line for line in server.table().content.splitlines() if "Next hand" in line)
    assert notice.replace("*", "").split(" · ")[1:] == [
        "Game: No-Limit Texas Hold'em → Fixed-Limit Omaha",
        "Blinds: 10/20 → 25/50",
        "Ante: none → 50 from the big blind",
        "Bomb pots: off → every 9 hands",
        "Wild cards: none → kings",
        "Run it twice: on → off",
        "Buy-in: 400–4,000 → 1,000–5,000",
        "Clock: 45 seconds → 1 hour",
    ]


async def test_a_bomb_pot_and_a_new_host_from_more(server):
    ann, bob = await server.seat("ann", "bob")
    await server.tap_more(ann, "Bomb pot next hand")
    assert "everyone pays 40" in server.table().content
    page = answer(await server.tap_more(ann, "New host"))
    await ann.select(page, [controls(page)[0]["options"][0]["value"]])
    assert any(f"<@{bob.id}>, this table is yours" in text for text in public_texts(server))
    assert "Only bob" in await server.says(ann, "poker edit", big_blind=50)

    await server.tap(ann, "Fold")
    await server.wait(NEXT_HAND)
    await server.slash(bob, "poker join")  # Typing it is a yes too.
    await server.wait(NOTICE_SECONDS)
    assert "Bomb pot: all pay in" in server.table().content


async def test_only_an_admins_changes_to_anothers_table_are_logged(server):
    ann, bob = await server.seat("ann", "bob")
    admin = server.member("mod", admin=True)
    await server.slash(ann, "poker edit", clock=30)
    await server.slash(admin, "poker edit", clock=60, wild="2")
    await server.slash(admin, "poker bomb-pot")
    await server.slash(admin, "poker host", player=bob)
    assert "already" in await server.says(admin, "poker bomb-pot")
    assert "already" in await server.says(admin, "poker host", player=bob)
    log = await server.says(admin, "poker-admin log")
    assert "Wild cards: none → deuces\n• Clock: 30 seconds → 1 minute" in log
    assert (log.count("called a bomb pot"), log.count("handed")) == (1, 1)
    assert f"handed the table in <#{server.channel.id}> to bob" in log
    assert "45 seconds" not in log


async def test_mistakes_are_answered_privately_and_change_nothing(server):
    ann, _ = await server.seat("ann", "bob")
    table = server.table().content
    assert "already" in await server.says(ann, "poker edit", big_blind=20)
    assert "Change the table" in await server.says(ann, "poker edit")
    assert "played for low" in await server.says(ann, "poker edit", game="razz", wild="2")
    assert "not both" in await server.says(ann, "poker edit", game="razz", rotation="stud")
    assert "No bomb pot" in await server.says(ann, "poker bomb-pot", on=False)
    assert "has a seat" in await server.says(ann, "poker host", player=server.member("cat"))
    for typed, advice in ("lots", "could not read"), ("1/2/3", "the two blinds"):
        form = await server.tap_more(ann, "Stakes")
        assert advice in answer(await ann.submit_modal(form, {"blinds": typed})).content
    assert server.table().content == table


async def test_a_tournaments_table_cannot_be_edited(server):
    night = await (await PokerNight.create(server, 2)).start()
    assert "for cash tables" in await server.says(night.host, "poker edit", big_blind=2)


async def test_the_dealer_calls_other_wild_cards_from_a_menu_or_by_typing(server):
    ann, bob = await server.seat("ann", "bob", game="dealers-choice")
    assert "ann's turn" in answer(await server.tap(bob, "Other")).content
    await ann.select(answer(await server.tap(ann, "Other")), ["K"])
    assert "kings wild" in server.table().content
    await server.tap_panel(ann, "✓ Kings wild")
    assert "wild" not in server.table().content

    await server.slash(ann, "choose", game="stud", wild="7")
    assert "sevens wild" in server.table().content
    assert "Sevens are wild" in text_of(answer(await server.tap_more(bob, "Rules")))
