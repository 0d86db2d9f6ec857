"""How a tournament ends, by a win, a deal or a cancellation, and what everyone is paid.

Commands and deadlines only record a wish to end: a vote, an offer, or `Tournament.ending`.
`conclude`, which runs in every step, acts on it once no hand is in play.

Before the start, every entry is refunded. After it, every ending is paid in the same way. Those who
are out get the prizes for their places, and those still in share the rest by ICM. A winner is just
the case of one player still in. With fewer than two who turned up, it is refunded instead.
"""

from collections import Counter
from itertools import groupby

from msgspec.structs import replace

from engine.table.gaps import no_later_than
from engine.table.news import CashedOut, Result, Settled
from engine.tournament import absence, balancing, icm
from engine.tournament.announcements import CancelAsked, DealOff, DealOffered, Ended
from engine.tournament.commands import AnswerDeal, Cancel
from engine.tournament.errors import (
    AlreadyDecided,
    CannotCancel,
    Disqualified,
    NoDealDuringAddOn,
    NoDealOffered,
    NothingToShare,
    NotStillIn,
    NotTheOrganiser,
    OfferedThisLevel,
    TooSoonToDeal,
)
from engine.tournament.knockouts import places
from engine.tournament.payouts import apportion, points
from engine.tournament.state import Tournament
from engine.tournament.views import Ending, Offer

OFFER_SECONDS = 90
CANCEL_VOTE_SECONDS = 10 * 60
LAST_CALL_SECONDS = 60


def check_cancel(tournament: Tournament, command: Cancel) -> None:
    """Refuse someone who may neither cancel the tournament nor vote to."""
    by = command.by
    begun = tournament.phase != "registering"
    could_be_a_vote = begun and command.keep_weekly
    if not (could_be_a_vote or tournament.is_in_charge(by, admin=command.admin)):
        raise NotTheOrganiser
    if begun and not (by in tournament.still_in or tournament.is_referee(by, admin=command.admin)):
        raise CannotCancel
    if tournament.last_call_until is not None:
        raise AlreadyDecided


def cancel(tournament: Tournament, command: Cancel, now: float) -> Tournament:
    """Cancel before the start, or at a referee's word. From a player in play, count a vote."""
    check_cancel(tournament, command)
    by = command.by
    tournament = replace(tournament, repeats=tournament.repeats and command.keep_weekly)
    if tournament.phase == "registering":
        return replace(tournament, ending="cancelled")
    if by not in tournament.still_in:
        return tournament.due_to_end("stopped")
    if not tournament.cancel_votes:
        until = now + CANCEL_VOTE_SECONDS
        tournament = replace(tournament, cancel_votes_until=until).announcing(CancelAsked(by))
    return replace(tournament, cancel_votes=tuple({*tournament.cancel_votes, by}))


def answer_deal(tournament: Tournament, command: AnswerDeal) -> Tournament:
    """Agree to the deal on offer or call it off. With none on offer, agreeing makes one."""
    player = command.player
    offer = tournament.offer
    if player not in tournament.still_in:
        raise NotStillIn
    # Or they might be taken out as a no-show, after the others had agreed to their share.
    tournament = tournament.with_entrant(player, took_part=True)
    if offer and command.offer in (None, offer.number):
        if not command.agrees:
            return replace(tournament, offer=None).announcing(DealOff(player))
        agreed = tuple({*offer.agreed, player})
        return replace(tournament, offer=replace(offer, agreed=agreed))
    if command.offer is not None or not command.agrees:
        raise NoDealOffered
    return _offer_deal(tournament, player)


def _offer_deal(tournament: Tournament, player: int) -> Tournament:
    if player in tournament.disqualified:
        raise Disqualified
    if not tournament.prizes:
        raise NothingToShare
    if len(tournament.open_tables) > 1 or tournament.taking_entries:
        raise TooSoonToDeal
    if tournament.add_on_stage == "open":
        raise NoDealDuringAddOn
    # An offer stops play, so it must not be a way to stall.
    if (player, tournament.level) in tournament.offers:
        raise OfferedThisLevel
    offers = (*tournament.offers, (player, tournament.level))
    return replace(tournament, offer=Offer(number=len(offers), agreed=(player,)), offers=offers)


def on_deadline(tournament: Tournament, now: float) -> Tournament:
    """Act on whatever has run out: an offer, a vote, the last call, or the hold for absence."""
    offer = tournament.offer
    if offer and offer.until is not None and now >= offer.until:
        tournament = replace(tournament, offer=None).announcing(DealOff(None))
    if tournament.cancel_votes_until is not None and now >= tournament.cancel_votes_until:
        tournament = replace(tournament, cancel_votes=(), cancel_votes_until=None)
    if tournament.last_call_until is not None and now >= tournament.last_call_until:
        tournament = replace(tournament, ending="won")
    if tournament.held_until is not None and now >= tournament.held_until:
        tournament = replace(tournament, ending="deserted")
    return tournament


def after_downtime(tournament: Tournament, now: float) -> Tournament:
    """Start each wait for the players afresh, except a vote to cancel, which runs on."""
    offer = tournament.offer
    if offer and offer.until:
        tournament = replace(tournament, offer=replace(offer, until=now + OFFER_SECONDS))
    if tournament.last_call_until:
        tournament = replace(tournament, last_call_until=now + LAST_CALL_SECONDS)
    if tournament.held_until:
        tournament = replace(tournament, held_until=now + absence.HOLD_SECONDS)
    votes_until = no_later_than(tournament.cancel_votes_until, now + CANCEL_VOTE_SECONDS)
    return on_deadline(replace(tournament, cancel_votes_until=votes_until), now)


