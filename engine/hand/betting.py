"""One betting round: who acts, what they may do, and what that changes."""

from msgspec.structs import replace

from engine.actions import Action, AllIn, BetOptions, Call, Check, Fold, NoRaise, RaiseTo
from engine.errors import IllegalAction
from engine.events import Acted, Move, Returned
from engine.hand.state import NOT_ACTED, Hand
from engine.value import with_item


def open_round(hand: Hand, first: int, blind: int = 0) -> Hand:
    """Start betting at `first`. `blind` is the largest blind due, paid in full or not."""
    rules = hand.rules
    if rules.limit == "fixed-limit":
        size = rules.big_bet if rules.variant.streets[hand.street].big_bet else rules.small_bet
    else:
        size = max(rules.small_bet, blind)
    stacks = hand.stacks
    queue = tuple([position for position in hand.clockwise_from(first) if stacks[position]])
    return replace(
        hand,
        phase="betting",
        queue=_unless_no_choice(queue, hand.live, stacks, hand.bets),
        price=blind,
        full_wager=blind,
        raise_size=size,
        wagers=1 if blind else 0,
        acted_at=(NOT_ACTED,) * len(stacks),
        aggressor=None,
    )


def bet_options(hand: Hand) -> BetOptions:
    position = hand.queue[0]
    stacks, bets, price = hand.stacks, hand.bets, hand.price
    stack, bet = stacks[position], bets[position]
    all_in_to = stack + bet
    bring_in = not price and not hand.street and hand.rules.bring_in > 0
    if bring_in:
        price = hand.rules.bring_in

    deepest = 0
    for other in hand.live:
        if other != position and stacks[other] + bets[other] > deepest:
            deepest = stacks[other] + bets[other]
    # A short blind leaves the price alone, unless nobody left could match it.
    to_call = min(price if deepest >= price else max(deepest, bet), all_in_to) - bet

    no_raise: NoRaise | None
    if all_in_to <= price:
        no_raise = "short-stack"
    elif deepest <= price:
        no_raise = "no-opponent"
    else:
        no_raise = _why_closed(hand, position)
    if no_raise:
        return BetOptions(to_call, all_in_to, 0, 0, no_raise, not hand.price, bring_in)

    least = most = least_full_raise(hand)
    if hand.rules.limit == "no-limit":
        most = all_in_to
    elif hand.rules.limit == "pot-limit":
        pot = sum(hand.paid) + hand.pooled + hand.blind_shortfall
        most = max(least, hand.price + pot + hand.price - bet)
    least, most = min(least, all_in_to), min(most, all_in_to)
    return BetOptions(to_call, all_in_to, least, most, None, not hand.price, bring_in)


def least_full_raise(hand: Hand) -> int:
    """The total of the smallest bet or raise that is a full one."""
    if hand.rules.limit == "fixed-limit" or _only_bring_in(hand):
        return hand.full_wager + hand.raise_size  # Anything short of a bet is completed.
    return hand.price + hand.raise_size


def take_turn(hand: Hand, action: Action) -> Hand:
    options = bet_options(hand)
    kind = type(action)
    if kind is Call or (kind is Check and not options.to_call):
        return call(hand, options)
    if kind is Fold and not options.bring_in:
        return fold(hand, hand.queue[0])
    if kind is AllIn:
        if options.no_raise in ("short-stack", "no-opponent"):
            return call(hand, options)
        if options.max_to == options.all_in_to:
            return raise_to(hand, options.all_in_to)
    if isinstance(action, RaiseTo):
        if not options.no_raise and options.min_to <= action.total <= options.max_to:
            return raise_to(hand, action.total)
        if options.no_raise == "short-stack" and action.total == options.all_in_to:
            return call(hand, options)
    raise IllegalAction(action, options)


# The next three trust their caller. `take_turn` checks a live player's action first.


