"""A cash table's terms change only between hands, in sight, and with its players' consent."""

from engine.table.stakes import stakes_of
from engine.table.state import is_computer
from tests.system.simulation.violation import expect


def check_terms(world, before, after):
    """Judge one step of a cash table."""
    expect(len(after.seats) == after.config.seats, "a table has the wrong number of seats")
    if after.config != before.config:
        expect(not before.live_deal, "the terms changed during a hand")
        world.note("edit adopted")
    if after.hands_dealt == before.hands_dealt:
        return
    deal = after.deal
    expect(deal.hand.rules.small_bet == after.config.big_blind, "a hand was dealt at old stakes")
    if before.stage == "result":
        expect(after.config == before.config, "a hand was dealt on terms that were never on show")
    # This same step may have called off the rise that a player had yet to agree to.
    every = after.config.bomb_pot_every
    was_due = every and deal.number % every == 0
    was_called = before.bomb_pot_called and deal.forced.bomb_pot and not was_due
    stakes = stakes_of(after.config, bomb_pot_called=was_called)
    for player in deal.players:
        seat = before.find(player)
        was_waited_for = seat and seat.ready and not is_computer(player)
        is_unasked = was_waited_for and seat.agreed_to and stakes.exceeds(seat.agreed_to)
        expect(not is_unasked, f"player {player} was dealt in unasked")
    if deal.hand.rules.wild != after.config.wild:
        world.note("hand with called wilds")
    if was_called:
        world.note("called bomb pot")
