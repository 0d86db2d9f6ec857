"""The short result of a hand: who won, and why."""

import random
import re
from functools import cache

import pytest
from msgspec.structs import replace

from cardroom.present.markup import Markup
from cardroom.present.results import result_summary
from cogs.messages.markdown import Markdown
from engine.actions import AllIn, Vote
from engine.cards import ACE, rank_of
from engine.hand import act, show
from engine.hand.pots import build_pots
from engine.ranking import NO_HAND
from engine.ranking.names import RANK_NAMES, RANK_PLURALS
from engine.variants import GAMES
from engine.viewing import hand_view
from engine.views import SeatView
from tests.support.hands import call_down, deal, play, winnings
from tests.support.seeded_tables import Scene, cast

NAMES = ("Ada", "Mei", "Kofi", "Zoe", "Raj", "Ivy")
SHOWDOWNS = 40
RANK_OF = {word: rank for rank, name in RANK_NAMES.items() for word in (name, RANK_PLURALS[rank])}


@cache
def any_table():
    return Scene(players=2).view()


def summary(hand, markup=None):
    """The summary of a hand, at a table where position 0 is Ada and 1 is Mei."""
    seats = [SeatView(place, place + 1, 0, "ready", place) for place in range(len(hand.stacks))]
    view = replace(any_table(), seats=tuple(seats))
    return result_summary(view, hand_view(hand), markup or Markup(cast(NAMES)))


def shown_down(cards, board="", **options):
    """Everyone calls down, and then shows."""
    hand = call_down(deal(len(cards), cards, board, **options))
    for position in range(len(cards)):
        hand = show(hand, position)
    return hand


def all_in(hand):
    while not hand.over:
        if hand.phase == "throwing":
            return call_down(hand)
        hand = act(hand, Vote(twice=True) if hand.phase == "voting" else AllIn())
    return hand


def test_the_usual_result_is_a_line_for_the_winner_and_one_for_the_kicker():
    hand = all_in(deal([625, 625], ["Qd Jd", "Ah Qs"], "2s 8c Qc 5h Kd"))
    assert summary(hand, Markdown(cast(NAMES))) == [
        "🏆 **Mei** wins **1,250** with a pair of queens.",
        "The ace kicker beats Ada's jack.",
    ]


def test_an_uncontested_pot_names_no_hand_even_if_it_is_shown():
    hand = show(play(deal(2, ["Ac Ad", "7c 2d"]), "1 fold"), 0)
    assert summary(hand) == ["🏆 Ada wins 100.", "Everyone else folded."]


# Each line is a game with any wild, Ada's cards, Mei's and the board, and then what Ada wins with
# and any reason.
ADA_WINS = """
holdem: Ac Ad, Kc Kd, 2c 7d 9h 3s Jc = a pair of aces
holdem: Ac Qd, Ad 4d, Ah Jd 9h 3s 7c = a pair of aces. The queen kicker (side card) decides
holdem: Ac 9d, Ad 4d, Ah 9h 4s 2s Kc = two pair. The second pair, nines, beats Mei's fours
holdem: Ac Qd, Kd Qh, Ah Kh 4s 4d 7c = two pair. The higher pair, aces, beats Mei's kings
holdem: Kh 2h, Qh Jh, Ah 9h 4h 3s 7c = a flush. The king in the flush beats Mei's queen
holdem: Kh 2c, 5c 5d, Ah 9h 4h 3h 7h = a flush. The king makes the higher flush
holdem: Tc 9d, 5d 4d, 8h 7h 6s Ks Kc = a straight. The straight runs to the ten, Mei's to the eight
holdem: Kc Kd, 9c 9d, Kh 9h 4s 4d 7c = a full house. The three kings beat Mei's three nines
holdem: Qc Qd, 9c 9d, Kh Ks Kc 4d 7c = a full house. The pair of queens beats Mei's nines
holdem: Ac 2d, Kc Kd, 3h 4s 5c 9d Jc = a straight. The ace plays low in A-2-3-4-5
holdem jokers: Xx Kd, Ac Ad, Kh 4s 8c 9d 2c = three kings. The joker counts as a king
short-deck: Ah 7h, Kc Kd, Kh 9h 9s Jh 6c = a flush. A flush beats a full house in short deck
omaha: Kc Kd 2s 2d, Ah Qc Qd 3s, 9h 7h 4h Jh 8c = a pair of kings.\
 Mei has no flush: exactly two of their cards play
omaha-hilo: Kc Kd 2s Ad, Qc Qd 3s 4d, 9h 9s 4h Jh 8c = two pair.\
 Nobody has a low, so high takes all. The higher pair, kings, beats Mei's queens
omaha-hilo: Kc Kd 2s Ad, Qc Qd Js Jd, Kh 7s 4h 9d 8c = three kings and an eight low
razz: Ac 2d 3h 4s 7c Kd Kh, Ad 2h 3s 4c 9d Qd Qh = a seven low. The lowest hand wins
razz: Ac 2d 3h 5s 7c Kd Kh, Ad 2h 3s 6c 7d Qd Qh = a seven low.\
 The five beats Mei's six, as lower wins
27-single-draw: Kc 9d 5h 3s 2c, Ac 5d 4h 3d 2d = a king low. The lowest hand wins, and aces are high
27-single-draw: Kc 9d 5h 3s 2c, 6c 5d 4h 3d 2d = a king low.\
 The lowest hand wins, and a straight is bad
badugi: Kc Qd Jh Ts, Ac 2d 3h 4h = a king-high badugi.\
 Without repeated suits or ranks, Mei has only three cards
"""


