"""A proof opens what its asker saw and no more, and fails if anything in it is changed."""

import json
import re
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from bot.cli import main
from engine.actions import Call, Discard, DrawOptions, Fold
from engine.cards import CARD_CODES, card_text
from engine.events import Showed
from engine.fairness import seal
from engine.fairness.proof import BadProof, read_proof, write_proof
from engine.fairness.prover import prove
from engine.fairness.verifier import verify
from engine.shuffle import Deck
from engine.variants import GAMES
from tests.support.hands import rules_for
from tests.support.past_hands import churning, play, varied_hands
from tests.support.secrecy import known_cards
from tests.support.seeded_tables import Scene, calling

PAGE = (Path(__file__).parents[3] / "docs/fair-deal.md").read_text("utf-8")
CHECKER = re.search(r"```python\n(.*?)```", PAGE, re.S)[1]
DRAW_GAMES = [key for key, variant in GAMES.items() if variant.streets[-1].draw]


def proof_of(played, player):
    return json.loads(write_proof(prove(played.archived, player, "#412")))


def fault_in(proof):
    try:
        verify(read_proof(json.dumps(proof)))
    except BadProof as refusal:
        return refusal.reason
    return None


@pytest.fixture
def page_accepts(monkeypatch):
    """Runs the checker that the documentation prints."""
    code = compile(CHECKER, "fair-deal.md", "exec")
    monkeypatch.setattr(sys, "argv", ["check.py", "proof.json"])

    def accepts(proof):
        class File:
            def read(self):
                return json.dumps(proof)

        try:
            exec(code, {"open": lambda *_, **__: File(), "print": lambda *_: None})
        except (AssertionError, IndexError):
            return False
        return True

    return accepts


@pytest.fixture(scope="module")
def holdem():
    (played,) = play(Scene(3, 3, calling), 1)
    return proof_of(played, 1)


@pytest.fixture(scope="module")
def reshuffled():
    (played,) = play(Scene(0, 6, churning, game="27-triple-draw"), 1)
    return proof_of(played, 1)


@pytest.mark.parametrize("game", GAMES)
def test_every_hand_is_proved_to_its_players_and_spectators(game, page_accepts):
    rng = Random(game)
    for played in varied_hands(game)[::2]:
        for player in None, rng.choice(played.deal.players):
            proof = proof_of(played, player)
            assert fault_in(proof) is None
            assert page_accepts(proof)
            assert {state.deal.seal for state in played.states} == {proof["seal"]}
            check_secrecy(proof, played.deal, player)


def check_secrecy(proof, deal, player):
    opened = {card_text(CARD_CODES.index(each["card"])) for each in proof["opened"]}
    assert opened == known_cards(deal, player)
    seed, text = deal.hand.source.seed, json.dumps(proof)
    salts = seal.salts(seed, len(proof["commitments"]))
    assert set(re.findall(r'"([0-9a-f]{32})"', text)) == {
        salts[each["position"]] for each in proof["opened"]
    }
    assert len(set(salts)) == len(salts)
    assert seed.hex()[:16] not in text
    # After a reshuffle, a card that one player saw may also have been another's secret.
    shown = {e.position: e.cards for e in deal.hand.log if isinstance(e, Showed)}
    for position, other in enumerate(deal.players):
        if other != player:
            named = " ".join(each[position] or "" for each in proof["deals"]).replace("??", "")
            public = shown.get(position, ()) + deal.hand.up[position]
            assert sorted(named.split()) == sorted(CARD_CODES[card] for card in public)


@pytest.mark.parametrize("game", DRAW_GAMES)
def test_the_spare_decks_last_a_full_table_that_throws_everything(game, page_accepts):
    def throwing_all(options, cards, rng):
        return Discard(cards) if isinstance(options, DrawOptions) else Call()

    scene = Scene(0, None, throwing_all, game=game)
    (played,) = play(scene, 1)
    for player in played.deal.players:
        proof = proof_of(played, player)
        assert (fault_in(proof), page_accepts(proof)) == (None, True)
        check_secrecy(proof, played.deal, player)
        assert proof["reshuffle_seal"]


def changes(proof):
    """The proof, with each of its cards, salts and positions changed in turn."""
    for index, opening in enumerate(proof["opened"]):
        other = "2c" if opening["card"] != "2c" else "3c"
        for field, value in (
            ("card", other),
            ("salt", f"{int(opening['salt'], 16) ^ 1:032x}"),
            ("position", opening["position"] + 1),
            ("position", opening["position"] - len(proof["commitments"])),
        ):
            opened = list(proof["opened"])
            opened[index] = opening | {field: value}
            yield proof | {"opened": opened}
        yield json.loads(re.sub(rf"\b{opening['card']}\b", other, json.dumps(proof)))
    for number, deal in enumerate(proof["deals"]):
        for recipient, text in enumerate(deal):
            cards = (text or "").split()
            for changed in (cards[1:] + cards[:1], ["Xx", *cards[1:]]):
                if cards and changed != cards:
                    deals = deepcopy(proof["deals"])
                    deals[number][recipient] = " ".join(changed)
                    yield proof | {"deals": deals}
    first, second, *rest = proof["commitments"]
    yield proof | {"commitments": [second, first, *rest]}
    yield proof | {"commitments": [first, second, *rest[:-1], first]}
    yield proof | {"seal": "A" * 27}
    yield proof | {"players": proof["players"] - 1}
    yield proof | {"skipped": [*proof["skipped"][:-1], len(rest)]}


