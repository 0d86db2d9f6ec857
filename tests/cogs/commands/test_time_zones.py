"""Time zones as admins and organisers type them in Discord."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.poker_night import PokerNight
from tests.support.simulated_server import answer, text_of

LONDON = "Europe/London"
SEASON = 13 * 7 * 24 * 3_600


@pytest.fixture
def mod(server):
    return server.member("mod", admin=True)


def hour_on_the_card(night, zone):
    starts_at = int(re.search(r"<t:(\d+):F>", text_of(night.card()))[1])
    return datetime.fromtimestamp(starts_at, ZoneInfo(zone)).strftime("%H:%M")


@pytest.mark.parametrize(
    ("home", "start", "kept_in"),
    [
        (LONDON, "tomorrow 8pm GMT", LONDON),
        (LONDON, "tomorrow 8pm UTC", "UTC"),
        ("America/Phoenix", "tomorrow 8pm MST", "America/Phoenix"),
        ("America/New_York", "tomorrow 8pm ET", "America/New_York"),
        ("America/New_York", "tomorrow 8pm UTC+5:30", "Asia/Kolkata"),
        ("UTC+5:30", "tomorrow night at 8", "Asia/Kolkata"),
    ],
)
async def test_a_weekly_event_keeps_the_hour_that_was_meant_all_year(
    server, mod, home, start, kept_in
):
    await server.slash(mod, "poker-admin settings", time_zone=home)
    night = await PokerNight.create(server, 1, start=start, weekly=True, buyin="0")

    for _ in range(3):
        assert hour_on_the_card(night, kept_in) == "20:00"
        await server.restart(down_for=SEASON)
        await night.slash(night.host, "cancel", keep_weekly=True)
    assert hour_on_the_card(night, kept_in) == "20:00"


async def test_a_weekly_event_in_gmt_is_asked_about_outside_britain(server, mod):
    asked = await server.says(mod, "tournament create", start="tomorrow 8pm GMT", weekly=True)
    assert all(part in asked for part in ("Did you mean", "London", "8pm UTC"))
    assert "There is no tournament here" in await server.says(mod, "tournament status")


async def test_the_setting_takes_any_zone_that_a_start_does(server, mod):
    understood = {
        "EST": "America/New_York",
        "pst": "America/Los_Angeles",
        " Cet ": "Europe/Paris",
        "Eastern Time": "America/New_York",
        "new york": "America/New_York",
        "EUROPE/london": LONDON,
        "Zürich": "Europe/Zurich",
        "UTC+2": "UTC+02:00",
        "gmt + 2": "UTC+02:00",
        "UTC+5:30": "UTC+05:30",
        "utc-0330": "UTC-03:30",
        "+02:00": "UTC+02:00",
        "GMT+0": "UTC",
        "utc": "UTC",
    }
    for typed, zone in understood.items():
        said = answer(await server.slash(mod, "poker-admin settings", time_zone=typed)).content
        assert f"Time zone: `{zone}`" in said
        assert ("summer time" in said) == zone.startswith(("UTC+", "UTC-"))
        assert f"Time zone: `{zone}`" in await server.says(mod, "poker-admin settings")


async def test_the_setting_is_answered_with_the_time_there(server, mod):
    said = answer(await server.slash(mod, "poker-admin settings", time_zone="UTC+5:45")).content
    shown = re.search(r"it is now (\d\d:\d\d on \w+)", said)[1]

    # The log stamps the change by the bot's clock, which may since have passed into a new minute.
    changed_at = int(re.search(r"<t:(\d+)", await server.says(mod, "poker-admin log"))[1])
    minutes = (datetime.fromtimestamp(changed_at + s, ZoneInfo("Asia/Kathmandu")) for s in (0, 60))
    assert shown in [f"{minute:%H:%M on %A}" for minute in minutes]


async def test_a_zone_that_is_unclear_changes_no_setting(server, mod):
    before = await server.says(mod, "poker-admin settings")
    replies = {
        "GMT": "Did you mean `Europe/London` or `UTC`?",
        "CST": "Did you mean `America/Chicago` or `Asia/Shanghai`?",
        **dict.fromkeys(("Atlantis", "UTC+15", "Etc/GMT+2", "../London"), "I do not know that"),
    }
    for typed, reply in replies.items():
        assert reply in await server.says(
            mod, "poker-admin settings", time_zone=typed, daily_chips=5
        )
    assert await server.says(mod, "poker-admin settings") == before


async def test_an_abbreviation_is_suggested_before_the_cities_that_contain_it(server, mod):
    choices = await mod.autocomplete(server.channel, "poker-admin settings", "time_zone", "est")
    zones = [choice["value"] for choice in choices]
    assert zones[0] == "America/New_York"
    assert "Europe/Budapest" in zones
