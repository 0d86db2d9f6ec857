"""What a table says differently when it is part of a tournament."""

from cardroom.language import tr, tr_plural
from cardroom.present.markup import Markup
from cardroom.present.tournament.phrases import hold_text
from engine.table.news import SatOutForTimeouts
from engine.views import TableView, TournamentNote


def progress(note: TournamentNote) -> list[str]:
    """The parts of a heading that give the table, the level and the players left.

    It has no number. Players know a table by its thread's, and a thread serves one after another.
    """
    table = tr("Final table") if note.final else tr("Tournament")
    left = tr_plural("{count} player left", "{count} players left", note.players_left)
    return [table, tr("level {number}", number=note.level), "" if note.over else left]


def notice_lines(view: TableView, note: TournamentNote, markup: Markup) -> list[str]:
    """Who has begun to be blinded off, and any hold that will follow the hand in play."""
    away = {seat.player for seat in view.seats if seat.status == "away"}
    lines = [
        tr("{name} is away, and is blinded off until they are back.", name=markup.name(news.player))
        for news in view.notices
        if isinstance(news, SatOutForTimeouts) and news.player in away
    ]
    if note.hold and view.stage in ("playing", "run-out"):
        lines.append(hold_text(note.hold, note.hold_until, markup))
    return lines


def between_hands(view: TableView, note: TournamentNote, markup: Markup) -> str:
    """Say what the table is waiting for, when no hand is in play."""
    if view.stage == "closed":
        return tr("The tournament is over.") if note.over else tr("This table has closed.")
    if note.hold:
        return hold_text(note.hold, note.hold_until, markup)
    if view.deadline is None:
        return tr("Waiting for players from the other tables.")
    seconds = round(view.deadline - view.since)
    if view.hand_number:
        return tr("Next hand in {seconds} s.", seconds=seconds)
    return tr("First hand in {seconds} s.", seconds=seconds)
