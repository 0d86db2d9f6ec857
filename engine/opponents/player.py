"""A computer player's turn, whatever it is asked."""

from collections.abc import Mapping
from random import Random

from engine.actions import BetOptions, Discard, DrawOptions, Vote
from engine.cards import cards_text
from engine.opponents.betting import choose_bet
from engine.opponents.characters import Profile, temperament_of
from engine.opponents.decision import Decision
from engine.opponents.keeping import cards_to_keep
from engine.opponents.prospects import draw, flop
from engine.opponents.reads import Read
from engine.views import HandView


def decide(view: HandView, profile: Profile, reads: Mapping[int, Read], rng: Random) -> Decision:
    """`view` is that of the player to act. `reads` are by position, and any may be missing."""
    options, viewer = view.options, view.viewer
    if options is None or viewer is None or viewer != view.actor:
        raise ValueError("A computer player needs the view of the player whose turn it is.")
    if isinstance(options, BetOptions):
        temperament = temperament_of(profile)
        return choose_bet(
            view, options, viewer, temperament, reads if temperament.adapts else {}, rng
        )
    if isinstance(options, DrawOptions):
        return _throw(view, options)
    return Decision(Vote(twice=True), "Run it twice: it costs nothing, and evens out the luck.")


def _throw(view: HandView, options: DrawOptions) -> Decision:
    if options.replaced:
        rival_draws = min(draw.last_draws(view).values(), default=1)
        kept = cards_to_keep(view.rules, view.cards, draw.draws_left(view), rival_draws)
    else:
        kept = flop.best_to_keep(view, len(view.cards) - options.least)
    thrown = tuple(card for card in view.cards if card not in kept)
    if not thrown:
        reason = "Stand pat: a draw would more likely spoil your hand than improve it."
    elif not kept:
        reason = "Throw everything: none of your cards is worth building on."
    else:
        aim = "is your best start to draw to" if options.replaced else "does best on this board"
        reason = f"Throw {cards_text(thrown)}: {cards_text(kept)} {aim}."
    return Decision(Discard(thrown), reason)
