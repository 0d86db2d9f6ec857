"""Pricing a bet by the hard player's valuation, which serves every game."""

from engine.actions import BetOptions, Call, Check, Fold, RaiseTo
from engine.coach.appraisal import Appraisal
from engine.coach.judgements import Play
from engine.opponents.betting import Choice, leaning, weigh_bets
from engine.opponents.characters import Temperament
from engine.opponents.spots import CALL, FOLD, RAISE
from engine.views import HandView


def estimate_bet(view: HandView, made: Play) -> Appraisal:
    options = view.options
    assert isinstance(options, BetOptions)
    assert view.viewer is not None
    hard = Temperament()
    weighed = weigh_bets(view, options, view.viewer, hard, {}, seed=0)
    price = weighed.valuer.now.price

    def play_of(choice: Choice) -> Play:
        if choice.move == CALL:
            return Call() if options.to_call else Check()
        return Fold() if choice.move == FOLD else RaiseTo(choice.total)

    def value_of(choice: Choice) -> float:
        return choice.worth.chips + leaning(choice, weighed.spot, price, hard)

    values = {Fold(): 0.0} | {play_of(choice): value_of(choice) for choice in weighed.choices}
    if isinstance(made, RaiseTo):
        values[made] = value_of(Choice(RAISE, made.total, 0, weighed.valuer.worth(made.total)))
    total = sum(weighed.weights)
    paired = zip(weighed.choices, weighed.weights, strict=True)
    frequencies = {play_of(choice): weight / total for choice, weight in paired}
    cost = max(0, sum(values[play] * share for play, share in frequencies.items()) - values[made])
    return Appraisal(
        frequencies, cost, 0.2 * weighed.spot.pot, "estimated", weighed.valuer.equity()
    )
