"""Exported hands replay to the same stacks, here and in pokerkit, and hide what was hidden."""

import csv
import re
import tomllib
from random import Random

import pytest
from msgspec.structs import replace
from pokerkit import HandHistory

from cardroom.people import People
from cardroom.services.exports import LAYOUTS
from engine.actions import Call
from engine.events import Acted, Posted, Showed, Won
from engine.history.archive import archive
from engine.history.pokerstars import fits_pokerstars
from engine.phh.notation import VARIANT_CODES, write_cards
from engine.phh.read import read_record
from engine.phh.replay.play import hand_of
from engine.table.commands import SitIn, SitOut
from engine.variants import GAMES
from tests.support.cash_table import A, B, C, CashTable, D, E
from tests.support.past_hands import exported, play, varied_hands
from tests.support.phh_hands import replay_all
from tests.support.seeded_tables import Scene, calling, cast, mixed, shoving

pytestmark = pytest.mark.filterwarnings("ignore:::pokerkit")

HOSTILE_NAMES = (
    'a"]\n[2]\nvariant = "FT',
    "x: folds\nSeat 9: y (1 in chips)",
    "=cmd|' /C calc'!A0",
    "@SUM(1);=1+1",
    "\t-2,+3\r",
    "PokerStars",
    "twin",
    "twin",
    "🃏\u202e",
)


def everyone(played):
    return played.archived.hand.players


def pokerkit_stacks(history):
    return tuple(list(history)[-1].stacks)


def rules_agree(played):
    """Leaves out the hands that meet one of pokerkit's departures from card-room rules."""
    hand, rules = played.archived.hand, played.archived.hand.rules
    wins = [event for event in hand.log if isinstance(event, Won)]
    posted = sum(event.amount for event in hand.log if isinstance(event, Posted))
    wagers = [e for e in hand.log if isinstance(e, Acted) and e.move not in ("fold", "check")]
    return not (
        rules.wild
        or hand.forced.bomb_pot
        or hand.dealt_to_board(run=1)
        or posted < sum(hand.forced.antes) + sum(blind.amount for blind in hand.forced.blinds)
        # In stud it misses a short deck if any card is unknown, and passes a bring-in on.
        or (rules.bring_in and (hand.dealt_to_board(run=0) or min(hand.stacks) < rules.small_bet))
        or (rules.limit == "fixed-limit" and any(e.all_in and e.move != "call" for e in wagers))
        # It merges side pots, halves those with no low, and gives one winner all the odd chips.
        or (wins[-1].pot and len(wins) > wins[-1].pot + 1)
        or (wins[-1].pot and len(rules.judges) > 1)
        or len(wins) > wins[-1].pot + 2
    )


@pytest.mark.parametrize("game", GAMES)
def test_every_game_replays_to_the_same_stacks(game):
    for played in varied_hands(game):
        for player in everyone(played)[0], everyone(played)[-1]:
            text = exported(played.archived, player, "phh")
            (report,) = replay_all(text)
            assert (report.verdict, report.problem) == ("matched", None), text
            assert report.finishing_stacks == played.deal.hand.stacks


@pytest.mark.parametrize(
    ("settings", "short", "expected"),
    [
        ({"big_blind_ante": True}, A, [("big blind", 20), ("ante", 5)]),
        ({}, D, [("ante", 10), ("missed blind", 15)]),
    ],
    ids=["the big blind", "one who comes back"],
)
def test_a_stack_that_is_short_beside_a_dead_blind_replays_as_it_paid(settings, short, expected):
    table = CashTable(A, B, C, D, E, **settings)
    table.send(SitOut(D))
    table.next_hand()
    table.finish_hand()
    table.send(SitIn(D))
    table.state = table.state.with_seat(short, stack=25)
    table.tick()
    while table.state.stage == "playing":
        table.act(Call())
    archived = archive(table.state)
    position = table.order().index(short)
    posts = [e for e in archived.hand.log if isinstance(e, Posted) and e.position == position]
    assert [(post.bet, post.amount) for post in posts] == expected
    (fields,) = tomllib.loads(exported(archived, short, "phh")).values()
    replayed = hand_of(read_record(fields))
    assert (replayed.paid, replayed.pooled) == (
        table.state.deal.hand.paid,
        table.state.deal.hand.pooled,
    )


