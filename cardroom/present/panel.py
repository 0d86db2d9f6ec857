"""What a seated player's private panel says: their cards, what they have, and what to do.

Each change of these words costs a request. So they speak of the player alone, and leave whose turn
it is, the board and the pot to the public table.
"""

from fractions import Fraction
from typing import NamedTuple

from cardroom.language import tr, tr_as
from cardroom.present import quantities
from cardroom.present.holding import describe_holding
from cardroom.present.markup import Markup
from cardroom.present.moves import WHY_NO_RAISE
from cardroom.present.seating import seat_kept_text, seat_status_text, stack_text
from cardroom.present.table import dotted
from engine.actions import BetOptions, DrawOptions
from engine.events import Acted
from engine.table.commands import Plan, PlanKind
from engine.views import HandView, SeatView, TableView

_NOT_ASKED = ("away", "leaving")
"""The table may take such a player's turns for them, whatever they had planned."""


class Caption(NamedTuple):
    """The two lines beside a player's cards."""

    title: str
    detail: str = ""


class OwnResult(NamedTuple):
    """What a hand won or cost a player, and how they stand since they first sat down."""

    net: int
    overall: int | None
    """None where no such tally is kept, as in a tournament."""


def own_result(view: TableView, hand: HandView) -> OwnResult:
    """The viewer's result, in a hand that is over."""
    assert hand.viewer is not None
    own = hand.players[hand.viewer]
    net = own.stack - own.starting_stack
    seat = view.seat_of(view.viewer)
    tally = view.own_tally
    if seat is None or tally is None or view.tournament:
        return OwnResult(net, None)
    return OwnResult(net, seat.stack + seat.top_up + tally.cashed - tally.bought)


def caption(view: TableView, hand: HandView, last_result: OwnResult | None = None) -> Caption:
    """What the viewer has, and under it their result, the odds of a call, or an explanation.

    `last_result` is that of the hand before, for anyone who missed it.
    """
    assert hand.viewer is not None
    if hand.players[hand.viewer].folded:
        title = _folded_text(view, hand)
        detail = ""
    else:
        title, detail = describe_holding(hand)
    if hand.over:
        return Caption(title, _result_text(own_result(view, hand)))
    if view.actor == view.viewer and _faces_a_bet(hand):
        return Caption(title, _odds_text(hand.share_to_break_even))
    plain_enough = not detail or (hand.rules.variant.board_size and not hand.rules.wild)
    if last_result and hand.street == 0 and plain_enough:
        return Caption(title, _last_result_text(last_result))
    return Caption(title, detail)


def status_text(view: TableView, seat: SeatView, markup: Markup) -> str:
    """What the viewer can do now, or else what they are waiting for."""
    hand = view.hand
    if view.actor == view.viewer:
        your_turn = markup.bold(tr("Your turn."))
        return _sentences(your_turn, _lapsed_plan_text(view), _turn_text(hand))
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
        return tr("You are all in.")
    if view.plan and view.plan.kind == "check-fold-all":
        plan = markup.bold(tr_as("planned move", "check, or fold to any bet"))
        # Translators: {move} is "check, or fold to any bet". It can be set off with a colon.
        return tr("To the end of this hand you will {move}.", move=plan)
    if not can_choose_ahead(view):
        return ""
    if view.plan:
        return _plan_text(view, view.plan, hand, markup)
    if view.config.slow:
        question = tr("Not your turn. Choose ahead, and it is played while you are away.")
        return _sentences(_lapsed_plan_text(view), question)
    # Translators: to "choose ahead" is to pick a move before one's turn comes.
    return tr("Not your turn. Choose ahead?")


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
    # Translators: {move} is a "planned move", such as "call 20". It can be set off with a colon.
    text = tr("This round you will {move}.", move=markup.bold(_plan_name(plan.kind, hand.to_call)))
    if not view.config.slow:
        return text
    if plan.kind in ("check", "call"):
        return _sentences(text, tr("If the bet changes, you are asked instead."))
    return _sentences(text, tr("In the next round you are asked again."))


def _plan_name(kind: PlanKind, to_call: int) -> str:
    match kind:
        case "check-fold" if to_call:
            return tr_as("planned move", "fold")
        case "check-fold" | "check-fold-all":
            return tr_as("planned move", "check/fold")
        case "check":
            return tr_as("planned move", "check")
        case "call":
            return tr_as("planned move", "call {amount}", amount=to_call)
        case "call-any":
            # Translators: call a bet of any size.
            return tr_as("planned move", "call any")


def _lapsed_plan_text(view: TableView) -> str:
    """Why a choice made ahead was not played, for a viewer who was not there to see it go."""
    if not view.config.slow or view.lapsed_plan is None or view.hand is None:
        return ""
    if view.lapsed_plan.street == view.hand.street:
        return tr("The bet has changed, so your earlier choice was dropped.")
    return tr("Your earlier choice ended with its round.")


