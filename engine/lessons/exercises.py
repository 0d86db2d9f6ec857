"""From a step to its exercise: the choices, the right one, and the table before and after it."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple, get_args

from msgspec.structs import replace

from engine.actions import Action, BetOptions, Call, Check, Fold, RaiseTo
from engine.amounts import pot_share_total
from engine.hand import Hand, act
from engine.hand.showdown import turn_up
from engine.lessons.dealing import deal, learners_view, play
from engine.lessons.steps import (
    CostOfCall,
    LeastWager,
    MakeMove,
    Move,
    Step,
    WeighCall,
    WhoActs,
    WhoWins,
)
from engine.ranking import Category
from engine.ranking.margins import shape_of
from engine.value import Value
from engine.views import HandView, TableView

MOVES: tuple[Move, ...] = get_args(Move)


class Player(Value):
    """The answer that names a player."""

    id: int


class Tie(Value):
    """The answer that the pot is shared."""


class Chips(Value):
    """The answer that names an amount."""

    amount: int


Choice = Player | Tie | Chips | Move


class Outs(NamedTuple):
    """How many of the cards that the learner cannot see would make the hand that they need."""

    helpful: int
    unseen: int

    @property
    def chance(self) -> Fraction:
        return Fraction(self.helpful, self.unseen)


class Exercise(NamedTuple):
    """A step, worked out."""

    before: TableView
    """What the question is about. It does not give the answer away."""
    choices: tuple[Choice, ...]
    right: Choice
    after: TableView
    outs: Outs | None = None


@cache
def exercise_for(step: Step) -> Exercise:
    """Play a step's hand, and find the answer to its question."""
    hand = deal(step.hand)
    view = learners_view(step.hand, hand)
    match step.question:
        case WhoWins():
            return _who_wins(step, hand)
        case WhoActs(turn):
            position = hand.queue[0] if turn == "next" else hand.queue[-1]
            right = Player(view.player_at(position))
            return Exercise(replace(view, actor=None), _players(view), right, _after(step, hand))
        case CostOfCall():
            return _cost_of_call(step, hand, view)
        case LeastWager():
            return _least_wager(step, hand, view)
        case MakeMove(move):
            return _make_move(step, hand, view, move)
        case WeighCall(needs):
            return _weigh_call(step, hand, view, needs)


def with_wager(step: Step, wager: Action) -> Exercise:
    """The exercise of a step that asks for a bet or raise, played out at the learner's own size.

    It refuses a size that a table would.
    """
    after = _after(step, act(deal(step.hand), wager))
    return exercise_for(step)._replace(after=after)


def turn_in(view: TableView) -> tuple[HandView, BetOptions]:
    """The hand of an exercise's table, and the options of the player to act in it."""
    hand = view.hand
    assert hand is not None
    assert isinstance(hand.options, BetOptions)
    return hand, hand.options


def _who_wins(step: Step, hand: Hand) -> Exercise:
    last_street = len(hand.rules.variant.streets) - 1
    while hand.street < last_street:
        hand = act(hand, Check())
    hand = turn_up(hand)  # Or the loser would muck, and there would be nothing to compare.
    before = replace(learners_view(step.hand, hand), actor=None)
    after = _after(step, play(hand, [Check()] * len(hand.queue)))
    assert after.hand is not None
    winners = [after.player_at(payout.won.position) for payout in after.hand.payouts]
    right = Player(winners[0]) if len(winners) == 1 else Tie()
    return Exercise(before, (*_players(before), Tie()), right, after)


def _cost_of_call(step: Step, hand: Hand, view: TableView) -> Exercise:
    seen, options = turn_in(view)
    choices = (Chips(0), Chips(options.to_call), Chips(seen.price))
    return Exercise(view, choices, Chips(options.to_call), _after(step, act(hand, Call())))


def _least_wager(step: Step, hand: Hand, view: TableView) -> Exercise:
    seen, options = turn_in(view)
    least = Chips(options.min_to)
    choices = (Chips(seen.price + 1), least, Chips(pot_share_total(seen, options, 1)))
    return Exercise(view, choices, least, _after(step, act(hand, RaiseTo(least.amount))))


def _make_move(step: Step, hand: Hand, view: TableView, move: Move) -> Exercise:
    _, options = turn_in(view)
    legal = tuple(choice for choice in MOVES if choice != "wager" or not options.no_raise)
    return Exercise(view, legal, move, _after(step, act(hand, _action(view, move))))


def _weigh_call(step: Step, hand: Hand, view: TableView, needs: Category) -> Exercise:
    seen, _ = turn_in(view)
    outs = _outs(seen, needs)
    move: Move = "stay" if outs.chance > seen.share_to_break_even else "fold"
    return _make_move(step, hand, view, move)._replace(outs=outs)


def _outs(hand: HandView, needs: Category) -> Outs:
    (board,) = hand.boards
    (judge,) = hand.rules.judges
    (ranking,) = hand.rules.variant.rankings
    good_enough = ranking.categories[ranking.categories.index(needs) :]
    unseen = [card for card in hand.rules.deck if card not in hand.cards + board]
    strengths = [judge.strength(hand.cards, (*board, card)) for card in unseen]
    helpful = sum(shape_of(ranking, strength).category in good_enough for strength in strengths)
    return Outs(helpful, len(unseen))


def _action(view: TableView, move: Move) -> Action:
    """What a button does. A wager is the size of the pot, unless `with_wager` sets another."""
    hand, options = turn_in(view)
    match move:
        case "fold":
            return Fold()
        case "stay":
            return Call() if options.to_call else Check()
        case "wager":
            return RaiseTo(pot_share_total(hand, options, 1))


def _players(view: TableView) -> tuple[Player, ...]:
    return tuple(Player(seat.player) for seat in view.seats)


def _after(step: Step, hand: Hand) -> TableView:
    return learners_view(step.hand, play(hand, step.sequel))
