"""A hand that is played for high: what it is, whose cards make it, and what it is drawing to."""

from itertools import combinations

from cardroom.language import alternatives
from cardroom.present.card_words import a_rank, a_suit, any_rank_of, dashed, rank_plural
from cardroom.present.hand_words import (
    NUMBER_WORDS,
    WildsPart,
    first_to_fit,
    hand_phrase,
    shape_name,
    wilds_part,
)
from cardroom.present.holding.lines import LONGEST_DETAIL, Holding
from engine.cards import ACE, Cards, rank_of, suit_of
from engine.ranking import Category
from engine.ranking.draws import HAND_SIZE, Draws, HandSoFar, barred_hand, high_draws
from engine.ranking.margins import Shape, shape_of
from engine.ranking.names import RANK_NAMES

_BOTH_DRAWS = "flush and straight draws"
_MEANINGS = {
    Category.STRAIGHT: "Five ranks in a row",
    Category.FLUSH: "Five cards of one suit",
    Category.STRAIGHT_FLUSH: "Five in a row, all of one suit",
}


def starting_hand(hand: HandSoFar, playable: int) -> Holding:
    """The best two of a player's cards, before there is a board. Only `playable` can play."""
    rule = ""
    if hand.hole_cards_used:
        rule = f"Exactly {NUMBER_WORDS[playable]} of your cards will play"
    elif playable < len(hand.held):
        rule = _keeping_rule(playable)
    best = max(_keeps(hand, 2), key=lambda two: (two.strength, _is_suited(two.held)))
    shape = _shape(best)
    if all(card in hand.wilds for card in best.held):
        return Holding("Two wild cards", "Each counts as any card you need")
    if shape.category is Category.PAIR:
        return Holding(_name(shape), _wilds_note(best, shape) or rule)
    title = "-".join(RANK_NAMES[rank] for rank in shape.ranks).capitalize()
    if _is_suited(best.held):
        return Holding(f"{title}, same suit", rule or "That helps to make a flush")
    return Holding(title, rule or "No pair yet")


def high_hand(hand: HandSoFar) -> Holding:
    """A hand that only gains cards from here on."""
    shape = _shape(hand)
    return _with_draws(hand, shape, high_draws(hand, shape.category))


def hand_before_discard(hand: HandSoFar, playable: int) -> Holding:
    """A hand of which only `playable` cards can be kept, so that a draw may cost a pair."""
    keeps = _keeps(hand, playable)
    best = max(keeps, key=lambda keep: keep.strength)
    rule = _keeping_rule(playable)
    holding = _with_best_keep(best, keeps, rule)
    looks_better = _shape(hand).category is not _shape(best).category
    return Holding(holding.title, rule) if looks_better or not holding.detail else holding


def hand_before_swap(hand: HandSoFar) -> Holding:
    """Five cards before a draw, where drawing to a straight or a flush means giving one up."""
    fours = _keeps(hand, HAND_SIZE - 1)
    return _with_best_keep(hand, fours, "The draw would break up your hand")


def kept_cards(hand: HandSoFar) -> str:
    """What a player has kept in a draw, to follow "Keeping"."""
    if all(card in hand.wilds for card in hand.held):
        return "a wild card" if len(hand.held) == 1 else "your wild cards"
    shape = _shape(hand)
    draws = high_draws(hand, shape.category)
    if any(draws):
        return _draw_phrase(draws)
    if shape.category is Category.HIGH_CARD:
        return a_rank(shape.ranks[0]) if len(shape.ranks) == 1 else dashed(shape.ranks)
    return hand_phrase(hand.ranking, shape)


def brief_high(hand: HandSoFar) -> str:
    """The hand in the fewest words, for where it shares a line."""
    shape = _shape(hand)
    draws = high_draws(hand, shape.category)
    if any(draws) and not _is_own(hand, shape):
        return "a flush draw" if draws.suits else "a straight draw"
    if shape.category is Category.HIGH_CARD:
        return "no pair"
    return hand_phrase(hand.ranking, shape) if _is_own(hand, shape) else _shared_phrase(shape)


def caveat(hand: HandSoFar) -> str:
    """What the hand's draws need, or else why it is less than it looks, or else nothing."""
    shape = _shape(hand)
    draws = high_draws(hand, shape.category)
    return _needs(hand, draws) if any(draws) else _barred_note(hand, shape)


def _shared_phrase(shape: Shape) -> str:
    kind = "pair" if shape.category is Category.PAIR else shape.category.value.lower()
    return f"the board's {kind}"


def _with_best_keep(hand: HandSoFar, keeps: list[HandSoFar], choice: str) -> Holding:
    """The made hand, with the best draw among `keeps`. `choice` is for when one costs the other."""
    shape = _shape(hand)
    options = [(high_draws(keep, shape.category), keep) for keep in keeps]
    draws, keep = max(options, key=lambda option: (option[0].size, option[1].strength))
    if any(draws) and _is_own(hand, shape) and not _shape(keep).differs_only_in_kickers(shape):
        phrase = _BOTH_DRAWS if all(draws) else _draw_phrase(draws)
        title = f"{_short_name(shape)}, or {phrase}"
        return Holding(title, _with_wilds_part(hand, shape, choice))
    return _with_draws(hand, shape, draws)


