"""The messages of `/poker-admin pairs`."""

from functools import partial

from discord import ButtonStyle

from cardroom.present.boards import page_footer, short_name
from cardroom.present.markup import Markup
from cardroom.present.pairs import evidence_screen, headings, ranking_screen
from cardroom.services.pairs import Evidence, Ranking
from cogs.interactions import control_ids as ids
from cogs.messages.markdown import Markdown
from cogs.messages.post import LONGEST_OPTION, Button, Menu, Post, Rows, clipped, page_buttons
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
    menu = [Menu("Look into a pair", ids.PairMenu(player, page), options)] if options else []
    rows: Rows = [menu, page_buttons(page, pages, partial(ids.PairsPage, player))]
    return screen_post(screen, rows, embeds=embeds)


def evidence_post(evidence: Evidence, back: ids.PairsPage, *, embeds: bool) -> Post:
    """One pair, with a row of buttons for each of the two."""
    plain = Markup(evidence.people)
    rows = []
    labels = {evidence.pair.winner: "Winner's pairs", evidence.pair.loser: "Loser's pairs"}
    for player, label in labels.items():
        strike = Button(
            clipped(f"Strike {short_name(player, plain)}", _LONGEST_LABEL),
            ids.StrikePlayer(player),
            ButtonStyle.danger,
            disabled=player not in evidence.people,  # An erased player has no results.
        )
        rows.append([strike, Button(label, ids.PairsOf(player))])
    screen = evidence_screen(evidence, Markdown(evidence.people))
    return screen_post(screen, [*rows, [Button("Back", back)]], embeds=embeds)
