"""What the coach says of plain blunders and of standard plays, and the facts that it gives."""

import pytest
from msgspec.structs import replace

from engine.actions import Call, Discard, Fold, RaiseTo
from engine.cards import parse_cards
from engine.coach import StrongPlay, costliest, review
from tests.support.reviews import last_judged, seen_after

OTHER = "5s 6s"
TRASH = "7d 2c"
ACES = "As Ad"
THREE_TO_THE_RIVER = "2 call, 0 call, 1 check" + ", 0 check, 1 check, 2 check" * 2
# The third player's fold on the turn leaves two for the river, and only it needs solving.
TWO_TO_THE_RIVER = (
    "2 call, 0 call, 1 check, 0 check, 1 check, 2 check, 0 bet 200, 1 call, 2 fold, 0 bet 700"
)
SHORT = {"stacks": [1_000, 1_000]}
DRAW = {"game": "five-card-draw"}
RAISED = "1 raise 200, 0 call"
KINGS = "Kh Kd Qc Ts 4s"


@pytest.mark.parametrize(
    ("cards", "before", "blunder", "standard", "setup"),
    [
        ([OTHER, ACES], "", "1 fold", "1 raise 250", {}),
        ([OTHER, "8c 8d", TRASH], "", "2 all-in", "2 fold", {}),
        ([TRASH, OTHER], "1 all-in,", "0 call", "0 fold", {}),
        ([ACES, OTHER], "1 all-in,", "0 fold", "0 call", {}),
        ([OTHER, "Ah Qh", "8c 8d"], f"{TWO_TO_THE_RIVER},", "1 fold", "1 raise 2500", {}),
        ([OTHER, "4c 3d", "8c 8d"], f"{TWO_TO_THE_RIVER},", "1 call", "1 fold", {}),
        ([OTHER, "4c 3d", "8c 8d"], f"{THREE_TO_THE_RIVER}, 0 all-in,", "1 call", "1 fold", {}),
        ([OTHER, ACES], "", "1 fold", "1 all-in", SHORT),
        ([TRASH, OTHER], "1 all-in,", "0 call", "0 fold", SHORT),
        (["9h 8d 7c 6h 5s 2c 2d", KINGS], f"{RAISED},", "0 throw 9h 8d", "0 pat", DRAW),
        (
            ["Xx Ah Ad 6h 5s 2c 2d", KINGS],
            f"{RAISED},",
            "0 throw Xx Ah",
            "0 throw 6h 5s",
            DRAW | {"wild": "jokers"},
        ),
        (
            ["Ah 2d 3c 4s 9c 9d", "Kh Kd Qc Ts"],
            f"{RAISED},",
            "0 throw Ah 2d",
            "0 pat",
            {"game": "badugi"},
        ),
        (
            ["Ah Qh 2s", "Tc Td 2c"],
            f"{RAISED}, 0 check, 1 check,",
            "0 throw Ah",
            "0 throw 2s",
            {"game": "crazy-pineapple", "board": "Kh 9h 7h Js 5d"},
        ),
        (
            ["5h 6h 2c", "As Ad Ac", "8s 9s Qd"],
            "0 bring-in,",
            "1 fold",
            "1 complete 100",
            {"game": "stud", "ante": 30},
        ),
    ],
)
def test_a_blunder_is_a_big_mistake_and_the_standard_play_is_fine(
    cards, before, blunder, standard, setup
):
    bad = last_judged(before + blunder, cards, **setup)
    assert bad.grade == "big mistake"
    assert bad.cost > bad.margin
    assert bad.made not in [each.play for each in bad.strong]
    good = last_judged(before + standard, cards, **setup)
    assert good.grade == "fine"
    assert good.cost <= good.margin


def test_a_loose_limp_is_only_a_small_mistake():
    limp = last_judged("2 call", [OTHER, "8c 8d", TRASH, "3c 3d", "4c 4d", "Tc Td"])
    assert limp.grade == "small mistake"
    assert limp.strong == (StrongPlay(Fold(), 1),)


@pytest.mark.parametrize(("cards", "equity"), [("As 5s", 0.16), ("7h 6d", 0.1), (ACES, 0.38)])
def test_against_seven_limpers_a_hand_has_about_its_share_against_seven_random_hands(cards, equity):
    others = [f"{rank}c {rank}h" for rank in "23489TJQ"]
    limps = "".join(f"{position} call, " for position in range(2, 9))
    call = last_judged(f"{limps}0 call", [cards, *others], board="Kh Kd Ks 9s 2s")
    assert call.equity == pytest.approx(equity, abs=0.03)
    assert (call.grade == "fine") == (cards != ACES)


def test_a_strong_player_raises_a_limper_and_does_not_go_all_in():
    cards = ["Ah Ks", OTHER, "8c 8d", "3c 3d", "4c 4d", "Tc Td"]
    call = last_judged("2 call, 3 fold, 4 fold, 5 fold, 0 call", cards)
    assert all(300 <= each.play.total <= 600 for each in call.strong)


