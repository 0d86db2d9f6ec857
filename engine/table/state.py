"""A table's state. It holds the hand, so it is as secret as the hand."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from engine.hand import ForcedBets, Hand
from engine.table.commands import Plan
from engine.table.config import NO_WILD, TableConfig
from engine.table.errors import NotSeated
from engine.table.news import Departure, News
from engine.table.stakes import Stakes, stakes_of
from engine.table.waits import Waits, waits_for
from engine.value import Value, with_item
from engine.views import Stage, Tally

MOST_TIME_BANKS = 2
NOBODY = 0
"""The host of a table where computers play each other."""


def is_computer(player: int | None) -> bool:
    """Computer players have negative ids."""
    return player is not None and player < 0


class Seat(Value):
    """A player at a table: their chips, whether they are there, and what they owe."""

    player: int
    stack: int
    """Between hands, or as the hand in play began."""
    top_up: int = 0
    """Bought during a hand, and added after it."""
    sitting_out_since: float | None = None
    timeouts: int = 0
    """In a row."""
    absent: bool = False
    """Timed out at once at each turn."""
    departing: Departure | None = None
    """Goes when the hand ends."""
    owes_blind: bool = False
    waits_for_blind: bool = False
    """If they owe a blind, they wait for the big blind instead of posting."""
    time_banks: int = MOST_TIME_BANKS
    plan: Plan | None = None
    owes_small_blind: bool = False
    """`owes_blind` is for the big one."""
    awaited_until: float | None = None
    """After a long gap in play, their clock does not start before this."""
    agreed_to: Stakes | None = None
    """Set while the table's stakes are above any that they have agreed to."""
    played_on: bool = False
    """They have made a move of their own with those higher stakes in view."""
    held_out: bool = False
    """They are sitting out only because they did not answer when they were asked about them."""

    @property
    def in_debt(self) -> bool:
        """They owe a blind, big or small."""
        return self.owes_blind or self.owes_small_blind

    @property
    def worth(self) -> int:
        """What they would be paid on leaving."""
        return self.stack + self.top_up

    @property
    def ready(self) -> bool:
        """They have chips, and are not sitting out."""
        return self.stack > 0 and self.sitting_out_since is None

    @property
    def may_be_away(self) -> bool:
        """They are absent, or have a time-out against them. A tournament entry starts with one."""
        return self.absent or self.timeouts > 0


class Deal(Value):
    """A hand, and who plays it."""

    number: int
    hand: Hand
    forced: ForcedBets
    players: tuple[int, ...]
    """By position."""
    seats: tuple[int, ...]
    """The index of each player's seat, by position."""
    began_at: float
    new_game: bool = False
    """The game differs from the last hand's."""
    visible: int | None = None
    """While an all-in is run out, how many of the hand's events the players have seen."""
    seal: str = ""
    """Fixes the order of the deck, and tells nothing of it."""
    attended: bool = False
    """Someone has made a move of their own in it."""
    left_to_the_clock: bool = False
    """Someone's time has run out since anyone last acted."""
    timed_out: tuple[int, ...] = ()
    """The places in the hand's log of the moves that were made because a clock ran out."""
    made_in_absence: tuple[int, ...] = ()
    """The same, of those that were made at once for a player who was away or had left."""
    serial: int = 0
    """Among the hands of every table in its server, where `number` is among this table's.

    The card room gives it, and gives a practice hand none.
    """

    def position_of(self, player: int | None) -> int | None:
        return self.players.index(player) if player in self.players else None

    @property
    def actor(self) -> int:
        """The player to act, in a hand that is not over."""
        return self.players[self.hand.queue[0]]

    def nets(self) -> dict[int, int]:
        """What each player won or lost, once the hand is over."""
        stacks = zip(self.players, self.hand.starting_stacks, self.hand.stacks, strict=True)
        return {player: after - before for player, before, after in stacks}


class Waiter(Value):
    """Someone on the waiting list. While `offered_until` is set, a seat is held for them."""

    player: int
    offered_until: float | None = None


class Rise(Value):
    """When the stakes last went up, and what they were before."""

    at: float
    before: Stakes


