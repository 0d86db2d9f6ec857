"""Scenes of editing a tournament, and of kicking an entrant."""

from scripts.preview.people import NAMES
from scripts.screenshots.shot import Shot
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import answer


async def _weekly_night(server):
    server.mod = server.member("Mod", admin=True)
    await server.slash(server.mod, "poker-admin settings", time_zone="Europe/London")
    options = {"name": "Friday Night Poker", "start": "friday 8pm", "weekly": True}
    return await PokerNight.create(server, NAMES[:4], **options)


async def tournament_edited(server):
    night = await _weekly_night(server)
    await night.slash(night.host, "edit", buyin="2000", start="9pm", stack="20k")
    return Shot(night.members[1], night.find("✏️")[0])


async def tournament_edit_answer(server):
    night = await _weekly_night(server)
    await night.slash(server.mod, "edit", league=True)
    return Shot(night.host, answer(await night.slash(night.host, "edit", buyin="500", start="9pm")))


async def tournament_start_waits(server):
    night = await PokerNight.create(server, NAMES[:4])
    await night.slash(night.host, "edit", game="omaha")
    await night.slash(night.host, "start")
    return Shot(night.host, night.find("✏️")[0])


async def tournament_kick(server):
    night = await _weekly_night(server)
    return Shot(night.host, answer(await night.slash(night.host, "kick", player=night.members[1])))


SCENES = (tournament_edited, tournament_edit_answer, tournament_start_waits, tournament_kick)
