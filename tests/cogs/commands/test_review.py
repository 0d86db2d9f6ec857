"""`/review` and its buttons, as players use them. Each message is checked for leaked cards."""

import pytest

from cardroom.errors import StillReviewing, WorkerFailed
from cardroom.runtime.worker import Worker
from cardroom.services.hand_history import Reader
from cardroom.services.own_hands import BREAK_SECONDS
from engine.table.config import configure
from tests.support.fake_front_end import outcomes
from tests.support.simulated_server import (
    NEXT_HAND,
    answer,
    label_rows,
    labels,
    private_text,
    shown,
    text_of,
)

ACES_FOR_ANN = "7c2d AsAd 4c Ah9h3s 4d Jd 4s 5c"
"""Ann has the button, and is first to act."""
NONE_YET = "You have no finished hand to review"

pytestmark = pytest.mark.usefixtures("within_discords_limits")


@pytest.fixture
def jobs(monkeypatch):
    """What has been handed to any worker."""
    given = []
    run = Worker.run

    async def noted(worker, work, argument):
        given.append(argument)
        return await run(worker, work, argument)

    monkeypatch.setattr(Worker, "run", noted)
    return given


@pytest.fixture
async def players(server, stack_the_deck):
    """After a hand in which ann raised with aces, and folded three of them to a bet.

    Pot limit is estimated, which is far quicker than solving.
    """
    stack_the_deck(ACES_FOR_ANN)
    ann, bob = await server.seat("ann", "bob", limit="pot-limit")
    await server.slash(ann, "raise", amount="60")
    await server.slash(bob, "call")
    await server.slash(bob, "bet", amount="120")
    await server.slash(ann, "fold")
    return ann, bob


async def test_the_panels_button_opens_at_the_mistake_and_pages_turn_without_new_work(
    server, players, jobs
):
    ann, _ = players
    assert label_rows(server.panel(ann)) == [["Replay", "Review"], ["Top up 60", "Sit out"]]
    opened = await server.tap_panel(ann, "Review")
    text = private_text(opened)
    assert "✅❌ 1 mistake in 2 decisions." in text
    assert "**Decision 2 of 2 · Flop**\n❌ **A big mistake.** You folded." in text
    assert f"{shown('AsAd')} Three of a kind" in text
    assert "To call 120, you needed to win 33% of the time." in text
    assert "Flop A♥ 9♥ 3♠ · Pot 240" in answer(opened).attachments[0].description

    first = answer(await server.tap(ann, "Back", answer(opened)))
    assert "✅ **Fine.** You raised to 60." in text_of(first)
    assert "A♥" not in first.attachments[0].description
    assert text_of(answer(await server.tap(ann, "Next mistake", first))) == text
    assert len(jobs) == 1


async def test_a_turn_is_shown_below_an_open_review_which_goes_at_the_next_move(server, players):
    _, bob = players
    page = answer(await server.tap_panel(bob, "Review"))
    await server.wait(NEXT_HAND)
    assert server.panel(bob).id > page.id
    await server.tap_panel(bob, "Call")
    assert server.private_messages(bob) == [server.panel(bob)]
    await server.tap(server.to_act(), "Check")
    await server.tap(server.to_act(), "Check")
    assert server.to_act() is bob
    assert "Check" not in labels(server.panel(bob))  # The table is in sight again, and has it.


async def test_a_reviews_buttons_outlive_a_restart_and_lead_to_the_replay_and_back(server, players):
    ann, _ = players
    page = answer(await server.slash(ann, "review", hand="#1"))
    await server.restart()
    page = answer(await server.tap(ann, "Back", page))
    assert "Decision 1 of 2" in text_of(page)
    replay = answer(await server.tap(ann, "Replay", page))
    assert "Decision 2 of 2" in private_text(await server.tap(ann, "Review", replay))


