"""What beats what in a game, shown by example hands, best first."""

from collections.abc import Sequence
from typing import NamedTuple

from cardroom.language import tr
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen, Section
from engine.cards import RANK_LETTERS, RANKS, Cards, card_text, parse_cards
from engine.phrases import translatable
from engine.ranking import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, Category, Ranking
from engine.variants import Variant, wild_cards, wild_name


class _Example(NamedTuple):
    """A hand, with words for it in English that is marked for the catalogues."""

    cards: Cards
    name: str
    note: str = ""


# The numbers stand for `_SPARE_RANKS`, or in a straight for one of the `_RUNS`. No example may have
# a wild card by accident, since that would make it a better hand than it claims to be.
_HIGH_HANDS = {
    Category.FIVE_OF_A_KIND: "{0}s {0}h {0}d {0}c {wild}",  # English
    Category.STRAIGHT_FLUSH: "{0}s {1}s {2}s {3}s {4}s",  # English
    Category.QUADS: "{2}s {2}h {2}d {2}c {6}d",  # English
    Category.FULL_HOUSE: "{1}s {1}h {1}d {5}c {5}h",  # English
    Category.FLUSH: "{0}d {2}d {3}d {5}d {6}d",  # English
    Category.STRAIGHT: "{0}c {1}d {2}s {3}h {4}c",  # English
    Category.TRIPS: "{6}s {6}h {6}c {1}d {4}s",  # English
    Category.TWO_PAIR: "{3}s {3}d {5}h {5}c {0}s",  # English
    Category.PAIR: "{4}h {4}s {0}c {2}d {6}h",  # English
    Category.HIGH_CARD: "{0}c {2}d {3}s {4}h {6}c",  # English
}
_HIGH_NOTES = {
    # Translators: this and the next are notes under an example of each kind of hand.
    Category.FIVE_OF_A_KIND: translatable("Only with a wild card"),
    Category.STRAIGHT_FLUSH: translatable("In a row and of one suit"),
    Category.FULL_HOUSE: translatable("Three of a kind and a pair"),
    Category.FLUSH: translatable("Any five of one suit"),
    Category.STRAIGHT: translatable("Five in a row, of any suits"),
    Category.HIGH_CARD: translatable("None of the above"),
}
_SPARE_RANKS = "AKQJ9876"
"""Every deck has these. There is no ten, which is wider than the rest."""
_RUNS = ("98765", "T9876", "AKQJT", "9876A")

_LOW_RULES = {
    ACE_TO_FIVE: translatable(
        "The lowest five cards win. Aces are low. Pairs hurt, but straights and flushes do not."
    ),
    EIGHT_OR_BETTER: translatable(
        "A low is five different ranks, none above 8. Aces are low, and straights and "
        "flushes do not hurt. If nobody has a low, high takes the whole pot."
    ),
    DEUCE_TO_SEVEN: translatable(
        "The worst ordinary hand wins. Aces are high, and pairs, straights and flushes all hurt."
    ),
    BADUGI: translatable(
        "Cards count only if no two share a suit or a rank. More cards beat fewer, and then "
        "the lowest win. Aces are low."
    ),
}
_LOW_HANDS = {
    ACE_TO_FIVE: (
        _Example(
            parse_cards("5s 4h 3d 2c As"),
            # Translators: a low hand is named for its highest card, or its highest two.
            translatable("Five low"),
            translatable("The best hand"),
        ),
        _Example(parse_cards("7h 5d 4c 3s 2h"), translatable("Seven-five low")),
        _Example(parse_cards("7c 6s 3h 2d Ac"), translatable("Seven-six low")),
        _Example(parse_cards("Kd Qc Js 9h 8d"), translatable("King low")),
        _Example(
            parse_cards("As Ah 4d 3c 2s"),
            translatable("One pair"),
            translatable("Loses to any hand without a pair"),
        ),
    ),
    EIGHT_OR_BETTER: (
        _Example(
            parse_cards("5s 4h 3d 2c As"), translatable("Five low"), translatable("The best low")
        ),
        _Example(parse_cards("7h 5d 4c 3s 2h"), translatable("Seven-five low")),
        _Example(parse_cards("7c 6s 3h 2d Ac"), translatable("Seven-six low")),
        _Example(
            parse_cards("8d 7c 6s 5h 4d"),
            translatable("Eight low"),
            translatable("The worst that counts"),
        ),
        _Example(parse_cards("9s 4h 3d 2c As"), translatable("No low")),
    ),
    DEUCE_TO_SEVEN: (
        _Example(
            parse_cards("7s 5h 4d 3c 2s"),
            translatable("Seven-five low"),
            translatable("The best hand"),
        ),
        _Example(parse_cards("7h 6d 4c 3s 2h"), translatable("Seven-six low")),
        _Example(parse_cards("8c 5s 4h 3d 2c"), translatable("Eight low")),
        _Example(
            parse_cards("Ad 5c 4s 3h 2d"),
            translatable("Ace low"),
            translatable("The ace is the highest card"),
        ),
        _Example(parse_cards("2s 2h 5d 4c 3s"), translatable("One pair")),
        _Example(parse_cards("6h 5d 4c 3s 2h"), translatable("Straight")),
        _Example(parse_cards("7c 5c 4c 3c 2c"), translatable("Flush")),
    ),
    BADUGI: (
        _Example(
            parse_cards("4s 3h 2d Ac"),
            translatable("Badugi"),
            translatable("All four count. The best hand"),
        ),
        _Example(parse_cards("Ks Qh Jd 9c"), translatable("Badugi")),
        _Example(
            parse_cards("4s 3s 2d Ac"),
            # Translators: in Badugi, how many of a hand's four cards count.
            translatable("Three cards"),
            translatable("The 4 is left out, for its suit"),
        ),
        _Example(
            parse_cards("2s 2h Ad Ac"),
            translatable("Two cards"),
            translatable("Only one of each rank counts"),
        ),
        _Example(parse_cards("4h 3h 2h Ah"), translatable("One card")),
    ),
}
_HIGH_TIES = translatable(
    "Between hands of a kind, the higher cards win, and then the kickers: the cards left over. "
    "Suits never break a tie."
)
_LOW_TIES = translatable(
    "Between low hands, compare the highest card first, then the next. The lower wins."
)


