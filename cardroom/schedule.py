"""Start times as people type them, in a server's time zone, and the same hour a week later.

dateparser makes something of almost any text. So what was typed is first taken apart into a zone,
a time of day and a day, and only the forms that can mean one thing are handed on to it.
"""

import re
from calendar import month_name
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from engine.errors import Refusal
from engine.value import Value

MOST_DAYS_AHEAD = 60

_WEEK = timedelta(weeks=1)
_JUST_PAST = timedelta(hours=2)
"""A time that went by so lately is more likely a slip than meant for the next day or week."""
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")

_NUMBER = (
    r"(?:\d+(?:[.,]\d\d?)?|(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve)(?= ))"
)
_UNIT = r"(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|weeks?)"
_DELAY = re.compile(rf"(?:in )?(?:{_NUMBER} ?{_UNIT}(?:,? (?:and )?)?)+(?:ago)?")
_HOURS_AND_MINUTES = re.compile(r"^(in \d+ ?h) ?(\d\d)$")
_DELAY_OR_HOUR = re.compile(r"([01]?\d|2[0-3]) ?h([0-5]\d)?")
_NO_UNIT = re.compile(r"in (\d{1,4})(?::(\d\d))?")

_CLOCK = r"""(?<![\w:./-])(?:
    (?P<word>noon|midnight)
    | (?P<hour>\d\d?) (?: (?:[:.](?P<past>\d\d))? \ ?(?P<half>[ap])\.?m\.? | {}(?P<minute>\d\d) )
)(?![\w:./-])"""
_CLOCK_TIME = re.compile(_CLOCK.format(":"), re.VERBOSE)
_DOTTED_TIME = re.compile(_CLOCK.format(r"\."), re.VERBOSE)
"""Looked for second, since 25.03 may be a date."""
_PARTS_OF_THE_DAY = {
    "morning": range(12),
    "afternoon": range(12, 24),
    "evening": range(12, 24),
    "night": range(12, 24),
}

_FILLER = re.compile(r"\b(?:at|on|the|of|this|every)\b|[,@]")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(rf"\b(next )?({'|'.join(_WEEKDAYS)})(?:s|r|rs|nes|ur)?(?:days?)?\b")
_RELATIVE_DAY = re.compile(
    rf"yesterday|today|(?:day after )?tomorrow|in {_NUMBER} ?(?:days?|weeks?)"
)
_DAY_OF_MONTH = re.compile(r"([1-9]|[12]\d|3[01])(?:st|nd|rd|th)")
_NUMERIC_DATE = re.compile(r"(\d\d?)[/.-](\d\d?)(?:[/.-](\d{4}))?")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NTH = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"(?:{_NTH} ?{_MONTH}|{_MONTH} {_NTH})(?: \d{{4}})?|\d{{4}}-\d\d-\d\d|{_NUMERIC_DATE.pattern}"
)

_ZONES_BY_ABBREVIATION = {
    abbreviation: zones.split()
    for abbreviations, zones in (
        ("utc gmt", "UTC"),
        ("et est edt", "America/New_York"),
        ("ct cdt", "America/Chicago"),
        ("mt mdt", "America/Denver"),
        ("pt pst pdt", "America/Los_Angeles"),
        ("cet cest", "Europe/Paris"),
        ("eet eest", "Europe/Athens"),
        ("jst", "Asia/Tokyo"),
        ("aedt", "Australia/Sydney"),
        ("aest", "Australia/Sydney Australia/Brisbane"),
        ("bst", "Europe/London Asia/Dhaka"),
        ("cst", "America/Chicago Asia/Shanghai"),
        ("ist", "Asia/Kolkata Europe/Dublin Asia/Jerusalem"),
        ("mst", "America/Denver America/Phoenix"),
    )
    for abbreviation in abbreviations.split()
}
"""Places, not offsets: whoever types EST in July means the time in New York."""
_ZONE = re.compile(
    r" (?:(?:utc|gmt|(?=\+))(?P<sign>[+-])(?P<hours>0?\d|1[0-4])(?::?(?P<minutes>[0-5]\d))?"
    rf"|(?P<name>[a-z]+(?:/[a-z_-]+)+|{'|'.join(_ZONES_BY_ABBREVIATION)}))(?= |$)"
)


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


class UnknownTimeZone(Refusal):
    pass


