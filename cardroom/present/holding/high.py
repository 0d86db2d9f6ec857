"""A hand that is played for high: what it is, whose cards make it, and what it is drawing to."""

from itertools import combinations

from cardroom.language import capitalised, tr
from cardroom.present.card_words import a_rank, dashed, rank_name, rank_plural
from cardroom.present.hand_words import (
    WildsPart,
    category_name,
    hand_phrase,
    number_word,
    shape_name,
    wilds_part,
)
from cardroom.present.holding.draws import both_draws, cards_needed, draw_name
from cardroom.present.holding.lines import LONGEST_DETAIL, Holding, first_to_fit
from engine.cards import ACE, Cards, rank_of, suit_of
from engine.phrases import translatable
from engine.ranking import Category
from engine.ranking.draws import HAND_SIZE, Draws, HandSoFar, barred_hand, high_draws
from engine.ranking.margins import Shape, shape_of

_MEANINGS = {
    Category.STRAIGHT: translatable("Five ranks in a row"),
    Category.FLUSH: translatable("Five cards of one suit"),
    Category.STRAIGHT_FLUSH: translatable("Five in a row, all of one suit"),
}
_ON_THE_BOARD = {
    # Translators: this and the next are hands that the shared cards make alone. Each follows
    # "1st board: ", so keep it short.
    Category.PAIR: translatable("the board's pair"),
    Category.TWO_PAIR: translatable("the board's two pair"),
    Category.TRIPS: translatable("the board's three of a kind"),
    Category.STRAIGHT: translatable("the board's straight"),
    Category.FLUSH: translatable("the board's flush"),
    Category.FULL_HOUSE: translatable("the board's full house"),
    Category.QUADS: translatable("the board's four of a kind"),
    Category.STRAIGHT_FLUSH: translatable("the board's straight flush"),
    Category.FIVE_OF_A_KIND: translatable("the board's five of a kind"),
}


def starting_hand(hand: HandSoFar, playable: int) -> Holding:
    """The best two of a player's cards, before there is a board. Only `playable` can play."""
    rule = ""
    if hand.hole_cards_used:
        # Translators: {number} is "two".
        rule = tr("Exactly {number} of your cards will play", number=number_word(playable))
    elif playable < len(hand.held):
        rule = _keeping_rule(playable)
    best = max(_keeps(hand, 2), key=lambda two: (two.strength, _is_suited(two.held)))
    shape = _shape(best)
    if all(card in hand.wilds for card in best.held):
        return Holding(tr("Two wild cards"), tr("Each counts as any card you need"))
    if shape.category is Category.PAIR:
        return Holding(shape_name(shape), _wilds_note(best, shape) or rule)
    title = capitalised("-".join(map(rank_name, shape.ranks)))
    if _is_suited(best.held):
        # Translators: two starting cards: "Ace-king, same suit".
        suited = tr("{ranks}, same suit", ranks=title)
        return Holding(suited, rule or tr("That helps to make a flush"))
    return Holding(title, rule or tr("No pair yet"))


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
    # Translators: to try for the flush or the straight, the reader must give up their pair.
    return _with_best_keep(hand, fours, tr("The draw would break up your hand"))


def kept_cards(hand: HandSoFar) -> str:
    """What a player has kept in a draw, to follow "Keeping"."""
    if all(card in hand.wilds for card in hand.held):
        # Translators: this and "your wild cards" follow "Keeping".
        return tr("a wild card") if len(hand.held) == 1 else tr("your wild cards")
    shape = _shape(hand)
    draws = high_draws(hand, shape.category)
    if any(draws):
        return draw_name(draws).with_article
    if shape.category is Category.HIGH_CARD:
        return a_rank(shape.ranks[0]) if len(shape.ranks) == 1 else dashed(shape.ranks)
    return hand_phrase(hand.ranking, shape)


def brief_high(hand: HandSoFar) -> str:
    """The hand in the fewest words, for where it shares a line."""
    shape = _shape(hand)
    draws = high_draws(hand, shape.category)
    if any(draws) and not _is_own(hand, shape):
        return tr("a flush draw") if draws.suits else tr("a straight draw")
    if shape.category is Category.HIGH_CARD:
        return tr("no pair")
    if _is_own(hand, shape):
        return hand_phrase(hand.ranking, shape)
    return tr(_ON_THE_BOARD[shape.category])


def caveat(hand: HandSoFar) -> str:
    """What the hand's draws need, or else why it is less than it looks, or else nothing."""
    shape = _shape(hand)
    draws = high_draws(hand, shape.category)
    return cards_needed(hand, draws) if any(draws) else _barred_note(hand, shape)


def _with_best_keep(hand: HandSoFar, keeps: list[HandSoFar], choice: str) -> Holding:
    """The made hand, with the best draw among `keeps`. `choice` is for when one costs the other."""
    shape = _shape(hand)
    options = [(high_draws(keep, shape.category), keep) for keep in keeps]
    draws, keep = max(options, key=lambda option: (option[0].size, option[1].strength))
    if any(draws) and _is_own(hand, shape) and not _shape(keep).differs_only_in_kickers(shape):
        draw = both_draws() if all(draws) else draw_name(draws).with_article
        # Translators: the reader can keep one or the other: "Pair of nines, or a flush draw".
        title = tr("{hand}, or {draw}", hand=_short_name(shape), draw=draw)
        return Holding(title, _with_wilds_part(hand, shape, choice))
    return _with_draws(hand, shape, draws)


