"""Works out what an edit does to a tournament, and to the later weeks of its series.

Before the start, an edit is for this week and all that follow, and its editor may then keep it to
this week. In play it is for the later weeks alone. Each has terms of its own, so what was changed
for one week does not spread to the series with the next edit.

Nothing here changes a game. A `Proposal` has the command that does.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from cardroom.errors import EditOvertaken, NoStartForSeries, NothingToChange
from cardroom.games.handles import TournamentHandle
from cardroom.games.tournament_game import Rebook, SeriesBefore
from cardroom.schedule import Weekly
from engine.errors import ImpossibleGame
from engine.tournament.advert import Advert, Change, within_rights
from engine.tournament.errors import TooLateToEdit
from engine.tournament.terms import Terms

_SAME_NIGHT_SECONDS = 12 * 60 * 60
"""In play, `friday 9pm` typed on Friday at 8:30 means next Friday, and not in half an hour."""


class Wish(NamedTuple):
    """What someone asks to change."""

    by: int
    admin: bool
    revise: Callable[[Terms], Terms]
    """Makes the new terms from any week's, or refuses."""
    zone: str
    """The one in which a series would keep its hour."""
    weekly: bool | None = None
    starts_at: float | None = None
    unscheduled: bool = False
    """It is to lose its start time, and be started by the organiser."""


class Proposal(NamedTuple):
    """An edit that is ready to be submitted, and what it will do."""

    command: Rebook
    this_week: Change
    later_weeks: Change | None
    """Of next week's game. It is None if there is to be none."""

    @property
    def changes_league(self) -> bool:
        """Whether it changes what counts for the league, this week or later."""
        changes = filter(None, (self.this_week, self.later_weeks))
        return any(change.before.terms.league != change.after.terms.league for change in changes)


def propose(tournament: TournamentHandle, wish: Wish, now: float) -> Proposal:
    """Work out an edit, or refuse it."""
    before = tournament.advert
    wanted = _this_week(tournament, wish)
    edits = tournament.booking.edits + 1
    booking = replace(tournament.booking, edits=edits, later_terms=None, series_before=None)
    later_weeks = None
    if wanted.weekly:
        weekly = _series_time(tournament, wish, now)
        later_weeks = _later_weeks(tournament, wish, weekly.following(now).starts_at, now)
        booking = replace(booking, weekly=weekly, later_terms=later_weeks.after.terms)
        if later_weeks.differs and wanted != before:
            booking = replace(booking, series_before=_series_before(tournament, wish.by))
    command = Rebook(wish.by, wish.admin, before, wanted, booking)
    this_week = Change(before, tournament.advert_after(command))
    if not (this_week.differs or (later_weeks and later_weeks.differs)):
        raise NothingToChange
    return Proposal(command, this_week, later_weeks)


def keep_to_this_week(
    tournament: TournamentHandle, edit: int, by: int, now: float, *, admin: bool
) -> Proposal:
    """Put the later weeks back as they were before the edit with this number."""
    booking = tournament.booking
    series = booking.series_before
    advert = tournament.advert
    edited = next_week(tournament, now)
    if series is None or edited is None or (edit, by) != (booking.edits, series.editor):
        raise EditOvertaken
    booking = replace(
        booking, weekly=series.weekly, later_terms=series.terms, edits=edit + 1, series_before=None
    )
    restored = Advert(series.terms, _next_start(series.weekly, advert, now), weekly=True)
    command = Rebook(by, admin, advert, advert, booking)
    return Proposal(command, Change(advert, advert), Change(edited, restored))


def next_week(tournament: TournamentHandle, now: float) -> Advert | None:
    """What is to follow a tournament, if it repeats."""
    booking = tournament.booking
    if not (booking.weekly and tournament.repeats):
        return None
    terms = booking.later_terms or tournament.advert.terms
    return Advert(terms, _next_start(booking.weekly, tournament.advert, now), weekly=True)


def _next_start(weekly: Weekly, this_week: Advert, now: float) -> float:
    """The series' first night after this week's, which may have been put off past some."""
    return weekly.following(max(now, this_week.starts_at or now)).starts_at


def _this_week(tournament: TournamentHandle, wish: Wish) -> Advert:
    advert = tournament.advert
    if wish.weekly is not None:
        advert = replace(advert, weekly=wish.weekly)
    if advert.weekly and not tournament.registering:
        return advert
    starts_at = None if wish.unscheduled else wish.starts_at or advert.starts_at
    wanted = replace(advert, terms=wish.revise(advert.terms), starts_at=starts_at)
    if wanted != advert and not tournament.registering:
        raise TooLateToEdit
    return wanted


def _series_time(tournament: TournamentHandle, wish: Wish, now: float) -> Weekly:
    """The series' time after the edit, a week before its next game."""
    booked = tournament.booking.weekly
    advertised = tournament.advert.starts_at
    if wish.starts_at:
        weekly = Weekly.first(wish.starts_at, wish.zone)
        is_next_game = not tournament.registering and wish.starts_at > now + _SAME_NIGHT_SECONDS
        return weekly.a_week_earlier() if is_next_game else weekly
    if wish.unscheduled:
        raise NoStartForSeries
    if booked and (tournament.repeats or not tournament.registering):
        return booked
    if advertised and tournament.registering:
        return Weekly.first(advertised, wish.zone)
    raise NoStartForSeries


def _later_weeks(tournament: TournamentHandle, wish: Wish, starts_at: float, now: float) -> Change:
    before = next_week(tournament, now) or replace(tournament.advert, starts_at=starts_at)
    try:
        terms = wish.revise(before.terms)
    except ImpossibleGame:
        if not (tournament.registering and tournament.repeats):
            raise
        terms = before.terms  # It fits only what was changed for this week alone.
    wanted = Advert(terms, starts_at, weekly=True)
    return Change(before, within_rights(before, wanted, admin=wish.admin))


def _series_before(tournament: TournamentHandle, editor: int) -> SeriesBefore | None:
    booking = tournament.booking
    if not (booking.weekly and tournament.repeats):
        return None
    return SeriesBefore(editor, booking.later_terms or tournament.advert.terms, booking.weekly)
