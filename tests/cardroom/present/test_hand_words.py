"""Hands' names in another language."""

from gettext import NullTranslations

import pytest

from cardroom.language import Language, speaking, tr
from cardroom.present.hand_words import hand_name, hand_phrase
from cardroom.present.holding import describe_holding
from engine.cards import parse_cards
from engine.ranking import ACE_TO_FIVE, BADUGI, HIGH, judge_for
from engine.ranking.margins import made_shape
from engine.viewing import hand_view
from tests.support.hands import deal

WORDS = {
    "kings": "Könige|dat=Königen",
    "fours": "Vieren",
    "seven": "Sieben",
    "five": "Fünf",
    "Pair of {ranks}": "Paar {ranks}",
    "Full house, {ranks} full of {pair}": "Full House, {pair} zu {ranks:dat}",
    "{rank} low": "{rank} tief",
    "{rank}-{second} low": "{rank}-{second} tief",
    "Two-card hand, {rank} high": "Zwei Karten, {rank} hoch",
    "three {ranks}": "drei {ranks}|dat=drei {ranks:dat}",
    "with {hand}": "mit {hand:dat}",
}


class FewWords(NullTranslations):
    def gettext(self, message):
        return WORDS.get(message, message)


class Sample(Language):
    translations = FewWords()


GERMAN = Sample("de", "Deutsch", "de")


def made(cards, ranking=HIGH):
    return judge_for(ranking).best_hand(parse_cards(cards))


@pytest.mark.parametrize(
    ("ranking", "cards", "stored", "shown"),
    [
        (
            HIGH,
            "Kc Kd Ks 4h 4d",
            "Full house, kings full of fours",
            "Full House, Vieren zu Königen",
        ),
        (ACE_TO_FIVE, "7c 5d 4s 3h 2d", "Seven-five low", "Sieben-Fünf tief"),
        (ACE_TO_FIVE, "7c", "Seven low", "Sieben tief"),
        (BADUGI, "7c 9c 2d 3d", "Two-card hand, seven high", "Zwei Karten, Sieben hoch"),
    ],
)
def test_a_hand_is_stored_in_english_and_shown_translated(ranking, cards, stored, shown):
    with speaking(GERMAN):
        name = made(cards, ranking).name
        assert (name, hand_name(name)) == (stored, shown)


def test_a_sentence_chooses_the_case_of_a_hand_and_of_its_rank():
    with speaking(GERMAN):
        trips = hand_phrase(HIGH, made_shape(HIGH, made("Kc Kd Ks 4h 2d")))
        assert trips == "drei Könige"
        assert tr("with {hand}", hand=trips) == "mit drei Königen"


def test_the_same_cards_are_described_to_each_reader_in_their_own_language():
    view = hand_view(deal(2, ["Kc Kd", "7c 2d"]), viewer=0)
    assert describe_holding(view).title == "Pair of kings"
    with speaking(GERMAN):
        assert describe_holding(view).title == "Paar Könige"
