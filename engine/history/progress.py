"""Where the chips and cards lay after each event of a past hand. It knows no rule of betting."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from engine.cards import Cards
from engine.events import Acted, Dealt, Event, Mucked, Posted, Returned, Showed, Threw, Won
from engine.hand import Hand
from engine.history.past import PastHand, SeenHand
from engine.shuffle import Script


def undealt(past: PastHand) -> Hand:
    """The engine's state for a past hand, before its first event."""
    count = len(past.stacks)
    return Hand(
        rules=past.rules,
        source=Script(()),
        starting_stacks=past.stacks,
        stacks=past.stacks,
        bets=(0,) * count,
        paid=(0,) * count,
        live=tuple(range(count)),
        down=((),) * count,
        up=((),) * count,
    )


class Progress:
    """A walk through a past hand, which keeps track of the chips and cards.

    Iterating yields each event, having brought the fields up to date with it. It can be done only
    once. Lists run by position, except `boards`.
    """

    def __init__(self, seen: SeenHand) -> None:
        self.hand = seen.hand
        count = len(self.hand.players)
        self.street = 0
        self.stacks = list(self.hand.stacks)
        self.bets = [0] * count
        self.paid = [0] * count
        self.pooled = 0
        self.live = list(range(count))
        self.down: list[Cards] = [()] * count
        self.up: list[Cards] = [()] * count
        self.boards: list[Cards] = [()]
        self.over = False
        """A pot has been awarded."""
        self.just_dealt: dict[int, Cards] = {}
        """What the last deal gave each live player: face-down cards, then face-up ones."""
        self.just_thrown: dict[int, Cards] = {}
        """What each player threw when they last could."""
        self._to_deal = list(map(iter, seen.down))
        self._to_throw = list(map(iter, seen.thrown))

    def __iter__(self) -> Iterator[Event]:
        for event in self.hand.log:
            if isinstance(event, Dealt | Threw | Returned | Showed | Mucked | Won):
                self._end_round(event)
            self._apply(event)
            yield event

    def laid_over(self, hand: Hand, events: int) -> Hand:
        """`hand` with the chips and cards as they lie now, which is after so many events."""
        return replace(
            hand,
            stacks=tuple(self.stacks),
            bets=tuple(self.bets),
            paid=tuple(self.paid),
            live=tuple(self.live),
            down=tuple(self.down),
            up=tuple(self.up),
            pooled=self.pooled,
            log=self.hand.log[:events],
            street=self.street,
        )

    def _end_round(self, event: Event) -> None:
        # Blinds are posted before the first deal, and stay in front of their owners through it.
        if not isinstance(event, Dealt) or event.street:
            self.bets = [0] * len(self.bets)

    def _apply(self, event: Event) -> None:
        match event:
            case Posted(position, "ante", amount) if self.hand.forced.pooled_antes:
                self.stacks[position] -= amount
                self.pooled += amount
            case Posted(position, bet, amount):
                self._pay(position, amount)
                if bet != "ante":
                    self.bets[position] += amount
            case Acted(position, "fold"):
                self.live.remove(position)
            case Acted(position, added=added, total=total):
                self._pay(position, added)
                self.bets[position] = total
            case Returned(position, amount):
                self._pay(position, -amount)
            case Won(position, amount):
                self.stacks[position] += amount
                self.over = True
            case Showed(position, cards):
                self.down[position] = cards
            case Threw(position, count):
                self._throw(position, count)
            case Dealt():
                self._deal(event)

    def _pay(self, position: int, amount: int) -> None:
        self.stacks[position] -= amount
        self.paid[position] += amount

    def _throw(self, position: int, count: int) -> None:
        thrown = tuple(islice(self._to_throw[position], count))
        self.just_thrown[position] = thrown
        kept = list(self.down[position])
        for card in thrown:
            kept.remove(card)
        self.down[position] = tuple(kept)

    def _deal(self, event: Dealt) -> None:
        streets = self.hand.rules.variant.streets
        street = streets[event.street]
        self.street = event.street
        if event.run == len(self.boards):  # A second board starts with the cards of the first.
            shared = sum(earlier.board for earlier in streets[: event.street])
            self.boards.append(self.boards[0][:shared])
        self.boards[event.run] += event.board
        self.just_dealt = {}
        for position in self.live:
            up = event.up[position] if event.up else ()
            if street.draw:
                count = len(self.just_thrown[position])
            elif event.board:  # This includes stud's last card, if the deck is short.
                count = 0
            else:  # Stud's last card comes face up at an all-in.
                count = street.down + street.up - len(up)
            down = tuple(islice(self._to_deal[position], count))
            self.down[position] += down
            self.up[position] += up
            self.just_dealt[position] = down + up
