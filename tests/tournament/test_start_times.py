"""Start times as people type them."""

import subprocess
import sys
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from cardroom import schedule
from cardroom.schedule import Weekly, find_zone, read_start

NEW_YORK = "America/New_York"


def at(local, zone=NEW_YORK):
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone)).timestamp()


FRIDAY_EVENING = at("2027-03-12 18:00")
"""The clocks go forward at 2am on the Sunday."""


@pytest.mark.parametrize(
    ("typed", "local"),
    [
        ("20:00", "2027-03-12 20:00"),
        ("8pm", "2027-03-12 20:00"),
        (" 8.30 PM ", "2027-03-12 20:30"),
        ("friday 8pm", "2027-03-12 20:00"),
        ("fri 17:00", "2027-03-19 17:00"),
        ("next friday 8pm", "2027-03-19 20:00"),
        ("friday 19 march 8pm", "2027-03-19 20:00"),
        ("sunday 8pm", "2027-03-14 20:00"),
        ("tomorrow at noon", "2027-03-13 12:00"),
        ("09:00", "2027-03-13 09:00"),
        ("in 30m", "2027-03-12 18:30"),
        ("90 minutes", "2027-03-12 19:30"),
        ("in 48 hours", "2027-03-14 19:00"),
        ("in 2 days at 8pm", "2027-03-14 20:00"),
        ("25/3 8pm", "2027-03-25 20:00"),
        ("2027-04-03 20:00", "2027-04-03 20:00"),
        ("20:00 UTC", "2027-03-13 15:00"),
        ("20:00 +02:00", "2027-03-13 13:00"),
        (f"<t:{int(FRIDAY_EVENING) + 60}:F>", "2027-03-12 18:01"),
    ],
)
def test_times_are_read_in_the_servers_zone(typed, local):
    assert read_start(typed, NEW_YORK, FRIDAY_EVENING) == at(local)


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "Pacific/Honolulu", "Asia/Kolkata"])
@pytest.mark.parametrize(("hour", "day"), [("00:30", "03-31"), ("23:30", "04-01")])
def test_a_bare_hour_is_the_next_one_on_either_side_of_utc(zone, hour, day):
    assert read_start("8pm", zone, at(f"2027-03-31 {hour}", zone)) == at(f"2027-{day} 20:00", zone)


@pytest.mark.parametrize("today", [date(2027, 12, 31), date(2028, 2, 28), date(2027, 4, 30)])
def test_the_days_ahead_carry_past_the_end_of_a_month_or_year(today):
    now = at(f"{today} 21:00")
    assert read_start("tomorrow 8pm", NEW_YORK, now) == at(f"{today + timedelta(1)} 20:00")
    for day in (today + timedelta(ahead) for ahead in range(1, 8)):
        for typed in (f"{day:%A} 8pm", f"8pm on {day:%a}", f"{day:%d %B} 20:00"):
            assert read_start(typed, NEW_YORK, now) == at(f"{day} 20:00"), typed


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        *((typed, schedule.UnreadableTime) for typed in ("8", "friday", "25:00", "soon", "in")),
        ("in 99999999999 years", schedule.UnreadableTime),
        *((typed, schedule.AmbiguousTime) for typed in ("8:00", "friday 10:30", "3/4 8pm", "20h")),
        ("sunday 2:30am", schedule.ClocksChange),
        *((typed, schedule.TimeHasPassed) for typed in ("today 9am", "2 hours ago", "in 0m")),
        ("1 march 8pm", schedule.TooFarAhead),
        ("9999-12-31 11pm", schedule.TooFarAhead),
    ],
)
def test_what_cannot_be_meant_is_refused(typed, refusal):
    with pytest.raises(refusal):
        read_start(typed, NEW_YORK, FRIDAY_EVENING)


def test_an_hour_that_comes_twice_is_refused():
    with pytest.raises(schedule.ClocksChange):
        read_start("1:30am", NEW_YORK, at("2027-11-06 18:00"))


def test_a_weekly_event_keeps_its_local_hour_across_daylight_saving():
    first = Weekly.first(at("2027-03-12 20:00"), NEW_YORK)
    second = first.following(first.starts_at)
    assert second.starts_at == at("2027-03-19 20:00") == first.starts_at + (7 * 24 - 1) * 3_600
    assert first.following(FRIDAY_EVENING) == second
    assert first.following(at("2027-11-08 09:00")).starts_at == at("2027-11-12 20:00")


def test_a_zone_is_found_by_its_city():
    assert [find_zone(typed) for typed in ("new york", "EUROPE/london", "utc")] == [
        NEW_YORK,
        "Europe/London",
        "UTC",
    ]
    for typed in ("EST", "../etc/passwd", "Atlantis"):
        with pytest.raises(schedule.UnknownTimeZone):
            find_zone(typed)


def test_the_parser_is_not_loaded_until_it_is_needed(pytestconfig):
    check = "import sys, cardroom.schedule; sys.exit('dateparser' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], cwd=pytestconfig.rootpath, check=True)
