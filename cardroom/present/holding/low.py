"""A hand that is played for low: in lowball, in badugi, or for half of a hi-lo pot."""

from functools import partial
from itertools import combinations
from typing import NamedTuple

from cardroom.language import alternatives
from cardroom.present.card_words import a_rank, a_suit, any_rank_of, dashed
from cardroom.present.hand_words import (
    NUMBER_WORDS,
    counted_cards,
    hand_phrase,
    shape_name,
)
from cardroom.present.holding.lines import Holding
from engine.cards import ACE, rank_of, suit_of
from engine.ranking import NO_HAND, Category
from engine.ranking.draws import HAND_SIZE, HandSoFar, best_low_from, low_draw, low_ranks
from engine.ranking.margins import Shape, shape_of
from engine.ranking.names import BADUGI_SIZE

_HIGHEST_LOW_CARD = 9
"""A higher card is one that a lowball player hopes to replace."""
_FEWEST_TO_DRAW_TO = 3
_STRAIGHTS_AND_FLUSHES = (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)


class LowHalf(NamedTuple):
    """The words for the low half of a hi-lo hand."""

    in_full: str
    in_brief: str
    """For where it shares a line."""


def lowball_hand(hand: HandSoFar) -> Holding:
    """A good low as it stands, or else the low that the player's best cards are drawing to."""
    shape = shape_of(hand.ranking, hand.strength)
    is_low = shape.category is Category.HIGH_CARD and len(shape.ranks) == HAND_SIZE
    lows = low_ranks(hand.ranking, map(rank_of, hand.held + hand.board), _HIGHEST_LOW_CARD)
    if is_low and len(lows) >= HAND_SIZE:
        return _made_low(shape)
    kept = lows[: HAND_SIZE - 1]
    if len(lows) == HAND_SIZE:  # A straight may be better broken in the middle: 7-5-4-3.
        kept = min(map(list, combinations(lows, HAND_SIZE - 1)), key=partial(best_low_from, hand))
    lacking = HAND_SIZE - len(kept)
    if len(kept) >= _FEWEST_TO_DRAW_TO and lacking <= hand.to_come:
        return _drawing_low(hand, shape, kept, is_low=is_low)
    if len(shape.ranks) < HAND_SIZE:
        title = counted_cards(len(lows), "low").capitalize()
        return Holding(title, "Low is nine or under, with no pairs")
    return _made_low(shape)


def badugi_hand(hand: HandSoFar) -> Holding:
    """The cards that count, and the suit that would make them a badugi."""
    made = hand.judge.best_hand(hand.held)
    assert made is not None
    missing_suits = set(range(BADUGI_SIZE)).difference(map(suit_of, made.cards))
    if not missing_suits:
        return Holding(made.name, "All suits and ranks differ. Lowest wins")
    if len(missing_suits) == 1 and hand.to_come:
        return Holding(made.name, f"Needs {a_suit(missing_suits.pop())} of a new rank")
    return Holding(made.name, "A repeated suit or rank does not count")


def kept_low_cards(hand: HandSoFar) -> str:
    """What a player has kept in a draw, to follow "Keeping"."""
    ranks = list(map(rank_of, hand.held))
    if len(ranks) == 1:
        return a_rank(ranks[0])
    return dashed(sorted(ranks, key=low_ranks(hand.ranking, ranks).index, reverse=True))


def low_half(hand: HandSoFar) -> LowHalf:
    """The low half of a hi-lo hand: the low, or the draw to one, or why there is none."""
    highest = hand.ranking.qualifier
    if used := hand.hole_cards_used:
        own = low_ranks(hand.ranking, map(rank_of, hand.held))
        if len(own) < used:
            lacking = f"{NUMBER_WORDS[used]} ranks, {highest} or under"
            return LowHalf(f"No low: you must hold {lacking}", "no low")
        if not hand.board:
            return LowHalf(f"Your {dashed(own[:used])} could make a low", "no low yet")
    if (strength := hand.strength) != NO_HAND:
        shape = shape_of(hand.ranking, strength)
        return LowHalf(f"Your low is {dashed(shape.ranks)}", hand_phrase(hand.ranking, shape))
    draw = low_draw(hand)
    if draw and draw.ranks:
        return LowHalf(f"A low needs {alternatives(any_rank_of(draw.ranks))}", "a low draw")
    if draw:
        return LowHalf(f"No low yet (five ranks, {highest} or under)", "no low yet")
    return LowHalf(f"No low (five ranks, {highest} or under)", "no low")


def _drawing_low(hand: HandSoFar, shape: Shape, kept: list[int], *, is_low: bool) -> Holding:
    target = a_rank(best_low_from(hand, kept))
    lacking = HAND_SIZE - len(kept)
    needs = f"{dashed(reversed(kept))} needs {counted_cards(lacking, 'more low')}"
    if is_low:
        name = hand_phrase(hand.ranking, shape).removeprefix("a ").capitalize()
        return Holding(f"{name}, drawing to {target}", needs)
    if shape.category in _STRAIGHTS_AND_FLUSHES:
        return Holding(f"{shape.category.value}, drawing to {target} low", _fault(shape))
    return Holding(f"Drawing to {target} low", needs)


def _made_low(shape: Shape) -> Holding:
    name = shape_name(shape, lowball=True)
    if shape.category is not Category.HIGH_CARD:
        return Holding(name, _fault(shape))
    if shape.ranks[0] == ACE:
        return Holding(name, "Aces are high, and the lowest wins")
    return Holding(name, f"{dashed(shape.ranks)}. The lowest hand wins")


def _fault(shape: Shape) -> str:
    """Why a hand that would be good elsewhere is not."""
    if shape.category in _STRAIGHTS_AND_FLUSHES:
        return f"A {shape.category.value.lower()} is bad: lowest wins"
    return "Pairs are bad: the lowest hand wins"
