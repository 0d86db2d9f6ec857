"""The Next hand button, and `/skip`."""

from tests.support.practice import fold_in_turn, wait_for_turn
from tests.support.simulated_server import labels, private_text


async def test_one_tap_deals_the_next_hand_and_leaves_the_last_to_review(server):
    ann = server.member("ann")
    await server.practise(ann, opponents=1, level="easy")
    await wait_for_turn(server, ann)
    assert "once you are out of it" in await server.says(ann, "skip")
    await fold_in_turn(server, ann)
    folded = server.panel(ann)
    ended = server.table().content.splitlines()[0]

    await server.tap(ann, "Next hand", folded)
    dealt = server.table().content
    assert dealt.splitlines()[0] != ended
    assert "moved on" not in private_text(await server.tap_as_it_was(ann, "Next hand", folded))
    assert server.table().content == dealt
    assert "You folded." in await server.says(ann, "review")


async def test_it_is_not_offered_at_a_real_table(server):
    cat, _ = await server.seat("cat", "dan")
    await fold_in_turn(server, cat)
    assert "Next hand" not in labels(server.panel(cat))
    assert "for practice tables" in await server.says(cat, "skip")
