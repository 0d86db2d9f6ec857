"""A scene finds English words in what the bot said in another language."""

from gettext import NullTranslations

from cardroom.language import Language, capitalised, speaking, tr, tr_as, tr_plural
from tests.support.back_translation import BackTranslation

GERMAN = {
    "Next": "Weiter",
    "Next street": "Weiter",
    "Call {amount}": "{amount} zahlen",
    "kings": "Könige|dat=Königen",
    "wins with {hand}": "gewinnt mit {hand:dat}",
    "{count} hands": "{count} Hände",
}


class Catalogue(NullTranslations):
    def gettext(self, message):
        return GERMAN[message]

    def pgettext(self, context, message):
        return GERMAN[message]

    def ngettext(self, singular, plural, count):
        return GERMAN[plural]


class MadeUpGerman(Language):
    translations = Catalogue()


def test_words_are_read_back_whatever_their_order_form_and_surroundings():
    with BackTranslation.watching() as english, speaking(MadeUpGerman("de", "Deutsch", "de")):
        call = tr_as("button", "Call {amount}", amount=1500)
        wins = capitalised(tr("wins with {hand}", hand=tr("kings")))
        hands = tr_plural("{count} hand", "{count} hands", 3)
    text = f"**{call}** · {wins} · {hands}"
    assert text == "**1.500 zahlen** · Gewinnt mit Königen · 3 Hände"
    assert english.readings(text) == ["**Call 1,500** · wins with kings · 3 hands"]


def test_a_translation_that_two_messages_share_is_read_as_either():
    with BackTranslation.watching() as english, speaking(MadeUpGerman("de", "Deutsch", "de")):
        assert english.readings(tr("Next")) == ["Next"]
        assert english.readings(tr("Next street")) == ["Next", "Next street"]
