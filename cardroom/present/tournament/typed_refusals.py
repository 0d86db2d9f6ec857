"""Each refusal of a structure or a start time that was typed, with how to write it instead."""

from cardroom import schedule, time_zones
from cardroom.language import alternatives, tr
from cardroom.present import quantities
from cardroom.present.markup import Markup, one_line
from engine.errors import Refusal
from engine.tournament.typed import text as typed


def explain_typed_refusal(refusal: Refusal, markup: Markup) -> str | None:
    """Word a refusal of levels, payouts, breaks or a time, or return None for any other kind."""
    return _about_a_structure(refusal, markup) or _about_a_time(refusal, markup)


def _about_a_structure(refusal: Refusal, markup: Markup) -> str | None:
    def quoted(excerpt: str) -> str:
        # Translators: Something that was typed, in the language's quotation marks.
        return tr("“{text}”", text=markup.quote(one_line(excerpt)))

    match refusal:
        case typed.UnreadableLevels(excerpt):
            # Translators: The example is typed. "break" may be a word from the vocabulary file.
            return tr(
                "I could not read the levels at {excerpt}. Write them like 25/50, 50/100, break, "
                "100/200 ante 25.",
                excerpt=quoted(excerpt),
            )
        case typed.UnclearFigure(excerpt, after_level):
            return _unclear_figure(quoted(excerpt), after_level)
        case typed.UnreadablePayouts(excerpt):
            return tr(
                "I could not read the payouts at {excerpt}. Give each place's percentage, from "
                "first down, like 50, 30, 20.",
                excerpt=quoted(excerpt),
            )
        case typed.UnreadableBreaks():
            # Translators: The two examples and "none" are typed. Use the vocabulary file's words.
            return tr(
                "I could not read the breaks. Give their minutes and how often they come, like "
                "10 every 60 minutes or 5 every 4 levels, or say none."
            )
    return None


def _about_a_time(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case schedule.UnreadableTime():
            # Translators: The examples are typed. Use a weekday, a month, the 24-hour clock and the
            # vocabulary file's word for "in": "viernes 20:00", "25 marzo 20:00 Madrid", "en 1h30m".
            return tr(
                "I could not read a time to start at in that. Give just one, like 20:00, "
                "friday 8pm, 25 march 8pm Europe/London or in 1h30m."
            )
        case schedule.AmbiguousTime(readings):
            options = alternatives([markup.bold(markup.quote(reading)) for reading in readings])
            return tr("Did you mean {options}? Try again with that as the start.", options=options)
        case schedule.ClocksChange():
            return tr(
                "The clocks change then, so that time is skipped or comes twice. Choose another."
            )
        case schedule.TimeHasPassed(at, ""):
            return tr(
                "That is {date}, which has passed. Choose a later time.", date=markup.date(at)
            )
        case schedule.TimeHasPassed(at, next_time):
            instead = markup.bold(markup.quote(next_time))
            return tr(
                "That is {date}, which has passed. For the next, use {start}.",
                date=markup.date(at),
                start=instead,
            )
        case schedule.TooFarAhead(days):
            return tr(
                "A tournament can be set up to {days} ahead. That date is later, or past.",
                days=quantities.days(days),
            )
        case time_zones.UnknownTimeZone():
            return tr(
                "I do not know that time zone. Try one like Europe/London, Tokyo, EST or UTC+2."
            )
        case time_zones.AmbiguousTimeZone(zones):
            options = alternatives([f"`{zone}`" for zone in zones])
            return tr(
                "Did you mean {options}? Nothing has changed, so try again with one of those.",
                options=options,
            )
    return None


def _unclear_figure(excerpt: str, after_level: int) -> str:
    if after_level:
        problem = tr(
            "I cannot tell what the figure is after level {number}, at {excerpt}.",
            number=after_level,
            excerpt=excerpt,
        )
    else:
        problem = tr(
            "I cannot tell what the figure is at the start of the levels, at {excerpt}.",
            excerpt=excerpt,
        )
    # Translators: "ante 25" and "20 min" are typed, so they stay in English.
    advice = tr(
        "Write blinds like 100/200, an ante like ante 25 and a time like 20 min. "
        "From a spreadsheet, paste its headings too."
    )
    return f"{problem} {advice}"
