"""A cash game: `step` takes a table and a command, and returns the next table and its news.

Every step has the same three parts. It carries out the command. It settles the seats of those who
are not in a hand. Then, if no hand is in play, it closes the table, deals, or goes on waiting. So
no command deals the next hand itself: that follows from whichever one makes a game possible.
"""

from msgspec.structs import replace

from engine.table import consent, dealer, editing, gaps, hosting, seating, turns, voiding
from engine.table.commands import (
    Abandon,
    Act,
    Agree,
    CallBombPot,
    CallWild,
    ChooseGame,
    Close,
    Command,
    Edit,
    HandOver,
    Invite,
    Join,
    JoinWaitingList,
    Kick,
    Leave,
    Managed,
    Pause,
    PlanAhead,
    RestartClock,
    Resume,
    SetInvitationOnly,
    ShowCards,
    SitIn,
    SitOut,
    Tick,
    TopUp,
    UseTimeBank,
    VoidHand,
)
from engine.table.config import TableConfig
from engine.table.errors import (
    DealtIn,
    NoHandInPlay,
    NotPaused,
    NotTheHost,
    PausedTooLong,
    StaleDecision,
    TableClosing,
)
from engine.table.news import HandVoided, News
from engine.table.state import NOBODY, Table, is_computer


def open_table(config: TableConfig, host: int, now: float, *, private: bool = False) -> Table:
    """An empty table, which closes by itself if no game starts. `private` needs invitations."""
    table = Table(config, host, (None,) * config.seats, invitation_only=private)
    return table.entering("waiting", now, table.waits.idle)


def step(table: Table, command: Command, now: float, seed: bytes) -> tuple[Table, tuple[News, ...]]:
    """Carry out a command and all that follows from it, or raise a `Refusal`.

    `seed` is fresh entropy, which shuffles the deck if this step deals a hand.
    """
    if table.stage == "closed":
        if isinstance(command, RestartClock):
            return table, ()
        raise TableClosing
    table = _carry_out(table, command, now, seed)
    table = seating.settle_seats(table, now)
    table = _between_hands(table, now, seed)
    return replace(table, news=()), table.news


def _carry_out(table: Table, command: Command, now: float, seed: bytes) -> Table:
    if isinstance(command, Managed) and not command.admin and command.by != table.host:
        raise NotTheHost(table.host)
    match command:
        case Tick(decision):
            if decision != table.decision:
                raise StaleDecision
            return _on_deadline(table, now, seed)
        case RestartClock():
            return gaps.restart_clock(table, command, now)
        case ChooseGame():
            return dealer.choose(table, command, now, seed)
        case CallWild():
            return dealer.call_wild(table, command, now)
        case Agree():
            return consent.agree(table, command)
        case Join():
            return seating.join(table, command, now)
        case JoinWaitingList(player):
            return seating.join_waiting_list(table, player)
        case Leave(player):
            return seating.leave(table, player, now)
        case TopUp():
            return seating.top_up(table, command)
        case Kick(by=by, player=player):
            # A ban from the whole server comes from nobody, and ends when it is lifted.
            return seating.kick(table, player, barred=by != NOBODY)
        case Invite(player=player):
            barred = tuple(other for other in table.barred if other != player)
            return replace(table, invited=tuple({*table.invited, player}), barred=barred)
        case SetInvitationOnly(on=on):
            # Whoever is here already counts as invited.
            present = [seat.player for _, seat in table.occupied()]
            present += (waiter.player for waiter in table.waiting)
            return replace(table, invitation_only=on, invited=tuple({*table.invited, *present}))
        case Edit():
            return editing.edit(table, command, now)
        case CallBombPot():
            return editing.call_bomb_pot(table, command, now)
        case HandOver(player=player):
            return hosting.hand_over(table, player)
        case Pause():
            return _pause(table, command, now)
        case Resume():
            if table.paused_until is None:
                raise NotPaused
            return _resume(table, now)
        case Close():
            return replace(table, closing=True)
        case VoidHand(by):
            return _void(table, by, now)
        case Abandon(by):
            return _abandon(table, by, now)
        case Act(player):
            return turns.play(consent.note_move(table, player), command, now)
        case PlanAhead() | UseTimeBank() | ShowCards() | SitOut() | SitIn():
            return turns.play(table, command, now)


