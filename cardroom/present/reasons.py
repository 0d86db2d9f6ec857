"""Why a showdown went as it did, where a beginner would not see it at a glance.

Each share of each pot is a contest between its winners and the best hand that was shown against
them. A hand that was not shown takes no part, so nothing here describes one or hints at it.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cardroom.language import listed, tr, tr_plural
from cardroom.present import comparisons
from cardroom.present.card_words import dashed
from cardroom.present.games import share_names
from cardroom.present.hand_words import WildsPart, number_word, wilds_part
from engine.cards import ACE, Card, rank_of
from engine.ranking import NO_HAND, Category, MadeHand, Ranking
from engine.ranking.draws import HAND_SIZE, HandSoFar, barred_hand
from engine.ranking.margins import Margin, Shape, made_shape, margin_between
from engine.ranking.names import BADUGI_SIZE
from engine.views import HandView, Payout


class _Rival(NamedTuple):
    """The best hand that was shown in a contest, and lost it."""

    name: str
    cards: HandSoFar
    shape: Shape
    own_cards: set[Card]
    """Those of their own that play."""


class _Contest(NamedTuple):
    """One share of one pot: on one board, and for high or for low."""

    pot: int
    run: int
    half: int
    ranking: Ranking
    winners: list[int]
    made: MadeHand
    """The first winner's hand."""

    @property
    def shape(self) -> Shape:
        return made_shape(self.ranking, self.made)


def showdown_reasons(hand: HandView, names: list[str]) -> Iterator[str]:
    """Sentences that explain the result, the most needed first. `names` is by position."""
    contests = _contests(hand)
    several_winners = len({payout.won.position for payout in hand.payouts}) > 1
    if reason := _side_pot_reason(hand, names):
        yield reason
    if several_winners and len(hand.boards) > 1:
        yield tr("Each board is for half the pot.")
    decisive = _without_repeats(contests)
    reasons = [(contest, _tie_reason(hand, contest, names)) for contest in decisive]
    reasons += [(contest, _no_low_reason(hand, contest)) for contest in contests]
    reasons += [(contest, _winning_reason(hand, contest, names)) for contest in decisive]
    for contest, reason in reasons:
        if reason:
            yield _on_board(contest.run, reason) if len(hand.boards) > 1 else reason
    if several_winners and any(contest.half for contest in contests):
        yield tr("The best high and the best low split the pot.")


def _on_board(run: int, reason: str) -> str:
    if run:
        return tr("Second board: {reason}", reason=reason)
    # Translators: an all-in may be dealt out twice, on two boards of shared cards. {reason} is a
    # whole sentence. If no capital may follow a colon, use a full stop.
    return tr("First board: {reason}", reason=reason)


def _contests(hand: HandView) -> list[_Contest]:
    """The shares that were won at a showdown, the main pot's first."""
    shares: dict[tuple[int, int, int], list[Payout]] = defaultdict(list)
    for payout in hand.payouts:
        shares[payout.won.pot, payout.won.run, payout.won.half].append(payout)
    contests = []
    for (pot, run, half), payouts in shares.items():
        if made := payouts[0].hand:
            winners = [payout.won.position for payout in payouts]
            ranking = hand.rules.variant.rankings[half]
            contests.append(_Contest(pot, run, half, ranking, winners, made))
    return contests


def _without_repeats(contests: list[_Contest]) -> list[_Contest]:
    """The contests, less those where the winners of one pot take the next with the same hand."""
    firsts: dict[tuple[int, ...], _Contest] = {}
    for contest in contests:
        firsts.setdefault((contest.run, contest.half, *contest.winners), contest)
    return list(firsts.values())


def _shown_in(hand: HandView, pot: int) -> list[int]:
    """The players who could win a pot, and who have shown their cards."""
    levels = sorted({player.paid for player in hand.players if not player.folded})
    level = levels[pot - len(hand.pots)]
    return [
        position
        for position, player in enumerate(hand.players)
        if player.shown and not player.folded and player.paid >= level
    ]


def _shown_cards(hand: HandView, position: int, run: int, ranking: Ranking) -> HandSoFar:
    player = hand.players[position]
    used = hand.rules.variant.hole_cards_used
    return HandSoFar(ranking, hand.rules.wilds, used, player.shown + player.up, hand.boards[run])


