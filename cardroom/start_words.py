"""The words of a start time: from the reader's language into English, and back for a question.

`schedule` reads English, and knows where dateparser guesses. dateparser's other languages guess
as freely and each takes time to load, so a start is put into English instead. Weekdays and months
come from Babel, and the other words from the language's vocabulary.
"""

import re
from functools import cache

from babel import Locale

from cardroom.language import ENGLISH, Language, current_language
from cardroom.language.vocabulary import typed_words
from cardroom.time_zones import zone_in
from engine.writing import DIGIT_MARK, LETTER, Spellings, Vocabulary

_NUMERALS = "one two three four five six seven eight nine ten eleven twelve"
_SYNONYMS = {"tonite": "tonight", "tmrw": "tomorrow", "midday": "noon"}
_SYNONYMS |= {word: str(number) for number, word in enumerate(_NUMERALS.split(), start=1)}

# The shapes that dateparser is trusted with. It takes `in 1,000 minutes` for one minute,
# `in 90` for 2090, and `august` for today's date in August.
NUMBER = r"(?:\d+(?:[.,]\d\d?)?|an?(?= ))"
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_UNIT = r"(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|weeks?)"
DELAY = re.compile(rf"(?:in )?(?:{NUMBER} ?{_UNIT}(?:,? (?:and )?)?)+(?:ago)?")

# English that is also a word of another language, such as `am` and `a`, counts only in its place.
_ENGLISH = re.compile(
    rf"""(?<=\d)\ ?[ap]\.?m\b | (?<=\d)(?:st|nd|rd|th)\b | \ban?\ (?={_UNIT}\b) | o\W?clock
    | (?<![a-z])(?:{_UNIT}|at|on|in|the|of|this|every|next|and|half|after|noon|midnight|today
        |tonight|tomorrow|(?:morning|afternoon|evening|night)s?|tues|thurs?|sep)(?![a-z])""",
    re.VERBOSE,
)
_HOUR = re.compile(
    rf"""(?<![\w:.,/-])(?P<hour>[01]?\d|2[0-3]) (?:[:.](?P<minutes>\d\d))?
    \ ?(?P<unit>h|hours?|o'clock)(?![a-z])
    (?:\ ?(?P<after>[0-5]\d)(?:\ ?(?:minutes|min|m)\b)?(?![\w/.-]|\ (?:of|{MONTH})))?""",
    re.VERBOSE,
)
_LATE_HOUR_AFTER_DAYS = re.compile(r"\b(?:days?|weeks?) (?=(?:1[3-9]|2[0-3]) ?h(?![a-z]))")
"""As in `dans 2 jours 20h`, which is a time of day."""
_REPHRASINGS = (
    (re.compile(r"(?<=\d)\.(?=[ ,]|$)"), ""),  # 25. März
    (re.compile(r"(?<=\d) (?=:\d\d)"), ""),  # ocho y media
    (re.compile(r"\b(at \d\d?)[.-](\d\d)(?![\w./-])"), r"\1:\2"),  # в 20.30
    (re.compile(r"(?<![\w.])(\d\d?[./]\d\d?[./])(\d\d)\b"), r"\g<1>20\2"),  # 15.03.27
    (re.compile(r"(\d\.\d+,? \d\d?)\.(\d\d)(?![\w.])"), r"\1:\2"),  # 15.03 20.05
    (re.compile(r"\b([a-z]+day) next\b"), r"next \1"),  # vendredi prochain
    (re.compile(r"\b(at [\d:]+) days\b"), r"\1 in the afternoon"),  # в 3 дня
    (re.compile(r"(?:\bthe|day) \d\d?(?=,? at |,? \d\d?:)"), r"\g<0>th"),  # el 15 a las 20
)
_TWELVE_HOUR = re.compile(r"(?P<hour>\d\d?)[:.](?P<minutes>\d\d)(?P<half>[ap]m)")
_IDLE = ("at", "the", "of")


def tidy(typed: str) -> str:
    text = re.sub(r"[()]", " ", typed.lower()).rstrip(".!? ")
    text = re.sub(r"[a-z]+", lambda word: _SYNONYMS.get(word[0], word[0]), text)
    return " ".join(text.split())


