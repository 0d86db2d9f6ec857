"""Whatever a parser is given, it returns a sound value or a refusal that can be put in words."""

import json
import random
import tomllib
from functools import cache

import pytest
import tomli_w
from hypothesis import example, given
from hypothesis import strategies as st

from cardroom.language import ENGLISH, LANGUAGES, speaking
from cardroom.language.vocabulary import current_writing, typed_words
from cardroom.present.markup import Markup
from cardroom.present.odds import odds_lines
from cardroom.present.refusals import explain
from cardroom.schedule import read_start
from engine.actions import AllIn, Call
from engine.amounts import AmbiguousAmount, parse_chips, parse_wager
from engine.card_spelling import cards_in_english
from engine.cards import CARD_CODES, cards_text, parse_cards
from engine.errors import Refusal
from engine.fairness.proof import BadProof, read_proof, write_proof
from engine.fairness.prover import prove
from engine.fairness.verifier import verify
from engine.odds.equity import Effort, equity
from engine.odds.spelling import question_in_english
from engine.odds.typed import parse_query, split_hands
from engine.phh.replay import BadHistory, replay_blocks
from engine.phh.write import phh_fields
from engine.table.config import MOST_CHIPS, configure
from engine.tournament.payouts import prizes_for
from engine.tournament.planning import plan
from engine.tournament.playable import set_terms
from engine.tournament.typed.breaks import parse_breaks
from engine.tournament.typed.levels import parse_levels
from engine.tournament.typed.payouts import parse_payouts
from engine.variants import GAMES
from tests.support.cash_table import A, B, C, CashTable
from tests.support.mutations import SEEDED, texts
from tests.support.past_hands import varied_hands
from tests.support.phh_hands import replay_all

AMOUNTS = texts(
    ["1,500", "1 500.00", "$2.5k", "raise to 30 bb", "1/2 pot", "75%", "3x", "half the pot"],
    [*"0159., /%xkm$-'½²٣", "000", "bb", "pot", "half", "of ", "min", "all", "9" * 20],
)
CARDS = texts(["Ah Kd", "10♥️, 2♠", "Xx joker"], [*"AKT2910hsx♥♤ ,;🃏\u212a\u017f", "joker"])
HANDS = texts(
    [
        "AhKh vs QsQd",
        "Ah Kh Qh Jh, random",
        "Ac2c3c 4d5d6d",
        "TT+, 76s+, A5s-A2s vs 15%",
        "AA:0.5,[25]KK,Axs[/25] AhKh,AdKd",
    ],
    [*"AK27sox+-,;:@%[]{}/. ", "Ah", "Kd", "Xx", "10", "0.5", "[50]", "[/50]", " vs ", "random"],
)
LEVELS = texts(
    [
        "25/50, 50/100,100/200 ante 25, break 10 min, 1k-2k (200) 1,500/3,000/3,000",
        "Level SB BB Ante Time 1 25 50 20:00 Break 5 2 50 100 10 15",
        "Level 1: 100/200 bba 15 min",
    ],
    [*"0125., /-km():³\n", "000", "25/50", " ante ", " bba ", " break ", " min ", "9" * 20],
)
PAYOUTS = texts(
    ["60, 40", "1st 50% 2nd 30% 3rd-4th 10%", "33,4 33.3 33.3", "1 60 2 40"],
    [*"0159., /-%:#", "100", "1st", "0th", "9" * 20],
)
BREAKS = texts(
    ["10 min every 2 hours", "5 every 4 levels", "none"], [*"019 ", "every ", "level", "hour"]
)
TOML_PIECES = [
    *"[]{}'\"=.,#\\\n\r-0",
    "'''",
    '"""',
    "\n[2]\n",
    "inf",
    "nan",
    "1e400",
    "0x" + "f" * 99,
]
NUMBERS = st.sampled_from([0, 1, 2, -1, 0.5, 1e-8, 1e-9, 10**15 - 1, 2**64, float("inf")])
SAMPLED_GAMES = ("holdem", "omaha-hilo", "stud", "razz", "27-triple-draw", "crazy-pineapple")


def outcome(parse, *arguments):
    """None for a refusal."""
    try:
        return parse(*arguments)
    except Refusal as refusal:
        words = explain(refusal, Markup())
        readings = refusal.readings if isinstance(refusal, AmbiguousAmount) else None
    assert 0 < len(words) < 500
    assert readings != ()
    return None


@cache
def betting_views():
    table = CashTable(A, B, C)
    facing_a_bet = table.view(table.actor).hand
    table.act(Call(), Call(), Call())
    return facing_a_bet, table.view(table.actor).hand


