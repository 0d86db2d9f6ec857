"""Draw games, where all that shows of a hand is how many cards it took.

A crowd of hands is dealt once, and played to the end by a sound plan. An opponent's holdings are
those of the crowd that took as many cards in the same draw. The viewer's own plan is then made
against them.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.events import Dealt, Threw
from engine.odds.arrays import Floats, Integers
from engine.opponents.prospects.draw_kinds import kinds_of
from engine.opponents.prospects.draw_plans import Plan
from engine.opponents.prospects.matchup import (
    Matchup,
    Prospects,
    Showdowns,
    best_first,
    dealt,
    later_bets,
)
from engine.variants import Rules
from engine.views import HandView

_HOLDINGS = 400
_FUTURES = 80
_TRIES = 10
"""Each future is the middle one of this many, in order of strength, which evens out the luck."""
_DEALS = 2_000
_PLAYED = 0.6
"""The share of starting hands that get as far as a draw."""
_RARE = 5
"""If fewer of the crowd than this take some number of cards, any kind of that size may be kept."""
_USUAL_BET = 0.35
"""As a share of the pot, where the size is free. It is small because many bets go uncalled."""
_DOUBT = 0.02
"""The weight of a hand's own rank in its worth, so that one that seems sure to lose still draws."""


class Likely(NamedTuple):
    """Some holdings that an opponent may have, each played to the end once."""

    finals: Integers
    """The strength of each holding once the draws are over."""
    orders: Mapping[int, Integers]
    """By street, the holdings from the best to the worst as they looked then."""


class _Crowd(NamedTuple):
    """How a game is soundly played."""

    plan: Plan
    starting_values: Floats
    likely: dict[tuple[int, int | None], Likely]
    """By the draws made, and the cards taken in the last of them."""


