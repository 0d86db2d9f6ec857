"""What holds in every hand, whatever the game, the limit, the options and the play."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.actions import (
    AllIn,
    BetOptions,
    Call,
    Check,
    Discard,
    DrawOptions,
    Fold,
    RaiseTo,
    Vote,
)
from engine.errors import CardNotHeld, IllegalAction
from engine.events import Showed, Won
from engine.hand import Blind, ForcedBets, Hand, act, options_for, start_hand, time_out
from engine.variants import GAMES, LIMITS, Rules
from tests.support.depth import sample_size
from tests.support.hands import blinds_for, events, shuffled, winnings

MOST_DECISIONS = 500
TABLES = [(game, seats) for game in GAMES for seats in range(2, GAMES[game].seats + 1)]


@st.composite
def tables(draw, game, seats):
    variant = GAMES[game]
    bet = draw(st.sampled_from([10, 1, 2, 7]))
    rules = Rules(
        game,
        LIMITS[0],
        bet,
        2 * bet,
        bring_in=0 if variant.has_blinds else draw(st.integers(1, bet)),
        raise_cap=draw(st.sampled_from([3, 1, None])),
        wild=draw(st.sampled_from([None, "jokers", "7", "A"] if variant.high_only else [None])),
        run_twice=draw(st.booleans()),
    )
    stack = st.integers(1, 30 * bet) | st.integers(1, 4 * bet) | st.just(20 * bet)
    stacks = draw(st.lists(stack, min_size=seats, max_size=seats))
    return rules, stacks, draw(forced_bets(variant, seats, bet))


@st.composite
def forced_bets(draw, variant, seats, bet):
    ante = draw(st.integers(0, bet))
    if draw(st.integers(0, 7)) == 7:
        return ForcedBets(antes=(ante + 1,) * seats, bomb_pot=True)
    if not variant.has_blinds:
        return ForcedBets(antes=(ante,) * seats)
    blinds = blinds_for(seats, draw(st.integers(1, bet)), bet)
    big_blind = blinds[1]
    if seats > 2:
        straddle, missed = Blind(2, "straddle", 2 * bet), Blind(seats - 1, "missed blind", bet)
        blinds = draw(
            st.sampled_from([blinds, (big_blind,), (*blinds, straddle), (*blinds, missed)])
        )
    if draw(st.booleans()):
        antes = tuple(ante * (position == big_blind.position) for position in range(seats))
        return ForcedBets(blinds, antes, pooled_antes=True, blinds_first=True)
    return ForcedBets(blinds, (ante,) * seats)


def offered_and_not(hand, rng):
    """Actions that the options offer, and actions of every kind that they do not."""
    options, held = options_for(hand), hand.down[hand.actor]
    stranger = next(card for card in hand.rules.deck if card not in held)
    verdicts = dict.fromkeys(
        [Fold(), Check(), Call(), AllIn(), RaiseTo(0), Discard((stranger,)), Discard(held[:1] * 2)],
        False,
    )
    for twice in (True, False):
        verdicts[Vote(twice)] = hand.phase == "voting"
    for count in range(len(held) + 1):
        legal = isinstance(options, DrawOptions) and options.least <= count <= options.most
        verdicts[Discard(tuple(rng.sample(held, count)))] = legal
    if isinstance(options, BetOptions):
        least, most, all_in_to = options.min_to, options.max_to, options.all_in_to
        for total in (least - 1, least, rng.randint(least, most), most, most + 1, all_in_to):
            verdicts[RaiseTo(total)] = not options.no_raise and least <= total <= most
        # Going all-in is a call where the player, or every opponent, has no more than the price.
        verdicts[RaiseTo(all_in_to)] |= options.no_raise == "short-stack"
        verdicts[AllIn()] = most == all_in_to or options.no_raise in ("short-stack", "no-opponent")
        verdicts |= {Call(): True, Check(): not options.to_call, Fold(): not options.bring_in}
    return [[action for action in verdicts if verdicts[action] is legal] for legal in (True, False)]


def check_cards(hand):
    held = [card for position in hand.live for card in hand.down[position] + hand.up[position]]
    shared = {(place, card) for board in hand.boards for place, card in enumerate(board)}
    in_play = held + [card for _, card in shared]
    assert len(in_play) == len(set(in_play))
    assert set(in_play) <= set(hand.rules.deck)


def check_turn(hand):
    assert sum(hand.stacks) + sum(hand.paid) + hand.pooled == sum(hand.starting_stacks)
    assert min(hand.stacks) >= 0
    assert hand.actor in hand.live
    assert len(hand.live) > 1
    options = options_for(hand)
    if isinstance(options, BetOptions):
        assert 0 <= options.to_call <= hand.stacks[hand.actor] > 0
        assert options.no_raise or hand.price < options.min_to <= options.max_to
        has_a_choice = not options.no_raise or (options.to_call and not options.bring_in)
        assert has_a_choice
        assert not events(hand, Showed)


def check_result(hand):
    assert sum(hand.stacks) == sum(hand.starting_stacks)
    assert min(hand.stacks) >= 0
    winners = {won.position for won in events(hand, Won)}
    assert winners <= set(hand.live)
    if len(hand.live) > 1:
        assert winners <= {shown.position for shown in events(hand, Showed)}
    for position, won in enumerate(winnings(hand)):
        assert won <= hand.pooled + sum(min(paid, hand.paid[position]) for paid in hand.paid)


@pytest.mark.parametrize(("game", "seats"), TABLES)
@settings(max_examples=sample_size(quick=3, exhaustive=50), database=None)
@given(data=st.data())
def test_every_hand_keeps_the_rules(game, seats, data):
    rules, stacks, forced = data.draw(tables(game, seats))
    rng = random.Random(data.draw(st.integers(0, 2**32), label="seed"))
    for limit in LIMITS:
        rules = msgspec.structs.replace(rules, limit=limit)
        hand = start_hand(rules, stacks, forced, shuffled(rules, rng.random()))
        for _ in range(MOST_DECISIONS):
            check_cards(hand)
            if hand.over:
                break
            check_turn(hand)
            offered, others = offered_and_not(hand, rng)
            for action in others:
                with pytest.raises((IllegalAction, CardNotHeld)):
                    act(hand, action)
            outcomes = [time_out(hand), *(act(hand, action) for action in offered)]
            calling = hand.phase == "betting" and rng.random() < 0.5  # Or few would see the end.
            hand = act(hand, Call()) if calling else rng.choice(outcomes)
        assert hand.over
        check_result(hand)
        assert msgspec.json.decode(msgspec.json.encode(hand), type=Hand) == hand
