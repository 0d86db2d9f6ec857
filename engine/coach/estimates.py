"""Pricing a bet by the hard player's valuation, which serves every game."""

from collections.abc import Mapping

from engine.actions import BetOptions, RaiseTo
from engine.coach.appraisal import Appraisal, chips_in_doubt, common_plays, shortfall
from engine.coach.judgements import Play
from engine.coach.multiway import board_by_board, is_multiway
from engine.opponents.betting import Choice, leaning, weigh_bets
from engine.opponents.characters import Profile, temperament_of
from engine.opponents.prospects import prospects_for
from engine.opponents.spots import FOLD, RAISE
from engine.opponents.values import Worth
from engine.views import HandView

_HARD = temperament_of(Profile("hard"))
_DOUBT = 0.11
"""How far out a cost may be, as a share of the chips in doubt."""


class Estimate:
    """The hard player's view of one betting turn, among strangers."""

    def __init__(self, view: HandView, viewer: int, options: BetOptions) -> None:
        prospects = prospects_for(view, viewer, seed=0)
        if is_multiway(view):
            prospects = board_by_board(prospects, view)
        self._weighed = weigh_bets(view, options, viewer, _HARD, reads={}, prospects=prospects)
        self._choices: dict[Play, Choice] = {
            choice.action(options): choice for choice in self._weighed.choices
        }

    def appraise(self, made: Play, frequencies: Mapping[Play, float] | None = None) -> Appraisal:
        """Set a move beside a strategy, which is the hard player's unless one is given."""
        if frequencies is None:
            frequencies = dict(zip(self._choices, self._weighed.weights, strict=True))
        strong = common_plays(frequencies, made)
        choices = {play: self._choice_of(play) for play in (*strong, made)}
        plain = {play: choice.worth.chips for play, choice in choices.items()}
        wary = {play: plain[play] + self._leaning(choice) for play, choice in choices.items()}
        pots = {play: self._pot_after(choice) for play, choice in choices.items()}
        # Plain values flatter a raise and wary ones slight it, so the truth is taken to be between.
        cost = (shortfall(strong, plain, made) + shortfall(strong, wary, made)) / 2
        equity = self._weighed.valuer.equity()
        margin = _DOUBT * chips_in_doubt(strong, pots, made, equity)
        return Appraisal(strong, cost, margin, "estimated", equity)

    def _choice_of(self, play: Play) -> Choice:
        """The value of any move, even one that the hard player did not consider."""
        if play in self._choices:
            return self._choices[play]
        if isinstance(play, RaiseTo):
            return Choice(RAISE, play.total, habit=0, worth=self._weighed.valuer.worth(play.total))
        return Choice(FOLD, 0, habit=0, worth=Worth(0, 0))

    def _leaning(self, choice: Choice) -> float:
        return leaning(choice, self._weighed.spot, self._weighed.valuer.now.price, _HARD)

    def _pot_after(self, choice: Choice) -> float:
        """The pot once one opponent has answered a move, on average."""
        spot = self._weighed.spot
        if choice.move != RAISE:
            return spot.pot + spot.to_call
        rise = min(choice.total - self._weighed.valuer.now.price, spot.depth - spot.to_call)
        return spot.pot + spot.to_call + 2 * rise * (1 - choice.worth.folds)
