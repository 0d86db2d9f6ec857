"""Cards and ranges, as each language names them."""

from functools import cache

import pytest
from msgspec.structs import replace

from cardroom.language import LANGUAGES, speaking
from cardroom.language.vocabulary import current_writing
from cardroom.present.markup import Markup
from cardroom.present.refusals import explain
from cardroom.present.typed import parse_discards
from engine.actions import DrawOptions
from engine.cards import CARD_CODES, card_text, parse_cards
from engine.errors import AmbiguousCard, UnreadableCard
from engine.odds.spelling import question_in_english
from tests.support.cash_table import A, B, CashTable


@cache
def any_turn():
    table = CashTable(A, B)
    return table.view(table.actor).hand


def thrown(code, text, held):
    options = DrawOptions(0, 5, replaced=True)
    hand = replace(any_turn(), cards=parse_cards(held), options=options)
    with speaking(LANGUAGES[code]):
        return parse_discards(text, hand).cards


def question(code, hands, board=""):
    with speaking(LANGUAGES[code]):
        return question_in_english(hands, board, current_writing())


@pytest.mark.parametrize(
    ("code", "typed", "english"),
    [
        ("es", "ApKt contra QcQd", "AsKc vs QhQd"),
        ("es", "as de picas, rey de corazones", "As, Kh"),
        ("es", "AsTh", "AsTh"),
        ("es", "AhKc vs aleatoria", "AhKc vs random"),
        ("es", "At Kt vs AT KT", "Ac Kc vs AT KT"),
        ("es", "ap kt vs at", "As Kc vs at"),
        ("pt-BR", "AeKo vs Dp Vc vs A9o", "AsKd vs Qc Jh vs A9o"),
        ("pt-BR", "ás de copas 10 de paus", "Ah Tc"),
        ("fr", "RpDt contre V de cœur 10ca", "KsQc vs Jh Td"),
        ("fr", "RR+, ARs, DV vs AK", "KK+, AKs, QJ vs AK"),
        ("de", "Pik Ass Herzdame gegen Bkr Bka", "As Qh vs Jc Jd"),
        ("de", "AD KD vs DD", "Ad Kd vs QQ"),
        ("ru", "Тп Кч против ДбВт", "As Kh vs QdJc"),
        ("ru", "туз пик, червовая дама", "As, Qh"),
        ("ru", "Аh Тs vs КсQс", "Ah Ts vs KcQc"),
        ("ru", "Т♠️ Д♥️ vs АКs, ДД+", "As Qh vs AKs, QQ+"),
    ],
)
def test_hands_in_the_readers_notation(code, typed, english):
    assert question(code, typed) == (english, "")


@pytest.mark.parametrize("code", LANGUAGES)
def test_english_and_symbols_work_everywhere(code):
    for text in ("AhKh vs QsQc", "TT+,AQs+,KTo:0.5,A5s-A2s vs 15%", "AK, AT vs kk tt", "Xx Ah"):
        assert question(code, text) == (text, "")
    deck = tuple(range(52))
    for text in (" ".join(map(card_text, deck)), "".join(CARD_CODES[:52])):
        assert parse_cards(question(code, "", text)[1]) == deck


@pytest.mark.parametrize(
    ("code", "typed", "readings"),
    [
        ("es", "AcKd", {"A♥": "Ah", "A♣": "At"}),
        ("es", "AcKp vs QsQh", {"A♥": "Ah", "A♣": "At"}),
        ("pt-BR", "10c 9c", {"10♥": "10h", "10♣": "10p"}),
        ("fr", "RcDp", {"K♦": "Kd", "K♥": "Kh"}),
        ("de", "Dk Bp", {"Q♣": "Qc", "Q♦": "Qd"}),
        ("ru", "Т♠ 9♠", {"A♠": "As", "10♠": "10s"}),
        ("ru", "ТТ+", {"AA": "AA", "TT": "TT"}),
    ],
)
def test_a_letter_with_two_meanings_is_asked_about(code, typed, readings):
    with pytest.raises(AmbiguousCard) as asked:
        question(code, typed)
    assert asked.value.readings == readings
    assert all(answer in explain(asked.value, Markup()) for answer in readings.values())


def test_the_board_shows_which_notation_the_hands_are_in():
    assert question("es", "AcKc", "2h 7s 9d") == ("AcKc", "2h 7s 9d")
    assert question("es", "AcKc", "2p 7t 9d") == ("AhKh", "2s 7c 9d")


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("es", "Kc", "Kh"),
        ("es", "9c", "9c"),
        ("es", "2c 5s", "2c 5s"),
        ("es", "2c 5p", "2h 5s"),
        ("es", "Todas", "Kh 9c 2c 2h 5s"),
        ("fr", "servi", ""),
        ("de", "9k", "9c"),
        ("ru", "Кч, 5 пик", "Kh 5s"),
    ],
)
def test_a_discard_is_settled_by_the_cards_held(code, typed, meant):
    held = "Kh 9c 2c 2h 5s"
    assert thrown(code, typed, held) == parse_cards(meant)


@pytest.mark.parametrize(("typed", "refusal"), [("2c", AmbiguousCard), ("2p 9z", UnreadableCard)])
def test_nothing_is_thrown_on_a_guess(typed, refusal):
    with pytest.raises(refusal):
        thrown("es", typed, "Kh 9c 2c 2h 2s")
