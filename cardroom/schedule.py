"""Start times as people type them, in a server's time zone, and the same hour a week later.

dateparser reads the delays, times of day and dates. But it makes something of almost any text and
never says that it has guessed: to it `8-10pm` is 10pm in August. So a start is first cut into a
zone, a time of day and a day, and dateparser is given one piece at a time. What could mean two
things is refused with each reading, in words that can be typed back.

`start_words` first puts the reader's own words into English.

Each other rule here stands in for a misreading of dateparser's, of which it gives an example.
"""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from typing import Any, Literal, NamedTuple

from cardroom.start_words import (
    DELAY,
    MONTH,
    NUMBER,
    date_order,
    start_for_reader,
    start_in_english,
    tidy,
)
from cardroom.time_zones import (
    TypedZone,
    clocks_agree,
    is_fixed_offset,
    local_time,
    rules_of,
    zone_in,
)
from engine.errors import Refusal
from engine.value import Value

MOST_DAYS_AHEAD = 60

_MOST_CHARACTERS = 100
_DAY = timedelta(days=1)
_WEEK = timedelta(weeks=1)
_JUST_PAST = timedelta(hours=2)
"""A time that went by so lately is more likely a slip than meant for the next day or week."""
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")

_CLOCK = r"""(?<![\w:./-])(?:
    (?:12\ )?(?:noon|midnight)
    | (?P<hour_of_12>\d\d?) (?:[:.]\d\d)? \ ?[ap]\.?m\.?
    | (?P<digits_only>\d\d?{}\d\d)
)(?![\w:./-])"""
_CLOCK_TIME = re.compile(_CLOCK.format(":"), re.VERBOSE)
_DOTTED_TIME = re.compile(_CLOCK.format(r"\."), re.VERBOSE)
"""Looked for second, since 25.03 may be a date."""
_RELATIVE_DAY = re.compile(
    rf"yesterday|today|(?:day after )?tomorrow|in {NUMBER} ?(?:days?|weeks?)"
)
_NTH = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(rf"(?:{_NTH} ?{MONTH}|{MONTH} {_NTH})(?: \d{{4}})?|\d{{4}}-\d\d-\d\d")
_NUMERIC_DATE = re.compile(r"\d\d?[/.-]\d\d?(?:[/.-](?P<year>\d{4}))?")

# dateparser takes the 8 of `at 8` for August, and `tonight at 8` for the present moment.
_MARKED_HOUR = (
    re.compile(r"(?<![\w:.])(\d\d?) ?o\W?clock\b"),
    re.compile(r"(?:(?<=\bat )|(?<=@ )|(?<=@))(\d\d?)(?=[ ,]|$)"),
)
_ONLY_NUMBER = re.compile(r"\D*\b(\d\d?)(?:[ ,]\D*)?$")
_SMALL_HOURS = range(6)
_PARTS_OF_THE_DAY = {
    "morning": range(12),
    "afternoon": range(12, 21),
    "evening": range(15, 24),
    "night": (*range(16, 24), *_SMALL_HOURS),
}
_PART_OF_THE_DAY = re.compile(
    rf"\b(?:(?P<today>this |to(?=night))|in the )?(?P<part>{'|'.join(_PARTS_OF_THE_DAY)})s?\b"
)

# dateparser ignores the weekday in `monday 10 july`, and takes `the 9th` for September.
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(
    rf"\b(?P<next>next )?(?P<day>{'|'.join(_WEEKDAYS)})(?:s|r|rs|nes|ur)?(?:days?)?\b"
)
_DAY_OF_MONTH = re.compile(r"([1-9]|[12]\d|3[01])(?:st|nd|rd|th)")
_FILLER = re.compile(r"\b(?:at|on|the|of|this|every)\b|[,@]")


class UnreadableTime(Refusal):
    pass


class AmbiguousTime(Refusal):
    readings: tuple[str, ...]


class ClocksChange(Refusal):
    """That hour is skipped, or comes twice."""


class TimeHasPassed(Refusal):
    at: float
    next_time: str = ""
    """What to type for the next time that it comes round."""


class TooFarAhead(Refusal):
    days: int


