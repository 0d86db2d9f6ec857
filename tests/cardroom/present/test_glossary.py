"""The glossary of `/help` is in the alphabetical order of its reader's terms."""

from dataclasses import dataclass
from gettext import NullTranslations

from cardroom.language import Language, speaking
from cardroom.present.help import help_screen
from cardroom.present.markup import Markup


class TwoTerms(NullTranslations):
    def pgettext(self, _context, english):
        return {"Stack": "Échange", "Street": "abattage"}.get(english, english)


@dataclass(frozen=True)
class SomeFrench(Language):
    translations = TwoTerms()


def test_neither_an_accent_nor_a_small_letter_sends_a_term_to_the_end():
    with speaking(SomeFrench("fr", "Français", "fr")):
        lines = help_screen("words", Markup()).lines
    terms = [line.partition(":")[0] for line in lines]
    assert terms[0] == "abattage"
    assert terms.index("Draw") < terms.index("Échange") < terms.index("Kicker")
