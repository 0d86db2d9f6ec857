"""`/history` and `/export`, as players use them. Each message is checked for leaked cards."""

import json
import re
import tomllib

import pytest

from cardroom.services import hand_history
from cogs.commands import history as histories
from engine.fairness.proof import read_proof
from engine.fairness.verifier import verify
from tests.support.phh_hands import replay_all
from tests.support.poker_night import PokerNight
from tests.support.screens import rows_of
from tests.support.secrecy import CARD
from tests.support.simulated_server import (
    NEXT_HAND,
    answer,
    controls,
    labels,
    private_text,
    shown,
    text_of,
)

DECK = "KsKd 7c2d AhQh 4c 9h8h3s 4d Jd 4s 5c"
"""For bob in the small blind, cat, then ann on the button."""

pytestmark = pytest.mark.usefixtures("within_discords_limits")


@pytest.fixture
async def players(server, stack_the_deck):
    """After a hand in which cat folded, bob won with kings and ann mucked."""
    stack_the_deck(DECK)
    ann, bob, cat = await server.seat("ann", "bob", "cat")
    await server.slash(ann, "raise", amount="60")
    for member, label in (bob, "Call"), (cat, "Fold"):
        await server.tap(member, label)
    await server.play_passively()
    return ann, bob, cat


async def press(member, message, label):
    return answer(await member.click(message, label=label))


async def result_of(server, member, hand="1"):
    return await press(member, answer(await server.slash(member, "history", hand=hand)), "Result")


async def file_in(message):
    assert message.ephemeral
    (attachment,) = message.attachments
    return (await attachment.read()).decode("utf-8-sig")


async def fold_hands(server, count):
    for _ in range(count):
        await server.slash(server.to_act(), "fold")
        await server.wait(NEXT_HAND)


async def test_a_hand_is_stepped_through_privately(server, players):
    ann, _, _ = players
    listing = answer(await server.slash(ann, "history"))
    assert rows_of(text_of(listing)) == [("#1", "-60", "A♥ Q♥")]

    step = answer(await ann.select(listing, ["#1"]))
    assert (step.ephemeral, len(step.attachments)) == (True, 1)
    assert f"Your cards: {shown('AhQh')}" in text_of(step)
    assert "step 1 of 14" in text_of(step)
    assert "raised" not in text_of(step)
    assert text_of(await press(ann, step, "Next")).count("ann raised to 60") == 1
    assert shown("9h8h3s") in text_of(await press(ann, step, "Next street"))
    assert shown("9h8h3s") not in text_of(await press(ann, step, "Back"))

    result = text_of(await press(ann, step, "Result"))
    assert "**bob** wins **140**" in result
    assert "ann mucked" in result
    assert not CARD.search(result)  # The picture has them.
    assert "step 1 of" in text_of(await press(ann, step, "Start"))


async def test_nobody_sees_a_folded_or_mucked_hand_until_it_is_shown(server, players):
    ann, bob, _ = players
    await server.slash(server.member("mod", admin=True), "poker-admin settings", pictures=False)
    for member in bob, server.member("spectator"):
        text = text_of(await result_of(server, member))
        assert shown("KsKd") in text
        assert not re.search("A♥|Q♥|7♣|2♦", text)

    await server.tap(ann, "Show mine to all")
    await server.restart()
    assert f"ann showed {shown('AhQh')}" in text_of(await result_of(server, bob))


async def test_sharing_first_says_whether_it_reveals_your_cards(server, players):
    ann, bob, _ = players
    question = await press(ann, await result_of(server, ann), "Share…")
    assert f"Nobody has seen your {shown('AhQh')}" in question.content
    quiet = await server.share(ann, "Share without", question)
    assert (quiet.flags.ephemeral, len(quiet.attachments)) == (False, 1)
    assert text_of(quiet).startswith("**Hand #1, shared by ann**")

    question = await press(bob, await result_of(server, bob), "Share…")
    assert "reveals no card" in question.content
    assert labels(question) == ["Share", "Cancel"]
    assert "🏆" in text_of(await press(bob, question, "Cancel"))

    question = await press(ann, await result_of(server, ann), "Share…")
    with server.secrecy.revealing("AhQh"):
        open_handed = await server.share(ann, "Share with my", question)
    assert f"ann held {shown('AhQh')}" in text_of(open_handed)
    assert await open_handed.attachments[0].read() != await quiet.attachments[0].read()