def _best_rival(hand: HandView, contest: _Contest, names: list[str]) -> _Rival | None:
    shown = {
        position: _shown_cards(hand, position, contest.run, contest.ranking)
        for position in _shown_in(hand, contest.pot)
    }
    strengths = {position: cards.strength for position, cards in shown.items()}
    losers = [position for position in shown if strengths[position] < contest.made.strength]
    if not losers:
        return None
    position = max(losers, key=strengths.__getitem__)
    cards = shown[position]
    made = cards.judge.best_hand(cards.held, cards.board)
    if made is None:
        return None
    own_cards = set(cards.held).intersection(made.cards)
    return _Rival(names[position], cards, made_shape(contest.ranking, made), own_cards)


def _are_the_only_winners(hand: HandView, contest: _Contest) -> bool:
    return all(payout.won.position in contest.winners for payout in hand.payouts)


def _side_pot_reason(hand: HandView, names: list[str]) -> str:
    """Why a winner did not take the last pot as well."""
    winners = dict.fromkeys(payout.won.position for payout in hand.payouts if payout.hand)
    short = [winner for winner in winners if winner not in _shown_in(hand, len(hand.pots) - 1)]
    if len(short) == 1 and len(hand.pots) == 2:
        return tr("{name} was all-in, with no chips in the side pot.", name=names[short[0]])
    return tr("An all-in player wins only the bets they matched.") if short else ""


def _tie_reason(hand: HandView, contest: _Contest, names: list[str]) -> str:
    count = len(contest.winners)
    if count == 1:
        return ""
    share = share_names(hand.rules)[contest.half]
    tied = listed([names[winner] for winner in contest.winners])
    if contest.pot and share:
        # Translators: {names} is two or more players, and {half} is "high" or "low".
        return tr("{names} tie for {half} in a side pot.", names=tied, half=share)
    if contest.pot:
        return tr("{names} tie for a side pot.", names=tied)
    if share:
        return tr("{names} tie for {half}.", names=tied, half=share)
    if not _are_the_only_winners(hand, contest):
        return tr("{names} tie, so they split.", names=tied)
    cards = _shown_cards(hand, contest.winners[0], contest.run, contest.ranking)
    if len(cards.board) == HAND_SIZE and cards.board_strength == contest.made.strength:
        if count == 2:
            # Translators: the five shared cards are each player's best hand.
            return tr("Both play the board, so they split.")
        # Translators: {number} counts the players, from "three" to "nine".
        return tr("All {number} play the board, so they split.", number=number_word(count))
    if len(cards.held + cards.board) > HAND_SIZE:
        return tr("Their best five cards tie, so they split.")
    return tr("Their hands tie, so they split.")


def _no_low_reason(hand: HandView, contest: _Contest) -> str:
    """Why a hi-lo pot was not halved. A low that would win is always shown."""
    rankings = hand.rules.variant.rankings
    if len(rankings) == 1 or contest.half:
        return ""

    def has_a_low(pot: int) -> bool:
        lows = (_shown_cards(hand, who, contest.run, rankings[1]) for who in _shown_in(hand, pot))
        return any(low.strength != NO_HAND for low in lows)

    if has_a_low(contest.pot):
        return ""
    if contest.pot == 0 or not has_a_low(0):
        return tr("Nobody has a low, so high takes all.")
    return tr("High takes all of a side pot that has no low.")


def _winning_reason(hand: HandView, contest: _Contest, names: list[str]) -> str:
    """Why the winning hand is the best, unless its name says so."""
    rival = _best_rival(hand, contest, names)
    winner = names[contest.winners[0]]
    take_everything = _are_the_only_winners(hand, contest)
    owner = None if take_everything else winner
    if contest.ranking.lowball:
        return _low_reason(contest, rival, owner)
    if rival and (reason := _high_reason(contest, rival, owner)):
        return reason
    is_sole_winner = take_everything and len(contest.winners) == 1
    return _makeup_reason(contest, None if is_sole_winner else winner)


def _high_reason(contest: _Contest, rival: _Rival, owner: str | None) -> str:
    """Why a high hand beats the best one that was shown against it.

    `owner` is the winner's name, where the sentence has to give it.
    """
    shape = contest.shape
    barred = barred_hand(rival.cards, rival.shape.category)
    order = contest.ranking.categories
    used = rival.cards.hole_cards_used
    if barred and used and order.index(barred) >= order.index(shape.category):
        return _barred_reason(barred, rival.name, used)
    if (shape.category, rival.shape.category) == (Category.FLUSH, Category.FULL_HOUSE):
        return tr("A flush beats a full house in short deck.")
    margin = margin_between(shape, rival.shape)
    if margin is None:
        return ""
    if shape.category is Category.FLUSH or margin.place >= len(shape.core):
        comparison = _single_card_comparison(shape, margin, rival)
        return comparison.worded(owner, margin.winning_rank, rival.name, margin.unmatched_rank)
    if of_cores := _core_comparison(shape, margin):
        return of_cores.worded(owner, margin.winning_rank, rival.name, margin.losing_rank)
    return ""