def test_those_hands_use_everything_that_phh_cannot_say():
    hands = [played.archived for game in GAMES for played in varied_hands(game)]
    text = "".join(exported(hand, hand.hand.players[0], "phh") for hand in hands)
    for words in ("_game", "_wild", "Xx", "Xy", "_bomb_pot", "_second_board", "after the hand"):
        assert words in text
    bets = {blind.bet for hand in hands for blind in hand.hand.forced.blinds}
    assert {"straddle", "missed blind"} <= bets
    assert any(hand.hand.forced.pooled_antes for hand in hands)


@pytest.mark.parametrize(("game", "limit"), VARIANT_CODES.values())
def test_pokerkit_replays_to_the_same_stacks(game, limit):
    hands = [played for played in varied_hands(game) if played.deal.hand.rules.limit == limit]
    hands += play(Scene(1, 4, mixed, game=game, limit=limit), 6)
    compared = list(filter(rules_agree, hands))[-14:]
    for played in compared:
        text = exported(played.archived, everyone(played)[0], "phh")
        (history,) = HandHistory.loads_all(text)
        assert pokerkit_stacks(history) == played.deal.hand.stacks, text
    assert len(compared) >= 6


@pytest.mark.parametrize("policy", [mixed, calling, shoving])
@pytest.mark.parametrize("seats", [2, 6])
def test_pokerkit_reads_no_limit_holdem_text(policy, seats):
    hands = list(filter(rules_agree, play(Scene(2, None, policy, seats=seats), 8)))
    text = "".join(exported(played.archived, 1, "pokerstars") for played in hands)
    histories = list(HandHistory.from_pokerstars(text, error_status=True))
    assert list(map(pokerkit_stacks, histories)) == [each.deal.hand.stacks for each in hands]
    assert len({history.hand for history in histories}) == len(hands) >= 4


@pytest.mark.parametrize("game", GAMES)
def test_the_chips_in_pokerstars_text_add_up(game):
    for played in varied_hands(game):
        text, hand = exported(played.archived, 1, "pokerstars"), played.deal.hand
        assert bool(text) == fits_pokerstars(played.archived.hand)
        if text:
            names = [cast()[player].name.replace(" ", "_") for player in everyone(played)]
            assert tuple(stack_in_text(name, text) for name in names) == hand.stacks, text


def test_pokerstars_text_names_a_missed_small_blind_as_one():
    table = CashTable(A, B, C, D)
    for command in (SitOut(C), SitIn(C)):
        table.send(command)
        table.next_hand()
    table.finish_hand()
    text = exported(archive(table.state), A, "pokerstars")
    assert re.findall(r"posts (.*)", text) == ["small blind 10", "big blind 20", "small blind 10"]


def stack_in_text(name, text):
    stack = int(re.search(rf": {name} \((\d+) in chips", text)[1])
    for street in re.split(r"\*\*\* (?!HOLE|DEALING|3rd)", text):
        bet = 0
        for words, chips in re.findall(rf"^{name}: (raises \d+ to|[a-z ]+) (\d+)", street, re.M):
            if words.startswith("raises"):
                bet = int(chips)
            elif words.endswith("ante"):
                stack -= int(chips)
            elif words != "discards":
                bet += int(chips)
        stack -= bet
    back = re.findall(rf"^{name} collected (\d+)|\((\d+)\) returned to {name}$", text, re.M)
    return stack + sum(int(won or returned) for won, returned in back)


def test_csv_has_a_players_own_cards_and_result():
    for played in varied_hands("holdem") + varied_hands("stud") + varied_hands("badugi"):
        hand, player = played.deal.hand, everyone(played)[1]
        (row,) = csv.DictReader(exported(played.archived, player, "csv").splitlines())
        assert row["cards"] == write_cards(hand.down[1] + hand.up[1], " ")
        assert int(row["net"]) == played.deal.nets()[player]
        boards = [write_cards(board, " ") for board in hand.boards]
        assert [row["board"], row["second_board"]] == [*boards, ""][:2]


@pytest.mark.parametrize("game", GAMES)
def test_other_players_hidden_cards_change_no_export(game):
    rng = Random(game)

    def redealt(piles):
        return (piles[0], *(tuple(rng.choices(range(52), k=len(cards))) for cards in piles[1:]))

    for played in varied_hands(game)[::3]:
        kept, player = played.archived, everyone(played)[0]
        other = replace(kept, seed=b"", down=redealt(kept.down), thrown=redealt(kept.thrown))
        for file_format in LAYOUTS:
            assert exported(other, player, file_format) == exported(kept, player, file_format)


