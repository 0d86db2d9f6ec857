"""What `/learn` teaches is what the engine does, in words that a newcomer has already met."""

import re

import pytest
from msgspec.structs import replace

from cardroom.present.lessons.fields import people_in
from cardroom.present.panel import caption
from cardroom.present.picture.table import arrange
from cogs.messages.lessons import StepPage, ending_post, step_post, topics_post, wager_form
from engine.actions import RaiseTo
from engine.cards import cards_text, parse_cards
from engine.lessons.course import PLACES, START
from engine.lessons.exercises import Outs, Player, exercise_for
from engine.lessons.steps import WhoWins
from engine.ranking import Category
from tests.support.discord_limits import check_form, check_in_every_language
from tests.support.secrecy import CARD
from tests.support.worst_languages import worded

ANSWERS = {
    "pair": "You",
    "straight": "Robin",
    "full-house": "You",
    "kicker": "Robin",
    "check": "Check",
    "call": "Call 40",
    "raise": "Raise…",
    "blinds": "Wren",
    "small-blind": "10",
    "last": "You",
    "cheap": "Call 20",
    "dear": "Fold",
    "high-card": "You",
    "tie": "A tie",
    "two-pair": "Robin",
    "trips": "You",
    "low-ace": "Robin",
    "flushes": "You",
    "full-houses": "Robin",
    "royal": "You",
    "big-blind": "Check",
    "first": "Kestrel",
    "least-bet": "20",
    "least-raise": "80",
    "reopened": "Robin",
    "all-in": "Call 40 (all-in)",
    "wild": "You",
    "five": "Robin",
    "joker": "You",
}
"""The answers that each step's explanations were written for."""
MAIN_PLACES = [PLACES[step.key] for step in START.run]
WORDS_A_MINUTE = 180
SECONDS_A_TAP = 2
TAPS_IN_THE_RAISES_FORM = 2


def post_at(place, choice=None, picture=b"picture"):
    return step_post(StepPage.at(place, choice), picture, beside_table=False)


def right_choice(place):
    exercise = exercise_for(place.step)
    return exercise.choices.index(exercise.right)


def wrong_choices(place):
    every = range(len(exercise_for(place.step).choices))
    return [choice for choice in every if choice != right_choice(place)]


def prose(post):
    """A page's text, less its heading and any cards."""
    return re.sub(r"^-# 🎓.*|`[^`]*`", "", post.text)


@pytest.mark.parametrize("picture", [b"picture", None])
def test_one_answer_leads_on_and_each_other_is_explained_and_may_be_changed(picture):
    found = {}
    for key, place in PLACES.items():
        question = post_at(place, picture=picture)
        solved = post_at(place, right_choice(place), picture)
        found[key] = question.rows[0][right_choice(place)].label
        assert [button.label for button in solved.rows[0]] == ["Next"]
        for choice in wrong_choices(place):
            again = post_at(place, choice, picture)
            assert re.search(r"\*\*Not quite\.\*\* \w", again.text)
            assert again.rows[0][choice].disabled
            assert not again.rows[0][right_choice(place)].disabled
    assert found == ANSWERS


@pytest.mark.parametrize("picture", [b"picture", None])
async def test_every_page_fits(picture):
    def pages():
        for place in PLACES.values():
            for choice in (None, right_choice(place), *wrong_choices(place)):
                yield post_at(place, choice, picture)
        yield topics_post(START)
        yield ending_post(START)

    check_in_every_language(pages)
    for form in worded(lambda: [wager_form(StepPage.at(PLACES["raise"], None))]):
        check_form(form)


def test_every_hand_could_be_dealt_and_shows_a_rivals_cards_only_at_a_showdown():
    for place in PLACES.values():
        hand = place.step.hand
        cards = parse_cards(" ".join([*hand.hole_cards, hand.board]))
        assert len(set(cards)) == len(cards)
        assert set(cards) <= set(exercise_for(place.step).before.hand.rules.deck)
        known = parse_cards(f"{hand.hole_cards[hand.learner]} {hand.board}")
        named = set(CARD.findall(post_at(place, picture=None).text))
        only_own = named <= set(cards_text(known).split())
        assert only_own != isinstance(place.step.question, WhoWins)


