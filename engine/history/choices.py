"""The choices that one player had in a past hand, each with what they could see at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.actions import Call, Check, Discard, Fold, RaiseTo
from engine.events import Acted, Dealt, Threw
from engine.hand import Hand, betting, forced
from engine.history.past import PastHand, SeenHand
from engine.history.progress import Progress, undealt
from engine.viewing import hand_view
from engine.views import HandView

Play = Fold | Check | Call | RaiseTo | Discard
"""A move as a history records it. An all-in is the call or the raise that it came to."""


class Choice(NamedTuple):
    """One of a player's turns."""

    view: HandView
    """As it was while the table waited for them, with their options."""
    made: Play


def choices_of(seen: SeenHand) -> Iterator[Choice]:
    """The viewer's bets, draws and discards, in order. A spectator has none.

    A vote on a second board is left out, and so is a bring-in that was all that they could post.
    So is any move that was made for them.
    """
    progress = Progress(seen)
    hand = _with_forced_bets(seen.hand)
    for count, event in enumerate(progress, start=1):
        chosen = count - 1 not in seen.hand.unchosen
        if isinstance(event, Threw) and event.position == seen.viewer and chosen:
            thrown = Discard(progress.just_thrown[event.position])
            yield Choice(hand_view(_at_throw(hand, event), seen.viewer), thrown)
        elif isinstance(event, Acted):
            hand = replace(hand, queue=(event.position,))
            made = _play_of(event)
            if event.position == seen.viewer and chosen and _has_a_choice(hand):
                yield Choice(hand_view(hand, seen.viewer), made)
            hand = _with_price_after(hand, made)
        hand = progress.laid_over(hand, count)
        if isinstance(event, Dealt):
            hand = _with_round_opened(hand, seen.hand)


def _has_a_choice(hand: Hand) -> bool:
    options = betting.bet_options(hand)
    return not (options.bring_in and options.no_raise)


def _with_price_after(hand: Hand, made: Play) -> Hand:
    """Follow what a move does to the next player's options, without asking if it was legal."""
    if isinstance(made, RaiseTo):
        return betting.raise_to(hand, made.total)
    if isinstance(made, Fold):
        return hand
    return betting.call(hand, betting.bet_options(hand))


def _with_forced_bets(past: PastHand) -> Hand:
    """The hand before its first event, knowing by how much the blinds will fall short."""
    hand = undealt(past)
    return replace(hand, blind_shortfall=forced.post(hand, past.forced).blind_shortfall)


def _with_round_opened(hand: Hand, past: PastHand) -> Hand:
    """Who is first does not matter, since the log says whose turn each is."""
    if hand.street:
        return betting.open_round(replace(hand, blind_shortfall=0), first=0)
    largest_blind = max((blind.amount for blind in past.forced.blinds), default=0)
    return betting.open_round(hand, first=0, blind=largest_blind)


def _at_throw(hand: Hand, event: Threw) -> Hand:
    """The hand as it waited for this throw, which belongs to the street that is dealt next."""
    return replace(
        hand,
        street=hand.street + 1,
        phase="throwing",
        queue=hand.live[hand.live.index(event.position) :],
        bets=(0,) * len(hand.bets),
        price=0,
    )


def _play_of(event: Acted) -> Play:
    match event.move:
        case "fold":
            return Fold()
        case "check":
            return Check()
        case "call" | "bring-in":
            return Call()
    return RaiseTo(event.total)
