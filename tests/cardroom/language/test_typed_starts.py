"""Start times and time zones, as each language writes them."""

from datetime import UTC, datetime, timedelta

import pytest
from babel.dates import format_datetime

from cardroom.language import LANGUAGES, speaking
from cardroom.schedule import (
    AmbiguousTime,
    TimeHasPassed,
    UnreadableTime,
    on_the_day_of,
    read_start,
)
from cardroom.time_zones import find_zone, zones_like

NOW = datetime(2027, 3, 3, 12, tzinfo=UTC)
"""A Wednesday."""
OTHERS = [code for code in LANGUAGES if code != "en-US"]


def start(code, typed):
    with speaking(LANGUAGES[code]):
        return read_start(typed, "UTC", NOW.timestamp())


SAME_STARTS = {
    "friday 20:00": {
        "es": ["viernes 20:00", "el viernes a las 8 de la tarde", "vie. 20 h", "el 5 a las 20"],
        "pt-BR": ["sexta às 20h", "na sexta-feira as 20 horas", "sexta, oito da noite"],
        "fr": [
            "vendredi 20h",
            "dans 2 jours 20h",
            "vendredi soir à 8h",
            "ven. 5 mars à 20 heures",
            "5/3 20h",
        ],
        "de": ["Freitag 20 Uhr", "20:00 Uhr am Freitag", "Fr., 05.03. um 20 Uhr", "5. März 20h"],
        "ru": ["в пятницу в 20:00", "пт в 8 вечера", "5 марта в 20 часов", "05.03 в 20.00"],
    },
    "tomorrow 20:30": {
        "es": ["mañana 20:30", "mañana a las ocho y media de la noche"],
        "pt-BR": ["amanhã às 20h30", "amanha 20h30min"],
        "fr": ["demain 20h30", "demain à 20 h 30"],
        "de": ["morgen 20.30 Uhr", "morgen Abend um 8 Uhr 30"],
        "ru": ["завтра в 20-30"],
    },
    "tomorrow 09:00": {"es": ["mañana a las 9 de la mañana"], "de": ["morgen früh um 9"]},
    "12 april 20:05": {"de": ["12.04. 20.05", "12.04.27 20:05"], "ru": ["12.04.2027 20.05"]},
    "15:00": {"ru": ["в 3 дня", "в 3 часа дня"], "es": ["15hs"]},
    "20:00": {
        "es": ["esta noche a las 8", "21:00 hora de Madrid", "15:00 Nueva York"],
        "pt-BR": ["20h", "hoje à noite às 8", "17h horário de Brasília"],
        "fr": ["20h", "ce soir 20h", "21h heure de Paris", "15h ET"],
        "de": ["20 Uhr", "heute Abend um acht", "21 Uhr MEZ"],
        "ru": ["в 20", "23:00 мск", "сегодня в 23:00 по Москве"],
    },
    "in 90m": {
        "es": ["en hora y media", "dentro de 1 hora y 30 minutos"],
        "pt-BR": ["daqui a 90 minutos", "em 1h30"],
        "fr": ["dans 1h30", "dans 1 heure et 30 minutes"],
        "de": ["in 1,5 Stunden", "in 90 Min."],
        "ru": ["через полтора часа", "через 1 ч 30 мин"],
    },
    "in 2h": {"de": ["in 2 Stunden"], "ru": ["через два часа"], "es": ["2 horas"]},
    "3 april 20:00": {code: ["3/4 20:00", "03.04.2027 20:00"] for code in OTHERS},
    "next monday 20:00": {"fr": ["lundi prochain 20h"], "es": ["el lunes que viene a las 20"]},
}


@pytest.mark.parametrize("code", OTHERS)
def test_a_start_in_the_organisers_words(code):
    for english, by_language in SAME_STARTS.items():
        for typed in by_language.get(code, ()):
            assert start(code, typed) == start("en-US", english), typed


@pytest.mark.parametrize("code", OTHERS)
def test_english_works_everywhere(code):
    for typed in (
        *SAME_STARTS,
        "friday 8 am",
        "sat at 8 p.m. Los Angeles",
        "25 mar 8pm ET",
        "3/25 20:00",
        "the 9th at noon",
        "tonight at eight o'clock",
        "in a day",
        "in half an hour",
        "1 day 20 hours",
        "2027-03-25 19:30 UTC+2",
        f"<t:{NOW.timestamp() + 60:.0f}:F>",
    ):
        assert start(code, typed) == start("en-US", typed), typed


@pytest.mark.parametrize("code", OTHERS)
def test_a_date_as_babel_writes_it_reads_back(code):
    for days in range(1, 60, 6):
        moment = NOW + timedelta(days, hours=8)
        for pattern in ("EEEE d MMMM HH:mm", "EEEE d MMM y HH:mm"):
            typed = format_datetime(moment, pattern, locale=LANGUAGES[code].locale)
            assert start(code, typed) == moment.timestamp(), typed


@pytest.mark.parametrize(
    ("code", "typed", "readings"),
    [
        ("es", "viernes a las 8", ("viernes 08:00", "viernes 20:00")),
        ("es", "mañana 10:30", ("mañana 10:30 de la mañana", "mañana 22:30")),
        ("es", "20 horas", ("en 20h", "20:00")),
        ("pt-BR", "sexta à meia-noite", ("sexta-feira 23:59", "sexta-feira 00:00")),
        ("fr", "1h30", ("dans 1h30m", "01:30")),
        ("fr", "vendredi prochain 20h", ("vendredi 5 mars 20:00", "vendredi 12 mars 20:00")),
        ("de", "Montag 5. März 20 Uhr", ("Freitag 5 März 20:00", "Montag 8 März 20:00")),
        ("de", "morgen um 11", ("morgen 11:00 morgens", "morgen 23:00")),
        ("ru", "через 2", ("через 2м", "через 2ч")),
    ],
)
def test_a_question_is_in_words_that_can_be_typed_back(code, typed, readings):
    with pytest.raises(AmbiguousTime) as question:
        start(code, typed)
    assert question.value.readings == readings
    assert len({start(code, reading) for reading in readings}) == len(readings)


def test_a_time_that_has_just_passed_offers_the_next():
    with pytest.raises(TimeHasPassed) as passed:
        start("ru", "в 12:00")
    assert passed.value.next_time == "четверг 4 марта 12:00"


@pytest.mark.parametrize(
    ("code", "typed"),
    [("es", "mañana"), ("de", "um halb 9"), ("en-US", "viernes 20:00"), ("fr", "Freitag 20h")],
)
def test_no_start_is_guessed(code, typed):
    with pytest.raises(UnreadableTime):
        start(code, typed)


def test_an_edited_time_keeps_its_day():
    with speaking(LANGUAGES["fr"]):
        typed = on_the_day_of(start("fr", "vendredi 20h"), "à 21h30 heure de Paris", "UTC")
    assert start("fr", typed) == start("fr", "vendredi 20h30")


def test_a_zone_by_its_name_in_the_language():
    with speaking(LANGUAGES["ru"]):
        assert find_zone("Нью-Йорк") == find_zone("new york") == "America/New_York"
        assert zones_like("моск") == ["Europe/Moscow"]
