"""Matches of the solving player, scored over its whole range, after AIVAT (Burch et al., 2018).

The solver is too slow to play the tens of thousands of hands that an ordinary match would need. But
its strategy is known for every holding. So a hand is scored as the average over all that it might
have held and played in the same way, against the rival's real cards.

What luck is left is then taken out. For each card of the board, and each of the player's own moves,
that is what the hand seemed worth afterwards, less what it could have been expected to. It is zero
on average however roughly a hand is valued, so the expected result is that of an ordinary match.
"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.matches.duplicate import BIG_BLIND, STACK, Result, play, rules_for
from benchmarks.matches.rivals import Player, solving
from benchmarks.matches.run_outs import RunOuts
from benchmarks.matches.strategies import Strategy, action_of, known_strategy
from engine.actions import Action, Fold, RaiseTo
from engine.cards import Cards
from engine.events import Acted, Dealt, Posted
from engine.hand import Hand
from engine.odds.arrays import Floats
from engine.opponents import Read, observe
from engine.opponents.prospects import later_bets
from engine.shuffle import SEED_BYTES, Deck
from engine.solver.holdings import HOLDINGS, index_of
from engine.viewing import hand_view
from engine.views import HandView

_DEALS_BETWEEN_READS = 25
"""Each fresh read has the player asked about every starting hand again, which is slow."""
_STREETS = 4
_LEVERAGE = (0, 1, 2.4, 3.3)
"""By the rounds still to be bet, how much `later_bets` count."""


class Played(NamedTuple):
    """A finished hand, and the solving player's strategy at each of its turns, where known."""

    hand: Hand
    position: int
    strategies: list[Strategy | None]


def whole_range_match(rival: Player, deals: int, seed: str, *, remembering: bool = True) -> Result:
    """The solving player's winnings, heads-up on duplicate deals."""
    pairs = played_deals(rival, deals, seed, remembering=remembering)
    rates = [100 * sum(map(winnings, pair)) / 2 / BIG_BLIND for pair in pairs]
    return Result.of(rates, 2 * deals)


def played_deals(
    rival: Player, deals: int, seed: str, *, remembering: bool
) -> Iterator[list[Played]]:
    """Each deal, as it was played from both seats."""
    rules = rules_for("holdem")
    dealer = Random(seed)
    own_read = rival_read = Read()
    for number in range(deals):
        if not number % _DEALS_BETWEEN_READS:
            by_seat = [{seat: own_read, 1 - seat: rival_read} for seat in (0, 1)]
        deck = Deck.shuffled(rules.deck, dealer.randbytes(SEED_BYTES))
        pair = [_played(rival, deck, seat, reads) for seat, reads in enumerate(by_seat)]
        if remembering:
            for hand, position, _ in pair:
                own_read = observe(own_read, hand_view(hand), position)
                rival_read = observe(rival_read, hand_view(hand), 1 - position)
        yield pair


def winnings(played: Played) -> float:
    """The solving player's chips from one hand, over its range and without the luck."""
    hand, position, strategies = played
    scorer = _Scorer(own_cards=hand.down[position], rival_cards=hand.down[1 - position])
    remaining = iter(strategies)
    for event in hand.log:
        match event:
            case Dealt(street, cards) if cards:
                scorer.deal(street, cards)
            case Posted(player, _, chips):
                scorer.pay(chips, own=player == position)
            case Acted(player, move, chips):
                if player == position:
                    scorer.choose(action_of(event), next(remaining))
                if move == "fold":
                    return scorer.after_fold(own=player == position)
                scorer.pay(chips, own=player == position)
    return scorer.after_showdown()


def _played(rival: Player, deck: Deck, position: int, reads: dict[int, Read]) -> Played:
    strategies = []

    def watched(view: HandView, reads: Mapping[int, Read], rng: Random) -> Action:
        strategies.append(known_strategy(solving, view, reads))
        return solving(view, reads, rng)

    players = [rival, watched] if position else [watched, rival]
    return Played(play(rules_for("holdem"), deck, players, reads), position, strategies)


class _Scorer:
    """Follows the solving player's range through a hand, and adds up its luck in chips."""

    def __init__(self, own_cards: Cards, rival_cards: Cards) -> None:
        self._own_cards = own_cards
        self._rival_cards = rival_cards
        self._board: Cards = ()
        self._street = 0
        self._run_outs = RunOuts.of(rival_cards, ())
        self._range = np.ones(len(HOLDINGS))
        self._own_stake = 0
        self._rival_stake = 0
        self._stake_before_round = 0
        self._luck = 0.0

    def pay(self, chips: int, *, own: bool) -> None:
        if own:
            self._own_stake += chips
        else:
            self._rival_stake += chips

    def deal(self, street: int, cards: Cards) -> None:
        stake = self._stake_before_round = self._own_stake
        rounds = _STREETS - street
        before = self._worth(self._range, stake, rounds)
        self._street = street
        self._board += cards
        self._run_outs = RunOuts.of(self._rival_cards, self._board)
        self._luck += self._worth(self._range, stake, rounds) - before

    def choose(self, action: Action, strategy: Strategy | None) -> None:
        """Narrow the range by a move. Without a strategy, only the real cards can be followed."""
        held = index_of(self._own_cards)
        if strategy is None or action not in strategy or not strategy[action][held]:
            self._range = np.eye(1, len(HOLDINGS), held)[0]
            return
        live = self._range * self._run_outs.possible.any(axis=0)
        ranges = {move: live * chances for move, chances in strategy.items() if live @ chances}
        worths = {move: self._worth_after(move, each) for move, each in ranges.items()}
        expected = np.average([*worths.values()], weights=[each.sum() for each in ranges.values()])
        self._luck += worths[action] - expected
        self._range = ranges[action]

    def after_fold(self, *, own: bool) -> float:
        return (-self._own_stake if own else self._rival_stake) - self._luck

    def after_showdown(self) -> float:
        return self._worth(self._range, self._own_stake, rounds=0) - self._luck

    def _worth_after(self, move: Action, weights: Floats) -> float:
        rounds = _STREETS - 1 - self._street
        if isinstance(move, RaiseTo):
            called = self._worth(weights, self._stake_before_round + move.total, rounds)
            return min(called, self._rival_stake)
        if move == Fold():
            return -self._own_stake
        return self._worth(weights, self._rival_stake, rounds)

    def _worth(self, weights: Floats, stake: int, rounds: int) -> float:
        """What a range seems worth with so much staked by each, and so many rounds to be bet."""
        weights = weights.astype(np.float32)
        met = self._run_outs.possible @ weights
        rivals_shares = self._run_outs.shares @ weights / np.maximum(met, np.finfo("f4").tiny)
        leverage = _LEVERAGE[rounds] * min(1, (STACK - stake) / stake / 3)
        collected = rivals_shares + leverage * later_bets(rivals_shares, edge=0)
        return float(stake * (1 - 2 * np.average(collected, weights=met)))
