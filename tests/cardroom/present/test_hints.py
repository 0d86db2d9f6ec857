"""A hint's words, whatever its figures come to."""

import re
from itertools import product

import pytest

from cardroom.present.hints import hint_text
from cardroom.present.markup import Markup
from engine.actions import Call, Check, Discard, Fold, RaiseTo
from engine.coach.hints import Hint
from engine.opponents.rounds import replay
from engine.viewing import hand_view
from tests.support.hands import call_down, deal, play

JARGON = re.compile("range|equity|semi-bluff|odds|%")


def words(hand, action, equity=None, also=None):
    view = hand_view(hand, hand.actor)
    spot = replay(view)[1].spot(hand.actor)
    return hint_text(Hint(action, spot, equity, also), view, Markup())


def facing(bet, street=3):
    return play(call_down(deal(2), until=street), f"0 bet {bet}")


def test_the_move_comes_first_and_the_figures_are_rough():
    assert words(facing(400), Fold(), 0.23) == (
        "Fold. You would need to win about 4 times in 10, and this hand wins about 2."
    )
    assert words(facing(200), RaiseTo(600), 0.81, also=Call()) == (
        "Raise to 600. Make the pot bigger: this hand wins about 8 times in 10. "
        "A strong player sometimes calls instead."
    )


@pytest.mark.parametrize("street", [1, 3])
def test_figures_never_argue_for_another_move(street):
    hands = [facing(bet, street) for bet in (100, 200, 500, 9_000)]
    compared = 0
    for hand, action, percent in product(hands, (Fold(), Call()), range(0, 101, 4)):
        text = words(hand, action, percent / 100)
        assert not JARGON.search(text)
        assert not re.search(r"about (0|10|1 times)\b", text)
        figures = [int(figure) for figure in re.findall(r"about (\d)", text)]
        if len(figures) == 2:
            needs, wins = figures
            assert needs > wins if action == Fold() else needs < wins
            compared += 1
    assert compared


def test_a_weak_hand_that_bets_is_told_that_it_is_a_bluff():
    river = call_down(deal(2), until=3)
    assert words(river, RaiseTo(200), 0.1).startswith("Bet 200. This is a bluff")
    assert "mostly a bluff" in words(river, RaiseTo(200), 0.34)
    assert "probably not the best" in words(river, Check(), 0.1)


def test_a_full_bet_in_place_of_the_bring_in_is_named_as_its_button_is():
    hand = deal(2, game="stud")
    view = hand_view(hand, hand.actor)
    assert view.options.bring_in
    assert view.options.opening
    assert words(hand, RaiseTo(100)).startswith("Bet 100.")
    assert words(hand, Call(), also=RaiseTo(100)).endswith("sometimes bets instead.")


def test_a_draw_names_what_to_throw_and_what_to_keep():
    hand = play(deal(2, ["Ah Ad 9c 5s 3h"], game="five-card-draw"), "1 call, 0 check")
    view = hand_view(hand, 0)
    text = hint_text(Hint(Discard(view.cards[2:])), view, Markup())
    assert text.startswith("Throw 9♣ 5♠ 3♥. Keeping A♥ A♦ ")
    assert hint_text(Hint(Discard()), view, Markup()).startswith("Stand pat. Keep all your cards")
