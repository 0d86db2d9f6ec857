"""An organiser's levels, payouts and breaks, as they are typed or pasted."""

import pytest

from cardroom.present.markup import Markup
from cardroom.present.refusals import explain
from engine.errors import Refusal
from engine.table.config import configure
from engine.tournament.playable import set_terms
from engine.tournament.terms import Breaks
from engine.tournament.typed.breaks import parse_breaks
from engine.tournament.typed.levels import parse_levels
from engine.tournament.typed.payouts import parse_payouts

PARSERS = {"levels": parse_levels, "payouts": parse_payouts, "breaks": parse_breaks}


def accepted(option, text):
    terms = set_terms(configure(), buy_in=0, stack=10**7, **{option: PARSERS[option](text)})
    return getattr(terms, option)


def written(level):
    """Like `100/200+25@20 |10`: `*` for a big-blind ante, `@` minutes, and `|` a break."""
    text = f"{level.small_blind}/{level.big_blind}"
    if level.ante:
        text += f"{'*' if level.big_blind_ante else '+'}{level.ante}"
    if level.minutes:
        text += f"@{level.minutes}"
    return f"{text} |{level.break_minutes or ''}" if level.break_follows else text


LEVELS = {
    "25/50 50/100 100/200": [
        "25/50, 50/100, 100/200",
        "25/50,50/100,100/200",
        "25/50 50/100 100/200",
        "25/50\n50/100\r\n100/200\n",
        "25-50; 50–100; 100 - 200.",
        "25 / 50 - 50 / 100 -> $100/200",
        "```T25/T50 £50/£100 €100/€200, etc.```",
        "25 50 50 100 100 200",
        "25,50 50,100 100,200",
        "1. 25/50 2. 50/100 3. 100/200",
        "1) 25/50 2) 50/100 3) 100/200",
        "1 25/50,2 50/100,3 100/200",
        "1\t25\t50 2\t50\t100 3\t100\t200",
        "Level 1: 25/50 Level 2 - 50/100 L3 100/200 no ante",
        "Friday blinds: SB 25 BB 50, SB 50 BB 100, SB 100 BB 200",
        "Level Blinds Ante 1 25/50 2 50/100 3 100/200",
    ],
    "750/1500 1000/2000 1500/3000": [
        "750/1,500, 1,000/2,000, 1,500/3,000",
        "750/1,500,1,000/2,000,1,500/3,000",
        "750/1.5k 1k/2K 1,5k/3k",
        "750/1.5k,1k/2k,1.5k/3k",
        "750/1.500 1.000/2.000 1.500/3.000",
        "750 1,500 1,000 2,000 1\u202f500 3'000",
    ],
    "500000/1000000 1000000/2000000": ["500k/1m 1m/2m"],
    "100/100 100/300 100/300 200/500": ["100/100 100/300 100/300 200/500"],
    "50/100 100/200+25 200/400+50": [
        "50/100, 100/200/25, 200/400/50",
        "50/100/0,100/200/25,200/400/50",
        "50-100 100-200-25 200-400-50",
        "$50/$100 $100/$200/$25 $200/$400/$50",
        "50/100 100/200 ante 25,200/400, ante: 50",
        "50/100 100/200 (25) 200/400 (ante 50)",
        "50/100 100/200 (25 ante) 200/400 + 50 ante",
        "Level Small Blind Big Blind Ante 1 50 100 2 100 200 25 3 200 400 50",
        "Level SB BB Ante 1 50 100 - 2 100 200 25 3 200 400 50",
        "SB BB Ante 50 100 0 100 200 25 200 400 50",
        "level,small,big,ante 1,50,100,0 2,100,200,25 3,200,400,50",
        "|#|Blinds|Ante| |---|---|---| |1|50/100|| |2|100/200|25| |3|200/400|50|",
    ],
    "50/100 100/200*200 200/400*400": [
        "50/100 100/200/200 200/400/400",
        "50/100, 100/200 bba, 200/400 bba",
        "50/100, 100/200 BB ante 200, 200/400 big blind ante 400",
    ],
    "100/200*200 200/400*400": ["Big blind ante: 100/200 200/400", "100/200, 200/400, bba"],
    "100/200*100 200/400*200": [
        "100/200/100 200/400/200 bba",
        "Level SB BB BB Ante 1 100 200 100 2 200 400 200",
    ],
    "100/200*200@20": ["100/200 bba 20 min"],
    "100/200*100 200/400*400": ["100/200/100 200/400/400"],
    "25/50@20 50/100@20 100/200@15": [
        "25/50 20 min 50/100 100/200 15m",
        "25/50 x 20 min, 50/100 x20min, 100/200 @ 15 min",
        "20 minutes 25/50, 20 minutes 50/100, 15 minutes 100/200",
        "Level 1 20:00 25/50 Level 2 0:20 50/100 Level 3 00:15:00 100/200",
        "Level Duration Small Big Ante 1 20 25 50 2 20 50 100 3 15 100 200",
    ],
    "25/50@15 50/100@15": ["15-minute levels: 25/50, 50/100", "25/50, 50/100, 15 min each"],
    "25/50 | 50/100": [
        "25/50, break, 50/100",
        "25 50 BREAK 50 100",
        "1 25/50 Break & color up 2 50/100",
        "1 25/50 2 Break 3 50/100",
    ],
    "25/50 |10 50/100": [
        "25/50 break 10 50/100",
        "25/50 10 min break 50/100",
        "25/50, Break 1 (10 minutes), 50/100",
    ],
    "25/50@3 |10 50/100+10@3 100/200+25@3": [
        "# Minutes Blinds 1 3 25/50 10 min break 2 3 50/100/10 3 3 100/200/25",
        "25/50 3 min 10 min break 50/100/10 100/200/25",
        "Level SB BB Ante Time 1 25 50 3 Break 0 0 0 10 2 50 100 10 3 3 100 200 25 3",
    ],
    "25/50 | 50/100 | 100/200": ["25/50 Break 1 50/100 Break 2 - color up 25s 100/200"],
    "25/50@20 | 50/100@20": ["25/50 20 min break 50/100 20 min"],
}