class Weekly(Value):
    """One start of a weekly event, in local time, so that it keeps its hour when clocks change."""

    zone: str
    local: str

    @classmethod
    def first(cls, starts_at: float, zone: str) -> "Weekly":
        local = local_time(starts_at, zone)
        return cls(zone, local.replace(tzinfo=None).isoformat())

    @property
    def starts_at(self) -> float:
        return datetime.fromisoformat(self.local).replace(tzinfo=rules_of(self.zone)).timestamp()

    def following(self, now: float) -> "Weekly":
        """The first later week whose start is still to come."""
        later = self._a_week_later()
        while later.starts_at <= now:
            later = later._a_week_later()
        return later

    def a_week_earlier(self) -> "Weekly":
        return Weekly(self.zone, (datetime.fromisoformat(self.local) - _WEEK).isoformat())

    def _a_week_later(self) -> "Weekly":
        return Weekly(self.zone, (datetime.fromisoformat(self.local) + _WEEK).isoformat())


def read_start(typed: str, zone_name: str, now: float) -> float:
    """The moment that `typed` means, in a server whose zone is `zone_name`.

    The first call loads a large library, so keep it off the event loop.
    """
    if len(typed) > _MOST_CHARACTERS:
        raise UnreadableTime
    text = start_in_english(typed)
    zone = zone_in(text, zone_name)
    if stamp := _TIMESTAMP.fullmatch(text):
        starts_at = float(stamp[1])
    elif delay := _delay_in(text):
        # In UTC, so that two hours are two hours on the night that the clocks change.
        starts_at = _parse(delay, datetime.fromtimestamp(now, UTC)).timestamp()
    else:
        _check_zone_is_clear(zone, now)
        starts_at = _read_local_time(zone, local_time(now, zone.meanings[0])).timestamp()
    if starts_at <= now:
        raise TimeHasPassed(starts_at)
    if starts_at > now + timedelta(MOST_DAYS_AHEAD).total_seconds():
        raise TooFarAhead(MOST_DAYS_AHEAD)
    _check_zone_is_clear(zone, starts_at)
    return starts_at


def on_the_day_of(moment: float, typed: str, zone_name: str) -> str:
    """A typed start with the date of `moment` added, if it is only a time of day."""
    zone = zone_in(start_in_english(typed), zone_name)
    text, clock = _words_and_clock(zone)
    if clock is None or _day_in(text.replace(clock[0], "", 1)):
        return typed
    day = local_time(moment, zone.meanings[0])
    return f"{day.day} {day:%B} {text} {zone.words}"


def depends_on_zone(typed: str) -> bool:
    """Whether a start is read on the server's clock because it names no other."""
    text = start_in_english(typed)
    return not (_TIMESTAMP.fullmatch(text) or _delay_in(text) or zone_in(text, "UTC").words)


def weekly_zone(typed: str, zone_name: str, starts_at: float) -> str:
    """The zone in which a weekly event keeps its hour, given its start as typed and as read."""
    zone = zone_in(start_in_english(typed), zone_name)
    if len(zone.meanings) > 1:  # They agree this week, but not all year.
        raise _question(*zone.readings())
    meant = zone.meanings[0]
    if is_fixed_offset(zone.words) and clocks_agree((meant, zone_name), starts_at):
        return zone_name  # UTC+1 in Berlin in winter is a way to say "our time".
    return meant


def _question(*readings: str) -> AmbiguousTime:
    return AmbiguousTime(tuple(map(start_for_reader, readings)))


def _check_zone_is_clear(zone: TypedZone, moment: float) -> None:
    if not clocks_agree(zone.meanings, moment):
        raise _question(*zone.readings())


def _delay_in(text: str) -> str | None:
    """The text as dateparser needs it, if it is a delay."""
    if delay_or_hour := re.fullmatch(r"([01]?\d|2[0-3]) ?h([0-5]\d)?", text):
        hours, minutes = delay_or_hour.groups()
        delay = f"in {hours}h{minutes}m" if minutes else f"in {hours}h"
        raise _question(delay, f"{hours:0>2}:{minutes or '00'}")
    if no_unit := re.fullmatch(r"in (\d{1,4})(?::(\d\d))?", text):
        number, minutes = no_unit.groups()
        units = (f"h{minutes}m",) if minutes else ("m", "h")
        raise _question(*(f"in {number}{unit}" for unit in units))
    # dateparser takes `in 1h30` for 01:30, and cannot read `half an hour`.
    text = re.sub(r"^(in \d+ ?h) ?(\d\d)$", r"\1\2m", text).replace("half an hour", "30m")
    if not DELAY.fullmatch(text):
        return None
    return text if text.startswith("in ") or text.endswith("ago") else f"in {text}"


