"""Setting up single hands, and playing them from a line of text."""

import random

from engine.actions import AllIn, Call, Check, Discard, Fold, RaiseTo, Vote
from engine.cards import parse_cards
from engine.events import Won
from engine.hand import Blind, ForcedBets, act, options_for, start_hand, time_out
from engine.shuffle import SEED_BYTES, Deck, Script
from engine.variants import GAMES, Rules

DEEP = 10_000
BOARD = "2c 7d 9h 3s Jc"

_PLAIN_MOVES = {
    "fold": Fold(),
    "check": Check(),
    "call": Call(),
    "bring-in": Call(),
    "all-in": AllIn(),
    "twice": Vote(twice=True),
    "once": Vote(twice=False),
    "pat": Discard(),
}


def rules_for(game="holdem", limit=None, bet=100, **options):
    """The big bet is twice `bet`, and stud's bring-in is a quarter of it."""
    variant = GAMES[game]
    if not variant.has_blinds:
        options.setdefault("bring_in", bet // 4)
    return Rules(game, limit or variant.limit, bet, 2 * bet, **options)


def blinds_for(players, small=50, big=100, straddle=0):
    """The last position is the button, which heads-up posts the small blind."""
    first, second = (1, 0) if players == 2 else (0, 1)
    blinds = (Blind(first, "small blind", small), Blind(second, "big blind", big))
    return (*blinds, Blind(2, "straddle", straddle)) if straddle else blinds


def rigged(cards, board=BOARD):
    """`cards` holds, for each position, every card that it will be dealt, in order."""
    return Script(tuple(map(parse_cards, cards)), parse_cards(board))


def shuffled(rules, seed):
    return Deck.shuffled(rules.deck, random.Random(seed).randbytes(SEED_BYTES))


def deal(
    stacks,
    cards=None,
    board=BOARD,
    *,
    game="holdem",
    blinds=(50, 100),
    ante=0,
    forced=None,
    seed=0,
    **options,
):
    """Start a hand, from a shuffled deck unless `cards` rigs it.

    `stacks` is a list by position, or a number of deep stacks. Position 0 is the small blind,
    but heads-up it is the big blind.
    """
    stacks = [DEEP] * stacks if isinstance(stacks, int) else stacks
    rules = rules_for(game, bet=blinds[1], **options)
    if forced is None:
        posted = blinds_for(len(stacks), *blinds) if rules.variant.has_blinds else ()
        forced = ForcedBets(posted, (ante,) * len(stacks))
    source = rigged(cards, board) if cards else shuffled(rules, seed)
    return start_hand(rules, stacks, forced, source)


def play(hand, moves):
    """Play moves such as "2 raise 300, 0 fold, 1 throw Ah Kd", checking whose turn each is."""
    for move in moves.split(","):
        position, verb, *words = move.split()
        assert hand.actor == int(position), f"{move.strip()!r}, but {hand.actor} is to act"
        if verb in ("bet", "raise", "complete"):
            hand = act(hand, RaiseTo(int(words[0])))
        elif verb == "throw":
            hand = act(hand, Discard(parse_cards(" ".join(words))))
        else:
            hand = act(hand, _PLAIN_MOVES[verb])
    return hand


def call_down(hand, until=None):
    """Everyone calls or checks, to the end of the hand or the start of the street `until`."""
    while not hand.over and hand.street != until:
        hand = act(hand, Call()) if hand.phase == "betting" else time_out(hand)
    return hand


def on_the_flop(behind, **options):
    """Everyone has limped, and has these stacks left."""
    return call_down(deal([stack + 100 for stack in behind], **options), until=1)


def raise_range(hand):
    """The least and the most that the player may raise to, or why they may not."""
    options = options_for(hand)
    return options.no_raise or (options.min_to, options.max_to)


def events(hand, *kinds):
    return [event for event in hand.log if isinstance(event, kinds)]


def winnings(hand):
    """What each position was awarded, before subtracting what it paid."""
    awards = events(hand, Won)
    return [
        sum(won.amount for won in awards if won.position == position)
        for position in range(len(hand.stacks))
    ]
