"""Hands that are set up to be reviewed."""

from engine.actions import Fold
from engine.coach import review
from engine.hand import ForcedBets, act, start_hand, time_out
from engine.history.archive import archive_untabled
from tests.support.hands import DEEP, blinds_for, play, rigged, rules_for

BOARD = "Kh 9h 7c Js 2h"


def seen_after(moves, cards, viewer, game="holdem", stacks=None, board=BOARD, ante=0, **options):
    """The hand as `viewer` saw it. Once `moves` run out, each player gives up in turn."""
    rules = rules_for(game, **options)
    players = len(cards)
    forced = ForcedBets(blinds_for(players) if rules.variant.has_blinds else (), (ante,) * players)
    script = rigged(cards, board)
    hand = play(start_hand(rules, stacks or [DEEP] * players, forced, script), moves)
    while not hand.over:
        hand = act(hand, Fold()) if hand.phase == "betting" else time_out(hand)
    return archive_untabled(hand, forced, script, number=1).seen_by(viewer + 1)


def last_judged(moves, cards, **setup):
    """The judgement of the last of `moves`."""
    movers = [int(move.split()[0]) for move in moves.split(",")]
    viewer = movers[-1]
    return review(seen_after(moves, cards, viewer, **setup)).judgements[movers.count(viewer) - 1]
