"""What one player is told about their own hand."""

from cardroom.present.games import share_names, wild_note
from cardroom.present.markup import Markup
from cardroom.present.table import dotted, middle
from engine.actions import BetOptions
from engine.table.commands import PlanKind
from engine.views import HandView


def own_cards(hand: HandView, markup: Markup) -> str:
    """The line that tells the viewer their cards, with any upcards and what is wild."""
    up = hand.players[hand.viewer].up if hand.viewer is not None else ()
    showing = f", showing {markup.cards(up)}" if up else ""
    return dotted(f"Your cards: {markup.cards(hand.cards)}{showing}", wild_note(hand.rules.wild))


def own_position(hand: HandView, markup: Markup) -> list[str]:
    """Where the viewer stands: their cards, the board, what they make, and the price to stay in."""
    assert hand.viewer is not None
    lines = [own_cards(hand, markup), *middle(hand, markup)]
    if hand.players[hand.viewer].folded:
        return [*lines, "You have folded."]
    made = zip(share_names(hand.rules), hand.made_hands(hand.viewer), strict=True)
    names = [markup.bold(best.name) if best else f"no {share}" for share, best in made]
    lines.append(f"You have: {' / '.join(names)}")
    if price := hand.to_call:
        share = float(hand.share_to_break_even)
        lines.append(
            f"{price:,} to call · pot odds {1 / share - 1:,.1f} to 1, "
            f"so a call needs to win {share:.0%} of the time"
        )
    elif isinstance(hand.options, BetOptions) and not hand.options.bring_in:
        lines.append("Nothing to call.")
    return lines


def plan_name(kind: PlanKind, to_call: int) -> str:
    """The label for a move chosen ahead of a turn, given what it would cost to call."""
    return {
        "check-fold": "fold" if to_call else "check/fold",
        "check": "check",
        "call": f"call {to_call:,}",
        "call-any": "call any",
        "check-fold-all": "check/fold for the whole hand",
    }[kind]
