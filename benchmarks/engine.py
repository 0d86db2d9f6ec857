"""Six-handed hands of random legal actions, in our engine and in the fastest peer for each game.

That is pokerfast in no-limit Hold'em, its only game, and pokerkit in the rest. Every side shuffles,
deals, plays the same policy, keeps a log and pays the pot. A peer is timed in two set-ups, and we
are judged against the faster:

- automatic: it shuffles and deals for itself. pokerkit also decides who mucks, as our engine does.
- hand-dealt: the quickest that we could make it. pokerfast is given just the cards that a hand can
  use, where it would shuffle them all. pokerkit is dealt whole packets, where it would go a card at
  a time, and shows every hand, where it would weigh each one first.

The peers build their lookup tables on import, which is not timed. Ours fill as they are used, so a
warm-up on different cards comes first. What it leaves unfilled counts against us.

The sides take turns, and are timed by their CPU seconds.
"""

import argparse
import random
import sys
import time
import warnings
from collections.abc import Callable

import pokerfast.rake
from pokerfast.engine import FULL_DECK, FastHand
from pokerkit import Automation, State

from engine.actions import Action, BetOptions, Call, Discard, DrawOptions, Fold, RaiseTo
from engine.hand import ForcedBets, act, options_for, start_hand
from engine.shuffle import SEED_BYTES, Deck
from engine.variants import GAMES, Rules
from tests.support.hands import blinds_for, rules_for
from tests.support.pokerkit_games import CHIPS_ONLY, PEER_GAMES, peer_game

STACKS = (10_000,) * 6
BLINDS = (50, 100)
STUD_ANTE = 10
POKERFAST_TARGET, POKERKIT_TARGET = 2, 10
TARGETS = dict.fromkeys(GAMES, POKERKIT_TARGET) | {"holdem": POKERFAST_TARGET}

BATCHES = 20
OUR_BATCH, POKERKIT_BATCH = 300, 30
OUR_WARM_UP = 10_000

# The policy: fold, call or raise, a third of the time each, and call where that is not on
# offer or folding is needless. Every legal amount, and number of cards drawn, is equally likely.
FOLD_BELOW, RAISE_ABOVE = 1 / 3, 2 / 3

Player = Callable[[random.Random], int]
"""Plays one hand, and returns the number of decisions that it took."""


def between(least: int, most: int, rng: random.Random) -> int:
    return least + int(rng.random() * (most - least + 1))


def our_player(rules: Rules) -> Player:
    if rules.variant.has_blinds:
        forced = ForcedBets(blinds_for(len(STACKS), *BLINDS))
    else:
        forced = ForcedBets(antes=(STUD_ANTE,) * len(STACKS))
    fold, call = Fold(), Call()

    def play(rng: random.Random) -> int:
        deck = Deck.shuffled(rules.deck, rng.randbytes(SEED_BYTES))
        hand = start_hand(rules, STACKS, forced, deck)
        decisions = 0
        while hand.queue:
            options = options_for(hand)
            action: Action = call
            if type(options) is BetOptions:
                roll = rng.random()
                if roll > RAISE_ABOVE and not options.no_raise:
                    action = RaiseTo(between(options.min_to, options.max_to, rng))
                elif roll < FOLD_BELOW and options.to_call and not options.bring_in:
                    action = fold
            elif type(options) is DrawOptions:
                count = between(options.least, options.most, rng)
                action = Discard(hand.down[hand.queue[0]][:count])
            hand = act(hand, action)
            decisions += 1
        return decisions

    return play


def pokerfast_player(deal: Callable[[random.Random], FastHand]) -> Player:
    def play(rng: random.Random) -> int:
        hand = deal(rng)
        decisions = 0
        while not hand.done:
            options = hand.get_action_space()
            roll = rng.random()
            if roll > RAISE_ABOVE and "min_bet" in options:
                hand.bet_or_raise(between(options["min_bet"], options["max_bet"], rng))
            elif roll < FOLD_BELOW and "fold" in options:
                hand.fold()
            else:
                hand.call()  # Where nothing is owed, this is a quicker check than `check`.
            decisions += 1
        return decisions

    return play


def pokerfast_automatic(rng: random.Random) -> FastHand:
    small, big = BLINDS
    stack = STACKS[0]
    return FastHand(small_blind=small, big_blind=big, min_stack=stack, max_stack=stack, rng=rng)


def pokerfast_hand_dealt(rng: random.Random) -> FastHand:
    hole_cards = 2 * len(STACKS)
    cards = rng.sample(FULL_DECK, hole_cards + 5)
    holes = [cards[first] + cards[first + 1] for first in range(0, hole_cards, 2)]
    return FastHand.for_cards(STACKS, holes, cards[hole_cards:], *BLINDS)


