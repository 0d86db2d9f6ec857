"""Why a bet was chosen: the facts that it rests on, for a front end to put into words."""

from engine.opponents.spots import Spot
from engine.value import Value


class Estimated(Value):
    """The hand was measured against what the opponents are likely to hold."""

    spot: Spot
    equity: float
    """The hand's share of the pot at a showdown, against the opponents who have entered it."""
    standing: float
    """The share of starting hands that are better."""
    folds: float
    """The chance that everyone folds to the move."""

    @property
    def unraised(self) -> bool:
        """Whether it is the first round, and nobody has raised."""
        return self.spot.first_round and not self.spot.wagers

    @property
    def ahead(self) -> bool:
        """Whether the hand has more than an even share of the pot."""
        rivals = self.spot.opponents
        if self.spot.first_round:  # Those who have yet to act are not in the pot.
            rivals -= self.spot.behind
        return self.equity > 1 / (1 + max(1, rivals))

    @property
    def more_betting(self) -> bool:
        """Whether a call leaves chips to bet, and a round in which to bet them."""
        return bool(self.spot.rounds_left) and self.spot.can_raise


class Charted(Value):
    """The stacks are short, and the move is that of the push-or-fold equilibrium."""

    share: float
    """Of all starting hands, those that play."""
    facing_all_in: bool


class Solved(Value):
    """The move is the solver's."""

    frequency: float
    """How often it makes the move with this hand."""


Reason = Estimated | Charted | Solved
