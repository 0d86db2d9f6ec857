"""Draws, discards, exposed cards, split pots and wilds."""

from random import Random

import numpy as np
import pytest

from engine.cards import parse_cards
from engine.odds.grid import strengths
from tests.support.computers import decision, moves
from tests.support.hands import call_down, deal, play, rules_for


def thrown(hand):
    return set(decision(hand).action.cards)


@pytest.mark.parametrize(
    ("game", "wild", "cards", "throw"),
    [
        ("five-card-draw", None, "Ah Ad 9c 5s 3d", "9c 5s 3d"),
        ("five-card-draw", None, "Ah Ad 9c 9s 3d", "3d"),
        ("five-card-draw", None, "Ah Jh 9h 5h 3d", "3d"),
        ("five-card-draw", None, "9h 8d 7c 6s Kd", "Kd"),
        ("five-card-draw", None, "9h 8d 7c 6s 5d", ""),
        ("five-card-draw", None, "Kd 5h 4c 3s 2d", "Kd"),
        ("five-card-draw", None, "9h 8h 7h 6h 6s", "6s"),
        ("27-single-draw", None, "Kh 7d 6c 5s 4d", "Kh"),
        ("five-card-draw", "2", "2h Kd 9c 6s 4d", "9c 6s 4d"),
        ("five-card-draw", "jokers", "Xx Qd Qc 6s 4d", "6s 4d"),
        ("27-single-draw", None, "9h 7d 5c 3s 2d", ""),
        ("27-single-draw", None, "Ah 7d 5c 3s 2d", "Ah"),
        ("27-triple-draw", None, "9h 7d 5c 3s 2d", "9h"),
        ("27-triple-draw", None, "7h 6d 5c 4s 3d", "6d"),
        ("27-triple-draw", None, "7h 5h 4h 3h 2h", "5h"),
        ("27-triple-draw", None, "Kh Qd 7c 3s 2d", "Kh Qd"),
        ("badugi", None, "Ah 2d 3c 4s", ""),
        ("badugi", None, "Ah 2d 3c 4c", "4c"),
        ("badugi", None, "Ah 2d Kc Kd", "Kc Kd"),
    ],
)
def test_draws(game, wild, cards, throw):
    other = "Tc Td Th Ts" + " Jc" * (game != "badugi")
    hand = call_down(deal(2, [cards, other], game=game, wild=wild), until=1)
    assert thrown(hand) == set(parse_cards(throw))


def test_a_jack_low_stands_against_a_long_draw_and_breaks_against_a_pat_hand():
    hand = deal(2, ["Tc Td Th Ts Jc", "Jh 7d 5c 3s 2d"], game="27-single-draw")
    hand = call_down(hand, until=1)
    assert not thrown(play(hand, "0 throw Tc Td"))
    assert thrown(play(hand, "0 pat")) == set(parse_cards("Jh"))


def test_pineapple_keeps_the_cards_that_fit_the_board():
    hand = deal(2, ["Ac 9d 9s", "Kc Kd 4h"], "9h 7c 2d 3s Jc", game="crazy-pineapple")
    assert thrown(call_down(hand, until=2)) == set(parse_cards("Ac"))


def test_a_pat_hand_is_feared_more_than_one_that_drew_three():
    hand = deal(
        2, ["Tc Td 4h 8s Jc 2c 3c 5d", "Kh Kd 5c 5s 2d 9h"], game="five-card-draw", limit="no-limit"
    )
    hand = call_down(hand, until=1)
    assert not moves(play(hand, "0 throw 4h 8s Jc, 1 throw 2d, 0 bet 150"))["fold"]
    assert set(moves(play(hand, "0 pat, 1 throw 2d, 0 bet 150"))) == {"fold"}


def test_stud_gives_up_when_the_cards_showing_already_win():
    hand = deal(2, ["2c 5d As Ah Ad", "9c 9d Kh 4s 7c"], game="stud", ante=20)
    assert set(moves(play(call_down(hand, until=2), "0 bet 200"))) == {"fold"}


def test_stud_counts_the_cards_that_folded_players_showed():
    def equity(folded):
        cards = ["2c 5d Ks Qd", "Ah 8h 6h 3h", *(f"Xx Xx {card}" for card in folded.split())]
        hand = deal(6, cards, game="stud", ante=20, wild="jokers")
        hand = play(hand, "1 bring-in, 2 fold, 3 fold, 4 fold, 5 fold, 0 call, 0 bet 100")
        return sum(decision(hand, seed=seed).equity for seed in range(5)) / 5

    assert equity("7h 9h Th Jh") + 0.05 < equity("7c 9c Tc Jc")


def test_razz_plays_low_cards_and_folds_high_ones():
    def facing_a_completion(cards):
        hand = deal(3, ["Kc Qd Ks", "4c 5d 6s", cards], game="razz", ante=20)
        return moves(play(hand, "0 bring-in, 1 complete 100"))

    assert not facing_a_completion("Ah 2h 3d")["fold"]
    assert set(facing_a_completion("Jh Jd Qh")) == {"fold"}


def test_the_nut_low_calls_only_where_the_pot_is_split():
    def on_the_river(game):
        hand = deal(
            2, ["Ah 2d Tc 9s", "Kc Kd Qh Qs"], "3c 5d 8h Ks Qc", game=game, limit="pot-limit"
        )
        return moves(play(call_down(hand, until=3), "0 check, 1 bet 200"))

    assert not on_the_river("omaha-hilo")["fold"]
    assert not on_the_river("omaha")["call"]


def test_omaha_knows_that_one_suited_card_makes_no_flush():
    hand = deal(2, ["Ah 2d 4c 7s", "Kc Kd Qc Qs"], "3h 9h Jh Kh 8c", game="omaha")
    assert not moves(play(call_down(hand, until=3), "0 check, 1 bet 200"))["call"]


@pytest.mark.parametrize(
    ("game", "wild", "held", "shared"),
    [
        ("holdem", None, 2, 5),
        ("holdem", "K", 2, 5),
        ("short-deck", "jokers", 2, 5),
        ("omaha-5", "K", 5, 5),
        ("omaha-hilo", None, 4, 5),
        ("stud-hilo", None, 3, 4),
        ("razz", None, 2, 5),
    ],
)
def test_the_grid_ranks_hands_as_the_showdown_does(game, wild, held, shared):
    rules, rng = rules_for(game, wild=wild), Random(game)
    deck = rng.sample(rules.deck, len(rules.deck))
    holdings = [tuple(rng.sample(deck[:18], held)) for _ in range(30)]
    futures = [tuple(rng.sample(deck[18:], shared)) for _ in range(30)]
    grids = strengths(rules.variant, rules.wilds, np.array(futures), np.array(holdings))
    for judge, grid in zip(rules.judges, grids, strict=True):
        judged = [judge.strength(cards, future) for future in futures for cards in holdings]
        places = [np.unique(each, return_inverse=True)[1] for each in (judged, grid.ravel())]
        assert places[0].tolist() == places[1].tolist()
