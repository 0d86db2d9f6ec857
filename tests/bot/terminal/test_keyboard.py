"""What may be typed in the terminal at dealer's choice."""

import pytest

from bot.terminal.keyboard import command_for
from engine.errors import ImpossibleGame
from tests.support.cash_table import A, B, CashTable


def rules_after_typing(line):
    table = CashTable(A, B, game="dealers-choice", wild="K")
    table.send(command_for(line, table.view(table.actor)))
    return table.view().hand.rules


@pytest.mark.parametrize(
    ("line", "wild"),
    [
        ("stud", "K"),
        ("stud deuces", "2"),
        ("choose stud jokers wild", "jokers"),
        ("stud none", None),
    ],
)
def test_wild_cards_may_follow_the_game(line, wild):
    rules = rules_after_typing(line)
    assert (rules.game, rules.wild) == ("stud", wild)


@pytest.mark.parametrize(
    ("line", "reason"),
    [("stud bananas", "one rank"), ("razz 2", "played for low"), ("snap 2", "Choose one of")],
)
def test_a_call_that_cannot_be_played_is_refused_with_its_reason(line, reason):
    with pytest.raises(ImpossibleGame, match=reason):
        rules_after_typing(line)