class Table(Value):
    """The whole state of one table. Its methods return changed copies."""

    config: TableConfig
    host: int
    seats: tuple[Seat | None, ...]
    number: int = 1
    """Among the tables of its game."""
    stage: Stage = "waiting"
    since: float = 0
    """When the present decision arose."""
    decision: int = 0
    """Counts the turns and pauses, so that a button or a timer can belong to just one."""
    deadline: float | None = None
    """When the table is next to be sent a `Tick`."""
    clock_stopped_at: float | None = None
    """At a slow table, the players have had no chance to play since then. See `gaps`."""

    deal: Deal | None = None
    """The latest hand, which stays after it is over."""
    hands_dealt: int = 0
    big_blind_seat: int | None = None
    """Where the big blind last was. The next hand's blinds and button follow from it."""
    big_blind_player: int | None = None
    game_index: int = 0
    """The present game, in `config.games`."""
    hands_left_of_game: int | None = None
    """Before a rotation moves on to its next game."""
    chooser_seat: int | None = None
    called_wild: str | None = None
    """By the player who is choosing the game. It may be `NO_WILD`."""

    next_config: TableConfig | None = None
    """An edit that waits for the hand on show to be cleared away."""
    known_config: TableConfig | None = None
    """The settings that the players last knew, while a change has yet to be announced."""
    changed_in: int = 0
    """The decision during which the terms were last changed."""
    revision: int = 0
    """Counts those changes, so that a button can belong to the terms that it was shown with."""
    last_rise: Rise | None = None
    bomb_pot_called: bool = False
    """The next hand that has shared cards is one."""

    paused_until: float | None = None
    stalled: float = 0
    """The seconds that pauses have kept the table open for, less what hands have earned back."""
    closing: bool = False
    """It closes once no hand is in play."""
    invitation_only: bool = False
    invited: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()
    waiting: tuple[Waiter, ...] = ()
    tallies: tuple[Tally, ...] = ()
    notices: tuple[News, ...] = ()
    """What has happened to the seats since the last hand began."""
    news: tuple[News, ...] = ()
    """Gathered during a step, and handed over at its end."""

    @property
    def waits(self) -> Waits:
        return waits_for(self.config)

    @property
    def upcoming(self) -> TableConfig:
        """The settings for the next hand, which are the ones that chips are bought for."""
        return self.next_config or self.config

    @property
    def stakes(self) -> Stakes:
        """Those of the next hand."""
        return stakes_of(self.upcoming, bomb_pot_called=self.bomb_pot_called)

    @property
    def wild(self) -> str | None:
        """What is wild in a hand that is dealt now: the dealer's call, or else the table's own."""
        if self.stage != "choosing" or self.called_wild is None:
            return self.config.wild
        return None if self.called_wild == NO_WILD else self.called_wild

    @property
    def free_seats(self) -> int:
        """Those that can be taken now, and that any edit which is waiting will leave."""
        taken = len(self.seats) - self.seats.count(None)
        return min(len(self.seats), self.upcoming.seats) - taken

    @property
    def deal_on_show(self) -> Deal | None:
        """The hand that the players are looking at, over or not."""
        return None if self.stage in ("waiting", "changing", "choosing") else self.deal

    @property
    def live_deal(self) -> Deal | None:
        """The hand whose outcome the players have yet to see."""
        return self.deal if self.stage in ("playing", "run-out") else None

    def occupied(self) -> Iterator[tuple[int, Seat]]:
        """Each seat that is taken, with its index."""
        return ((index, seat) for index, seat in enumerate(self.seats) if seat)

    def find(self, player: int | None) -> Seat | None:
        """The player's seat, or None."""
        return next((seat for seat in self.seats if seat and seat.player == player), None)

    def seat_of(self, player: int) -> Seat:
        """The player's seat. It raises `NotSeated` if they have none."""
        seat = self.find(player)
        if seat is None:
            raise NotSeated
        return seat

    def is_dealt_in(self, player: int) -> bool:
        """Whether the player is in the hand in play or its run-out, even if they have folded."""
        return self.live_deal is not None and player in self.live_deal.players

    def with_seat(self, player: int, /, **changes: Any) -> "Table":
        """Change fields of the player's seat."""
        seat = self.seat_of(player)
        index = self.seats.index(seat)
        return replace(self, seats=with_item(self.seats, index, replace(seat, **changes)))

    def without(self, player: int) -> "Table":
        """Empty the player's seat. Their chips are the caller's to account for."""
        index = self.seats.index(self.seat_of(player))
        return replace(self, seats=with_item(self.seats, index, None))

    def reporting(self, news: News, *, notice: bool = False) -> "Table":
        """Add to this step's news. A `notice` is also shown at the table, among the last four."""
        notices = (*self.notices[-3:], news) if notice else self.notices
        return replace(self, news=(*self.news, news), notices=notices)

    def entering(self, stage: Stage, now: float, seconds: float | None = None) -> "Table":
        """Begin a new decision, which makes every earlier button and timer stale."""
        deadline = None if seconds is None else now + seconds
        asks_someone = stage in ("changing", "choosing", "playing")
        return replace(
            self,
            stage=stage,
            since=now,
            decision=self.decision + 1,
            deadline=deadline,
            clock_stopped_at=now if self.config.slow and asks_someone else None,
        )
