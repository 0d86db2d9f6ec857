"""Playing a hand at a table: turns, the clock, choices made ahead, and the run-out.

Whatever moves a hand on ends in `proceed`. That takes every turn that needs no waiting, those of
absent players and of players with a `Plan`, and stops at the first that does, with a new decision
and its deadline.

When the hand ends, `proceed` writes the stacks back to the seats at once. An all-in has then been
dealt and paid, but not seen. `reveal` moves `Deal.visible` through its log, a street at each
deadline, until it reaches the result.

A player who times out twice in a row becomes absent, and is not waited for until they come back.
"""

from msgspec.structs import replace

from engine.actions import Action, BetOptions, Call, Fold
from engine.events import Dealt, Showed, turned_up_at, turns_taken
from engine.hand import Hand, act, cheapest_action, options_for, show, time_out
from engine.table.commands import (
    Act,
    Plan,
    PlanAhead,
    PlayCommand,
    ShowCards,
    SitIn,
    SitOut,
    UseTimeBank,
)
from engine.table.errors import (
    AlreadyLeaving,
    NoChips,
    NoHandInPlay,
    NothingToPlan,
    NothingToShow,
    NotInHand,
    NotYourTurn,
    StaleDecision,
    TimeBankEmpty,
)
from engine.table.news import HandEnded, SatOutForTimeouts, ShownAfterwards
from engine.table.state import Deal, Table

HANDS_PER_TIME_BANK = 10
TIMEOUTS_TO_SIT_OUT = 2


def play(table: Table, command: PlayCommand, now: float) -> Table:
    """Carry out one of the commands that cash games and tournaments share, or refuse it."""
    match command:
        case Act(player, action, decision):
            deal = _require_turn(table, player, decision)
            hand = act(deal.hand, action)
            table = table.with_seat(player, awaited_until=None)
            return proceed(_having_acted(table, player), hand, now)
        case PlanAhead(player, plan):
            planned = _set_plan(table, player, plan, now)
            return _end_wait(table, planned, player, now)
        case UseTimeBank():
            return _use_time_bank(table, command, now)
        case ShowCards(player, hand_number):
            return _show(table, player, hand_number)
        case SitOut(player):
            return _sit_out(table, player, now)
        case SitIn(player, wait_for_blind):
            back = sit_in(table, player, wait_for_blind=wait_for_blind)
            return _end_wait(table, back, player, now)


def _end_wait(before: Table, table: Table, player: int, now: float) -> Table:
    """A player to act who shows that they are back from a gap goes on to an ordinary clock."""
    was_awaited = actor(before) == player and before.seat_of(player).awaited_until
    if was_awaited and table.decision == before.decision:
        return proceed(table, _deal_of(table).hand, now)
    return table


def _sit_out(table: Table, player: int, now: float) -> Table:
    seat = table.seat_of(player)
    if seat.departing:
        raise AlreadyLeaving
    if seat.sitting_out_since is not None:
        return table.with_seat(player, held_out=False)
    return table.with_seat(player, sitting_out_since=now)


def sit_in(table: Table, player: int, *, wait_for_blind: bool = False) -> Table:
    """Bring a player back from sitting out, being absent or leaving. It does not undo a kick.

    To ask to be dealt in is to agree to the stakes.
    """
    seat = table.seat_of(player)
    if not seat.worth and not table.is_dealt_in(player):
        raise NoChips
    staying = seat.departing == "left"
    return table.with_seat(
        player,
        sitting_out_since=None,
        absent=False,
        awaited_until=None,
        agreed_to=None,
        held_out=False,
        timeouts=0,
        waits_for_blind=wait_for_blind,
        departing=None if staying else seat.departing,
    )


def actor(table: Table) -> int | None:
    """The id of the player whose turn it is, if a hand is being played."""
    if table.stage != "playing" or table.deal is None:
        return None
    return table.deal.actor


def clock_seconds(table: Table) -> float:
    """The clock for the turn that is being taken."""
    voting = _deal_of(table).hand.phase == "voting"
    return table.waits.choice if voting else table.config.turn_seconds