@pytest.mark.parametrize("kind", ["holdem", "reshuffled"])
def test_any_change_fails(kind, request, page_accepts):
    proof = request.getfixturevalue(kind)
    assert (fault_in(proof), page_accepts(proof)) == (None, True)
    changed = list(changes(proof))
    assert len(changed) > 50
    for each in changed:
        assert fault_in(each)
        assert not page_accepts(each)


def test_a_host_cannot_deal_a_sealed_card_out_of_turn(page_accepts):
    """The host knows every salt, so it can open any position truthfully."""
    (played,) = play(Scene(3, 3, calling), 1)
    proof, deck = proof_of(played, 1), played.deal.hand.source
    position = proof["opened"][-1]["position"] + 1
    card, salt = CARD_CODES[deck.cards[position]], seal.salts(deck.seed, 52)[position]
    proof["opened"][-1] = {"position": position, "card": card, "salt": salt}
    proof["deals"][-1][-1] = card
    assert f"puts {card} at position {position - 1}" in fault_in(proof)
    assert not page_accepts(proof)

    proof["deals"][-1][0] = "??"
    assert "wrong number of cards" in fault_in(proof)


def test_a_host_cannot_leave_a_held_card_in_a_reshuffle(reshuffled):
    skipped = set(reshuffled["skipped"])
    held = next(each for each in reshuffled["opened"] if each["position"] in skipped)
    silent = reshuffled | {"opened": [each for each in reshuffled["opened"] if each != held]}
    assert "does not leave out the cards that you held" in fault_in(silent)


def test_a_host_cannot_skip_more_than_was_in_play(reshuffled):
    last = max(reshuffled["skipped"]) // 52 * 52 + 51
    unused = max(set(range(last + 1)) - set(reshuffled["skipped"]))
    for extra, problem in (unused, "cards in play"), (last + 1, "outside its reshuffles"):
        skipped = tuple(sorted([*reshuffled["skipped"], extra]))
        resealed = seal.seal_reshuffles(reshuffled["seal"], skipped)
        assert problem in fault_in(reshuffled | {"skipped": skipped, "reshuffle_seal": resealed})


def test_a_deck_with_a_card_twice_fails_where_both_are_seen(stack_the_deck):
    stack_the_deck("AhAh")
    (played,) = play(Scene(0, 2, lambda *_: Fold()), 1)
    assert fault_in(proof_of(played, played.deal.players[0])) == "Ah is in the deck twice"


def test_a_seal_says_nothing_about_the_cards():
    """Guessing the whole deck is no use without the seed, so neither is guessing part of it."""
    rules = rules_for()
    seals = {seal.seal_deck(rules, 2, Deck(rules.deck, bytes([n]) * 32)) for n in range(20)}
    assert len(seals) == 20


def test_the_checker_on_the_page_has_twenty_lines():
    assert len(CHECKER.splitlines()) <= 20


def run_verify(tmp_path, content, *options):
    path = tmp_path / "proof.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return CliRunner().invoke(main, ["verify", str(path), *options])


def test_the_command_prints_what_the_page_says(tmp_path, holdem):
    command, printed = re.search(r"```console\n(.*?)\n(.*?)```", PAGE, re.S).groups()
    result = run_verify(tmp_path, holdem, *command.split()[4:])
    assert (result.exit_code, result.output) == (0, printed)


def test_a_proof_with_a_label_of_the_first_release_still_holds(tmp_path, holdem):
    result = run_verify(tmp_path, holdem | {"hand": "17-1"})
    assert (result.exit_code, result.output.split(":")[0]) == (0, "Hand 17-1")


def test_the_command_names_what_a_reshuffle_left_out(tmp_path, reshuffled):
    result = run_verify(tmp_path, b"\xef\xbb\xbf" + json.dumps(reshuffled).encode())
    assert "Reshuffle 1 left out your" in result.output
    assert f"reshuffle {reshuffled['reshuffle_seal']}" in result.output
    assert "compare these cards and seals" in result.output


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", "not a Railbird proof"),
        (b"[" * 100_000, "not a Railbird proof"),
        (b'{"\\u001b[2J": 1}', "unknown field `\\x1b[2J`"),
        (b"\xff\xfe{}", "not UTF-8"),
        (b" " * 200_001, "larger than 200 kB"),
        ({"format": "railbird-proof-2"}, "`format`"),
        ({"hand": "1-1\nVerified"}, "`hand`"),
        ({"game": "snap"}, "must be one of holdem"),
        ({"game": "omaha"}, "do not make the seal"),
        ({"wild": "jokers"}, "seals 54 positions"),
        ({"wild": "x"}, "wild must be one of"),
        ({"players": 10**9}, "for 2 to 9 players"),
        ({"you": 4}, "not one of the players"),
        ({"deals": []}, "no deals"),
        ({"deals": [[]]}, "must list each player"),
        ({"deals": [["??"]] * 9}, "too many deals"),
        ({"deals": [["?? ??"] * 3 + [""]]}, "hides a card that you saw"),
        ({"deals": [["?? ??", None, "?? ??", ""]]}, "leaves a player out"),
        ({"deals": [["Zz"]]}, "'Zz' is not a card"),
        ({"opened": []}, "nothing is opened there"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_command_explains_a_bad_file(tmp_path, holdem, content, problem):
    result = run_verify(tmp_path, content if isinstance(content, bytes) else holdem | content)
    assert (result.exit_code, result.stdout) == (1, "")
    assert problem in result.stderr


def test_the_command_refuses_another_seal_and_a_missing_file(tmp_path, holdem):
    assert "for another seal" in run_verify(tmp_path, holdem, "--seal", "A" * 27).stderr
    result = CliRunner().invoke(main, ["verify", str(tmp_path / "none.json")])
    assert (result.exit_code, "cannot be read" in result.stderr) == (1, True)
