"""Reading typed amounts, and the bet sizes that are suggested."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.actions import AllIn, BetOptions, Call, Check, RaiseTo
from engine.amounts import (
    AmbiguousAmount,
    AmountTooLarge,
    UnreadableAmount,
    parse_wager,
    suggested_sizes,
)
from engine.errors import Refusal
from tests.support.cash_table import A, B, C, CashTable
from tests.support.seeded_tables import varied_views


def wager(text, *earlier):
    """Unless `earlier` says otherwise, the blinds are 10/20 and the button is to act."""
    table = CashTable(A, B, C)
    table.act(*earlier)
    hand = table.view(table.actor).hand
    return parse_wager(text, hand, hand.options)


@pytest.mark.parametrize(
    ("total", "texts"),
    [
        (500, ["500", " 500 ", "$500", "to 500", "500 chips", ".5k", "500.00", "25 BB"]),
        (1500, ["1500", "1,500", "1 500", "1\u202f500", "1'500", "1.5k", "1,5 K", "1,500.00"]),
        (1_500_000, ["1,500,000", "1.500.000", "1.5m", "1500k"]),
        (60, ["3bb", "3 big blinds", "3x", "3X", "3×"]),
        (50, ["2.5bb", "2,5x"]),
        (70, ["pot", "POT", "100%", "1x pot", "the pot", "full pot", "pot size"]),
        (
            45,
            [
                "half",
                "half pot",
                "half the pot",
                "half-pot",
                "1/2",
                "½ pot",
                "1/2 pot",
                "50 %",
                "0.5 pot",
            ],
        ),
        (58, ["75%", "3/4", "75% of the pot"]),
        (40, ["min", "minimum", "min raise"]),
        (2000, ["max", "9000%"]),
    ],
)
def test_amounts_as_people_type_them(total, texts):
    assert {text: wager(text) for text in texts} == dict.fromkeys(texts, RaiseTo(total))


@pytest.mark.parametrize("text", ["all", "all in", "All-in", "allin", "shove"])
def test_all_in(text):
    assert wager(text) == AllIn()


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1.500", (1500,)),
        ("20,00", (20, 20_000)),
        ("1,5", (30, 1500)),
        ("2.5", (50, 2500)),
        ("1,500k", (1500, 1_500_000)),
    ],
)
def test_an_ambiguous_amount_gets_a_question(text, readings):
    with pytest.raises(AmbiguousAmount) as refusal:
        wager(text)
    assert refusal.value.readings == readings


def test_a_multiple_of_no_bet_is_ambiguous():
    with pytest.raises(AmbiguousAmount) as refusal:
        wager("3x", Call(), Call(), Check())
    assert refusal.value.readings == (60, 180)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "lots",
        "1,000%",
        "the",
        "-50",
        "1e9",
        "nan",
        "5 0",
        "1,50,0",
        "1/0",
        "k",
        "%",
        "9" * 41,
        "50 or 60",
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(UnreadableAmount):
        wager(text)


def test_an_amount_past_the_limit_is_refused():
    with pytest.raises(AmountTooLarge):
        wager("9" * 30)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"0159., /%xk$-", "bb", "pot", "half", "of "]), max_size=6))
def test_typing_gives_a_whole_number_or_a_refusal(pieces):
    try:
        action = wager("".join(pieces))
    except Refusal:
        return
    assert type(action.total) is int


def test_suggested_sizes_are_always_legal_and_never_all_in():
    offered = 0
    for view in varied_views(seed=1, total=600, seats=6):
        options = view.hand and view.hand.options
        if isinstance(options, BetOptions):
            totals = list(suggested_sizes(view.hand, options).values())
            assert len(totals) <= 3
            assert totals == sorted(set(totals))
            assert all(
                options.min_to <= t <= options.max_to and t < options.all_in_to for t in totals
            )
            offered += len(totals)
    assert offered > 300
