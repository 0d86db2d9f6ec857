"""Pricing a draw or a discard, by what the cards that are kept go on to win."""

from itertools import combinations

from engine.actions import Discard, DrawOptions
from engine.cards import Cards
from engine.coach.appraisal import Appraisal
from engine.opponents.prospects import draw
from engine.opponents.prospects.boards import Game, outlook
from engine.opponents.throwing import plan_draws
from engine.views import HandView


def estimate_throw(view: HandView, made: Discard) -> Appraisal:
    options = view.options
    assert isinstance(options, DrawOptions)
    assert view.viewer is not None
    kept = tuple(card for card in view.cards if card not in made.cards)
    shares: dict[Cards, float]
    if options.replaced:
        plan = plan_draws(view, view.viewer, heed=1, reads={})
        shares = plan.values_of_keeping(view.cards, draw.draws_left(view))
    else:
        ahead = outlook(Game.of(view.rules, len(kept)), view.boards[0])
        shares = {each: ahead.merit(each) for each in combinations(view.cards, len(kept))}
    best = max(shares, key=shares.__getitem__)
    # In badugi, a card that repeats a rank or a suit does not play.
    share = shares.get(kept, max(shares[part] for part in shares if set(part) <= set(kept)))
    thrown = Discard(tuple(card for card in view.cards if card not in best))
    return Appraisal({thrown: 1}, (shares[best] - share) * view.pot, 0.08 * view.pot, "estimated")
