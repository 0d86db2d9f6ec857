"""Places in a tournament or on a board, such as "3rd"."""

from babel import Locale

from cardroom.language import current_language, tr_as


def ordinal(place: int) -> str:
    """A place in figures, as a word that a sentence can inflect."""
    match Locale.parse(current_language().locale).ordinal_form(place):
        case "one":
            # Translators: For the numbers in CLDR's ordinal category "one", if the language has it.
            # In French that is 1, and in Spanish 1, 3, 21, 23 and so on.
            return tr_as("ordinal", "{place}st", place=place)
        case "two":
            # Translators: For CLDR's ordinal category "two". Without it, write as for "{place}th".
            return tr_as("ordinal", "{place}nd", place=place)
        case "few":
            # Translators: For CLDR's ordinal category "few". Without it, write as for "{place}th".
            return tr_as("ordinal", "{place}rd", place=place)
        case _:
            # Translators: Any other place, without the word "place". It stands alone in a column
            # of prizes, and is a field in sentences such as "Ann is out in 4th".
            return tr_as("ordinal", "{place}th", place=place)
