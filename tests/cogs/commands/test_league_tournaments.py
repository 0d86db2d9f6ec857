"""Which tournaments score, and who may say so."""

import pytest

from tests.support.poker_night import PokerNight
from tests.support.simulated_server import answer, text_of


@pytest.mark.parametrize(
    ("admin", "options", "scores"),
    [(True, {}, True), (True, {"league": False}, False), (False, {}, False)],
)
async def test_only_a_league_tournament_gives_points_and_a_win(server, admin, options, scores):
    host = server.member("host", admin=admin)
    night = PokerNight(server, [host, *map(server.member, ("bob", "cat", "dan"))], server.channel)
    await night.slash(host, "create", buyin="1", **options)
    for member in night.members:
        await night.slash(member, "join")
    await night.start()

    await night.play_out(all_in=4)

    season = text_of(answer(await server.slash(host, "season")))
    wins = text_of(answer(await server.slash(host, "leaderboard", by="tournament wins")))
    assert ("🥇" in season, "🥇" in wins) == (scores, scores)
    assert max([await server.chips(member) for member in night.members]) > 10_000


async def test_a_member_cannot_put_on_a_league_tournament(server):
    ann = server.member("ann")
    assert "Manage Server" in await server.says(ann, "tournament create", league=True)
    assert "There is no tournament here" in await server.says(ann, "tournament status")
