"""The card room keeps its promises under seeded faults, and the simulation notices when not."""

import os
import subprocess
import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from cardroom.games import recovery
from cardroom.games.cash_game import CashGame
from cardroom.games.deadlines import Deadlines
from cardroom.games.runner import Runner
from cardroom.store import games
from cardroom.store.ledger import MINT
from engine import viewing
from engine.table import consent, gaps
from engine.tournament import absence
from engine.tournament.state import Tournament
from engine.variants import GAMES
from tests.support.depth import only_if_exhaustive
from tests.system.simulation.disk import CRASH_POINTS
from tests.system.simulation.run import SimulationFailed, simulate

MUST_HAPPEN = (
    *(f"crash {point}" for point in CRASH_POINTS),
    "clean stop",
    "failed commit",
    "failed send",
    "late send",
    "time-out",
    "slow time-out",
    "cash hand",
    "practice hand",
    "SkipHand",
    "edit adopted",
    "Agree",
    "called bomb pot",
    "HandOver",
    "hand with called wilds",
    "announced: Seated",
    "cards checked",
    "panel",
    "daily chips",
    "admin chips",
    "ban",
    "erasure",
    "strike undone",
    "tournament ended: won",
    "announced: AddOnOffered",
    "BuyAddOn",
    "announced: NoShows",
    "announced: Held",
    "announced: Changed",
    "announced: Removed",
    "StayIn",
    "walked away",
    "gateway silent",
    "clock set",
    "asleep",
    "frozen",
    "restored hand voided",
    "refused: StaleDecision",
    "refused: StorageFailed",
)


def test_every_promise_holds_after_every_step():
    # Any change to the card room changes the runs, so this goes on until it has met everything.
    tally = Counter()
    for runs, seed in enumerate(range(59, 119), start=1):
        tally += simulate(seed, steps=1_000).tally
        if runs >= 2 and all(tally[event] for event in MUST_HAPPEN):
            break
    assert [event for event in MUST_HAPPEN if not tally[event]] == []
    assert sum(f"hand of {game}" in tally for game in GAMES) > len(GAMES) // 2


@only_if_exhaustive
def test_a_seed_gives_the_same_run_in_another_process(pytestconfig):
    command = [sys.executable, "-m", "tests.system.simulation", "--steps", "100", "--seed", "7"]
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
    monkeypatch.setattr("cardroom.games.deadlines.LATE_SECONDS", 10**9)


def move_not_saved(monkeypatch):
    """Past a game's tenth step, only the count of its steps is stored."""
    save = games.save

    async def saving(db, server, game, steps, snapshot, serial=0):
        if steps > 10:
            snapshot = await db.value("SELECT snapshot FROM games WHERE id = ?", (game,))
        await save(db, server, game, steps, snapshot, serial)

    monkeypatch.setattr(games, "save", saving)


def not_resumed(monkeypatch):
    monkeypatch.setattr(Runner, "resume", lambda runner: None)


def no_proof_asked_for(monkeypatch):
    monkeypatch.setattr(Deadlines, "is_proved", lambda *_: True)


def no_time_to_come_back(monkeypatch):
    monkeypatch.setattr(gaps, "await_players", lambda table, until: table)


def dealing_to_nobody(monkeypatch):
    monkeypatch.setattr(absence, "hold_if_all_are_away", lambda tournament, now: tournament)


def no_shows_kept(monkeypatch):
    monkeypatch.setattr(Tournament, "no_shows", [])


def restored_hands_resumed(monkeypatch):
    monkeypatch.setattr(recovery, "void_restored_hand", lambda table: table)


def nobody_asked(monkeypatch):
    monkeypatch.setattr(consent, "is_due", lambda table: False)


def clock_jumps_ignored(monkeypatch):
    monkeypatch.setattr(Deadlines, "notice_a_jump", lambda *_: None)


@pytest.mark.parametrize(
    ("plant", "first_seed", "finding"),
    [
        (double_payout, 1, "chips from nowhere"),
        (leaking_view, 1, "a hidden card was sent to the channel"),
        (timer_never_set, 1, "stuck past its deadline"),
        pytest.param(
            no_fresh_clock_when_shown_late,
            5,
            "was timed out of a decision",
            marks=only_if_exhaustive,
        ),
        (move_not_saved, 2, "a change was not committed|and the ledger disagree"),
        (not_resumed, 2, "stuck with nobody showing it"),
        (no_proof_asked_for, 8, "was timed out of a decision"),
        (no_time_to_come_back, 2, "no time to come back"),
        pytest.param(dealing_to_nobody, 8, "dealt with everyone away", marks=only_if_exhaustive),
        pytest.param(no_shows_kept, 21, "never turned up were placed", marks=only_if_exhaustive),
        (restored_hands_resumed, 1, "cards that have been seen"),
        (nobody_asked, 2, "dealt in unasked|never on show"),
        (clock_jumps_ignored, 11, "was timed out|past its deadline|no time to come|reset for free"),
    ],
)
def test_a_planted_bug_is_caught_and_its_seed_is_named(monkeypatch, plant, first_seed, finding):
    def run_until_one_fails():
        for seed in range(first_seed, first_seed + 20):
            tried.append(seed)
            simulate(seed, steps=800)

    tried = []
    plant(monkeypatch)
    with pytest.raises(SimulationFailed, match=finding) as failure:
        run_until_one_fails()
    assert f"--seed {tried[-1]} --steps 800" in str(failure.value)