def test_phh_names_only_the_readers_cards_and_those_shown():
    (played,) = play(Scene(3, 6, calling), 1)
    hand = played.deal.hand
    (fields,) = tomllib.loads(exported(played.archived, everyone(played)[5], "phh")).values()
    assert fields["actions"][:6] == [
        *(f"d dh p{number} ????" for number in range(1, 6)),
        f"d dh p6 {write_cards(hand.down[5])}",
    ]
    shown = [event.position for event in hand.log if isinstance(event, Showed)]
    assert len(shown) < 5
    for position in range(5):
        assert (write_cards(hand.down[position]) in str(fields["actions"])) == (position in shown)


def test_a_name_cannot_break_out_of_its_field():
    (played,) = play(Scene(4, 9, calling), 1)
    people, stacks = cast(HOSTILE_NAMES), played.deal.hand.stacks

    (fields,) = tomllib.loads(exported(played.archived, 1, "phh", people)).values()
    assert fields["players"] == [people[player].name for player in everyone(played)]
    assert fields["variant"] == "NT"

    text = exported(played.archived, 1, "pokerstars", people)
    (history,) = HandHistory.from_pokerstars(text, error_status=True)
    assert (len(set(history.players)), pokerkit_stacks(history)) == (9, stacks)
    assert text.count("\n") == exported(played.archived, 1, "pokerstars").count("\n")
    assert len(re.findall("^PokerStars ", text, re.M)) == 1

    header, line = exported(played.archived, 9, "csv", people).splitlines()
    (row,) = csv.reader([line])
    assert len(row) == len(header.split(","))
    assert re.fullmatch(r"(\w+(~\d+)? ?){8}", row[header.split(",").index("opponents")])


def test_an_erased_player_has_no_name():
    (played,) = play(Scene(4, 3), 1)
    for file_format in LAYOUTS:
        text = exported(played.archived, 1, file_format, People({1: cast()[1]}))
        assert re.search("Former.player", text)
        assert "river_rat" not in text


CUSTOM = """variant = "custom"
_game = "crazy-pineapple"
_limit = "pot-limit"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [6, 6]
_second_board = "Kc2d"
actions = ["d dh p1 AcAd3s", "d dh p2 KhKs4s", "p2 cbr 6", "p1 cc", "d db 7c8d9h",
    "p1 sd 3s", "p2 sd 4s", "d db Jc", "d db 2s"]
"""


def test_a_second_board_splits_the_pot():
    assert next(replay_all(CUSTOM)).finishing_stacks == (6, 6)
    assert next(replay_all(CUSTOM + '_wild = "A"')).finishing_stacks == (12, 0)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('_game = "crazy-pineapple"', "", "needs the field _game"),
        ('_limit = "pot-limit"', "", "needs the field _limit"),
        ("crazy-pineapple", "snap", "'snap' is not one of holdem"),
        ("pot-limit", "spread", "_limit"),
        ("min_bet", '_wild = "1"\nmin_bet', "_wild must be one of"),
        ('crazy-pineapple"', 'badugi"\n_wild = "2"', "has no wild cards"),
        ("crazy-pineapple", "badugi", "need a game with shared cards"),
        ("min_bet", "_bomb_pot = true\nmin_bet", "a bomb pot has no blinds"),
        ("Kc2d", "Kc", "must name the 2"),
        ("Kc2d", "Kc2d5d", "must name the 2"),
        ("Kc2d", "Kc??", "must name the 2"),
        ("Kc2d", "KcAc", "Ac is dealt twice"),
        ("Kc2d", "Kc2", "is not a card"),
        ("AcAd3s", "AcXx3s", "has no Xx"),
        ("p1 sd 3s", "p1 sd", "p1 must throw 1 card"),
    ],
)
def test_our_own_fields_are_checked(old, new, problem):
    (report,) = replay_all(CUSTOM.replace(old, new))
    assert report.verdict == "refused"
    assert problem in report.problem


def test_each_format_has_the_hands_number_and_a_tracker_keeps_the_one_that_it_knows():
    (played,) = play(Scene(1, seats=2), 1)
    archived = played.archived
    player = archived.hand.players[0]
    assert exported(archived, player, "phh").startswith("[412]\n")
    assert exported(archived, player, "csv").splitlines()[1].startswith("17,412,")
    assert exported(archived, player, "pokerstars").startswith("PokerStars Hand #170000412:")
    known = exported(archived, player, "pokerstars", renumbered=True)
    assert known.startswith("PokerStars Hand #170000001:")
