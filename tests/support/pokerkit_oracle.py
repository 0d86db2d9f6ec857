"""Playing one random hand in our engine and in pokerkit, in step.

Our engine shuffles, and pokerkit is dealt the same cards. Before every decision the two must
agree on whose turn it is, the stacks, the price and the legal raises, and at the end on the payout.
"""

import random
from functools import cache

import pokerkit

from engine.actions import Call, Discard, Fold, RaiseTo
from engine.cards import JOKERS, RANK_LETTERS, SUIT_LETTERS
from engine.events import Won
from engine.hand import ForcedBets, act, options_for, start_hand
from engine.variants import GAMES, LIMITS
from tests.support import pokerkit_departures as departures
from tests.support.hands import blinds_for, events, rules_for, shuffled
from tests.support.pokerkit_games import CHIPS_ONLY, peer_game

BET = 100
ANTE = 10
STUD_BURNS = 3
"""Before seventh street. pokerkit burns unknown cards, which leave its deck no shorter."""

_PEER_CARDS = [
    next(pokerkit.Card.parse(RANK_LETTERS[card // 4] + SUIT_LETTERS[card % 4]))
    for card in range(JOKERS[0])
]


class SetAside(Exception):
    """A departure has taken the two hands apart. The argument names it."""


def compare_hand(game, seed, tally):
    """Count in `tally` what was compared and what departed. Any other difference fails."""
    try:
        _Pair(game, seed, tally).play()
    except SetAside as departure:
        tally["hands set aside"] += 1
        tally[f"set aside: {departure}"] += 1
    except AssertionError as difference:
        difference.add_note(f"{game}, seed {seed}")
        raise


class _Remembered:
    """One of pokerkit's rankings. It ranks the same cards dozens of times in a showdown."""

    def __init__(self, hand_type):
        self._rank = cache(hand_type.from_game_or_none)

    def from_game(self, hole_cards, board_cards):
        return self._rank(tuple(hole_cards), tuple(board_cards))


class _Pair:
    def __init__(self, game, seed, tally):
        self._rng = rng = random.Random(f"{game} {seed}")
        self._tally = tally
        self._rules = rules = rules_for(game, rng.choice([None, None, None, *LIMITS]), BET)
        stacks = [self._random_stack() for _ in range(rng.randint(2, GAMES[game].seats))]
        self._forced = forced = self._random_forced_bets(len(stacks))
        self._hand = start_hand(rules, stacks, forced, shuffled(rules, rng.random()))
        peer = peer_game(
            rules,
            CHIPS_ONLY,
            antes=forced.antes[::-1] if len(stacks) == 2 else forced.antes,  # Button first.
            blinds=tuple(blind.amount for blind in forced.blinds),
            pooled_antes=forced.pooled_antes,
        )
        peer.hand_types = tuple(map(_Remembered, peer.hand_types))
        self._peer = peer(stacks, len(stacks))

    def _random_stack(self):
        [(least, most)] = self._rng.choices(
            [(1, BET), (BET, 6 * BET), (6 * BET, 40 * BET)], weights=[1, 8, 12]
        )
        return self._rng.randint(least, most)

    def _random_forced_bets(self, players):
        if not self._rules.variant.has_blinds:
            return ForcedBets(antes=(ANTE,) * players)
        straddle = 2 * BET if players > 2 and self._rng.random() < 0.15 else 0
        blinds = blinds_for(players, BET // 2, BET, straddle)
        if self._rng.random() < 0.15:
            antes = tuple(BET * (position == blinds[1].position) for position in range(players))
            return ForcedBets(blinds, antes, pooled_antes=True, blinds_first=True)
        return ForcedBets(blinds, (self._rng.choice([0, 0, ANTE]),) * players)

    def play(self):
        self._catch_up()
        while not self._hand.over:
            assert self._hand.actor == self._peer.turn_index
            assert list(self._hand.stacks) == self._peer.stacks
            action = self._bet() if self._hand.phase == "betting" else self._throw()
            self._hand = act(self._hand, action)
            self._tally["decisions"] += 1
            self._catch_up()
        self._compare_payouts()

    def _catch_up(self):
        """Do in pokerkit what our engine does by itself."""
        peer, hand = self._peer, self._hand
        while peer.status and not any(peer.standing_pat_or_discarding_statuses):
            if departure := departures.in_forced_bets(peer, self._rules, self._forced):
                raise SetAside(departure)
            if peer.actor_indices:
                owed = self._rules.bring_in if peer.bring_in_status else 0
                if peer.get_effective_stack(peer.actor_index) > owed:
                    return
                self._tally["departure: turn without a choice"] += 1
                (peer.post_bring_in if owed else peer.check_or_call)()
            elif peer.showdown_indices:
                peer.show_or_muck_hole_cards(True)
            elif peer.card_burning_status:
                peer.burn_card("??")
            elif any(peer.board_dealing_counts):
                due = hand.boards[0][len(peer.board_cards) :][: peer.board_dealing_count]
                peer.deal_board([_PEER_CARDS[card] for card in due])
            else:
                self._deal_hole_cards(peer.hole_dealee_index)

    def _deal_hole_cards(self, position):
        peer, hand = self._peer, self._hand
        if hand.boards[0] and peer.street is peer.streets[-1]:
            # pokerkit would deal from the burns and the muck before it shared a card.
            assert len(peer.deck_cards) - STUD_BURNS < sum(peer.statuses)
            raise SetAside("stud's shared card")
        first = self._rules.variant.streets[0].down
        in_order = hand.down[position][:first] + hand.up[position] + hand.down[position][first:]
        cards = [_PEER_CARDS[card] for card in in_order]
        new = [card for card in cards if card not in peer.hole_cards[position]]
        peer.deal_hole(new[: len(peer.hole_dealing_statuses[position])], position)

    def _bet(self):
        peer, rng, options = self._peer, self._rng, options_for(self._hand)
        assert options.bring_in == peer.bring_in_status
        if options.bring_in:
            assert options.to_call == peer.effective_bring_in_amount
        else:
            assert options.to_call == peer.checking_or_calling_amount

        roll, totals = rng.random(), self._raises_that_both_allow(options)
        if roll < 0.3 and totals:
            total = rng.choice([totals[0], totals[-1], rng.choice(totals[: 3 * BET])])
            peer.complete_bet_or_raise_to(total)
            return RaiseTo(total)
        if options.bring_in:
            peer.post_bring_in()
        elif roll > 0.8 and options.to_call:
            peer.fold()
            return Fold()
        else:
            peer.check_or_call()
        return Call()

    def _raises_that_both_allow(self, options):
        peer = self._peer
        ours = None if options.no_raise else (options.min_to, options.max_to)
        least = peer.min_completion_betting_or_raising_to_amount
        theirs = least and (least, peer.max_completion_betting_or_raising_to_amount)
        if ours != theirs:
            departure = departures.in_raising(peer, self._rules, self._forced, ours, theirs)
            assert departure, f"we may raise to {ours}, and pokerkit to {theirs}"
            self._tally[f"departure: {departure}"] += 1
        if ours is None or theirs is None:
            return range(0)
        return range(max(ours[0], theirs[0]), min(ours[1], theirs[1]) + 1)

    def _throw(self):
        held = self._hand.down[self._hand.actor]
        thrown = self._rng.sample(held, self._rng.randint(0, len(held)))
        self._peer.stand_pat_or_discard([_PEER_CARDS[card] for card in thrown])
        return Discard(tuple(thrown))

    def _compare_payouts(self):
        peer, hand = self._peer, self._hand
        assert not peer.status
        if list(hand.stacks) != peer.stacks:
            departure = departures.in_payout(peer, hand)
            assert departure, f"we end with {hand.stacks}, and pokerkit with {peer.stacks}"
            raise SetAside(departure)
        self._tally["hands paid alike"] += 1
        self._tally["showdowns"] += len(hand.live) > 1
        self._tally["side pots"] += any(won.pot for won in events(hand, Won))
