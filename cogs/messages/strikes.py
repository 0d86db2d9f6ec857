"""The messages of `/poker-admin strike`."""

from collections.abc import Sequence

from cardroom.language import tr_as
from cardroom.people import People
from cardroom.present.markup import Markup
from cardroom.present.strikes import standing_screen, struck_screen, target_name, undone_screen
from cardroom.services.strikes import Outcome
from cardroom.store.strikes import Strike
from cogs.interactions import control_ids as ids
from cogs.messages.limits import LONGEST_OPTION, clipped
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Menu, Post
from cogs.messages.screen import screen_post

_LISTED = 10


def struck_post(outcome: Outcome, *, embeds: bool) -> Post:
    undo = Button(tr_as("button", "Undo"), ids.UndoStrike(outcome.strike.id))
    return screen_post(struck_screen(outcome, Markdown(outcome.people)), [[undo]], embeds=embeds)


def undone_post(outcome: Outcome, *, embeds: bool) -> Post:
    return screen_post(undone_screen(outcome, Markdown(outcome.people)), embeds=embeds)


def standing_post(strikes: Sequence[Strike], people: People, *, embeds: bool) -> Post:
    """The latest strikes that stand, with a menu that undoes any of them."""
    screen = standing_screen(strikes, Markdown(people), _LISTED)
    options = {
        str(strike.id): clipped(f"{place} · {target_name(strike, Markup(people))}", LONGEST_OPTION)
        for place, strike in enumerate(strikes[:_LISTED], start=1)
    }
    placeholder = tr_as("menu", "Undo a strike")
    menu = [Menu(placeholder, ids.StrikeMenu(), options)] if options else []
    return screen_post(screen, [menu], embeds=embeds)
