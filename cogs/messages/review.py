"""The messages of `/review`: one decision of a hand, and the costliest of an evening."""

from discord import ButtonStyle

from cardroom.language import tr_as
from cardroom.present.review_screens import decision_drafts, evening_screen
from cardroom.services.reviews import Evening, ReviewedHand
from cogs.interactions import control_ids as ids
from cogs.messages.history import RESULT
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Post, Rows
from cogs.messages.screen import first_screen_that_fits, screen_post
from cogs.messages.table import table_upload


def decision_post(
    reviewed: ReviewedHand, decision: int, picture: bytes | None, *, embeds: bool, mid_hand: bool
) -> Post:
    """One decision, with any picture of the table at that moment, and buttons to the others."""
    markup = Markdown(reviewed.people)
    pictured = picture is not None
    drafts = decision_drafts(reviewed, decision, markup, pictured=pictured, mid_hand=mid_hand)
    upload = None
    if picture:
        upload = table_upload(reviewed.table_at(decision), reviewed.people, picture)
    rows: Rows = [_turning_buttons(reviewed, decision), _leaving_buttons(reviewed)]
    return screen_post(first_screen_that_fits(drafts), rows, upload, embeds=embeds)


def evening_post(evening: Evening, *, embeds: bool) -> Post:
    """The costliest decisions, each with a button that opens its hand there."""
    buttons = [
        Button(
            # Translators: opens the decision that has this number in the list above, 1 to 3.
            tr_as("button", "See {number}", number=number),
            ids.ReviewStep(mistake.hand.label, mistake.decision, "costly"),
        )
        for number, mistake in enumerate(evening.mistakes, start=1)
    ]
    last_hand = Button(tr_as("button", "Review my last hand"), ids.OpenReview())
    return screen_post(evening_screen(evening, Markdown()), [buttons, [last_hand]], embeds=embeds)


def _turning_buttons(reviewed: ReviewedHand, decision: int) -> list[Button]:
    judgements = reviewed.review.judgements
    if len(judgements) < 2:
        return []
    label = reviewed.hand.label
    last = len(judgements) - 1
    back = ids.ReviewStep(label, max(decision - 1, 0), "back")
    forward = ids.ReviewStep(label, min(decision + 1, last), "next")
    buttons = [
        Button(tr_as("button", "Back"), back, disabled=decision == 0),
        Button(tr_as("button", "Next"), forward, disabled=decision == last),
    ]
    others = [*range(decision + 1, len(judgements)), *range(decision)]
    if mistakes := [other for other in others if judgements[other].grade != "fine"]:
        to_mistake = ids.ReviewStep(label, mistakes[0], "mistake")
        is_later = mistakes[0] > decision
        words = tr_as("button", "Next mistake") if is_later else tr_as("button", "First mistake")
        buttons.append(Button(words, to_mistake, ButtonStyle.primary))
    return buttons


def _leaving_buttons(reviewed: ReviewedHand) -> list[Button]:
    costliest = Button(tr_as("button", "My costliest decisions"), ids.Costliest())
    if reviewed.hand.practice:
        return [costliest]
    return [
        costliest,
        Button(tr_as("button", "Replay"), ids.HandStep(reviewed.hand.label, RESULT, "review")),
    ]