class Weekly(Value):
    """Kept as a time on the wall, so that it holds its hour when the clocks change."""

    zone: str
    local: str

    @classmethod
    def first(cls, starts_at: float, zone: str) -> "Weekly":
        local = datetime.fromtimestamp(starts_at, ZoneInfo(zone))
        return cls(zone, local.replace(tzinfo=None).isoformat())

    @property
    def starts_at(self) -> float:
        return datetime.fromisoformat(self.local).replace(tzinfo=ZoneInfo(self.zone)).timestamp()

    def following(self, now: float) -> "Weekly":
        later = Weekly(self.zone, (datetime.fromisoformat(self.local) + _WEEK).isoformat())
        while later.starts_at <= now:
            later = later.following(0)
        return later


def read_start(typed: str, zone_name: str, now: float) -> float:
    """The first call loads a large library, so keep it off the event loop."""
    text = _tidy(typed)
    if stamp := _TIMESTAMP.fullmatch(text):
        starts_at = float(stamp[1])
    elif delay := _delay_in(text):
        # In UTC, so that two hours are two hours on the night that the clocks change.
        starts_at = _parse(delay, datetime.fromtimestamp(now, UTC)).timestamp()
    else:
        zone = _zone_in(text) or ZoneInfo(zone_name)
        starts_at = _on_the_wall(text, datetime.fromtimestamp(now, zone)).timestamp()
    if starts_at <= now:
        raise TimeHasPassed(starts_at)
    if starts_at > now + timedelta(MOST_DAYS_AHEAD).total_seconds():
        raise TooFarAhead(MOST_DAYS_AHEAD)
    return starts_at


def depends_on_zone(typed: str) -> bool:
    """On the server's, that is."""
    text = _tidy(typed)
    return not (_TIMESTAMP.fullmatch(text) or _delay_in(text) or _ZONE.search(text))


def zone_named_in(typed: str) -> str | None:
    zone = _zone_in(_tidy(typed))
    return zone.key if isinstance(zone, ZoneInfo) else None


def find_zone(typed: str) -> str:
    """By its full name or its city, in any case. The first call reads the disk."""
    wanted = _zone_key(typed)
    whole = [name for name in zone_names() if _zone_key(name) == wanted]
    cities = [name for name in zone_names() if _zone_key(name).endswith(f"/{wanted}")]
    if not whole + cities:
        raise UnknownTimeZone
    return (whole + cities)[0]


def zones_like(typed: str) -> list[str]:
    return [name for name in zone_names() if _zone_key(typed) in _zone_key(name)]


@cache
def zone_names() -> tuple[str, ...]:
    """Without names such as EST, which look right and then ignore daylight saving."""
    places = (name for name in available_timezones() if "/" in name and "Etc/" not in name)
    return ("UTC", *sorted(places))


def _zone_key(name: str) -> str:
    return "_".join(name.lower().split())


def _tidy(typed: str) -> str:
    return " ".join(typed.lower().split())


def _delay_in(text: str) -> str | None:
    if either := _DELAY_OR_HOUR.fullmatch(text):
        hours, minutes = either.groups()
        delay = f"in {hours}h{minutes}m" if minutes else f"in {hours}h"
        raise AmbiguousTime((delay, f"{hours:0>2}:{minutes or '00'}"))
    if bare := _NO_UNIT.fullmatch(text):
        number, minutes = bare.groups()
        units = (f"h{minutes}m",) if minutes else ("m", "h")
        raise AmbiguousTime(tuple(f"in {number}{unit}" for unit in units))
    text = _HOURS_AND_MINUTES.sub(r"\1\2m", text).replace("half an hour", "30m")
    if not _DELAY.fullmatch(text):
        return None
    return text if text.startswith("in ") or text.endswith("ago") else f"in {text}"


def _zone_in(text: str) -> tzinfo | None:
    named = _ZONE.search(text)
    if named is None:
        return None
    if named["sign"]:
        offset = timedelta(hours=int(named["hours"]), minutes=int(named["minutes"] or 0))
        return timezone(offset if named["sign"] == "+" else -offset)
    zones = _ZONES_BY_ABBREVIATION.get(named["name"]) or [find_zone(named["name"])]
    if len(zones) > 1:
        raise AmbiguousTime(tuple(text.replace(named[0], f" {zone}") for zone in zones))
    return ZoneInfo(zones[0])


def _on_the_wall(text: str, present: datetime) -> datetime:
    clock = _CLOCK_TIME.search(text) or _DOTTED_TIME.search(text)
    if clock is None:
        raise UnreadableTime
    hour = _time_of_day(clock)
    day = _day_in(_ZONE.sub("", text, count=1).replace(clock[0], "", 1), hour)
    if day and hour == time(0) and not clock["minute"]:  # The start of that day, or its end?
        raise AmbiguousTime(tuple(text.replace(clock[0], exact) for exact in ("23:59", "00:00")))
    zone = _ZONE.search(text)
    start = _When(hour, f"{clock[0]}{zone[0]}" if zone else clock[0], present).on(day)
    if start.utcoffset() != start.replace(fold=1).utcoffset():
        raise ClocksChange
    return start


