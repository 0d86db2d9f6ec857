"""Antes, blinds and straddles."""

from msgspec.structs import replace

from engine.events import Event, ForcedBet, Posted
from engine.hand.state import Hand
from engine.value import Value


class Blind(Value):
    position: int
    bet: ForcedBet
    amount: int


class ForcedBets(Value):
    """Nominal amounts. A short stack posts what it has."""

    blinds: tuple[Blind, ...] = ()
    antes: tuple[int, ...] = ()
    """By position."""
    pooled_antes: bool = False
    """Any winner of the main pot takes all the antes, even one who could not pay theirs."""
    blinds_first: bool = False
    """A short stack pays the blind before the ante, as with a big-blind ante."""
    bomb_pot: bool = False
    """The first betting round is skipped."""

    @property
    def first_to_act(self) -> int:
        """The position after the last blind or straddle. A missed blind does not move it."""
        last = [blind.position for blind in self.blinds if blind.bet != "missed blind"][-1:]
        return last[0] + 1 if last else 0


def post(hand: Hand, forced: ForcedBets) -> Hand:
    stacks, bets, paid = list(hand.stacks), list(hand.bets), list(hand.paid)
    antes = [Blind(position, "ante", ante) for position, ante in enumerate(forced.antes) if ante]
    pooled = shortfall = 0
    log: list[Event] = []
    for due in (*forced.blinds, *antes) if forced.blinds_first else (*antes, *forced.blinds):
        amount = min(due.amount, stacks[due.position])
        stacks[due.position] -= amount
        if due.bet != "ante":
            bets[due.position] += amount
            shortfall += due.amount - amount
        if due.bet == "ante" and forced.pooled_antes:
            pooled += amount
        else:
            paid[due.position] += amount
        if amount:
            log.append(Posted(due.position, due.bet, amount))
    return replace(
        hand,
        stacks=tuple(stacks),
        bets=tuple(bets),
        paid=tuple(paid),
        pooled=pooled,
        blind_shortfall=shortfall,
        log=tuple(log),
    )
