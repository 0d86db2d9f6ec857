"""A control's id survives the trip through Discord, and one that is not understood does no harm."""

import pytest

from cardroom.errors import OutdatedControl
from cogs.interactions import control_ids as ids
from cogs.interactions import custom_ids
from tests.support.simulated_server import labels, private_text

WRITTEN = {
    "rb7:act:17:42:call": ids.Act(17, 42, "call"),
    "rb7:act:17:42:raise:1500": ids.Act(17, 42, "raise", 1_500),
    "rb7:leave:17:ask": ids.Leave(17),
    "rb7:leave:17:5": ids.Leave(17, 5),
    "rb7:step:17-5:-1:cancel": ids.HandStep("17-5", -1, "cancel"),
    "rb7:board:biggest pot:all time:2": ids.LeaderboardPage("biggest pot", "all time", 2),
    "rb7:stats:1234567890123456789": ids.ShareStats(1234567890123456789),
    "rb7:help": ids.HelpMenu(),
}


@pytest.mark.parametrize(("text", "control"), WRITTEN.items())
def test_an_id_is_read_as_it_was_written(text, control):
    assert (custom_ids.encode(control, 7), custom_ids.decode(text, 7)) == (text, control)


@pytest.mark.parametrize(
    "text",
    ["rb7", "rb7:dance:1", "rb7:act:17", "rb7:act:x:1:call", "rb7:act:1:1:cheat", "rb7:cards:1:2"],
)
def test_any_other_id_is_unknown(text):
    with pytest.raises(custom_ids.UnknownControl):
        custom_ids.decode(text, 7)


def test_the_first_releases_leave_button_is_understood():
    assert custom_ids.decode("rb:leave:17:ask", 0) == ids.Leave(17)


def test_an_id_from_another_database_is_outdated():
    with pytest.raises(OutdatedControl):
        custom_ids.decode("rb8:cards:1", 7)


async def test_every_kind_has_a_tag_of_its_own_and_a_handler(server):
    kinds = ids.KINDS
    assert len({kind.__struct_config__.tag for kind in kinds}) == len(kinds)
    assert set(server.env.bot.get_cog("InteractionRouter").control_handlers) == set(kinds)


@pytest.fixture
def upgrade(monkeypatch):
    """From then on, the ids of the buttons that act are not understood."""
    return lambda: monkeypatch.delitem(custom_ids._KINDS_BY_TAG, "act")


async def test_an_unknown_button_on_the_table_redraws_it_and_makes_no_move(server, upgrade):
    ann, _ = await server.seat("ann", "bob")
    table = server.table()
    upgrade()
    result = await server.tap(ann, "Call")
    assert (result.response.id, result.followups) == (table.id, [])
    assert (server.table().content, server.to_act()) == (table.content, ann)


async def test_an_unknown_button_elsewhere_is_answered_with_the_table(server, upgrade):
    ann, _ = await server.seat("ann", "bob")
    upgrade()
    result = await server.tap_panel(ann, "Min")
    assert "out of date" in private_text(result)
    assert f"<@{ann.id}> **10** to call" in private_text(result)
    assert labels(result.response) == labels(server.table())
