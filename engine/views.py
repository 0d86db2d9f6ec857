"""What one person may know. Everything that is drawn, written or decided starts from these.

The viewer's own cards are in `HandView.cards`. No other field can hold a hidden card. So code that
has only a view made for the whole channel cannot leak one. `engine.viewing` builds the views.

A `player` is an id, which is negative for a computer. A `position` is a place in one hand, counted
clockwise from the left of the button. A seat's `index` is a place at the table.
"""

from fractions import Fraction
from typing import Literal

from engine.actions import Options
from engine.cards import Cards
from engine.events import Acted, Event, Posted, Threw, Voted, Won
from engine.ranking import MadeHand
from engine.table.commands import Plan
from engine.table.config import Game, TableConfig
from engine.table.news import News
from engine.value import Value
from engine.variants import Rules

Stage = Literal["waiting", "changing", "choosing", "playing", "run-out", "result", "closed"]
SeatStatus = Literal["ready", "sitting out", "away", "busted", "leaving", "gone"]
Hold = Literal[
    "ending",
    "pause",
    "add-on",
    "break",
    "deal",
    "last call",
    "away",
    "add-on due",
    "redraw",
    "hand for hand",
]
"""Why a tournament's tables deal no new hand for now."""


class PlayerView(Value):
    """A player in a hand, as everyone sees them."""

    starting_stack: int
    stack: int
    bet: int
    paid: int
    """In the whole hand, `bet` included."""
    folded: bool
    all_in: bool
    face_down: int
    """How many cards they hold unseen."""
    up: Cards
    shown: Cards
    """Cards that were face down, and have been turned over."""
    last: Posted | Acted | Threw | Voted | None
    """What they last did on this street."""


class Payout(Value):
    """A share of a pot, with the hand that won it."""

    won: Won
    hand: MadeHand | None
    """None where the pot was not contested."""


class HandView(Value):
    """A hand as one viewer sees it, or as everyone does where `viewer` is None."""

    rules: Rules
    street: int
    players: tuple[PlayerView, ...]
    """By position. In a game with blinds, the last has the button."""
    boards: tuple[Cards, ...]
    pots: tuple[int, ...]
    """The main pot, then the side pots, without this round's bets."""
    price: int
    """The bet to match."""
    log: tuple[Event, ...]
    actor: int | None
    options: Options | None
    """Those of the actor."""
    payouts: tuple[Payout, ...]
    viewer: int | None
    cards: Cards
    """The viewer's face-down cards."""

    @property
    def over(self) -> bool:
        """The result is on show. An all-in that is still being run out is not over."""
        return bool(self.payouts)

    @property
    def pot(self) -> int:
        """Everything in the middle, this round's bets included."""
        return sum(self.pots) + sum(player.bet for player in self.players)

    @property
    def to_call(self) -> int:
        """What it would cost the viewer to stay in, were it their turn."""
        if self.viewer is None:
            return 0
        own = self.players[self.viewer]
        deepest = 0
        for position, other in enumerate(self.players):
            if position != self.viewer and not other.folded:
                deepest = max(deepest, other.stack + other.bet)
        total = min(self.price, deepest, own.stack + own.bet)
        return max(0, total - own.bet)

    @property
    def share_to_break_even(self) -> Fraction:
        """How often the viewer must win for a call to pay for itself."""
        return self.share_to_repay(self.to_call)

    def share_to_repay(self, price: int) -> Fraction:
        """How often the viewer must win to get back so many more chips, if they put them in."""
        assert self.viewer is not None
        # Chips beyond what the caller can match are not theirs to win.
        reach = self.players[self.viewer].paid + price
        pot = self.pot - sum(max(0, player.paid - reach) for player in self.players)
        return Fraction(price, pot + price)

    def made_hands(self, position: int, run: int = 0) -> list[MadeHand | None]:
        """What the player's visible cards make now, for each share of the pot."""
        player = self.players[position]
        hole_cards = self.cards if position == self.viewer else player.shown
        held = hole_cards + player.up
        return [judge.best_hand(held, self.boards[run]) for judge in self.rules.judges]