def pokerkit_player(rules: Rules, automations: tuple[Automation, ...]) -> Player:
    if rules.game not in PEER_GAMES:
        rules = rules_for("holdem")  # Crazy Pineapple without the third card: less work for it.
    if rules.variant.has_blinds:
        game = peer_game(rules, automations, blinds=BLINDS)
    else:
        game = peer_game(rules, automations, antes=STUD_ANTE)

    def play(rng: random.Random) -> int:
        state = game(STACKS, len(STACKS))
        decisions = 0
        while state.status:
            if state.actor_indices:
                pokerkit_bet(state, rng)
            elif any(state.standing_pat_or_discarding_statuses):
                held = state.hole_cards[state.stand_patter_or_discarder_index]
                state.stand_pat_or_discard(held[: between(0, len(held), rng)])
            else:
                pokerkit_deal(state)
                continue
            decisions += 1
        return decisions

    return play


def pokerkit_bet(state: State, rng: random.Random) -> None:
    roll = rng.random()
    if roll > RAISE_ABOVE and (least := state.min_completion_betting_or_raising_to_amount):
        most = state.max_completion_betting_or_raising_to_amount
        state.complete_bet_or_raise_to(between(least, most, rng))
    elif state.bring_in_status:
        state.post_bring_in()
    elif roll < FOLD_BELOW and state.checking_or_calling_amount:
        state.fold()
    else:
        state.check_or_call()


def pokerkit_deal(state: State) -> None:
    if state.showdown_indices:
        state.show_or_muck_hole_cards(True)
    elif state.card_burning_status:
        state.burn_card()
    elif any(state.board_dealing_counts):
        state.deal_board()
    else:
        for position, due in enumerate(state.hole_dealing_statuses):
            if due:
                state.deal_hole(len(due), position)


class Meter:
    """Times one player, a batch of hands at a time, after a warm-up on different cards."""

    def __init__(self, play: Player, seed: int, batch: int, warm_up: int) -> None:
        self._play = play
        self._batch = batch
        self._rng = random.Random(seed)
        for _ in range(warm_up):
            play(self._rng)
        self.hands = self.decisions = 0
        self.seconds = 0.0

    def run_batch(self) -> None:
        started = time.process_time()
        self.decisions += sum(self._play(self._rng) for _ in range(self._batch))
        self.seconds += time.process_time() - started
        self.hands += self._batch

    @property
    def rate(self) -> float:
        return self.hands / self.seconds

    def __str__(self) -> str:
        return f"{self.rate:>9,.0f} {self.decisions / self.hands:>9.1f}"


def peer_meters(rules: Rules, seed: int) -> dict[str, Meter]:
    """A meter for each set-up of the fastest peer that plays this game."""
    if rules.game == "holdem":
        players = {
            "pokerfast, automatic": pokerfast_player(pokerfast_automatic),
            "pokerfast, hand-dealt": pokerfast_player(pokerfast_hand_dealt),
        }
        batch = OUR_BATCH
    else:
        players = {
            "pokerkit, automatic": pokerkit_player(rules, tuple(Automation)),
            "pokerkit, hand-dealt": pokerkit_player(rules, CHIPS_ONLY),
        }
        batch = POKERKIT_BATCH
    return {name: Meter(play, seed, batch, warm_up=batch) for name, play in players.items()}


def compare(game: str, seed: int) -> float:
    """How many times as fast we are as the peer's faster set-up."""
    rules = rules_for(game, bet=BLINDS[1])
    ours = Meter(our_player(rules), seed, OUR_BATCH, OUR_WARM_UP)
    peers = peer_meters(rules, seed)
    for _ in range(BATCHES):
        for meter in (ours, *peers.values()):
            meter.run_batch()
    fastest = max(peers, key=lambda name: peers[name].rate)
    ratio = ours.rate / peers[fastest].rate
    print(f"{game:<16}{ours} {peers[fastest]} {ratio:>6.2f}×  {fastest}", flush=True)
    return ratio


def main() -> int:
    parser = argparse.ArgumentParser(description="Time random hands against the fastest peers.")
    parser.add_argument("--seed", type=int, default=0)
    seed = parser.parse_args().seed
    random.seed(seed)  # pokerkit shuffles with the global generator.
    warnings.filterwarnings("ignore", module="pokerkit")  # It warns whenever it reshuffles.
    pokerfast.rake.RAKE_PCT = 0  # We take no rake, so it is spared sharing one out.

    columns = "  hands/s decisions"
    print(f"{'Railbird':>35}{'The peer':>20}")
    print(f"{'game':<16}{columns} {columns}   ratio  its faster set-up")
    ratios = {game: compare(game, seed) for game in GAMES}
    least = min(ratio for game, ratio in ratios.items() if game != "holdem")
    missed = [game for game in GAMES if ratios[game] < TARGETS[game]]
    print(
        f"No-limit Hold'em {ratios['holdem']:.2f}× pokerfast (target {POKERFAST_TARGET}×), other "
        f"games at least {least:.1f}× pokerkit (target {POKERKIT_TARGET}×): "
        + (f"missed in {', '.join(missed)}." if missed else "met.")
    )
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
