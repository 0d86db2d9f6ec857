"""Who is ahead in an all-in, and what would save the others."""

from collections import Counter

from cardroom.language import alternatives, tr, tr_plural
from cardroom.present.card_words import card_name, rank_name, suit_name
from cardroom.present.markup import Markup, chance_text
from cardroom.present.table import dotted
from engine.cards import JOKERS, Card, Cards, rank_of, suit_of
from engine.odds.results import RunOutOdds
from engine.phrases import translatable
from engine.views import HandView, TableView

_ANY_OF_A_SUIT = (
    # Translators: any card of the suit, as in "Ann needs any club".
    translatable("any club"),
    translatable("any diamond"),
    translatable("any heart"),
    translatable("any spade"),
)


def run_out_lines(view: TableView, hand: HandView, odds: RunOutOdds, markup: Markup) -> list[str]:
    """A line with each player's share of the pot, and then the outs of those who are behind."""
    names = {position: markup.name(view.player_at(position)) for position in odds.equities}
    shares = [
        _share(names[position], markup.bold(chance_text(equity, 0)), exact=odds.exact)
        for position, equity in odds.equities.items()
    ]
    needs = [_needs(names[position], outs, hand) for position, outs in odds.outs.items()]
    return [dotted(*shares), *map(markup.small, needs)]


def _share(name: str, share: str, *, exact: bool) -> str:
    # Translators: a player's estimated share of the pot: "Ann about 35%".
    return f"{name} {share}" if exact else tr("{name} about {share}", name=name, share=share)


def _needs(name: str, outs: Cards, hand: HandView) -> str:
    if not outs:
        return tr("{name} has no outs (cards that save them)", name=name)
    # Translators: {cards} is such as "any heart or the ace of clubs".
    return tr_plural(
        "{name} needs {cards} ({count} out)",
        "{name} needs {cards} ({count} outs)",
        len(outs),
        name=name,
        cards=_outs(outs, hand),
    )


def _outs(outs: Cards, hand: HandView) -> str:
    """Name the outs as players say them: "any heart or any king"."""
    visible = {card for player in hand.players for card in player.shown + player.up}
    misses = set(hand.rules.deck).difference(visible, outs, *hand.boards, JOKERS)
    unnamed = sorted(set(outs) - set(JOKERS), reverse=True)
    parts = [tr("a joker")] if len(unnamed) < len(outs) else []

    # A suit, or else a rank, is named whole if every card of it that can still come is an out.
    for group_of, any_of in ((suit_of, _any_of_suit), (rank_of, _any_of_rank)):
        with_a_miss = set(map(group_of, misses))
        groups = dict.fromkeys(map(group_of, unnamed))
        parts += [any_of(group) for group in groups if group not in with_a_miss]
        unnamed = [card for card in unnamed if group_of(card) in with_a_miss]

    # Of the rest, three or more of a suit are counted, and fewer are named one by one.
    suits = Counter(map(suit_of, unnamed))
    parts += [_some_of_suit(suit, count) for suit, count in suits.items() if count > 2]
    parts += [_the_card(card) for card in unnamed if suits[suit_of(card)] <= 2]
    return alternatives(parts)


def _any_of_suit(suit: int) -> str:
    return tr(_ANY_OF_A_SUIT[suit])


def _any_of_rank(rank: int) -> str:
    # Translators: any card of a rank, as in "Ann needs any king".
    return tr("any {rank}", rank=rank_name(rank))


def _some_of_suit(suit: int, count: int) -> str:
    # Translators: any one of so many cards of a suit, as in "Ann needs 7 of the hearts".
    return tr_plural("{count} of the {suit}", "{count} of the {suit}", count, suit=suit_name(suit))


def _the_card(card: Card) -> str:
    # Translators: as in "Ann needs the ace of clubs".
    return tr("the {card}", card=card_name(card))
