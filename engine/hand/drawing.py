"""Throwing cards away, and drawing their replacements."""

from msgspec.structs import replace

from engine.actions import Action, Discard, DrawOptions
from engine.errors import CardNotHeld, IllegalAction
from engine.events import Threw
from engine.hand.state import Exchange, Hand
from engine.value import with_item


def draw_options(hand: Hand) -> DrawOptions:
    forced = hand.rules.variant.streets[hand.street].discard
    return DrawOptions(forced, forced or len(hand.down[hand.queue[0]]), not forced)


def throw(hand: Hand, action: Action) -> Hand:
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
    source, down, exchanges = hand.source, [*hand.down], [*hand.exchanges]
    burn = True
    for index in range(-len(hand.live), 0):  # Each live player has just made one exchange.
        position, count = exchanges[index].position, len(exchanges[index].thrown)
        if not count:
            continue
        if source.is_short_of(count + burn):
            # Discards join the muck only once replaced, so nobody draws their own back.
            unreplaced = [card for waiting in exchanges[index:] for card in waiting.thrown]
            held = [card for other in hand.live for card in down[other]]
            source = source.with_muck(held + unreplaced)
        (received,), source = source.deal((position,), count, burn=burn)
        burn = False
        down[position] += received
        exchanges[index] = replace(exchanges[index], received=received)
    return replace(hand, source=source, down=tuple(down), exchanges=tuple(exchanges))