def prospects(view: HandView, viewer: int, opponents: Sequence[int], seed: int) -> Prospects:
    """Play the viewer's hand to the end many times, against a sample for each opponent."""
    likely = {position: likely_hands(view, position) for position in opponents}
    weights = np.ones(_HOLDINGS)
    draws = draws_left(view)
    own = np.array([view.rules.judges[0].strength(view.cards)])
    if draws:
        plan = plan_against(view, viewer, [(each.finals, weights) for each in likely.values()])
        _, kept = plan.best_keep(view.cards, draws)
        rng = np.random.default_rng(seed)
        tries = plan.played_out(np.full(_FUTURES * _TRIES, kept), draws, rng)
        own = np.sort(tries)[_TRIES // 2 :: _TRIES]
    possible = np.ones((len(own), _HOLDINGS), bool)
    matchups = {
        position: Matchup(Showdowns.between([own], [finals[None]], possible), weights, orders)
        for position, (finals, orders) in likely.items()
    }
    if view.street:
        return Prospects(matchups)
    crowd = _crowd(_cards_only(view.rules))
    _, kept = crowd.plan.best_keep(view.cards, draws)
    better = crowd.starting_values > crowd.plan.kept_values[draws][kept]
    return Prospects(matchups, float(better.mean()))


def prepare(rules: Rules) -> None:
    """Deal and play the game's crowd."""
    _crowd(_cards_only(rules))


def draws_left(view: HandView) -> int:
    """How many draws are to come, counting any that is being made."""
    last = max(event.street for event in view.log if isinstance(event, Dealt))
    return sum(street.draw for street in view.rules.variant.streets[last + 1 :])


def likely_hands(view: HandView, position: int) -> Likely:
    """What an opponent may hold, judging only by their last draw."""
    taken = [e.count for e in view.log if isinstance(e, Threw) and e.position == position]
    return _crowd(_cards_only(view.rules)).likely[len(taken), taken[-1] if taken else None]


def plan_against(view: HandView, viewer: int, ranges: Iterable[tuple[Integers, Floats]]) -> Plan:
    """The viewer's best way to draw. Each opponent's range is final strengths and their weights."""
    kinds = kinds_of(_cards_only(view.rules))
    shares = np.prod([kinds.shares_beaten(*each) for each in ranges], axis=0)
    worth = _with_betting(view.rules, shares, _next_bet(view, viewer))
    sound_worth = _crowd(_cards_only(view.rules)).plan.hand_values[0]
    return Plan(kinds, worth + _DOUBT * sound_worth, draws_left(view))


def _cards_only(rules: Rules) -> Rules:
    """Without the stakes, so that all tables share their samples."""
    return Rules(rules.game, rules.variant.limit, 0, 0, wild=rules.wild)


def _next_bet(view: HandView, viewer: int) -> float:
    """The usual size of the viewer's next bet, as a share of the pot."""
    stacks = {n: player.stack for n, player in enumerate(view.players) if not player.folded}
    covered = max(stack for position, stack in stacks.items() if position != viewer)
    behind = min(covered, stacks[viewer])
    if view.rules.limit == "fixed-limit":
        return min(1, view.rules.big_bet / view.pot, behind / view.pot)
    return min(_USUAL_BET, behind / view.pot)


def _with_betting(rules: Rules, shares: Floats, bet: float) -> Floats:
    """What hands that beat these shares of a range are worth, with bets of `bet` pots to come."""
    leverage = min(1, 2 * bet)
    # The better hands stay for a showdown. Most of all in high, where a small pair seldom does.
    selection = 0.8 if rules.variant.high_only else 0.15
    shown_down = shares ** (1 + selection * leverage)
    return shown_down + leverage * later_bets(shown_down, edge=0)


@cache
def _crowd(rules: Rules) -> _Crowd:
    kinds = kinds_of(rules)
    rng = np.random.default_rng(0)
    draws = sum(street.draw for street in rules.variant.streets)
    plan = _sound_plan(rules, draws, rng)
    hands = dealt(rules.deck, kinds.hand_size, _DEALS, rng).tolist()
    kept: Integers = np.array([plan.best_keep(tuple(cards), draws)[1] for cards in hands])
    values = plan.kept_values[draws][kept]

    def spread(kept: Integers, left: int) -> Integers:
        """A sample of these kinds, taken evenly from the best to the worst."""
        ranked = kept[best_first(plan.kept_values[left][kept])]
        return ranked[np.arange(_HOLDINGS) * len(kept) // _HOLDINGS]

    in_order = np.arange(_HOLDINGS)
    as_dealt = Likely(plan.played_out(spread(kept, draws), draws, rng), {0: in_order})
    likely: dict[tuple[int, int | None], Likely] = {(0, None): as_dealt}
    kept = kept[values >= np.quantile(values, 1 - _PLAYED)]
    for made in range(1, draws + 1):
        left = draws - made
        for taken in range(kinds.hand_size + 1):
            fitting = kept[kinds.sizes[kept] == kinds.hand_size - taken]
            if len(fitting) < _RARE:
                fitting = np.flatnonzero(kinds.sizes == kinds.hand_size - taken)
            drawn = kinds.drawn_to(spread(fitting, left + 1), rng)
            orders = {made - 1: in_order, made: best_first(plan.hand_values[left][drawn])}
            finals = plan.played_out(plan.keeps[left][drawn], left, rng)
            likely[made, taken] = Likely(finals, orders)
        kept = plan.keeps[left][kinds.drawn_to(kept, rng)]
    return _Crowd(plan, values, likely)


def _sound_plan(rules: Rules, draws: int, rng: np.random.Generator) -> Plan:
    """A plan to beat two players who follow a plan like it. The first has only to rank well."""
    kinds = kinds_of(rules)
    ranks = kinds.levels / len(kinds.strengths)
    plan = Plan(kinds, ranks, draws)
    for _ in range(2):
        hands = kinds.drawn_to(np.zeros(_DEALS, np.intp), rng)
        finals = plan.played_out(plan.keeps[draws][hands], draws, rng)
        shares = kinds.shares_beaten(finals, np.ones(_DEALS)) ** 2
        plan = Plan(kinds, _with_betting(rules, shares, _USUAL_BET) + _DOUBT * ranks, draws)
    return plan
