"""The messages of `/poker-admin pairs`."""

from functools import partial

from discord import ButtonStyle

from cardroom.language import tr_as
from cardroom.present.boards import page_footer, short_name
from cardroom.present.markup import Markup
from cardroom.present.pairs import evidence_screen, headings, ranking_screen
from cardroom.services.pairs import Evidence, Ranking
from cogs.interactions import control_ids as ids
from cogs.messages.limits import LONGEST_OPTION, clipped
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Menu, Post, Rows, page_buttons
from cogs.messages.screen import screen_post

_LONGEST_LABEL = 30


def ranking_post(ranking: Ranking, asked_page: int, *, embeds: bool) -> Post:
    """A page of pairs, with a menu that opens any of them."""
    player, page, pages, _ = ranking.page
    screen = ranking_screen(ranking, Markdown(ranking.people))
    small_print = filter(None, [screen.footer, page_footer(asked_page, page, pages)])
    screen = screen._replace(footer="\n".join(small_print))
    options = {
        f"{pair.winner}-{pair.loser}": clipped(heading, LONGEST_OPTION)
        for heading, (pair, _) in headings(ranking, Markup(ranking.people)).items()
    }
    # Translators: a pair is two players.
    placeholder = tr_as("menu", "Look into a pair")
    menu = [Menu(placeholder, ids.PairMenu(player, page), options)] if options else []
    rows: Rows = [menu, page_buttons(page, pages, partial(ids.PairsPage, player))]
    return screen_post(screen, rows, embeds=embeds)


def evidence_post(evidence: Evidence, back: ids.PairsPage, *, embeds: bool) -> Post:
    """One pair, with a row of buttons for each of the two."""
    plain = Markup(evidence.people)
    rows = []
    labels = {
        # Translators: lists everyone whom the winner has won from or lost to.
        evidence.pair.winner: tr_as("button", "Winner's pairs"),
        # Translators: lists everyone whom the loser has won from or lost to.
        evidence.pair.loser: tr_as("button", "Loser's pairs"),
    }
    for player, label in labels.items():
        # Translators: takes this player's results off the leaderboards.
        strike_label = tr_as("button", "Strike {name}", name=short_name(player, plain))
        strike = Button(
            clipped(strike_label, _LONGEST_LABEL),
            ids.StrikePlayer(player),
            ButtonStyle.danger,
            disabled=player not in evidence.people,  # An erased player has no results.
        )
        rows.append([strike, Button(label, ids.PairsOf(player))])
    screen = evidence_screen(evidence, Markdown(evidence.people))
    rows.append([Button(tr_as("button", "Back"), back)])
    return screen_post(screen, rows, embeds=embeds)
