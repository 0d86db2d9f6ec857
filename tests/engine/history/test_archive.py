"""The stored record: it loses nothing, stays readable, and shows each step as it was."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from cardroom.services.hand_history import PAGE_SIZE, Page, Recalled
from cogs.messages import history as replays
from engine.actions import BetOptions, RaiseTo
from engine.fairness.prover import prove
from engine.fairness.verifier import verify
from engine.history.frames import frame, stops
from engine.history.packing import pack, unpack
from engine.variants import GAMES
from engine.viewing import table_view
from tests.support.discord_limits import check_in_every_language
from tests.support.past_hands import exported, play, varied_hands
from tests.support.seeded_tables import HIGHEST_STAKES, Scene, cast, shoving

RECORDS = json.loads(Path(__file__).with_name("records.json").read_text("utf-8"))
"""Written by past releases. Add to them, and never change one."""


@pytest.mark.parametrize("game", GAMES)
def test_packing_loses_nothing(game):
    for played in varied_hands(game):
        assert unpack(pack(played.archived)) == played.archived


@pytest.mark.parametrize("stored", RECORDS, ids=lambda stored: stored["about"])
def test_records_of_past_releases_can_be_read_and_proved(stored):
    archived = unpack(bytes.fromhex(stored["record"]))
    player = archived.hand.players[0]
    assert archived.hand.finishing_stacks() == stored["stacks"]
    assert list(archived.hand.unchosen) == stored.get("unchosen", [])
    assert all(f'"{action}"' in exported(archived, player, "phh") for action in stored["actions"])
    proof = prove(archived, player, "17-1")
    verify(proof)
    assert proof.seal == stored["seal"]


def test_the_format_that_is_written_has_a_record_of_its_own():
    newest = bytes.fromhex(RECORDS[-1]["record"])
    assert pack(unpack(newest)) == newest


def test_a_record_from_the_future_is_not_misread():
    with pytest.raises(ValueError, match="newer release"):
        unpack(b"\x03" + bytes.fromhex(RECORDS[0]["record"])[1:])


def test_a_record_prints_no_card():
    assert repr(varied_hands("holdem")[0].archived) == "<ArchivedHand 1>"


@pytest.mark.parametrize("game", GAMES)
def test_each_frame_is_what_the_viewer_saw_at_the_time(game):
    compared = 0
    for played in varied_hands(game)[::2]:
        viewer = played.deal.players[-1] if played.deal.number % 4 == 1 else None
        seen, counts = played.archived.seen_by(viewer), stops(played.archived.hand)
        for state in played.states[:-1]:
            then = table_view(state, viewer).hand
            if isinstance(then.options, BetOptions):
                assert len(then.log) in counts
                again = frame(seen, len(then.log)).hand
                assert again == replace(then, price=0, actor=None, options=None)
                compared += 1
        assert frame(seen, counts[-1]).hand == table_view(played.states[-1], viewer).hand
    assert compared > 50


def raising_the_least(options, cards, rng):
    if isinstance(options, BetOptions) and not options.no_raise:
        return RaiseTo(options.min_to)
    return shoving(options, cards, rng)


@pytest.mark.parametrize("picture", [None, b"picture"])
@pytest.mark.parametrize(
    "settings",
    [
        {"game": "omaha-hilo", "limit": "no-limit", "run_twice": True, "policy": shoving},
        {"game": "stud-hilo", "policy": raising_the_least},
        {"game": "holdem", "wild": "2", "policy": raising_the_least, "seats": 4},
    ],
)
def test_the_longest_hands_fit_a_message(settings, picture):
    (played,) = play(Scene(5, **settings, **HIGHEST_STAKES), 1)
    people, recalled = cast(["_" * 32] * 9), Recalled("17-1", played.archived.seen_by(1))
    counts = stops(played.archived.hand)
    views = {n: frame(recalled.seen, counts[n]) for n in (len(counts) // 2, len(counts) - 1)}

    def posts():
        for step, view in views.items():
            for post in (
                replays.step_post(recalled, step, view, people, picture, embeds=True),
                replays.shared_post(recalled, 1, view, people, picture, embeds=True),
            ):
                yield from (post, post.without_embed())
        assert played.deal.seal in post.embed.footer
        assert "🏆" in post.embed.description
        yield replays.question_post(recalled)
        yield replays.list_post(Page([recalled] * PAGE_SIZE, True), newest=False, embeds=False)

    check_in_every_language(posts)
