"""A hand that is played for low: in lowball, in badugi, or for half of a hi-lo pot."""

from functools import partial
from itertools import combinations
from typing import NamedTuple

from cardroom.language import alternatives, capitalised, tr, tr_plural
from cardroom.present.card_words import a_rank, a_suit, any_rank_of, dashed
from cardroom.present.hand_words import (
    a_low,
    category_name,
    hand_name,
    hand_phrase,
    number_word,
    shape_name,
)
from cardroom.present.holding.lines import Holding
from engine.cards import ACE, rank_of, suit_of
from engine.phrases import translatable
from engine.ranking import NO_HAND, Category
from engine.ranking.draws import HAND_SIZE, HandSoFar, best_low_from, low_draw, low_ranks
from engine.ranking.margins import Shape, shape_of
from engine.ranking.names import BADUGI_SIZE

_HIGHEST_LOW_CARD = 9
"""A higher card is one that a lowball player hopes to replace."""
_FEWEST_TO_DRAW_TO = 3
_STRAIGHTS_AND_FLUSHES = {
    Category.STRAIGHT: translatable("A straight is bad: lowest wins"),
    Category.FLUSH: translatable("A flush is bad: lowest wins"),
    Category.STRAIGHT_FLUSH: translatable("A straight flush is bad: lowest wins"),
}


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
        return Holding(_low_cards(len(lows)), tr("Low is nine or under, with no pairs"))
    return _made_low(shape)


def badugi_hand(hand: HandSoFar) -> Holding:
    """The cards that count, and the suit that would make them a badugi."""
    made = hand.judge.best_hand(hand.held)
    assert made is not None
    missing_suits = set(range(BADUGI_SIZE)).difference(map(suit_of, made.cards))
    title = hand_name(made.name)
    if not missing_suits:
        return Holding(title, tr("All suits and ranks differ. Lowest wins"))
    if len(missing_suits) == 1 and hand.to_come:
        # Translators: {card} is such as "a spade". Its rank must not be in the hand already.
        return Holding(title, tr("Needs {card} of a new rank", card=a_suit(missing_suits.pop())))
    return Holding(title, tr("A repeated suit or rank does not count"))


def kept_low_cards(hand: HandSoFar) -> str:
    """What a player has kept in a draw, to follow "Keeping"."""
    ranks = list(map(rank_of, hand.held))
    if len(ranks) == 1:
        return a_rank(ranks[0])
    return dashed(sorted(ranks, key=low_ranks(hand.ranking, ranks).index, reverse=True))


def low_half(hand: HandSoFar) -> LowHalf:
    """The low half of a hi-lo hand: the low, or the draw to one, or why there is none."""
    highest = hand.ranking.qualifier
    assert highest is not None
    # Translators: in hi-lo, a low is a hand that can win the low half of the pot.
    no_low = tr("no low")
    no_low_yet = tr("no low yet")
    if used := hand.hole_cards_used:
        own = low_ranks(hand.ranking, map(rank_of, hand.held))
        if len(own) < used:
            # Translators: {number} is "two", and {highest} is 8. The ranks must differ.
            lacking = tr(
                "No low: you must hold {number} ranks, {highest} or under",
                number=number_word(used),
                highest=highest,
            )
            return LowHalf(lacking, no_low)
        if not hand.board:
            # Translators: {cards} is such as "A-2".
            hope = tr("Your {cards} could make a low", cards=dashed(own[:used]))
            return LowHalf(hope, no_low_yet)
    if (strength := hand.strength) != NO_HAND:
        shape = shape_of(hand.ranking, strength)
        # Translators: {cards} is such as "8-7-4-2-A".
        made = tr("Your low is {cards}", cards=dashed(shape.ranks))
        return LowHalf(made, hand_phrase(hand.ranking, shape))
    draw = low_draw(hand)
    if draw and draw.ranks:
        # Translators: {cards} is such as "a three or a four", or "a 3, 4 or 5".
        needs = tr("A low needs {cards}", cards=alternatives(any_rank_of(draw.ranks)))
        return LowHalf(needs, tr("a low draw"))
    if draw:
        not_yet = tr("No low yet (five ranks, {highest} or under)", highest=highest)
        return LowHalf(not_yet, no_low_yet)
    return LowHalf(tr("No low (five ranks, {highest} or under)", highest=highest), no_low)


def _low_cards(count: int) -> str:
    if not count:
        return tr("No low cards")
    # Translators: how many the reader holds. {number} is a word, such as "two".
    return tr_plural(
        "{number:cap} low card", "{number:cap} low cards", count, number=number_word(count)
    )


def _drawing_low(hand: HandSoFar, shape: Shape, kept: list[int], *, is_low: bool) -> Holding:
    target = best_low_from(hand, kept)
    lacking = HAND_SIZE - len(kept)
    # Translators: {cards} is such as "7-2-A", and {number} is "one" or "two".
    needs = tr_plural(
        "{cards} needs {number} more low card",
        "{cards} needs {number} more low cards",
        lacking,
        cards=dashed(reversed(kept)),
        number=number_word(lacking),
    )
    if is_low:
        return Holding(_drawing_from(_by_highest_card(hand, shape), a_rank(target)), needs)
    if shape.category in _STRAIGHTS_AND_FLUSHES:
        return Holding(_drawing_from(category_name(shape.category), a_low(target)), _fault(shape))
    # Translators: the low that the reader may yet make. {goal} is such as "a seven low".
    return Holding(tr("Drawing to {goal}", goal=a_low(target)), needs)


def _drawing_from(made: str, goal: str) -> str:
    # Translators: what the reader has, and the low that they may yet make: "Queen low, drawing to a
    # seven", or "Straight, drawing to a seven low".
    return tr("{hand}, drawing to {goal}", hand=made, goal=goal)


def _by_highest_card(hand: HandSoFar, shape: Shape) -> str:
    """A short title for a poor low: "Queen low", or "Ace high"."""
    if shape.ranks[0] == ACE:
        return capitalised(hand_phrase(hand.ranking, shape))
    return shape_name(shape._replace(ranks=shape.ranks[:1]), lowball=True)


def _made_low(shape: Shape) -> Holding:
    name = shape_name(shape, lowball=True)
    if shape.category is not Category.HIGH_CARD:
        return Holding(name, _fault(shape))
    if shape.ranks[0] == ACE:
        return Holding(name, tr("Aces are high, and the lowest wins"))
    # Translators: {cards} is such as "7-5-4-2-A".
    return Holding(name, tr("{cards}. The lowest hand wins", cards=dashed(shape.ranks)))


def _fault(shape: Shape) -> str:
    """Why a hand that would be good elsewhere is not."""
    if shape.category in _STRAIGHTS_AND_FLUSHES:
        return tr(_STRAIGHTS_AND_FLUSHES[shape.category])
    return tr("Pairs are bad: the lowest hand wins")
