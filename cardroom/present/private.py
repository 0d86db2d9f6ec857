"""What one player is told about their own hand."""

from cardroom.language import tr
from cardroom.present.games import share_names, wild_note
from cardroom.present.markup import Markup
from cardroom.present.table import dotted, middle
from engine.actions import BetOptions
from engine.views import HandView


def own_cards(hand: HandView, markup: Markup) -> str:
    """The line that tells the viewer their cards, with any upcards and what is wild."""
    up = hand.players[hand.viewer].up if hand.viewer is not None else ()
    cards = markup.cards(hand.cards)
    if up:
        # Translators: in stud, {upcards} are the player's cards that everyone can see.
        line = tr("Your cards: {cards}, showing {upcards}", cards=cards, upcards=markup.cards(up))
    else:
        line = tr("Your cards: {cards}", cards=cards)
    return dotted(line, wild_note(hand.rules.wild))


def own_position(hand: HandView, markup: Markup) -> list[str]:
    """Where the viewer stands: their cards, the board, what they make, and the price to stay in.

    Only the terminal shows this.
    """
    assert hand.viewer is not None
    lines = [own_cards(hand, markup), *middle(hand, markup)]
    if hand.players[hand.viewer].folded:
        return [*lines, "You have folded."]  # English
    made = zip(share_names(hand.rules), hand.made_hands(hand.viewer), strict=True)
    names = [markup.bold(best.name) if best else f"no {share}" for share, best in made]  # English
    lines.append(f"You have: {' / '.join(names)}")  # English
    if price := hand.to_call:
        share = float(hand.share_to_break_even)
        lines.append(
            f"{price:,} to call · pot odds {1 / share - 1:,.1f} to 1, "  # English
            f"so a call needs to win {share:.0%} of the time"  # English
        )
    elif isinstance(hand.options, BetOptions) and not hand.options.bring_in:
        lines.append("Nothing to call.")  # English
    return lines
