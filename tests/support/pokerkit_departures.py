"""Where pokerkit's rules are not ours.

Each function names the departure that accounts for a difference, or returns None. A departure
applies only in the situation that defines it, which is read from pokerkit's own state.
"""

from pokerkit import CardBurning, ChipsPushing, CompletionBettingOrRaisingTo, HoleDealing

from engine.events import Won
from tests.support.hands import events


def in_forced_bets(peer, rules, forced):
    """Differences that change the chips in the pot, so that the hands cannot be kept in step."""
    if forced.blinds:
        largest, big_blind = forced.blinds[-1], forced.blinds[1]
        stack = peer.starting_stacks[big_blind.position]
        if forced.blinds_first and stack < big_blind.amount + forced.antes[big_blind.position]:
            return "short big-blind ante"
        if peer.get_effective_blind_or_straddle(largest.position) < largest.amount:
            return "short big blind or straddle"
    if peer.street_index == 0 and 0 < max(peer.bets) < rules.bring_in:
        return "short bring-in"
    return None


def in_raising(peer, rules, forced, ours, theirs):
    """`ours` and `theirs` are the least and most to raise to, or None where raising is closed."""
    position, price = peer.actor_index, max(peer.bets)
    all_in_to = peer.stacks[position] + peer.bets[position]
    blind = forced.blinds[-1].amount if forced.blinds and peer.street_index == 0 else 0
    stake = peer.street.min_completion_betting_or_raising_amount
    bring_in = rules.bring_in if peer.street_index == 0 else 0
    totals = _wagers_this_round(peer)
    rises = [total - before for total, before in zip(totals, [blind, *totals], strict=False)]

    if rules.limit == "fixed-limit":
        if ours != _fixed_limit_raise(peer, blind, bring_in, totals):
            return None
        if any(rise < stake for rise in rises):
            return "fixed-limit short all-in"
        return "fixed-limit cap" if blind and len(totals) == 3 else None

    full_size = max([stake, blind, *rises])
    faced = price - peer.bets[position]
    if ours is None:
        if position not in _actors_this_round(peer) or faced >= full_size:
            return None
        if max(rises) < max(stake, blind):
            return "short all-in as the first wager"
        # It takes what a completion added to the bring-in for the size of a full raise.
        completed = bring_in and peer.completion_betting_or_raising_amount < stake
        return "short all-in after a completion" if completed else None
    if theirs is None:
        if bring_in and totals and max(totals[0], peer.bets[position]) < stake <= price:
            return "short all-in over the bring-in"
        # It adds up short all-ins until they make a full raise, then starts again from nothing.
        forgotten = len(rises) > 2 and rises[-1] < full_size <= faced
        return "short all-ins after a reopening" if forgotten else None

    least, most = theirs
    reasons = []
    if blind > stake and full_size == blind and least < min(price + blind, all_in_to):
        least = min(price + blind, all_in_to)
        reasons.append("straddle")
    if bring_in and totals and price < stake:
        least = min(stake, all_in_to)
        reasons.append("short all-in over the bring-in")
    if rules.limit == "pot-limit":
        unposted = sum(
            due.amount - peer.get_effective_blind_or_straddle(due.position)
            for due in (forced.blinds if blind else ())
        )
        most = min(max(least, price + faced + peer.total_pot_amount + unposted), all_in_to)
        if unposted:
            reasons.append("pot limit with a short blind")
    return reasons[0] if reasons and ours == (least, most) else None


def in_payout(peer, hand):
    pushes = [push for push in peer.operations if isinstance(push, ChipsPushing)]
    for push in pushes:
        paid = [position for position, amount in enumerate(push.amounts) if amount]
        if push.hand_type_index == 1 and len(paid) > 1 and not peer.get_hand(paid[0], 0, 1):
            return "low half of a side pot that has no low"

    our_pots = len({won.pot for won in events(hand, Won)})
    gap = max(abs(ours - theirs) for ours, theirs in zip(hand.stacks, peer.stacks, strict=True))
    shares = [[amount for amount in push.amounts if amount] for push in pushes]
    odd_chips = [split[0] - split[-1] for split in shares]
    if len({push.pot_index for push in pushes}) < our_pots:
        was_split = len(pushes) > 1 or len(shares[0]) > 1
        return "merged side pots" if was_split and gap < our_pots + sum(odd_chips) else None
    piled_up = sum(odd - 1 for odd in odd_chips if odd > 1)
    return "odd chips" if gap <= piled_up else None


def _fixed_limit_raise(peer, blind, bring_in, totals):
    """What our rules allow: half a bet counts as a whole one, and the fourth is the last."""
    position, stake = peer.actor_index, peer.street.min_completion_betting_or_raising_amount
    bet, wagers = peer.bets[position], [0, blind] if blind else [0]
    for total in totals:
        if total - wagers[-1] >= stake / 2:
            wagers.append(total)
    completed = bring_in and len(wagers) == 2 and bet < wagers[1]
    reopened = completed or max(peer.bets) - bet >= stake / 2
    if len(wagers) > 4 or (position in _actors_this_round(peer) and not reopened):
        return None
    return (min(wagers[-1] + stake, bet + peer.stacks[position]),) * 2


def _this_round(peer):
    for index in reversed(range(len(peer.operations))):
        if isinstance(peer.operations[index], CardBurning | HoleDealing):
            return peer.operations[index + 1 :]
    return []


def _wagers_this_round(peer):
    operations = _this_round(peer)
    return [each.amount for each in operations if isinstance(each, CompletionBettingOrRaisingTo)]


def _actors_this_round(peer):
    return {getattr(operation, "player_index", None) for operation in _this_round(peer)}