@pytest.mark.parametrize("example", ADA_WINS.strip().splitlines())
def test_a_win_is_explained_only_where_it_is_not_plain(example):
    situation, expected = example.split(" = ")
    table, cards = situation.split(": ")
    game, _, wild = table.partition(" ")
    ada, mei, *board = cards.split(",")
    hand = shown_down([ada, mei], *board, game=game, wild=wild or None)
    assert " ".join(summary(hand)) == f"🏆 Ada wins {winnings(hand)[0]} with {expected}."


@pytest.mark.parametrize(
    ("cards", "board", "reason"),
    [
        (["2c 2d", "Ac Kd"], "9s 8h 7d 6c 5c", "Both play the board, so they split."),
        (["Ac 2d", "Ad 3c"], "As Kh Qd 9c 7c", "Their best five cards tie, so they split."),
    ],
)
def test_a_split_says_why_the_hands_tie(cards, board, reason):
    ada, mei, why = summary(shown_down(cards, board))
    assert ada.startswith("🏆 Ada wins 100 with")
    assert mei.startswith("🏆 Mei wins 100 with")
    assert why == reason


def test_a_worse_hand_that_wins_a_side_pot_is_explained():
    assert summary(all_in(deal([200, 500, 500], ["Ac Ad", "Kc Kd", "Qc Qd"]))) == [
        "🏆 Ada wins 600 (main pot) with a pair of aces.",
        "🏆 Mei wins 600 (side pot) with a pair of kings.",
        "Ada was all-in, with no chips in the side pot.",
    ]


def test_high_and_low_have_a_line_each():
    hand = shown_down(["Kc Kd Qs Qd", "Ac 2d Js Jd"], "Kh 7s 4h 9d 8c", game="omaha-hilo")
    assert summary(hand) == [
        "🏆 Ada wins 100 with three kings.",
        "🏆 Mei wins 100 with an eight low.",
        "The best high and the best low split the pot.",
    ]


def test_two_boards_have_a_line_each():
    boards = "2c 7d 9h 3s Jc  Kh 8d 5h 4s Tc"
    assert summary(all_in(deal([500, 500], ["Ac Ad", "Kc Kd"], boards, run_twice=True))) == [
        "🏆 Ada wins 500 on the first board with a pair of aces.",
        "🏆 Mei wins 500 on the second board with three kings.",
        "Each board is for half the pot.",
    ]


def test_a_mucked_hand_is_not_hinted_at_until_it_is_shown():
    board = "2s 8c Qc 5h Kd"
    close, distant = (call_down(deal(2, ["Ah Qs", lost], board)) for lost in ("Qd Jd", "7d 3d"))
    assert summary(close) == summary(distant) == ["🏆 Ada wins 200 with a pair of queens."]
    assert summary(show(close, 1))[1] == "The ace kicker beats Mei's jack."


@pytest.mark.parametrize("name", ["W" * 24, "*" * 24])
def test_nine_winners_with_long_names_fit(name):
    pairs = [f"{rank}c {rank}d" for rank in "AKQJT9876"]
    stacks = [10**9 * size for size in range(1, 10)]
    hand = all_in(deal([*stacks[:-1], stacks[-2]], [*pairs[:-1], "7h 7s"], "2c 2d 3h 3s 4c"))
    lines = summary(hand, Markdown(cast([name] * 9)))
    assert sum(line.startswith("🏆") for line in lines) == 9
    assert len("\n".join(lines)) < 900


