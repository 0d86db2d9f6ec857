"""The commands that look things up drop no option, say nothing false and tell of no hidden game."""

import pytest

from tests.support.simulated_server import answer, private_text, text_of


@pytest.fixture
async def ann(server):
    """She has played one hand."""
    ann, _ = await server.seat("ann", "bob")
    await server.slash(ann, "fold")
    return ann


@pytest.mark.parametrize("command", ["leaderboard", "season"])
@pytest.mark.parametrize(("page", "end"), [(2, "last"), (0, "first"), (-3, "first")])
async def test_a_page_that_does_not_exist_is_said_not_to(server, ann, command, page, end):
    text = text_of(answer(await server.slash(ann, command, page=page)))
    assert f"There is no page {page}, so this is the {end}" in text
    assert "no page" not in text_of(answer(await server.slash(ann, command)))


async def test_a_board_says_what_it_ranks_and_how_to_get_on_it(server, ann):
    async def board(**options):
        return text_of(answer(await server.slash(ann, "leaderboard", **options)))

    assert "Chips held now" in await board(by="chips", period="week")
    assert "/tournament create" in await board(by="tournament wins")


async def test_season_zero_is_not_offered_as_an_earlier_one(server):
    assert "count from 1" in await server.says(server.member("ann"), "season", number=0)


async def test_an_export_from_before_the_first_hand_does_not_deny_that_hand(server, ann):
    assert "no hands from before" in await server.says(ann, "export", before="1-1")


@pytest.mark.parametrize("command", ["leaderboard", "season"])
async def test_a_board_that_discord_refuses_is_not_called_done(server, ann, command):
    server.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    assert "did not take my message" in await server.says(ann, command)


async def test_statistics_that_discord_refuses_are_not_said_to_be_shown(server, ann):
    report = answer(await server.slash(ann, "stats"))
    server.env.inject_error("POST", "/channels/*", status=400, code=200000)
    result = await server.tap(ann, "Show the channel", report)
    assert "did not take my message" in private_text(result)


@pytest.mark.parametrize(("command", "option"), [("history", "hand"), ("export", "before")])
async def test_a_hand_in_another_channel_cannot_be_told_from_no_hand(server, ann, command, option):
    server.channel = server.guild.create_text_channel("elsewhere")
    outsider = server.member("dan")
    for played, never_played in ("#1", "#7"), ("1-1", "7-1"):
        about_played = await server.says(outsider, command, **{option: played})
        about_never_played = await server.says(outsider, command, **{option: never_played})
        assert about_played == about_never_played.replace(never_played, played)