def _barred_reason(barred: Category, name: str, used: int) -> str:
    number = number_word(used)
    if barred is Category.FLUSH:
        # Translators: a hand must use exactly {number} of the player's own cards. It is "two".
        return tr(
            "{name} has no flush: exactly {number} of their cards play.", name=name, number=number
        )
    return tr(
        "{name} has no straight: exactly {number} of their cards play.", name=name, number=number
    )


def _single_card_comparison(shape: Shape, margin: Margin, rival: _Rival) -> comparisons.Comparison:
    """The kicker or flush card that decided, and the rival's if that is one of their own cards."""
    is_flush = shape.category is Category.FLUSH
    if margin.unmatched_rank in map(rank_of, rival.own_cards):
        return comparisons.FLUSH_CARDS if is_flush else comparisons.KICKERS
    return comparisons.WINNERS_FLUSH_CARD if is_flush else comparisons.WINNERS_KICKER


def _core_comparison(shape: Shape, margin: Margin) -> comparisons.Comparison | None:
    """Why one hand beats another of its kind, where the winner's line does not name its ranks."""
    match shape.category:
        case Category.TWO_PAIR:
            return comparisons.SECOND_PAIRS if margin.place else comparisons.HIGHER_PAIRS
        case Category.STRAIGHT | Category.STRAIGHT_FLUSH:
            return comparisons.STRAIGHTS
        case Category.FULL_HOUSE:
            return comparisons.FULL_HOUSE_PAIRS if margin.place else comparisons.FULL_HOUSE_THREES
        case _:
            return None


def _makeup_reason(contest: _Contest, owner: str | None) -> str:
    """How cards that do not look like the winning hand make it."""
    shape = contest.shape
    if part := wilds_part(contest.made, shape.category):
        return f"{part.statement}." if owner is None else _wilds_for(owner, part)
    is_straight = shape.category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
    if not is_straight or shape.ranks[-1] != ACE:
        return ""
    cards = dashed(reversed(shape.ranks))
    if owner is None:
        # Translators: {cards} is a straight, such as "A-2-3-4-5".
        return tr("The ace plays low in {cards}.", cards=cards)
    return tr("For {name}, the ace plays low in {cards}.", name=owner, cards=cards)


def _wilds_for(name: str, part: WildsPart) -> str:
    wild, meaning = part
    if wild:
        # Translators: {wild} is "the joker" or "the wild two". {card} is "a king" or "a heart".
        return tr("For {name}, {wild} counts as {card}.", name=name, wild=wild, card=meaning)
    # Translators: {cards} is "kings", "hearts" or "a king and a nine".
    return tr("For {name}, the wilds count as {cards}.", name=name, cards=meaning)


def _low_reason(contest: _Contest, rival: _Rival | None, owner: str | None) -> str:
    """Why a low hand wins. Half of a hi-lo pot needs a reason only when it was close."""
    shape = contest.shape
    margin = margin_between(shape, rival.shape) if rival else None
    is_short_badugi = contest.ranking.badugi and len(shape.ranks) < BADUGI_SIZE
    if rival and margin and (margin.place or is_short_badugi):
        comparison = comparisons.LOW_CARDS
        return comparison.worded(owner, margin.winning_rank, rival.name, margin.losing_rank)
    if contest.ranking.qualifier:
        return ""
    if rival and (left := len(rival.shape.ranks)) < len(shape.ranks):
        # Translators: in Badugi. {number} is "one", "two" or "three".
        return tr_plural(
            "Without repeated suits or ranks, {name} has only {number} card.",
            "Without repeated suits or ranks, {name} has only {number} cards.",
            left,
            name=rival.name,
            number=number_word(left),
        )
    if is_short_badugi:
        return tr("A repeated suit or rank does not count.")
    if rival and rival.shape.category is Category.STRAIGHT:
        return tr("The lowest hand wins, and a straight is bad.")
    if rival and rival.shape.category is Category.FLUSH:
        return tr("The lowest hand wins, and a flush is bad.")
    if rival and rival.shape.core == [ACE] and not contest.ranking.ace_low:
        return tr("The lowest hand wins, and aces are high.")
    return tr("The lowest hand wins.")
