"""A tournament's state. It holds the tables, so it is as secret as their hands."""

from hashlib import shake_256
from typing import Any

from msgspec.structs import replace

from engine.shuffle import SEED_BYTES
from engine.table.news import News, Result
from engine.table.state import Seat, Table
from engine.tournament import payouts
from engine.tournament.announcements import Announcement
from engine.tournament.structure import Structure
from engine.tournament.terms import USUAL_BREAK_MINUTES, Terms
from engine.tournament.views import AddOnStage, BigPot, Ending, Offer, Phase
from engine.value import Value
from engine.views import Hold


class Entrant(Value, array_like=True):
    """One player's part in a tournament, over all of their entries.

    Stored as an array, since there may be hundreds. New fields go last, with a default.
    """

    player: int
    entries: int = 1
    out: tuple[int, int] | None = None
    """The round in which they went out, and the stack that they began it with. Higher is better."""
    knockouts: int = 0
    bounties: int = 0
    took_part: bool = False
    """They have made a move of their own."""
    byes: int = 0
    """The turns that they have taken at waiting for an opponent, with two seats a table."""
    missed_first_turn: bool = False
    """Noted when they say that they are back, since only a move of their own shows that."""
    added_on: bool = False
    owes: int = 0
    """Before the start, the part of a raised buy-in that they have yet to agree to."""
    unconfirmed: bool = False
    """It began without their answer to an edit, so they may not know of it."""


class Checkpoint(Value):
    """How a tournament stood when someone last acted, less any pot that was then undecided."""

    entrants: tuple[Entrant, ...]
    stacks: tuple[tuple[int, int], ...]
    """By player."""


class Unseated(Value):
    """A player who is waiting for a table.

    `origin` is the table that they came from, or `WHOLE_TOURNAMENT` for a new entry.
    """

    seat: Seat
    origin: int


