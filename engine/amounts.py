"""Amounts as people type them, and the bet sizes worth a button.

Text is split into a number and a unit, either of which may be missing. Countries write numbers
differently, so `1.500` has two likely readings, unless that is how the reader writes thousands.
Chips are at stake, so neither is guessed: such an amount is refused with its readings, for the
player to choose from.
"""

import re
import unicodedata
from fractions import Fraction
from typing import Literal

from engine.actions import Action, AllIn, BetOptions, RaiseTo
from engine.errors import Refusal
from engine.table.config import MOST_CHIPS
from engine.views import HandView
from engine.writing import ENGLISH_WRITING, Writing

SizeName = Literal["min", "3x", "4x", "half pot", "pot"]

_LONGEST = 40
_AMOUNT = re.compile(r"(?P<number>[0-9.,][0-9., ]*?|[1-9]/[1-9])? ?(?P<unit>[a-z%×][a-z%× ]*)?")
_FILLER = re.compile(r"^(raise |bet )?(to )?[$€£]? ?|( ?chips?|[$€£])$")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[, .])[0-9]{3}((?P=mark)[0-9]{3})*")
_GROUPED_WITH_DECIMALS = re.compile(
    rf"(?P<whole>{_GROUPED.pattern})(?!(?P=mark))[.,](?P<decimals>[0-9]+)"
)
_DECIMAL = re.compile(r"[0-9]*[.,]?[0-9]+")
_ENDS_IN_ZEROS = re.compile(r"(?P<whole>[0-9][0-9., ]*)(?P<mark>[.,])(?P<zeros>0+)")
_DIGITS_IN_A_GROUP = 3
_SCALES = {"": 1, "k": 1_000, "thousand": 1_000, "m": 1_000_000, "million": 1_000_000}
_SMALL_M = re.compile(r"\d\s*m\b")
_BIG_BLINDS = ("bb", "bbs", "big blind", "big blinds")
_POT_SHARES = {
    "": Fraction(1),
    "half": Fraction(1, 2),
    "third": Fraction(1, 3),
    "quarter": Fraction(1, 4),
}
_IDLE_WORDS = ("a", "the", "of", "full", "size", "sized", "bet", "raise")
_ALL_IN = ("all", "all in", "allin", "shove", "jam")


class UnreadableAmount(Refusal):
    wager: bool = False
    """The words for bets, such as `pot`, would have been understood."""


class AmbiguousAmount(Refusal):
    """The text could be a slip, or mean several amounts. `readings` are what to offer."""

    readings: tuple[int, ...]


class AmountTooLarge(Refusal):
    most: int


def parse_chips(text: str, big_blind: int | None = None, writing: Writing = ENGLISH_WRITING) -> int:
    """Read an amount: `500`, `1,500`, `1 500`, `1.5k`, or `30bb` where there is a big blind."""
    number, unit = _split(text, writing)
    if not number and unit in ("thousand", "a thousand", "a million"):
        number, unit = "1", unit.removeprefix("a ")
    scale = big_blind if unit in _BIG_BLINDS else _SCALES.get(unit)
    if scale is None or not number or "/" in number:
        raise UnreadableAmount
    readings = [value * scale for value in _readings(number, writing, scaled=bool(unit))]
    if writing.m_may_be_thousand and _SMALL_M.search(text):
        readings += [chips / 1_000 for chips in readings if chips and chips % 1_000 == 0]
    if max(readings) > MOST_CHIPS:
        raise AmountTooLarge(MOST_CHIPS)
    if len(readings) > 1:
        in_whole_chips = [int(reading) for reading in readings if reading.denominator == 1]
        raise AmbiguousAmount(tuple(sorted(set(in_whole_chips))))
    if not unit and readings[0].denominator > 1:
        # Chips are whole, so a unit is missing.
        scales = [big_blind, 1_000] if big_blind else [1_000]
        raise AmbiguousAmount(tuple(_rounded(readings[0] * scale) for scale in scales))
    return _rounded(readings[0])


def parse_wager(
    text: str, view: HandView, options: BetOptions, writing: Writing = ENGLISH_WRITING
) -> Action:
    """Read a bet or raise, as a total for the round. Whether it is legal is for the hand to say.

    Besides chips, it takes `3x`, `pot`, `half`, `75%`, `2/3`, `min`, `max` and `all`.
    """
    try:
        number, unit = _split(text, writing)
        if not number and unit in _ALL_IN:
            return AllIn()
        return RaiseTo(_wager_total(text, view, options, writing))
    except UnreadableAmount:
        raise UnreadableAmount(wager=True) from None


def check_small_blind(small: int, big: int, big_as_typed: str) -> None:
    """Refuse blinds such as `1/2k`, where the unit may be meant for both."""
    ends_in_a_unit = big_as_typed.rstrip(". ")[-1:].isalpha()
    scales = [scale for scale in _SCALES.values() if scale > 1 and 0 < small * scale <= big]
    if ends_in_a_unit and scales:
        raise AmbiguousAmount((small, small * max(scales)))


def pot_share_total(view: HandView, options: BetOptions, share: Fraction | float) -> int:
    """The total of a wager of this share of the pot, as it would be after calling."""
    pot = view.pot + options.to_call if view.price else view.pot
    return view.price + _rounded(Fraction(share) * pot)


