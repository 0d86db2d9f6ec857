"""Playing a short stack before the flop by the push-or-fold equilibrium."""

from collections.abc import Mapping
from itertools import takewhile
from random import Random
from typing import NamedTuple

from engine.actions import Action, BetOptions, Call, Fold, RaiseTo
from engine.events import Posted
from engine.odds.arrays import Floats
from engine.opponents.decision import Decision, Prizes
from engine.opponents.reads import Read
from engine.opponents.rounds import Round, Turn, is_plain_holdem, replay
from engine.opponents.spots import FOLD, PUSH_OR_FOLD, RAISE
from engine.solver.all_ins import kind_of
from engine.solver.push_or_fold import solve_push_or_fold
from engine.solver.situation import ShortStacks
from engine.views import HandView


class Chart(NamedTuple):
    """One player's part in the equilibrium. Arrays are by kind of hand."""

    plays: Floats
    """How often each goes all-in."""
    gains: Floats
    """How much better that is than folding."""
    faced: Floats | None
    """How often the opponent who has gone all-in does so with each, if there is one."""


def push_or_fold(
    view: HandView,
    options: BetOptions,
    viewer: int,
    reads: Mapping[int, Read],
    prizes: Prizes | None,
    rng: Random,
) -> Decision | None:
    """The equilibrium's move, as the first in or facing one all-in.

    None in any other spot, and against someone whose habits promise more than the equilibrium does.
    """
    chart = chart_for(view, options, viewer, reads, prizes)
    if chart is None:
        return None
    action: Action = Fold()
    if rng.random() < chart.plays[kind_of(view.cards)]:
        action = all_in(options)
    return Decision(action)


def all_in(options: BetOptions) -> Call | RaiseTo:
    """The move that goes all-in, or calls someone who is."""
    return Call() if options.no_raise else RaiseTo(options.max_to)


def chart_for(
    view: HandView,
    options: BetOptions,
    viewer: int,
    reads: Mapping[int, Read],
    prizes: Prizes | None,
) -> Chart | None:
    """The equilibrium for the viewer's turn, wherever `push_or_fold` follows it."""
    if view.street or not is_plain_holdem(view.rules) or not options.to_call:
        return None
    turns, now = replay(view)
    entered = [turn for turn in turns if turn.choice != FOLD]
    pusher = entered[0].position if entered else viewer
    folded_before = {turn.position for turn in takewhile(lambda turn: turn.choice == FOLD, turns)}
    seats = len(view.players)
    clockwise = ((pusher + step) % seats for step in range(seats))
    order = [position for position in clockwise if position not in folded_before]
    table = _short_stacks(view, order, prizes)
    if not _fits(table, order.index(viewer), entered, now, view.rules.small_bet):
        return None

    if entered:
        spots = {pusher: entered[0].spot}
    else:
        pushed = now.after(viewer, options.all_in_to)
        spots = {position: pushed.spot(position) for position in order[1:]}
    if any(reads.get(position, Read()).strays(spot) for position, spot in spots.items()):
        return None

    charts = solve_push_or_fold(table)
    if not entered:
        return Chart(charts.pushes[0], charts.push_gains[0], faced=None)
    place = order.index(viewer)
    return Chart(charts.calls[0, place], charts.call_gains[0, place], faced=charts.pushes[0])


def _short_stacks(view: HandView, order: list[int], prizes: Prizes | None) -> ShortStacks:
    """The table as it stood when the first of `order` was to act."""
    stacks = [player.starting_stack for player in view.players]
    blinds = [0] * len(stacks)
    dead = 0
    for event in view.log:
        if isinstance(event, Posted):
            if event.bet == "ante" or event.position not in order:
                stacks[event.position] -= event.amount
                dead += event.amount
            else:
                blinds[event.position] += event.amount
    acting = (tuple(stacks[n] for n in order), tuple(blinds[n] for n in order))
    if prizes is None:
        return ShortStacks(*acting, dead)
    folded = tuple(stack for position, stack in enumerate(stacks) if position not in order)
    return ShortStacks(*acting, dead, prizes.amounts, folded + prizes.stacks_elsewhere)


def _fits(table: ShortStacks, place: int, entered: list[Turn], now: Round, big_blind: int) -> bool:
    """Whether the hand so far, and the choice of the player at `place`, are those of the model."""
    stacks = table.stacks
    if any(blind >= stack for blind, stack in zip(table.blinds, stacks, strict=True)):
        return False  # Someone was all-in before the betting began, and cannot fold.
    if stacks[place] <= max(table.blinds):
        return False  # The model has no side pots, so it would pay more than this stack can win.

    def is_short(place: int) -> bool:
        covered = max(stacks[place + 1 :], default=0)
        return min(stacks[place], covered) <= PUSH_OR_FOLD * big_blind

    pushed_all = now.price >= min(stacks[0], max(stacks[1:]))
    one_push = [turn.choice for turn in entered] == [RAISE] and pushed_all
    return is_short(0) and is_short(place) and (one_push or not entered)
