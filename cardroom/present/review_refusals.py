"""Why a review was refused."""

from cardroom import errors
from cardroom.language import tr, tr_plural
from cardroom.present.markup import Markup
from engine.errors import Refusal


def explain_review_refusal(refusal: Refusal, markup: Markup) -> str | None:
    """Word a refusal to review a hand, or return None if it is about something else."""
    review = markup.command("review")
    match refusal:
        case errors.NothingToReview():
            return tr(
                "You have no finished hand to review here. Practice hands are kept only until I "
                "restart. {command} deals you one.",
                command=markup.command("poker practice"),
            )
        case errors.NotYourHand(label):
            # Translators: {label} is a hand's number. "Alone" means typed with no options.
            return tr(
                "You were not dealt into hand {label}, so it has no decision of yours. "
                "{command} alone takes your last hand.",
                label=label,
                command=review,
            )
        case errors.PracticeHandGone(most_kept):
            # Translators: {count} is a number of hands. "Alone" means typed with no options.
            return tr_plural(
                "I do not have that hand. A practice hand is kept once it is over, until I restart "
                "or you have played {count} more. {command} alone takes your last hand.",
                "I do not have that hand. A practice hand is kept once it is over, until I restart "
                "or you have played {count} more. {command} alone takes your last hand.",
                most_kept,
                command=review,
            )
        case errors.StillReviewing():
            return tr(
                "I am still working on the review that you asked for. It will be here shortly."
            )
        case errors.HandAndEvening():
            return tr("Choose either one hand or your costliest decisions, and not both.")
    return None
