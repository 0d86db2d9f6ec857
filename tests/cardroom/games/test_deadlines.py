"""A deadline counts only while the players can see what it is for."""

from engine.table.commands import Pause, UseTimeBank
from engine.table.gaps import RETURN_SECONDS
from tests.support.fake_front_end import TURN

TIME_BANK = 30


async def test_nobody_is_timed_out_of_a_decision_that_was_not_shown(front_end):
    table, _, guest = await front_end.heads_up()
    front_end.showing = False
    await front_end.call(table)
    decision = table.view().decision
    await front_end.wait(10 * TURN)
    table.shown(decision)
    await front_end.wait(RETURN_SECONDS + TURN - 1)
    assert (table.view().actor, table.view().decision) == (guest.id, decision)
    await front_end.wait(1)
    assert table.view().decision == decision + 1


async def test_a_time_bank_used_while_the_clock_is_held_gives_its_full_time(front_end):
    table, host, _ = await front_end.heads_up()
    table.hidden()
    await front_end.wait(10 * TURN)
    await table.submit(UseTimeBank(host.id))
    await front_end.wait(TIME_BANK - 1)
    assert table.view().actor == host.id


async def test_a_pause_that_runs_out_during_a_long_hand_ends_with_that_hand(front_end):
    table, host, _ = await front_end.heads_up()
    await table.submit(Pause(host.id, admin=False))
    table.hidden()
    await front_end.wait(2 * 3_600)
    await front_end.call(table)
    await front_end.wait(29 * 60)
    await front_end.finish_hand(table)
    await front_end.wait(10)
    assert table.view().hand_number == 2
