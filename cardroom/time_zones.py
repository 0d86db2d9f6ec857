"""Time zones as people name them: by place, by abbreviation, or as an offset from UTC.

A zone is passed about and stored as its name, which is `UTC`, a place like `Europe/London`, or a
fixed offset like `UTC+05:30`. Listing the places reads the disk once, so keep the first call off
the event loop.
"""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from cardroom.language import ENGLISH, Language, current_language
from cardroom.language.vocabulary import typed_words
from engine.errors import Refusal
from engine.writing import Vocabulary

_ZONES_BY_ABBREVIATION = {
    abbreviation: tuple(zones.split())
    for abbreviations, zones in (
        ("utc etc/utc", "UTC"),
        ("gmt", "Europe/London UTC"),
        ("uk", "Europe/London"),
        ("bst", "Europe/London Asia/Dhaka"),
        ("wet west", "Europe/Lisbon"),
        ("cet cest", "Europe/Paris"),
        ("eet eest", "Europe/Athens"),
        ("msk", "Europe/Moscow"),
        ("sast", "Africa/Johannesburg"),
        ("ist", "Asia/Kolkata Europe/Dublin Asia/Jerusalem"),
        ("sgt", "Asia/Singapore"),
        ("hkt", "Asia/Hong_Kong"),
        ("pht", "Asia/Manila"),
        ("kst", "Asia/Seoul"),
        ("jst", "Asia/Tokyo"),
        ("awst", "Australia/Perth"),
        ("acst", "Australia/Adelaide Australia/Darwin"),
        ("acdt", "Australia/Adelaide"),
        ("aest", "Australia/Sydney Australia/Brisbane"),
        ("aedt", "Australia/Sydney"),
        ("nzt nzst nzdt", "Pacific/Auckland"),
        ("hst", "Pacific/Honolulu"),
        ("akst akdt", "America/Anchorage"),
        ("pt pst pdt pacific", "America/Los_Angeles"),
        ("mt mdt mountain", "America/Denver"),
        ("mst", "America/Denver America/Phoenix"),
        ("ct cdt central", "America/Chicago"),
        ("cst", "America/Chicago Asia/Shanghai"),
        ("et est edt eastern", "America/New_York"),
        ("ast", "America/Halifax America/Puerto_Rico Asia/Riyadh"),
        ("adt", "America/Halifax"),
        ("brt", "America/Sao_Paulo"),
    )
    for abbreviation in abbreviations.split()
}
"""Places, not offsets: whoever types EST in July means the time in New York."""
_DISPUTED = {"America/Phoenix": ("mt", "mountain"), "Asia/Manila": ("pst",)}
"""What people in a place use both for their own clock and for another."""
_NOT_CITIES = ("christmas", "easter", "north", "south", "east")
"""Each ends a zone's name, but beside a time it means something else."""
_SEASONS = [datetime(year, month, 15, tzinfo=UTC) for year in (2020, 2030) for month in (1, 7)]
"""Winter and summer, under old rules and new, since people go on using a name that has lapsed."""
_OFFSET = re.compile(
    r"(?:(?:utc|gmt)_?|(?=\+))(?P<sign>[+-])_?(?P<hours>0?\d|1[0-4])(?::?(?P<minutes>[0-5]\d))?"
)
_PLACE = re.compile(r"[a-z]+/[a-z]")
_MOST_WORDS_IN_A_ZONE = 5


class UnknownTimeZone(Refusal):
    pass


class AmbiguousTimeZone(Refusal):
    zones: tuple[str, ...]


class TypedZone(NamedTuple):
    """The words of a text that name a zone, if any do, and the text on each side of them."""

    before: str
    words: str
    after: str
    meanings: tuple[str, ...]
    """The zones that the words can mean."""

    def readings(self) -> tuple[str, ...]:
        """The whole text again, with each meaning in the place of the words."""
        return tuple(f"{self.before} {zone} {self.after}".strip() for zone in self.meanings)


