"""The screens of `/review`: a decision in a hand, the costliest of an evening, and refusals."""

from collections.abc import Iterator

from cardroom import errors
from cardroom.present import review as words
from cardroom.present.games import stage_name, wild_note
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen, Section
from cardroom.present.table import dotted, seat_lines
from cardroom.services.own_hands import OwnHand
from cardroom.services.reviews import Evening, Mistake, ReviewedHand
from engine.errors import Refusal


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
        overview.insert(0, markup.aside("The hand in play can be reviewed once it is over."))
    if not review.judgements:
        yield Screen(title, overview)
        return
    judgement = review.judgements[decision]
    section = words.decision_section(review, decision, markup, pictured=pictured)
    footer = " ".join([words.basis_text(judgement), *words.caveats(review)])
    if not pictured:
        seats = seat_lines(reviewed.table_at(decision), markup)
        heading = dotted("The table", wild_note(judgement.view.rules.wild))
        yield Screen(title, overview, [section, Section(heading, seats)], footer)
    yield Screen(title, overview, [section], footer)


def evening_screen(evening: Evening, markup: Markup) -> Screen:
    """A player's costliest decisions, numbered from the worst."""
    title = "Your costliest decisions"
    count = len(evening.labels)
    if not evening.mistakes:
        if count == 1:
            return Screen(title, ["I found no mistake in your last hand."])
        return Screen(title, [f"I found no mistake in your last {count} hands."])
    scope = "From your last hand." if count == 1 else f"From your last {count} hands."
    sections = [
        _mistake_section(number, mistake, markup)
        for number, mistake in enumerate(evening.mistakes, start=1)
    ]
    return Screen(title, [markup.aside(scope)], sections)


def explain_review_refusal(refusal: Refusal, markup: Markup) -> str | None:
    """Word a refusal to review a hand, or return None if it is about something else."""
    review = markup.command("review")
    match refusal:
        case errors.NothingToReview():
            return (
                "You have no finished hand to review here. Practice hands are kept only until I "
                f"restart. {markup.command('poker practice')} deals you one."
            )
        case errors.NotYourHand(label):
            return (
                f"You were not dealt into hand {label}, so it has no decision of yours. "
                f"{review} alone takes your last hand."
            )
        case errors.PracticeHandGone(most_kept):
            return (
                "I do not have that hand. A practice hand is kept once it is over, until I restart "
                f"or you have played {most_kept} more. {review} alone takes your last hand."
            )
        case errors.StillReviewing():
            return "I am still working on the review that you asked for. It will be here shortly."
        case errors.HandAndEvening():
            return "Choose either one hand or your costliest decisions, and not both."
    return None


def _overview_lines(reviewed: ReviewedHand, markup: Markup) -> list[str]:
    summary = words.overview_line(reviewed.review)
    if not reviewed.hand.seen.missed_a_turn:
        return [summary]
    if not reviewed.review.judgements:
        return ["You were out of time or away in this hand, so it has no decision of yours."]
    return [summary, markup.aside("Moves made for you, out of time or away, are not judged.")]


def _title(hand: OwnHand) -> str:
    if hand.practice:
        return f"Review of practice hand {hand.seen.hand.number}"
    return f"Review of hand {hand.label}"


def _mistake_section(number: int, mistake: Mistake, markup: Markup) -> Section:
    hand, _, judgement = mistake
    name = f"Practice hand {hand.seen.hand.number}" if hand.practice else f"Hand {hand.label}"
    lines = [
        words.verdict_line(judgement, markup),
        words.holding_line(judgement, markup),
        *words.cost_lines(judgement),
        markup.aside(words.basis_text(judgement)),
    ]
    return Section(dotted(f"{number}. {name}", stage_name(judgement.view)), lines)
