"""A slow table's clock counts the time in which its players could play, and no other."""

import pytest

from engine.table.commands import Join
from engine.table.config import configure
from tests.support.fake_front_end import BUY_IN, CHANNEL, SERVER

HOUR, DAY = 3_600, 86_400


@pytest.fixture
async def table(front_end):
    """Twenty hours into a day's turn."""
    host, guest = await front_end.person(1), await front_end.person(2)
    lobby = front_end.cardroom.lobby
    table = await lobby.open(SERVER, CHANNEL, host, configure(turn_seconds=DAY), BUY_IN)
    await table.submit(Join(guest.id, BUY_IN), guest)
    await front_end.wait(20 * HOUR)
    return table


def hours_left(front_end):
    view = front_end.cardroom.lobby.at(CHANNEL).view()
    assert view.hand_number == 1
    return (view.deadline - front_end.clock.now()) / HOUR


def steps(front_end):
    return front_end.sql("SELECT steps FROM games")


async def crash(front_end, *, down_for):
    """Start again from what had been committed, without the last word that a shutdown has."""
    (committed,) = front_end.sql("SELECT steps, snapshot FROM games")
    await front_end.stop()
    front_end.sql("UPDATE games SET steps = ?, snapshot = ?", *committed)
    front_end.clock.restart(down_for)
    await front_end.start()


async def test_its_only_timer_is_its_deadline(front_end, table):
    assert front_end.clock.next_due() == table.view().deadline


@pytest.mark.parametrize("down_for", [0, 2 * HOUR, 9 * DAY])
async def test_a_shutdown_stops_the_clock(front_end, table, down_for):
    await front_end.stop()
    front_end.clock.restart(down_for)
    await front_end.start()
    assert hours_left(front_end) == 4
    await front_end.wait(4 * HOUR)
    assert front_end.cardroom.lobby.at(CHANNEL).view().stage == "result"


@pytest.mark.parametrize(("down_for", "hours"), [(10, 6), (9 * DAY, 12)])
async def test_a_crash_leaves_a_part_of_the_turn(front_end, table, down_for, hours):
    await crash(front_end, down_for=down_for)
    assert hours_left(front_end) == hours


async def test_a_turn_that_a_crash_kept_from_being_shown_is_whole(front_end, table):
    front_end.showing = False
    await front_end.call(table)
    front_end.showing = True
    await crash(front_end, down_for=23 * HOUR)
    assert hours_left(front_end) == 24


async def test_a_reconnection_costs_no_commit_and_an_outage_is_given_back(front_end, table):
    before = steps(front_end)
    table.hidden()
    await front_end.wait(9)
    table.shown(table.view().decision)
    await front_end.wait(HOUR)
    assert steps(front_end) == before

    table.hidden()
    await front_end.wait(2 * DAY)
    table.shown(table.view().decision)
    await front_end.settle()
    assert hours_left(front_end) == 3


@pytest.mark.parametrize("jump", [-DAY, DAY])
async def test_a_jump_of_the_time_of_day_changes_nothing(front_end, table, jump):
    front_end.clock.jump(jump)
    front_end.cardroom.lobby.wake_games()
    await front_end.settle()
    assert hours_left(front_end) == 4
