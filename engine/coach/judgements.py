"""What the coach says of a hand, as facts for others to put into words."""

from typing import Literal

from engine.actions import BetOptions
from engine.cards import Cards
from engine.history.choices import Play as Play
from engine.value import Value
from engine.views import HandView

Grade = Literal["fine", "small mistake", "big mistake"]
Basis = Literal["solved", "estimated"]
"""Whether a cost comes from an equilibrium, or from the computer players' valuation."""


class StrongPlay(Value):
    """One of the moves that a strong player makes with the same cards."""

    play: Play
    frequency: float
    """From 0 to 1."""


class Judgement(Value):
    """One decision: what the player knew, what they did, and how good that was.

    Costs are in big blinds. In stud, which has none, they are in small bets.
    """

    view: HandView
    """What the player saw, with their options. Its log stops just before their move."""
    made: Play
    equity: float | None
    """The share of the pot that the hand would win at a showdown, against the likely hands.

    It is always an estimate, and None at a draw or a discard.
    """
    strong: tuple[StrongPlay, ...]
    """From one to three moves, the commonest first. Their frequencies add up to 1."""
    cost: float
    """About how much less the move wins than the best one. It is never negative."""
    margin: float
    """How far out the cost may be. A move that costs no more than this is fine."""
    basis: Basis
    grade: Grade

    @property
    def place(self) -> int:
        """Where the move is in the hand's log."""
        return len(self.view.log)

    @property
    def street(self) -> int:
        """An index into the variant's streets. A throw belongs to the street that it opens."""
        return self.view.street

    @property
    def cards(self) -> Cards:
        """The player's own: those face down, then any face up."""
        assert self.view.viewer is not None
        return self.view.cards + self.view.players[self.view.viewer].up

    @property
    def board(self) -> Cards:
        return self.view.boards[0]

    @property
    def pot(self) -> int:
        """The chips in the middle, this round's bets included."""
        return self.view.pot

    @property
    def to_call(self) -> int:
        """The chips that a call would add. It is 0 where a check is free, and at a throw."""
        options = self.view.options
        return options.to_call if isinstance(options, BetOptions) else 0

    @property
    def needed(self) -> float:
        """The share that a call must win to break even, of the chips that the player can win."""
        return float(self.view.share_to_repay(self.to_call)) if self.to_call else 0


class Review(Value):
    """One player's decisions in one hand."""

    judgements: tuple[Judgement, ...]
    """In order. There are none for a spectator, or for a player who never had a choice."""
    ignores_prizes: bool
    """It is a tournament's hand, and was judged as if chips were all that mattered."""

    @property
    def mistakes(self) -> tuple[Judgement, ...]:
        return tuple(each for each in self.judgements if each.grade != "fine")


class Costly(Value):
    """One of the worst decisions in a series of hands."""

    hand: int
    """An index into the hands that were given."""
    decision: int
    """An index into the judgements of that hand's review."""
    judgement: Judgement