def fold(hand: Hand, position: int) -> Hand:
    live = tuple([other for other in hand.live if other != position])
    queue = tuple([other for other in hand.queue if other != position])
    return replace(
        hand,
        live=live,
        queue=_unless_no_choice(queue, live, hand.stacks, hand.bets) if len(live) > 1 else (),
        log=(*hand.log, Acted(position, "fold", 0, hand.bets[position])),
    )


def call(hand: Hand, options: BetOptions) -> Hand:
    if options.bring_in:
        # Like a blind, a short bring-in does not lower the price. One of a whole bet is a bet.
        price = hand.rules.bring_in
        full = price >= hand.raise_size
        hand = replace(hand, price=price, full_wager=price * full, wagers=int(full))
        return _pay(hand, "bring-in", options.to_call, hand.queue[1:])
    return _pay(hand, "call" if options.to_call else "check", options.to_call, hand.queue[1:])


def raise_to(hand: Hand, total: int) -> Hand:
    position = hand.queue[0]
    move: Move = "raise" if hand.price else "bet"
    if _only_bring_in(hand) and total <= hand.raise_size:
        move = "complete"
    if hand.rules.limit == "fixed-limit":
        rise = total - hand.full_wager
        full = 2 * rise >= hand.raise_size  # Half a bet counts as a whole one.
    else:
        rise = total - hand.price
        full = total >= least_full_raise(hand)
    stacks = hand.stacks
    queue = tuple([other for other in hand.clockwise_from(position)[1:] if stacks[other]])
    hand = replace(
        hand,
        price=total,
        full_wager=total if full else hand.full_wager,
        raise_size=max(hand.raise_size, rise),
        wagers=hand.wagers + full,
        aggressor=position,
    )
    return _pay(hand, move, total - hand.bets[position], queue)


def close_round(hand: Hand) -> Hand:
    """Return any uncalled bet, and sweep the rest into the pot."""
    second, top = sorted(hand.paid)[-2:]
    if top > second:
        position = hand.paid.index(top)
        hand = replace(
            hand,
            stacks=with_item(hand.stacks, position, hand.stacks[position] + top - second),
            paid=with_item(hand.paid, position, second),
            log=(*hand.log, Returned(position, top - second)),
        )
    return replace(hand, bets=(0,) * len(hand.bets), price=0, blind_shortfall=0)


def _pay(hand: Hand, move: Move, chips: int, queue: tuple[int, ...]) -> Hand:
    position = hand.queue[0]
    stacks, bets, paid = hand.stacks, hand.bets, hand.paid
    if chips:
        stacks = with_item(stacks, position, stacks[position] - chips)
        bets = with_item(bets, position, bets[position] + chips)
        paid = with_item(paid, position, paid[position] + chips)
    return replace(
        hand,
        stacks=stacks,
        bets=bets,
        paid=paid,
        acted_at=with_item(hand.acted_at, position, hand.price),
        queue=_unless_no_choice(queue, hand.live, stacks, bets),
        log=(*hand.log, Acted(position, move, chips, bets[position], not stacks[position])),
    )


def _unless_no_choice(
    queue: tuple[int, ...], live: tuple[int, ...], stacks: tuple[int, ...], bets: tuple[int, ...]
) -> tuple[int, ...]:
    """The last player with chips is asked only if there is a bet to call."""
    if len(queue) != 1:
        return queue
    last = queue[0]
    for other in live:
        if other != last and (stacks[other] or bets[other] > bets[last]):
            return queue
    return ()


def _why_closed(hand: Hand, position: int) -> NoRaise | None:
    acted_at = hand.acted_at[position]
    # Short all-ins reopen the betting only once they add up to a full raise.
    if acted_at >= hand.full_wager and hand.price - acted_at < hand.raise_size:
        return "not-reopened"
    rules = hand.rules
    if rules.limit != "fixed-limit" or rules.raise_cap is None:
        return None
    return "capped" if hand.wagers > rules.raise_cap else None


def _only_bring_in(hand: Hand) -> bool:
    return not hand.wagers and not hand.street and hand.rules.bring_in > 0