@cache
def played_hands():
    return [played for game in SAMPLED_GAMES for played in varied_hands(game)[::3]]


@cache
def histories():
    return [tomli_w.dumps({"1": phh_fields(each.archived.seen_by(1))}) for each in played_hands()]


@cache
def proofs():
    return [write_proof(prove(each.archived, 1, "17-1")).decode() for each in played_hands()]


def check_history(text):
    try:
        reports = list(replay_all(text))
    except BadHistory:
        return
    assert reports
    for report in reports:
        assert (report.problem is None) == (report.verdict in ("matched", "unchecked"))
        assert len(report.problem or "") < 3_000
        assert all(stack is None or stack >= 0 for stack in report.finishing_stacks)


def check_proof(text):
    try:
        proof = read_proof(text)
        verify(proof)
    except BadProof as refusal:
        reason = refusal.reason
    else:
        assert any(proof.seal in original for original in proofs())
        return
    assert reason.isprintable()
    assert len(reason) < 1_000


def change_a_value(data, document, values):
    """Replace, drop, repeat or swap one item, at any depth."""
    parent = document
    while True:
        keys = list(parent) if isinstance(parent, dict) else range(len(parent))
        key = data.draw(st.sampled_from(keys))
        child = parent[key]
        if not (isinstance(child, list | dict) and child and data.draw(st.integers(0, 9))):
            break
        parent = child
    change = data.draw(st.sampled_from(["replace", "replace", "copy", "drop"]))
    if change == "replace":
        parent[key] = data.draw(values)
    elif change == "copy":
        parent[key] = parent[data.draw(st.sampled_from(keys))]
    else:
        del parent[key]


@SEEDED
@given(AMOUNTS, st.sampled_from([None, 1, 20]))
def test_chips(text, big_blind):
    chips = outcome(parse_chips, text, big_blind)
    assert chips is None or (type(chips) is int and 0 <= chips <= MOST_CHIPS)


@SEEDED
@given(AMOUNTS)
def test_wagers(text):
    for hand in betting_views():
        action = outcome(parse_wager, text, hand, hand.options)
        assert action in (None, AllIn()) or (type(action.total) is int and action.total >= 0)


@SEEDED
@given(CARDS)
def test_cards(text):
    cards = outcome(parse_cards, text)
    assert cards is None or parse_cards(cards_text(cards)) == cards


@SEEDED
@given(
    HANDS,
    st.just("holdem") | st.sampled_from(list(GAMES)),
    st.sampled_from([None, None, None, "jokers"]),
)
def test_hands_and_ranges(text, game, wild):
    def answer():
        query = parse_query(split_hands(text, game), game=game, wild=wild)
        return query, equity(query, effort=Effort(0, 0, samples=300, single_hands=20))

    if answered := outcome(answer):
        query, odds = answered
        assert sum(odds.equities) == pytest.approx(1)
        assert len(odds_lines(query, odds, Markup())) > len(query.hands) >= 2


def terms_with(option, parse, text):
    return outcome(lambda: set_terms(configure(), buy_in=333, **{option: parse(text)}))


@SEEDED
@given(LEVELS)
def test_levels(text):
    if terms := terms_with("levels", parse_levels, text):
        structure = plan(terms, 2)
        big_blinds = [structure.level(n).big_blind for n in range(structure.last_level + 1)]
        assert terms.levels
        assert big_blinds == sorted(big_blinds)
        assert big_blinds[-1] >= 2 * terms.stack


@SEEDED
@given(PAYOUTS)
def test_payouts(text):
    if terms := terms_with("payouts", parse_payouts, text):
        prizes = prizes_for(terms, 3, 3)
        assert terms.payouts
        assert (sum(prizes), list(prizes)) == (999, sorted(prizes, reverse=True))


@SEEDED
@given(BREAKS)
def test_breaks(text):
    if terms := terms_with("breaks", parse_breaks, text):
        structure = plan(terms, 2)
        assert all(minutes > 0 for minutes in structure.breaks(structure.last_level).values())


def jumbles(language, sections, pieces):
    """Seeded texts of a language's own words, among the pieces that its parsers know."""
    seeded = random.Random(language.code)
    lists = (words for each in sections for words in each.values())
    words = [word.strip("#") for each in lists for word in each]
    for _ in range(SEEDED.max_examples):
        chosen = (
            seeded.choice(seeded.choice([words, pieces])) for _ in range(seeded.randint(1, 5))
        )
        yield "".join(piece + seeded.choice(["", " ", " "]) for piece in chosen)


