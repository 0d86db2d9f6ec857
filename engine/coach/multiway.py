"""The prospects of two cards before the flop, where several opponents have entered the pot.

The computer players' values are tuned to one average over all boards. Multiplied across several
opponents, that average is far too low to quote or to judge a call by, since a board that beats one
of them tends to beat them all.
"""

from engine.opponents.prospects import Prospects, boards, starting_hands
from engine.opponents.rounds import replay
from engine.views import HandView

_BANDS = 8


def is_multiway(view: HandView) -> bool:
    """Whether the viewer has two cards and no board, and two or more opponents have come in."""
    if view.street or len(view.cards) != 2 or not view.rules.variant.board_size:
        return False
    assert view.viewer is not None
    _, now = replay(view)
    return sum(now.stances[position] != "fresh" for position in now.opponents(view.viewer)) > 1


def board_by_board(prospects: Prospects, view: HandView) -> Prospects:
    """The same prospects, with the boards that suit the hand kept apart from those that do not."""
    game = boards.Game.of(view.rules, held=2)
    kind = starting_hands.Kind.of(view.cards, game.wilds)
    showdowns = starting_hands.showdowns(game, kind, _BANDS)
    matchups = {n: each._replace(showdowns=showdowns) for n, each in prospects.matchups.items()}
    return prospects._replace(matchups=matchups)
