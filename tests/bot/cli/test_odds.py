"""`railbird odds`, as it is typed."""

import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli.odds import odds
from cardroom.present.markup import chance_text


def run(line):
    return CliRunner().invoke(odds, line)


@pytest.mark.parametrize("line", ["AhKh QsQd", "Ah Kh vs Qs Qd", "'A♥ K♥, qs qd'"])
def test_exact_odds(line):
    assert run(line).output.splitlines() == [
        "Texas Hold'em",
        "A♥ K♥: 46.2% equity (win 46.0%, tie 0.4%)",
        "Q♠ Q♦: 53.8% equity (win 53.6%, tie 0.4%)",
        "Exact, over 1,712,304 deals.",
    ]


@pytest.mark.parametrize("line", ["AhKh", "Ah Kh", "'A♥ K♥'", "AhKh vs", "Ah Kh random"])
def test_one_hand_plays_a_random_one(line):
    lines = run(line).output.splitlines()
    assert lines[1].startswith("A♥ K♥: 67.0% equity")
    assert lines[2].startswith("random: 33.0% equity")


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("TT+, AQs+ JJ", ["TT+,AQs+", "JJ"]),
        ("JJ A5s - A2s", ["JJ", "A5s-A2s"]),
        ("JJ top 10%", ["JJ", "10%"]),
        ("'TT+ AQs+' JJ", ["TT+ AQs+", "JJ"]),
        ("AhKh, QsQd, JJ", ["A♥ K♥", "Q♠ Q♦", "JJ"]),
    ],
)
def test_a_range_that_the_shell_cut_up_is_put_together(line, names):
    output = run(line + " --board 2c7d9h3s4s").output
    assert re.findall(r"^(.*): .* equity", output, re.MULTILINE) == names


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("AA 86s+ --board 2c7d9h", "86s+ is 86s,87s"),
        ("AA 15% --board 2c7d9h", "against three random ones"),
        ("Ac2d3h5s --game badugi", "with no draw"),
    ],
)
def test_the_answer_says_how_a_doubtful_hand_was_read(line, note):
    assert note in run(line).output


def test_json():
    answer = json.loads(run("AhKh QsQd --board 'Qh 7h 2c 3s' --json").output)
    assert answer["equities"] == pytest.approx([7 / 44, 37 / 44])
    assert answer["exact"] is True
    assert answer["margin"] is answer["hands"] is None


def test_a_sample_shows_its_margin():
    assert "within ±0.3 points" in run("AA TT+,AQs+,KQo random").output
    answer = json.loads(run("AA TT+,AQs+,KQo random --json").output)
    assert answer["exact"] is False
    assert 0.002 < answer["margin"] < 0.003


def test_a_showdown_names_the_hands():
    line = "Ah2h3c4d KsKdQsQd --game omaha-hilo --board 5c6c9hKh8d"
    assert run(line).output.splitlines()[1:] == [
        "A♥ 2♥ 3♣ 4♦: takes 50% of the pot",
        "  High card, ace A♥ K♥ 9♥ 8♦ 4♦",
        "  Eight-six low 8♦ 6♣ 5♣ 2♥ A♥",
        "K♠ K♦ Q♠ Q♦: takes 50% of the pot",
        "  Three of a kind, kings K♠ K♥ K♦ 9♥ 8♦",
        "  No low",
    ]
    assert json.loads(run(line + " --json").output)["hands"] == [
        ["High card, ace", "Eight-six low"],
        ["Three of a kind, kings", None],
    ]


def test_a_showdown_with_wilds():
    lines = run("AhAd2c2dAs KhQhJhTh9h --game five-card-draw --wild deuces").output.splitlines()
    assert lines[0] == "Five-Card Draw, deuces wild"
    assert lines[1].endswith("wins")
    assert "Five of a kind, aces" in lines[2]
    assert lines[3].endswith("loses")


def test_crazy_pineapple_states_its_rule():
    output = run("AhKhQh 2c2d3s --game crazy-pineapple --board JhTh4c5d9s").output
    assert "Straight, king high" in output  # All three cards would make a royal flush.
    assert "whichever two cards turn out best" in output


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("AhKh AhQd", "A♥ appears twice"),
        ("AhKh Zz", "“Zz”"),
        ("AA AA AA", "dealt together"),
        ("AhKh QsQd --board 2c3c4c --board=5c6c7c", "--board is given more than once"),
    ],
)
def test_a_mistake_is_explained(line, words):
    result = run(line + " --json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


@pytest.mark.parametrize(
    ("fraction", "places", "text"),
    [(0, 1, "0.0%"), (1e-5, 1, "<0.1%"), (0.9999, 1, ">99.9%"), (1, 0, "100%"), (0.996, 0, ">99%")],
)
def test_rounding_never_invents_a_certainty(fraction, places, text):
    assert chance_text(fraction, places) == text


def test_reading_and_wording_do_not_load_numpy():
    imports = "import bot.cli.odds, cardroom.present.odds, engine.odds.typed, sys"
    subprocess.run(
        [sys.executable, "-c", f"{imports}; sys.exit('numpy' in sys.modules)"], check=True
    )
