"""The screens of `/review`: a decision in a hand, and the costliest of an evening."""

from collections.abc import Iterator

from cardroom.language import tr, tr_plural
from cardroom.present import review as words
from cardroom.present.games import stage_name, wild_note
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen, Section
from cardroom.present.table import dotted, seat_lines
from cardroom.services.own_hands import OwnHand
from cardroom.services.reviews import Evening, Mistake, ReviewedHand


def decision_drafts(
    reviewed: ReviewedHand, decision: int, markup: Markup, *, pictured: bool, mid_hand: bool
) -> Iterator[Screen]:
    """One decision under its hand's overview, in full and then shorter, for a front end to fit.

    Without a picture, the words have the seats too. `mid_hand` is for a player who asked for their
    last hand during another, and may have meant that one.
    """
    review = reviewed.review
    title = _title(reviewed.hand)
    overview = _overview_lines(reviewed, markup)
    if mid_hand:
        overview.insert(0, markup.aside(tr("The hand in play can be reviewed once it is over.")))
    if not review.judgements:
        yield Screen(title, overview)
        return
    judgement = review.judgements[decision]
    section = words.decision_section(review, decision, markup, pictured=pictured)
    footer = " ".join([words.basis_text(judgement), *words.caveats(review)])
    if not pictured:
        seats = seat_lines(reviewed.table_at(decision), markup)
        heading = dotted(tr("The table"), wild_note(judgement.view.rules.wild))
        yield Screen(title, overview, [section, Section(heading, seats)], footer)
    yield Screen(title, overview, [section], footer)


def evening_screen(evening: Evening, markup: Markup) -> Screen:
    """A player's costliest decisions, numbered from the worst."""
    title = tr("Your costliest decisions")
    count = len(evening.labels)
    if not evening.mistakes:
        return Screen(title, [_no_mistake_text(count)])
    sections = [
        _mistake_section(number, mistake, markup)
        for number, mistake in enumerate(evening.mistakes, start=1)
    ]
    return Screen(title, [markup.aside(_scope_text(count))], sections)


def _no_mistake_text(hands: int) -> str:
    if hands == 1:
        return tr("I found no mistake in your last hand.")
    return tr_plural(
        "I found no mistake in your last {count} hand.",
        "I found no mistake in your last {count} hands.",
        hands,
    )


def _scope_text(hands: int) -> str:
    if hands == 1:
        # Translators: under the title "Your costliest decisions".
        return tr("From your last hand.")
    return tr_plural("From your last {count} hand.", "From your last {count} hands.", hands)


def _overview_lines(reviewed: ReviewedHand, markup: Markup) -> list[str]:
    summary = words.overview_line(reviewed.review)
    if not reviewed.hand.seen.missed_a_turn:
        return [summary]
    if not reviewed.review.judgements:
        return [tr("You were out of time or away in this hand, so it has no decision of yours.")]
    return [summary, markup.aside(tr("Moves made for you, out of time or away, are not judged."))]


def _title(hand: OwnHand) -> str:
    if hand.practice:
        return tr("Review of practice hand {label}", label=str(hand.seen.hand.number))
    # Translators: a review is the coach's judgement of the reader's play. {label} is a number.
    return tr("Review of hand {label}", label=hand.label)


def _hand_name(hand: OwnHand) -> str:
    if hand.practice:
        return tr("Practice hand {label}", label=str(hand.seen.hand.number))
    return tr("Hand {label}", label=hand.label)


def _mistake_section(number: int, mistake: Mistake, markup: Markup) -> Section:
    hand, _, judgement = mistake
    lines = [
        words.verdict_line(judgement, markup),
        words.holding_line(judgement, markup),
        *words.cost_lines(judgement),
        markup.aside(words.basis_text(judgement)),
    ]
    return Section(dotted(f"{number}. {_hand_name(hand)}", stage_name(judgement.view)), lines)