def _on_deadline(table: Table, now: float, seed: bytes) -> Table:
    match table.stage:
        case "playing":
            return turns.expire_turn(table, now)
        case "run-out":
            return turns.reveal(table, now)
        case "choosing":
            return dealer.deal_unchosen(table, now, seed)
        case "changing":
            return consent.conclude(table, now)
        case "result":
            return table.entering("waiting", now)
        case _ if table.paused_until is not None:
            return _resume(table, now) if now >= table.paused_until else table
        case _:
            return replace(table, closing=now >= table.since + table.waits.idle)


def _between_hands(table: Table, now: float, seed: bytes) -> Table:
    """With no hand in play: close, announce a change, deal, or set how long to wait."""
    if table.live_deal:
        return table
    if table.closing or not any(table.seats):
        deal = table.deal if table.stage == "result" else None
        return replace(table, deal=deal, closing=True, waiting=()).entering("closed", now)
    can_deal = _has_a_game(table) and table.paused_until is None
    if table.stage == "choosing" and not (can_deal and dealer.chooser(table)):
        table = table.entering("waiting", now)
    if table.stage == "changing":
        if can_deal:
            return consent.stop_waiting_if_agreed(table, now)
        table = table.entering("waiting", now)
    if table.stage != "waiting":
        return table
    # An edit may have added seats, which the waiting list is offered.
    table = seating.settle_seats(editing.adopt(table, now), now)
    if not can_deal:
        return _with_next_deadline(table)
    if consent.is_due(table):
        return consent.announce(table, now)
    # The hand may be over as soon as it is dealt, which leaves seats to settle.
    return seating.settle_seats(dealer.next_hand(table, now, seed), now)


def _with_next_deadline(table: Table) -> Table:
    """Have a table that cannot deal wait until its pause, its idleness or a seat runs out."""
    deadline = table.since + table.waits.idle if table.paused_until is None else table.paused_until
    if seat_deadline := seating.next_seat_deadline(table):
        deadline = min(deadline, seat_deadline)
    return replace(table, deadline=deadline)


def _has_a_game(table: Table) -> bool:
    """Whether enough players are ready to deal.

    Computers do not play on by themselves while the people are away.
    """
    ready = [seat.player for _, seat in table.occupied() if seat.ready]
    return len(ready) >= 2 and (table.host == NOBODY or not all(map(is_computer, ready)))


def _pause(table: Table, command: Pause, now: float) -> Table:
    if table.closing:
        raise TableClosing
    if table.paused_until is not None:
        return table
    if table.stalled >= table.waits.most_stalled and not command.admin:
        raise PausedTooLong
    return replace(table, paused_until=now + table.waits.pause)


def _resume(table: Table, now: float) -> Table:
    table = replace(table, paused_until=None)
    if table.stage != "waiting":
        return table
    # The wait for idleness starts again here, so all of the wait so far is charged to the pause.
    stalled = table.stalled + now - table.since
    return replace(table, stalled=stalled).entering("waiting", now)


def _void(table: Table, by: int, now: float) -> Table:
    if table.stage != "playing" or table.deal is None:
        raise NoHandInPlay
    if table.is_dealt_in(by):
        raise DealtIn
    voided = voiding.take_back(table, table.deal, now)
    return voided.reporting(HandVoided(table.deal.number), notice=True)


def _abandon(table: Table, by: int | None, now: float) -> Table:
    if by is not None and table.is_dealt_in(by):
        raise DealtIn
    return replace(turns.finish_by_time_outs(table, now), closing=True)