def proceed(table: Table, hand: Hand, now: float) -> Table:
    """Put `hand` on the table, and play on until someone must be waited for or it is over."""
    deal = _deal_of(table)
    while not hand.over:
        seat = table.seat_of(deal.players[hand.queue[0]])
        if seat.absent:
            deal = replace(deal, made_in_absence=(*deal.made_in_absence, len(hand.log)))
            table = replace(table, deal=deal)
            hand = time_out(hand)
        elif seat.plan and (action := _planned_action(hand, seat.plan, deal.number)):
            hand = act(hand, action)
            table = _having_acted(table, seat.player)
            if _gives_up(seat.plan, deal.number) and not isinstance(action, Fold):
                table = table.with_seat(seat.player, plan=seat.plan)
            deal = _deal_of(table)
        else:
            table = replace(table, deal=replace(deal, hand=hand))
            seconds = clock_seconds(table)
            if seat.awaited_until is not None:
                seconds += max(0, seat.awaited_until - now)
            return table.entering("playing", now, seconds)
    for player, stack in zip(deal.players, hand.stacks, strict=True):
        table = table.with_seat(player, stack=stack)
    table = replace(table, deal=replace(deal, hand=hand))
    table = table.reporting(HandEnded(table.number))
    return reveal(table, now)


def expire_turn(table: Table, now: float) -> Table:
    """Time out the player to act. That counts toward their being absent, except in a vote."""
    deal = _deal_of(table)
    seat = table.seat_of(deal.actor)
    deal = replace(deal, timed_out=(*deal.timed_out, len(deal.hand.log)))
    table = replace(table, deal=deal)
    if deal.hand.phase != "voting":
        table = replace(table, deal=replace(deal, left_to_the_clock=True))
        timeouts = seat.timeouts + 1
        gone = timeouts >= TIMEOUTS_TO_SIT_OUT
        table = table.with_seat(seat.player, timeouts=timeouts, absent=gone)
        if gone:
            table = table.reporting(SatOutForTimeouts(seat.player), notice=True)
    return proceed(table, time_out(deal.hand), now)


def finish_by_time_outs(table: Table, now: float) -> Table:
    """Bring any hand in play to its result at once, timing out every turn that is left."""
    while table.stage == "playing":
        table = expire_turn(table, now)
    while table.stage == "run-out":
        table = reveal(table, now)
    return table


def mark_absent(table: Table, player: int, now: float) -> Table:
    """Time the player out at once, now and at each later turn."""
    table = table.with_seat(player, absent=True)
    if actor(table) == player:
        return proceed(table, _deal_of(table).hand, now)
    return table


def reveal(table: Table, now: float) -> Table:
    """Show the next street of a finished all-in, or else the result."""
    deal = _deal_of(table)
    pace = table.config.pace
    log = deal.hand.log
    seen = turned_up_at(log)
    if deal.visible is not None:
        seen = max(seen, deal.visible)
    # Each step of a run-out stops just short of the next cards to be dealt.
    stop = next((i for i in range(seen + 1, len(log)) if isinstance(log[i], Dealt)), None)
    if stop is None or not pace.street:
        table = replace(table, deal=replace(deal, visible=None))
        return table.entering("result", now, pace.result)
    table = replace(table, deal=replace(deal, visible=stop))
    return table.entering("run-out", now, pace.street)


def plan_stands(hand: Hand, plan: Plan, hand_number: int) -> bool:
    """Whether a plan still holds.

    It lapses with its betting round, and a plain check or call with any new bet.
    """
    if _gives_up(plan, hand_number):
        return not hand.over
    if plan.hand_number != hand_number or plan.street != hand.street or hand.phase != "betting":
        return False
    return plan.kind in ("check-fold", "call-any") or plan.price == hand.price


def _gives_up(plan: Plan, hand_number: int) -> bool:
    """Whether a plan is to put nothing more into this hand, whatever comes."""
    return plan.kind == "check-fold-all" and plan.hand_number == hand_number


