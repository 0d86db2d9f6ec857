"""The pages of `/help` that get someone through their first hand."""

from cardroom.language import number, tr, tr_as
from cardroom.present.deadlines import time_left_text
from cardroom.present.game_rules import moves_section
from cardroom.present.help.page import USUAL_GAME, Page, paragraphs
from cardroom.present.markup import Markup
from cardroom.present.screen import Section, definitions
from engine.table.config import TableConfig
from engine.table.waits import waits_for


def start_page(markup: Markup) -> Page:
    command = markup.command
    lines = [
        tr("{learn} if you have never played", learn=command("learn")),
        tr("{practice} to practise alone", practice=command("poker practice")),
        tr("{join} to play with people", join=command("poker join")),
        tr("{settings} to choose your language", settings=command("settings")),
    ]
    aim = tr(
        "You get two cards, and five more are dealt for all to share. Everyone bets into a pot. "
        "The best five cards win it, or the last player who has not given up."
    )
    # Translators: "they" are your cards. {button} is the button "My cards".
    cards = tr(
        "They appear under the table by themselves, in a panel that only you can see. "
        "{button} brings it back.",
        button=markup.bold(tr_as("button", "My cards")),
    )
    # Translators: "they" are chips.
    chips = tr(
        "They are free, and cannot be bought or sold. {daily} gives you more, and {leave} takes "
        "yours off the table.",
        daily=command("daily"),
        leave=command("poker leave"),
    )
    return lines, [
        Section(tr("The game"), [aim]),
        Section(tr("Your cards"), [cards]),
        moves_section(markup),
        Section(tr("Your chips"), [chips]),
    ]


def table_page(markup: Markup) -> Page:
    lines = [tr("The table says whose turn it is. If your time runs out, you check, or else fold.")]
    # Translators: {thousands} is "1.5k". All but the words in brackets is typed: leave it as it is.
    amounts = tr(
        "An amount is the total to raise to: 500, {thousands}, 3bb (big blinds), "
        "3x (times the bet), pot, half, 75%, min or all.",
        thousands=f"{number(1.5, 1)}k",
    )
    # Translators: the clock is the time for each turn. {button} is the button "My cards".
    slow = tr(
        "For friends in other time zones, {open} takes a clock of up to a day. You are pinged on "
        "your turn. Tap {button} to choose ahead.",
        open=markup.command("poker open"),
        button=markup.bold(tr_as("button", "My cards")),
    )
    # Translators: heads a list of what the button "More…" leads to.
    under_more = tr("Under {button}", button=tr_as("button", "More…"))
    return lines, [
        # Translators: those that are tapped, not the dealer's.
        Section(tr("The buttons"), _buttons(markup)),
        Section(tr("Your panel"), _panel(markup)),
        Section(under_more, _more()),
        Section(tr("Typing an amount"), [amounts]),
        Section(tr("Slow tables"), [slow]),
    ]


def _buttons(markup: Markup) -> list[str]:
    more_time = f"+{time_left_text(waits_for(TableConfig()).time_bank)}"
    fold, *others = definitions(
        [
            (tr_as("button", "Fold"), tr("give up this hand")),
            (tr_as("button", "Raise…"), tr_as("meaning", "choose a bigger bet")),
            (tr_as("button", "My cards"), tr_as("meaning", "bring your panel back")),
            (more_time, tr_as("meaning", "take more time")),
            (tr_as("button", "More…"), tr_as("meaning", "everything else")),
        ],
        markup,
    )
    # Translators: the fields are the buttons "Check" and "Call".
    stay_in = tr(
        "{check} or {call}: stay in",
        check=markup.bold(tr_as("button", "Check")),
        call=markup.bold(tr_as("button", "Call")),
    )
    return [fold, stay_in, *others]


def _panel(markup: Markup) -> list[str]:
    # Translators: "it" is your panel. A list follows.
    opening = tr("It arrives under the table by itself, and only you can see it. It has:")
    contents = [
        # Translators: the hand that they make.
        tr("Your cards, and what they make"),
        # Translators: {button} is the button "All-in", which asks you to confirm.
        tr(
            "On your turn, the usual raise sizes, and {button}, which asks first",
            button=markup.bold(tr_as("button", "All-in")),
        ),
        tr("Before your turn, choices that you can make ahead"),
        # Translators: {button} is the button "Review".
        tr(
            "After the hand, {button}, which shows how well you played it",
            button=markup.bold(tr_as("button", "Review")),
        ),
    ]
    return [opening, *_bulleted(contents)]


def _more() -> list[str]:
    contents = [
        # Translators: this and the next four list what the button "More…" leads to.
        tr("Join, leave, sit out and top up"),
        tr("Hand ranks, and this game's rules"),
        tr("The last hand"),
        tr("The seal, which shows that the cards were fixed before anyone acted"),
        tr("The host's controls, such as changing the game or the stakes"),
    ]
    return _bulleted(contents)


def _bulleted(items: list[str]) -> list[str]:
    return [f"- {item}" for item in items]


def hand_page(markup: Markup) -> Page:
    # Translators: {game} is "Texas Hold'em".
    lines = [markup.aside(tr("In {game}, the usual game", game=tr(USUAL_GAME.name)))]
    return lines, paragraphs(
        (
            tr("1. The blinds"),
            tr(
                "The two players after the dealer's button must bet, so that there is something "
                "to win."
            ),
        ),
        (
            tr("2. Preflop"),
            tr("Everyone gets two cards, and bets in turn, starting after the big blind."),
        ),
        (
            tr("3. The flop"),
            tr("Three shared cards are dealt. From here on, betting starts after the button."),
        ),
        (tr("4. The turn"), tr("A fourth shared card, and betting.")),
        # Translators: the fifth shared card.
        (tr("5. The river"), tr("The fifth, and the last betting.")),
        (
            tr("6. The showdown"),
            tr(
                "The best five of your seven cards count. The best hand wins the pot, and equal "
                "hands split it."
            ),
        ),
        (
            tr("When betting ends"),
            tr(
                "A round is over once everyone still in has matched the last bet. If all but one "
                "fold, that player wins without showing."
            ),
        ),
        (
            tr("When chips run out"),
            tr(
                "You are all-in, and stay in to the end. You can win from each player only what "
                "you put in. The rest goes to a side pot, for the others."
            ),
        ),
    )
