"""Throwing cards away, and drawing their replacements."""

from msgspec.structs import replace

from engine.actions import Action, Discard, DrawOptions
from engine.errors import CardNotHeld, IllegalAction
from engine.events import Threw
from engine.hand.state import Exchange, Hand
from engine.value import with_item


def draw_options(hand: Hand) -> DrawOptions:
    """A discard is of a fixed number of cards. A draw is of any number, and they are replaced."""
    discard = hand.rules.variant.streets[hand.street].discard
    if discard:
        return DrawOptions(least=discard, most=discard, replaced=False)
    return DrawOptions(least=0, most=len(hand.down[hand.queue[0]]), replaced=True)


def throw(hand: Hand, action: Action) -> Hand:
    """Take the cards that the player to act throws, or refuse.

    Replacements are dealt once everyone has thrown.
    """
    options = draw_options(hand)
    if type(action) is not Discard or not options.least <= len(action.cards) <= options.most:
        raise IllegalAction(action, options)
    position = hand.queue[0]
    kept = [*hand.down[position]]
    for card in action.cards:
        if card not in kept:
            raise CardNotHeld(card)
        kept.remove(card)
    return replace(
        hand,
        down=with_item(hand.down, position, tuple(kept)),
        exchanges=(*hand.exchanges, Exchange(position, hand.street, action.cards)),
        queue=hand.queue[1:],
        log=(*hand.log, Threw(position, len(action.cards))),
    )


def deal_replacements(hand: Hand) -> Hand:
    """Give each player as many cards as they threw, reshuffling the muck if the deck runs out."""
    source = hand.source
    down = [*hand.down]
    exchanges = [*hand.exchanges]
    burn = True
    for index in range(-len(hand.live), 0):  # Each live player has just made one exchange.
        position = exchanges[index].position
        count = len(exchanges[index].thrown)
        if not count:
            continue
        if source.is_short_of(count + burn):
            # Discards join the muck only once replaced, so nobody draws their own back.
            unreplaced = [card for waiting in exchanges[index:] for card in waiting.thrown]
            held = [card for other in hand.live for card in down[other]]
            source = source.with_muck(held + unreplaced)
        received, source = source.deal(position, count, burn=burn)
        burn = False
        down[position] += received
        exchanges[index] = replace(exchanges[index], received=received)
    return replace(hand, source=source, down=tuple(down), exchanges=tuple(exchanges))
