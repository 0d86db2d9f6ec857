"""Real hands replay to their recorded results, from the actions alone."""

import re
import tomllib
from collections import Counter

from tests.support.depth import sample_size
from tests.support.phh_hands import replay_all
from tests.support.real_hands import real_hand_files

_RESULT = re.compile(r"^(finishing_stacks|winnings|_\w+) = .*\n", re.M)
_START_OF_A_HAND = re.compile(r"^(?=\[)", re.M)
HANDS_FROM_EACH_FILE = sample_size(quick=2_000, exhaustive=None)


def first_hands(path):
    return "".join(_START_OF_A_HAND.split(path.read_text("utf-8"))[:HANDS_FROM_EACH_FILE])


def cards_on_the_board_and_in_a_hand(hand):
    """One real history is faulty in this way. No deck could have dealt it."""

    def dealt(prefix):
        packets = [action.split()[-1] for action in hand["actions"] if action.startswith(prefix)]
        return set(re.findall(r"\w\w", "".join(packets)))

    return dealt("d db") & dealt("d dh")


def test_every_real_hand_replays_without_its_recorded_result():
    for path in real_hand_files():
        text = first_hands(path)
        hands = tomllib.loads(text)
        reports = list(replay_all(_RESULT.sub("", text)))
        assert [report.key for report in reports] == list(hands)
        for report in reports:
            hand, where = hands[report.key], (path.name, report)
            if twice := cards_on_the_board_and_in_a_hand(hand):
                assert report.problem.endswith(f"{twice.pop()} is dealt twice"), where
                continue
            assert report.verdict == "unchecked", where
            pairs = list(zip(report.finishing_stacks, hand["finishing_stacks"], strict=True))
            rake = hand.get("_rake", 0)
            assert sum(ours - theirs for ours, theirs in pairs) == rake, where
            for (ours, theirs), won in zip(pairs, hand.get("winnings", pairs), strict=True):
                assert -1 < ours - theirs < 1 + (rake if won else 0), where


def test_real_winnings_explain_the_rake():
    rakes = []
    for path in real_hand_files():
        text = path.read_text("utf-8")
        if "\n_rake = " not in text:
            continue
        hands = tomllib.loads(text)
        for left_out in ("_rake", "_rake|finishing_stacks"):
            for report in replay_all(re.sub(rf"(?m)^({left_out}) = .*", "", text)):
                if report.verdict != "refused":
                    assert report.verdict == "matched", (path.name, report)
                    assert report.rake == hands[report.key].get("_rake", 0), (path.name, report)
                    rakes.append(report.rake)
    assert any(rakes)


def test_raked_and_mixed_game_hands_match_their_recorded_results():
    verdicts = Counter(
        report.verdict
        for path in real_hand_files()
        if path.stat().st_size < 1_000_000
        for report in replay_all(path.read_text("utf-8"))
    )
    assert verdicts["matched"]
    assert not verdicts["differed"]
