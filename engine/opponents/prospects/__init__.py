"""How the viewer's cards may fare against what each opponent may hold, in each family of games.

A *holding* is one hand that an opponent may have, and a *future* is one way for the cards to come.
Every game is reduced to the same thing, the `Prospects` of `matchup`: for each opponent, who wins
with each holding in each future, and how the holdings ranked on each street. The betting is then
reasoned about with no knowledge of the game.

`flop`, `stud` and `draw` each make that for their family. `boards` and `starting_hands` cache what
is the same for everyone, and sample it from fixed seeds, so that no answer depends on what happens
to be cached. `draw_kinds` and `draw_plans` work out what to keep in a draw.
"""

from engine.opponents.prospects import draw, flop, stud
from engine.opponents.prospects.matchup import (
    Prospects,
    Showdowns,
    later_bets,
    pot_shares,
)
from engine.variants import Rules
from engine.views import HandView

__all__ = [
    "Prospects",
    "Showdowns",
    "later_bets",
    "pot_shares",
    "prepare",
    "prospects_for",
]


def prospects_for(view: HandView, viewer: int, seed: int) -> Prospects:
    """The viewer's prospects against each opponent who has not folded. `seed` picks samples."""
    variant = view.rules.variant
    opponents = [n for n, player in enumerate(view.players) if n != viewer and not player.folded]
    if variant.board_size:
        return flop.prospects(view, opponents)
    if variant.has_blinds:
        return draw.prospects(view, viewer, opponents, seed)
    return stud.prospects(view, viewer, opponents, seed)


def prepare(rules: Rules) -> None:
    """Fill the caches that a game's first decisions need."""
    if rules.variant.board_size:
        flop.prepare(rules)
    elif rules.variant.has_blinds:
        draw.prepare(rules)
    else:
        stud.prepare(rules)