def start_in_english(typed: str) -> str:
    """A start as `schedule` reads it. The name of a time zone stays as it was typed."""
    text = tidy(typed)
    if current_language() == ENGLISH or text.startswith("<t:"):
        return text
    zone = zone_in(text, "UTC")
    if _is_english(f"{zone.before} {zone.after}"):
        pieces = [text]
    elif zone.words.isalpha() and time_words_in_english(zone.words) != zone.words:
        pieces = [time_words_in_english(text)]  # The French `et` is no time zone.
    else:
        pieces = [time_words_in_english(zone.before), zone.words, time_words_in_english(zone.after)]
    text = _with_hours_as_times(" ".join(" ".join(pieces).split()))
    for pattern, replacement in _REPHRASINGS:
        text = pattern.sub(replacement, text)
    return text


def time_words_in_english(text: str) -> str:
    return _into_english(current_language()).translate(text)


def start_for_reader(english: str) -> str:
    """A start that `schedule` offers, in words that the reader can type back."""
    language = current_language()
    if language == ENGLISH:
        return english
    text = _TWELVE_HOUR.sub(_on_24_hour_clock, english)
    return " ".join(_from_english(language).translate(text).split())


def date_order() -> str:
    """How the reader means `3/4`. It is empty for English, which is written both ways."""
    language = current_language()
    if language == ENGLISH:
        return ""
    pattern = Locale.parse(language.locale).date_formats["short"].pattern
    return "DMY" if pattern.index("d") < pattern.index("M") else "MDY"


def _is_english(text: str) -> bool:
    rest = _english_calendar().translate(_ENGLISH.sub(" ", text))
    return re.search(LETTER, rest) is None


def _with_hours_as_times(text: str) -> str:
    """Write `20h30` or `20 Uhr` as a time of day, unless it is or may well be a delay."""
    if alone := _HOUR.fullmatch(text):
        return _hour_alone(alone)
    text = _LATE_HOUR_AFTER_DAYS.sub(r"\g<0>at ", text)
    if DELAY.fullmatch(text) or (text.startswith("in ") and " at " not in text):
        return text
    return _HOUR.sub(_as_time, text)


def _hour_alone(hour: re.Match[str]) -> str:
    """With no other word, `20h` is a time, `2 hours` is a delay, and `2h` is asked about."""
    text = hour[0]
    if hour["unit"] == "o'clock" or ":" in text:
        return _as_time(hour)
    if int(hour["hour"]) <= 12:
        return text
    if hour["unit"] == "h" or hour["minutes"] or hour["after"]:
        return _as_time(hour)
    return f"{hour['hour']}h"  # `20 horas` is said of both, and `schedule` asks about this form.


def _as_time(hour: re.Match[str]) -> str:
    return f"{hour['hour']}:{hour['minutes'] or hour['after'] or '00'}"


def _on_24_hour_clock(time: re.Match[str]) -> str:
    hour = int(time["hour"]) % 12 + (12 if time["half"] == "pm" else 0)
    clock = f"{hour:02}:{time['minutes']}"
    # With no zero to start them, these would be asked about again.
    return f"{clock} in the morning" if hour in (10, 11) else clock


@cache
def _into_english(language: Language) -> Vocabulary:
    return Vocabulary(_calendar(language), typed_words(language, "times"))


@cache
def _from_english(language: Language) -> Vocabulary:
    """Each English word or phrase gives way to the first that the language has for it."""
    words = {**typed_words(language, "times"), **_calendar(language)}
    firsts = [
        {own[0]: [english]}
        for english, own in words.items()
        if english[:1].isalpha() and DIGIT_MARK not in own[0]
    ]
    return Vocabulary(*firsts, {"": _IDLE})


@cache
def _english_calendar() -> Vocabulary:
    """Takes out the English weekdays and months."""
    return Vocabulary({"": [name for names in _calendar(ENGLISH).values() for name in names]})


def _calendar(language: Language) -> Spellings:
    """The names of weekdays and months. Months come last, and so take the Spanish `mar`."""
    english = Locale.parse(ENGLISH.locale)
    own = Locale.parse(language.locale)
    return {
        name.lower(): [
            names[context][width][number]
            for context in ("format", "stand-alone")
            for width in ("wide", "abbreviated")
        ]
        for names, in_english in ((own.days, english.days), (own.months, english.months))
        for number, name in in_english["format"]["wide"].items()
    }
