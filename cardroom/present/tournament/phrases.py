"""Turns of phrase that every tournament message shares."""

from collections.abc import Sequence

from cardroom.language import listed
from cardroom.present import games
from cardroom.present.markup import Markup, counted, one_line
from cardroom.titles import Title
from engine.tournament.endings import LAST_CALL_SECONDS
from engine.tournament.levels import Level
from engine.tournament.terms import Terms
from engine.tournament.views import Ending
from engine.views import Hold

ENDINGS: dict[Ending, str] = {
    "deal": "ends in a deal, with the prizes shared by ICM.",
    "stopped": "was cancelled in play, and is settled by ICM.",
    "lost": "could no longer be shown, and is settled by ICM.",
    "deserted": "was left by everyone, and is settled by ICM as it stood when someone last acted.",
    "cancelled": "is cancelled.",
    "too few": "is cancelled, since it needs two players.",
}
"""How a tournament ended, if nobody won it, to follow its name."""
_NAME_IN_A_LABEL = 36
"""How much of a name a thread or a menu has. Discord allows 100, and an emoji may be two."""


def bold_title(title: Title, markup: Markup) -> str:
    """What a sentence calls a tournament."""
    return markup.bold(plain_title(title, markup))


def plain_title(title: Title, markup: Markup) -> str:
    """A tournament's name, if it has one, and its number."""
    return str(title._replace(name=markup.quote(one_line(title.name))))


def title_label(title: Title) -> str:
    """A tournament's title for a menu or a picker, which has no markup and little room."""
    return str(shortened(title))


def shortened(title: Title) -> Title:
    """A title with its name on one line, and cut to fit a list."""
    return title._replace(name=one_line(title.name)[:_NAME_IN_A_LABEL])


def thread_name(title: Title, thread: int, *, weekly: bool) -> str:
    """The name for one of a tournament's threads. That of a weekly one is true in any week."""
    if weekly:
        return thread_prefix(thread) + (shortened(title).name or "Weekly tournament")
    return thread_prefix(thread) + title_label(title)


def thread_prefix(thread: int) -> str:
    """How a thread's name begins, whichever tournament it is for."""
    return f"Table {thread} · "


def duration(minutes: int) -> str:
    """A length of time in words, such as "1 hour 30 minutes"."""
    hours, rest = divmod(minutes, 60)
    parts = []
    if hours:
        parts.append(counted(hours, "hour"))
    if rest:
        parts.append(counted(rest, "minute"))
    return " ".join(parts) if parts else "under a minute"


def span(seconds: float) -> str:
    """A length of time in words, to the nearest minute."""
    return duration(round(seconds / 60))


def stakes(terms: Terms, level: Level) -> str:
    """A level's stakes, as its tables word them. A mix of games that differ goes by its blinds."""
    config = level.at(terms.table)
    wordings = {games.stakes(config, game) for game in config.games}
    blinds = wordings.pop() if len(wordings) == 1 else games.stakes(config, None)
    antes = games.forced_terms(config) if terms.has_blinds else [f"ante {config.stud_ante:,}"]
    return ", ".join([blinds, *antes])


def how_to_return(markup: Markup) -> str:
    return f"To play again, use {markup.command('poker sitin')} at your table."


def some(items: Sequence[str], most: int) -> str:
    """List the first few items, and count the rest: "a, b and 3 more"."""
    if len(items) <= most:
        return listed(items)
    return listed([*items[:most], f"{len(items) - most} more"])


def hold_text(hold: Hold, until: float | None, markup: Markup) -> str:
    """Say why no hand is being dealt, and until when. A countdown would not tick on a phone."""
    when = f"at {markup.time(until)}" if until else "soon"
    return {
        "ending": "The tournament is cancelled when the last hand ends, unless that decides it.",
        "pause": f"Paused. Play resumes {when}, or sooner if the organiser says.",
        "break": f"Break: the next hand is dealt {when}.",
        "add-on": f"Break: the add-on is on sale, and the next hand is dealt {when}.",
        "add-on due": "A break, with the add-on, starts once every hand is over.",
        "deal": "No hand is dealt while a deal is on offer.",
        "last call": f"Last call to re-enter, for {LAST_CALL_SECONDS} seconds. Otherwise the "
        f"tournament ends {when}.",
        "away": f"Everyone is away, so no hand is dealt. If nobody is back, it is settled {when}.",
        "redraw": "Seats are drawn afresh once every hand is over.",
        "hand for hand": "Hand for hand on the bubble: the tables deal together.",
    }[hold]