def _read_local_time(zone: TypedZone, present: datetime) -> datetime:
    """The start that the words around `zone` name: a time of day, and perhaps a day."""
    text, clock = _words_and_clock(zone)
    if clock is None:
        raise UnreadableTime

    def ask(*clocks: str) -> AmbiguousTime:
        readings = (f"{text.replace(clock[0], other, 1)} {zone.words}" for other in clocks)
        return _question(*(reading.strip() for reading in readings))

    named_part = _PART_OF_THE_DAY.search(text)
    part = named_part["part"] if named_part else ""
    times = _times_of_day(clock, part, present)
    if not times:
        raise UnreadableTime
    if len(times) > 1:
        raise ask(f"{clock[0]}am", f"{clock[0]}pm")
    time_of_day = times[0]
    day = _day_in(text.replace(clock[0], "", 1))
    if day and not part and time_of_day == time(0) and not clock["digits_only"]:
        raise ask("23:59", "00:00")  # The end of that day, or its start?

    exact = f"{time_of_day:%H:%M}" if part else clock[0]
    finder = _DateFinder(time_of_day, f"{exact} {zone.words}".strip(), present)
    if part == "night" and time_of_day.hour in _SMALL_HOURS:
        start = finder.in_the_night_of(day)
    else:
        start = finder.on(day)
    if start.utcoffset() != start.replace(fold=1).utcoffset():
        raise ClocksChange
    return start


def _words_and_clock(zone: TypedZone) -> tuple[str, re.Match[str] | None]:
    """The words around a zone, and the time of day among them."""
    text = _with_minutes(f"{zone.before} {zone.after}".strip())
    return text, _CLOCK_TIME.search(text) or _DOTTED_TIME.search(text)


def _with_minutes(text: str) -> str:
    """Write a bare number as 8:00, where the words around it show that it is the hour."""
    if _CLOCK_TIME.search(text):
        return text
    for pattern in _MARKED_HOUR:
        if pattern.search(text):
            return pattern.sub(r"\1:00", text, count=1)
    only_number = _ONLY_NUMBER.match(text)
    if only_number and _PART_OF_THE_DAY.search(text):
        return text.replace(only_number[1], f"{only_number[1]}:00")
    return text


def _times_of_day(clock: re.Match[str], part: str, present: datetime) -> list[time]:
    """Each time that `clock` can mean, in the part of the day that was named, if one was."""
    if clock["hour_of_12"] and not 1 <= int(clock["hour_of_12"]) <= 12:
        return []  # dateparser takes `0:30pm` for 00:30.
    with_colon = re.sub(r"\.(?=\d)", ":", clock[0])  # Or it takes `25.07` for a date's midnight.
    read = _parse(with_colon, present).time()
    times = [read]
    if clock["digits_only"] and 1 <= read.hour <= 12:
        on_24_hour_clock = read.hour == 12 or clock[0].startswith("0")  # As in 12:30 and 09:00.
        if part or not on_24_hour_clock:
            times = [read.replace(hour=read.hour % 12 + half) for half in (0, 12)]
    hours = _PARTS_OF_THE_DAY.get(part, range(24))
    return [candidate for candidate in times if candidate.hour in hours]


def _day_in(rest: str) -> str:
    """The words that name the day, without those that add nothing."""
    part = _PART_OF_THE_DAY.search(rest)
    day = tidy(_FILLER.sub(" ", _PART_OF_THE_DAY.sub(" ", rest, count=1)))
    if part and part["today"] and "today" not in day:
        return f"{day} today".strip()
    return day


