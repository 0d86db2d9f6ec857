"""Taking back the deal of a hand, so that it can be dealt afresh with the same blinds."""

from msgspec.structs import replace

from engine.table.lineup import clockwise_after
from engine.table.news import HandVoided
from engine.table.state import NOBODY, Deal, Table


def void_restored_hand(table: Table) -> Table:
    """Void the hand that was in play when a backup was taken, as that backup is restored.

    A hand that has been paid stands, even if its cards are still being shown.
    """
    deal = table.deal
    if table.stage != "playing" or deal is None:
        return table
    # It stays at the time of the backup, so that resuming it finds how long the gap has been.
    voided = take_back(table, deal, table.since)
    return replace(voided, notices=(HandVoided(deal.number, restored=True),))


def take_back(table: Table, deal: Deal, now: float) -> Table:
    """Undo the hand in play. The seats still hold the stacks that it began with."""
    voided = replace(_with_blinds_due_again(table, deal), deal=None)
    if table.hands_left_of_game is not None:
        voided = replace(voided, hands_left_of_game=table.hands_left_of_game + 1)
    return voided.entering("result", now, table.config.pace.result)


def _with_blinds_due_again(table: Table, deal: Deal) -> Table:
    """The blinds have been given back, so the same players post them in the next hand."""
    posted_by = {blind.bet: blind.position for blind in deal.forced.blinds}
    big = posted_by.get("big blind")
    small = posted_by.get("small blind")
    if big is None:
        return table
    for position in range(len(deal.players)):
        if position != big:  # Taking the big blind again pays any debt again.
            table = _owing_again(table, deal, position)
    # The big blind moves on at each deal, so it is put back to the seat before.
    if small is not None and not _someone_is_between_the_blinds(table, deal):
        return replace(
            table, big_blind_seat=deal.seats[small], big_blind_player=deal.players[small]
        )
    seat_before = (deal.seats[big] - 1) % len(table.seats)
    return replace(table, big_blind_seat=seat_before, big_blind_player=NOBODY)


def _someone_is_between_the_blinds(table: Table, deal: Deal) -> bool:
    """Whether a big blind that moved on from the small one would reach or pass somebody else.

    That matters only heads-up, where the small blind need not be the last hand's big one.
    """
    if len(deal.seats) > 2:
        return False
    big, small = deal.seats
    occupied = [index for index, _ in table.occupied()]
    return clockwise_after(small, [big, *occupied])[0] != big


def _owing_again(table: Table, deal: Deal, position: int) -> Table:
    """Put back any debt that a player paid off in this hand, working it out from what was due."""
    config = table.config
    player = deal.players[position]
    ante = 0 if config.big_blind_ante else config.ante
    if deal.forced.antes[position] > ante:  # The rest was a dead small blind.
        return table.with_seat(player, owes_blind=True, owes_small_blind=True)
    blinds = [blind for blind in deal.forced.blinds if blind.position == position]
    if all(blind.bet != "missed blind" for blind in blinds):
        return table
    # In the small blind, a missed blind is only what it takes to make up the big one.
    owed_big = sum(blind.amount for blind in blinds) >= config.big_blind
    return table.with_seat(player, owes_blind=owed_big, owes_small_blind=not owed_big)
