"""The pages of `/help` to look things up in: poker's words, the commands and the games."""

from cardroom.language import listed, tr, tr_as
from cardroom.present.game_rules import moves_section
from cardroom.present.help.page import Page
from cardroom.present.markup import Markup
from cardroom.present.screen import Section, definitions
from engine.variants import GAMES
from engine.writing import folded


def words_page(markup: Markup) -> Page:
    words = [
        # Translators: each "term" is an entry of a glossary, and its "meaning" comes next.
        (tr_as("term", "Ante"), tr_as("meaning", "a small bet that everyone pays before the deal")),
        (
            tr_as("term", "Blinds"),
            tr_as(
                "meaning", "two bets made before the deal. Stacks are measured in big blinds (bb)"
            ),
        ),
        (tr_as("term", "Board"), tr_as("meaning", "the shared cards")),
        (
            # Translators: the dealer's button.
            tr_as("term", "Button"),
            tr_as("meaning", "marks the dealer, who acts last"),
        ),
        (tr_as("term", "Buy-in"), tr_as("meaning", "the chips you bring to a game")),
        (
            # Translators: if your language has a word for each meaning, give both.
            tr_as("term", "Draw"),
            tr_as("meaning", "a hand that needs one more card, or a swap of cards"),
        ),
        (tr_as("term", "Kicker"), tr_as("meaning", "a spare card that breaks a tie")),
        (tr_as("term", "Muck"), tr_as("meaning", "to give up a beaten hand unseen")),
        (tr_as("term", "Pot"), tr_as("meaning", "all the chips bet in a hand")),
        (
            tr_as("term", "Pot odds"),
            tr_as("meaning", "what a call could win, against what it costs"),
        ),
        (tr_as("term", "Showdown"), tr("hands are compared")),
        (
            tr_as("term", "Side pot"),
            tr_as("meaning", "bets beyond an all-in player's chips, which that player cannot win"),
        ),
        (tr_as("term", "Stack"), tr_as("meaning", "your chips at the table")),
        (tr_as("term", "Street"), tr_as("meaning", "one deal of cards, and the betting on it")),
    ]
    words.sort(key=lambda entry: folded(entry[0]))
    return definitions(words, markup), [moves_section(markup)]


def commands_page(markup: Markup) -> Page:
    groups = [
        (tr_as("group of commands", "Sit down"), "/poker join, /poker open, /poker practice"),
        (
            tr_as("group of commands", "At the table"),
            "/poker leave, /poker sitout, /poker sitin, /poker topup, /poker table",
        ),
        (tr_as("group of commands", "Bet"), "/check, /call, /bet, /raise, /allin, /fold"),
        (
            tr_as("group of commands", "In a hand"),
            "/cards, /draw, /run, /time, /show, /choose, /skip",
        ),
        (
            tr_as("group of commands", "Run your table"),
            "/poker edit, /poker bomb-pot, /poker pause, /poker resume, /poker kick, "
            "/poker private, /poker invite, /poker host, /poker close",
        ),
        (
            tr_as("group of commands", "Play a tournament"),
            "/tournament join, /tournament leave, /tournament status, /tournament addon, "
            "/tournament deal, /tournament results, /season",
        ),
        (
            tr_as("group of commands", "Run a tournament"),
            "/tournament create, /tournament edit, /tournament kick, /tournament start, "
            "/tournament pause, /tournament resume, /tournament cancel",
        ),
        (tr_as("group of commands", "Chips"), "/balance, /daily, /leaderboard, /stats"),
        (tr_as("group of commands", "Study"), "/learn, /review, /history, /export, /odds, /hint"),
        (tr_as("group of commands", "You"), "/settings, /help"),
        (
            tr_as("group of commands", "Admins"),
            "/poker-admin, /poker-admin check, /poker-admin pairs, /poker-admin strike",  # English
        ),
    ]
    sections = []
    for heading, names in groups:
        # At a fixed width, a command of two words is never broken between lines.
        commands = map(markup.fixed_width, names.split(", "))
        sections.append(Section(heading, [" ".join(commands)]))
    # Translators: "one" is a command.
    return [tr("Type one to see what it does.")], sections


def games_page(markup: Markup) -> Page:
    lines = [
        # Translators: "these" are the games, which are listed next.
        tr(
            "{open} deals any of these. The menu below has each one's rules.",
            open=markup.command("poker open"),
        ),
        "",
        listed(tr(variant.name) for variant in GAMES.values()) + ".",
    ]
    limits = [
        (tr_as("term", "No limit"), tr_as("meaning", "bet any amount")),
        (tr_as("term", "Pot limit"), tr_as("meaning", "bet up to the pot")),
        (tr_as("term", "Fixed limit"), tr_as("meaning", "bets have a set size")),
    ]
    wilds = tr(
        "One rank, or two jokers, can stand for whatever card makes the best hand. This is only "
        "for games that high hands win."
    )
    mixes = tr(
        "HORSE, eight-game or your own list change game each time that everyone has dealt. In "
        "dealer's choice, the dealer picks, and may call wild cards."
    )
    options = [
        (tr_as("term", "Ante"), tr_as("meaning", "everyone pays before the deal")),
        (tr_as("term", "Straddle"), tr_as("meaning", "a third, bigger blind")),
        (
            tr_as("term", "Bomb pot"),
            tr_as("meaning", "everyone pays, and betting starts on the flop"),
        ),
        (
            tr_as("term", "Run it twice"),
            tr_as("meaning", "an all-in is dealt out twice, for half the pot each time"),
        ),
    ]
    return lines, [
        # Translators: the kinds of betting limit.
        Section(tr("Limits"), definitions(limits, markup)),
        Section(tr("Wild cards"), [wilds]),
        Section(tr("Mixed games"), [mixes]),
        Section(tr("Options"), definitions(options, markup)),
    ]
