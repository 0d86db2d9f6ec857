"""`railbird review`, as someone at a terminal meets it."""

import json

import pytest
from click.testing import CliRunner

from bot.cli.review import review
from tests.support.past_hands import cast, exported, varied_hands

NAMES = "players = ['Bob', 'Ann']\n"
FOLDS_ACES = ["d dh p1 ????", "d dh p2 AcAd", "p2 cbr 6", "p1 cbr 200", "p2 f"]
RAISES_KINGS = ["d dh p1 ????", "d dh p2 KcKd", "p2 cbr 5", "p1 f"]
BOTH_KNOWN = ["d dh p1 7c2d", *RAISES_KINGS[1:]]


def hand(actions, names=NAMES):
    stakes = "antes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\n"
    return f"variant = 'NT'\n{stakes}starting_stacks = [200, 200]\nactions = {actions}\n{names}"


def many(*hands):
    return "".join(f"[{number}]\n{each}\n" for number, each in enumerate(hands, start=1))


def invoke(content, *arguments):
    return CliRunner().invoke(review, ["-", *arguments], input=content, catch_exceptions=False)


def decisions(content, *arguments):
    return [json.loads(line) for line in invoke(content, "--json", *arguments).stdout.splitlines()]


def test_a_hand_is_gone_through_with_the_play_that_led_to_each_decision():
    result = invoke(hand(FOLDS_ACES))
    assert result.exit_code == 0
    told = ["as Ann played it", "You raised to 6.", "Bob raised to 200", "big mistake. You folded."]
    assert sorted(told, key=result.stdout.index) == told


def test_of_many_hands_the_costliest_decisions_are_picked():
    content = many(hand(RAISES_KINGS), hand(FOLDS_ACES), hand(RAISES_KINGS))
    assert "From 3 hands.\n\n1. Hand 2" in invoke(content).stdout
    (worst,) = decisions(content)
    assert (worst["hand"], worst["decision"], worst["made"]) == ("2", 2, {"move": "fold"})
    assert worst in decisions(content, "--hand", "#2")


def test_a_search_says_when_it_has_left_hands_out():
    result = invoke(many(hand(FOLDS_ACES), *[hand(RAISES_KINGS)] * 2), "--last", "2")
    assert "the last 2 of 3 hands" in result.stderr
    assert "No mistakes in 2 hands." in result.stdout


def test_the_player_is_the_one_whose_cards_are_always_known():
    with_a_stranger = hand(BOTH_KNOWN, "players = ['Cat', 'Ann']\n")
    (decision,) = decisions(many(hand(RAISES_KINGS), with_a_stranger), "--hand", "2")
    assert decision["player"] == "Ann"


def test_without_names_the_player_is_found_in_each_hand():
    as_first = ["d dh p1 AcAd", "d dh p2 ????", "p2 cbr 200", "p1 f"]
    found = decisions(many(hand(FOLDS_ACES, ""), hand(as_first, "")))
    assert sorted(decision["player"] for decision in found) == ["p1", "p2"]


@pytest.mark.parametrize("player", ["Bob", "bob", "p1"])
def test_a_player_can_be_named(player):
    (decision,) = decisions(hand(BOTH_KNOWN), "--player", player)
    assert (decision["player"], decision["cards"]) == ("Bob", "7c2d")


@pytest.mark.parametrize(
    ("content", "arguments", "said"),
    [
        (hand(BOTH_KNOWN), [], "with --player and one of: 'Bob', 'Ann'"),
        (hand(BOTH_KNOWN), ["--player", "Cat"], "no player 'Cat'"),
        (hand(RAISES_KINGS), ["--player", "Bob"], "does not name the cards"),
        (hand(RAISES_KINGS), ["--hand", "7"], "no hand '7'"),
        (hand(RAISES_KINGS, "players = ['Ann']"), [], "a name for each of 2 players"),
        (hand(RAISES_KINGS[:-1]), [], "hand 1: "),
        ("PokerStars Hand #1", [], "only the PHH format"),
    ],
)
def test_what_cannot_be_reviewed_is_explained(content, arguments, said):
    result = invoke(content, *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr


def test_a_bad_hand_does_not_stop_the_others():
    content = many("variant = ", hand(FOLDS_ACES), hand(RAISES_KINGS))
    assert invoke(content).exit_code == 1
    refused, worst = decisions(content)
    assert "not valid TOML" in refused["error"]
    assert worst["hand"] == "2"


def test_names_are_only_text():
    output = invoke(hand(FOLDS_ACES, r'players = ["[/]\u001b[2J\nBob", "[red]:joy:"]')).stdout
    assert "as [red]:joy: played it" in output
    assert "[/][2JBob raised" in output


def test_decimal_amounts_are_explained_in_text_and_kept_in_json():
    content = hand(["d dh p1 ????", "d dh p2 KcKd", "p2 cbr 4.5", "p1 f"])
    assert "Amounts are in chips of 0.01." in invoke(content).stdout
    assert decisions(content)[0]["made"] == {"move": "raise", "to": 4.5}


def test_an_export_is_reviewed_for_the_player_who_made_it():
    archived = varied_hands("holdem", tables=1, hands=1)[0].archived
    player = archived.hand.players[0]
    assert {each["player"] for each in decisions(exported(archived, player, "phh"))} == {
        cast()[player].name
    }