def _turn_text(hand: HandView | None) -> str:
    match hand.options if hand else None:
        case None:
            return tr("Choose the next game.")
        case BetOptions() as options:
            return _betting_text(options)
        case DrawOptions(replaced=True):
            return tr("Draw new cards, or stand pat (keep all).")
        case DrawOptions(least=count):
            return tr("Throw {cards} away.", cards=quantities.cards(count))
        case _:
            return tr("If all agree, the rest is dealt twice, each time for half the pot.")


def _betting_text(options: BetOptions) -> str:
    """The price, leading in to the sizes that the panel offers."""
    if not options.to_call:
        return _free_check_text(options)
    price = _bring_in_text(options) if options.bring_in else _call_text(options)
    return _sentences(price, tr(WHY_NO_RAISE[options.no_raise])) if options.no_raise else price


def _free_check_text(options: BetOptions) -> str:
    if options.no_raise:
        return tr("Check for free.")
    if options.min_to == options.all_in_to:
        # Translators: a colon at the end of such a line leads to the buttons beneath it.
        return tr("Check for free, or:")
    if options.min_to < options.max_to:
        return tr("Check for free, or bet:") if options.opening else tr("Check for free, or raise:")
    if options.opening:
        return tr("Check for free, or bet {total}.", total=options.min_to)
    return tr("Check for free, or raise to {total}.", total=options.min_to)


def _call_text(options: BetOptions) -> str:
    price = options.to_call
    if options.no_raise:
        return tr("{amount} to call.", amount=price)
    if options.min_to == options.all_in_to:
        return tr("{amount} to call, or:", amount=price)
    if options.min_to < options.max_to:
        return tr("{amount} to call, or raise:", amount=price)
    return tr("{amount} to call, or raise to {total}.", amount=price, total=options.min_to)


def _bring_in_text(options: BetOptions) -> str:
    price = options.to_call
    if options.no_raise:
        return tr("Call {amount} (a forced bet).", amount=price)
    if options.min_to == options.all_in_to:
        return tr("Call {amount} (a forced bet), or:", amount=price)
    if options.min_to < options.max_to:
        return tr("Call {amount} (a forced bet), or bet:", amount=price)
    return tr("Call {amount} (a forced bet), or bet {total}.", amount=price, total=options.min_to)


def _folded_text(view: TableView, hand: HandView) -> str:
    by_the_clock = (hand.log[place] for place in view.timed_out)
    for move in by_the_clock:
        if isinstance(move, Acted) and (move.position, move.move) == (hand.viewer, "fold"):
            return tr_as("picture", "You folded: your time ran out")
    return tr_as("picture", "You folded")


def _faces_a_bet(hand: HandView) -> bool:
    options = hand.options
    return isinstance(options, BetOptions) and options.to_call > 0 and not options.bring_in


def _odds_text(share: Fraction) -> str:
    """How often a call has to win, in small whole numbers."""
    simple = share.limit_denominator(10)
    if share < Fraction(1, 5):
        simple = Fraction(1, round(1 / share))
    odds = {"wins": simple.numerator, "tries": simple.denominator}
    if simple == share:
        # Translators: how often a call must win to pay for itself: "1 in 4".
        return tr_as("picture", "Worth a call if you win {wins} in {tries}", **odds)
    return tr_as("picture", "Worth a call if you win about {wins} in {tries}", **odds)


def _result_text(result: OwnResult) -> str:
    if result.net > 0:
        text = tr_as("picture", "Profit {amount}", amount=result.net)
    elif result.net < 0:
        text = tr_as("picture", "Lost {amount}", amount=-result.net)
    else:
        text = tr_as("picture", "Nothing lost")
    return dotted(text, _overall_text(result.overall))


def _last_result_text(result: OwnResult) -> str:
    if result.net > 0:
        text = tr_as("picture", "Last hand: profit {amount}", amount=result.net)
    elif result.net < 0:
        text = tr_as("picture", "Last hand: lost {amount}", amount=-result.net)
    else:
        text = tr_as("picture", "Last hand: nothing lost")
    return dotted(text, _overall_text(result.overall))


def _overall_text(overall: int | None) -> str:
    if overall is None:
        return ""
    if overall > 0:
        # Translators: chips won since the player sat down: "Profit 40 · up 300 overall".
        return tr_as("picture", "up {amount} overall", amount=overall)
    if overall < 0:
        return tr_as("picture", "down {amount} overall", amount=-overall)
    # Translators: neither up nor down since the player sat down.
    return tr_as("picture", "even overall")
