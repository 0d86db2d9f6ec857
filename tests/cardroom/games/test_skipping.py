"""A player who is out of a practice hand skips to the next, and hurries nobody else."""

import pytest

from cardroom.errors import NothingToSkip, NotPractice, OthersInHand, StorageFailed
from cardroom.games import persist
from cardroom.games.skipping import SkipHand
from cogs.messages.panel import panel_content
from engine.actions import Fold
from engine.table.commands import Act, Join, Pause
from engine.table.config import Pace, configure
from engine.table.errors import NotSeated, StaleDecision
from engine.table.news import HandEnded
from engine.table.state import is_computer
from tests.support.fake_front_end import BUY_IN, CHANNEL, SERVER, outcomes


async def own_turn(front_end, level="easy"):
    """A practice table, and its host, who is to act against two computers or more."""
    host = await front_end.person(1)
    lobby = front_end.cardroom.lobby
    table = await lobby.open_practice(SERVER, CHANNEL, host, configure(), 3, level)
    while table.view().actor != host.id or players_left(table) < 3:
        if table.view().actor == host.id:
            await table.submit(Act(host.id, Fold()))
        await front_end.wait(Pace().computer)
    return table, host


def players_left(table):
    return sum(not player.folded for player in table.view().hand.players)


async def folded(front_end, level="easy"):
    table, host = await own_turn(front_end, level)
    await table.submit(Act(host.id, Fold()))
    await front_end.settle()
    assert table.view().stage == "playing"
    return table, SkipHand(host.id, table.view().hand_number)


def chips_dealt_in(table):
    return sorted(player.starting_stack for player in table.view().hand.players)


@pytest.mark.parametrize("level", ["easy", "hard"])
async def test_the_hand_is_played_out_and_the_table_is_shown_once(front_end, monkeypatch, level):
    table, skip = await folded(front_end, level)
    before = chips_dealt_in(table)
    began = front_end.clock.now()
    shown = []
    monkeypatch.setattr(front_end, "table_changed", lambda _, news: shown.append(news))
    await table.submit(skip)
    (news,) = shown
    assert HandEnded(table.number) in news
    assert (table.view().hand_number, table.view().stage) == (skip.hand_number + 1, "playing")
    assert front_end.clock.now() == began
    assert chips_dealt_in(table) != before
    assert sum(chips_dealt_in(table)) == sum(before)


async def test_a_double_tap_skips_one_hand(front_end):
    table, skip = await folded(front_end)
    first, second = await outcomes(table.submit(skip), table.submit(skip))
    assert first is None
    assert isinstance(second, StaleDecision)
    assert table.view().hand_number == skip.hand_number + 1


async def test_a_late_second_tap_finds_nothing_that_plays_the_new_cards(front_end):
    def choices_ahead():
        (row,) = panel_content(table, table.view(skip.player)).rows
        return [button.label for button in row if not button.disabled]

    table, skip = await folded(front_end)
    await table.submit(skip)
    assert choices_ahead() == []
    await front_end.wait(Pace().computer)
    assert "Call any" in choices_ahead()


async def test_nobody_skips_a_hand_that_they_are_in_or_at_a_table_that_they_are_not(front_end):
    table, host = await own_turn(front_end)
    stranger = await front_end.person(2)
    with pytest.raises(NothingToSkip):
        await table.submit(SkipHand(host.id, table.view().hand_number))
    with pytest.raises(NotSeated):
        await table.submit(SkipHand(stranger.id, table.view().hand_number))


async def test_friends_can_skip_once_both_have_folded_and_not_before(front_end):
    table, skip = await folded(front_end)
    guest = await front_end.person(2)
    await table.submit(Join(guest.id, BUY_IN), guest)
    await table.submit(skip)
    shared_hand = table.view().hand_number

    first = await fold_the_next_person(front_end, table)
    with pytest.raises(OthersInHand):
        await table.submit(SkipHand(first, shared_hand))
    await fold_the_next_person(front_end, table)
    await table.submit(SkipHand(first, shared_hand))
    assert table.view().hand_number == shared_hand + 1


async def fold_the_next_person(front_end, table):
    while is_computer(player := table.view().actor):
        await front_end.wait(Pace().computer)
    await table.submit(Act(player, Fold()))
    return player


async def test_a_paused_table_has_no_next_hand_to_skip_to(front_end):
    table, skip = await folded(front_end)
    await table.submit(Pause(skip.player, admin=False))
    with pytest.raises(NothingToSkip):
        await table.submit(skip)


async def test_a_real_table_is_never_skipped(front_end):
    table, host, _ = await front_end.heads_up()
    await table.submit(Act(host.id, Fold()))
    with pytest.raises(NotPractice):
        await table.submit(SkipHand(host.id, table.view().hand_number))


async def test_a_skip_that_is_cut_short_leaves_a_table_that_plays_on(front_end, monkeypatch):
    table, skip = await folded(front_end)
    record = persist.record
    before = table.view().decision
    shown = []

    async def fail_after_one_move(db, step):
        if table.view().decision > before:
            raise StorageFailed
        return await record(db, step)

    with monkeypatch.context() as patch:
        patch.setattr(persist, "record", fail_after_one_move)
        patch.setattr(front_end, "table_changed", lambda table, _: shown.append(table.view()))
        with pytest.raises(StorageFailed):
            await table.submit(skip)
    assert shown == [table.view()]
    table.shown(table.view().decision)
    assert (table.view().hand_number, table.view().decision) == (skip.hand_number, before + 1)
    await front_end.wait(3 * Pace().result)
    assert table.view().decision > before + 1
