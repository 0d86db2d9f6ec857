"""Whatever is typed as a start or a time zone, it gives a value or a refusal that has words."""

from hypothesis import given, settings
from hypothesis import strategies as st

from cardroom.present.refusals import explain
from cardroom.schedule import MOST_DAYS_AHEAD, Weekly, depends_on_zone, read_start, weekly_zone
from cardroom.time_zones import find_zone, local_time, zones_like
from cogs.messages.markdown import Markdown
from engine.errors import Refusal
from tests.support.mutations import UTF_8

EXAMPLES = settings(max_examples=300)
DAY = 24 * 3_600


def phrase(choices):
    return st.sampled_from(["", *choices.split(", ")])


CLOCKS = phrase("8, 12, 1, 0, 24, 8pm, 12am, 2:30am, 20:00, 08.30, noon, midnight, 8 o'clock, 20h")
DAYS = phrase(
    "today, tomorrow, yesterday, friday, next sun, 31st, 25 march, feb 29, 3/4, 25.03, 31/12/9999, "
    "1/1/0001, 0001-01-01, 9999-12-31, 2027-03-14, 1 jan 0000, in 2 days, in 99999999 weeks"
)
PARTS = phrase("at, @, tonight, this evening, in the morning, night")
ZONES = phrase("utc, GMT, est, ist, mst, new york, asia/tokyo, mars/base, utc+14, gmt-14:59, +5:30")
DELAYS = phrase("in, ago, and, an, eight, 1.5, 30m, hours, weeks, <t:0>, ٣")
NUMBERS = st.integers(0, 10**20).map(str)
WORDS = st.one_of(CLOCKS, DAYS, PARTS, ZONES, DELAYS, NUMBERS, st.text(UTF_8, max_size=2))
STARTS = st.one_of(
    st.text(UTF_8, max_size=60),
    st.builds(str.join, st.sampled_from([" ", "", ", "]), st.lists(WORDS, max_size=6)),
    st.tuples(DAYS, PARTS, CLOCKS, ZONES).flatmap(st.permutations).map(" ".join),
)
SERVERS = st.sampled_from(
    ["UTC", "Europe/London", "America/Phoenix", "Pacific/Kiritimati", "UTC-09:30"]
)
MOMENTS = st.integers(1_790_000_000, 1_850_000_000)


@EXAMPLES
@given(STARTS, SERVERS, MOMENTS)
def test_any_start_is_refused_or_lies_ahead_and_can_repeat(typed, server, now):
    try:
        starts_at = read_start(typed, server, now)
        zone = weekly_zone(typed, server, starts_at)
    except Refusal as refusal:
        explain(refusal, Markdown())  # It raises if there are no words.
    else:
        assert now < starts_at <= now + MOST_DAYS_AHEAD * DAY
        assert Weekly.first(starts_at, zone).following(starts_at).starts_at > starts_at + 6 * DAY
        assert zone == server or not depends_on_zone(typed)


@EXAMPLES
@given(st.text(UTF_8, max_size=60) | st.lists(ZONES | WORDS, max_size=3).map("".join), MOMENTS)
def test_any_zone_is_refused_or_has_a_name_that_reads_back(typed, now):
    suggestions = zones_like(typed)
    try:
        zone = find_zone(typed)
    except Refusal as refusal:
        explain(refusal, Markdown())
    else:
        assert find_zone(zone) == zone == suggestions[0]
        assert local_time(now, zone).timestamp() == now