def conclude(tournament: Tournament, now: float) -> Tournament:
    """End the tournament if it is due to end. No hand is ever cut short for that."""
    if tournament.phase == "registering":
        return _refund(tournament, now) if tournament.ending else tournament
    still_in = set(tournament.still_in)
    if len(still_in) > 1 and still_in.issubset(tournament.cancel_votes):
        tournament = tournament.due_to_end("stopped")
    if tournament.hand_in_play:
        return tournament
    if len(still_in) <= 1:
        return _with_no_opponent_left(tournament, now)
    if tournament.ending:
        return _settle(tournament, now)
    offer = tournament.offer
    if offer and still_in.issubset(offer.agreed):
        return _settle(replace(tournament, ending="deal"), now)
    if offer and offer.until is None:
        opened = replace(offer, until=now + OFFER_SECONDS)
        return replace(tournament, offer=opened).announcing(DealOffered())
    return tournament


def _with_no_opponent_left(tournament: Tournament, now: float) -> Tournament:
    """Settle, unless someone who is out may enter again. They get a last call first."""
    if tournament.ending is None and absence.was_won_by_nobody(tournament):
        return _settle(replace(tournament, ending="deserted"), now)
    someone_may_re_enter = any(map(tournament.may_re_enter, tournament.entrants))
    if not (tournament.still_in and someone_may_re_enter):
        return _settle(replace(tournament, ending="won"), now)
    if tournament.last_call_until is None:
        return replace(tournament, last_call_until=now + LAST_CALL_SECONDS)
    return tournament


def shares(tournament: Tournament) -> dict[int, int]:
    """What the prizes that are left are worth to each player still in, largest stack first."""
    stacks = dict(sorted(tournament.stacks().items(), key=lambda item: -item[1]))
    left = tournament.prizes[: len(stacks)]
    worth = [1.0] * len(stacks)
    if len(stacks) > 1:
        worth = icm.equities(list(stacks.values()), left)
    return dict(zip(stacks, apportion(sum(left), worth), strict=True))


def would_count(tournament: Tournament, ending: Ending | None) -> bool:
    """Whether this ending would go in the records and, in the league, earn season points.

    Neither walking away nor an early deal should.
    """
    took_part = sum(entrant.took_part for entrant in tournament.entrants)
    if 2 * took_part < len(tournament.entrants):
        return False
    paid = len(tournament.prizes)
    if tournament.terms.payouts:  # They may pay everyone, who would be near from the first hand.
        paid = min(paid, len(tournament.entrants) // 2)
    near_the_prizes = len(tournament.still_in) <= paid + 1
    half_played = 2 * tournament.played >= 60 * tournament.structure.planned_minutes
    return ending == "won" or (ending == "deal" and (near_the_prizes or half_played))


def _settle(tournament: Tournament, now: float) -> Tournament:
    """End a tournament that has begun, among those who turned up for it."""
    tournament = absence.remove_no_shows(tournament, tournament.no_shows)
    for table in tournament.open_tables:
        tournament = balancing.close(tournament, table, now)
    if tournament.ending == "deserted":
        tournament = absence.back_to_checkpoint(tournament)
    if len(tournament.entrants) >= 2:
        return _pay_out(tournament, now)
    if tournament.ending in ("won", "deserted"):
        tournament = replace(tournament, ending="too few")
    return _refund(tournament, now)


def _refund(tournament: Tournament, now: float) -> Tournament:
    for entrant in tournament.entrants:
        paid = tournament.cost_of(entrant)
        tournament = tournament.reporting(CashedOut(entrant.player, paid, "closed"))
    return _end(tournament, now)


def _pay_out(tournament: Tournament, now: float) -> Tournament:
    placed = places(tournament)
    won = _prizes_won(tournament, placed)
    counts = would_count(tournament, tournament.ending)
    league = tournament.terms.league
    sharing = Counter(placed.values())
    scores = {place: points(place, len(placed), equals) for place, equals in sharing.items()}
    best_first = sorted(tournament.entrants, key=lambda entrant: placed[entrant.player])
    results = tuple(
        Result(
            entrant.player,
            placed[entrant.player],
            cost=tournament.cost_of(entrant),
            prize=won[entrant.player],
            bounties=tournament.bounties_of(entrant),
            knockouts=entrant.knockouts,
            points=scores[placed[entrant.player]] if counts and league else 0,
        )
        for entrant in best_first
    )
    tournament = replace(tournament, results=results).reporting(Settled(results, counts, league))
    return _end(tournament, now)


def _prizes_won(tournament: Tournament, placed: dict[int, int]) -> dict[int, int]:
    """Each player's prize. Those who went out tied split the prizes of the places they cover."""
    prizes = tournament.prizes
    won = shares(tournament)
    out = [player for player in placed if player not in won]
    for place, group in groupby(out, placed.__getitem__):
        tied = list(group)
        together = sum(prizes[place - 1 : place - 1 + len(tied)])
        won.update(zip(tied, apportion(together, [1] * len(tied)), strict=True))
    return won


def _end(tournament: Tournament, now: float) -> Tournament:
    over = replace(tournament, phase="over", ended_at=now, offer=None, hold=None, checkpoint=None)
    return over.announcing(Ended())