class Showdown:
    """What is true of a finished hand, worked out from its hidden state."""

    def __init__(self, hand):
        self.hand = hand
        self.view = hand_view(hand)
        self.pots = build_pots(hand.paid, hand.pooled, hand.live)

    def made(self, position, run, half=0):
        held = self.hand.down[position] + self.hand.up[position]
        return self.hand.rules.judges[half].best_hand(held, self.hand.boards[run])

    def ranks(self, position, run, half):
        made = self.made(position, run, half)
        stand_ins = dict(made.stand_ins) if made else {}
        return [rank_of(stand_ins.get(card, card)) for card in made.cards] if made else []

    def wins(self, run):
        return [payout.won for payout in self.view.payouts if payout.won.run == run]

    def meetings(self, run, winner=None, loser=None):
        """Each winner with each shown hand that they beat, and the half that they beat it for."""
        return [
            (won.position, other, won.half)
            for won in self.wins(run)
            for other in self.pots[won.pot].eligible
            if winner in (None, won.position) and loser in (None, other)
            if self.view.players[other].shown and other != won.position
        ]

    def margins(self, run, winner, loser):
        """For each meeting that was not a tie: both hands' ranks from the first that differ."""
        for one, other, half in self.meetings(run, winner, loser):
            winning = self.ranks(one, run, half)
            losing = self.ranks(other, run, half)
            while winning and losing and winning[0] == losing[0]:
                del winning[0], losing[0]
            if winning and losing:
                alike = self.made(one, run, half).name == self.made(other, run, half).name
                yield winning, losing, alike

    def confirms(self, reason):
        run = int(reason.startswith("Second board"))
        reason = reason.split("board: ")[-1]
        named = [NAMES.index(name) for name in re.findall("|".join(NAMES), reason)]
        ranks = [RANK_OF[word] for word in re.findall(r"\w+", reason) if word in RANK_OF]
        winners = {won.position for won in self.wins(run)}
        if re.search("kicker|pair|the (higher )?flush|runs to|beat .* three|lower wins", reason):
            return self.confirms_margin(reason, run, named, ranks)
        if re.search("tie|play the board", reason):
            tied = named or winners
            made = [self.made(position, run, int("for low" in reason)) for position in tied]
            board = self.hand.boards[run]
            plays_board = "board" not in reason or set(made[0].cards) == set(board)
            return len(tied) > 1 and len({hand.strength for hand in made}) == 1 and plays_board
        if "no low" in reason or "Nobody has a low" in reason:
            pot = self.pots[0 if "Nobody" in reason else -1]
            return not any(self.made(position, run, 1) for position in pot.eligible)
        if "all-in" in reason:
            paid = {payout.won.position for payout in self.view.payouts}
            short = paid.difference(self.pots[-1].eligible)
            return bool(short) and short.issuperset(named)
        if " as " in reason:
            return any(self.made(position, run).stand_ins for position in named or winners)
        if "ace plays low" in reason:
            return any(self.ranks(position, run, 0)[-1] == ACE for position in named or winners)
        if lacked := re.search("has no (flush|straight)", reason):
            return lacked[1] not in self.made(named[0], run).name.lower()
        if "Without repeated" in reason:
            count = ranks[0] if ranks else 1
            return len(self.made(named[0], run).cards) == count
        return self.confirms_rule(reason, run)

    def confirms_margin(self, reason, run, named, ranks):
        winner = None if reason.startswith("The ") else named[0]
        if re.search("three .* three", reason):
            ranks = ranks[1::2]
        loser = named[-1] if len(ranks) == 2 else None
        for winning, losing, alike in self.margins(run, winner, loser):
            if re.search("kicker|flush", reason):
                losing = [rank for rank in losing if rank not in winning]
            if [winning[0], losing[0]][: len(ranks)] == ranks and (alike or "kicker" not in reason):
                return True
        return False

    def confirms_rule(self, reason, run):
        ranking = self.hand.rules.variant.rankings[0]
        beaten = " ".join(self.made(other, run).name for _, other, _ in self.meetings(run))
        return {
            "Each board is for half the pot.": len(self.hand.boards) == 2,
            "The best high and the best low split the pot.": any(
                payout.won.half and payout.hand.strength > NO_HAND for payout in self.view.payouts
            ),
            "A flush beats a full house in short deck.": "Full house" in beaten,
            "A repeated suit or rank does not count.": ranking.badugi,
            "The lowest hand wins.": ranking.lowball,
            "The lowest hand wins, and aces are high.": "Ace-" in beaten,
            "The lowest hand wins, and a straight is bad.": "Straight" in beaten,
            "The lowest hand wins, and a flush is bad.": "Flush" in beaten,
        }[reason]


def random_showdown(variant, rng):
    """A hand of two to six players, either called down or all-in for unequal stacks."""
    players = rng.randint(2, len(NAMES))
    options = {
        "game": variant.key,
        "seed": rng.getrandbits(32),
        "wild": rng.choice((None, None, "7", "jokers")) if variant.high_only else None,
    }
    if rng.random() < 0.4:
        return call_down(deal(players, **options))
    stacks = [rng.choice((201, 350, 350, 500)) for _ in range(players)]
    twice = bool(variant.board_size) and rng.random() < 0.4
    return all_in(deal(stacks, limit="no-limit", run_twice=twice, **options))


@pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)
def test_every_chip_is_accounted_for_and_every_reason_is_true(variant):
    rng = random.Random(variant.key)
    explained = 0
    for number in range(SHOWDOWNS):
        hand = random_showdown(variant, rng)
        lines = summary(hand)
        paid = re.findall(r"^🏆 (\w+) wins ([\d,]+)", "\n".join(lines), re.MULTILINE)
        due = {name: f"{won:,}" for name, won in zip(NAMES, winnings(hand), strict=False) if won}
        assert sorted(paid) == sorted(due.items())
        showdown = Showdown(hand)
        for reason in lines[len(paid) :]:
            assert showdown.confirms(reason), (number, lines)
            explained += 1
        for name, player in zip(NAMES, showdown.view.players, strict=False):
            assert player.shown or name not in "".join(lines)
    assert explained >= 10