def _with_draws(hand: HandSoFar, shape: Shape, draws: Draws) -> Holding:
    if not any(draws):
        return _made_hand(hand, shape)
    needs = cards_needed(hand, draws)
    draw = draw_name(draws)
    if not _is_own(hand, shape):
        return Holding(capitalised(draw.bare), needs)
    if all(draws):
        title = f"{_short_name(shape)}, {draw.bare}"
    else:
        # Translators: a title: "Pair of nines and a flush draw".
        title = tr("{hand} and {draw}", hand=_short_name(shape), draw=draw.with_article)
    return Holding(title, _with_wilds_part(hand, shape, needs))


def _made_hand(hand: HandSoFar, shape: Shape) -> Holding:
    """A hand with no draw. Its detail is whatever a beginner is likeliest to misread."""
    title = shape_name(shape)
    if shape.category is Category.HIGH_CARD:
        title = capitalised(tr("no pair"))
    elif not _is_own(hand, shape):
        name = category_name(shape.category) if shape.category is Category.FULL_HOUSE else title
        # Translators: the shared cards make it alone: "Pair of eights, on the board".
        title = tr("{hand}, on the board", hand=name)
    detail = _wilds_note(hand, shape) or _barred_note(hand, shape) or _meaning(hand, shape)
    return Holding(title, detail)


def _meaning(hand: HandSoFar, shape: Shape) -> str:
    """Whose cards make the hand, or else what its name means."""
    if len(hand.board) == HAND_SIZE and hand.strength == hand.board_strength:
        return tr("Your cards add nothing to the board")
    own = list(map(rank_of, hand.held))
    if shape.category is Category.HIGH_CARD:
        # Translators: {card} is such as "a king".
        return tr("Your highest card is {card}", card=a_rank(max(own)))
    if not _is_own(hand, shape):
        kicker = next((rank for rank in shape.kickers if rank in own), None)
        if kicker is None:
            # Translators: "it" is the hand that the shared cards make, of any kind.
            return tr("Everyone has it")
        # Translators: {rank} is the reader's kicker, such as "ace".
        return tr("Everyone has it. Your {rank} breaks ties", rank=rank_name(kicker))
    first = shape.core[0]
    last = shape.core[-1]
    shared = [rank for rank in (first, last) if list(map(rank_of, hand.board)).count(rank) > 1]
    match shape.category:
        case Category.TWO_PAIR if shared:
            return tr("The {ranks} are on the board", ranks=rank_plural(shared[0]))
        case Category.TRIPS if shared:
            # Translators: "them" is the three cards of a three of a kind.
            return tr("Two of them are on the board")
        case Category.FULL_HOUSE:
            # Translators: a full house: "Three kings and two fours".
            return tr(
                "Three {ranks} and two {pair}", ranks=rank_plural(first), pair=rank_plural(last)
            )
        case Category.STRAIGHT if last == ACE:
            # Translators: {cards} is such as "A-2-3-4-5".
            return tr("The ace plays low: {cards}", cards=dashed(reversed(shape.ranks)))
        case _:
            return tr(_MEANINGS[shape.category]) if shape.category in _MEANINGS else ""


def _barred_note(hand: HandSoFar, shape: Shape) -> str:
    barred = barred_hand(hand, shape.category)
    if barred is None or hand.hole_cards_used is None:
        return ""
    used = number_word(hand.hole_cards_used)
    if barred is Category.FLUSH:
        # Translators: a hand must use exactly {number} of the reader's own cards. It is "two".
        return tr("No flush: exactly {number} of yours play", number=used)
    return tr("No straight: exactly {number} of yours play", number=used)


def _with_wilds_part(hand: HandSoFar, shape: Shape, detail: str) -> str:
    """The detail, after what the wild cards stand for if there is room for both."""
    part = _wilds_part(hand, shape)
    if part is None:
        return detail
    # Translators: short for "The wild card counts as {cards}": "a king", "kings" or "a heart".
    in_brief = tr("Wild as {cards}", cards=part.meaning)
    wordings = [f"{note}. {detail}" for note in (part.statement, in_brief)]
    return first_to_fit(LONGEST_DETAIL, *wordings, detail)


def _wilds_note(hand: HandSoFar, shape: Shape) -> str:
    part = _wilds_part(hand, shape)
    return part.statement if part else ""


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
    # Translators: {number} is "two".
    return tr("You can keep only {number} cards", number=number_word(playable))


def _is_suited(cards: Cards) -> bool:
    return len(set(map(suit_of, cards))) == 1


def _shape(hand: HandSoFar) -> Shape:
    return shape_of(hand.ranking, hand.strength)


def _short_name(shape: Shape) -> str:
    """A name that leaves room for a draw."""
    return shape_name(shape) if shape.category is Category.PAIR else category_name(shape.category)