def _time_of_day(clock: re.Match[str]) -> time:
    if clock["word"]:
        return time(12 if clock["word"] == "noon" else 0)
    hour, minute = int(clock["hour"]), int(clock["past"] or clock["minute"] or 0)
    if minute > 59 or hour not in (range(1, 13) if clock["half"] else range(24)):
        raise UnreadableTime
    if clock["half"]:
        return time(hour % 12 + (12 if clock["half"] == "p" else 0), minute)
    if hour < 12 and not clock["hour"].startswith("0"):
        halves = (f"{clock[0]}am", f"{clock[0]}pm")
        raise AmbiguousTime(tuple(clock.string.replace(clock[0], half) for half in halves))
    return time(hour, minute)


def _day_in(rest: str, hour: time) -> str:
    """Without the words that add nothing. One that contradicts the hour stays, to be refused."""
    words = _FILLER.sub(" ", rest).split()
    if words == ["tonight"]:
        return "" if hour.hour < 6 else "today"
    return " ".join(word for word in words if hour.hour not in _PARTS_OF_THE_DAY.get(word, ()))


class _When(NamedTuple):
    """A time of day that is looking for its date."""

    hour: time
    typed: str
    present: datetime

    def on(self, day: str) -> datetime:
        named = _WEEKDAY.search(day)
        weekday = _WEEKDAYS.index(named[2]) if named else None
        if rest := _tidy(_WEEKDAY.sub("", day, count=1)):
            start = self._at(self._date(rest))
            if weekday not in (None, start.weekday()):
                raise self._either(start, self._next(weekday))
            return start
        if named and named[1]:
            start = self._next(weekday, from_day=1)
            if start.weekday() > self.present.weekday():  # People differ on which that is.
                raise self._either(start, start + _WEEK)
            return start
        start = self._next(weekday)
        last = start - (_WEEK if named else timedelta(1))
        if self.present - last < _JUST_PAST:
            raise TimeHasPassed(last.timestamp(), self._spelled(start))
        return start

    def _date(self, text: str) -> date:
        today = self.present.date()
        if _RELATIVE_DAY.fullmatch(text):
            return _parse(text, self.present).date()
        if nth := _DAY_OF_MONTH.fullmatch(text):
            days = (today + timedelta(ahead) for ahead in count())
            return next(day for day in days if day.day == int(nth[1]))
        if not _DATE.fullmatch(text):
            raise UnreadableTime
        if numbers := _NUMERIC_DATE.fullmatch(text):
            return self._numeric_date(int(numbers[1]), int(numbers[2]), numbers[3] or "")
        # From yesterday, or today's date would be taken for next year's.
        return _parse(text, self.present - timedelta(1)).date()

    def _numeric_date(self, first: int, second: int, year: str) -> date:
        orders = dict.fromkeys([(first, second), (second, first)])
        dates = [f"{day} {month_name[month]} {year}" for day, month in orders if 1 <= month <= 12]
        if not dates:
            raise UnreadableTime
        if len(dates) > 1:
            raise AmbiguousTime(tuple(f"{day.strip()} {self.typed}" for day in dates))
        return self._date(_tidy(dates[0]))

    def _next(self, weekday: int | None, from_day: int = 0) -> datetime:
        """dateparser would pass over today's weekday, and not carry past the end of a month."""
        starts = (self._at(self.present.date() + timedelta(ahead)) for ahead in count(from_day))
        return next(s for s in starts if s > self.present and weekday in (None, s.weekday()))

    def _at(self, day: date) -> datetime:
        return datetime.combine(day, self.hour, self.present.tzinfo)

    def _either(self, *starts: datetime) -> AmbiguousTime:
        return AmbiguousTime(tuple(map(self._spelled, starts)))

    def _spelled(self, start: datetime) -> str:
        return f"{start:%A} {start.day} {start:%B} {self.typed}"


def _parse(text: str, present: datetime) -> datetime:
    """dateparser is given only times on the wall, and the zone is put back afterwards."""
    from dateparser import parse

    start = parse(
        text,
        languages=["en"],
        settings={
            "RELATIVE_BASE": present.replace(tzinfo=None),
            "PREFER_DATES_FROM": "future",
            "TIMEZONE": "UTC",
            "RETURN_AS_TIMEZONE_AWARE": False,
        },
    )
    if start is None:
        raise UnreadableTime
    return start.replace(tzinfo=present.tzinfo)
