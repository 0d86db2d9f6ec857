"""Short PHH histories, written and replayed. Unless told, stacks are 1,000 and blinds 50/100."""

import json

from engine.phh.replay import replay_blocks

_BLOCK = 1 << 15
INF = float("inf")
FLOP, TURN, RIVER = "d db 2c7d9h", "d db 3s", "d db Jc"
BOARD = f"{FLOP}, {TURN}, {RIVER}"
PAIRS = "AcAd KcKd QcQd"
LIMIT = {"variant": "FT", "small_bet": 100, "big_bet": 200}


def replay_all(text):
    """A report for each hand of a text, which is given in pieces as a file would be."""
    return replay_blocks(text[start : start + _BLOCK] for start in range(0, len(text), _BLOCK))


def deal(cards):
    """The actions that deal each word of `cards` to a player, from p1 on."""
    return ", ".join(f"d dh p{seat} {own}" for seat, own in enumerate(cards.split(), start=1))


def checks(*seats, streets=(FLOP, TURN, RIVER)):
    """The actions of `streets`, each checked round by these seats."""
    return ", ".join(", ".join([street, *[f"p{seat} cc" for seat in seats]]) for street in streets)


def run(cards, actions, stacks=None, **fields):
    """Replay one hand, and return its report. `fields` override PHH's, and None leaves one out."""
    players = len(cards.split())
    hand = {
        "variant": "NT",
        "antes": [0] * players,
        "blinds_or_straddles": fields.pop("blinds", [50, 100] + [0] * (players - 2)),
        "min_bet": 100,
        "starting_stacks": stacks or [1000] * players,
        "actions": f"{deal(cards)}, {actions}".split(", "),
    } | fields
    lines = [f"{name} = {json.dumps(value)}" for name, value in hand.items() if value is not None]
    (report,) = replay_all("\n".join(lines).replace("Infinity", "inf").replace("NaN", "nan"))
    return report


def result(*args, **fields):
    """The finishing stacks of a hand that must replay without a problem."""
    report = run(*args, **fields)
    assert report.problem is None
    return list(report.finishing_stacks)


def refusal(*args, **fields):
    """The words that refuse a hand, which must be refused."""
    report = run(*args, **fields)
    assert report.verdict == "refused"
    return report.problem


def stud(cards, variant="F7S"):
    """The fields that make a hand one of stud."""
    return LIMIT | {"variant": variant, "antes": [10] * len(cards.split()), "bring_in": 30}