def test_a_solved_call_with_nothing_costs_what_was_called():
    call = last_judged(f"{TWO_TO_THE_RIVER}, 1 call", [OTHER, "4c 3d", "8c 8d"])
    assert (call.street, call.cards, len(call.board)) == (3, parse_cards("4c 3d"), 5)
    assert (call.pot, call.to_call, call.needed) == (1_400, 700, pytest.approx(1 / 3))
    assert (call.made, call.basis) == (Call(), "solved")
    assert call.equity < 0.05
    assert call.cost == pytest.approx(7, abs=1)


def test_folding_a_middling_hand_to_a_river_bet_has_a_wide_margin_and_the_nuts_a_narrow_one():
    middling, nuts = (
        last_judged(f"{TWO_TO_THE_RIVER}, 1 fold", [OTHER, cards, "8c 8d"])
        for cards in ("Ks Qd", "Ah Qh")
    )
    pot_after_a_call = 21
    assert middling.margin > 0.25 * pot_after_a_call
    assert middling.grade != "big mistake"
    assert nuts.margin < 0.2 * nuts.cost


def test_between_two_players_the_turn_is_solved_and_a_size_is_judged_as_it_was_made():
    moves = f"{RAISED}, 0 check, 1 check, 0 bet 287"
    seen = seen_after(f"{moves}, 1 fold", ["Qc Td", OTHER], viewer=0, stacks=[1_500, 1_500])
    *earlier, turn = review(seen).judgements
    assert [each.basis for each in earlier] == ["estimated", "estimated"]
    assert (turn.basis, turn.grade, turn.made) == ("solved", "fine", RaiseTo(287))
    assert turn.equity > 0.9
    assert sum(each.frequency for each in turn.strong) == pytest.approx(1)


def test_a_short_stack_is_solved_unless_it_makes_a_move_that_the_model_lacks():
    assert last_judged("1 all-in", [OTHER, ACES], **SHORT).basis == "solved"
    assert last_judged("1 raise 200", [OTHER, ACES], **SHORT).basis == "estimated"


def test_less_than_a_blind_is_not_faulted_for_passing_up_chips_that_it_could_not_win():
    cards = [ACES, OTHER, TRASH]
    fold = last_judged("2 fold", cards, stacks=[9_000, 9_000, 30])
    assert (fold.grade, fold.basis) == ("fine", "estimated")


def test_the_price_leaves_out_a_side_pot_that_the_player_cannot_win():
    cards = [ACES, OTHER, "8c 8d"]
    call = last_judged("2 raise 5000, 0 call", cards, stacks=[2_000, 9_000, 9_000])
    assert (call.pot, call.to_call) == (5_150, 1_950)
    assert call.needed == pytest.approx(1_950 / 4_100)


def test_folding_when_a_check_is_free_costs_the_hand():
    fold = last_judged("1 call, 0 fold", [ACES, OTHER])
    assert (fold.grade, fold.to_call, fold.needed) == ("big mistake", 0, 0)


def test_a_card_that_does_not_play_in_badugi_is_a_draw_given_up():
    cards = ["Ah 2d 3c Kc 9d", "Kh Kd Qc Ts"]
    pat = last_judged(f"{RAISED}, 0 pat", cards, game="badugi")
    assert pat.cost > 0
    assert pat.strong == (StrongPlay(Discard(parse_cards("Kc")), 1),)
    assert pat.equity is None


def test_of_two_throws_that_are_alike_the_strong_player_makes_the_same_one():
    cards = ["8h 8d 5c 3s 2d 9c", KINGS]
    for eight in ("8h", "8d"):
        throw = last_judged(f"{RAISED}, 0 throw {eight}", cards, game="27-single-draw")
        assert (throw.cost, throw.strong) == (0, (StrongPlay(throw.made, 1),))


def test_a_tournament_hand_says_that_its_prizes_were_not_counted():
    seen = seen_after("1 fold", [OTHER, TRASH], viewer=1)
    assert not review(seen).ignores_prizes
    assert review(replace(seen, hand=replace(seen.hand, tournament=3))).ignores_prizes


def test_a_player_who_never_had_a_turn_has_nothing_to_review():
    walk = seen_after("1 fold", [ACES, TRASH], viewer=0)
    assert review(walk).judgements == ()
    assert costliest([walk]) == costliest([]) == ()


def test_the_costliest_decisions_of_an_evening_are_those_of_its_reviews():
    hands = [seen_after("1 fold", [OTHER, TRASH], viewer=1)] * 130
    hands[5] = seen_after("1 raise 300, 0 fold", [ACES, OTHER], viewer=0)
    hands[40] = seen_after("1 all-in, 0 fold", [ACES, OTHER], viewer=0)
    hands[90] = seen_after("1 all-in, 0 call", [ACES, OTHER], viewer=0)
    hands[129] = seen_after(f"{TWO_TO_THE_RIVER}, 1 fold", [OTHER, "Ah Qh", "8c 8d"], viewer=1)
    worst = costliest(hands)
    assert [(each.hand, each.decision) for each in worst] == [(40, 0), (129, 3), (5, 0)]
    for each in worst:
        assert each.judgement == review(hands[each.hand]).judgements[each.decision]
    assert costliest(hands[:41], to_beat=worst[0].judgement.cost) == worst[:1]