class Tournament(Value):
    """The whole state of one tournament. Its methods that change it return copies."""

    terms: Terms
    host: int
    """The organiser."""
    structure: Structure
    phase: Phase = "registering"
    starts_at: float | None = None
    """Before the start, None leaves it to the organiser."""
    remind_at: float | None = None
    expires_at: float | None = None
    entrants: tuple[Entrant, ...] = ()
    disqualified: tuple[int, ...] = ()
    start_votes: tuple[int, ...] = ()
    start_votes_until: float | None = None
    removed: tuple[int, ...] = ()
    """Those who were kicked out, and may not enter."""
    edition: int = 0
    """Counts the edits that entrants get notice of."""
    unanswered: tuple[int, ...] = ()
    """The entrants who have not said that they stay in, since the last of those."""
    notice_until: float | None = None
    """It does not start before then without their agreement."""

    tables: tuple[Table, ...] = ()
    """A closed one stays until its players have seen that it is."""
    tables_opened: int = 0
    tables_lost: int = 0
    """Since anyone last acted."""
    unseated: tuple[Unseated, ...] = ()

    played: float = 0
    """The seconds on the level clock."""
    counted_to: float = 0
    """The time of day up to which play has been added to `played`."""
    breaks_taken: int = 0
    break_until: float | None = None
    break_minutes: int = USUAL_BREAK_MINUTES
    """Of the latest break."""
    add_on_stage: AddOnStage = "ahead"
    """It stays `ahead` if the terms have no add-on."""
    paused_until: float | None = None
    on_allowance_since: float | None = None
    """When the present pause began, unless a referee called it."""
    allowance_used: float = 0
    last_call_until: float | None = None
    """One player is left, and waits to see whether anyone enters again."""
    held_until: float | None = None
    """Everyone is away. If nobody is back by then, it is settled."""
    hold_announced: bool = False
    """Since anyone last acted, so that sitting in and out again pings nobody."""
    hold: Hold | None = None
    checkpoint: Checkpoint | None = None
    """None while the latest hand was played to its end by someone."""
    left_by_no_shows: int = 0
    """The chips that they lost to others before they were taken out."""

    round: int = 0
    """Orders the knockouts. Hand for hand, every table's hand is the same round."""
    hand_for_hand: bool = False
    """The hands in play were dealt together."""
    bubble_burst: bool = False

    offer: Offer | None = None
    offers: tuple[tuple[int, int], ...] = ()
    """Who has offered a deal, and in which level."""
    cancel_votes: tuple[int, ...] = ()
    cancel_votes_until: float | None = None
    ending: Ending | None = None
    """It takes effect once no hand is in play."""
    repeats: bool = True
    """If it is weekly, there is to be another."""
    ended_at: float | None = None
    results: tuple[Result, ...] = ()
    biggest_pot: BigPot | None = None
    hands: int = 0

    announcements: tuple[Announcement, ...] = ()
    announced: int = 0
    """How many came before those."""
    news: tuple[News, ...] = ()
    """Gathered during a step, and handed over at its end."""

    @property
    def entries(self) -> int:
        """How many buy-ins have been paid, re-entries included."""
        return sum(entrant.entries for entrant in self.entrants)

    @property
    def paid_in(self) -> int:
        """What every entry and add-on has cost, together."""
        return sum(map(self.cost_of, self.entrants))

    @property
    def add_on_until(self) -> float | None:
        """When the add-on's sale ends, while it is open."""
        return self.break_until if self.add_on_stage == "open" else None

    @property
    def chips_issued(self) -> int:
        """The tournament chips of every entry and add-on."""
        add_on = self.terms.add_on
        added = add_on.chips * sum(entrant.added_on for entrant in self.entrants) if add_on else 0
        return self.entries * self.terms.stack + added

    @property
    def paid_up(self) -> list[int]:
        """The entrants who owe nothing, and so would be dealt in."""
        return [entrant.player for entrant in self.entrants if not entrant.owes]

    @property
    def still_in(self) -> list[int]:
        return [entrant.player for entrant in self.entrants if entrant.out is None]

    @property
    def open_tables(self) -> list[Table]:
        return [table for table in self.tables if table.stage != "closed"]

    @property
    def level(self) -> int:
        """The blind level that the clock has reached, counting from 0."""
        return self.structure.level_at(self.played)

    @property
    def prizes(self) -> tuple[int, ...]:
        """The prize for each place, out of all that was paid in and is not bounty.

        What a no-show collected by luck is prize money. Before the start, what is owed counts too.
        """
        owed = sum(entrant.owes for entrant in self.entrants)
        pool = self.paid_in + owed - sum(map(self.bounties_of, self.entrants))
        return payouts.prizes_for(self.terms, self.entries, len(self.entrants), pool)

    @property
    def seats(self) -> list[Seat]:
        """The seats of those still in, whether or not they are at a table."""
        seats = [seat for table in self.tables for seat in table.seats if seat]
        return seats + [waiting.seat for waiting in self.unseated]

    @property
    def no_shows(self) -> list[int]:
        """The players who have missed a turn, and have neither taken one nor entered again.

        One who did not answer an edit need not have missed a turn, since its blinds may put them
        all-in without one.
        """
        yet_to_act = {e.player: e for e in self.entrants if not e.took_part and e.entries == 1}
        in_doubt = {e.player for e in yet_to_act.values() if e.missed_first_turn or e.unconfirmed}
        seats = (seat for seat in self.seats if seat.player in yet_to_act)
        return [seat.player for seat in seats if seat.absent or seat.player in in_doubt]

    @property
    def taking_entries(self) -> bool:
        """Registration is open, before the start or as late registration."""
        late = self.ending is None and self.played < 60 * self.terms.late_minutes
        return self.phase == "registering" or (self.phase == "running" and late)

    @property
    def hand_in_play(self) -> bool:
        """Some table has a hand whose outcome is yet to be seen."""
        return any(table.live_deal for table in self.tables)

    def is_in_charge(self, player: int, *, admin: bool) -> bool:
        """Whether they are the organiser or an admin."""
        return admin or player == self.host

    def is_referee(self, player: int, *, admin: bool) -> bool:
        """Whether they are an admin with nothing at stake. One who is out still has a place."""
        return admin and self.entrant(player) is None

    def cost_of(self, entrant: Entrant) -> int:
        """What a player has paid, for their entries and any add-on."""
        add_on = self.terms.add_on
        added = add_on.price if add_on and entrant.added_on else 0
        return entrant.entries * self.terms.buy_in + added - entrant.owes

    def bounties_of(self, entrant: Entrant) -> int:
        """The bounties that a player has collected, with their own while nobody else has."""
        if entrant.out:
            return entrant.bounties
        return entrant.bounties + self.terms.bounty

    def may_re_enter(self, entrant: Entrant) -> bool:
        allowed = entrant.entries <= self.terms.re_entries
        barred = entrant.player in self.disqualified
        return entrant.out is not None and allowed and self.taking_entries and not barred

    def entrant(self, player: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.player == player), None)

    def table(self, number: int) -> Table | None:
        return next((table for table in self.tables if table.number == number), None)

    def stacks(self) -> dict[int, int]:
        """The chips of each player still in. A hand yet to be seen out counts as it began."""
        stacks = {waiting.seat.player: waiting.seat.stack for waiting in self.unseated}
        for table in self.tables:
            stacks.update((seat.player, seat.stack) for seat in table.seats if seat)
            if deal := table.live_deal:
                stacks.update(zip(deal.players, deal.hand.starting_stacks, strict=True))
        return stacks

    def with_entrant(self, player: int, /, **changes: Any) -> "Tournament":
        """Change fields of the player's `Entrant`."""
        entrants = (replace(e, **changes) if e.player == player else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_table(self, table: Table) -> "Tournament":
        """Put a changed table back, and take over its news."""
        news = self.news + table.news
        table = replace(table, news=())
        tables = tuple(table if other.number == table.number else other for other in self.tables)
        return replace(self, tables=tables, news=news)

    def due_to_end(self, ending: Ending) -> "Tournament":
        """Set how it ends, unless that has been decided already."""
        return self if self.ending else replace(self, ending=ending)

    def reporting(self, news: News) -> "Tournament":
        """Add to this step's news."""
        return replace(self, news=(*self.news, news))

    def announcing(self, announcement: Announcement) -> "Tournament":
        """Queue something for the players to be told."""
        return replace(self, announcements=(*self.announcements, announcement))


def seed_for(purpose: str, seed: bytes) -> bytes:
    """Derive a seed for one purpose from a step's seed.

    One step may shuffle several things, and none may say anything about another.
    """
    return shake_256(seed + purpose.encode()).digest(SEED_BYTES)
