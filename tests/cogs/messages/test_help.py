"""What the bot teaches about a game is what the engine does in it."""

import re
from itertools import pairwise

import pytest

from cardroom.present.help import TOPICS
from cogs.messages.help import game_rules_post, hand_ranks_post, help_post
from cogs.messages.limits import MOST_CHARACTERS, length
from engine.cards import parse_cards
from engine.ranking import NO_HAND, judge_for
from engine.ranking.rules import unpack
from engine.table.config import MOST_CHIPS
from engine.variants import GAMES, LIMITS, WILD_CHOICES, Rules
from tests.support.discord_limits import check_in_every_language

EXAMPLE = re.compile(r"^`([^`]+)` \*\*(.+)\*\*$", re.MULTILINE)
EVERY_WILD = [
    *(("holdem", wild) for wild in WILD_CHOICES),
    *(("short-deck", wild) for wild in ("jokers", *"6789TJQKA")),
]


def rules_of(game, wild=None, limit="no-limit", small_bet=20):
    return Rules(game, limit, small_bet, 2 * small_bet, wild=wild)


def examples(text):
    found = EXAMPLE.findall(text.replace("\N{VARIATION SELECTOR-15}", ""))
    return [(parse_cards(cards), name) for cards, name in found]


@pytest.mark.parametrize(("game", "wild"), [(game, None) for game in GAMES] + EVERY_WILD)
def test_each_example_hand_can_be_dealt_and_beats_the_next(game, wild):
    rules = rules_of(game, wild)
    lists = hand_ranks_post(rules, embeds=False).text.split("**Low: ")

    for ranking, text in zip(rules.variant.rankings, lists, strict=True):
        hands = examples(text)
        strengths = [judge_for(ranking, rules.wilds).strength(cards) for cards, _ in hands]
        names = [name for _, name in hands]
        assert len(hands) >= 5
        assert all(set(cards) <= set(rules.deck) for cards, _ in hands)
        assert all(better > worse for better, worse in pairwise(strengths))
        assert (strengths[-1] == NO_HAND) == (names[-1] == "No low")
        if not ranking.lowball:
            assert [unpack(ranking, strength)[0].value for strength in strengths] == names
            assert ("Five of a kind" in names) == bool(wild)


def test_a_tables_rules_give_its_own_limit_stakes_and_wild_cards():
    stud = game_rules_post(rules_of("stud", "2", "fixed-limit"), embeds=False).text
    omaha = game_rules_post(rules_of("omaha"), embeds=False).text

    assert "It is 20, and from “Fifth street” on it is 40. A round allows 3 raises." in stud
    assert "Deuces are wild" in stud
    assert "bring-in" in stud
    assert "**No-limit**" in omaha
    assert "big blind" in omaha
    assert "wild" not in omaha


@pytest.mark.parametrize("embeds", [True, False])
def test_every_page_fits(embeds):
    def pages():
        yield from (help_post(topic, embeds=embeds) for topic in TOPICS)
        for game, variant in GAMES.items():
            for limit in LIMITS:
                rules = rules_of(game, "jokers" if variant.high_only else None, limit, MOST_CHIPS)
                yield hand_ranks_post(rules, embeds=embeds)
                yield game_rules_post(rules, embeds=embeds)

    check_in_every_language(pages)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_page_has_room_to_grow_by_half_in_translation(topic):
    as_text = help_post(topic, embeds=False).text
    fields = help_post(topic, embeds=True).embed.fields

    assert 1.5 * length(as_text) <= MOST_CHARACTERS
    assert all(1.5 * length(text) <= 1_024 for _, text in fields)
