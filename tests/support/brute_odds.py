"""Odds the slow and obvious way: deal everything, and pay each deal as a table would."""

from collections import Counter
from itertools import combinations

from engine.hand.pots import Pot, award

POT = 2 * 2520  # Either half divides evenly among up to nine winners.


def chips_won(rules, hands, board):
    """A three-card hand with a board is Crazy Pineapple's, which plays its best two."""
    keeps = 2 if rules.game == "crazy-pineapple" else len(hands[0])
    strengths = [
        {
            place: max(judge.strength(kept, board) for kept in combinations(hand, keeps))
            for place, hand in enumerate(hands)
        }
        for judge in rules.judges
    ]
    chips = [0] * len(hands)
    for won in award([Pot(POT, tuple(range(len(hands))))], [strengths]):
        chips[won.position] += won.amount
    return tuple(chips)


def brute_force(query, own=0, shared=0):
    """Win, tie and equity for each hand in turn, with that many cards to come, and the deals."""
    seen = {*query.board, *query.dead}
    seen.update(card for hand in query.hands if isinstance(hand, tuple) for card in hand)
    deck = [card for card in query.rules.deck if card not in seen]
    results = Counter(
        chips_won(query.rules, hands, query.board + board)
        for hands, left in _completed(query.hands, deck, own)
        for board in combinations(left, shared)
    )
    figures = [
        sum(count * measure(chips[place]) for chips, count in results.items()) / results.total()
        for place in range(len(query.hands))
        for measure in (lambda won: won == POT, lambda won: 0 < won < POT, lambda won: won / POT)
    ]
    return figures, results.total()


def _completed(hands, deck, own):
    if not hands:
        yield (), deck
        return
    first = hands[0]
    if isinstance(first, tuple):
        choices = [first + more for more in combinations(deck, own)]
    else:
        choices = [combo for combo in first.combos if set(combo) <= set(deck)]
    for hand in choices:
        for rest, left in _completed(hands[1:], [card for card in deck if card not in hand], own):
            yield (hand, *rest), left
