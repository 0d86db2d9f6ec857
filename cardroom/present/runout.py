"""Who is ahead in an all-in, and what would save the others."""

from collections import Counter

from cardroom.language import alternatives
from cardroom.present.markup import Markup, counted
from cardroom.present.odds import percent
from cardroom.present.table import dotted
from engine.cards import JOKERS, Cards, rank_of, suit_of
from engine.odds.results import RunOutOdds
from engine.ranking.names import RANK_NAMES, SUIT_NAMES, card_name
from engine.views import HandView, TableView


def run_out_lines(view: TableView, hand: HandView, odds: RunOutOdds, markup: Markup) -> list[str]:
    """A line with each player's share of the pot, and then the outs of those who are behind."""
    names = {position: markup.name(view.player_at(position)) for position in odds.equities}
    about = "" if odds.exact else "about "
    shares = [
        f"{names[position]} {about}{markup.bold(percent(equity, 0))}"
        for position, equity in odds.equities.items()
    ]
    lines = [dotted(*shares)]
    for position, outs in odds.outs.items():
        needs = "has no outs (cards that save them)"
        if outs:
            needs = f"needs {_outs(outs, hand)} ({counted(len(outs), 'out')})"
        lines.append(markup.small(f"{names[position]} {needs}"))
    return lines


def _outs(outs: Cards, hand: HandView) -> str:
    """Name the outs as players say them: "any heart or any king"."""
    visible = {card for player in hand.players for card in player.shown + player.up}
    misses = set(hand.rules.deck).difference(visible, outs, *hand.boards, JOKERS)
    unnamed = sorted(set(outs) - set(JOKERS), reverse=True)
    parts = ["a joker"] if len(unnamed) < len(outs) else []

    # A suit, or else a rank, is named whole if every card of it that can still come is an out.
    for group_of, words in ((suit_of, dict(enumerate(SUIT_NAMES))), (rank_of, RANK_NAMES)):
        with_a_miss = set(map(group_of, misses))
        for group in dict.fromkeys(map(group_of, unnamed)):
            if group not in with_a_miss:
                parts.append(f"any {words[group].removesuffix('s')}")
        unnamed = [card for card in unnamed if group_of(card) in with_a_miss]

    # Of the rest, three or more of a suit are counted, and fewer are named one by one.
    suits = Counter(map(suit_of, unnamed))
    parts += [f"{count} of the {SUIT_NAMES[suit]}" for suit, count in suits.items() if count > 2]
    parts += [f"the {card_name(card)}" for card in unnamed if suits[suit_of(card)] <= 2]
    return alternatives(parts)
