"""Everything about a hand, hidden cards included. Only `engine.views` may show it to anyone."""

from bisect import bisect_left
from typing import Literal

from engine.cards import Cards
from engine.events import Event, Won
from engine.shuffle import Source
from engine.value import Value
from engine.variants import Rules

Phase = Literal["betting", "throwing", "voting", "over"]

NOT_ACTED = -1


class Exchange(Value):
    """The cards that a player threw on one street, and those that replaced them."""

    position: int
    street: int
    thrown: Cards
    received: Cards = ()


class Hand(Value):
    """Tuples of chips and cards run by position, clockwise from the left of the button."""

    rules: Rules
    source: Source
    starting_stacks: tuple[int, ...]
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    """In this betting round."""
    paid: tuple[int, ...]
    """In the whole hand, `bets` included. These decide the side pots."""
    live: tuple[int, ...]
    """The positions that have not folded."""
    down: tuple[Cards, ...]
    up: tuple[Cards, ...]
    pooled: int = 0
    """Antes that belong to the main pot, whoever paid them."""
    boards: tuple[Cards, ...] = ((),)
    exchanges: tuple[Exchange, ...] = ()
    turned_up: bool = False
    log: tuple[Event, ...] = ()

    street: int = 0
    phase: Phase = "betting"
    queue: tuple[int, ...] = ()
    """Who has still to act in this phase, in order."""

    price: int = 0
    """The bet to match."""
    full_wager: int = 0
    """The price after the last bet or raise that counted as a full one."""
    raise_size: int = 0
    wagers: int = 0
    """Full bets and raises in this round. The big blind is one."""
    acted_at: tuple[int, ...] = ()
    """The price when each player last acted in this round."""
    aggressor: int | None = None
    blind_shortfall: int = 0
    """What short blinds could not post. Pot limit counts it in the first round."""

    def __repr__(self) -> str:
        # A repr ends up in logs and tracebacks.
        return f"<Hand {self.rules.game}, street {self.street}, {self.phase}>"

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def actor(self) -> int | None:
        return self.queue[0] if self.queue else None

    def stacks_after(self, events: int | None) -> list[int]:
        """Without the pots that are won later in the log. None means the whole log."""
        stacks = list(self.stacks)
        if events is not None:
            for event in self.log[events:]:
                if isinstance(event, Won):
                    stacks[event.position] -= event.amount
        return stacks

    def clockwise_from(self, position: int) -> tuple[int, ...]:
        """The live positions, starting at this one or the next after it."""
        index = bisect_left(self.live, position)
        return self.live[index:] + self.live[:index]