@pytest.fixture(params=[code for code in LANGUAGES if code != ENGLISH.code])
def language(request):
    with speaking(LANGUAGES[request.param]):
        yield LANGUAGES[request.param]


def test_amounts_and_structures_in_each_language(language):
    writing = current_writing()
    sections = [typed_words(language, name) for name in ("scales", "amounts", "structures")]
    pieces = [
        *"012.,/%m\u202f\u0301İ",
        "1.500",
        "1 500",
        "2,5",
        "000",
        "25/50",
        "500/1 000",
        "60, 40",
    ]
    hand = betting_views()[0]
    for text in jumbles(language, sections, pieces):
        chips = outcome(parse_chips, text, 20, writing)
        assert chips is None or (type(chips) is int and 0 <= chips <= MOST_CHIPS)
        outcome(parse_wager, text, hand, hand.options, writing)
        for parse in (parse_levels, parse_payouts, parse_breaks):
            outcome(parse, text, writing)


def test_cards_in_each_language(language):
    writing = current_writing()
    sections = [writing.cards.letters, writing.cards.words]
    pieces = [*"AKT29chs♥+,-\u0301\ufe0fİ", "10", "Ah", "vs", "de"]
    for text in jumbles(language, sections, pieces):
        outcome(question_in_english, text, text[::-1], writing)
        cards = outcome(lambda typed: parse_cards(cards_in_english(typed, writing.cards)), text)
        assert cards is None or cards_in_english(cards_text(cards), writing.cards).split() == [
            CARD_CODES[card] for card in cards
        ]


def test_start_times_in_each_language(language):
    now = 1_800_000_000
    pieces = ["8", "20", "20h", "8h30", "20:00", "10:30", "25.03.", "3/4", "friday", "ist", "am"]
    for text in jumbles(language, [typed_words(language, "times")], pieces):
        starts_at = outcome(read_start, text, "Europe/Madrid", now)
        assert starts_at is None or starts_at > now


@SEEDED
@given(st.deferred(lambda: texts(histories(), [*TOML_PIECES, "variant = 'NT'\n"])))
def test_phh_text(text):
    check_history(text)


@SEEDED
@given(st.data())
def test_phh_fields(data):
    fields = tomllib.loads(data.draw(st.sampled_from(histories())))["1"]
    actions = st.builds(
        "{} {} {}".format,
        st.sampled_from(["p1", "p2", "p3", "d db", "d dh p1", "d dh p2"]),
        st.sampled_from(["", "f", "cc", "cbr", "pb", "sd", "sm"]),
        st.sampled_from(["", "", "-", "??", "????", "Ac", "AcKd", "Xx", "0", "40", "0.5", "1e14"]),
    )
    fields["winnings"] = [0] * len(fields["starting_stacks"])
    fields["_rake"] = 0
    for _ in range(data.draw(st.integers(0, 2))):
        change_a_value(data, fields["actions"], actions)
    for _ in range(data.draw(st.integers(0, 2))):
        change_a_value(data, fields, NUMBERS | st.sampled_from(["NT", "PO", "F7S", "FB", True]))
    check_history(tomli_w.dumps(fields))


@SEEDED
@given(st.lists(st.text(alphabet="[]1a'\"#\\\n,. =") | st.just("\n[2]\n"), max_size=3), st.data())
def test_phh_is_cut_only_between_hands(notes, data):
    fields = tomllib.loads(histories()[0])["1"] | {"_notes": notes, "_rows": [notes, [1]]}
    keys = ["1", "hand 2", "3.5"]
    text = tomli_w.dumps(dict.fromkeys(keys, fields), multiline_strings=True)
    cut = data.draw(st.integers(0, len(text)))
    reports = replay_blocks([text[:cut], text[cut:]])
    assert [(report.key, report.verdict) for report in reports] == [(k, "matched") for k in keys]


@SEEDED
@given(st.deferred(lambda: texts(proofs(), [*'[]{}",:\\-0', "null", "1e400", "9" * 5_000, "??"])))
@example("\ud800")
def test_proof_text(text):
    check_proof(text)


@SEEDED
@given(st.data())
def test_proof_fields(data):
    proof = json.loads(data.draw(st.sampled_from(proofs())))
    values = NUMBERS | st.sampled_from([None, [], "", "Ac", "?? ??", "Xx", "jokers", *GAMES])
    for _ in range(data.draw(st.integers(1, 3))):
        change_a_value(data, proof, values)
    check_proof(json.dumps(proof))
