"""Past hands in words: the list of them, the question before one is shared, and an export."""

from cardroom.present.markup import Markup, counted, winnings_text
from cardroom.present.screen import Screen, aligned
from cardroom.present.table import dotted
from cardroom.services.hand_history import Export, Page, Recalled
from engine.cards import Cards
from engine.history.past import SeenHand


def recent_screen(page: Page, markup: Markup) -> Screen:
    """One page of a player's hands, with a line for each under the game that it was part of."""
    if not page.hands:
        lines = [
            "You have no finished hands here.",
            f"{markup.command('poker join')} deals you in.",
        ]
        return Screen("Your hands", lines, footer="Practice is not listed, but /review has it.")
    rows = [(hand.label, _net(hand.seen), markup.cards(_held(hand.seen))) for hand in page.hands]
    lines = []
    last_game = ""
    for hand, row in zip(page.hands, aligned(rows, markup), strict=True):
        past = hand.seen.hand
        game = dotted(past.rules.variant.name, "tournament" if past.tournament else "")
        if game != last_game:
            lines.append(markup.aside(dotted(game, markup.moment(past.began_at))))
        lines.append(row)
        last_game = game
    return Screen("Your hands", lines)


def outline(recalled: Recalled) -> str:
    """A hand in brief and without markup, for a menu. The viewer must have played in it."""
    seen = recalled.seen
    return dotted(f"Hand {recalled.label}", Markup().cards(_held(seen)), _net(seen))


def _held(seen: SeenHand) -> Cards:
    assert seen.viewer is not None
    return seen.own_cards() + seen.hand.upcards(seen.viewer)


def _net(seen: SeenHand) -> str:
    assert seen.viewer is not None
    return winnings_text(seen.hand.net(seen.viewer))


def unshown_cards(seen: SeenHand) -> Cards:
    """The cards that sharing the hand as the viewer saw it would give away."""
    if seen.viewer is None or seen.hand.shown(seen.viewer):
        return ()
    return seen.own_cards()


def share_question(recalled: Recalled, markup: Markup) -> str:
    """Ask whether to share a hand, with a warning if that could reveal the viewer's cards."""
    question = f"Share hand {recalled.label} in this channel?"
    if cards := unshown_cards(recalled.seen):
        return (
            f"{question} Nobody has seen your {markup.cards(cards)}. "
            f"Sharing with your cards {markup.bold('reveals them to everyone here')}."
        )
    return f"{question} It reveals no card that the table did not see."


def proof_text(label: str, markup: Markup) -> str:
    """The message that goes with a hand's proof: what it proves, and what it does not."""
    return (
        f"This proves that the cards you saw in hand {label} were fixed before anyone acted. "
        "To check it, run railbird verify on the file, and compare its seal with the table's.\n"
    ) + markup.small(
        "It holds your own cards, and nobody's hidden ones. It does not prove that the shuffle "
        "was random, or that whoever runs the bot cannot see the cards."
    )


def export_text(export: Export, file_format: str, markup: Markup, *, bounded: bool) -> str:
    """The message that goes with an export: how many hands it holds, and which were left out.

    `bounded` is whether only the hands before a certain one were asked for.
    """
    lines = []
    if export.hands:
        verb = "is" if export.hands == 1 else "are"
        lines.append(f"Here {verb} {counted(export.hands, 'hand')}.")
    elif bounded and not export.unfit:
        lines.append("You have no hands from before that one.")
    elif not export.unfit:
        lines.append("You have no hands to export here. Practice is not recorded.")
    if export.unfit:
        lines.append(
            f"Left out: {counted(export.unfit, 'hand')} with wild cards or of Crazy Pineapple, "
            f"which trackers would misread. {markup.command('export format:phh')} has every game."
        )
    if export.older:
        again = markup.command(f"export format:{file_format} before:{export.oldest}")
        lines.append(
            f"Left out: {counted(export.older, 'older hand')}, to fit Discord's upload limit. "
            f"{again} goes on from there."
        )
    return "\n".join(lines)
