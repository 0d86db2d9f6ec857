"""A high hand's draws: what they are called, and the cards that would complete them."""

from typing import NamedTuple

from cardroom.language import alternatives, tr
from cardroom.present.card_words import a_suit, any_rank_of
from cardroom.present.holding.lines import LONGEST_DETAIL, first_to_fit
from engine.ranking.draws import Draws, HandSoFar


class DrawName(NamedTuple):
    bare: str
    """For a title: "flush draw"."""
    with_article: str
    """For a sentence: "a flush draw"."""


def draw_name(draws: Draws) -> DrawName:
    """A straight draw that only one rank completes is a gutshot."""
    if draws.suits and len(draws.ranks) > 1:
        return DrawName(both_draws(), both_draws())
    if draws.suits and draws.ranks:
        return DrawName(tr("flush draw and a gutshot"), tr("a flush draw and a gutshot"))
    if draws.suits:
        return DrawName(tr("flush draw"), tr("a flush draw"))
    if len(draws.ranks) == 1:
        # Translators: a straight draw that only one rank completes.
        return DrawName(tr("gutshot"), tr("a gutshot"))
    return DrawName(tr("straight draw"), tr("a straight draw"))


def both_draws() -> str:
    # Translators: a draw is a hand that lacks one card. Draws are fields, as in "Keeping {cards}"
    # and "{hand} and {draw}". Those without an article are also titles, and are given a capital.
    return tr("flush and straight draws")


def cards_needed(hand: HandSoFar, draws: Draws) -> str:
    """The cards that would complete the draws."""
    outs = [*map(a_suit, draws.suits), *any_rank_of(draws.ranks)]
    if not hand.seen.issuperset(hand.wilds):
        # Translators: any wild card, as in "Needs a club or a wild".
        outs.append(tr("a wild"))
    cards = alternatives(outs)
    if len(draws.ranks) == 1 and not draws.suits:
        # Translators: what the reader's hand lacks. {cards} is "a five", or "a club or a jack".
        return tr("Needs {cards} for a straight", cards=cards)
    if len(outs) == 1:
        return tr("Needs {cards} for a flush", cards=cards)
    in_full = tr("Needs {cards}", cards=cards)
    return first_to_fit(LONGEST_DETAIL, in_full, tr("Many cards would complete a draw"))
