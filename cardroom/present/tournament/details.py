"""The whole field, which is a tap away from a tournament's card."""

from cardroom.games.handles import TournamentHandle
from cardroom.present import quantities
from cardroom.present.boards import page_footer
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen
from cardroom.present.tournament.phrases import plain_title
from cardroom.present.tournament.summary import standing_lines
from engine.tournament.views import TournamentView

PAGE_SIZE = 15


def field_screen(
    tournament: TournamentHandle, view: TournamentView, markup: Markup, page: int, pages: int
) -> Screen:
    """One page of the whole field, counting pages from 1."""
    shown = view.standings[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    if view.phase == "registering":
        players = [f"• {markup.name(standing.player)}" for standing in shown]
    else:
        players = standing_lines(view, shown, markup)
    count = markup.aside(quantities.players(len(view.standings)))
    title = plain_title(tournament.title, markup)
    return Screen(title, [count, *players], footer=page_footer(page, page, pages))
