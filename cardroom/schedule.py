"""Start times as people type them, in a server's time zone, and the same hour a week later."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from engine.errors import Refusal
from engine.value import Value

MOST_DAYS_AHEAD = 60

_WEEK = timedelta(weeks=1)
_DELAY = re.compile(r"in\b.*|[\d.\s]+(?:m|mins?|minutes?|hrs?|hours?)")
_CLOCK_TIME = re.compile(r"\d:\d\d|\d\s*[ap]\.?m\b|noon|midnight")
_EITHER_HALF = re.compile(r"(?<![\d:+-])([1-9]|1[01]):(\d\d)\b(?!\s*[ap]\.?m\b)")
_HOURS_OR_HOUR = re.compile(r"(\d\d?)\s*h")
_NUMERIC_DATE = re.compile(r"(?<![\d/.-])(\d\d?)[/.-](\d\d?)\b(?!\s*[ap]\.?m\b)")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(rf"\b({'|'.join(_WEEKDAYS)})(?:s|r|rs|nes|ur)?(?:days?)?\b")
_FILLER = re.compile(r"\b(?:at|on|this|next|every)\b|[,@]")
_HOUR = re.compile(r"[\d:.]+\s*(?:[ap]\.?m\.?)?|noon|midnight")
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")


class UnreadableTime(Refusal):
    pass


class AmbiguousTime(Refusal):
    readings: tuple[str, ...]


class ClocksChange(Refusal):
    """That hour is skipped, or comes twice."""


class TimeHasPassed(Refusal):
    at: float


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
    text = " ".join(typed.lower().split())
    stamp = _TIMESTAMP.fullmatch(text)
    starts_at = float(stamp[1]) if stamp else _read(text, ZoneInfo(zone_name), now)
    if starts_at <= now:
        raise TimeHasPassed(starts_at)
    if starts_at > now + timedelta(MOST_DAYS_AHEAD).total_seconds():
        raise TooFarAhead(MOST_DAYS_AHEAD)
    return starts_at


def depends_on_zone(typed: str) -> bool:
    return bool(_CLOCK_TIME.search(typed.lower())) and not _TIMESTAMP.fullmatch(typed.strip())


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


def _read(text: str, zone: ZoneInfo, now: float) -> float:
    from dateparser.timezone_parser import pop_tz_offset_from_string

    if _DELAY.fullmatch(text) and not _CLOCK_TIME.search(text):
        # In UTC, so that two hours are two hours on the night that the clocks change.
        return _parse(text, datetime.fromtimestamp(now, UTC)).timestamp()
    _refuse_ambiguity(text)
    text, own_zone = pop_tz_offset_from_string(text)
    present = datetime.fromtimestamp(now, own_zone or zone)
    hour = _FILLER.sub("", _WEEKDAY.sub("", text)).strip()
    start = _upcoming(hour, text, present) if _HOUR.fullmatch(hour) else _parse(text, present)
    if start.utcoffset() != start.replace(fold=1).utcoffset():
        raise ClocksChange
    return start.timestamp()


def _upcoming(hour: str, text: str, present: datetime) -> datetime:
    """The next such hour, on the weekday if one is named.

    dateparser would pass over today's weekday, and does not carry past the end of a month.
    """
    today = datetime.combine(present, _parse(hour, present).timetz())
    named = _WEEKDAY.search(text)
    days = (today + timedelta(ahead) for ahead in range("next" in text, 8))
    fitting = (day for day in days if not named or _WEEKDAYS[day.weekday()] == named[1])
    return next(day for day in fitting if day > present)


def _refuse_ambiguity(text: str) -> None:
    if hours := _HOURS_OR_HOUR.fullmatch(text):
        raise AmbiguousTime((f"in {hours[1]}h", f"{hours[1]:0>2}:00"))
    if "ago" not in text and not _CLOCK_TIME.search(text):
        raise UnreadableTime
    if time := _EITHER_HALF.search(text):
        raise AmbiguousTime((f"{time[0]}am", f"{time[0]}pm"))
    if date := _NUMERIC_DATE.search(text):
        first, second = map(int, date.groups())
        if first != second and all(1 <= number <= 12 for number in (first, second)):
            days = (datetime(2000, m, d, tzinfo=UTC) for d, m in ((first, second), (second, first)))
            raise AmbiguousTime(tuple(f"{day.day} {day:%B}" for day in days))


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
