"""Odds in words."""

from math import ceil

from cardroom.language import number, tr, tr_as, tr_plural
from cardroom.present.games import wild_note
from cardroom.present.markup import Markup, chance_text, labelled
from cardroom.present.results import made_hand_text
from engine.cards import Cards
from engine.odds.query import RANDOM, Query, Range, ways_to_keep
from engine.odds.ranges import parts_of, without_weight
from engine.odds.results import Chances, Odds
from engine.odds.shorthand import is_gapper_and_up, is_percentage
from engine.ranking import MadeHand

_LONGEST_QUOTE = 40


def quote_typed(text: str, markup: Markup) -> str:
    """Repeat what the user typed, cut short and made safe to show."""
    line = "".join(character for character in text if character.isprintable())
    if len(line) > _LONGEST_QUOTE:
        line = line[: _LONGEST_QUOTE - 1] + "…"
    return markup.quote(line)


def odds_lines(query: Query, odds: Odds, markup: Markup) -> list[str]:
    """The answer to a question of odds: a heading, each hand, and how the figures were reached."""
    heading = [markup.bold(tr(query.rules.variant.name)), wild_note(query.rules.wild)]
    if query.board:
        # Translators: the shared cards, in a heading: "Texas Hold'em, board A♥ 7♣ 2♦".
        heading.append(tr("board {cards}", cards=markup.cards(query.board)))
    lines = [", ".join(part for part in heading if part)]
    for place, (hand, chances) in enumerate(zip(query.hands, odds.hands, strict=True)):
        name = _name(hand, markup)
        if odds.made:
            lines.append(labelled(name, _verdict(chances, markup)))
            lines += _made_lines(odds.made[place], markup)
        else:
            lines.append(labelled(name, _chances(query, chances, markup)))
    return lines + [markup.small(note) for note in _notes(query, odds)]


def _name(hand: Cards | Range, markup: Markup) -> str:
    if isinstance(hand, Range):
        return quote_typed(hand.text, markup)
    # Translators: stands in place of a hand's cards, when they may be any.
    return tr_as("a hand", "random") if hand == RANDOM else markup.cards(hand)


def _chances(query: Query, chances: Chances, markup: Markup) -> str:
    equity = markup.bold(chance_text(chances.equity))
    win = chance_text(chances.win)
    tie = chance_text(chances.tie)
    if len(query.rules.judges) > 1:
        # Translators: each field is a percentage. To scoop is to win both halves of a hi-lo pot.
        return tr("{equity} equity (scoop {win}, split {tie})", equity=equity, win=win, tie=tie)
    # Translators: each field is a percentage. Equity is a hand's average share of the pot.
    return tr("{equity} equity (win {win}, tie {tie})", equity=equity, win=win, tie=tie)


def _verdict(chances: Chances, markup: Markup) -> str:
    """How a hand fares when no card is left to come."""
    if chances.tie:
        is_whole = round(1000 * chances.equity) % 10 == 0
        share = chance_text(chances.equity, 0 if is_whole else 1)
        # Translators: this, "wins" and "loses" follow a hand's cards and a colon.
        return markup.bold(tr_as("a hand", "takes {share} of the pot", share=share))
    return markup.bold(tr_as("a hand", "wins")) if chances.win else tr_as("a hand", "loses")


def _made_lines(made: tuple[MadeHand | None, ...], markup: Markup) -> list[str]:
    """What a finished hand makes, with a line for each share of the pot. Only a low can fail."""
    texts = [made_hand_text(hand, markup) if hand else tr("No low") for hand in made]
    return [f"  {text}" for text in texts]


def _notes(query: Query, odds: Odds) -> list[str]:
    """Footnotes: whether the figures are exact, and what was assumed in reaching them."""
    notes = []
    if odds.margin is not None:
        points = ceil(1000 * odds.margin) / 10
        notes.append(
            # Translators: {points} is percentage points, such as "0.4".
            tr_plural(
                "Sampled from {count} deal: each equity is within ±{points} points, "
                "with 95% confidence.",
                "Sampled from {count} deals: each equity is within ±{points} points, "
                "with 95% confidence.",
                odds.deals,
                points=number(points, 1),
            )
        )
    elif not odds.made:
        notes.append(
            # Translators: the odds are exact, since every possible deal was counted.
            tr_plural("Exact, over {count} deal.", "Exact, over {count} deals.", odds.deals)
        )
    if any(len(ways_to_keep(query.rules.variant, held)) > 1 for held in query.known):
        notes.append(tr("A hand that has yet to discard keeps whichever two cards turn out best."))
    if query.shares_last_card and query.shared_to_come:
        notes.append(tr("The deck runs short, so the last card is shared."))
    if RANDOM in query.hands and query.rules.variant.streets[-1].draw:
        notes.append(tr("A random hand is played as it is dealt, with no draw."))
    return notes + _range_notes(query)


def _range_notes(query: Query) -> list[str]:
    """Footnotes on how we read the shorthand that not everyone reads alike."""
    parts: list[str] = []
    for hand in query.ranges.values():
        parts += map(without_weight, parts_of(hand.text))
    notes = []
    if any(map(is_percentage, parts)):
        notes.append(tr("A percentage takes the hands that do best against three random ones."))
    if any(map(is_gapper_and_up, parts)):
        notes.append(
            # Translators: about the shorthand for ranges. Leave the examples as they are.
            tr("With a gap, + raises the lower card: 86s+ is 86s,87s. 86s-AQs raises both.")
        )
    return notes
