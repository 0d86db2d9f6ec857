"""Exact odds against brute force."""

import random

import pytest
from msgspec.structs import replace

from engine.cards import suit_of
from engine.odds.equity import equity
from engine.odds.query import Query
from engine.odds.typed import parse_query
from engine.variants import GAMES
from tests.support.brute_odds import brute_force
from tests.support.depth import only_if_exhaustive
from tests.support.hands import rules_for


def with_wilds(games):
    return [
        (game, wild)
        for game in games
        for wild in ((None, "7", "jokers") if GAMES[game].high_only else (None,))
    ]


BOARD_GAMES = with_wilds([key for key, game in GAMES.items() if game.board_size])
STUD_GAMES = with_wilds([key for key, game in GAMES.items() if not game.has_blinds])
DRAW_GAMES = with_wilds([key for key, game in GAMES.items() if game.streets[-1].draw])


def dealt(game, wild, seed, *, hands, each=None, board=0, left=None):
    """With `left`, all but that many unseen cards are dead.

    The cards in play then lean to two suits and to wilds, so that flushes are common.
    """
    rng, rules = random.Random(f"{game} {wild} {seed}"), rules_for(game, wild=wild)
    each = each or rules.variant.streets[0].down
    deck = rng.sample(rules.deck, len(rules.deck))
    if left:
        rare = rng.sample(range(4), 2)
        deck.sort(key=lambda c: rng.random() * (c not in rules.wilds) * (1 + (suit_of(c) in rare)))
    in_play = deck[: hands * each + board + left] if left else deck
    dead = tuple(deck[len(in_play) :])
    rng.shuffle(in_play)
    held = tuple(tuple(in_play[n * each :][:each]) for n in range(hands))
    return Query(rules, held, tuple(in_play[hands * each :][:board]), dead)


def assert_brute_force(query, **to_come):
    odds = equity(query)
    figures, deals = brute_force(query, **to_come)
    assert odds.exact
    assert odds.deals == deals
    ours = [figure for hand in odds.hands for figure in (hand.win, hand.tie, hand.equity)]
    assert ours == pytest.approx(figures, abs=1e-12)


@pytest.mark.parametrize(("game", "wild"), BOARD_GAMES)
@pytest.mark.parametrize(("hands", "left"), [(2, 14), (3, 12), (7, 11)])
def test_before_the_flop(game, wild, hands, left):
    assert_brute_force(dealt(game, wild, hands, hands=hands, left=left), shared=5)


@only_if_exhaustive
@pytest.mark.parametrize(("game", "wild"), BOARD_GAMES)
def test_before_the_flop_with_the_whole_deck(game, wild):
    assert_brute_force(dealt(game, wild, 0, hands=3), shared=5)


@pytest.mark.parametrize(("game", "wild"), BOARD_GAMES)
@pytest.mark.parametrize(("hands", "board"), [(2, 3), (9, 3), (4, 4), (5, 5)])
def test_with_a_board(game, wild, hands, board):
    assert_brute_force(dealt(game, wild, board, hands=hands, board=board), shared=5 - board)


@pytest.mark.parametrize(("game", "wild"), STUD_GAMES)
@pytest.mark.parametrize(
    ("hands", "each", "left"), [(2, 3, 9), (2, 4, 9), (3, 5, 7), (2, 6, None), (7, 7, None)]
)
def test_stud(game, wild, hands, each, left):
    assert_brute_force(dealt(game, wild, each, hands=hands, each=each, left=left), own=7 - each)


@pytest.mark.parametrize(("game", "wild"), STUD_GAMES)
def test_eight_stud_hands_share_their_last_card(game, wild):
    query = replace(dealt(game, wild, 0, hands=8, each=6), shares_last_card=True)
    assert_brute_force(query, shared=1)


@pytest.mark.parametrize(("game", "wild"), DRAW_GAMES)
def test_draw_games_compare_finished_hands(game, wild):
    for hands in range(2, 10):
        assert_brute_force(dealt(game, wild, hands, hands=hands))


@pytest.mark.parametrize(
    ("hands", "board", "game", "wild"),
    [
        (["AhKh", "QQ"], "Qh 7h 2c", "holdem", None),
        (["AK", "AQs+,KK", "JhTh"], "Ah Qh 2c 2h", "holdem", "2"),
        (["9c9d", "random"], "Ah Qh 2c 2h 9s", "holdem", "jokers"),
        (["A6s", "77-88"], "7h 8h 9c Ks", "short-deck", None),
    ],
)
def test_ranges_with_a_board(hands, board, game, wild):
    query = parse_query(hands, board, game, wild)
    assert_brute_force(query, shared=5 - len(query.board))


@pytest.mark.parametrize(
    ("hands", "wild"),
    [(["AA", "AKs,KK"], None), (["AhKd", "QQ,AQs", "JJ"], None), (["AhAd", "KK,AKs"], "K")],
)
def test_ranges_before_the_flop_average_their_matchups(hands, wild):
    query = parse_query(hands, wild=wild)
    matchups = [()]
    for hand in query.hands:
        combos = [hand] if isinstance(hand, tuple) else hand.combos
        matchups = [(*m, c) for m in matchups for c in combos if set(c).isdisjoint(sum(m, ()))]
    each = [equity(replace(query, hands=matchup)).equities for matchup in matchups]
    odds = equity(query)
    assert odds.exact
    assert odds.equities == pytest.approx([sum(one) / len(each) for one in zip(*each, strict=True)])


@pytest.mark.parametrize("board", ["", "2c 7d 9h"])
def test_a_weight_scales_a_hands_share_of_a_range(board):
    def against(hands):
        return equity(parse_query(["QsQd", hands], board))

    aces, jacks, both = against("AA"), against("JJ"), against("AA:0.25,JJ")
    assert both.equities[0] == pytest.approx((0.25 * aces.equities[0] + jacks.equities[0]) / 1.25)
    assert (both.exact, both.deals) == (True, aces.deals + jacks.deals)