def test_the_answer_follows_the_cards_and_the_price():
    pair = PLACES["pair"].step
    swapped = replace(pair.hand, hole_cards=pair.hand.hole_cards[::-1])
    assert exercise_for(replace(pair, hand=swapped)).right == Player(-1)

    draw = PLACES["cheap"].step

    def facing(bet):
        hand = replace(draw.hand, moves=(*draw.hand.moves[:-1], RaiseTo(bet)))
        return exercise_for(replace(draw, hand=hand))

    # 64 / 328 is just under 9 / 46, and 65 / 330 just over.
    assert (facing(64).right, facing(65).right) == ("stay", "fold")
    assert facing(64).outs == Outs(9, 46)


@pytest.mark.parametrize(("key", "times"), [("cheap", 12), ("dear", 3)])
def test_the_price_is_the_one_that_a_panel_would_give(key, times):
    view = exercise_for(PLACES[key].step).before
    assert caption(view, view.hand).detail == f"Worth a call if you win 1 in {times}"
    pages = [post_at(PLACES[key], choice) for choice in (None, right_choice(PLACES[key]))]
    assert any(f"1 time in {times}" in page.text for page in pages)


def drawn(view):
    return [piece.sprite.label for group in arrange(view, people_in(view)) for piece in group]


def test_the_dealer_button_is_marked_from_the_step_that_explains_it():
    for place in MAIN_PLACES:
        explained = place.number >= PLACES["blinds"].number
        assert ("(button)" in post_at(place, picture=None).text) == explained
        assert ("button" in drawn(exercise_for(place.step).after)) == explained


def test_the_picture_says_that_it_is_a_lesson():
    view = exercise_for(START.step).before
    assert "Lesson" in drawn(view)
    assert "Lesson" not in drawn(replace(view, lesson=False))


def test_the_main_path_names_every_ordinary_hand_from_the_weakest_up():
    text = "\n".join(post_at(place).text for place in MAIN_PLACES)
    names = [kind.value for kind in Category if kind is not Category.FIVE_OF_A_KIND]
    assert re.findall(rf"^\*\*({'|'.join(names)})\*\*", text, re.MULTILINE) == names


def test_the_main_path_uses_no_term_before_it_is_explained():
    unexplained = {
        *("hand", "pot", "rank", "pair", "straight", "suit", "flush", "full house", "kicker"),
        *("bet", "check", "fold", "call", "raise", "button", "blind", "preflop", "flop", "river"),
        *("showdown", "position", "stack", "board", "all-in", "street", "muck"),
    }
    for place in MAIN_PLACES:
        for choice in (None, *wrong_choices(place), right_choice(place)):
            text = prose(post_at(place, choice)).lower()
            marked = " ".join(re.findall(r"\*\*([^*▸]+)\*\*", re.sub(r"\*\*▸.*", "", text)))
            unexplained -= {term for term in unexplained if term in marked}
            used = {term for term in unexplained if re.search(rf"\b{term}(s|ed|ing)?\b", text)}
            assert not used, place.step.key


def test_the_main_path_takes_five_minutes():
    posts = [
        post_at(place, choice) for place in MAIN_PLACES for choice in (None, right_choice(place))
    ]
    posts.append(ending_post(START))
    words = sum(len(re.findall(r"\w[\w,']*", prose(post))) for post in posts)
    taps = len(posts) + TAPS_IN_THE_RAISES_FORM
    seconds = 60 * words / WORDS_A_MINUTE + SECONDS_A_TAP * taps
    assert seconds <= 5 * 60, f"{words} words and {taps} taps"


@pytest.mark.parametrize(("key", "choice"), [("pair", 3), ("pair", -1), ("all-in", 2)])
def test_an_answer_that_is_not_on_offer_counts_as_none(key, choice):
    assert post_at(PLACES[key], choice) == post_at(PLACES[key])
