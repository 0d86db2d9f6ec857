"""Equities and outs during an all-in, from what the whole table can see."""

from engine.cards import Cards
from engine.odds.deals import every_deal, judge_deals
from engine.odds.equity import Effort, equity, outcome_as_it_stands
from engine.odds.outcomes import shares_of
from engine.odds.query import Query, face_up_query
from engine.odds.results import RunOutOdds
from engine.views import HandView

_WHILE_A_TABLE_WAITS = Effort(listed_hands=400_000, samples=30_000)


def run_out_odds(hand: HandView) -> RunOutOdds | None:
    """Each live player's share of the main pot, on the latest board.

    None unless there are two or more, with all their cards face up.
    """
    live = [position for position, player in enumerate(hand.players) if not player.folded]
    if len(live) < 2 or any(hand.players[position].face_down for position in live):
        return None
    *earlier, board = hand.boards
    showing = [player.shown + player.up for player in hand.players]
    query = face_up_query(hand, showing, board, earlier)
    odds = equity(query, effort=_WHILE_A_TABLE_WAITS)
    one_card_to_come = query.shared_to_come == 1 and query.own_to_come == 0
    outs = _outs(query) if one_card_to_come else {}
    return RunOutOdds(
        run=len(hand.boards) - 1,
        equities=dict(zip(live, odds.equities, strict=True)),
        exact=odds.exact,
        outs={live[place]: cards for place, cards in outs.items()},
    )


def _outs(query: Query) -> dict[int, Cards]:
    """By place, the last cards that would raise the share of each hand that trails."""
    deals = every_deal(query, most=len(query.rules.deck))
    assert deals is not None
    now = shares_of(outcome_as_it_stands(query), query)[:, 0]
    after = shares_of(judge_deals(query, deals), query)
    last_cards = deals.shared[0]
    outs = {}
    for place, share in enumerate(now):
        if share < now.max():
            outs[place] = tuple(last_cards[after[place] > share].tolist())
    return outs
