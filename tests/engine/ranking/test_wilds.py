"""Wild cards: what they make, and how they are named."""

import random
from itertools import combinations, pairwise

import pytest

from engine.cards import JOKERS, cards_text, parse_cards
from engine.errors import ImpossibleGame
from engine.ranking import judge_for
from engine.variants import GAMES, WILD_CHOICES, check_wild, parse_wild, wild_cards, wild_name
from tests.support.depth import sample_size
from tests.support.hands import call_down, deal, rules_for, winnings
from tests.support.naive_ranking import best_substitution, naive_value

SAMPLES = sample_size(quick=50, exhaustive=120)


def best(held, board="", *, game="holdem", wild="2"):
    return rules_for(game, wild=wild).judges[0].best_hand(parse_cards(held), parse_cards(board))


def random_cards(rng, deck, wilds, *, wild_count, size):
    """Half the hands come from two suits, or flushes would be rare."""
    suits = rng.sample(range(4), rng.choice([2, 4]))
    naturals = [card for card in deck if card not in wilds and card % 4 in suits]
    cards = rng.sample(wilds, wild_count) + rng.sample(naturals, size - wild_count)
    return tuple(rng.sample(cards, size))


@pytest.mark.parametrize(
    ("game", "held_count", "board_count"),
    [
        ("five-card-draw", 5, 0),
        ("stud", 7, 0),
        ("holdem", 2, 5),
        ("short-deck", 2, 3),
        ("short-deck", 2, 5),
        ("omaha", 4, 5),
        ("omaha-5", 5, 5),
    ],
)
def test_wild_hands_agree_with_trying_every_substitution(game, held_count, board_count):
    rng, variant, short_deck = random.Random(game), GAMES[game], game == "short-deck"
    deck, results = rules_for(game).deck, set()
    for wild_count in [0, 1, 1, 2, 3, 4, 5] * SAMPLES:
        # No table has five wilds, so a rank and the jokers are wild together.
        wilds = wild_cards(rng.choice("6TA" if short_deck else "25TA")) + JOKERS
        judge = judge_for(variant.rankings[0], wilds, variant.hole_cards_used)
        cards = random_cards(rng, deck, wilds, wild_count=wild_count, size=held_count + board_count)
        held, board = cards[:held_count], cards[held_count:]
        if variant.hole_cards_used:
            fives = [
                two + three for two in combinations(held, 2) for three in combinations(board, 3)
            ]
        else:
            fives = list(combinations(cards, 5))
        expected = max(
            best_substitution(tuple(sorted(set(five) - set(wilds))), short_deck=short_deck)
            for five in fives
        )

        made = judge.best_hand(held, board)
        stand_ins = dict(made.stand_ins)
        as_played = [stand_ins.get(card, card) for card in made.cards]
        assert naive_value(as_played, short_deck=short_deck) == expected, cards_text(cards)
        assert sorted(made.cards) in map(sorted, fives), cards_text(cards)
        assert set(stand_ins) == set(made.cards) & set(wilds), cards_text(cards)
        results.add((expected, judge.strength(held, board)))

    # Strengths order the hands as brute force does, and tie where it ties, whatever was wild.
    assert all(one[0] < other[0] and one[1] < other[1] for one, other in pairwise(sorted(results)))
    assert len({category for (category, _), _ in results}) >= 9


def test_five_of_a_kind_beats_a_royal_flush():
    five_threes, royal = best("3c 3d 3h 3s 2c"), best("As Ks Qs Js Ts")
    assert (five_threes.name, royal.name) == ("Five of a kind, threes", "Royal flush")
    assert five_threes.strength > royal.strength


def test_a_natural_hand_ties_with_the_same_hand_made_with_wilds():
    assert best("Kc Kd Kh 9s 7c").strength == best("Kc 2d 2h 9s 7c").strength


def test_a_wild_may_stand_for_a_card_that_is_already_out():
    hand = call_down(deal(2, ["2c 8d", "As 4d"], "Ks Qs Js Ts 3h", wild="2"))
    assert winnings(hand) == [100, 100]


