"""A finished hand, as everyone saw it and as one person did. Neither holds a hidden card."""

from engine.cards import Cards
from engine.events import Acted, Dealt, Event, Posted, Returned, Showed, Threw, Won
from engine.hand import ForcedBets
from engine.value import Value
from engine.variants import Rules


class PastHand(Value):
    """The public record of a finished hand.

    Tuples run by position, clockwise from the left of the button.
    """

    number: int
    began_at: int
    tournament: int
    """Its number, or 0 at a cash table."""
    rules: Rules
    small_blind: int
    """The table's, whether or not anyone posted it."""
    forced: ForcedBets
    table_size: int
    players: tuple[int, ...]
    seats: tuple[int, ...]
    stacks: tuple[int, ...]
    """As the hand began."""
    log: tuple[Event, ...]
    seal: str
    skipped: tuple[int, ...]
    """The positions of the spare decks that reshuffles passed over."""
    unchosen: tuple[int, ...] = ()
    """The places in the log of the moves that were made for a player, out of time or away."""

    def finishing_stacks(self) -> list[int]:
        stacks = list(self.stacks)
        for event in self.log:
            match event:
                case Posted(position, amount=chips) | Acted(position, added=chips):
                    stacks[position] -= chips
                case Returned(position, chips) | Won(position, chips):
                    stacks[position] += chips
        return stacks

    def net(self, position: int) -> int:
        """The chips that the player won, or as a negative number lost."""
        return self.finishing_stacks()[position] - self.stacks[position]

    def shown(self, position: int) -> Cards:
        """The face-down cards that the player turned over, if they did."""
        shows = (event for event in self.log if isinstance(event, Showed))
        return next((event.cards for event in shows if event.position == position), ())

    def upcards(self, position: int) -> Cards:
        deals = (event for event in self.log if isinstance(event, Dealt) and event.up)
        return tuple(card for event in deals for card in event.up[position])

    def dealt_to_board(self, run: int) -> Cards:
        """The cards of one board. For a second run, only those not shared with the first."""
        deals = (event for event in self.log if isinstance(event, Dealt) and event.run == run)
        return tuple(card for event in deals for card in event.board)


class SeenHand(Value):
    """A finished hand as one person may see it.

    In `down` and `thrown`, a card that the viewer never held is `UNKNOWN`.
    """

    hand: PastHand
    viewer: int | None
    """A position, or None for a spectator."""
    down: tuple[Cards, ...]
    """Every card that each player was dealt face down, in order."""
    thrown: tuple[Cards, ...]

    @property
    def missed_a_turn(self) -> bool:
        """Whether a bet or a throw was made for the viewer."""
        moves = (self.hand.log[place] for place in self.hand.unchosen)
        return any(
            isinstance(move, Acted | Threw) and move.position == self.viewer for move in moves
        )

    def own_cards(self) -> Cards:
        """The viewer's face-down cards, as they last held them."""
        if self.viewer is None:
            return ()
        cards = list(self.down[self.viewer])
        for card in self.thrown[self.viewer]:
            cards.remove(card)
        return tuple(cards)
