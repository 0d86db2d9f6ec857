"""The pages of `/help`, which are written for someone who has never played."""

from collections.abc import Callable

from cardroom.language import listed
from cardroom.present.game_rules import game_screen, moves_section
from cardroom.present.hand_ranks import ranks_screen
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen, Section
from engine.variants import GAMES

_USUAL_GAME = GAMES["holdem"]
_COMMANDS = {
    "Sit down": "poker join, poker open, poker practice",
    "At the table": "poker leave, poker sitout, poker sitin, poker topup, poker table",
    "Bet": "check, call, bet, raise, allin, fold",
    "In a hand": "cards, draw, run, time, show, choose, skip",
    "Run your table": "poker edit, poker bomb-pot, poker pause, poker resume, poker kick, "
    "poker private, poker invite, poker host, poker close",
    "Play a tournament": "tournament join, tournament leave, tournament status, "
    "tournament addon, tournament deal, tournament results, season",
    "Run a tournament": "tournament create, tournament edit, tournament kick, tournament start, "
    "tournament pause, tournament resume, tournament cancel",
    "Chips": "balance, daily, leaderboard, stats",
    "Study": "learn, review, history, export, odds, hint",
    "You": "settings, help",
    "Admins": "poker-admin, poker-admin check, poker-admin pairs, poker-admin strike",
}
_WORDS = {
    "Ante": "a small bet that everyone pays before the deal",
    "Blinds": "two bets made before the deal. Stacks are measured in big blinds (bb)",
    "Board": "the shared cards",
    "Button": "marks the dealer, who acts last",
    "Buy-in": "the chips you bring to a game",
    "Draw": "a hand that needs one more card, or a swap of cards",
    "Kicker": "a spare card that breaks a tie",
    "Muck": "to give up a beaten hand unseen",
    "Pot": "all the chips bet in a hand",
    "Pot odds": "what a call could win, against what it costs",
    "Showdown": "hands are compared",
    "Side pot": "bets beyond an all-in player's chips, which that player cannot win",
    "Stack": "your chips at the table",
    "Street": "one deal of cards, and the betting on it",
}

_Page = tuple[list[str], list[Section]]
"""A page's opening lines, and its sections."""


def _start(markup: Markup) -> _Page:
    command = markup.command
    bold = markup.bold
    lines = [
        f"{command('learn')} if you have never played",
        f"{command('poker practice')} to practise alone",
        f"{command('poker join')} to play with people",
    ]
    aim = (
        "You get two cards, and five more are dealt for all to share. Everyone bets into a pot. "
        "The best five cards win it, or the last player who has not given up."
    )
    cards = (
        "They appear under the table by themselves, in a panel that only you can see. "
        f"{bold('My cards')} brings it back."
    )
    chips = (
        f"They are free, and cannot be bought or sold. {command('daily')} gives you more, and "
        f"{command('poker leave')} takes yours off the table."
    )
    return lines, [
        Section("The game", [aim]),
        Section("Your cards", [cards]),
        moves_section(markup),
        Section("Your chips", [chips]),
    ]


def _table(markup: Markup) -> _Page:
    bold = markup.bold
    lines = ["The table says whose turn it is. If your time runs out, you check, or else fold."]
    buttons = [
        f"{bold('Fold')}: give up this hand",
        f"{bold('Check')} or {bold('Call')}: stay in",
        f"{bold('Raise…')}: choose a bigger bet",
        f"{bold('My cards')}: bring your panel back",
        f"{bold('+30 s')}: take more time",
        f"{bold('More…')}: everything else",
    ]
    panel = [
        "It arrives under the table by itself, and only you can see it. It has:",
        "- Your cards, and what they make",
        f"- On your turn, the usual raise sizes, and {bold('All-in')}, which asks first",
        "- Before your turn, choices that you can make ahead",
        f"- After the hand, {bold('Review')}, which shows how well you played it",
    ]
    more = [
        "- Join, leave, sit out and top up",
        "- Hand ranks, and this game's rules",
        "- The last hand",
        "- The seal, which shows that the cards were fixed before anyone acted",
        "- The host's controls, such as changing the game or the stakes",
    ]
    amounts = (
        "An amount is the total to raise to: 500, 1.5k, 3bb (big blinds), 3x (times the bet), "
        "pot, half, 75%, min or all."
    )
    slow = (
        f"For friends in other time zones, {markup.command('poker open')} takes a clock of up to "
        f"a day. You are pinged on your turn. Tap {bold('My cards')} to choose ahead."
    )
    return lines, [
        Section("The buttons", buttons),
        Section("Your panel", panel),
        Section("Under More…", more),
        Section("Typing an amount", [amounts]),
        Section("Slow tables", [slow]),
    ]


