import re

import pytest
from click.testing import CliRunner

from bot.cli import main
from engine.variants import GAMES
from tests.support import shortcuts


@pytest.fixture
def railbird(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    environ = {"DATABASE_PATH": str(tmp_path / "bot.db"), "DISCORD_TOKEN": ""}

    def run(line, typed=""):
        result = CliRunner().invoke(main, line.split(), input=typed, env=environ)
        assert list(tmp_path.iterdir()) == []
        return result

    return run


@pytest.mark.parametrize("game", [*GAMES, "horse", "dealers-choice"])
def test_computers_play_every_game(railbird, game):
    result = railbird(f"play --watch --game {game} --players 3 --hands 2 --seed 1")
    assert result.exit_code == 0
    assert re.findall(r"^hand (\d+)", result.output, re.MULTILINE) == ["1", "2"]
    nets = re.findall(r"([+-]?[\d,]+) \(bought", result.output)
    assert (len(nets), sum(int(net.replace(",", "")) for net in nets)) == (3, 0)


def test_a_seed_repeats_the_game(railbird):
    first, again, other = (railbird(f"play --watch --hands 3 --seed {s}").output for s in (1, 1, 2))
    assert first == again != other


def test_a_seed_repeats_a_game_of_hard_players(railbird, monkeypatch):
    shortcuts.share_one_worker_process(monkeypatch)
    command = "play --players 2 --level hard --hands 1 --seed 4"
    first, again = (railbird(command, "call\n" * 8).output for _ in range(2))
    assert "River" in first
    assert first == again


def test_a_seed_repeats_the_game_however_slow_the_machine(railbird, monkeypatch):
    command = "play --watch --hands 2 --seed 1"
    usual = railbird(command).output
    # By this measure, any machine is slow to show every decision.
    monkeypatch.setattr("cardroom.games.deadlines.LATE_SECONDS", 0.00001)
    assert railbird(command).output == usual


def test_skipping_folds_and_leaves_the_rest_of_any_hand_but_the_last_untold(railbird):
    result = railbird("play --players 3 --level easy --seed 3 --hands 2", "skip\ns\n")
    first, last = result.output.split("hand 2")
    assert "Hero folded" in first
    assert "🏆" not in first
    assert "🏆" in last


def test_a_person_plays_and_is_told_of_their_mistakes(railbird):
    result = railbird("play --players 2 --seed 3", "r 1\nr lots\nwhat\nhint\n" + "CALL\n" * 8)
    assert result.exit_code == 0
    for said in ("1 is too small", "could not read that amount", "Hero called", "table is closed"):
        assert said in result.output


@pytest.mark.parametrize(
    ("game", "line", "reply"),
    [
        ("holdem", "bet", "How much?"),
        ("holdem", "r", "How much?"),
        ("omaha", "/raise", "How much?"),
        ("holdem", "call 500", "There is no call of 500"),
        ("holdem", "call any", "what follows “call”"),
        ("holdem", "fold now", "what follows “fold”"),
        ("holdem", "check 50", "what follows “check”"),
        ("holdem", "bring in", "No bring-in is due"),
        ("holdem", "raise max pot", "could not read that amount"),
        ("holdem", "raise 10²", "could not read that amount"),
        ("holdem", "draw", "not one of your choices"),
    ],
)
def test_a_line_that_is_not_a_whole_move_does_nothing(railbird, game, line, reply):
    output = railbird(f"play --game {game} --players 2 --seed 3", f"{line}\n").output
    _, answer, _ = output.split("\n> ")
    assert reply in answer
    assert "Hero" not in answer


@pytest.mark.parametrize(("line", "reply"), [("draw", "Name the cards"), (",", "is not a card")])
def test_a_draw_with_no_cards_does_not_stand_pat(railbird, line, reply):
    output = railbird("play --game 27-triple-draw --players 2 --seed 1", f"call\n{line}\n").output
    assert reply in output.split("\n> ")[2]


@pytest.mark.parametrize(
    ("options", "line", "move"),
    [
        ("--limit fixed-limit", "raise", "Hero raised to"),
        ("", "c 24", "Hero called"),
        ("", "call $24", "Hero called"),
    ],
)
def test_a_line_with_one_meaning_is_played(railbird, options, line, move):
    assert move in railbird(f"play --players 2 --seed 3 {options}", f"{line}\n").output


def test_a_person_draws(railbird):
    result = railbird("play --game 27-triple-draw --players 2 --seed 1", "call\ndraw all\n" * 12)
    assert "Hero threw 5 cards" in result.output


def test_with_no_token_the_bare_command_explains_and_deals(railbird):
    result = railbird("")
    assert result.exit_code == 0
    assert result.output.index("DISCORD_TOKEN") < result.output.index("Texas Hold'em")


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--game razz --wild 2", "no wild cards"),
        ("--players 10", "2 to 9"),
        ("--game x", "holdem"),
        ("--game razz --game stud", "--game is given more than once"),
        ("--game nl-holdem --limit pot-limit", "its own limit"),
    ],
)
def test_an_impossible_table_is_refused(railbird, options, advice):
    result = railbird(f"play {options}")
    assert (result.exit_code, advice in result.output) == (2, True)
