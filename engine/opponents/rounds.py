"""The betting, replayed from a view's log, and played forward to ask "what if?"."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import RANKS
from engine.events import Acted, Dealt, Posted, Returned
from engine.opponents.spots import CALL, FOLD, RAISE, Initiative, Spot, Stance, usual_mix
from engine.solver.situation import SOLVED_GAME
from engine.value import Value, with_item
from engine.variants import Rules, Variant
from engine.views import HandView

_FRESH: tuple[Stance, ...] = ("fresh",)
_CHOICES = {"fold": FOLD, "check": CALL, "call": CALL}
"""Any other move is a raise."""


class Round(Value):
    """The betting at one moment, with no cards and no checks of what is legal.

    Tuples run by position.
    """

    rules: Rules
    stacks: tuple[int, ...]
    paid: tuple[int, ...]
    bets: tuple[int, ...]
    live: tuple[int, ...]
    """The positions that have not folded."""
    stances: tuple[Stance, ...]
    widths: tuple[float, ...]
    """The share of starting hands that each player would have played as they have."""
    antes: int = 0
    street: int = 0
    price: int = 0
    """The bet to match."""
    wagers: int = 0
    raiser: int | None = None
    risked: int = 0
    """What the last bet or raise cost its maker."""
    initiative: int | None = None
    """Who made the last bet or raise of the round before."""

    @property
    def fixed_raise(self) -> int:
        """The size of a bet on this street, at fixed limit."""
        rules = self.rules
        return rules.big_bet if rules.variant.streets[self.street].big_bet else rules.small_bet

    def opponents(self, position: int) -> list[int]:
        return [other for other in self.live if other != position]

    def must_act(self, position: int) -> bool:
        """Whether the player has chips, and has yet to act in this round or to match the bet."""
        owes = self.bets[position] < self.price or self.stances[position] == "fresh"
        return owes and self.stacks[position] > 0

    def spot(self, position: int) -> Spot:
        """The decision that a player would face, were it their turn."""
        rules = self.rules
        stacks = self.stacks
        bets = self.bets
        others = self.opponents(position)
        covered = max(stacks[other] + bets[other] for other in others) - bets[position]
        depth = max(1, min(stacks[position], covered))
        to_call = min(self.price - bets[position], depth)
        behind = [other for other in others if stacks[other] and self.stances[other] == "fresh"]
        reach = self.paid[position] + depth
        fixed_limit = rules.limit == "fixed-limit"
        wagers_made = self.wagers if self.street else self.wagers + 1  # The forced bet is one.
        capped = fixed_limit and wagers_made > (rules.raise_cap or 99)
        # Until someone raises, a straddle is the blind.
        blind = rules.small_bet if self.wagers else max(rules.small_bet, self.price)
        pot = self.antes + sum(min(chips, reach) for chips in self.paid)
        return Spot(
            first_round=not self.street,
            rounds_left=len(rules.variant.streets) - 1 - self.street,
            fixed_limit=fixed_limit,
            closeness=closeness(rules.variant),
            stance=self.stances[position],
            wagers=self.wagers,
            pot=max(1, pot),
            to_call=to_call,
            risked=self.risked - (self.price - bets[position] - to_call),
            depth=depth,
            blind=blind,
            can_raise=depth > to_call and not capped,
            opponents=len(others),
            behind=len(behind),
            last=rules.variant.has_blinds and position > others[-1],
            initiative=self._initiative_for(position, behind),
            width=self.widths[position],
            raiser_width=1 if self.raiser is None else self.widths[self.raiser],
        )

    def _initiative_for(self, position: int, behind: list[int]) -> Initiative:
        if self.initiative == position:
            return "own"
        return "to come" if self.initiative in behind else "none"

    def after(self, position: int, total: int) -> "Round":
        """The round once the player has checked, called or raised to `total`."""
        spot = self.spot(position)
        raised = total > self.price
        width = spot.width
        stance: Stance = "aggressive" if raised else "passive"
        if spot.first_round:
            usual = usual_mix(spot)
            if raised:
                share = min(usual.raise_ * size_tell(spot.oversize(total - self.price)), 1)
            else:
                share = _as_wide_as_a_call(1 - usual.fold)
            width = max(0.02, width * share)
        return replace(
            self.paying(position, total - self.bets[position]),
            stances=with_item(self.stances, position, stance),
            widths=with_item(self.widths, position, width),
            wagers=self.wagers + raised,
            raiser=position if raised else self.raiser,
            risked=total - self.bets[position] if raised else self.risked,
        )

    def paying(self, position: int, chips: int) -> "Round":
        """The round once the player has added `chips` to their bet, which may be negative."""
        bet = self.bets[position] + chips
        return replace(
            self,
            stacks=with_item(self.stacks, position, self.stacks[position] - chips),
            paid=with_item(self.paid, position, self.paid[position] + chips),
            bets=with_item(self.bets, position, bet),
            price=max(self.price, bet),
        )


class Turn(NamedTuple):
    """A choice that a player made."""

    street: int
    position: int
    spot: Spot
    choice: int
    """`FOLD`, `CALL` or `RAISE`."""
    oversize: float
    """That of a raise, as `Spot.oversize` measures it, and otherwise 0."""


def closeness(variant: Variant) -> int:
    """How near together a game's hands run, from 0 to 2.

    Extra cards or a short deck bring them closer, and so does a split pot.
    """
    two_cards = variant.streets[0].down == 2 and variant.has_blinds
    short_deck = variant.rankings[0].ranks != RANKS
    split_pot = len(variant.rankings) > 1
    return int(short_deck or not two_cards) + int(split_pot)


def is_plain_holdem(rules: Rules) -> bool:
    """Whether it is the game that `engine.solver` knows: no-limit Hold'em, with nothing wild."""
    return rules.variant == SOLVED_GAME and rules.limit == "no-limit" and not rules.wilds


