"""Legal and secret play in every game, at every limit, with awkward stacks and house options."""

from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from engine.actions import Call, RaiseTo, Vote
from engine.hand import Blind, ForcedBets, act, options_for
from engine.opponents import CHARACTERS, LEVELS, Profile, Read, decide, observe
from engine.shuffle import Deck
from engine.variants import GAMES, LIMITS
from engine.viewing import hand_view
from tests.support.computers import HARD, decision
from tests.support.depth import sample_size
from tests.support.hands import blinds_for, call_down, deal, play


def awkward_hand(game, limit, rng):
    variant = GAMES[game]
    seats = rng.randint(2, variant.seats)
    stacks = [rng.choice([30, 100, 250, 900, 10_000, 10_000, 10**6]) for _ in range(seats)]
    forced = [None, None, ForcedBets(antes=(100,) * seats, bomb_pot=True)]
    if variant.has_blinds and seats > 3:
        forced.append(ForcedBets((*blinds_for(seats, straddle=200), Blind(3, "missed blind", 100))))
    wild = rng.choice([None, "K" if limit == "no-limit" else None]) if variant.high_only else None
    options = {"limit": limit, "wild": wild, "run_twice": True, "ante": rng.choice([0, 20])}
    return deal(stacks, game=game, forced=rng.choice(forced), seed=rng.random(), **options)


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("game", GAMES)
def test_every_decision_is_legal(game, limit):
    rng, reads = Random(game + limit), dict.fromkeys(range(9), Read())
    for _ in range(sample_size(quick=1, exhaustive=3)):
        hand = awkward_hand(game, limit, rng)
        while not hand.over:
            profile = Profile(rng.choice(LEVELS), rng.choice(CHARACTERS).style)
            chosen = decision(hand, reads, rng.random(), profile)
            assert chosen.equity is None or 0 <= round(chosen.equity, 6) <= 1
            after = act(hand, chosen.action)
            # Calls that nobody would choose lead to the later streets, in crowded pots.
            hand = act(hand, Call()) if hand.phase == "betting" and rng.random() < 0.3 else after
        for position in range(len(hand.stacks)):
            reads[position] = observe(reads[position], hand_view(hand), position)
    assert json.decode(json.encode(reads[0]), type=Read) == reads[0]


def with_unseen_cards_permuted(hand, rng):
    deck = hand.source
    seen = {*hand.down[hand.actor], *hand.boards[0]}.union(*hand.up)
    unseen = [card for card in hand.rules.deck if card not in seen]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    source = Deck(swapped(deck.cards), b"another seed", deck.dealt)
    return replace(hand, down=tuple(map(swapped, hand.down)), source=source)


@pytest.mark.parametrize("game", GAMES)
def test_cards_that_a_player_cannot_see_change_nothing(game):
    hand, rng = deal(3, game=game, seed=game), Random(game)
    while not hand.over:
        other, chosen = with_unseen_cards_permuted(hand, rng), decision(hand)
        assert other.down != hand.down
        assert decision(other) == chosen
        hand = act(hand, Call() if hand.phase == "betting" else chosen.action)


def test_a_second_board_is_accepted():
    hand = play(deal(2, run_twice=True), "1 all-in, 0 call")
    assert decision(hand).action == Vote(twice=True)


def test_the_bring_in_is_never_folded():
    hand = deal(3, ["7c 9d 2h", "Kc Kd Ks", "Ac Ad Ah"], game="stud", ante=10)
    assert options_for(hand).bring_in
    assert decision(hand).action == Call()


def test_a_full_stud_table_plays_its_shared_last_card():
    hand = call_down(deal(8, game="stud-hilo", ante=10), until=4)
    assert len(hand.boards[0]) == 1
    assert act(hand, decision(hand).action).log != hand.log


def test_jokers_are_played_as_the_best_of_hands():
    hand = play(deal(2, ["Xx Xx", "7c 2d"], wild="jokers"), "1 raise 300")
    assert isinstance(decision(hand).action, RaiseTo)


@pytest.mark.parametrize("viewer", [None, 0])
def test_only_the_player_to_act_can_be_asked(viewer):
    with pytest.raises(ValueError, match="whose turn it is"):
        decide(hand_view(deal(2), viewer), HARD, {}, Random(0))


def test_characters_are_distinct():
    for field in ("name", "style", "description"):
        assert len({getattr(character, field) for character in CHARACTERS}) == 9