@pytest.mark.parametrize("expected", LEVELS)
def test_levels_are_read_however_they_are_written(expected):
    read = {text: " ".join(map(written, accepted("levels", text))) for text in LEVELS[expected]}
    assert read == dict.fromkeys(LEVELS[expected], expected)


def test_a_whole_spreadsheet_is_read_though_its_minutes_look_like_level_numbers():
    rows = (f"{n} {n * 100:,} {n * 200:,} {n * 20 if n > 20 else ''} 15" for n in range(1, 61))
    levels = accepted("levels", "Level Small Big Ante Minutes " + " ".join(rows))
    assert list(map(written, levels)) == [
        f"{n * 100}/{n * 200}{f'+{n * 20}' if n > 20 else ''}@15" for n in range(1, 61)
    ]


PAYOUTS = {
    (10_000,): ["100", "1st: 100%", "Winner takes all"],
    (6_000, 4_000): [
        "60, 40",
        "60,40",
        "60% 40%",
        "60/40",
        "60-40",
        "60:40",
        "60 & 40",
        "60\n40\n0",
        "first 60 second 40",
    ],
    (5_000, 3_000, 2_000): [
        "50,30,20",
        "1st 50% 2nd 30% 3rd 20%",
        "1st place - 50%, 2nd place - 30%, 3rd place - 20%",
        "1. 50 2. 30 3. 20",
        "Place Payout 1 50% 2 30% 3 20%",
    ],
    (3_340, 3_330, 3_330): ["33.4, 33.3, 33.3", "33.4,33.3,33.3", "33,4% 33,3% 33,3%"],
    (5_000, 2_000, 1_000, 1_000, 1_000): ["1st 50 2nd 20 3rd-5th 10 each", "1: 50 2: 20 3-5: 10"],
}
BREAKS = {
    Breaks(): ["usual", "5"],
    Breaks(0): ["None", "0"],
    Breaks(10): ["10", "10 minutes"],
    Breaks(10, every_minutes=60): ["10 every 60", "10 min every hour", "10-minute breaks, hourly"],
    Breaks(5, every_minutes=120): ["every 2 hours"],
    Breaks(3, every_levels=4): ["3 minutes after every 4 levels"],
}


