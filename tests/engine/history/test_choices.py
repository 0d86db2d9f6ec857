"""A past hand gives back each of a player's turns, exactly as the table showed it to them."""

import pytest

from engine.actions import Call, Discard, RaiseTo, VoteOptions
from engine.cards import parse_cards
from engine.history.choices import choices_of
from engine.viewing import table_view
from tests.support.past_hands import varied_hands
from tests.support.reviews import seen_after


@pytest.mark.parametrize("game", ["omaha", "stud-hilo", "badugi", "crazy-pineapple"])
def test_each_choice_has_the_view_and_the_options_of_the_time(game):
    compared = 0
    for played in varied_hands(game):
        player = played.deal.players[played.deal.number % len(played.deal.players)]
        turns = [table_view(state, player).hand for state in played.states]
        live = [
            view
            for view in turns
            if view.actor == view.viewer and not isinstance(view.options, VoteOptions)
        ]
        assert [choice.view for choice in choices_of(played.archived.seen_by(player))] == live
        compared += len(live)
    assert compared > 30


def test_moves_are_as_they_were_made_and_an_all_in_is_what_it_came_to():
    moves = "1 call, 0 raise 300, 1 call, 0 throw Ah Ad, 1 pat, 0 all-in"
    cards = ["Ah Ad 9c 6h 2s 3c 4c", "Kh Kd Qc Ts 9s"]
    seen = seen_after(moves, cards, viewer=0, game="27-single-draw", stacks=[500, 900])
    made = [choice.made for choice in choices_of(seen)]
    assert made == [RaiseTo(300), Discard(parse_cards("Ah Ad")), RaiseTo(200)]


def test_a_bring_in_is_a_choice_only_with_chips_to_do_more():
    def choices(stack, moves):
        cards = ["Ah Ad 2c", "5h 6h Kd", "5s 6s Qd"]
        seen = seen_after(moves, cards, viewer=0, game="stud", stacks=[stack, 900, 900], ante=10)
        return [choice.made for choice in choices_of(seen)]

    assert choices(900, "0 bring-in, 1 fold, 2 fold") == [Call()]
    assert choices(30, "1 fold, 2 fold") == []


def test_a_spectator_has_no_choices():
    assert not list(choices_of(varied_hands("holdem")[0].archived.seen_by(None)))
