"""Shuffling, burning and dealing, from a deck or a script."""

from collections import Counter
from itertools import permutations

import pytest

from engine.cards import UNKNOWN, card_text, parse_cards
from engine.events import Dealt
from engine.shuffle import BOARD, Script, shuffle
from engine.variants import GAMES
from tests.support.hands import call_down, deal, events, play, rules_for, shuffled


def test_a_shuffle_is_decided_by_its_seed():
    deck = range(52)
    assert sorted(shuffle(deck, b"one")) == list(deck)
    assert shuffle(deck, b"one") == shuffle(deck, b"one") != shuffle(deck, b"two")


def test_every_order_is_equally_likely():
    seen = Counter(shuffle(range(4), seed.to_bytes(2)) for seed in range(24_000))
    chi_squared = sum((seen[order] - 1_000) ** 2 / 1_000 for order in permutations(range(4)))
    assert chi_squared < 49.7  # A fair shuffle exceeds this once in a thousand runs.


def test_a_short_deck_has_no_card_below_six():
    assert rules_for("short-deck").deck == tuple(range(*parse_cards("6c"), 52))


def test_a_card_is_burned_before_the_flop_the_turn_and_the_river():
    hand = call_down(deal(2))
    cards = hand.source.cards
    assert hand.down == (cards[0:2], cards[2:4])
    assert [event.board for event in events(hand, Dealt)] == [
        (),
        cards[5:8],
        cards[9:10],
        cards[11:12],
    ]


def test_a_card_is_burned_before_each_later_stud_street():
    hand = call_down(deal(2, game="stud"))
    cards = hand.source.cards
    assert hand.up[0] == (cards[2], cards[7], cards[10], cards[13])
    assert hand.down[0] == (cards[0], cards[1], cards[16])


def test_one_card_is_burned_before_each_draw():
    hand = deal(2, game="badugi")
    for street in (1, 2):
        hand = call_down(hand, until=street)
        for position in (0, 1):
            hand = play(hand, f"{position} throw {card_text(hand.down[position][0])}")
    cards = hand.source.cards
    assert [each.received for each in hand.exchanges] == [(cards[at],) for at in (9, 10, 12, 13)]


@pytest.mark.parametrize("game", GAMES)
def test_a_full_table_is_dealt_to_the_showdown(game):
    variant = GAMES[game]
    hand = call_down(deal(variant.seats, game=game))
    each = sum(
        street.down + street.up + street.board - street.discard for street in variant.streets
    )
    held = [down + up + hand.boards[0] for down, up in zip(hand.down, hand.up, strict=True)]
    assert [len(set(cards)) for cards in held] == [each] * variant.seats


def test_dealing_leaves_the_deck_that_it_was_given_alone():
    deck = shuffled(rules_for(), seed=1)
    assert deck.deal_round((0, 1), 2, burn=False) == deck.deal_round((0, 1), 2, burn=False)


def test_a_script_deals_unknown_cards_once_it_runs_out():
    packets, rest = Script(((7,), (8, 9)), (10,)).deal_round((0, 1), 2, burn=False)
    assert packets == [(7, UNKNOWN), (8, 9)]
    assert rest.deal(BOARD, 2, burn=False)[0] == (10, UNKNOWN)


def test_the_text_of_a_hand_names_no_card():
    assert repr(deal(2)) == "<Hand holdem, street 0, betting>"
