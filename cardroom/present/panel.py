"""What a seated player's private panel says: their cards, what they have, and what to do.

Each change of these words costs a request. So they speak of the player alone, and leave whose turn
it is, the board and the pot to the public table.
"""

from fractions import Fraction
from typing import NamedTuple

from cardroom.present.holding import describe_holding
from cardroom.present.markup import Markup, counted
from cardroom.present.moves import WHY_NO_RAISE, wager_verb
from cardroom.present.private import plan_name
from cardroom.present.seating import seat_kept_text, seat_status_text, stack_text
from engine.actions import BetOptions, DrawOptions
from engine.events import Acted
from engine.table.commands import Plan
from engine.views import HandView, SeatView, TableView

_NOT_ASKED = ("away", "leaving")
"""The table may take such a player's turns for them, whatever they had planned."""


class Caption(NamedTuple):
    """The two lines beside a player's cards."""

    title: str
    detail: str = ""


def caption(view: TableView, hand: HandView, last_result: str = "") -> Caption:
    """What the viewer has, and under it their result, the odds of a call, or an explanation.

    `last_result` is that second line from the end of the hand before, for anyone who missed it.
    """
    assert hand.viewer is not None
    if hand.players[hand.viewer].folded:
        title = _folded_text(view, hand)
        detail = ""
    else:
        title, detail = describe_holding(hand)
    if hand.over:
        return Caption(title, _result_text(view, hand))
    if view.actor == view.viewer and _faces_a_bet(hand):
        return Caption(title, _odds_text(hand.share_to_break_even))
    plain_enough = not detail or (hand.rules.variant.board_size and not hand.rules.wild)
    if last_result and hand.street == 0 and plain_enough:
        return Caption(title, f"Last hand: {last_result[0].lower()}{last_result[1:]}")
    return Caption(title, detail)


def status_text(view: TableView, seat: SeatView, markup: Markup) -> str:
    """What the viewer can do now, or else what they are waiting for."""
    hand = view.hand
    if view.actor == view.viewer:
        return _sentences(markup.bold("Your turn."), _lapsed_plan_text(view), _turn_text(hand))
    if view.config.slow and seat.kept_until and seat.position is None:
        return _sentences(seat_status_text(view, seat), seat_kept_text(seat.kept_until, markup))
    not_playing_on = seat.position is None or seat.status in _NOT_ASKED
    if hand is None or hand.viewer is None or not_playing_on:
        return seat_status_text(view, seat)
    own = hand.players[hand.viewer]
    if (hand.over or own.folded) and seat.status != "ready":
        return seat_status_text(view, seat)
    if hand.over:
        return seat_status_text(view, seat) if seat.in_debt else stack_text(seat)
    if own.all_in and not own.folded:
        return "You are all in."
    if view.plan and view.plan.kind == "check-fold-all":
        return f"To the end of this hand you will {markup.bold('check, or fold to any bet')}."
    if not can_choose_ahead(view):
        return ""
    if view.plan:
        return _plan_text(view, view.plan, hand, markup)
    if view.config.slow:
        question = "Not your turn. Choose ahead, and it is played while you are away."
        return _sentences(_lapsed_plan_text(view), question)
    return "Not your turn. Choose ahead?"


def can_choose_ahead(view: TableView) -> bool:
    """Whether the viewer may still have to decide in this betting round, though not yet."""
    hand = view.hand
    seat = view.seat_of(view.viewer)
    if hand is None or hand.viewer is None or seat is None or seat.status in _NOT_ASKED:
        return False
    if view.actor in (None, view.viewer):
        return False
    own = hand.players[hand.viewer]
    return isinstance(hand.options, BetOptions) and not (own.folded or own.all_in)


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _plan_text(view: TableView, plan: Plan, hand: HandView, markup: Markup) -> str:
    """What the viewer has chosen. One who will be away when it is played is told when it is not."""
    text = f"This round you will {markup.bold(plan_name(plan.kind, hand.to_call))}."
    if not view.config.slow:
        return text
    if plan.kind in ("check", "call"):
        return _sentences(text, "If the bet changes, you are asked instead.")
    return _sentences(text, "In the next round you are asked again.")


def _lapsed_plan_text(view: TableView) -> str:
    """Why a choice made ahead was not played, for a viewer who was not there to see it go."""
    if not view.config.slow or view.lapsed_plan is None or view.hand is None:
        return ""
    if view.lapsed_plan.street == view.hand.street:
        return "The bet has changed, so your earlier choice was dropped."
    return "Your earlier choice ended with its round."


def _turn_text(hand: HandView | None) -> str:
    match hand.options if hand else None:
        case None:
            return "Choose the next game."
        case BetOptions() as options:
            return _betting_text(options)
        case DrawOptions(replaced=True):
            return "Draw new cards, or stand pat (keep all)."
        case DrawOptions(least=count):
            return f"Throw {counted(count, 'card')} away."
        case _:
            return "If all agree, the rest is dealt twice, each time for half the pot."


def _betting_text(options: BetOptions) -> str:
    """The price, leading in to the sizes that the panel offers."""
    price = f"{options.to_call:,} to call" if options.to_call else "Check for free"
    if options.bring_in:
        price = f"Call {options.to_call:,} (a forced bet)"
    if options.no_raise:
        return f"{price}. {WHY_NO_RAISE[options.no_raise]}" if options.to_call else f"{price}."
    if options.min_to == options.all_in_to:
        return f"{price}, or:"
    if options.min_to == options.max_to:
        return f"{price}, or {wager_verb(options)} {options.min_to:,}."
    return f"{price}, or {'bet' if options.opening else 'raise'}:"


def _folded_text(view: TableView, hand: HandView) -> str:
    by_the_clock = (hand.log[place] for place in view.timed_out)
    for move in by_the_clock:
        if isinstance(move, Acted) and (move.position, move.move) == (hand.viewer, "fold"):
            return "You folded: your time ran out"
    return "You folded"


def _faces_a_bet(hand: HandView) -> bool:
    options = hand.options
    return isinstance(options, BetOptions) and options.to_call > 0 and not options.bring_in


def _odds_text(share: Fraction) -> str:
    """How often a call has to win, in small whole numbers."""
    simple = share.limit_denominator(10)
    if share < Fraction(1, 5):
        simple = Fraction(1, round(1 / share))
    about = "" if simple == share else "about "
    return f"Worth a call if you win {about}{simple.numerator} in {simple.denominator:,}"


def _result_text(view: TableView, hand: HandView) -> str:
    """What the hand won or cost the viewer, and how they stand since they first sat down."""
    assert hand.viewer is not None
    own = hand.players[hand.viewer]
    net = own.stack - own.starting_stack
    if net > 0:
        text = f"Profit {net:,}"
    elif net < 0:
        text = f"Lost {-net:,}"
    else:
        text = "Nothing lost"
    seat = view.seat_of(view.viewer)
    tally = view.own_tally
    if seat is None or tally is None or view.tournament:
        return text
    overall = seat.stack + seat.top_up + tally.cashed - tally.bought
    if not overall:
        return f"{text} · even overall"
    return f"{text} · {'up' if overall > 0 else 'down'} {abs(overall):,} overall"
