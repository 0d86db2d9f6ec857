"""The pages of `/help`, which are written for someone who has never played.

Where the bot may not embed, a page is one message. So that a translation fits too, a page's English
keeps within two thirds of Discord's limits.
"""

from collections.abc import Callable

from cardroom.language import tr
from cardroom.present.game_rules import game_screen
from cardroom.present.hand_ranks import ranks_screen
from cardroom.present.help import basics, reference, tournaments
from cardroom.present.help.page import USUAL_GAME, Page
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen
from engine.phrases import translatable
from engine.variants import GAMES

_PAGES: dict[str, Callable[[Markup], Page]] = {
    "start": basics.start_page,
    "table": basics.table_page,
    "hand": basics.hand_page,
    "words": reference.words_page,
    "commands": reference.commands_page,
    "games": reference.games_page,
    "tournaments": tournaments.playing_page,
    "organising": tournaments.organising_page,
}
TOPICS = {
    # Translators: this and the next eight are the titles of the pages of /help.
    "start": translatable("Getting started"),
    "table": translatable("The table and its buttons"),
    "hand": translatable("The order of a hand"),
    "ranks": translatable("Hand ranks"),
    "words": translatable("Poker words"),
    "commands": translatable("Commands"),
    "games": translatable("Games and options"),
    "tournaments": translatable("Tournaments"),
    "organising": translatable("Running a tournament"),
} | {key: variant.name for key, variant in GAMES.items()}
"""Each page's title, in English for `tr`: the general pages, and then one for each game."""


def help_screen(topic: str, markup: Markup) -> Screen:
    """The page for one of the `TOPICS`."""
    if topic in GAMES:
        return game_screen(GAMES[topic], markup)
    if topic == "ranks":
        return ranks_screen(USUAL_GAME, None, markup)
    lines, sections = _PAGES[topic](markup)
    return Screen(tr(TOPICS[topic]), lines, sections)