def _with_draws(hand: HandSoFar, shape: Shape, draws: Draws) -> Holding:
    if not any(draws):
        return _made_hand(hand, shape)
    needs = _needs(hand, draws)
    phrase = _draw_phrase(draws)
    if not _is_own(hand, shape):
        return Holding(phrase.removeprefix("a ").capitalize(), needs)
    if all(draws):
        title = f"{_short_name(shape)}, {phrase.removeprefix('a ')}"
    else:
        title = f"{_short_name(shape)} and {phrase}"
    return Holding(title, _with_wilds_part(hand, shape, needs))


def _made_hand(hand: HandSoFar, shape: Shape) -> Holding:
    """A hand with no draw. Its detail is whatever a beginner is likeliest to misread."""
    title = _name(shape)
    if shape.category is Category.HIGH_CARD:
        title = "No pair"
    elif not _is_own(hand, shape):
        name = shape.category.value if shape.category is Category.FULL_HOUSE else title
        title = f"{name}, on the board"
    detail = _wilds_note(hand, shape) or _barred_note(hand, shape) or _meaning(hand, shape)
    return Holding(title, detail)


def _meaning(hand: HandSoFar, shape: Shape) -> str:
    """Whose cards make the hand, or else what its name means."""
    if len(hand.board) == HAND_SIZE and hand.strength == hand.board_strength:
        return "Your cards add nothing to the board"
    own = list(map(rank_of, hand.held))
    if shape.category is Category.HIGH_CARD:
        return f"Your highest card is {a_rank(max(own))}"
    if not _is_own(hand, shape):
        kicker = next((rank for rank in shape.kickers if rank in own), None)
        if kicker is None:
            return "Everyone has it"
        return f"Everyone has it. Your {RANK_NAMES[kicker]} breaks ties"
    first = shape.core[0]
    last = shape.core[-1]
    shared = [rank for rank in (first, last) if list(map(rank_of, hand.board)).count(rank) > 1]
    match shape.category:
        case Category.TWO_PAIR if shared:
            return f"The {rank_plural(shared[0])} are on the board"
        case Category.TRIPS if shared:
            return "Two of them are on the board"
        case Category.FULL_HOUSE:
            return f"Three {rank_plural(first)} and two {rank_plural(last)}"
        case Category.STRAIGHT if last == ACE:
            return f"The ace plays low: {dashed(reversed(shape.ranks))}"
        case _:
            return _MEANINGS.get(shape.category, "")


def _barred_note(hand: HandSoFar, shape: Shape) -> str:
    barred = barred_hand(hand, shape.category)
    if barred is None or hand.hole_cards_used is None:
        return ""
    used = NUMBER_WORDS[hand.hole_cards_used]
    return f"No {barred.value.lower()}: exactly {used} of yours play"


def _draw_phrase(draws: Draws) -> str:
    """A draw's name. A straight draw that only one rank completes is a gutshot."""
    if draws.suits and len(draws.ranks) > 1:
        return _BOTH_DRAWS
    if draws.suits and draws.ranks:
        return "a flush draw and a gutshot"
    if draws.suits:
        return "a flush draw"
    return "a gutshot" if len(draws.ranks) == 1 else "a straight draw"


def _needs(hand: HandSoFar, draws: Draws) -> str:
    """The cards that would complete the draws."""
    cards = [*map(a_suit, draws.suits), *any_rank_of(draws.ranks)]
    if not hand.seen.issuperset(hand.wilds):
        cards.append("a wild")
    needs = f"Needs {alternatives(cards)}"
    if len(draws.ranks) == 1 and not draws.suits:
        return f"{needs} for a straight"
    if len(cards) == 1:
        return f"{needs} for a flush"
    return first_to_fit(LONGEST_DETAIL, needs, "Many cards would complete a draw")


def _with_wilds_part(hand: HandSoFar, shape: Shape, detail: str) -> str:
    """The detail, after what the wild cards stand for if there is room for both."""
    part = _wilds_part(hand, shape)
    if part is None:
        return detail
    in_full = f"The {part.clause}. {detail}"
    return first_to_fit(LONGEST_DETAIL, in_full, f"Wild as {part.meaning}. {detail}", detail)


def _wilds_note(hand: HandSoFar, shape: Shape) -> str:
    part = _wilds_part(hand, shape)
    return f"The {part.clause}" if part else ""


def _wilds_part(hand: HandSoFar, shape: Shape) -> WildsPart | None:
    if not any(card in hand.wilds for card in hand.held + hand.board):
        return None
    made = hand.judge.best_hand(hand.held, hand.board)
    return wilds_part(made, shape.category) if made else None


def _is_own(hand: HandSoFar, shape: Shape) -> bool:
    """Whether the player has a pair or better that the board does not give to everyone."""
    if shape.category is Category.HIGH_CARD:
        return False
    return not shape.differs_only_in_kickers(shape_of(hand.ranking, hand.board_strength))


def _keeps(hand: HandSoFar, count: int) -> list[HandSoFar]:
    return [hand._replace(held=kept) for kept in combinations(hand.held, count)]


def _keeping_rule(playable: int) -> str:
    return f"You can keep only {NUMBER_WORDS[playable]} cards"


def _is_suited(cards: Cards) -> bool:
    return len(set(map(suit_of, cards))) == 1


def _shape(hand: HandSoFar) -> Shape:
    return shape_of(hand.ranking, hand.strength)


def _name(shape: Shape) -> str:
    return shape_name(shape)


def _short_name(shape: Shape) -> str:
    """A name that leaves room for a draw."""
    return _name(shape) if shape.category is Category.PAIR else shape.category.value
