"""`step` takes a tournament and a command, and returns the next tournament and its news.

Whatever the command, a step goes on in the same order:

1. Carry out the command.
2. Act on the results that it brought on show: knockouts, absences, the bubble and the ending.
3. Balance the tables.
4. Deal at each table that may, and act on any hand that is over at once.

Each part reads what is due from the state, and does nothing otherwise. So a command only records
what was asked, and what has to wait for a hand is picked up by the step that ends that hand.
"""

from msgspec.structs import replace

from engine.table.commands import Abandon, Command, Managed, Pause, RestartClock, Resume, Tick
from engine.table.errors import NotPaused
from engine.table.gaps import time_to_return
from engine.table.news import News
from engine.tournament import (
    absence,
    add_ons,
    balancing,
    clock,
    editing,
    endings,
    entries,
    notice,
    tables,
)
from engine.tournament.announcements import Changed
from engine.tournament.commands import (
    WHOLE_TOURNAMENT,
    AgreeToStart,
    Announced,
    AnswerDeal,
    BuyAddOn,
    Cancel,
    Disqualify,
    Edit,
    LetBack,
    Register,
    Remove,
    Start,
    StayIn,
    TournamentCommand,
    Withdraw,
)
from engine.tournament.errors import NotStarted, NotTheOrganiser, TournamentOver
from engine.tournament.knockouts import after_hand, announce_bubble_burst
from engine.tournament.state import Tournament


def step(
    tournament: Tournament,
    table: int,
    command: Command | TournamentCommand,
    now: float,
    seed: bytes,
) -> tuple[Tournament, tuple[News, ...]]:
    """Carry out a command and all that follows from it, or raise a `Refusal`.

    `table` is a table's number, or `WHOLE_TOURNAMENT`. `seed` is fresh entropy.
    """
    after = _carry_out(tournament, table, command, now)
    if after.phase != "over":
        after = _act_on_results(tournament, after, now)
    if after.phase == "running":
        seated = balancing.balance(after, now, seed)
        dealt = tables.deal(seated, now, seed)
        # A hand can be over as soon as it is dealt, if the blinds put everyone all-in.
        after = _act_on_results(seated, dealt, now)
    return replace(after, news=()), after.news


def deadline(tournament: Tournament) -> float | None:
    """When `WHOLE_TOURNAMENT` is next to be sent a `Tick`. Each table has a deadline of its own."""
    if tournament.phase == "over":
        return None
    times = (
        tournament.starts_at if tournament.phase == "registering" else None,
        tournament.remind_at,
        tournament.notice_until,
        tournament.expires_at,
        tournament.paused_until,
        tournament.break_until,
        tournament.last_call_until,
        tournament.held_until,
        tournament.cancel_votes_until,
        tournament.offer.until if tournament.offer else None,
    )
    return min((time for time in times if time is not None), default=None)


def waits_on_players(tournament: Tournament) -> bool:
    """Whether the next `deadline` ends the players' chance to enter, leave, add on or return."""
    start = tournament.starts_at if tournament.phase == "registering" else None
    last_chances = (
        start,
        tournament.add_on_until,
        tournament.last_call_until,
        tournament.held_until,
    )
    due = deadline(tournament)
    return due is not None and due in last_chances


def _act_on_results(before: Tournament, tournament: Tournament, now: float) -> Tournament:
    """Take in the hands whose results have come on show since `before`, and end if that is due."""
    known = {t.number: t.hands_dealt for t in before.tables if t.stage == "result"}
    on_show = (table for table in tournament.tables if table.stage == "result")
    finished = [table for table in on_show if known.get(table.number) != table.hands_dealt]
    deals = [table.deal for table in finished if table.deal]
    tournament = absence.keep_checkpoint(tournament, deals)
    for table in finished:
        tournament = after_hand(tournament, table)
    tournament = absence.remove_overdue_no_shows(tournament)
    tournament = absence.hold_if_all_are_away(tournament, now)
    tournament = announce_bubble_burst(tournament)
    return endings.conclude(tournament, now)


def _carry_out(
    tournament: Tournament, table: int, command: Command | TournamentCommand, now: float
) -> Tournament:
    if isinstance(command, TournamentCommand | Pause | Resume):
        return _for_the_tournament(tournament, command, now)
    if table != WHOLE_TOURNAMENT:
        return tables.carry_out(tournament, table, command, now)
    match command, tournament.phase:
        case Tick(), "registering":
            return entries.on_deadline(tournament, now)
        case Tick(), "running":
            tournament = clock.on_deadline(tournament, now)
            return endings.on_deadline(tournament, now)
        case RestartClock(), "registering":
            return entries.after_downtime(tournament, now)
        case RestartClock(), "running":
            return _after_downtime(tournament, now)
        case Abandon(), "registering" | "running":
            return tables.abandon_all(tournament, now)
    return tournament


def _after_downtime(tournament: Tournament, now: float) -> Tournament:
    """Pick up a running tournament's own waits after a gap.

    Each table that has a deadline is sent a `RestartClock` of its own.
    """
    due = deadline(tournament)
    until = None if due is None else time_to_return(due, now)
    if until is not None:
        tournament = tables.await_idle_players(tournament, until)
        tournament = replace(tournament, held_until=None, hold_announced=False)
    tournament = clock.after_downtime(tournament, now)
    return endings.after_downtime(tournament, now)


def _announced(tournament: Tournament, through: int, now: float) -> Tournament:
    """Let go of the announcements up to this number, which have been made."""
    count = max(0, through - tournament.announced)
    made = tournament.announcements[:count]
    left = tournament.announcements[count:]
    tournament = replace(tournament, announcements=left, announced=tournament.announced + count)
    for announcement in made:
        if isinstance(announcement, Changed):
            tournament = notice.on_told(tournament, announcement, now)
    return tournament


def _for_the_tournament(
    tournament: Tournament, command: TournamentCommand | Pause | Resume, now: float
) -> Tournament:
    if isinstance(command, Announced):
        return _announced(tournament, command.through, now)
    if tournament.phase == "over":
        raise TournamentOver
    if isinstance(command, Managed):
        in_charge = tournament.is_in_charge(command.by, admin=command.admin)
        if not in_charge:
            raise NotTheOrganiser
    match command:
        case Register(player, edition):
            return entries.register(tournament, player, edition)
        case StayIn(player, edition):
            return notice.stay_in(tournament, player, edition)
        case Withdraw(player):
            return entries.withdraw(tournament, player, now)
        case Disqualify(player):
            return entries.disqualify(tournament, player, now)
        case Edit():
            return editing.edit(tournament, command, now)
        case Remove():
            return editing.remove(tournament, command, now)
        case LetBack(player=player):
            return editing.let_back(tournament, player)
        case Start():
            return entries.ask_to_start(tournament, command, now)
        case AgreeToStart(player):
            return entries.agree_to_start(tournament, player, now)
        case Cancel():
            return endings.cancel(tournament, command, now)
        case _ if tournament.phase == "registering":
            raise NotStarted
        case BuyAddOn(player):
            return add_ons.buy(tournament, player)
        case AnswerDeal():
            return endings.answer_deal(tournament, command)
        case Pause():
            return clock.pause(tournament, command, now)
        case Resume():
            if tournament.paused_until is None:
                raise NotPaused
            return clock.resume(tournament, now)
