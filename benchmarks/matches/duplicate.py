"""Duplicate matches: each deal is played once from every seat, so that the cards cancel out."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.matches.luck import card_luck
from benchmarks.matches.rivals import Player
from engine.hand import Blind, ForcedBets, Hand, act, start_hand
from engine.opponents import Read, observe
from engine.shuffle import SEED_BYTES, Deck
from engine.variants import GAMES, Rules
from engine.viewing import hand_view

BIG_BLIND = 100
STACK = 100 * BIG_BLIND
_Z_95 = 1.96


class Result(NamedTuple):
    """In big blinds per 100 hands."""

    rate: float
    margin: float
    """Half the width of the 95% interval."""
    hands: int

    @classmethod
    def of(cls, rates: Sequence[float], hands: int) -> "Result":
        """The average of some independent rates."""
        return cls(fmean(rates), _Z_95 * stdev(rates) / len(rates) ** 0.5, hands)

    def __str__(self) -> str:
        return f"{self.rate:+.0f} ± {self.margin:.0f}"


def rules_for(game: str) -> Rules:
    variant = GAMES[game]
    bring_in = 0 if variant.has_blinds else BIG_BLIND // 4
    return Rules(game, variant.limit, BIG_BLIND, 2 * BIG_BLIND, bring_in)


def forced_bets(rules: Rules, seats: int) -> ForcedBets:
    if not rules.variant.has_blinds:
        return ForcedBets(antes=(BIG_BLIND // 5,) * seats)
    small, big = (1, 0) if seats == 2 else (0, 1)
    blinds = (Blind(small, "small blind", BIG_BLIND // 2), Blind(big, "big blind", BIG_BLIND))
    return ForcedBets(blinds)


def match(
    hero: Player,
    rival: Player,
    seats: int,
    deals: int,
    seed: str,
    game: str = "holdem",
    stack: int = STACK,
) -> Result:
    """The hero's winnings, alone against copies of the rival. Everyone starts as a stranger."""
    rules = rules_for(game)
    dealer = Random(seed)
    players = [hero] + [rival] * (seats - 1)
    reads = [Read()] * seats
    rates = []
    for _ in range(deals):
        deck = Deck.shuffled(rules.deck, dealer.randbytes(SEED_BYTES))
        won = 0.0
        for seat in range(seats):
            seating = [(position - seat) % seats for position in range(seats)]
            known = {position: reads[player] for position, player in enumerate(seating)}
            hand = play(rules, deck, [players[player] for player in seating], known, stack)
            view = hand_view(hand)
            for position, player in enumerate(seating):
                reads[player] = observe(reads[player], view, position)
            won += hand.stacks[seat] - stack - card_luck(hand, seat)
        rates.append(100 * won / seats / BIG_BLIND)
    return Result.of(rates, deals * seats)


def play(
    rules: Rules, deck: Deck, players: Sequence[Player], reads: dict[int, Read], stack: int = STACK
) -> Hand:
    """Play one hand to its end. `players` and `reads` are by position."""
    seats = len(players)
    hand = start_hand(rules, [stack] * seats, forced_bets(rules, seats), deck)
    # The same dice in each seat make like players act alike, which cancels more luck.
    dice = [Random(deck.seed + bytes([position])) for position in range(seats)]
    while (actor := hand.actor) is not None:
        hand = act(hand, players[actor](hand_view(hand, actor), reads, dice[actor]))
    return hand
