"""The messages about an edit or a kick: the entrants' notice, and the organiser's answers."""

from collections.abc import Callable
from functools import partial

from cardroom.games.handles import TournamentHandle
from cardroom.language import tr_as
from cardroom.present.tournament import edit_replies
from cardroom.present.tournament.announcements import changed_lines
from cardroom.services.tournament_edits import Proposal
from cogs.interactions import control_ids as ids
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Post, first_that_fits
from cogs.messages.tournament import answer_row
from engine.tournament.announcements import Changed
from engine.tournament.views import TournamentView

_LIST_LENGTHS = (30, 10, 5, 2, 0)


def changed_post(
    tournament: TournamentHandle, view: TournamentView, changed: Changed, *, answerable: bool
) -> Post:
    """What an edit changed. One that asks nothing new of the entrants makes no sound."""
    text = _fitted(partial(changed_lines, tournament, view, changed, Markdown(tournament.people)))
    rows = [answer_row(tournament, view)] if answerable else []
    return Post(text, rows, silent=changed.notice_from is None or changed.follows_up)


def edited_post(tournament: TournamentHandle, proposal: Proposal) -> Post:
    """The answer to an edit, with the way to keep it to this week if it changed a series."""
    text = _fitted(partial(edit_replies.edited, tournament, proposal, Markdown()))
    booking = proposal.command.booking
    just_this_week = Button(
        tr_as("button", "Just this week"), ids.JustThisWeek(tournament.game_id, booking.edits)
    )
    return Post(text, [[just_this_week]] if booking.series_before else [])


def removed_post(tournament: TournamentHandle, player: int) -> Post:
    text = edit_replies.removed(tournament, player, Markdown(tournament.people))
    # Translators: Lets a player who was kicked out of a tournament register again.
    label = tr_as("button", "Let back")
    return Post(text, [[Button(label, ids.LetBack(tournament.game_id, player))]])


def _fitted(draft: Callable[[int], list[str]]) -> str:
    """A text with its lists of changes as long as Discord will take."""
    return first_that_fits(map(draft, _LIST_LENGTHS)).strip()
