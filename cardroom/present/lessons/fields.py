"""The players of a lesson, and the names, amounts and buttons that its words quote."""

from fractions import Fraction

from cardroom.games.computers import computer_person
from cardroom.language import tr_as
from cardroom.people import People, Person
from engine.events import Acted, Posted
from engine.lessons.exercises import Exercise, turn_in
from engine.lessons.steps import LEARNER
from engine.views import TableView


def people_in(view: TableView) -> People:
    """The players of a lesson. The learner is called "You", so its pages are everyone's."""
    others = {seat.player: computer_person(seat.player) for seat in view.seats[1:]}
    # Translators: the learner's name in a lesson: at their seat, and as an answer to "Who wins?".
    you = tr_as("a player's name", "You")
    return People({LEARNER: Person(LEARNER, you), **others})


def fields(exercise: Exercise) -> dict[str, str | int]:
    """What may stand in braces in a step's words."""
    return {**_amounts(exercise), **_names(exercise.before), **_buttons()}


def _amounts(exercise: Exercise) -> dict[str, int]:
    config = exercise.before.config
    hand, options = turn_in(exercise.before)
    amounts = {
        "small_blind": config.small_blind,
        "big_blind": config.big_blind,
        "price": hand.price,
        "call": options.to_call,
        "least": options.min_to,
        "pot_with_call": hand.pot + options.to_call,
        "wager": _learners_last_total(exercise.after),
    }
    if exercise.outs:
        amounts["comes"] = _one_in(exercise.outs.chance)
        amounts["must_win"] = _one_in(hand.share_to_break_even)
    return amounts


def _names(view: TableView) -> dict[str, str]:
    hand, _ = turn_in(view)
    blinds = {event.bet: event.position for event in hand.log if isinstance(event, Posted)}
    players = {
        "rival": view.seats[1].player,
        "dealer": view.player_at(len(hand.players) - 1),
        "small_blind_player": view.player_at(blinds["small blind"]),
        "big_blind_player": view.player_at(blinds["big blind"]),
    }
    people = people_in(view)
    return {role: people[player].name for role, player in players.items()}


def _buttons() -> dict[str, str]:
    return {
        "fold_button": tr_as("button", "Fold"),
        "check_button": tr_as("button", "Check"),
        "raise_button": tr_as("button", "Raise…"),
    }


def _learners_last_total(view: TableView) -> int:
    hand = view.hand
    assert hand is not None
    moves = (event for event in reversed(hand.log) if isinstance(event, Acted))
    return next((move.total for move in moves if move.position == hand.viewer), 0)


def _one_in(chance: Fraction) -> int:
    return round(1 / chance)
