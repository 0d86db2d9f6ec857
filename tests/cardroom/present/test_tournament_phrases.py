"""Titles, thread names, places and shares, which must hold in every language."""

import pytest

from cardroom.language import LANGUAGES, speaking
from cardroom.present.ordinals import ordinal
from cardroom.present.tournament.phrases import (
    is_thread_name,
    share_text,
    thread_name,
    title_label,
    unnamed,
)
from cardroom.titles import Title


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_thread_is_known_by_its_name_after_the_language_changes(code):
    with speaking(LANGUAGES[code]):
        name = thread_name(Title("", 3), 1, weekly=False)
    assert is_thread_name(name, 1)
    assert not is_thread_name(name, 2)
    assert not is_thread_name("Table 1, as a moderator named it", 1)


@pytest.mark.parametrize("code", LANGUAGES)
def test_an_unnamed_tournament_is_found_by_the_title_that_is_shown(code):
    title = Title("", 3)
    with speaking(LANGUAGES[code]):
        assert title.fits(title_label(title), unnamed())
        assert str(title) == "Tournament 3"


def test_only_an_unnamed_tournament_is_found_by_the_readers_word_for_one():
    assert Title("", 3).fits("torneo 3", "Torneo")
    assert not Title("Cup", 3).fits("torneo 3", "Torneo")


def test_places_have_their_english_endings():
    places = (1, 2, 3, 4, 11, 22, 113)
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 11th 22nd 113th"


def test_a_share_has_only_the_decimals_that_it_needs():
    assert " ".join(map(share_text, (10_000, 6_000, 3_330, 5))) == "100% 60% 33.3% 0.05%"
