"""Reading questions, and the words that refuse bad ones."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardroom.present.refusals import explain
from cardroom.present.voice import Voice
from cogs.markdown import Markdown
from engine.cards import JOKERS, parse_cards
from engine.errors import Refusal
from engine.odds.typed import parse_query, split_hands
from engine.variants import GAMES


def refused(*arguments, voice=None, **options):
    with pytest.raises(Refusal) as caught:
        parse_query(*arguments, **options)
    return explain(pickle.loads(pickle.dumps(caught.value)), voice or Voice())


def combos(text, **options):
    return set(parse_query([text, "random"], **options).hands[0].combos)


@pytest.mark.parametrize(
    ("text", "game", "hands"),
    [
        ("AhKh vs QsQd", "holdem", ["AhKh", "QsQd"]),
        ("Ah Kh VS. Qs Qd v 2c2d", "holdem", ["Ah Kh", "Qs Qd", "2c2d"]),
        ("AhKh | QsQd / 2c2d", "holdem", ["AhKh", "QsQd", "2c2d"]),
        ("AhKh QsQd", "holdem", ["AhKh", "QsQd"]),
        ("Ah Kh, Qs Qd", "holdem", ["Ah Kh", "Qs Qd"]),
        ("Ah Kh; Qs Qd;", "holdem", ["Ah Kh", "Qs Qd"]),
        ("Ah,Kh Qs,Qd", "holdem", ["Ah,Kh", "Qs,Qd"]),
        ("AhKh, QsQd JcJd", "holdem", ["AhKh", "QsQd", "JcJd"]),
        ("A♥ K♥ 10♠ 10♦", "holdem", ["A♥ K♥", "10♠ 10♦"]),
        ("Ah Kh random", "holdem", ["Ah Kh", "random"]),
        ("AA vs TT+,AQs+,KQo vs random", "holdem", ["AA", "TT+,AQs+,KQo", "random"]),
        ("AA TT+, AQs+ random", "holdem", ["AA", "TT+,AQs+", "random"]),
        ("AA, KK, QQ", "holdem", ["AA", "KK", "QQ"]),
        ("Ah Kh Qh Jh 2c 3c 4c 5c", "omaha", ["Ah Kh Qh Jh", "2c 3c 4c 5c"]),
        ("Ah Kh Qh Jh, 2c 3c 4c 5c", "stud", ["Ah Kh Qh Jh", "2c 3c 4c 5c"]),
        # A mistake stays in the hand where it was typed, so that the refusal can name it.
        ("AhKhQh Qs", "holdem", ["AhKhQh", "Qs"]),
        ("Ah Kh, Qs", "holdem", ["Ah Kh", "Qs"]),
        ("AhKh QsQz", "holdem", ["AhKh", "QsQz"]),
    ],
)
def test_splitting_a_line(text, game, hands):
    assert split_hands(text, game) == hands


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("AA", 6),
        ("AKs", 4),
        ("ako", 12),
        ("KA", 16),
        ("TT+,AQs+,KQo", 50),
        ("AA,AA,QQ+", 18),
        ("AA, AhKh", 7),
        ("random", 1326),
    ],
)
def test_the_size_of_a_range(text, count):
    assert len(combos(text)) == count


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("1010+", "TT JJ QQ KK AA"),
        ("KTs+", "KTs KJs KQs"),
        ("55-33", "33 44 55"),
        ("A2s-A4s", "A2s A3s A4s"),
        ("T9o-87o", "T9o 98o 87o"),
        ("AKs", "AKs AcKc AdKd AhKh AsKs"),
    ],
)
def test_shorthand(short, long):
    assert combos(short) == combos(long)


def test_a_range_holds_only_cards_that_can_be_dealt():
    assert combos("AA", board="Ah As 2c") == {parse_cards("Ac Ad")}
    assert combos("22+", game="short-deck") == combos("66+")
    assert len(combos("random", wild="jokers")) == 54 * 53 // 2


def test_each_joker_is_its_own_card():
    assert parse_query(["XxAh", "XxKh"], wild="jokers").hands[1][0] == JOKERS[1]


@pytest.mark.parametrize(
    ("hands", "options", "words"),
    [
        ("AhKh AhQd", {}, "A♥ appears twice"),
        ("AhAh QsQd", {}, "A♥ appears twice"),
        ("AhKh QsQd", {"board": "2c 3c Qd"}, "Q♦ appears twice"),
        ("AhKh QsZd", {}, "“Zd” is not a card"),
        ("AhKh 2s7d", {"game": "short-deck"}, "has no 2♠"),
        ("AhXx QsQd", {}, "only when jokers are wild"),
        ("XxXx XxQd", {"wild": "jokers"}, "only 2 jokers"),
        ("AhKhQh QsQd", {}, "A♥ K♥ Q♥ is 3 cards, but a hand of Texas Hold'em has 2."),
        ("AhKh ,", {}, "One hand is empty"),
        ("AhKh QsQd", {"game": "razz"}, "has 3, 4, 5, 6 or 7"),
        ("AhKhQh 2c3c4c5c", {"game": "stud"}, "2♣ 3♣ 4♣ 5♣ is 4 cards, but A♥ K♥ Q♥ is 3"),
        ("AhKhQh 2c3c4c5c", {"game": "badugi"}, "as they are after the draw"),
        ("AhKh QsQd", {"board": "2c3c"}, "2♣ 3♣ is 2 cards, but in Texas Hold'em it has 0, 3, 4"),
        ("AhKhQh 2c3c4c", {"game": "stud", "board": "9s"}, "no board here, so leave out 9♠"),
        ("AhKh", {}, "from 2 to 9 hands"),
        ("random " * 10, {}, "That was 10"),
        ("AhKhQh " * 9, {"game": "stud"}, "from 2 to 8 hands"),
        ("AhKh " + "AA," * 400, {}, "1,000 characters"),
        ("AhKh QQ,AKx", {}, "“AKx” is not part of a range"),
        ("AhKh AAs", {}, "“AAs” is not part of a range"),
        ("AhKh A2s-K9s", {}, "“A2s-K9s” is not part of a range"),
        ("AhKh A2s-A5o", {}, "“A2s-A5o” is not part of a range"),
        ("AhKhQhJh random", {"game": "omaha"}, "“random” is a range"),
        ("AhAd AsKs AA", {}, "No hand in “AA”"),
        ("AhKh QsQd", {"game": "horse"}, "“horse” is not a game"),
        ("AhKhQh 2c3c4c", {"game": "razz", "wild": "2"}, "no wild cards"),
        ("AhKh QsQd", {"wild": "bananas"}, "Wild cards are one rank"),
    ],
)
def test_a_refusal_names_the_mistake(hands, options, words):
    assert words in refused(hands.split(), **options)


def test_typed_text_stays_text():
    message = refused(["AhKh", "AA,@everyone**\x1b" + "x" * 500], voice=Markdown())
    assert "@everyone" not in message
    assert "**" not in message
    assert "\x1b" not in message
    assert len(message) < 200


PIECES = ["Ah", "Kd", "2c", "Xx", "A", "K", "10", "s", "o", "+", "-", ",", " ", " vs ", "random"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES) | st.characters(), max_size=12).map("".join),
    st.sampled_from(["holdem", "holdem", *GAMES]),
)
def test_any_text_is_read_or_refused_in_words(text, game):
    try:
        outcome = parse_query(split_hands(text, game), game=game).hands
    except Refusal as refusal:
        outcome = explain(refusal, Voice())
    assert len(outcome) >= 2
