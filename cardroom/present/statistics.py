"""A player's statistics in words, and their graph described for those who cannot see it."""

from collections.abc import Sequence

from cardroom.language import number, percent, tr, tr_as, tr_plural
from cardroom.present import quantities
from cardroom.present.chips import win_rate_text
from cardroom.present.hand_words import hand_name
from cardroom.present.markup import Markup, winnings_text
from cardroom.present.screen import Screen, Section, aligned
from cardroom.services.statistics import Career
from cardroom.store.seasons import Record
from cardroom.store.standings import win_rate
from cardroom.store.statistics import Point, Totals
from engine.phrases import translatable
from engine.stats.best import BestHands, Kind
from engine.stats.counts import Counts

_BEST: dict[Kind, str] = {
    # Translators: this and the next six are kinds of hand. Each labels a player's best of the kind.
    "high": translatable("High"),
    "wild": translatable("With wilds"),
    "short_deck": translatable("Short-deck"),
    "short_deck_wild": translatable("Short-deck, wilds"),
    "low": translatable("Ace-to-five low"),
    "deuce_to_seven": translatable("2-7 low"),
    "badugi": translatable("Badugi"),
}


def career_screen(career: Career, markup: Markup) -> Screen:
    """A player's results, style of play, best hands and tournament record."""
    totals = career.totals
    title = tr("Statistics: {name}", name=markup.name(career.person.id))
    tournaments = Section(tr("Tournaments"), _tournaments(career.tournaments, markup))
    if not totals.counts.hands:
        # Translators: "one" is a hand.
        advice = tr("{join} deals one.", join=markup.command("poker join"))
        lines = [tr("No cash hands yet."), advice]
        return Screen(title, lines, [tournaments])
    sections = [
        Section(tr("Style of play"), _style(totals.counts, markup)),
        Section(tr("Best hands at a showdown"), _best_hands(totals.best, markup)),
        tournaments,
    ]
    # Translators: each sentence starts with the label of the statistic that it explains.
    meanings = tr(
        "All-in adjusted is the winnings had every all-in paid its fair share. Aggression is how "
        "often a move after the first round was a bet or a raise."
    )
    return Screen(title, _results(totals, markup), sections, meanings)


def graph_description(points: Sequence[Point]) -> str:
    """The graph of winnings in words, as the picture's alternative text."""
    last = points[-1]
    nets = [point.net for point in points]
    # Translators: {hands} is like "300 hands". The other fields are like "+1,200" or "-40".
    return tr(
        "A line graph of chips won over {hands}. Winnings range from {least} to {most}, and end "
        "at {last}. Adjusted for luck at all-ins, they end at {adjusted}.",
        hands=quantities.hands(last.hands),
        least=winnings_text(min(nets)),
        most=winnings_text(max(nets)),
        last=winnings_text(last.net),
        adjusted=winnings_text(round(last.adjusted)),
    )


def _results(totals: Totals, markup: Markup) -> list[str]:
    counts = totals.counts
    rows = [
        # Translators: chips won at cash tables, as against tournaments.
        (winnings_text(counts.net), markup.bold(tr_as("statistic", "Cash winnings"))),
        (number(counts.hands), tr_as("statistic", "Hands")),
        (win_rate_text(win_rate(counts)), tr_as("statistic", "Big blinds per 100 hands")),
        (number(counts.biggest_pot), tr_as("statistic", "Biggest pot")),
        (winnings_text(round(counts.net - totals.luck)), tr_as("statistic", "All-in adjusted")),
    ]
    lines = aligned(rows, markup)
    if totals.all_ins_waiting:
        # Translators: their odds have yet to be calculated.
        waiting = tr_plural(
            "{count} all-in still being worked out",
            "{count} all-ins still being worked out",
            totals.all_ins_waiting,
        )
        lines.append(markup.aside(waiting))
    return lines


def _style(counts: Counts, markup: Markup) -> list[str]:
    """How often the player did each thing, as a share and as a count of their chances."""
    rates = [
        # Translators: a row's label, after its figures. Each has room for about 22 characters.
        (counts.entered, counts.chances_to_enter, tr_as("statistic", "Paid to play (VPIP)")),
        # Translators: raised in the first round of betting.
        (
            counts.raised_first_round,
            counts.chances_to_enter,
            tr_as("statistic", "Raised early (PFR)"),
        ),
        (
            counts.three_bets,
            counts.chances_to_three_bet,
            tr_as("statistic", "Re-raised (three-bet)"),
        ),
        (counts.later_wagers, counts.later_moves, tr_as("statistic", "Aggression")),
        (counts.showdowns, counts.saw_second_round, tr_as("statistic", "Showdowns reached")),
        (counts.showdowns_won, counts.showdowns, tr_as("statistic", "Showdowns won")),
    ]
    rows = [
        (percent(times / chances) if chances else "–", f"{times}/{chances}", name)
        for times, chances, name in rates
    ]
    return aligned(rows, markup)


def _best_hands(best: BestHands, markup: Markup) -> list[str]:
    lines = []
    for kind, made in best.items():
        label = tr(_BEST[kind])
        lines += [f"{markup.cards(made.cards)} {label}", markup.aside(hand_name(made.name))]
    # Translators: no hands.
    return lines or [tr("None shown yet.")]


def _tournaments(record: Record, markup: Markup) -> list[str]:
    if not record.played:
        # Translators: no tournaments.
        return [tr("None played yet.")]
    rows = [
        # Translators: prizes minus buy-ins.
        (winnings_text(record.net), tr_as("statistic", "Winnings, less entries")),
        # Translators: this and the next two count tournaments.
        (number(record.played), tr_as("statistic", "Played")),
        (number(record.wins), tr_as("statistic", "Won")),
        (number(record.cashes), tr_as("statistic", "In the prizes")),
        (number(record.knockouts), tr_as("statistic", "Knockouts")),
    ]
    return aligned(rows, markup)