def _hand(markup: Markup) -> _Page:
    steps = {
        "1. The blinds": "The two players after the dealer's button must bet, so that there is "
        "something to win.",
        "2. Preflop": "Everyone gets two cards, and bets in turn, starting after the big blind.",
        "3. The flop": "Three shared cards are dealt. From here on, betting starts after the "
        "button.",
        "4. The turn": "A fourth shared card, and betting.",
        "5. The river": "The fifth, and the last betting.",
        "6. The showdown": "The best five of your seven cards count. The best hand wins the pot, "
        "and equal hands split it.",
        "When betting ends": "A round is over once everyone still in has matched the last bet. If "
        "all but one fold, that player wins without showing.",
        "When chips run out": "You are all-in, and stay in to the end. You can win from each "
        "player only what you put in. The rest goes to a side pot, for the others.",
    }
    lines = [markup.aside(f"In {_USUAL_GAME.name}, the usual game")]
    return lines, [Section(heading, [text]) for heading, text in steps.items()]


def _words(markup: Markup) -> _Page:
    lines = [f"{markup.bold(word)}: {meaning}" for word, meaning in _WORDS.items()]
    return lines, [moves_section(markup)]


def _commands(markup: Markup) -> _Page:
    sections = []
    for heading, names in _COMMANDS.items():
        # At a fixed width, a command of two words is never broken between lines.
        commands = [markup.fixed_width(f"/{name}") for name in names.split(", ")]
        sections.append(Section(heading, [" ".join(commands)]))
    return ["Type one to see what it does."], sections


def _games(markup: Markup) -> _Page:
    bold = markup.bold
    lines = [
        f"{markup.command('poker open')} deals any of these. The menu below has each one's rules.",
        "",
        listed([variant.name for variant in GAMES.values()]) + ".",
    ]
    limits = [
        f"{bold('No limit')}: bet any amount",
        f"{bold('Pot limit')}: bet up to the pot",
        f"{bold('Fixed limit')}: bets have a set size",
    ]
    wilds = (
        "One rank, or two jokers, can stand for whatever card makes the best hand. This is only "
        "for games that high hands win."
    )
    mixes = (
        "HORSE, eight-game or your own list change game each time that everyone has dealt. In "
        "dealer's choice, the dealer picks, and may call wild cards."
    )
    options = [
        f"{bold('Ante')}: everyone pays before the deal",
        f"{bold('Straddle')}: a third, bigger blind",
        f"{bold('Bomb pot')}: everyone pays, and betting starts on the flop",
        f"{bold('Run it twice')}: an all-in is dealt out twice, for half the pot each time",
    ]
    return lines, [
        Section("Limits", limits),
        Section("Wild cards", [wilds]),
        Section("Mixed games", [mixes]),
        Section("Options", options),
    ]


def _tournaments(markup: Markup) -> _Page:
    command = markup.command
    lines = [
        "Everyone pays the same to enter, and gets the same stack of chips. The forced bets keep "
        "rising, and you play until your stack is gone. The last players left win the prizes."
    ]
    parts = {
        "Entering": f"Tap {markup.bold('Register')} on its card. You are pinged at your table when "
        f"it starts, and {command('tournament status')} finds your seat. If you are away, you "
        "still pay the forced bets.",
        "Putting one on": f"{command('tournament create')} posts the card. Give it a start time, "
        f"or begin it yourself with {command('tournament start')}. It can repeat every week.",
        "Your own structure": "Choose a speed, or type or paste your own levels, like 25/50, "
        "50/100, break, 100/200/25, and payouts, like 60, 40. An add-on is more chips, which each "
        f"player may buy once at the first break, by its button or {command('tournament addon')}.",
        "Changes": f"The organiser can {command('tournament edit')} it before the start. You are "
        "told, and can withdraw. A higher buy-in is taken only if you agree to it.",
        "Ending early": f"At the last table, {command('tournament deal')} offers to share the "
        "prizes by ICM, which values each stack by its chances of each prize.",
        "Afterwards": f"{command('tournament results')} has every tournament's places and prizes.",
        "The season": "In a league tournament of four or more, everyone scores toward the "
        f"{command('season')}. Admins say which tournaments those are.",
    }
    return lines, [Section(heading, [text]) for heading, text in parts.items()]


_PAGES: dict[str, Callable[[Markup], _Page]] = {
    "start": _start,
    "table": _table,
    "hand": _hand,
    "words": _words,
    "commands": _commands,
    "games": _games,
    "tournaments": _tournaments,
}
TOPICS = {
    "start": "Getting started",
    "table": "The table and its buttons",
    "hand": "The order of a hand",
    "ranks": "Hand ranks",
    "words": "Poker words",
    "commands": "Commands",
    "games": "Games and options",
    "tournaments": "Tournaments",
} | {key: variant.name for key, variant in GAMES.items()}
"""The title of every page, by its key: the general pages, and then one for each game."""


def help_screen(topic: str, markup: Markup) -> Screen:
    """The page for one of the `TOPICS`."""
    if topic in GAMES:
        return game_screen(GAMES[topic], markup)
    if topic == "ranks":
        return ranks_screen(_USUAL_GAME, None, markup)
    lines, sections = _PAGES[topic](markup)
    return Screen(TOPICS[topic], lines, sections)
