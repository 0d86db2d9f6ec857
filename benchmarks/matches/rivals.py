"""Reference opponents. Each gets the same view as a computer player."""

from collections.abc import Callable, Mapping
from random import Random
from statistics import fmean

from engine.actions import Action, BetOptions, Call, Fold, RaiseTo
from engine.amounts import pot_share_total
from engine.cards import ACE, JACK, KING, RANK_LETTERS, SUIT_LETTERS, Card, rank_of, suit_of
from engine.opponents import Profile, Read, decide
from engine.opponents.solving import decide_by_solving
from engine.solver.situation import WHOLE_BOARD
from engine.views import HandView

Player = Callable[[HandView, Mapping[int, Read], Random], Action]
Rule = Callable[[HandView, BetOptions, Random], Action]

ALL_IN_POTS = 1_000_000
"""A wager of so many pots is more than any stack."""
_SAMPLES = 100


def computer(profile: Profile) -> Player:
    return lambda view, reads, rng: decide(view, profile, reads, rng).action


def forgetful(player: Player) -> Player:
    """The same player, meeting a stranger in every hand."""
    return lambda view, reads, rng: player(view, {}, rng)


def solving(view: HandView, reads: Mapping[int, Read], rng: Random) -> Action:
    """The hard player, with the solver wherever that has an answer."""
    decision = decide_by_solving(view, reads, rng) or decide(view, Profile("hard"), reads, rng)
    return decision.action


def by_rule(rule: Rule) -> Player:
    """A player who bets by this rule, and throws cards as well as the hard player does."""

    def play(view: HandView, reads: Mapping[int, Read], rng: Random) -> Action:
        if not isinstance(view.options, BetOptions):
            return decide(view, Profile("hard"), {}, rng).action
        return rule(view, view.options, rng)

    return play


def wager(view: HandView, options: BetOptions, pots: float) -> Action:
    """The legal wager nearest to this share of the pot, or a call where there is none."""
    if options.no_raise:
        return Call()
    return RaiseTo(min(max(pot_share_total(view, options, pots), options.min_to), options.max_to))


def give_up(options: BetOptions) -> Action:
    """Fold, unless a check is free or the bring-in is due."""
    return Fold() if options.to_call and not options.bring_in else Call()


def always_wagers(pots: float) -> Player:
    return by_rule(lambda view, options, rng: wager(view, options, pots))


always_call = by_rule(lambda view, options, rng: Call())
always_minimum_raise = always_wagers(0)
always_pot = always_wagers(1)
always_all_in = always_wagers(ALL_IN_POTS)


@by_rule
def tight(view: HandView, options: BetOptions, rng: Random) -> Action:
    """Plays about one hand in seven, bets only with a good one, and never bluffs."""
    if view.street:
        beats = share_beaten(view, rng, to_come=0)
        raises = beats > (0.96 if options.to_call else 0.85)
        calls = beats > 0.8
    else:
        low, high = sorted(map(rank_of, view.cards))
        suited = suit_of(view.cards[0]) == suit_of(view.cards[1])
        premium = low == high >= JACK or (low, high) == (KING, ACE)
        good = low == high >= 5 or (low + high + 2 * suited >= 24 and low >= 9)
        raises = premium or (good and view.price <= view.rules.small_bet)
        calls = premium or (good and options.to_call <= 10 * view.rules.small_bet)
    if raises:
        return wager(view, options, 0.75)
    return Call() if calls else give_up(options)


@by_rule
def pot_odds(view: HandView, options: BetOptions, rng: Random) -> Action:
    """Weighs its equity against random hands, with a margin, and sometimes bluffs."""
    opponents = sum(not player.folded for player in view.players) - 1
    equity = equity_against_one(view, rng) ** (min(opponents, 2) ** 0.5)
    odds = options.to_call / (view.pot + options.to_call)
    if equity > 0.58 + 0.6 * odds * (view.price > view.rules.small_bet):
        return wager(view, options, rng.choice((0.5, 0.75, 1)))
    if not options.to_call and rng.random() < 0.15:
        return wager(view, options, 0.6)
    return Call() if equity > 0.1 + 1.2 * odds else give_up(options)


@by_rule
def honest(view: HandView, options: BetOptions, rng: Random) -> Action:
    """In any game, bets what it has made so far, and calls if that is better than its price."""
    (rival,) = (player for seat, player in enumerate(view.players) if seat != view.viewer)
    own = view.cards + view.players[view.viewer].up
    board = view.boards[0]
    unseen = [card for card in view.rules.deck if card not in own + board + rival.up]
    others = [(*rng.sample(unseen, rival.face_down), *rival.up) for _ in range(20)]
    beats = max(
        fmean(strength > judge.strength(other, board) for other in others)
        for judge in view.rules.judges
        for strength in [judge.strength(own, board)]
    )
    if beats > (0.9 if view.price > view.rules.small_bet else 0.7):
        return wager(view, options, 0.75)
    odds = options.to_call / (view.pot + options.to_call)
    return Call() if beats > 1.3 * odds else give_up(options)


def rlcard_agent(pots: float) -> Player:
    """rlcard's limit player. It raises by this share of the pot, and checks instead of folding."""
    from rlcard.models.limitholdem_rule_models import LimitholdemRuleAgentV1

    def text(card: Card) -> str:
        return SUIT_LETTERS[suit_of(card)].upper() + RANK_LETTERS[rank_of(card) - 2]

    def rule(view: HandView, options: BetOptions, rng: Random) -> Action:
        legal = ["call" if options.to_call else "check", "fold"]
        if not options.no_raise:
            legal.append("raise")
        cards = {"hand": [*map(text, view.cards)], "public_cards": [*map(text, view.boards[0])]}
        move = LimitholdemRuleAgentV1.step({"raw_legal_actions": legal, "raw_obs": cards})
        if move == "raise":
            return wager(view, options, pots)
        return give_up(options) if move == "fold" else Call()

    return by_rule(rule)


def equity_against_one(view: HandView, rng: Random) -> float:
    """The share of random hands that two cards beat, once the board is whole."""
    return share_beaten(view, rng, to_come=WHOLE_BOARD - len(view.boards[0]))


def share_beaten(view: HandView, rng: Random, to_come: int) -> float:
    """The share of random hands that two cards beat, after so many more cards on the board."""
    strength = view.rules.judges[0].strength
    board = view.boards[0]
    unseen = [card for card in view.rules.deck if card not in view.cards + board]
    halves = 0
    for _ in range(_SAMPLES):
        cards = tuple(rng.sample(unseen, 2 + to_come))
        own, other = (strength(held, board + cards[2:]) for held in (view.cards, cards[:2]))
        halves += (own > other) + (own >= other)
    return halves / 2 / _SAMPLES