def zone_in(text: str, home: str) -> TypedZone:
    """Find the longest name of a zone in a lower-case text. With none, the zone is `home`."""
    words = text.split()
    for length in range(_MOST_WORDS_IN_A_ZONE, 0, -1):
        for first in range(len(words) - length + 1):
            end = first + length
            name = " ".join(words[first:end]).rstrip(",")
            if meanings := zones_called(name, home):
                return TypedZone(" ".join(words[:first]), name, " ".join(words[end:]), meanings)
    if _PLACE.search(text):
        raise UnknownTimeZone
    return TypedZone(text, "", "", (home,))


def find_zone(typed: str) -> str:
    """The name of the one zone that `typed` can mean."""
    zones = zones_called(typed)
    if not zones:
        raise UnknownTimeZone
    if len(zones) > 1:
        raise AmbiguousTimeZone(zones)
    return zones[0]


def zones_called(typed: str, home: str = "UTC") -> tuple[str, ...]:
    """Every zone that someone who lives in `home` may mean by `typed`.

    An abbreviation of their own zone means their own clock all year: GMT in London, or MST in
    Phoenix.
    """
    language = current_language()
    key = _key(_zone_words(language).translate(typed)).removesuffix("_time")
    if offset := _fixed_offset(key):
        return (str(offset),)
    if key in _DISPUTED.get(home, ()):
        return (home, *_ZONES_BY_ABBREVIATION[key])
    if key in _abbreviations_of(home):
        return (home,)
    if key in _ZONES_BY_ABBREVIATION:
        return _ZONES_BY_ABBREVIATION[key]
    place = _places().get(key) or _cities(language).get(key)
    return (place,) if place else ()


def zones_like(typed: str) -> list[str]:
    """Suggestions for a name that is being typed. What it means as it stands comes first."""
    wanted = _key(typed)
    partial = [name for name in ("UTC", *_place_names()) if wanted in name.lower()]
    cities = [name for city, name in _cities(current_language()).items() if wanted in city]
    return list(dict.fromkeys([*zones_called(typed), *partial, *cities]))


def is_fixed_offset(zone: str) -> bool:
    return _fixed_offset(_key(zone)) is not None


def rules_of(zone: str) -> tzinfo:
    """What `datetime` needs in order to tell the time in a zone."""
    offset = _fixed_offset(_key(zone))
    return ZoneInfo(zone) if offset is None else offset


def local_time(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, rules_of(zone))


def clocks_agree(zones: tuple[str, ...], moment: float) -> bool:
    """Whether it is the same time of day in all of the zones at that moment."""
    return len({local_time(moment, zone).utcoffset() for zone in zones}) == 1


def _fixed_offset(key: str) -> timezone | None:
    written = _OFFSET.fullmatch(key)
    if written is None:
        return None
    offset = timedelta(hours=int(written["hours"]), minutes=int(written["minutes"] or 0))
    return timezone(offset if written["sign"] == "+" else -offset)


def _abbreviations_of(zone: str) -> set[str]:
    """What a zone's clock is called through the year, leaving out numbers like -03."""
    names = (season.astimezone(rules_of(zone)).tzname() for season in _SEASONS)
    return {name.lower() for name in names if name and name.isalpha()}


@cache
def _places() -> dict[str, str]:
    """Each place, under its whole name and under its city."""
    places: dict[str, str] = {}
    for name in _place_names():
        places[_key(name)] = name
        city = _key(name).rpartition("/")[2]
        if city not in _NOT_CITIES:
            places.setdefault(city, name)
    return places


@cache
def _cities(language: Language) -> dict[str, str]:
    """Each place, under the name that this language has for its city."""
    if language == ENGLISH:
        return {}
    known = Locale.parse(language.locale).time_zones
    return {
        _key(known[name]["city"]): name
        for name in _place_names()
        if "city" in known.get(name, ()) and _key(name).rpartition("/")[2] not in _NOT_CITIES
    }


@cache
def _zone_words(language: Language) -> Vocabulary:
    return Vocabulary(typed_words(language, "zones"))


@cache
def _place_names() -> list[str]:
    """The zones named for a place. One such as EST looks right, but ignores daylight saving."""
    return sorted(name for name in available_timezones() if "/" in name and "Etc/" not in name)


def _key(name: str) -> str:
    """A name in the form for looking it up, which `São Paulo` and `sao_paulo` share."""
    letters = unicodedata.normalize("NFKD", name.replace("\N{MINUS SIGN}", "-"))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "_".join(plain.lower().split())
