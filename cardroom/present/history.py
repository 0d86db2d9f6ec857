"""Past hands in words: the list of them, the question before one is shared, and an export."""

from cardroom.language import tr, tr_as, tr_plural
from cardroom.present import quantities
from cardroom.present.markup import Markup, winnings_text
from cardroom.present.screen import Screen, aligned
from cardroom.present.table import dotted
from cardroom.services.hand_history import Export, Page, Recalled
from engine.cards import Cards
from engine.history.past import SeenHand


def recent_screen(page: Page, markup: Markup) -> Screen:
    """One page of a player's hands, with a line for each under the game that it was part of."""
    # Translators: the title of a list of the hands that the reader has played.
    title = tr("Your hands")
    if not page.hands:
        lines = [
            tr("You have no finished hands here."),
            tr("{join} deals you in.", join=markup.command("poker join")),
        ]
        return Screen(title, lines, footer=tr("Practice is not listed, but /review has it."))
    rows = [(hand.label, _net(hand.seen), markup.cards(_held(hand.seen))) for hand in page.hands]
    lines = []
    last_game = ""
    for hand, row in zip(page.hands, aligned(rows, markup), strict=True):
        past = hand.seen.hand
        # Translators: a label after a game's name: "Omaha · tournament".
        kind = tr_as("kind of game", "tournament") if past.tournament else ""
        game = dotted(tr(past.rules.variant.name), kind)
        if game != last_game:
            lines.append(markup.aside(dotted(game, markup.moment(past.began_at))))
        lines.append(row)
        last_game = game
    return Screen(title, lines)


def hand_heading(recalled: Recalled) -> str:
    # Translators: {label} is like "#412".
    return tr("Hand {label}", label=recalled.label)


def outline(recalled: Recalled) -> str:
    """A hand in brief and without markup, for a menu. The viewer must have played in it."""
    seen = recalled.seen
    return dotted(hand_heading(recalled), Markup().cards(_held(seen)), _net(seen))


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
    if cards := unshown_cards(recalled.seen):
        # Translators: {cards} is like "A♠ K♥".
        unseen = tr("Nobody has seen your {cards}.", cards=markup.cards(cards))
        warning = markup.bold(tr("Sharing with your cards reveals them to everyone here."))
        effect = f"{unseen} {warning}"
    else:
        # Translators: "it" is sharing the hand.
        effect = tr("It reveals no card that the table did not see.")
    # Translators: {label} is like "#412".
    question = tr("Share hand {label} in this channel?", label=recalled.label)
    return f"{question} {effect}"


def proof_text(label: str, markup: Markup) -> str:
    """The message that goes with a hand's proof: what it proves, and what it does not."""
    # Translators: "this" is an attached file. "railbird verify" is typed, so leave it as it is.
    proves = tr(
        "This proves that the cards you saw in hand {label} were fixed before anyone acted. "
        "To check it, run railbird verify on the file, and compare its seal with the table's.",
        label=label,
    )
    # Translators: "it" is the file.
    limits = tr(
        "It holds your own cards, and nobody's hidden ones. It does not prove that the shuffle "
        "was random, or that whoever runs the bot cannot see the cards."
    )
    return f"{proves}\n{markup.small(limits)}"


def export_text(export: Export, file_format: str, markup: Markup, *, bounded: bool) -> str:
    """The message that goes with an export: how many hands it holds, and which were left out.

    `bounded` is whether only the hands before a certain one were asked for.
    """
    lines = []
    if export.hands:
        # Translators: they are in an attached file.
        lines.append(tr_plural("Here is {count} hand.", "Here are {count} hands.", export.hands))
    elif bounded and not export.unfit:
        lines.append(tr("You have no hands from before that one."))
    elif not export.unfit:
        lines.append(tr("You have no hands to export here. Practice is not recorded."))
    if export.unfit:
        # Translators: {hands} is like "3 hands". Trackers are programs that analyse hands.
        unfit = tr(
            "Left out: {hands} with wild cards or of Crazy Pineapple, which trackers would "
            "misread. {export} has every game.",
            hands=quantities.hands(export.unfit),
            export=markup.command("export format:phh"),
        )
        lines.append(unfit)
    if export.older:
        older = tr_plural(
            "Left out: {count} older hand, to fit Discord's upload limit. "
            "{export} goes on from there.",
            "Left out: {count} older hands, to fit Discord's upload limit. "
            "{export} goes on from there.",
            export.older,
            export=markup.command(f"export format:{file_format} before:{export.oldest}"),
        )
        lines.append(older)
    return "\n".join(lines)
