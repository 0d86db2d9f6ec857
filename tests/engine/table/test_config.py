"""A table's settings: what is filled in, and what is refused."""

import pytest

from engine.errors import ImpossibleGame
from engine.table.config import Game, configure, parse_games


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"game": "razz", "wild": "2"}, "They work in Texas Hold'em"),
        ({"game": "horse", "wild": "jokers"}, "played for low"),
        ({"game": "short-deck", "wild": "2"}, "from 6 up"),
        ({"game": "27-triple-draw", "seats": 9}, "from 2 to 6 seats"),
        ({"game": "eight-game", "seats": 7}, "2-7 Triple Draw has from 2 to 6"),
        ({"seats": 1}, "from 2 to 9 seats"),
        ({"small_blind": 50, "big_blind": 20}, "50/100 would work"),
        ({"big_blind": 0}, "at least 1"),
        ({"min_buy_in": 900, "max_buy_in": 500}, "Swap them"),
        ({"max_buy_in": 30}, "at least 40"),
        ({"turn_seconds": 2}, "from 10 to 86,400"),
        ({"game": "stud", "run_twice": True}, "need shared cards"),
        ({"game": "stud", "big_blind_ante": True}, "ordinary ante"),
        ({"limit": "fixed-limit", "straddle": True}, "no limit or pot limit"),
        ({"game": "holdem, snap"}, "Choose from holdem"),
        ({"big_blind": 10**13}, "stop at"),
    ],
)
def test_an_impossible_table_is_refused_with_what_would_work(settings, advice):
    with pytest.raises(ImpossibleGame) as refusal:
        configure(**settings)
    assert advice in str(refusal.value.advice)


def test_what_is_left_out_suits_what_is_given():
    config = configure(game="stud", big_blind=100)
    assert (config.small_blind, config.min_buy_in, config.max_buy_in) == (50, 2_000, 20_000)
    assert (config.seats, config.games) == (8, (Game("stud", "fixed-limit"),))


def test_a_rotation_as_people_type_it():
    assert parse_games("Texas Hold'em, PLO;  limit Omaha + NL 2-7 triple draw,") == (
        Game("holdem", "no-limit"),
        Game("omaha", "pot-limit"),
        Game("omaha", "fixed-limit"),
        Game("27-triple-draw", "no-limit"),
    )
    assert {game.limit for game in parse_games("H.O.R.S.E.")} == {"fixed-limit"}
    assert len(parse_games("8-game")) == 8
