"""Dealing and playing a prepared hand, and viewing it as a table."""

from collections.abc import Iterable
from functools import reduce

from msgspec.structs import replace

from engine.actions import Action
from engine.cards import parse_cards
from engine.hand import Blind, ForcedBets, Hand, act, start_hand
from engine.lessons.steps import LEARNER, PreparedHand
from engine.shuffle import Script
from engine.table.config import TableConfig
from engine.viewing import hand_view, lone_hand_view
from engine.views import SeatView, TableView


def deal(prepared: PreparedHand) -> Hand:
    """The hand after its prepared moves."""
    config = _config(prepared)
    players = len(prepared.hole_cards)
    stacks = [config.usual_buy_in] * players
    stacks[prepared.learner] = prepared.learners_stack or config.usual_buy_in
    script = Script(tuple(map(parse_cards, prepared.hole_cards)), parse_cards(prepared.board))
    hand = start_hand(config.rules_for(config.games[0]), stacks, _blinds(config, players), script)
    return play(hand, prepared.moves)


def play(hand: Hand, moves: Iterable[Action]) -> Hand:
    return reduce(act, moves, hand)


def learners_view(prepared: PreparedHand, hand: Hand) -> TableView:
    """The table as the learner sees it, from the seat at the bottom."""
    seats = []
    for position, stack in enumerate(hand.stacks):
        index = (position - prepared.learner) % len(hand.stacks)
        seats.append(SeatView(index, LEARNER - index, stack, "ready", position))
    view = lone_hand_view(_config(prepared), seats, hand_view(hand, prepared.learner))
    actor = None if hand.actor is None else view.player_at(hand.actor)
    return replace(
        view, viewer=LEARNER, actor=actor, lesson=True, button_hidden=prepared.button_hidden
    )


def _config(prepared: PreparedHand) -> TableConfig:
    return TableConfig(wild=prepared.wild)


def _blinds(config: TableConfig, players: int) -> ForcedBets:
    """Heads-up, the button posts the small blind."""
    small, big = (1, 0) if players == 2 else (0, 1)
    small_blind = Blind(small, "small blind", config.small_blind)
    big_blind = Blind(big, "big blind", config.big_blind)
    return ForcedBets((small_blind, big_blind))