def _planned_action(hand: Hand, plan: Plan, hand_number: int) -> Action | None:
    """What the plan of the player to act does on this turn, or None if they must be asked."""
    if _gives_up(plan, hand_number):
        return cheapest_action(hand)
    options = options_for(hand)
    if not plan_stands(hand, plan, hand_number) or not isinstance(options, BetOptions):
        return None
    if not options.to_call or plan.kind in ("call", "call-any"):
        return Call()  # With nothing to call, it is a check.
    if plan.kind == "check-fold" and not options.bring_in:
        return Fold()
    return None


def _set_plan(table: Table, player: int, plan: Plan | None, now: float) -> Table:
    """Keep or clear a player's plan, and play it at once if it is their turn."""
    deal = _deal_of(table)
    position = _live_position(table, player)
    # A plan for the whole hand can be taken back during a draw too.
    between_rounds = plan is not None and deal.hand.phase != "betting"
    if between_rounds or not deal.hand.stacks[position]:
        raise NothingToPlan
    if plan and not plan_stands(deal.hand, plan, deal.number):
        raise StaleDecision
    if plan and plan.turns_taken != turns_taken(deal.hand.log, position):
        raise StaleDecision
    seat = table.seat_of(player)
    # Planning shows that they are there, but one who has asked to leave is still timed out.
    absent = seat.absent and seat.departing == "left"
    table = table.with_seat(player, plan=plan, absent=absent, awaited_until=None)
    if plan and actor(table) == player and _planned_action(deal.hand, plan, deal.number):
        return proceed(table, deal.hand, now)
    return table


def _use_time_bank(table: Table, command: UseTimeBank, now: float) -> Table:
    _require_turn(table, command.player, command.decision)
    banks = table.seat_of(command.player).time_banks
    if command.banks not in (None, banks):
        raise StaleDecision
    if not banks:
        raise TimeBankEmpty(HANDS_PER_TIME_BANK - table.hands_dealt % HANDS_PER_TIME_BANK)
    # The old deadline may be long past, if the clock was held.
    extended_from = now if table.deadline is None else max(table.deadline, now)
    deadline = extended_from + table.waits.time_bank
    table = table.with_seat(command.player, time_banks=banks - 1)
    return replace(table, since=now, deadline=deadline)


def _show(table: Table, player: int, hand_number: int | None) -> Table:
    deal = table.deal
    if deal is None or table.stage != "result" or hand_number not in (None, deal.number):
        raise NothingToShow
    position = deal.position_of(player)
    shown = [event.position for event in deal.hand.log if isinstance(event, Showed)]
    if position is None or position in shown:
        raise NothingToShow
    table = replace(table, deal=replace(deal, hand=show(deal.hand, position)))
    return table.reporting(ShownAfterwards(table.number))


def _having_acted(table: Table, player: int) -> Table:
    """Note a move of the player's own, which clears their time-outs and uses up their plan."""
    table = table.with_seat(player, timeouts=0, plan=None)
    deal = _deal_of(table)
    if deal.attended and not deal.left_to_the_clock:
        return table
    return replace(table, deal=replace(deal, attended=True, left_to_the_clock=False))


def _deal_of(table: Table) -> Deal:
    if table.deal is None:
        raise NoHandInPlay
    return table.deal


def _live_position(table: Table, player: int) -> int:
    """The position of a player who is still in the hand being played. Anyone else is refused."""
    table.seat_of(player)  # Having no seat is the first reason to give.
    if table.stage != "playing":
        raise NoHandInPlay
    deal = _deal_of(table)
    position = deal.position_of(player)
    if position is None or position not in deal.hand.live:
        raise NotInHand
    return position


def _require_turn(table: Table, player: int, decision: int | None) -> Deal:
    """The deal, if it is this player's turn and this decision. Otherwise refuse."""
    table.seat_of(player)  # Having no seat is the first reason to give.
    if decision not in (None, table.decision):
        raise StaleDecision
    position = _live_position(table, player)
    deal = _deal_of(table)
    if position != deal.hand.actor:
        raise NotYourTurn(deal.actor)
    return deal
