"""Six-handed hands of random legal actions, in our engine and in pokerkit.

Both sides shuffle, deal, play the same policy and pay the pot. pokerkit is timed twice:

- automatic: with every automation on, it does all that our engine does, from dealing to deciding
  who mucks. The targets are set against this.
- hand-dealt: the quickest that we could make it. This file deals it whole packets, where it would
  go a card at a time, and shows every hand, where it would weigh each one first.

Our lookup tables fill as they are used, where pokerkit builds its own on import. Neither is
timed: a warm-up comes first, on different cards.
"""

import argparse
import random
import sys
import time
import warnings
from collections.abc import Callable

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
HOLDEM_TARGET, OTHER_TARGET = 15, 10
TARGETS = dict.fromkeys(GAMES, OTHER_TARGET) | {"holdem": HOLDEM_TARGET}

BATCHES = 20
OUR_BATCH, PEER_BATCH = 300, 30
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


def peer_player(rules: Rules, automations: tuple[Automation, ...]) -> Player:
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
                peer_bet(state, rng)
            elif any(state.standing_pat_or_discarding_statuses):
                held = state.hole_cards[state.stand_patter_or_discarder_index]
                state.stand_pat_or_discard(held[: between(0, len(held), rng)])
            else:
                peer_deal(state)
                continue
            decisions += 1
        return decisions

    return play


def peer_bet(state: State, rng: random.Random) -> None:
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


def peer_deal(state: State) -> None:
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


def compare(game: str, seed: int) -> tuple[float, float]:
    """How many times faster we are than automatic pokerkit, and than hand-dealt pokerkit."""
    rules = rules_for(game, bet=BLINDS[1])
    ours = Meter(our_player(rules), seed, OUR_BATCH, OUR_WARM_UP)
    automatic = Meter(peer_player(rules, tuple(Automation)), seed, PEER_BATCH, PEER_BATCH)
    hand_dealt = Meter(peer_player(rules, CHIPS_ONLY), seed, PEER_BATCH, PEER_BATCH)
    for _ in range(BATCHES):
        for meter in (ours, automatic, hand_dealt):
            meter.run_batch()
    ratios = ours.rate / automatic.rate, ours.rate / hand_dealt.rate
    print(
        f"{game:<16}{ours} {automatic} {ratios[0]:>5.1f}× {hand_dealt} {ratios[1]:>5.1f}×",
        flush=True,
    )
    return ratios


def main() -> int:
    parser = argparse.ArgumentParser(description="Time random hands against pokerkit.")
    parser.add_argument("--seed", type=int, default=0)
    seed = parser.parse_args().seed
    random.seed(seed)  # pokerkit shuffles with the global generator.
    warnings.filterwarnings("ignore", module="pokerkit")  # It warns whenever it reshuffles.

    columns = "  hands/s decisions"
    print(f"{'Railbird':>35}{'pokerkit, automatic':>27}{'pokerkit, hand-dealt':>27}")
    print(f"{'game':<16}{columns}" + f" {columns}  ratio" * 2)
    ratios = {game: compare(game, seed) for game in GAMES}
    holdem = ratios["holdem"]
    others = [ratios[game] for game in GAMES if game != "holdem"]
    least = [min(column) for column in zip(*others, strict=True)]
    missed = [game for game in GAMES if ratios[game][0] < TARGETS[game]]
    print(
        f"No-limit Hold'em {holdem[0]:.1f}× pokerkit (target {HOLDEM_TARGET}×), other games at "
        f"least {least[0]:.1f}× (target {OTHER_TARGET}×): "
        + (f"missed in {', '.join(missed)}" if missed else "met")
        + f". Against hand-dealt pokerkit, {holdem[1]:.1f}× and {least[1]:.1f}×."
    )
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
