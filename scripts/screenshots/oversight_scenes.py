"""What an admin sees in looking for passed chips, striking results and reading the log."""

from scripts.screenshots.shot import Shot
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, TURN, answer, controls


async def _give_away(server, giver, taker, *amounts):
    """Play at a table of their own, where one loses each amount to the other."""
    table = server.guild.create_text_channel("cash")
    await server.slash(giver, "daily", table)
    for member in (giver, taker):
        await server.slash(member, "poker join", table)
    for chips in amounts:
        if server.to_act(table) is taker:
            await server.slash(taker, "call", table)
        await server.slash(giver, "raise", table, amount=str(chips))
        await server.slash(taker, "raise", table, amount=str(2 * chips))
        await server.slash(giver, "fold", table)
        await server.wait(NEXT_HAND)
    await server.slash(giver, "poker close", table)
    await server.wait(2 * TURN)


async def pairs(server):
    ada = server.member("Ada", admin=True)
    farmer, priya, tomasz, jo = map(server.member, ("Max", "Priya", "Tomasz", "Jo"))
    for number in (1, 2, 3):
        spare = server.member(f"max_alt{number}", nick=f"Definitely not Max {number}")
        await _give_away(server, spare, farmer, 500, 400)
    await _give_away(server, priya, tomasz, 600)
    await _give_away(server, tomasz, priya, 350)
    await _give_away(server, priya, jo, 300)
    await _give_away(server, jo, tomasz, 80)
    return Shot(ada, answer(await server.slash(ada, "poker-admin pairs")))


async def one_pair(server):
    ada, page, _ = await pairs(server)
    return Shot(ada, answer(await ada.select(page, [controls(page)[0]["options"][0]["value"]])))


async def struck(server):
    ada, pair, _ = await one_pair(server)
    return Shot(ada, answer(await server.tap(ada, "Strike", pair)))


async def strike_undone(server):
    ada, message, _ = await struck(server)
    return Shot(ada, answer(await server.tap(ada, "Undo", message)))


async def strikes(server):
    ada = (await struck(server)).viewer
    return Shot(ada, answer(await server.slash(ada, "poker-admin strike")))


async def tournament_struck(server):
    night = await PokerNight.create(server, 4, name="Friday Night", players=4, league=True)
    await night.start()
    await night.play_out(all_in=4)
    result = await server.slash(night.host, "poker-admin strike", tournament=1)
    return Shot(night.host, answer(result))


async def admin_log(server):
    ada = (await struck(server)).viewer
    sam = server.member("Sam")
    await server.slash(ada, "poker-admin channels", channel=server.channel)
    await server.slash(ada, "poker-admin settings", daily_chips=500, time_zone="New York")
    for command in ("grant", "remove"):
        await server.slash(ada, f"poker-admin {command}", player=sam, amount="5k")
    for listed in (False, True):
        await server.slash(ada, "poker-admin leaderboard", player=sam, listed=listed)
    for command in ("ban", "unban"):
        await server.slash(ada, f"poker-admin {command}", player=sam)
    return Shot(ada, answer(await server.slash(ada, "poker-admin log")))


SCENES = (pairs, one_pair, struck, strike_undone, strikes, tournament_struck, admin_log)
