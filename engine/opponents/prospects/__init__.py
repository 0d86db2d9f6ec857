"""How the viewer's cards may fare against what each opponent may hold, in each family of games."""

from engine.opponents.prospects import draw, flop, stud
from engine.opponents.prospects.matchup import Floats, Indexes, Prospects, Showdowns, pot_shares
from engine.variants import Rules
from engine.views import HandView

__all__ = ["Floats", "Indexes", "Prospects", "Showdowns", "pot_shares", "prepare", "prospects_for"]


def prospects_for(view: HandView, viewer: int, seed: int) -> Prospects:
    variant = view.rules.variant
    opponents = [n for n, player in enumerate(view.players) if n != viewer and not player.folded]
    if variant.board_size:
        return flop.prospects(view, opponents)
    if variant.has_blinds:
        return draw.prospects(view, opponents, seed)
    return stud.prospects(view, viewer, opponents, seed)


def prepare(rules: Rules) -> None:
    if rules.variant.board_size:
        flop.prepare(rules)
    elif rules.variant.has_blinds:
        draw.prepare(rules)
    else:
        stud.prepare(rules)