@pytest.mark.parametrize(("option", "examples"), [("payouts", PAYOUTS), ("breaks", BREAKS)])
def test_payouts_and_breaks_are_read_however_they_are_written(option, examples):
    expected = {text: value for value, texts in examples.items() for text in texts}
    assert {text: accepted(option, text) for text in expected} == expected


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("levels", "25/50 100/200 75/150", "fall at level 3, from 100/200 to 75/150"),
        ("levels", "100/300 150/200", "fall at level 2"),
        ("levels", "1 25 50 2 100 50", "Level 2 is 100/50. Its big blind is below"),
        ("levels", "1/2k", "Level 1 is 1/2,000. Its big blind is over 10 times"),
        ("levels", "0/0", "A blind is from 1"),
        ("levels", "25/50/100", "ante of 100 is above its big blind"),
        ("levels", "25/50 500 min", "would last 500 minutes"),
        ("levels", "25/50 break 90 50/100", "break after it would last 90 minutes"),
        ("levels", "20m/40m", "put the big blind all-in"),
        ("levels", "4m/8m ante 2m", "put the big blind all-in"),
        ("levels", "1 25/50 20 2 50/100 20", "after level 1, at “20 2 50/100 20”"),
        ("levels", "25, 50, 100, 200", "at the start of the levels"),
        ("levels", "500/1 000", "a 000 on its own"),
        ("levels", "1 19:20 25/50", "starting times"),
        ("levels", "Level Time SB BB 1 0:20 5 10 2 0:40 10 20 3 1:00 20 40", "starting times"),
        ("levels", "7:00 25/50 8:00 50/100 9:00 100/200", "7:00, 8:00 and so on"),
        ("levels", "25/50 then lunch", "at “lunch”"),
        ("levels", "25/50/5/20", "at “25/50/5/20”"),
        ("levels", "25/50 break break 50/100", "at “break 50/100”"),
        ("levels", "turbo", "at “turbo”"),
        pytest.param("levels", "1/2 " * 61, "up to 60 levels", id="61 levels"),
        pytest.param("levels", "1/2 " * 751, "too long", id="too long"),
        ("payouts", "60, 30", "total 90%, and must total 100%. Add 10%."),
        ("payouts", "70,60", "total 130%, and must total 100%. Take off 30%."),
        ("payouts", "33.3 33.3 33.3", "total 99.9%"),
        ("payouts", "33,3 33,3 33,3", "total 99.9%"),
        ("payouts", "40 60", "Place 2 would get 60%, which is more than the 40%"),
        ("payouts", "66.667 33.333", "66.667% has more than two decimals"),
        ("payouts", "1st 60 3rd 40", "Place 2 should come next"),
        ("payouts", "1st 60 2nd", "at “2nd”"),
        ("payouts", "$600 $400", "at “$600 $400”"),
        ("payouts", "1st-100th 1", "Up to 50 places"),
        ("breaks", "often", "could not read the breaks"),
        ("breaks", "every 4", "say so: every 4 levels"),
        ("breaks", "90 every hour", "A break lasts from 1 to 60 minutes"),
    ],
)
def test_a_refusal_names_its_cause(option, text, cause):
    with pytest.raises(Refusal) as refused:
        accepted(option, text)
    assert cause in explain(refused.value, Markup())
