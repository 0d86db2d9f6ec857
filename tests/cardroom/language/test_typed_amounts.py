"""Amounts and tournament structures, as each language writes them."""

import random
from contextlib import suppress
from functools import cache
from itertools import product

import pytest

from cardroom.language import LANGUAGES, number, speaking
from cardroom.language.vocabulary import current_writing, read_chips
from cardroom.present.picture.figures import rough, short
from cardroom.present.typed import parse_stakes, parse_typed_wager
from engine.actions import AllIn, RaiseTo
from engine.amounts import AmbiguousAmount, UnreadableAmount
from engine.table.config import configure
from engine.tournament.typed.breaks import parse_breaks
from engine.tournament.typed.levels import parse_levels
from engine.tournament.typed.payouts import parse_payouts
from engine.tournament.typed.text import UnreadableLevels
from tests.support.cash_table import A, B, C, CashTable

OTHERS = [code for code in LANGUAGES if code != "en-US"]


@cache
def first_to_act():
    """At blinds of 10/20, where a raise of the pot is to 70."""
    table = CashTable(A, B, C)
    return table.view(table.actor).hand


def wager(code, text):
    with speaking(LANGUAGES[code]):
        return parse_typed_wager(text, first_to_act())


@pytest.mark.parametrize(
    ("code", "totals"),
    [
        ("es", {"1.500": 1500, "mil": 1000, "1,5 mil": 1500, "subir a 500 fichas": 500}),
        ("es", {"el bote": 70, "medio bote": 45, "75 % del bote": 58, "MINIMO": 40}),
        ("es", {"3 ciegas": 60, "un millón": 10**6, "2M": 2 * 10**6, "1.500,00": 1500}),
        ("pt-BR", {"1.500": 1500, "R$ 500": 500, "2,5 mi": 2_500_000, "metade do pote": 45}),
        ("fr", {"mille": 1000, "demi-pot": 45, "relance à 60": 60, "trois quarts du pot": 58}),
        ("de", {"1.500": 1500, "2 Tsd.": 2000, "1,5 Mio.": 1_500_000, "halber Pot": 45}),
        ("de", {"erhöhe auf 60": 60, "3-fach": 60, "2m": 2 * 10**6}),
        ("ru", {"2,5к": 2500, "2 тыс.": 2000, "1,5кк": 1_500_000, "полбанка": 45, "банк": 70}),
        ("ru", {"3х": 60, "2,5 ББ": 50, "мин": 40, "рейз до 60": 60}),
    ],
)
def test_a_bet_is_read_in_the_players_words(code, totals):
    assert {text: wager(code, text).total for text in totals} == totals


@pytest.mark.parametrize("code", LANGUAGES)
def test_some_amounts_are_read_alike_everywhere(code):
    thousands = ["1500", "1 500", "1\u00a0500", "1\u202f500", "1\u2009500", "1,5k", "1.5K"]
    assert {wager(code, text) for text in thousands} == {RaiseTo(1500)}
    assert {wager(code, text) for text in ("half a pot", "1/2", "0,5 pot")} == {RaiseTo(45)}
    assert wager(code, "all-in") == AllIn()


def test_each_language_has_its_own_all_in():
    words = {"es": "todo", "pt-BR": "tudo", "fr": "Tapis", "de": "alles", "ru": "ва-банк"}
    assert {wager(code, text) for code, text in words.items()} == {AllIn()}


@pytest.mark.parametrize(
    ("code", "text", "readings"),
    [
        ("en-US", "1.500", (1500,)),
        ("es", "1,500", (1500,)),
        ("fr", "1.500", (1500,)),
        ("ru", "1,500", (1500,)),
        ("de", "2,000", (2, 2000)),
        ("de", "2.00", (2, 2000)),
        ("fr", "10.00", (10, 10_000)),
        ("en-US", "1000,000", (1000, 1_000_000)),
        ("de", "1000.000", (1000, 1_000_000)),
        ("ru", "1 500.000", (1500, 1_500_000)),
        ("en-US", "1,000.000", (1000, 1_000_000)),
        ("es", "10.0000", (10, 100_000)),
        ("es", "1.500 mil", (1500, 1_500_000)),
        ("es", "2m", (2000, 2_000_000)),
        ("pt-BR", "1,5 m", (1500, 1_500_000)),
        ("ru", "2,500к", (2500, 2_500_000)),
    ],
)
def test_what_may_be_out_by_a_thousand_is_asked_about(code, text, readings):
    with pytest.raises(AmbiguousAmount) as question:
        wager(code, text)
    assert question.value.readings == readings


@pytest.mark.parametrize(
    ("code", "text"),
    [("en-US", "2 mil"), ("de", "2 mil"), ("es", "2 mil 500"), ("es", "mil millones")],
)
def test_no_scale_is_guessed(code, text):
    with pytest.raises(UnreadableAmount):
        wager(code, text)


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_printed_amount_reads_back(code):
    seeded = random.Random(1)
    with speaking(LANGUAGES[code]):
        for digits in list(range(1, 10)) * 10:
            chips = seeded.randrange(10**digits)
            assert read_chips(number(chips)) == chips
            assert 0.99 * chips <= read_chips(short(chips)) <= chips  # Pictures round down.
            assert 0.9 * chips <= read_chips(rough(chips)) <= chips


