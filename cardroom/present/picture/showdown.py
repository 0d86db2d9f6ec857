"""Which cards stand out when a hand is over."""

from collections.abc import Iterable, Sequence

from cardroom.present.picture.deck import Look
from engine.cards import Cards
from engine.views import HandView, Payout

_HALVES = (Look.HIGH, Look.LOW)


def looks(hand: HandView, cards: Cards, payouts: Iterable[Payout]) -> list[Look]:
    """After a showdown, the cards that play in these payouts are lit and the rest are shaded."""
    if not was_shown_down(hand):
        return [Look.PLAIN] * len(cards)
    lit = dict.fromkeys(cards, Look.PLAIN)
    for payout in payouts:
        if payout.hand is None:
            continue
        for card in payout.hand.cards:
            if card in lit:
                lit[card] |= _HALVES[payout.won.half]
    return [lit[card] or Look.SHADED for card in cards]


def board_looks(hand: HandView, run: int) -> list[Look]:
    """Lit for the main pot. A card that plays only for a side pot is neither lit nor shaded."""
    cards, on_board = hand.boards[run], [p for p in hand.payouts if p.won.run == run]
    pairs = zip(
        looks(hand, cards, main_payouts(hand, run)), looks(hand, cards, on_board), strict=True
    )
    return [Look.PLAIN if main is Look.SHADED and main != every else main for main, every in pairs]


def was_shown_down(hand: HandView) -> bool:
    return any(payout.hand for payout in hand.payouts)


def payouts_to(hand: HandView, position: int) -> Sequence[Payout]:
    return [payout for payout in hand.payouts if payout.won.position == position]


def main_payouts(hand: HandView, run: int) -> Sequence[Payout]:
    """Those of the main pot, whose winners hold the best hands on this board."""
    return [payout for payout in hand.payouts if (payout.won.pot, payout.won.run) == (0, run)]