async def test_only_a_finished_hand_of_ones_own_is_reviewed(server, players):
    ann, _ = players
    cat = server.member("cat")
    assert NONE_YET in await server.says(cat, "review")
    assert "You were not dealt into hand #1" in await server.says(cat, "review", hand="1")
    assert "Review" not in labels(answer(await server.slash(cat, "history", hand="1")))
    assert "not both" in await server.says(ann, "review", hand="1", costliest=True)
    await server.wait(NEXT_HAND)
    assert "no finished hand #2" in await server.says(ann, "review", hand="2")
    await server.slash(server.member("mod", admin=True), "poker-admin settings", pictures=False)
    text = await server.says(ann, "review")
    assert text.startswith("**Review of hand #1**\n_The hand in play can be reviewed once")
    assert f"Flop {shown('Ah9h3s')} · Pot **240**" in text
    assert "bob 1,820, bet 120" in text


async def test_the_costliest_are_of_one_evening_and_no_hand_is_searched_twice(
    server, players, jobs
):
    ann, bob = players
    await server.slash(ann, "review", costliest=True)
    await server.wait(NEXT_HAND)
    await server.slash(bob, "fold")
    listed = answer(await server.slash(ann, "review", costliest=True))
    assert "_From your last 2 hands._\n\n**1. Hand #1 · Flop**\n❌" in text_of(listed)
    assert [[seen.hand.number for seen in job] for job in jobs] == [[1], [2]]
    assert "Decision 2 of 2" in private_text(await server.tap(ann, "See 1", listed))
    assert "You had no decision to make" in await server.says(ann, "review")

    await server.restart(down_for=BREAK_SECONDS)
    for member in players:
        await server.slash(member, "cards")
    await server.wait(NEXT_HAND)
    await server.slash(ann, "raise", amount="60")
    await server.slash(bob, "fold")
    listed = answer(await server.slash(ann, "review", costliest=True))
    assert "no mistake in your last hand" in text_of(listed)
    assert "Your one decision was fine" in private_text(await server.tap(ann, "Review my", listed))


async def test_one_player_has_one_job_in_the_queue_however_often_they_ask(server, players, jobs):
    readers = [Reader(server.guild.id, server.secrecy.player_of(m.id), 0) for m in players]
    reviews = server.env.bot.get_cog("InteractionRouter").cardroom.reviews
    first, *repeats, other = await outcomes(*map(reviews.hand, [readers[0]] * 20 + [readers[1]]))
    assert {type(repeat) for repeat in repeats} == {StillReviewing}
    assert first.hand.label == other.hand.label == "#1"
    assert sorted(seen.viewer for seen in jobs) == [0, 1]


async def test_a_failed_worker_is_owned_up_to_and_the_next_try_works(server, players, monkeypatch):
    async def fail(*_):
        raise WorkerFailed

    ann, _ = players
    with monkeypatch.context() as patches:
        patches.setattr(Worker, "run", fail)
        assert "I could not work that out" in await server.says(ann, "review")
    assert "Review of hand #1" in await server.says(ann, "review")


async def test_practice_is_reviewed_by_its_tables_number_but_is_not_recorded(server):
    ann = server.member("ann")
    await server.practise(ann, opponents=1, level="easy")
    await server.slash(ann, "fold")
    page = answer(await server.tap_panel(ann, "Review"))
    assert text_of(page).startswith("**Review of practice hand 1**")
    assert "Former player" not in page.attachments[0].description
    assert "Replay" not in labels(page)
    assert "practice hand 1" in await server.says(ann, "review", hand="1")
    assert "no finished hand #1" in await server.says(ann, "review", hand="#1")
    assert "practice hand 1" in private_text(await server.tap_more(ann, "Review last hand"))
    assert "no finished hands" in await server.says(ann, "history")
    assert "no hands to export" in await server.says(ann, "export")
    assert "I do not have that hand" in await server.says(ann, "review", hand="1-2")


async def test_moves_made_for_a_player_who_is_out_of_time_or_away_are_not_judged(server):
    ann, bob = await server.seat("ann", "bob", limit="pot-limit")
    await server.slash(ann, "call")
    await server.slash(bob, "poker leave")
    await server.wait(configure().turn_seconds + 1)
    await server.slash(ann, "bet", amount="20")
    text = await server.says(ann, "review")
    assert "in 2 decisions.\n_Moves made for you, out of time or away, are not judged._" in text
    assert "no decision of yours" in await server.says(bob, "review")
