"""The card room keeps its promises under seeded faults, and the simulation notices when not."""

import os
import subprocess
import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from cardroom.floor.cash_game import CashGame
from cardroom.floor.runner import Runner
from cardroom.store import games
from cardroom.store.ledger import MINT
from engine import viewing
from engine.variants import GAMES
from tests.simulation.disk import CRASH_POINTS
from tests.simulation.run import SimulationFailed, simulate

MUST_HAPPEN = (
    *(f"crash {point}" for point in CRASH_POINTS),
    "clean stop",
    "failed commit",
    "failed send",
    "late send",
    "time-out",
    "cash hand",
    "practice hand",
    "announced: Seated",
    "cards checked",
    "daily chips",
    "admin chips",
    "ban",
    "erasure",
    "tournament ended: won",
    "announced: Seated",
    "refused: StaleDecision",
    "refused: StorageFailed",
)


def test_every_promise_holds_after_every_step():
    tally = sum((simulate(seed, steps=1_000).tally for seed in range(2)), Counter())
    assert [event for event in MUST_HAPPEN if not tally[event]] == []
    assert sum(f"hand of {game}" in tally for game in GAMES) > len(GAMES) // 2


def test_a_seed_gives_the_same_run_in_another_process(pytestconfig):
    command = [sys.executable, "-m", "tests.simulation", "--steps", "100", "--seed", "7"]
    environ = {**os.environ, "PYTHONHASHSEED": "random"}
    printed = subprocess.check_output(command, cwd=pytestconfig.rootpath, env=environ, text=True)
    assert simulate(7, steps=100).transcript.hexdigest() in printed
    assert simulate(8, steps=100).transcript.hexdigest() not in printed


def double_payout(monkeypatch):
    """The copy comes from the mint, so the card room's own checks and its audit all pass."""
    transfers = CashGame.transfers

    def twice(*arguments):
        for transfer in transfers(*arguments):
            yield transfer
            if transfer.reason == "cash-out":
                yield transfer._replace(source=MINT)

    monkeypatch.setattr(CashGame, "transfers", twice)


def leaking_view(monkeypatch):
    """A hand that has folded is turned up."""
    hand_view = viewing.hand_view

    def leaking(hand, *arguments):
        view = hand_view(hand, *arguments)
        players = zip(view.players, hand.down, strict=True)
        return replace(view, players=[replace(p, shown=d) if p.folded else p for p, d in players])

    monkeypatch.setattr(viewing, "hand_view", leaking)


def timer_never_set(monkeypatch):
    due = CashGame.due
    monkeypatch.setattr(
        CashGame, "due", lambda game, table: None if table.stage == "result" else due(game, table)
    )


def no_fresh_clock_when_shown_late(monkeypatch):
    monkeypatch.setattr("cardroom.floor.runner.LATE_SECONDS", 10**9)


def move_not_saved(monkeypatch):
    """Past a game's tenth step, only the count of its steps is stored."""
    save = games.save

    async def saving(db, server, game, steps, snapshot):
        if steps > 10:
            snapshot = await db.value("SELECT snapshot FROM games WHERE id = ?", (game,))
        await save(db, server, game, steps, snapshot)

    monkeypatch.setattr(games, "save", saving)


def not_resumed(monkeypatch):
    monkeypatch.setattr(Runner, "resume", lambda runner: None)


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (double_payout, "chips from nowhere"),
        (leaking_view, "a hidden card was sent to the channel"),
        (timer_never_set, "stuck past its deadline"),
        (no_fresh_clock_when_shown_late, "was timed out of a decision"),
        (move_not_saved, "a change was not committed|and the ledger disagree"),
        (not_resumed, "stuck with nobody showing it"),
    ],
)
def test_a_planted_bug_is_caught_and_its_seed_is_named(monkeypatch, plant, finding):
    plant(monkeypatch)
    with pytest.raises(SimulationFailed, match=finding) as failure:
        simulate(3, steps=5_000)
    assert "--seed 3 --steps 5000" in str(failure.value)
