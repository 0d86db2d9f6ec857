"""A hand from a file, as one of its players saw it."""

import pytest

from engine.actions import Call, RaiseTo
from engine.cards import UNKNOWN, parse_cards
from engine.history.choices import choices_of
from engine.phh.document import read_tables
from engine.phh.errors import BadHistory
from engine.phh.read import read_record
from engine.phh.seen import seen_from
from tests.support.past_hands import exported, varied_hands
from tests.support.phh_hands import BOARD, INF, deal

ALL_IN = f"p2 cbr 1000, p1 cc, p1 sm AcAd, p2 sm KcKd, {BOARD}"


def record(cards, actions, stacks=(1000, 1000)):
    fields = {"variant": "NT", "antes": [0, 0], "blinds_or_straddles": [50, 100], "min_bet": 100}
    steps = f"{deal(cards)}, {actions}".split(", ")
    return read_record(fields | {"starting_stacks": list(stacks), "actions": steps})


def test_it_holds_only_the_player_s_own_cards():
    seen = seen_from(record("AcAd KcKd", ALL_IN), position=1)
    assert seen.down == ((UNKNOWN, UNKNOWN), parse_cards("Kc Kd"))
    assert [choice.made for choice in choices_of(seen)] == [RaiseTo(1000)]


def test_cards_that_are_named_only_at_the_showdown_were_known_to_their_holder():
    ((view, made),) = choices_of(seen_from(record("???? ????", ALL_IN), position=0))
    assert (view.cards, made) == (parse_cards("Ac Ad"), Call())


def test_a_stack_that_is_not_given_is_deep():
    seen = seen_from(record("AcAd KcKd", "p2 f", stacks=(INF, 1000)), position=1)
    assert seen.hand.stacks == (100_000, 1000)


@pytest.mark.parametrize(
    ("cards", "actions", "position", "words"),
    [
        ("AcAd ????", "p2 f", 1, "all of p2's cards"),
        ("AcAd KcKd", "p2 cc, p1 cc, d db ??????, p1 cbr 100, p2 f", 0, "dealt face up"),
        ("AcAd KcKd", "p2 f", 2, "no p3 among 2"),
        ("AcAd KcKd", "p2 cc", 0, "stops before the hand ends"),
    ],
)
def test_a_hand_that_cannot_be_reviewed_is_refused(cards, actions, position, words):
    with pytest.raises(BadHistory, match=words):
        seen_from(record(cards, actions), position)


@pytest.mark.parametrize("game", ["stud-hilo", "badugi"])
def test_an_exported_hand_gives_the_choices_that_the_stored_one_does(game):
    def choices(seen):
        return [(view.cards, view.pot, made) for view, made in choices_of(seen)]

    for played in varied_hands(game)[::8]:
        player = played.deal.players[0]
        ((_, table),) = read_tables([exported(played.archived, player, "phh")])
        from_file = seen_from(read_record(table), position=0)
        assert choices(from_file) == choices(played.archived.seen_by(player))