def ranks_screen(variant: Variant, wild: str | None, markup: Markup) -> Screen:
    """The hands of one game, with a list for each share of the pot."""
    ladders = [_ladder(ranking, wild, markup) for ranking in variant.rankings]
    lines = [markup.aside(tr("{game}, best hand first", game=tr(variant.name)))]
    if used := variant.hole_cards_used:
        # Translators: {number} is 2.
        lines.append(tr("Use exactly {number} of your own cards.", number=used))
    ties = " ".join(tr(_LOW_TIES) if each.lowball else tr(_HIGH_TIES) for each in variant.rankings)
    title = tr("Hand ranks")
    if len(ladders) == 1:
        return Screen(title, lines + ladders[0], footer=ties)
    high, low = ladders
    halves = [Section(tr("High: half the pot"), high), Section(tr("Low: the other half"), low)]
    return Screen(title, lines, halves, ties)


def wild_text(wild: str) -> str:
    """Say which cards are wild, and what that means."""
    # Translators: {ranks} is such as "kings" or "jokers".
    return tr(
        "{ranks:cap} are wild: each stands for whatever card makes your hand best.",
        ranks=tr(wild_name(wild)),
    )


def _ladder(ranking: Ranking, wild: str | None, markup: Markup) -> list[str]:
    if ranking.lowball:
        examples = _example_lines(_LOW_HANDS[ranking], markup)
        return [tr(_LOW_RULES[ranking]), *examples]
    lines = [wild_text(wild)] if wild else []
    lines.append(tr("Aces are highest, then kings, queens, jacks and the numbers."))
    if ranking.flush_beats_full_house:
        lines.append(tr("Here a flush beats a full house, and A-6-7-8-9 is a straight."))
    return [*lines, *_example_lines(_high_hands(ranking, wild), markup)]


def _high_hands(ranking: Ranking, wild: str | None) -> list[_Example]:
    letters = zip(RANK_LETTERS, RANKS, strict=True)
    natural = {letter for letter, rank in letters if rank in ranking.ranks and letter != wild}
    spare = [letter for letter in _SPARE_RANKS if letter in natural]
    run = next(run for run in _RUNS if natural.issuperset(run))
    wild_card = card_text(wild_cards(wild)[0]) if wild else ""
    examples = []
    for category in reversed(ranking.categories):
        if category is Category.FIVE_OF_A_KIND and not wild:
            continue
        ranks = run if category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH) else spare
        cards = parse_cards(_HIGH_HANDS[category].format(*ranks, wild=wild_card))
        examples.append(_Example(cards, category.value, _HIGH_NOTES.get(category, "")))
    return examples


def _example_lines(examples: Sequence[_Example], markup: Markup) -> list[str]:
    lines = []
    for cards, name, note in examples:
        lines.append(f"{markup.cards(cards)} {markup.bold(tr(name))}")
        if note:
            lines.append(markup.aside(f"↳ {tr(note)}"))
    return lines