class SeatView(Value):
    """An occupied seat, as everyone sees it."""

    index: int
    player: int
    stack: int
    """As it stands now, in the hand if they are in it."""
    status: SeatStatus
    position: int | None
    """In the hand on show."""
    top_up: int = 0
    owes_blind: bool = False
    time_banks: int = 0
    waits_for_blind: bool = False
    owes_small_blind: bool = False
    """`owes_blind` is for the big one."""
    awaited_until: float | None = None
    """After a long gap in play, their clock does not start before this."""
    must_agree: bool = False
    """The stakes have risen, and they are not dealt in until they say so."""
    kept_until: float | None = None
    """When a player who is sitting out or busted loses the seat."""

    @property
    def in_debt(self) -> bool:
        """They owe a blind, big or small."""
        return self.owes_blind or self.owes_small_blind


class Tally(Value):
    """A player's buy-ins and cash-outs, over the life of a table."""

    player: int
    bought: int = 0
    cashed: int = 0
    left_at: float | None = None
    left_with: int = 0
    left_owing: bool = False
    """They owed a small blind."""


class TournamentNote(Value):
    """What a table shows of the tournament that it belongs to."""

    level: int
    players_left: int
    alone: bool
    """There is no other table."""
    final: bool
    over: bool
    hold: Hold | None
    hold_until: float | None
    minutes_to_next_level: int | None = None
    """Of play, rounded up. It is 0 once new blinds are due, and None at the last level."""
    add_on_price: int | None = None
    """None unless the add-on is on sale."""


class TableView(Value):
    """A table as one viewer sees it, or as the whole channel does where `viewer` is None.

    A field that has a namesake in `engine.table.state.Table` is explained there.
    """

    config: TableConfig
    number: int
    host: int
    stage: Stage
    decision: int
    since: float
    deadline: float | None
    seats: tuple[SeatView, ...]
    """Occupied ones, clockwise. A player in the hand on show is listed even if they have gone."""
    hand_number: int
    hand: HandView | None
    actor: int | None
    """The player whom the table is waiting for."""
    new_game: bool
    bomb_pot: bool
    menu: tuple[Game, ...]
    paused_until: float | None
    closing: bool
    invitation_only: bool
    waiting: tuple[int, ...]
    notices: tuple[News, ...]
    tallies: tuple[Tally, ...]
    viewer: int | None
    plan: Plan | None
    """The viewer's own."""
    newcomers: tuple[SeatView, ...] = ()
    """Seats taken since the hand on show ended, where a player in it is still drawn."""
    seal: str = ""
    """Fixes the order of the hand's deck, and tells nothing of it."""
    reshuffle_seal: str = ""
    tournament: TournamentNote | None = None
    timed_out: tuple[int, ...] = ()
    """The places in the hand's log of the moves that were made because a clock ran out."""
    own_tally: Tally | None = None
    """The viewer's, at a cash table."""
    hand_serial: int = 0
    """The number by which people know the hand on show."""
    next_config: TableConfig | None = None
    known_config: TableConfig | None = None
    revision: int = 0
    """How many times the terms have been changed."""
    bomb_pot_called: bool = False
    next_wild: str | None = None
    """What is wild in a hand that is dealt now."""
    lapsed_plan: Plan | None = None
    """One of the viewer's in this hand, which was dropped before their turn came."""
    lesson: bool = False
    """The hand is a prepared one, at no real table."""
    button_hidden: bool = False
    """For a lesson that has no use for it, and may come before the one that explains it."""

    @property
    def button(self) -> int | None:
        """The position at which to mark the dealer button, in the hand on show."""
        if self.hand is None or self.button_hidden or not self.hand.rules.variant.has_blinds:
            return None
        return len(self.hand.players) - 1

    @property
    def upcoming(self) -> TableConfig:
        """The settings for the next hand."""
        return self.next_config or self.config

    @property
    def wild(self) -> str | None:
        """What is wild in the hand on show, or with none in the next."""
        return self.hand.rules.wild if self.hand else self.next_wild

    @property
    def yet_to_agree(self) -> list[int]:
        """The players whose word on higher stakes the table is waiting for."""
        if self.stage != "changing":
            return []
        return [seat.player for seat in self.seats if seat.must_agree and seat.status == "ready"]

    def seat_of(self, player: int | None) -> SeatView | None:
        """The player's seat. One that they have just taken comes before one that they left."""
        return next((seat for seat in self.newcomers + self.seats if seat.player == player), None)

    def player_at(self, position: int) -> int:
        """The id of the player at this position in the hand on show."""
        return next(seat.player for seat in self.seats if seat.position == position)