def _as_wide_as_a_call(staying: float) -> float:
    """The share of a range that a call is as weak as, where `staying` of it would not have folded.

    The best hands would have raised, so a caller gives up to a raise as a wider range does.
    """
    return max(staying, min(3 * staying, 0.6))


def size_tell(oversize: float) -> float:
    """How many hands a wager is made with, beside one of the usual size. Larger means fewer."""
    return float(0.7 ** max(oversize, -0.3))


def replay(view: HandView) -> tuple[list[Turn], Round]:
    """Every choice so far, and where they have led."""
    count = len(view.players)
    nothing = (0,) * count
    stacks = tuple(player.starting_stack for player in view.players)
    fresh = _FRESH * count
    now = Round(
        rules=view.rules,
        stacks=stacks,
        paid=nothing,
        bets=nothing,
        live=tuple(range(count)),
        stances=fresh,
        widths=(1.0,) * count,
    )
    turns = []
    for event in view.log:
        match event:
            case Posted(position, "ante", amount):
                stacks = with_item(now.stacks, position, now.stacks[position] - amount)
                now = replace(now, stacks=stacks, antes=now.antes + amount)
            case Posted(position, _, amount) | Acted(position, "bring-in", amount):
                now = now.paying(position, amount)
            case Returned(position, amount):
                now = now.paying(position, -amount)
            case Dealt(street) if street:
                now = replace(now, street=street, initiative=now.raiser, raiser=None)
                now = replace(now, bets=nothing, stances=fresh, price=0, wagers=0)
            case Acted(position, move, _, total):
                choice = _CHOICES.get(move, RAISE)
                if choice != RAISE:  # A forced bet that was posted short does not lower the price.
                    now = replace(now, price=max(now.price, total))
                spot = now.spot(position)
                oversize = spot.oversize(total - now.price) if choice == RAISE else 0
                turns.append(Turn(now.street, position, spot, choice, oversize))
                if choice == FOLD:
                    now = replace(now, live=tuple(now.opponents(position)))
                else:
                    now = now.after(position, total)
    return turns, replace(now, price=max(now.price, view.price))