def suggested_sizes(view: HandView, options: BetOptions) -> dict[SizeName, int]:
    """The wagers to offer as buttons: up to three legal totals by name, smallest first.

    Going all-in is not among them.
    """
    if options.no_raise:
        return {}
    pot = min(pot_share_total(view, options, 1), options.max_to)
    wanted: dict[SizeName, int] = {"min": options.min_to}
    if view.street == 0 and view.price and view.rules.variant.has_blinds:
        wanted["3x"] = 3 * view.price  # Before the flop, players count in multiples of the bet.
        if pot < 4 * view.price <= options.max_to:
            wanted["4x"] = 4 * view.price
        else:
            wanted["pot"] = pot
    else:
        wanted["half pot"] = pot_share_total(view, options, 0.5)
        wanted["pot"] = pot
    sizes: dict[SizeName, int] = {}
    least = options.min_to
    for name, total in wanted.items():
        if least <= total <= options.max_to and total != options.all_in_to:
            sizes[name] = total
            least = total + 1
    return sizes


def _wager_total(text: str, view: HandView, options: BetOptions, writing: Writing) -> int:
    number, unit = _split(text, writing)
    words = [word for word in unit.split() if word not in _IDLE_WORDS]
    of_pot = "pot" in words or "/" in number
    unit = " ".join(word for word in words if word != "pot")
    if not number and not of_pot and unit in ("min", "minimum"):
        return options.min_to
    if not number and not of_pot and unit in ("max", "maximum"):
        return options.max_to
    if not number and words and unit in _POT_SHARES:
        share = _POT_SHARES[unit]
    elif number and unit == "%":
        share = _multiple(number, writing) / 100
    elif number and of_pot and unit in ("", "x", "×"):
        share = _multiple(number, writing)
    elif number and unit in ("x", "×"):
        return _times_the_bet(_multiple(number, writing), view)
    else:
        return parse_chips(text, view.rules.small_bet, writing)
    # A share of the pot asks for "that much if I can", so a short stack or a limit trims it.
    return min(pot_share_total(view, options, share), options.max_to)


def _times_the_bet(times: Fraction, view: HandView) -> int:
    # With no bet to multiply, it could mean big blinds or pots.
    bases = (view.price,) if view.price else (view.rules.small_bet, view.pot)
    totals = sorted({_rounded(times * base) for base in bases})
    if len(totals) > 1:
        raise AmbiguousAmount(tuple(totals))
    return totals[0]


def _split(text: str, writing: Writing) -> tuple[str, str]:
    """Tidy the text, and split it into its number and its unit. Either may be empty."""
    if len(text) > _LONGEST:
        raise UnreadableAmount
    if any(character.isdigit() and not character.isdecimal() for character in text):
        raise UnreadableAmount  # 10³ would be normalised to 103.
    text = unicodedata.normalize("NFKC", text).replace("\N{FRACTION SLASH}", "/")
    text = writing.amounts.translate(text)
    spaced = re.sub(r"(?<=[a-z])-(?=[a-z])|['’_]", " ", text.lower())  # As in all-in and 1'500.
    words = " ".join(spaced.split())
    match = _AMOUNT.fullmatch(_FILLER.sub("", words))
    if match is None:
        raise UnreadableAmount
    return (match["number"] or "").strip(), match["unit"] or ""


def _readings(number: str, writing: Writing, *, scaled: bool) -> list[Fraction]:
    """Every value that a number could mean. `scaled` says that a unit follows it.

    In `1.500` the mark groups thousands in some countries and starts decimals in others.
    """
    readings = _literal_readings(number, writing, scaled=scaled)
    if not readings:
        raise UnreadableAmount
    slip = None if scaled else _with_zeros_as_a_group(number, writing)
    return readings if slip is None or slip in readings else [*readings, slip]


def _literal_readings(number: str, writing: Writing, *, scaled: bool) -> list[Fraction]:
    if both := _GROUPED_WITH_DECIMALS.fullmatch(number):
        digits = both["whole"].replace(both["mark"], "")
        return [Fraction(f"{digits}.{both['decimals']}")]
    readings = []
    grouped = _GROUPED.fullmatch(number)
    if grouped:
        readings.append(Fraction(number.replace(grouped["mark"], "")))
    plainly_grouped = grouped and grouped["mark"] == writing.group_mark and not scaled
    if _DECIMAL.fullmatch(number) and not plainly_grouped:
        readings.append(Fraction(number.replace(",", ".")))
    return readings


def _with_zeros_as_a_group(number: str, writing: Writing) -> Fraction | None:
    """What a number such as `1000,000` or `20,00` is, if its last zeros are not decimals.

    One or two after the reader's own decimal mark are, as in a price.
    """
    ending = _ENDS_IN_ZEROS.fullmatch(number)
    if ending is None:
        return None
    zeros = len(ending["zeros"])
    if zeros < _DIGITS_IN_A_GROUP and ending["mark"] == writing.decimal_mark:
        return None
    whole = Fraction(re.sub("[., ]", "", ending["whole"]))
    return whole * Fraction(10) ** max(zeros, _DIGITS_IN_A_GROUP)


def _multiple(number: str, writing: Writing) -> Fraction:
    """The number in `2.5x`, `75%` or `2/3`, which must have just one reading."""
    readings = [Fraction(number)] if "/" in number else _readings(number, writing, scaled=True)
    if len(readings) > 1:
        raise UnreadableAmount
    return readings[0]


def _rounded(chips: Fraction) -> int:
    return int(chips + Fraction(1, 2))
