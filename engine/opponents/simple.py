"""A computer player that weighs its hand against random ones, and the price against the pot."""

from random import Random

from engine.actions import Action, BetOptions, Call, Discard, DrawOptions, Fold, RaiseTo, Vote
from engine.amounts import suggested_totals
from engine.views import HandView

_SAMPLES = 60


def decide(view: HandView, rng: Random) -> Action:
    options = view.options
    if isinstance(options, DrawOptions):
        return Discard(tuple(sorted(view.cards)[: options.least]))
    if not isinstance(options, BetOptions):
        return Vote(twice=True)
    opponents = sum(not player.folded for player in view.players) - 1
    chance = _chance_against_one(view, rng) ** opponents**0.5
    totals = suggested_totals(view, options)
    if totals and chance > 0.62:
        return RaiseTo(rng.choice(totals))
    worth_it = chance * (view.pot + options.to_call) >= options.to_call
    return Call() if worth_it or options.bring_in else Fold()


def _chance_against_one(view: HandView, rng: Random) -> float:
    judge, board = view.rules.judges[0], view.boards[0]
    held = view.cards + view.players[view.viewer or 0].up
    unseen = [card for card in view.rules.deck if card not in held + board]
    own = judge.strength(held, board)
    rivals = (tuple(rng.sample(unseen, len(held))) for _ in range(_SAMPLES))
    return sum(own >= judge.strength(rival, board) for rival in rivals) / _SAMPLES
