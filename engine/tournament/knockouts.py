"""What a hand means for the tournament, once its result is on show: who is out, and where.

No place is stored until the end, since a late entry or a no-show changes the size of the field. A
player who goes out is marked with the round, and the stack that they began the hand with. A later
round places higher, and within a round the larger stack does. `places` sorts by those marks.
"""

from collections import Counter

from msgspec.structs import replace

from engine.events import Won
from engine.hand.pots import build_pots
from engine.table.state import Deal, Table
from engine.tournament.absence import remove_no_shows
from engine.tournament.announcements import BubbleBurst, KnockedOut
from engine.tournament.payouts import apportion
from engine.tournament.state import Tournament
from engine.tournament.views import BigPot
from engine.viewing import hand_view


def after_hand(tournament: Tournament, table: Table) -> Tournament:
    """Count the table's finished hand, and knock out whoever it left with no chips.

    A no-show who has lost their stack is refunded instead, and earns nobody a bounty.
    """
    deal = table.deal
    assert deal is not None
    tournament = replace(tournament, hands=tournament.hands + 1)
    tournament = _keep_biggest_pot(tournament, deal)
    without_chips = {deal.players[n] for n, stack in enumerate(deal.hand.stacks) if not stack}
    no_shows = [player for player in tournament.no_shows if player in without_chips]
    busted = sorted(map(deal.players.index, without_chips.difference(no_shows)))

    losers = [table.seat_of(deal.players[position]) for position in busted]
    is_last_hand = len(tournament.still_in) - len(without_chips) <= 1
    if is_last_hand and not all(seat.may_be_away for seat in losers):
        tournament = replace(tournament, checkpoint=None)  # They were there, if never asked to act.

    if busted and not tournament.hand_for_hand:
        tournament = replace(tournament, round=tournament.round + 1)
    for position in busted:
        player = deal.players[position]
        out = (tournament.round, deal.hand.starting_stacks[position])
        tournament = tournament.with_entrant(player, out=out)
        tournament = _credit_knockout(tournament, _victors(deal, position))
        table = table.without(player)
    tournament = tournament.with_table(table)
    tournament = remove_no_shows(tournament, no_shows)
    return _announce_knockouts(tournament, table.number, deal, busted)


def _announce_knockouts(
    tournament: Tournament, table_number: int, deal: Deal, busted: list[int]
) -> Tournament:
    """Announce these positions, the shortest stack first, with their places if those are final."""
    may_change = tournament.taking_entries or tournament.hand_for_hand or tournament.no_shows
    final_places = places(tournament) if busted and not may_change else {}
    for position in sorted(busted, key=deal.hand.starting_stacks.__getitem__):
        player = deal.players[position]
        by = _victors(deal, position)
        knocked_out = KnockedOut(table_number, player, by, final_places.get(player))
        tournament = tournament.announcing(knocked_out)
    return tournament


def announce_bubble_burst(tournament: Tournament) -> Tournament:
    """Announce, once, that everyone who is left will be paid."""
    if tournament.bubble_burst or tournament.taking_entries or tournament.ending:
        return tournament
    if tournament.hand_for_hand and tournament.hand_in_play:
        return tournament
    if not 1 < len(tournament.still_in) <= len(tournament.prizes) or tournament.no_shows:
        return tournament
    if len(tournament.prizes) == len(tournament.entrants):  # There never was a bubble.
        return tournament
    latest = (e.player for e in tournament.entrants if e.out and e.out[0] == tournament.round)
    unplaced = tuple(latest) if tournament.hand_for_hand else ()
    return replace(tournament, bubble_burst=True).announcing(BubbleBurst(unplaced))


def places(tournament: Tournament) -> dict[int, int]:
    """Each player's place, best first. Those still in go by their stacks, and equals share one."""
    stacks = tournament.stacks()
    merits = {}
    for entrant in tournament.entrants:
        if entrant.out is None:  # As if they went out in the next round.
            merits[entrant.player] = (tournament.round + 1, stacks.get(entrant.player, 0))
        else:
            merits[entrant.player] = entrant.out
    best_first = sorted(merits, key=merits.__getitem__, reverse=True)
    place_of_merit: dict[tuple[int, int], int] = {}
    for place, player in enumerate(best_first, start=1):
        place_of_merit.setdefault(merits[player], place)
    return {player: place_of_merit[merits[player]] for player in best_first}


def _victors(deal: Deal, position: int) -> tuple[int, ...]:
    """Whoever won the pot that held the player's last chip. In a split game, the high half."""
    hand = deal.hand
    pots = build_pots(hand.paid, hand.pooled, hand.live)
    last = max(number for number, pot in enumerate(pots) if position in pot.eligible)
    wins = (event for event in hand.log if isinstance(event, Won))
    return tuple(deal.players[won.position] for won in wins if (won.pot, won.half) == (last, 0))


def _credit_knockout(tournament: Tournament, victors: tuple[int, ...]) -> Tournament:
    """Give each victor a knockout, and split the bounty between them."""
    shares = apportion(tournament.terms.bounty, [1] * len(victors))
    for player, share in zip(victors, shares, strict=True):
        entrant = tournament.entrant(player)
        assert entrant is not None
        tournament = tournament.with_entrant(
            player, knockouts=entrant.knockouts + 1, bounties=entrant.bounties + share
        )
    return tournament


def _keep_biggest_pot(tournament: Tournament, deal: Deal) -> Tournament:
    chips = sum(event.amount for event in deal.hand.log if isinstance(event, Won))
    if tournament.biggest_pot and chips <= tournament.biggest_pot.chips:
        return tournament
    payouts = hand_view(deal.hand).payouts
    won = Counter[int]()
    for payout in payouts:
        won[payout.won.position] += payout.won.amount
    positions = [position for position, _ in won.most_common()]
    winners = tuple(deal.players[position] for position in positions)
    made = next(payout.hand for payout in payouts if payout.won.position == positions[0])
    hand_name = made.name if made else ""
    return replace(tournament, biggest_pot=BigPot(chips, winners, hand_name))
