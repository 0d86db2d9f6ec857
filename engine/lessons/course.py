"""The topics of `/learn` and their steps: the main path, and the extras for those who want more."""

from typing import NamedTuple

from engine.actions import Action, Call, Check, Fold, RaiseTo
from engine.lessons.steps import (
    CostOfCall,
    LeastWager,
    MakeMove,
    PreparedHand,
    Step,
    Topic,
    WeighCall,
    WhoActs,
    WhoWins,
)
from engine.ranking import Category

_CALL = Call()
_CHECK = Check()
_FOLD = Fold()


def _showdown(key: str, own: str, rival: str, board: str, wild: str | None = None) -> Step:
    hand = PreparedHand((own, rival), board, 0, (_CALL, _CHECK), wild, button_hidden=True)
    return Step(key, hand, WhoWins())


def _three_handed(*moves: Action, stack: int | None = None) -> PreparedHand:
    """The learner acts last, with a poor hand that gets better. The moves start on the flop."""
    hole_cards = ("Kc 9h", "Qh 3d", "8s 7c")
    all_call = (_CALL, _CALL, _CHECK)
    board = "Kd 4h 2c 8d 8h"
    return PreparedHand(
        hole_cards, board, 2, all_call + moves, learners_stack=stack, button_hidden=True
    )


def _four_handed(learner: int, *moves: Action) -> PreparedHand:
    return PreparedHand(("Js Ts", "9d 6c", "Ah Qh", "7d 7h"), "Qc 8s 3h 5d Kc", learner, moves)


def _flush_draw(bet: int) -> PreparedHand:
    """The learner faces this bet on the turn, one card short of the best flush."""
    moves = (RaiseTo(100), _CALL, _CHECK, _CHECK, RaiseTo(bet))
    return PreparedHand(("As Jd", "Qh 4h"), "Ah Kh 9c 7s 2d", 1, moves)


_CHECKED_ROUND = (_CHECK, _CHECK, _CHECK)
_BET_ON_THE_TURN = (*_CHECKED_ROUND, RaiseTo(40), _FOLD)
_BET_ON_THE_RIVER = (*_BET_ON_THE_TURN, _CALL, RaiseTo(60))

_RANKS = (
    _showdown("pair", "Ks 9d", "Qh Jc", "Kd Qc 7s 4h 2d"),
    _showdown("straight", "7c 7h", "9s 8d", "7d 6c 5h Kd 2s"),
    _showdown("full-house", "8c 8d", "Ah 9h", "Kh 8h 4h 4s Jc"),
    _showdown("kicker", "Ad 9c", "As Kh", "Ac Jd 7s 4h 2c"),
)
_BETTING = (
    Step("check", _three_handed(_CHECK, _CHECK), MakeMove("stay")),
    Step("call", _three_handed(*_BET_ON_THE_TURN), MakeMove("stay")),
    Step("raise", _three_handed(*_BET_ON_THE_RIVER), MakeMove("wager"), (_FOLD,)),
)
_BLINDS = (
    Step("blinds", _four_handed(3), WhoActs("next")),
    Step("small-blind", _four_handed(0, _CALL, _FOLD), CostOfCall(), (_CHECK,)),
)
_POSITION = (
    Step("last", _four_handed(2, _CALL, _FOLD, _CALL, _CHECK), WhoActs("last"), (_CHECK, _CHECK)),
)
_PRICE = (
    Step("cheap", _flush_draw(20), WeighCall(Category.FLUSH)),
    Step("dear", _flush_draw(200), WeighCall(Category.FLUSH)),
)

_TIES = (
    _showdown("high-card", "Ad Jc", "As Tc", "Kh 8d 6s 4c 2h"),
    _showdown("tie", "As 4s", "Ad 5c", "Ah Kd 9c 9s 3h"),
    _showdown("two-pair", "Qd Jc", "Kc 4d", "Ks Qh Js 4c 2s"),
    _showdown("trips", "Ac 3d", "Kd Qd", "9s 9h 9d 6c 2h"),
    _showdown("low-ace", "Ah 2d", "7c 6s", "3c 4d 5s Kh Jd"),
    _showdown("flushes", "Qd 3d", "Jd Td", "Ad 8d 5d Kc 2s"),
    _showdown("full-houses", "As 9c", "Jc 2h", "9d 9h Ac Js Jd"),
    _showdown("royal", "As Ks", "9s 8s", "Qs Js Ts 4d 2h"),
)
_MORE_BETTING = (
    Step("big-blind", _four_handed(1, _CALL, _FOLD, _CALL), MakeMove("stay")),
    Step("first", _four_handed(3, _CALL, _CALL, _FOLD, _CHECK), WhoActs("next")),
    Step("least-bet", _three_handed(_CHECK, _CHECK), LeastWager()),
    Step("least-raise", _three_handed(*_BET_ON_THE_TURN), LeastWager()),
    Step(
        "reopened",
        _three_handed(*_CHECKED_ROUND, RaiseTo(40), _CALL, RaiseTo(120)),
        WhoActs("next"),
        (_CALL, _CALL),
    ),
    Step("all-in", _three_handed(*_BET_ON_THE_RIVER, stack=100), MakeMove("stay")),
)
_WILD_CARDS = (
    _showdown("wild", "Kd 2c", "As Ah", "Ks 9d 7c 4h Jd", wild="2"),
    _showdown("five", "As Ks", "Qh Qd", "Qs Js Qc 2d 7h", wild="2"),
    _showdown("joker", "7c 7d", "6c 6d", "8s 8d Xx Kh 3c", wild="jokers"),
)

MAIN_PATH = (
    Topic("ranks", _RANKS),
    Topic("betting", _BETTING),
    Topic("blinds", _BLINDS),
    Topic("position", _POSITION),
    Topic("price", _PRICE),
)
EXTRAS = (
    Topic("ties", _TIES),
    Topic("more-betting", _MORE_BETTING),
    Topic("wild-cards", _WILD_CARDS),
)


class Place(NamedTuple):
    """Where a step stands in its run, which is the whole main path or else one extra topic."""

    topic: Topic
    run: tuple[Step, ...]
    number: int
    """From 1."""

    @property
    def step(self) -> Step:
        return self.run[self.number - 1]

    @property
    def previous(self) -> Step | None:
        return self.run[self.number - 2] if self.number > 1 else None

    @property
    def following(self) -> Step | None:
        return self.run[self.number] if self.number < len(self.run) else None


def _places_in(topics: tuple[Topic, ...]) -> list[Place]:
    run = tuple(step for topic in topics for step in topic.steps)
    return [Place(topic, run, run.index(step) + 1) for topic in topics for step in topic.steps]


_RUNS = (MAIN_PATH, *((topic,) for topic in EXTRAS))
PLACES = {place.step.key: place for topics in _RUNS for place in _places_in(topics)}
"""Of every step, by its key."""
START = PLACES[MAIN_PATH[0].steps[0].key]
