"""The private messages that show past tournaments: the list, and one's places."""

from collections.abc import Sequence
from functools import partial

from cardroom.language import tr_as
from cardroom.people import People
from cardroom.present.tournament.past import list_screen, places_screen
from cardroom.present.tournament.phrases import title_label
from cardroom.store.paging import page_within
from cardroom.store.past_tournaments import Page, PastTournament
from cogs.interactions import control_ids as ids
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Menu, Post, page_buttons
from cogs.messages.screen import first_screen_that_fits, fitted_screen, screen_post
from engine.table.news import Result


def list_post(page: Page, people: People, *, embeds: bool) -> Post:
    """A page of past tournaments, with a menu to open one."""
    draft = partial(list_screen, page, Markdown(people))
    screen = first_screen_that_fits(draft(winners=winners) for winners in (True, False))
    if not page.tournaments:
        return screen_post(screen, embeds=embeds)
    options = {str(past.game_id): title_label(past.title) for past in page.tournaments}
    menu = Menu(tr_as("menu", "Open a tournament"), ids.ResultsMenu(page.page), options)
    turns = page_buttons(page.page, page.pages, ids.ResultsList)
    return screen_post(screen, [[menu], turns], embeds=embeds)


def places_post(
    past: PastTournament,
    results: Sequence[Result],
    people: People,
    reader: int,
    *,
    page: int,
    list_page: int,
    embeds: bool,
) -> Post:
    """A page of one tournament's places, with the way back to `list_page` of the list."""
    page, pages = page_within(page, len(results))
    draft = partial(places_screen, past, results, reader, Markdown(people), page, pages)
    screen = fitted_screen(draft)
    turns = page_buttons(page, pages, lambda to: ids.ResultsPage(past.game_id, to, list_page))
    back = Button(tr_as("button", "All tournaments"), ids.ResultsList(list_page))
    return screen_post(screen, [turns, [back]], embeds=embeds)
