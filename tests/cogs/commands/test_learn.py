"""`/learn`, as a newcomer taps through it."""

import pytest

from engine.lessons.course import PLACES, START
from tests.support.simulated_server import answer, controls, labels, private_text

MAIN_PATH = (
    *("You", "Robin", "You", "Robin"),
    *("Check", "Call", "Raise"),
    *("Wren", "10", "You"),
    *("Call", "Fold"),
)


@pytest.fixture(autouse=True)
def lesson_cards(server):
    """The lessons name cards that no table has dealt."""
    hands = [step.hand for step in START.run]
    with server.secrecy.revealing(" ".join(c for h in hands for c in (*h.hole_cards, h.board))):
        yield


async def tap_through(server, member, lesson, *starts):
    """Tap each button in turn, and return the message as it then stands."""
    for start in starts:
        result = await server.tap(member, start, lesson)
        assert (result.response.id, result.followups) == (lesson.id, [])
    return result.response


async def test_one_private_message_leads_to_a_seat_with_easy_players(server):
    ann = server.member("ann")
    await server.slash(server.member("root", admin=True), "poker-admin settings", pictures=False)
    chips = await server.chips(ann)
    lesson = answer(await server.slash(ann, "learn"))
    assert lesson.ephemeral
    assert not lesson.attachments
    assert "Shared: `K♦" in lesson.content

    for number, right in enumerate(MAIN_PATH, start=1):
        result = await server.tap(ann, right, lesson)
        if right == "Raise":
            result = await ann.submit_modal(result, {"choice": "120"})
        page = result.response
        assert (page.id, result.followups) == (lesson.id, [])
        assert f"Lesson {number} of 12" in page.content
        await tap_through(server, ann, lesson, "Next")
    (link,) = controls(answer(await server.tap(ann, "Sit", lesson)))

    (thread,) = server.channel.threads
    assert link["url"].endswith(f"/{thread.id}")
    assert "practice hand 1" in server.table(thread).content
    assert "already" in await server.says(ann, "poker practice", level="easy")
    assert await server.chips(ann) == chips


async def test_a_raise_is_sized_in_a_tables_form_and_by_its_rules(server):
    await server.set_permissions(attach_files=False)
    ann = server.member("ann")
    lesson = answer(await server.slash(ann, "learn"))
    await tap_through(server, ann, lesson, "Topics", "3.", "Back")

    async def raising(**fields):
        return await ann.submit_modal(await server.tap(ann, "Raise", lesson), fields)

    assert "too small" in private_text(await raising(choice="120", amount="60"))
    assert "could not read" in private_text(await raising(choice="120", amount="lots"))
    assert "You raised to 150." in (await raising(choice="120", amount="150")).response.content
    await tap_through(server, ann, lesson, "Back")
    assert "You raised to 1,940." in (await raising(choice="all")).response.content


async def test_help_leads_to_it_and_it_goes_back_jumps_and_outlives_a_restart(server, monkeypatch):
    ann = server.member("ann")
    lesson = answer(await server.slash(ann, "help"))
    page = await tap_through(server, ann, lesson, "Learn")
    assert (len(page.attachments), page.embeds) == (1, [])
    assert labels(page) == ["You", "Robin", "A tie", "Topics"]

    await server.restart()
    page = await tap_through(server, ann, lesson, "Topics", "2.", "Topics", "Back", "Back")
    assert "Lesson 4 of 12" in page.content

    monkeypatch.delitem(PLACES, "kicker")  # As a later release might.
    page = await tap_through(server, ann, lesson, "You")
    assert "Lesson 1 of 12" in page.content
    assert "Right" not in page.content


async def test_beside_a_real_hand_it_makes_no_move_and_is_not_tidied_away(server):
    await server.set_permissions(attach_files=False)
    ann, bob = await server.seat("ann", "bob")
    table = server.table().content
    lesson = answer(await server.slash(ann, "learn"))
    page = await tap_through(server, ann, lesson, "Topics", "5.", "Fold", "Call")

    assert "Only a lesson" in page.content
    assert (server.table().content, server.to_act()) == (table, ann)
    await server.tap(ann, "Call")
    await server.tap_panel(bob, "Min")
    assert server.panel(ann).id > lesson.id
    kept = {message.id: message.content for message in server.private_messages(ann)}
    assert kept[lesson.id] == page.content


async def test_where_there_can_be_no_table_it_teaches_and_says_where_to_play(server):
    ann = server.member("ann", admin=True)
    elsewhere = server.guild.create_text_channel("cards")
    await server.slash(ann, "poker-admin channels", channel=elsewhere)
    lesson = answer(await server.slash(ann, "learn"))
    page = await tap_through(server, ann, lesson, "Topics", "Play")
    assert f"Type `/poker practice level:easy` in <#{elsewhere.id}>" in page.content
    assert not any(label.startswith("Sit") for label in labels(page))

    await ann.user.send_dm("hello")
    lesson = answer(await ann.user.slash("learn"))
    page = await tap_through(server, ann.user, lesson, "You", "Topics", "Play")
    assert "Type `/poker practice level:easy` in one" in page.content
    assert not any(label.startswith("Sit") for label in labels(page))
