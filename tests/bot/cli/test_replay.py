"""`railbird replay`, as someone at a terminal meets it."""

import json
import tracemalloc
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli.inputs import MOST_MEGABYTES
from bot.cli.replay import replay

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


def test_an_invisible_character_is_shown():
    result = invoke(HAND.replace("min_bet = ", "min_bet =\N{NO-BREAK SPACE}"))
    assert r"(at line 4, column 10): 'min_bet =\xa02'" in result.stderr


def test_files_joined_end_to_end_may_repeat_a_key():
    assert lines(invoke(many(HAND) * 2, "--json")) == [{"hand": "1"} | GOOD] * 2


def test_a_raked_hand_gives_stacks_before_the_rake():
    hand = HAND.replace("202]", "201.8]") + "winnings = [0, 3.8]"
    assert "hand 1: 198 202, before a rake of 0.2\n" in invoke(hand).stdout
    result = invoke(hand, "--json")
    assert (result.exit_code, lines(result)) == (0, [{"hand": "1"} | GOOD])


@pytest.mark.parametrize(
    "content",
    [
        "",
        "PokerStars Hand #1: Hold'em No Limit ($0.01/$0.02)\n*** FLOP *** [2c 7d 9h]\n" * 5_000,
        "Poker Hand #RC1: Hold'em No Limit ($0.02/$0.05)\nDealt to Hero [Ah Kd]\n",
        'entry,at,order\n"-- starting hand #1 (id: a1) --",2026-01-01T20:00:00.000Z,1\n',
        '[\n  {"variant": "NT", "actions": []}\n]\n',
        '<?xml version="1.0"?>\n<game variant="holdem">\n</game>\n',
        "[Hand]\nGame=Hold'em\n[Seats]\n1=Ann\n",
        "[project]\nname = 'railbird'\n",
    ],
    ids=["empty", "PokerStars", "GG", "Poker Now", "JSON", "XML", "INI", "other TOML"],
)
def test_another_format_is_told_that_replay_reads_phh(content):
    result = invoke(content)
    assert (result.exit_code, result.stdout) == (1, "")
    (message,) = result.stderr.splitlines()
    assert message.startswith("hands.phhs: ")
    assert "reads only the PHH format" in message


def test_another_encoding_is_refused():
    assert "hands.phhs: not UTF-8" in invoke(HAND.encode("utf-16")).stderr


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("a." * 3_000 + "a = 1", "more than 8 parts"),
        ("'a' . " * 3_000 + '"b" = 1', "more than 8 parts"),
        ("[" + "a." * 3_000 + "a]", "more than 8 parts"),
        ("[[" + '"#".' * 3_000 + "a]]", "more than 8 parts"),
        ("a = {" + "a." * 3_000 + "a = 1}", "more than 8 parts"),
        ("a = " + "[" * 5_000, "nested too deeply"),
        ("a = " + "{a = " * 5_000, "nested too deeply"),
        ("a = " + "9" * 5_000, "too long"),
        ("a = '" + "x" * 500_000 + "'", "longer than 100,000 characters"),
        ("a = [" + "1,\n" * 200_000 + "]", "longer than 100,000 characters"),
        ("a = '''never closed", "not valid TOML"),
        ("a = [1,", "not valid TOML"),
    ],
    ids=lambda value: value[:12],
)
def test_an_outsize_or_unfinished_line_costs_only_its_own_hand(line, problem):
    first, second, third = lines(invoke(many(HAND, HAND + line, HAND), "--json"))
    assert (first, third) == ({"hand": "1"} | GOOD, {"hand": "3"} | GOOD)
    assert problem in second["error"]


@pytest.mark.parametrize(
    "field",
    [
        "event = 'a.b.c.d.e.f.g.h.i.j.k' # a.b.c.d.e.f.g.h.i.j.k",
        "_times = [1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5]",
        '_notes = """\n[2]\nit\'s "so"\n"""',
        "_rows = [\n  [1],\n  [2]\n]",
        "[1.notes]\nmood = 1",
    ],
)
def test_valid_toml_is_not_taken_for_a_deep_key_or_a_header(field):
    result = invoke(many(HAND + field, HAND), "--json")
    assert lines(result) == [{"hand": "1"} | GOOD, {"hand": "2"} | GOOD]


def test_a_large_file_is_never_in_memory_whole():
    invoke(HAND)  # Loads the engine.
    hands = (HAND.replace("p1 f", f"p1 f # {number:<20000}") for number in range(200))
    size = Path("hands.phhs").write_text(many(*hands))
    tracemalloc.start()
    try:
        result = CliRunner().invoke(replay, ["hands.phhs"])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert result.stdout.endswith("200 matched\n")
    assert peak < size / 4


def test_standard_input_is_read():
    result = CliRunner().invoke(replay, ["--json", "-"], input=HAND.encode("utf-8-sig"))
    assert lines(result) == [{"hand": "1"} | GOOD]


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
