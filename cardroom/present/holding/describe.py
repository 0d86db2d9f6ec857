"""From a player's view of a hand to the words for their cards, whatever the game."""

from functools import lru_cache
from typing import NamedTuple

from cardroom.language import Language, capitalised, current_language, tr, tr_plural
from cardroom.present.hand_words import number_word
from cardroom.present.holding import high, low
from cardroom.present.holding.lines import LONGEST_DETAIL, LONGEST_TITLE, Holding, first_to_fit
from engine.cards import Card, Cards
from engine.events import Threw
from engine.ranking.draws import HandSoFar
from engine.variants import GAMES, Variant, wild_cards
from engine.views import HandView


class _Cards(NamedTuple):
    """All that the words depend on."""

    language: Language
    game: str
    wild: str | None
    held: Cards
    boards: tuple[Cards, ...]
    others: frozenset[Card]
    """The other players' cards that are face up."""
    finished: bool
    """The player will get no more cards, though their hand may be short of some."""


def describe_holding(hand: HandView) -> Holding:
    """What the viewer's cards make, and what they could become."""
    assert hand.viewer is not None
    own = hand.players[hand.viewer]
    cards = _Cards(
        language=current_language(),
        game=hand.rules.game,
        wild=hand.rules.wild,
        held=hand.cards + own.up,
        boards=hand.boards,
        others=frozenset(card for player in hand.players for card in player.up + player.shown),
        finished=hand.over or own.folded or _has_drawn_for_the_last_time(hand),
    )
    return _describe(cards)


def _has_drawn_for_the_last_time(hand: HandView) -> bool:
    """Whether the viewer has taken every draw of a draw game, and has all their cards."""
    streets = hand.rules.variant.streets
    if not streets[-1].draw or len(hand.cards) < streets[0].down:
        return False
    taken = sum(isinstance(event, Threw) and event.position == hand.viewer for event in hand.log)
    return taken == sum(street.draw for street in streets)


@lru_cache(maxsize=4096)
def _describe(cards: _Cards) -> Holding:
    variant = GAMES[cards.game]
    by_board = [_halves(cards, board) for board in cards.boards]
    if len(by_board) > 1:
        return _two_boards(*map(_in_brief, by_board))
    hand, *low_halves = by_board[0]
    if low_halves:
        return _hi_lo_holding(variant, hand, low_halves[0])
    return _main_holding(variant, hand)


def _halves(cards: _Cards, board: Cards) -> list[HandSoFar]:
    """The player's hand on one board, for each share of the pot."""
    variant = GAMES[cards.game]
    wilds = wild_cards(cards.wild)
    to_come = 0 if cards.finished else _cards_to_come(variant, cards.held, board)
    seen = cards.others.union(cards.held, *cards.boards)
    return [
        HandSoFar(ranking, wilds, variant.hole_cards_used, cards.held, board, to_come, seen)
        for ranking in variant.rankings
    ]


def _cards_to_come(variant: Variant, held: Cards, board: Cards) -> int:
    """The most new cards that a player can still get, the board's included."""
    if variant.streets[-1].draw:
        return _final_size(variant)
    if variant.board_size:
        return variant.board_size - len(board)
    return _final_size(variant) - len(held) - len(board)


def _final_size(variant: Variant) -> int:
    """How many cards of their own a player has at a showdown."""
    return sum(street.down + street.up - street.discard for street in variant.streets)


def _main_holding(variant: Variant, hand: HandSoFar) -> Holding:
    size = _final_size(variant)
    has_draws = variant.streets[-1].draw
    if has_draws and len(hand.held) < size:
        return _awaiting_cards(hand, size - len(hand.held))
    if hand.ranking.badugi:
        return low.badugi_hand(hand)
    if hand.ranking.lowball:
        return low.lowball_hand(hand)
    if variant.board_size and not hand.board:
        return high.starting_hand(hand, variant.hole_cards_used or size)
    if len(hand.held) > size:
        return high.hand_before_discard(hand, size)
    return high.hand_before_swap(hand) if has_draws else high.high_hand(hand)


def _awaiting_cards(hand: HandSoFar, count: int) -> Holding:
    """A hand between throwing cards and getting their replacements."""
    # Translators: {number} is a word, such as "two".
    coming = tr_plural(
        "{number:cap} new card is coming",
        "{number:cap} new cards are coming",
        count,
        number=number_word(count),
    )
    if not hand.held:
        # Translators: what the reader is doing in a draw.
        return Holding(tr("Swapping every card"), coming)
    kept = low.kept_low_cards(hand) if hand.ranking.lowball else high.kept_cards(hand)
    # Translators: what the reader kept in a draw: "a pair of kings", "a flush draw" or "7-5-2".
    return Holding(tr("Keeping {cards}", cards=kept), coming)


def _hi_lo_holding(variant: Variant, hand: HandSoFar, low_half: HandSoFar) -> Holding:
    """The high hand as the title. The detail has the low, after any caveat about the high."""
    title = _main_holding(variant, hand).title
    in_full, in_brief = low.low_half(low_half)
    if caveat := high.caveat(hand):
        both = f"{caveat}. {capitalised(in_brief)}"
        return Holding(title, first_to_fit(LONGEST_DETAIL, both, in_full))
    return Holding(title, in_full)


def _in_brief(halves: list[HandSoFar]) -> str:
    """What the player has on one of two boards."""
    hand, *low_halves = halves
    return ", ".join([high.brief_high(hand), *(low.low_half(half).in_brief for half in low_halves)])


def _two_boards(first: str, second: str) -> Holding:
    # Translators: what the reader has on each of two boards. "1st: {hand}" is for when that is too
    # long. {hand} is such as "a flush draw, no low".
    title = (tr("1st board: {hand}", hand=first), tr("1st: {hand}", hand=first))
    detail = (tr("2nd board: {hand}", hand=second), tr("2nd: {hand}", hand=second))
    return Holding(first_to_fit(LONGEST_TITLE, *title), first_to_fit(LONGEST_TITLE, *detail))
