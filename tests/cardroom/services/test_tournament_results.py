"""A tournament counts by its result, and its hands stay out of the cash figures."""

from cardroom.present.chips import leaderboard_screen
from cardroom.present.markup import Markup
from cardroom.present.statistics import career_screen
from cardroom.services.odds import OddsCalculator
from cardroom.services.statistics import AllInValuer, Statistics
from engine.actions import AllIn
from engine.table.commands import Act
from engine.table.config import configure
from engine.tournament.commands import Register, Start
from engine.tournament.playable import set_terms
from tests.support.fake_front_end import CHANNEL, SERVER

DAY = 24 * 3600


async def play_tournament(front_end, people):
    terms = set_terms(configure(), buy_in=500)
    tournament = await front_end.cardroom.tournaments.create(SERVER, CHANNEL, people[0], terms)
    for person in people:
        await tournament.submit(Register(person.id), person)
    await tournament.submit(Start(people[0].id, admin=True))
    for number in tournament.unplaced():
        await front_end.cardroom.lobby.place(tournament, number, CHANNEL + number)
    for _ in range(200):
        if actor := tournament.table(1).view().actor:
            await tournament.table(1).submit(Act(actor, AllIn()))
        await front_end.wait(5)
    assert not tournament.open


async def test_a_win_is_in_the_statistics_and_on_the_leaderboard_of_its_week(front_end):
    people = [await front_end.person(number) for number in (1, 2)]
    await play_tournament(front_end, people)
    ((winner,),) = front_end.sql("SELECT player_id FROM results WHERE place = 1")
    all_in_valuer = AllInValuer(front_end.database, front_end.clock, OddsCalculator())
    statistics = Statistics(front_end.database, all_in_valuer)

    async def board(measure, period):
        page, named = await front_end.cardroom.bank.leaderboard(SERVER, winner, measure, period, 1)
        return "\n".join(leaderboard_screen(page, winner, Markup(named)).lines)

    for person in people:
        screen = career_screen(await statistics.career(SERVER, person.discord_id), Markup())
        (record,) = screen.sections
        won = person.id == winner
        assert "No cash hands yet" in screen.lines[0]
        assert [line.strip() for line in record.lines[:3]] == [
            f"{'+' if won else '-'}500 Winnings, less entries",
            "1 Played",
            f"{won:d} Won",
        ]
        assert (person.name in await board("tournament wins", "week")) == won
    assert front_end.sql("SELECT * FROM hands")
    assert "Nobody is on it" in await board("biggest pot", "week")
    await front_end.wait(8 * DAY)
    assert "Nobody is on it" in await board("tournament wins", "week")
    assert (await board("tournament wins", "all time")).endswith(f"Name{winner} is 1st with 1")
