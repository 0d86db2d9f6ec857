"""One betting round: who acts, what they may do, and what that changes.

A round opens with everyone who has chips in the queue. A fold, check or call takes its player off
the front. A bet or raise refills the queue with the others. The round is over when it is empty.

Most of the care here is for an all-in that is short of a full raise. It lifts the price, but it
does not let those who have already acted raise again, unless several add up to a full one. So the
hand keeps `price` apart from `full_wager`, and notes in `acted_at` the price that each last met.

This runs for every decision of every simulated hand, so its common paths compare numbers
directly: a call to `min` or `max` costs as much as copying the whole state.
"""

from collections.abc import Sequence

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
    queue = _with_chips(hand.clockwise_from(first), stacks)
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
    """What the player to act must pay to stay in, and between which totals they may raise."""
    rules = hand.rules
    position = hand.queue[0]
    bet = hand.bets[position]
    all_in_to = hand.stacks[position] + bet
    price = hand.price
    opening = not price
    bring_in = opening and _has_bring_in(hand)
    if bring_in:
        price = rules.bring_in

    no_raise: NoRaise
    limit = rules.limit
    acted_at = hand.acted_at[position]
    if all_in_to <= price:
        no_raise = "short-stack"
    elif _deepest_opponent(hand, position, price) <= price:
        no_raise = "no-opponent"
    elif acted_at != NOT_ACTED and not _is_reopened(hand, acted_at):
        no_raise = "not-reopened"
    elif limit == "fixed-limit" and rules.raise_cap is not None and hand.wagers > rules.raise_cap:
        no_raise = "capped"
    else:
        least = most = least_full_raise(hand)
        if least >= all_in_to:
            least = most = all_in_to
        elif limit == "no-limit":
            most = all_in_to
        elif limit == "pot-limit":
            pot_after_call = sum(hand.paid) + hand.pooled + hand.blind_shortfall + hand.price - bet
            most = min(max(least, hand.price + pot_after_call), all_in_to)
        return BetOptions(price - bet, all_in_to, least, most, None, opening, bring_in)
    # Like a blind, the bring-in is due whatever the others have.
    to_call = min(price, all_in_to) if bring_in else _cost_of_call(hand)
    return BetOptions(to_call, all_in_to, 0, 0, no_raise, opening, bring_in)


def least_full_raise(hand: Hand) -> int:
    """The total of the smallest bet or raise that is a full one."""
    if hand.rules.limit == "fixed-limit" or (not hand.wagers and _has_bring_in(hand)):
        return hand.full_wager + hand.raise_size  # Anything short of a bet is completed.
    return hand.price + hand.raise_size


def take_turn(hand: Hand, action: Action) -> Hand:
    """Carry out the action of the player to act, or refuse it as illegal."""
    # A fold or a call is always legal, so it needs no options, unless the bring-in is due.
    if hand.price or not _has_bring_in(hand):
        if type(action) is Call:
            chips = _cost_of_call(hand)
            return _pay(hand, "call" if chips else "check", chips, hand.queue[1:])
        if type(action) is Fold:
            return fold(hand, hand.queue[0])
    options = bet_options(hand)
    if type(action) is RaiseTo:
        if not options.no_raise and options.min_to <= action.total <= options.max_to:
            return raise_to(hand, action.total)
        if options.no_raise == "short-stack" and action.total == options.all_in_to:
            return call(hand, options)
    elif type(action) is Call or (type(action) is Check and not options.to_call):
        return call(hand, options)
    elif type(action) is AllIn:
        if options.no_raise in ("short-stack", "no-opponent"):
            return call(hand, options)
        if options.max_to == options.all_in_to:
            return raise_to(hand, options.all_in_to)
    raise IllegalAction(action, options)


def post_unavoidable_bring_in(hand: Hand) -> Hand:
    """Post the bring-in for a player who cannot wager more, and so has no choice to make."""
    if hand.queue and _has_bring_in(hand):
        options = bet_options(hand)
        if options.no_raise:
            return call(hand, options)
    return hand


# The next three trust their caller. `take_turn` checks a live player's action first.


def fold(hand: Hand, position: int) -> Hand:
    live = _without(hand.live, position)
    queue = _without(hand.queue, position)
    return replace(
        hand,
        live=live,
        queue=_unless_no_choice(queue, live, hand.stacks, hand.bets),
        log=(*hand.log, Acted(position, "fold", 0, hand.bets[position])),
    )


def call(hand: Hand, options: BetOptions) -> Hand:
    """Check, call or post the bring-in, whichever `options` says is due."""
    move: Move = "call" if options.to_call else "check"
    if options.bring_in:
        # Like a blind, a short bring-in does not lower the price. One of a whole bet is a bet.
        move = "bring-in"
        price = hand.rules.bring_in
        full = price >= hand.raise_size
        hand = replace(hand, price=price, full_wager=price if full else 0, wagers=int(full))
    return _pay(hand, move, options.to_call, hand.queue[1:])