class _DateFinder(NamedTuple):
    """Puts a time of day on the date that the words for the day name, or asks which they mean."""

    time_of_day: time
    time_text: str
    """The time and its zone, as a reading spells them."""
    present: datetime

    def on(self, day: str) -> datetime:
        """The start on `day`, which holds a date, a weekday, both or neither."""
        named = _WEEKDAY.search(day)
        weekday = _WEEKDAYS.index(named["day"]) if named else None
        if date_text := tidy(_WEEKDAY.sub("", day, count=1)):
            start = self._at(self._date(date_text))
            if (start.date() - self.present.date()).days > MOST_DAYS_AHEAD:
                raise TooFarAhead(MOST_DAYS_AHEAD)
            if weekday not in (None, start.weekday()):
                raise self._either(start, self._next(weekday))
            return start
        if named and named["next"]:
            start = self._next(weekday, from_day=1)
            if start.weekday() > self.present.weekday():  # People differ on which that is.
                raise self._either(start, start + _WEEK)
            return start
        start = self._next(weekday)
        last = start - (_WEEK if named else _DAY)
        if self.present - last < _JUST_PAST:
            raise TimeHasPassed(last.timestamp(), start_for_reader(self._spelled(start)))
        return start

    def in_the_night_of(self, day: str) -> datetime:
        """The start at an hour after midnight, which people count toward either of two dates."""
        if day in ("", "today"):
            return self.on("")
        end_of_day = self._replace(time_of_day=time.max).on(day)
        start = self._at(end_of_day.date())
        raise self._either(start + _DAY, start)

    def _date(self, text: str) -> date:
        if _RELATIVE_DAY.fullmatch(text):
            return _parse(text, self.present).date()
        if nth := _DAY_OF_MONTH.fullmatch(text):
            days = (self.present.date() + timedelta(ahead) for ahead in count())
            return next(day for day in days if day.day == int(nth[1]))
        yesterday = self.present - _DAY  # From today, today's date would be next year's.
        if _DATE.fullmatch(text):
            return _parse(text, yesterday).date()
        if numeric := _NUMERIC_DATE.fullmatch(text):
            return self._numeric_date(numeric, yesterday)
        raise UnreadableTime

    def _numeric_date(self, numeric: re.Match[str], yesterday: datetime) -> date:
        """A date like 25/3, in the reader's order, or in the only one that makes sense of it."""
        text = re.sub(r"[.-]", "/", numeric[0])  # dateparser takes `10.07` for a time.
        by_order: dict[str, date] = {}
        for order in ("DMY", "MDY"):
            with suppress(UnreadableTime):
                by_order[order] = _parse(text, yesterday, order).date()
        if usual := by_order.get(date_order()):
            return usual
        days = list(by_order.values())
        if not days:
            raise UnreadableTime
        if days[0] != days[-1]:
            dates = (f"{day.day} {day:%B} {numeric['year'] or ''}".strip() for day in days)
            raise _question(*(f"{spelled} {self.time_text}" for spelled in dates))
        return days[0]

    def _next(self, weekday: int | None, from_day: int = 0) -> datetime:
        """The first start still to come, on `weekday` if one is given.

        dateparser passes over today's weekday, and late on 31 March takes `8pm` for 1 March.
        """
        starts = (self._at(self.present.date() + timedelta(ahead)) for ahead in count(from_day))
        to_come = (start for start in starts if start > self.present)
        return next(start for start in to_come if weekday in (None, start.weekday()))

    def _at(self, day: date) -> datetime:
        return datetime.combine(day, self.time_of_day, self.present.tzinfo)

    def _either(self, *starts: datetime) -> AmbiguousTime:
        return _question(*map(self._spelled, starts))

    def _spelled(self, start: datetime) -> str:
        return f"{start:%A} {start.day} {start:%B} {self.time_text}"


def _parse(text: str, present: datetime, order: Literal["DMY", "MDY"] | None = None) -> datetime:
    """What dateparser makes of `text`. Given an `order`, it must find both a day and a month.

    It is told of no zone, and that of `present` is put back afterwards.
    """
    from dateparser import parse

    settings: Any = {
        "RELATIVE_BASE": present.replace(tzinfo=None),
        "PREFER_DATES_FROM": "future",
        "TIMEZONE": "UTC",
        "RETURN_AS_TIMEZONE_AWARE": False,
    }
    if order:
        settings |= {"DATE_ORDER": order, "REQUIRE_PARTS": ["day", "month"]}
    start = parse(text, languages=["en"], settings=settings)
    if start is None:
        raise UnreadableTime
    return start.replace(tzinfo=present.tzinfo)
