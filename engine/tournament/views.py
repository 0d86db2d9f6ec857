"""What anyone may know of a tournament. No card is in it, nor the end of a run-out on show."""

from typing import Literal

from engine.table.news import Result
from engine.tournament.structure import Structure
from engine.tournament.terms import Terms
from engine.value import Value
from engine.views import Hold

Phase = Literal["registering", "running", "over"]
Ending = Literal["won", "deal", "stopped", "lost", "cancelled", "too few", "deserted"]
"""`stopped` is cancelled in play, `lost` could no longer be shown, and `deserted` had nobody."""
AddOnStage = Literal["ahead", "due", "open", "closed"]
"""It is `due` from when the first break is, until every table is ready for that."""


class BigPot(Value):
    """The biggest pot of the tournament. Whoever won most of it is first among the `winners`."""

    chips: int
    winners: tuple[int, ...]
    hand: str
    """What it was won with. Empty where it was not contested."""


class Standing(Value):
    """One entrant's line in the standings."""

    player: int
    stack: int
    """As the hand in play began. It is 0 once they are out."""
    place: int
    table: int | None
    away: bool
    may_re_enter: bool
    yet_to_answer: bool = False
    """They have not said that they stay in, since an edit that they were given notice of."""
    owes: int = 0
    """The part of a raised buy-in that they have yet to pay."""


class Offer(Value):
    """A proposed deal, to share the prizes that are left by ICM, and who has agreed to it."""

    number: int
    agreed: tuple[int, ...]
    until: float | None = None
    """None until the hand in play is over, and the figures are known."""


class TournamentView(Value):
    """A tournament as anyone may see it.

    A field that has a namesake in `engine.tournament.state.Tournament` is explained there.
    """

    terms: Terms
    host: int
    phase: Phase
    starts_at: float | None
    expires_at: float | None
    entries: int
    standings: tuple[Standing, ...]
    """Best first. Before the start, in the order of registration."""
    prizes: tuple[int, ...]
    structure: Structure
    """Before the start, this and the prizes are for the field so far."""
    level: int
    """Counting from 0."""
    level_ends_at: float | None
    entries_close_at: float | None
    taking_entries: bool
    tables: tuple[int, ...]
    hold: Hold | None
    hold_until: float | None
    paused_until: float | None
    offer: Offer | None
    deal_would_count: bool
    """For season points, if it were made now."""
    cancel_votes: tuple[int, ...]
    ending: Ending | None
    results: tuple[Result, ...]
    biggest_pot: BigPot | None
    hands: int
    seconds: float
    """From the start to the end."""
    start_votes: tuple[int, ...] = ()
    """The entrants who agree to begin before the advertised time."""
    start_votes_until: float | None = None
    no_shows: tuple[int, ...] = ()
    """Unless they make a move, they will be taken out and refunded."""
    cancel_votes_until: float | None = None
    add_on_stage: AddOnStage = "ahead"
    add_on_until: float | None = None
    added_on: tuple[int, ...] = ()
    """The players who have bought the add-on."""
    paid_in: int = 0
    remind_at: float | None = None

    @property
    def prizes_may_grow(self) -> bool:
        """More entries, or add-ons, may yet be paid for."""
        add_on = self.terms.add_on
        add_ons_to_come = add_on is not None and add_on.price > 0 and self.add_on_stage != "closed"
        return self.taking_entries or (add_ons_to_come and self.phase != "over")

    @property
    def league(self) -> bool:
        """It counts for the league, if it is played out by enough players."""
        return self.terms.league

    @property
    def anyone_owes(self) -> bool:
        """The buy-in has risen, and some entrant has yet to pay the difference."""
        return any(standing.owes for standing in self.standings)

    @property
    def still_in(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.stack]

    def still_in_among(self, players: tuple[int, ...]) -> int:
        """How many of these players are still in."""
        return sum(standing.player in players for standing in self.still_in)

    def standing_of(self, player: int) -> Standing | None:
        return next((standing for standing in self.standings if standing.player == player), None)
