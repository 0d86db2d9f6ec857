"""Turns of phrase that every tournament message shares."""

from collections.abc import Sequence

from cardroom.present.voice import Voice, counted, listed, one_line
from engine.tournament.terms import Terms
from engine.views import Hold

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def title(number: int, terms: Terms, voice: Voice) -> str:
    name = voice.quote(one_line(terms.name))
    return voice.bold(f"{name} #{number}" if name else f"Tournament {number}")


def ordinal(place: int) -> str:
    suffix = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return f"{place}{suffix or 'th'}"


def badge(place: int) -> str:
    return _MEDALS.get(place) or ordinal(place)


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = [counted(hours, "hour")] * bool(hours) + [counted(rest, "minute")] * bool(rest)
    return " ".join(parts) or "under a minute"


def blinds(small_blind: int) -> str:
    return f"{small_blind:,}/{2 * small_blind:,}"


def some(items: Sequence[str], most: int) -> str:
    more = len(items) - most
    return listed([*items[:most], f"{more} more"] if more > 0 else items)


def paragraphs(*groups: Sequence[str]) -> list[str]:
    """The lines that have anything in them, with a blank one between groups."""
    filled = filter(None, ([line for line in group if line] for group in groups))
    return [line for group in filled for line in ("", *group)][1:]


def hold_text(hold: Hold, until: float | None, voice: Voice) -> str:
    when = voice.moment(until) if until else "soon"
    return {
        "ending": "The tournament is cancelled, and is settled when the last hand ends.",
        "pause": f"Paused: no new hand until the organiser resumes, or {when}.",
        "break": f"Break: the next hand is dealt {when}.",
        "deal": "No hand is dealt while a deal is on offer.",
        "last call": f"Last call to re-enter. Otherwise the tournament ends {when}.",
        "redraw": "Seats are drawn afresh once every hand is over.",
        "hand for hand": "Hand for hand on the bubble: the tables deal together.",
    }[hold]
