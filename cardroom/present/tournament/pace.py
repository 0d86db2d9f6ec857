"""How long a tournament should last, and how fast its stakes rise."""

from cardroom.present.markup import Markup
from cardroom.present.tournament.phrases import duration
from engine.tournament.planning import length
from engine.tournament.structure import Structure
from engine.tournament.views import TournamentView


def length_lines(view: TournamentView, markup: Markup) -> list[str]:
    """Its length for the field so far, with a note if that may mislead."""
    terms = view.terms
    minutes = length(terms, view.entries)
    if terms.levels:
        caveat = [] if terms.minutes else [markup.aside("More players make it longer.")]
        return [f"Roughly {duration(minutes)}", *caveat]
    speed = "" if terms.speed == "usual" else f" ({terms.speed})"
    lines = [f"About {duration(minutes)}{speed}"]
    asked = terms.minutes_for(view.entries)
    if minutes < asked:
        advice = f"To last {duration(asked)}, it needs more players or a larger stack."
        lines.append(markup.aside(advice))
    return lines


def rise_line(structure: Structure) -> str:
    """How often the stakes rise."""
    shortest, longest = level_minutes(structure)
    if shortest == longest:
        return f"Stakes rise every {duration(shortest)}"
    return f"Stakes rise every {shortest} to {longest} minutes"


def level_minutes(structure: Structure) -> tuple[int, int]:
    """Those of the shortest level, and of the longest."""
    minutes = list(map(structure.minutes_of, range(structure.last_level + 1)))
    return min(minutes), max(minutes)
