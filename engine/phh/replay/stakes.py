"""The rules and the forced bets that a record stands for."""

from engine.events import ForcedBet
from engine.hand import Blind, ForcedBets
from engine.phh.read import Record
from engine.variants import Rules


def rules_of(record: Record) -> Rules:
    """The rules to replay a record by. Rooms cap raises differently, so there is no cap."""
    return Rules(
        record.game,
        record.limit,
        record.small_bet,
        record.big_bet,
        record.bring_in,
        raise_cap=None,
        wild=record.wild,
        run_twice=bool(record.second_board),
    )


def forced_bets_of(record: Record) -> ForcedBets:
    """The record's antes and blinds, by position, as the engine posts them."""
    players = len(record.stacks)
    # Heads-up, both lists start with the button, who is the second player.
    positions = (1, 0) if players == 2 else range(players)
    antes = [record.antes[position] for position in positions]
    entries = [
        (position, amount)
        for position, amount in zip(positions, record.blinds, strict=False)
        if amount
    ]
    one_pays_for_all = antes.count(0) == players - 1
    short_ante = any(stack < ante for stack, ante in zip(record.stacks, antes, strict=True))
    return ForcedBets(
        blinds=_blinds(entries, record, antes),
        antes=tuple(antes),
        # Trimming only limits what a short ante can win. Unequal antes are still dead money.
        pooled_antes=not (record.trim_antes and short_ante),
        blinds_first=one_pays_for_all if record.blinds_first is None else record.blinds_first,
        bomb_pot=record.bomb_pot,
    )


def _blinds(entries: list[tuple[int, int]], record: Record, antes: list[int]) -> tuple[Blind, ...]:
    """Name each (position, amount) as a blind, a straddle or a missed blind.

    PHH gives only the amounts, but what each one is decides who acts first.
    """
    in_blind_seats = [position for position, amount in entries if position < 2 and amount > 0]
    blinds = []
    price = 0
    for position, amount in entries:
        bet: ForcedBet
        if position in in_blind_seats[:-1]:
            bet = "small blind"
        elif position in in_blind_seats or (amount > 0 and not price):
            bet = "big blind"  # Short deck has it on the button.
            all_in = amount == record.stacks[position] - antes[position]
            if all_in and record.small_bet not in record.blinds:
                # It may be written as posted, but a short blind does not lower the price.
                amount = max(amount, record.small_bet)
            elif amount < price:
                bet = "missed blind"
        else:
            bet = "straddle" if amount > price else "missed blind"
        price = max(price, amount)
        blinds.append(Blind(position, bet, abs(amount)))
    return tuple(blinds)
