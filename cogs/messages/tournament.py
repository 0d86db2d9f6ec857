"""The messages that show a tournament: its summary, the panels behind that, and its recap."""

import math
from functools import partial

from discord import ButtonStyle

from cardroom.games.handles import TournamentHandle
from cardroom.language import tr, tr_as
from cardroom.people import People
from cardroom.present.screen import Screen
from cardroom.present.tournament import details, replies, structure, summary
from cardroom.present.tournament.announcements import stay_in_label
from cardroom.present.tournament.recap import recap_screen
from cardroom.services.past_tournaments import League
from cogs.interactions import control_ids as ids
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Post, Rows, page_buttons
from cogs.messages.screen import fitted_screen, screen_post, split_screen
from cogs.messages.table import TIME_IS_UP
from engine.tournament.views import TournamentView


def summary_post(
    tournament: TournamentHandle, view: TournamentView, *, embeds: bool, probing: bool = False
) -> Post:
    """The public summary. With `probing`, a deadline waits for the gateway to echo this."""

    def draft(most: int) -> Screen:
        card = summary.card_screen(tournament, view, Markdown(tournament.people), most)
        return card._replace(footer=tr(TIME_IS_UP)) if probing else card

    return screen_post(fitted_screen(draft), _summary_rows(tournament, view), embeds=embeds)


def status_post(tournament: TournamentHandle, player: int, *, embeds: bool) -> Post:
    """The summary for one player, led by their own place in it."""
    view = tournament.view()
    markup = Markdown(tournament.people)
    own = [summary.own_line(tournament, view, player, markup), ""] if tournament.open else []

    def draft(most: int) -> Screen:
        card = summary.card_screen(tournament, view, markup, most)
        return card._replace(lines=[*own, *card.lines])

    refresh = Button(tr_as("button", "Refresh"), ids.TournamentStatus(tournament.game_id))
    rows = [_own_entry_buttons(tournament, view, player), [refresh, *_details_row(tournament)]]
    return screen_post(fitted_screen(draft), rows if tournament.open else [], embeds=embeds)


def structure_post(tournament: TournamentHandle, page: int, *, embeds: bool) -> Post:
    """One page of the levels."""
    view = tournament.view()
    pages = len(structure.level_pages(view))
    page = min(max(page, 1), pages)
    draft = partial(structure.structure_screen, tournament, view, Markdown(), page)
    turns = page_buttons(page, pages, partial(ids.Structure, tournament.game_id))
    return screen_post(fitted_screen(draft), [[*turns, _back_button(tournament)]], embeds=embeds)


def field_post(tournament: TournamentHandle, page: int, *, embeds: bool) -> Post:
    """One page of the players."""
    view = tournament.view()
    pages = max(1, math.ceil(len(view.standings) / details.PAGE_SIZE))
    page = min(max(page, 1), pages)
    screen = details.field_screen(tournament, view, Markdown(tournament.people), page, pages)
    turns = page_buttons(page, pages, partial(ids.PlayersPage, tournament.game_id))
    return screen_post(screen, [[*turns, _back_button(tournament)]], embeds=embeds)


def recap_posts(
    tournament: TournamentHandle, view: TournamentView, league: League | None
) -> list[Post]:
    """The recap, as embeds. It is one message, unless a great many are paid."""
    table, in_the_league = league or (None, People())
    markup = Markdown(People(in_the_league | tournament.people))
    *earlier, last = split_screen(recap_screen(tournament, view, table, markup))
    # Translators: Shows where each of a tournament's players finished.
    label = tr_as("button", "All places")
    all_places = Button(label, ids.ResultsPage(tournament.game_id, page=1, list_page=1))
    posts = [screen_post(part, embeds=True) for part in earlier]
    return [*posts, screen_post(last, [[all_places]], embeds=True)]


def series_post(tournament: TournamentHandle) -> Post:
    """The question that is asked before a weekly series is ended."""
    call_off = partial(ids.CallOff, tournament.game_id, tournament.view().phase)
    choices = [
        Button(tr_as("button", "Just this week"), call_off("week")),
        Button(tr_as("button", "End the series"), call_off("series"), ButtonStyle.danger),
    ]
    return Post(replies.series_question(tournament, Markdown()), [choices])


def registration_row(tournament: TournamentHandle) -> list[Button]:
    return [_register_button(tournament), _withdraw_button(tournament)]


def entry_button(tournament: TournamentHandle, label: str) -> Button:
    return Button(label, ids.Register(tournament.game_id, tournament.edition), ButtonStyle.success)


def answer_row(tournament: TournamentHandle, view: TournamentView) -> list[Button]:
    """An entrant's answers to an edit. Staying in takes a tap only if something waits on it."""
    stay_in = ids.StayIn(tournament.game_id, tournament.edition)
    row = [_withdraw_button(tournament)]
    if view.anyone_owes or view.starts_at is None:
        row.insert(0, Button(stay_in_label(view), stay_in, ButtonStyle.success))
    return row


def _summary_rows(tournament: TournamentHandle, view: TournamentView) -> Rows:
    if view.phase == "over":
        return []
    if view.phase == "registering":
        return [registration_row(tournament), _details_row(tournament)]
    enter = [_register_button(tournament)] if view.taking_entries else []
    seat = Button(
        tr_as("button", "My seat"), ids.TournamentStatus(tournament.game_id), ButtonStyle.primary
    )
    return [enter, [seat, *_details_row(tournament)]]


def _own_entry_buttons(
    tournament: TournamentHandle, view: TournamentView, player: int
) -> list[Button]:
    """The one way in or out that is open to this player, if there is any."""
    own = view.standing_of(player)
    if own is None:
        return [_register_button(tournament)] if view.taking_entries else []
    if view.phase == "registering":
        return answer_row(tournament, view) if own.yet_to_answer else [_withdraw_button(tournament)]
    return [entry_button(tournament, summary.re_entry_label(view))] if own.may_re_enter else []


def _details_row(tournament: TournamentHandle) -> list[Button]:
    return [
        # Translators: A tournament's levels, breaks and prizes.
        Button(tr_as("button", "Structure"), ids.Structure(tournament.game_id)),
        Button(tr_as("button", "Players"), ids.PlayersPage(tournament.game_id, 1)),
    ]


def _register_button(tournament: TournamentHandle) -> Button:
    return entry_button(tournament, tr_as("button", "Register"))


def _withdraw_button(tournament: TournamentHandle) -> Button:
    # Translators: Take back one's entry to a tournament.
    return Button(tr_as("button", "Withdraw"), ids.Withdraw(tournament.game_id))


def _back_button(tournament: TournamentHandle) -> Button:
    return Button(tr_as("button", "Back"), ids.TournamentStatus(tournament.game_id))
