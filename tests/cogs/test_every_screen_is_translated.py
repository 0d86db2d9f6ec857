"""No screen has words that bypass the catalogues, or that are in another reader's language.

The benchmark's tours use each command and control, and the scenes show each kind of screen.
"""

import contextlib
import random

import pytest

from benchmarks.features import looking_up, playing
from cardroom.games import context
from cardroom.language import speaking
from cardroom.present import picture
from cardroom.present.help import TOPICS
from cogs.interactions.context import Context
from cogs.publishing.table import turn_ping
from scripts.screenshots.scenes import SCENES
from tests.support.depth import EXHAUSTIVE
from tests.support.pseudo_language import CYRILLIC, GREEK, LanguageCheck
from tests.support.simulated_server import NEXT_HAND, TURN, SimulatedServer, answer


class TouredServer(SimulatedServer):
    """What a tour needs of a server, without the benchmark's stopwatch and database."""

    def prepare_for_tours(self):
        self.rng = random.Random(0)
        self.admin = self.member("mod", admin=True)
        self.keenest = self.member("ann")

    async def regulars(self, count):
        return [self.member(f"player{len(self.members)}") for _ in range(count)]

    def case(self, words):
        return contextlib.nullcontext()


async def unprompted_messages(server):
    """What a timer or a failure sends, after a player's own task has started it."""
    ann, bob, cat = await server.regulars(3)
    path = f"/channels/{bob.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50007, times=None)
    await server.slash(ann, "poker open", seats=2)
    await server.slash(bob, "poker join")
    await server.slash(cat, "poker join", wait=True)
    await server.restart(down_for=10 * TURN)
    await server.slash(server.to_act(), "fold")
    await server.wait(NEXT_HAND + TURN)
    await server.slash(ann, "poker leave")
    await server.wait(NEXT_HAND + TURN)


async def sharing_and_looking_up(server):
    ann, bob = await server.seat("Ada", "Kofi")
    await server.slash(ann, "fold")
    page = answer(await server.slash(ann, "history", hand="1"))
    for label in ("Share", "Share"):
        await server.tap(ann, label, page)
    await server.tap(ann, "Show", answer(await server.slash(ann, "stats")))
    for command in ("leaderboard", "season", "export", "check", "tournament status"):
        await server.slash(ann, command)
    for command in ("log", "pairs", "strike"):
        await server.slash(server.admin, f"poker-admin {command}")
    for topic in TOPICS:
        await server.slash(ann, "help", topic=topic)
    await server.slash(bob, "poker leave")
    question = answer(await server.tap(bob, "Erase", answer(await server.slash(bob, "settings"))))
    await server.tap(bob, "Yes", question)
    replay = answer(await server.slash(ann, "history", hand="1"))
    assert server.english.matches("Former player", replay.attachments[0].description)


TOURS = {
    tour.__name__.replace("_", "-") + "-tour": tour
    for tour in (
        *playing.TOURS,
        looking_up.personal,
        looking_up.lessons,
        looking_up.administration,
        unprompted_messages,
        sharing_and_looking_up,
    )
}
QUICK = (
    *("cash-table-tour", "table-menu-tour", "editing-tour", "slow-table-tour", "all-in-tour"),
    *("dealers-choice-tour", "own-structure-tour", "tournament-edits-tour", "personal-tour"),
    *("lessons-tour", "administration-tour", "unprompted-messages-tour"),
    *("sharing-and-looking-up-tour", "slow-table-edited", "slow-sitting-out", "deal-offer"),
    *("tournament-struck", "practice-makes-way", "practice-hint", "check-with-problems"),
)


@pytest.fixture
async def check(tmp_path, monkeypatch, with_shortcuts, no_errors_logged):
    monkeypatch.setattr(context, "system_entropy", context.seeded_entropy(4))
    async with TouredServer.running(tmp_path / "railbird.db") as server:
        server.prepare_for_tours()
        async with LanguageCheck.watching(server) as check:
            yield check


@pytest.mark.parametrize("name", TOURS | SCENES if EXHAUSTIVE else QUICK)
async def test_each_word_is_in_its_readers_language(check, name):
    await (TOURS | SCENES)[name](check.server)

    assert check.faults == {}
    assert check.texts_judged


async def test_the_check_finds_english_in_a_message_or_a_picture(check, monkeypatch):
    draw_cards, ping = picture.cards_picture, turn_ping.turn_ping_post
    monkeypatch.setattr(picture, "cards_picture", lambda hand, *_: draw_cards(hand, "Ace high"))
    monkeypatch.setattr(
        turn_ping, "turn_ping_post", lambda *facts: ping(*facts)._replace(text="Go")
    )

    await check.server.seat("Ada", "Kofi")
    await check.server.wait(TURN - 1)

    assert set(check.faults) == {"private: Ace high", "public: Go"}


@pytest.mark.parametrize(
    ("command", "method", "language", "audience"),
    [
        ("leaderboard", "speaking_publicly", CYRILLIC, "public"),
        ("settings", "speaking_privately", GREEK, "private"),
    ],
)
async def test_the_check_finds_the_other_readers_language(
    check, monkeypatch, command, method, language, audience
):
    monkeypatch.setattr(Context, method, lambda _: speaking(language))

    await check.server.slash(check.server.admin, command)

    assert {fault.partition(":")[0] for fault in check.faults} == {audience}