def raise_to(hand: Hand, total: int) -> Hand:
    """Bet, complete or raise, which gives everyone else with chips another turn."""
    position = hand.queue[0]
    size = hand.raise_size
    move: Move = "raise" if hand.price else "bet"
    if not hand.wagers and total <= size and _has_bring_in(hand):
        move = "complete"
    if hand.rules.limit == "fixed-limit":
        rise = total - hand.full_wager
        full = 2 * rise >= size  # Half a bet counts as a whole one.
    else:
        rise = total - hand.price
        full = total >= least_full_raise(hand)
    queue = _with_chips(hand.clockwise_from(position)[1:], hand.stacks)
    hand = replace(
        hand,
        price=total,
        full_wager=total if full else hand.full_wager,
        raise_size=rise if rise > size else size,
        wagers=hand.wagers + 1 if full else hand.wagers,
        aggressor=position,
    )
    return _pay(hand, move, total - hand.bets[position], queue)


def close_round(hand: Hand) -> Hand:
    """Return any uncalled bet, and sweep the rest into the pot."""
    amounts = sorted(hand.paid)
    if uncalled := amounts[-1] - amounts[-2]:
        position = hand.paid.index(amounts[-1])
        hand = replace(
            hand,
            stacks=with_item(hand.stacks, position, hand.stacks[position] + uncalled),
            paid=with_item(hand.paid, position, amounts[-2]),
            log=(*hand.log, Returned(position, uncalled)),
        )
    return replace(hand, bets=(0,) * len(amounts), price=0, blind_shortfall=0)


def _pay(hand: Hand, move: Move, chips: int, queue: tuple[int, ...]) -> Hand:
    """Put in the chips of the player to act, log their move, and pass the turn on to `queue`."""
    position = hand.queue[0]
    stacks = [*hand.stacks]
    bets = [*hand.bets]
    paid = [*hand.paid]
    acted_at = [*hand.acted_at]
    stacks[position] -= chips
    bets[position] += chips
    paid[position] += chips
    acted_at[position] = hand.price
    return replace(
        hand,
        stacks=tuple(stacks),
        bets=tuple(bets),
        paid=tuple(paid),
        acted_at=tuple(acted_at),
        queue=_unless_no_choice(queue, hand.live, stacks, bets),
        log=(*hand.log, Acted(position, move, chips, bets[position], not stacks[position])),
    )


def _cost_of_call(hand: Hand) -> int:
    """The chips that the player to act must add to stay in, where no bring-in is due."""
    position = hand.queue[0]
    stack = hand.stacks[position]
    price = hand.price
    # A short blind leaves the price alone, unless nobody left could match it.
    if price and hand.aggressor not in hand.live:
        price = min(price, _deepest_opponent(hand, position, price))
    owed = price - hand.bets[position]
    return owed if owed < stack else stack


def _unless_no_choice(
    queue: tuple[int, ...], live: Sequence[int], stacks: Sequence[int], bets: Sequence[int]
) -> tuple[int, ...]:
    """Pass over the next player if their bet already covers every opponent."""
    if queue:
        position = queue[0]
        for other in live:
            if other != position and stacks[other] + bets[other] > bets[position]:
                return queue
    return queue[1:]


def _deepest_opponent(hand: Hand, position: int, price: int) -> int:
    """The most that an opponent can put in. Past the price, it does not matter by how much."""
    deepest = hand.bets[position]
    for other in hand.live:
        if other != position and (reach := hand.stacks[other] + hand.bets[other]) > deepest:
            if reach > price:
                return reach
            deepest = reach
    return deepest


def _is_reopened(hand: Hand, acted_at: int) -> bool:
    """The wagers since a player acted add up to a full raise, or have completed the bring-in."""
    rise = hand.price - acted_at
    if hand.rules.limit == "fixed-limit":
        rise *= 2  # Half a bet counts as a whole one.
    if rise >= hand.raise_size:
        return True
    return hand.wagers == 1 and acted_at < hand.full_wager and _has_bring_in(hand)


def _has_bring_in(hand: Hand) -> bool:
    return not hand.street and hand.rules.bring_in > 0


def _with_chips(positions: tuple[int, ...], stacks: tuple[int, ...]) -> tuple[int, ...]:
    if 0 not in stacks:
        return positions
    return tuple([position for position in positions if stacks[position]])


def _without(positions: tuple[int, ...], position: int) -> tuple[int, ...]:
    if position not in positions:
        return positions
    others = [*positions]
    others.remove(position)
    return tuple(others)
