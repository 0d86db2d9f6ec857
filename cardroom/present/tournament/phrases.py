"""Turns of phrase that every tournament message shares."""

from collections.abc import Sequence

from cardroom.language import LANGUAGES, listed, speaking, tr, tr_as, tr_phrase, tr_plural
from cardroom.present import games, quantities
from cardroom.present.markup import Markup, one_line
from cardroom.present.setting_values import ante_text
from cardroom.titles import Title
from engine.table.config import Game, TableConfig
from engine.tournament.endings import LAST_CALL_SECONDS
from engine.tournament.levels import Level
from engine.tournament.terms import Terms, percentage
from engine.views import Hold

_NAME_IN_A_LABEL = 36
"""How much of a name a thread or a menu has. Discord allows 100, and an emoji may be two."""


def bold_title(title: Title, markup: Markup) -> str:
    """What a sentence calls a tournament."""
    return markup.bold(plain_title(title, markup))


def plain_title(title: Title, markup: Markup) -> str:
    """A tournament's name, if it has one, and its number."""
    return _worded(title._replace(name=markup.quote(one_line(title.name))))


def title_label(title: Title) -> str:
    """A tournament's title for a menu or a picker, which has no markup and little room."""
    return _worded(shortened(title))


def unnamed() -> str:
    """What stands before the number of a tournament that has no name."""
    # Translators: Also the title of one that has no name, before its number: "Tournament 3".
    return tr("Tournament")


def shortened(title: Title) -> Title:
    """A title with its name on one line, and cut to fit a list."""
    return title._replace(name=one_line(title.name)[:_NAME_IN_A_LABEL])


def thread_name(title: Title, thread: int, *, weekly: bool) -> str:
    """The name for one of a tournament's threads. That of a weekly one is true in any week."""
    if weekly:
        return _thread_prefix(thread) + (shortened(title).name or tr("Weekly tournament"))
    return _thread_prefix(thread) + title_label(title)


def is_thread_name(name: str, thread: int) -> bool:
    """Whether `thread_name` could have given this, for any tournament and in any language."""
    for language in LANGUAGES.values():
        with speaking(language):
            if name.startswith(_thread_prefix(thread)):
                return True
    return False


def duration(minutes: int) -> str:
    """A length of time in words, such as "1 hour 30 minutes"."""
    hours, rest = divmod(minutes, 60)
    if hours and rest:
        # Translators: As in "1 hour 30 minutes". Give it each form that those two have.
        return tr(
            "{hours} {minutes}", hours=quantities.hours(hours), minutes=quantities.minutes(rest)
        )
    if hours:
        return quantities.hours(hours)
    return quantities.minutes(rest) if rest else tr("under a minute")


def interval(minutes: int) -> str:
    """A length of time to follow "every", where a lone hour or minute has no figure."""
    if minutes == 60:
        # Translators: As in "5 minutes every hour". Give it any form that is asked of {interval}.
        return tr_as("after every", "hour")
    return tr_as("after every", "minute") if minutes == 1 else duration(minutes)


def span(seconds: float) -> str:
    """A length of time in words, to the nearest minute."""
    return duration(round(seconds / 60))


def stakes(terms: Terms, level: Level) -> str:
    """A level's stakes, as its tables word them. A mix of games that differ goes by its blinds."""
    config = level.at(terms.table)
    return ", ".join([games.stakes(config, _game_of_bets(config)), *_antes(terms, config)])


def short_stakes(terms: Terms, level: Level) -> str:
    """A level's stakes, with any blinds as bare figures."""
    config = level.at(terms.table)
    return ", ".join([games.brief_stakes(config, _game_of_bets(config)), *_antes(terms, config)])


def share_text(share: int) -> str:
    """A place's part of the prize pool, such as "33.3%"."""
    return tr_phrase(percentage(share))


def re_entries(count: int) -> str:
    # Translators: A re-entry is a new entry to a tournament by a player who was knocked out of it.
    return tr_plural("{count} re-entry", "{count} re-entries", count)


def how_to_return(markup: Markup) -> str:
    return tr("To play again, use {sitin} at your table.", sitin=markup.command("poker sitin"))


def stay_in_name() -> str:
    """What the button that agrees to an edit is called."""
    # Translators: An entrant agrees to a tournament's new terms, and so does not withdraw.
    return tr_as("button", "Stay in")


def some(items: Sequence[str], most: int) -> str:
    """List the first few items, and count the rest: "a, b and 3 more"."""
    if len(items) <= most:
        return listed(items)
    # Translators: The last item of a list of any kind: "Ann, Bo and 3 more".
    rest = tr_plural("{count} more", "{count} more", len(items) - most)
    return listed([*items[:most], rest])


def hold_text(hold: Hold, until: float | None, markup: Markup) -> str:
    """Say why no hand is being dealt, and until when. A countdown would not tick on a phone."""
    time = markup.time(until) if until else ""
    match hold:
        case "ending":
            return tr(
                "The tournament is cancelled when the last hand ends, unless that decides it."
            )
        case "pause" if time:
            return tr("Paused. Play resumes at {time}, or sooner if the organiser says.", time=time)
        case "pause":
            return tr("Paused. Play resumes soon, or sooner if the organiser says.")
        case "break" if time:
            return tr("Break: the next hand is dealt at {time}.", time=time)
        case "break":
            return tr("Break: the next hand is dealt soon.")
        case "add-on" if time:
            return tr(
                "Break: the add-on is on sale, and the next hand is dealt at {time}.", time=time
            )
        case "add-on":
            return tr("Break: the add-on is on sale, and the next hand is dealt soon.")
        case "add-on due":
            return tr("A break, with the add-on, starts once every hand is over.")
        case "deal":
            # Translators: The deal on offer is an agreement to share the prizes.
            return tr("No hand is dealt while a deal is on offer.")
        case "last call":
            return _last_call(time)
        case "away" if time:
            return tr(
                "Everyone is away, so no hand is dealt. "
                "If nobody is back, it is settled at {time}.",
                time=time,
            )
        case "away":
            return tr(
                "Everyone is away, so no hand is dealt. If nobody is back, it is settled soon."
            )
        case "redraw":
            return tr("Seats are drawn afresh once every hand is over.")
        case "hand for hand":
            return tr("Hand for hand on the bubble: the tables deal together.")


def _last_call(time: str) -> str:
    seconds = quantities.seconds(LAST_CALL_SECONDS)
    call = tr("Last call to re-enter, for {seconds}.", seconds=seconds)
    if time:
        end = tr("Otherwise the tournament ends at {time}.", time=time)
    else:
        end = tr("Otherwise the tournament ends soon.")
    return f"{call} {end}"


def _worded(title: Title) -> str:
    if not title.name:
        return f"{unnamed()} {title.number}"
    # Translators: A tournament's title, such as "Friday Night #3". It, or "Tournament 3", is the
    # {tournament} of other messages. There it is in bold, and has no other forms.
    return tr("{name} #{number}", name=title.name, number=str(title.number))


def _thread_prefix(thread: int) -> str:
    table = tr("Table {number}", number=str(thread))
    return f"{table} · "


def _game_of_bets(config: TableConfig) -> Game | None:
    """A game that stands for them all, if their stakes are the same bets and not blinds."""
    at_a_limit = [game.limit == "fixed-limit" for game in config.games]
    have_blinds = any(game.variant.has_blinds for game in config.games)
    return config.games[0] if all(at_a_limit) or not (any(at_a_limit) or have_blinds) else None


def _antes(terms: Terms, config: TableConfig) -> list[str]:
    if terms.has_blinds:
        return games.forced_terms(config)
    return [ante_text(config.stud_ante)]
