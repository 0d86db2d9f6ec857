"""A computer player's turn, whatever it is asked.

What needs NumPy is imported on first use, since most tables have no computer player.
"""

from collections.abc import Mapping
from random import Random

from engine.actions import BetOptions, DrawOptions, Vote
from engine.opponents.characters import Profile, temperament_of
from engine.opponents.decision import Decision, Prizes
from engine.opponents.reads import Read
from engine.opponents.rounds import is_plain_holdem
from engine.variants import Rules
from engine.views import HandView


def decide(
    view: HandView,
    profile: Profile,
    reads: Mapping[int, Read],
    rng: Random,
    prizes: Prizes | None = None,
    *,
    hurried: bool = False,
) -> Decision:
    """Take a turn: bet, throw cards or vote on a second board.

    `view` is that of the player to act. `reads` are by position, and any may be missing.
    `prizes` count only in the hard player's short-stacked all-ins. A `hurried` player estimates
    those like any other bet, since solving them for a full table takes several times as long.
    """
    from engine.opponents.betting import choose_bet
    from engine.opponents.short_stacks import push_or_fold
    from engine.opponents.throwing import choose_throw

    options = view.options
    viewer = view.viewer
    if options is None or viewer is None or viewer != view.actor:
        raise ValueError("A computer player needs the view of the player whose turn it is.")
    temperament = temperament_of(profile)
    heeded = reads if temperament.adapts else {}
    if isinstance(options, BetOptions):
        if temperament.solves and not hurried:
            solved = push_or_fold(view, options, viewer, heeded, prizes, rng)
            if solved is not None:
                return solved
        return choose_bet(view, options, viewer, temperament, heeded, rng)
    if isinstance(options, DrawOptions):
        return choose_throw(view, options, viewer, temperament.heed, heeded)
    return Decision(Vote(twice=True))


def prepare(rules: Rules) -> None:
    """Build the tables that a game's first decisions would otherwise wait for.

    The stakes do not matter. It is safe to call from a thread, and to call again.
    """
    from engine.opponents import prospects
    from engine.solver.all_ins import all_ins

    prospects.prepare(rules)
    if is_plain_holdem(rules):
        all_ins()
