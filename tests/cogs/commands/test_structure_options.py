"""How the options for a structure change terms that a tournament already has."""

import pytest

from cogs.commands.tournament_options import Options, terms_from, usual_terms

TIMED = "25/50 12 min, break, 50/100"
UNTIMED = "25/50, break, 50/100"


def terms(*edits):
    made = usual_terms(10_000, admin=False)
    for options in edits:
        made = terms_from(Options(**options), made, admin=False)
    return made


@pytest.mark.parametrize(
    ("first", "then", "same_as"),
    [
        ({"length": 90, "level_minutes": 9}, {"speed": "turbo"}, {"speed": "turbo"}),
        ({"speed": "deep", "reentries": 1}, {"length": 90}, {"length": 90, "reentries": 1}),
        ({"level_minutes": 9}, {"length": 90}, {"length": 90, "level_minutes": 9}),
        ({"levels": TIMED}, {"length": 90}, {"levels": UNTIMED, "length": 90}),
        (
            {"length": 90, "level_minutes": 9, "breaks": "none"},
            {"levels": TIMED},
            {"levels": TIMED},
        ),
        ({"length": 90}, {"levels": UNTIMED}, {"levels": UNTIMED, "length": 90}),
        ({"addon": "50"}, {"stack": "5k"}, {"stack": "5k", "addon": "50", "addon_chips": "5k"}),
        ({"addon": "50", "addon_chips": "3k"}, {"addon": "0"}, {"addon": "0", "addon_chips": "3k"}),
        (
            {"levels": TIMED, "payouts": "100", "addon": "1", "breaks": "9", "level_minutes": 9},
            {
                "levels": "none",
                "payouts": "none",
                "addon": "none",
                "breaks": "usual",
                "level_minutes": 0,
            },
            {},
        ),
    ],
)
def test_an_edit_replaces_what_it_disagrees_with_and_keeps_the_rest(first, then, same_as):
    assert terms(first, then) == terms(same_as)
