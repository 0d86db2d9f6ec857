"""A computer player that weighs its hand against random ones, and the price against the pot."""

from collections.abc import Mapping
from random import Random

from engine.actions import BetOptions, Call, Discard, DrawOptions, Fold, RaiseTo, Vote
from engine.amounts import suggested_totals
from engine.opponents.characters import Profile
from engine.opponents.decision import Decision
from engine.opponents.reads import Read
from engine.views import HandView

_SAMPLES = 60


def decide(view: HandView, profile: Profile, reads: Mapping[int, Read], rng: Random) -> Decision:
    """`reads` are by position, and any may be missing."""
    options = view.options
    if isinstance(options, DrawOptions):
        return Decision(
            Discard(tuple(sorted(view.cards)[: options.least])), "Keep your best cards."
        )
    if not isinstance(options, BetOptions):
        return Decision(Vote(twice=True), "Run it twice: it costs nothing, and evens out luck.")
    opponents = sum(not player.folded for player in view.players) - 1
    chance = _chance_against_one(view, rng) ** opponents**0.5
    totals = suggested_totals(view, options)
    if totals and chance > 0.62:
        return Decision(RaiseTo(rng.choice(totals)), "Bet: you are probably ahead.")
    worth_it = chance * (view.pot + options.to_call) >= options.to_call
    if worth_it or options.bring_in:
        return Decision(Call(), "Stay in: your hand is worth the price.")
    return Decision(Fold(), "Fold: your hand is not worth the price.")


def _chance_against_one(view: HandView, rng: Random) -> float:
    judge, board = view.rules.judges[0], view.boards[0]
    held = view.cards + view.players[view.viewer or 0].up
    unseen = [card for card in view.rules.deck if card not in held + board]
    own = judge.strength(held, board)
    rivals = (tuple(rng.sample(unseen, len(held))) for _ in range(_SAMPLES))
    return sum(own >= judge.strength(rival, board) for rival in rivals) / _SAMPLES
