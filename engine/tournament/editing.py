"""What an organiser may change before the start: the terms, the time, and who has entered."""

from msgspec.structs import replace

from engine.table.news import CashedOut
from engine.tournament import entries, notice
from engine.tournament.advert import Advert, Change, needs_notice, within_rights
from engine.tournament.announcements import Changed, Removed
from engine.tournament.commands import Edit, Remove
from engine.tournament.errors import (
    ChangedMeanwhile,
    LeagueKickIsForAdmins,
    LimitBelowField,
    NoSuchEntrant,
    NotRemoved,
    TooLateToEdit,
    TooLateToRemove,
)
from engine.tournament.state import Tournament


def edit(tournament: Tournament, command: Edit, now: float) -> Tournament:
    """Change a tournament, and tell its entrants. In play, only whether it repeats can change."""
    before = command.before
    if (before.terms, before.starts_at) != (tournament.terms, tournament.starts_at):
        raise ChangedMeanwhile
    tournament = replace(tournament, repeats=command.wanted.weekly)
    if tournament.phase != "registering":
        if command.wanted != replace(before, weekly=command.wanted.weekly):
            raise TooLateToEdit
        return tournament
    after = within_rights(before, command.wanted, admin=command.admin)
    if after == before:
        return tournament
    if len(tournament.entrants) > after.terms.most_players:
        raise LimitBelowField(len(tournament.entrants), after.terms.most_players)
    edited = _readvertised(tournament, after, now)
    notice_from = None
    if needs_notice(before, after):
        edited = _with_answers_awaited(edited, command.by, now)
        notice_from = now
    if not edited.entrants:
        return edited
    refunded = any(tournament.cost_of(e) > after.terms.buy_in for e in tournament.entrants)
    change = Change(before, replace(after, starts_at=edited.starts_at))
    follows_up = _follows_up(tournament, edited, after)
    changed = Changed(command.by, change, edited.edition, notice_from, refunded, follows_up)
    return edited.announcing(changed)


def remove(tournament: Tournament, command: Remove, now: float) -> Tournament:
    """Refund an entrant before the start, and keep them from entering again."""
    player = command.player
    entrant = tournament.entrant(player)
    if tournament.phase != "registering":
        raise TooLateToRemove
    if tournament.terms.league and not command.admin:  # Or they could pick their own rivals.
        raise LeagueKickIsForAdmins
    if entrant is None:
        raise NoSuchEntrant
    tournament = tournament.announcing(Removed(command.by, player, tournament.cost_of(entrant)))
    tournament = replace(tournament, removed=(*tournament.removed, player))
    return entries.withdraw(tournament, player, now)


def let_back(tournament: Tournament, player: int) -> Tournament:
    """Let someone who was removed enter again."""
    if player not in tournament.removed:
        raise NotRemoved
    removed = tuple(other for other in tournament.removed if other != player)
    return replace(tournament, removed=removed)


def _readvertised(tournament: Tournament, advert: Advert, now: float) -> Tournament:
    """Take on new terms and a new time. An entrant is refunded any excess, or owes the rest."""
    price = advert.terms.buy_in
    edited = replace(tournament, terms=advert.terms)
    for entrant in tournament.entrants:
        paid = tournament.cost_of(entrant)
        edited = edited.with_entrant(entrant.player, owes=max(0, price - paid))
        if paid > price:
            edited = edited.reporting(CashedOut(entrant.player, paid - price, None))
    if advert.starts_at != tournament.starts_at:
        edited = entries.scheduled(edited, advert.starts_at, now)
    return entries.with_levels_planned(edited)


def _follows_up(tournament: Tournament, edited: Tournament, advert: Advert) -> bool:
    """Whether an edit comes within the last one's notice, and asks nothing more of anyone."""
    if tournament.notice_until is None:
        return False
    costs_more = advert.terms.buy_in > tournament.terms.buy_in
    is_moved = advert.starts_at != tournament.starts_at
    asks_someone_else = not set(edited.unanswered).issubset(tournament.unanswered)
    return not (costs_more or is_moved or asks_someone_else)


def _with_answers_awaited(tournament: Tournament, editor: int, now: float) -> Tournament:
    """Set aside every agreement to the old terms, and give the entrants their notice."""
    to_answer = (e.player for e in tournament.entrants if e.owes or e.player != editor)
    tournament = replace(
        tournament,
        edition=tournament.edition + 1,
        unanswered=tuple(to_answer),
        start_votes=(),
        start_votes_until=None,
    )
    return notice.give(tournament, now)
