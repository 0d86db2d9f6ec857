"""Whatever an edit changes is put into words, so that nothing is changed unseen."""

import pytest
from msgspec.structs import replace

from cardroom.language import LANGUAGES, speaking
from cardroom.present.markup import Markup
from cardroom.present.tournament.changes import differences
from engine.table.config import configure
from engine.tournament.advert import Advert, Change
from engine.tournament.levels import Level
from engine.tournament.terms import AddOn, Breaks, Terms

USUAL = Terms(configure(), 100)
OTHER_VALUES = {
    "table": configure(game="omaha"),
    "buy_in": 0,
    "name": "Friday",
    "bounty": 10,
    "stack": 500,
    "minutes": 90,
    "late_minutes": 10,
    "re_entries": 1,
    "most_players": 9,
    "league": False,
    "levels": (Level(25, 50),),
    "payouts": (6_000, 4_000),
    "speed": "turbo",
    "level_minutes": 7,
    "breaks": Breaks(every_levels=4),
    "add_on": AddOn(100, 5_000),
}


def told(before, after):
    return differences(Change(Advert(before, None), Advert(after, None)), Markup())


def test_a_change_to_any_of_the_terms_is_told():
    for field in Terms.__struct_fields__:
        assert len(told(USUAL, replace(USUAL, **{field: OTHER_VALUES[field]}))) == 1, field


def test_a_change_far_down_a_list_is_the_part_that_is_shown():
    levels = tuple(Level(n * 100, n * 200) for n in range(1, 11))
    with_an_ante = (*levels[:-1], Level(1_000, 2_000, ante=200))
    assert told(replace(USUAL, levels=levels), replace(USUAL, levels=with_an_ante)) == {
        "Levels": (
            "(after the first 8) 900/1,800 and 1,000/2,000",
            "(after the first 8) 900/1,800 and 1,000/2,000 (ante 200)",
        )
    }


@pytest.mark.parametrize(
    ("code", "breaks", "words"),
    [
        ("en-US", Breaks(minutes=10, every_minutes=60), "10 minutes every hour"),
        ("en-US", Breaks(minutes=10, every_minutes=120), "10 minutes every 2 hours"),
        ("en-US", Breaks(minutes=10, every_levels=1), "10 minutes every level"),
        ("de", Breaks(minutes=10, every_minutes=60), "10 Minuten jede Stunde"),
        ("fr", Breaks(minutes=10, every_minutes=60), "10 minutes toutes les heures"),
        ("ru", Breaks(minutes=10, every_minutes=60), "10 минут раз в час"),
    ],
)
def test_a_lone_hour_or_level_has_no_figure_after_every(code, breaks, words):
    with speaking(LANGUAGES[code]):
        _, new = told(USUAL, replace(USUAL, breaks=breaks))["Breaks"]
    assert new == words