async def test_a_number_is_read_as_people_type_it(server, players):
    ann, _, _ = players
    for typed in "1", "Hand #1", "hand 1-1":
        assert "**Hand #1" in await server.says(ann, "history", hand=typed)
    assert "looks like #412" in await server.says(ann, "history", hand="last")
    await server.wait(NEXT_HAND)
    for typed in "#0", "#2", "#3", "1-2":
        assert f"no finished hand {typed}" in await server.says(ann, "history", hand=typed)


async def test_a_voided_hand_keeps_its_number_and_is_accounted_for(server):
    ann, _ = await server.seat("ann", "bob")
    mod = server.member("mod", admin=True)
    await server.slash(mod, "poker-admin void")
    assert "No hand has been played" in private_text(await server.tap_more(mod, "Last hand"))
    await server.wait(NEXT_HAND)

    assert "hand #2" in server.table().content
    assert "hand #2" in server.dms(ann)[-1].content
    assert "Hand #1 did not count" in await server.says(ann, "history", hand="1")


async def test_a_hand_stays_in_its_server_and_among_those_who_could_watch(server, players):
    ann, _, _ = players
    server.channel = server.guild.create_text_channel("elsewhere")
    assert "**Hand #1" in await server.says(ann, "history", hand="1")
    assert "ask in the channel" in await server.says(server.member("dan"), "history", hand="1")

    other = server.env.create_guild()
    ann, server.channel = other.add_member(ann.user), other.create_text_channel("poker")
    for typed in "#1", "1-1":
        assert f"no finished hand {typed}" in await server.says(ann, "history", hand=typed)
    assert "no finished hands" in await server.says(ann, "history")
    assert "no hands to export" in await server.says(ann, "export", format="csv")


@pytest.mark.parametrize("settings", [{"STREET_SECONDS": "6"}])
async def test_a_run_out_is_not_given_away(server):
    ann, bob = await server.seat("ann", "bob")
    await server.slash(ann, "allin")
    await server.tap(bob, "Call")
    assert "no finished hands" in await server.says(ann, "history")
    assert "no finished hand #1" in await server.says(ann, "history", hand="1")
    assert "no hands to export" in await server.says(ann, "export", format="phh")
    for _ in range(3):
        await server.wait(6)
    assert "🏆" in text_of(await result_of(server, ann))


async def test_a_tournament_hand_is_sealed_recorded_and_exported(server):
    night = await (await PokerNight.create(server, 3, name="=Friday Night")).start()
    (seal,) = re.findall(r"seal (\S{27})", server.pictured())
    assert "Tournament · level 1 · 3 players left" in server.pictured()
    label = re.search(r"hand (#1)", server.table().content)[1]
    await server.play_passively()

    assert "tournament" in await server.says(night.host, "history")
    result = await result_of(server, night.host, label)
    proof = read_proof(await file_in(await press(night.host, result, "Proof")))
    verify(proof)
    assert proof.seal == seal
    phh = await file_in(answer(await server.slash(night.host, "export", format="phh")))
    assert [report.verdict for report in replay_all(phh)] == ["matched"]
    assert 'event = "=Friday Night #1"' in phh
    rows = await file_in(answer(await server.slash(night.host, "export", format="csv")))
    assert rows.splitlines()[1].endswith(",Friday_Night_1")
    text = await file_in(answer(await server.slash(night.host, "export", format="pokerstars")))
    assert re.match(r"PokerStars Hand #\d+: Tournament #1,", text)