@pytest.mark.parametrize(
    ("cards", "name", "stand_ins"),
    [
        ("Ah Jh 8h 4h 2c", "Flush, ace high", "2♣ K♥"),
        ("Ah Kh 8h 4h 2c", "Flush, ace high", "2♣ Q♥"),
        ("Qh Jh 8h 4h 2c", "Flush, ace high", "2♣ A♥"),
        ("9h 8h 7h 6h 2c", "Straight flush, ten high", "2♣ 10♥"),
        ("Ah Kh Qh Jh 2c", "Royal flush", "2♣ 10♥"),
        ("Ks Kh 9c 9d 2c", "Full house, kings full of nines", "2♣ K♦"),
        ("Ac 3d 4h 5s 2c", "Straight, five high", "2♣ 2♣"),
        ("Ac Ad Ah As 2c", "Five of a kind, aces", "2♣ A♠"),
        ("9c 9d 9h 9s Ac Kd Qd", "Four of a kind, nines", ""),
    ],
)
def test_the_result_says_what_each_wild_stood_for(cards, name, stand_ins):
    made = best(cards)
    assert (made.name, " ".join(map(cards_text, made.stand_ins))) == (name, stand_ins)


def test_a_wild_on_the_board_is_everyones():
    hand = call_down(deal(2, ["Ac 4d", "Ad 5c"], "Xx Kh Qs 9d 7c", wild="jokers"))
    assert winnings(hand) == [100, 100]
    assert best("Ac 4d", "Xx Kh Qs 9d 7c", wild="jokers").name == "Pair of aces"


def test_in_omaha_only_two_wild_hole_cards_play():
    assert best("2c 2d 2h 2s", "Kc 8d 3h", game="omaha").name == "Three of a kind, kings"


def test_jokers_add_two_cards_to_the_deck():
    assert [len(rules_for(wild=wild).deck) for wild in (None, "2", "jokers")] == [52, 52, 54]
    assert len(rules_for("short-deck", wild="jokers").deck) == 38


@pytest.mark.parametrize(
    ("wild", "spellings"),
    [
        ("2", ["2", "2s", "2's", "2’s", "two", "twos", "deuce", " Deuces wild "]),
        ("3", ["3", "treys", "threes"]),
        ("6", ["six", "sixes"]),
        ("T", ["10", "10s", "t", "T", "tens"]),
        ("J", ["j", "jacks"]),
        ("A", ["A", "As", "ace", "ACES"]),
        ("jokers", ["jokers", "Joker", "Xx"]),
    ],
)
def test_wilds_are_read_as_people_type_them(wild, spellings):
    assert {parse_wild(text) for text in spellings} == {wild}


@pytest.mark.parametrize("wild", WILD_CHOICES)
def test_every_wild_is_read_back_from_its_name(wild):
    assert parse_wild(wild_name(wild)) == wild


@pytest.mark.parametrize("text", ["", "s", "1", "11", "2 and 3", "2h", "one-eyed jacks"])
def test_an_unreadable_wild_is_refused_with_examples(text):
    with pytest.raises(ImpossibleGame) as refusal:
        parse_wild(text)
    assert "deuces" in str(refusal.value.advice)


@pytest.mark.parametrize(
    "game", ["omaha-hilo", "stud-hilo", "razz", "27-single-draw", "27-triple-draw", "badugi"]
)
def test_wilds_are_only_for_high_games(game):
    with pytest.raises(ImpossibleGame) as refusal:
        check_wild(GAMES[game], "2")
    assert "Texas Hold'em" in str(refusal.value.advice)


def test_a_wild_rank_must_be_in_the_deck():
    check_wild(GAMES["short-deck"], "6")
    with pytest.raises(ImpossibleGame) as refusal:
        check_wild(GAMES["short-deck"], "5")
    assert "from 6 up" in str(refusal.value.advice)
