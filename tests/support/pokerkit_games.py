"""Our games as pokerkit defines them, for the comparison tests and the benchmark."""

from dataclasses import replace

import pokerkit
from pokerkit import Automation, BettingStructure

CHIPS_ONLY = (
    Automation.ANTE_POSTING,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.BET_COLLECTION,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)
"""pokerkit moves the chips, and its caller deals and shows the cards."""


class _FiveCardOmaha(pokerkit.PotLimitOmahaHoldem):
    hole_dealing_count = 5


class _FiveCardDraw(pokerkit.NoLimitDeuceToSevenLowballSingleDraw):
    hand_types = (pokerkit.StandardHighHand,)


PEER_GAMES = {
    "holdem": pokerkit.NoLimitTexasHoldem,
    "short-deck": pokerkit.NoLimitShortDeckHoldem,
    "omaha": pokerkit.PotLimitOmahaHoldem,
    "omaha-5": _FiveCardOmaha,
    "omaha-hilo": pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter,
    "stud": pokerkit.FixedLimitSevenCardStud,
    "stud-hilo": pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    "razz": pokerkit.FixedLimitRazz,
    "five-card-draw": _FiveCardDraw,
    "27-single-draw": pokerkit.NoLimitDeuceToSevenLowballSingleDraw,
    "27-triple-draw": pokerkit.FixedLimitDeuceToSevenLowballTripleDraw,
    "badugi": pokerkit.FixedLimitBadugi,
}
"""Crazy Pineapple is missing because pokerkit has no discard without a draw."""


def peer_game(rules, automations, *, antes=0, blinds=(), pooled_antes=False):
    """Call the result with the stacks and their number to start a hand."""
    kind = PEER_GAMES[rules.game]
    fixed = rules.limit == "fixed-limit"
    big_bet = rules.big_bet if fixed else rules.small_bet
    one_stake = issubclass(kind, (pokerkit.UnfixedLimitHoldem, pokerkit.SingleDraw))
    stakes = (rules.small_bet,) if one_stake else (rules.small_bet, big_bet)
    game = kind(automations, not pooled_antes, antes, blinds or rules.bring_in, *stakes)

    # pokerkit has a class for each customary pairing of game and limit. We play every pairing.
    game.betting_structure = BettingStructure(rules.limit.capitalize())
    streets = list(game.streets)
    for index, street in enumerate(streets):
        street = replace(street, max_completion_betting_or_raising_count=4 if fixed else None)
        if one_stake and index >= len(streets) // 2:
            street = replace(street, min_completion_betting_or_raising_amount=big_bet)
        streets[index] = street
    game.streets = tuple(streets)
    return game
