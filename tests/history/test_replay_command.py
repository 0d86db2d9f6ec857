"""`railbird replay`, as someone at a terminal meets it."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.commands.replay import MOST_MEGABYTES, replay

HAND = """\
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [200, 200]
actions = ['d dh p1 ????', 'd dh p2 AcKd', 'p2 cbr 200', 'p1 f']
finishing_stacks = [198, 202]
"""
GOOD = {"finishing_stacks": [198, 202]}


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def many(*hands):
    return "".join(f"[{number}]\n{hand}\n" for number, hand in enumerate(hands, start=1))


def invoke(content, *arguments):
    Path("hands.phhs").write_bytes(content.encode() if isinstance(content, str) else content)
    return CliRunner().invoke(replay, [*arguments, "hands.phhs"], catch_exceptions=False)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_plain_output():
    result = invoke(many(HAND, HAND.replace("finishing", "_other")))
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "hands.phhs: hand 1: 198 202",
        "hands.phhs: hand 2: 198 202",
        "hands.phhs: 2 hands: 1 matched, 1 unchecked",
    ]


def test_json_keys_are_table_names():
    result = invoke(f"[final]\n{HAND}", "--json")
    assert result.stdout == '{"hand": "final", "finishing_stacks": [198, 202]}\n'


def test_a_single_hand_needs_no_table():
    assert lines(invoke(HAND + "[_notes]\nmood = 1", "--json")) == [{"hand": "1"} | GOOD]


def test_json_has_decimals_and_null_for_an_unknown_stack():
    hand = HAND.replace("[200, 200]", "[inf, 200.25]").replace("[198, 202]", "[inf, 202.25]")
    result = invoke(hand, "--json")
    assert (result.exit_code, lines(result)[0]["finishing_stacks"]) == (0, [None, 202.25])


def test_a_file_saved_on_windows_reads_the_same():
    result = invoke(many(HAND).replace("\n", "\r\n").encode("utf-8-sig"), "--json")
    assert lines(result) == [{"hand": "1"} | GOOD]


def test_an_illegal_hand_is_named_and_the_rest_still_run():
    result = invoke(many(HAND.replace("cbr 200", "cbr 3"), HAND), "--json")
    error = "hands.phhs: hand 1: action 3 ('p2 cbr 3'): too small: the least is 4"
    assert (result.exit_code, lines(result)) == (
        1,
        [{"hand": "1", "error": error}, {"hand": "2"} | GOOD],
    )


def test_a_different_result_gives_our_stacks_and_fails():
    result = invoke(HAND.replace("[198, 202]", "[199, 201]"), "--json")
    assert (result.exit_code, lines(result)) == (1, [{"hand": "1"} | GOOD])
    assert "hand 1: the actions give 198 202, but it records 199 201" in result.stderr


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_broken_toml_costs_only_its_own_hand(newline):
    text = many(HAND, HAND.replace("min_bet =", "min_bet"), HAND).replace("\n", newline)
    first, second, third = lines(invoke(text, "--json"))
    assert (first, third) == ({"hand": "1"} | GOOD, {"hand": "3"} | GOOD)
    assert second["error"].startswith("hands.phhs: hand 2: not valid TOML")
    assert "line 14" in second["error"]


def test_files_joined_end_to_end_may_repeat_a_key():
    assert lines(invoke(many(HAND) * 2, "--json")) == [{"hand": "1"} | GOOD] * 2


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "no PHH hands"),
        ("PokerStars Hand #1: Hold'em", "not valid TOML"),
        (HAND.encode("utf-16"), "not UTF-8"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a = " + "9" * 5000, "too long"),
    ],
    ids=["empty", "site text", "UTF-16", "deep", "long"],
)
def test_a_file_that_is_not_phh(content, problem):
    result = invoke(content)
    assert result.exit_code == 1
    assert result.stderr.startswith("hands.phhs: ")
    assert problem in result.stderr


@pytest.mark.parametrize("path", ["missing.phh", "."])
def test_an_unreadable_file_does_not_stop_the_next(path):
    result = invoke(HAND, "--json", path)
    failed, passed = lines(result)
    assert (result.exit_code, failed["hand"], passed) == (1, None, {"hand": "1"} | GOOD)
    assert failed["error"].startswith(f"{path}: cannot be read")


def test_a_file_past_the_size_limit_is_refused():
    with Path("huge.phhs").open("wb") as file:
        file.truncate(MOST_MEGABYTES * 1_000_000 + 1)
    assert "huge.phhs: larger than 50 MB" in invoke(HAND, "huge.phhs").stderr
