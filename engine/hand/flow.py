"""The order of a hand. It runs by itself until a player has a choice.

Each street is: throw cards (in some games), deal, bet. Once no more betting or throwing is
possible, the hands are turned up, the players may vote on a second board, and the rest is dealt.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.actions import (
    Action,
    BetOptions,
    Call,
    Check,
    Discard,
    DrawOptions,
    Fold,
    Options,
    Vote,
    VoteOptions,
)
from engine.errors import HandIsOver, IllegalAction
from engine.events import Showed, Voted
from engine.hand import betting, dealing, drawing, showdown
from engine.hand.forced import ForcedBets, post
from engine.hand.state import Hand
from engine.shuffle import Source
from engine.variants import Rules


def start_hand(rules: Rules, stacks: Sequence[int], forced: ForcedBets, source: Source) -> Hand:
    """Post the forced bets, deal, and play on to the first choice.

    `stacks` run clockwise from the left of the button, so heads-up the big blind is first. The hand
    may come back over, if the forced bets leave nobody a choice.
    """
    chips = tuple(stacks)
    count = len(stacks)
    no_chips = (0,) * count
    no_cards = ((),) * count
    hand = Hand(
        rules,
        source,
        starting_stacks=chips,
        stacks=chips,
        bets=no_chips,
        paid=no_chips,
        live=tuple(range(count)),
        down=no_cards,
        up=no_cards,
    )
    hand = dealing.deal_street(post(hand, forced), 0)
    if forced.bomb_pot:
        return advance(hand)
    first = forced.first_to_act if rules.variant.has_blinds else dealing.stud_opener(hand)
    largest_blind = max([blind.amount for blind in forced.blinds], default=0)
    hand = betting.open_round(hand, first, largest_blind)
    return advance(betting.post_unavoidable_bring_in(hand))


def options_for(hand: Hand) -> Options:
    """What the player to act may do. Buttons, validation and computer players all read this."""
    if hand.phase == "betting":
        return betting.bet_options(hand)
    if hand.phase == "throwing":
        return drawing.draw_options(hand)
    if hand.phase == "voting":
        return VoteOptions()
    raise HandIsOver


def act(hand: Hand, action: Action) -> Hand:
    """Take the action for the player whose turn it is, or refuse it."""
    if hand.phase == "betting":
        hand = betting.take_turn(hand, action)
    elif hand.phase == "throwing":
        hand = drawing.throw(hand, action)
    elif hand.phase == "voting":
        hand = _vote(hand, action)
    else:
        raise HandIsOver
    return hand if hand.queue else advance(hand)


def time_out(hand: Hand) -> Hand:
    """Act for an absent player, at the least cost to them."""
    return act(hand, cheapest_action(hand))


def cheapest_action(hand: Hand) -> Action:
    """The move that costs the player to act the least."""
    match options_for(hand):
        case BetOptions(bring_in=True):
            return Call()
        case BetOptions(to_call=to_call):
            return Fold() if to_call else Check()
        case DrawOptions(least=least):
            held = hand.down[hand.queue[0]]
            lowest_first = sorted(held, key=lambda card: (card in hand.rules.wilds, card))
            return Discard(tuple(lowest_first[:least]))
        case VoteOptions():
            return Vote(twice=False)


def show(hand: Hand, position: int) -> Hand:
    """Show a player's cards by their own choice, once the hand is over."""
    return replace(hand, log=(*hand.log, Showed(position, hand.down[position])))


def advance(hand: Hand) -> Hand:
    """Move on until someone has a choice, or the hand is over."""
    while not hand.queue:
        if hand.phase == "betting":
            hand = _after_betting(betting.close_round(hand))
        elif hand.phase == "throwing":
            if hand.rules.variant.streets[hand.street].draw:
                hand = drawing.deal_replacements(hand)
            hand = _deal(hand, hand.street)
        elif hand.phase == "voting":
            hand = _run_out(hand)
        else:
            break
    return hand


def _after_betting(hand: Hand) -> Hand:
    streets = hand.rules.variant.streets
    index = hand.street + 1
    if len(hand.live) == 1:
        return showdown.win_uncontested(hand)
    if index == len(streets):
        return showdown.show_down(hand)
    if streets[index].draw or streets[index].discard:
        return replace(hand, street=index, phase="throwing", queue=hand.live)
    return _deal(hand, index)


def _deal(hand: Hand, index: int) -> Hand:
    """Deal a street and open its betting, unless there is nothing left to bet or throw."""
    variant = hand.rules.variant
    stacks = hand.stacks
    betting_is_over = 0 in stacks and len([p for p in hand.live if stacks[p]]) < 2
    if betting_is_over:
        # Hands are not turned up on the street of a draw, nor before a later draw or discard.
        street, *later = variant.streets[index:]
        if not street.draw and not any(other.draw or other.discard for other in later):
            return _all_in(hand, index)
    hand = dealing.deal_street(hand, index)
    first = 0 if variant.has_blinds else dealing.stud_opener(hand)
    return betting.open_round(hand, first)


def _all_in(hand: Hand, index: int) -> Hand:
    """Turn the hands up, then offer a second board or deal the rest, from street `index` on."""
    hand = replace(showdown.turn_up(hand), street=index)
    if hand.rules.run_twice and _has_cards_for_two_boards(hand):
        return replace(hand, phase="voting", queue=hand.live)
    return _run_out(hand)


def _has_cards_for_two_boards(hand: Hand) -> bool:
    to_come = hand.rules.variant.streets[hand.street :]
    cards_a_run = sum(street.board + 1 for street in to_come if street.board)  # With the burns.
    return cards_a_run > 0 and not hand.source.is_short_of(2 * cards_a_run)


def _vote(hand: Hand, action: Action) -> Hand:
    """The board is run twice only if everyone agrees, so the first no ends the vote."""
    if not isinstance(action, Vote):
        raise IllegalAction(action, VoteOptions())
    queue = hand.queue[1:] if action.twice else ()
    boards = hand.boards * 2 if action.twice and not queue else hand.boards
    log = (*hand.log, Voted(hand.queue[0], action.twice))
    return replace(hand, queue=queue, boards=boards, log=log)


def _run_out(hand: Hand) -> Hand:
    """Deal the present street and those after it, once for each board."""
    to_come = range(hand.street, len(hand.rules.variant.streets))
    for run in range(len(hand.boards)):
        for index in to_come:
            hand = dealing.deal_street(hand, index, run)
    return showdown.show_down(hand)
