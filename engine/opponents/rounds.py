"""The betting, replayed from a view's log, and played forward to ask "what if?"."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import RANKS
from engine.events import Acted, Dealt, Posted, Returned
from engine.opponents.spots import CALL, FOLD, RAISE, Spot, Stance, usual_mix
from engine.value import Value, with_item
from engine.variants import Rules, Variant
from engine.views import HandView

_FRESH: tuple[Stance, ...] = ("fresh",)


class Round(Value):
    """Tuples run by position."""

    rules: Rules
    stacks: tuple[int, ...]
    paid: tuple[int, ...]
    bets: tuple[int, ...]
    live: tuple[int, ...]
    stances: tuple[Stance, ...]
    widths: tuple[float, ...]
    antes: int = 0
    street: int = 0
    price: int = 0
    wagers: int = 0
    raiser: int | None = None
    risked: int = 0
    initiative: int | None = None

    @property
    def fixed_raise(self) -> int:
        rules = self.rules
        return rules.big_bet if rules.variant.streets[self.street].big_bet else rules.small_bet

    def opponents(self, position: int) -> list[int]:
        return [other for other in self.live if other != position]

    def must_act(self, position: int) -> bool:
        owes = self.bets[position] < self.price or self.stances[position] == "fresh"
        return owes and self.stacks[position] > 0

    def spot(self, position: int) -> Spot:
        rules, stacks, bets = self.rules, self.stacks, self.bets
        others = self.opponents(position)
        covered = max(stacks[other] + bets[other] for other in others) - bets[position]
        depth = max(1, min(stacks[position], covered))
        to_call = min(self.price - bets[position], depth)
        behind = [other for other in others if stacks[other] and self.stances[other] == "fresh"]
        reach = self.paid[position] + depth
        fixed_limit = rules.limit == "fixed-limit"
        wagers_made = self.wagers if self.street else self.wagers + 1  # The forced bet is one.
        capped = fixed_limit and wagers_made > (rules.raise_cap or 99)
        own = self.initiative == position
        return Spot(
            first_round=not self.street,
            rounds_left=len(rules.variant.streets) - 1 - self.street,
            fixed_limit=fixed_limit,
            closeness=closeness(rules.variant),
            stance=self.stances[position],
            wagers=self.wagers,
            pot=self.antes + sum(min(chips, reach) for chips in self.paid) or 1,
            to_call=to_call,
            risked=self.risked - (self.price - bets[position] - to_call),
            depth=depth,
            blind=rules.small_bet if self.wagers else max(rules.small_bet, self.price),
            can_raise=depth > to_call and not capped,
            opponents=len(others),
            behind=len(behind),
            last=rules.variant.has_blinds and position > others[-1],
            initiative="own" if own else "to come" if self.initiative in behind else "none",
            width=self.widths[position],
            raiser_width=1 if self.raiser is None else self.widths[self.raiser],
        )

    def after(self, position: int, total: int) -> "Round":
        """Once the player has checked, called or raised to `total`."""
        spot, raised = self.spot(position), total > self.price
        width = spot.width
        stance: Stance = "aggressive" if raised else "passive"
        if spot.first_round:
            usual = usual_mix(spot)
            share = usual.raise_ * size_tell(spot.oversize(total - self.price))
            width = max(0.02, width * (min(share, 1) if raised else 1 - usual.fold))
        return replace(
            self.paying(position, total - self.bets[position]),
            stances=with_item(self.stances, position, stance),
            widths=with_item(self.widths, position, width),
            wagers=self.wagers + raised,
            raiser=position if raised else self.raiser,
            risked=total - self.bets[position] if raised else self.risked,
        )

    def paying(self, position: int, chips: int) -> "Round":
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


def closeness(variant: Variant) -> int:
    """Extra cards, a short deck and a split pot each bring hands closer together."""
    plain = variant.streets[0].down == 2 and variant.has_blinds
    return (not plain or variant.rankings[0].ranks != RANKS) + (len(variant.rankings) > 1)


def size_tell(oversize: float) -> float:
    """Larger wagers are made with fewer hands. This is how many, beside the usual size."""
    return float(0.7 ** max(oversize, -0.3))


def replay(view: HandView) -> tuple[list[Turn], Round]:
    """Every choice so far, and where they have led."""
    count = len(view.players)
    nothing, stacks = (0,) * count, tuple(player.starting_stack for player in view.players)
    fresh = _FRESH * count
    now = Round(view.rules, stacks, nothing, nothing, tuple(range(count)), fresh, (1.0,) * count)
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
                choice = FOLD if move == "fold" else CALL if move in ("check", "call") else RAISE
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