async def test_practice_has_no_seal_and_no_history(server):
    ann = server.member("ann")
    await server.practise(ann, opponents=1)
    await server.play_passively()
    assert "🏆" in server.table().content
    assert "seal" not in server.table().content + server.pictured()
    assert "Seal" not in labels(answer(await server.tap(ann, "More")))
    assert "no finished hands" in await server.says(ann, "history")


async def test_older_hands_are_a_page_away(server, monkeypatch):
    monkeypatch.setattr(hand_history, "PAGE_SIZE", 2)
    ann, _ = await server.seat("ann", "bob")
    await fold_hands(server, 3)
    page = answer(await server.slash(ann, "history"))
    assert (re.findall(r"#\d", text_of(page)), labels(page)) == (["#3", "#2"], ["Older"])
    page = await press(ann, page, "Older")
    assert (re.findall(r"#\d", text_of(page)), labels(page)) == (["#1"], ["Newest"])
    assert [option["value"] for option in controls(page)[0]["options"]] == ["#1"]


async def test_an_erased_player_has_no_name(server, players):
    ann, bob, _ = players
    await server.slash(bob, "poker leave")
    panel = answer(await server.slash(bob, "settings"))
    await server.tap(bob, "Erase my data", panel)
    await server.tap(bob, "Yes, erase", panel)
    text = text_of(await result_of(server, ann))
    assert "**Former player** wins" in text
    assert "bob" not in text
    assert "no finished hands" in await server.says(bob, "history")


async def test_the_proof_matches_the_seals_that_the_table_showed(server):
    ann, *_ = await server.seat("ann", "bob", "cat", "dan", "eve", "fay", game="five-card-draw")
    (seal,) = re.findall(r"seal (\S{27})", server.pictured())
    while member := server.to_act():
        drawing = "Stand pat" in labels(server.table())
        await (
            server.slash(member, "draw", cards="all") if drawing else server.slash(member, "call")
        )
    reshuffled = server.pictured()
    await server.wait(NEXT_HAND)
    result = await result_of(server, ann)

    text = await file_in(await press(ann, result, "Proof"))
    proof = read_proof(text)
    verify(proof)
    assert (proof.seal, proof.hand) == (seal, "#1")
    assert proof.reshuffle_seal in reshuffled
    assert f"-# seal {seal}\n-# reshuffle {proof.reshuffle_seal}" in text_of(result)
    assert seal not in server.pictured()
    assert len(json.loads(text)["commitments"]) == 3 * 52


async def test_an_export_fits_the_upload_limit_and_says_how_to_get_the_rest(server, monkeypatch):
    monkeypatch.setattr(hand_history, "_BATCH_SIZE", 2)
    ann, _ = await server.seat("ann", "bob")
    await fold_hands(server, 5)
    whole = await file_in(answer(await server.slash(ann, "export", format="phh")))
    reports = [(report.key, report.verdict) for report in replay_all(whole)]
    assert reports == [(str(number), "matched") for number in range(1, 6)]
    rows = await file_in(answer(await server.slash(ann, "export", format="csv")))
    assert len(rows.splitlines()) == 6

    monkeypatch.setattr(histories, "_MOST_BYTES", len(whole) * 7 // 10)
    newer = answer(await server.slash(ann, "export", format="phh"))
    assert "Here are 3 hands.\nLeft out: 2 older hands" in newer.content
    assert "`/export format:phh before:3`" in newer.content
    older = answer(await server.slash(ann, "export", format="phh", before="3"))
    assert older.content == "Here are 2 hands."
    assert await file_in(older) + await file_in(newer) == whole
    assert tomllib.loads(whole)["1"]["players"] == ["bob", "ann"]


async def test_text_for_trackers_leaves_wild_hands_out_and_says_so(server):
    ann, _ = await server.seat("ann", "bob", wild="2")
    await fold_hands(server, 1)
    result = await server.slash(ann, "export", format="pokerstars")
    assert private_text(result).startswith("Left out: 1 hand with wild cards")
    assert answer(result).attachments == []
