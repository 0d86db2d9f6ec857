"""No card that a player had not seen, and nothing that happened later, changes a judgement."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.coach import review
from engine.events import Dealt, Showed
from engine.hand import ForcedBets, act, options_for, start_hand
from engine.history.archive import archive_untabled
from engine.history.packing import pack, unpack
from tests.support.hands import blinds_for, rules_for, shuffled
from tests.support.seeded_tables import calling, shoving

VIEWER = 1


def played(rules, stacks, deck, first_turns):
    """Each state of a hand, and its stored record. Everyone shoves after so many turns."""
    blinds = blinds_for(len(stacks)) if rules.variant.has_blinds else ()
    forced = ForcedBets(blinds, (10,) * len(stacks))
    states = [start_hand(rules, stacks, forced, deck)]
    rng = Random(0)
    while not (hand := states[-1]).over:
        policy = calling if len(states) <= first_turns else shoving
        states.append(act(hand, policy(options_for(hand), hand.down[hand.actor], rng)))
    return states, unpack(pack(archive_untabled(hand, forced, deck, number=1)))


def with_the_rest_shuffled(deck, hand):
    """The deck with every card moved that the viewer has not seen so far in this hand."""
    deals = [event for event in hand.log if isinstance(event, Dealt)]
    seen = set(hand.down[VIEWER]).union(
        *(cards for event in deals for cards in (event.board, *event.up)),
        *(exchange.thrown for exchange in hand.exchanges if exchange.position == VIEWER),
    )
    unseen = [card for card in deck.cards if card not in seen]
    moved = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    return replace(deck, cards=tuple(moved.get(card, card) for card in deck.cards))


def shown(archived):
    return [event for event in archived.hand.log if isinstance(event, Showed)]


@pytest.mark.parametrize(
    ("game", "stacks", "options", "turn"),
    [
        ("holdem", [500, 500], {}, 3),
        ("holdem", [3_000, 2_000, 150], {"wild": "jokers"}, 1),
        ("omaha-hilo", [900, 900, 900], {}, 1),
        ("stud", [900, 700], {}, 2),
        ("five-card-draw", [900, 900, 900], {}, 1),
        ("badugi", [700, 700], {}, 3),
        ("crazy-pineapple", [900, 900], {}, 2),
    ],
)
def test_shuffling_the_unseen_cards_changes_no_judgement(game, stacks, options, turn):
    rules = rules_for(game, **options)
    deck = shuffled(rules, seed=game)
    states, archived = played(rules, stacks, deck, first_turns=100)
    deciding = [hand for hand in states if hand.actor == VIEWER][turn]
    other_deck = with_the_rest_shuffled(deck, deciding)
    _, other = played(rules, stacks, other_deck, first_turns=states.index(deciding) + 1)
    assert other.down[0] != archived.down[0]
    assert shown(other) != shown(archived)

    judged, judged_again = (review(each.seen_by(VIEWER + 1)) for each in (archived, other))
    assert len(judged.judgements) > turn
    assert judged.judgements[: turn + 1] == judged_again.judgements[: turn + 1]
