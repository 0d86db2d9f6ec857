"""Tournaments that are over: the list of them, and one's places."""

from collections.abc import Sequence

from cardroom.language import tr, tr_as
from cardroom.present import quantities
from cardroom.present.boards import page_footer, short_name
from cardroom.present.markup import MEDALS, Markup
from cardroom.present.ordinals import ordinal
from cardroom.present.screen import Screen, Section
from cardroom.present.table import dotted
from cardroom.present.tournament.phrases import plain_title, shortened
from cardroom.present.tournament.places import has_winner, knockout_section, place_lines
from cardroom.store.paging import PAGE_SIZE
from cardroom.store.past_tournaments import Page, PastTournament
from engine.phrases import translatable
from engine.table.news import Result
from engine.tournament.views import Ending

_HOW_IT_ENDED: dict[Ending, str] = {
    "deal": translatable("It ended in a deal, with the prizes shared by ICM."),
    "stopped": translatable("It was cancelled in play, and settled by ICM."),
    "lost": translatable("It could not go on, and was settled by ICM."),
    "deserted": translatable("Everyone left it, and it was settled by ICM."),
}


def list_screen(page: Page, markup: Markup, *, winners: bool) -> Screen:
    """One page of past tournaments. Without the `winners`' names it is shorter."""
    title = tr("Past tournaments")
    if not page.tournaments:
        create = markup.command("tournament create")
        # Translators: "None" is no tournament. {create} is a command.
        none = tr("None has been played where you can see. {create} puts one on.", create=create)
        return Screen(title, [none])
    lines = []
    for past in page.tournaments:
        outcome = _outcome(past, markup, winners=winners)
        lines.append(markup.bold(plain_title(shortened(past.title), markup)))
        lines.append(dotted(markup.day(past.ended_at), quantities.players(past.players), outcome))
    return Screen(title, lines, footer=page_footer(page.page, page.page, page.pages))


def places_screen(
    past: PastTournament,
    results: Sequence[Result],
    reader: int,
    markup: Markup,
    page: int,
    pages: int,
    most: int,
) -> Screen:
    """One page of a tournament's places, counting from 1, with the reader's own on every page.

    It has the knockouts of up to `most` of the players on that page.
    """
    players = quantities.players(past.players)
    lines = [dotted(markup.day(past.ended_at), players, markup.channel(past.channel_id))]
    if past.ending in _HOW_IT_ENDED:
        lines.append(tr(_HOW_IT_ENDED[past.ending]))
    if past.struck:
        # Translators: To strike a tournament's results is to take them off the leaderboards.
        lines.append(markup.bold(tr("An admin has struck its results.")))
    elif not any(result.points for result in results):
        lines.append(markup.aside(tr("It gave no season points.")))
    if own := next((result for result in results if result.player == reader), None):
        lines.append(_own_line(own, markup))
    shown = results[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    sections = [
        # Translators: The order in which a tournament's players finished.
        Section(tr("Places"), place_lines(shown, past.ending, markup)),
        knockout_section(shown, markup, most),
    ]
    title = f"🏁 {plain_title(past.title, markup)}"
    return Screen(title, lines, sections, page_footer(page, page, pages))


def _outcome(past: PastTournament, markup: Markup, *, winners: bool) -> str:
    if past.struck:
        # Translators: An admin took its results off the leaderboards.
        return tr_as("past tournament", "struck")
    if not has_winner(past.ending):
        return tr_as("past tournament", "unfinished")
    return f"{MEDALS[1]} {short_name(past.winner, markup)}" if winners else ""


def _own_line(own: Result, markup: Markup) -> str:
    place = markup.bold(ordinal(own.place))
    if own.net > 0:
        # Translators: {place} is an ordinal in its usual form, such as "4th".
        return tr("You came {place}, and made {amount}.", place=place, amount=own.net)
    if own.net < 0:
        return tr("You came {place}, and lost {amount}.", place=place, amount=-own.net)
    return tr("You came {place}.", place=place)
