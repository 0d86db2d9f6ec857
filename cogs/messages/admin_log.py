"""The message of `/poker-admin log`."""

from functools import partial
from sys import maxsize

from cardroom.language import tr_as
from cardroom.people import People
from cardroom.present.admin_log import admin_log_screen
from cardroom.store.admin_log import Direction, LogPage
from cogs.interactions import control_ids as ids
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Post
from cogs.messages.screen import fits, fitted_screen, screen_post


def admin_log_post(page: LogPage, people: People, *, embeds: bool) -> Post:
    """As much of a page as fits, with buttons that go on from where it stops."""
    markup = Markdown(people)
    while len(page.entries) > 1 and not fits(admin_log_screen(page, markup, maxsize)):
        page = page.first(len(page.entries) - 1)
    screen = fitted_screen(partial(admin_log_screen, page, markup))
    return screen_post(screen, [_turns(page)], embeds=embeds)


def _turns(page: LogPage) -> list[Button]:
    if not page.entries or not (page.more_ahead or page.more_behind):
        return []

    def turn(label: str, direction: Direction, than: int) -> Button:
        more = page.more_ahead if direction == page.direction else page.more_behind
        control = ids.LogPage(*page.search, direction, than)
        return Button(label, control, disabled=not more)

    return [
        # Translators: turns to the log's newer entries.
        turn(tr_as("button", "Newer"), "newer", max(page.entries)),
        # Translators: turns to the log's older entries.
        turn(tr_as("button", "Older"), "older", min(page.entries)),
    ]