@pytest.mark.parametrize("code", LANGUAGES)
def test_another_languages_amount_is_read_rightly_or_asked_about(code):
    seeded = random.Random(2)
    for writer in list(LANGUAGES.values()) * 20:
        chips = seeded.randrange(1, 1000) * 10 ** seeded.randrange(6)
        with speaking(writer):
            text = number(chips)
        with speaking(LANGUAGES[code]):
            try:
                readings = (read_chips(text),)
            except AmbiguousAmount as question:
                readings = question.readings
        assert chips in readings


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_figure_from_another_languages_picture_is_never_misread(code):
    sums = [digits * 10**power for digits in (1, 15, 125) for power in range(10)]
    for writer, chips in product(LANGUAGES.values(), sums):
        with speaking(writer):
            text = short(chips)
        for typed in (text, text.lower()):
            with speaking(LANGUAGES[code]), suppress(AmbiguousAmount, UnreadableAmount):
                assert read_chips(typed) == chips


@pytest.mark.parametrize(
    ("code", "blinds", "readings"),
    [("en-US", "1/2k", (1, 1000)), ("es", "5/10 mil", (5, 5000)), ("de", "1/2 Mio.", (1, 10**6))],
)
def test_a_unit_that_may_be_meant_for_both_blinds_is_asked_about(code, blinds, readings):
    with speaking(LANGUAGES[code]):
        with pytest.raises(AmbiguousAmount) as question:
            parse_stakes({"blinds": blinds}, configure())
        assert parse_stakes({"blinds": "1/2000"}, configure()).small_blind == 1
        assert parse_stakes({"blinds": "500/1k"}, configure()).small_blind == 500
    assert question.value.readings == readings


def test_the_form_of_stakes():
    typed = {"blinds": "500/1.000", "ante": "Keine", "max_buy_in": "1,5 Mio"}
    with speaking(LANGUAGES["de"]):
        changes = parse_stakes(typed, configure())
    assert (changes.big_blind, changes.ante, changes.max_buy_in) == (1000, 0, 1_500_000)


@pytest.mark.parametrize(
    ("code", "parse", "typed", "english"),
    [
        ("es", parse_levels, "25/50, descanso, 1,5 mil/3 mil", "25/50, break, 1500/3000"),
        ("es", parse_levels, "Nivel 1: 500/1.000 15 minutos", "500/1000 15 min"),
        ("pt-BR", parse_levels, "25/50,50/100, intervalo, 1M/2M", "25/50 50/100 break 1m/2m"),
        ("fr", parse_levels, "500/1 000 600/1 200, pause", "500/1000 600/1200 break"),
        ("fr", parse_levels, "1 100/200 2 500/1 000 3 1 500/3 000", "100/200 500/1k 1.5k/3k"),
        ("ru", parse_levels, "1 000/2 000 анте 2 000, 1,5к/3к", "1k/2k/2k 1.5k/3k"),
        ("de", parse_levels, "25/50, 10 Minuten Pause, 50/100", "25/50, break 10, 50/100"),
        ("es", parse_payouts, "1º 62,5 %, 2.º 37,5 %", "62.5 37.5"),
        ("pt-BR", parse_payouts, "1º lugar 60%, 2º lugar 40%", "60 40"),
        ("fr", parse_payouts, "1er 50\u202f%, 2e 30\u202f%, 3ème 20\u202f%", "50 30 20"),
        ("de", parse_payouts, "1. Platz 60 %, 2. Platz 40 %", "60 40"),
        ("ru", parse_payouts, "1 место 60%, 2-е место 40%", "60 40"),
        ("es", parse_breaks, "10 minutos cada 2 horas", "10 every 120"),
        ("pt-BR", parse_breaks, "5 a cada 4 níveis", "5 every 4 levels"),
        ("fr", parse_breaks, "10 min toutes les heures", "10 every 60"),
        ("de", parse_breaks, "5 Min. alle 4 Level", "5 every 4 levels"),
        ("de", parse_breaks, "keine", "none"),
        ("ru", parse_breaks, "10 минут каждый час", "10 every 60"),
    ],
)
def test_a_structure_in_the_organisers_words(code, parse, typed, english):
    with speaking(LANGUAGES[code]):
        assert parse(typed, current_writing()) == parse(english)


@pytest.mark.parametrize("code", OTHERS)
def test_lists_survive_a_decimal_comma(code):
    with speaking(LANGUAGES[code]):
        writing = current_writing()
        blinds = [(25, 50), (50, 100), (750, 1_500), (12_500, 25_000), (10**6, 2 * 10**6)]
        printed = ", ".join(f"{number(small)}/{number(big)}" for small, big in blinds)
    for text in (printed, " ".join(printed.split())):
        levels = parse_levels(text, writing)
        assert [(level.small_blind, level.big_blind) for level in levels] == blinds
    for text in ("25/50,50/100", "50/100 100/200 ante 200 200/400", "1 100 200 2 200 400"):
        assert parse_levels(text, writing) == parse_levels(text)
    for text in ("60, 40", "60,40", "50,30,20", "62,5, 37,5", "1st 60% 2nd 40%"):
        assert parse_payouts(text, writing) == parse_payouts(text)


def test_blinds_that_may_be_thousands_or_millions_are_refused():
    with speaking(LANGUAGES["es"]), pytest.raises(UnreadableLevels):
        parse_levels("500/1000, 1m/2m", current_writing())
