"""How long a tournament should last, and how fast its stakes rise."""

from cardroom.language import tr, tr_phrase, tr_plural
from cardroom.present.markup import Markup
from cardroom.present.tournament.phrases import duration, interval
from engine.tournament.planning import length
from engine.tournament.structure import Structure
from engine.tournament.views import TournamentView


def length_lines(view: TournamentView, markup: Markup) -> list[str]:
    """Its length for the field so far, with a note if that may mislead."""
    terms = view.terms
    minutes = length(terms, view.entries)
    if terms.levels:
        caveat = [] if terms.minutes else [markup.aside(tr("More players make it longer."))]
        # Translators: How long a tournament should last. It is a looser guess than "About".
        return [tr("Roughly {duration}", duration=duration(minutes)), *caveat]
    # Translators: How long a tournament should last: "About 45 minutes".
    about = tr("About {duration}", duration=duration(minutes))
    lines = [about if terms.speed == "usual" else f"{about} ({tr_phrase(terms.preset.name)})"]
    asked = terms.minutes_for(view.entries)
    if minutes < asked:
        advice = tr(
            "To last {duration}, it needs more players or a larger stack.", duration=duration(asked)
        )
        lines.append(markup.aside(advice))
    return lines


def rise_line(structure: Structure) -> str:
    """How often the stakes rise."""
    shortest, longest = level_minutes(structure)
    if shortest == longest:
        return tr("Stakes rise every {interval}", interval=interval(shortest))
    return tr_plural(
        "Stakes rise every {least} to {count} minute",
        "Stakes rise every {least} to {count} minutes",
        longest,
        least=shortest,
    )


def level_minutes(structure: Structure) -> tuple[int, int]:
    """Those of the shortest level, and of the longest."""
    minutes = list(map(structure.minutes_of, range(structure.last_level + 1)))
    return min(minutes), max(minutes)
